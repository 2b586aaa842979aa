(** Scripts import this for [Function] with a measure, which is [unsupported] where they use it. *)

Require Export Coq.funind.FunInd.
Require Coq.Arith.Compare_dec Coq.Arith.Wf_nat.

Definition iter (A : Type) :=
  fix iter (n : nat) : (A -> A) -> A -> A :=
    fun fl def => match n with O => def | S m => fl (iter m fl def) end.
