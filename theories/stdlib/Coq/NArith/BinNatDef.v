(** The operations on [N]. Their laws are in [BinNat]. *)

Require Export Coq.Numbers.BinNums.
Require Import Coq.PArith.BinPosDef.

Module N.

Definition t := N.
Notation pos := Npos.

Definition zero : N := N0.
Definition one : N := Npos xH.
Definition two : N := Npos (xO xH).

(** * Sums and products *)

Definition succ_double (x : N) : N := match x with N0 => Npos xH | Npos p => Npos (xI p) end.
Definition double (n : N) : N := match n with N0 => N0 | Npos p => Npos (xO p) end.
Definition succ (n : N) : N := match n with N0 => Npos xH | Npos p => Npos (Pos.succ p) end.
Definition pred (n : N) : N := match n with N0 => N0 | Npos p => Pos.pred_N p end.
Definition succ_pos (n : N) : positive := match n with N0 => xH | Npos p => Pos.succ p end.

Definition add (n m : N) : N :=
  match n with
  | N0 => m
  | Npos p => match m with N0 => n | Npos q => Npos (Pos.add p q) end
  end.

Definition sub (n m : N) : N :=
  match n with
  | N0 => N0
  | Npos n' =>
      match m with
      | N0 => n
      | Npos m' => match Pos.sub_mask n' m' with Pos.IsPos p => Npos p | _ => N0 end
      end
  end.

Definition mul (n m : N) : N :=
  match n with
  | N0 => N0
  | Npos p => match m with N0 => N0 | Npos q => Npos (Pos.mul p q) end
  end.

Definition pow (n p : N) : N :=
  match p with
  | N0 => Npos xH
  | Npos p0 => match n with N0 => N0 | Npos q => Npos (Pos.pow q p0) end
  end.

Definition square (n : N) : N := match n with N0 => N0 | Npos p => Npos (Pos.square p) end.

(** * Order *)

Definition compare (n m : N) : comparison :=
  match n with
  | N0 => match m with N0 => Eq | Npos _ => Lt end
  | Npos n' => match m with N0 => Gt | Npos m' => Pos.compare n' m' end
  end.

Definition lt (x y : N) : Prop := compare x y = Lt.
Definition gt (x y : N) : Prop := compare x y = Gt.
Definition le (x y : N) : Prop := compare x y <> Gt.
Definition ge (x y : N) : Prop := compare x y <> Lt.

Definition leb (x y : N) : bool := match compare x y with Gt => false | _ => true end.
Definition ltb (x y : N) : bool := match compare x y with Lt => true | _ => false end.

Definition eqb (n m : N) : bool :=
  match n with
  | N0 => match m with N0 => true | Npos _ => false end
  | Npos p => match m with N0 => false | Npos q => Pos.eqb p q end
  end.

