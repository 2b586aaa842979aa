(** A lambda calculus whose contexts record usage exactly.

    The quantity that a typing gives a variable is the quantity of its occurrences, no
    more and no less ([usage_soundness]). Substituting for a variable that is used [q]
    times scales the usage of what is put in by [q] ([substitution]). So a step of
    reduction, anywhere in a term, keeps the usage of every variable ([preservation],
    [step_keeps_usage]). *)

Require Import PeanoNat.
Require Import Meta.Quantities.Semiring Meta.Quantities.Contexts.
Require Meta.Obligations.

Local Open Scope quantity_scope.

(** * Syntax and reduction *)

(** A function of type [Arrow q A B] uses its argument at quantity [q]. *)
Inductive type : Set :=
| Base : type
| Arrow : quantity -> type -> type -> type.

(** An application records the quantity at which it passes its argument, so
    that occurrences can be weighed without knowing any type. *)
Inductive term : Set :=
| Var : nat -> term
| Lam : quantity -> type -> term -> term
| App : quantity -> term -> term -> term.

Fixpoint uses (x : nat) (t : term) : quantity :=
  match t with
  | Var y => only y x
  | Lam _ _ body => uses (S x) body
  | App q f a => uses x f + q * uses x a
  end.

(** Makes room for a new variable at index [k]. *)
Fixpoint lift (k : nat) (t : term) : term :=
  match t with
  | Var x => Var (skip k x)
  | Lam q A body => Lam q A (lift (S k) body)
  | App q f a => App q (lift k f) (lift k a)
  end.

(** Replaces the variable [k] by [s], and closes the gap. *)
Fixpoint substitute (k : nat) (s t : term) : term :=
  match t with
  | Var x => insert k s Var x
  | Lam q A body => Lam q A (substitute (S k) (lift 0 s) body)
  | App q f a => App q (substitute k s f) (substitute k s a)
  end.

