(* The notation of a field ends with its record, and `r.(f)` passes the record even where `f` leaves it implicit. *)
Reserved Notation "a 'fits' t" (at level 60).
Record shape T := { part : Type; fit : part -> T -> Prop where "a 'fits' t" := (fit a t); all : forall a t, a fits t }.
Fail Check fun (s : shape nat) (p : part nat s) => p fits 1.

Arguments part {T}.
Arguments fit [T s].
Infix "fits" := (fit) : type_scope.
Check fun (s : shape nat) (p : part s) => p fits 1.
Check fun (s : shape nat) (p : part s) => s.(fit) p 1.
Arguments part T {s}.
Check fun s : shape nat => s.(part nat).
Check fun s : shape nat => s.(@part nat).

Class Default A := { default : A; spare : A }.
Check fun d : Default nat => eq_refl : d.(default) = @default nat d.
