(* `assert` keeps the redexes of its hypothesis, and an index whose type is an alias is related by JMeq. *)
Require Import Coq.Program.Equality.

Goal True.
Proof.
  assert (stated : 1 = let (first, _) := (1, 2) in first).
  { match goal with |- 1 = 1 => reflexivity end. }
  match type of stated with _ = let (_, _) := _ in _ => exact I end.
Qed.

Definition point : Type := nat * nat.
Inductive walk : point -> point -> Prop :=
| rest p : walk p p
| stride p q r : p = q -> walk q r -> walk p r.
Goal forall x y p, walk (x, y) p -> p = (x, y).
Proof.
  intros x y p walked. generalize_eqs walked.
  match goal with |- _ ~= _ -> _ => idtac end.
Abort.
Goal forall x y p, walk (x, y) p -> p = (x, y).
Proof. intros x y p walked. dependent induction walked; auto. Qed.
