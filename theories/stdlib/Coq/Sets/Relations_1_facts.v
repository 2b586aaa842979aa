(** Equivalences from orders, and inclusion between relations. *)

Require Export Coq.Sets.Relations_1.

Definition Complement (U : Type) (R : Relation U) : Relation U := fun x y => ~ R x y.

Local Ltac spell_out := unfold Complement, same_relation, contains, Reflexive, Symmetric, Transitive, Antisymmetric.

Lemma Rsym_imp_notRsym : forall (U : Type) (R : Relation U), Symmetric U R -> Symmetric U (Complement U R).
Proof. spell_out. auto. Qed.

Lemma Equiv_from_preorder :
  forall (U : Type) (R : Relation U), Preorder U R -> Equivalence U (fun x y : U => R x y /\ R y x).
Proof. intros U R [refl trans]. constructor; spell_out; intuition eauto. Qed.

Lemma Equiv_from_order :
  forall (U : Type) (R : Relation U), Order U R -> Equivalence U (fun x y : U => R x y /\ R y x).
Proof. intros U R [refl trans _]. apply Equiv_from_preorder. constructor; assumption. Qed.

Lemma contains_is_preorder : forall U : Type, Preorder (Relation U) (contains U).
Proof. constructor; spell_out; intuition auto. Qed.

Lemma same_relation_is_equivalence : forall U : Type, Equivalence (Relation U) (same_relation U).
Proof. constructor; spell_out; intuition auto. Qed.

Lemma cong_reflexive_same_relation :
  forall (U : Type) (R R' : Relation U), same_relation U R R' -> Reflexive U R -> Reflexive U R'.
Proof. spell_out. intros U R R' [there back] property. eauto. Qed.

Lemma cong_symmetric_same_relation :
  forall (U : Type) (R R' : Relation U), same_relation U R R' -> Symmetric U R -> Symmetric U R'.
Proof. spell_out. intros U R R' [there back] property. eauto. Qed.

Lemma cong_antisymmetric_same_relation :
  forall (U : Type) (R R' : Relation U), same_relation U R R' -> Antisymmetric U R -> Antisymmetric U R'.
Proof. spell_out. intros U R R' [there back] property. eauto. Qed.

Lemma cong_transitive_same_relation :
  forall (U : Type) (R R' : Relation U), same_relation U R R' -> Transitive U R -> Transitive U R'.
Proof. spell_out. intros U R R' [there back] property. eauto. Qed.

#[global] Hint Resolve Equiv_from_preorder Equiv_from_order contains_is_preorder : core.
#[global] Hint Resolve same_relation_is_equivalence : core.
