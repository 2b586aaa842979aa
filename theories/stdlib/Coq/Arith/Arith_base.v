(** The arithmetic of natural numbers in one import, with the names that its
    lemmas had before the module [Nat], and the hints of [auto with arith]. *)

Require Export Coq.Arith.Arith_prebase Coq.Arith.Le Coq.Arith.Lt Coq.Arith.Plus Coq.Arith.Gt.
Require Export Coq.Arith.Minus Coq.Arith.Mult Coq.Arith.Factorial Coq.Arith.Between.
Require Export Coq.Arith.Peano_dec Coq.Arith.Compare_dec Coq.Arith.EqNat Coq.Arith.Wf_nat.

#[global] Hint Resolve bet_S between_Sk_l bet_eq bet_emp : arith.
#[global] Hint Immediate exists_le_S exists_S_le : arith.
#[global] Hint Resolve exists_le exists_S : arith.
#[global] Hint Immediate eq_nat_eq : arith.
#[global] Hint Resolve nth_O : arith.
#[global] Hint Immediate eq_eq_nat : arith.
#[global] Hint Resolve eq_nat_refl in_int_intro in_int_S : arith.
#[global] Hint Immediate in_int_Sp_q : arith.
