(** Numbers and pairs as decidable types of the older signature. *)

Require Import Coq.Structures.DecidableType Coq.Structures.OrderedType Coq.Structures.OrderedTypeEx.
Require Coq.Structures.Equalities Coq.Structures.EqualitiesFacts.

Module Type UsualDecidableType := Equalities.UsualDecidableTypeOrig.
Module Type MiniDecidableType := Equalities.MiniDecidableType.

Module UDT_to_DT (U : UsualDecidableType) <: DecidableType := U.
Module Make_UDT (M : MiniDecidableType) <: UsualDecidableType := Equalities.Make_UDT M.
Module OT_as_DT (O : OrderedType) <: DecidableType := O.

Module Nat_as_DT <: UsualDecidableType := Nat_as_OT.
Module Positive_as_DT <: UsualDecidableType := Positive_as_OT.
Module N_as_DT <: UsualDecidableType := N_as_OT.
Module Z_as_DT <: UsualDecidableType := Z_as_OT.

Module PairDecidableType (D1 D2 : DecidableType) <: DecidableType.
Definition t := prod D1.t D2.t.
Definition eq (x y : t) := D1.eq (fst x) (fst y) /\ D2.eq (snd x) (snd y).

Lemma eq_refl : forall x : t, eq x x.
Proof. intros x. exact (conj (D1.eq_refl _) (D2.eq_refl _)). Qed.

Lemma eq_sym : forall x y : t, eq x y -> eq y x.
Proof. intros x y [first second]. exact (conj (D1.eq_sym first) (D2.eq_sym second)). Qed.

Lemma eq_trans : forall x y z : t, eq x y -> eq y z -> eq x z.
Proof. intros x y z [a b] [a' b']. exact (conj (D1.eq_trans a a') (D2.eq_trans b b')). Qed.

Definition eq_dec : forall x y, {eq x y} + {~ eq x y}.
Proof.
  intros x y. unfold eq.
  destruct (D1.eq_dec (fst x) (fst y)); [destruct (D2.eq_dec (snd x) (snd y)); [left | right] | right]; tauto.
Defined.
End PairDecidableType.

Module PairUsualDecidableType (D1 D2 : UsualDecidableType) <: UsualDecidableType.
Definition t := prod D1.t D2.t.
Include Equalities.HasUsualEq <+ Equalities.UsualIsEqOrig.

Definition eq_dec : forall x y, {eq x y} + {~ eq x y}.
Proof. unfold eq. decide equality; [apply D2.eq_dec | apply D1.eq_dec]. Defined.
End PairUsualDecidableType.
