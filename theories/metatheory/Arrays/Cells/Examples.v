(** Two runs of the module from its initial memory, obtained from the theorems.

    They show that the theorems' conditions can be met. *)

Require Import String ZArith List.
Require Import Meta.Wasm.Memory Meta.Wasm.Machine.
Require Import Meta.Wasm.Modules.Semantics Meta.Wasm.Modules.Binary64.
Require Import Meta.Arrays.Language Meta.Arrays.Heap Meta.Arrays.Layouts Meta.Arrays.Specification.
Require Import Meta.Arrays.Cells.Program Meta.Arrays.Cells.Records Meta.Arrays.Cells.Sources.
Require Import Meta.Arrays.Cells.Implementation.
Import ListNotations.

Local Open Scope Z_scope.

Lemma returns_one : forall F name arguments v m words,
  implements F cells_module name arguments [v] -> ready arguments (m, words) -> fits m [v] ->
  exists n s, invokes F cells_module name (m, words) (Next [n] s) /\ represents (heap s) v n.
Proof.
  intros F name arguments v m words implemented prepared room.
  destruct (implemented _ prepared) as [[o call] right]. specialize (right o call).
  destruct o as [stack s | | |]; try contradiction. destruct right as [_ _ _ placed].
  rewrite <- (rev_involutive stack) in call.
  destruct (rev stack) as [| n [| other more]]; inversion_clear placed as [| ? ? ? ? first others].
  - eauto.
  - inversion others.
Qed.

Example six_flags : map bool_words (flags 6) = [[0]; [1]; [0]; [0]; [1]; [0]].
Proof. reflexivity. Qed.

Example six_flags_run : forall F, exists p s,
  invokes F cells_module "flags" (initial_memory cells_module, [6]) (Next [p] s) /\
  words_at (heap s) p [6; 0; 1; 0; 0; 1; 0].
Proof.
  intros F. destruct (returns_one F _ _ _ (initial_memory cells_module) [6] (flags_implements F 6))
    as (p & s & call & _ & _ & _ & words).
  - split; [exact initial_invariant | now repeat constructor].
  - easy.
  - exists p, s. exact (conj call words).
Qed.

(** Two states, with the densities 1.0 and 2.0. *)
Definition one_and_two : list Conserved :=
  map (fun rho => {| density := rho; momentum_x := 0; momentum_y := 0; energy := 0 |})
      [0x3FF0000000000000; 0x4000000000000000].

(** The bits of 3.0. *)
Example total_is_three : total_density binary64 one_and_two = 4613937818241073152.
Proof. vm_compute. reflexivity. Qed.

Example total_run : exists m s,
  represents m (array conserved_layout one_and_two) 8 /\
  invokes binary64 cells_module "total_density" (m, [8]) (Next [4613937818241073152] s).
Proof.
  destruct (placement (initial_memory cells_module) 4 (map conserved_words one_and_two)
              initial_invariant)
    as (m & holds & _ & placed); [now repeat constructor | easy |].
  destruct (returns_one _ _ _ _ m [8] (total_density_implements binary64 one_and_two))
    as (n & s & call & _ & ->).
  - split; [exact holds | now repeat (constructor; trivial)].
  - unfold fits. rewrite Z.add_0_r. apply holds.
  - rewrite total_is_three in call. exists m, s. exact (conj placed call).
Qed.
