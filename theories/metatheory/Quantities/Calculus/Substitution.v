(** The substitution lemma of the affine calculus, for open terms under binders.

    If [t] has usage [U], and [s] has usage [V], then [t] with [s] for its variable [k]
    has usage [drop k U ⊕ U k ⊙ V] ([substitution]). The variable may be anywhere in
    the context, and both terms may mention all the others. *)

Require Import Meta.Quantities.Semiring Meta.Quantities.Contexts.
Require Import Meta.Quantities.Calculus.Language.

Local Open Scope quantity_scope.

(** A term may be given more than it uses. *)
Lemma subusage : forall G U t A, typed G U t A -> forall V, U ⊑ V -> typed G V t A.
Proof.
  intros G U t A typing. induction typing; intros V more.
  - apply typed_var; eauto using below_trans.
  - apply typed_lam; auto using within_push.
  - eapply typed_app; eauto using within_trans.
  - apply typed_tt.
  - eapply typed_pair; eauto using within_trans.
  - eapply typed_split; eauto using within_trans.
  - apply typed_left; auto.
  - apply typed_right; auto.
  - eapply typed_case; eauto using within_trans.
Qed.

(** A new variable, which is not used, may be put anywhere in the context. *)
Lemma weakening : forall G U t A, typed G U t A ->
  forall k new, typed (insert k new G) (insert k Zero U) (lift k t) A.
Proof.
  intros G U t A typing.
  induction typing as [G U x A bound available | G U q A B body _ IH
                      | G U L R q f a A B _ IHf _ IHa parts | G U
                      | G U L R a b A B _ IHa _ IHb parts
                      | G U L R q p body A B T _ IHp _ IHbody present parts
                      | G U a A B _ IH | G U b A B _ IH
                      | G U L R q c l r A B T _ IHc _ IHl _ IHr present parts]; intros k new; simpl.
  - apply typed_var; rewrite insert_skip; assumption.
  - apply typed_lam, (IH (S k)).
  - eapply typed_app; [apply IHf | apply IHa | apply sum_insert, parts].
  - apply typed_tt.
  - eapply typed_pair; [apply IHa | apply IHb | apply sum_insert, parts].
  - apply typed_split with (L := insert k Zero L) (R := insert k Zero R) (A := A) (B := B).
    + apply IHp.
    + exact (IHbody (S (S k)) new).
    + exact present.
    + apply sum_insert, parts.
  - apply typed_left, IH.
  - apply typed_right, IH.
  - apply typed_case with (L := insert k Zero L) (R := insert k Zero R) (A := A) (B := B).
    + apply IHc.
    + exact (IHl (S k) new).
    + exact (IHr (S k) new).
    + exact present.
    + apply sum_insert, parts.
Qed.

(** * Substitution *)

(** The statement of the lemma for one typing, as the induction needs it. *)
Definition admits_substitution (G : context) (U : usage) (t : term) (B : type) : Prop :=
  forall k V s A, G k = Some A -> typed (drop k G) V s A ->
  typed (drop k G) (substituted k U V) (substitute k s t) B.

Lemma variable_admits : forall G U x B,
  G x = Some B -> One <= U x -> admits_substitution G U (Var x) B.
Proof.
  intros G U x B bound available k V s A declared s_typed. simpl.
  destruct (skip_cases k x) as [-> | [y ->]].
  - rewrite insert_here. replace B with A by congruence. apply (subusage _ _ _ _ s_typed).
    intros y. exact (below_trans _ _ _ (below_mul _ _ available) (below_add_r _ _)).
  - rewrite insert_skip. apply typed_var.
    + rewrite drop_skip. exact bound.
    + rewrite substituted_at. exact (below_trans _ _ _ available (below_add_l _ _)).
Qed.

(** Under a binder [s] is lifted. It does not use the bound variable, whose
    quantity therefore stays as it was. *)
Lemma under_binder : forall G U q T t B k V s A,
  admits_substitution (push (Some T) G) (push q U) t B ->
  G k = Some A -> typed (drop k G) V s A ->
  typed (push (Some T) (drop k G)) (push q (substituted k U V)) (substitute (S k) (lift 0 s) t) B.
Proof.
  intros G U q T t B k V s A admits declared s_typed.
  pose proof (weakening _ _ _ _ s_typed 0 (Some T)) as lifted.
  apply (subusage _ _ _ _ (admits (S k) _ _ A declared lifted)).
  exact (sum_push q (U k) (drop k U) V _ (within_refl _)).
Qed.

Lemma under_two_binders : forall G U q T T' t B k V s A,
  admits_substitution (push (Some T') (push (Some T) G)) (push q (push q U)) t B ->
  G k = Some A -> typed (drop k G) V s A ->
  typed (push (Some T') (push (Some T) (drop k G))) (push q (push q (substituted k U V)))
    (substitute (S (S k)) (lift 0 (lift 0 s)) t) B.
Proof.
  intros G U q T T' t B k V s A admits declared s_typed.
  pose proof (weakening _ _ _ _ s_typed 0 (Some T)) as lifted.
  apply (subusage _ _ _ _ (under_binder _ _ _ _ _ _ (S k) _ _ A admits declared lifted)).
  apply within_push. exact (sum_push q (U k) (drop k U) V _ (within_refl _)).
Qed.

Lemma typed_admits : forall G U t B, typed G U t B -> admits_substitution G U t B.
Proof.
  intros G U t B typing.
  induction typing as [G U x B bound available | | | | | | | |];
    [exact (variable_admits G U x B bound available) | intros k V s T' declared s_typed; simpl ..].
  - apply typed_lam. eauto using under_binder.
  - eapply typed_app; eauto using sum_substituted, within_refl.
  - apply typed_tt.
  - eapply typed_pair; eauto using sum_substituted, within_refl.
  - eapply typed_split; eauto using under_two_binders, sum_substituted, within_refl.
  - apply typed_left. eauto.
  - apply typed_right. eauto.
  - eapply typed_case; eauto using under_binder, sum_substituted, within_refl.
Qed.

Theorem substitution : forall G U V k t s A B,
  typed G U t B -> G k = Some A -> typed (drop k G) V s A ->
  typed (drop k G) (drop k U ⊕ U k ⊙ V) (substitute k s t) B.
Proof. intros G U V k t s A B t_typed. exact (typed_admits G U t B t_typed k V s A). Qed.

Corollary substitution_nearest : forall G U V q t s A B,
  typed (push (Some A) G) (push q U) t B -> typed G V s A ->
  typed G (U ⊕ q ⊙ V) (substitute 0 s t) B.
Proof.
  intros G U V q t s A B t_typed s_typed.
  exact (substitution _ _ V 0 t s A B t_typed eq_refl s_typed).
Qed.
