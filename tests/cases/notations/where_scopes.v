(* A `where` notation opens its scope for its declaration, and `?x` is never the notation `? x`. *)
Declare Scope step_scope.
Notation "a --> b" := (S a = b) (at level 70) : step_scope.
Reserved Notation "a -->* b" (at level 70).
Inductive steps : nat -> nat -> Prop :=
| stay a : a -->* a
| go a b c : a --> b -> b -->* c -> a -->* c
where "a -->* b" := (steps a b) : step_scope.
Fail Check 1 --> 2.

Notation "? x" := (Some x) (at level 30).
Goal (? 1) = Some 1.
Proof. match goal with |- (? ?n) = ?other => constr_eq n 1 end. reflexivity. Qed.