Definition min (n n' : N) : N := match compare n n' with Gt => n' | _ => n end.
Definition max (n n' : N) : N := match compare n n' with Gt => n | _ => n' end.

(** * Division, one digit of the dividend at a time *)

Fixpoint pos_div_eucl (a : positive) (b : N) {struct a} : N * N :=
  match a with
  | xI a' =>
      let (q, r) := pos_div_eucl a' b in
      let r' := succ_double r in
      if leb b r' then (succ_double q, sub r' b) else (double q, r')
  | xO a' =>
      let (q, r) := pos_div_eucl a' b in
      let r' := double r in
      if leb b r' then (succ_double q, sub r' b) else (double q, r')
  | xH => match b with Npos xH => (Npos xH, N0) | _ => (N0, Npos xH) end
  end.

Definition div_eucl (a b : N) : N * N :=
  match a with
  | N0 => (N0, N0)
  | Npos na => match b with N0 => (N0, a) | Npos _ => pos_div_eucl na b end
  end.

Definition div (a b : N) : N := fst (div_eucl a b).
Definition modulo (a b : N) : N := snd (div_eucl a b).
Definition divide (p q : N) : Prop := exists r : N, q = mul r p.

(** * Digits *)

Definition Even (n : N) : Prop := exists m : N, n = mul 2%N m.
Definition Odd (n : N) : Prop := exists m : N, n = add (mul 2%N m) 1%N.
Definition even (n : N) : bool := match n with N0 => true | Npos (xO _) => true | _ => false end.
Definition odd (n : N) : bool := negb (even n).

Definition div2 (n : N) : N :=
  match n with Npos (xI p) => Npos p | Npos (xO p) => Npos p | _ => N0 end.

Definition log2 (n : N) : N :=
  match n with Npos (xI p) => Npos (Pos.size p) | Npos (xO p) => Npos (Pos.size p) | _ => N0 end.

Definition size (n : N) : N := match n with N0 => N0 | Npos p => Npos (Pos.size p) end.
Definition size_nat (n : N) : nat := match n with N0 => O | Npos p => Pos.size_nat p end.

Definition lor (n m : N) : N :=
  match n with N0 => m | Npos p => match m with N0 => n | Npos q => Npos (Pos.lor p q) end end.

Definition land (n m : N) : N :=
  match n with N0 => N0 | Npos p => match m with N0 => N0 | Npos q => Pos.land p q end end.

Definition ldiff (n m : N) : N :=
  match n with N0 => N0 | Npos p => match m with N0 => n | Npos q => Pos.ldiff p q end end.

Definition lxor (n m : N) : N :=
  match n with N0 => m | Npos p => match m with N0 => n | Npos q => Pos.lxor p q end end.

Definition shiftl (a n : N) : N := match a with N0 => N0 | Npos p => Npos (Pos.shiftl p n) end.
Definition shiftr (a n : N) : N := match n with N0 => a | Npos p => Pos.iter div2 a p end.

Definition testbit_nat (a : N) : nat -> bool :=
  match a with N0 => fun _ : nat => false | Npos p => Pos.testbit_nat p end.

Definition testbit (a n : N) : bool := match a with N0 => false | Npos p => Pos.testbit p n end.

(** * Conversions *)

Definition b2n (b : bool) : N := if b then Npos xH else N0.
Definition to_nat (a : N) : nat := match a with N0 => O | Npos p => Pos.to_nat p end.
Definition of_nat (n : nat) : N := match n with O => N0 | S n' => Npos (Pos.of_succ_nat n') end.

Definition iter (n : N) {A : Type} (f : A -> A) (x : A) : A :=
  match n with N0 => x | Npos p => Pos.iter f x p end.

(** * Divisors and roots *)

Definition gcd (a b : N) : N :=
  match a, b with N0, _ => b | _, N0 => a | Npos p, Npos q => Npos (Pos.gcd p q) end.

Definition sqrtrem (n : N) : N * N :=
  match n with
  | N0 => (N0, N0)
  | Npos p => match Pos.sqrtrem p with (s, Pos.IsPos r) => (Npos s, Npos r) | (s, _) => (Npos s, N0) end
  end.

Definition sqrt (n : N) : N := match n with N0 => N0 | Npos p => Npos (Pos.sqrt p) end.

(** * Numerals *)

Definition of_uint (d : Decimal.uint) : N := Pos.of_uint d.
Definition of_int (d : Decimal.int) : option N :=
  match Decimal.norm d with Decimal.Pos d => Some (Pos.of_uint d) | Decimal.Neg _ => None end.
Definition to_uint (n : N) : Decimal.uint := match n with N0 => Decimal.zero | Npos p => Pos.to_uint p end.
Definition to_int (n : N) : Decimal.int := Decimal.Pos (to_uint n).

Definition of_hex_uint (d : Hexadecimal.uint) : N := Pos.of_hex_uint d.
Definition of_hex_int (d : Hexadecimal.int) : option N :=
  match Hexadecimal.norm d with Hexadecimal.Pos d => Some (Pos.of_hex_uint d) | Hexadecimal.Neg _ => None end.
Definition to_hex_uint (n : N) : Hexadecimal.uint :=
  match n with N0 => Hexadecimal.zero | Npos p => Pos.to_hex_uint p end.
Definition to_hex_int (n : N) : Hexadecimal.int := Hexadecimal.Pos (to_hex_uint n).

Definition of_num_uint (d : Number.uint) : N :=
  match d with Number.UIntDecimal d => of_uint d | Number.UIntHexadecimal d => of_hex_uint d end.
Definition of_num_int (d : Number.int) : option N :=
  match d with Number.IntDecimal d => of_int d | Number.IntHexadecimal d => of_hex_int d end.

Definition to_num_uint (n : N) : Number.uint := Number.UIntDecimal (to_uint n).
Definition to_num_hex_uint (n : N) : Number.uint := Number.UIntHexadecimal (to_hex_uint n).
Definition to_num_int (n : N) : Number.int := Number.IntDecimal (to_int n).
Definition to_num_hex_int (n : N) : Number.int := Number.IntHexadecimal (to_hex_int n).

Definition shiftl_nat (a : N) := nat_rect (fun _ => N) a (fun _ => double).
Definition shiftr_nat (a : N) := nat_rect (fun _ => N) a (fun _ => div2).

End N.

Notation "x + y" := (N.add x y) : N_scope.
Notation "x - y" := (N.sub x y) : N_scope.
Notation "x * y" := (N.mul x y) : N_scope.
Notation "x ^ y" := (N.pow x y) : N_scope.
Notation "x ?= y" := (N.compare x y) (at level 70, no associativity) : N_scope.
Notation "x =? y" := (N.eqb x y) (at level 70, no associativity) : N_scope.
Notation "x <=? y" := (N.leb x y) (at level 70, no associativity) : N_scope.
Notation "x <? y" := (N.ltb x y) (at level 70, no associativity) : N_scope.
Notation "x <= y" := (N.le x y) : N_scope.
Notation "x < y" := (N.lt x y) : N_scope.
Notation "x >= y" := (N.ge x y) : N_scope.
Notation "x > y" := (N.gt x y) : N_scope.
Notation "x <= y <= z" := (N.le x y /\ N.le y z) : N_scope.
Notation "x <= y < z" := (N.le x y /\ N.lt y z) : N_scope.
Notation "x < y < z" := (N.lt x y /\ N.lt y z) : N_scope.
Notation "x < y <= z" := (N.lt x y /\ N.le y z) : N_scope.
Notation "( x | y )" := (N.divide x y) (at level 0) : N_scope.
Notation "x / y" := (N.div x y) : N_scope.
Notation "x 'mod' y" := (N.modulo x y) (at level 40, no associativity) : N_scope.
