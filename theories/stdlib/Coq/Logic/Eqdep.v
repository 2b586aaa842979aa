(** The axiom that transport along a proof of [p = p] changes nothing, and what follows from it. *)

Require Export Coq.Logic.EqdepFacts.

Module Eq_rect_eq.

Axiom eq_rect_eq : forall (U : Type) (p : U) (Q : U -> Type) (x : Q p) (h : p = p), x = eq_rect p Q
  x p h.

End Eq_rect_eq.

Module Export EqdepTheory.

Lemma eq_rect_eq (U : Type) (p : U) (Q : U -> Type) (x : Q p) (h : p = p) : x = eq_rect p Q x p h.
Proof. apply Eq_rect_eq.eq_rect_eq. Qed.

Lemma eq_rec_eq (U : Type) (p : U) (Q : U -> Set) (x : Q p) (h : p = p) : x = eq_rec p Q x p h.
Proof. exact (eq_rect_eq U p Q x h). Qed.

Lemma eq_dep_eq (U : Type) (P : U -> Type) (p : U) (x y : P p) : eq_dep U P p x p y -> x = y.
Proof. exact (eq_rect_eq__eq_dep_eq U (eq_rect_eq U) P p x y). Qed.

Lemma UIP (U : Type) (x y : U) (p1 p2 : x = y) : p1 = p2.
Proof. exact (eq_dep_eq__UIP U (eq_dep_eq U) x y p1 p2). Qed.

Lemma UIP_refl (U : Type) (x : U) (p : x = x) : p = eq_refl.
Proof. apply UIP. Qed.

Lemma Streicher_K (U : Type) (x : U) (P : x = x -> Prop) : P eq_refl -> forall p : x = x, P p.
Proof. exact (UIP_refl__Streicher_K U (UIP_refl U) x P). Qed.

Lemma inj_pair2 (U : Type) (P : U -> Type) (p : U) (x y : P p) :
  existT P p x = existT P p y -> x = y.
Proof. exact (eq_dep_eq__inj_pair2 U (eq_dep_eq U) P p x y). Qed.

Notation inj_pairT2 := inj_pair2.

End EqdepTheory.

#[global] Hint Resolve eq_dep_eq : eqdep.
#[global] Hint Resolve inj_pair2 : eqdep.
