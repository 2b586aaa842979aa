(** The older names of the laws that mix [Z.min] and [Z.max]. *)

Require Import Coq.ZArith.BinInt.
Require Coq.ZArith.Zcompare Coq.ZArith.Zorder.

Notation Zmax_min_absorption_r_r := Z.max_min_absorption (only parsing).
Notation Zmax_min_distr_r := Z.max_min_distr (only parsing).
Notation Zmax_min_modular_r := Z.max_min_modular (only parsing).
Notation Zmin_max_absorption_r_r := Z.min_max_absorption (only parsing).
Notation Zmin_max_distr_r := Z.min_max_distr (only parsing).
Notation Zmin_max_modular_r := Z.min_max_modular (only parsing).
Notation max_min_disassoc := Z.max_min_disassoc (only parsing).
