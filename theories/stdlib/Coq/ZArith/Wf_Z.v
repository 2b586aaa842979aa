(** Induction on the integers that are not negative. *)

Require Import Coq.Bool.Bool Coq.Arith.PeanoNat Coq.Numbers.NumberTactics Coq.Numbers.Division.
Require Import Coq.PArith.BinPos Coq.NArith.BinNat Coq.ZArith.BinInt.
Local Open Scope Z_scope.

Lemma natlike_ind :
  forall P : Z -> Prop, P 0 -> (forall x : Z, 0 <= x -> P x -> P (Z.succ x)) -> forall x : Z, 0 <= x
  -> P x.
Proof. exact nonnegative_induction. Qed.

Lemma Z_lt_induction :
  forall P : Z -> Prop, (forall x : Z, (forall y : Z, 0 <= y < x -> P y) -> P x) -> forall x : Z, 0
  <= x -> P x.
Proof.
  intros P step x. induction (Z.lt_wf 0 x) as [x _ IH]. intros _.
  apply step. intros y H. exact (IH y H (proj1 H)).
Qed.

Lemma Z_of_nat_complete : forall x : Z, 0 <= x -> exists n : nat, x = Z.of_nat n.
Proof. intros x H. exists (Z.to_nat x). lia. Qed.
