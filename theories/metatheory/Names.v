(** Tables from names to anything: typing contexts, environments, references.

    A name is a number and a table is a function. Tables are only ever compared
    point by point ([included]), so nothing needs functional extensionality. *)

Require Import PeanoNat.

Definition name : Set := nat.

Definition update {T : Type} (f : name -> T) (x : name) (a : T) : name -> T :=
  fun y => if x =? y then a else f y.

Definition table (T : Type) : Type := name -> option T.

Definition empty {T : Type} : table T := fun _ => None.

Definition extend {T : Type} (G : table T) (x : name) (a : T) : table T := update G x (Some a).

Definition included {T : Type} (G D : table T) : Prop := forall x a, G x = Some a -> D x = Some a.

Section Inclusion.
  Context {T : Type}.

  Lemma included_refl : forall G : table T, included G G.
  Proof. intros G x a bound. exact bound. Qed.

  Lemma included_trans : forall G D E : table T, included G D -> included D E -> included G E.
  Proof. intros G D E lower upper x a bound. apply upper, lower, bound. Qed.

  Lemma included_empty : forall G : table T, included empty G.
  Proof. intros G x a bound. discriminate bound. Qed.

  Lemma included_extend : forall (G D : table T) x a,
    included G D -> included (extend G x a) (extend D x a).
  Proof.
    intros G D x a inside y b. unfold extend, update. destruct (x =? y); intros bound.
    - exact bound.
    - apply inside, bound.
  Qed.

  (** A second binding of a name hides the first. *)
  Lemma extend_shadow : forall (G : table T) x a b,
    included (extend (extend G x a) x b) (extend G x b).
  Proof. intros G x a b y c. unfold extend, update. destruct (x =? y); auto. Qed.

  (** Bindings of different names commute. *)
  Lemma extend_exchange : forall (G : table T) x y a b,
    x <> y -> included (extend (extend G x a) y b) (extend (extend G y b) x a).
  Proof.
    intros G x y a b distinct z c. unfold extend, update.
    destruct (Nat.eqb_spec x z) as [x_is_z | _]; [| auto].
    destruct (Nat.eqb_spec y z) as [y_is_z | _]; [congruence | auto].
  Qed.
End Inclusion.
