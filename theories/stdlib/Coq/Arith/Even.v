(** The older names of parity, which is defined by two mutual inductive predicates. *)

Require Export Coq.Arith.Arith_prebase.

(** Restates [Even_alt] and [Odd_alt] of [k] as [Even] and [Odd], for [tauto]. *)
Local Ltac restate k := pose proof (Nat.Even_alt_Even k); pose proof (Nat.Odd_alt_Odd k).

(** Proves a law of the mutual predicates by its twin for [Even] and [Odd]. *)
Local Ltac by_twin law :=
  intros; repeat match goal with
                 | even : Nat.Even_alt _ |- _ => apply Nat.Even_alt_Even in even
                 | odd : Nat.Odd_alt _ |- _ => apply Nat.Odd_alt_Odd in odd
                 end;
  first [apply Nat.Even_alt_Even | apply Nat.Odd_alt_Odd | idtac]; eapply law; eassumption.

Lemma even_or_odd_stt (n : nat) : Nat.Even_alt n \/ Nat.Odd_alt n.
Proof. restate n. pose proof (Nat.Even_or_Odd n). tauto. Qed.

Lemma even_odd_dec_stt (n : nat) : {Nat.Even_alt n} + {Nat.Odd_alt n}.
Proof.
  destruct (Nat.Even_Odd_dec n); [left; apply Nat.Even_alt_Even | right; apply Nat.Odd_alt_Odd];
    assumption.
Defined.

Lemma not_even_and_odd_stt (n : nat) : Nat.Even_alt n -> Nat.Odd_alt n -> False.
Proof. by_twin Nat.Even_Odd_False. Qed.

Lemma even_even_plus_stt (n m : nat) : Nat.Even_alt n -> Nat.Even_alt m -> Nat.Even_alt (n + m).
Proof. by_twin Nat.Even_Even_add. Qed.

Lemma odd_plus_l_stt (n m : nat) : Nat.Odd_alt n -> Nat.Even_alt m -> Nat.Odd_alt (n + m).
Proof. by_twin Nat.Odd_add_l. Qed.

Lemma odd_plus_r_stt (n m : nat) : Nat.Even_alt n -> Nat.Odd_alt m -> Nat.Odd_alt (n + m).
Proof. by_twin Nat.Odd_add_r. Qed.

Lemma odd_even_plus_stt (n m : nat) : Nat.Odd_alt n -> Nat.Odd_alt m -> Nat.Even_alt (n + m).
Proof. by_twin Nat.Odd_Odd_add. Qed.

Lemma even_plus_even_inv_r_stt (n m : nat) :
  Nat.Even_alt (n + m) -> Nat.Even_alt n -> Nat.Even_alt m.
Proof. by_twin Nat.Even_add_Even_inv_r. Qed.

Lemma even_plus_even_inv_l_stt (n m : nat) :
  Nat.Even_alt (n + m) -> Nat.Even_alt m -> Nat.Even_alt n.
Proof. by_twin Nat.Even_add_Even_inv_l. Qed.

Lemma even_plus_odd_inv_r_stt (n m : nat) : Nat.Even_alt (n + m) -> Nat.Odd_alt n -> Nat.Odd_alt m.
Proof. by_twin Nat.Even_add_Odd_inv_r. Qed.

Lemma even_plus_odd_inv_l_stt (n m : nat) : Nat.Even_alt (n + m) -> Nat.Odd_alt m -> Nat.Odd_alt n.
Proof. by_twin Nat.Even_add_Odd_inv_l. Qed.

Lemma odd_plus_even_inv_l_stt (n m : nat) : Nat.Odd_alt (n + m) -> Nat.Odd_alt m -> Nat.Even_alt n.
Proof. by_twin Nat.Odd_add_Even_inv_l. Qed.

Lemma odd_plus_even_inv_r_stt (n m : nat) : Nat.Odd_alt (n + m) -> Nat.Odd_alt n -> Nat.Even_alt m.
Proof. by_twin Nat.Odd_add_Even_inv_r. Qed.

Lemma odd_plus_odd_inv_l_stt (n m : nat) : Nat.Odd_alt (n + m) -> Nat.Even_alt m -> Nat.Odd_alt n.
Proof. by_twin Nat.Odd_add_Odd_inv_l. Qed.

Lemma odd_plus_odd_inv_r_stt (n m : nat) : Nat.Odd_alt (n + m) -> Nat.Even_alt n -> Nat.Odd_alt m.
Proof. by_twin Nat.Odd_add_Odd_inv_r. Qed.

Lemma even_mult_l_stt (n m : nat) : Nat.Even_alt n -> Nat.Even_alt (n * m).
Proof. by_twin Nat.Even_mul_l. Qed.

Lemma even_mult_r_stt (n m : nat) : Nat.Even_alt m -> Nat.Even_alt (n * m).
Proof. by_twin Nat.Even_mul_r. Qed.

Lemma even_mult_inv_r_stt (n m : nat) : Nat.Even_alt (n * m) -> Nat.Odd_alt n -> Nat.Even_alt m.
Proof. by_twin Nat.Even_mul_inv_r. Qed.

Lemma even_mult_inv_l_stt (n m : nat) : Nat.Even_alt (n * m) -> Nat.Odd_alt m -> Nat.Even_alt n.
Proof. by_twin Nat.Even_mul_inv_l. Qed.

Lemma odd_mult_stt (n m : nat) : Nat.Odd_alt n -> Nat.Odd_alt m -> Nat.Odd_alt (n * m).
Proof. by_twin Nat.Odd_mul. Qed.

