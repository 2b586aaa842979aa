(* Marked and inferred implicit arguments, also inside the declaration that has them. *)
Inductive stack {A : Type} := Empty | Push : A -> stack -> stack.
Fixpoint depth {A} (s : @stack A) := match s with Empty => 0 | Push _ rest => S (depth rest) end.
Example marked : depth (Push true Empty) = 1 := eq_refl.

Set Implicit Arguments.
Inductive chain (A : Type) := Stop | Link : A -> chain A -> chain A.
Fixpoint size A (c : chain A) := match c with Stop _ => 0 | Link _ rest => S (size rest) end.
Example inferred : size (Link 5 (Stop nat)) = 1 := eq_refl.

(* `m` occurs only under a function that may erase it, so it stays explicit. *)
Definition strict m k (_ : m + 1 = k) := k.
Example only_rigid : strict 1 (eq_refl 2) = 2 := eq_refl.

Section Discharged.
  Variable A : Type.
  Definition twice (a : A) := (a, a).
End Discharged.
Example after_the_section : twice 0 = (0, 0) := eq_refl.

Arguments Stop {A}.
Example declared : size (Link 5 Stop) = 1 := eq_refl.
Arguments size : clear implicits.
Example cleared : size nat Stop = 0 := eq_refl.
Fail Arguments twice {B} a.

(* The binders before the colon are hypotheses from the start. *)
Lemma introduced {n} (m := S n) (_ : m = 1) : S n = 1.
Proof. exact H. Qed.
Definition applied : 1 = 1 := introduced eq_refl.
