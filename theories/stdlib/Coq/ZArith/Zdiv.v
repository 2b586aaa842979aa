(** Division on [Z], under the older names. *)

Require Import Coq.Bool.Bool Coq.Arith.PeanoNat Coq.Numbers.NumberTactics Coq.Numbers.Division.
Require Import Coq.PArith.BinPos Coq.NArith.BinNat Coq.ZArith.BinInt.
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
