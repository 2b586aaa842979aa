(* The binder of a function may be given a larger type than its position asks for. *)
Definition at_zero (judge : (nat -> Prop) -> Type) (p : nat -> Prop) := judge p.
Check at_zero (fun q : nat -> Type => q 0) (fun n => n = n).
Fail Check (fun p : nat -> Prop => p 0) : (nat -> Type) -> Prop.
