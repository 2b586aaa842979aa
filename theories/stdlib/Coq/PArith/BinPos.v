(** The laws of [positive], in the module [Pos] beside its operations. *)

Require Import Coq.PArith.BinPosDef Coq.NArith.BinNatDef Coq.ZArith.BinIntDef.
Require Import Coq.Bool.Bool Coq.Arith.PeanoNat Coq.Numbers.NumberTactics Coq.Numbers.Division.
Require Export Coq.PArith.BinPosDef.
Local Open Scope positive_scope.

Module Pos.

Include BinPosDef.Pos.

(** * Equality and order *)

Lemma add_carry_reg_l : forall p q r : positive, Pos.add_carry p q = Pos.add_carry p r -> q = r.
Proof. lia. Qed.
Lemma add_carry_reg_r : forall p q r : positive, Pos.add_carry p r = Pos.add_carry q r -> p = q.
Proof. lia. Qed.
Lemma ge_le : forall p q : positive, p >= q -> q <= p. Proof. lia. Qed.
Lemma ge_le_iff : forall p q : positive, p >= q <-> q <= p. Proof. lia. Qed.
Lemma gt_lt : forall p q : positive, p > q -> q < p. Proof. lia. Qed.
Lemma gt_lt_iff : forall p q : positive, p > q <-> q < p. Proof. lia. Qed.
Lemma le_1_l : forall p : positive, 1 <= p. Proof. lia. Qed.
Lemma le_antisym : forall p q : positive, p <= q -> q <= p -> p = q. Proof. lia. Qed.
Lemma le_ge : forall p q : positive, p <= q -> q >= p. Proof. lia. Qed.
Lemma le_lt_trans : forall n m p : positive, n <= m -> m < p -> n < p. Proof. lia. Qed.
Lemma le_lteq : forall n m : positive, n <= m <-> n < m \/ n = m. Proof. lia. Qed.
Lemma le_nlt : forall p q : positive, p <= q <-> ~ q < p. Proof. lia. Qed.
Lemma le_refl : forall p : positive, p <= p. Proof. lia. Qed.
Lemma le_trans : forall n m p : positive, n <= m -> m <= p -> n <= p. Proof. lia. Qed.
#[global] Instance le_preorder : RelationClasses.PreOrder le := RelationClasses.Build_PreOrder le le_refl le_trans.
Lemma lt_eq_cases : forall n m : positive, n <= m <-> n < m \/ n = m. Proof. lia. Qed.
Lemma lt_gt : forall p q : positive, p < q -> q > p. Proof. lia. Qed.
Lemma lt_le_incl : forall p q : positive, p < q -> p <= q. Proof. lia. Qed.
Lemma lt_le_trans : forall n m p : positive, n < m -> m <= p -> n < p. Proof. lia. Qed.
Lemma lt_nle : forall p q : positive, p < q <-> ~ q <= p. Proof. lia. Qed.
Lemma lt_total : forall p q : positive, p < q \/ p = q \/ q < p. Proof. lia. Qed.
Lemma lt_trans : forall n m p : positive, n < m -> m < p -> n < p. Proof. lia. Qed.
#[global] Instance lt_strorder : RelationClasses.StrictOrder lt.
Proof. split; [intros p; unfold RelationClasses.complement; lia | exact lt_trans]. Qed.
Lemma nlt_1_r : forall p : positive, ~ p < 1. Proof. lia. Qed.

(** * Successor and predecessor *)

Lemma le_succ_l : forall n m : positive, Pos.succ n <= m <-> n < m. Proof. lia. Qed.
Lemma lt_1_succ : forall p : positive, 1 < Pos.succ p. Proof. lia. Qed.
Lemma lt_lt_succ : forall n m : positive, n < m -> n < Pos.succ m. Proof. lia. Qed.
Lemma lt_succ_diag_r : forall p : positive, p < Pos.succ p. Proof. lia. Qed.
Lemma lt_succ_r : forall p q : positive, p < Pos.succ q <-> p <= q. Proof. lia. Qed.
Lemma of_nat_succ : forall n : nat, Pos.of_succ_nat n = Pos.of_nat (S n). Proof. lia. Qed.
Lemma pred_N_succ : forall p : positive, Pos.pred_N (Pos.succ p) = N.pos p. Proof. lia. Qed.
Lemma pred_of_succ_nat : forall n : nat, Pos.pred (Pos.of_succ_nat n) = Pos.of_nat n.
Proof. lia. Qed.
Lemma pred_succ : forall p : positive, Pos.pred (Pos.succ p) = p. Proof. lia. Qed.
Lemma succ_discr : forall p : positive, p <> Pos.succ p. Proof. lia. Qed.
Lemma succ_inj : forall p q : positive, Pos.succ p = Pos.succ q -> p = q. Proof. lia. Qed.
Lemma succ_le_mono : forall n m : positive, n <= m <-> Pos.succ n <= Pos.succ m. Proof. lia. Qed.
Lemma succ_lt_mono : forall n m : positive, n < m <-> Pos.succ n < Pos.succ m. Proof. lia. Qed.
Lemma succ_not_1 : forall p : positive, Pos.succ p <> 1. Proof. lia. Qed.
Lemma succ_of_nat : forall n : nat, n <> 0%nat -> Pos.succ (Pos.of_nat n) = Pos.of_succ_nat n.
Proof. lia. Qed.
Lemma succ_pred : forall p : positive, p <> 1 -> Pos.succ (Pos.pred p) = p. Proof. lia. Qed.
Lemma succ_pred_or : forall p : positive, p = 1 \/ Pos.succ (Pos.pred p) = p. Proof. lia. Qed.

