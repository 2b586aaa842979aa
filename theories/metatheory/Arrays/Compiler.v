(** The compiler from the array language to WebAssembly functions.

    Every value is an [i64], and an array is the address of its block. The place of a
    variable in the context is its local. Expressions.v and Correctness.v have the proofs. *)

Require Import String ZArith List.
Require Import Meta.Wasm.Modules.Syntax Meta.Wasm.Modules.Arithmetic.
Require Import Meta.Arrays.Language Meta.Arrays.Heap Meta.Arrays.Runtime.
Import ListNotations.

Local Open Scope Z_scope.

(** What follows each operand. *)
Definition as_operand (op : operator) : list instruction :=
  match op with FloatPlus | FloatTimes => [Wide f64_reinterpret_i64] | _ => [] end.

Definition compile_operator (op : operator) : list instruction :=
  match op with
  | Plus => [Wide i64_add]
  | Equal => [Wide i64_eq; Wide i64_extend_i32_u]
  | Less => [Wide i64_lt_u; Wide i64_extend_i32_u]
  | FloatPlus => [Wide f64_add; Wide i64_reinterpret_f64]
  | FloatTimes => [Wide f64_mul; Wide i64_reinterpret_f64]
  end.

Definition natural (n : nat) : instruction := constant (Z.of_nat n).

(** An expression that is not well typed may have no code. *)
Fixpoint compile_expression (G : context) (e : expression) : list instruction :=
  match e with
  | Constant n => [constant n]
  | Var x => match lookup G x with Some (_, place) => [get place] | None => [] end
  | Binary op a b =>
      compile_expression G a ++ as_operand op ++ compile_expression G b ++ as_operand op
      ++ compile_operator op
  | Modulo a divisor => compile_expression G a ++ [constant divisor; Wide i64_rem_u]
  | Count a =>
      match lookup G a with
      | Some (ArrayType k, place) =>
          [get place; Wide i32_wrap_i64; Wide (i64_load 0); natural k; Wide i64_div_u]
      | _ => []
      end
  | Field a j i =>
      match lookup G a with
      | Some (ArrayType k, place) =>
          get place :: compile_expression G i ++ [natural k; natural j; call_read]
      | _ => []
      end
  | Fold x initial i n next =>
      let so_far := length G in
      compile_expression G n ++ compile_expression G initial ++ put so_far
      :: times (S so_far) (compile_expression (with_index i (with_word x G)) next ++ [put so_far])
      ++ [get so_far]
  end.

(** How many locals the code of an expression needs beyond those of its context. *)
Fixpoint depth (e : expression) : nat :=
  match e with
  | Constant _ | Var _ | Count _ => 0
  | Binary _ a b => Nat.max (depth a) (depth b)
  | Modulo a _ | Field _ _ a => depth a
  | Fold _ initial _ n next => Nat.max (Nat.max (depth initial) (depth n)) (3 + depth next)
  end.

(** Writes components from the [j]th on to an element of [k] words. The address of the array
    is in the local [array], and the index of the element two locals later. *)
Fixpoint compile_components (G : context) (array k j : nat) (components : list expression)
    : list instruction :=
  match components with
  | [] => []
  | e :: others =>
      [get array; constant 8; get (2 + array); natural k; Wide i64_mul; Wide i64_mul; Wide i64_add;
       Wide i32_wrap_i64]
      ++ compile_expression G e ++ Wide (i64_store (8 + 8 * Z.of_nat j))
      :: compile_components G array k (S j) others
  end.

Definition compile_result (G : context) (r : result) : list instruction :=
  match r with
  | Return record => flat_map (compile_expression G) record
  | Build i n record =>
      let array := length G in
      let k := length record in
      compile_expression G n
      ++ [put array; get array; get array; natural k; call_allocate; put array]
      ++ times (S array) (compile_components (with_index i (None :: G)) array k 0 record)
      ++ [get array]
  end.

Definition result_depth (r : result) : nat :=
  match r with
  | Return record => list_max (map depth record)
  | Build _ n record => Nat.max (depth n) (3 + list_max (map depth record))
  end.

Definition result_words (r : result) : nat :=
  match r with Return record => length record | Build _ _ _ => 1 end.

Definition compile (p : program) : function :=
  on_words (length (inputs p)) (result_words (output p)) (result_depth (output p))
    (compile_result (context_of p) (output p)).

Definition compile_module (programs : list (identifier * program)) : module :=
  assemble pages (("read"%string, read_function) :: ("allocate"%string, allocate_function)
                  :: map (fun named => (fst named, compile (snd named))) programs).
