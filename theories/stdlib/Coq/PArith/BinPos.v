(** The laws of [positive], in the module [Pos] beside its operations. *)

Require Import Coq.PArith.BinPosDef Coq.NArith.BinNatDef Coq.ZArith.BinIntDef.
Require Import Coq.Bool.Bool Coq.Arith.PeanoNat Coq.Numbers.NumberTactics Coq.Numbers.Division.
Require Export Coq.PArith.BinPosDef.
Require Coq.Arith.Plus Coq.Logic.Eqdep_dec.
Require Import Coq.Program.Basics Coq.Classes.Morphisms.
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
#[global] Instance le_preorder : PreOrder le := Build_PreOrder le le_refl le_trans.
Lemma lt_eq_cases : forall n m : positive, n <= m <-> n < m \/ n = m. Proof. lia. Qed.
Lemma lt_gt : forall p q : positive, p < q -> q > p. Proof. lia. Qed.
Lemma lt_le_incl : forall p q : positive, p < q -> p <= q. Proof. lia. Qed.
Lemma lt_le_trans : forall n m p : positive, n < m -> m <= p -> n < p. Proof. lia. Qed.
Lemma lt_nle : forall p q : positive, p < q <-> ~ q <= p. Proof. lia. Qed.
Lemma lt_total : forall p q : positive, p < q \/ p = q \/ q < p. Proof. lia. Qed.
Lemma lt_trans : forall n m p : positive, n < m -> m < p -> n < p. Proof. lia. Qed.
#[global] Instance lt_strorder : StrictOrder lt.
Proof. split; [intros p; unfold complement; lia | exact lt_trans]. Qed.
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
  forall n m p : positive, Pos.max n (Pos.min m (Pos.max n p)) = Pos.min (Pos.max n m) (Pos.max n p).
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
  forall n m p : positive, Pos.min n (Pos.max m (Pos.min n p)) = Pos.max (Pos.min n m) (Pos.min n p).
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
  forall (n m : positive) (P : positive -> Type), (n <= m -> P n) -> (m <= n -> P m) -> P (Pos.min n m).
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
  forall (n m : positive) (P : positive -> Type), (m <= n -> P n) -> (n <= m -> P m) -> P (Pos.max n m).
Proof.
  intros n m P Hn Hm.
  destruct (max_dec n m) as [E | E]; rewrite E; [apply Hn | apply Hm]; lia.
Defined.

Definition peano_rect :
  forall P : positive -> Type, P 1 -> (forall p : positive, P p -> P (Pos.succ p)) -> forall p : positive, P p.
Proof.
  intros P base step p. revert P base step.
  induction p as [p IH | p IH |]; intros P base step.
  - apply (step (xO p)).
    exact (IH (fun q => P (xO q)) (step xH base) (fun q H => step (xI q) (step (xO q) H))).
  - exact (IH (fun q => P (xO q)) (step xH base) (fun q H => step (xI q) (step (xO q) H))).
  - exact base.
Defined.

Definition peano_rec :
  forall P : positive -> Set, P 1 -> (forall p : positive, P p -> P (Pos.succ p)) -> forall p : positive, P p.
Proof. intro P. exact (peano_rect P). Defined.

Lemma peano_ind :
  forall P : positive -> Prop, P 1 -> (forall p : positive, P p -> P (Pos.succ p)) -> forall p : positive, P p.
Proof. exact IntegerRing.positive_peano. Qed.

Lemma iter_swap :
  forall (p : positive) (A : Type) (f : A -> A) (x : A), Pos.iter f (f x) p = f (Pos.iter f x p).
Proof.
  intros p A f x. symmetry. exact (Operations.iter_transport A A f f f (fun a => eq_refl) p x).
Qed.

Lemma iter_succ :
  forall (p : positive) (A : Type) (f : A -> A) (x : A), Pos.iter f x (Pos.succ p) = f (Pos.iter f x p).
Proof.
  intros p A f. induction p as [p IH | p IH |]; intro x; simpl; try reflexivity.
  rewrite IH, IH, iter_swap. reflexivity.
Qed.

Lemma iter_add :
  forall (p q : positive) (A : Type) (f : A -> A) (x : A), Pos.iter f x (p + q) = Pos.iter f (Pos.iter f x q) p.
Proof.
  intros p q A f x. revert p. apply peano_ind.
  - rewrite add_1_l. apply iter_succ.
  - intros p IH. rewrite add_succ_l, iter_succ, iter_succ, IH. reflexivity.
Qed.

Lemma pow_succ_r : forall p q : positive, p ^ Pos.succ q = p * p ^ q.
Proof. intros p q. exact (iter_succ q positive (Pos.mul p) xH). Qed.

