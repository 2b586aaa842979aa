(** Bytes as modules.

    The decoder reads the part of the binary format that Encoder.v writes: five sections, in
    their order. It leaves the limits on the sizes of numbers to validation. *)

Require Import String Ascii ZArith List.
Require Import Meta.Wasm.Machine Meta.Wasm.Modules.Syntax.
Require Import Meta.Wasm.Binary.Parsers Meta.Wasm.Binary.Numbers Meta.Wasm.Binary.Encoder.
Import ListNotations.

Local Open Scope Z_scope.

Definition natural : parser nat := mapped Z.to_nat unsigned.

Definition vector {A} (p : parser A) : parser (list A) := and_then natural (repeated p).

Definition sized {A} (p : nat -> parser A) : parser A := and_then natural (exactly p).

(** * Instructions *)

Definition narrow_opcodes : list (Z * parser Machine.instruction) :=
  [(0x00, succeed unreachable); (0x01, succeed nop); (0x1A, succeed drop);
   (0x0C, mapped br natural); (0x0D, mapped br_if natural);
   (0x20, mapped local_get natural); (0x21, mapped local_set natural);
   (0x22, mapped local_tee natural);
   (0x28, after [2] (mapped i32_load unsigned)); (0x36, after [2] (mapped i32_store unsigned));
   (0x41, mapped i32_const signed);
   (0x45, succeed i32_eqz); (0x46, succeed i32_eq); (0x47, succeed i32_ne);
   (0x48, succeed i32_lt_s); (0x49, succeed i32_lt_u);
   (0x4C, succeed i32_le_s); (0x4D, succeed i32_le_u);
   (0x6A, succeed i32_add); (0x6B, succeed i32_sub); (0x6C, succeed i32_mul)].

Definition wide_opcodes : list (Z * parser wide_instruction) :=
  [(0x29, after [3] (mapped i64_load unsigned)); (0x37, after [3] (mapped i64_store unsigned));
   (0x42, mapped i64_const signed);
   (0x51, succeed i64_eq); (0x54, succeed i64_lt_u);
   (0x7C, succeed i64_add); (0x7E, succeed i64_mul);
   (0x80, succeed i64_div_u); (0x82, succeed i64_rem_u);
   (0xA0, succeed f64_add); (0xA2, succeed f64_mul);
   (0xA7, succeed i32_wrap_i64); (0xAD, succeed i64_extend_i32_u);
   (0xBD, succeed i64_reinterpret_f64); (0xBF, succeed f64_reinterpret_i64)].

(** [nested mark] reads the instructions inside a block, and the mark after them. *)
Definition opcodes (nested : Z -> parser (list instruction)) : list (Z * parser instruction) :=
  [(0x02, after [empty_type] (mapped Block (nested end_mark)));
   (0x03, after [empty_type] (mapped Loop (nested end_mark)));
   (0x04, after [empty_type] (yes <- nested else_mark ;; mapped (If yes) (nested end_mark)));
   (0x10, mapped Call natural)]
  ++ map (fun entry => (fst entry, mapped Narrow (snd entry))) narrow_opcodes
  ++ map (fun entry => (fst entry, mapped Wide (snd entry))) wide_opcodes.

(** As much fuel as there are bytes is enough. *)
Fixpoint instructions_until (fuel : nat) (mark : Z) : parser (list instruction) :=
  match fuel with
  | O => refuse
  | S less =>
      opcode <- byte ;;
      if opcode =? mark then succeed []
      else i <- choose (opcodes (instructions_until less)) opcode ;;
           mapped (cons i) (instructions_until less mark)
  end.

(** * Modules *)

Definition read_type : parser value_type :=
  tagged [(0x7F, succeed i32); (0x7E, succeed i64); (0x7C, succeed f64)].

Definition read_signature : parser signature :=
  after [0x60] (inputs <- vector read_type ;; mapped (Build_signature inputs) (vector read_type)).

Definition read_name : parser string :=
  mapped string_of_list_ascii (vector (mapped (fun b => ascii_of_N (Z.to_N b)) byte)).

Definition read_export : parser (string * export) :=
  name <- read_name ;;
  mapped (pair name)
    (tagged [(0x00, mapped ExportedFunction natural); (0x02, mapped ExportedMemory natural)]).

Definition read_memories : parser (nat * nat) :=
  after [1; 0x01] (initial <- natural ;; mapped (pair initial) natural).

Definition read_definition : parser definition :=
  sized (fun bytes =>
    spare <- vector (after [1] read_type) ;;
    mapped (Build_definition spare) (instructions_until bytes end_mark)).

Definition section {A} (id : Z) (p : parser A) : parser A := after [id] (sized (fun _ => p)).

Definition read_module : parser module :=
  after preamble
    (signatures <- section 1 (vector read_signature) ;;
     functions <- section 3 (vector natural) ;;
     limits <- section 5 read_memories ;;
     entries <- section 7 (vector read_export) ;;
     mapped (Build_module signatures functions (fst limits) (snd limits) entries)
       (section 10 (vector read_definition))).

Definition decode : list Z -> option module := entirely read_module.
