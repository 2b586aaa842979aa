(** The tactic language is built in, so this file declares nothing. *)
