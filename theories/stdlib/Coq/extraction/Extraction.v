(** Loaded by scripts that extract programs. quod writes no code, so this declares nothing. *)
