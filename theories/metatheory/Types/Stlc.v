(** The simply typed lambda calculus with booleans, evaluated by value.

    A closed, well-typed term is a value or can take a step ([progress]), and a
    step keeps its type ([preservation]); so it never gets stuck ([type_safety]).

    Contexts are the tables of Names.v, which need no functional extensionality. *)

Require Import PeanoNat.
Require Import Meta.Names Meta.Reduction.
Require Meta.Obligations.

(** * Syntax *)

Inductive type : Set :=
| Boolean : type
| Arrow : type -> type -> type.

Inductive term : Set :=
| Var : name -> term
| Lam : name -> type -> term -> term
| App : term -> term -> term
| Lit : bool -> term
| If : term -> term -> term -> term.

(** * Evaluation *)

Inductive value : term -> Prop :=
| value_lam : forall x A body, value (Lam x A body)
| value_lit : forall b, value (Lit b).

(** Replaces [x] by [v] in [t]. Only closed terms are ever put in, so no binder
    needs renaming. *)
Fixpoint substitute (x : name) (v t : term) : term :=
  match t with
  | Var y => if x =? y then v else Var y
  | Lam y A body => Lam y A (if x =? y then body else substitute x v body)
  | App f a => App (substitute x v f) (substitute x v a)
  | Lit b => Lit b
  | If c yes no => If (substitute x v c) (substitute x v yes) (substitute x v no)
  end.

