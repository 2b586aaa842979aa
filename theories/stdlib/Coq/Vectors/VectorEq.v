(** Testing vectors for equality, and changing the expression of a length. *)

Require Import Coq.Bool.Bool Coq.Vectors.VectorDef Coq.Vectors.VectorSpec.
Import VectorNotations.

Section Equality.
Variables (A : Type) (A_beq : A -> A -> bool).
Hypothesis A_eqb_eq : forall x y, A_beq x y = true <-> x = y.

Fixpoint eqb {m n : nat} (v1 : t A m) (v2 : t A n) : bool :=
  match v1, v2 with
  | [], [] => true
  | x :: rest, y :: rest' => A_beq x y && eqb rest rest'
  | _, _ => false
  end.

Lemma eqb_nat_eq (m n : nat) (v1 : t A m) (v2 : t A n) : eqb v1 v2 = true -> m = n.
Proof.
  revert n v2. induction v1 as [| x m rest IH]; intros n [| y k rest']; simpl; try easy.
  intros both. apply andb_prop in both as [_ tails]. exact (f_equal S (IH _ _ tails)).
Qed.

Lemma eqb_eq (n : nat) (v1 v2 : t A n) : eqb v1 v2 = true <-> v1 = v2.
Proof.
  revert n v1 v2. refine (@rect2 A A _ _ _); [easy |]. intros n v1 v2 IH x y. simpl.
  rewrite andb_true_iff, A_eqb_eq, IH.
  split; [intros [<- <-]; reflexivity | apply cons_inj].
Qed.

Definition eq_dec (n : nat) (v1 v2 : t A n) : {v1 = v2} + {v1 <> v2} :=
  reflect_dec _ _ (iff_reflect _ _ (iff_sym (eqb_eq n v1 v2))).
End Equality.

Fixpoint cast {A : Type} {m : nat} (v : t A m) {n : nat} {struct v} : m = n -> t A n :=
  match v in t _ k, n return k = n -> t A n with
  | [], 0 => fun _ => []
  | x :: rest, S n' => fun same => x :: cast rest (f_equal pred same)
  | [], S n' => fun same => False_rect _ (O_S n' same)
  | cons _ _ k _, 0 => fun same => False_rect _ (O_S k (eq_sym same))
  end.
