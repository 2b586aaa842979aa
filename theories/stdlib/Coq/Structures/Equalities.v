(** Signatures of types with an equality, assembled from parts, and functors between them. *)

Require Export Coq.Classes.RelationClasses.
Require Import Coq.Bool.Bool Coq.Classes.Morphisms Coq.Setoids.Setoid.

(** * The parts *)

Module Type Typ.
Parameter Inline t : Type.
End Typ.

Module Type HasEq (Import T : Typ).
Parameter Inline eq : t -> t -> Prop.
End HasEq.

Module Type Eq := Typ <+ HasEq.

Module Type EqNotation (Import E : Eq).
Infix "==" := eq (at level 70, no associativity).
Notation "x ~= y" := (~ eq x y) (at level 70, no associativity).
End EqNotation.

Module Type Eq' := Eq <+ EqNotation.

Module Type IsEq (Import E : Eq).
#[global] Declare Instance eq_equiv : Equivalence eq.
End IsEq.

Module Type IsEqOrig (Import E : Eq').
Axiom eq_refl : forall x : t, x == x.
Axiom eq_sym : forall x y : t, x == y -> y == x.
Axiom eq_trans : forall x y z : t, x == y -> y == z -> x == z.
Arguments eq_sym [x y] _.
Arguments eq_trans [x y z] _ _.
#[global] Hint Immediate eq_sym : core.
#[global] Hint Resolve eq_refl eq_trans : core.
End IsEqOrig.

Module Type HasEqDec (Import E : Eq').
Parameter eq_dec : forall x y : t, {x == y} + {~ x == y}.
End HasEqDec.

Module Type HasEqb (Import T : Typ).
Parameter Inline eqb : t -> t -> bool.
End HasEqb.

Module Type EqbSpec (T : Typ) (X : HasEq T) (Y : HasEqb T).
Parameter eqb_eq : forall x y : T.t, Y.eqb x y = true <-> X.eq x y.
End EqbSpec.

Module Type EqbNotation (T : Typ) (E : HasEqb T).
Infix "=?" := E.eqb (at level 70, no associativity).
End EqbNotation.

Module Type HasEqBool (E : Eq) := HasEqb E <+ EqbSpec E E.

(** * The signatures

    A name with a prime has the notations too. *)

Module Type EqualityType := Eq <+ IsEq.
Module Type EqualityTypeOrig := Eq <+ IsEqOrig.
Module Type EqualityTypeBoth := Eq <+ IsEq <+ IsEqOrig.
Module Type DecidableType := Eq <+ IsEq <+ HasEqDec.
Module Type DecidableTypeOrig := Eq <+ IsEqOrig <+ HasEqDec.
Module Type DecidableTypeBoth := EqualityTypeBoth <+ HasEqDec.
Module Type BooleanEqualityType := Eq <+ IsEq <+ HasEqBool.
Module Type BooleanDecidableType := DecidableType <+ HasEqBool.
Module Type DecidableTypeFull := DecidableTypeBoth <+ HasEqBool.

Module Type EqualityType' := EqualityType <+ EqNotation.
Module Type EqualityTypeOrig' := EqualityTypeOrig <+ EqNotation.
Module Type EqualityTypeBoth' := EqualityTypeBoth <+ EqNotation.
Module Type DecidableType' := DecidableType <+ EqNotation.
Module Type DecidableTypeOrig' := DecidableTypeOrig <+ EqNotation.
Module Type DecidableTypeBoth' := DecidableTypeBoth <+ EqNotation.
Module Type BooleanEqualityType' := BooleanEqualityType <+ EqNotation <+ EqbNotation.
Module Type BooleanDecidableType' := BooleanDecidableType <+ EqNotation <+ EqbNotation.
Module Type DecidableTypeFull' := DecidableTypeFull <+ EqNotation.

(** * From one form to another *)

Module BackportEq (E : Eq) (F : IsEq E) <: IsEqOrig E.
Definition eq_refl := @Equivalence_Reflexive _ _ F.eq_equiv.
Definition eq_sym := @Equivalence_Symmetric _ _ F.eq_equiv.
Definition eq_trans := @Equivalence_Transitive _ _ F.eq_equiv.
End BackportEq.

Module UpdateEq (E : Eq) (F : IsEqOrig E) <: IsEq E.
#[global] Instance eq_equiv : Equivalence E.eq :=
  @Build_Equivalence _ E.eq F.eq_refl (@F.eq_sym) (@F.eq_trans).
End UpdateEq.

Module Backport_ET (E : EqualityType) <: EqualityTypeBoth := E <+ BackportEq.
Module Update_ET (E : EqualityTypeOrig) <: EqualityTypeBoth := E <+ UpdateEq.
Module Backport_DT (E : DecidableType) <: DecidableTypeBoth := E <+ BackportEq.
Module Update_DT (E : DecidableTypeOrig) <: DecidableTypeBoth := E <+ UpdateEq.

Module HasEqDec2Bool (E : Eq) (F : HasEqDec E) <: HasEqBool E.
Definition eqb (x y : E.t) : bool := if F.eq_dec x y then true else false.

Lemma eqb_eq (x y : E.t) : eqb x y = true <-> E.eq x y.
Proof. unfold eqb. destruct (F.eq_dec x y); split; auto; discriminate. Qed.
End HasEqDec2Bool.

Module HasEqBool2Dec (E : Eq) (F : HasEqBool E) <: HasEqDec E.
Lemma eq_dec (x y : E.t) : {E.eq x y} + {~ E.eq x y}.
Proof. exact (reflect_dec _ _ (iff_reflect _ _ (iff_sym (F.eqb_eq x y)))). Defined.
End HasEqBool2Dec.

Module Dec2Bool (E : DecidableType) <: BooleanDecidableType := E <+ HasEqDec2Bool.
Module Bool2Dec (E : BooleanEqualityType) <: BooleanDecidableType := E <+ HasEqBool2Dec.

Module BoolEqualityFacts (Import E : BooleanEqualityType').

Lemma eqb_spec (x y : t) : reflect (x == y) (x =? y).
Proof. apply iff_reflect, iff_sym, eqb_eq. Defined.

#[global] Instance eqb_compat : Proper (E.eq ==> E.eq ==> Logic.eq) eqb.
Proof.
  intros x x' first y y' second.
  destruct (eqb_spec x y) as [same | other], (eqb_spec x' y') as [same' | other']; trivial.
  - destruct other'. rewrite <- first, <- second. exact same.
  - destruct other. rewrite first, second. exact same'.
Qed.

Lemma eqb_neq (x y : t) : (x =? y) = false <-> x ~= y.
Proof. destruct (eqb_spec x y); split; tauto || discriminate. Qed.

Lemma eqb_refl (x : t) : (x =? x) = true.
Proof. apply eqb_eq. reflexivity. Qed.

Lemma eqb_sym (x y : t) : (x =? y) = (y =? x).
Proof.
  destruct (eqb_spec x y) as [| other], (eqb_spec y x) as [| other']; trivial;
    [destruct other' | destruct other]; symmetry; assumption.
Qed.

End BoolEqualityFacts.

(** * Leibniz equality *)

Module Type HasUsualEq (Import T : Typ) <: HasEq T.
Definition eq := @Logic.eq t.
End HasUsualEq.

Module Type UsualEq <: Eq := Typ <+ HasUsualEq.

Module Type UsualIsEq (E : UsualEq) <: IsEq E.
Definition eq_equiv : Equivalence E.eq := eq_equivalence.
End UsualIsEq.

Module Type UsualIsEqOrig (E : UsualEq) <: IsEqOrig E.
Definition eq_refl := @Logic.eq_refl E.t.
Definition eq_sym := @Logic.eq_sym E.t.
Definition eq_trans := @Logic.eq_trans E.t.
End UsualIsEqOrig.

Module Type UsualEqualityType <: EqualityType := UsualEq <+ UsualIsEq.
Module Type UsualDecidableType <: DecidableType := UsualEq <+ UsualIsEq <+ HasEqDec.
Module Type UsualDecidableTypeOrig <: DecidableTypeOrig := UsualEq <+ UsualIsEqOrig <+ HasEqDec.
Module Type UsualDecidableTypeBoth <: DecidableTypeBoth := UsualDecidableType <+ UsualIsEqOrig.
Module Type UsualBoolEq := UsualEq <+ HasEqBool.
Module Type UsualDecidableTypeFull <: DecidableTypeFull :=
  UsualEq <+ UsualIsEq <+ UsualIsEqOrig <+ HasEqDec <+ HasEqBool.

Module Type MiniDecidableType.
Include Typ.
Parameter eq_dec : forall x y : t, {x = y} + {x <> y}.
End MiniDecidableType.

Module Make_UDT (M : MiniDecidableType) <: UsualDecidableTypeBoth :=
  M <+ HasUsualEq <+ UsualIsEq <+ UsualIsEqOrig.

Module Make_UDTF (M : UsualBoolEq) <: UsualDecidableTypeFull :=
  M <+ UsualIsEq <+ UsualIsEqOrig <+ HasEqBool2Dec.
