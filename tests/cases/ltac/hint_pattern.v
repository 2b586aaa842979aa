(* The pattern of `Hint Resolve` keeps the hint from goals whose constructors differ. Definitions and evars may be anything. *)

Parameter P : nat -> Prop.
Axiom always : forall n, P n.
Definition one := 1.
#[local] Hint Resolve always | 1 (P (S _)) : core.

Goal P 0. Proof. Fail solve [auto]. Fail solve [eauto]. Abort.
Goal P 2 /\ P one. Proof. auto. Qed.
Goal exists n, P n. Proof. eauto. Unshelve. exact 0. Qed.

Class Sized (n : nat) := {}.
Axiom sized : forall n, Sized n.
#[local] Hint Resolve sized | 1 (Sized 0) : typeclass_instances.

Check _ : Sized 0.
Fail Definition larger : Sized 1 := _.
