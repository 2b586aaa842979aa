(** Divisibility, greatest common divisors as a relation, coprime numbers and primes. *)

Require Import Coq.ZArith.ZArith_base Coq.ZArith.Zdiv Coq.Numbers.NumberTactics.
Require Coq.ZArith.Zcomplements.
Open Scope Z_scope.

(** * Divisibility *)

Notation Zone_divide := Z.divide_1_l (only parsing).
Notation Zdivide_0 := Z.divide_0_r (only parsing).
Notation Zmult_divide_compat_l := Z.mul_divide_mono_l (only parsing).
Notation Zmult_divide_compat_r := Z.mul_divide_mono_r (only parsing).
Notation Zdivide_plus_r := Z.divide_add_r (only parsing).
Notation Zdivide_minus_l := Z.divide_sub_r (only parsing).
Notation Zdivide_mult_l := Z.divide_mul_l (only parsing).
Notation Zdivide_mult_r := Z.divide_mul_r (only parsing).
Notation Zdivide_factor_r := Z.divide_factor_l (only parsing).
Notation Zdivide_factor_l := Z.divide_factor_r (only parsing).
Notation Zdivide_1 := Z.divide_1_r (only parsing).
Notation Zgcd_is_pos := Z.gcd_nonneg (only parsing).
Notation Zgcd_inv_0_l := Z.gcd_eq_0_l (only parsing).
Notation Zgcd_inv_0_r := Z.gcd_eq_0_r (only parsing).
Notation Zgcd_Zabs := Z.gcd_abs_l (only parsing).
Notation Zgcd_0 := Z.gcd_0_r (only parsing).
Notation Zgcd_1 := Z.gcd_1_r (only parsing).
Notation Zdivide := Z.divide (only parsing).
Notation Zgcd := Z.gcd (only parsing).
Notation Zdivide_refl := Z.divide_refl (only parsing).
Notation Zdivide_trans := Z.divide_trans (only parsing).
Notation Zdivide_antisym := Z.divide_antisym (only parsing).
Notation Zgcd_comm := Z.gcd_comm (only parsing).

Definition Zdivide_intro (a b q : Z) (H : b = q * a) : (a | b) := ex_intro _ q H.

Lemma Zdivide_opp_r : forall a b : Z, (a | b) -> (a | - b). Proof. apply Z.divide_opp_r. Qed.
Lemma Zdivide_opp_r_rev : forall a b : Z, (a | - b) -> (a | b). Proof. apply Z.divide_opp_r. Qed.
Lemma Zdivide_opp_l : forall a b : Z, (a | b) -> (- a | b). Proof. apply Z.divide_opp_l. Qed.
Lemma Zdivide_opp_l_rev : forall a b : Z, (- a | b) -> (a | b). Proof. apply Z.divide_opp_l. Qed.
Lemma Zdivide_Zabs_l : forall a b : Z, (Z.abs a | b) -> (a | b). Proof. apply Z.divide_abs_l. Qed.
Lemma Zdivide_Zabs_inv_l : forall a b : Z, (a | b) -> (Z.abs a | b). Proof. apply Z.divide_abs_l. Qed.
Lemma Zmult_one : forall x y : Z, x >= 0 -> x * y = 1 -> x = 1.
Proof. intros x y sign product. apply Z.divide_1_r_nonneg; [| exists y]; lia. Qed.
Lemma Zdivide_bounds : forall a b : Z, (a | b) -> b <> 0 -> Z.abs a <= Z.abs b.
Proof.
  intros a b divides nonzero. apply Z.divide_pos_le; [lia | apply Z.divide_abs_l, Z.divide_abs_r, divides].
