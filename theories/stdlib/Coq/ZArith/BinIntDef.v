(** The operations on [Z]. Their laws are in [BinInt]. *)

Require Export Coq.Numbers.BinNums.
Require Import Coq.PArith.BinPosDef Coq.NArith.BinNatDef.

Module Z.

Definition t := Z.
Notation pos := Zpos.
Notation neg := Zneg.

Definition zero : Z := Z0.
Definition one : Z := Zpos xH.
Definition two : Z := Zpos (xO xH).

(** * Sums and products *)

Definition double (x : Z) : Z :=
  match x with Z0 => Z0 | Zpos p => Zpos (xO p) | Zneg p => Zneg (xO p) end.

Definition succ_double (x : Z) : Z :=
  match x with Z0 => Zpos xH | Zpos p => Zpos (xI p) | Zneg p => Zneg (Pos.pred_double p) end.

Definition pred_double (x : Z) : Z :=
  match x with Z0 => Zneg xH | Zpos p => Zpos (Pos.pred_double p) | Zneg p => Zneg (xI p) end.

(** The signed difference of two positive numbers. *)
Fixpoint pos_sub (x y : positive) {struct y} : Z :=
  match x with
  | xI p =>
      match y with
      | xI q => double (pos_sub p q) | xO q => succ_double (pos_sub p q) | xH => Zpos (xO p)
      end
  | xO p =>
      match y with
      | xI q => pred_double (pos_sub p q)
      | xO q => double (pos_sub p q)
      | xH => Zpos (Pos.pred_double p)
      end
  | xH => match y with xI q => Zneg (xO q) | xO q => Zneg (Pos.pred_double q) | xH => Z0 end
  end.

Definition add (x y : Z) : Z :=
  match x with
  | Z0 => y
  | Zpos x' =>
      match y with Z0 => x | Zpos y' => Zpos (Pos.add x' y') | Zneg y' => pos_sub x' y' end
  | Zneg x' =>
      match y with Z0 => x | Zpos y' => pos_sub y' x' | Zneg y' => Zneg (Pos.add x' y') end
  end.

Definition opp (x : Z) : Z := match x with Z0 => Z0 | Zpos x0 => Zneg x0 | Zneg x0 => Zpos x0 end.
Definition succ (x : Z) : Z := add x (Zpos xH).
Definition pred (x : Z) : Z := add x (Zneg xH).
Definition sub (m n : Z) : Z := add m (opp n).

Definition mul (x y : Z) : Z :=
  match x with
  | Z0 => Z0
  | Zpos x' =>
      match y with Z0 => Z0 | Zpos y' => Zpos (Pos.mul x' y') | Zneg y' => Zneg (Pos.mul x' y') end
  | Zneg x' =>
      match y with Z0 => Z0 | Zpos y' => Zneg (Pos.mul x' y') | Zneg y' => Zpos (Pos.mul x' y') end
  end.

Definition pow_pos (z : Z) : positive -> Z := Pos.iter (mul z) (Zpos xH).
Definition pow (x y : Z) : Z := match y with Z0 => Zpos xH | Zpos p => pow_pos x p | Zneg _ => Z0 end.

Definition square (x : Z) : Z :=
  match x with Z0 => Z0 | Zpos p => Zpos (Pos.square p) | Zneg p => Zpos (Pos.square p) end.

(** * Order and sign *)

Definition compare (x y : Z) : comparison :=
  match x with
  | Z0 => match y with Z0 => Eq | Zpos _ => Lt | Zneg _ => Gt end
  | Zpos x' => match y with Zpos y' => Pos.compare x' y' | _ => Gt end
  | Zneg x' => match y with Zneg y' => CompOpp (Pos.compare x' y') | _ => Lt end
  end.

Definition lt (x y : Z) : Prop := compare x y = Lt.
Definition gt (x y : Z) : Prop := compare x y = Gt.
Definition le (x y : Z) : Prop := compare x y <> Gt.
Definition ge (x y : Z) : Prop := compare x y <> Lt.

Definition leb (x y : Z) : bool := match compare x y with Gt => false | _ => true end.
Definition ltb (x y : Z) : bool := match compare x y with Lt => true | _ => false end.
Definition geb (x y : Z) : bool := match compare x y with Lt => false | _ => true end.
Definition gtb (x y : Z) : bool := match compare x y with Gt => true | _ => false end.

Definition eqb (x y : Z) : bool :=
  match x with
  | Z0 => match y with Z0 => true | _ => false end
  | Zpos p => match y with Zpos q => Pos.eqb p q | _ => false end
  | Zneg p => match y with Zneg q => Pos.eqb p q | _ => false end
  end.

