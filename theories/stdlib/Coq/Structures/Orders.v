(** Signatures of types with an order, assembled from parts, and functors between them. *)

Require Export Coq.Relations.Relations Coq.Classes.Morphisms Coq.Setoids.Setoid Coq.Structures.Equalities.
Set Implicit Arguments.
Unset Strict Implicit.

(** * The parts *)

Module Type HasLt (Import T : Typ).
Parameter Inline lt : t -> t -> Prop.
End HasLt.

Module Type HasLe (Import T : Typ).
Parameter Inline le : t -> t -> Prop.
End HasLe.

Module Type EqLt := Typ <+ HasEq <+ HasLt.
Module Type EqLe := Typ <+ HasEq <+ HasLe.
Module Type EqLtLe := Typ <+ HasEq <+ HasLt <+ HasLe.

Module Type LtNotation (E : EqLt).
Infix "<" := E.lt.
Notation "x > y" := (y < x) (only parsing).
Notation "x < y < z" := (x < y /\ y < z).
End LtNotation.

Module Type LeNotation (E : EqLe).
Infix "<=" := E.le.
Notation "x >= y" := (y <= x) (only parsing).
Notation "x <= y <= z" := (x <= y /\ y <= z).
End LeNotation.

Module Type LtLeNotation (E : EqLtLe).
Include LtNotation E <+ LeNotation E.
Notation "x <= y < z" := (x <= y /\ y < z).
Notation "x < y <= z" := (x < y /\ y <= z).
End LtLeNotation.

Module Type EqLtNotation (E : EqLt) := EqNotation E <+ LtNotation E.
Module Type EqLeNotation (E : EqLe) := EqNotation E <+ LeNotation E.
Module Type EqLtLeNotation (E : EqLtLe) := EqNotation E <+ LtLeNotation E.

Module Type EqLt' := EqLt <+ EqLtNotation.
Module Type EqLe' := EqLe <+ EqLeNotation.
Module Type EqLtLe' := EqLtLe <+ EqLtLeNotation.

Module Type IsStrOrder (Import E : EqLt).
#[global] Declare Instance lt_strorder : StrictOrder lt.
#[global] Declare Instance lt_compat : Proper (eq ==> eq ==> iff) lt.
End IsStrOrder.

