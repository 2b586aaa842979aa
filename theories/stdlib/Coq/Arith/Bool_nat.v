(** Comparisons as booleans that carry what they mean. *)

Require Export Coq.Arith.Compare_dec Coq.Arith.Peano_dec.
Require Import Coq.Bool.Sumbool.

Lemma notzerop (n : nat) : {0 < n} + {n = 0}.
Proof. apply sumbool_not, zerop. Defined.

Lemma lt_ge_dec (x y : nat) : {x < y} + {x >= y}.
Proof. apply sumbool_not, le_lt_dec. Defined.

Lemma nat_lt_ge_bool (x y : nat) : {b : bool | if b then x < y else x >= y}.
Proof. apply bool_of_sumbool, lt_ge_dec. Defined.

Lemma nat_ge_lt_bool (x y : nat) : {b : bool | if b then x >= y else x < y}.
Proof. apply bool_of_sumbool, sumbool_not, lt_ge_dec. Defined.

Lemma nat_le_gt_bool (x y : nat) : {b : bool | if b then x <= y else x > y}.
Proof. apply bool_of_sumbool, le_gt_dec. Defined.

Lemma nat_gt_le_bool (x y : nat) : {b : bool | if b then x > y else x <= y}.
Proof. apply bool_of_sumbool, sumbool_not, le_gt_dec. Defined.

Lemma nat_eq_bool (x y : nat) : {b : bool | if b then x = y else x <> y}.
Proof. apply bool_of_sumbool, PeanoNat.Nat.eq_dec. Defined.

Lemma nat_noteq_bool (x y : nat) : {b : bool | if b then x <> y else x = y}.
Proof. apply bool_of_sumbool, sumbool_not, PeanoNat.Nat.eq_dec. Defined.

Lemma zerop_bool (x : nat) : {b : bool | if b then x = 0 else 0 < x}.
Proof. apply bool_of_sumbool, zerop. Defined.

Lemma notzerop_bool (x : nat) : {b : bool | if b then 0 < x else x = 0}.
Proof. apply bool_of_sumbool, notzerop. Defined.
