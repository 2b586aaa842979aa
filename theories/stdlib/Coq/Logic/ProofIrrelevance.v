(** The axiom that a proposition has at most one proof. *)

Require Import Coq.Logic.EqdepFacts.

Axiom proof_irrelevance : forall (P : Prop) (p1 p2 : P), p1 = p2.

Module PI.

Definition proof_irrelevance (P : Prop) (p1 p2 : P) : p1 = p2 := proof_irrelevance P p1 p2.

End PI.

Module Export ProofIrrelevanceTheory.

Module Eq_rect_eq.

Lemma eq_rect_eq (U : Type) (p : U) (Q : U -> Type) (x : Q p) (h : p = p) : x = eq_rect p Q x p h.
Proof. rewrite (proof_irrelevance _ h eq_refl). reflexivity. Qed.

End Eq_rect_eq.

Module Export EqdepTheory.

Lemma eq_rect_eq (U : Type) (p : U) (Q : U -> Type) (x : Q p) (h : p = p) : x = eq_rect p Q x p h.
Proof. apply Eq_rect_eq.eq_rect_eq. Qed.

Lemma eq_rec_eq (U : Type) (p : U) (Q : U -> Set) (x : Q p) (h : p = p) : x = eq_rec p Q x p h.
Proof. exact (eq_rect_eq U p Q x h). Qed.

Lemma eq_dep_eq (U : Type) (P : U -> Type) (p : U) (x y : P p) :
  EqdepFacts.eq_dep U P p x p y -> x = y.
Proof. exact (eq_rect_eq__eq_dep_eq U (eq_rect_eq U) P p x y). Qed.

Lemma UIP (U : Type) (x y : U) (p1 p2 : x = y) : p1 = p2.
Proof. apply proof_irrelevance. Qed.

Lemma UIP_refl (U : Type) (x : U) (p : x = x) : p = eq_refl.
Proof. apply UIP. Qed.

Lemma Streicher_K (U : Type) (x : U) (P : x = x -> Prop) : P eq_refl -> forall p : x = x, P p.
Proof. exact (UIP_refl__Streicher_K U (UIP_refl U) x P). Qed.

Lemma inj_pair2 (U : Type) (P : U -> Type) (p : U) (x y : P p) :
  existT P p x = existT P p y -> x = y.
Proof. exact (eq_dep_eq__inj_pair2 U (eq_dep_eq U) P p x y). Qed.

Notation inj_pairT2 := inj_pair2.

End EqdepTheory.

Lemma subset_eq_compat (U : Type) (P : U -> Prop) (x y : U) (p : P x) (q : P y) :
  x = y -> exist P x p = exist P y q.
Proof. intros same. destruct same. rewrite (proof_irrelevance _ p q). reflexivity. Qed.

Lemma subsetT_eq_compat (U : Type) (P : U -> Prop) (x y : U) (p : P x) (q : P y) :
  x = y -> existT P x p = existT P y q.
Proof. intros same. destruct same. rewrite (proof_irrelevance _ p q). reflexivity. Qed.

End ProofIrrelevanceTheory.