(** * Sums and differences *)

Lemma add_1_l : forall p : positive, 1 + p = Pos.succ p. Proof. lia. Qed.
Lemma add_1_r : forall p : positive, p + 1 = Pos.succ p. Proof. lia. Qed.
Lemma add_assoc : forall p q r : positive, p + (q + r) = p + q + r. Proof. lia. Qed.
Lemma add_cancel_l : forall p q r : positive, r + p = r + q <-> p = q. Proof. lia. Qed.
Lemma add_cancel_r : forall p q r : positive, p + r = q + r <-> p = q. Proof. lia. Qed.
Lemma add_carry_add :
  forall p q r s : positive, Pos.add_carry p r = Pos.add_carry q s -> p + r = q + s.
Proof. lia. Qed.
Lemma add_carry_spec : forall p q : positive, Pos.add_carry p q = Pos.succ (p + q). Proof. lia. Qed.
Lemma add_comm : forall p q : positive, p + q = q + p. Proof. lia. Qed.
Lemma add_le_mono : forall p q r s : positive, p <= q -> r <= s -> p + r <= q + s. Proof. lia. Qed.
Lemma add_le_mono_l : forall p q r : positive, q <= r <-> p + q <= p + r. Proof. lia. Qed.
Lemma add_le_mono_r : forall p q r : positive, q <= r <-> q + p <= r + p. Proof. lia. Qed.
Lemma add_lt_mono : forall p q r s : positive, p < q -> r < s -> p + r < q + s. Proof. lia. Qed.
Lemma add_lt_mono_l : forall p q r : positive, q < r <-> p + q < p + r. Proof. lia. Qed.
Lemma add_lt_mono_r : forall p q r : positive, q < r <-> q + p < r + p. Proof. lia. Qed.
Lemma add_no_neutral : forall p q : positive, q + p <> p. Proof. lia. Qed.
Lemma add_reg_l : forall p q r : positive, p + q = p + r -> q = r. Proof. lia. Qed.
Lemma add_reg_r : forall p q r : positive, p + r = q + r -> p = q. Proof. lia. Qed.
Lemma add_sub : forall p q : positive, p + q - q = p. Proof. lia. Qed.
Lemma add_sub_assoc : forall p q r : positive, r < q -> p + (q - r) = p + q - r. Proof. lia. Qed.
Lemma add_succ_l : forall p q : positive, Pos.succ p + q = Pos.succ (p + q). Proof. lia. Qed.
Lemma add_succ_r : forall p q : positive, p + Pos.succ q = Pos.succ (p + q). Proof. lia. Qed.
Lemma lt_add_diag_r : forall p q : positive, p < p + q. Proof. lia. Qed.
Lemma lt_add_r : forall p q : positive, p < p + q. Proof. lia. Qed.
Lemma lt_not_add_l : forall p q : positive, ~ p + q < p. Proof. lia. Qed.
Lemma sub_1_r : forall p : positive, p - 1 = Pos.pred p. Proof. lia. Qed.
Lemma sub_add : forall p q : positive, q < p -> p - q + q = p. Proof. lia. Qed.
Lemma sub_add_distr : forall p q r : positive, q + r < p -> p - (q + r) = p - q - r.
Proof. lia. Qed.
Lemma sub_decr : forall n m : positive, m < n -> n - m < n. Proof. lia. Qed.
Lemma sub_diag : forall p : positive, p - p = 1. Proof. lia. Qed.
Lemma sub_le : forall p q : positive, p <= q -> p - q = 1. Proof. lia. Qed.
Lemma sub_lt : forall p q : positive, p < q -> p - q = 1. Proof. lia. Qed.
Lemma sub_lt_mono_l : forall p q r : positive, q < p -> p < r -> r - p < r - q. Proof. lia. Qed.
Lemma sub_lt_mono_r : forall p q r : positive, q < p -> r < q -> q - r < p - r. Proof. lia. Qed.
Lemma sub_sub_distr : forall p q r : positive, r < q -> q - r < p -> p - (q - r) = p + r - q.
Proof. lia. Qed.
Lemma sub_succ_r : forall p q : positive, p - Pos.succ q = Pos.pred (p - q). Proof. lia. Qed.

