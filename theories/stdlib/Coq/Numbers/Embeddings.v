(** [nat], [positive] and [N] embed in [Z], preserving sums, products and order. *)

Require Import Coq.PArith.BinPosDef Coq.NArith.BinNatDef Coq.ZArith.BinIntDef.
Require Import Coq.Numbers.IntegerRing.
Local Open Scope Z_scope.

(** * [nat] *)

Lemma of_nat_succ n : Z.of_nat (S n) = Z.succ (Z.of_nat n).
Proof. destruct n as [| n]; [reflexivity | symmetry; exact (succ_pos (Pos.of_succ_nat n))]. Qed.

Lemma of_nat_add n m : Z.of_nat (Nat.add n m) = Z.of_nat n + Z.of_nat m.
Proof.
  induction n as [| n IH].
  - reflexivity.
  - change (Nat.add (S n) m) with (S (Nat.add n m)). rewrite of_nat_succ, of_nat_succ, IH.
    unfold Z.succ. rewrite <- add_assoc, (add_comm (Z.of_nat m) 1). apply add_assoc.
Qed.

Lemma of_nat_mul n m : Z.of_nat (Nat.mul n m) = Z.of_nat n * Z.of_nat m.
Proof.
  induction n as [| n IH].
  - reflexivity.
  - change (Nat.mul (S n) m) with (Nat.add m (Nat.mul n m)). rewrite of_nat_add, of_nat_succ, IH.
    unfold Z.succ. rewrite mul_add_l, mul_1_l. apply add_comm.
Qed.

Lemma of_nat_nonnegative n : nonnegative (Z.of_nat n).
Proof. destruct n; exact I. Qed.

Lemma of_nat_to_nat p : Z.of_nat (Pos.to_nat p) = Zpos p.
Proof.
  assert (copies : forall a, Z.of_nat (Pos.iter_op Nat.add p a) = Zpos p * Z.of_nat a).
  { induction p as [p IH | p IH |]; intro a.
    - rewrite mul_odd, mul_even, <- mul_add_r, <- of_nat_add, <- IH, <- of_nat_add. reflexivity.
    - rewrite mul_even, <- mul_add_r, <- of_nat_add, <- IH. reflexivity.
    - rewrite mul_1_l. reflexivity. }
  unfold Pos.to_nat. rewrite copies. exact (mul_1_r (Zpos p)).
Qed.

Lemma of_nat_compare_succ n m :
  (Z.of_nat (S n) ?= Z.of_nat (S m)) = (Z.of_nat n ?= Z.of_nat m).
Proof.
  rewrite compare_sign, compare_sign, of_nat_succ, of_nat_succ. unfold Z.sub, Z.succ.
  rewrite opp_add, add_interchange, add_opp_diag, add_0_r. reflexivity.
Qed.

(** The comparison of the images decides the order on [nat]. *)
Lemma of_nat_compare n : forall m,
  match Z.of_nat n ?= Z.of_nat m with Eq => n = m | Lt => lt n m | Gt => lt m n end.
Proof.
  induction n as [| n IH]; intros [| m].
  - reflexivity.
  - exact (le_n_S O m (le_0_n m)).
  - exact (le_n_S O n (le_0_n n)).
  - rewrite of_nat_compare_succ. generalize (IH m). destruct (Z.of_nat n ?= Z.of_nat m); intro H.
    + exact (f_equal S H).
    + exact (le_n_S (S n) m H).
    + exact (le_n_S (S m) n H).
Qed.

Lemma of_nat_injective n m : Z.of_nat n = Z.of_nat m -> n = m.
Proof. intro E. generalize (of_nat_compare n m). rewrite E, compare_refl. intro H. exact H. Qed.

Lemma of_nat_le n m : le n m <-> Z.of_nat n <= Z.of_nat m.
Proof.
  unfold Z.le. split.
  - revert m. induction n as [| n IH]; intros [| m] H.
    + intro E. discriminate E.
    + intro E. discriminate E.
    + destruct (O_S n (min_l (S n) O H)).
    + rewrite of_nat_compare_succ. exact (IH m (le_S_n n m H)).
  - generalize (of_nat_compare n m). destruct (Z.of_nat n ?= Z.of_nat m); intros H different.
    + rewrite H. apply le_n.
    + exact (le_S_n n m (le_S (S n) m H)).
    + destruct (different eq_refl).
Qed.

(** * [positive] *)

Lemma pos_injective p q : Zpos p = Zpos q -> p = q.
Proof. exact (@f_equal Z positive Z.to_pos (Zpos p) (Zpos q)). Qed.

Definition mask_of (x : Z) : Pos.mask :=
  match x with Z0 => Pos.IsNul | Zpos p => Pos.IsPos p | Zneg _ => Pos.IsNeg end.

Lemma sub_mask_difference p : forall q,
  Pos.sub_mask p q = mask_of (Z.pos_sub p q) /\
  Pos.sub_mask_carry p q = mask_of (Z.pred (Z.pos_sub p q)).
Proof.
  induction p as [p IH | p IH |]; intros [q | q |]; simpl;
    try (destruct (IH q) as [plain carry]; try rewrite plain; try rewrite carry;
         generalize (Z.pos_sub p q); intro x; split; by_last_digit x);
    split; try reflexivity.
  destruct p; reflexivity.
Qed.

(** * [N] *)

Lemma of_N_succ n : Z.of_N (N.succ n) = Z.succ (Z.of_N n).
Proof. destruct n as [| p]; [reflexivity | symmetry; exact (succ_pos p)]. Qed.

Lemma of_N_add n m : Z.of_N (N.add n m) = Z.of_N n + Z.of_N m.
Proof. destruct n; destruct m; reflexivity. Qed.

Lemma of_N_mul n m : Z.of_N (N.mul n m) = Z.of_N n * Z.of_N m.
Proof. destruct n; destruct m; reflexivity. Qed.

Lemma of_N_compare n m : N.compare n m = (Z.of_N n ?= Z.of_N m).
Proof. destruct n; destruct m; reflexivity. Qed.

Lemma of_N_injective n m : Z.of_N n = Z.of_N m -> n = m.
Proof.
  intro E. generalize (f_equal Z.to_N E). destruct n; destruct m; intro H; exact H.
Qed.

Lemma of_N_nonnegative n : nonnegative (Z.of_N n).
Proof. destruct n; exact I. Qed.
