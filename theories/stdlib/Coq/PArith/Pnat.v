(** Conversions between [positive] and [nat]. *)

Require Import Coq.Bool.Bool Coq.Arith.PeanoNat Coq.Numbers.NumberTactics Coq.Numbers.Division.
Require Import Coq.PArith.BinPos.
Local Open Scope nat_scope.

Module Pos2Nat.

Lemma id : forall p : positive, Pos.of_nat (Pos.to_nat p) = p. Proof. lia. Qed.
Lemma inj : forall p q : positive, Pos.to_nat p = Pos.to_nat q -> p = q. Proof. lia. Qed.
Lemma inj_1 : Pos.to_nat 1 = 1. Proof. lia. Qed.
Lemma inj_add : forall p q : positive, Pos.to_nat (p + q) = Pos.to_nat p + Pos.to_nat q.
Proof. lia. Qed.
Lemma inj_compare : forall p q : positive, (p ?= q)%positive = (Pos.to_nat p ?= Pos.to_nat q).
Proof. intros p q. by_tests. Qed.
Lemma inj_ge : forall p q : positive, (p >= q)%positive <-> Pos.to_nat p >= Pos.to_nat q.
Proof. lia. Qed.
Lemma inj_gt : forall p q : positive, (p > q)%positive <-> Pos.to_nat p > Pos.to_nat q.
Proof. lia. Qed.
Lemma inj_iff : forall p q : positive, Pos.to_nat p = Pos.to_nat q <-> p = q. Proof. lia. Qed.
Lemma inj_le : forall p q : positive, (p <= q)%positive <-> Pos.to_nat p <= Pos.to_nat q.
Proof. lia. Qed.
Lemma inj_lt : forall p q : positive, (p < q)%positive <-> Pos.to_nat p < Pos.to_nat q.
Proof. lia. Qed.
Lemma inj_max :
  forall p q : positive, Pos.to_nat (Pos.max p q) = Nat.max (Pos.to_nat p) (Pos.to_nat q).
Proof. lia. Qed.
Lemma inj_min :
  forall p q : positive, Pos.to_nat (Pos.min p q) = Nat.min (Pos.to_nat p) (Pos.to_nat q).
Proof. lia. Qed.
Lemma inj_mul : forall p q : positive, Pos.to_nat (p * q) = Pos.to_nat p * Pos.to_nat q.
Proof. lia. Qed.
Lemma inj_pred :
  forall p : positive, (1 < p)%positive -> Pos.to_nat (Pos.pred p) = Nat.pred (Pos.to_nat p).
Proof. lia. Qed.
Lemma inj_pred_max :
  forall p : positive, Pos.to_nat (Pos.pred p) = Nat.max 1 (Nat.pred (Pos.to_nat p)).
Proof. lia. Qed.
Lemma inj_sub :
  forall p q : positive, (q < p)%positive -> Pos.to_nat (p - q) = Pos.to_nat p - Pos.to_nat q.
Proof. lia. Qed.
Lemma inj_sub_max :
  forall p q : positive, Pos.to_nat (p - q) = Nat.max 1 (Pos.to_nat p - Pos.to_nat q).
Proof. lia. Qed.
Lemma inj_succ : forall p : positive, Pos.to_nat (Pos.succ p) = S (Pos.to_nat p). Proof. lia. Qed.
Lemma inj_xI : forall p : positive, Pos.to_nat p~1 = S (2 * Pos.to_nat p). Proof. lia. Qed.
Lemma inj_xO : forall p : positive, Pos.to_nat p~0 = 2 * Pos.to_nat p. Proof. lia. Qed.
Lemma is_pos : forall p : positive, 0 < Pos.to_nat p. Proof. lia. Qed.

Lemma is_succ : forall p : positive, exists n : nat, Pos.to_nat p = S n.
Proof. intros p. exists (pred (Pos.to_nat p)). lia. Qed.
Lemma inj_pow : forall p q : positive, Pos.to_nat (p ^ q) = Pos.to_nat p ^ Pos.to_nat q.
Proof.
  intros p q. induction q as [| q IH] using Pos.peano_ind; [rewrite Pos.pow_1_r; symmetry; apply Nat.pow_1_r |].
  rewrite Pos.pow_succ_r, inj_mul, inj_succ, IH. reflexivity.
