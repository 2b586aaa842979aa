(** The functions on natural numbers. Their laws are in [Coq.Arith.PeanoNat].

    This file is meant to be required and not imported, so that its short names
    read as [Nat.add]. Scripts depend on what [simpl] leaves of each function,
    so the order of its matches is part of its interface. *)

Require Import Coq.Init.Notations.
Require Import Coq.Init.Logic.
Require Import Coq.Init.Datatypes.
Require Coq.Init.Decimal Coq.Init.Hexadecimal Coq.Init.Number.

Local Open Scope nat_scope.

Definition t : Set := nat.

Definition zero : nat := 0.
Definition one : nat := 1.
Definition two : nat := 2.

Definition succ : nat -> nat := S.

Definition pred (n : nat) : nat :=
  match n with
  | O => n
  | S u => u
  end.

(** * Sums, products and powers *)

Fixpoint add (n m : nat) {struct n} : nat :=
  match n with
  | O => m
  | S p => S (add p m)
  end.
Notation "n + m" := (add n m) : nat_scope.

Fixpoint mul (n m : nat) {struct n} : nat :=
  match n with
  | O => 0
  | S p => m + mul p m
  end.
Notation "n * m" := (mul n m) : nat_scope.

(** Subtraction stops at zero. *)
Fixpoint sub (n m : nat) {struct n} : nat :=
  match n with
  | O => n
  | S k => match m with O => n | S l => sub k l end
  end.
Notation "n - m" := (sub n m) : nat_scope.

Fixpoint pow (n m : nat) {struct m} : nat :=
  match m with
  | O => 1
  | S m0 => n * pow n m0
  end.
Infix "^" := pow : nat_scope.

Definition double (n : nat) : nat := n + n.
Definition square (n : nat) : nat := n * n.

(** Addition and multiplication in constant stack space. *)
Fixpoint tail_add (n m : nat) {struct n} : nat :=
  match n with
  | O => m
  | S n0 => tail_add n0 (S m)
  end.

Fixpoint tail_addmul (r n m : nat) {struct n} : nat :=
  match n with
  | O => r
  | S n0 => tail_addmul (tail_add m r) n0 m
  end.

Definition tail_mul (n m : nat) : nat := tail_addmul 0 n m.

(** * Comparisons *)

Fixpoint eqb (n m : nat) {struct n} : bool :=
  match n with
  | O => match m with O => true | S _ => false end
  | S n' => match m with O => false | S m' => eqb n' m' end
  end.

Fixpoint leb (n m : nat) {struct n} : bool :=
  match n with
  | O => true
  | S n' => match m with O => false | S m' => leb n' m' end
  end.

Definition ltb (n m : nat) : bool := leb (S n) m.

Fixpoint compare (n m : nat) {struct n} : comparison :=
  match n with
  | O => match m with O => Eq | S _ => Lt end
  | S n' => match m with O => Gt | S m' => compare n' m' end
  end.

Infix "=?" := eqb (at level 70) : nat_scope.
Infix "<=?" := leb (at level 70) : nat_scope.
Infix "<?" := ltb (at level 70) : nat_scope.
Infix "?=" := compare (at level 70) : nat_scope.

Fixpoint max (n m : nat) {struct n} : nat :=
  match n with
  | O => m
  | S n' => match m with O => n | S m' => S (max n' m') end
  end.

Fixpoint min (n m : nat) {struct n} : nat :=
  match n with
  | O => 0
  | S n' => match m with O => 0 | S m' => S (min n' m') end
  end.

(** * Parity *)

Fixpoint even (n : nat) : bool :=
  match n with
  | O => true
  | S n0 => match n0 with O => false | S n' => even n' end
  end.

Definition odd (n : nat) : bool := negb (even n).

Fixpoint div2 (n : nat) : nat :=
  match n with
  | O => 0
  | S n0 => match n0 with O => 0 | S n' => S (div2 n') end
  end.

(** * Division

    [divmod x y q u] counts [x] down while dividing by [S y]: [q] is the
    quotient so far, and [u] is how many more steps leave it unchanged. *)

Fixpoint divmod (x y q u : nat) {struct x} : nat * nat :=
  match x with
  | O => (q, u)
  | S x' => match u with O => divmod x' y (S q) y | S u' => divmod x' y q u' end
  end.

