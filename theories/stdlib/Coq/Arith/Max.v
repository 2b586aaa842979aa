(** The older names of the laws of [max]. *)

Require Export Coq.Arith.Arith_prebase.

Notation max := Nat.max (only parsing).
Notation max_0_l := Nat.max_0_l (only parsing).
Notation max_0_r := Nat.max_0_r (only parsing).
Notation succ_max_distr := Nat.succ_max_distr (only parsing).
Notation plus_max_distr_l := Nat.add_max_distr_l (only parsing).
Notation plus_max_distr_r := Nat.add_max_distr_r (only parsing).
Notation max_case_strong := Nat.max_case_strong (only parsing).
Notation max_spec := Nat.max_spec (only parsing).
Notation max_dec := Nat.max_dec (only parsing).
Notation max_case := Nat.max_case (only parsing).
Notation max_idempotent := Nat.max_id (only parsing).
Notation max_assoc := Nat.max_assoc (only parsing).
Notation max_comm := Nat.max_comm (only parsing).
Notation max_l := Nat.max_l (only parsing).
Notation max_r := Nat.max_r (only parsing).
Notation le_max_l := Nat.le_max_l (only parsing).
Notation le_max_r := Nat.le_max_r (only parsing).
Notation max_lub_l := Nat.max_lub_l (only parsing).
Notation max_lub_r := Nat.max_lub_r (only parsing).
Notation max_lub := Nat.max_lub (only parsing).
Notation max_case2 := Nat.max_case (only parsing).
Notation max_SS := Nat.succ_max_distr (only parsing).
