(** Conversions between [Z] and the natural numbers, unary and binary. *)

Require Import Coq.Bool.Bool Coq.Arith.PeanoNat Coq.Numbers.NumberTactics Coq.Numbers.Division.
Require Import Coq.PArith.BinPos Coq.NArith.BinNat Coq.ZArith.BinInt.
Local Open Scope Z_scope.

Module N2Z.

Lemma id : forall n : N, Z.to_N (Z.of_N n) = n. Proof. lia. Qed.
Lemma inj : forall n m : N, Z.of_N n = Z.of_N m -> n = m. Proof. lia. Qed.
Lemma inj_0 : Z.of_N 0 = 0. Proof. lia. Qed.
Lemma inj_abs_N : forall z : Z, Z.of_N (Z.abs_N z) = Z.abs z. Proof. lia. Qed.
Lemma inj_add : forall n m : N, Z.of_N (n + m) = Z.of_N n + Z.of_N m. Proof. lia. Qed.
Lemma inj_compare : forall n m : N, (Z.of_N n ?= Z.of_N m) = (n ?= m)%N.
Proof. intros n m. by_tests. Qed.
Lemma inj_ge : forall n m : N, (n >= m)%N <-> Z.of_N n >= Z.of_N m. Proof. lia. Qed.
Lemma inj_gt : forall n m : N, (n > m)%N <-> Z.of_N n > Z.of_N m. Proof. lia. Qed.
Lemma inj_iff : forall n m : N, Z.of_N n = Z.of_N m <-> n = m. Proof. lia. Qed.
Lemma inj_le : forall n m : N, (n <= m)%N <-> Z.of_N n <= Z.of_N m. Proof. lia. Qed.
Lemma inj_lt : forall n m : N, (n < m)%N <-> Z.of_N n < Z.of_N m. Proof. lia. Qed.
Lemma inj_max : forall n m : N, Z.of_N (N.max n m) = Z.max (Z.of_N n) (Z.of_N m). Proof. lia. Qed.
Lemma inj_min : forall n m : N, Z.of_N (N.min n m) = Z.min (Z.of_N n) (Z.of_N m). Proof. lia. Qed.
Lemma inj_mul : forall n m : N, Z.of_N (n * m) = Z.of_N n * Z.of_N m. Proof. lia. Qed.
Lemma inj_pos : forall p : positive, Z.of_N (N.pos p) = Z.pos p. Proof. lia. Qed.
Lemma inj_pow : forall n m : N, Z.of_N (n ^ m) = Z.of_N n ^ Z.of_N m. Proof. lia. Qed.
Lemma inj_pred : forall n : N, (0 < n)%N -> Z.of_N (N.pred n) = Z.pred (Z.of_N n). Proof. lia. Qed.
Lemma inj_pred_max : forall n : N, Z.of_N (N.pred n) = Z.max 0 (Z.pred (Z.of_N n)). Proof. lia. Qed.
Lemma inj_sub : forall n m : N, (m <= n)%N -> Z.of_N (n - m) = Z.of_N n - Z.of_N m. Proof. lia. Qed.
Lemma inj_sub_max : forall n m : N, Z.of_N (n - m) = Z.max 0 (Z.of_N n - Z.of_N m). Proof. lia. Qed.
Lemma inj_succ : forall n : N, Z.of_N (N.succ n) = Z.succ (Z.of_N n). Proof. lia. Qed.
Lemma is_nonneg : forall n : N, 0 <= Z.of_N n. Proof. lia. Qed.

Lemma inj_div : forall n m : N, Z.of_N (n / m) = Z.of_N n / Z.of_N m.
Proof. intros n m. exact (proj1 (of_N_division n m)). Qed.

Lemma inj_mod : forall n m : N, Z.of_N (n mod m) = Z.of_N n mod Z.of_N m.
Proof. intros n m. exact (proj2 (of_N_division n m)). Qed.

Lemma inj_div2 : forall n : N, Z.of_N (N.div2 n) = Z.div2 (Z.of_N n).
Proof. intros [| [p | p |]]; reflexivity. Qed.

Lemma inj_quot : forall n m : N, Z.of_N (n / m) = (Z.of_N n ÷ Z.of_N m)%Z.
Proof.
  intros [| n] [| m]; try reflexivity. unfold Z.quot, Z.rem, N.div, N.modulo. simpl.
  destruct (N.pos_div_eucl n (N.pos m)); reflexivity.
