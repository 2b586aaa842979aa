(** The older names of the laws of [Z.quot] and [Z.rem], many of which need no premise on the divisor. *)

Require Import Coq.ZArith.ZArith_base Coq.Numbers.NumberTactics Coq.Numbers.Division.
Require Coq.ZArith.Zdiv.
Local Open Scope Z_scope.

Notation Z_quot_rem_eq := Z.quot_rem' (only parsing).
Notation Zrem_lt := Z.rem_bound_abs (only parsing).
Notation Zquot_unique := Z.quot_unique (only parsing).
Notation Zrem_unique := Z.rem_unique (only parsing).
Notation Zrem_1_r := Z.rem_1_r (only parsing).
Notation Zquot_1_r := Z.quot_1_r (only parsing).
Notation Zrem_1_l := Z.rem_1_l (only parsing).
Notation Zquot_1_l := Z.quot_1_l (only parsing).
Notation Z_quot_same := Z.quot_same (only parsing).
Notation Z_quot_mult := Z.quot_mul (only parsing).
Notation Zquot_small := Z.quot_small (only parsing).
Notation Zrem_small := Z.rem_small (only parsing).

Lemma Zrem_0_l : forall a : Z, Z.rem 0 a = 0. Proof. intros []; reflexivity. Qed.
Lemma Zquot_0_l : forall a : Z, 0 ÷ a = 0. Proof. intros []; reflexivity. Qed.
Lemma Zrem_0_r : forall a : Z, Z.rem a 0 = a. Proof. intros []; reflexivity. Qed.
Lemma Zquot_0_r : forall a : Z, a ÷ 0 = 0. Proof. intros []; reflexivity. Qed.

(** Settles the case where [b] is zero. *)
Local Ltac unless_zero b :=
  destruct (Z.eq_dec b 0) as [-> | ?];
  [ intros; rewrite ?Z.mul_0_l, ?Z.mul_0_r, ?Zquot_0_r, ?Zrem_0_r, ?Zquot_0_l, ?Zrem_0_l; lia | ].