Qed.
Lemma Zdivide_le : forall a b : Z, 0 <= a -> 0 < b -> (a | b) -> a <= b.
Proof. intros a b _. apply Z.divide_pos_le. Qed.
Lemma Zmod_divide : forall a b : Z, b <> 0 -> a mod b = 0 -> (b | a). Proof. apply Z.mod_divide. Qed.
Lemma Zdivide_mod : forall a b : Z, (b | a) -> a mod b = 0. Proof. intros a b [q ->]. apply Z_mod_mult. Qed.
Definition Zdivide_dec : forall a b : Z, {(a | b)} + {~ (a | b)}.
Proof.
  intros a b. destruct (Z.eq_dec (b mod a) 0) as [exact | inexact]; [left | right; auto using Zdivide_mod].
  exists (b / a). rewrite (Z_div_mod_eq_full b a) at 1. rewrite exact, Z.add_0_r. apply Z.mul_comm.
Defined.
Lemma Z_lt_neq : forall {x y : Z}, x < y -> y <> x. Proof. lia. Qed.
Lemma Z_0_1_more : forall x : Z, 0 <= x -> x = 0 \/ x = 1 \/ 1 < x. Proof. lia. Qed.
Lemma Zdivide_Zdiv_eq : forall a b : Z, 0 < a -> (a | b) -> b = a * (b / a).
Proof. intros a b positive [q ->]. rewrite Z.div_mul; lia. Qed.
Lemma Zdivide_Zdiv_eq_2 : forall a b c : Z, 0 < a -> (a | b) -> c * b / a = c * (b / a).
Proof. intros a b c positive. apply Z.divide_div_mul_exact. lia. Qed.
Lemma Zdivide_Zdiv_lt_pos : forall a b : Z, 1 < a -> 0 < b -> (a | b) -> 0 < b / a < b.
Proof.
  intros a b above positive [q ->]. rewrite Z.div_mul by lia. generalize (product_sign q a) (product_sign q (a - 1)).
  lia.
Qed.
Lemma Zmod_div_mod : forall n m a : Z, 0 < n -> 0 < m -> (n | m) -> a mod n = (a mod m) mod n.
Proof.
  intros n m a first second [q ->].
  rewrite Z.mul_comm, Z.rem_mul_r, Z.mul_comm, Z.mod_add, Z.mod_mod; generalize (product_sign q n); lia.
Qed.
Lemma Zmod_divide_minus : forall a b c : Z, 0 < b -> a mod b = c -> (b | a - c).
Proof. intros a b c positive <-. exists (a / b). rewrite Z.mod_eq by lia. generalize (a / b). lia. Qed.
Lemma Zdivide_mod_minus : forall a b c : Z, 0 <= c < b -> (b | a - c) -> a mod b = c.
Proof. intros a b c small [q multiple]. symmetry. apply (Z.mod_unique_pos a b q); lia. Qed.

(** * Greatest common divisors, up to sign *)

Inductive Zis_gcd (a b g : Z) : Prop :=
  Zis_gcd_intro : (g | a) -> (g | b) -> (forall x, (x | a) -> (x | b) -> (x | g)) -> Zis_gcd a b g.

Lemma Zgcd_is_gcd : forall a b : Z, Zis_gcd a b (Z.gcd a b).
Proof. intros a b. constructor; [apply Z.gcd_divide_l | apply Z.gcd_divide_r | apply Z.gcd_greatest]. Qed.

Local Lemma Private_up_to_sign (a b g : Z) : Zis_gcd a b g <-> Z.gcd a b = Z.abs g.
Proof.
  split.
  - intros [first second greatest]. apply Z.gcd_unique; [apply Z.abs_nonneg | apply Z.divide_abs_l; assumption .. |].
    intros q ? ?. apply Z.divide_abs_r. auto.
  - intros same. destruct (Zgcd_is_gcd a b) as [first second greatest]. rewrite same in *.
    constructor; [apply Z.divide_abs_l; assumption .. |]. intros q ? ?. apply Z.divide_abs_r. auto.
Qed.

Local Ltac by_gcd := intros *; rewrite !Private_up_to_sign.