(** * Products *)

Lemma mul_1_l : forall p : positive, 1 * p = p. Proof. lia. Qed.
Lemma mul_1_r : forall p : positive, p * 1 = p. Proof. lia. Qed.
Lemma mul_add_distr_l : forall p q r : positive, p * (q + r) = p * q + p * r. Proof. lia. Qed.
Lemma mul_add_distr_r : forall p q r : positive, (p + q) * r = p * r + q * r. Proof. lia. Qed.
Lemma mul_assoc : forall p q r : positive, p * (q * r) = p * q * r. Proof. lia. Qed.
Lemma mul_cancel_l : forall p q r : positive, r * p = r * q <-> p = q.
Proof. intros p q r. generalize (product_sign (Zpos r) (Zpos p - Zpos q)). lia. Qed.
Lemma mul_cancel_r : forall p q r : positive, p * r = q * r <-> p = q.
Proof. intros p q r. generalize (product_sign (Zpos r) (Zpos p - Zpos q)). lia. Qed.
Lemma mul_comm : forall p q : positive, p * q = q * p. Proof. lia. Qed.
Lemma mul_eq_1_l : forall p q : positive, p * q = 1 -> p = 1. Proof. lia. Qed.
Lemma mul_eq_1_r : forall p q : positive, p * q = 1 -> q = 1. Proof. lia. Qed.
Lemma mul_le_mono_l : forall p q r : positive, q <= r <-> p * q <= p * r.
Proof. intros p q r. generalize (product_sign (Zpos p) (Zpos q - Zpos r)). lia. Qed.
Lemma mul_le_mono_r : forall p q r : positive, q <= r <-> q * p <= r * p.
Proof. intros p q r. generalize (product_sign (Zpos p) (Zpos q - Zpos r)). lia. Qed.
Lemma mul_lt_mono_l : forall p q r : positive, q < r <-> p * q < p * r.
Proof. intros p q r. generalize (product_sign (Zpos p) (Zpos q - Zpos r)). lia. Qed.
Lemma mul_lt_mono_r : forall p q r : positive, q < r <-> q * p < r * p.
Proof. intros p q r. generalize (product_sign (Zpos p) (Zpos q - Zpos r)). lia. Qed.
Lemma mul_reg_l : forall p q r : positive, r * p = r * q -> p = q.
Proof. intros p q r. generalize (product_sign (Zpos r) (Zpos p - Zpos q)). lia. Qed.
Lemma mul_reg_r : forall p q r : positive, p * r = q * r -> p = q.
Proof. intros p q r. generalize (product_sign (Zpos r) (Zpos p - Zpos q)). lia. Qed.
Lemma mul_succ_l : forall p q : positive, Pos.succ p * q = q + p * q. Proof. lia. Qed.
Lemma mul_succ_r : forall p q : positive, p * Pos.succ q = p + p * q. Proof. lia. Qed.

(** * Minimum and maximum *)

