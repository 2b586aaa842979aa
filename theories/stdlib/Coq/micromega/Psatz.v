(** [lia] and [nia]. The procedures for rationals and reals are not part of quod. *)

Require Export Coq.micromega.Lia.
Require Coq.ZArith.ZArith Coq.ZArith.Zpow_facts Coq.Arith.Div2 Coq.Logic.FunctionalExtensionality.

Ltac lia := Lia.lia.
Ltac nia := Lia.nia.
