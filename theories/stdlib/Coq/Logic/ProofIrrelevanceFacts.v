(** What follows if a proposition has at most one proof. *)

Require Export Coq.Logic.EqdepFacts.

Module Type ProofIrrelevance.
Axiom proof_irrelevance : forall (P : Prop) (p1 p2 : P), p1 = p2.
End ProofIrrelevance.

Module ProofIrrelevanceTheory (M : ProofIrrelevance).

Module Eq_rect_eq.

Lemma eq_rect_eq (U : Type) (p : U) (Q : U -> Type) (x : Q p) (h : p = p) : x = eq_rect p Q x p h.
Proof. rewrite (M.proof_irrelevance _ h eq_refl). reflexivity. Qed.

End Eq_rect_eq.

Module EqdepTheory := EqdepTheory Eq_rect_eq.
Export EqdepTheory.

Scheme eq_indd := Induction for eq Sort Prop.

Lemma subset_eq_compat (U : Type) (P : U -> Prop) (x y : U) (p : P x) (q : P y) :
  x = y -> exist P x p = exist P y q.
Proof. intros same. destruct same. rewrite (M.proof_irrelevance _ p q). reflexivity. Qed.

Lemma subsetT_eq_compat (U : Type) (P : U -> Prop) (x y : U) (p : P x) (q : P y) :
  x = y -> existT P x p = existT P y q.
Proof. intros same. destruct same. rewrite (M.proof_irrelevance _ p q). reflexivity. Qed.

End ProofIrrelevanceTheory.
