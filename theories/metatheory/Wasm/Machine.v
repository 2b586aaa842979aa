(** A subset of WebAssembly, and an interpreter for it.

    The instructions have the names of the text format, with an underscore for the dot;
    [if_else] is `if … else … end`. Blocks take no parameters and leave no results. The
    interpreter takes fuel, since a loop may not end; Running.v shows that the amount does
    not matter once there is enough. *)

Require Import ZArith List.
Require Import Meta.Wasm.Words Meta.Wasm.Memory.
Import ListNotations.

Local Open Scope Z_scope.

(** The argument of a load or a store is its static offset. That of a branch counts
    the enclosing blocks, from 0 for the innermost. *)
Inductive instruction : Set :=
| i32_const (n : Z)
| i32_add | i32_sub | i32_mul
| i32_eqz | i32_eq | i32_ne | i32_lt_u | i32_lt_s | i32_le_u | i32_le_s
| local_get (x : nat) | local_set (x : nat) | local_tee (x : nat)
| i32_load (offset : Z) | i32_store (offset : Z)
| nop | drop | unreachable
| block (body : list instruction)
| loop (body : list instruction)
| if_else (yes no : list instruction)
| br (depth : nat) | br_if (depth : nat).

Record state : Set := { locals : list Z; heap : memory }.

(** [Next] goes on to the following instruction, and [Branch] is on its way out of
    blocks. [Invalid] marks what validation rules out: a missing operand or local, or
    operands left at the end of a block. *)
Inductive outcome : Set :=
| Next (stack : list Z) (s : state)
| Branch (depth : nat) (s : state)
| Trap
| Invalid.

(** * Locals and memory *)

Fixpoint replace_nth (x : nat) (n : Z) (values : list Z) : option (list Z) :=
  match values, x with
  | [], _ => None
  | _ :: rest, O => Some (n :: rest)
  | other :: rest, S y => option_map (cons other) (replace_nth y n rest)
  end.

Definition set_local (s : state) (x : nat) (n : Z) : option state :=
  option_map (fun values => {| locals := values; heap := heap s |}) (replace_nth x n (locals s)).

Definition load_word (s : state) (address : Z) : option Z := load 4 (heap s) address.

Definition store_word (s : state) (address n : Z) : option state :=
  option_map (fun m => {| locals := locals s; heap := m |}) (store 4 (heap s) address n).

(** * Instructions that hold no others *)

Definition binary (operation : Z -> Z -> Z) (stack : list Z) (s : state) : outcome :=
  match stack with
  | m :: n :: below => Next (operation n m :: below) s
  | _ => Invalid
  end.

Definition compare (test : Z -> Z -> bool) : list Z -> state -> outcome :=
  binary (fun n m => of_bool (test n m)).

(** An address and its offset are added without wrapping around. *)
Definition plain (i : instruction) (stack : list Z) (s : state) : outcome :=
  match i, stack with
  | i32_const n, _ => Next (wrap n :: stack) s
  | i32_add, _ => binary (fun n m => wrap (n + m)) stack s
  | i32_sub, _ => binary (fun n m => wrap (n - m)) stack s
  | i32_mul, _ => binary (fun n m => wrap (n * m)) stack s
  | i32_eqz, n :: below => Next (of_bool (n =? 0) :: below) s
  | i32_eq, _ => compare Z.eqb stack s
  | i32_ne, _ => compare (fun n m => negb (n =? m)) stack s
  | i32_lt_u, _ => compare Z.ltb stack s
  | i32_lt_s, _ => compare (fun n m => signed n <? signed m) stack s
  | i32_le_u, _ => compare Z.leb stack s
  | i32_le_s, _ => compare (fun n m => signed n <=? signed m) stack s
  | local_get x, _ =>
      match nth_error (locals s) x with Some n => Next (n :: stack) s | None => Invalid end
  | local_set x, n :: below =>
      match set_local s x n with Some s' => Next below s' | None => Invalid end
  | local_tee x, n :: _ =>
      match set_local s x n with Some s' => Next stack s' | None => Invalid end
  | i32_load offset, address :: below =>
      match load_word s (address + offset) with Some n => Next (n :: below) s | None => Trap end
  | i32_store offset, n :: address :: below =>
      match store_word s (address + offset) n with Some s' => Next below s' | None => Trap end
  | nop, _ => Next stack s
  | drop, _ :: below => Next below s
  | unreachable, _ => Trap
  | br depth, _ => Branch depth s
  | br_if depth, n :: below => if n =? 0 then Next below s else Branch depth s
  | _, _ => Invalid
  end.

(** * Blocks and sequences *)

(** [None] means that the fuel ran out. *)
Definition interpreter : Set := list instruction -> list Z -> state -> option outcome.

(** What the outcome of its body means to a block that was entered with [stack]. *)
Definition leave (stack : list Z) (inner : outcome) : outcome :=
  match inner with
  | Next [] s | Branch O s => Next stack s
  | Branch (S depth) s => Branch depth s
  | Trap => Trap
  | Next _ _ | Invalid => Invalid
  end.

(** One instruction, given a way to run those inside it. A branch to a loop starts
    the loop again. *)
Definition execute (inside : interpreter) (i : instruction) (stack : list Z) (s : state)
    : option outcome :=
  match i with
  | block body => option_map (leave stack) (inside body [] s)
  | loop body =>
      match inside body [] s with
      | Some (Branch O s') => inside [loop body] stack s'
      | inner => option_map (leave stack) inner
      end
  | if_else yes no =>
      match stack with
      | n :: below => option_map (leave below) (inside (if n =? 0 then no else yes) [] s)
      | [] => Some Invalid
      end
  | _ => Some (plain i stack s)
  end.

Fixpoint run (fuel : nat) (code : list instruction) (stack : list Z) (s : state) : option outcome :=
  match fuel, code with
  | O, _ => None
  | S _, [] => Some (Next stack s)
  | S less, i :: rest =>
      match execute (run less) i stack s with
      | Some (Next stack' s') => run less rest stack' s'
      | stopped => stopped
      end
  end.

(** * Examples *)

Definition blank : state := {| locals := [0; 0]; heap := zeroed 1 |}.

Example addition_wraps :
  run 5 [i32_const 4294967295; i32_const 2; i32_add] [] blank = Some (Next [1] blank).
Proof. reflexivity. Qed.

Example signs_matter :
  run 9 [i32_const (-1); i32_const 0; i32_lt_s; i32_const (-1); i32_const 0; i32_lt_u] [] blank =
  Some (Next [0; 1] blank).
Proof. reflexivity. Qed.

Example branch_leaves_two_blocks :
  run 5 [block [block [br 1]; unreachable]; i32_const 7] [] blank = Some (Next [7] blank).
Proof. reflexivity. Qed.

Example load_past_the_end_traps : run 5 [i32_const 65532; i32_load 4] [] blank = Some Trap.
Proof. reflexivity. Qed.

Example missing_operand_rejected : run 5 [i32_const 1; i32_add] [] blank = Some Invalid.
Proof. reflexivity. Qed.
