(** Settings for extraction. quod writes no code, so this declares nothing. *)

Require Coq.extraction.Extraction.