Definition div (x y : nat) : nat :=
  match y with
  | O => y
  | S y' => fst (divmod x y' 0 y')
  end.

Definition modulo (x y : nat) : nat :=
  match y with
  | O => x
  | S y' => y' - snd (divmod x y' 0 y')
  end.

Infix "/" := div : nat_scope.
Infix "mod" := modulo (at level 40, no associativity) : nat_scope.

Fixpoint gcd (a b : nat) {struct a} : nat :=
  match a with
  | O => b
  | S a' => gcd (modulo b (S a')) (S a')
  end.

(** * Roots and logarithms

    Both count [k] down. [p] is the answer so far, and [r] is how many more
    steps leave it unchanged. *)

Fixpoint sqrt_iter (k p q r : nat) {struct k} : nat :=
  match k with
  | O => p
  | S k' =>
      match r with
      | O => sqrt_iter k' (S p) (S (S q)) (S (S q))
      | S r' => sqrt_iter k' p q r'
      end
  end.

Definition sqrt (n : nat) : nat := sqrt_iter n 0 0 0.

Fixpoint log2_iter (k p q r : nat) {struct k} : nat :=
  match k with
  | O => p
  | S k' =>
      match r with
      | O => log2_iter k' (S p) (S q) q
      | S r' => log2_iter k' p (S q) r'
      end
  end.

Definition log2 (n : nat) : nat := log2_iter (pred n) 0 1 0.

(** * Iteration and bits *)

Definition iter (n : nat) {A : Type} (f : A -> A) (x : A) : A :=
  nat_rect (fun _ : nat => A) x (fun _ : nat => f) n.

Fixpoint testbit (a n : nat) {struct n} : bool :=
  match n with
  | O => odd a
  | S n0 => testbit (div2 a) n0
  end.

Definition shiftl (a : nat) : forall n : nat, nat :=
  nat_rect (fun _ : nat => nat) a (fun _ : nat => double).
Definition shiftr (a : nat) : forall n : nat, nat :=
  nat_rect (fun _ : nat => nat) a (fun _ : nat => div2).

(** Combines the lowest [n] bits of [a] and [b] with [op]. *)
Fixpoint bitwise (op : bool -> bool -> bool) (n a b : nat) {struct n} : nat :=
  match n with
  | O => 0
  | S n' => (if op (odd a) (odd b) then 1 else 0) + 2 * bitwise op n' (div2 a) (div2 b)
  end.

Definition land (a b : nat) : nat := bitwise andb a a b.
Definition lor (a b : nat) : nat := bitwise orb (max a b) a b.
Definition ldiff (a b : nat) : nat := bitwise (fun b0 b' : bool => andb b0 (negb b')) a a b.
Definition lxor (a b : nat) : nat := bitwise xorb (max a b) a b.

(** * Conversions to and from numerals *)

Fixpoint of_uint_acc (d : Decimal.uint) (acc : nat) {struct d} : nat :=
  match d with
  | Decimal.Nil => acc
  | Decimal.D0 d0 => of_uint_acc d0 (tail_mul 10 acc)
  | Decimal.D1 d0 => of_uint_acc d0 (1 + tail_mul 10 acc)
  | Decimal.D2 d0 => of_uint_acc d0 (2 + tail_mul 10 acc)
  | Decimal.D3 d0 => of_uint_acc d0 (3 + tail_mul 10 acc)
  | Decimal.D4 d0 => of_uint_acc d0 (4 + tail_mul 10 acc)
  | Decimal.D5 d0 => of_uint_acc d0 (5 + tail_mul 10 acc)
  | Decimal.D6 d0 => of_uint_acc d0 (6 + tail_mul 10 acc)
  | Decimal.D7 d0 => of_uint_acc d0 (7 + tail_mul 10 acc)
  | Decimal.D8 d0 => of_uint_acc d0 (8 + tail_mul 10 acc)
  | Decimal.D9 d0 => of_uint_acc d0 (9 + tail_mul 10 acc)
  end.

Definition of_uint (d : Decimal.uint) : nat := of_uint_acc d 0.

