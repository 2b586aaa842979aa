(** Injections and surjections, and types whose elements can be listed. *)

Require Import Coq.Lists.List Coq.Lists.ListDec.
Require Coq.Vectors.Fin.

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
  decidable_eq A -> forall f : A -> B, Injective f <-> (forall l : list A, NoDup l -> NoDup (map f l)).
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
  Finite B -> decidable_eq B -> forall f : A -> B, Surjective f <-> (exists lA : list A, Listing (map f lA)).
Proof.
  intros [lB full] decide f. split.
  - intros onto. destruct (proj1 (@Surjective_list_carac A B f) onto lB) as [l included].
    destruct (@uniquify_map A B decide f l) as (lA & distinct & all). exists lA.
    split; [exact distinct | intros b; apply all, included, full].
  - intros (lA & _ & all) y. destruct (proj1 (in_map_iff f lA y) (all y)) as (x & image & _).
    eauto.
Qed.

(** * On a finite type, each of injective and surjective gives the other *)

Local Lemma Private_pigeons [A : Type] (f : A -> A) (l : list A) :
  NoDup l -> incl (map f l) l -> NoDup (map f l) <-> incl l (map f l).
Proof.
  intros distinct inside. assert (size : length l = length (map f l)) by (symmetry; apply map_length).
  split; [intros images; apply NoDup_length_incl | apply NoDup_incl_NoDup]; trivial; lia.
Qed.

Lemma Endo_Injective_Surjective :
  forall [A : Type], Finite A -> decidable_eq A -> forall f : A -> A, Injective f <-> Surjective f.
Proof.
  intros A finite decide f. apply (Finite_alt decide) in finite as [l listing].
  rewrite (Injective_carac listing), (Private_pigeons f l); [| apply listing | intros a _; apply listing]. split.
  - intros covered y. destruct (proj1 (in_map_iff f l y)) as (x & image & _); [apply covered, listing | eauto].
  - intros onto y _. destruct (onto y) as [x <-]. apply in_map, listing.
Qed.

Lemma Surjective_inverse :
  forall [A B : Type], Finite A -> EqDec B -> forall f : A -> B, Surjective f -> exists g : B -> A, forall x : B,
  f (g x) = x.
Proof.
  intros A B [l full] decide f onto.
  destruct l as [| default l];
  [exists (fun y => False_rect A (match onto y with ex_intro _ x _ => full x end)); intros y;
  destruct (onto y) as [x]; destruct (full x) |].
  set (hits := fun y x => if decide (f x) y then true else false).
  exists (fun y => match find (hits y) (default :: l) with Some x => x | None => default end).
  intros y. destruct (find (hits y) (default :: l)) as [x |] eqn:found.
  - apply find_some in found as [_ test]. unfold hits in test. destruct (decide (f x) y); easy.
  - destruct (onto y) as [x image]. generalize (find_none _ _ found x (full x)). unfold hits.
  destruct (decide (f x) y); easy.
Qed.

Lemma Injective_Surjective_Bijective :
  forall [A B : Type], Finite A -> EqDec B -> forall f : A -> B, Injective f -> Surjective f -> Bijective f.
Proof.
  intros A B finite decide f injective onto. destruct (@Surjective_inverse A B finite decide f onto) as [g inverse].
  exists g. auto.
Qed.

Lemma Fin_Finite : forall n : nat, Finite (Fin.t n).
Proof.
  induction n as [| n [l full]]; [exists nil; intros p; inversion p |]. exists (Fin.F1 :: map Fin.FS l). intros p.
  apply (Fin.caseS' p); simpl; auto using in_map.
Qed.

Lemma bInjective_bSurjective : forall [n : nat] [f : nat -> nat], bFun n f -> bInjective n f <-> bSurjective n f.
Proof.
  intros n f bounded. assert (below : forall x, In x (seq 0 n) <-> x < n) by (intros x; rewrite in_seq; lia).
  assert (inside : incl (map f (seq 0 n)) (seq 0 n)).
  { intros y member. apply in_map_iff in member as (x & <- & member). apply below, bounded, below, member. }
  transitivity (NoDup (map f (seq 0 n))).
  - rewrite (NoDup_nth _ (f 0)), map_length, seq_length.
  split; intros injective x y first second; generalize (injective x y first second); rewrite !map_nth, !seq_nth;
    trivial.
  - rewrite (Private_pigeons f _ (seq_NoDup n 0) inside). split; intros onto y member; apply below in member.
  + apply onto, in_map_iff in member as (x & image & member). apply below in member. eauto.
  + destruct (onto y member) as (x & small & <-). apply in_map, below, small.
Qed.

Arguments Surjective_inverse [A B] _ _ [f] _.
Arguments Injective_Surjective_Bijective [A B] _ _ [f] _ _.
