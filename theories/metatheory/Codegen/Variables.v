(** A compiler for expressions with variables and let ([Bind]).

    A bound value stays on the stack while the body runs. The compiler tracks the depth
    of each variable, which grows by one with every number that is pushed above it. If
    an expression has a result, its code returns that result ([correctness]). *)

Require Import PeanoNat List.
Require Import Meta.Names Meta.Codegen.StackMachine.
Require Meta.Obligations.
Import ListNotations.

Inductive expression : Set :=
| Constant : result -> expression
| Var : name -> expression
| Add : expression -> expression -> expression
| If : expression -> expression -> expression -> expression
| Bind : name -> expression -> expression -> expression.

(** [None] for an unbound variable or an operand of the wrong type. *)
Fixpoint evaluate (environment : table result) (e : expression) : option result :=
  match e with
  | Constant r => Some r
  | Var x => environment x
  | Add a b =>
      match evaluate environment a, evaluate environment b with
      | Some (Count n), Some (Count m) => Some (Count (n + m))
      | _, _ => None
      end
  | If c yes no =>
      match evaluate environment c with
      | Some (Truth b) => if b then evaluate environment yes else evaluate environment no
      | _ => None
      end
  | Bind x bound body =>
      match evaluate environment bound with
      | Some r => evaluate (extend environment x r) body
      | None => None
      end
  end.

(** * The compiler *)

Definition deeper (depth : name -> nat) : name -> nat := fun x => S (depth x).

Fixpoint compile_at (depth : name -> nat) (e : expression) : list instruction :=
  match e with
  | Constant r => [Push (encode r)]
  | Var x => [Peek (depth x)]
  | Add a b => compile_at depth a ++ compile_at (deeper depth) b ++ [Plus]
  | If c yes no => conditional (compile_at depth c) (compile_at depth yes) (compile_at depth no)
  | Bind x bound body =>
      compile_at depth bound ++ compile_at (update (deeper depth) x 0) body ++ [Slide]
  end.

(** A closed expression never asks for the initial depths. *)
Definition compile (e : expression) : list instruction := compile_at (fun _ => 0) e.

(** * Correctness *)

Definition laid_out (environment : table result) (depth : name -> nat) (stack : list nat) : Prop :=
  forall x r, environment x = Some r -> nth_error stack (depth x) = Some (encode r).

Lemma laid_out_bind : forall environment depth stack x r, laid_out environment depth stack ->
  laid_out (extend environment x r) (update (deeper depth) x 0) (encode r :: stack).
Proof.
  intros environment depth stack x r layout y r'. unfold extend, update. destruct (x =? y).
  - simpl. congruence.
  - apply layout.
Qed.

Lemma compile_pushes : forall e environment depth stack r,
  laid_out environment depth stack -> evaluate environment e = Some r ->
  pushes (compile_at depth e) stack (encode r).
Proof.
  intros e. induction e as [c | x | a IHa b IHb | c IHc yes IHyes no IHno
                           | x bound IHbound body IHbody];
    intros environment depth stack r layout evaluation; simpl in *.
  - injection evaluation as <-. apply pushes_constant.
  - apply pushes_peek, layout, evaluation.
  - destruct (evaluate environment a) as [[n |] |] eqn:a_result; try discriminate evaluation.
    destruct (evaluate environment b) as [[m |] |] eqn:b_result; try discriminate evaluation.
    injection evaluation as <-. apply pushes_plus.
    + exact (IHa environment depth stack _ layout a_result).
    + exact (IHb environment (deeper depth) (n :: stack) _ layout b_result).
  - destruct (evaluate environment c) as [[| b] |] eqn:c_result; try discriminate evaluation.
    apply pushes_conditional with (b := b).
    + exact (IHc environment depth stack _ layout c_result).
    + destruct b; eauto.
  - destruct (evaluate environment bound) as [v |] eqn:bound_result; [| discriminate evaluation].
    apply pushes_slide with (n := encode v); eauto using laid_out_bind.
Qed.

Theorem correctness : Obligations.codegen_preservation compile
  (fun e r => evaluate empty e = Some r) yields.
Proof.
  intros e r evaluation. apply pushes_returns, compile_pushes with (environment := empty).
  - discriminate.
  - exact evaluation.
Qed.

(** * Examples *)

(** let x = 2 in x + (let x = x + x in x) *)
Definition shadowing : expression :=
  Bind 0 (Constant (Count 2)) (Add (Var 0) (Bind 0 (Add (Var 0) (Var 0)) (Var 0))).

Example shadowing_accepted : evaluate empty shadowing = Some (Count 6).
Proof. reflexivity. Qed.

Example shadowing_runs : returns (compile shadowing) 6.
Proof. exact (correctness shadowing (Count 6) shadowing_accepted). Qed.

Example unbound_rejected : evaluate empty (Var 0) = None /\ run (compile (Var 0)) 0 [] = None.
Proof. split; reflexivity. Qed.