Lemma add_max_distr_l : forall n m p : positive, Pos.max (p + n) (p + m) = p + Pos.max n m.
Proof. lia. Qed.
Lemma add_max_distr_r : forall n m p : positive, Pos.max (n + p) (m + p) = Pos.max n m + p.
Proof. lia. Qed.
Lemma add_min_distr_l : forall n m p : positive, Pos.min (p + n) (p + m) = p + Pos.min n m.
Proof. lia. Qed.
Lemma add_min_distr_r : forall n m p : positive, Pos.min (n + p) (m + p) = Pos.min n m + p.
Proof. lia. Qed.
Lemma le_max_l : forall n m : positive, n <= Pos.max n m. Proof. lia. Qed.
Lemma le_max_r : forall n m : positive, m <= Pos.max n m. Proof. lia. Qed.
Lemma le_min_l : forall n m : positive, Pos.min n m <= n. Proof. lia. Qed.
Lemma max_1_l : forall n : positive, Pos.max 1 n = n. Proof. lia. Qed.
Lemma max_1_r : forall n : positive, Pos.max n 1 = n. Proof. lia. Qed.
Lemma max_assoc : forall m n p : positive, Pos.max m (Pos.max n p) = Pos.max (Pos.max m n) p.
Proof. lia. Qed.
Lemma max_comm : forall n m : positive, Pos.max n m = Pos.max m n. Proof. lia. Qed.
Lemma max_id : forall n : positive, Pos.max n n = n. Proof. lia. Qed.
Lemma max_l : forall x y : positive, y <= x -> Pos.max x y = x. Proof. lia. Qed.
Lemma max_l_iff : forall n m : positive, Pos.max n m = n <-> m <= n. Proof. lia. Qed.
Lemma max_le : forall n m p : positive, p <= Pos.max n m -> p <= n \/ p <= m. Proof. lia. Qed.
Lemma max_le_compat : forall n m p q : positive, n <= m -> p <= q -> Pos.max n p <= Pos.max m q.
Proof. lia. Qed.
Lemma max_le_compat_l : forall n m p : positive, n <= m -> Pos.max p n <= Pos.max p m.
Proof. lia. Qed.
Lemma max_le_compat_r : forall n m p : positive, n <= m -> Pos.max n p <= Pos.max m p.
Proof. lia. Qed.
Lemma max_le_iff : forall n m p : positive, p <= Pos.max n m <-> p <= n \/ p <= m. Proof. lia. Qed.
Lemma max_lt_iff : forall n m p : positive, p < Pos.max n m <-> p < n \/ p < m. Proof. lia. Qed.
Lemma max_lub : forall n m p : positive, n <= p -> m <= p -> Pos.max n m <= p. Proof. lia. Qed.
Lemma max_lub_iff : forall n m p : positive, Pos.max n m <= p <-> n <= p /\ m <= p. Proof. lia. Qed.
Lemma max_lub_l : forall n m p : positive, Pos.max n m <= p -> n <= p. Proof. lia. Qed.
Lemma max_lub_lt : forall n m p : positive, n < p -> m < p -> Pos.max n m < p. Proof. lia. Qed.
Lemma max_lub_lt_iff : forall n m p : positive, Pos.max n m < p <-> n < p /\ m < p. Proof. lia. Qed.
Lemma max_lub_r : forall n m p : positive, Pos.max n m <= p -> m <= p. Proof. lia. Qed.
Lemma max_min_absorption : forall n m : positive, Pos.min n (Pos.max n m) = n. Proof. lia. Qed.
Lemma max_min_disassoc :
  forall n m p : positive, Pos.min n (Pos.max m p) <= Pos.max (Pos.min n m) p.
Proof. lia. Qed.
Lemma max_min_distr :
  forall n m p : positive, Pos.max n (Pos.min m p) = Pos.min (Pos.max n m) (Pos.max n p).
Proof. lia. Qed.
Lemma max_min_modular :
  forall n m p : positive, Pos.max n (Pos.min m (Pos.max n p)) = Pos.min (Pos.max n m) (Pos.max n
  p).
Proof. lia. Qed.
Lemma max_r : forall x y : positive, x <= y -> Pos.max x y = y. Proof. lia. Qed.
Lemma max_r_iff : forall n m : positive, Pos.max n m = m <-> n <= m. Proof. lia. Qed.
Lemma max_spec : forall n m : positive, n < m /\ Pos.max n m = m \/ m <= n /\ Pos.max n m = n.
Proof. lia. Qed.
Lemma max_spec_le : forall n m : positive, n <= m /\ Pos.max n m = m \/ m <= n /\ Pos.max n m = n.
Proof. lia. Qed.
Lemma max_unicity : forall n m p : positive, n < m /\ p = m \/ m <= n /\ p = n -> p = Pos.max n m.
Proof. lia. Qed.
Lemma min_1_l : forall n : positive, Pos.min 1 n = 1. Proof. lia. Qed.
Lemma min_1_r : forall n : positive, Pos.min n 1 = 1. Proof. lia. Qed.
Lemma min_assoc : forall m n p : positive, Pos.min m (Pos.min n p) = Pos.min (Pos.min m n) p.
Proof. lia. Qed.
Lemma min_comm : forall n m : positive, Pos.min n m = Pos.min m n. Proof. lia. Qed.
Lemma min_glb : forall n m p : positive, p <= n -> p <= m -> p <= Pos.min n m. Proof. lia. Qed.
Lemma min_glb_iff : forall n m p : positive, p <= Pos.min n m <-> p <= n /\ p <= m. Proof. lia. Qed.
Lemma min_glb_l : forall n m p : positive, p <= Pos.min n m -> p <= n. Proof. lia. Qed.
Lemma min_glb_lt : forall n m p : positive, p < n -> p < m -> p < Pos.min n m. Proof. lia. Qed.
Lemma min_glb_lt_iff : forall n m p : positive, p < Pos.min n m <-> p < n /\ p < m. Proof. lia. Qed.
Lemma min_glb_r : forall n m p : positive, p <= Pos.min n m -> p <= m. Proof. lia. Qed.
Lemma min_id : forall n : positive, Pos.min n n = n. Proof. lia. Qed.
Lemma min_l : forall x y : positive, x <= y -> Pos.min x y = x. Proof. lia. Qed.
Lemma min_l_iff : forall n m : positive, Pos.min n m = n <-> n <= m. Proof. lia. Qed.
Lemma min_le : forall n m p : positive, Pos.min n m <= p -> n <= p \/ m <= p. Proof. lia. Qed.
Lemma min_le_compat : forall n m p q : positive, n <= m -> p <= q -> Pos.min n p <= Pos.min m q.
Proof. lia. Qed.
Lemma min_le_compat_l : forall n m p : positive, n <= m -> Pos.min p n <= Pos.min p m.
Proof. lia. Qed.
Lemma min_le_compat_r : forall n m p : positive, n <= m -> Pos.min n p <= Pos.min m p.
Proof. lia. Qed.
Lemma min_le_iff : forall n m p : positive, Pos.min n m <= p <-> n <= p \/ m <= p. Proof. lia. Qed.
Lemma min_lt_iff : forall n m p : positive, Pos.min n m < p <-> n < p \/ m < p. Proof. lia. Qed.
Lemma min_max_absorption : forall n m : positive, Pos.max n (Pos.min n m) = n. Proof. lia. Qed.
Lemma min_max_distr :
  forall n m p : positive, Pos.min n (Pos.max m p) = Pos.max (Pos.min n m) (Pos.min n p).
