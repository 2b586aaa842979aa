(** The older names of the laws of halving and doubling. *)

Require Export Coq.Arith.Arith_prebase.
Require Coq.Arith.Even.

Lemma ind_0_1_SS_stt (P : nat -> Prop) :
  P 0 -> P 1 -> (forall n : nat, P n -> P (S (S n))) -> forall n : nat, P n.
Proof.
  intros zero one step n.
  assert (both : P n /\ P (S n)); [induction n; intuition auto | apply both].
Qed.

Lemma even_odd_div2_stt (n : nat) :
  (Nat.Even_alt n <-> Nat.div2 n = Nat.div2 (S n)) /\ (Nat.Odd_alt n <-> S (Nat.div2 n) = Nat.div2 (S n)).
Proof.
  pose proof (Nat.Even_alt_Even n). pose proof (Nat.Odd_alt_Odd n).
  pose proof (Nat.Even_Odd_div2 n). tauto.
Qed.

Lemma even_odd_double_stt (n : nat) :
  (Nat.Even_alt n <-> n = Nat.double (Nat.div2 n)) /\ (Nat.Odd_alt n <-> n = S (Nat.double (Nat.div2 n))).
Proof.
  pose proof (Nat.Even_alt_Even n). pose proof (Nat.Odd_alt_Odd n).
  pose proof (Nat.Even_Odd_double n). tauto.
Qed.

Lemma even_div2_stt (n : nat) : Nat.Even_alt n -> Nat.div2 n = Nat.div2 (S n).
Proof. apply even_odd_div2_stt. Qed.

Lemma div2_even_stt (n : nat) : Nat.div2 n = Nat.div2 (S n) -> Nat.Even_alt n.
Proof. apply even_odd_div2_stt. Qed.

Lemma odd_div2_stt (n : nat) : Nat.Odd_alt n -> S (Nat.div2 n) = Nat.div2 (S n).
Proof. apply even_odd_div2_stt. Qed.

Lemma div2_odd_stt (n : nat) : S (Nat.div2 n) = Nat.div2 (S n) -> Nat.Odd_alt n.
Proof. apply even_odd_div2_stt. Qed.

Lemma even_double_stt (n : nat) : Nat.Even_alt n -> n = Nat.double (Nat.div2 n).
Proof. apply even_odd_double_stt. Qed.

Lemma double_even_stt (n : nat) : n = Nat.double (Nat.div2 n) -> Nat.Even_alt n.
Proof. apply even_odd_double_stt. Qed.

Lemma odd_double_stt (n : nat) : Nat.Odd_alt n -> n = S (Nat.double (Nat.div2 n)).
Proof. apply even_odd_double_stt. Qed.

Lemma double_odd_stt (n : nat) : n = S (Nat.double (Nat.div2 n)) -> Nat.Odd_alt n.
Proof. apply even_odd_double_stt. Qed.

Lemma even_2n_stt (n : nat) : Nat.Even_alt n -> {p : nat | n = Nat.double p}.
Proof. intros parity. exists (Nat.div2 n). apply even_odd_double_stt, parity. Defined.

Lemma odd_S2n_stt (n : nat) : Nat.Odd_alt n -> {p : nat | n = S (Nat.double p)}.
Proof. intros parity. exists (Nat.div2 n). apply even_odd_double_stt, parity. Defined.

Notation div2 := Nat.div2 (only parsing).
Notation ind_0_1_SS := ind_0_1_SS_stt (only parsing).
Notation lt_div2 := Nat.lt_div2 (only parsing).
Notation even_div2 := even_div2_stt (only parsing).
Notation odd_div2 := odd_div2_stt (only parsing).
Notation div2_even := div2_even_stt (only parsing).
Notation div2_odd := div2_odd_stt (only parsing).
Notation double := Nat.double (only parsing).
Notation double_S := Nat.double_S (only parsing).
Notation double_plus := Nat.double_add (only parsing).
Notation even_odd_double := even_odd_double_stt (only parsing).
Notation even_double := even_double_stt (only parsing).
Notation double_even := double_even_stt (only parsing).
Notation odd_double := odd_double_stt (only parsing).
Notation double_odd := double_odd_stt (only parsing).
Notation even_2n := even_2n_stt (only parsing).
Notation odd_S2n := odd_S2n_stt (only parsing).
Notation div2_double := Nat.div2_double (only parsing).
Notation div2_double_plus_one := Nat.div2_succ_double (only parsing).

#[global] Hint Resolve div2_odd double_odd div2_even double_even even_div2 odd_div2 even_double : arith.
#[global] Hint Resolve odd_double double_S lt_div2 : arith.
#[global] Hint Unfold Nat.double : arith.

(** * Older names *)

Notation even_odd_div2 := even_odd_div2_stt (only parsing).
