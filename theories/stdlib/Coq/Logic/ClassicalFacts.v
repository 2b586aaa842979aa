(** The classical principles as statements, and which of them give which. Nothing is assumed. *)

Require Coq.Arith.Wf_nat.

Definition prop_degeneracy : Prop := forall A : Prop, A = True \/ A = False.
Definition prop_extensionality : Prop := forall A B : Prop, A <-> B -> A = B.
Definition provable_prop_extensionality : Prop := forall A : Prop, A -> A = True.
Definition excluded_middle : Prop := forall A : Prop, A \/ ~ A.
Definition proof_irrelevance : Prop := forall (A : Prop) (a1 a2 : A), a1 = a2.

(** * Extensionality and degeneracy *)

Lemma prop_degen_ext : prop_degeneracy -> prop_extensionality.
Proof.
  intros degenerate A B. destruct (degenerate A) as [-> | ->], (degenerate B) as [-> | ->]; tauto.
Qed.

Lemma prop_degen_em : prop_degeneracy -> excluded_middle.
Proof. intros degenerate A. destruct (degenerate A) as [-> | ->]; tauto. Qed.

Lemma prop_ext_em_degen : prop_extensionality -> excluded_middle -> prop_degeneracy.
Proof.
  intros extensional middle A. destruct (middle A); [left | right]; apply extensional; tauto.
Qed.

Lemma provable_prop_ext : prop_extensionality -> provable_prop_extensionality.
Proof. intros extensional A holds. apply extensional. tauto. Qed.

Lemma prop_ext_A_eq_A_imp_A : prop_extensionality -> forall A : Prop, A -> (A -> A) = A.
Proof. intros extensional A holds. apply extensional. tauto. Qed.

(** A proposition with a proof is [True], which has only one. *)
Lemma ext_prop_dep_proof_irrel_cic : prop_extensionality -> proof_irrelevance.
Proof.
  intros extensional A a1. generalize a1. rewrite (provable_prop_ext extensional A a1).
  intros [] []. reflexivity.
Qed.

(** * The excluded middle gives proof irrelevance

    Two different proofs would serve as truth values inside [Prop]. The excluded middle then makes
    [Truths -> B] a retract of [Truths], for an impredicative product [Truths], and the diagonal
    argument refutes that. *)

Local Definition Private_embeds (X Y : Prop) : Prop :=
  exists (into : X -> Y) (back : Y -> X), forall x : X, back (into x) = x.

Local Inductive Private_embeds_if_possible (X Y : Prop) : Prop :=
  Private_attempt (into : X -> Y) (back : Y -> X)
    (inverse : Private_embeds X Y -> forall x : X, back (into x) = x).

Local Definition Private_into {X Y : Prop} (attempt : Private_embeds_if_possible X Y) : X -> Y :=
  let (into, _, _) := attempt in into.

Local Definition Private_back {X Y : Prop} (attempt : Private_embeds_if_possible X Y) : Y -> X :=
  let (_, back, _) := attempt in back.

Lemma proof_irrelevance_cci : (forall A : Prop, A \/ ~ A) -> forall (B : Prop) (b1 b2 : B), b1 = b2.
Proof.
  intros middle B b1 b2.
  assert (attempt : forall X Y : Prop, Private_embeds_if_possible (X -> B) (Y -> B)). { intros X Y.
  destruct (middle (Private_embeds (X -> B) (Y -> B))) as [(into & back & inverse) | none];
    [exists into back; intros _; exact inverse | exists (fun _ _ => b1) (fun _ _ => b1); intros some;
    destruct (none some)].
  } pose (Truths := forall X : Prop, X -> B).
  pose (code := fun (set : Truths -> B) (X : Prop) =>
    Private_back (attempt X Truths) (Private_into (attempt Truths Truths) set)).
  assert (decode : forall set, code set Truths = set). { unfold code.
  generalize (attempt Truths Truths).
  refine (fun both => match both with Private_attempt _ _ into back inverse => inverse _ end).
  exists (fun set => set), (fun set => set). reflexivity.
  } pose (flip := fun b : B => match middle (b = b1) with or_introl _ => b2 | or_intror _ => b1
    end).
  pose (diagonal := fun t : Truths => flip (t Truths t)).
  assert (liar : diagonal (code diagonal) = flip (diagonal (code diagonal))).
  { exact (f_equal (fun set => flip (set (code diagonal))) (decode diagonal)). } revert liar.
  generalize (diagonal (code diagonal)). intros b. unfold flip.
  destruct (middle (b = b1)); congruence.
