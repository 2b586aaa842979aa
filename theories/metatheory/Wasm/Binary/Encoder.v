(** Modules as bytes, in the binary format of the WebAssembly standard. *)

Require Import String Ascii ZArith List.
Require Import Meta.Wasm.Machine Meta.Wasm.Modules.Syntax Meta.Wasm.Binary.Numbers.
Import ListNotations.

Local Open Scope Z_scope.

Definition write_natural (n : nat) : list Z := write_unsigned (Z.of_nat n).

Definition write_vector {A} (write : A -> list Z) (xs : list A) : list Z :=
  write_natural (length xs) ++ flat_map write xs.

Definition write_sized (content : list Z) : list Z := write_natural (length content) ++ content.

(** * Instructions *)

(** The second byte of a load or a store is the logarithm of its alignment, which is a hint. *)
Definition write_narrow (i : Machine.instruction) : list Z :=
  match i with
  | unreachable => [0x00]
  | nop => [0x01]
  | br depth => 0x0C :: write_natural depth
  | br_if depth => 0x0D :: write_natural depth
  | drop => [0x1A]
  | local_get x => 0x20 :: write_natural x
  | local_set x => 0x21 :: write_natural x
  | local_tee x => 0x22 :: write_natural x
  | i32_load offset => 0x28 :: [2] ++ write_unsigned offset
  | i32_store offset => 0x36 :: [2] ++ write_unsigned offset
  | i32_const n => 0x41 :: write_signed n
  | i32_eqz => [0x45]
  | i32_eq => [0x46]
  | i32_ne => [0x47]
  | i32_lt_s => [0x48]
  | i32_lt_u => [0x49]
  | i32_le_s => [0x4C]
  | i32_le_u => [0x4D]
  | i32_add => [0x6A]
  | i32_sub => [0x6B]
  | i32_mul => [0x6C]
  | block _ | loop _ | if_else _ _ => []
  end.

Definition write_wide (i : wide_instruction) : list Z :=
  match i with
  | i64_load offset => 0x29 :: [3] ++ write_unsigned offset
  | i64_store offset => 0x37 :: [3] ++ write_unsigned offset
  | i64_const n => 0x42 :: write_signed n
  | i64_eq => [0x51]
  | i64_lt_u => [0x54]
  | i64_add => [0x7C]
  | i64_mul => [0x7E]
  | i64_div_u => [0x80]
  | i64_rem_u => [0x82]
  | f64_add => [0xA0]
  | f64_mul => [0xA2]
  | i32_wrap_i64 => [0xA7]
  | i64_extend_i32_u => [0xAD]
  | i64_reinterpret_f64 => [0xBD]
  | f64_reinterpret_i64 => [0xBF]
  end.

Definition else_mark : Z := 0x05.
Definition end_mark : Z := 0x0B.

(** The type of a block that takes and leaves nothing. *)
Definition empty_type : Z := 0x40.

Fixpoint write_instruction (i : instruction) : list Z :=
  match i with
  | Narrow plain => write_narrow plain
  | Wide plain => write_wide plain
  | Call index => 0x10 :: write_natural index
  | Block body => 0x02 :: [empty_type] ++ flat_map write_instruction body ++ [end_mark]
  | Loop body => 0x03 :: [empty_type] ++ flat_map write_instruction body ++ [end_mark]
  | If yes no =>
      0x04 :: [empty_type] ++ (flat_map write_instruction yes ++ [else_mark])
      ++ flat_map write_instruction no ++ [end_mark]
  end.

(** The format has no negative offset, and a [Narrow] instruction holds no others. *)
Fixpoint encodable_instruction (i : instruction) : bool :=
  match i with
  | Narrow (block _ | loop _ | if_else _ _) => false
  | Narrow (i32_load offset | i32_store offset) | Wide (i64_load offset | i64_store offset) =>
      0 <=? offset
  | Block body | Loop body => forallb encodable_instruction body
  | If yes no => forallb encodable_instruction yes && forallb encodable_instruction no
  | _ => true
  end.

(** * Modules *)

Definition write_type (t : value_type) : list Z :=
  match t with i32 => [0x7F] | i64 => [0x7E] | f64 => [0x7C] end.

Definition write_signature (s : signature) : list Z :=
  [0x60] ++ write_vector write_type (parameters s) ++ write_vector write_type (results s).

Definition write_name (name : string) : list Z :=
  write_vector (fun c => [Z.of_N (N_of_ascii c)]) (list_ascii_of_string name).

Definition write_export (entry : string * export) : list Z :=
  write_name (fst entry) ++
  match snd entry with
  | ExportedFunction index => 0x00 :: write_natural index
  | ExportedMemory index => 0x02 :: write_natural index
  end.

(** One memory, which has a maximum. *)
Definition write_memories (initial maximum : nat) : list Z :=
  [1; 0x01] ++ write_natural initial ++ write_natural maximum.

(** Locals come in runs of one type, and here each is a run of 1. *)
Definition write_definition (d : definition) : list Z :=
  write_sized (write_vector (fun t => [1] ++ write_type t) (scratch d)
               ++ flat_map write_instruction (code d) ++ [end_mark]).

Definition write_section (id : Z) (content : list Z) : list Z := [id] ++ write_sized content.

(** The magic number, and the version 1. *)
Definition preamble : list Z := [0x00; 0x61; 0x73; 0x6D; 1; 0; 0; 0].

Definition encode (M : module) : list Z :=
  preamble
  ++ write_section 1 (write_vector write_signature (types M))
  ++ write_section 3 (write_vector write_natural (function_types M))
  ++ write_section 5 (write_memories (initial_pages M) (maximum_pages M))
  ++ write_section 7 (write_vector write_export (exports M))
  ++ write_section 10 (write_vector write_definition (definitions M)).

Definition encodable (M : module) : Prop :=
  forallb (fun d => forallb encodable_instruction (code d)) (definitions M) = true.