Inductive step : term -> term -> Prop :=
| step_beta : forall q A body a, step (App q (Lam q A body) a) (substitute 0 a body)
| step_body : forall q A body body', step body body' -> step (Lam q A body) (Lam q A body')
| step_function : forall q f f' a, step f f' -> step (App q f a) (App q f' a)
| step_argument : forall q f a a', step a a' -> step (App q f a) (App q f a').

(** * Typing *)

Inductive typed : (nat -> option type) -> usage -> term -> type -> Prop :=
| typed_var : forall G U x A, G x = Some A -> only x ≡ U -> typed G U (Var x) A
| typed_lam : forall G U q A B body,
    typed (push (Some A) G) (push q U) body B -> typed G U (Lam q A body) (Arrow q A B)
| typed_app : forall G U L R q f a A B,
    typed G L f (Arrow q A B) -> typed G R a A -> L ⊕ q ⊙ R ≡ U -> typed G U (App q f a) B.

Lemma typed_uses : forall G U t A, typed G U t A -> forall x, uses x t = U x.
Proof.
  intros G U t A typing.
  induction typing as [G U y A _ single | G U q A B body _ IH
                      | G U L R q f a A B _ IHf _ IHa parts];
    intros x; simpl.
  - apply single.
  - exact (IH (S x)).
  - rewrite IHf, IHa. apply parts.
Qed.

Theorem usage_soundness : forall G A,
  Obligations.usage_soundness (fun U t => typed G U t A) uses eq.
Proof. intros G A U t x typing. exact (typed_uses G U t A typing x). Qed.

Lemma typed_agree : forall G U t A, typed G U t A -> forall V, U ≡ V -> typed G V t A.
Proof.
  intros G U t A typing.
  induction typing as [G U y A bound single | G U q A B body _ IH
                      | G U L R q f a A B f_typed _ a_typed _ parts]; intros V same.
  - apply typed_var; [exact bound |]. intros x. rewrite <- same. apply single.
  - apply typed_lam, IH. intros [| x]; [reflexivity | apply same].
  - apply (typed_app _ _ _ _ _ _ _ _ _ f_typed a_typed). intros x. rewrite <- same. apply parts.
Qed.

(** * Weakening and substitution *)

Lemma skip_distinct : forall k x, skip k x <> k.
Proof.
  intros k x same. pose proof (insert_skip _ k One unused x) as elsewhere.
  rewrite same, insert_here in elsewhere. discriminate elsewhere.
Qed.

Lemma only_skip : forall k x y, only (skip k x) (skip k y) = only x y.
Proof.
  intros k x y. destruct (Nat.eq_dec x y) as [<- | distinct].
  - unfold only. rewrite !insert_here. reflexivity.
  - rewrite (only_elsewhere x y distinct). apply only_elsewhere. intros same. apply distinct.
    rewrite <- (insert_skip _ k 0 (fun z => z) x), same. apply (insert_skip _ k 0 (fun z => z)).
Qed.

Lemma weakening : forall G U t A, typed G U t A ->
  forall k B, typed (insert k B G) (insert k Zero U) (lift k t) A.
Proof.
  intros G U t A typing.
  induction typing as [G U y A bound single | G U q A B body _ IH
                      | G U L R q f a A B _ IHf _ IHa parts]; intros k T; simpl.
  - apply typed_var; [rewrite insert_skip; exact bound |].
    intros x. destruct (skip_cases k x) as [-> | [z ->]].
    + rewrite insert_here. apply only_elsewhere, skip_distinct.
    + rewrite insert_skip, only_skip. apply single.
  - apply typed_lam. exact (IH (S k) T).
  - apply (typed_app _ _ _ _ _ _ _ _ _ (IHf k T) (IHa k T)).
    intros x. unfold add_usage, scale_usage. destruct (skip_cases k x) as [-> | [z ->]].
    + rewrite !insert_here. apply mul_zero_r.
    + rewrite !insert_skip. apply parts.
Qed.

Theorem substitution : forall G U t B, typed G U t B ->
  forall k V s A, G k = Some A -> typed (drop k G) V s A ->
  typed (drop k G) (drop k U ⊕ U k ⊙ V) (substitute k s t) B.
Proof.
  intros G U t B typing.
  induction typing as [G U y B bound single | G U q T B body _ IH
                      | G U L R q f a T B _ IHf _ IHa parts];
    intros k V s A declared s_typed; simpl; fold (substituted k U V).
  - destruct (skip_cases k y) as [-> | [z ->]].
    + rewrite insert_here. replace B with A by congruence. apply (typed_agree _ _ _ _ s_typed).
      intros x. rewrite substituted_at, <- !single. unfold only.
      rewrite insert_here, insert_skip. reflexivity.
    + rewrite insert_skip. apply typed_var; [rewrite drop_skip; exact bound |].
      intros x. rewrite substituted_at, <- !single, only_skip.
      rewrite (only_elsewhere _ _ (skip_distinct k z)). symmetry. apply add_zero_r.
  - apply typed_lam.
    apply (typed_agree _ _ _ _ (IH (S k) _ _ A declared (weakening _ _ _ _ s_typed 0 (Some T)))).
    intros [| x]; [| reflexivity].
    change (q + U k * Zero = q). rewrite mul_zero_r. apply add_zero_r.
  - eapply typed_app; [exact (IHf k V s A declared s_typed)
                      | exact (IHa k V s A declared s_typed) |].
    intros x. transitivity (substituted k (L ⊕ q ⊙ R) V x); [apply substituted_sum |].
    rewrite !substituted_at, !parts. reflexivity.
Qed.

Corollary substitution_scales_usage : forall G U V t s A B q,
  typed (push (Some A) G) (push q U) t B -> typed G V s A ->
  forall x, uses x (substitute 0 s t) = U x + q * V x.
Proof.
  intros G U V t s A B q t_typed s_typed.
  exact (typed_uses _ _ _ _ (substitution _ _ _ _ t_typed 0 V s A eq_refl s_typed)).
Qed.

(** * Reduction keeps usage *)

Lemma beta_typed : forall G L R p q T body a A B,
  typed G L (Lam p T body) (Arrow q A B) -> typed G R a A ->
  typed G (L ⊕ q ⊙ R) (substitute 0 a body) B.
Proof.
  intros G L R p q T body a A B lam_typed a_typed.
  inversion lam_typed as [| ? ? ? ? ? ? body_typed |]; subst.
  exact (substitution _ _ _ _ body_typed 0 R a A eq_refl a_typed).
Qed.

Theorem preservation : forall G U, Obligations.preservation (typed G U) step.
Proof.
  intros G U t t' A typing. revert t'.
  induction typing as [| G U q A B body _ IH | G U L R q f a A B f_typed IHf a_typed IHa parts];
    intros t' reduction; inversion reduction; subst.
  - apply typed_lam. auto.
  - exact (typed_agree _ _ _ _ (beta_typed _ _ _ _ _ _ _ _ _ _ f_typed a_typed) U parts).
  - eapply typed_app; eauto.
  - eapply typed_app; eauto.
Qed.

Corollary step_keeps_usage : forall G U t t' A,
  typed G U t A -> step t t' -> forall x, uses x t' = uses x t.
Proof.
  intros G U t t' A typing reduction x. rewrite (typed_uses _ _ _ _ typing).
  exact (typed_uses _ _ _ _ (preservation G U t t' A typing reduction) x).
Qed.

Corollary function_keeps_its_promise : forall G U q A body T,
  typed G U (Lam q A body) T -> uses 0 body = q.
Proof.
  intros G U q A body T typing. inversion typing as [| ? ? ? ? ? ? body_typed |]; subst.
  exact (typed_uses _ _ _ _ body_typed 0).
Qed.

(** * Examples *)

Definition pass_on : term := App One (Lam One Base (Var 0)) (Var 0).

Example pass_on_accepted : typed (fun _ => Some Base) (only 0) pass_on Base.
Proof.
  apply typed_app with (L := unused) (R := only 0) (A := Base).
  - apply typed_lam, typed_var; [| intros x]; reflexivity.
  - apply typed_var; [| intros x]; reflexivity.
  - intros x. reflexivity.
Qed.

Example pass_on_runs : step pass_on (Var 0).
Proof. exact (step_beta One Base (Var 0) (Var 0)). Qed.

(** λx. f x x cannot claim one use of x, *)
Example two_uses_rejected : forall G U T,
  ~ typed G U (Lam One Base (App One (App One (Var 1) (Var 0)) (Var 0))) T.
Proof. intros G U T typing. discriminate (function_keeps_its_promise _ _ _ _ _ _ typing). Qed.

(** and, the record being exact, neither can λx. y. *)
Example no_use_rejected : forall G U T, ~ typed G U (Lam One Base (Var 1)) T.
Proof. intros G U T typing. discriminate (function_keeps_its_promise _ _ _ _ _ _ typing). Qed.
