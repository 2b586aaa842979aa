(** What every use of the standard classes needs. *)

Require Import Coq.Program.Basics.
Require Coq.Program.Tactics.

(* Resolution takes these as they are written. *)
#[global] Typeclasses Opaque id const flip compose arrow impl iff not all.

Ltac class_apply lemma := autoapply lemma with typeclass_instances.

(** It has an instance when the two terms do not unify. *)
Class Unconvertible (A : Type) (a b : A) := unconvertible : unit.

#[global] Hint Extern 0 (Unconvertible _ ?a ?b) => tryif unify a b then fail else exact tt : typeclass_instances.
