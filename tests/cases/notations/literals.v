(* Literals that a script's own functions read, and keywords that start with a period. *)
Require Import ZArith Coq.Strings.Byte.

Inductive trit := Low | Mid | High.
Definition read_trit (z : Z) := match z with (-1)%Z => Some Low | 0%Z => Some Mid | 1%Z => Some High | _ => None end.
Definition write_trit t := match t with Low => (-1)%Z | Mid => 0%Z | High => 1%Z end.
Declare Scope trit_scope.
Delimit Scope trit_scope with trit.
Number Notation trit read_trit write_trit : trit_scope.
Check eq_refl : (-1)%trit = Low.
Fail Check 2%trit.
Check eq_refl : match High with 1%trit => true | _ => false end = true.

Inductive digits := Digits (d : Number.uint).
Definition undigits '(Digits d) := d.
Number Notation digits Digits undigits : trit_scope.
Check eq_refl : 12%trit = Digits (Number.UIntDecimal (Decimal.D1 (Decimal.D2 Decimal.Nil))).

Inductive label := Label (text : list byte).
Definition unlabel '(Label text) := text.
String Notation label Label unlabel : trit_scope.
Check eq_refl : "a"%trit = Label (cons x61 nil).

Notation "p '.first'" := (fst p) (at level 2).
Check fun p : nat * bool => p.first + 1.
