(** The former home of the module [Nat]. *)

Require Export Coq.Arith.PeanoNat.
Require Coq.Arith.Even.

Module Nat := PeanoNat.Nat.

Notation Even := Nat.Even (only parsing).
Notation Odd := Nat.Odd (only parsing).
Notation bitwise := Nat.bitwise (only parsing).
Notation div := Nat.div (only parsing).
Notation div2_bitwise := Nat.div2_bitwise (only parsing).
Notation div2_decr := Nat.div2_decr (only parsing).
Notation divide := Nat.divide (only parsing).
Notation divmod := Nat.divmod (only parsing).
Notation divmod_spec := Nat.divmod_spec (only parsing).
Notation double_twice := Nat.double_twice (only parsing).
Notation even := Nat.even (only parsing).
Notation even_spec := Nat.even_spec (only parsing).
Notation gcd := Nat.gcd (only parsing).
Notation gcd_divide := Nat.gcd_divide (only parsing).
Notation gcd_divide_l := Nat.gcd_divide_l (only parsing).
Notation gcd_divide_r := Nat.gcd_divide_r (only parsing).
Notation gcd_greatest := Nat.gcd_greatest (only parsing).
Notation land := Nat.land (only parsing).
Notation land_spec := Nat.land_spec (only parsing).
Notation ldiff := Nat.ldiff (only parsing).
Notation ldiff_spec := Nat.ldiff_spec (only parsing).
Notation leb := Nat.leb (only parsing).
Notation leb_le := Nat.leb_le (only parsing).
Notation log2 := Nat.log2 (only parsing).
Notation log2_iter := Nat.log2_iter (only parsing).
Notation log2_iter_spec := Nat.log2_iter_spec (only parsing).
Notation log2_nonpos := Nat.log2_nonpos (only parsing).
Notation log2_spec := Nat.log2_spec (only parsing).
Notation lor := Nat.lor (only parsing).
Notation lor_spec := Nat.lor_spec (only parsing).
Notation ltb := Nat.ltb (only parsing).
Notation ltb_lt := Nat.ltb_lt (only parsing).
Notation lxor := Nat.lxor (only parsing).
Notation lxor_spec := Nat.lxor_spec (only parsing).
Notation mod_bound_pos := Nat.mod_bound_pos (only parsing).
Notation modulo := Nat.modulo (only parsing).
Notation odd := Nat.odd (only parsing).
Notation odd_bitwise := Nat.odd_bitwise (only parsing).
Notation odd_spec := Nat.odd_spec (only parsing).
Notation pow := Nat.pow (only parsing).
Notation pow_0_r := Nat.pow_0_r (only parsing).
Notation pow_succ_r := Nat.pow_succ_r (only parsing).
Notation shiftl := Nat.shiftl (only parsing).
Notation shiftl_spec_high := Nat.shiftl_spec_high (only parsing).
Notation shiftl_spec_low := Nat.shiftl_spec_low (only parsing).
Notation shiftr := Nat.shiftr (only parsing).
Notation shiftr_spec := Nat.shiftr_spec (only parsing).
Notation sqrt := Nat.sqrt (only parsing).
Notation sqrt_iter := Nat.sqrt_iter (only parsing).
Notation sqrt_iter_spec := Nat.sqrt_iter_spec (only parsing).
Notation sqrt_spec := Nat.sqrt_spec (only parsing).
Notation square := Nat.square (only parsing).
Notation square_spec := Nat.square_spec (only parsing).
Notation testbit := Nat.testbit (only parsing).
Notation testbit_0_l := Nat.testbit_0_l (only parsing).
Notation testbit_bitwise_1 := Nat.testbit_bitwise_1 (only parsing).
Notation testbit_bitwise_2 := Nat.testbit_bitwise_2 (only parsing).
Notation testbit_even_0 := Nat.testbit_even_0 (only parsing).
Notation testbit_even_succ := Nat.testbit_even_succ (only parsing).
Notation testbit_odd_0 := Nat.testbit_odd_0 (only parsing).
Notation testbit_odd_succ := Nat.testbit_odd_succ (only parsing).
