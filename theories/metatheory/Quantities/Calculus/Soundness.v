(** Type soundness of the affine calculus.

    [preservation] holds for open terms and keeps the usage as well as the type: no
    step makes a term use a variable more than it was allowed to. A term has at
    most one result ([result_unique]). *)

Require Import Meta.Reduction Meta.Quantities.Semiring Meta.Quantities.Contexts.
Require Import Meta.Quantities.Calculus.Language Meta.Quantities.Calculus.Substitution.
Require Meta.Obligations.

Local Open Scope quantity_scope.

(** * Progress *)

Lemma canonical_forms : forall G U v T, typed G U v T -> value v ->
  match T with
  | Unit => v = Tt
  | Arrow q A _ => exists body, v = Lam q A body
  | Tensor _ _ => exists a b, v = Pair a b
  | Sum _ _ => exists a, v = Left a \/ v = Right a
  end.
Proof. intros G U v T typing is_value. destruct is_value; inversion typing; eauto. Qed.

Theorem progress : forall U, Obligations.progress (typed empty U) value step.
Proof.
  intros U t T typing. remember empty as G eqn:closed.
  induction typing as [G U x A bound _ | | G U L R q f a A B f_typed IH _ _ _ | |
                      | G U L R q p body A B T p_typed IH _ _ _ _ | |
                      | G U L R q c l r A B T c_typed IH _ _ _ _ _ _]; auto with calculus.
  - subst G. discriminate bound.
  - right. destruct (IH closed) as [f_value | [f' f_steps]]; [| eauto with calculus].
    destruct (canonical_forms _ _ _ _ f_typed f_value) as [body ->]. eauto with calculus.
  - right. destruct (IH closed) as [p_value | [p' p_steps]]; [| eauto with calculus].
    destruct (canonical_forms _ _ _ _ p_typed p_value) as (a & b & ->). eauto with calculus.
  - right. destruct (IH closed) as [c_value | [c' c_steps]]; [| eauto with calculus].
    destruct (canonical_forms _ _ _ _ c_typed c_value) as [a [-> | ->]]; eauto with calculus.
Qed.

(** * Preservation *)

Lemma beta_typed : forall G L R p q T body a A B,
  typed G L (Lam p T body) (Arrow q A B) -> typed G R a A ->
  typed G (L ⊕ q ⊙ R) (substitute 0 a body) B.
Proof.
  intros G L R p q T body a A B lam_typed a_typed. inversion lam_typed; subst.
  eapply substitution_nearest; eassumption.
Qed.

Lemma split_typed : forall G L R q a b body A B T,
  typed G R (Pair a b) (Tensor A B) ->
  typed (push (Some B) (push (Some A) G)) (push q (push q L)) body T ->
  typed G (L ⊕ q ⊙ R) (substitute 0 a (substitute 0 (lift 0 b) body)) T.
Proof.
  intros G L R q a b body A B T pair_typed body_typed.
  inversion pair_typed as [| | | | ? ? Ra Rb ? ? ? ? a_typed b_typed parts | | | |]; subst.
  assert (second_in :
    typed (push (Some A) G) (push q (L ⊕ q ⊙ Rb)) (substitute 0 (lift 0 b) body) T).
  { pose proof (weakening _ _ _ _ b_typed 0 (Some A)) as lifted.
    apply (subusage _ _ _ _ (substitution_nearest _ _ _ _ _ _ _ _ body_typed lifted)).
    apply sum_push, within_refl. }
  apply (subusage _ _ _ _ (substitution_nearest _ _ _ _ _ _ _ _ second_in a_typed)).
  apply (within_trans _ (L ⊕ q ⊙ (Ra ⊕ One ⊙ Rb))); [| auto using within_sum, within_refl].
  intros x. unfold add_usage, scale_usage.
  rewrite mul_one_l, (add_comm (Ra x)), mul_add_distr_l, add_assoc. apply below_refl.
Qed.

Theorem preservation : forall G U, Obligations.preservation (typed G U) step.
Proof.
  intros G U t t' T typing. revert t'.
  induction typing as [| | G U L R q f a A B f_typed IH a_typed _ parts | |
                      | G U L R q p body A B T p_typed IH body_typed _ present parts | |
                      | G U L R q c l r A B T c_typed IH l_typed _ r_typed _ present parts];
    intros t' reduction; inversion reduction; subst.
  - eapply subusage; [eapply beta_typed |]; eassumption.
  - eapply typed_app; eauto.
  - eapply subusage; [eapply split_typed |]; eassumption.
  - eapply typed_split; eauto.
  - inversion c_typed; subst.
    eapply subusage; [eapply substitution_nearest; [exact l_typed |] |]; eassumption.
  - inversion c_typed; subst.
    eapply subusage; [eapply substitution_nearest; [exact r_typed |] |]; eassumption.
  - eapply typed_case; eauto.
Qed.

Corollary type_safety : forall U t A, typed empty U t A -> never_stuck step value t.
Proof. intros U. exact (safety step type _ value (progress U) (preservation empty U)). Qed.

(** * Results *)

Definition evaluates (t v : term) : Prop := steps step t v /\ value v.

Lemma value_stops : forall v t, step v t -> ~ value v.
Proof. intros v t reduction is_value. destruct is_value; inversion reduction. Qed.

Lemma step_deterministic : forall t t', step t t' -> forall t'', step t t'' -> t' = t''.
Proof.
  intros t t' reduction.
  induction reduction; intros t'' other; inversion other; subst;
    try solve [f_equal; auto].
  (* Where two different rules meet, one of them asks a value to take a step. *)
  all: match goal with
       | stepping : step ?v _ |- _ => solve [destruct (value_stops v _ stepping); constructor]
       end.
Qed.

Theorem result_unique : forall t v v', evaluates t v -> evaluates t v' -> v = v'.
Proof.
  intros t v v' [run v_value] [run' v'_value].
  induction run as [t | t next last first_step _ IH];
    destruct run' as [t | t next' last' other_step rest].
  - reflexivity.
  - destruct (value_stops _ _ other_step v_value).
  - destruct (value_stops _ _ first_step v'_value).
  - rewrite <- (step_deterministic _ _ first_step _ other_step) in rest. exact (IH v_value rest).
Qed.

(** * Examples *)

Lemma only_typed : forall G x A, G x = Some A -> typed G (only x) (Var x) A.
Proof.
  intros G x A bound. apply typed_var; [exact bound |]. unfold only. rewrite insert_here. exact I.
Qed.

Definition swap (A B : type) : term :=
  Lam One (Tensor A B) (Split One (Var 0) (Pair (Var 0) (Var 1))).

Example swap_accepted : forall A B,
  typed empty unused (swap A B) (Arrow One (Tensor A B) (Tensor B A)).
Proof.
  intros A B. apply typed_lam, typed_split with (L := unused) (R := only 0) (A := A) (B := B).
  - apply only_typed. reflexivity.
  - apply typed_pair with (L := only 0) (R := only 1).
    + apply only_typed. reflexivity.
    + apply only_typed. reflexivity.
    + intros [| [| x]]; exact I.
  - exact I.
  - intros [| x]; exact I.
Qed.

Example swap_runs :
  steps step (App One (swap Unit (Sum Unit Unit)) (Pair Tt (Left Tt))) (Pair (Left Tt) Tt).
Proof.
  eapply steps_more; [apply step_beta |]. simpl.
  eapply steps_more; [apply step_pair |].
  apply steps_none.
Qed.

(** Both branches use the affine variable 0, which they see as 1. *)
Example both_branches_accepted : forall A,
  typed (push (Some A) empty) (only 0) (Case One (Left Tt) (Var 1) (Var 1)) A.
Proof.
  intros A. apply typed_case with (L := only 0) (R := unused) (A := Unit) (B := Unit).
  - apply typed_left, typed_tt.
  - apply typed_var; [reflexivity | exact I].
  - apply typed_var; [reflexivity | exact I].
  - exact I.
  - intros [| x]; exact I.
Qed.

Example applied_unit_rejected : forall G U q a T, ~ typed G U (App q Tt a) T.
Proof.
  intros G U q a T typing.
  inversion typing as [| | ? ? ? ? ? ? ? ? ? unit_typed _ _ | | | | | |]. inversion unit_typed.
Qed.
