(** The operations on [positive]. Their laws are in [BinPos]. *)

Require Export Coq.Numbers.BinNums.

Module Pos.

Definition t := positive.

(** * Addition *)

Fixpoint succ (x : positive) : positive :=
  match x with xI p => xO (succ p) | xO p => xI p | xH => xO xH end.

(** [add_carry x y] is [x + y + 1]. *)
Fixpoint add (x y : positive) {struct x} : positive :=
  match x with
  | xI p => match y with xI q => xO (add_carry p q) | xO q => xI (add p q) | xH => xO (succ p) end
  | xO p => match y with xI q => xI (add p q) | xO q => xO (add p q) | xH => xI p end
  | xH => match y with xI q => xO (succ q) | xO q => xI q | xH => xO xH end
  end
with add_carry (x y : positive) {struct x} : positive :=
  match x with
  | xI p =>
      match y with xI q => xI (add_carry p q) | xO q => xO (add_carry p q) | xH => xI (succ p) end
  | xO p => match y with xI q => xO (add_carry p q) | xO q => xI (add p q) | xH => xO (succ p) end
  | xH => match y with xI q => xI (succ q) | xO q => xO (succ q) | xH => xI xH end
  end.

(** * Subtraction, which stops at 1 *)

(** [pred_double x] is [2 * x - 1]. *)
Fixpoint pred_double (x : positive) : positive :=
  match x with xI p => xI (xO p) | xO p => xI (pred_double p) | xH => xH end.

Definition pred (x : positive) : positive :=
  match x with xI p => xO p | xO p => pred_double p | xH => xH end.

Definition pred_N (x : positive) : N :=
  match x with xI p => Npos (xO p) | xO p => Npos (pred_double p) | xH => N0 end.

(** A difference, of which only the sign is kept when it is negative. *)
Inductive mask : Set :=
| IsNul : mask
| IsPos : positive -> mask
| IsNeg : mask.

Definition succ_double_mask (x : mask) : mask :=
  match x with IsNul => IsPos xH | IsPos p => IsPos (xI p) | IsNeg => IsNeg end.

Definition double_mask (x : mask) : mask :=
  match x with IsNul => IsNul | IsPos p => IsPos (xO p) | IsNeg => IsNeg end.

Definition double_pred_mask (x : positive) : mask :=
  match x with xI p => IsPos (xO (xO p)) | xO p => IsPos (xO (pred_double p)) | xH => IsNul end.

(** [sub_mask_carry x y] is the difference [x - y - 1]. *)
Fixpoint sub_mask (x y : positive) {struct y} : mask :=
  match x with
  | xI p =>
      match y with
      | xI q => double_mask (sub_mask p q)
      | xO q => succ_double_mask (sub_mask p q)
      | xH => IsPos (xO p)
      end
  | xO p =>
      match y with
      | xI q => succ_double_mask (sub_mask_carry p q)
      | xO q => double_mask (sub_mask p q)
      | xH => IsPos (pred_double p)
      end
  | xH => match y with xH => IsNul | _ => IsNeg end
  end
with sub_mask_carry (x y : positive) {struct y} : mask :=
  match x with
  | xI p =>
      match y with
      | xI q => succ_double_mask (sub_mask_carry p q)
      | xO q => double_mask (sub_mask p q)
      | xH => IsPos (pred_double p)
      end
  | xO p =>
      match y with
      | xI q => double_mask (sub_mask_carry p q)
      | xO q => succ_double_mask (sub_mask_carry p q)
      | xH => double_pred_mask p
      end
  | xH => IsNeg
  end.

Definition sub (x y : positive) : positive :=
  match sub_mask x y with IsPos z => z | _ => xH end.

(** * Products and powers *)

Fixpoint mul (x y : positive) {struct x} : positive :=
  match x with xI p => add y (xO (mul p y)) | xO p => xO (mul p y) | xH => y end.

Definition iter {A : Type} (f : A -> A) : A -> positive -> A :=
  fix iter_fix (x : A) (n : positive) {struct n} : A :=
    match n with
    | xI n' => f (iter_fix (iter_fix x n') n')
    | xO n' => iter_fix (iter_fix x n') n'
    | xH => f x
    end.

Definition pow (x : positive) : positive -> positive := iter (mul x) xH.

Fixpoint square (p : positive) : positive :=
  match p with xI q => xI (xO (add (square q) q)) | xO q => xO (xO (square q)) | xH => xH end.