Qed.

(** * Weaker principles *)

Definition weak_excluded_middle : Prop := forall A : Prop, ~ ~ A \/ ~ A.
Definition generalized_excluded_middle : Prop := forall A B : Prop, A \/ (A -> B).
Definition weak_generalized_excluded_middle : Prop :=
  forall A B : Prop, ((A -> B) -> B) \/ (A -> B).
Definition classical_de_morgan_law : Prop := forall A B : Prop, ~ (A /\ B) -> ~ A \/ ~ B.
Definition GodelDummett : Prop := forall A B : Prop, (A -> B) \/ (B -> A).
Definition RightDistributivityImplicationOverDisjunction : Prop :=
  forall A B C : Prop, (C -> A \/ B) -> (C -> A) \/ (C -> B).
Definition IndependenceOfGeneralPremises : Prop :=
  forall (A : Type) (P : A -> Prop) (Q : Prop),
    A -> (Q -> exists x : A, P x) -> exists x : A, Q -> P x.
Definition DrinkerParadox : Prop :=
  forall (A : Type) (P : A -> Prop), A -> exists x : A, (exists x0 : A, P x0) -> P x.

Lemma excluded_middle_Godel_Dummett : excluded_middle -> GodelDummett.
Proof. intros middle A B. destruct (middle A); tauto. Qed.

Lemma Godel_Dummett_weak_excluded_middle : GodelDummett -> weak_excluded_middle.
Proof. intros linear A. destruct (linear A (~ A)); tauto. Qed.

Lemma Godel_Dummett_iff_right_distr_implication_over_disjunction :
  GodelDummett <-> RightDistributivityImplicationOverDisjunction.
Proof.
  split.
  - intros linear A B C. destruct (linear A B); tauto.
  - intros distributes A B. destruct (distributes A B (A \/ B)); tauto.
Qed.

Lemma weak_excluded_middle_iff_classical_de_morgan_law :
  weak_excluded_middle <-> classical_de_morgan_law.
Proof.
  split.
  - intros weak A B. destruct (weak A); tauto.
  - intros de_morgan A. apply de_morgan. tauto.
Qed.

Lemma independence_general_premises_right_distr_implication_over_disjunction :
  IndependenceOfGeneralPremises -> RightDistributivityImplicationOverDisjunction.
Proof.
  intros independent A B C cases.
  destruct (independent bool (fun b => if b then A else B) C true) as [[] side]; auto.
  intros premise. destruct (cases premise); [exists true | exists false]; assumption.
Qed.

Lemma independence_general_premises_Godel_Dummett : IndependenceOfGeneralPremises -> GodelDummett.
Proof.
  intros independent. apply Godel_Dummett_iff_right_distr_implication_over_disjunction.
  exact (independence_general_premises_right_distr_implication_over_disjunction independent).
Qed.

Lemma independence_general_premises_drinker : IndependenceOfGeneralPremises <-> DrinkerParadox.
Proof.
  split.
  - intros independent A P a. exact (independent A P _ a (fun some => some)).
  - intros drinker A P Q a some. destruct (drinker A P a) as [x drinks]. exists x. auto.
Qed.

Lemma excluded_middle_independence_general_premises : generalized_excluded_middle -> DrinkerParadox.
Proof.
  intros middle A P a.
  destruct (middle (exists x, P x) (P a)) as [[x holds] | default]; [exists x | exists a]; auto.
Qed.