Qed.
Lemma inj_rem : forall n m : N, Z.of_N (n mod m) = Z.rem (Z.of_N n) (Z.of_N m).
Proof.
  intros [| n] [| m]; try reflexivity. unfold Z.quot, Z.rem, N.div, N.modulo. simpl.
  destruct (N.pos_div_eucl n (N.pos m)); reflexivity.
Qed.
Lemma inj_quot2 : forall n : N, Z.of_N (N.div2 n) = Z.quot2 (Z.of_N n). Proof. intros [| []]; reflexivity. Qed.
Lemma inj_testbit : forall a n : N, Z.testbit (Z.of_N a) (Z.of_N n) = N.testbit a n.
Proof. exact Z.testbit_of_N. Qed.

End N2Z.

Module Z2N.

Lemma id : forall n : Z, 0 <= n -> Z.of_N (Z.to_N n) = n. Proof. lia. Qed.
Lemma inj : forall n m : Z, 0 <= n -> 0 <= m -> Z.to_N n = Z.to_N m -> n = m. Proof. lia. Qed.
Lemma inj_0 : Z.to_N 0 = 0%N. Proof. lia. Qed.
Lemma inj_add : forall n m : Z, 0 <= n -> 0 <= m -> Z.to_N (n + m) = (Z.to_N n + Z.to_N m)%N.
Proof. lia. Qed.
Lemma inj_compare : forall n m : Z, 0 <= n -> 0 <= m -> (Z.to_N n ?= Z.to_N m)%N = (n ?= m).
Proof. intros n m. by_tests. Qed.
Lemma inj_iff : forall n m : Z, 0 <= n -> 0 <= m -> Z.to_N n = Z.to_N m <-> n = m. Proof. lia. Qed.
Lemma inj_le : forall n m : Z, 0 <= n -> 0 <= m -> n <= m <-> (Z.to_N n <= Z.to_N m)%N.
Proof. lia. Qed.
Lemma inj_lt : forall n m : Z, 0 <= n -> 0 <= m -> n < m <-> (Z.to_N n < Z.to_N m)%N.
Proof. lia. Qed.
Lemma inj_max : forall n m : Z, Z.to_N (Z.max n m) = N.max (Z.to_N n) (Z.to_N m). Proof. lia. Qed.
Lemma inj_min : forall n m : Z, Z.to_N (Z.min n m) = N.min (Z.to_N n) (Z.to_N m). Proof. lia. Qed.
Lemma inj_mul : forall n m : Z, 0 <= n -> 0 <= m -> Z.to_N (n * m) = (Z.to_N n * Z.to_N m)%N.
Proof. lia. Qed.
Lemma inj_neg : forall n : positive, Z.to_N (Z.neg n) = 0%N. Proof. lia. Qed.
Lemma inj_pos : forall n : positive, Z.to_N (Z.pos n) = N.pos n. Proof. lia. Qed.
Lemma inj_pred : forall n : Z, Z.to_N (Z.pred n) = N.pred (Z.to_N n). Proof. lia. Qed.
Lemma inj_sub : forall n m : Z, 0 <= m -> Z.to_N (n - m) = (Z.to_N n - Z.to_N m)%N. Proof. lia. Qed.
Lemma inj_succ : forall n : Z, 0 <= n -> Z.to_N (Z.succ n) = N.succ (Z.to_N n). Proof. lia. Qed.

Lemma inj_div : forall n m : Z, (0 <= n)%Z -> (0 <= m)%Z -> Z.to_N (n / m) = (Z.to_N n / Z.to_N m)%N.
Proof.
  intros n m first second. rewrite <- (id n first), <- (id m second) at 1.
  rewrite <- ?N2Z.inj_div, <- ?N2Z.inj_mod, <- ?N2Z.inj_pow, <- ?N2Z.inj_quot, <- ?N2Z.inj_rem. apply N2Z.id.
Qed.
Lemma inj_mod : forall n m : Z, (0 <= n)%Z -> (0 <= m)%Z -> Z.to_N (n mod m) = (Z.to_N n mod Z.to_N m)%N.
Proof.
  intros n m first second. rewrite <- (id n first), <- (id m second) at 1.
  rewrite <- ?N2Z.inj_div, <- ?N2Z.inj_mod, <- ?N2Z.inj_pow, <- ?N2Z.inj_quot, <- ?N2Z.inj_rem. apply N2Z.id.
