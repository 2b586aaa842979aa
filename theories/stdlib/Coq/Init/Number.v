(** Numerals in either base. *)

Require Import Coq.Init.Notations Coq.Init.Logic Coq.Init.Datatypes Coq.Init.Specif.
Require Coq.Init.Decimal Coq.Init.Hexadecimal.

Variant uint : Set := UIntDecimal (u : Decimal.uint) | UIntHexadecimal (u : Hexadecimal.uint).

Variant signed_int : Set := IntDecimal (i : Decimal.int) | IntHexadecimal (i : Hexadecimal.int).
Notation int := signed_int.

Variant number : Set := Decimal (d : Decimal.decimal) | Hexadecimal (h : Hexadecimal.hexadecimal).

Lemma uint_eq_dec (x y : uint) : {x = y} + {x <> y}.
Proof.
  destruct x as [a | a], y as [b | b]; try (right; discriminate).
  - destruct (Decimal.uint_eq_dec a b); [left | right]; congruence.
  - destruct (Hexadecimal.uint_eq_dec a b); [left | right]; congruence.
Defined.

Lemma signed_int_eq_dec (x y : int) : {x = y} + {x <> y}.
Proof.
  destruct x as [a | a], y as [b | b]; try (right; discriminate).
  - destruct (Decimal.signed_int_eq_dec a b); [left | right]; congruence.
  - destruct (Hexadecimal.signed_int_eq_dec a b); [left | right]; congruence.
Defined.

Lemma number_eq_dec (x y : number) : {x = y} + {x <> y}.
Proof.
  destruct x as [a | a], y as [b | b]; try (right; discriminate).
  - destruct (Decimal.decimal_eq_dec a b); [left | right]; congruence.
  - destruct (Hexadecimal.hexadecimal_eq_dec a b); [left | right]; congruence.
Defined.

Definition uint_beq (X Y : uint) : bool := if uint_eq_dec X Y then true else false.
Definition signed_int_beq (X Y : int) : bool := if signed_int_eq_dec X Y then true else false.
Definition number_beq (X Y : number) : bool := if number_eq_dec X Y then true else false.

Definition uint_of_uint (i : uint) : uint := i.
Definition int_of_int (i : int) : int := i.
