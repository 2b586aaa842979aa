(** Partial orders on a set, and their strict parts. *)

Require Export Coq.Sets.Ensembles Coq.Sets.Relations_1.

Definition Carrier (U : Type) := Ensemble U.
Definition Rel (U : Type) := Relation U.

Record PO (U : Type) : Type := Definition_of_PO {
  Carrier_of : Ensemble U;
  Rel_of : Relation U;
  PO_cond1 : Inhabited U Carrier_of;
  PO_cond2 : Order U Rel_of
}.

Definition Strict_Rel_of (U : Type) (p : PO U) : Rel U := fun x y => Rel_of U p x y /\ x <> y.

Inductive covers (U : Type) (p : PO U) (y x : U) : Prop :=
  Definition_of_covers :
    Strict_Rel_of U p x y -> ~ (exists z : U, Strict_Rel_of U p x z /\ Strict_Rel_of U p z y) -> covers U p y x.

#[global] Hint Unfold Carrier_of Rel_of Strict_Rel_of : sets.
#[global] Hint Resolve Definition_of_covers : sets.

Lemma Strict_Rel_Transitive_with_Rel :
  forall (U : Type) (D : PO U) (x y z : U), Strict_Rel_of U D x y -> Rel_of U D y z -> Strict_Rel_of U D x z.
Proof.
  intros U D x y z [first other] second. destruct (PO_cond2 U D) as [_ trans antisym].
  split; [exact (trans x y z first second) | intros <-; auto].
Qed.

Lemma Strict_Rel_Transitive_with_Rel_left :
  forall (U : Type) (D : PO U) (x y z : U), Rel_of U D x y -> Strict_Rel_of U D y z -> Strict_Rel_of U D x z.
Proof.
  intros U D x y z first [second other]. destruct (PO_cond2 U D) as [_ trans antisym].
  split; [exact (trans x y z first second) | intros <-; auto].
Qed.

Lemma Strict_Rel_Transitive : forall (U : Type) (D : PO U), Transitive U (Strict_Rel_of U D).
Proof. intros U D x y z first [second _]. exact (Strict_Rel_Transitive_with_Rel U D x y z first second). Qed.