Lemma Zis_gcd_sym : forall a b d : Z, Zis_gcd a b d -> Zis_gcd b a d.
Proof. by_gcd. rewrite Z.gcd_comm. trivial. Qed.
Lemma Zis_gcd_0 : forall a : Z, Zis_gcd a 0 a. Proof. by_gcd. apply Z.gcd_0_r. Qed.
Lemma Zis_gcd_0_abs : forall a : Z, Zis_gcd 0 a (Z.abs a). Proof. by_gcd. rewrite Z.gcd_0_l. lia. Qed.
Lemma Zis_gcd_1 : forall a : Z, Zis_gcd a 1 1. Proof. by_gcd. apply Z.gcd_1_r. Qed.
Lemma Zis_gcd_refl : forall a : Z, Zis_gcd a a a. Proof. by_gcd. apply Z.gcd_diag. Qed.
Lemma Zis_gcd_minus : forall a b d : Z, Zis_gcd a (- b) d -> Zis_gcd b a d.
Proof. by_gcd. rewrite Z.gcd_opp_r, Z.gcd_comm. trivial. Qed.
Lemma Zis_gcd_opp : forall a b d : Z, Zis_gcd a b d -> Zis_gcd b a (- d).
Proof. by_gcd. rewrite Z.abs_opp, Z.gcd_comm. trivial. Qed.
Lemma Zis_gcd_unique : forall a b c d : Z, Zis_gcd a b c -> Zis_gcd a b d -> c = d \/ c = - d.
Proof. by_gcd. lia. Qed.
Lemma Zis_gcd_uniqueness_apart_sign : forall a b d d' : Z, Zis_gcd a b d -> Zis_gcd a b d' -> d = d' \/ d = - d'.
Proof. by_gcd. lia. Qed.
Lemma Zis_gcd_gcd : forall a b c : Z, 0 <= c -> Zis_gcd a b c -> Z.gcd a b = c. Proof. by_gcd. lia. Qed.
Lemma Zis_gcd_mult : forall a b c d : Z, Zis_gcd a b d -> Zis_gcd (c * a) (c * b) (c * d).
Proof. by_gcd. rewrite Z.gcd_mul_mono_l, Z.abs_mul. congruence. Qed.
Lemma Zis_gcd_for_euclid : forall a b d q : Z, Zis_gcd b (a - q * b) d -> Zis_gcd a b d.
Proof. by_gcd. intros <-. rewrite Z.gcd_comm, <- (Z.gcd_add_mult_diag_r b a (- q)). f_equal. lia. Qed.
Lemma Zis_gcd_for_euclid2 : forall b d q r : Z, Zis_gcd r b d -> Zis_gcd b (b * q + r) d.
Proof. by_gcd. rewrite Z.add_comm, Z.mul_comm, Z.gcd_add_mult_diag_r, Z.gcd_comm. trivial. Qed.
Lemma Zgcd_spec : forall x y : Z, {z : Z | Zis_gcd x y z /\ 0 <= z}.
Proof. intros x y. exists (Z.gcd x y). split; [apply Zgcd_is_gcd | apply Z.gcd_nonneg]. Qed.
Lemma Zdivide_Zgcd : forall p q r : Z, (p | q) -> (p | r) -> (p | Z.gcd q r).
Proof. intros p q r. apply Z.gcd_greatest. Qed.
Lemma Zgcd_ass : forall a b c : Z, Z.gcd (Z.gcd a b) c = Z.gcd a (Z.gcd b c).
Proof. intros a b c. symmetry. apply Z.gcd_assoc. Qed.
Lemma Zgcd_div_swap0 : forall a b : Z, 0 < Z.gcd a b -> 0 < b -> a / Z.gcd a b * b = a * (b / Z.gcd a b).
Proof. intros a b _ _. apply Z.gcd_div_swap. Qed.
Lemma Zgcd_div_swap : forall a b c : Z, 0 < Z.gcd a b -> 0 < b -> c * a / Z.gcd a b * b = c * a * (b / Z.gcd a b).
Proof.
  intros a b c positive _. rewrite Zdivide_Zdiv_eq_2, <- !Z.mul_assoc, Z.gcd_div_swap; auto using Z.gcd_divide_l.
Qed.

Inductive Bezout (a b d : Z) : Prop := Bezout_intro : forall u v : Z, u * a + v * b = d -> Bezout a b d.

