(** Division on [Z], under the older names. *)

Require Import Coq.Bool.Bool Coq.Arith.PeanoNat Coq.Numbers.NumberTactics Coq.Numbers.Division.
Require Import Coq.PArith.BinPos Coq.NArith.BinNat Coq.ZArith.BinInt.
Require Import Coq.Classes.Morphisms Coq.ZArith.Zbool.
Local Open Scope Z_scope.

Lemma Z_div_exact_1 : forall a b : Z, b > 0 -> a = b * (a / b) -> a mod b = 0.
Proof. intros a b. name_division q r. lia. Qed.
Lemma Z_div_exact_2 : forall a b : Z, b > 0 -> a mod b = 0 -> a = b * (a / b).
Proof. intros a b. name_division q r. lia. Qed.
Lemma Z_div_exact_full_1 : forall a b : Z, a = b * (a / b) -> a mod b = 0.
Proof. intros a b. name_division q r. lia. Qed.
Lemma Z_div_exact_full_2 : forall a b : Z, b <> 0 -> a mod b = 0 -> a = b * (a / b).
Proof. intros a b. name_division q r. lia. Qed.
Lemma Z_div_ge : forall a b c : Z, c > 0 -> a >= b -> a / c >= b / c.
Proof.
  intros a b c. name_division q r. name_division q' r'.
  generalize (product_sign c (q' - q - 1)). lia.
Qed.

Lemma Z_div_ge0 : forall a b : Z, b > 0 -> a >= 0 -> a / b >= 0.
Proof. intros a b. name_division q r. generalize (product_sign b (q + 1)). lia. Qed.
Lemma Z_div_le : forall a b c : Z, c > 0 -> a <= b -> a / c <= b / c.
Proof.
  intros a b c. name_division q r. name_division q' r'.
  generalize (product_sign c (q - q' - 1)). lia.
Qed.

Lemma Z_div_lt : forall a b : Z, b >= 2 -> a > 0 -> a / b < a.
Proof.
  intros a b. name_division q r. generalize (product_sign (b - 1) q) (product_sign b (q + 1)).
  lia.
Qed.

Lemma Z_div_mod_eq_deprecated : forall a b : Z, b > 0 -> a = b * (a / b) + a mod b.
Proof. intros a b. name_division q r. lia. Qed.
Notation Z_div_mod_eq := Z_div_mod_eq_deprecated (only parsing).
Lemma Z_div_mod_eq_full : forall a b : Z, a = b * (a / b) + a mod b.
Proof. intros a b. name_division q r. lia. Qed.
Lemma Z_div_nonneg_nonneg : forall a b : Z, 0 <= a -> 0 <= b -> 0 <= a / b.
Proof. intros a b. name_division q r. generalize (product_sign b (q + 1)). lia. Qed.
Lemma Z_div_pos : forall a b : Z, b > 0 -> 0 <= a -> 0 <= a / b.
Proof. intros a b. name_division q r. generalize (product_sign b (q + 1)). lia. Qed.
Lemma Z_div_same : forall a : Z, a > 0 -> a / a = 1.
Proof. intros a. name_division q r. generalize (product_sign a (q - 1)). lia. Qed.
Lemma Z_div_same_full : forall a : Z, a <> 0 -> a / a = 1.
Proof. intros a. name_division q r. generalize (product_sign a (q - 1)). lia. Qed.
Lemma Z_mod_lt : forall a b : Z, b > 0 -> 0 <= a mod b < b.
Proof. intros a b. name_division q r. lia. Qed.
Lemma Z_mod_neg : forall a b : Z, b < 0 -> b < a mod b <= 0.
Proof. intros a b. name_division q r. lia. Qed.
Lemma Z_mod_nonneg_nonneg : forall a b : Z, 0 <= a -> 0 <= b -> 0 <= a mod b.
Proof. intros a b. name_division q r. lia. Qed.
Lemma Z_mod_same : forall a : Z, a > 0 -> a mod a = 0.
Proof. intros a. name_division q r. generalize (product_sign a (q - 1)). lia. Qed.
Lemma Z_mod_same_full : forall a : Z, a mod a = 0.
Proof. intros a. name_division q r. generalize (product_sign a (q - 1)). lia. Qed.
Lemma Z_mult_div_ge : forall a b : Z, b > 0 -> b * (a / b) <= a.
Proof. intros a b. name_division q r. lia. Qed.
Lemma Z_mult_div_ge_neg : forall a b : Z, b < 0 -> b * (a / b) >= a.
Proof. intros a b. name_division q r. lia. Qed.
Lemma Zdiv_0_l : forall a : Z, 0 / a = 0. Proof. reflexivity. Qed.
Lemma Zdiv_0_r : forall a : Z, a / 0 = 0. Proof. intros a. destruct a; reflexivity. Qed.
Lemma Zdiv_1_l : forall a : Z, 1 < a -> 1 / a = 0.
Proof. intros a. name_division q r. generalize (product_sign a (q + 1)). lia. Qed.
Lemma Zdiv_1_r : forall a : Z, a / 1 = a. Proof. intros a. name_division q r. lia. Qed.
Lemma Zdiv_le_lower_bound : forall a b q : Z, 0 < b -> q * b <= a -> q <= a / b.
Proof. intros a b q. name_division k rest. generalize (product_sign b (k - q + 1)). lia. Qed.
Lemma Zdiv_le_upper_bound : forall a b q : Z, 0 < b -> a <= q * b -> a / b <= q.
Proof. intros a b q. name_division k rest. generalize (product_sign b (k - q)). lia. Qed.
Lemma Zdiv_lt_upper_bound : forall a b q : Z, 0 < b -> a < q * b -> a / b < q.
Proof. intros a b q. name_division k rest. generalize (product_sign b (k - q)). lia. Qed.
Lemma Zdiv_sgn : forall a b : Z, 0 <= Z.sgn (a / b) * Z.sgn a * Z.sgn b.
Proof. intros a b. name_division q r. generalize (product_sign b (q + 1)). lia. Qed.
Lemma Zmod_0_l : forall a : Z, 0 mod a = 0. Proof. reflexivity. Qed.
Lemma Zmod_0_r : forall a : Z, a mod 0 = a. Proof. intros a. destruct a; reflexivity. Qed.
Lemma Zmod_1_l : forall a : Z, 1 < a -> 1 mod a = 1.
Proof.
  intros a. name_division q r. generalize (product_sign (a - 1) q) (product_sign a (q + 1)).
  lia.
Qed.

Lemma Zmod_1_r : forall a : Z, a mod 1 = 0. Proof. intros a. name_division q r. lia. Qed.
Lemma Zmod_eq : forall a b : Z, b > 0 -> a mod b = a - a / b * b.
Proof. intros a b. name_division q r. lia. Qed.
Lemma Zmod_eq_full : forall a b : Z, b <> 0 -> a mod b = a - a / b * b.
Proof. intros a b. name_division q r. lia. Qed.
Lemma Zmod_le : forall a b : Z, 0 < b -> 0 <= a -> a mod b <= a.
Proof. intros a b. name_division q r. generalize (product_sign b (q + 1)). lia. Qed.

Lemma Zdiv2_div : forall a : Z, Z.div2 a = a / 2. Proof. exact Z.div2_div. Qed.

(** Settles the case in which the divisor [n] is zero, where [a / 0 = 0] and [a mod 0 = a]. *)
Local Ltac unless_zero n :=
  destruct (Z.eq_dec n 0) as [-> | ?];
  [rewrite ?Z.mul_0_r, ?Z.mul_0_l, ?Z.opp_0, ?Zdiv_0_r, ?Zmod_0_r; intros; lia |].

Lemma Zdiv_unique (a b q r : Z) : 0 <= r < b -> a = b * q + r -> q = a / b.
Proof. apply Z.div_unique_pos. Qed.

Lemma Zmod_unique (a b q r : Z) : 0 <= r < b -> a = b * q + r -> r = a mod b.
Proof. apply Z.mod_unique_pos. Qed.

Lemma Zdiv_small (a b : Z) : 0 <= a < b -> a / b = 0.
Proof. apply Z.div_small. Qed.

Lemma Zmod_small (a n : Z) : 0 <= a < n -> a mod n = a.
Proof. apply Z.mod_small. Qed.

Lemma Z_div_mult_full (a b : Z) : b <> 0 -> a * b / b = a.
Proof. intros nonzero. apply Z.div_mul. lia. Qed.

Lemma Z_div_mult (a b : Z) : b > 0 -> a * b / b = a.
Proof. intros nonzero. apply Z.div_mul. lia. Qed.

Lemma Z_div_plus_full (a b c : Z) : c <> 0 -> (a + b * c) / c = a / c + b.
Proof. intros nonzero. apply Z.div_add. lia. Qed.

Lemma Z_div_plus (a b c : Z) : c > 0 -> (a + b * c) / c = a / c + b.
Proof. intros nonzero. apply Z.div_add. lia. Qed.

Lemma Z_div_plus_full_l (a b c : Z) : b <> 0 -> (a * b + c) / b = a + c / b.
Proof. apply Z.div_add_l. Qed.

Lemma Z_mod_plus_full (a b c : Z) : (a + b * c) mod c = a mod c.
Proof. unless_zero c. apply Z.mod_add. assumption. Qed.

Lemma Z_mod_plus (a b c : Z) : c > 0 -> (a + b * c) mod c = a mod c.
Proof. intros _. apply Z_mod_plus_full. Qed.

Lemma Z_mod_mult (a b : Z) : (a * b) mod b = 0.
Proof. unless_zero b. apply Z.mod_mul. assumption. Qed.

Lemma Zmod_mod (a n : Z) : (a mod n) mod n = a mod n.
Proof. unless_zero n. apply Z.mod_mod. assumption. Qed.

Lemma Zmod_div (a b : Z) : a mod b / b = 0.
Proof. unless_zero b. apply Z.mod_div. assumption. Qed.

Lemma Zplus_mod (a b n : Z) : (a + b) mod n = (a mod n + b mod n) mod n.
Proof. unless_zero n. apply Z.add_mod. assumption. Qed.

Lemma Zmult_mod (a b n : Z) : (a * b) mod n = (a mod n * (b mod n)) mod n.
Proof. unless_zero n. apply Z.mul_mod. assumption. Qed.

Lemma Zplus_mod_idemp_l (a b n : Z) : (a mod n + b) mod n = (a + b) mod n.
Proof. rewrite Zplus_mod, Zmod_mod, <- Zplus_mod. reflexivity. Qed.

Lemma Zplus_mod_idemp_r (a b n : Z) : (b + a mod n) mod n = (b + a) mod n.
Proof. rewrite Zplus_mod, Zmod_mod, <- Zplus_mod. reflexivity. Qed.

Lemma Zmult_mod_idemp_l (a b n : Z) : (a mod n * b) mod n = (a * b) mod n.
Proof. rewrite Zmult_mod, Zmod_mod, <- Zmult_mod. reflexivity. Qed.

Lemma Zmult_mod_idemp_r (a b n : Z) : (b * (a mod n)) mod n = (b * a) mod n.
Proof. rewrite Zmult_mod, Zmod_mod, <- Zmult_mod. reflexivity. Qed.

Lemma Zminus_mod (a b n : Z) : (a - b) mod n = (a mod n - b mod n) mod n.
Proof.
  unless_zero n. rewrite <- (Z_mod_plus_full (a mod n - b mod n) (a / n - b / n)). f_equal.
  pose proof (Z.div_mod a n). pose proof (Z.div_mod b n). lia.
Qed.

Lemma Zminus_mod_idemp_l (a b n : Z) : (a mod n - b) mod n = (a - b) mod n.
Proof. rewrite Zminus_mod, Zmod_mod, <- Zminus_mod. reflexivity. Qed.

Lemma Zminus_mod_idemp_r (a b n : Z) : (a - b mod n) mod n = (a - b) mod n.
Proof. rewrite Zminus_mod, Zmod_mod, <- Zminus_mod. reflexivity. Qed.

Lemma Zdiv_opp_opp (a b : Z) : - a / - b = a / b.
Proof. unless_zero b. apply Z.div_opp_opp. assumption. Qed.

Lemma Zmod_opp_opp (a b : Z) : - a mod - b = - (a mod b).
Proof. unless_zero b. apply Z.mod_opp_opp. assumption. Qed.

Lemma Z_mod_zero_opp_full (a b : Z) : a mod b = 0 -> - a mod b = 0.
Proof. unless_zero b. apply Z.mod_opp_l_z. assumption. Qed.

Lemma Z_mod_zero_opp (a b : Z) : b > 0 -> a mod b = 0 -> - a mod b = 0.
Proof. intros _. apply Z_mod_zero_opp_full. Qed.

Lemma Z_mod_zero_opp_r (a b : Z) : a mod b = 0 -> a mod - b = 0.
Proof. unless_zero b. apply Z.mod_opp_r_z. assumption. Qed.

Lemma Z_mod_nz_opp_full (a b : Z) : a mod b <> 0 -> - a mod b = b - a mod b.
Proof. unless_zero b. apply Z.mod_opp_l_nz. assumption. Qed.

Lemma Z_mod_nz_opp_r (a b : Z) : a mod b <> 0 -> a mod - b = a mod b - b.
Proof. unless_zero b. apply Z.mod_opp_r_nz. assumption. Qed.

Lemma Z_div_zero_opp_full (a b : Z) : a mod b = 0 -> - a / b = - (a / b).
Proof. unless_zero b. apply Z.div_opp_l_z. assumption. Qed.

Lemma Z_div_zero_opp_r (a b : Z) : a mod b = 0 -> a / - b = - (a / b).
Proof. unless_zero b. apply Z.div_opp_r_z. assumption. Qed.

Lemma Z_div_nz_opp_full (a b : Z) : b <> 0 -> a mod b <> 0 -> - a / b = - (a / b) - 1.
Proof. apply Z.div_opp_l_nz. Qed.

Lemma Z_div_nz_opp_r (a b : Z) : b <> 0 -> a mod b <> 0 -> a / - b = - (a / b) - 1.
Proof. apply Z.div_opp_r_nz. Qed.

Lemma Zdiv_mult_cancel_l (a b c : Z) : c <> 0 -> c * a / (c * b) = a / b.
Proof. unless_zero b. apply Z.div_mul_cancel_l. assumption. Qed.

Lemma Zdiv_mult_cancel_r (a b c : Z) : c <> 0 -> a * c / (b * c) = a / b.
Proof. unless_zero b. apply Z.div_mul_cancel_r. assumption. Qed.

Lemma Zmult_mod_distr_l (a b c : Z) : (c * a) mod (c * b) = c * (a mod b).
Proof. unless_zero b. unless_zero c. apply Z.mul_mod_distr_l; assumption. Qed.

Lemma Zmult_mod_distr_r (a b c : Z) : (a * c) mod (b * c) = a mod b * c.
Proof. rewrite !(Z.mul_comm _ c). apply Zmult_mod_distr_l. Qed.

Lemma Zdiv_Zdiv (a b c : Z) : 0 <= b -> 0 <= c -> a / b / c = a / (b * c).
Proof.
  unless_zero c.
  destruct (Z.eq_dec b 0) as [-> | nonzero]; [rewrite Z.mul_0_l, Zdiv_0_r; reflexivity |]. intros.
  apply Z.div_div; lia.
Qed.

Lemma Zdiv_mult_le (a b c : Z) : 0 <= a -> 0 <= b -> 0 <= c -> c * (a / b) <= c * a / b.
Proof. unless_zero b. intros. apply Z.div_mul_le; lia. Qed.

Lemma Zdiv_le_compat_l (p q r : Z) : 0 <= p -> 0 < q < r -> p / r <= p / q.
Proof. intros. apply Z.div_le_compat_l; lia. Qed.

Lemma Zmod_divides (a b : Z) : b <> 0 -> a mod b = 0 <-> (exists c : Z, a = b * c).
Proof.
  intros nonzero. split; [exists (a / b); pose proof (Z.div_mod a b); lia |]. intros [c ->].
  rewrite Z.mul_comm. apply Z_mod_mult.
Qed.

Lemma Zmod_odd (a : Z) : a mod 2 = (if Z.odd a then 1 else 0).
Proof. symmetry. exact (Z.bit0_mod a). Qed.

Lemma Zmod_even (a : Z) : a mod 2 = (if Z.even a then 0 else 1).
Proof. rewrite Zmod_odd, <- Z.negb_even. destruct (Z.even a); reflexivity. Qed.

Lemma Z_div_mod (a b : Z) : b > 0 -> let (q, r) := Z.div_eucl a b in a = b * q + r /\ 0 <= r < b.
Proof.
  intros positive. generalize (Z.div_mod a b) (Z.mod_pos_bound a b). unfold Z.div, Z.modulo.
  destruct (Z.div_eucl a b). lia.
Qed.

Notation Zdiv_eucl_POS := Z.pos_div_eucl (only parsing).
Notation Zmod := Z.modulo (only parsing).
Notation Zmod_pos_bound := Z.mod_pos_bound (only parsing).
Notation Zmod_neg_bound := Z.mod_neg_bound (only parsing).

(** * Remainders with the sign of the divisor *)

Definition Remainder (r b : Z) : Prop := 0 <= r < b \/ b < r <= 0.
Definition Remainder_alt (r b : Z) : Prop := Z.abs r < Z.abs b /\ Z.sgn r <> - Z.sgn b.
#[global] Hint Unfold Remainder : core.

Lemma Remainder_equiv : forall r b : Z, Remainder r b <-> Remainder_alt r b.
Proof. unfold Remainder, Remainder_alt. lia. Qed.
Lemma Z_mod_remainder : forall a b : Z, b <> 0 -> Remainder (a mod b) b. Proof. exact Z.mod_bound_or. Qed.
Lemma Z_div_mod_POS :
  forall b : Z, b > 0 -> forall a : positive, let (q, r) := Z.pos_div_eucl a b in Z.pos a = b * q + r /\ 0 <= r < b.
Proof. intros b positive. apply Z_long_division. lia. Qed.
Lemma Z_div_mod_full : forall a b : Z, b <> 0 -> let (q, r) := Z.div_eucl a b in a = b * q + r /\ Remainder r b.
Proof.
  intros a b nonzero. generalize (Z.div_mod a b nonzero) (Z_mod_remainder a b nonzero). unfold Z.div, Z.modulo.
  destruct (Z.div_eucl a b). auto.
Qed.
Lemma Zdiv_unique_full : forall a b q r : Z, Remainder r b -> a = b * q + r -> q = a / b.
Proof. exact Z.div_unique. Qed.
Lemma Zmod_unique_full : forall a b q r : Z, Remainder r b -> a = b * q + r -> r = a mod b.
Proof. exact Z.mod_unique. Qed.
Lemma Zdiv_mod_unique_2 :
  forall b q1 q2 r1 r2 : Z, Remainder r1 b -> Remainder r2 b -> b * q1 + r1 = b * q2 + r2 -> q1 = q2 /\ r1 = r2.
Proof. exact Z.div_mod_unique. Qed.
Lemma Zdiv_mod_unique :
  forall b q1 q2 r1 r2 : Z, 0 <= r1 < Z.abs b -> 0 <= r2 < Z.abs b -> b * q1 + r1 = b * q2 + r2 -> q1 = q2 /\ r1 = r2.
Proof.
  intros b q1 q2 r1 r2 first second sums. assert (same : q1 = q2) by (generalize (small_multiple b (q1 - q2)); lia).
  subst q2. lia.
Qed.
Lemma Zdiv_eucl_exist :
  forall [b : Z], b > 0 -> forall a : Z, {qr : Z * Z | let (q, r) := qr in a = b * q + r /\ 0 <= r < b}.
Proof. intros b positive a. exists (Z.div_eucl a b). exact (Z_div_mod a b positive). Qed.
Lemma Zeven_mod : forall a : Z, Z.even a = Zeq_bool (a mod 2) 0.
Proof. intros a. rewrite ?Zmod_even, <- ?Z.negb_even. destruct (Z.even a); reflexivity. Qed.
Lemma Zodd_mod : forall a : Z, Z.odd a = Zeq_bool (a mod 2) 1.
Proof. intros a. rewrite ?Zmod_even, <- ?Z.negb_even. destruct (Z.even a); reflexivity. Qed.

(** * Congruence *)

Definition eqm (N a b : Z) : Prop := a mod N = b mod N.

Lemma eqm_refl : forall N a : Z, eqm N a a. Proof. unfold eqm. congruence. Qed.
Lemma eqm_sym : forall N a b : Z, eqm N a b -> eqm N b a. Proof. unfold eqm. congruence. Qed.
Lemma eqm_trans : forall N a b c : Z, eqm N a b -> eqm N b c -> eqm N a c. Proof. unfold eqm. congruence. Qed.
Lemma eqm_setoid : forall N : Z, Equivalence (eqm N). Proof. intros N. split; red; unfold eqm; congruence. Qed.
Lemma Zplus_eqm : forall N : Z, Proper (eqm N ==> eqm N ==> eqm N) Z.add.
Proof.
  intros N a a' first b b' second. unfold eqm in *. rewrite Zplus_mod, first, second, <- Zplus_mod. reflexivity.
Qed.
Lemma Zminus_eqm : forall N : Z, Proper (eqm N ==> eqm N ==> eqm N) Z.sub.
Proof.
  intros N a a' first b b' second. unfold eqm in *. rewrite Zminus_mod, first, second, <- Zminus_mod. reflexivity.
Qed.
Lemma Zmult_eqm : forall N : Z, Proper (eqm N ==> eqm N ==> eqm N) Z.mul.
Proof.
  intros N a a' first b b' second. unfold eqm in *. rewrite Zmult_mod, first, second, <- Zmult_mod. reflexivity.
Qed.
Lemma Zopp_eqm : forall N : Z, Proper (eqm N ==> eqm N) Z.opp.
Proof. intros N. exact (Zminus_eqm N 0 0 eq_refl). Qed.
Lemma Zmod_eqm : forall N a : Z, eqm N (a mod N) a. Proof. intros N a. apply Zmod_mod. Qed.

#[global] Hint Resolve Zmod_0_l Zmod_0_r Zdiv_0_l Zdiv_0_r Zdiv_1_r Zmod_1_r : zarith.

(** * Older names *)

Notation Zmod_POS_bound := Z.pos_div_eucl_bound (only parsing).

(** * Names that Coq 8.16 no longer has *)

Notation Zdiv := Z.div (only parsing).
Notation Zdiv_eucl := Z.div_eucl (only parsing).

(* What scripts get by importing this file. *)
Require Export Coq.ZArith.ZArith_base.
