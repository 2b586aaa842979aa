(** [firstorder], [dtauto], [stepl] and [stepr]. *)

Section Quantifiers.
Variables (D : Type) (P Q : D -> Prop) (R : D -> D -> Prop).

Goal (exists x, P x /\ Q x) -> (exists x, P x) /\ (exists x, Q x).
Proof. firstorder. Qed.

Goal (exists x, forall y, R x y) -> forall y, exists x, R x y.
Proof. firstorder. Qed.

Goal ~ (exists x, P x) <-> forall x, ~ P x.
Proof. firstorder. Qed.

Goal (forall x, P x \/ Q x) -> (forall x, ~ P x) -> forall x, Q x.
Proof. firstorder. Qed.

Goal (forall x, exists y, R x y) -> (forall x y, R x y -> R y x) ->
     (forall x y z, R x y -> R y z -> R x z) -> forall x, R x x.
Proof. firstorder. Qed.

Goal (forall x, P x <-> Q x) -> (exists x, Q x) -> exists x, P x.
Proof. firstorder. Qed.

Definition included (A B : D -> Prop) := forall x, A x -> B x.

Goal forall S, included P Q -> included Q S -> included P S.
Proof. firstorder. Qed.

(** What does not follow is left, taken apart. *)
Goal (forall y, exists x, R x y) -> exists x, forall y, R x y.
Proof. Fail solve [firstorder]. Abort.

Goal forall a b, P a -> P a /\ Q b.
Proof. firstorder. match goal with |- Q b => idtac end. Abort.

(** The names in what is left. *)
Goal forall (A B : Prop) a, (exists x, P x /\ A) -> (A -> B) -> ((exists x, Q x) -> B) -> Q a.
Proof.
  firstorder.
  match goal with |- Q a => pose (H : P x); pose (H2 : A); pose (H0 : B); pose (H1 : forall y, Q y -> B) end.
Abort.

(** A product behind a definition is introduced only to prove the goal. *)
Goal forall a, ~ P a. Proof. firstorder. match goal with |- ~ P a => idtac end. Abort.
Goal included P Q. Proof. Fail firstorder. Abort.

(** Any value will do, and it is left to be found. *)
Goal (forall x, P x) -> exists x, P x.
Proof. firstorder. match goal with |- D => idtac end. Abort.

Goal forall (f : D -> D) a, (forall x, P x -> P (f x)) -> P a -> P (f (f (f (f a)))).
Proof. Fail solve [firstorder idtac]. Set Firstorder Depth 4. solve [firstorder idtac]. Qed.
Set Firstorder Depth 3.

Goal forall a, (forall x, P x) -> P a /\ True.
Proof. gintuition idtac. Qed.
End Quantifiers.

Parameter good : nat -> Prop.
Axiom good_zero : good 0.
Axiom good_next : forall n, good n -> good (S n).

Goal exists n, good (S n).
Proof. Fail solve [firstorder]. firstorder using good_zero, good_next. Qed.

#[local] Hint Resolve good_zero : goodness.

Goal True /\ good 0.
Proof. firstorder with goodness. Qed.

Goal forall a b : nat, (exists c, a = c /\ c = b) -> S a = S b.
Proof. firstorder congruence. Qed.

Record three (A B C : Prop) : Prop := { one : A; two : B; last : C }.

Goal forall A B C, three A B C -> three C B A.
Proof. dtauto. Qed.

Goal forall A B C D : Prop, three A B C -> A /\ D.
Proof. Fail dtauto. dintuition. match goal with |- D => idtac end. Abort.

Goal forall a b c d : nat, b = a -> c = d -> b = c -> a = d.
Proof. intros a b c d left right middle. stepl b by exact left. stepr c. exact middle. exact right. Qed.

Set Firstorder Solver congruence.
Ltac Tauto.intuition_solver ::= congruence.

Goal forall a b : nat, (exists c, a = c /\ c = b) -> S a = S b.
Proof. firstorder. Qed.

Goal forall a b c : nat, a = c /\ c = b -> S a = S b.
Proof. intuition. Qed.
