(** The fourteen functions in the array language, their module, and its bytes.

    Decoding those bytes gives the module back ([binary_decodes]), and the module starts with a
    memory that meets the allocator's invariant ([initial_invariant]). *)

Require Import String ZArith List.
Require Import Meta.Wasm.Modules.Syntax Meta.Wasm.Modules.Semantics.
Require Import Meta.Wasm.Binary.Encoder Meta.Wasm.Binary.Decoder Meta.Wasm.Binary.RoundTrip.
Require Import Meta.Arrays.Language Meta.Arrays.Heap Meta.Arrays.Compiler.
Import ListNotations.

Local Open Scope string_scope.

Definition cells_input := ("cells", ArrayType 10).
Definition states_input := ("states", ArrayType 4).
Definition word_input (name : string) := (name, WordType).

(** The positions of components, in a cell and in its conserved state alike. *)
Definition density_position := 0.
Definition pressure_position := 4.
Definition active_position := 8.
Definition phase_position := 9.

(** A component of the element "i", and [n] components from the [first] on. *)
Definition field (a : string) (j : nat) : expression := Field a j (Var "i").
Definition fields (a : string) (first n : nat) : list expression := map (field a) (seq first n).

Definition reader (input : string * type) (first n : nat) : program :=
  {| inputs := [input; word_input "i"]; output := Return (fields (fst input) first n) |}.

Definition sum (plus : operator) (input : string * type) (j : nat) : program :=
  {| inputs := [input];
     output := Return [Fold "sum" (Constant 0) "i" (Count (fst input))
                         (Binary plus (Var "sum") (field (fst input) j))] |}.

Definition programs : list (string * program) :=
  [("cell_at", reader cells_input 0 10);
   ("density_at", reader cells_input density_position 1);
   ("phase_at", reader cells_input phase_position 1);
   ("state_at", reader states_input 0 4);
   ("mass_at", reader ("masses", ArrayType 1) 0 1);
   ("flag_at", reader ("flags", ArrayType 1) 0 1);
   ("cell_count", {| inputs := [cells_input]; output := Return [Count "cells"] |});
   ("active_count", sum Plus cells_input active_position);
   ("flags",
    {| inputs := [word_input "n"];
       output := Build "i" (Var "n") [Binary Equal (Modulo (Var "i") 3) (Constant 1)] |});
   ("make_cells",
    {| inputs := map word_input ["n"; "live"; "first"; "rho"];
       output := Build "i" (Var "n")
         (Var "rho" :: repeat (Constant 0) 5
          ++ [Binary Plus (Var "first") (Var "i"); Constant 0; Binary Less (Var "i") (Var "live");
              Constant 1]) |});
   ("states_of",
    {| inputs := [cells_input]; output := Build "i" (Count "cells") (fields "cells" 0 4) |});
   ("masses_of",
    {| inputs := [states_input; word_input "volume"];
       output := Build "i" (Count "states")
         [Binary FloatTimes (field "states" density_position) (Var "volume")] |});
   ("scale_pressure",
    {| inputs := [cells_input; word_input "factor"];
       output := Build "i" (Count "cells")
         (fields "cells" 0 4 ++ Binary FloatTimes (field "cells" pressure_position) (Var "factor")
          :: fields "cells" 5 5) |});
   ("total_density", sum FloatPlus states_input density_position)].

Definition cells_module : module := compile_module programs.

Definition binary : list Z := encode cells_module.

Theorem binary_decodes : decode binary = Some cells_module.
Proof. apply round_trip. vm_compute. reflexivity. Qed.

Theorem binary_is_bytes : forallb (fun b => (0 <=? b) && (b <? 256))%Z%bool binary = true.
Proof. vm_compute. reflexivity. Qed.

Theorem initial_invariant : invariant (initial_memory cells_module).
Proof. exact zeroed_invariant. Qed.