Proof. lia. Qed.
Lemma min_max_modular :
  forall n m p : positive, Pos.min n (Pos.max m (Pos.min n p)) = Pos.max (Pos.min n m) (Pos.min n
  p).
Proof. lia. Qed.
Lemma min_r : forall x y : positive, y <= x -> Pos.min x y = y. Proof. lia. Qed.
Lemma min_r_iff : forall n m : positive, Pos.min n m = m <-> m <= n. Proof. lia. Qed.
Lemma min_spec : forall n m : positive, n < m /\ Pos.min n m = n \/ m <= n /\ Pos.min n m = m.
Proof. lia. Qed.
Lemma min_spec_le : forall n m : positive, n <= m /\ Pos.min n m = n \/ m <= n /\ Pos.min n m = m.
Proof. lia. Qed.
Lemma min_unicity : forall n m p : positive, n < m /\ p = n \/ m <= n /\ p = m -> p = Pos.min n m.
Proof. lia. Qed.
Lemma mul_max_distr_l : forall n m p : positive, Pos.max (p * n) (p * m) = p * Pos.max n m.
Proof. intros n m p. generalize (product_sign (Zpos p) (Zpos n - Zpos m)). lia. Qed.
Lemma mul_max_distr_r : forall n m p : positive, Pos.max (n * p) (m * p) = Pos.max n m * p.
Proof. intros n m p. generalize (product_sign (Zpos p) (Zpos n - Zpos m)). lia. Qed.
Lemma mul_min_distr_l : forall n m p : positive, Pos.min (p * n) (p * m) = p * Pos.min n m.
Proof. intros n m p. generalize (product_sign (Zpos p) (Zpos n - Zpos m)). lia. Qed.
Lemma mul_min_distr_r : forall n m p : positive, Pos.min (n * p) (m * p) = Pos.min n m * p.
Proof. intros n m p. generalize (product_sign (Zpos p) (Zpos n - Zpos m)). lia. Qed.
Lemma succ_max_distr :
  forall n m : positive, Pos.succ (Pos.max n m) = Pos.max (Pos.succ n) (Pos.succ m).
Proof. lia. Qed.
Lemma succ_min_distr :
  forall n m : positive, Pos.succ (Pos.min n m) = Pos.min (Pos.succ n) (Pos.succ m).
Proof. lia. Qed.

(** * Boolean tests and comparison *)