Lemma le_min_r : forall n m : positive, Pos.min n m <= m. Proof. lia. Qed.
Lemma lt_irrefl : forall x : positive, ~ x < x. Proof. lia. Qed.
Lemma pred_sub : forall p : positive, Pos.pred p = p - 1. Proof. lia. Qed.
Lemma mul_xI_mul_xO_discr : forall p q r : positive, p~1 * r <> q~0 * r.
Proof. intros p q r. rewrite mul_cancel_r. discriminate. Qed.
Lemma eqb_compare : forall x y : positive, (x =? y) = match x ?= y with | Eq => true | _ => false end.
Proof. intros x y. by_tests. Qed.
Lemma leb_compare : forall x y : positive, (x <=? y) = match x ?= y with | Gt => false | _ => true end.
Proof. intros x y. by_tests. Qed.
Lemma ltb_compare : forall x y : positive, (x <? y) = match x ?= y with | Lt => true | _ => false end.
Proof. intros x y. by_tests. Qed.
Lemma square_spec : forall p : positive, Pos.square p = p * p. Proof. lia. Qed.
Lemma lt_iff_add : forall p q : positive, p < q <-> (exists r : positive, p + r = q).
Proof. intros p q. split; [exists (q - p) | intros [r sum]]; lia. Qed.
Lemma gt_iff_add : forall p q : positive, p > q <-> (exists r : positive, q + r = p).
Proof. intros p q. rewrite gt_lt_iff. apply lt_iff_add. Qed.
Lemma mul_le_mono : forall p q r s : positive, p <= q -> r <= s -> p * r <= q * s.
Proof. intros p q r s. rewrite (mul_le_mono_r r p q), (mul_le_mono_l q r s). apply le_trans. Qed.
Lemma mul_lt_mono : forall p q r s : positive, p < q -> r < s -> p * r < q * s.
Proof. intros p q r s. rewrite (mul_lt_mono_r r p q), (mul_lt_mono_l q r s). apply lt_trans. Qed.
Lemma mul_sub_distr_l : forall p q r : positive, r < q -> p * (q - r) = p * q - p * r.
Proof.
  intros p q r below. apply lt_iff_add in below as [d <-].
  rewrite mul_add_distr_l, !(add_comm _ (_ * d)), (add_comm r), !add_sub. reflexivity.
Qed.
Lemma mul_sub_distr_r : forall p q r : positive, q < p -> (p - q) * r = p * r - q * r.
Proof. intros p q r. rewrite !(mul_comm _ r). apply mul_sub_distr_l. Qed.
Lemma peano_case :
  forall P : positive -> Prop, P 1 -> (forall n : positive, P (Pos.succ n)) -> forall p : positive, P p.
Proof. intros P one next p. apply peano_ind; auto. Qed.
Lemma lt_ind :
  forall (A : positive -> Prop) (n : positive), A (Pos.succ n) ->
  (forall m : positive, n < m -> A m -> A (Pos.succ m)) -> forall m : positive, n < m -> A m.
Proof.
  intros A n first step m. induction m as [| m IH] using peano_ind; [lia |]. intros below.
  destruct (eq_dec n m) as [<- | other]; [exact first | apply step; [| apply IH]; lia].
Qed.
Lemma peano_rect_base :
  forall (P : positive -> Type) (a : P 1) (f : forall p : positive, P p -> P (Pos.succ p)),
  Pos.peano_rect P a f 1 = a.
Proof. reflexivity. Qed.
Lemma peano_rect_succ :
  forall (P : positive -> Type) (a : P 1) (f : forall p : positive, P p -> P (Pos.succ p)) (p : positive),
  Pos.peano_rect P a f (Pos.succ p) = f p (Pos.peano_rect P a f p).
Proof.
  intros P a f p. revert P a f. induction p as [p IH | p IH |]; intros P a f; [| reflexivity ..].
  exact (IH (fun q => P (xO q)) _ _).
Qed.
Lemma iter_swap_gen :
  forall (A B : Type) (f : A -> B) (g : A -> A) (h : B -> B), (forall a : A, f (g a) = h (f a)) ->
  forall (p : positive) (a : A), f (Pos.iter g a p) = Pos.iter h (f a) p.
Proof.
  intros A B f g h commute p. induction p as [p IH | p IH |]; intros a; simpl; rewrite ?commute, ?IH; reflexivity.
Qed.
Lemma iter_succ_r :
  forall (p : positive) (A : Type) (f : A -> A) (x : A), Pos.iter f x (Pos.succ p) = Pos.iter f (f x) p.
