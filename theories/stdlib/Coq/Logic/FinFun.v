(** Injections and surjections, and types whose elements can be listed. *)

Require Import Coq.Lists.List Coq.Lists.ListDec.

Definition Injective {A B : Type} (f : A -> B) : Prop :=
  forall x y : A, f x = f y -> x = y.

Definition Surjective {A B : Type} (f : A -> B) : Prop :=
  forall y : B, exists x : A, f x = y.

Definition Bijective {A B : Type} (f : A -> B) : Prop :=
  exists g : B -> A, (forall x : A, g (f x) = x) /\ (forall y : B, f (g y) = y).

Definition Full {A : Type} (l : list A) : Prop := forall a : A, In a l.
Definition Finite (A : Type) : Prop := exists l : list A, Full l.
Definition Listing {A : Type} (l : list A) : Prop := NoDup l /\ Full l.
Definition Finite' (A : Type) : Prop := exists l : list A, Listing l.
Definition EqDec (A : Type) : Type := forall x y : A, {x = y} + {x <> y}.

(** The same notions for the numbers below [n]. *)
Definition bFun (n : nat) (f : nat -> nat) : Prop := forall x : nat, x < n -> f x < n.
Definition bInjective (n : nat) (f : nat -> nat) : Prop :=
  forall x y : nat, x < n -> y < n -> f x = f y -> x = y.
Definition bSurjective (n : nat) (f : nat -> nat) : Prop :=
  forall y : nat, y < n -> exists x : nat, x < n /\ f x = y.

Lemma Finite_alt [A : Type] : decidable_eq A -> Finite A <-> Finite' A.
Proof.
  intros decide. split; [| intros (l & _ & full); exists l; exact full]. intros [l full].
  destruct (@uniquify A decide l) as (l' & distinct & included). exists l'.
  split; [exact distinct | intros a; apply included, full].
Qed.

Lemma Finite_Empty_or_not [A : Type] : Finite A -> (A -> False) \/ (exists _ : A, True).
Proof. intros [[|a l] full]; [left; exact full | right; exists a; exact I]. Qed.

Lemma Injective_map_NoDup [A B : Type] [f : A -> B] [l : list A] :
  Injective f -> NoDup l -> NoDup (map f l).
Proof.
  intros injective distinct. induction distinct as [|a l fresh _ IH]; constructor; trivial.
  intros member. apply in_map_iff in member. destruct member as (b & same & member).
  destruct (injective b a same). auto.
Qed.

Lemma Injective_list_carac [A B : Type] :
  decidable_eq A -> forall f : A -> B, Injective f <-> (forall l : list A, NoDup l -> NoDup (map f
  l)).
Proof.
  intros decide f. split; [intros injective l; apply Injective_map_NoDup, injective |].
  intros keeps x y same. destruct (decide x y) as [| other]; [assumption |].
  assert (distinct : NoDup (map f (x :: y :: nil))) by (apply keeps; repeat constructor; simpl;
    intuition congruence).
  inversion distinct as [|? ? fresh]. destruct fresh. left. auto.
Qed.

Lemma Injective_carac [A B : Type] [l : list A] :
  Listing l -> forall f : A -> B, Injective f <-> NoDup (map f l).
Proof.
  intros [distinct full] f. split; [intros injective; apply Injective_map_NoDup; assumption |].
  intros images x y same. generalize (full x) (full y). clear distinct full.
  induction l as [|a l IH]; simpl in *; [tauto |]. inversion images as [|? ? fresh rest].
  pose proof (in_map f l x). pose proof (in_map f l y). intuition congruence.
Qed.

Lemma Surjective_list_carac [A B : Type] (f : A -> B) :
  Surjective f <-> (forall lB : list B, exists lA : list A, incl lB (map f lA)).
Proof.
  split.
  - intros onto lB. induction lB as [|b lB [lA included]]; [exists nil; apply incl_refl |].
    destruct (onto b) as [a <-]. exists (a :: lA). simpl. auto using incl_cons, incl_tl, in_eq.
  - intros covers y. destruct (covers (y :: nil)) as [lA included].
    destruct (proj1 (in_map_iff f lA y) (included y (in_eq y nil))) as (x & image & _). eauto.
Qed.

Lemma Surjective_carac [A B : Type] :
  Finite B -> decidable_eq B -> forall f : A -> B, Surjective f <-> (exists lA : list A, Listing
  (map f lA)).
Proof.
  intros [lB full] decide f. split.
  - intros onto. destruct (proj1 (@Surjective_list_carac A B f) onto lB) as [l included].
    destruct (@uniquify_map A B decide f l) as (lA & distinct & all). exists lA.
    split; [exact distinct | intros b; apply all, included, full].
  - intros (lA & _ & all) y. destruct (proj1 (in_map_iff f lA y) (all y)) as (x & image & _).
    eauto.
Qed.
