(** The test for zero. *)

Definition zerob (n : nat) : bool := match n with O => true | S _ => false end.

Lemma zerob_true_intro (n : nat) : n = 0 -> zerob n = true.
Proof. destruct n; simpl; congruence. Qed.

Lemma zerob_true_elim (n : nat) : zerob n = true -> n = 0.
Proof. destruct n; simpl; congruence. Qed.

Lemma zerob_false_intro (n : nat) : n <> 0 -> zerob n = false.
Proof. destruct n; simpl; congruence. Qed.

Lemma zerob_false_elim (n : nat) : zerob n = false -> n <> 0.
Proof. destruct n; simpl; congruence. Qed.

#[global] Hint Resolve zerob_true_intro zerob_false_intro : bool.
