(** Pairs of decidable types. *)

Require Import Coq.Structures.Equalities Coq.Bool.Bool Coq.Lists.SetoidList Coq.Classes.RelationPairs.

Module PairDecidableType (D1 D2 : DecidableType) <: DecidableType.
Definition t := (D1.t * D2.t)%type.
Definition eq := (D1.eq * D2.eq)%signature.
#[global] Instance eq_equiv : Equivalence eq := RelProd_Equivalence _ _ D1.eq_equiv D2.eq_equiv.

Definition eq_dec : forall x y, {eq x y} + {~ eq x y}.
Proof.
  intros [x1 x2] [y1 y2]. change (eq (x1, x2) (y1, y2)) with (D1.eq x1 y1 /\ D2.eq x2 y2).
  destruct (D1.eq_dec x1 y1); [destruct (D2.eq_dec x2 y2); [left | right] | right]; tauto.
Defined.
End PairDecidableType.

Module PairUsualDecidableType (D1 D2 : UsualDecidableType) <: UsualDecidableType.
Definition t := (D1.t * D2.t)%type.
Definition eq := @eq t.
#[global] Instance eq_equiv : Equivalence eq := eq_equivalence.

Definition eq_dec : forall x y, {eq x y} + {~ eq x y}.
Proof. unfold eq. decide equality; [apply D2.eq_dec | apply D1.eq_dec]. Defined.
End PairUsualDecidableType.

Module PairUsualDecidableTypeFull (D1 D2 : UsualDecidableTypeFull) <: UsualDecidableTypeFull.
Include PairUsualDecidableType D1 D2 <+ UsualIsEqOrig.
Definition eqb (p q : t) : bool := D1.eqb (fst p) (fst q) && D2.eqb (snd p) (snd q).

Lemma eqb_eq (p q : t) : eqb p q = true <-> p = q.
Proof. destruct p, q. unfold eqb. rewrite andb_true_iff, D1.eqb_eq, D2.eqb_eq. symmetry. apply pair_equal_spec. Qed.
End PairUsualDecidableTypeFull.