Qed.
Lemma inj_pow : forall n m : Z, (0 <= n)%Z -> (0 <= m)%Z -> Z.to_N (n ^ m) = (Z.to_N n ^ Z.to_N m)%N.
Proof.
  intros n m first second. rewrite <- (id n first), <- (id m second) at 1.
  rewrite <- ?N2Z.inj_div, <- ?N2Z.inj_mod, <- ?N2Z.inj_pow, <- ?N2Z.inj_quot, <- ?N2Z.inj_rem. apply N2Z.id.
Qed.
Lemma inj_quot : forall n m : Z, (0 <= n)%Z -> (0 <= m)%Z -> Z.to_N (n ÷ m) = (Z.to_N n / Z.to_N m)%N.
Proof.
  intros n m first second. rewrite <- (id n first), <- (id m second) at 1.
  rewrite <- ?N2Z.inj_div, <- ?N2Z.inj_mod, <- ?N2Z.inj_pow, <- ?N2Z.inj_quot, <- ?N2Z.inj_rem. apply N2Z.id.
Qed.
Lemma inj_rem : forall n m : Z, (0 <= n)%Z -> (0 <= m)%Z -> Z.to_N (Z.rem n m) = (Z.to_N n mod Z.to_N m)%N.
Proof.
  intros n m first second. rewrite <- (id n first), <- (id m second) at 1.
  rewrite <- ?N2Z.inj_div, <- ?N2Z.inj_mod, <- ?N2Z.inj_pow, <- ?N2Z.inj_quot, <- ?N2Z.inj_rem. apply N2Z.id.
Qed.
Lemma inj_div2 : forall n : Z, Z.to_N (Z.div2 n) = N.div2 (Z.to_N n). Proof. intros [| [] | []]; reflexivity. Qed.
Lemma inj_quot2 : forall n : Z, Z.to_N (Z.quot2 n) = N.div2 (Z.to_N n). Proof. intros [| [] | []]; reflexivity. Qed.
Lemma inj_testbit : forall (a : N) (n : Z), (0 <= n)%Z -> Z.testbit (Z.of_N a) n = N.testbit a (Z.to_N n).
Proof. exact Z.testbit_of_N'. Qed.

End Z2N.

Module Zabs2N.

Lemma abs_N_nonneg : forall n : Z, 0 <= n -> Z.abs_N n = Z.to_N n. Proof. lia. Qed.
Lemma abs_N_spec : forall n : Z, Z.abs_N n = Z.to_N (Z.abs n). Proof. lia. Qed.
Lemma id : forall n : N, Z.abs_N (Z.of_N n) = n. Proof. lia. Qed.
Lemma id_abs : forall n : Z, Z.of_N (Z.abs_N n) = Z.abs n. Proof. lia. Qed.
Lemma inj_0 : Z.abs_N 0 = 0%N. Proof. lia. Qed.
Lemma inj_add : forall n m : Z, 0 <= n -> 0 <= m -> Z.abs_N (n + m) = (Z.abs_N n + Z.abs_N m)%N.
Proof. lia. Qed.
Lemma inj_add_abs : forall n m : Z, Z.abs_N (Z.abs n + Z.abs m) = (Z.abs_N n + Z.abs_N m)%N.
Proof. lia. Qed.
Lemma inj_compare : forall n m : Z, 0 <= n -> 0 <= m -> (Z.abs_N n ?= Z.abs_N m)%N = (n ?= m).
Proof. intros n m. by_tests. Qed.
Lemma inj_le : forall n m : Z, 0 <= n -> 0 <= m -> n <= m <-> (Z.abs_N n <= Z.abs_N m)%N.
Proof. lia. Qed.
Lemma inj_lt : forall n m : Z, 0 <= n -> 0 <= m -> n < m <-> (Z.abs_N n < Z.abs_N m)%N.
Proof. lia. Qed.
Lemma inj_max :
  forall n m : Z, 0 <= n -> 0 <= m -> Z.abs_N (Z.max n m) = N.max (Z.abs_N n) (Z.abs_N m).
Proof. lia. Qed.
Lemma inj_min :
  forall n m : Z, 0 <= n -> 0 <= m -> Z.abs_N (Z.min n m) = N.min (Z.abs_N n) (Z.abs_N m).
