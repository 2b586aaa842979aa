(** Induction on the integers that are not negative. *)

Require Import Coq.Bool.Bool Coq.Arith.PeanoNat Coq.Numbers.NumberTactics Coq.Numbers.Division.
Require Import Coq.PArith.BinPos Coq.NArith.BinNat Coq.ZArith.BinInt.
Local Open Scope Z_scope.

Lemma natlike_ind :
  forall P : Z -> Prop, P 0 -> (forall x : Z, 0 <= x -> P x -> P (Z.succ x)) -> forall x : Z, 0 <= x -> P x.
Proof. exact nonnegative_induction. Qed.

Lemma Z_lt_induction :
  forall P : Z -> Prop, (forall x : Z, (forall y : Z, 0 <= y < x -> P y) -> P x) -> forall x : Z, 0 <= x -> P x.
Proof.
  intros P step x. induction (Z.lt_wf 0 x) as [x _ IH]. intros _.
  apply step. intros y H. exact (IH y H (proj1 H)).
Qed.

Lemma Z_of_nat_complete : forall x : Z, 0 <= x -> exists n : nat, x = Z.of_nat n.
Proof. intros x H. exists (Z.to_nat x). lia. Qed.

Lemma Z_of_nat_complete_inf (x : Z) : 0 <= x -> {n : nat | x = Z.of_nat n}.
Proof. exists (Z.to_nat x). lia. Qed.

Lemma Z_of_nat_prop (P : Z -> Prop) :
  (forall n : nat, P (Z.of_nat n)) -> forall x : Z, 0 <= x -> P x.
Proof. intros all x sign. destruct (Z_of_nat_complete_inf x sign) as [n ->]. apply all. Qed.

Lemma Z_of_nat_set (P : Z -> Set) : (forall n : nat, P (Z.of_nat n)) -> forall x : Z, 0 <= x -> P x.
Proof. intros all x sign. destruct (Z_of_nat_complete_inf x sign) as [n ->]. apply all. Qed.

Lemma Zlt_lower_bound_rec (P : Z -> Type) (z : Z) :
  (forall x : Z, (forall y : Z, z <= y < x -> P y) -> z <= x -> P x) -> forall x : Z, z <= x -> P x.
Proof.
  intros step x. induction (Z.lt_wf z x) as [x _ IH]. apply step. intros y below.
  exact (IH y below (proj1 below)).
Qed.

Lemma Zlt_lower_bound_ind (P : Z -> Prop) (z : Z) :
  (forall x : Z, (forall y : Z, z <= y < x -> P y) -> z <= x -> P x) -> forall x : Z, z <= x -> P x.
Proof.
  intros step x. induction (Z.lt_wf z x) as [x _ IH]. apply step. intros y below.
  exact (IH y below (proj1 below)).
Qed.

Lemma Zlt_0_rec (P : Z -> Type) :
  (forall x : Z, (forall y : Z, 0 <= y < x -> P y) -> 0 <= x -> P x) -> forall x : Z, 0 <= x -> P x.
Proof. exact (Zlt_lower_bound_rec P 0). Defined.

Lemma Zlt_0_ind (P : Z -> Prop) :
  (forall x : Z, (forall y : Z, 0 <= y < x -> P y) -> 0 <= x -> P x) -> forall x : Z, 0 <= x -> P x.
Proof. exact (Zlt_lower_bound_rec P 0). Qed.

Lemma Z_lt_rec (P : Z -> Type) :
  (forall x : Z, (forall y : Z, 0 <= y < x -> P y) -> P x) -> forall x : Z, 0 <= x -> P x.
Proof. intros step. apply Zlt_0_rec. auto. Qed.

Lemma natlike_rec3 (P : Z -> Type) :
  P 0 -> (forall z : Z, 0 < z -> P (Z.pred z) -> P z) -> forall z : Z, 0 <= z -> P z.
Proof.
  intros zero step. apply Zlt_0_rec. intros x IH sign.
  destruct (Z.eq_dec x 0) as [-> | nonzero]; [exact zero | apply step; [| apply IH]; lia].
Qed.

Lemma natlike_rec2 (P : Z -> Type) :
  P 0 -> (forall z : Z, 0 <= z -> P z -> P (Z.succ z)) -> forall z : Z, 0 <= z -> P z.
Proof.
  intros zero step. apply natlike_rec3; [exact zero |]. intros x positive holds.
  rewrite <- (Z.succ_pred x). apply step; [lia | exact holds].
Qed.

Lemma natlike_rec (P : Z -> Set) :
  P 0 -> (forall x : Z, 0 <= x -> P x -> P (Z.succ x)) -> forall x : Z, 0 <= x -> P x.
Proof.
  intros zero step. apply natlike_rec3; [exact zero |]. intros x positive holds.
  rewrite <- (Z.succ_pred x). apply step; [lia | exact holds].
Qed.
