(* The last arguments of a definition: how they are inserted, and how `simpl` passes them to a recursion. *)
Section Inferred.
  Set Implicit Arguments.
  Class Marked (A : Type) := {}.
  Definition Carrier (A : Type) `{Marked A} := A.
  Unset Implicit Arguments.
End Inferred.
#[local] Instance marked_nat : Marked nat := {}.
Check 1 : Carrier.

Fixpoint row (n : nat) : Type := match n with 0 => unit | S n => (nat * row n)%type end.
Definition total (n : nat) (r : row n) : nat :=
  nat_rect (fun n => row n -> nat) (fun _ => 0) (fun _ rest r => fst r + rest (snd r)) n r.
Goal forall n x r, total (S n) (x, r) = x + total n r.
Proof. intros. simpl. match goal with |- ?same = ?same => reflexivity end. Qed.
