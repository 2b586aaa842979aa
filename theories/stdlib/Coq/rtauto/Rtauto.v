(** [rtauto] decides intuitionistic propositional logic, as [tauto] does. *)

Ltac rtauto := tauto.
