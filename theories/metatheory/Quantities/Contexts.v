(** Contexts for variables that are de Bruijn indices: 0 is the nearest binder.

    A context is a function from indices: one gives the types, and another, a [usage],
    the quantities. Usages add (⊕), scale (⊙) and compare (⊑) point by point, so
    nothing needs functional extensionality.

    [insert] and [drop] add and remove the variable at an index. Both pass under
    [push] by computation alone, which keeps the cases for binders short. *)

Require Import Meta.Quantities.Semiring.

Local Open Scope quantity_scope.

(** * Adding and removing a variable *)

Definition push {T : Type} (a : T) (f : nat -> T) : nat -> T :=
  fun x => match x with 0 => a | S y => f y end.

Fixpoint insert {T : Type} (k : nat) (a : T) (f : nat -> T) : nat -> T :=
  match k with
  | 0 => push a f
  | S j => push (f 0) (insert j a (fun x => f (S x)))
  end.

Fixpoint drop {T : Type} (k : nat) (f : nat -> T) : nat -> T :=
  match k with
  | 0 => fun x => f (S x)
  | S j => push (f 0) (drop j (fun x => f (S x)))
  end.

(** The index that [x] has once a variable is inserted at [k]. *)
Fixpoint skip (k x : nat) : nat :=
  match k, x with
  | 0, _ => S x
  | S _, 0 => 0
  | S j, S y => S (skip j y)
  end.

Lemma skip_cases : forall k x, x = k \/ exists y, x = skip k y.
Proof.
  intros k. induction k as [| k IH]; intros [| x].
  - left. reflexivity.
  - right. exists x. reflexivity.
  - right. exists 0. reflexivity.
  - destruct (IH x) as [-> | [y ->]]; [left | right; exists (S y)]; reflexivity.
Qed.

Lemma insert_here : forall (T : Type) k (a : T) f, insert k a f k = a.
Proof. intros T k a. induction k as [| k IH]; intros f; [reflexivity | apply IH]. Qed.

Lemma insert_skip : forall (T : Type) k (a : T) f x, insert k a f (skip k x) = f x.
Proof.
  intros T k a. induction k as [| k IH]; intros f x; [reflexivity |].
  destruct x as [| x]; [reflexivity | exact (IH (fun y => f (S y)) x)].
Qed.

Lemma drop_skip : forall (T : Type) k (f : nat -> T) x, drop k f x = f (skip k x).
Proof.
  intros T k. induction k as [| k IH]; intros f x; [reflexivity |].
  destruct x as [| x]; [reflexivity | exact (IH (fun y => f (S y)) x)].
Qed.

(** * Usages *)

Definition usage : Set := nat -> quantity.

Definition unused : usage := fun _ => Zero.

(** One use of [x], and none of any other variable. *)
Definition only (x : nat) : usage := insert x One unused.

Definition add_usage (U V : usage) : usage := fun x => U x + V x.
Definition scale_usage (q : quantity) (U : usage) : usage := fun x => q * U x.
Definition within (U V : usage) : Prop := forall x, U x <= V x.
Definition agree (U V : usage) : Prop := forall x, U x = V x.

Infix "⊕" := add_usage (at level 50, left associativity).
Infix "⊙" := scale_usage (at level 40, left associativity).
Infix "⊑" := within (at level 70).
Infix "≡" := agree (at level 70).

Lemma only_elsewhere : forall x y, x <> y -> only x y = Zero.
Proof.
  intros x y distinct. destruct (skip_cases x y) as [same | [z ->]]; [congruence |].
  apply (insert_skip _ x One unused).
Qed.

Lemma within_refl : forall U, U ⊑ U.
Proof. intros U x. apply below_refl. Qed.

Lemma within_trans : forall U V W, U ⊑ V -> V ⊑ W -> U ⊑ W.
Proof. intros U V W lower upper x. exact (below_trans _ _ _ (lower x) (upper x)). Qed.

Lemma within_push : forall q U V, U ⊑ V -> push q U ⊑ push q V.
Proof. intros q U V smaller [| x]; [apply below_refl | apply smaller]. Qed.

Lemma within_sum : forall q U U' V V', U ⊑ U' -> V ⊑ V' -> U ⊕ q ⊙ V ⊑ U' ⊕ q ⊙ V'.
Proof.
  intros q U U' V V' left_smaller right_smaller x.
  apply add_monotone; [apply left_smaller |].
  apply mul_monotone; [apply below_refl | apply right_smaller].
Qed.

(** * How a sum of usages survives weakening and substitution *)

Lemma sum_insert : forall k q U V W,
  U ⊕ q ⊙ V ⊑ W -> insert k Zero U ⊕ q ⊙ insert k Zero V ⊑ insert k Zero W.
Proof.
  intros k q U V W enough x. unfold add_usage, scale_usage.
  destruct (skip_cases k x) as [-> | [y ->]].
  - rewrite !insert_here, mul_zero_r. apply below_refl.
  - rewrite !insert_skip. apply enough.
Qed.

Lemma sum_push : forall p q U V W, U ⊕ q ⊙ V ⊑ W -> push p U ⊕ q ⊙ push Zero V ⊑ push p W.
Proof.
  intros p q U V W enough [| x]; [destruct p, q; exact I | apply enough].
Qed.

(** The usage of a term of usage [U], once a term of usage [V] stands for its
    variable [k]: that variable is gone, and [V] is paid once for each of its uses. *)
Definition substituted (k : nat) (U V : usage) : usage := drop k U ⊕ U k ⊙ V.

Lemma substituted_at : forall k U V x, substituted k U V x = U (skip k x) + U k * V x.
Proof. intros k U V x. rewrite <- (drop_skip _ k U x). reflexivity. Qed.

Lemma substituted_sum : forall k q U U' V,
  substituted k U V ⊕ q ⊙ substituted k U' V ≡ substituted k (U ⊕ q ⊙ U') V.
Proof.
  intros k q U U' V x. unfold add_usage, scale_usage. rewrite !substituted_at.
  apply combine_substituted.
Qed.

Lemma sum_substituted : forall k q L R U V W,
  L ⊕ q ⊙ R ⊑ U -> substituted k U V ⊑ W -> substituted k L V ⊕ q ⊙ substituted k R V ⊑ W.
Proof.
  intros k q L R U V W parts whole x. apply (below_trans _ (substituted k U V x)); [| apply whole].
  rewrite substituted_sum, !substituted_at.
  apply add_monotone; [apply parts | apply mul_monotone; [apply parts | apply below_refl]].
Qed.
