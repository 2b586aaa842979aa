(** The older signature of ordered types, whose comparison returns its own proof. *)

Require Export Coq.Lists.SetoidList Coq.Classes.Morphisms Coq.Structures.OrdersTac.
Require Coq.Structures.DecidableType.
Set Implicit Arguments.
Unset Strict Implicit.

Inductive Compare (X : Type) (lt eq : X -> X -> Prop) (x y : X) : Set :=
| LT : lt x y -> Compare lt eq x y
| EQ : eq x y -> Compare lt eq x y
| GT : lt y x -> Compare lt eq x y.
Arguments LT [X lt eq x y] _.
Arguments EQ [X lt eq x y] _.
Arguments GT [X lt eq x y] _.

Create HintDb ordered_type.

Module Type MiniOrderedType.
Parameter Inline t : Type.
Parameter Inline eq : t -> t -> Prop.
Parameter Inline lt : t -> t -> Prop.

Axiom eq_refl : forall x : t, eq x x.
Axiom eq_sym : forall x y : t, eq x y -> eq y x.
Axiom eq_trans : forall x y z : t, eq x y -> eq y z -> eq x z.
Axiom lt_trans : forall x y z : t, lt x y -> lt y z -> lt x z.
Axiom lt_not_eq : forall x y : t, lt x y -> ~ eq x y.

Parameter compare : forall x y : t, Compare lt eq x y.

#[global] Hint Immediate eq_sym : ordered_type.
#[global] Hint Resolve eq_refl eq_trans lt_not_eq lt_trans : ordered_type.
End MiniOrderedType.

Module Type OrderedType.
Include MiniOrderedType.
Parameter eq_dec : forall x y, {eq x y} + {~ eq x y}.
End OrderedType.

Module MOT_to_OT (Import O : MiniOrderedType) <: OrderedType.
Include O.

Definition eq_dec : forall x y : t, {eq x y} + {~ eq x y}.
Proof.
  intros x y. destruct (compare x y) as [below | same | above]; [right | left | right].
  - exact (lt_not_eq below).
  - exact same.
  - intros same. exact (lt_not_eq above (eq_sym same)).
Defined.
End MOT_to_OT.

Module OrderedTypeFacts (Import O : OrderedType).

#[global] Instance eq_equiv : Equivalence eq := Build_Equivalence _ eq_refl eq_sym eq_trans.

Lemma lt_antirefl x : ~ lt x x.
Proof. intros below. exact (lt_not_eq below (eq_refl x)). Qed.

#[global] Instance lt_strorder : StrictOrder lt := Build_StrictOrder _ lt_antirefl lt_trans.