Definition max (n m : Z) : Z := match compare n m with Lt => m | _ => n end.
Definition min (n m : Z) : Z := match compare n m with Gt => m | _ => n end.
Definition sgn (z : Z) : Z := match z with Z0 => Z0 | Zpos _ => Zpos xH | Zneg _ => Zneg xH end.
Definition abs (z : Z) : Z := match z with Z0 => Z0 | Zpos p => Zpos p | Zneg p => Zpos p end.

(** * Conversions. A number below the range of the target gives its least element. *)

Definition abs_nat (z : Z) : nat :=
  match z with Z0 => O | Zpos p => Pos.to_nat p | Zneg p => Pos.to_nat p end.

Definition abs_N (z : Z) : N := match z with Z0 => N0 | Zpos p => Npos p | Zneg p => Npos p end.
Definition to_nat (z : Z) : nat := match z with Zpos p => Pos.to_nat p | _ => O end.
Definition to_N (z : Z) : N := match z with Zpos p => Npos p | _ => N0 end.
Definition to_pos (z : Z) : positive := match z with Zpos p => p | _ => xH end.
Definition of_nat (n : nat) : Z := match n with O => Z0 | S n0 => Zpos (Pos.of_succ_nat n0) end.
Definition of_N (n : N) : Z := match n with N0 => Z0 | Npos p => Zpos p end.
Definition b2z (b : bool) : Z := if b then Zpos xH else Z0.

Definition iter (n : Z) {A : Type} (f : A -> A) (x : A) : A :=
  match n with Zpos p => Pos.iter f x p | _ => x end.

(** * Division. [div] rounds down, [quot] towards zero. *)

