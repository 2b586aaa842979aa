(** The older names of the laws of powers, and powers of primes. *)

Require Import Coq.ZArith.ZArith_base Coq.ZArith.Zdiv Coq.ZArith.Znumtheory Coq.Numbers.NumberTactics.
Require Export Coq.ZArith.Zpower.
Local Open Scope Z_scope.

Notation Zpower_1_r := Z.pow_1_r (only parsing).
Notation Zpower_1_l := Z.pow_1_l (only parsing).
Notation Zpower_0_l := Z.pow_0_l' (only parsing).
Notation Zpower_0_r := Z.pow_0_r (only parsing).
Notation Zpower_2 := Z.pow_2_r (only parsing).
Notation Zpower_gt_0 := Z.pow_pos_nonneg (only parsing).
Notation Zpower_ge_0 := Z.pow_nonneg (only parsing).
Notation Zpower_Zabs := Z.abs_pow (only parsing).
Notation Zpower_Zsucc := Z.pow_succ_r (only parsing).
Notation Zpower_mult := Z.pow_mul_r (only parsing).
Notation Zpower_le_monotone2 := Z.pow_le_mono_r (only parsing).

Lemma Zpower_pos_1_r : forall x : Z, Z.pow_pos x 1 = x. Proof. intros x. apply Z.pow_1_r. Qed.
Lemma Zpower_pos_1_l : forall p : positive, Z.pow_pos 1 p = 1.
Proof. intros p. apply (Z.pow_1_l (Z.pos p)). discriminate. Qed.
Lemma Zpower_pos_0_l : forall p : positive, Z.pow_pos 0 p = 0.
Proof. intros p. apply (Z.pow_0_l (Z.pos p)). reflexivity. Qed.
Lemma Zpower_pos_pos : forall (x : Z) (p : positive), 0 < x -> 0 < Z.pow_pos x p.
Proof. intros x p positive. apply (Z.pow_pos_nonneg x (Z.pos p) positive). discriminate. Qed.
Lemma Zpower_le_monotone : forall a b c : Z, 0 < a -> 0 <= b <= c -> a ^ b <= a ^ c.
Proof. intros a b c positive order. apply Z.pow_le_mono_r; lia. Qed.
Lemma Zpower_lt_monotone : forall a b c : Z, 1 < a -> 0 <= b < c -> a ^ b < a ^ c.
Proof. intros a b c above order. apply Z.pow_lt_mono_r; lia. Qed.
Lemma Zpower_le_monotone3 : forall a b c : Z, 0 <= c -> 0 <= a <= b -> a ^ c <= b ^ c.
Proof. intros a b c _. apply Z.pow_le_mono_l. Qed.
Lemma Zpower_le_monotone_inv : forall a b c : Z, 1 < a -> 0 < b -> a ^ b <= a ^ c -> b <= c.
Proof.
  intros a b c above positive. destruct (Z.lt_ge_cases c 0); [| apply Z.pow_le_mono_r_iff; assumption].
  rewrite (Z.pow_neg_r a c) by assumption. generalize (Z.pow_pos_nonneg a b). lia.
Qed.
Lemma Zpower_gt_1 : forall x y : Z, 1 < x -> 0 < y -> 1 < x ^ y.
Proof. intros x y above. apply Z.pow_gt_1, above. Qed.
Lemma Zmult_power : forall p q r : Z, 0 <= r -> (p * q) ^ r = p ^ r * q ^ r.
Proof. intros p q r _. apply Z.pow_mul_l. Qed.
Lemma Zpower2_lt_lin : forall n : Z, 0 <= n -> n < 2 ^ n. Proof. intros n. apply Z.pow_gt_lin_r. reflexivity. Qed.
Lemma Zpower2_le_lin : forall n : Z, 0 <= n -> n <= 2 ^ n.
Proof. intros n sign. apply Z.lt_le_incl, Zpower2_lt_lin, sign. Qed.
Lemma Zpower_divide : forall p q : Z, 0 < q -> (p | p ^ q).
Proof. intros p q positive. rewrite <- (Z.succ_pred q), Z.pow_succ_r by lia. apply Z.divide_factor_l. Qed.
Lemma Zpower_mod : forall p q n : Z, 0 < n -> p ^ q mod n = (p mod n) ^ q mod n.
Proof.
  intros p q n positive. destruct (Z.lt_ge_cases q 0) as [negative | sign]; [rewrite !Z.pow_neg_r; trivial |].
  revert q sign.
  apply nonnegative_induction; [reflexivity |]. intros q sign IH.
  rewrite !Z.pow_succ_r, Zmult_mod, IH, Zmult_mod_idemp_r; trivial.