Lemma odd_mult_inv_l_stt (n m : nat) : Nat.Odd_alt (n * m) -> Nat.Odd_alt n.
Proof. by_twin Nat.Odd_mul_inv_l. Qed.

Lemma odd_mult_inv_r_stt (n m : nat) : Nat.Odd_alt (n * m) -> Nat.Odd_alt m.
Proof. by_twin Nat.Odd_mul_inv_r. Qed.

Lemma even_plus_split_stt (n m : nat) :
  Nat.Even_alt (n + m) -> Nat.Even_alt n /\ Nat.Even_alt m \/ Nat.Odd_alt n /\ Nat.Odd_alt m.
Proof.
  destruct (even_or_odd_stt n); eauto using even_plus_even_inv_r_stt, even_plus_odd_inv_r_stt.
Qed.

Lemma odd_plus_split_stt (n m : nat) :
  Nat.Odd_alt (n + m) -> Nat.Odd_alt n /\ Nat.Even_alt m \/ Nat.Even_alt n /\ Nat.Odd_alt m.
Proof.
  destruct (even_or_odd_stt n); eauto using odd_plus_even_inv_r_stt, odd_plus_odd_inv_r_stt.
Qed.

Lemma even_plus_aux_stt (n m : nat) :
  (Nat.Odd_alt (n + m) <-> Nat.Odd_alt n /\ Nat.Even_alt m \/ Nat.Even_alt n /\ Nat.Odd_alt m) /\
  (Nat.Even_alt (n + m) <-> Nat.Even_alt n /\ Nat.Even_alt m \/ Nat.Odd_alt n /\ Nat.Odd_alt m).
Proof.
  split; split; auto using even_plus_split_stt, odd_plus_split_stt; intros [[first second] | [first second]];
    auto using even_even_plus_stt, odd_even_plus_stt, odd_plus_l_stt, odd_plus_r_stt.
Qed.

Lemma even_mult_aux_stt (n m : nat) :
  (Nat.Odd_alt (n * m) <-> Nat.Odd_alt n /\ Nat.Odd_alt m) /\
  (Nat.Even_alt (n * m) <-> Nat.Even_alt n \/ Nat.Even_alt m).
Proof.
  pose proof (even_or_odd_stt m). pose proof (odd_mult_stt n m).
  pose proof (odd_mult_inv_l_stt n m). pose proof (odd_mult_inv_r_stt n m).
  pose proof (even_mult_l_stt n m). pose proof (even_mult_r_stt n m).
  pose proof (even_mult_inv_l_stt n m). tauto.
Qed.

Notation even := Nat.Even_alt (only parsing).
Notation odd := Nat.Odd_alt (only parsing).
Notation even_O := Nat.Even_alt_O (only parsing).
Notation even_S := Nat.Even_alt_S (only parsing).
Notation odd_S := Nat.Odd_alt_S (only parsing).
Notation even_ind := Nat.Even_alt_ind (only parsing).
Notation odd_ind := Nat.Odd_alt_ind (only parsing).
Notation even_equiv := Nat.Even_alt_Even (only parsing).
Notation odd_equiv := Nat.Odd_alt_Odd (only parsing).
Notation even_or_odd := even_or_odd_stt (only parsing).
Notation even_odd_dec := even_odd_dec_stt (only parsing).
Notation not_even_and_odd := not_even_and_odd_stt (only parsing).
Notation even_plus_split := even_plus_split_stt (only parsing).
Notation odd_plus_split := odd_plus_split_stt (only parsing).
Notation even_even_plus := even_even_plus_stt (only parsing).
Notation odd_plus_l := odd_plus_l_stt (only parsing).
Notation odd_plus_r := odd_plus_r_stt (only parsing).
Notation odd_even_plus := odd_even_plus_stt (only parsing).
Notation even_plus_aux := even_plus_aux_stt (only parsing).
Notation even_plus_even_inv_r := even_plus_even_inv_r_stt (only parsing).
Notation even_plus_even_inv_l := even_plus_even_inv_l_stt (only parsing).
Notation even_plus_odd_inv_r := even_plus_odd_inv_r_stt (only parsing).
Notation even_plus_odd_inv_l := even_plus_odd_inv_l_stt (only parsing).
Notation odd_plus_even_inv_l := odd_plus_even_inv_l_stt (only parsing).
Notation odd_plus_even_inv_r := odd_plus_even_inv_r_stt (only parsing).
Notation odd_plus_odd_inv_l := odd_plus_odd_inv_l_stt (only parsing).
Notation odd_plus_odd_inv_r := odd_plus_odd_inv_r_stt (only parsing).
Notation even_mult_aux := even_mult_aux_stt (only parsing).
Notation even_mult_l := even_mult_l_stt (only parsing).
Notation even_mult_r := even_mult_r_stt (only parsing).
Notation even_mult_inv_r := even_mult_inv_r_stt (only parsing).
Notation even_mult_inv_l := even_mult_inv_l_stt (only parsing).
Notation odd_mult := odd_mult_stt (only parsing).
Notation odd_mult_inv_l := odd_mult_inv_l_stt (only parsing).
Notation odd_mult_inv_r := odd_mult_inv_r_stt (only parsing).

#[global] Hint Resolve odd_plus_l odd_plus_r odd_mult even_even_plus odd_even_plus even_mult_l : arith.
#[global] Hint Resolve even_mult_r : arith.
