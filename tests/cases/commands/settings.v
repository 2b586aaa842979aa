(* Small commands that tune reduction, hints, sections and printing. *)
Definition twice n := n + n.
Strategy opaque [twice].
Goal twice 1 = 2. Proof. Fail unfold twice. reflexivity. Qed.
Strategy 1 [twice] expand [Nat.add].
Declare Reduction open_twice := cbv beta delta [twice].
Definition opened := Eval open_twice in twice 3.
Goal opened = 6.
Proof.
  unfold opened. match goal with |- 3 + 3 = _ => idtac end.
  let value := eval open_twice in (twice 1) in constr_eq value (1 + 1). reflexivity.
Qed.

Inductive small : nat -> nat -> Prop := zero_is_small n : small 0 n.
Definition origin := 0.
Create HintDb closed discriminated.
#[local] Hint Resolve zero_is_small : closed.
Goal small origin 1. Proof. typeclasses eauto with closed. Qed.
#[local] Hint Constants Opaque : closed.
#[local] Hint Variables Opaque : closed.
Goal small origin 1. Proof. Fail typeclasses eauto with closed. apply zero_is_small. Qed.

Section Collected.
  Variables a b c : nat.
  Collection Ends := a c.
  Lemma kept : True. Proof using Ends. exact I. Qed.
End Collected.
Check kept : nat -> nat -> True.

Module Type Inlined. Axiom Inline size : nat. Parameter Inline(20) t : Type. End Inlined.
Module Type Again. Include Type Inlined. End Again.
