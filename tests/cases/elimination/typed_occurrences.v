(** Where abstracting every occurrence of an index is ill-typed, [destruct] keeps those that typing ties to it. *)

Require Import Bool Arith.

Parameter T : bool -> Type.
Parameter make : forall i, T (i <? 3).

Goal forall i (x y : T (i <? 3)), x = make i -> (if i <? 3 then 1 else 2) > 0.
Proof.
  intros i x y same. Fail destruct (i <? 3). destruct (Nat.ltb_spec0 i 3).
  - match type of x with T (i <? 3) => match type of y with T true => auto end end.
  - match type of y with T false => auto end.
Qed.

Goal forall i, (if i <? 3 then True else False) -> make i = make i /\ i < 3.
Proof. intros i H. destruct (Nat.ltb_spec0 i 3) as [below | above]; [auto | destruct H]. Qed.

(** A function takes its arguments, and so its result type, from the goal. With [eqn:] it must find them there. *)
Parameter pick : forall {A}, list A -> A.

Goal forall l : list bool, (if pick l then 1 else 2) > 0.
Proof.
  intro l. Fail destruct Nat.eqb eqn:absent. destruct pick eqn:found.
  - match type of found with pick l = true => auto end.
  - auto.
Qed.

(** It also finds the applications that are only convertible to the first. *)
Definition flag := bool.

Goal forall l, @pick bool l = true -> (if @pick flag l then 1 else 2) = 1.
Proof. intros l H. destruct pick; [reflexivity | discriminate H]. Qed.
