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