Qed.
Lemma rel_prime_Zpower_r : forall i p q : Z, 0 <= i -> rel_prime p q -> rel_prime p (q ^ i).
Proof.
  intros i p q sign coprime. revert i sign. apply nonnegative_induction; [apply Zis_gcd_1 |]. intros i sign IH.
  rewrite Z.pow_succ_r by exact sign. apply rel_prime_mult; assumption.
Qed.
Lemma rel_prime_Zpower : forall i j p q : Z, 0 <= i -> 0 <= j -> rel_prime p q -> rel_prime (p ^ i) (q ^ j).
Proof.
  intros i j p q first second coprime.
  apply rel_prime_Zpower_r, rel_prime_sym, rel_prime_Zpower_r, rel_prime_sym; assumption.
Qed.
Lemma prime_power_prime : forall p q n : Z, 0 <= n -> prime p -> prime q -> (p | q ^ n) -> p = q.
Proof.
  intros p q n sign first second. revert n sign. refine (nonnegative_induction _ _ _).
  - intros divides. generalize (prime_ge_2 p first) (Z.divide_1_r p divides). lia.
  - intros n sign IH divides. rewrite Z.pow_succ_r in divides by exact sign.
  destruct (prime_mult p first _ _ divides); auto using prime_div_prime.
Qed.

#[global] Hint Resolve Z.pow_pos_nonneg Z.pow_nonneg : zarith.

(** * Older names *)

Notation Psquare_correct := Pos.square_spec (only parsing).
Notation Zpower_nat_Zpower := Zpower.Zpower_nat_Zpower (only parsing).
Notation Zsquare_correct := Z.square_spec (only parsing).

(** * Powers modulo a number, by squaring *)

Fixpoint Zpow_mod_pos (a : Z) (m : positive) (n : Z) : Z :=
  match m with
  | xI half => let z := Zpow_mod_pos a half n in match z with 0 => 0 | _ => (z * z * a) mod n end
  | xO half => let z := Zpow_mod_pos a half n in match z with 0 => 0 | _ => (z * z) mod n end
  | xH => a mod n
  end.

Definition Zpow_mod (a m n : Z) : Z := match m with 0 => 1 mod n | Zpos p => Zpow_mod_pos a p n | Zneg _ => 0 end.

Lemma Zpow_mod_pos_correct : forall (a : Z) (m : positive) (n : Z), n <> 0 -> Zpow_mod_pos a m n = Z.pow_pos a m mod n.
Proof.
  intros a m n _. change (Z.pow_pos a m) with (a ^ Zpos m). induction m as [m IH | m IH |]; cbn [Zpow_mod_pos].
  - rewrite Pos2Z.inj_xI, Z.pow_add_r, Z.pow_twice_r, Z.pow_1_r by lia.
    rewrite <- (Zmult_mod_idemp_l (a ^ _ * _)), (Zmult_mod (a ^ _)), Zmult_mod_idemp_l, <- IH.
    destruct (Zpow_mod_pos a m n); reflexivity.
  - rewrite Pos2Z.inj_xO, Z.pow_twice_r, (Zmult_mod (a ^ _)), <- IH. destruct (Zpow_mod_pos a m n); reflexivity.
  - rewrite Z.pow_1_r. reflexivity.
Qed.
Lemma Zpow_mod_correct : forall a m n : Z, n <> 0 -> Zpow_mod a m n = a ^ m mod n.
Proof. intros a [| p | p] n nonzero; [reflexivity | exact (Zpow_mod_pos_correct a p n nonzero) | reflexivity]. Qed.

Lemma Zpower2_Psize : forall (n : nat) (p : positive), Zpos p < 2 ^ Z.of_nat n <-> (Pos.size_nat p <= n)%nat.
Proof.
  induction n as [| n IH]; intros p; [destruct p; simpl; lia |]. rewrite Nat2Z.inj_succ, Z.pow_succ_r by lia.
  destruct p as [p | p |]; cbn [Pos.size_nat]; try specialize (IH p); lia.
Qed.