Proof. lia. Qed.
Lemma inj_mul : forall n m : Z, Z.abs_N (n * m) = (Z.abs_N n * Z.abs_N m)%N. Proof. lia. Qed.
Lemma inj_mul_abs : forall n m : Z, Z.abs_N (Z.abs n * Z.abs m) = (Z.abs_N n * Z.abs_N m)%N.
Proof. lia. Qed.
Lemma inj_neg : forall p : positive, Z.abs_N (Z.neg p) = N.pos p. Proof. lia. Qed.
Lemma inj_opp : forall n : Z, Z.abs_N (- n) = Z.abs_N n. Proof. lia. Qed.
Lemma inj_pos : forall p : positive, Z.abs_N (Z.pos p) = N.pos p. Proof. lia. Qed.
Lemma inj_pred : forall n : Z, 0 < n -> Z.abs_N (Z.pred n) = N.pred (Z.abs_N n). Proof. lia. Qed.
Lemma inj_sub : forall n m : Z, 0 <= m <= n -> Z.abs_N (n - m) = (Z.abs_N n - Z.abs_N m)%N.
Proof. lia. Qed.
Lemma inj_succ : forall n : Z, 0 <= n -> Z.abs_N (Z.succ n) = N.succ (Z.abs_N n). Proof. lia. Qed.
Lemma inj_succ_abs : forall n : Z, Z.abs_N (Z.succ (Z.abs n)) = N.succ (Z.abs_N n). Proof. lia. Qed.

Lemma inj_pow : forall n m : Z, 0 <= m -> Z.abs_N (n ^ m) = (Z.abs_N n ^ Z.abs_N m)%N.
Proof. intros n m sign. apply N2Z.inj. rewrite N2Z.inj_pow, !N2Z.inj_abs_N, Z.abs_pow, (Z.abs_eq m); trivial. Qed.
Lemma inj_quot : forall n m : Z, Z.abs_N (n ÷ m) = (Z.abs_N n / Z.abs_N m)%N.
Proof.
  intros n m. destruct (Z.eq_dec m 0) as [-> | nonzero]; [destruct n; reflexivity |].
  apply N2Z.inj. rewrite N2Z.inj_quot, !N2Z.inj_abs_N, Z.quot_abs; trivial.
Qed.
Lemma inj_rem : forall n m : Z, Z.abs_N (Z.rem n m) = (Z.abs_N n mod Z.abs_N m)%N.
Proof.
  intros n m. destruct (Z.eq_dec m 0) as [-> | nonzero]; [destruct n; reflexivity |].
  apply N2Z.inj. rewrite N2Z.inj_rem, !N2Z.inj_abs_N, Z.rem_abs; trivial.
Qed.

End Zabs2N.

Module Nat2Z.

Lemma id : forall n : nat, Z.to_nat (Z.of_nat n) = n. Proof. lia. Qed.
Lemma inj : forall n m : nat, Z.of_nat n = Z.of_nat m -> n = m. Proof. lia. Qed.
Lemma inj_0 : Z.of_nat 0 = 0. Proof. lia. Qed.
Lemma inj_abs_nat : forall z : Z, Z.of_nat (Z.abs_nat z) = Z.abs z. Proof. lia. Qed.
Lemma inj_add : forall n m : nat, Z.of_nat (n + m) = Z.of_nat n + Z.of_nat m. Proof. lia. Qed.
Lemma inj_compare : forall n m : nat, (Z.of_nat n ?= Z.of_nat m) = (n ?= m)%nat.
Proof. intros n m. by_tests. Qed.
Lemma inj_ge : forall n m : nat, (n >= m)%nat <-> Z.of_nat n >= Z.of_nat m. Proof. lia. Qed.
Lemma inj_gt : forall n m : nat, (n > m)%nat <-> Z.of_nat n > Z.of_nat m. Proof. lia. Qed.
Lemma inj_iff : forall n m : nat, Z.of_nat n = Z.of_nat m <-> n = m. Proof. lia. Qed.
Lemma inj_le : forall n m : nat, (n <= m)%nat <-> Z.of_nat n <= Z.of_nat m. Proof. lia. Qed.
Lemma inj_lt : forall n m : nat, (n < m)%nat <-> Z.of_nat n < Z.of_nat m. Proof. lia. Qed.
Lemma inj_max : forall n m : nat, Z.of_nat (Nat.max n m) = Z.max (Z.of_nat n) (Z.of_nat m).
Proof. lia. Qed.
Lemma inj_min : forall n m : nat, Z.of_nat (Nat.min n m) = Z.min (Z.of_nat n) (Z.of_nat m).
Proof. lia. Qed.
Lemma inj_mul : forall n m : nat, Z.of_nat (n * m) = Z.of_nat n * Z.of_nat m. Proof. lia. Qed.
Lemma inj_pred : forall n : nat, (0 < n)%nat -> Z.of_nat (Nat.pred n) = Z.pred (Z.of_nat n).
Proof. lia. Qed.
Lemma inj_pred_max : forall n : nat, Z.of_nat (Nat.pred n) = Z.max 0 (Z.pred (Z.of_nat n)).
Proof. lia. Qed.
Lemma inj_sub : forall n m : nat, (m <= n)%nat -> Z.of_nat (n - m) = Z.of_nat n - Z.of_nat m.
Proof. lia. Qed.
Lemma inj_sub_max : forall n m : nat, Z.of_nat (n - m) = Z.max 0 (Z.of_nat n - Z.of_nat m).
Proof. lia. Qed.
Lemma inj_succ : forall n : nat, Z.of_nat (S n) = Z.succ (Z.of_nat n). Proof. lia. Qed.
Lemma is_nonneg : forall n : nat, 0 <= Z.of_nat n. Proof. lia. Qed.

