(** WebAssembly modules: the subset of Machine.v, with 64-bit words, floats and functions.

    A module has the sections of the binary format, and one memory. [assemble] makes one
    from named functions. *)

Require Import String ZArith List.
Require Meta.Wasm.Machine.
Import ListNotations.

(** The argument of a load or a store is its static offset. *)
Inductive wide_instruction : Set :=
| i64_const (n : Z)
| i64_add | i64_mul | i64_div_u | i64_rem_u | i64_eq | i64_lt_u
| i64_load (offset : Z) | i64_store (offset : Z)
| i32_wrap_i64 | i64_extend_i32_u
| f64_add | f64_mul | f64_reinterpret_i64 | i64_reinterpret_f64.

(** [Narrow] takes the instructions of Machine.v that hold no others. Those that do are
    here again, since they may now hold any instruction. *)
Inductive instruction : Set :=
| Narrow (i : Machine.instruction)
| Wide (i : wide_instruction)
| Call (index : nat)
| Block (body : list instruction)
| Loop (body : list instruction)
| If (yes no : list instruction).

Notation get x := (Narrow (Machine.local_get x)).
Notation put x := (Narrow (Machine.local_set x)).
Notation constant n := (Wide (i64_const n)).

Inductive value_type : Set := i32 | i64 | f64.

Record signature : Set := { parameters : list value_type; results : list value_type }.

(** [scratch] has the locals that follow the parameters. *)
Record definition : Set := { scratch : list value_type; code : list instruction }.

Record function : Set := { signature_of : signature; definition_of : definition }.

Inductive export : Set := ExportedFunction (index : nat) | ExportedMemory (index : nat).

Record module : Set := {
  types : list signature;
  function_types : list nat;
  initial_pages : nat;
  maximum_pages : nat;
  exports : list (string * export);
  definitions : list definition
}.

Definition function_at (M : module) (index : nat) : option function :=
  match nth_error (function_types M) index, nth_error (definitions M) index with
  | Some type, Some d =>
      option_map (fun s => {| signature_of := s; definition_of := d |}) (nth_error (types M) type)
  | _, _ => None
  end.

Definition exported (M : module) (name : string) : option export :=
  option_map snd (find (fun entry => String.eqb (fst entry) name) (exports M)).

(** A function all of whose parameters, results and locals are [i64]. *)
Definition on_words (inputs outputs spare : nat) (body : list instruction) : function :=
  {| signature_of := {| parameters := repeat i64 inputs; results := repeat i64 outputs |};
     definition_of := {| scratch := repeat i64 spare; code := body |} |}.

(** The module that exports these functions and a memory that cannot grow. *)
Definition assemble (pages : nat) (functions : list (string * function)) : module :=
  let indices := seq 0 (length functions) in
  {| types := map (fun f => signature_of (snd f)) functions;
     function_types := indices;
     initial_pages := pages;
     maximum_pages := pages;
     exports := ("memory"%string, ExportedMemory 0)
                :: combine (map fst functions) (map ExportedFunction indices);
     definitions := map (fun f => definition_of (snd f)) functions |}.