Qed.
Lemma inj_iter :
  forall (p : positive) {A : Type} (f : A -> A) (x : A),
  Pos.iter f x p = nat_rect (fun _ : nat => A) x (fun _ : nat => f) (Pos.to_nat p).
Proof.
  intros p A f x. induction p as [| p IH] using Pos.peano_ind; [reflexivity |]. rewrite Pos.iter_succ, inj_succ, IH.
  reflexivity.
Qed.

End Pos2Nat.

Module Nat2Pos.

Lemma id : forall n : nat, n <> 0 -> Pos.to_nat (Pos.of_nat n) = n. Proof. lia. Qed.
Lemma id_max : forall n : nat, Pos.to_nat (Pos.of_nat n) = Nat.max 1 n. Proof. lia. Qed.
Lemma inj : forall n m : nat, n <> 0 -> m <> 0 -> Pos.of_nat n = Pos.of_nat m -> n = m.
Proof. lia. Qed.
Lemma inj_0 : Pos.of_nat 0 = 1%positive. Proof. lia. Qed.
Lemma inj_add :
  forall n m : nat, n <> 0 -> m <> 0 -> Pos.of_nat (n + m) = (Pos.of_nat n + Pos.of_nat m)%positive.
Proof. lia. Qed.
Lemma inj_compare :
  forall n m : nat, n <> 0 -> m <> 0 -> (n ?= m) = (Pos.of_nat n ?= Pos.of_nat m)%positive.
Proof. intros n m. by_tests. Qed.
Lemma inj_iff : forall n m : nat, n <> 0 -> m <> 0 -> Pos.of_nat n = Pos.of_nat m <-> n = m.
Proof. lia. Qed.
Lemma inj_max : forall n m : nat, Pos.of_nat (Nat.max n m) = Pos.max (Pos.of_nat n) (Pos.of_nat m).
Proof. lia. Qed.
Lemma inj_min : forall n m : nat, Pos.of_nat (Nat.min n m) = Pos.min (Pos.of_nat n) (Pos.of_nat m).
Proof. lia. Qed.
Lemma inj_pred : forall n : nat, Pos.of_nat (Nat.pred n) = Pos.pred (Pos.of_nat n). Proof. lia. Qed.
Lemma inj_sub :
  forall n m : nat, m <> 0 -> Pos.of_nat (n - m) = (Pos.of_nat n - Pos.of_nat m)%positive.
Proof. lia. Qed.
Lemma inj_succ : forall n : nat, n <> 0 -> Pos.of_nat (S n) = Pos.succ (Pos.of_nat n).
Proof. lia. Qed.

Lemma inj_mul : forall n m : nat, n <> 0 -> m <> 0 -> Pos.of_nat (n * m) = (Pos.of_nat n * Pos.of_nat m)%positive.
Proof.
  intros n m first second. apply Pos2Nat.inj. rewrite Pos2Nat.inj_mul, !id; trivial. apply Nat.neq_mul_0. auto.
Qed.

End Nat2Pos.

Module Pos2SuccNat.

Lemma id_succ : forall p : positive, Pos.of_succ_nat (Pos.to_nat p) = Pos.succ p. Proof. lia. Qed.
Lemma pred_id : forall p : positive, Pos.pred (Pos.of_succ_nat (Pos.to_nat p)) = p. Proof. lia. Qed.

End Pos2SuccNat.

Module SuccNat2Pos.

Lemma id_succ : forall n : nat, Pos.to_nat (Pos.of_succ_nat n) = S n. Proof. lia. Qed.
Lemma inj : forall n m : nat, Pos.of_succ_nat n = Pos.of_succ_nat m -> n = m. Proof. lia. Qed.
Lemma inj_compare : forall n m : nat, (n ?= m) = (Pos.of_succ_nat n ?= Pos.of_succ_nat m)%positive.
Proof. intros n m. by_tests. Qed.
Lemma inj_iff : forall n m : nat, Pos.of_succ_nat n = Pos.of_succ_nat m <-> n = m. Proof. lia. Qed.
Lemma inj_succ : forall n : nat, Pos.of_succ_nat (S n) = Pos.succ (Pos.of_succ_nat n).
Proof. lia. Qed.
Lemma inv : forall (n : nat) (p : positive), Pos.to_nat p = S n -> Pos.of_succ_nat n = p.
Proof. lia. Qed.
Lemma pred_id : forall n : nat, Nat.pred (Pos.to_nat (Pos.of_succ_nat n)) = n. Proof. lia. Qed.