Inductive Euclid (a b : Z) : Set :=
  Euclid_intro : forall u v d : Z, u * a + v * b = d -> Zis_gcd a b d -> Euclid a b.

Lemma euclid : forall a b : Z, Euclid a b.
Proof.
  intros a. induction a as [a IH] using Zcomplements.Z_lt_abs_rec. intros b.
  destruct (Z.eq_dec a 0) as [-> | nonzero];
    [exact (Euclid_intro 0 b 0 1 b ltac:(lia) (Zis_gcd_sym _ _ _ (Zis_gcd_0 b))) |].
  destruct (IH (b mod a) (Z.mod_bound_abs b a nonzero) a) as [u v d sum common].
  apply (Euclid_intro _ _ (v - u * (b / a)) u d).
  - rewrite <- sum, Z.mod_eq by exact nonzero. generalize (b / a). lia.
  - rewrite (Z.div_mod b a nonzero). apply Zis_gcd_for_euclid2, common.
Qed.
Lemma Zis_gcd_bezout : forall a b d : Z, Zis_gcd a b d -> Bezout a b d.
Proof.
  by_gcd. intros same. destruct (Z.gcd_bezout _ _ _ same) as (u & v & sum).
  destruct (Z.abs_eq_or_opp d); [apply (Bezout_intro _ _ _ u v) | apply (Bezout_intro _ _ _ (- u) (- v))]; lia.
Qed.

(** * Coprime numbers *)

Definition rel_prime (a b : Z) : Prop := Zis_gcd a b 1.

Lemma Zgcd_1_rel_prime : forall a b : Z, Z.gcd a b = 1 <-> rel_prime a b.
Proof. intros a b. symmetry. apply (Private_up_to_sign a b 1). Qed.
Lemma rel_prime_bezout : forall a b : Z, rel_prime a b -> Bezout a b 1. Proof. intros a b. apply Zis_gcd_bezout. Qed.
Lemma bezout_rel_prime : forall a b : Z, Bezout a b 1 -> rel_prime a b.
Proof. intros a b [u v sum]. apply Zgcd_1_rel_prime, Z.bezout_1_gcd. exists u, v. exact sum. Qed.
Lemma Gauss : forall a b c : Z, (a | b * c) -> rel_prime a b -> (a | c).
Proof. intros a b c. rewrite <- Zgcd_1_rel_prime. apply Z.gauss. Qed.
Lemma rel_prime_sym : forall a b : Z, rel_prime a b -> rel_prime b a. Proof. intros a b. apply Zis_gcd_sym. Qed.
Lemma rel_prime_1 : forall n : Z, rel_prime 1 n. Proof. intros n. apply Zis_gcd_sym, Zis_gcd_1. Qed.
Lemma rel_prime_div : forall p q r : Z, rel_prime p q -> (r | p) -> rel_prime r q.
Proof. intros p q r [_ _ greatest] divides. constructor; eauto using Z.divide_1_l, Z.divide_trans. Qed.
Lemma rel_prime_mult : forall a b c : Z, rel_prime a b -> rel_prime a c -> rel_prime a (b * c).
Proof.
  intros a b c first [_ _ greatest]. constructor; try apply Z.divide_1_l. intros x left right.
  apply greatest; [exact left | exact (Gauss _ _ _ right (rel_prime_div _ _ _ first left))].
Qed.
Lemma rel_prime_cross_prod :
  forall a b c d : Z, rel_prime a b -> rel_prime c d -> b > 0 -> d > 0 -> a * d = b * c -> a = c /\ b = d.
Proof.
  intros a b c d first second above above' cross. assert (same : b = d).
  { apply Z.divide_antisym_nonneg; try lia;
      [apply (Gauss b a); [exists c | apply rel_prime_sym, first] | apply (Gauss d c);
      [exists a | apply rel_prime_sym, second]]; lia.
    }
  subst d. generalize (product_sign (a - c) b). lia.
Qed.
Lemma Zis_gcd_rel_prime : forall a b g : Z, b > 0 -> g >= 0 -> Zis_gcd a b g -> rel_prime (a / g) (b / g).
Proof.
  intros a b g above sign common. apply Zis_gcd_gcd in common; [| lia].
  apply Zgcd_1_rel_prime, Z.gcd_div_gcd; [| auto]. rewrite <- common, Z.gcd_eq_0. lia.
