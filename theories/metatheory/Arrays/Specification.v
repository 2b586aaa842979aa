(** What it means for an exported function to implement a value, and what follows about traps.

    The caller may start from any memory that meets the allocator's invariant and holds the
    arguments. A function that returns only words never traps ([words_never_trap]), and one
    that builds an array does not if its block fits ([array_never_traps]). *)

Require Import ZArith List Lia.
Require Import Meta.Wasm.Memory Meta.Wasm.Machine.
Require Import Meta.Wasm.Modules.Words64 Meta.Wasm.Modules.Syntax Meta.Wasm.Modules.Semantics.
Require Import Meta.Arrays.Language Meta.Arrays.Heap.
Require Meta.Obligations.
Import ListNotations.

Local Open Scope Z_scope.

(** A call starts with a memory and the machine words that stand for the arguments. *)
Definition ready (arguments : list value) (start : memory * list Z) : Prop :=
  invariant (fst start) /\ Forall2 (represents (fst start)) arguments (snd start).

Fixpoint bytes_needed (answer : list value) : Z :=
  match answer with
  | [] => 0
  | Word _ :: others => bytes_needed others
  | Array k rows :: others => block_size (count rows) k + bytes_needed others
  end.

Definition fits (m : memory) (answer : list value) : Prop := top m + bytes_needed answer <= cap.

(** [words] stand for the answer in [m'], which is [m] with the answer's blocks and no others. *)
Record returned (m : memory) (answer : list value) (words : list Z) (m' : memory) : Prop := {
  returned_invariant : invariant m';
  returned_extends : extends m m';
  returned_top : top m' = top m + bytes_needed answer;
  returned_answer : Forall2 (represents m') answer words
}.

Definition delivers (answer : list value) (start : memory * list Z) (o : outcome) : Prop :=
  match o with
  | Next stack s => returned (fst start) answer (rev stack) (heap s)
  | Trap => ~ fits (fst start) answer
  | Branch _ _ | Invalid => False
  end.

Lemma ready_valid : forall arguments start, ready arguments start -> Forall valid arguments.
Proof.
  intros arguments [m words] [_ passed]. cbn [fst snd] in passed.
  induction passed as [| v n others words [validity _]]; auto.
Qed.

Lemma returned_count : forall m answer words m',
  returned m answer words m' -> length words = length answer.
Proof. intros m answer words m' [_ _ _ placed]. induction placed; cbn; auto. Qed.

Section Specification.
  Variables (F : floats) (M : module) (name : identifier) (arguments : list value).

  Definition implements (answer : list value) : Prop :=
    Obligations.implementation (ready arguments) (invokes F M name) (delivers answer).

  Definition never_traps : Prop :=
    Obligations.trap_freedom (ready arguments) (invokes F M name) Trap.

  (** With room for a block of [n] records of [k] words. *)
  Definition never_traps_with_room (n : Z) (k : nat) : Prop :=
    Obligations.trap_freedom
      (fun start => ready arguments start /\ top (fst start) + block_size n k <= cap)
      (invokes F M name) Trap.

  Lemma implements_by_one_outcome : forall answer,
    (forall m words, invariant m -> Forall2 (represents m) arguments words ->
       exists o, invokes F M name (m, words) o /\ delivers answer (m, words) o) ->
    implements answer.
  Proof.
    intros answer one [m words] [holds passed].
    destruct (one m words holds passed) as (o & call & right).
    split; [eauto |]. intros o' call'. now rewrite (invokes_deterministic _ _ _ _ _ _ call call').
  Qed.

  Lemma implements_if_valid : forall answer answer',
    implements answer -> (Forall valid arguments -> answer = answer') -> implements answer'.
  Proof.
    intros answer answer' implemented same start prepared.
    rewrite <- (same (ready_valid _ _ prepared)). exact (implemented start prepared).
  Qed.

  Theorem words_never_trap : forall answer,
    implements answer -> bytes_needed answer = 0 -> never_traps.
  Proof.
    intros answer implemented nothing start prepared traps.
    apply (proj2 (implemented start prepared) Trap traps).
    destruct prepared as [[_ inside] _]. unfold fits. lia.
  Qed.

  Theorem array_never_traps : forall k rows n,
    implements [Array k rows] -> (Forall valid arguments -> count rows = n) ->
    never_traps_with_room n k.
  Proof.
    intros k rows n implemented counted start [prepared room] traps.
    apply (proj2 (implemented start prepared) Trap traps). unfold fits. cbn [bytes_needed].
    rewrite counted; [lia | exact (ready_valid _ _ prepared)].
  Qed.
End Specification.
