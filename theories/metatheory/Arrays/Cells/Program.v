(** Fourteen Gallina functions over arrays of records: the cells of a fluid.

    They are ordinary functions on lists. Words and floats are 64-bit patterns, and float
    arithmetic is a parameter. Implementation.v proves that a module computes each of them. *)

Require Import ZArith List Lia.
Require Import Meta.Wasm.Words Meta.Wasm.Modules.Words64 Meta.Arrays.Language Meta.Arrays.Layouts.
Import ListNotations.

Local Open Scope Z_scope.

Notation word := Z (only parsing).
Notation float := Z (only parsing).

Inductive Phase : Set := Solid | Liquid | Gas.

Record Conserved : Set :=
  { density : float; momentum_x : float; momentum_y : float; energy : float }.

Record Cell : Set := {
  conserved : Conserved;
  pressure : float;
  temperature : float;
  identity : word;
  age : word;
  active : bool;
  phase : Phase
}.

Record Mass : Set := { mass : float }.

Definition default_conserved : Conserved :=
  {| density := 0; momentum_x := 0; momentum_y := 0; energy := 0 |}.

Definition default_cell : Cell :=
  {| conserved := default_conserved; pressure := 0; temperature := 0; identity := 0; age := 0;
     active := false; phase := Solid |}.

Definition default_mass : Mass := {| mass := 0 |}.

(** * Reading *)

Definition cell_at (cells : list Cell) (i : word) : Cell := element default_cell cells i.

Definition density_at (cells : list Cell) (i : word) : float :=
  density (conserved (cell_at cells i)).

Definition phase_at (cells : list Cell) (i : word) : Phase := phase (cell_at cells i).

Definition state_at (states : list Conserved) (i : word) : Conserved :=
  element default_conserved states i.

Definition mass_at (masses : list Mass) (i : word) : Mass := element default_mass masses i.

Definition flag_at (flags : list bool) (i : word) : bool := element false flags i.

(** * Counting *)

Definition cell_count (cells : list Cell) : word := count cells.

Definition active_count (cells : list Cell) : word := count (filter active cells).

(** Counting with words gives the same, as long as they do not overflow. *)
Lemma active_count_as_sum : forall cells so_far, 0 <= so_far -> so_far + count cells < modulus64 ->
  fold_left (fun n c => wrap64 (n + of_bool (active c))) cells so_far = so_far + active_count cells.
Proof.
  intros cells. unfold active_count.
  induction cells as [| c cells IH]; intros so_far positive small;
    cbn [fold_left filter length] in *.
  - lia.
  - destruct (active c); cbn [of_bool length]; rewrite wrap64_word, IH; unfold is_word64; lia.
Qed.

(** * Building *)

Definition flags (n : word) : list bool := map (fun i => i mod 3 =? 1) (indices (Z.to_nat n)).

(** [n] cells at rest, numbered from [first], of which the first [live] are active. *)
Definition make_cells (n live first : word) (rho : float) : list Cell :=
  map (fun i =>
         {| conserved := {| density := rho; momentum_x := 0; momentum_y := 0; energy := 0 |};
            pressure := 0; temperature := 0; identity := wrap64 (first + i); age := 0;
            active := i <? live; phase := Liquid |})
      (indices (Z.to_nat n)).

Definition states_of (cells : list Cell) : list Conserved := map conserved cells.

Section Arithmetic.
  Variable F : floats.

  Definition masses_of (states : list Conserved) (volume : float) : list Mass :=
    map (fun state => {| mass := float_mul F (density state) volume |}) states.

  (** * Updating *)

  Definition scale_pressure (cells : list Cell) (factor : float) : list Cell :=
    map (fun c =>
           {| conserved := conserved c; pressure := float_mul F (pressure c) factor;
              temperature := temperature c; identity := identity c; age := age c;
              active := active c; phase := phase c |})
        cells.

  (** * Summing *)

  Definition total_density (states : list Conserved) : float :=
    fold_left (fun sum state => float_add F sum (density state)) states 0.
End Arithmetic.
