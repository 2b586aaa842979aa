(** What the code of a module does.

    States, outcomes and the 32-bit instructions are those of Machine.v. As there, a value
    is its bits, and types are left to validation. Code has at most one outcome
    ([executes_deterministic]), and runs in sequence ([executes_sequence]). *)

Require Import ZArith List.
Require Import Meta.Wasm.Words Meta.Wasm.Memory Meta.Wasm.Machine Meta.Wasm.Running.
Require Import Meta.Wasm.Modules.Words64 Meta.Wasm.Modules.Syntax.
Import ListNotations.

Local Open Scope Z_scope.

Section Semantics.
  Variables (F : floats) (M : module).

  Definition divide (operation : Z -> Z -> Z) (stack : list Z) (s : state) : outcome :=
    match stack with
    | m :: n :: below => if m =? 0 then Trap else Next (operation n m :: below) s
    | _ => Invalid
    end.

  Definition wide (i : wide_instruction) (stack : list Z) (s : state) : outcome :=
    match i, stack with
    | i64_const n, _ => Next (wrap64 n :: stack) s
    | i64_add, _ => binary (fun n m => wrap64 (n + m)) stack s
    | i64_mul, _ => binary (fun n m => wrap64 (n * m)) stack s
    | i64_div_u, _ => divide Z.div stack s
    | i64_rem_u, _ => divide Z.modulo stack s
    | i64_eq, _ => compare Z.eqb stack s
    | i64_lt_u, _ => compare Z.ltb stack s
    | i64_load offset, address :: below =>
        match load 8 (heap s) (address + offset) with
        | Some n => Next (n :: below) s
        | None => Trap
        end
    | i64_store offset, n :: address :: below =>
        match store 8 (heap s) (address + offset) n with
        | Some m => Next below {| locals := locals s; heap := m |}
        | None => Trap
        end
    | i32_wrap_i64, n :: below => Next (wrap n :: below) s
    | f64_add, _ => binary (float_add F) stack s
    | f64_mul, _ => binary (float_mul F) stack s
    | i64_extend_i32_u, _ :: _ | f64_reinterpret_i64, _ :: _ | i64_reinterpret_f64, _ :: _ =>
        Next stack s
    | _, _ => Invalid
    end.

  (** A branch to a loop starts the loop again. *)
  Definition again (body : list instruction) (inner : outcome) : list instruction :=
    match inner with Branch O _ => [Loop body] | _ => [] end.

  Definition arity (f : function) : nat := length (parameters (signature_of f)).

  (** The last argument is on top of the stack, and the other locals start at 0. *)
  Definition enter (f : function) (stack : list Z) (s : state) : outcome :=
    if (arity f <=? length stack)%nat
    then Next [] {| locals := rev (firstn (arity f) stack)
                              ++ repeat 0 (length (scratch (definition_of f)));
                    heap := heap s |}
    else Invalid.

  (** What the outcome of its code means to the caller of [f]. The subset has no branch
      out of a function. *)
  Definition resume (f : function) (stack : list Z) (s : state) (inner : outcome) : outcome :=
    match inner with
    | Next returned s' =>
        if (length returned =? length (results (signature_of f)))%nat
        then Next (returned ++ skipn (arity f) stack) {| locals := locals s; heap := heap s' |}
        else Invalid
    | Trap => Trap
    | Branch _ _ | Invalid => Invalid
    end.

  (** [executes before code after]: where the outcome so far is [before], the outcome with
      [code] is [after]. Code that does not end has none. *)
  Inductive executes : outcome -> list instruction -> outcome -> Prop :=
  | executes_abrupt : forall o rest, abrupt o -> executes o rest o
  | executes_nil : forall stack s, executes (Next stack s) [] (Next stack s)
  | executes_narrow : forall i rest stack s o,
      executes (plain i stack s) rest o -> executes (Next stack s) (Narrow i :: rest) o
  | executes_wide : forall i rest stack s o,
      executes (wide i stack s) rest o -> executes (Next stack s) (Wide i :: rest) o
  | executes_call : forall index f rest stack s inner o,
      function_at M index = Some f ->
      executes (enter f stack s) (code (definition_of f)) inner ->
      executes (resume f stack s inner) rest o ->
      executes (Next stack s) (Call index :: rest) o
  | executes_block : forall body rest stack s inner o,
      executes (Next [] s) body inner -> executes (leave stack inner) rest o ->
      executes (Next stack s) (Block body :: rest) o
  | executes_loop : forall body rest stack s inner o,
      executes (Next [] s) body inner ->
      executes (leave stack inner) (again body inner ++ rest) o ->
      executes (Next stack s) (Loop body :: rest) o
  | executes_if : forall yes no rest n stack s inner o,
      executes (Next [] s) (if n =? 0 then no else yes) inner ->
      executes (leave stack inner) rest o ->
      executes (Next (n :: stack) s) (If yes no :: rest) o.

  (** The host calls an exported function. It starts with a memory and the arguments. *)
  Definition invokes (name : String.string) (start : memory * list Z) (o : outcome) : Prop :=
    exists index, exported M name = Some (ExportedFunction index) /\
      executes (Next (rev (snd start)) {| locals := []; heap := fst start |}) [Call index] o.

  Definition initial_memory : memory := zeroed (Z.of_nat (initial_pages M)).

  Lemma abrupt_stays : forall before rest after,
    executes before rest after -> abrupt before -> after = before.
  Proof. intros before rest after execution stops. destruct execution; easy. Qed.

  Theorem executes_sequence : forall a b before between after,
    executes before a between -> executes between b after -> executes before (a ++ b) after.
  Proof.
    intros a b before between after first second. induction first as
      [o rest stops | | | | | | body rest stack s inner o turn _ _ IH |]; cbn [app].
    - rewrite (abrupt_stays _ _ _ second stops). apply executes_abrupt, stops.
    - exact second.
    - apply executes_narrow; auto.
    - apply executes_wide; auto.
    - eapply executes_call; eauto.
    - eapply executes_block; eauto.
    - apply (executes_loop _ _ _ _ _ _ turn). rewrite app_assoc. exact (IH second).
    - eapply executes_if; eauto.
  Qed.

  Theorem executes_deterministic : forall before rest after after',
    executes before rest after -> executes before rest after' -> after' = after.
  Proof.
    intros before rest after after' execution. revert after'. induction execution as
      [o rest stops | | | | index f rest stack s inner o found _ IHinner _ IHrest
      | body rest stack s inner o _ IHinner _ IHrest | body rest stack s inner o _ IHinner _ IHrest
      | yes no rest n stack s inner o _ IHinner _ IHrest];
      intros after' other; [exact (abrupt_stays _ _ _ other stops) | ..].
    - inversion other; easy.
    - inversion other; [easy | auto].
    - inversion other; [easy | auto].
    - inversion other as [| | | | ? f' ? ? ? inner' ? found' inside outside | | |]; [easy |].
      replace f' with f in * by congruence. rewrite (IHinner _ inside) in outside. auto.
    - inversion other as [| | | | | ? ? ? ? inner' ? inside outside | |]; [easy |].
      rewrite (IHinner _ inside) in outside. auto.
    - inversion other as [| | | | | | ? ? ? ? inner' ? inside outside |]; [easy |].
      rewrite (IHinner _ inside) in outside. auto.
    - inversion other as [| | | | | | | ? ? ? ? ? ? inner' ? inside outside]; [easy |].
      rewrite (IHinner _ inside) in outside. auto.
  Qed.

  Corollary invokes_deterministic : forall name start o o',
    invokes name start o -> invokes name start o' -> o' = o.
  Proof.
    intros name start o o' [index [named execution]] [index' [named' execution']].
    replace index' with index in execution' by congruence.
    exact (executes_deterministic _ _ _ _ execution execution').
  Qed.
End Semantics.
