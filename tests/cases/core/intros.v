(* Generated names, intro patterns, and the order of hypotheses. *)

Goal forall (A : Set) (B : Type), A -> B -> True -> forall n n : nat, n = n.
Proof.
  intros.
  match goal with _ : _ |- n0 = n0 => idtac end.
  pose (checked := (H : A, X : B, H0 : True, n : nat)).
  reflexivity.
Qed.

Goal forall P Q R : Prop, P /\ (Q \/ R) -> (exists n, n = 0 /\ P) -> (Q \/ R) /\ P.
Proof.
  intros P Q R [_ [q | r]] (n & -> & p).
  - split; [left |]; assumption.
  - split; [right; exact r | exact p].
Qed.

Goal forall a b c d : nat, (a, S b) = (c, S d) -> a + b = c + d.
Proof. intros * [= -> <-]. reflexivity. Qed.

Goal forall P Q : Prop, (P -> Q) -> P -> Q.
Proof. intros P Q f q%f. exact q. Qed.

Goal forall n : nat, ~ S n = 0.
Proof.
  intros.
  match goal with |- ~ _ => idtac end.
  intro absurd. discriminate absurd.
Qed.

Goal forall a b : nat, a = b -> forall c : nat, b = c -> a = c.
Proof.
  intros until c.
  match goal with |- b = c -> a = c => idtac end.
  Fail intros until d.
  Fail intro a.
  intros <-. assumption.
Qed.

Goal forall a b c : nat, a = a.
Proof.
  intros a b c.
  move c after a.
  match reverse goal with first : nat |- _ => constr_eq first c end.
  move c after b.
  match goal with last : nat |- _ => constr_eq last c end.
  move c before a.
  match goal with last : nat |- _ => constr_eq last b end.
  rename a into b, b into a.
  Fail clear b.
  clear - c.
  Fail clear a.
  exact (eq_refl b).
Qed.

Goal forall n m : nat, n <= m -> m = n -> True.
Proof.
  intros n m below equal.
  generalize dependent n.
  match goal with |- forall n, n <= m -> m = n -> True => idtac end.
  intros k; revert m.
  match goal with |- forall m, k <= m -> _ => idtac end.
  generalize (k + 0). intros. exact I.
Qed.