Lemma Zrem_opp_l : forall a b : Z, Z.rem (- a) b = - Z.rem a b. Proof. exact Z.rem_opp_l'. Qed.
Lemma Zrem_opp_r : forall a b : Z, Z.rem a (- b) = Z.rem a b. Proof. exact Z.rem_opp_r'. Qed.
Lemma Zrem_opp_opp : forall a b : Z, Z.rem (- a) (- b) = - Z.rem a b.
Proof. intros a b. rewrite Zrem_opp_l, Zrem_opp_r. reflexivity. Qed.
Lemma Zquot_opp_l : forall a b : Z, - a ÷ b = - (a ÷ b).
Proof. intros a b. unless_zero b. apply Z.quot_opp_l. assumption. Qed.
Lemma Zquot_opp_r : forall a b : Z, a ÷ - b = - (a ÷ b).
Proof. intros a b. unless_zero b. apply Z.quot_opp_r. assumption. Qed.
Lemma Zquot_opp_opp : forall a b : Z, - a ÷ - b = a ÷ b.
Proof. intros a b. rewrite Zquot_opp_l, Zquot_opp_r. apply Z.opp_involutive. Qed.
Lemma Zrem_lt_pos : forall a b : Z, 0 <= a -> b <> 0 -> 0 <= Z.rem a b < Z.abs b.
Proof. intros a b. name_division q r. lia. Qed.
Lemma Zrem_lt_neg : forall a b : Z, a <= 0 -> b <> 0 -> - Z.abs b < Z.rem a b <= 0.
Proof. intros a b. name_division q r. lia. Qed.
Lemma Zrem_lt_pos_pos : forall a b : Z, 0 <= a -> 0 < b -> 0 <= Z.rem a b < b.
Proof. intros a b. name_division q r. lia. Qed.
Lemma Zrem_lt_pos_neg : forall a b : Z, 0 <= a -> b < 0 -> 0 <= Z.rem a b < - b.
Proof. intros a b. name_division q r. lia. Qed.
Lemma Zrem_lt_neg_pos : forall a b : Z, a <= 0 -> 0 < b -> - b < Z.rem a b <= 0.
Proof. intros a b. name_division q r. lia. Qed.
Lemma Zrem_lt_neg_neg : forall a b : Z, a <= 0 -> b < 0 -> b < Z.rem a b <= 0.
Proof. intros a b. name_division q r. lia. Qed.
Lemma Zrem_sgn2 : forall a b : Z, 0 <= Z.rem a b * a.
Proof. intros a b. generalize (product_sign (Z.rem a b) a). name_division q r. lia. Qed.
Lemma Zrem_sgn : forall a b : Z, 0 <= Z.sgn (Z.rem a b) * Z.sgn a.
Proof. intros a b. rewrite <- Z.sgn_mul. apply Z.sgn_nonneg, Zrem_sgn2. Qed.
Lemma Z_rem_same : forall a : Z, Z.rem a a = 0. Proof. intros a. unless_zero a. apply Z.rem_same. assumption. Qed.
Lemma Z_rem_mult : forall a b : Z, Z.rem (a * b) b = 0.
Proof. intros a b. unless_zero b. apply Z.rem_mul. assumption. Qed.
Lemma Z_quot_pos : forall a b : Z, 0 <= a -> 0 <= b -> 0 <= a ÷ b.
Proof. intros a b. unless_zero b. intros. apply Z.quot_pos; lia. Qed.
Lemma Z_quot_lt : forall a b : Z, 0 < a -> 2 <= b -> a ÷ b < a. Proof. intros. apply Z.quot_lt; lia. Qed.
Lemma Z_quot_monotone : forall a b c : Z, 0 <= c -> a <= b -> a ÷ c <= b ÷ c.
Proof. intros a b c. unless_zero c. intros. apply Z.quot_le_mono; lia. Qed.
Lemma Z_mult_quot_le : forall a b : Z, 0 <= a -> 0 <= b * (a ÷ b) <= a.
Proof. intros a b. unless_zero b. intros. apply Z.mul_quot_le; assumption. Qed.
Lemma Z_mult_quot_ge : forall a b : Z, a <= 0 -> a <= b * (a ÷ b) <= 0.
Proof. intros a b. unless_zero b. intros. apply Z.mul_quot_ge; assumption. Qed.
Lemma Z_quot_exact_full : forall a b : Z, a = b * (a ÷ b) <-> Z.rem a b = 0.
Proof. intros a b. name_division q r. lia. Qed.
Lemma Zrem_le : forall a b : Z, 0 <= a -> 0 <= b -> Z.rem a b <= a.
Proof. intros a b. unless_zero b. intros. apply Z.rem_le; lia. Qed.
Lemma Zquot_le_upper_bound : forall a b q : Z, 0 < b -> a <= q * b -> a ÷ b <= q.
Proof. intros. apply Z.quot_le_upper_bound; lia. Qed.
Lemma Zquot_lt_upper_bound : forall a b q : Z, 0 <= a -> 0 < b -> a < q * b -> a ÷ b < q.
Proof. intros. apply Z.quot_lt_upper_bound; lia. Qed.
Lemma Zquot_le_lower_bound : forall a b q : Z, 0 < b -> q * b <= a -> q <= a ÷ b.
Proof. intros. apply Z.quot_le_lower_bound; lia. Qed.
Lemma Z_rem_plus : forall a b c : Z, 0 <= (a + b * c) * a -> Z.rem (a + b * c) c = Z.rem a c.
Proof. intros a b c. unless_zero c. apply Z.rem_add. assumption. Qed.
Lemma Z_quot_plus : forall a b c : Z, 0 <= (a + b * c) * a -> c <> 0 -> (a + b * c) ÷ c = a ÷ c + b.
Proof. intros. apply Z.quot_add; assumption. Qed.
Lemma Z_quot_plus_l : forall a b c : Z, 0 <= (a * b + c) * c -> b <> 0 -> b <> 0 -> (a * b + c) ÷ b = a + c ÷ b.
Proof. intros. apply Z.quot_add_l; assumption. Qed.
Lemma Zquot_mult_cancel_l : forall a b c : Z, c <> 0 -> c * a ÷ (c * b) = a ÷ b.
Proof. intros a b c. unless_zero b. apply Z.quot_mul_cancel_l. assumption. Qed.
Lemma Zquot_mult_cancel_r : forall a b c : Z, c <> 0 -> a * c ÷ (b * c) = a ÷ b.
Proof. intros a b c. unless_zero b. apply Z.quot_mul_cancel_r. assumption. Qed.
Lemma Zmult_rem_distr_l : forall a b c : Z, Z.rem (c * a) (c * b) = c * Z.rem a b.
Proof. intros a b c. unless_zero c. unless_zero b. apply Z.mul_rem_distr_l; assumption. Qed.
Lemma Zmult_rem_distr_r : forall a b c : Z, Z.rem (a * c) (b * c) = Z.rem a b * c.
Proof. intros a b c. rewrite !(Z.mul_comm _ c). apply Zmult_rem_distr_l. Qed.
Lemma Zrem_rem : forall a n : Z, Z.rem (Z.rem a n) n = Z.rem a n.
Proof. intros a n. unless_zero n. apply Z.rem_rem. assumption. Qed.
Lemma Zmult_rem : forall a b n : Z, Z.rem (a * b) n = Z.rem (Z.rem a n * Z.rem b n) n.
Proof. intros a b n. unless_zero n. apply Z.mul_rem. assumption. Qed.
Lemma Zmult_rem_idemp_l : forall a b n : Z, Z.rem (Z.rem a n * b) n = Z.rem (a * b) n.
Proof. intros a b n. unless_zero n. apply Z.mul_rem_idemp_l. assumption. Qed.
Lemma Zmult_rem_idemp_r : forall a b n : Z, Z.rem (b * Z.rem a n) n = Z.rem (b * a) n.
Proof. intros a b n. unless_zero n. apply Z.mul_rem_idemp_r. assumption. Qed.
Lemma Zplus_rem : forall a b n : Z, 0 <= a * b -> Z.rem (a + b) n = Z.rem (Z.rem a n + Z.rem b n) n.
Proof. intros a b n. unless_zero n. apply Z.add_rem. assumption. Qed.
Lemma Zplus_rem_idemp_l : forall a b n : Z, 0 <= a * b -> Z.rem (Z.rem a n + b) n = Z.rem (a + b) n.
Proof. intros a b n. unless_zero n. apply Z.add_rem_idemp_l. assumption. Qed.
Lemma Zplus_rem_idemp_r : forall a b n : Z, 0 <= a * b -> Z.rem (b + Z.rem a n) n = Z.rem (b + a) n.
Proof. intros a b n. rewrite !(Z.add_comm b). apply Zplus_rem_idemp_l. Qed.
Lemma Zquot_Zquot : forall a b c : Z, a ÷ b ÷ c = a ÷ (b * c).
Proof. intros a b c. unless_zero b. unless_zero c. apply Z.quot_quot; assumption. Qed.
Lemma Zquot_mult_le : forall a b c : Z, 0 <= a -> 0 <= b -> 0 <= c -> c * (a ÷ b) <= c * a ÷ b.
Proof. intros a b c. unless_zero b. intros. apply Z.quot_mul_le; lia. Qed.
Lemma Zrem_divides : forall a b : Z, Z.rem a b = 0 <-> (exists c : Z, a = b * c).
Proof.
  intros a b.
  split; [exists (a ÷ b); apply Z_quot_exact_full; assumption | intros [c ->]; rewrite Z.mul_comm; apply Z_rem_mult].