Lemma inj_pow : forall n m : nat, Z.of_nat (n ^ m) = Z.of_nat n ^ Z.of_nat m.
Proof.
  intros n m. induction m as [| m IH]; [reflexivity |].
  rewrite inj_succ, (Z.pow_succ_r _ _ (is_nonneg m)), <- IH.
  exact (inj_mul n (Nat.pow n m)).
Qed.

Lemma inj_div : forall n m : nat, Z.of_nat (n / m) = Z.of_nat n / Z.of_nat m.
Proof.
  intros n [| m]; [destruct n; reflexivity |].
  generalize (Nat.div_mod n (S m) (Nat.neq_succ_0 m)) (Nat.mod_upper_bound n (S m) (Nat.neq_succ_0 m)).
  generalize (Nat.div n (S m)) (Nat.modulo n (S m)). intros q r.
  generalize (Z_division_unique (Z.of_nat n) (Z.of_nat (S m)) (Z.of_nat q) (Z.of_nat r)). lia.
Qed.

Lemma inj_mod : forall n m : nat, Z.of_nat (n mod m) = Z.of_nat n mod Z.of_nat m.
Proof.
  intros n [| m]; [destruct n; reflexivity |].
  generalize (Nat.div_mod n (S m) (Nat.neq_succ_0 m)) (Nat.mod_upper_bound n (S m) (Nat.neq_succ_0 m)).
  generalize (Nat.div n (S m)) (Nat.modulo n (S m)). intros q r.
  generalize (Z_division_unique (Z.of_nat n) (Z.of_nat (S m)) (Z.of_nat q) (Z.of_nat r)). lia.
Qed.

End Nat2Z.

Module Z2Nat.

Lemma id : forall n : Z, 0 <= n -> Z.of_nat (Z.to_nat n) = n. Proof. lia. Qed.
Lemma inj : forall n m : Z, 0 <= n -> 0 <= m -> Z.to_nat n = Z.to_nat m -> n = m. Proof. lia. Qed.
Lemma inj_0 : Z.to_nat 0 = 0%nat. Proof. lia. Qed.
Lemma inj_add :
  forall n m : Z, 0 <= n -> 0 <= m -> Z.to_nat (n + m) = (Z.to_nat n + Z.to_nat m)%nat.
Proof. lia. Qed.
Lemma inj_compare : forall n m : Z, 0 <= n -> 0 <= m -> (Z.to_nat n ?= Z.to_nat m)%nat = (n ?= m).
Proof. intros n m. by_tests. Qed.
Lemma inj_iff : forall n m : Z, 0 <= n -> 0 <= m -> Z.to_nat n = Z.to_nat m <-> n = m.
Proof. lia. Qed.
Lemma inj_le : forall n m : Z, 0 <= n -> 0 <= m -> n <= m <-> (Z.to_nat n <= Z.to_nat m)%nat.
Proof. lia. Qed.
Lemma inj_lt : forall n m : Z, 0 <= n -> 0 <= m -> n < m <-> (Z.to_nat n < Z.to_nat m)%nat.
Proof. lia. Qed.
Lemma inj_max : forall n m : Z, Z.to_nat (Z.max n m) = Nat.max (Z.to_nat n) (Z.to_nat m).
Proof. lia. Qed.
Lemma inj_min : forall n m : Z, Z.to_nat (Z.min n m) = Nat.min (Z.to_nat n) (Z.to_nat m).
Proof. lia. Qed.
Lemma inj_mul :
  forall n m : Z, 0 <= n -> 0 <= m -> Z.to_nat (n * m) = (Z.to_nat n * Z.to_nat m)%nat.