Fixpoint pos_div_eucl (a : positive) (b : Z) {struct a} : Z * Z :=
  match a with
  | xI a' =>
      let (q, r) := pos_div_eucl a' b in
      let r' := add (mul 2%Z r) 1%Z in
      if ltb r' b then (mul 2%Z q, r') else (add (mul 2%Z q) 1%Z, sub r' b)
  | xO a' =>
      let (q, r) := pos_div_eucl a' b in
      let r' := mul 2%Z r in
      if ltb r' b then (mul 2%Z q, r') else (add (mul 2%Z q) 1%Z, sub r' b)
  | xH => if leb 2%Z b then (Z0, Zpos xH) else (Zpos xH, Z0)
  end.

Definition div_eucl (a b : Z) : Z * Z :=
  match a with
  | Z0 => (Z0, Z0)
  | Zpos a' =>
      match b with
      | Z0 => (Z0, a)
      | Zpos _ => pos_div_eucl a' b
      | Zneg b' =>
          let (q, r) := pos_div_eucl a' (Zpos b') in
          match r with Z0 => (opp q, Z0) | _ => (opp (add q 1%Z), add b r) end
      end
  | Zneg a' =>
      match b with
      | Z0 => (Z0, a)
      | Zpos _ =>
          let (q, r) := pos_div_eucl a' b in
          match r with Z0 => (opp q, Z0) | _ => (opp (add q 1%Z), sub b r) end
      | Zneg b' => let (q, r) := pos_div_eucl a' (Zpos b') in (q, opp r)
      end
  end.

Definition div (a b : Z) : Z := let (q, _) := div_eucl a b in q.
Definition modulo (a b : Z) : Z := let (_, r) := div_eucl a b in r.

Definition quotrem (a b : Z) : Z * Z :=
  match a with
  | Z0 => (Z0, Z0)
  | Zpos a0 =>
      match b with
      | Z0 => (Z0, a)
      | Zpos b0 => let (q, r) := N.pos_div_eucl a0 (Npos b0) in (of_N q, of_N r)
      | Zneg b0 => let (q, r) := N.pos_div_eucl a0 (Npos b0) in (opp (of_N q), of_N r)
      end
  | Zneg a0 =>
      match b with
      | Z0 => (Z0, a)
      | Zpos b0 => let (q, r) := N.pos_div_eucl a0 (Npos b0) in (opp (of_N q), opp (of_N r))
      | Zneg b0 => let (q, r) := N.pos_div_eucl a0 (Npos b0) in (of_N q, opp (of_N r))
      end
  end.

Definition quot (a b : Z) : Z := fst (quotrem a b).
Definition rem (a b : Z) : Z := snd (quotrem a b).
Definition divide (x y : Z) : Prop := exists z : Z, y = mul z x.

(** * Digits, in two's complement *)

Definition Even (a : Z) : Prop := exists b : Z, a = mul 2%Z b.
Definition Odd (a : Z) : Prop := exists b : Z, a = add (mul 2%Z b) 1%Z.

Definition even (z : Z) : bool :=
  match z with Z0 => true | Zpos (xO _) => true | Zneg (xO _) => true | _ => false end.

Definition odd (z : Z) : bool :=
  match z with Z0 => false | Zpos (xO _) => false | Zneg (xO _) => false | _ => true end.

Definition div2 (z : Z) : Z :=
  match z with
  | Z0 => Z0
  | Zpos p => match p with xH => Z0 | _ => Zpos (Pos.div2 p) end
  | Zneg p => Zneg (Pos.div2_up p)
  end.

Definition quot2 (z : Z) : Z :=
  match z with
  | Z0 => Z0
  | Zpos p => match p with xH => Z0 | _ => Zpos (Pos.div2 p) end
  | Zneg p => match p with xH => Z0 | _ => Zneg (Pos.div2 p) end
  end.

Definition log2 (z : Z) : Z :=
  match z with Zpos (xI p) => Zpos (Pos.size p) | Zpos (xO p) => Zpos (Pos.size p) | _ => Z0 end.

Definition gcd (a b : Z) : Z :=
  match a, b with
  | Z0, _ => abs b
  | _, Z0 => abs a
  | Zpos a0, Zpos b0 | Zpos a0, Zneg b0 | Zneg a0, Zpos b0 | Zneg a0, Zneg b0 =>
      Zpos (Pos.gcd a0 b0)
  end.

Definition testbit (a n : Z) : bool :=
  match n with
  | Z0 => odd a
  | Zpos p =>
      match a with
      | Z0 => false
      | Zpos a0 => Pos.testbit a0 (Npos p)
      | Zneg a0 => negb (N.testbit (Pos.pred_N a0) (Npos p))
      end
  | Zneg _ => false
  end.

Definition shiftl (a n : Z) : Z :=
  match n with Z0 => a | Zpos p => Pos.iter (mul 2%Z) a p | Zneg p => Pos.iter div2 a p end.

Definition shiftr (a n : Z) : Z := shiftl a (opp n).
Definition lnot (a : Z) : Z := pred (opp a).
Definition ones (n : Z) : Z := pred (shiftl 1%Z n).

(** The complement of [Zneg p] is [Pos.pred_N p], and that of [n] is [Zneg (N.succ_pos n)]. *)
Definition lor (a b : Z) : Z :=
  match a with
  | Z0 => b
  | Zpos a0 =>
      match b with
      | Z0 => a
      | Zpos b0 => Zpos (Pos.lor a0 b0)
      | Zneg b0 => Zneg (N.succ_pos (N.ldiff (Pos.pred_N b0) (Npos a0)))
      end
  | Zneg a0 =>
      match b with
      | Z0 => a
      | Zpos b0 => Zneg (N.succ_pos (N.ldiff (Pos.pred_N a0) (Npos b0)))
      | Zneg b0 => Zneg (N.succ_pos (N.land (Pos.pred_N a0) (Pos.pred_N b0)))
      end
  end.

Definition land (a b : Z) : Z :=
  match a with
  | Z0 => Z0
  | Zpos a0 =>
      match b with
      | Z0 => Z0
      | Zpos b0 => of_N (Pos.land a0 b0)
      | Zneg b0 => of_N (N.ldiff (Npos a0) (Pos.pred_N b0))
      end
  | Zneg a0 =>
      match b with
      | Z0 => Z0
      | Zpos b0 => of_N (N.ldiff (Npos b0) (Pos.pred_N a0))
      | Zneg b0 => Zneg (N.succ_pos (N.lor (Pos.pred_N a0) (Pos.pred_N b0)))
      end
  end.

Definition ldiff (a b : Z) : Z :=
  match a with
  | Z0 => Z0
  | Zpos a0 =>
      match b with
      | Z0 => a
      | Zpos b0 => of_N (Pos.ldiff a0 b0)
      | Zneg b0 => of_N (N.land (Npos a0) (Pos.pred_N b0))
      end
  | Zneg a0 =>
      match b with
      | Z0 => a
      | Zpos b0 => Zneg (N.succ_pos (N.lor (Pos.pred_N a0) (Npos b0)))
      | Zneg b0 => of_N (N.ldiff (Pos.pred_N b0) (Pos.pred_N a0))
      end
  end.

Definition lxor (a b : Z) : Z :=
  match a with
  | Z0 => b
  | Zpos a0 =>
      match b with
      | Z0 => a
      | Zpos b0 => of_N (Pos.lxor a0 b0)
      | Zneg b0 => Zneg (N.succ_pos (N.lxor (Npos a0) (Pos.pred_N b0)))
      end
  | Zneg a0 =>
      match b with
      | Z0 => a
      | Zpos b0 => Zneg (N.succ_pos (N.lxor (Pos.pred_N a0) (Npos b0)))
      | Zneg b0 => of_N (N.lxor (Pos.pred_N a0) (Pos.pred_N b0))
      end
  end.

(** * Square roots, which are zero below zero *)

Definition sqrtrem (n : Z) : Z * Z :=
  match n with
  | Zpos p => match Pos.sqrtrem p with (s, Pos.IsPos r) => (Zpos s, Zpos r) | (s, _) => (Zpos s, Z0) end
  | _ => (Z0, Z0)
  end.

Definition sqrt (n : Z) : Z := match n with Zpos p => Zpos (Pos.sqrt p) | _ => Z0 end.

(** * Numerals *)

Definition of_uint (d : Decimal.uint) : Z := of_N (Pos.of_uint d).
Definition of_int (d : Decimal.int) : Z :=
  match d with Decimal.Pos d => of_uint d | Decimal.Neg d => opp (of_uint d) end.
Definition to_int (n : Z) : Decimal.int :=
  match n with
  | Z0 => Decimal.Pos Decimal.zero
  | Zpos p => Decimal.Pos (Pos.to_uint p)
  | Zneg p => Decimal.Neg (Pos.to_uint p)
  end.

Definition of_hex_uint (d : Hexadecimal.uint) : Z := of_N (Pos.of_hex_uint d).
Definition of_hex_int (d : Hexadecimal.int) : Z :=
  match d with Hexadecimal.Pos d => of_hex_uint d | Hexadecimal.Neg d => opp (of_hex_uint d) end.
Definition to_hex_int (n : Z) : Hexadecimal.int :=
  match n with
  | Z0 => Hexadecimal.Pos Hexadecimal.zero
  | Zpos p => Hexadecimal.Pos (Pos.to_hex_uint p)
  | Zneg p => Hexadecimal.Neg (Pos.to_hex_uint p)
  end.

Definition of_num_uint (d : Number.uint) : Z :=
  match d with Number.UIntDecimal d => of_uint d | Number.UIntHexadecimal d => of_hex_uint d end.
Definition of_num_int (d : Number.int) : Z :=
  match d with Number.IntDecimal d => of_int d | Number.IntHexadecimal d => of_hex_int d end.

Definition to_num_int (n : Z) : Number.int := Number.IntDecimal (to_int n).
Definition to_num_hex_int (n : Z) : Number.int := Number.IntHexadecimal (to_hex_int n).

End Z.

Notation "x + y" := (Z.add x y) : Z_scope.
Notation "x - y" := (Z.sub x y) : Z_scope.
Notation "x * y" := (Z.mul x y) : Z_scope.
Notation "x ^ y" := (Z.pow x y) : Z_scope.
Notation "x ?= y" := (Z.compare x y) (at level 70, no associativity) : Z_scope.
Notation "x =? y" := (Z.eqb x y) (at level 70, no associativity) : Z_scope.
Notation "x <=? y" := (Z.leb x y) (at level 70, no associativity) : Z_scope.
Notation "x <? y" := (Z.ltb x y) (at level 70, no associativity) : Z_scope.
Notation "x <= y" := (Z.le x y) : Z_scope.
Notation "x < y" := (Z.lt x y) : Z_scope.
Notation "x >= y" := (Z.ge x y) : Z_scope.
Notation "x > y" := (Z.gt x y) : Z_scope.
Notation "x <= y <= z" := (Z.le x y /\ Z.le y z) : Z_scope.
Notation "x <= y < z" := (Z.le x y /\ Z.lt y z) : Z_scope.
Notation "x < y < z" := (Z.lt x y /\ Z.lt y z) : Z_scope.
Notation "x < y <= z" := (Z.lt x y /\ Z.le y z) : Z_scope.
Notation "( x | y )" := (Z.divide x y) (at level 0) : Z_scope.
Notation "x / y" := (Z.div x y) : Z_scope.
Notation "x 'mod' y" := (Z.modulo x y) (at level 40, no associativity) : Z_scope.
Notation "- x" := (Z.opp x) : Z_scope.
Notation "x ÷ y" := (Z.quot x y) (at level 40, no associativity) : Z_scope.
Notation "x >=? y" := (Z.geb x y) (at level 70, no associativity) : Z_scope.
Notation "x >? y" := (Z.gtb x y) (at level 70, no associativity) : Z_scope.
