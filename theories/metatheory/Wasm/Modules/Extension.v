(** Modules extend the subset of Machine.v: its code has the same outcome in any of them
    ([lifted_code_agrees]). *)

Require Import ZArith List.
Require Import Meta.Wasm.Machine Meta.Wasm.Running.
Require Import Meta.Wasm.Modules.Syntax Meta.Wasm.Modules.Semantics.
Import ListNotations.

Fixpoint lift (i : Machine.instruction) : instruction :=
  match i with
  | block body => Block (map lift body)
  | loop body => Loop (map lift body)
  | if_else yes no => If (map lift yes) (map lift no)
  | _ => Narrow i
  end.

Section Extension.
  Variables (F : Words64.floats) (M : module).

  (** [Invalid] is left out: code of a module that lacks an operand may have no outcome. *)
  Definition agrees (inside : interpreter) : Prop :=
    forall body stack s o, inside body stack s = Some o -> o <> Invalid ->
    executes F M (Next stack s) (map lift body) o.

  Lemma executes_nothing : forall o, executes F M o [] o.
  Proof. intros [stack s | | |]; [apply executes_nil | apply executes_abrupt; exact I ..]. Qed.

  Lemma lifted_instruction_agrees : forall inside i stack s o, agrees inside ->
    execute inside i stack s = Some o -> o <> Invalid -> executes F M (Next stack s) [lift i] o.
  Proof.
    intros inside i stack s o agreement executed valid.
    assert (inner_agrees : forall body below inner,
      inside body [] s = Some inner -> leave below inner <> Invalid ->
      executes F M (Next [] s) (map lift body) inner).
    { intros body below inner ran leaves. apply (agreement _ _ _ _ ran). intros ->. auto. }
    destruct i; cbn [execute lift] in *;
      try (apply executes_narrow; replace (plain _ stack s) with o by congruence;
           apply executes_nothing).
    - destruct (inside body [] s) as [inner |] eqn:ran; [injection executed as <- | discriminate].
      eapply executes_block; [eauto | apply executes_nothing].
    - destruct (inside body [] s) as [inner |] eqn:ran; [| discriminate].
      destruct inner as [| [| depth] s' | |];
        try (injection executed as <-; eapply executes_loop;
             [exact (inner_agrees _ stack _ ran valid) | apply executes_nothing]).
      eapply executes_loop; [now apply (inner_agrees _ [] _ ran) |].
      exact (agreement _ _ _ _ executed valid).
    - destruct stack as [| n below]; [congruence |].
      destruct (inside _ [] s) as [inner |] eqn:ran; [injection executed as <- | discriminate].
      eapply executes_if; [| apply executes_nothing]. destruct (n =? 0)%Z; eauto.
  Qed.

  Theorem lifted_code_agrees : forall fuel, agrees (run fuel).
  Proof.
    intros fuel. induction fuel as [| fuel IH]; intros body stack s o ran valid; [discriminate |].
    destruct body as [| i rest]; cbn [run map] in *.
    - injection ran as <-. apply executes_nil.
    - destruct (execute (run fuel) i stack s) as [between |] eqn:executed; [| discriminate].
      apply (executes_sequence F M [lift i]) with (between := between).
      + apply (lifted_instruction_agrees _ _ _ _ _ IH executed). intros ->. congruence.
      + destruct between; [auto | injection ran as <-; now apply executes_abrupt ..].
  Qed.
End Extension.
