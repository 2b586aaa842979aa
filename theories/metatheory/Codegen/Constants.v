(** A compiler from the numbers and booleans of Types/Arithmetic.v to the stack machine.

    If a term evaluates to a value, its code returns that value ([correctness]). Every
    well-typed term does evaluate, so its code never lacks an operand
    ([typed_code_returns]). *)

Require Import List.
Require Import Meta.Reduction Meta.Types.Arithmetic Meta.Codegen.StackMachine.
Require Meta.Obligations.
Import ListNotations.

Fixpoint compile (t : term) : list instruction :=
  match t with
  | Num n => [Push n]
  | Lit b => [Push (of_bool b)]
  | Add a b => compile a ++ compile b ++ [Plus]
  | If c yes no => conditional (compile c) (compile yes) (compile no)
  end.

(** * The result of a term *)

Definition term_of (r : result) : term := match r with Count n => Num n | Truth b => Lit b end.

Inductive evaluates : term -> result -> Prop :=
| evaluates_num : forall n, evaluates (Num n) (Count n)
| evaluates_lit : forall b, evaluates (Lit b) (Truth b)
| evaluates_add : forall a b n m,
    evaluates a (Count n) -> evaluates b (Count m) -> evaluates (Add a b) (Count (n + m))
| evaluates_if : forall c yes no b r,
    evaluates c (Truth b) -> evaluates (if b then yes else no) r -> evaluates (If c yes no) r.

Lemma step_back : forall t t', step t t' -> forall r, evaluates t' r -> evaluates t r.
Proof.
  intros t t' reduction. induction reduction; intros r evaluation.
  - inversion evaluation. repeat constructor.
  - inversion evaluation. auto using evaluates_add.
  - inversion evaluation. auto using evaluates_add.
  - exact (evaluates_if _ _ _ true r (evaluates_lit true) evaluation).
  - exact (evaluates_if _ _ _ false r (evaluates_lit false) evaluation).
  - inversion evaluation. eauto using evaluates_if.
Qed.

Lemma steps_evaluate : forall t r, steps step t (term_of r) -> evaluates t r.
Proof.
  intros t r run. remember (term_of r) as v eqn:final.
  induction run as [t | t next last first_step _ IH].
  - subst t. destruct r; constructor.
  - exact (step_back t next first_step r (IH final)).
Qed.

(** * Correctness *)

Lemma compile_pushes : forall t r,
  evaluates t r -> forall stack, pushes (compile t) stack (encode r).
Proof.
  intros t r evaluation.
  induction evaluation as [n | b | a b n m _ IHa _ IHb | c yes no b r _ IHc _ IHbranch];
    intros stack.
  - apply pushes_constant.
  - apply pushes_constant.
  - apply pushes_plus; [apply IHa | apply IHb].
  - apply pushes_conditional with (b := b); [apply IHc | destruct b; apply IHbranch].
Qed.

Theorem correctness : Obligations.codegen_preservation compile
  (fun t r => steps step t (term_of r)) yields.
Proof. intros t r run. apply pushes_returns, compile_pushes, steps_evaluate, run. Qed.

Lemma typed_evaluates : forall t A, typed t A ->
  match A with
  | Number => exists n, evaluates t (Count n)
  | Boolean => exists b, evaluates t (Truth b)
  end.
Proof.
  intros t A typing.
  induction typing as [n | b | a b _ [n IHa] _ [m IHb] | c yes no A _ [b IHc] _ IHyes _ IHno].
  - exists n. apply evaluates_num.
  - exists b. apply evaluates_lit.
  - exists (n + m). apply evaluates_add; assumption.
  - destruct A, b, IHyes, IHno; eexists; apply (evaluates_if _ _ _ _ _ IHc); eassumption.
Qed.

Corollary typed_code_returns : forall t A, typed t A -> exists n, returns (compile t) n.
Proof.
  intros t A typing. apply typed_evaluates in typing.
  destruct A, typing as [r evaluation]; eexists; apply pushes_returns, compile_pushes, evaluation.
Qed.

(** * Examples *)

Example choice_compiled :
  compile choice = [Push 1; JumpIfZero 4; Push 1; Push 2; Plus; Jump 1; Push 0].
Proof. reflexivity. Qed.

Example choice_code_runs : returns (compile choice) 3.
Proof. exact (correctness choice (Count 3) choice_runs). Qed.

Example added_boolean_has_no_result : forall r, ~ evaluates (Add (Lit true) (Num 1)) r.
Proof.
  intros r evaluation. inversion evaluation as [| | ? ? ? ? left_result _ |]. inversion left_result.
Qed.