Definition of_int (d : Decimal.int) : option nat :=
  match Decimal.norm d with
  | Decimal.Pos u => Some (of_uint u)
  | Decimal.Neg _ => None
  end.

Fixpoint to_little_uint (n : nat) (acc : Decimal.uint) {struct n} : Decimal.uint :=
  match n with
  | O => acc
  | S n0 => to_little_uint n0 (Decimal.Little.succ acc)
  end.

Definition to_uint (n : nat) : Decimal.uint :=
  Decimal.rev (to_little_uint n Decimal.zero).

Definition to_int (n : nat) : Decimal.int := Decimal.Pos (to_uint n).

Fixpoint of_hex_uint_acc (d : Hexadecimal.uint) (acc : nat) {struct d} : nat :=
  match d with
  | Hexadecimal.Nil => acc
  | Hexadecimal.D0 d0 => of_hex_uint_acc d0 (tail_mul 16 acc)
  | Hexadecimal.D1 d0 => of_hex_uint_acc d0 (1 + tail_mul 16 acc)
  | Hexadecimal.D2 d0 => of_hex_uint_acc d0 (2 + tail_mul 16 acc)
  | Hexadecimal.D3 d0 => of_hex_uint_acc d0 (3 + tail_mul 16 acc)
  | Hexadecimal.D4 d0 => of_hex_uint_acc d0 (4 + tail_mul 16 acc)
  | Hexadecimal.D5 d0 => of_hex_uint_acc d0 (5 + tail_mul 16 acc)
  | Hexadecimal.D6 d0 => of_hex_uint_acc d0 (6 + tail_mul 16 acc)
  | Hexadecimal.D7 d0 => of_hex_uint_acc d0 (7 + tail_mul 16 acc)
  | Hexadecimal.D8 d0 => of_hex_uint_acc d0 (8 + tail_mul 16 acc)
  | Hexadecimal.D9 d0 => of_hex_uint_acc d0 (9 + tail_mul 16 acc)
  | Hexadecimal.Da d0 => of_hex_uint_acc d0 (10 + tail_mul 16 acc)
  | Hexadecimal.Db d0 => of_hex_uint_acc d0 (11 + tail_mul 16 acc)
  | Hexadecimal.Dc d0 => of_hex_uint_acc d0 (12 + tail_mul 16 acc)
  | Hexadecimal.Dd d0 => of_hex_uint_acc d0 (13 + tail_mul 16 acc)
  | Hexadecimal.De d0 => of_hex_uint_acc d0 (14 + tail_mul 16 acc)
  | Hexadecimal.Df d0 => of_hex_uint_acc d0 (15 + tail_mul 16 acc)
  end.

Definition of_hex_uint (d : Hexadecimal.uint) : nat := of_hex_uint_acc d 0.

Definition of_hex_int (d : Hexadecimal.int) : option nat :=
  match Hexadecimal.norm d with
  | Hexadecimal.Pos u => Some (of_hex_uint u)
  | Hexadecimal.Neg _ => None
  end.

Fixpoint to_little_hex_uint (n : nat) (acc : Hexadecimal.uint) {struct n} : Hexadecimal.uint :=
  match n with
  | O => acc
  | S n0 => to_little_hex_uint n0 (Hexadecimal.Little.succ acc)
  end.

Definition to_hex_uint (n : nat) : Hexadecimal.uint :=
  Hexadecimal.rev (to_little_hex_uint n Hexadecimal.zero).

Definition to_hex_int (n : nat) : Hexadecimal.int := Hexadecimal.Pos (to_hex_uint n).

Definition of_num_uint (d : Number.uint) : nat :=
  match d with
  | Number.UIntDecimal d0 => of_uint d0
  | Number.UIntHexadecimal d0 => of_hex_uint d0
  end.

Definition of_num_int (d : Number.int) : option nat :=
  match d with
  | Number.IntDecimal d0 => of_int d0
  | Number.IntHexadecimal d0 => of_hex_int d0
  end.

Definition to_num_uint (n : nat) : Number.uint := Number.UIntDecimal (to_uint n).
Definition to_num_hex_uint (n : nat) : Number.uint := Number.UIntHexadecimal (to_hex_uint n).
Definition to_num_int (n : nat) : Number.int := Number.IntDecimal (to_int n).
