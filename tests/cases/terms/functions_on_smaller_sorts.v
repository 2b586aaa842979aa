(* A function is expanded where a smaller domain is expected, and a template type then has a smaller sort. *)
Definition maybe : Set -> Set := option.
Definition both : Set -> Set -> Set := prod.
Definition constant (_ : Type) := 0.
Definition on_sets : Set -> nat := constant.
Fail Definition shrunk : Type -> Set := option.
