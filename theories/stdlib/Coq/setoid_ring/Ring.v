(** The support of [ring], which quod has for [nat], [N] and [Z]. *)

Require Export Coq.Bool.Bool.
Require Coq.micromega.Lia.