Proof. lia. Qed.
Lemma inj_neg : forall n : positive, Z.to_nat (Z.neg n) = 0%nat. Proof. lia. Qed.
Lemma inj_pos : forall n : positive, Z.to_nat (Z.pos n) = Pos.to_nat n. Proof. lia. Qed.
Lemma inj_pred : forall n : Z, Z.to_nat (Z.pred n) = Nat.pred (Z.to_nat n). Proof. lia. Qed.
Lemma inj_sub : forall n m : Z, 0 <= m -> Z.to_nat (n - m) = (Z.to_nat n - Z.to_nat m)%nat.
Proof. lia. Qed.
Lemma inj_succ : forall n : Z, 0 <= n -> Z.to_nat (Z.succ n) = S (Z.to_nat n). Proof. lia. Qed.

Lemma inj_div : forall n m : Z, (0 <= n)%Z -> (0 <= m)%Z -> Z.to_nat (n / m) = (Z.to_nat n / Z.to_nat m)%nat.
Proof.
  intros n m first second. rewrite <- (id n first), <- (id m second) at 1.
  rewrite <- ?Nat2Z.inj_div, <- ?Nat2Z.inj_mod, <- ?Nat2Z.inj_pow. apply Nat2Z.id.
Qed.
Lemma inj_mod : forall n m : Z, (0 <= n)%Z -> (0 <= m)%Z -> Z.to_nat (n mod m) = (Z.to_nat n mod Z.to_nat m)%nat.
Proof.
  intros n m first second. rewrite <- (id n first), <- (id m second) at 1.
  rewrite <- ?Nat2Z.inj_div, <- ?Nat2Z.inj_mod, <- ?Nat2Z.inj_pow. apply Nat2Z.id.
Qed.
Lemma inj_pow : forall n m : Z, (0 <= n)%Z -> (0 <= m)%Z -> Z.to_nat (n ^ m) = (Z.to_nat n ^ Z.to_nat m)%nat.
Proof.
  intros n m first second. rewrite <- (id n first), <- (id m second) at 1.
  rewrite <- ?Nat2Z.inj_div, <- ?Nat2Z.inj_mod, <- ?Nat2Z.inj_pow. apply Nat2Z.id.
Qed.

End Z2Nat.

Module Zabs2Nat.

Lemma abs_nat_nonneg : forall n : Z, 0 <= n -> Z.abs_nat n = Z.to_nat n. Proof. lia. Qed.
Lemma abs_nat_spec : forall n : Z, Z.abs_nat n = Z.to_nat (Z.abs n). Proof. lia. Qed.
Lemma id : forall n : nat, Z.abs_nat (Z.of_nat n) = n. Proof. lia. Qed.
Lemma id_abs : forall n : Z, Z.of_nat (Z.abs_nat n) = Z.abs n. Proof. lia. Qed.
Lemma inj_0 : Z.abs_nat 0 = 0%nat. Proof. lia. Qed.
Lemma inj_add :
  forall n m : Z, 0 <= n -> 0 <= m -> Z.abs_nat (n + m) = (Z.abs_nat n + Z.abs_nat m)%nat.
Proof. lia. Qed.
Lemma inj_add_abs : forall n m : Z, Z.abs_nat (Z.abs n + Z.abs m) = (Z.abs_nat n + Z.abs_nat m)%nat.
Proof. lia. Qed.
Lemma inj_compare : forall n m : Z, 0 <= n -> 0 <= m -> (Z.abs_nat n ?= Z.abs_nat m)%nat = (n ?= m).
Proof. intros n m. by_tests. Qed.
Lemma inj_le : forall n m : Z, 0 <= n -> 0 <= m -> n <= m <-> (Z.abs_nat n <= Z.abs_nat m)%nat.
Proof. lia. Qed.
Lemma inj_lt : forall n m : Z, 0 <= n -> 0 <= m -> n < m <-> (Z.abs_nat n < Z.abs_nat m)%nat.
Proof. lia. Qed.
Lemma inj_max :
  forall n m : Z, 0 <= n -> 0 <= m -> Z.abs_nat (Z.max n m) = Nat.max (Z.abs_nat n) (Z.abs_nat m).
