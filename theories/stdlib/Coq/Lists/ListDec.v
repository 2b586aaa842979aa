(** Membership, inclusion and absence of repetition are decidable when equality is. *)

Require Import Coq.Lists.List Coq.Logic.Decidable.

Definition decidable_eq (A : Type) : Prop := forall x y : A, decidable (x = y).

Lemma In_decidable [A : Type] : decidable_eq A -> forall (x : A) (l : list A), decidable (In x l).
Proof. intros decide x l. induction l as [|a l IH]; [right; auto | apply dec_or; auto]. Qed.

Lemma incl_decidable [A : Type] : decidable_eq A -> forall l l' : list A, decidable (incl l l').
Proof.
  intros decide l l'.
  induction l as [|a l [rest | rest]]; [left; intros x [] | destruct (@In_decidable A decide a l');
    [left; apply incl_cons; assumption |] |]; right; unfold incl in *; simpl; auto.
Qed.

Lemma NoDup_decidable [A : Type] : decidable_eq A -> forall l : list A, decidable (NoDup l).
Proof.
  intros decide l.
  induction l as [|a l [rest | rest]]; [left; constructor | destruct (@In_decidable A decide a l);
    [| left; constructor; assumption] |]; right; intros distinct; inversion distinct; auto.
Qed.

Lemma In_dec [A : Type] :
  (forall x y : A, {x = y} + {x <> y}) -> forall (a : A) (l : list A), {In a l} + {~ In a l}.
Proof. exact (@in_dec A). Defined.

Lemma incl_dec [A : Type] :
  (forall x y : A, {x = y} + {x <> y}) -> forall l l' : list A, {incl l l'} + {~ incl l l'}.
Proof.
  intros decide l l'.
  induction l as [|a l [rest | rest]]; [left; intros x [] | destruct (in_dec decide a l'); [left;
    apply incl_cons; assumption |] |]; right; unfold incl in *; simpl; auto.
Qed.

Lemma NoDup_dec [A : Type] :
  (forall x y : A, {x = y} + {x <> y}) -> forall l : list A, {NoDup l} + {~ NoDup l}.
Proof.
  intros decide l.
  induction l as [|a l [rest | rest]]; [left; constructor | destruct (in_dec decide a l); [| left;
    constructor; assumption] |]; right; intros distinct; inversion distinct; auto.
Qed.

Lemma uniquify_map [A B : Type] :
  decidable_eq B -> forall (f : A -> B) (l : list A), exists l' : list A,
  NoDup (map f l') /\ incl (map f l) (map f l').
Proof.
  intros decide f l.
  induction l as [|a l (l' & distinct & included)]; [exists nil; split; [constructor | apply incl_refl] |].
  destruct (@In_decidable B decide (f a) (map f l')); [exists l' | exists (a :: l')]; simpl;
    auto using NoDup_cons, incl_cons, incl_tl, in_eq.
Qed.

Lemma uniquify [A : Type] :
  decidable_eq A -> forall l : list A, exists l' : list A, NoDup l' /\ incl l l'.
Proof.
  intros decide l. destruct (@uniquify_map A A decide (fun x => x) l) as [l' unique].
  rewrite !map_id in unique. eauto.
Qed.
