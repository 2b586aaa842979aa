(** Members of a subset are equal when their elements are, by proof irrelevance. *)

Require Import Coq.Program.Utils.
Require Import Coq.Program.Equality.
Require Export Coq.Logic.ProofIrrelevance.

Lemma subset_eq (A : Type) (P : A -> Prop) (n m : {x : A | P x}) : n = m <-> @proj1_sig A P n = @proj1_sig A P m.
Proof.
  split.
  - apply f_equal.
  - destruct n as [element holds], m as [other also_holds]. simpl. intros <-.
    apply f_equal, proof_irrelevance.
Qed.

(** Passes [x] to a function that wants to know that it is [x]. *)
Definition match_eq (A B : Type) (x : A) (fn : {y : A | y = x} -> B) : B :=
  fn (exist (fun y : A => y = x) x eq_refl).

Lemma match_eq_rewrite (A B : Type) (x : A) (fn : {y : A | y = x} -> B) (y : {y : A | y = x}) :
  match_eq A B x fn = fn y.
Proof. destruct y as [element same]. subst element. reflexivity. Qed.

(** Proves an equation between terms that differ in proofs alone. *)
Ltac pi := repeat f_equal; apply proof_irrelevance.

(** Runs [step] on the predicate and the proof of some member of a subset in the goal. *)
Ltac on_subset_proof step := match goal with |- context [@exist _ ?predicate _ ?proof] => step predicate proof end.

(** Makes a hypothesis of a proof that the goal has inside a member of a subset. *)
Ltac abstract_subset_proof :=
  on_subset_proof ltac:(fun _ proof =>
    assert_fails (is_var proof); let name := fresh "H" in generalize proof; intro name; simpl in name).

Ltac abstract_subset_proofs := repeat abstract_subset_proof.

(** Keeps one of two hypotheses that prove the same. *)
Ltac pi_subset_proof :=
  match goal with one : ?statement, other : ?statement |- _ =>
    rewrite (proof_irrelevance statement one other) in *; clear one
  end.

Ltac pi_subset_proofs := repeat pi_subset_proof.

Ltac clear_subset_proofs := abstract_subset_proofs; simpl in * |-; pi_subset_proofs; clear_dups.
