(** A compiler to WebAssembly from expressions, assignment, conditionals and [While].

    If a statement takes one state to another, so does its code ([correctness]). The
    machine is deterministic, so that code then neither traps nor ends in any other
    state, whatever fuel it is given ([no_other_outcome]). *)

Require Import ZArith List.
Require Import Meta.Wasm.Words Meta.Wasm.Memory Meta.Wasm.Machine Meta.Wasm.Running.
Require Meta.Obligations.
Import ListNotations.

Local Open Scope Z_scope.

(** * The source language *)

Inductive operator : Set := Plus | Minus | Times | Equal | Less.

Inductive expression : Set :=
| Constant : Z -> expression
| Var : nat -> expression
| Binary : operator -> expression -> expression -> expression
| Load : expression -> expression.

(** [Store a e] puts [e] at the address [a]. A condition holds if it is not 0. *)
Inductive statement : Set :=
| Skip : statement
| Assign : nat -> expression -> statement
| Store : expression -> expression -> statement
| Then : statement -> statement -> statement
| If : expression -> statement -> statement -> statement
| While : expression -> statement -> statement.

Definition operate (op : operator) (n m : Z) : Z :=
  match op with
  | Plus => wrap (n + m)
  | Minus => wrap (n - m)
  | Times => wrap (n * m)
  | Equal => of_bool (n =? m)
  | Less => of_bool (n <? m)
  end.

(** [None] for an undeclared variable or a load out of bounds. *)
Fixpoint evaluate (s : state) (e : expression) : option Z :=
  match e with
  | Constant n => Some (wrap n)
  | Var x => nth_error (locals s) x
  | Binary op a b =>
      match evaluate s a, evaluate s b with
      | Some n, Some m => Some (operate op n m)
      | _, _ => None
      end
  | Load a => match evaluate s a with Some address => load_word s address | None => None end
  end.

Inductive executes : statement -> state -> state -> Prop :=
| executes_skip : forall s, executes Skip s s
| executes_assign : forall x e n s s',
    evaluate s e = Some n -> set_local s x n = Some s' -> executes (Assign x e) s s'
| executes_store : forall a e address n s s',
    evaluate s a = Some address -> evaluate s e = Some n -> store_word s address n = Some s' ->
    executes (Store a e) s s'
| executes_then : forall p q s s' s'',
    executes p s s' -> executes q s' s'' -> executes (Then p q) s s''
| executes_if : forall c yes no n s s',
    evaluate s c = Some n -> executes (if n =? 0 then no else yes) s s' ->
    executes (If c yes no) s s'
| executes_done : forall c body s, evaluate s c = Some 0 -> executes (While c body) s s
| executes_again : forall c body n s s' s'',
    evaluate s c = Some n -> n <> 0 -> executes body s s' -> executes (While c body) s' s'' ->
    executes (While c body) s s''.

(** * The compiler *)

Definition instruction_of (op : operator) : instruction :=
  match op with
  | Plus => i32_add
  | Minus => i32_sub
  | Times => i32_mul
  | Equal => i32_eq
  | Less => i32_lt_u
  end.

Fixpoint compile_expression (e : expression) : list instruction :=
  match e with
  | Constant n => [i32_const n]
  | Var x => [local_get x]
  | Binary op a b => compile_expression a ++ compile_expression b ++ [instruction_of op]
  | Load a => compile_expression a ++ [i32_load 0]
  end.

(** One turn of a loop: out of the block around it if [c] fails, else the body and back. *)
Definition turn (c : expression) (body : list instruction) : list instruction :=
  compile_expression c ++ [i32_eqz; br_if 1] ++ body ++ [br 0].

Fixpoint compile (p : statement) : list instruction :=
  match p with
  | Skip => []
  | Assign x e => compile_expression e ++ [local_set x]
  | Store a e => compile_expression a ++ compile_expression e ++ [i32_store 0]
  | Then p q => compile p ++ compile q
  | If c yes no => compile_expression c ++ [if_else (compile yes) (compile no)]
  | While c body => [block [loop (turn c (compile body))]]
  end.

(** * Correctness *)

Lemma expression_runs : forall s e n stack,
  evaluate s e = Some n -> runs (compile_expression e) stack s (Next (n :: stack) s).
Proof.
  intros s e. induction e as [c | x | op a IHa b IHb | a IH]; intros n stack evaluation;
    cbn [evaluate compile_expression] in *.
  - injection evaluation as <-. apply (runs_single 0). reflexivity.
  - apply (runs_single 0). cbn [execute plain]. rewrite evaluation. reflexivity.
  - destruct (evaluate s a) as [from_a |], (evaluate s b) as [from_b |]; inversion evaluation.
    eapply runs_sequence; [apply IHa; reflexivity |].
    eapply runs_sequence; [apply IHb; reflexivity |].
    apply (runs_single 0). destruct op; reflexivity.
  - destruct (evaluate s a) as [address |]; [| discriminate evaluation].
    eapply runs_sequence; [apply IH; reflexivity |].
    apply (runs_single 0). cbn [execute plain]. rewrite Z.add_0_r, evaluation. reflexivity.
Qed.

Lemma after_expression : forall s e n rest stack o,
  evaluate s e = Some n -> runs rest (n :: stack) s o ->
  runs (compile_expression e ++ rest) stack s o.