Qed.
Lemma not_rel_prime_0 : forall n : Z, 1 < n -> ~ rel_prime 0 n.
Proof. intros n. rewrite <- Zgcd_1_rel_prime, Z.gcd_0_l. lia. Qed.
Lemma rel_prime_mod : forall p q : Z, 0 < q -> rel_prime p q -> rel_prime (p mod q) q.
Proof. intros p q positive. rewrite <- !Zgcd_1_rel_prime, Z.gcd_mod, Z.gcd_comm by lia. trivial. Qed.
Lemma rel_prime_mod_rev : forall p q : Z, 0 < q -> rel_prime (p mod q) q -> rel_prime p q.
Proof. intros p q positive. rewrite <- !Zgcd_1_rel_prime, Z.gcd_mod, Z.gcd_comm by lia. trivial. Qed.
Lemma Zrel_prime_neq_mod_0 : forall a b : Z, 1 < b -> rel_prime a b -> a mod b <> 0.
Proof.
  intros a b above coprime zero. apply (not_rel_prime_0 b above). rewrite <- zero.
  apply rel_prime_mod; [lia | exact coprime].
Qed.
Definition rel_prime_dec : forall a b : Z, {rel_prime a b} + {~ rel_prime a b}.
Proof. intros a b. destruct (Z.eq_dec (Z.gcd a b) 1); [left | right]; rewrite <- Zgcd_1_rel_prime; assumption. Defined.

(** * Primes *)

Inductive prime (p : Z) : Prop := prime_intro : 1 < p -> (forall n : Z, 1 <= n < p -> rel_prime n p) -> prime p.

Definition prime' (p : Z) : Prop := 1 < p /\ forall n, 1 < n < p -> ~ (n | p).

Lemma prime_alt : forall p : Z, prime' p <-> prime p.
Proof.
  intros p. split; intros [above others]; split; trivial; intros n between.
  - apply Zgcd_1_rel_prime.
  generalize (Z.gcd_nonneg n p) (Z.gcd_eq_0_l n p) (Z.divide_pos_le _ n ltac:(lia) (Z.gcd_divide_l n p)).
    generalize (fun range => others _ range (Z.gcd_divide_r n p)). lia.
  - rewrite Z.divide_gcd_iff, (proj2 (Zgcd_1_rel_prime n p)); [| apply others |]; lia.
Qed.
Lemma prime_ge_2 : forall p : Z, prime p -> 2 <= p. Proof. intros p []. lia. Qed.
Lemma not_prime_0 : ~ prime 0. Proof. intros []. lia. Qed.
Lemma not_prime_1 : ~ prime 1. Proof. intros []. lia. Qed.
Lemma prime_2 : prime 2.
Proof. split; [reflexivity |]. intros n between. replace n with 1 by lia. apply rel_prime_1. Qed.
Lemma prime_3 : prime 3.
Proof.
  split; [reflexivity |]. intros n between. apply Zgcd_1_rel_prime.
  assert (n = 1 \/ n = 2) as [-> | ->] by lia; reflexivity.
Qed.
Lemma prime_divisors : forall p : Z, prime p -> forall a : Z, (a | p) -> a = -1 \/ a = 1 \/ a = p \/ a = - p.
Proof.
  intros p is_prime a divides. apply prime_alt in is_prime as [above others]. apply Z.divide_abs_l in divides.
  generalize (fun range => others _ range divides) (Z.divide_pos_le _ p ltac:(lia) divides).
  destruct divides as [q multiple]. generalize (product_sign q (Z.abs a)). lia.
Qed.
Lemma prime_rel_prime : forall p : Z, prime p -> forall a : Z, ~ (p | a) -> rel_prime p a.
Proof.
  intros p is_prime a other. apply Zgcd_1_rel_prime.
  generalize (prime_divisors p is_prime _ (Z.gcd_divide_l p a)) (prime_ge_2 p is_prime) (Z.gcd_nonneg p a).
  intros cases above sign. rewrite Z.divide_gcd_iff in other; lia.