End SuccNat2Pos.

(** * Older names *)

Notation P_of_succ_nat_o_nat_of_P_eq_succ := Pos2SuccNat.id_succ (only parsing).
Notation P_of_succ_nat_of_P := Pos2SuccNat.id_succ (only parsing).
Notation Pcompare_nat_compare := Pos2Nat.inj_compare (only parsing).
Notation Pge_ge := Pos2Nat.inj_ge (only parsing).
Notation Pgt_gt := Pos2Nat.inj_gt (only parsing).
Notation Ple_le := Pos2Nat.inj_le (only parsing).
Notation Plt_lt := Pos2Nat.inj_lt (only parsing).
Notation Pminus_minus := Pos2Nat.inj_sub (only parsing).
Notation Pmult_mult := Pos2Nat.inj_mul (only parsing).
Notation Pplus_plus := Pos2Nat.inj_add (only parsing).
Notation Psucc_S := Pos2Nat.inj_succ (only parsing).
Notation ZL4 := Pos2Nat.is_succ (only parsing).
Notation iter_nat_of_P := Pos2Nat.inj_iter (only parsing).
Notation lt_O_nat_of_P := Pos2Nat.is_pos (only parsing).
Notation nat_of_P_compare_morphism := Pos2Nat.inj_compare (only parsing).
Notation nat_of_P_inj := Pos2Nat.inj (only parsing).
Notation nat_of_P_inj_iff := Pos2Nat.inj_iff (only parsing).
Notation nat_of_P_is_S := Pos2Nat.is_succ (only parsing).
Notation nat_of_P_mult_morphism := Pos2Nat.inj_mul (only parsing).
Notation nat_of_P_o_P_of_succ_nat_eq_succ := SuccNat2Pos.id_succ (only parsing).
Notation nat_of_P_of_succ_nat := SuccNat2Pos.id_succ (only parsing).
Notation nat_of_P_plus_morphism := Pos2Nat.inj_add (only parsing).
Notation nat_of_P_pos := Pos2Nat.is_pos (only parsing).
Notation nat_of_P_succ_morphism := Pos2Nat.inj_succ (only parsing).
Notation nat_of_P_xH := Pos2Nat.inj_1 (only parsing).
Notation nat_of_P_xI := Pos2Nat.inj_xI (only parsing).
Notation nat_of_P_xO := Pos2Nat.inj_xO (only parsing).
Notation pred_o_P_of_succ_nat_o_nat_of_P_eq_id := Pos2SuccNat.pred_id (only parsing).

Lemma nat_of_P_lt_Lt_compare_morphism :
  forall p q : positive, Pos.compare_cont Eq p q = Lt -> Pos.to_nat p < Pos.to_nat q.
Proof. apply Pos2Nat.inj_lt. Qed.
Lemma nat_of_P_lt_Lt_compare_complement_morphism :
  forall p q : positive, Pos.to_nat p < Pos.to_nat q -> Pos.compare_cont Eq p q = Lt.
Proof. apply Pos2Nat.inj_lt. Qed.
Lemma nat_of_P_gt_Gt_compare_morphism :
  forall p q : positive, Pos.compare_cont Eq p q = Gt -> Pos.to_nat p > Pos.to_nat q.
Proof. apply Pos2Nat.inj_gt. Qed.
Lemma nat_of_P_gt_Gt_compare_complement_morphism :
  forall p q : positive, Pos.to_nat p > Pos.to_nat q -> Pos.compare_cont Eq p q = Gt.
Proof. apply Pos2Nat.inj_gt. Qed.
Lemma nat_of_P_minus_morphism :
  forall p q : positive, Pos.compare_cont Eq p q = Gt -> Pos.to_nat (p - q) = Pos.to_nat p - Pos.to_nat q.
Proof. intros p q above. apply Pos2Nat.inj_sub, Pos.gt_lt, above. Qed.
