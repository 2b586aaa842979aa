(** Scripts import this for [Function], which is [unsupported] where they use it. It declares nothing. *)

Require Coq.extraction.Extraction.
