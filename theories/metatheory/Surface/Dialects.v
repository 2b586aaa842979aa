(** The dialects of the surface language. All have one core; they differ in how a
    program, a type or an error is written. *)

Inductive dialect : Set := Standard | Scripting | Functional.