Definition divide (p q : positive) : Prop := exists r : positive, q = mul r p.

(** * Order *)

(** [r] is the verdict of the digits already passed. *)
Fixpoint compare_cont (r : comparison) (x y : positive) {struct y} : comparison :=
  match x with
  | xI p => match y with xI q => compare_cont r p q | xO q => compare_cont Gt p q | xH => Gt end
  | xO p => match y with xI q => compare_cont Lt p q | xO q => compare_cont r p q | xH => Gt end
  | xH => match y with xH => r | _ => Lt end
  end.

Definition compare : positive -> positive -> comparison := compare_cont Eq.

Definition lt (x y : positive) : Prop := compare x y = Lt.
Definition gt (x y : positive) : Prop := compare x y = Gt.
Definition le (x y : positive) : Prop := compare x y <> Gt.
Definition ge (x y : positive) : Prop := compare x y <> Lt.

Definition leb (x y : positive) : bool := match compare x y with Gt => false | _ => true end.
Definition ltb (x y : positive) : bool := match compare x y with Lt => true | _ => false end.

Fixpoint eqb (p q : positive) {struct q} : bool :=
  match p with
  | xI p0 => match q with xI q0 => eqb p0 q0 | _ => false end
  | xO p0 => match q with xO q0 => eqb p0 q0 | _ => false end
  | xH => match q with xH => true | _ => false end
  end.

