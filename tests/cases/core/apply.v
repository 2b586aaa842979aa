(* apply and its forms, forward reasoning, and naming terms. *)

Inductive path : nat -> nat -> Prop :=
| here n : path n n
| step a b c : path a b -> S b = c -> path a c.

Goal path 0 1.
Proof.
  Fail apply step.
  Fail apply step with 0 1.
  apply step with (b := 0); [constructor | reflexivity].
Qed.

Goal path 0 2.
Proof. do 2 (eapply step; [| reflexivity]). constructor. Qed.

Goal exists n, path 3 n.
Proof. eexists. apply here. Qed.

Goal forall P Q : Prop, (P <-> Q) -> P -> Q /\ P.
Proof.
  intros P Q both p. apply both in p as q. split; [exact q | apply both, q].
Qed.

Goal forall P : nat -> Prop, (forall x y, P x -> x = y -> P y) -> P 0 -> forall z, 0 = z -> P z.
Proof.
  intros P transport base z equal.
  apply transport in equal; [exact equal | exact base].
Qed.

Goal forall P Q : Prop, ~ P -> (Q -> P) -> ~ Q.
Proof. intros P Q absent implies q. apply absent, implies, q. Qed.

Goal forall n, n + 0 = n.
Proof.
  apply nat_ind; [reflexivity |]. intros n smaller. simpl. rewrite smaller. reflexivity.
Qed.

Goal forall f : nat -> nat, (forall a b, a = b -> f a = f b) -> f 1 = f (0 + 1).
Proof.
  intros f respects.
  pose proof (respects 0) as at_zero.
  specialize respects with (b := 0 + 1).
  match type of respects with forall a, a = 0 + 1 -> _ => idtac end.
  specialize (respects _ (eq_refl 1)).
  assert (f 0 = f 0) by (apply at_zero; reflexivity).
  enough (f 1 = f 1 /\ True) as [done _] by exact done.
  cut True; [split; [reflexivity | assumption] | exact I].
Qed.

Goal forall a b : nat, a + b = 0 -> S (a + b) = 1.
Proof.
  intros a b zero.
  set (sum := _ + _) in *.
  match type of zero with sum = 0 => idtac end.
  remember (S sum) as next eqn:meaning.
  match goal with |- next = 1 => idtac end.
  clearbody sum. subst. reflexivity.
Qed.

Goal forall P Q : Prop, P -> ~ P -> Q.
Proof. contradiction. Qed.

Goal forall Q : Prop, 0 <> 0 -> Q.
Proof. contradiction. Qed.

Goal forall n : nat, {m | m = n}.
Proof.
  refine (fun n => match n with 0 => exist _ 0 _ | S p => _ end); [reflexivity |].
  exists (S p). reflexivity.
Defined.

(* A later failure makes constructor try the next one. *)
Goal False \/ True.
Proof. constructor; exact I. Qed.

(* The argument of an unknown predicate is matched with a subterm of the goal. *)
Goal (forall n m (P : nat -> Prop), P n -> P m -> P (max n m)) ->
  forall (R : nat -> nat -> Prop) a b c, R (S a) c -> R (S b) c -> R (S (max a b)) c.
Proof. intros by_cases R a b c with_a with_b. apply by_cases; [exact with_a | exact with_b]. Qed.

Goal forall P Q R : Prop, (P -> Q) -> (Q -> R) -> (R <-> P) -> P -> R /\ P.
Proof.
  intros P Q R f g both p.
  apply f in p as q. split; [| exact p].
  apply g in f; [| apply -> both; apply <- both; exact p]. exact f.
Qed.

Goal forall R : nat -> Prop, (R 2 -> False) -> False -> path (1 + 1) 2 /\ R 2.
Proof.
  intros R _ absurd.
  assert (stay : forall n, R n -> path n n) by constructor.
  split; [apply stay; match goal with |- R 2 => idtac end |]; contradiction.
Qed.