Module Type LeIsLtEq (Import E : EqLtLe').
Axiom le_lteq : forall x y, x <= y <-> x < y \/ x == y.
End LeIsLtEq.

Module Type LtIsTotal (Import E : EqLt').
Axiom lt_total : forall x y, x < y \/ x == y \/ y < x.
End LtIsTotal.

Module Type HasCmp (Import T : Typ).
Parameter Inline compare : t -> t -> comparison.
End HasCmp.

Module Type CmpNotation (T : Typ) (C : HasCmp T).
Infix "?=" := C.compare (at level 70, no associativity).
End CmpNotation.

Module Type CmpSpec (Import E : EqLt') (Import C : HasCmp E).
Axiom compare_spec : forall x y, CompareSpec (x == y) (x < y) (y < x) (compare x y).
End CmpSpec.

Module Type HasCompare (E : EqLt) := HasCmp E <+ CmpSpec E.

(** * The signatures

    A name with a prime has the notations too. *)

Module Type StrOrder := EqualityType <+ HasLt <+ IsStrOrder.
Module Type DecStrOrder := StrOrder <+ HasCompare.
Module Type OrderedType <: DecidableType := DecStrOrder <+ HasEqDec.
Module Type OrderedTypeFull := OrderedType <+ HasLe <+ LeIsLtEq.
Module Type TotalOrder := StrOrder <+ HasLe <+ LeIsLtEq <+ LtIsTotal.

Module Type UsualStrOrder := UsualEqualityType <+ HasLt <+ IsStrOrder.
Module Type UsualDecStrOrder := UsualStrOrder <+ HasCompare.
Module Type UsualOrderedType <: UsualDecidableType <: OrderedType := UsualDecStrOrder <+ HasEqDec.
Module Type UsualOrderedTypeFull := UsualOrderedType <+ HasLe <+ LeIsLtEq.
Module Type UsualTotalOrder <: TotalOrder := UsualStrOrder <+ HasLe <+ LeIsLtEq <+ LtIsTotal.

Module Type StrOrder' := StrOrder <+ EqLtNotation.
Module Type DecStrOrder' := DecStrOrder <+ EqLtNotation <+ CmpNotation.
Module Type OrderedType' := OrderedType <+ EqLtNotation <+ CmpNotation.
Module Type OrderedTypeFull' := OrderedTypeFull <+ EqLtLeNotation <+ CmpNotation.
Module Type TotalOrder' := TotalOrder <+ EqLtLeNotation.

Module Type UsualStrOrder' := UsualStrOrder <+ LtNotation.
Module Type UsualDecStrOrder' := UsualDecStrOrder <+ LtNotation.
Module Type UsualOrderedType' := UsualOrderedType <+ LtNotation.
Module Type UsualOrderedTypeFull' := UsualOrderedTypeFull <+ LtLeNotation.
Module Type UsualTotalOrder' := UsualTotalOrder <+ LtLeNotation.

(** * From one form to another *)

Module Compare2EqBool (Import O : DecStrOrder') <: HasEqBool O.
Definition eqb x y := match compare x y with Eq => true | _ => false end.

Lemma eqb_eq : forall x y, eqb x y = true <-> x == y.
Proof.
  intros x y. unfold eqb.
  destruct (compare_spec x y) as [| strict | strict]; [tauto | ..];
    (split; [discriminate | intros same; rewrite same in strict; destruct (irreflexivity strict)]).
Qed.
End Compare2EqBool.

Module DSO_to_OT (O : DecStrOrder) <: OrderedType := O <+ Compare2EqBool <+ HasEqBool2Dec.

Module OT_to_Full (O : OrderedType') <: OrderedTypeFull.
Include O.
Definition le x y := x < y \/ x == y.

Lemma le_lteq : forall x y, le x y <-> x < y \/ x == y.
Proof. reflexivity. Qed.
End OT_to_Full.

Module OTF_LtIsTotal (Import O : OrderedTypeFull') <: LtIsTotal O.
Lemma lt_total : forall x y, x < y \/ x == y \/ y < x.
Proof. intros x y. destruct (compare_spec x y); auto. Qed.
End OTF_LtIsTotal.

Module OTF_to_TotalOrder (O : OrderedTypeFull) <: TotalOrder := O <+ OTF_LtIsTotal.

(** * Orders as tests *)

Local Coercion is_true : bool >-> Sortclass.
#[global] Hint Unfold is_true : core.

Module Type HasLeb (Import T : Typ).
Parameter Inline leb : t -> t -> bool.
End HasLeb.

Module Type HasLtb (Import T : Typ).
Parameter Inline ltb : t -> t -> bool.
End HasLtb.

Module Type LebNotation (T : Typ) (E : HasLeb T).
Infix "<=?" := E.leb (at level 70, no associativity).
End LebNotation.

Module Type LtbNotation (T : Typ) (E : HasLtb T).
Infix "<?" := E.ltb (at level 70, no associativity).
End LtbNotation.

Module Type LebSpec (T : Typ) (X : HasLe T) (Y : HasLeb T).
Parameter leb_le : forall x y, Y.leb x y = true <-> X.le x y.
End LebSpec.

Module Type LtbSpec (T : Typ) (X : HasLt T) (Y : HasLtb T).
Parameter ltb_lt : forall x y, Y.ltb x y = true <-> X.lt x y.
End LtbSpec.

Module Type LeBool := Typ <+ HasLeb.
Module Type LtBool := Typ <+ HasLtb.
Module Type LeBool' := LeBool <+ LebNotation.
Module Type LtBool' := LtBool <+ LtbNotation.

Module Type LebIsTotal (Import X : LeBool').
Axiom leb_total : forall x y, (x <=? y) = true \/ (y <=? x) = true.
End LebIsTotal.

Module Type LebIsTransitive (Import X : LeBool').
Axiom leb_trans : Transitive (fun x y => is_true (x <=? y)).
End LebIsTransitive.

Module Type TotalLeBool := LeBool <+ LebIsTotal.
Module Type TotalLeBool' := LeBool' <+ LebIsTotal.
Module Type TotalTransitiveLeBool := TotalLeBool <+ LebIsTransitive.
Module Type TotalTransitiveLeBool' := TotalLeBool' <+ LebIsTransitive.

Module Type HasBoolOrdFuns (T : Typ) := HasEqb T <+ HasLtb T <+ HasLeb T.
Module Type HasBoolOrdFuns' (T : Typ) := HasBoolOrdFuns T <+ EqbNotation T <+ LtbNotation T <+ LebNotation T.
Module Type BoolOrdSpecs (O : EqLtLe) (F : HasBoolOrdFuns O) := EqbSpec O O F <+ LtbSpec O O F <+ LebSpec O O F.
Module Type OrderFunctions (E : EqLtLe) := HasCompare E <+ HasBoolOrdFuns E <+ BoolOrdSpecs E.
Module Type OrderFunctions' (E : EqLtLe) := HasCompare E <+ CmpNotation E <+ HasBoolOrdFuns' E <+ BoolOrdSpecs E.

Module OTF_to_TTLB (Import O : OrderedTypeFull') <: TotalTransitiveLeBool.
Definition t := t.
Definition leb x y := match compare x y with Gt => false | _ => true end.

Lemma leb_le : forall x y, leb x y <-> x <= y.
Proof.
  intros x y. unfold leb, is_true. rewrite le_lteq. destruct (compare_spec x y) as [| | above]; [tauto .. |].
  split; [discriminate | intros [below | same]; [| rewrite same in above]].
  - destruct (asymmetry below above).
  - destruct (irreflexivity above).
Qed.

Lemma leb_total : forall x y, leb x y \/ leb y x.
Proof. intros x y. rewrite !leb_le, !le_lteq. destruct (compare_spec x y); tauto. Qed.

Lemma leb_trans : Transitive (fun x y => is_true (leb x y)).
Proof.
  intros x y z. rewrite !leb_le, !le_lteq. apply (StrictOrder_PreOrder eq_equiv lt_strorder lt_compat).
Qed.
End OTF_to_TTLB.

Module TTLB_to_OTF (Import O : TotalTransitiveLeBool') <: OrderedTypeFull.
Definition t := t.
Definition le x y : Prop := x <=? y.
Definition eq x y : Prop := le x y /\ le y x.
Definition lt x y : Prop := le x y /\ ~ le y x.
Definition compare x y := if x <=? y then if y <=? x then Eq else Lt else Gt.
Definition eqb x y := ((x <=? y) && (y <=? x))%bool.

Local Ltac by_tests x y :=
  generalize (leb_total x y); unfold compare, eqb, eq, lt, le, is_true; destruct (x <=? y), (y <=? x); simpl.

Lemma compare_spec : forall x y, CompSpec eq lt x y (compare x y).
Proof. intros x y. unfold CompSpec. by_tests x y; constructor; intuition discriminate. Qed.

Lemma eqb_eq : forall x y, eqb x y <-> eq x y.
Proof. intros x y. by_tests x y; tauto. Qed.

Lemma le_lteq : forall x y, le x y <-> lt x y \/ eq x y.
Proof. intros x y. by_tests x y; intuition discriminate. Qed.

Include HasEqBool2Dec.

Local Lemma Private_trans x y z : le x y -> le y z -> le x z.
Proof. apply leb_trans. Qed.

#[global] Instance eq_equiv : Equivalence eq.
Proof.
  split; [intros x; destruct (leb_total x x); split; assumption | intros x y []; split; assumption |].
  intros x y z [] []. split; eapply Private_trans; eassumption.
Qed.

#[global] Instance lt_strorder : StrictOrder lt.
Proof. split; [intros x []; contradiction | intros x y z [] []; split; eauto using Private_trans]. Qed.

#[global] Instance lt_compat : Proper (eq ==> eq ==> iff) lt.
Proof. intros x x' [] y y' []. split; intros []; split; eauto using Private_trans. Qed.
End TTLB_to_OTF.
