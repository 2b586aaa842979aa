(** Numbers, booleans, characters, strings and pairs as ordered types. *)

Require Import Coq.Structures.Orders Coq.Classes.RelationPairs Coq.Structures.EqualitiesFacts.
Require Import Coq.Arith.PeanoNat Coq.NArith.BinNat Coq.ZArith.BinInt Coq.Strings.Ascii Coq.Strings.String.
Require Coq.Bool.BoolOrder Coq.Structures.OrderedTypeEx.

Module Bool_as_OT := BoolOrder.BoolOrd.
Module Nat_as_OT := Nat.
Module Positive_as_OT := Pos.
Module N_as_OT := N.
Module Z_as_OT := Z.

Module OT_as_DT (O : OrderedType) <: DecidableType := O.

Module Bool_as_DT <: UsualDecidableType := Bool_as_OT.
Module Nat_as_DT <: UsualDecidableType := Nat_as_OT.
Module Positive_as_DT <: UsualDecidableType := Positive_as_OT.
Module N_as_DT <: UsualDecidableType := N_as_OT.
Module Z_as_DT <: UsualDecidableType := Z_as_OT.

Module PairOrderedType (O1 O2 : OrderedType) <: OrderedType.
Include PairDecidableType O1 O2.

Definition lt := (relation_disjunction (O1.lt @@1) (O1.eq * O2.lt))%signature.

Local Ltac spell_out :=
  unfold lt, eq, relation_disjunction, RelProd, relation_conjunction, RelCompFun, predicate_union,
    predicate_intersection;
  cbn [pointwise_extension].

#[global] Instance lt_strorder : StrictOrder lt.
Proof.
  split; [intros x [below | [_ below]]; exact (irreflexivity below) |].
  intros x y z. spell_out. intros [first | [same first]] [second | [same' second]].
  - left. exact (transitivity first second).
  - left. rewrite <- same'. exact first.
  - left. rewrite same. exact second.
  - right. exact (conj (transitivity same same') (transitivity first second)).
Qed.

#[global] Instance lt_compat : Proper (eq ==> eq ==> iff) lt.
Proof. intros x x'. spell_out. intros [a b] y y' [c d]. rewrite a, b, c, d. reflexivity. Qed.

Definition compare (x y : O1.t * O2.t) : comparison :=
  match O1.compare (fst x) (fst y) with Eq => O2.compare (snd x) (snd y) | Lt => Lt | Gt => Gt end.

Lemma compare_spec : forall x y, CompSpec eq lt x y (compare x y).
Proof.
  intros x y. unfold CompSpec, compare. spell_out.
  destruct (O1.compare_spec (fst x) (fst y)); [destruct (O2.compare_spec (snd x) (snd y)) | ..];
    constructor; auto with relations.
Qed.
End PairOrderedType.

Module Ascii_as_OT <: UsualOrderedType.
Definition t := ascii.
Include HasUsualEq <+ UsualIsEq.
Definition eqb := Ascii.eqb.
Definition eqb_eq := Ascii.eqb_eq.
Include HasEqBool2Dec.

Definition compare (a b : ascii) := N.compare (N_of_ascii a) (N_of_ascii b).
Definition lt (a b : ascii) := N.lt (N_of_ascii a) (N_of_ascii b).

#[global] Instance lt_compat : Proper (eq ==> eq ==> iff) lt.
Proof. intros a a' [] b b' []. reflexivity. Qed.

#[global] Instance lt_strorder : StrictOrder lt.
Proof. split; [intros a; apply N.lt_irrefl | intros a b c; apply N.lt_trans]. Qed.

Lemma compare_spec : forall x y, CompSpec eq lt x y (compare x y).
Proof. exact OrderedTypeEx.Ascii_as_OT.Private_spec. Qed.
End Ascii_as_OT.

Module String_as_OT <: UsualOrderedType.
Definition t := string.
Include HasUsualEq <+ UsualIsEq.
Definition eqb := String.eqb.
Definition eqb_eq := String.eqb_eq.
Include HasEqBool2Dec.

Fixpoint compare (a b : string) : comparison :=
  match a, b with
  | EmptyString, EmptyString => Eq
  | EmptyString, _ => Lt
  | String _ _, EmptyString => Gt
  | String x a', String y b' => match Ascii_as_OT.compare x y with Lt => Lt | Gt => Gt | Eq => compare a' b' end
  end.

Definition lt (a b : string) := compare a b = Lt.

Local Lemma Private_lt (a b : string) : lt a b <-> OrderedTypeEx.String_as_OT.lt a b.
Proof. exact (OrderedTypeEx.String_as_OT.cmp_lt a b). Qed.

#[global] Instance lt_compat : Proper (eq ==> eq ==> iff) lt.
Proof. intros a a' [] b b' []. reflexivity. Qed.

#[global] Instance lt_strorder : StrictOrder lt.
Proof.
  split; [intros a below | intros a b c; rewrite !Private_lt; apply OrderedTypeEx.String_as_OT.lt_trans].
  apply Private_lt in below. exact (OrderedTypeEx.String_as_OT.lt_not_eq a a below Logic.eq_refl).
Qed.

Lemma compare_spec : forall x y, CompSpec eq lt x y (compare x y).
Proof.
  intros x y. unfold CompSpec. change (compare x y) with (OrderedTypeEx.String_as_OT.cmp x y).
  destruct (OrderedTypeEx.String_as_OT.Private_spec x y); constructor; try apply Private_lt; assumption.
Qed.
End String_as_OT.
