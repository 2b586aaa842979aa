(** Numerals as lists of decimal digits, the most significant first. *)

Require Import Coq.Init.Notations Coq.Init.Logic Coq.Init.Datatypes Coq.Init.Specif.

Inductive uint : Set :=
| Nil
| D0 (_ : uint) | D1 (_ : uint) | D2 (_ : uint) | D3 (_ : uint) | D4 (_ : uint)
| D5 (_ : uint) | D6 (_ : uint) | D7 (_ : uint) | D8 (_ : uint) | D9 (_ : uint).

Notation zero := (D0 Nil).

Variant signed_int : Set := Pos (d : uint) | Neg (d : uint).
Notation int := signed_int.

(** An integer part, a fractional part, and perhaps an exponent. *)
Variant decimal : Set :=
| Decimal (i : int) (f : uint)
| DecimalExp (i : int) (f : uint) (e : signed_int).

Declare Scope dec_uint_scope.
Delimit Scope dec_uint_scope with uint.
Bind Scope dec_uint_scope with uint.

Declare Scope dec_int_scope.
Delimit Scope dec_int_scope with int.
Bind Scope dec_int_scope with signed_int.

(** * Equality *)

Lemma uint_eq_dec (x y : uint) : {x = y} + {x <> y}.
Proof.
  revert y.
  induction x; intros y; destruct y; try (right; discriminate);
    [left; reflexivity | destruct (IHx y); [left | right]; congruence ..].
Defined.

Lemma signed_int_eq_dec (x y : int) : {x = y} + {x <> y}.
Proof.
  destruct x as [a | a], y as [b | b]; try (right; discriminate); (destruct (uint_eq_dec a b); [left
    | right]; congruence).
Defined.

Lemma decimal_eq_dec (x y : decimal) : {x = y} + {x <> y}.
Proof.
  destruct x as [i f | i f e], y as [j g | j g k]; try (right; discriminate);
    (destruct (signed_int_eq_dec i j), (uint_eq_dec f g); try (right; congruence)).
  - left. congruence.
  - destruct (signed_int_eq_dec e k); [left | right]; congruence.
Defined.

Definition uint_beq (X Y : uint) : bool := if uint_eq_dec X Y then true else false.
Definition signed_int_beq (X Y : int) : bool := if signed_int_eq_dec X Y then true else false.
Definition decimal_beq (X Y : decimal) : bool := if decimal_eq_dec X Y then true else false.

(** * Normal forms *)

Fixpoint nb_digits (d : uint) : nat :=
  match d with
  | Nil => O
  | D0 d0 | D1 d0 | D2 d0 | D3 d0 | D4 d0 | D5 d0 | D6 d0 | D7 d0
  | D8 d0 | D9 d0 => S (nb_digits d0)
  end.

(** Drops the leading zeros. *)
Fixpoint nzhead (d : uint) : uint := match d with D0 d0 => nzhead d0 | _ => d end.

Definition unorm (d : uint) : uint := match nzhead d with Nil => zero | digits => digits end.

Definition norm (d : int) : int :=
  match d with
  | Pos d0 => Pos (unorm d0)
  | Neg d0 => match nzhead d0 with Nil => Pos zero | digits => Neg digits end
  end.

Definition opp (d : int) : int := match d with Pos d0 => Neg d0 | Neg d0 => Pos d0 end.
Definition abs (d : int) : uint := match d with Pos d0 | Neg d0 => d0 end.

(** * Digits as a list *)

Fixpoint revapp (d d' : uint) {struct d} : uint :=
  match d with
  | Nil => d'
  | D0 d0 => revapp d0 (D0 d') | D1 d0 => revapp d0 (D1 d') | D2 d0 => revapp d0 (D2 d')
  | D3 d0 => revapp d0 (D3 d') | D4 d0 => revapp d0 (D4 d') | D5 d0 => revapp d0 (D5 d')
  | D6 d0 => revapp d0 (D6 d') | D7 d0 => revapp d0 (D7 d') | D8 d0 => revapp d0 (D8 d')
  | D9 d0 => revapp d0 (D9 d')
  end.

Definition rev (d : uint) : uint := revapp d Nil.
Definition app (d d' : uint) : uint := revapp (rev d) d'.

Definition app_int (d1 : int) (d2 : uint) : int :=
  match d1 with Pos d3 => Pos (app d3 d2) | Neg d3 => Neg (app d3 d2) end.

(** Drops the trailing zeros, and counts them. *)
Definition nztail (d : uint) : uint * nat :=
  let fix aux (d_rev : uint) : uint * nat :=
    match d_rev with
    | D0 d_rev0 => let (r, n) := aux d_rev0 in pair r (S n)
    | _ => pair d_rev O
    end in
  let (r, n) := aux (rev d) in pair (rev r) n.

Definition nztail_int (d : int) : int * nat :=
  match d with
  | Pos d0 => let (r, n) := nztail d0 in pair (Pos r) n
  | Neg d0 => let (r, n) := nztail d0 in pair (Neg r) n
  end.

Fixpoint del_head (n : nat) (d : uint) {struct n} : uint :=
  match n with
  | O => d
  | S n0 =>
      match d with
      | Nil => zero
      | D0 d0 | D1 d0 | D2 d0 | D3 d0 | D4 d0 | D5 d0 | D6 d0 | D7 d0
      | D8 d0 | D9 d0 => del_head n0 d0
      end
  end.

Definition del_head_int (n : nat) (d : int) : uint :=
  match d with Pos d0 | Neg d0 => del_head n d0 end.

Definition del_tail (n : nat) (d : uint) : uint := rev (del_head n (rev d)).

Definition del_tail_int (n : nat) (d : int) : int :=
  match d with Pos d0 => Pos (del_tail n d0) | Neg d0 => Neg (del_tail n d0) end.

(** Arithmetic on digits that have the least significant first. *)
Module Little.

Fixpoint succ (d : uint) : uint :=
  match d with
  | Nil => D1 Nil
  | D0 d0 => D1 d0 | D1 d0 => D2 d0 | D2 d0 => D3 d0 | D3 d0 => D4 d0
  | D4 d0 => D5 d0 | D5 d0 => D6 d0 | D6 d0 => D7 d0 | D7 d0 => D8 d0
  | D8 d0 => D9 d0 | D9 d0 => D0 (succ d0)
  end.

Fixpoint double (d : uint) : uint :=
  match d with
  | Nil => Nil
  | D0 d0 => D0 (double d0) | D1 d0 => D2 (double d0) | D2 d0 => D4 (double d0)
  | D3 d0 => D6 (double d0) | D4 d0 => D8 (double d0) | D5 d0 => D0 (succ_double d0)
  | D6 d0 => D2 (succ_double d0) | D7 d0 => D4 (succ_double d0) | D8 d0 => D6 (succ_double d0)
  | D9 d0 => D8 (succ_double d0)
  end
with succ_double (d : uint) : uint :=
  match d with
  | Nil => D1 Nil
  | D0 d0 => D1 (double d0) | D1 d0 => D3 (double d0) | D2 d0 => D5 (double d0)
  | D3 d0 => D7 (double d0) | D4 d0 => D9 (double d0) | D5 d0 => D1 (succ_double d0)
  | D6 d0 => D3 (succ_double d0) | D7 d0 => D5 (succ_double d0) | D8 d0 => D7 (succ_double d0)
  | D9 d0 => D9 (succ_double d0)
  end.

End Little.

Definition uint_of_uint (i : uint) : uint := i.
Definition int_of_int (i : int) : int := i.
