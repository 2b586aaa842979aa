(** A machine with a stack of numbers and forward jumps, the target of this folder.

    [pushes code stack n] says that [code] leaves [n] on top of [stack], whatever code
    follows it. The lemmas about it are the cases of a compiler's proof: one for each
    way of putting code together. *)

Require Import List.
Import ListNotations.

(** [Peek n] copies the number at depth [n], and [Slide] removes the one under the
    top. A jump gives the number of instructions to pass over. *)
Inductive instruction : Set :=
| Push : nat -> instruction
| Plus : instruction
| Peek : nat -> instruction
| Slide : instruction
| Jump : nat -> instruction
| JumpIfZero : nat -> instruction.

(** The distance to jump and the new stack, or [None] if an operand is missing. *)
Definition execute (i : instruction) (stack : list nat) : option (nat * list nat) :=
  match i, stack with
  | Push n, _ => Some (0, n :: stack)
  | Plus, m :: n :: below => Some (0, n + m :: below)
  | Peek depth, _ => option_map (fun n => (0, n :: stack)) (nth_error stack depth)
  | Slide, n :: _ :: below => Some (0, n :: below)
  | Jump distance, _ => Some (distance, stack)
  | JumpIfZero distance, n :: below => Some (match n with 0 => distance | S _ => 0 end, below)
  | _, _ => None
  end.

(** Runs [code] after passing over its first [distance] instructions. *)
Fixpoint run (code : list instruction) (distance : nat) (stack : list nat) : option (list nat) :=
  match code, distance with
  | [], 0 => Some stack
  | [], S _ => None
  | _ :: rest, S nearer => run rest nearer stack
  | i :: rest, 0 =>
      match execute i stack with
      | Some (jump, stack') => run rest jump stack'
      | None => None
      end
  end.

Definition returns (code : list instruction) (n : nat) : Prop := run code 0 [] = Some [n].

(** * Results, as the machine holds them *)

Inductive result : Set :=
| Count : nat -> result
| Truth : bool -> result.

Definition of_bool (b : bool) : nat := if b then 1 else 0.

Definition encode (r : result) : nat := match r with Count n => n | Truth b => of_bool b end.

Definition yields (code : list instruction) (r : result) : Prop := returns code (encode r).

(** * Putting code together *)

Definition conditional (c yes no : list instruction) : list instruction :=
  c ++ JumpIfZero (length yes + 1) :: yes ++ Jump (length no) :: no.

Definition pushes (code : list instruction) (stack : list nat) (n : nat) : Prop :=
  forall rest, run (code ++ rest) 0 stack = run rest 0 (n :: stack).

Lemma jump_over : forall code rest distance stack,
  run (code ++ rest) (length code + distance) stack = run rest distance stack.
Proof.
  intros code rest distance stack. induction code as [| i code IH]; [reflexivity | exact IH].
Qed.

Lemma pushes_returns : forall code n, pushes code [] n -> returns code n.
Proof. intros code n pushed. unfold returns. rewrite <- (app_nil_r code). apply pushed. Qed.

Lemma pushes_constant : forall stack n, pushes [Push n] stack n.
Proof. intros stack n rest. reflexivity. Qed.

Lemma pushes_peek : forall stack depth n,
  nth_error stack depth = Some n -> pushes [Peek depth] stack n.
Proof. intros stack depth n found rest. simpl. rewrite found. reflexivity. Qed.

Lemma pushes_plus : forall a b stack n m,
  pushes a stack n -> pushes b (n :: stack) m -> pushes (a ++ b ++ [Plus]) stack (n + m).
Proof.
  intros a b stack n m a_pushes b_pushes rest.
  rewrite <- !app_assoc, a_pushes, b_pushes. reflexivity.
Qed.

Lemma pushes_slide : forall a b stack n m,
  pushes a stack n -> pushes b (n :: stack) m -> pushes (a ++ b ++ [Slide]) stack m.
Proof.
  intros a b stack n m a_pushes b_pushes rest.
  rewrite <- !app_assoc, a_pushes, b_pushes. reflexivity.
Qed.

Lemma pushes_conditional : forall c yes no stack b n,
  pushes c stack (of_bool b) -> pushes (if b then yes else no) stack n ->
  pushes (conditional c yes no) stack n.
Proof.
  intros c yes no stack b n c_pushes branch_pushes rest. unfold conditional.
  rewrite <- app_assoc, c_pushes. destruct b; simpl; rewrite <- app_assoc.
  - rewrite branch_pushes. simpl. rewrite (plus_n_O (length no)). apply jump_over.
  - rewrite jump_over. apply branch_pushes.
Qed.

(** * Examples *)

Example sum_runs : returns [Push 1; Push 2; Plus] 3.
Proof. reflexivity. Qed.

Example missing_operand_rejected : run [Push 1; Plus] 0 [] = None.
Proof. reflexivity. Qed.
