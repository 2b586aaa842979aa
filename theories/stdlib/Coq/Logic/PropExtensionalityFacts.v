(** How the principles that equate propositions or predicates follow from each other. *)

Set Implicit Arguments.

Local Notation Propositions := (forall A B : Prop, A <-> B -> A = B).
Local Notation Predicates := (forall (A : Type) (P Q : A -> Prop), (forall x, P x <-> Q x) -> P = Q).
Local Notation Functions := (forall (A : Type) (P Q : A -> Prop), (forall x, P x = Q x) -> P = Q).

Lemma PredExt_imp_PropExt : Predicates -> Propositions.
Proof.
  intros equate A B same. exact (f_equal (fun P => P I) (equate True (fun _ => A) (fun _ => B) (fun _ => same))).
Qed.

Lemma PredExt_imp_PropFunExt : Predicates -> Functions.
Proof. intros equate A P Q same. apply equate. intros x. rewrite same. reflexivity. Qed.

Lemma PropExt_and_PropFunExt_imp_PredExt : Propositions -> Functions -> Predicates.
Proof. auto. Qed.

Lemma PropExt_and_PropFunExt_iff_PredExt : Propositions /\ Functions <-> Predicates.
Proof. generalize PredExt_imp_PropExt PredExt_imp_PropFunExt PropExt_and_PropFunExt_imp_PredExt. tauto. Qed.

Lemma PropExt_imp_ProvPropExt : Propositions -> forall A : Prop, A -> A = True.
Proof. intros equate A holds. apply equate. tauto. Qed.

Lemma PropExt_imp_RefutPropExt : Propositions -> forall A : Prop, ~ A -> A = False.
Proof. intros equate A fails. apply equate. tauto. Qed.
