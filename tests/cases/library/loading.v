(* What a Require loads without importing it: qualified names, older names and hints. *)
Require Import Lia.

Check BinInt.Z.add_comm.
Check List.app_nil_r.
Check Max.max_dec.
Check Relation_Operators.clos_trans.
Fail Check Z.add_comm.

Definition to_nat (x : BinInt.Z) : nat :=
  match x with BinInt.Zpos p => BinPos.nat_of_P p | _ => 0 end.

Goal forall a b : BinNums.Z, BinInt.Z.add a b = BinInt.Z.add b a.
Proof. solve [auto with zarith]. Qed.

(* The hints that call lia come only with ZArith. *)
Goal forall a b : nat, a + b + 2 > b + 1.
Proof. Fail solve [auto with zarith]. Abort.

Require Import ZArith.

Goal forall a b : nat, a + b + 2 > b + 1.
Proof. solve [auto with zarith]. Qed.

(* A script's own lemma keeps a name that later versions of List also have. *)
Module Own.
  Lemma Forall2_length : True. Proof. exact I. Qed.
End Own.
Import Own.
Require Import List.
Check Forall2_length : True.

Goal forall l : list nat, length (rev (l ++ nil)) = length l.
Proof. intros l. autorewrite with list. reflexivity. Qed.

(* The hint on two booleans costs a step, so symmetry cannot use it. *)
Goal false <> true /\ true <> false.
Proof. split; [solve [auto] |]. Fail solve [auto]. Abort.