Proof. intros s e n rest stack o evaluation. apply runs_sequence, expression_runs, evaluation. Qed.

Lemma last_turn : forall c body s,
  evaluate s c = Some 0 -> runs [loop (turn c body)] [] s (Branch 0 s).
Proof.
  intros c body s fails. apply (runs_loop_exit _ [] s (Branch 1 s)); [| discriminate].
  apply (after_expression _ _ _ _ _ _ fails). exists 2%nat. reflexivity.
Qed.

Lemma another_turn : forall c body n s s' o,
  evaluate s c = Some n -> n <> 0 -> runs body [] s (Next [] s') ->
  runs [loop (turn c body)] [] s' o -> runs [loop (turn c body)] [] s o.
Proof.
  intros c body n s s' o evaluation holds body_runs. apply runs_loop_again.
  apply (after_expression _ _ _ _ _ _ evaluation).
  apply runs_sequence with (stack' := []) (s' := s).
  - exists 3%nat. destruct n; [contradiction | reflexivity | reflexivity].
  - apply (runs_sequence _ _ _ _ _ _ _ body_runs). exists 1%nat. reflexivity.
Qed.

(** For a [While] the induction needs to know how the loop inside the block ends. *)
Definition implemented (p : statement) (s s' : state) : Prop :=
  match p with
  | While c body => runs [loop (turn c (compile body))] [] s (Branch 0 s')
  | _ => runs (compile p) [] s (Next [] s')
  end.

Lemma implemented_runs : forall p s s', implemented p s s' -> runs (compile p) [] s (Next [] s').
Proof. intros p s s'. destruct p; trivial. exact (runs_block _ [] s (Branch 0 s')). Qed.

Lemma executes_implemented : forall p s s', executes p s s' -> implemented p s s'.
Proof.
  intros p s s' execution.
  induction execution as [s | x e n s s' evaluation assigned
                         | a e address n s s' a_evaluation e_evaluation stored
                         | p q s s' s'' _ IHp _ IHq | c yes no n s s' evaluation _ IH
                         | c body s fails | c body n s s' s'' evaluation holds _ IHbody _ IHloop];
    cbn [implemented compile].
  - apply runs_nil.
  - apply (after_expression _ _ _ _ _ _ evaluation), (runs_single 0).
    cbn [execute plain]. rewrite assigned. reflexivity.
  - apply (after_expression _ _ _ _ _ _ a_evaluation), (after_expression _ _ _ _ _ _ e_evaluation).
    apply (runs_single 0). cbn [execute plain]. rewrite Z.add_0_r, stored. reflexivity.
  - exact (runs_sequence _ _ _ _ _ _ _ (implemented_runs _ _ _ IHp) (implemented_runs _ _ _ IHq)).
  - apply (after_expression _ _ _ _ _ _ evaluation), (runs_if _ _ n [] s (Next [] s')).
    destruct (n =? 0); apply implemented_runs, IH.
  - apply last_turn, fails.
  - exact (another_turn _ _ _ _ _ _ evaluation holds (implemented_runs _ _ _ IHbody) IHloop).
Qed.

(** A behaviour is a first state with a last one. *)
Theorem correctness : Obligations.codegen_preservation compile
  (fun p states => executes p (fst states) (snd states))
  (fun code states => runs code [] (fst states) (Next [] (snd states))).
Proof. intros p states execution. apply implemented_runs, executes_implemented, execution. Qed.

Corollary no_other_outcome : forall p s s' fuel o,
  executes p s s' -> run fuel (compile p) [] s = Some o -> o = Next [] s'.
Proof.
  intros p s s' fuel o execution ran. apply (runs_deterministic (compile p) [] s).
  - exists fuel. exact ran.
  - exact (correctness p (s, s') execution).
Qed.

(** * Examples *)

(** Multiplies the variable 1 by the factorial of the variable 0. *)
Definition factorial : statement :=
  While (Var 0)
    (Then (Assign 1 (Binary Times (Var 1) (Var 0))) (Assign 0 (Binary Minus (Var 0) (Constant 1)))).

Definition with_locals (values : list Z) : state := {| locals := values; heap := zeroed 1 |}.

Example factorial_accepted : executes factorial (with_locals [3; 1]) (with_locals [0; 6]).
Proof.
  do 3 (eapply executes_again;
        [reflexivity | discriminate | eapply executes_then; eapply executes_assign; reflexivity |]).
  apply executes_done. reflexivity.
Qed.

(** 13! is 6227020800, which does not fit in a word. *)
Example factorial_runs :
  run 100 (compile factorial) [] (with_locals [13; 1]) =
  Some (Next [] (with_locals [0; 1932053504])).
Proof. vm_compute. reflexivity. Qed.

Example stored_word_comes_back : exists s,
  run 20 (compile (Then (Store (Constant 8) (Constant 70000)) (Assign 0 (Load (Constant 8)))))
    [] (with_locals [0]) = Some (Next [] s) /\ locals s = [70000].
Proof. eexists. split; reflexivity. Qed.

Example wild_store_rejected : forall s,
  ~ executes (Store (Constant 65536) (Constant 1)) (with_locals []) s.
Proof. intros s execution. discriminate (no_other_outcome _ _ _ 5 Trap execution eq_refl). Qed.
