(** What [intuition] leaves to other tactics. *)

(** [intuition] without an argument runs this on the goals that it cannot take apart. A script may redefine it. *)
Ltac intuition_solver := auto with *.
