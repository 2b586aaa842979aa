(** Closures of a relation, and orders on sums, products and lists. *)

Require Import Coq.Relations.Relation_Definitions.

(** * Closures

    The forms ending in [1n] add a step in front, and those ending in [n1] add one behind. *)

Inductive clos_refl (A : Type) (R : relation A) (x : A) : A -> Prop :=
| r_step (y : A) : R x y -> clos_refl A R x y
| r_refl : clos_refl A R x x.

Inductive clos_trans (A : Type) (R : relation A) (x : A) : A -> Prop :=
| t_step (y : A) : R x y -> clos_trans A R x y
| t_trans (y z : A) : clos_trans A R x y -> clos_trans A R y z -> clos_trans A R x z.

Inductive clos_trans_1n (A : Type) (R : relation A) (x : A) : A -> Prop :=
| t1n_step (y : A) : R x y -> clos_trans_1n A R x y
| t1n_trans (y z : A) : R x y -> clos_trans_1n A R y z -> clos_trans_1n A R x z.

Inductive clos_trans_n1 (A : Type) (R : relation A) (x : A) : A -> Prop :=
| tn1_step (y : A) : R x y -> clos_trans_n1 A R x y
| tn1_trans (y z : A) : R y z -> clos_trans_n1 A R x y -> clos_trans_n1 A R x z.

Inductive clos_refl_trans (A : Type) (R : relation A) (x : A) : A -> Prop :=
| rt_step (y : A) : R x y -> clos_refl_trans A R x y
| rt_refl : clos_refl_trans A R x x
| rt_trans (y z : A) :
    clos_refl_trans A R x y -> clos_refl_trans A R y z -> clos_refl_trans A R x z.

Inductive clos_refl_trans_1n (A : Type) (R : relation A) (x : A) : A -> Prop :=
| rt1n_refl : clos_refl_trans_1n A R x x
| rt1n_trans (y z : A) : R x y -> clos_refl_trans_1n A R y z -> clos_refl_trans_1n A R x z.

Inductive clos_refl_trans_n1 (A : Type) (R : relation A) (x : A) : A -> Prop :=
| rtn1_refl : clos_refl_trans_n1 A R x x
| rtn1_trans (y z : A) : R y z -> clos_refl_trans_n1 A R x y -> clos_refl_trans_n1 A R x z.

Inductive clos_refl_sym_trans (A : Type) (R : relation A) : relation A :=
| rst_step (x y : A) : R x y -> clos_refl_sym_trans A R x y
| rst_refl (x : A) : clos_refl_sym_trans A R x x
| rst_sym (x y : A) : clos_refl_sym_trans A R x y -> clos_refl_sym_trans A R y x
| rst_trans (x y z : A) :
    clos_refl_sym_trans A R x y -> clos_refl_sym_trans A R y z -> clos_refl_sym_trans A R x z.

Inductive clos_refl_sym_trans_1n (A : Type) (R : relation A) (x : A) : A -> Prop :=
| rst1n_refl : clos_refl_sym_trans_1n A R x x
| rst1n_trans (y z : A) :
    R x y \/ R y x -> clos_refl_sym_trans_1n A R y z -> clos_refl_sym_trans_1n A R x z.

Inductive clos_refl_sym_trans_n1 (A : Type) (R : relation A) (x : A) : A -> Prop :=
| rstn1_refl : clos_refl_sym_trans_n1 A R x x
| rstn1_trans (y z : A) :
    R y z \/ R z y -> clos_refl_sym_trans_n1 A R x y -> clos_refl_sym_trans_n1 A R x z.

Definition transp (A : Type) (R : relation A) (x y : A) : Prop := R y x.
Definition union (A : Type) (R1 R2 : relation A) (x y : A) : Prop := R1 x y \/ R2 x y.

(** * Sums and products *)

Inductive le_AsB (A B : Type) (leA : A -> A -> Prop) (leB : B -> B -> Prop) :
    A + B -> A + B -> Prop :=
| le_aa (x y : A) : leA x y -> le_AsB A B leA leB (inl x) (inl y)
| le_ab (x : A) (y : B) : le_AsB A B leA leB (inl x) (inr y)
| le_bb (x y : B) : leB x y -> le_AsB A B leA leB (inr x) (inr y).

