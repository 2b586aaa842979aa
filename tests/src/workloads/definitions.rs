//! Scripts whose time goes into elaboration and the kernel.

use super::repeated;

/// Church numerals and their sums as intrinsically typed terms, whose contexts and types are all left to unification.
pub fn intrinsic_terms(count: usize) -> String {
    let terms = repeated(count, |i| {
        let applications = 10 + i % 8;
        let body = "App (Var (There Here)) (".repeat(applications) + "Var Here" + &")".repeat(applications);
        format!(
            "Definition term{i} : tm nil (Arrow numeral numeral) :=
  Lam (Lam (Lam (App (App (Var (There (There Here))) (Var (There Here)))
    (App (App (Lam (Lam ({body})))
      (Var (There Here))) (Var Here))))).\n"
        )
    });
    format!(
        "Inductive ty := Base | Arrow (domain range : ty).
Inductive member : ty -> list ty -> Type :=
  | Here {{T G}} : member T (cons T G)
  | There {{T U G}} : member T G -> member T (cons U G).
Inductive tm : list ty -> ty -> Type :=
  | Var {{G T}} : member T G -> tm G T
  | Lam {{G T U}} : tm (cons T G) U -> tm G (Arrow T U)
  | App {{G T U}} : tm G (Arrow T U) -> tm G T -> tm G U.
Definition numeral := Arrow (Arrow Base Base) (Arrow Base Base).
{terms}"
    )
}

/// Syntax trees of eight constructors, each with the induction principles that come with it.
pub fn inductive_types(count: usize) -> String {
    repeated(count, |i| {
        let nodes =
            repeated(7, |arity| format!("\n  | Node{i}_{arity} :{} tree{i} A", format!(" tree{i} A ->").repeat(arity)));
        format!("Inductive tree{i} (A : Type) :=\n  | Leaf{i} : A -> tree{i} A{nodes}.\n")
    })
}