Proof. lia. Qed.
Lemma inj_min :
  forall n m : Z, 0 <= n -> 0 <= m -> Z.abs_nat (Z.min n m) = Nat.min (Z.abs_nat n) (Z.abs_nat m).
Proof. lia. Qed.
Lemma inj_mul : forall n m : Z, Z.abs_nat (n * m) = (Z.abs_nat n * Z.abs_nat m)%nat.
Proof. lia. Qed.
Lemma inj_mul_abs : forall n m : Z, Z.abs_nat (Z.abs n * Z.abs m) = (Z.abs_nat n * Z.abs_nat m)%nat.
Proof. lia. Qed.
Lemma inj_neg : forall p : positive, Z.abs_nat (Z.neg p) = Pos.to_nat p. Proof. lia. Qed.
Lemma inj_pos : forall p : positive, Z.abs_nat (Z.pos p) = Pos.to_nat p. Proof. lia. Qed.
Lemma inj_pred : forall n : Z, 0 < n -> Z.abs_nat (Z.pred n) = Nat.pred (Z.abs_nat n).
Proof. lia. Qed.
Lemma inj_sub : forall n m : Z, 0 <= m <= n -> Z.abs_nat (n - m) = (Z.abs_nat n - Z.abs_nat m)%nat.
Proof. lia. Qed.
Lemma inj_succ : forall n : Z, 0 <= n -> Z.abs_nat (Z.succ n) = S (Z.abs_nat n). Proof. lia. Qed.
Lemma inj_succ_abs : forall n : Z, Z.abs_nat (Z.succ (Z.abs n)) = S (Z.abs_nat n). Proof. lia. Qed.

End Zabs2Nat.

Lemma N_nat_Z : forall n : N, Z.of_nat (N.to_nat n) = Z.of_N n. Proof. lia. Qed.
Lemma Z_N_nat : forall n : Z, N.to_nat (Z.to_N n) = Z.to_nat n. Proof. lia. Qed.
Lemma Z_nat_N : forall n : Z, N.of_nat (Z.to_nat n) = Z.to_N n. Proof. lia. Qed.
Lemma Zabs_N_nat : forall n : Z, N.to_nat (Z.abs_N n) = Z.abs_nat n. Proof. lia. Qed.
Lemma Zabs_nat_N : forall n : Z, N.of_nat (Z.abs_nat n) = Z.abs_N n. Proof. lia. Qed.
Lemma Zpos_P_of_succ_nat : forall n : nat, Z.pos (Pos.of_succ_nat n) = Z.succ (Z.of_nat n).
Proof. lia. Qed.
Lemma inj_eq : forall x y : nat, x = y -> Z.of_nat x = Z.of_nat y. Proof. lia. Qed.
Lemma inj_ge : forall n m : nat, (n >= m)%nat -> Z.of_nat n >= Z.of_nat m. Proof. lia. Qed.
Lemma inj_gt : forall n m : nat, (n > m)%nat -> Z.of_nat n > Z.of_nat m. Proof. lia. Qed.
Lemma inj_le : forall n m : nat, (n <= m)%nat -> Z.of_nat n <= Z.of_nat m. Proof. lia. Qed.
Lemma inj_lt : forall n m : nat, (n < m)%nat -> Z.of_nat n < Z.of_nat m. Proof. lia. Qed.
Lemma inj_minus2 : forall n m : nat, (m > n)%nat -> Z.of_nat (n - m) = 0. Proof. lia. Qed.
Lemma nat_N_Z : forall n : nat, Z.of_N (N.of_nat n) = Z.of_nat n. Proof. lia. Qed.
Lemma positive_N_Z : forall p : positive, Z.of_N (N.pos p) = Z.pos p. Proof. lia. Qed.
Lemma positive_N_nat : forall p : positive, N.to_nat (N.pos p) = Pos.to_nat p. Proof. lia. Qed.
Lemma positive_nat_N : forall p : positive, N.of_nat (Pos.to_nat p) = N.pos p. Proof. lia. Qed.
Lemma positive_nat_Z : forall p : positive, Z.of_nat (Pos.to_nat p) = Z.pos p. Proof. lia. Qed.

