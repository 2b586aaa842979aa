(** When the fourteen functions cannot trap.

    The nine that allocate nothing never do, whatever the index. The five that build an array
    do not if its one block fits under the cap. *)

Require Import String ZArith List.
Require Import Meta.Wasm.Modules.Words64.
Require Import Meta.Arrays.Language Meta.Arrays.Layouts Meta.Arrays.Specification.
Require Import Meta.Arrays.Cells.Records Meta.Arrays.Cells.Sources Meta.Arrays.Cells.Implementation.
Import ListNotations.

Section Traps.
  Variable F : floats.
  Notation safe := (never_traps F cells_module).
  Notation safe_with_room := (never_traps_with_room F cells_module).

  (** * Functions that allocate nothing *)

  Theorem cell_at_never_traps : forall cells i,
    safe "cell_at" [array cell_layout cells; Word i].
  Proof. intros cells i. now eapply words_never_trap; [apply cell_at_implements |]. Qed.

  Theorem density_at_never_traps : forall cells i,
    safe "density_at" [array cell_layout cells; Word i].
  Proof. intros cells i. now eapply words_never_trap; [apply density_at_implements |]. Qed.

  Theorem phase_at_never_traps : forall cells i,
    safe "phase_at" [array cell_layout cells; Word i].
  Proof. intros cells i. now eapply words_never_trap; [apply phase_at_implements |]. Qed.

  Theorem state_at_never_traps : forall states i,
    safe "state_at" [array conserved_layout states; Word i].
  Proof. intros states i. now eapply words_never_trap; [apply state_at_implements |]. Qed.

  Theorem mass_at_never_traps : forall masses i,
    safe "mass_at" [array mass_layout masses; Word i].
  Proof. intros masses i. now eapply words_never_trap; [apply mass_at_implements |]. Qed.

  Theorem flag_at_never_traps : forall flags i,
    safe "flag_at" [array bool_layout flags; Word i].
  Proof. intros flags i. now eapply words_never_trap; [apply flag_at_implements |]. Qed.

  Theorem cell_count_never_traps : forall cells,
    safe "cell_count" [array cell_layout cells].
  Proof. intros cells. now eapply words_never_trap; [apply cell_count_implements |]. Qed.

  Theorem active_count_never_traps : forall cells,
    safe "active_count" [array cell_layout cells].
  Proof. intros cells. now eapply words_never_trap; [apply active_count_implements |]. Qed.

  Theorem total_density_never_traps : forall states,
    safe "total_density" [array conserved_layout states].
  Proof. intros states. now eapply words_never_trap; [apply total_density_implements |]. Qed.

  (** * Builders *)

  Lemma built_by_index : forall (A : Set) (L : layout A) name n others f,
    implements F cells_module name (Word n :: others) [array L (map f (indices (Z.to_nat n)))] ->
    safe_with_room name (Word n :: others) n (width L).
  Proof.
    intros A L name n others f implemented. apply (array_never_traps _ _ _ _ _ _ _ implemented).
    intros validity. rewrite 2 map_length, indices_length. apply Z2Nat.id, (Forall_inv validity).
  Qed.

  Lemma built_by_element : forall (A B : Set) (L : layout B) name arguments (f : A -> B) xs,
    implements F cells_module name arguments [array L (map f xs)] ->
    safe_with_room name arguments (count xs) (width L).
  Proof.
    intros A B L name arguments f xs implemented.
    apply (array_never_traps _ _ _ _ _ _ _ implemented).
    now rewrite 2 map_length.
  Qed.

  Theorem flags_never_traps : forall n,
    safe_with_room "flags" [Word n] n 1.
  Proof. intros n. exact (built_by_index _ _ _ _ _ _ (flags_implements F n)). Qed.

  Theorem make_cells_never_traps : forall n live first rho,
    safe_with_room "make_cells" [Word n; Word live; Word first; Word rho] n 10.
  Proof.
    intros n live first rho.
    exact (built_by_index _ _ _ _ _ _ (make_cells_implements F n live first rho)).
  Qed.

  Theorem states_of_never_traps : forall cells,
    safe_with_room "states_of" [array cell_layout cells] (count cells) 4.
  Proof. intros cells. exact (built_by_element _ _ _ _ _ _ _ (states_of_implements F cells)). Qed.

  Theorem masses_of_never_traps : forall states volume,
    safe_with_room "masses_of" [array conserved_layout states; Word volume] (count states) 1.
  Proof.
    intros states volume.
    exact (built_by_element _ _ _ _ _ _ _ (masses_of_implements F states volume)).
  Qed.

  Theorem scale_pressure_never_traps : forall cells factor,
    safe_with_room "scale_pressure" [array cell_layout cells; Word factor] (count cells) 10.
  Proof.
    intros cells factor.
    exact (built_by_element _ _ _ _ _ _ _ (scale_pressure_implements F cells factor)).
  Qed.
End Traps.