Lemma add_compare_mono_l : forall p q r : positive, (p + q ?= p + r) = (q ?= r).
Proof. intros p q r. by_tests. Qed.
Lemma add_compare_mono_r : forall p q r : positive, (q + p ?= r + p) = (q ?= r).
Proof. intros p q r. by_tests. Qed.
Lemma compare_antisym : forall p q : positive, (q ?= p) = CompOpp (p ?= q).
Proof. intros p q. by_tests. Qed.
Lemma compare_eq : forall x y : positive, (x ?= y) = Eq -> x = y. Proof. intros x y. by_tests. Qed.
Lemma compare_eq_iff : forall p q : positive, (p ?= q) = Eq <-> p = q.
Proof. intros p q. by_tests. Qed.
Lemma compare_ge_iff : forall x y : positive, (x ?= y) <> Lt <-> y <= x.
Proof. intros x y. by_tests. Qed.
Lemma compare_gt_iff : forall x y : positive, (x ?= y) = Gt <-> y < x.
Proof. intros x y. by_tests. Qed.
Lemma compare_le_iff : forall p q : positive, (p ?= q) <> Gt <-> p <= q. Proof. reflexivity. Qed.
Lemma compare_lt_iff : forall p q : positive, (p ?= q) = Lt <-> p < q. Proof. reflexivity. Qed.
Lemma compare_nge_iff : forall x y : positive, (x ?= y) = Lt <-> ~ y <= x.
Proof. intros x y. by_tests. Qed.
Lemma compare_ngt_iff : forall x y : positive, (x ?= y) <> Gt <-> ~ y < x.
Proof. intros x y. by_tests. Qed.
Lemma compare_nle_iff : forall x y : positive, (x ?= y) = Gt <-> ~ x <= y.
Proof. intros x y. by_tests. Qed.
Lemma compare_nlt_iff : forall x y : positive, (x ?= y) <> Lt <-> ~ x < y. Proof. reflexivity. Qed.
Lemma compare_refl : forall x : positive, (x ?= x) = Eq. Proof. intros x. by_tests. Qed.
Lemma compare_spec : forall x y : positive, CompareSpec (x = y) (x < y) (y < x) (x ?= y).
Proof. intros x y. by_tests. Qed.
Lemma compare_succ_succ : forall p q : positive, (Pos.succ p ?= Pos.succ q) = (p ?= q).
Proof. intros p q. by_tests. Qed.
Lemma eqb_eq : forall p q : positive, (p =? q) = true <-> p = q. Proof. intros p q. by_tests. Qed.
Lemma eqb_neq : forall x y : positive, (x =? y) = false <-> x <> y.
Proof. intros x y. by_tests. Qed.
Lemma eqb_refl : forall x : positive, (x =? x) = true. Proof. intros x. by_tests. Qed.
Lemma eqb_spec : forall x y : positive, reflect (x = y) (x =? y). Proof. intros x y. by_tests. Qed.
Lemma eqb_sym : forall x y : positive, (x =? y) = (y =? x). Proof. intros x y. by_tests. Qed.
Lemma leb_antisym : forall x y : positive, (y <=? x) = negb (x <? y).
Proof. intros x y. by_tests. Qed.
Lemma leb_gt : forall x y : positive, (x <=? y) = false <-> y < x. Proof. intros x y. by_tests. Qed.
Lemma leb_le : forall p q : positive, (p <=? q) = true <-> p <= q. Proof. intros p q. by_tests. Qed.
Lemma leb_nle : forall x y : positive, (x <=? y) = false <-> ~ x <= y.
Proof. intros x y. by_tests. Qed.
Lemma leb_refl : forall x : positive, (x <=? x) = true. Proof. intros x. by_tests. Qed.
Lemma leb_spec : forall x y : positive, BoolSpec (x <= y) (y < x) (x <=? y).
Proof. intros x y. by_tests. Qed.
Lemma leb_spec0 : forall x y : positive, reflect (x <= y) (x <=? y).
Proof. intros x y. by_tests. Qed.
Lemma ltb_antisym : forall x y : positive, (y <? x) = negb (x <=? y).
Proof. intros x y. by_tests. Qed.
Lemma ltb_ge : forall x y : positive, (x <? y) = false <-> y <= x. Proof. intros x y. by_tests. Qed.
Lemma ltb_irrefl : forall x : positive, (x <? x) = false. Proof. intros x. by_tests. Qed.
Lemma ltb_lt : forall p q : positive, (p <? q) = true <-> p < q. Proof. intros p q. by_tests. Qed.
Lemma ltb_nlt : forall x y : positive, (x <? y) = false <-> ~ x < y.
Proof. intros x y. by_tests. Qed.
Lemma ltb_spec : forall x y : positive, BoolSpec (x < y) (y <= x) (x <? y).
Proof. intros x y. by_tests. Qed.
Lemma ltb_spec0 : forall x y : positive, reflect (x < y) (x <? y). Proof. intros x y. by_tests. Qed.
Lemma mul_compare_mono_l : forall p q r : positive, (p * q ?= p * r) = (q ?= r).
Proof. intros p q r. generalize (product_sign (Zpos p) (Zpos q - Zpos r)). by_tests. Qed.
Lemma mul_compare_mono_r : forall p q r : positive, (q * p ?= r * p) = (q ?= r).
Proof. intros p q r. generalize (product_sign (Zpos p) (Zpos q - Zpos r)). by_tests. Qed.
Lemma sub_compare_mono_l : forall p q r : positive, q < p -> r < p -> (p - q ?= p - r) = (r ?= q).
Proof. intros p q r. by_tests. Qed.
Lemma sub_compare_mono_r : forall p q r : positive, p < q -> p < r -> (q - p ?= r - p) = (q ?= r).
Proof. intros p q r. by_tests. Qed.