Inductive step : term -> term -> Prop :=
| step_beta : forall x A body v, value v -> step (App (Lam x A body) v) (substitute x v body)
| step_function : forall f f' a, step f f' -> step (App f a) (App f' a)
| step_argument : forall f a a', value f -> step a a' -> step (App f a) (App f a')
| step_true : forall yes no, step (If (Lit true) yes no) yes
| step_false : forall yes no, step (If (Lit false) yes no) no
| step_condition : forall c c' yes no, step c c' -> step (If c yes no) (If c' yes no).

(** * Typing *)

Inductive typed : table type -> term -> type -> Prop :=
| typed_var : forall G x A, G x = Some A -> typed G (Var x) A
| typed_lam : forall G x A B body,
    typed (extend G x A) body B -> typed G (Lam x A body) (Arrow A B)
| typed_app : forall G f a A B, typed G f (Arrow A B) -> typed G a A -> typed G (App f a) B
| typed_lit : forall G b, typed G (Lit b) Boolean
| typed_if : forall G c yes no A,
    typed G c Boolean -> typed G yes A -> typed G no A -> typed G (If c yes no) A.

(** The rules, read backwards. These lemmas do not mention the other rules, so
    they survive a new construct. *)

Lemma var_premise : forall {G x A}, typed G (Var x) A -> G x = Some A.
Proof. inversion 1; assumption. Qed.

Lemma lam_premise : forall {G x A body C}, typed G (Lam x A body) C ->
  exists B, C = Arrow A B /\ typed (extend G x A) body B.
Proof. inversion 1; eauto. Qed.

Lemma app_premises : forall {G f a B}, typed G (App f a) B ->
  exists A, typed G f (Arrow A B) /\ typed G a A.
Proof. inversion 1; eauto. Qed.

Lemma if_condition : forall {G c yes no A}, typed G (If c yes no) A -> typed G c Boolean.
Proof. inversion 1; assumption. Qed.

(** * Weakening *)

Lemma weakening : forall G t A, typed G t A -> forall D, included G D -> typed D t A.
Proof.
  intros G t A typing.
  induction typing as [G x A bound | G x A B body _ IH | G f a A B _ IHf _ IHa | G b
                      | G c yes no A _ IHc _ IHyes _ IHno]; intros D inside.
  - apply typed_var, inside, bound.
  - apply typed_lam, IH, included_extend, inside.
  - apply typed_app with (A := A); auto.
  - apply typed_lit.
  - apply typed_if; auto.
Qed.

Corollary closed_anywhere : forall G t A, typed empty t A -> typed G t A.
Proof. intros G t A typing. apply (weakening empty t A typing), included_empty. Qed.

(** * Substitution

    Going under a binder either hides the variable being replaced, or moves past it. *)

Lemma substitution : forall x v A, typed empty v A ->
  forall t G B, typed (extend G x A) t B -> typed G (substitute x v t) B.
Proof.
  intros x v A v_typed t.
  induction t as [y | y C body IH | f IHf a IHa | b | c IHc yes IHyes no IHno];
    intros G B typing; simpl.
  - pose proof (var_premise typing) as bound.
    unfold extend, update in bound. destruct (x =? y).
    + injection bound as same_type. subst B. apply closed_anywhere, v_typed.
    + apply typed_var, bound.
  - destruct (lam_premise typing) as (D & -> & body_typed).
    apply typed_lam. destruct (Nat.eqb_spec x y) as [same | distinct].
    + subst y. apply (weakening _ _ _ body_typed), extend_shadow.
    + apply IH, (weakening _ _ _ body_typed), extend_exchange, distinct.
  - destruct (app_premises typing) as (C & f_typed & a_typed).
    apply typed_app with (A := C); auto.
  - inversion typing; subst. apply typed_lit.
  - inversion typing; subst. apply typed_if; auto.
Qed.

(** * Progress *)

Lemma canonical_boolean : forall v, value v -> typed empty v Boolean -> exists b, v = Lit b.
Proof.
  intros v is_value typing. destruct is_value as [x A body | b].
  - inversion typing.
  - exists b. reflexivity.
Qed.

Lemma canonical_arrow : forall v A B,
  value v -> typed empty v (Arrow A B) -> exists x body, v = Lam x A body.
Proof.
  intros v A B is_value typing. destruct is_value as [x C body | b].
  - inversion typing; subst. exists x, body. reflexivity.
  - inversion typing.
Qed.

Theorem progress : Obligations.progress (typed empty) value step.
Proof.
  intros t. induction t as [x | x C body _ | f IHf a IHa | b | c IHc yes _ no _]; intros A typing.
  - discriminate (var_premise typing).
  - left. apply value_lam.
  - right. destruct (app_premises typing) as (C & f_typed & a_typed).
    destruct (IHf _ f_typed) as [f_value | [f' f_steps]].
    + destruct (IHa _ a_typed) as [a_value | [a' a_steps]].
      * destruct (canonical_arrow f C A f_value f_typed) as [x [body is_lam]]. subst f.
        exists (substitute x a body). apply step_beta, a_value.
      * exists (App f a'). apply step_argument; assumption.
    + exists (App f' a). apply step_function, f_steps.
  - left. apply value_lit.
  - right. pose proof (if_condition typing) as c_typed.
    destruct (IHc _ c_typed) as [c_value | [c' c_steps]].
    + destruct (canonical_boolean c c_value c_typed) as [[|] is_lit]; subst c.
      * exists yes. apply step_true.
      * exists no. apply step_false.
    + exists (If c' yes no). apply step_condition, c_steps.
Qed.

(** * Preservation *)

Theorem preservation : Obligations.preservation (typed empty) step.
Proof.
  intros t t' A typing reduction. revert A typing.
  induction reduction as [x C body v _ | f f' a _ IH | f a a' _ _ IH | yes no | yes no
                         | c c' yes no _ IH]; intros A typing.
  - destruct (app_premises typing) as (B & lam_typed & v_typed).
    destruct (lam_premise lam_typed) as (D & [= -> ->] & body_typed).
    exact (substitution x v C v_typed body empty D body_typed).
  - destruct (app_premises typing) as (B & f_typed & a_typed).
    apply typed_app with (A := B); auto.
  - destruct (app_premises typing) as (B & f_typed & a_typed).
    apply typed_app with (A := B); auto.
  - inversion typing; assumption.
  - inversion typing; assumption.
  - inversion typing; subst. apply typed_if; auto.
Qed.

Corollary type_safety : forall t A, typed empty t A -> never_stuck step value t.
Proof. exact (safety step type (typed empty) value progress preservation). Qed.

(** * Examples *)

Definition negation : term := Lam 0 Boolean (If (Var 0) (Lit false) (Lit true)).

Example negation_accepted : typed empty negation (Arrow Boolean Boolean).
Proof.
  apply typed_lam, typed_if.
  - apply typed_var. reflexivity.
  - apply typed_lit.
  - apply typed_lit.
Qed.

Example negation_runs : steps step (App negation (Lit true)) (Lit false).
Proof.
  apply steps_more with (next := If (Lit true) (Lit false) (Lit true)).
  - exact (step_beta 0 Boolean _ (Lit true) (value_lit true)).
  - eapply steps_more; [apply step_true | apply steps_none].
Qed.

(** A boolean is not a function. *)
Example applied_boolean_rejected : forall A, ~ typed empty (App (Lit true) (Lit false)) A.
Proof.
  intros A typing. destruct (app_premises typing) as (B & f_typed & _). inversion f_typed.
Qed.
