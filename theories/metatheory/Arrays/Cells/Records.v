(** The layouts of the program's types.

    A nested record is laid out in place, a boolean is 0 or 1, and a phase is its position in
    the enumeration. The words determine the record, and zeros are each type's default. *)

Require Import ZArith List.
Require Import Meta.Wasm.Words Meta.Arrays.Layouts Meta.Arrays.Cells.Program.
Require Meta.Obligations.
Import ListNotations.

Local Open Scope Z_scope.

Definition phase_word (p : Phase) : Z := match p with Solid => 0 | Liquid => 1 | Gas => 2 end.

Definition bool_words (b : bool) : list Z := [of_bool b].

Definition phase_words (p : Phase) : list Z := [phase_word p].

Definition mass_words (m : Mass) : list Z := [mass m].

Definition conserved_words (s : Conserved) : list Z :=
  [density s; momentum_x s; momentum_y s; energy s].

Definition cell_words (c : Cell) : list Z :=
  conserved_words (conserved c) ++ [pressure c; temperature c; identity c; age c]
  ++ bool_words (active c) ++ phase_words (phase c).

Lemma bool_words_injective : forall x y, bool_words x = bool_words y -> x = y.
Proof. now intros [] []. Qed.

Lemma phase_words_injective : forall x y, phase_words x = phase_words y -> x = y.
Proof. now intros [] []. Qed.

Lemma mass_words_injective : forall x y, mass_words x = mass_words y -> x = y.
Proof. now intros [x] [y] [= ->]. Qed.

Lemma conserved_words_injective : forall x y, conserved_words x = conserved_words y -> x = y.
Proof. now intros [] [] [= -> -> -> ->]. Qed.

Lemma cell_words_injective : forall x y, cell_words x = cell_words y -> x = y.
Proof.
  intros [[] ? ? ? ? b p] [[] ? ? ? ? b' p'] [= -> -> -> -> -> -> -> -> same_flag same_phase].
  f_equal.
  - now destruct b, b'.
  - now destruct p, p'.
Qed.

Definition bool_layout : layout bool :=
  Build_layout _ 1 bool_words false (fun _ => eq_refl) bool_words_injective eq_refl.

Definition phase_layout : layout Phase :=
  Build_layout _ 1 phase_words Solid (fun _ => eq_refl) phase_words_injective eq_refl.

Definition mass_layout : layout Mass :=
  Build_layout _ 1 mass_words default_mass (fun _ => eq_refl) mass_words_injective eq_refl.

Definition conserved_layout : layout Conserved :=
  Build_layout _ 4 conserved_words default_conserved (fun _ => eq_refl)
    conserved_words_injective eq_refl.

Definition cell_layout : layout Cell :=
  Build_layout _ 10 cell_words default_cell (fun _ => eq_refl) cell_words_injective eq_refl.

Theorem bool_default : Obligations.zero_default bool_words [0] false.
Proof. exact (zeros_are_default bool_layout). Qed.

Theorem phase_default : Obligations.zero_default phase_words [0] Solid.
Proof. exact (zeros_are_default phase_layout). Qed.

Theorem mass_default : Obligations.zero_default mass_words [0] default_mass.
Proof. exact (zeros_are_default mass_layout). Qed.

Theorem conserved_default : Obligations.zero_default conserved_words (repeat 0 4) default_conserved.
Proof. exact (zeros_are_default conserved_layout). Qed.

Theorem cell_default : Obligations.zero_default cell_words (repeat 0 10) default_cell.
Proof. exact (zeros_are_default cell_layout). Qed.