Qed.
Lemma Zquot_Zdiv_pos : forall a b : Z, 0 <= a -> 0 <= b -> a ÷ b = a / b.
Proof.
  intros a b first second.
  destruct (Z.eq_dec b 0) as [-> | nonzero]; [destruct a; reflexivity | apply Z.quot_div_nonneg; lia].
Qed.
Lemma Zrem_Zmod_pos : forall a b : Z, 0 <= a -> 0 < b -> Z.rem a b = a mod b. Proof. exact Z.rem_mod_nonneg. Qed.
Lemma Zrem_Zmod_zero : forall a b : Z, b <> 0 -> Z.rem a b = 0 <-> a mod b = 0. Proof. exact Z.rem_mod_eq_0. Qed.
Lemma Zquotrem_Zdiv_eucl_pos : forall a b : Z, 0 <= a -> 0 < b -> a ÷ b = a / b /\ Z.rem a b = a mod b.
Proof. auto using Z.quot_div_nonneg, Z.rem_mod_nonneg. Qed.
Lemma Zrem_even : forall a : Z, Z.rem a 2 = (if Z.even a then 0 else Z.sgn a).
Proof. intros a. name_division q r. by_parity. Qed.
Lemma Zrem_odd : forall a : Z, Z.rem a 2 = (if Z.odd a then Z.sgn a else 0).
Proof. intros a. name_division q r. by_parity. Qed.
Lemma Zeven_rem : forall a : Z, Z.even a = (Z.rem a 2 =? 0).
Proof. intros a. rewrite Zrem_even, <- ?Z.negb_even. destruct a as [| [] | []]; reflexivity. Qed.
Lemma Zodd_rem : forall a : Z, Z.odd a = negb (Z.rem a 2 =? 0).
Proof. intros a. rewrite Zrem_even, <- ?Z.negb_even. destruct a as [| [] | []]; reflexivity. Qed.