Definition min (p p' : positive) : positive := match compare p p' with Gt => p' | _ => p end.
Definition max (p p' : positive) : positive := match compare p p' with Gt => p | _ => p' end.

(** * Digits *)

Definition div2 (p : positive) : positive := match p with xI q => q | xO q => q | xH => xH end.

Definition div2_up (p : positive) : positive :=
  match p with xI q => succ q | xO q => q | xH => xH end.

Fixpoint size_nat (p : positive) : nat :=
  match p with xI q => S (size_nat q) | xO q => S (size_nat q) | xH => S O end.

Fixpoint size (p : positive) : positive :=
  match p with xI q => succ (size q) | xO q => succ (size q) | xH => xH end.

(** The binary algorithm, with [n] steps to spend. *)
Fixpoint gcdn (n : nat) (a b : positive) {struct n} : positive :=
  match n with
  | O => xH
  | S n0 =>
      match a, b with
      | xH, _ | _, xH => xH
      | xO a0, xO b0 => xO (gcdn n0 a0 b0)
      | xI _, xO b0 => gcdn n0 a b0
      | xO a0, xI _ => gcdn n0 a0 b
      | xI a', xI b' =>
          match compare a' b' with
          | Eq => a
          | Lt => gcdn n0 (sub b' a') a
          | Gt => gcdn n0 (sub a' b') b
          end
      end
  end.

Definition gcd (a b : positive) : positive := gcdn (Nat.add (size_nat a) (size_nat b)) a b.

Definition Nsucc_double (x : N) : N := match x with N0 => Npos xH | Npos p => Npos (xI p) end.
Definition Ndouble (n : N) : N := match n with N0 => N0 | Npos p => Npos (xO p) end.

Fixpoint lor (p q : positive) {struct p} : positive :=
  match p with
  | xI p0 => match q with xI q0 => xI (lor p0 q0) | xO q0 => xI (lor p0 q0) | xH => p end
  | xO p0 => match q with xI q0 => xI (lor p0 q0) | xO q0 => xO (lor p0 q0) | xH => xI p0 end
  | xH => match q with xO q0 => xI q0 | _ => q end
  end.

Fixpoint land (p q : positive) {struct p} : N :=
  match p with
  | xI p0 =>
      match q with
      | xI q0 => Nsucc_double (land p0 q0) | xO q0 => Ndouble (land p0 q0) | xH => Npos xH
      end
  | xO p0 =>
      match q with xI q0 => Ndouble (land p0 q0) | xO q0 => Ndouble (land p0 q0) | xH => N0 end
  | xH => match q with xO _ => N0 | _ => Npos xH end
  end.

Fixpoint ldiff (p q : positive) {struct p} : N :=
  match p with
  | xI p0 =>
      match q with
      | xI q0 => Ndouble (ldiff p0 q0) | xO q0 => Nsucc_double (ldiff p0 q0) | xH => Npos (xO p0)
      end
  | xO p0 =>
      match q with
      | xI q0 => Ndouble (ldiff p0 q0) | xO q0 => Ndouble (ldiff p0 q0) | xH => Npos p
      end
  | xH => match q with xO _ => Npos xH | _ => N0 end
  end.

Fixpoint lxor (p q : positive) {struct p} : N :=
  match p with
  | xI p0 =>
      match q with
      | xI q0 => Ndouble (lxor p0 q0) | xO q0 => Nsucc_double (lxor p0 q0) | xH => Npos (xO p0)
      end
  | xO p0 =>
      match q with
      | xI q0 => Nsucc_double (lxor p0 q0) | xO q0 => Ndouble (lxor p0 q0) | xH => Npos (xI p0)
      end
  | xH => match q with xI q0 => Npos (xO q0) | xO q0 => Npos (xI q0) | xH => N0 end
  end.

Definition shiftl (p : positive) (n : N) : positive :=
  match n with N0 => p | Npos k => iter xO p k end.

Definition shiftr (p : positive) (n : N) : positive :=
  match n with N0 => p | Npos k => iter div2 p k end.

Fixpoint testbit_nat (p : positive) : nat -> bool :=
  match p with
  | xI q => fun n : nat => match n with O => true | S n' => testbit_nat q n' end
  | xO q => fun n : nat => match n with O => false | S n' => testbit_nat q n' end
  | xH => fun n : nat => match n with O => true | S _ => false end
  end.

Fixpoint testbit (p : positive) (n : N) {struct p} : bool :=
  match p with
  | xI q => match n with N0 => true | Npos k => testbit q (pred_N k) end
  | xO q => match n with N0 => false | Npos k => testbit q (pred_N k) end
  | xH => match n with N0 => true | Npos _ => false end
  end.

(** * Conversions *)

(** [iter_op op p a] combines [p] copies of [a]. *)
Definition iter_op {A : Type} (op : A -> A -> A) : positive -> A -> A :=
  fix iter (p : positive) (a : A) {struct p} : A :=
    match p with xI q => op a (iter q (op a a)) | xO q => iter q (op a a) | xH => a end.

Definition to_nat (x : positive) : nat := iter_op Nat.add x (S O).
Arguments to_nat x : simpl never.

Fixpoint of_nat (n : nat) : positive :=
  match n with O => xH | S x => match x with O => xH | S _ => succ (of_nat x) end end.

Fixpoint of_succ_nat (n : nat) : positive :=
  match n with O => xH | S x => succ (of_succ_nat x) end.

(** * Square roots, two bits at a time *)

(** From the root and remainder of a number to those of that number followed by the bits [f] and [g]. *)
Definition sqrtrem_step (f g : positive -> positive) (p : positive * mask) : positive * mask :=
  match p with
  | (s, IsPos r) =>
      let s' := xI (xO s) in
      let r' := g (f r) in
      if leb s' r' then (xI s, sub_mask r' s') else (xO s, IsPos r')
  | (s, _) => (xO s, sub_mask (g (f xH)) (xO (xO xH)))
  end.

Fixpoint sqrtrem (p : positive) : positive * mask :=
  match p with
  | xI (xI q) => sqrtrem_step xI xI (sqrtrem q)
  | xI (xO q) => sqrtrem_step xO xI (sqrtrem q)
  | xO (xI q) => sqrtrem_step xI xO (sqrtrem q)
  | xO (xO q) => sqrtrem_step xO xO (sqrtrem q)
  | xI xH => (xH, IsPos (xO xH))
  | xO xH => (xH, IsPos xH)
  | xH => (xH, IsNul)
  end.

Definition sqrt (p : positive) : positive := fst (sqrtrem p).

(** * Numerals *)

Fixpoint of_uint_acc (d : Decimal.uint) (acc : positive) {struct d} : positive :=
  match d with
  | Decimal.Nil => acc
  | Decimal.D0 l => of_uint_acc l (mul 10%positive acc)
  | Decimal.D1 l => of_uint_acc l (add 1%positive (mul 10%positive acc))
  | Decimal.D2 l => of_uint_acc l (add 2%positive (mul 10%positive acc))
  | Decimal.D3 l => of_uint_acc l (add 3%positive (mul 10%positive acc))
  | Decimal.D4 l => of_uint_acc l (add 4%positive (mul 10%positive acc))
  | Decimal.D5 l => of_uint_acc l (add 5%positive (mul 10%positive acc))
  | Decimal.D6 l => of_uint_acc l (add 6%positive (mul 10%positive acc))
  | Decimal.D7 l => of_uint_acc l (add 7%positive (mul 10%positive acc))
  | Decimal.D8 l => of_uint_acc l (add 8%positive (mul 10%positive acc))
  | Decimal.D9 l => of_uint_acc l (add 9%positive (mul 10%positive acc))
  end.

Fixpoint of_uint (d : Decimal.uint) : N :=
  match d with
  | Decimal.Nil => N0
  | Decimal.D0 l => of_uint l
  | Decimal.D1 l => Npos (of_uint_acc l 1%positive)
  | Decimal.D2 l => Npos (of_uint_acc l 2%positive)
  | Decimal.D3 l => Npos (of_uint_acc l 3%positive)
  | Decimal.D4 l => Npos (of_uint_acc l 4%positive)
  | Decimal.D5 l => Npos (of_uint_acc l 5%positive)
  | Decimal.D6 l => Npos (of_uint_acc l 6%positive)
  | Decimal.D7 l => Npos (of_uint_acc l 7%positive)
  | Decimal.D8 l => Npos (of_uint_acc l 8%positive)
  | Decimal.D9 l => Npos (of_uint_acc l 9%positive)
  end.

Definition of_int (d : Decimal.int) : option positive :=
  match d with
  | Decimal.Pos d => match of_uint d with N0 => None | Npos p => Some p end
  | Decimal.Neg _ => None
  end.

Fixpoint to_little_uint (p : positive) : Decimal.uint :=
  match p with
  | xI p => Decimal.Little.succ_double (to_little_uint p)
  | xO p => Decimal.Little.double (to_little_uint p)
  | xH => Decimal.D1 Decimal.Nil
  end.

Definition to_uint (p : positive) : Decimal.uint := Decimal.rev (to_little_uint p).
Definition to_int (n : positive) : Decimal.int := Decimal.Pos (to_uint n).

Fixpoint of_hex_uint_acc (d : Hexadecimal.uint) (acc : positive) {struct d} : positive :=
  match d with
  | Hexadecimal.Nil => acc
  | Hexadecimal.D0 l => of_hex_uint_acc l (mul 16%positive acc)
  | Hexadecimal.D1 l => of_hex_uint_acc l (add 1%positive (mul 16%positive acc))
  | Hexadecimal.D2 l => of_hex_uint_acc l (add 2%positive (mul 16%positive acc))
  | Hexadecimal.D3 l => of_hex_uint_acc l (add 3%positive (mul 16%positive acc))
  | Hexadecimal.D4 l => of_hex_uint_acc l (add 4%positive (mul 16%positive acc))
  | Hexadecimal.D5 l => of_hex_uint_acc l (add 5%positive (mul 16%positive acc))
  | Hexadecimal.D6 l => of_hex_uint_acc l (add 6%positive (mul 16%positive acc))
  | Hexadecimal.D7 l => of_hex_uint_acc l (add 7%positive (mul 16%positive acc))
  | Hexadecimal.D8 l => of_hex_uint_acc l (add 8%positive (mul 16%positive acc))
  | Hexadecimal.D9 l => of_hex_uint_acc l (add 9%positive (mul 16%positive acc))
  | Hexadecimal.Da l => of_hex_uint_acc l (add 10%positive (mul 16%positive acc))
  | Hexadecimal.Db l => of_hex_uint_acc l (add 11%positive (mul 16%positive acc))
  | Hexadecimal.Dc l => of_hex_uint_acc l (add 12%positive (mul 16%positive acc))
  | Hexadecimal.Dd l => of_hex_uint_acc l (add 13%positive (mul 16%positive acc))
  | Hexadecimal.De l => of_hex_uint_acc l (add 14%positive (mul 16%positive acc))
  | Hexadecimal.Df l => of_hex_uint_acc l (add 15%positive (mul 16%positive acc))
  end.

Fixpoint of_hex_uint (d : Hexadecimal.uint) : N :=
  match d with
  | Hexadecimal.Nil => N0
  | Hexadecimal.D0 l => of_hex_uint l
  | Hexadecimal.D1 l => Npos (of_hex_uint_acc l 1%positive)
  | Hexadecimal.D2 l => Npos (of_hex_uint_acc l 2%positive)
  | Hexadecimal.D3 l => Npos (of_hex_uint_acc l 3%positive)
  | Hexadecimal.D4 l => Npos (of_hex_uint_acc l 4%positive)
  | Hexadecimal.D5 l => Npos (of_hex_uint_acc l 5%positive)
  | Hexadecimal.D6 l => Npos (of_hex_uint_acc l 6%positive)
  | Hexadecimal.D7 l => Npos (of_hex_uint_acc l 7%positive)
  | Hexadecimal.D8 l => Npos (of_hex_uint_acc l 8%positive)
  | Hexadecimal.D9 l => Npos (of_hex_uint_acc l 9%positive)
  | Hexadecimal.Da l => Npos (of_hex_uint_acc l 10%positive)
  | Hexadecimal.Db l => Npos (of_hex_uint_acc l 11%positive)
  | Hexadecimal.Dc l => Npos (of_hex_uint_acc l 12%positive)
  | Hexadecimal.Dd l => Npos (of_hex_uint_acc l 13%positive)
  | Hexadecimal.De l => Npos (of_hex_uint_acc l 14%positive)
  | Hexadecimal.Df l => Npos (of_hex_uint_acc l 15%positive)
  end.

Definition of_hex_int (d : Hexadecimal.int) : option positive :=
  match d with
  | Hexadecimal.Pos d => match of_hex_uint d with N0 => None | Npos p => Some p end
  | Hexadecimal.Neg _ => None
  end.

Fixpoint to_little_hex_uint (p : positive) : Hexadecimal.uint :=
  match p with
  | xI p => Hexadecimal.Little.succ_double (to_little_hex_uint p)
  | xO p => Hexadecimal.Little.double (to_little_hex_uint p)
  | xH => Hexadecimal.D1 Hexadecimal.Nil
  end.

Definition to_hex_uint (p : positive) : Hexadecimal.uint := Hexadecimal.rev (to_little_hex_uint p).
Definition to_hex_int (n : positive) : Hexadecimal.int := Hexadecimal.Pos (to_hex_uint n).

Definition of_num_uint (d : Number.uint) : N :=
  match d with Number.UIntDecimal d => of_uint d | Number.UIntHexadecimal d => of_hex_uint d end.
Definition of_num_int (d : Number.int) : option positive :=
  match d with Number.IntDecimal d => of_int d | Number.IntHexadecimal d => of_hex_int d end.

Definition to_num_uint (n : positive) : Number.uint := Number.UIntDecimal (to_uint n).
Definition to_num_hex_uint (n : positive) : Number.uint := Number.UIntHexadecimal (to_hex_uint n).
Definition to_num_int (n : positive) : Number.int := Number.IntDecimal (to_int n).
Definition to_num_hex_int (n : positive) : Number.int := Number.IntHexadecimal (to_hex_int n).

Definition shiftl_nat (p : positive) := nat_rect (fun _ => positive) p (fun _ => xO).
Definition shiftr_nat (p : positive) := nat_rect (fun _ => positive) p (fun _ => div2).

End Pos.

Notation "p ~ 1" := (xI p) (at level 7, left associativity, format "p '~' '1'") : positive_scope.
Notation "p ~ 0" := (xO p) (at level 7, left associativity, format "p '~' '0'") : positive_scope.
Notation "x + y" := (Pos.add x y) : positive_scope.
Notation "x - y" := (Pos.sub x y) : positive_scope.
Notation "x * y" := (Pos.mul x y) : positive_scope.
Notation "x ^ y" := (Pos.pow x y) : positive_scope.
Notation "x ?= y" := (Pos.compare x y) (at level 70, no associativity) : positive_scope.
Notation "x =? y" := (Pos.eqb x y) (at level 70, no associativity) : positive_scope.
Notation "x <=? y" := (Pos.leb x y) (at level 70, no associativity) : positive_scope.
Notation "x <? y" := (Pos.ltb x y) (at level 70, no associativity) : positive_scope.
Notation "x <= y" := (Pos.le x y) : positive_scope.
Notation "x < y" := (Pos.lt x y) : positive_scope.
Notation "x >= y" := (Pos.ge x y) : positive_scope.
Notation "x > y" := (Pos.gt x y) : positive_scope.
Notation "x <= y <= z" := (Pos.le x y /\ Pos.le y z) : positive_scope.
Notation "x <= y < z" := (Pos.le x y /\ Pos.lt y z) : positive_scope.
Notation "x < y < z" := (Pos.lt x y /\ Pos.lt y z) : positive_scope.
Notation "x < y <= z" := (Pos.lt x y /\ Pos.le y z) : positive_scope.
Notation "( x | y )" := (Pos.divide x y) (at level 0) : positive_scope.