Inductive lexprod (A : Type) (B : A -> Type) (leA : A -> A -> Prop)
    (leB : forall x : A, B x -> B x -> Prop) : {x : A & B x} -> {x : A & B x} -> Prop :=
| left_lex (x x' : A) (y : B x) (y' : B x') :
    leA x x' -> lexprod A B leA leB (existT B x y) (existT B x' y')
| right_lex (x : A) (y y' : B x) :
    leB x y y' -> lexprod A B leA leB (existT B x y) (existT B x y').

Inductive slexprod (A B : Type) (leA : A -> A -> Prop) (leB : B -> B -> Prop) :
    A * B -> A * B -> Prop :=
| left_slex (x x' : A) (y y' : B) : leA x x' -> slexprod A B leA leB (x, y) (x', y')
| right_slex (x : A) (y y' : B) : leB y y' -> slexprod A B leA leB (x, y) (x, y').

Inductive symprod (A B : Type) (leA : A -> A -> Prop) (leB : B -> B -> Prop) :
    A * B -> A * B -> Prop :=
| left_sym (x x' : A) : leA x x' -> forall y : B, symprod A B leA leB (x, y) (x', y)
| right_sym (y y' : B) : leB y y' -> forall x : A, symprod A B leA leB (x, y) (x, y').

Inductive swapprod (A : Type) (R : A -> A -> Prop) : A * A -> A * A -> Prop :=
| sp_noswap (x y : A) (p : A * A) : symprod A A R R (x, y) p -> swapprod A R (x, y) p
| sp_swap (x y : A) (p : A * A) : symprod A A R R (x, y) p -> swapprod A R (y, x) p.

(** * Descending lists in the lexicographic order *)

Local Open Scope list_scope.

Inductive Ltl (A : Set) (leA : A -> A -> Prop) : list A -> list A -> Prop :=
| Lt_nil (a : A) (x : list A) : Ltl A leA nil (a :: x)
| Lt_hd (a b : A) : leA a b -> forall x y : list A, Ltl A leA (a :: x) (b :: y)
| Lt_tl (a : A) (x y : list A) : Ltl A leA x y -> Ltl A leA (a :: x) (a :: y).

Inductive Desc (A : Set) (leA : A -> A -> Prop) : list A -> Prop :=
| d_nil : Desc A leA nil
| d_one (x : A) : Desc A leA (x :: nil)
| d_conc (x y : A) (l : list A) :
    clos_refl A leA x y -> Desc A leA (l ++ y :: nil) -> Desc A leA ((l ++ y :: nil) ++ x :: nil).

Definition Pow (A : Set) (leA : A -> A -> Prop) : Set := {x : list A | Desc A leA x}.

Definition lex_exp (A : Set) (leA : A -> A -> Prop) (a b : Pow A leA) : Prop :=
  Ltl A leA (proj1_sig a) (proj1_sig b).

#[global] Hint Unfold transp union : sets.
#[global] Hint Resolve t_step rt_step rt_refl rst_step rst_refl : sets.
#[global] Hint Immediate rst_sym : sets.

Lemma slexprod_lexprod (A B : Type) (leA : A -> A -> Prop) (leB : B -> B -> Prop) (p1 p2 : A * B) :
  slexprod A B leA leB p1 p2 <-> lexprod A (fun _ : A => B) leA (fun _ : A => leB) (sigT_of_prod p1)
  (sigT_of_prod p2).
Proof.
  split; [intros []; constructor; assumption |]. intros related.
  destruct p1 as [x y], p2 as [x' y'].
  change (slexprod A B leA leB (prod_of_sigT (sigT_of_prod (x, y))) (prod_of_sigT (sigT_of_prod (x', y')))).
  destruct related; constructor; assumption.
Qed.

(** * Older names *)

Notation rts1n_refl := rst1n_refl (only parsing).
Notation rts1n_trans := rst1n_trans (only parsing).
Notation rtsn1_refl := rstn1_refl (only parsing).
Notation rtsn1_trans := rstn1_trans (only parsing).
