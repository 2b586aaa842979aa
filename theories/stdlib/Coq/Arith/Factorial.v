(** The factorial. *)

Require Import Coq.Arith.PeanoNat.

Fixpoint fact (n : nat) : nat :=
  match n with
  | O => 1
  | S n0 => S n0 * fact n0
  end.

Lemma lt_O_fact (n : nat) : 0 < fact n.
Proof. induction n; simpl; lia. Qed.

Lemma fact_neq_0 (n : nat) : fact n <> 0.
Proof. pose proof (lt_O_fact n). lia. Qed.

Lemma fact_le (n m : nat) : n <= m -> fact n <= fact m.
Proof. intros below. induction below; simpl; lia. Qed.