Qed.
Lemma rel_prime_le_prime : forall a p : Z, prime p -> 1 <= a < p -> rel_prime a p.
Proof. intros a p [_ others]. apply others. Qed.
Lemma prime_mult : forall p : Z, prime p -> forall a b : Z, (p | a * b) -> (p | a) \/ (p | b).
Proof. intros p is_prime a b divides. destruct (Zdivide_dec p a); eauto using Gauss, prime_rel_prime. Qed.
Lemma prime_div_prime : forall p q : Z, prime p -> prime q -> (p | q) -> p = q.
Proof.
  intros p q first second divides.
  generalize (prime_divisors q second p divides) (prime_ge_2 p first) (prime_ge_2 q second). lia.
Qed.
Lemma square_not_prime : forall a : Z, ~ prime (a * a).
Proof.
  intros a is_prime. generalize (prime_divisors _ is_prime a (Z.divide_factor_l a a)) (prime_ge_2 _ is_prime).
  generalize (product_sign (a - 1) (a + 1)) (product_sign a (a - 1)) (product_sign a (a + 1)). lia.
Qed.
Definition prime_dec_aux :
  forall p m : Z, {forall n : Z, 1 < n < m -> rel_prime n p} + {exists n : Z, 1 < n < m /\ ~ rel_prime n p}.
Proof.
  intros p m. destruct (Z_le_gt_dec 0 m) as [sign | negative]; [| left; intros; lia]. revert m sign.
  apply natlike_rec; [left; intros; lia |].
  intros m sign [all | found]; [| right; destruct found as (n & between & common); exists n; split;
    [lia | exact common]].
  destruct (Z_le_gt_dec m 1); [left; intros; lia |].
  destruct (rel_prime_dec m p) as [coprime | common]; [left | right; exists m; split; [lia | exact common]].
  intros n between. destruct (Z.eq_dec n m) as [-> | other]; [exact coprime | apply all; lia].
Defined.
Definition prime_dec : forall p : Z, {prime p} + {~ prime p}.
Proof.
  intros p. destruct (Z_lt_dec 1 p) as [above | small]; [| right; intros []; tauto].
  destruct (prime_dec_aux p p) as [all | found].
  - left. split; [exact above |]. intros n between.
  destruct (Z.eq_dec n 1) as [-> | other]; [apply rel_prime_1 | apply all; lia].
  - right. intros [_ all]. destruct found as (n & between & common). apply common, all. lia.
Defined.
Lemma not_prime_divide : forall p : Z, 1 < p -> ~ prime p -> exists n : Z, 1 < n < p /\ (n | p).
Proof.
  intros p above composite. destruct (prime_dec_aux p p) as [all | (n & between & common)].
  - destruct composite. split; [exact above |]. intros n between.
  destruct (Z.eq_dec n 1) as [-> | other]; [apply rel_prime_1 | apply all; lia].
  - exists (Z.gcd n p). split; [| apply Z.gcd_divide_r]. rewrite <- Zgcd_1_rel_prime in common.
    generalize (Z.gcd_nonneg n p) (Z.gcd_eq_0_l n p) (Z.divide_pos_le _ n ltac:(lia) (Z.gcd_divide_l n p)). lia.
Qed.

#[global] Hint Resolve Z.divide_refl Z.divide_1_l Z.divide_0_r Z.mul_divide_mono_l Z.mul_divide_mono_r : zarith.
#[global] Hint Resolve Z.divide_add_r Zdivide_opp_r Zdivide_opp_r_rev Zdivide_opp_l Zdivide_opp_l_rev : zarith.
#[global] Hint Resolve Z.divide_sub_r Z.divide_mul_l Z.divide_mul_r Z.divide_factor_l Z.divide_factor_r : zarith.
#[global] Hint Resolve Zis_gcd_sym Zis_gcd_0 Zis_gcd_minus Zis_gcd_opp prime_rel_prime Z.gcd_0_r Z.gcd_1_r : zarith.