(** * Parity and digits *)

Lemma add_diag : forall p : positive, p + p = p~0. Proof. lia. Qed.
Lemma add_xI_pred_double : forall p q : positive, (p + q)~0 = p~1 + Pos.pred_double q.
Proof. lia. Qed.
Lemma add_xO : forall p q : positive, (p + q)~0 = p~0 + q~0. Proof. lia. Qed.
Lemma add_xO_pred_double : forall p q : positive, Pos.pred_double (p + q) = p~0 + Pos.pred_double q.
Proof. lia. Qed.
Lemma compare_xI_xI : forall p q : positive, (p~1 ?= q~1) = (p ?= q). Proof. reflexivity. Qed.
Lemma compare_xO_xO : forall p q : positive, (p~0 ?= q~0) = (p ?= q). Proof. reflexivity. Qed.
Lemma double_succ : forall p : positive, (Pos.succ p)~0 = Pos.succ (Pos.succ p~0). Proof. lia. Qed.
Lemma mul_xI_r : forall p q : positive, p * q~1 = p + (p * q)~0. Proof. lia. Qed.
Lemma mul_xO_discr : forall p q : positive, p~0 * q <> q.
Proof. intros p q. generalize (product_sign (Zpos q) (Zpos p - 1)). lia. Qed.
Lemma mul_xO_r : forall p q : positive, p * q~0 = (p * q)~0. Proof. lia. Qed.
Lemma pred_double_spec : forall p : positive, Pos.pred_double p = Pos.pred p~0. Proof. lia. Qed.
Lemma pred_double_succ : forall p : positive, Pos.pred_double (Pos.succ p) = p~1. Proof. lia. Qed.
Lemma pred_double_xO_discr : forall p : positive, Pos.pred_double p <> p~0. Proof. lia. Qed.
Lemma square_xI : forall p : positive, p~1 * p~1 = (p * p + p)~0~1. Proof. lia. Qed.
Lemma square_xO : forall p : positive, p~0 * p~0 = (p * p)~0~0. Proof. lia. Qed.
Lemma sub_xI_xI : forall n m : positive, m < n -> n~1 - m~1 = (n - m)~0. Proof. lia. Qed.
Lemma sub_xI_xO : forall n m : positive, m < n -> n~1 - m~0 = (n - m)~1. Proof. lia. Qed.
Lemma sub_xO_xI : forall n m : positive, n~0 - m~1 = Pos.pred_double (n - m). Proof. lia. Qed.
Lemma sub_xO_xO : forall n m : positive, m < n -> n~0 - m~0 = (n - m)~0. Proof. lia. Qed.
Lemma succ_pred_double : forall p : positive, Pos.succ (Pos.pred_double p) = p~0. Proof. lia. Qed.
Lemma xI_succ_xO : forall p : positive, p~1 = Pos.succ p~0. Proof. lia. Qed.

(** * Powers *)

Lemma pow_1_r : forall p : positive, p ^ 1 = p. Proof. lia. Qed.

(** * Decisions, induction, and the laws that need more than linear arithmetic *)

Definition eq_dec : forall x y : positive, {x = y} + {x <> y}.
Proof.
  intros x y. exact (decision_between (x = y) (x <> y) (Pos.eqb x y) (pos_eqb_cases x y)).
Defined.

Definition min_dec : forall n m : positive, {Pos.min n m = n} + {Pos.min n m = m}.
Proof.
  intros n m. apply (decision_between (Pos.min n m = n) (Pos.min n m = m) (Pos.eqb (Pos.min n m) n)).
  by_tests.
Defined.

Definition min_case : forall (n m : positive) (P : positive -> Type), P n -> P m -> P (Pos.min n m).
Proof. intros n m P Hn Hm. destruct (min_dec n m) as [E | E]; rewrite E; assumption. Defined.

Definition min_case_strong :
  forall (n m : positive) (P : positive -> Type), (n <= m -> P n) -> (m <= n -> P m) -> P (Pos.min n
  m).
Proof.
  intros n m P Hn Hm.
  destruct (min_dec n m) as [E | E]; rewrite E; [apply Hn | apply Hm]; lia.
Defined.

Definition max_dec : forall n m : positive, {Pos.max n m = n} + {Pos.max n m = m}.
Proof.
  intros n m. apply (decision_between (Pos.max n m = n) (Pos.max n m = m) (Pos.eqb (Pos.max n m) n)).
  by_tests.
Defined.

