(** A first-order language of numbers, booleans, addition and [If].

    This is the smallest proof of type soundness here, and the pattern of the others:
    canonical forms say what the values of a type look like, [progress] uses them to
    find a step, and [preservation] shows that the step keeps the type. *)

Require Import Meta.Reduction.
Require Meta.Obligations.

(** * Syntax and evaluation *)

Inductive type : Set := Number | Boolean.

Inductive term : Set :=
| Num : nat -> term
| Lit : bool -> term
| Add : term -> term -> term
| If : term -> term -> term -> term.

Inductive value : term -> Prop :=
| value_num : forall n, value (Num n)
| value_lit : forall b, value (Lit b).

Inductive step : term -> term -> Prop :=
| step_add : forall n m, step (Add (Num n) (Num m)) (Num (n + m))
| step_left : forall a a' b, step a a' -> step (Add a b) (Add a' b)
| step_right : forall n b b', step b b' -> step (Add (Num n) b) (Add (Num n) b')
| step_true : forall yes no, step (If (Lit true) yes no) yes
| step_false : forall yes no, step (If (Lit false) yes no) no
| step_condition : forall c c' yes no, step c c' -> step (If c yes no) (If c' yes no).

(** * Typing *)

Inductive typed : term -> type -> Prop :=
| typed_num : forall n, typed (Num n) Number
| typed_lit : forall b, typed (Lit b) Boolean
| typed_add : forall a b, typed a Number -> typed b Number -> typed (Add a b) Number
| typed_if : forall c yes no A,
    typed c Boolean -> typed yes A -> typed no A -> typed (If c yes no) A.

(** * Canonical forms *)

Lemma canonical_number : forall v, value v -> typed v Number -> exists n, v = Num n.
Proof.
  intros v [n | b] typing.
  - exists n. reflexivity.
  - inversion typing.
Qed.

Lemma canonical_boolean : forall v, value v -> typed v Boolean -> exists b, v = Lit b.
Proof.
  intros v [n | b] typing.
  - inversion typing.
  - exists b. reflexivity.
Qed.

(** * Soundness *)

Theorem progress : Obligations.progress typed value step.
Proof.
  intros t A typing.
  induction typing as [n | b | a b a_typed IHa b_typed IHb | c yes no A c_typed IHc _ _ _ _].
  - left. apply value_num.
  - left. apply value_lit.
  - right. destruct IHa as [a_value | [a' a_steps]]; [| eauto using step_left].
    destruct (canonical_number a a_value a_typed) as [n ->].
    destruct IHb as [b_value | [b' b_steps]]; [| eauto using step_right].
    destruct (canonical_number b b_value b_typed) as [m ->].
    exists (Num (n + m)). apply step_add.
  - right. destruct IHc as [c_value | [c' c_steps]]; [| eauto using step_condition].
    destruct (canonical_boolean c c_value c_typed) as [[|] ->].
    + exists yes. apply step_true.
    + exists no. apply step_false.
Qed.

Theorem preservation : Obligations.preservation typed step.
Proof.
  intros t t' A typing. revert t'.
  induction typing as [n | b | a b a_typed IHa b_typed IHb
                      | c yes no A _ IHc yes_typed _ no_typed _]; intros t' reduction.
  - inversion reduction.
  - inversion reduction.
  - inversion reduction; subst; auto using typed_num, typed_add.
  - inversion reduction; subst; auto using typed_if.
Qed.

Corollary type_safety : forall t A, typed t A -> never_stuck step value t.
Proof. exact (safety step type typed value progress preservation). Qed.

(** * Examples *)

Definition choice : term := If (Lit true) (Add (Num 1) (Num 2)) (Num 0).

Example choice_accepted : typed choice Number.
Proof. repeat constructor. Qed.

Example choice_runs : steps step choice (Num 3).
Proof.
  eapply steps_more; [apply step_true |].
  eapply steps_more; [apply step_add |].
  apply steps_none.
Qed.

Example added_boolean_rejected : forall A, ~ typed (Add (Lit true) (Num 1)) A.
Proof. intros A typing. inversion typing as [| | ? ? left_typed _ |]. inversion left_typed. Qed.
