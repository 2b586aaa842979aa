(** Equality of natural numbers, as a recursive proposition and as a test. *)

Require Import Coq.Arith.PeanoNat.

Fixpoint eq_nat (n m : nat) {struct n} : Prop :=
  match n, m with
  | O, O => True
  | S n1, S m1 => eq_nat n1 m1
  | _, _ => False
  end.

Lemma eq_nat_refl (n : nat) : eq_nat n n.
Proof. induction n; simpl; trivial. Qed.

Lemma eq_nat_is_eq (n m : nat) : eq_nat n m <-> n = m.
Proof.
  split; [| intros <-; apply eq_nat_refl]. revert m.
  induction n as [|n IH]; intros [|m]; simpl; auto; contradiction.
Qed.

Lemma eq_nat_eq (n m : nat) : eq_nat n m -> n = m.
Proof. apply eq_nat_is_eq. Qed.

Lemma eq_eq_nat (n m : nat) : n = m -> eq_nat n m.
Proof. apply eq_nat_is_eq. Qed.

Lemma eq_nat_elim (n : nat) (P : nat -> Prop) : P n -> forall m : nat, eq_nat n m -> P m.
Proof. intros holds m same. destruct (eq_nat_eq n m same). exact holds. Qed.

Lemma eq_nat_decide (n m : nat) : {eq_nat n m} + {~ eq_nat n m}.
Proof. revert m. induction n as [|n IH]; intros [|m]; simpl; auto. Defined.

Lemma beq_nat_refl_stt (n : nat) : true = (n =? n).
Proof. symmetry. apply Nat.eqb_refl. Defined.

Lemma beq_nat_true_stt (n m : nat) : (n =? m) = true -> n = m.
Proof. apply Nat.eqb_eq. Defined.

Lemma beq_nat_false_stt (n m : nat) : (n =? m) = false -> n <> m.
Proof. apply Nat.eqb_neq. Defined.

Lemma beq_nat_eq_stt (n m : nat) : true = (n =? m) -> n = m.
Proof. intros test. apply Nat.eqb_eq, eq_sym, test. Defined.

Notation beq_nat := Nat.eqb (only parsing).
Notation beq_nat_true_iff := Nat.eqb_eq (only parsing).
Notation beq_nat_false_iff := Nat.eqb_neq (only parsing).
Notation beq_nat_refl := beq_nat_refl_stt (only parsing).
Notation beq_nat_true := beq_nat_true_stt (only parsing).
Notation beq_nat_false := beq_nat_false_stt (only parsing).
Notation beq_nat_eq := beq_nat_eq_stt (only parsing).