Notation inj_S := Nat2Z.inj_succ (only parsing).
Notation inj_eq_rev := Nat2Z.inj (only parsing).
Notation inj_eq_iff := (fun n m => iff_sym (Nat2Z.inj_iff n m)) (only parsing).
Notation inj_le_iff := Nat2Z.inj_le (only parsing).
Notation inj_lt_iff := Nat2Z.inj_lt (only parsing).
Notation inj_ge_iff := Nat2Z.inj_ge (only parsing).
Notation inj_gt_iff := Nat2Z.inj_gt (only parsing).
Notation inj_le_rev := (fun n m => proj2 (Nat2Z.inj_le n m)) (only parsing).
Notation inj_lt_rev := (fun n m => proj2 (Nat2Z.inj_lt n m)) (only parsing).
Notation inj_ge_rev := (fun n m => proj2 (Nat2Z.inj_ge n m)) (only parsing).
Notation inj_gt_rev := (fun n m => proj2 (Nat2Z.inj_gt n m)) (only parsing).
Notation inj_plus := Nat2Z.inj_add (only parsing).
Notation inj_mult := Nat2Z.inj_mul (only parsing).
Notation inj_minus1 := Nat2Z.inj_sub (only parsing).
Notation inj_minus := Nat2Z.inj_sub_max (only parsing).
Notation Z_of_nat_of_P := positive_nat_Z (only parsing).
Notation Z_of_nat_of_N := N_nat_Z (only parsing).
Notation Z_of_N_of_nat := nat_N_Z (only parsing).
Notation Z_of_N_eq := (f_equal Z.of_N) (only parsing).
Notation Z_of_N_eq_rev := N2Z.inj (only parsing).
Notation Z_of_N_eq_iff := (fun n m => iff_sym (N2Z.inj_iff n m)) (only parsing).
Notation Z_of_N_compare := N2Z.inj_compare (only parsing).
Notation Z_of_N_le_iff := N2Z.inj_le (only parsing).
Notation Z_of_N_lt_iff := N2Z.inj_lt (only parsing).
Notation Z_of_N_pos := N2Z.inj_pos (only parsing).
Notation Z_of_N_abs := N2Z.inj_abs_N (only parsing).
Notation Z_of_N_le_0 := N2Z.is_nonneg (only parsing).
Notation Z_of_N_succ := N2Z.inj_succ (only parsing).
Notation Z_of_N_plus := N2Z.inj_add (only parsing).
Notation Z_of_N_mult := N2Z.inj_mul (only parsing).
Notation Z_of_N_minus := N2Z.inj_sub_max (only parsing).
Notation Z_of_N_min := N2Z.inj_min (only parsing).
Notation Z_of_N_max := N2Z.inj_max (only parsing).
Notation Zabs_of_N := Zabs2N.id (only parsing).
Notation Zabs_N_succ_abs := Zabs2N.inj_succ_abs (only parsing).
Notation Zabs_N_succ := Zabs2N.inj_succ (only parsing).
Notation Zabs_N_plus := Zabs2N.inj_add (only parsing).
Notation Zabs_N_mult := Zabs2N.inj_mul (only parsing).
Notation Z_of_N_ge := (fun n m => proj1 (N2Z.inj_ge n m)) (only parsing).
Notation Z_of_N_ge_iff := N2Z.inj_ge (only parsing).
Notation Z_of_N_ge_rev := (fun n m => proj2 (N2Z.inj_ge n m)) (only parsing).
Notation Z_of_N_gt := (fun n m => proj1 (N2Z.inj_gt n m)) (only parsing).
Notation Z_of_N_gt_iff := N2Z.inj_gt (only parsing).
Notation Z_of_N_gt_rev := (fun n m => proj2 (N2Z.inj_gt n m)) (only parsing).
Notation Z_of_N_le := (fun n m => proj1 (N2Z.inj_le n m)) (only parsing).
Notation Z_of_N_le_rev := (fun n m => proj2 (N2Z.inj_le n m)) (only parsing).
Notation Z_of_N_lt := (fun n m => proj1 (N2Z.inj_lt n m)) (only parsing).
Notation Z_of_N_lt_rev := (fun n m => proj2 (N2Z.inj_lt n m)) (only parsing).
Notation Zabs_N_mult_abs := Zabs2N.inj_mul_abs (only parsing).
Notation Zabs_N_plus_abs := Zabs2N.inj_add_abs (only parsing).
Notation Zpos_eq_Z_of_nat_o_nat_of_P := (fun p => eq_sym (positive_nat_Z p)) (only parsing).

Definition neq (x y : nat) : Prop := x <> y.

Lemma inj_neq : forall n m : nat, neq n m -> Zne (Z.of_nat n) (Z.of_nat m). Proof. unfold neq, Zne. lia. Qed.

(* What scripts get by importing this file. *)
Require Export Coq.Arith.Arith_base.
