(** Powers with an exponent in [nat], and powers of two. *)

Require Import Coq.PArith.BinPos Coq.ZArith.BinInt.
Require Export Coq.ZArith.Zpow_def.
Local Open Scope Z_scope.

Definition Zpower_nat (z : Z) := nat_rect (fun _ : nat => Z) 1 (fun _ : nat => Z.mul z).
Definition shift_nat (n : nat) (z : positive) := nat_rect (fun _ : nat => positive) z (fun _ => xO) n.
Definition shift_pos (n z : positive) : positive := Pos.iter xO z n.
Definition two_power_nat (n : nat) : Z := Zpos (shift_nat n 1).
Definition two_power_pos (x : positive) : Z := Zpos (shift_pos x 1).
Definition two_p (x : Z) : Z := match x with Z0 => 1 | Zpos y => two_power_pos y | Zneg _ => 0 end.

Lemma Zpower_nat_0_r (z : Z) : Zpower_nat z 0 = 1.
Proof. reflexivity. Qed.

Lemma Zpower_nat_succ_r (n : nat) (z : Z) : Zpower_nat z (S n) = z * Zpower_nat z n.
Proof. reflexivity. Qed.

Lemma two_power_nat_S (n : nat) : two_power_nat (S n) = 2 * two_power_nat n.
Proof. reflexivity. Qed.

Lemma Zpower_nat_Z (z : Z) (n : nat) : Zpower_nat z n = z ^ Z.of_nat n.
Proof.
  induction n as [|n IH]; [reflexivity |].
  replace (Z.of_nat (S n)) with (Z.succ (Z.of_nat n)) by lia.
  rewrite Zpower_nat_succ_r, IH, Z.pow_succ_r; lia.
Qed.

Lemma Zpower_exp (x n m : Z) : n >= 0 -> m >= 0 -> x ^ (n + m) = x ^ n * x ^ m.
Proof. intros first second. apply Z.pow_add_r; lia. Qed.

Lemma Zpower_nat_is_exp (n m : nat) (z : Z) :
  Zpower_nat z (n + m) = Zpower_nat z n * Zpower_nat z m.
Proof. rewrite !Zpower_nat_Z, <- Z.pow_add_r by lia. f_equal. lia. Qed.

Lemma Zpower_nat_Zpower (z n : Z) : 0 <= n -> z ^ n = Zpower_nat z (Z.abs_nat n).
Proof. intros sign. rewrite Zpower_nat_Z. f_equal. lia. Qed.

Lemma Zpower_pos_nat (z : Z) (p : positive) : Z.pow_pos z p = Zpower_nat z (Pos.to_nat p).
Proof. rewrite Zpower_nat_Z, Z.pow_pos_fold. f_equal. lia. Qed.

Lemma Zpower_pos_is_exp (n m : positive) (z : Z) :
  Z.pow_pos z (n + m) = Z.pow_pos z n * Z.pow_pos z m.
Proof. apply (Z.pow_add_r z (Zpos n) (Zpos m)); discriminate. Qed.

Lemma two_power_nat_correct (n : nat) : two_power_nat n = Zpower_nat 2 n.
Proof. induction n as [|n IH]; [reflexivity | exact (f_equal (Z.mul 2) IH)]. Qed.

Lemma two_power_nat_equiv (n : nat) : two_power_nat n = 2 ^ Z.of_nat n.
Proof. rewrite two_power_nat_correct. apply Zpower_nat_Z. Qed.

Lemma two_power_pos_equiv (p : positive) : two_power_pos p = 2 ^ Z.pos p.
Proof.
  unfold two_power_pos, shift_pos. induction p as [|p IH] using Pos.peano_ind; [reflexivity |].
  replace (Zpos (Pos.succ p)) with (Z.succ (Zpos p)) by lia.
  rewrite Pos.iter_succ, Z.pow_succ_r; lia.
Qed.

Lemma two_power_pos_correct (x : positive) : two_power_pos x = Z.pow_pos 2 x.
Proof. apply two_power_pos_equiv. Qed.

Lemma two_p_equiv (x : Z) : two_p x = 2 ^ x.
Proof. destruct x; trivial. apply two_power_pos_equiv. Qed.

Lemma two_p_correct (x : Z) : two_p x = 2 ^ x.
Proof. destruct x; trivial. apply two_power_pos_equiv. Qed.

Lemma two_p_is_exp (x y : Z) : 0 <= x -> 0 <= y -> two_p (x + y) = two_p x * two_p y.
Proof. rewrite !two_p_equiv. apply Z.pow_add_r. Qed.

Lemma two_p_S (x : Z) : 0 <= x -> two_p (Z.succ x) = 2 * two_p x.
Proof. rewrite !two_p_equiv. apply Z.pow_succ_r. Qed.

Lemma two_p_gt_ZERO (x : Z) : 0 <= x -> two_p x > 0.
Proof. rewrite two_p_equiv. pose proof (Z.pow_pos_nonneg 2 x). lia. Qed.

Lemma two_p_pred (x : Z) : 0 <= x -> two_p (Z.pred x) < two_p x.
Proof. rewrite !two_p_equiv. intros sign. apply Z.pow_lt_mono_r; lia. Qed.

Definition shift (n : Z) (z : positive) : positive := match n with Zpos p => Pos.iter xO z p | _ => z end.

Lemma shift_pos_equiv : forall n p : positive, shift_pos n p = Pos.shiftl p (Npos n). Proof. reflexivity. Qed.
Lemma shift_pos_nat : forall p x : positive, shift_pos p x = shift_nat (Pos.to_nat p) x.
Proof. intros p x. apply Pnat.Pos2Nat.inj_iter. Qed.
Lemma two_power_pos_nat : forall p : positive, two_power_pos p = two_power_nat (Pos.to_nat p).
Proof. intros p. exact (f_equal Zpos (shift_pos_nat p 1)). Qed.
Lemma shift_nat_plus : forall (n m : nat) (x : positive), shift_nat (n + m) x = shift_nat n (shift_nat m x).
Proof. intros n m x. induction n as [| n IH]; [reflexivity | exact (f_equal xO IH)]. Qed.
Lemma shift_nat_correct : forall (n : nat) (x : positive), Z.pos (shift_nat n x) = Zpower_nat 2 n * Z.pos x.
Proof.
  intros n x. induction n as [| n IH]; [reflexivity |]. rewrite Zpower_nat_succ_r, <- Z.mul_assoc, <- IH. reflexivity.
Qed.
Lemma shift_pos_correct : forall p x : positive, Z.pos (shift_pos p x) = Z.pow_pos 2 p * Z.pos x.
Proof. intros p x. rewrite shift_pos_nat, Zpower_pos_nat. apply shift_nat_correct. Qed.
Lemma shift_equiv : forall (n : Z) (p : positive), 0 <= n -> Z.pos (shift n p) = Z.shiftl (Z.pos p) n.
Proof.
  intros [| n | n] p sign; [reflexivity | | easy]. rewrite Z.shiftl_mul_pow2, Z.mul_comm by exact sign.
  apply shift_pos_correct.
Qed.
Lemma two_power_pos_is_exp : forall x y : positive, two_power_pos (x + y) = two_power_pos x * two_power_pos y.
Proof. intros x y. rewrite !two_power_pos_correct. apply Zpower_pos_is_exp. Qed.

#[global] Hint Immediate Zpower_nat_is_exp Zpower_pos_is_exp two_p_S two_p_pred : zarith.
#[global] Hint Unfold Zpower_nat Z.pow_pos : zarith.
#[global] Hint Resolve two_p_gt_ZERO : zarith.
