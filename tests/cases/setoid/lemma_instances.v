(* Which instances of a lemma one call of rewrite uses. *)
Require Import Setoid Morphisms.

Section Places.
  Variables P Q : forall {A : Type}, A -> Prop.
  Hypothesis equivalent : forall {A} (x : A), P x <-> Q x.
  Hypothesis equal : forall {A} (x : A), P x = Q x.

  (* An implicit argument has one value for all the places of a clause. *)
  Goal P 0 -> P true -> P 1.
  Proof.
    intros number bit. rewrite equivalent in *.
    match goal with _ : Q 0, _ : P true |- Q 1 => idtac end.
  Abort.

  Goal P 0 -> P true -> P 1.
  Proof.
    intros number bit. Fail rewrite equal in number, bit. rewrite @equal in *.
    match goal with _ : Q 0, _ : Q true |- Q 1 => idtac end.
  Abort.
End Places.

(* An instance of Proper rewrites an application, and leaves the new arguments open. *)
Goal forall (R : relation nat) (f : nat -> bool), Proper (R ==> eq) f -> R 0 1 -> f 1 = true -> f 0 = true.
Proof. intros R f proper related known. rewrite proper; eassumption. Qed.