#[global] Hint Resolve Zrem_0_l Zrem_0_r Zquot_0_l Zquot_0_r Z.quot_1_r Z.rem_1_r : zarith.

(** * Older names *)

Notation Ndiv_Zquot := N2Z.inj_quot (only parsing).
Notation Nmod_Zrem := N2Z.inj_rem (only parsing).

(** * The remainder takes the sign of the dividend *)

Definition Remainder (a b r : Z) := 0 <= a /\ 0 <= r < Z.abs b \/ a <= 0 /\ - Z.abs b < r <= 0.
Definition Remainder_alt (a b r : Z) := Z.abs r < Z.abs b /\ 0 <= r * a.

Lemma Remainder_equiv : forall a b r : Z, Remainder a b r <-> Remainder_alt a b r.
Proof. intros a b r. unfold Remainder, Remainder_alt. generalize (product_sign r a). lia. Qed.

Lemma Zquot_mod_unique_full : forall a b q r : Z, Remainder a b r -> a = b * q + r -> q = a ÷ b /\ r = Z.rem a b.
Proof.
  unfold Remainder. intros a b q r bounds sum. assert (nonzero : b <> 0) by lia.
  generalize (Z.quot_rem' a b) (Z.rem_bound_abs a b nonzero) (Z.rem_nonneg a b nonzero) (Z.rem_nonpos a b nonzero).
  intros. enough (q - a ÷ b = 0) as same%Zminus_eq by (subst q; lia). apply (small_multiple b). lia.
Qed.
Lemma Zquot_unique_full : forall a b q r : Z, Remainder a b r -> a = b * q + r -> q = a ÷ b.
Proof. intros a b q r bounds sum. exact (proj1 (Zquot_mod_unique_full a b q r bounds sum)). Qed.
Lemma Zrem_unique_full : forall a b q r : Z, Remainder a b r -> a = b * q + r -> r = Z.rem a b.
Proof. intros a b q r bounds sum. exact (proj2 (Zquot_mod_unique_full a b q r bounds sum)). Qed.

Lemma Zquot2_odd_remainder : forall a : Z, Remainder a 2 (if Z.odd a then Z.sgn a else 0).
Proof. intros a. unfold Remainder. destruct (Z.odd a); lia. Qed.

Lemma Zquot_sgn : forall a b : Z, 0 <= Z.sgn (a ÷ b) * Z.sgn a * Z.sgn b.
Proof.
  intros [| a | a] [| b | b]; unfold Z.quot, Z.quotrem; try discriminate;
    destruct (N.pos_div_eucl a (Npos b)) as [[] r]; discriminate.
Qed.
