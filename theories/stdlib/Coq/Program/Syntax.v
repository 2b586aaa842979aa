(** The unit type and its value, written as in ML. *)

Notation " () " := Datatypes.unit : type_scope.
Notation " () " := tt.
