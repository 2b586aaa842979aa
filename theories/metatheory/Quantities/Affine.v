(** Usage in the untyped lambda calculus.

    The usage of a variable is worked out in the semiring, and it composes through
    application ([usage_app]). It agrees with counting occurrences ([usage_counts]).
    In an affine term every function uses its argument at most once, so calling one
    makes the term smaller ([affine_call_shrinks]). λx. x is affine; λx. x x is not. *)

Require Import PeanoNat Lia.
Require Import Meta.Names Meta.Quantities.Semiring.
Require Meta.Obligations.

Inductive term : Set :=
| Var : name -> term
| Lam : name -> term -> term
| App : term -> term -> term.

(** * Usage and counting *)

Fixpoint occurrences (x : name) (t : term) : nat :=
  match t with
  | Var y => if x =? y then 1 else 0
  | Lam y body => if x =? y then 0 else occurrences x body
  | App f a => occurrences x f + occurrences x a
  end.

Fixpoint usage (x : name) (t : term) : quantity :=
  match t with
  | Var y => if x =? y then One else Zero
  | Lam y body => if x =? y then Zero else usage x body
  | App f a => (usage x f + usage x a)%quantity
  end.

Theorem usage_counts : forall x t, usage x t = of_count (occurrences x t).
Proof.
  intros x t. induction t as [y | y body IH | f IHf a IHa]; simpl.
  - destruct (x =? y); reflexivity.
  - destruct (x =? y); [reflexivity | exact IH].
  - rewrite of_count_add, IHf, IHa. reflexivity.
Qed.

Corollary usage_app : forall x f a,
  of_count (occurrences x (App f a)) = (usage x f + usage x a)%quantity.
Proof. intros x f a. symmetry. exact (usage_counts x (App f a)). Qed.

Definition respects (declared : name -> quantity) (t : term) : Prop :=
  forall x, (usage x t <= declared x)%quantity.

Theorem usage_soundness :
  Obligations.usage_soundness respects (fun x t => of_count (occurrences x t)) below.
Proof. intros declared t x respected. rewrite <- usage_counts. apply respected. Qed.

(** * Affine terms *)

Fixpoint affine (t : term) : Prop :=
  match t with
  | Var _ => True
  | Lam x body => (usage x body <= One)%quantity /\ affine body
  | App f a => affine f /\ affine a
  end.

(** Replaces [x] by the closed term [v]. *)
Fixpoint substitute (x : name) (v t : term) : term :=
  match t with
  | Var y => if x =? y then v else t
  | Lam y body => Lam y (if x =? y then body else substitute x v body)
  | App f a => App (substitute x v f) (substitute x v a)
  end.

Inductive call : term -> term -> Prop :=
| call_beta : forall x body a, call (App (Lam x body) a) (substitute x a body).

Fixpoint size (t : term) : nat :=
  match t with
  | Var _ => 0
  | Lam _ body => S (size body)
  | App f a => S (size f + size a)
  end.

Lemma size_substitute : forall x v t, size (substitute x v t) = size t + occurrences x t * size v.
Proof.
  intros x v t. induction t as [y | y body IH | f IHf a IHa]; simpl.
  - destruct (x =? y); simpl; lia.
  - destruct (x =? y); lia.
  - lia.
Qed.

Theorem affine_call_shrinks : forall t t', call t t' -> affine t -> size t' < size t.
Proof.
  intros t t' [x body a] [[once _] _]. rewrite usage_counts in once. apply of_count_one in once.
  pose proof (Nat.mul_le_mono_r _ _ (size a) once) as copies.
  rewrite size_substitute. simpl. lia.
Qed.

(** * Examples *)

Definition identity : term := Lam 0 (Var 0).
Definition self_application : term := Lam 0 (App (Var 0) (Var 0)).

Example identity_accepted : affine identity.
Proof. simpl. auto. Qed.

Example identity_runs : call (App identity identity) identity.
Proof. exact (call_beta 0 (Var 0) identity). Qed.

Example self_application_rejected : ~ affine self_application.
Proof. intros [once _]. exact (two_uses_of_one_rejected once). Qed.

(** And indeed a call of it need not shrink. *)
Example self_application_loops :
  call (App self_application self_application) (App self_application self_application).
Proof. exact (call_beta 0 (App (Var 0) (Var 0)) self_application). Qed.
