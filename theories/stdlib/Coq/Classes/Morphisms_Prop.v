(** The connectives and quantifiers respect implication and equivalence. *)

Require Import Coq.Program.Basics Coq.Classes.Morphisms.

Local Ltac propositional := unfold Proper, respectful, flip, impl; intros; tauto.

#[global] Instance not_impl_morphism : Proper (impl --> impl) not | 1.
Proof. propositional. Qed.
#[global] Instance not_iff_morphism : Proper (iff ++> iff) not.
Proof. propositional. Qed.
#[global] Instance and_impl_morphism : Proper (impl ==> impl ==> impl) and | 1.
Proof. propositional. Qed.
#[global] Instance and_iff_morphism : Proper (iff ==> iff ==> iff) and.
Proof. propositional. Qed.
#[global] Instance or_impl_morphism : Proper (impl ==> impl ==> impl) or | 1.
Proof. propositional. Qed.
#[global] Instance or_iff_morphism : Proper (iff ==> iff ==> iff) or.
Proof. propositional. Qed.
#[global] Instance iff_iff_iff_impl_morphism : Proper (iff ==> iff ==> iff) impl.
Proof. propositional. Qed.

(* Rewriting takes this by its name, which spares it a search. *)
Local Lemma iff_iff_morphism : Proper (iff ==> iff ==> iff) iff.
Proof. propositional. Qed.

#[global] Instance ex_impl_morphism {A : Type} : Proper (pointwise_relation A impl ==> impl) (@ex A) | 1.
Proof. intros P Q implies [x holds]. exists x. exact (implies x holds). Qed.
#[global] Instance ex_flip_impl_morphism {A : Type} :
  Proper (pointwise_relation A (flip impl) ==> flip impl) (@ex A) | 1.
Proof. intros P Q. exact (ex_impl_morphism Q P). Qed.
#[global] Instance ex_iff_morphism {A : Type} : Proper (pointwise_relation A iff ==> iff) (@ex A).
Proof. intros P Q same. split; intros [x holds]; exists x; apply (same x); exact holds. Qed.

#[global] Instance all_impl_morphism {A : Type} : Proper (pointwise_relation A impl ==> impl) (@all A) | 1.
Proof. intros P Q implies holds x. exact (implies x (holds x)). Qed.
#[global] Instance all_flip_impl_morphism {A : Type} :
  Proper (pointwise_relation A (flip impl) ==> flip impl) (@all A) | 1.
Proof. intros P Q. exact (all_impl_morphism Q P). Qed.
#[global] Instance all_iff_morphism {A : Type} : Proper (pointwise_relation A iff ==> iff) (@all A).
Proof. intros P Q same. split; intros holds x; apply (same x); apply holds. Qed.

#[global] Instance Acc_pt_morphism {A : Type} (E R : A -> A -> Prop) (H : Equivalence E)
  (H0 : Proper (E ==> E ==> iff) R) : Proper (E ==> iff) (Acc R).
Proof.
  intros x y near.
  split; intros [below]; constructor; intros z smaller; apply below; apply (H0 z z (reflexivity z) x y near);
    exact smaller.
Qed.

#[global] Instance Acc_rel_morphism {A : Type} : Proper (relation_equivalence ==> eq ==> iff) (@Acc A).
Proof.
  intros R S same x y [].
  split; induction 1 as [z _ below]; constructor; intros w smaller; apply below; apply (same w z); exact smaller.
Qed.

#[global] Instance well_founded_morphism {A : Type} : Proper (relation_equivalence ==> iff) (@well_founded A).
Proof. intros R S same. split; intros founded x; apply (Acc_rel_morphism R S same x x eq_refl); apply founded. Qed.
