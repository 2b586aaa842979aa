(** The older names of the laws of [min]. *)

Require Export Coq.Arith.Arith_prebase.

Notation min := Nat.min (only parsing).
Notation min_0_l := Nat.min_0_l (only parsing).
Notation min_0_r := Nat.min_0_r (only parsing).
Notation succ_min_distr := Nat.succ_min_distr (only parsing).
Notation plus_min_distr_l := Nat.add_min_distr_l (only parsing).
Notation plus_min_distr_r := Nat.add_min_distr_r (only parsing).
Notation min_case_strong := Nat.min_case_strong (only parsing).
Notation min_spec := Nat.min_spec (only parsing).
Notation min_dec := Nat.min_dec (only parsing).
Notation min_case := Nat.min_case (only parsing).
Notation min_idempotent := Nat.min_id (only parsing).
Notation min_assoc := Nat.min_assoc (only parsing).
Notation min_comm := Nat.min_comm (only parsing).
Notation min_l := Nat.min_l (only parsing).
Notation min_r := Nat.min_r (only parsing).
Notation le_min_l := Nat.le_min_l (only parsing).
Notation le_min_r := Nat.le_min_r (only parsing).
Notation min_glb_l := Nat.min_glb_l (only parsing).
Notation min_glb_r := Nat.min_glb_r (only parsing).
Notation min_glb := Nat.min_glb (only parsing).
Notation min_case2 := Nat.min_case (only parsing).
Notation min_SS := Nat.succ_min_distr (only parsing).