Proof. intros p A f x. rewrite iter_succ, iter_swap. reflexivity. Qed.
Lemma iter_ind :
  forall (A : Type) (f : A -> A) (a : A) (P : positive -> A -> Prop), P 1 (f a) ->
  (forall (p : positive) (a' : A), P p a' -> P (Pos.succ p) (f a')) -> forall p : positive, P p (Pos.iter f a p).
Proof. intros A f a P first step. apply peano_ind; [exact first |]. intros p. rewrite iter_succ. apply step. Qed.
Lemma iter_invariant :
  forall (p : positive) (A : Type) (f : A -> A) (Inv : A -> Prop), (forall x : A, Inv x -> Inv (f x)) -> forall x : A,
  Inv x -> Inv (Pos.iter f x p).
Proof. intros p A f Inv keeps x holds. apply (iter_ind A f x (fun _ => Inv)); auto. Qed.
Lemma iter_op_succ :
  forall (A : Type) (op : A -> A -> A), (forall x y z : A, op x (op y z) = op (op x y) z) ->
  forall (p : positive) (a : A), Pos.iter_op op (Pos.succ p) a = op a (Pos.iter_op op p a).
Proof. intros A op assoc p. induction p as [p IH | p IH |]; intros a; simpl; rewrite ?IH, ?assoc; reflexivity. Qed.
Lemma pow_gt_1 : forall n p : positive, 1 < n -> 1 < n ^ p.
Proof.
  intros n p above. induction p as [| p IH] using peano_ind; [rewrite pow_1_r; exact above |].
  rewrite pow_succ_r. exact (mul_lt_mono 1 n 1 _ above IH).
Qed.
Lemma size_gt : forall p : positive, p < 2 ^ Pos.size p.
Proof.
  induction p as [p IH | p IH |]; cbn [Pos.size]; rewrite ?pow_succ_r, ?pow_1_r; try revert IH;
    try generalize (2 ^ Pos.size p); lia.
Qed.
Lemma size_le : forall p : positive, 2 ^ Pos.size p <= p~0.
Proof.
  induction p as [p IH | p IH |]; cbn [Pos.size]; rewrite ?pow_succ_r, ?pow_1_r; try revert IH;
    try generalize (2 ^ Pos.size p); lia.
Qed.
Lemma size_nat_monotone : forall p q : positive, p < q -> (Pos.size_nat p <= Pos.size_nat q)%nat.
Proof.
  induction p as [p IH | p IH |]; intros [q | q |] below; simpl; try lia; destruct (eq_dec p q) as [-> | other];
    try specialize (IH q); lia.
Qed.

(** * Comparison with a default, and subtraction with a sign *)

Definition switch_Eq (c c' : comparison) : comparison := match c' with Eq => c | Lt => Lt | Gt => Gt end.

Lemma compare_cont_spec : forall (p q : positive) (c : comparison), Pos.compare_cont c p q = Pos.switch_Eq c (p ?= q).
Proof.
  unfold Pos.compare.
  induction p as [p IH | p IH |]; intros [q | q |] c; simpl; trivial; rewrite (IH q);
    destruct (Pos.compare_cont Eq p q); reflexivity.
Qed.

Local Ltac by_default := intros; rewrite ?compare_cont_spec; split_tests; simpl; try split; intros; conclude.

Lemma compare_cont_refl : forall (p : positive) (c : comparison), Pos.compare_cont c p p = c.
Proof. intros p c. rewrite compare_cont_spec, compare_refl. reflexivity. Qed.
Lemma compare_cont_Eq : forall (p q : positive) (c : comparison), Pos.compare_cont c p q = Eq -> c = Eq.
Proof. intros p q c. rewrite compare_cont_spec. destruct (p ?= q); easy. Qed.
Lemma compare_cont_antisym :
  forall (p q : positive) (c : comparison), CompOpp (Pos.compare_cont c p q) = Pos.compare_cont (CompOpp c) q p.
Proof. intros p q c. rewrite !compare_cont_spec, (compare_antisym p q). destruct (p ?= q); reflexivity. Qed.
Lemma compare_cont_Gt_Gt : forall p q : positive, Pos.compare_cont Gt p q = Gt <-> p >= q. Proof. by_default. Qed.
Lemma compare_cont_Gt_Lt : forall p q : positive, Pos.compare_cont Gt p q = Lt <-> p < q. Proof. by_default. Qed.
Lemma compare_cont_Gt_not_Gt : forall p q : positive, Pos.compare_cont Gt p q <> Gt <-> p < q.
Proof. by_default. Qed.
Lemma compare_cont_Gt_not_Lt : forall p q : positive, Pos.compare_cont Gt p q <> Lt <-> p >= q.
Proof. by_default. Qed.
Lemma compare_cont_Lt_Gt : forall p q : positive, Pos.compare_cont Lt p q = Gt <-> p > q. Proof. by_default. Qed.
Lemma compare_cont_Lt_Lt : forall p q : positive, Pos.compare_cont Lt p q = Lt <-> p <= q. Proof. by_default. Qed.
Lemma compare_cont_Lt_not_Gt : forall p q : positive, Pos.compare_cont Lt p q <> Gt <-> p <= q.
Proof. by_default. Qed.
Lemma compare_cont_Lt_not_Lt : forall p q : positive, Pos.compare_cont Lt p q <> Lt <-> p > q.
Proof. by_default. Qed.
Lemma compare_succ_l : forall p q : positive, Pos.switch_Eq Lt (Pos.succ p ?= q) = Pos.switch_Eq Gt (p ?= q).
Proof. by_default. Qed.
Lemma compare_succ_r : forall p q : positive, Pos.switch_Eq Gt (p ?= Pos.succ q) = Pos.switch_Eq Lt (p ?= q).
Proof. by_default. Qed.
Lemma compare_xI_xO : forall p q : positive, (p~1 ?= q~0) = Pos.switch_Eq Gt (p ?= q). Proof. by_default. Qed.
Lemma compare_xO_xI : forall p q : positive, (p~0 ?= q~1) = Pos.switch_Eq Lt (p ?= q). Proof. by_default. Qed.

Definition mask2cmp (p : mask) : comparison := match p with IsNul => Eq | IsPos _ => Gt | IsNeg => Lt end.

Inductive SubMaskSpec (p q : positive) : mask -> Prop :=
| SubIsNul : p = q -> SubMaskSpec p q IsNul
| SubIsPos : forall r, q + r = p -> SubMaskSpec p q (IsPos r)
| SubIsNeg : forall r, p + r = q -> SubMaskSpec p q IsNeg.

Lemma sub_mask_spec : forall p q : positive, Pos.SubMaskSpec p q (Pos.sub_mask p q).
Proof.
  intros p q. rewrite (proj1 (Embeddings.sub_mask_difference p q)).
  change (Z.pos_sub p q) with (Zpos p - Zpos q)%Z.
  destruct (Zpos p - Zpos q)%Z as [| r | r] eqn:difference;
    [apply SubIsNul | apply SubIsPos | apply (SubIsNeg _ _ r)]; lia.
Qed.

Local Ltac by_mask :=
  intros;
  match goal with |- context [Pos.sub_mask ?p ?q] => destruct (sub_mask_spec p q) end;
  try split; intros; first [lia | congruence | f_equal; lia | eauto].

Lemma compare_sub_mask : forall p q : positive, (p ?= q) = Pos.mask2cmp (Pos.sub_mask p q).
Proof. intros p q. destruct (sub_mask_spec p q); by_tests. Qed.
Lemma sub_mask_diag : forall p : positive, Pos.sub_mask p p = Pos.IsNul. Proof. by_mask. Qed.
Lemma sub_mask_add_diag_l : forall p q : positive, Pos.sub_mask (p + q) p = Pos.IsPos q. Proof. by_mask. Qed.
Lemma sub_mask_add_diag_r : forall p q : positive, Pos.sub_mask p (p + q) = Pos.IsNeg. Proof. by_mask. Qed.
Lemma sub_mask_neg : forall p q : positive, p < q -> Pos.sub_mask p q = Pos.IsNeg. Proof. by_mask. Qed.
Lemma sub_mask_neg_iff' : forall p q : positive, Pos.sub_mask p q = Pos.IsNeg <-> p < q. Proof. by_mask. Qed.
Lemma sub_mask_nul_iff : forall p q : positive, Pos.sub_mask p q = Pos.IsNul <-> p = q. Proof. by_mask. Qed.
Lemma sub_mask_pos_iff : forall p q r : positive, Pos.sub_mask p q = Pos.IsPos r <-> q + r = p. Proof. by_mask. Qed.
Lemma sub_mask_add : forall p q r : positive, Pos.sub_mask p q = Pos.IsPos r -> q + r = p.
Proof. apply sub_mask_pos_iff. Qed.
Lemma sub_mask_neg_iff : forall p q : positive, Pos.sub_mask p q = Pos.IsNeg <-> (exists r : positive, p + r = q).
Proof. intros p q. rewrite sub_mask_neg_iff'. apply lt_iff_add. Qed.
Lemma sub_mask_pos : forall p q : positive, q < p -> exists r : positive, Pos.sub_mask p q = Pos.IsPos r.
Proof. by_mask. Qed.
Lemma sub_mask_pos' :
  forall p q : positive, q < p -> exists r : positive, Pos.sub_mask p q = Pos.IsPos r /\ q + r = p.
Proof. by_mask. Qed.

(** * Square roots *)

Inductive SqrtSpec : positive * mask -> positive -> Prop :=
| SqrtExact s x : x = s * s -> SqrtSpec (s, IsNul) x
| SqrtApprox s r x : x = s * s + r -> r <= s~0 -> SqrtSpec (s, IsPos r) x.

Lemma sqrtrem_step_spec :
  forall (f g : positive -> positive) (p : positive * Pos.mask) (x : positive), f = xO \/ f = xI ->
  g = xO \/ g = xI -> Pos.SqrtSpec p x -> Pos.SqrtSpec (Pos.sqrtrem_step f g p) (g (f x)).
Proof.
  intros f g p x first second [s y -> | s r y -> small].
  - destruct first as [-> | ->], second as [-> | ->]; constructor; lia.
  - cbv beta iota zeta delta [Pos.sqrtrem_step].
    destruct (leb_spec s~0~1 (g (f r))); [destruct (sub_mask_spec (g (f r)) s~0~1); [| | lia] |];
      destruct first as [-> | ->], second as [-> | ->]; constructor; lia.
Qed.
Lemma sqrtrem_spec : forall p : positive, Pos.SqrtSpec (Pos.sqrtrem p) p.
Proof.
  fix IH 1.
  intros [[p | p |] | [p | p |] |]; try (constructor; lia); cbn [Pos.sqrtrem]; apply sqrtrem_step_spec; auto.
Qed.
Lemma sqrt_spec : forall p : positive, let s := Pos.sqrt p in s * s <= p < Pos.succ s * Pos.succ s.
Proof. intros p. unfold Pos.sqrt. destruct (sqrtrem_spec p); cbv beta iota zeta delta [fst]; lia. Qed.

(** * Divisors. The greatest common one is that of [nat] *)

Lemma divide_mul_l : forall p q r : positive, (p | q) -> (p | q * r).
Proof. intros p q r [k ->]. exists (k * r). lia. Qed.
Lemma divide_mul_r : forall p q r : positive, (p | r) -> (p | q * r).
Proof. intros p q r. rewrite mul_comm. apply divide_mul_l. Qed.

Local Lemma Private_gcd_odd (a b : nat) : Nat.gcd (2 * a + 1) (2 * b) = Nat.gcd (2 * a + 1) b.
Proof.
  apply Nat.gcd_unique'; [apply Nat.gcd_divide_l | apply Nat.divide_mul_r, Nat.gcd_divide_r |].
  intros q [k odd] [j even]. apply Nat.gcd_greatest; [exists k; exact odd |].
  replace b with ((2 * a + 1) * b - a * (2 * b))%nat by lia.
  apply Nat.divide_sub_r; [apply Nat.divide_mul_l; exists k | apply Nat.divide_mul_r; exists j];
    assumption.
Qed.

Local Lemma Private_gcd_step (a b : positive) : a < b ->
  Nat.gcd (Pos.to_nat (b - a)) (Pos.to_nat a~1) = Nat.gcd (Pos.to_nat a~1) (Pos.to_nat b~1).
Proof.
  intros below. replace (Pos.to_nat b~1) with (2 * Pos.to_nat (b - a) + Pos.to_nat a~1)%nat by lia.
  rewrite Nat.gcd_add_diag_r, Nat.gcd_comm.
  replace (Pos.to_nat a~1) with (2 * Pos.to_nat a + 1)%nat by lia. symmetry. apply Private_gcd_odd.
Qed.

Local Lemma Private_size_mono (a b : positive) :
  a <= b -> (Pos.size_nat a <= Pos.size_nat b)%nat.
Proof.
  revert b. induction a as [a IH | a IH |]; intros [b | b |] below; simpl; try lia; specialize (IH b); lia.
Qed.

Local Lemma Private_gcdn (n : nat) (a b : positive) : (Pos.size_nat a + Pos.size_nat b <= n)%nat ->
  Pos.to_nat (Pos.gcdn n a b) = Nat.gcd (Pos.to_nat a) (Pos.to_nat b).
Proof.
  revert a b. induction n as [|n IH]; intros a b fuel; [destruct a; simpl in fuel; lia |].
  assert (odd : forall p, Pos.to_nat p~1 = (2 * Pos.to_nat p + 1)%nat) by lia.
  assert (even : forall p, Pos.to_nat p~0 = (2 * Pos.to_nat p)%nat) by lia.
  destruct a as [a | a |]; [| | reflexivity];
    (destruct b as [b | b |]; [| | symmetry; apply Nat.gcd_1_r]); simpl in fuel; cbn [Pos.gcdn].
  - pose proof (Private_size_mono (b - a) b). pose proof (Private_size_mono (a - b) a).
    destruct (compare_spec a b) as [<- | below | above]; [symmetry; apply Nat.gcd_diag | |].
    + rewrite IH by (simpl; lia). apply Private_gcd_step, below.
    + rewrite IH, (Nat.gcd_comm (Pos.to_nat a~1)) by (simpl; lia). apply Private_gcd_step, above.
  - rewrite IH, odd, even by (simpl; lia). symmetry. apply Private_gcd_odd.
  - rewrite IH, odd, even, !(Nat.gcd_comm _ (_ + 1)) by (simpl; lia).
    symmetry. apply Private_gcd_odd.
  - rewrite !even, IH by lia. symmetry. apply Nat.gcd_mul_mono_l.
Qed.

Lemma Private_gcd_nat (a b : positive) : Pos.to_nat (Pos.gcd a b) = Nat.gcd (Pos.to_nat a) (Pos.to_nat b).
Proof. apply Private_gcdn, le_n. Qed.

Local Lemma Private_divide_nat (a b : positive) : (a | b) <-> Nat.divide (Pos.to_nat a) (Pos.to_nat b).
Proof.
  split; [intros [q ->]; exists (Pos.to_nat q); lia |]. intros [[| q] multiple]; [lia |].
  exists (Pos.of_succ_nat q). lia.
Qed.

Lemma divide_add_cancel_l : forall p q r : positive, (p | r) -> (p | q + r) -> (p | q).
Proof.
  intros p q r. rewrite !Private_divide_nat.
  replace (Pos.to_nat (q + r)) with (Pos.to_nat r + Pos.to_nat q)%nat by lia. apply Nat.divide_add_cancel_r.
Qed.
Lemma divide_xO_xO : forall p q : positive, (p~0 | q~0) <-> (p | q).
Proof. intros p q. split; intros [k multiple]; exists k; lia. Qed.
Lemma gcd_divide_l : forall a b : positive, (Pos.gcd a b | a).
Proof. intros a b. rewrite Private_divide_nat, Private_gcd_nat. apply Nat.gcd_divide_l. Qed.
Lemma gcd_divide_r : forall a b : positive, (Pos.gcd a b | b).
Proof. intros a b. rewrite Private_divide_nat, Private_gcd_nat. apply Nat.gcd_divide_r. Qed.
Lemma gcd_greatest : forall a b p : positive, (p | a) -> (p | b) -> (p | Pos.gcd a b).
Proof. intros a b p. rewrite !Private_divide_nat, Private_gcd_nat. apply Nat.gcd_greatest. Qed.

(** * Monotone functions, and functions as morphisms *)

(** Functors inline these fields, and so speak of the order by its name. *)
Module Private_Order.
Definition t := positive.
Definition le := Pos.le.
Definition lt := Pos.lt.
End Private_Order.
Include Monotone.Laws Private_Order.

Lemma min_unicity_ext :
  forall f : positive -> positive -> positive, (forall n m : positive, n < m /\ f n m = n \/ m <= n /\ f n m = m) ->
  forall n m : positive, f n m = Pos.min n m.
Proof. intros f cases n m. generalize (cases n m). lia. Qed.
Lemma max_unicity_ext :
  forall f : positive -> positive -> positive, (forall n m : positive, n < m /\ f n m = m \/ m <= n /\ f n m = n) ->
  forall n m : positive, f n m = Pos.max n m.
Proof. intros f cases n m. generalize (cases n m). lia. Qed.
#[global] Instance le_partorder : PartialOrder eq Pos.le.
Proof. intros x y. change (x = y <-> x <= y /\ y <= x). lia. Qed.
#[global] Instance Proper_instance_0 : Proper (eq ==> eq ==> iff) Pos.le. Proof. by_substitution. Qed.
#[global] Instance eqb_compat : Proper (eq ==> eq ==> eq) Pos.eqb. Proof. by_substitution. Qed.
#[global] Instance lt_compat : Proper (eq ==> eq ==> iff) Pos.lt. Proof. by_substitution. Qed.
#[global] Instance max_compat : Proper (eq ==> eq ==> eq) Pos.max. Proof. by_substitution. Qed.
#[global] Instance min_compat : Proper (eq ==> eq ==> eq) Pos.min. Proof. by_substitution. Qed.

(** * Equality under this module's names

    These come last because they hide the names of the prelude. *)

Definition eq : positive -> positive -> Prop := @Logic.eq positive.
Definition eq_equiv : Equivalence (@Logic.eq positive) := eq_equivalence.
Definition eq_refl : Reflexive (@Logic.eq positive) := @Logic.eq_refl positive.
Definition eq_sym : Symmetric (@Logic.eq positive) := @Logic.eq_sym positive.
Definition eq_trans : Transitive (@Logic.eq positive) := @Logic.eq_trans positive.
Arguments eq_sym [x y] _.
Arguments eq_trans [x y z] _ _.

(** * Other names *)

Notation max_idempotent := max_id (only parsing).
Notation min_idempotent := min_id (only parsing).
Notation mul_eq_1 := mul_eq_1_l (only parsing).

(** [lia] proves all that follows from the order alone. *)
Ltac order := lia.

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
Lemma Dcompare : forall r : comparison, r = Eq \/ r = Lt \/ r = Gt. Proof. intros []; auto. Qed.
Lemma Pcompare_Eq_eq : forall p q : positive, Pos.compare_cont Eq p q = Eq -> p = q.
Proof. exact Pos.compare_eq. Qed.
Lemma Pcompare_refl : forall p : positive, Pos.compare_cont Eq p p = Eq. Proof. exact Pos.compare_refl. Qed.
Lemma ZC4 : forall p q : positive, Pos.compare_cont Eq p q = CompOpp (Pos.compare_cont Eq q p).
Proof. intros p q. exact (Pos.compare_antisym q p). Qed.

Notation Psucc := Pos.succ (only parsing).
Notation Pplus := Pos.add (only parsing).
Notation Pminus := Pos.sub (only parsing).
Notation Pmult := Pos.mul (only parsing).
Notation nat_of_P := Pos.to_nat (only parsing).
Notation P_of_succ_nat := Pos.of_succ_nat (only parsing).
Notation IsNeg := Pos.IsNeg (only parsing).
Notation IsNul := Pos.IsNul (only parsing).
Notation IsPos := Pos.IsPos (only parsing).
Notation Pcase := Pos.peano_case (only parsing).
Notation Pcompare x y m := (Pos.compare_cont m x y) (only parsing).
Notation Pcompare_1 := Pos.nlt_1_r (only parsing).
Notation Pcompare_Gt_Lt := Pos.compare_cont_Gt_Lt (only parsing).
Notation Pcompare_Lt_Gt := Pos.compare_cont_Lt_Gt (only parsing).
Notation Pcompare_antisym := Pos.compare_cont_antisym (only parsing).
Notation Pcompare_eq_Lt := Pos.compare_lt_iff (only parsing).
Notation Pcompare_eq_iff := Pos.compare_eq_iff (only parsing).
Notation Pcompare_p_Sp := Pos.lt_succ_diag_r (only parsing).
Notation Pcompare_refl_id := Pos.compare_cont_refl (only parsing).
Notation Pdouble_minus_one := Pos.pred_double (only parsing).
Notation Pdouble_minus_one_o_succ_eq_xI := Pos.pred_double_succ (only parsing).
Notation Pdouble_minus_two := Pos.double_pred_mask (only parsing).
Notation Pdouble_plus_one_mask := Pos.succ_double_mask (only parsing).
Notation Pind := Pos.peano_ind (only parsing).
Notation Plt_1 := Pos.nlt_1_r (only parsing).
Notation Plt_not_plus_l := Pos.lt_not_add_l (only parsing).
Notation Plt_plus_r := Pos.lt_add_r (only parsing).
Notation Pminus_Eq := Pos.sub_diag (only parsing).
Notation Pminus_Lt := Pos.sub_lt (only parsing).
Notation Pminus_compare_mono_l := Pos.sub_compare_mono_l (only parsing).
Notation Pminus_compare_mono_r := Pos.sub_compare_mono_r (only parsing).
Notation Pminus_decr := Pos.sub_decr (only parsing).
Notation Pminus_lt_mono_l := Pos.sub_lt_mono_l (only parsing).
Notation Pminus_lt_mono_r := Pos.sub_lt_mono_r (only parsing).
Notation Pminus_mask := Pos.sub_mask (only parsing).
Notation Pminus_mask_Lt := Pos.sub_mask_neg (only parsing).
Notation Pminus_mask_carry := Pos.sub_mask_carry (only parsing).
Notation Pminus_mask_diag := Pos.sub_mask_diag (only parsing).
Notation Pminus_minus_distr := Pos.sub_sub_distr (only parsing).
Notation Pminus_plus_distr := Pos.sub_add_distr (only parsing).
Notation Pminus_succ_r := Pos.sub_succ_r (only parsing).
Notation Pminus_xI_xI := Pos.sub_xI_xI (only parsing).
Notation Pmult_1_inversion_l := Pos.mul_eq_1_l (only parsing).
Notation Pmult_1_r := Pos.mul_1_r (only parsing).
Notation Pmult_Sn_m := Pos.mul_succ_l (only parsing).
Notation Pmult_assoc := Pos.mul_assoc (only parsing).
Notation Pmult_comm := Pos.mul_comm (only parsing).
Notation Pmult_compare_mono_l := Pos.mul_compare_mono_l (only parsing).
Notation Pmult_compare_mono_r := Pos.mul_compare_mono_r (only parsing).
Notation Pmult_le_mono := Pos.mul_le_mono (only parsing).
Notation Pmult_le_mono_l := Pos.mul_le_mono_l (only parsing).
Notation Pmult_le_mono_r := Pos.mul_le_mono_r (only parsing).
Notation Pmult_lt_mono := Pos.mul_lt_mono (only parsing).
Notation Pmult_lt_mono_l := Pos.mul_lt_mono_l (only parsing).
Notation Pmult_lt_mono_r := Pos.mul_lt_mono_r (only parsing).
Notation Pmult_minus_distr_l := Pos.mul_sub_distr_l (only parsing).
Notation Pmult_nat := (Pos.iter_op Nat.add) (only parsing).
Notation Pmult_plus_distr_l := Pos.mul_add_distr_l (only parsing).
Notation Pmult_plus_distr_r := Pos.mul_add_distr_r (only parsing).
Notation Pmult_reg_l := Pos.mul_reg_l (only parsing).
Notation Pmult_reg_r := Pos.mul_reg_r (only parsing).
Notation Pmult_xI_mult_xO_discr := Pos.mul_xI_mul_xO_discr (only parsing).
Notation Pmult_xI_permute_r := Pos.mul_xI_r (only parsing).
Notation Pmult_xO_discr := Pos.mul_xO_discr (only parsing).
Notation Pmult_xO_permute_r := Pos.mul_xO_r (only parsing).
Notation Pplus_assoc := Pos.add_assoc (only parsing).
Notation Pplus_carry := Pos.add_carry (only parsing).
Notation Pplus_carry_plus := Pos.add_carry_add (only parsing).
Notation Pplus_carry_reg_l := Pos.add_carry_reg_l (only parsing).
Notation Pplus_carry_reg_r := Pos.add_carry_reg_r (only parsing).
Notation Pplus_carry_spec := Pos.add_carry_spec (only parsing).
Notation Pplus_comm := Pos.add_comm (only parsing).
Notation Pplus_compare_mono_l := Pos.add_compare_mono_l (only parsing).
Notation Pplus_compare_mono_r := Pos.add_compare_mono_r (only parsing).
Notation Pplus_diag := Pos.add_diag (only parsing).
Notation Pplus_le_mono := Pos.add_le_mono (only parsing).
Notation Pplus_le_mono_l := Pos.add_le_mono_l (only parsing).
Notation Pplus_le_mono_r := Pos.add_le_mono_r (only parsing).
Notation Pplus_lt_mono := Pos.add_lt_mono (only parsing).
Notation Pplus_lt_mono_l := Pos.add_lt_mono_l (only parsing).
Notation Pplus_lt_mono_r := Pos.add_lt_mono_r (only parsing).
Notation Pplus_minus_assoc := Pos.add_sub_assoc (only parsing).
Notation Pplus_minus_eq := Pos.add_sub (only parsing).
Notation Pplus_no_neutral := Pos.add_no_neutral (only parsing).
Notation Pplus_reg_l := Pos.add_reg_l (only parsing).
Notation Pplus_reg_r := Pos.add_reg_r (only parsing).
Notation Pplus_succ_permute_l := Pos.add_succ_l (only parsing).
Notation Pplus_succ_permute_r := Pos.add_succ_r (only parsing).
Notation Pplus_xI_double_minus_one := Pos.add_xI_pred_double (only parsing).
Notation Pplus_xO := Pos.add_xO (only parsing).
Notation Pplus_xO_double_minus_one := Pos.add_xO_pred_double (only parsing).
Notation Prec := Pos.peano_rec (only parsing).
Notation Prect := Pos.peano_rect (only parsing).
Notation Prect_base := Pos.peano_rect_base (only parsing).
Notation Prect_succ := Pos.peano_rect_succ (only parsing).
Notation Psize := Pos.size_nat (only parsing).
Notation Psize_monotone := Pos.size_nat_monotone (only parsing).
Notation Psize_pos := Pos.size (only parsing).
Notation Psize_pos_gt := Pos.size_gt (only parsing).
Notation Psize_pos_le := Pos.size_le (only parsing).
Notation Psucc_not_one := Pos.succ_not_1 (only parsing).
Notation Psucc_o_double_minus_one_eq_xO := Pos.succ_pred_double (only parsing).
Notation Psucc_pred := Pos.succ_pred_or (only parsing).
Notation ZC1 := Pos.gt_lt (only parsing).
Notation ZC2 := Pos.lt_gt (only parsing).
Notation double_moins_un_xO_discr := Pos.pred_double_xO_discr (only parsing).
Notation iter_pos := @Pos.iter (only parsing).
Notation iter_pos_invariant := Pos.iter_invariant (only parsing).
Notation iter_pos_plus := Pos.iter_add (only parsing).
Notation iter_pos_succ := Pos.iter_succ (only parsing).
Notation iter_pos_swap := Pos.iter_swap (only parsing).
Notation iter_pos_swap_gen := Pos.iter_swap_gen (only parsing).
Notation positive := positive (only parsing).
Notation positive_eq_dec := Pos.eq_dec (only parsing).
Notation positive_ind := positive_ind (only parsing).
Notation positive_mask := Pos.mask (only parsing).
Notation positive_mask_ind := Pos.mask_ind (only parsing).
Notation positive_mask_rec := Pos.mask_rec (only parsing).
Notation positive_mask_rect := Pos.mask_rect (only parsing).
Notation positive_rec := positive_rec (only parsing).
Notation positive_rect := positive_rect (only parsing).
Notation xH := xH (only parsing).
Notation xI := xI (only parsing).
Notation xO := xO (only parsing).
Notation xO_succ_permute := Pos.double_succ (only parsing).

(** * Names that Coq 8.16 no longer has *)

Notation Ppred := Pos.pred (only parsing).
Notation Peqb := Pos.eqb (only parsing).
Notation Plt := Pos.lt (only parsing).
Notation Ple := Pos.le (only parsing).
Notation Pgt := Pos.gt (only parsing).
Notation Pge := Pos.ge (only parsing).
Notation Pmin := Pos.min (only parsing).
Notation Pmax := Pos.max (only parsing).
Notation Peqb_refl := Pos.eqb_refl (only parsing).
Notation Peqb_eq := Pos.eqb_eq (only parsing).
Notation Plt_trans := Pos.lt_trans (only parsing).
Notation Plt_irrefl := Pos.lt_irrefl (only parsing).
Notation Psucc_inj := Pos.succ_inj (only parsing).
