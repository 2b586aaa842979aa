(** The module of Sources.v computes each of the fourteen functions of Program.v.

    The compiler's theorem does all that concerns WebAssembly. What is left for each function
    is that its source means it. *)

Require Import String ZArith List.
Require Import Meta.Wasm.Modules.Words64.
Require Import Meta.Arrays.Language Meta.Arrays.Heap Meta.Arrays.Layouts.
Require Import Meta.Arrays.Compiler Meta.Arrays.Specification Meta.Arrays.Correctness.
Require Import Meta.Arrays.Cells.Program Meta.Arrays.Cells.Records Meta.Arrays.Cells.Sources.
Import ListNotations.

Local Open Scope Z_scope.

Lemma all_exported :
  Forall (fun '(name, p) =>
    exports_function cells_module name (compile p) /\ well_typed_program p = true) programs.
Proof. repeat (constructor; [split; [eexists; split |]; reflexivity |]). constructor. Qed.

Lemma by_source : forall F name arguments answer p,
  find (fun entry => String.eqb (fst entry) name) programs = Some (name, p) ->
  map type_of arguments = map snd (inputs p) ->
  (Forall valid arguments -> denote_program F p arguments = answer) ->
  implements F cells_module name arguments answer.
Proof.
  intros F name arguments answer p [listed _]%find_some fitting.
  destruct (proj1 (Forall_forall _ _) all_exported _ listed) as [found typed].
  apply implements_if_valid, (correctness F p (arguments, denote_program F p arguments)); easy.
Qed.

(** Finds the source by its name, checks the types of the arguments, and leaves what it means. *)
Ltac source := eapply by_source; [reflexivity | reflexivity | intros validity].

(** Evaluates the source down to the rows of its arrays, which are their elements' words. *)
Ltac by_rows := cbn -[array row_of]; now rewrite !row_of_array.

Section Functions.
  Variable F : floats.
  Notation implemented := (implements F cells_module).

  (** * Reading *)

  Theorem cell_at_implements : forall cells i,
    implemented "cell_at" [array cell_layout cells; Word i] (record cell_layout (cell_at cells i)).
  Proof. intros cells i. source. by_rows. Qed.

  Theorem density_at_implements : forall cells i,
    implemented "density_at" [array cell_layout cells; Word i] [Word (density_at cells i)].
  Proof. intros cells i. source. by_rows. Qed.

  Theorem phase_at_implements : forall cells i,
    implemented "phase_at" [array cell_layout cells; Word i]
      (record phase_layout (phase_at cells i)).
  Proof. intros cells i. source. by_rows. Qed.

  Theorem state_at_implements : forall states i,
    implemented "state_at" [array conserved_layout states; Word i]
      (record conserved_layout (state_at states i)).
  Proof. intros states i. source. by_rows. Qed.

  Theorem mass_at_implements : forall masses i,
    implemented "mass_at" [array mass_layout masses; Word i]
      (record mass_layout (mass_at masses i)).
  Proof. intros masses i. source. by_rows. Qed.

  Theorem flag_at_implements : forall flags i,
    implemented "flag_at" [array bool_layout flags; Word i] (record bool_layout (flag_at flags i)).
  Proof. intros flags i. source. by_rows. Qed.

  (** * Counting *)

  Theorem cell_count_implements : forall cells,
    implemented "cell_count" [array cell_layout cells] [Word (cell_count cells)].
  Proof.
    intros cells. source. apply (f_equal (fun n => [Word n])), (count_of_array cell_layout).
  Qed.

  Theorem active_count_implements : forall cells,
    implemented "active_count" [array cell_layout cells] [Word (active_count cells)].
  Proof.
    intros cells. source. apply (f_equal (fun n => [Word n])).
    destruct (Forall_inv validity) as (_ & short & _). rewrite map_length in short.
    etransitivity; [| apply (active_count_as_sum cells 0); bounds].
    apply (fold_elements cell_layout). intros so_far i. by_rows.
  Qed.

  (** * Building *)

  Theorem flags_implements : forall n, implemented "flags" [Word n] [array bool_layout (flags n)].
  Proof. intros n. source. now apply (build_by_index bool_layout). Qed.

  Theorem make_cells_implements : forall n live first rho,
    implemented "make_cells" [Word n; Word live; Word first; Word rho]
      [array cell_layout (make_cells n live first rho)].
  Proof. intros n live first rho. source. now apply (build_by_index cell_layout). Qed.

  Theorem states_of_implements : forall cells,
    implemented "states_of" [array cell_layout cells] [array conserved_layout (states_of cells)].
  Proof.
    intros cells. source.
    apply (build_by_element _ _ cell_layout conserved_layout). intros i. by_rows.
  Qed.

  Theorem masses_of_implements : forall states volume,
    implemented "masses_of" [array conserved_layout states; Word volume]
      [array mass_layout (masses_of F states volume)].
  Proof.
    intros states volume. source.
    apply (build_by_element _ _ conserved_layout mass_layout). intros i. by_rows.
  Qed.

  (** * Updating *)

  Theorem scale_pressure_implements : forall cells factor,
    implemented "scale_pressure" [array cell_layout cells; Word factor]
      [array cell_layout (scale_pressure F cells factor)].
  Proof.
    intros cells factor. source.
    apply (build_by_element _ _ cell_layout cell_layout). intros i. by_rows.
  Qed.

  (** * Summing *)

  Theorem total_density_implements : forall states,
    implemented "total_density" [array conserved_layout states] [Word (total_density F states)].
  Proof.
    intros states. source. apply (f_equal (fun n => [Word n])).
    apply (fold_elements conserved_layout). intros so_far i. by_rows.
  Qed.
End Functions.
