(** The laws of [SetoidList], for the lists of an ordered type. *)

Require Export Coq.Classes.RelationPairs Coq.Lists.SetoidList Coq.Structures.Orders.
Require Coq.Structures.EqualitiesFacts.
Set Implicit Arguments.
Unset Strict Implicit.

Module OrderedTypeLists (O : OrderedType).
Local Notation In := (InA O.eq).
Local Notation Inf := (HdRel O.lt).
Local Notation Sort := (Sorted O.lt).
Local Notation NoDup := (NoDupA O.eq).

Lemma In_eq : forall l x y, O.eq x y -> In x l -> In y l.
Proof. exact (InA_eqA O.eq_equiv). Qed.

Lemma ListIn_In : forall l x, List.In x l -> In x l.
Proof. exact (In_InA O.eq_equiv). Qed.

Lemma Inf_lt : forall l x y, O.lt x y -> Inf y l -> Inf x l.
Proof. exact (InfA_ltA O.lt_strorder). Qed.

Lemma Inf_eq : forall l x y, O.eq x y -> Inf y l -> Inf x l.
Proof. exact (InfA_eqA O.eq_equiv O.lt_compat). Qed.

Lemma Sort_Inf_In : forall l x a, Sort l -> Inf a l -> In x l -> O.lt a x.
Proof. exact (SortA_InfA_InA O.eq_equiv O.lt_strorder O.lt_compat). Qed.

Lemma ListIn_Inf : forall l x, (forall y, List.In y l -> O.lt x y) -> Inf x l.
Proof. exact (@In_InfA O.t O.lt). Qed.

Lemma In_Inf : forall l x, (forall y, In y l -> O.lt x y) -> Inf x l.
Proof. exact (InA_InfA O.eq_equiv (ltA := O.lt)). Qed.

Lemma Inf_alt : forall l x, Sort l -> (Inf x l <-> forall y, In y l -> O.lt x y).
Proof. exact (InfA_alt O.eq_equiv O.lt_strorder O.lt_compat). Qed.

Lemma Sort_NoDup : forall l, Sort l -> NoDup l.
Proof. exact (SortA_NoDupA O.eq_equiv O.lt_strorder O.lt_compat). Qed.

#[global] Hint Resolve ListIn_In Sort_NoDup Inf_lt : core.
#[global] Hint Immediate In_eq Inf_lt : core.
End OrderedTypeLists.

(** Association lists that are sorted by key. *)
Module KeyOrderedType (O : OrderedType).
Include EqualitiesFacts.KeyDecidableType O.
Local Notation key := O.t.

Definition ltk {elt : Type} : relation (key * elt) := (O.lt @@1)%signature.

#[global] Instance ltk_strorder {elt : Type} : StrictOrder (@ltk elt) := _.

#[global] Instance ltk_compat {elt : Type} : Proper (eqk ==> eqk ==> iff) (@ltk elt).
Proof. intros p p' first q q' second. exact (O.lt_compat first second). Qed.

#[global] Instance ltk_compat' {elt : Type} : Proper (eqke ==> eqke ==> iff) (@ltk elt).
Proof. intros p p' [first _] q q' [second _]. exact (O.lt_compat first second). Qed.

#[global] Instance pair_compat {elt : Type} : Proper (O.eq ==> Logic.eq ==> eqke) (@pair key elt).
Proof. intros k k' first e e' second. split; assumption. Qed.

Section Bindings.
Variable elt : Type.
Implicit Types (p q : key * elt) (l : list (key * elt)).

Lemma ltk_not_eqk p q : ltk p q -> ~ eqk p q.
Proof. intros below same. rewrite same in below. exact (irreflexivity below). Qed.

Lemma ltk_not_eqke p q : ltk p q -> ~ eqke p q.
Proof. intros below [same _]. exact (ltk_not_eqk below same). Qed.

Lemma Inf_eq : forall l x x', eqk x x' -> HdRel ltk x' l -> HdRel ltk x l.
Proof. exact (InfA_eqA eqk_equiv ltk_compat). Qed.

Lemma Inf_lt : forall l x x', ltk x x' -> HdRel ltk x' l -> HdRel ltk x l.
Proof. exact (InfA_ltA ltk_strorder). Qed.

Lemma Sort_Inf_In : forall l p q, Sorted ltk l -> HdRel ltk q l -> InA eqk p l -> ltk q p.
Proof. exact (SortA_InfA_InA eqk_equiv ltk_strorder ltk_compat). Qed.

Lemma Sort_NoDupA : forall l, Sorted ltk l -> NoDupA eqk l.
Proof. exact (SortA_NoDupA eqk_equiv ltk_strorder ltk_compat). Qed.

Lemma Sort_Inf_NotIn l k e : Sorted ltk l -> HdRel ltk (k, e) l -> ~ In k l.
Proof.
  rewrite (In_alt' l k e). intros ordered bound member. exact (irreflexivity (Sort_Inf_In ordered bound member)).
Qed.

Lemma Sort_In_cons_1 l p q : Sorted ltk (p :: l) -> InA eqk q l -> ltk p q.
Proof. intros ordered. apply Sorted_inv in ordered as [rest bound]. exact (Sort_Inf_In rest bound). Qed.

Lemma Sort_In_cons_2 l p q : Sorted ltk (p :: l) -> InA eqk q (p :: l) -> ltk p q \/ eqk p q.
Proof.
  rewrite InA_cons. intros ordered [same | member]; [right; symmetry; exact same | left].
  exact (Sort_In_cons_1 ordered member).
Qed.

Lemma Sort_In_cons_3 x l k e : Sorted ltk ((k, e) :: l) -> In x l -> ~ O.eq x k.
Proof.
  intros ordered member same. apply Sorted_inv in ordered as [rest bound].
  exact (Sort_Inf_NotIn rest bound (In_eq same member)).
Qed.
End Bindings.

#[global] Hint Unfold ltk : core.
#[global] Hint Resolve ltk_not_eqk ltk_not_eqke Inf_lt Sort_Inf_NotIn : core.
#[global] Hint Immediate Inf_eq : core.
End KeyOrderedType.
