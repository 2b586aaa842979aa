(* A module cannot end while one of its obligations is open. *)
Require Import Coq.Program.Tactics.
Module Unfinished.
  Program Definition impossible : False := _.
End Unfinished. (* error *)