Definition max_case : forall (n m : positive) (P : positive -> Type), P n -> P m -> P (Pos.max n m).
Proof. intros n m P Hn Hm. destruct (max_dec n m) as [E | E]; rewrite E; assumption. Defined.

Definition max_case_strong :
  forall (n m : positive) (P : positive -> Type), (m <= n -> P n) -> (n <= m -> P m) -> P (Pos.max n
  m).
Proof.
  intros n m P Hn Hm.
  destruct (max_dec n m) as [E | E]; rewrite E; [apply Hn | apply Hm]; lia.
Defined.

Definition peano_rect :
  forall P : positive -> Type, P 1 -> (forall p : positive, P p -> P (Pos.succ p)) -> forall p :
  positive, P p.
Proof.
  intros P base step p. revert P base step.
  induction p as [p IH | p IH |]; intros P base step.
  - apply (step (xO p)).
    exact (IH (fun q => P (xO q)) (step xH base) (fun q H => step (xI q) (step (xO q) H))).
  - exact (IH (fun q => P (xO q)) (step xH base) (fun q H => step (xI q) (step (xO q) H))).
  - exact base.
Defined.

Definition peano_rec :
  forall P : positive -> Set, P 1 -> (forall p : positive, P p -> P (Pos.succ p)) -> forall p :
  positive, P p.
Proof. intro P. exact (peano_rect P). Defined.

Lemma peano_ind :
  forall P : positive -> Prop, P 1 -> (forall p : positive, P p -> P (Pos.succ p)) -> forall p :
  positive, P p.
Proof. exact IntegerRing.positive_peano. Qed.

Lemma iter_swap :
  forall (p : positive) (A : Type) (f : A -> A) (x : A), Pos.iter f (f x) p = f (Pos.iter f x p).
Proof.
  intros p A f x. symmetry. exact (Operations.iter_transport A A f f f (fun a => eq_refl) p x).
Qed.

Lemma iter_succ :
  forall (p : positive) (A : Type) (f : A -> A) (x : A), Pos.iter f x (Pos.succ p) = f (Pos.iter f x
  p).
Proof.
  intros p A f. induction p as [p IH | p IH |]; intro x; simpl; try reflexivity.
  rewrite IH, IH, iter_swap. reflexivity.
Qed.

Lemma iter_add :
  forall (p q : positive) (A : Type) (f : A -> A) (x : A), Pos.iter f x (p + q) = Pos.iter f
  (Pos.iter f x q) p.
Proof.
  intros p q A f x. revert p. apply peano_ind.
  - rewrite add_1_l. apply iter_succ.
  - intros p IH. rewrite add_succ_l, iter_succ, iter_succ, IH. reflexivity.
Qed.

Lemma pow_succ_r : forall p q : positive, p ^ Pos.succ q = p * p ^ q.
Proof. intros p q. exact (iter_succ q positive (Pos.mul p) xH). Qed.

(** * Equality under this module's names

    These come last because they hide the names of the prelude. *)

Definition eq : positive -> positive -> Prop := @Logic.eq positive.
Definition eq_equiv : RelationClasses.Equivalence (@Logic.eq positive) := RelationClasses.eq_equivalence.
Definition eq_refl : RelationClasses.Reflexive (@Logic.eq positive) := @Logic.eq_refl positive.
Definition eq_sym : RelationClasses.Symmetric (@Logic.eq positive) := @Logic.eq_sym positive.
Definition eq_trans : RelationClasses.Transitive (@Logic.eq positive) := @Logic.eq_trans positive.

End Pos.

Lemma Pcompare_eq_Gt : forall p q : positive, (p ?= q)%positive = Gt <-> (p > q)%positive.
Proof. reflexivity. Qed.
Lemma Peqb_true_eq : forall x y : positive, (x =? y)%positive = true -> x = y.
Proof. intros x y. by_tests. Qed.
Lemma Pplus_minus : forall p q : positive, (p > q)%positive -> (q + (p - q))%positive = p.
Proof. lia. Qed.
Lemma Pplus_one_succ_l : forall p : positive, Pos.succ p = (1 + p)%positive. Proof. lia. Qed.
Lemma Pplus_one_succ_r : forall p : positive, Pos.succ p = (p + 1)%positive. Proof. lia. Qed.
Lemma Ppred_minus : forall p : positive, Pos.pred p = (p - 1)%positive. Proof. lia. Qed.

Notation Psucc := Pos.succ (only parsing).
Notation Pplus := Pos.add (only parsing).
Notation Pminus := Pos.sub (only parsing).
Notation Pmult := Pos.mul (only parsing).
Notation nat_of_P := Pos.to_nat (only parsing).
Notation P_of_succ_nat := Pos.of_succ_nat (only parsing).
