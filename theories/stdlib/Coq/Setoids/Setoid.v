(** Loads all that rewriting with relations needs. *)

Require Export Coq.Classes.SetoidTactics.
Export Morphisms.ProperNotations.

Definition Setoid_Theory := @Equivalence.
Definition Build_Setoid_Theory := @Build_Equivalence.

Section Laws.
  Variables (A : Type) (Aeq : relation A) (s : Setoid_Theory A Aeq).

  Definition Seq_refl : forall x : A, Aeq x x := @Equivalence_Reflexive A Aeq s.
  Definition Seq_sym : forall x y : A, Aeq x y -> Aeq y x := @Equivalence_Symmetric A Aeq s.
  Definition Seq_trans : forall x y z : A, Aeq x y -> Aeq y z -> Aeq x z := @Equivalence_Transitive A Aeq s.
End Laws.

Lemma gen_st : forall A : Set, Setoid_Theory _ (@eq A).
Proof. intros A. exact eq_equivalence. Qed.

Ltac setoid_reflexivity := reflexivity.
Ltac setoid_symmetry := symmetry.
Ltac setoid_transitivity middle := transitivity middle.

