//! Scripts whose time goes into tactics.

use super::repeated;

/// Progress, preservation and determinism by `inversion` and `eauto`, for a language with this many operators.
pub fn type_soundness(operators: usize) -> String {
    let terms = repeated(operators, |i| format!("  | Op{i} (t : tm)\n"));
    let typings = repeated(operators, |i| format!("  | TOp{i} t : typed t Num -> typed (Op{i} t) Num\n"));
    let steps = repeated(operators, |i| {
        format!(
            "  | SUnder{i} t t' : step t t' -> step (Op{i} t) (Op{i} t')
  | SApply{i} n : step (Op{i} (Lit n)) (Lit (n + {i}))\n"
        )
    });
    format!(
        "Inductive ty := Num | Truth.
Inductive tm :=
  | Lit (n : nat) | Yes | No | If (c t e : tm)
{terms}.
Inductive value : tm -> Prop := VLit n : value (Lit n) | VYes : value Yes | VNo : value No.
Inductive typed : tm -> ty -> Prop :=
  | TLit n : typed (Lit n) Num | TYes : typed Yes Truth | TNo : typed No Truth
  | TIf c t e T : typed c Truth -> typed t T -> typed e T -> typed (If c t e) T
{typings}.
Inductive step : tm -> tm -> Prop :=
  | SYes t e : step (If Yes t e) t | SNo t e : step (If No t e) e
  | SIf c c' t e : step c c' -> step (If c t e) (If c' t e)
{steps}.
#[local] Hint Constructors value typed step : core.
Ltac invert H := inversion H; subst; clear H.
Ltac no_step :=
  match goal with
  | H : step (Lit _) _ |- _ => invert H
  | H : step Yes _ |- _ => invert H
  | H : step No _ |- _ => invert H
  end.
Theorem progress t T : typed t T -> value t \\/ exists t', step t t'.
Proof.
  induction 1; auto; right;
    repeat match goal with
    | IH : value ?t \\/ _, H : typed ?t _ |- _ => destruct IH as [V | [? ?]]; [invert V; invert H | solve [eauto]]
    end; eauto.
Qed.
Theorem preservation t t' T : typed t T -> step t t' -> typed t' T.
Proof. intros H; revert t'; induction H; intros u S; invert S; eauto. Qed.
Theorem determinism t u v : step t u -> step t v -> u = v.
Proof. intros H; revert v; induction H; intros v S; inversion S; subst; try no_step; f_equal; eauto. Qed.
"
    )
}

/// A function over lists, with two proofs by induction.
fn fixpoint_with_proofs(i: usize, added: &str) -> String {
    format!(
        "Fixpoint raise{i} (l : list nat) : list nat :=
  match l with nil => nil | cons x rest => cons (x + {added}) (raise{i} rest) end.
Lemma raise{i}_length l : length (raise{i} l) = length l.
Proof. induction l as [|x rest IH]; simpl; auto. Qed.
Lemma raise{i}_app l k : raise{i} (app l k) = app (raise{i} l) (raise{i} k).
Proof. induction l as [|x rest IH]; simpl; [reflexivity | rewrite IH; reflexivity]. Qed.
"
    )
}

pub fn fixpoints(count: usize) -> String {
    repeated(count, |i| fixpoint_with_proofs(i, &(i % 7).to_string()))
}

/// The same inside two sections inside a functor, which is then applied twice.
pub fn section_in_functor(count: usize) -> String {
    let body = repeated(count, |i| fixpoint_with_proofs(i, "base * (step + Unit.size)"));
    format!(
        "Module Type Sized. Parameter size : nat. End Sized.
Module Raising (Unit : Sized).
Section Outer. Variable base : nat.
Section Inner. Variable step : nat.
{body}End Inner.
End Outer.
End Raising.
Module One. Definition size := 1. End One.
Module Two. Definition size := 2. End Two.
Module ByOne := Raising One.
Module ByTwo := Raising Two.
"
    )
}

/// The side conditions that shifting and substitution of de Bruijn indices leave to `lia`.
pub fn index_arithmetic(goals: usize) -> String {
    let lemmas = repeated(goals, |i| {
        let (by, gap) = (i % 5 + 1, i % 4);
        let statement = match i % 3 {
            0 => format!("cutoff <= index -> index + {gap} < bound -> cutoff + {by} <= index + {by} < bound + {by}"),
            1 => format!(
                "cutoff + {gap} < index -> index <= bound -> index - 1 + {by} >= cutoff + {by} /\\ index - 1 < bound"
            ),
            _ => format!(
                "~ index < cutoff -> index <> cutoff -> bound = index + {by} -> bound - {by} > cutoff \\/ bound < {gap}"
            ),
        };
        format!("Lemma shift{i} (index cutoff bound : nat) :\n  {statement}.\nProof. intros. lia. Qed.\n")
    });
    format!("Require Import Lia.\n{lemmas}")
}

/// Lemmas on shifting de Bruijn indices, whose proofs are longer than their statements, as in a real development.
pub fn shifting_lemmas(count: usize) -> String {
    let lemmas = repeated(count, |i| {
        let amount = i % 4 + 1;
        format!(
            "Lemma commute{i} t : forall low high, low <= high ->
  shift {amount} low (shift 1 high t) = shift 1 (high + {amount}) (shift {amount} low t).
Proof.
  induction t as [n | f IHf a IHa | b IHb]; intros low high order; simpl.
  - repeat (destruct (le_lt_dec _ _); simpl); f_equal; lia.
  - rewrite IHf, IHa by assumption. reflexivity.
  - rewrite IHb by lia. reflexivity.
Qed.\n"
        )
    });
    format!(
        "Require Import Arith Lia.
Inductive tm := Var (n : nat) | App (f a : tm) | Lam (b : tm).
Fixpoint shift (amount cutoff : nat) (t : tm) : tm :=
  match t with
  | Var n => if le_lt_dec cutoff n then Var (n + amount) else Var n
  | App f a => App (shift amount cutoff f) (shift amount cutoff a)
  | Lam b => Lam (shift amount (S cutoff) b)
  end.
{lemmas}"
    )
}