Lemma lt_eq x y z : lt x y -> eq y z -> lt x z.
Proof.
  intros below same. destruct (compare x z) as [| same' | above]; [assumption | ..].
  - destruct (lt_not_eq below (eq_trans same' (eq_sym same))).
  - destruct (lt_not_eq (lt_trans above below) (eq_sym same)).
Qed.

Lemma eq_lt x y z : eq x y -> lt y z -> lt x z.
Proof.
  intros same below. destruct (compare x z) as [| same' | above]; [assumption | ..].
  - destruct (lt_not_eq below (eq_trans (eq_sym same) same')).
  - destruct (lt_not_eq (lt_trans below above) (eq_sym same)).
Qed.

#[global] Instance lt_compat : Proper (eq ==> eq ==> iff) lt.
Proof.
  intros x x' first y y' second. split; intros below.
  - exact (eq_lt (eq_sym first) (lt_eq below second)).
  - exact (eq_lt first (lt_eq below (eq_sym second))).
Qed.

Lemma lt_total x y : lt x y \/ eq x y \/ lt y x.
Proof. destruct (compare x y); auto. Qed.

Module TO.
Definition t := t.
Definition eq := eq.
Definition lt := lt.
Definition le x y := lt x y \/ eq x y.
End TO.

Module IsTO.
Definition eq_equiv := eq_equiv.
Definition lt_strorder := lt_strorder.
Definition lt_compat := lt_compat.
Definition lt_total := lt_total.

Lemma le_lteq x y : TO.le x y <-> lt x y \/ eq x y.
Proof. reflexivity. Qed.
End IsTO.

Module OrderTac := MakeOrderTac TO IsTO.
Ltac order := OrderTac.order.

Lemma le_eq x y z : ~ lt x y -> eq y z -> ~ lt x z. Proof. order. Qed.
Lemma eq_le x y z : eq x y -> ~ lt y z -> ~ lt x z. Proof. order. Qed.
Lemma neq_eq x y z : ~ eq x y -> eq y z -> ~ eq x z. Proof. order. Qed.
Lemma eq_neq x y z : eq x y -> ~ eq y z -> ~ eq x z. Proof. order. Qed.
Lemma le_lt_trans x y z : ~ lt y x -> lt y z -> lt x z. Proof. order. Qed.
Lemma lt_le_trans x y z : lt x y -> ~ lt z y -> lt x z. Proof. order. Qed.
Lemma le_neq x y : ~ lt x y -> ~ eq x y -> lt y x. Proof. order. Qed.
Lemma le_trans x y z : ~ lt y x -> ~ lt z y -> ~ lt z x. Proof. order. Qed.
Lemma le_antisym x y : ~ lt y x -> ~ lt x y -> eq x y. Proof. order. Qed.
Lemma neq_sym x y : ~ eq x y -> ~ eq y x. Proof. order. Qed.
Lemma lt_le x y : lt x y -> ~ lt y x. Proof. order. Qed.
Lemma gt_not_eq x y : lt y x -> ~ eq x y. Proof. order. Qed.
Lemma eq_not_lt x y : eq x y -> ~ lt x y. Proof. order. Qed.
Lemma eq_not_gt x y : eq x y -> ~ lt y x. Proof. order. Qed.
Lemma lt_not_gt x y : lt x y -> ~ lt y x. Proof. order. Qed.

#[global] Hint Resolve gt_not_eq eq_not_lt eq_not_gt lt_antirefl lt_not_gt : ordered_type.
#[global] Hint Immediate eq_lt lt_eq le_eq eq_le neq_eq eq_neq : ordered_type.

Lemma elim_compare_eq x y : eq x y -> exists H : eq x y, compare x y = EQ H.
Proof. intros same. destruct (compare x y); [order | eauto | order]. Qed.

Lemma elim_compare_lt x y : lt x y -> exists H : lt x y, compare x y = LT H.
Proof. intros below. destruct (compare x y); [eauto | order ..]. Qed.

Lemma elim_compare_gt x y : lt y x -> exists H : lt y x, compare x y = GT H.
Proof. intros above. destruct (compare x y); [order .. | eauto]. Qed.

(** These rewrite [compare x y] to one outcome. What that needs is left as a second goal, unless it is evident. *)
Local Ltac rewrite_outcome outcome :=
  let reason := fresh "reason" in lapply outcome; [intros [reason ->]; try clear reason | cbv beta; auto].

Ltac elim_comp_eq x y := rewrite_outcome (@elim_compare_eq x y).
Ltac elim_comp_lt x y := rewrite_outcome (@elim_compare_lt x y).
Ltac elim_comp_gt x y := rewrite_outcome (@elim_compare_gt x y).

Ltac elim_comp :=
  match goal with
  | |- context [compare ?x ?y] =>
      first [elim_comp_eq x y; [| order ..] | elim_comp_lt x y; [| order ..] | elim_comp_gt x y; [| order ..]]
  end.

Definition eq_dec := eq_dec.

Lemma lt_dec x y : {lt x y} + {~ lt x y}.
Proof. destruct (compare x y); [left | right ..]; order. Defined.

Definition eqb x y : bool := if eq_dec x y then true else false.

Lemma eqb_alt x y : eqb x y = match compare x y with EQ _ => true | _ => false end.
Proof. unfold eqb. destruct (eq_dec x y), (compare x y); trivial; order. Qed.

(** * Lists *)

Section Lists.
Local Notation In := (InA O.eq).
Local Notation Inf := (HdRel O.lt).
Local Notation Sort := (Sorted O.lt).
Local Notation NoDup := (NoDupA O.eq).

Lemma In_eq : forall l x y, O.eq x y -> In x l -> In y l.
Proof. exact (InA_eqA eq_equiv). Qed.

Lemma ListIn_In : forall l x, List.In x l -> In x l.
Proof. exact (In_InA eq_equiv). Qed.

Lemma Inf_lt : forall l x y, O.lt x y -> Inf y l -> Inf x l.
Proof. exact (InfA_ltA lt_strorder). Qed.

Lemma Inf_eq : forall l x y, O.eq x y -> Inf y l -> Inf x l.
Proof. exact (InfA_eqA eq_equiv lt_compat). Qed.

Lemma Sort_Inf_In : forall l x a, Sort l -> Inf a l -> In x l -> O.lt a x.
Proof. exact (SortA_InfA_InA eq_equiv lt_strorder lt_compat). Qed.

Lemma ListIn_Inf : forall l x, (forall y, List.In y l -> O.lt x y) -> Inf x l.
Proof. exact (@In_InfA O.t O.lt). Qed.

Lemma In_Inf : forall l x, (forall y, In y l -> O.lt x y) -> Inf x l.
Proof. exact (InA_InfA eq_equiv (ltA := O.lt)). Qed.

Lemma Inf_alt : forall l x, Sort l -> (Inf x l <-> forall y, In y l -> O.lt x y).
Proof. exact (InfA_alt eq_equiv lt_strorder lt_compat). Qed.

Lemma Sort_NoDup : forall l, Sort l -> NoDup l.
Proof. exact (SortA_NoDupA eq_equiv lt_strorder lt_compat). Qed.
End Lists.

#[global] Hint Resolve ListIn_In Sort_NoDup Inf_lt : ordered_type.
#[global] Hint Immediate In_eq Inf_lt : ordered_type.
End OrderedTypeFacts.

(** Association lists that are sorted by key. *)
Module KeyOrderedType (O : OrderedType).
Module MO := OrderedTypeFacts O.
Include DecidableType.KeyDecidableType O.

Section Bindings.
Variable elt : Type.
Local Notation key := O.t.

Definition ltk (p p' : key * elt) := O.lt (fst p) (fst p').

Local Ltac by_keys := intros; cbv beta delta [ltk eqk eqke] in *; simpl in *; intuition MO.order.

Lemma ltk_right_r x k e e' : ltk x (k, e) -> ltk x (k, e'). Proof. by_keys. Qed.
Lemma ltk_right_l x k e e' : ltk (k, e) x -> ltk (k, e') x. Proof. by_keys. Qed.
Lemma ltk_trans e e' e'' : ltk e e' -> ltk e' e'' -> ltk e e''. Proof. by_keys. Qed.
Lemma ltk_not_eqk e e' : ltk e e' -> ~ eqk e e'. Proof. by_keys. Qed.
Lemma ltk_not_eqke e e' : ltk e e' -> ~ eqke e e'. Proof. by_keys. Qed.
Lemma eqk_not_ltk x x' : eqk x x' -> ~ ltk x x'. Proof. by_keys. Qed.
Lemma ltk_eqk e e' e'' : ltk e e' -> eqk e' e'' -> ltk e e''. Proof. by_keys. Qed.
Lemma eqk_ltk e e' e'' : eqk e e' -> ltk e' e'' -> ltk e e''. Proof. by_keys. Qed.

#[global] Instance ltk_strorder : StrictOrder ltk.
Proof. split; [intros p; exact (@MO.lt_antirefl (fst p)) | exact ltk_trans]. Qed.

#[global] Instance ltk_compat : Proper (@eqk elt ==> @eqk elt ==> iff) ltk.
Proof. intros p p' first q q' second. exact (MO.lt_compat first second). Qed.

#[global] Instance ltk_compat' : Proper (@eqke elt ==> @eqke elt ==> iff) ltk.
Proof. intros p p' [first _] q q' [second _]. exact (MO.lt_compat first second). Qed.

Local Notation Sort := (Sorted ltk).
Local Notation Inf := (HdRel ltk).

Lemma Inf_eq : forall l x x', eqk x x' -> Inf x' l -> Inf x l.
Proof. exact (InfA_eqA (eqk_equiv elt) ltk_compat). Qed.

Lemma Inf_lt : forall l x x', ltk x x' -> Inf x' l -> Inf x l.
Proof. exact (InfA_ltA ltk_strorder). Qed.

Lemma Sort_Inf_In : forall l p q, Sort l -> Inf q l -> InA (@eqk elt) p l -> ltk q p.
Proof. exact (SortA_InfA_InA (eqk_equiv elt) ltk_strorder ltk_compat). Qed.

Lemma Sort_NoDupA : forall l, Sort l -> NoDupA (@eqk elt) l.
Proof. exact (SortA_NoDupA (eqk_equiv elt) ltk_strorder ltk_compat). Qed.

Lemma Sort_Inf_NotIn l k e : Sort l -> Inf (k, e) l -> ~ In k l.
Proof. intros ordered bound [e' member]. exact (MO.lt_antirefl (Sort_Inf_In ordered bound (InA_eqke_eqk member))). Qed.

Lemma Sort_In_cons_1 e l e' : Sort (e :: l) -> InA (@eqk elt) e' l -> ltk e e'.
Proof. intros ordered. apply Sorted_inv in ordered as [rest bound]. exact (Sort_Inf_In rest bound). Qed.

Lemma Sort_In_cons_2 l e e' : Sort (e :: l) -> InA (@eqk elt) e' (e :: l) -> ltk e e' \/ eqk e e'.
Proof. rewrite InA_cons. intros ordered [same | member]; eauto using Sort_In_cons_1, eqk_sym. Qed.

Lemma Sort_In_cons_3 x l k e : Sort ((k, e) :: l) -> In x l -> ~ O.eq x k.
Proof. intros ordered [e' member]. exact (MO.gt_not_eq (Sort_In_cons_1 ordered (InA_eqke_eqk member))). Qed.
End Bindings.

#[global] Hint Unfold eqk eqke ltk MapsTo In : ordered_type.
#[global] Hint Resolve ltk_trans ltk_not_eqk ltk_not_eqke eqk_not_ltk Inf_lt Sort_Inf_NotIn : ordered_type.
#[global] Hint Immediate ltk_eqk eqk_ltk Inf_eq : ordered_type.
End KeyOrderedType.
