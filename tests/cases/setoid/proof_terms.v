(* A definition that is made by rewriting has Rocq's term as its body, up to conversion. *)
Require Import Setoid Morphisms.

Section Terms.
  Variables (A B C : Prop) (P Q : nat -> Prop) (same : A <-> B) (pointwise : forall n, P n <-> Q n).

  Definition forward (H : A) : B.
  Proof. rewrite same in H. exact H. Defined.
  Goal forward = iff_impl_subrelation A B same.
  Proof. reflexivity. Qed.

  Definition backward (H : A) : B.
  Proof. rewrite <- same. exact H. Defined.
  Goal backward = iff_flip_impl_subrelation B A (symmetry same).
  Proof. reflexivity. Qed.

  Definition witness (H : exists n, Q n) : exists n, P n.
  Proof. setoid_rewrite pointwise. exact H. Defined.
  Goal witness =
    subrelation_proper Morphisms_Prop.ex_iff_morphism tt
      (subrelation_respectful (subrelation_refl _) iff_flip_impl_subrelation)
      (fun n => P n) (fun n => Q n) (fun n => pointwise n).
  Proof. reflexivity. Qed.

  Definition second (H : C /\ A) : C /\ B.
  Proof. rewrite same in H. exact H. Defined.
  Goal second =
    Reflexive_partial_app_morphism
      (subrelation_proper Morphisms_Prop.and_iff_morphism tt
        (subrelation_respectful (subrelation_refl iff) (subrelation_respectful (subrelation_refl iff) iff_impl_subrelation)))
      (reflexive_proper_proxy (reflexive_reflexive_proxy iff_Reflexive) C) A B same.
  Proof. reflexivity. Qed.
End Terms.

Definition absurdity (H : False) : 0 = 1.
Proof. exfalso. exact H. Defined.
Goal forall H, absurdity H = False_ind _ H.
Proof. intros H. unfold absurdity. match goal with |- ?left = ?left => reflexivity end. Qed.
