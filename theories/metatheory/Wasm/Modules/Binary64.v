(** Addition and multiplication of IEEE 754 binary64 floats, on their bit patterns.

    This is one value of the parameter [floats], for evaluating examples: no theorem about the
    compiler depends on it. The exact result is rounded to the nearest float, and a tie goes to
    the even one. Of the NaNs that WebAssembly allows as a result, it gives the canonical one. *)

Require Import ZArith.
Require Import Meta.Wasm.Modules.Words64.

Local Open Scope Z_scope.

Definition sign_bit : Z := 0x8000000000000000.
Definition infinity : Z := 0x7FF0000000000000.
Definition not_a_number : Z := 0x7FF8000000000000.
Definition least_exponent : Z := -1074.

Definition is_negative (x : Z) : bool := sign_bit <=? x.
Definition magnitude (x : Z) : Z := if is_negative x then x - sign_bit else x.
Definition with_sign (negative : bool) (x : Z) : Z := if negative then sign_bit + x else x.
Definition is_infinite (x : Z) : bool := magnitude x =? infinity.
Definition is_nan (x : Z) : bool := infinity <? magnitude x.

(** A finite float has the magnitude [significand x * 2 ^ exponent x]. *)
Definition binade (x : Z) : Z := Z.max 0 (Z.shiftr (magnitude x) 52 - 1).
Definition exponent (x : Z) : Z := least_exponent + binade x.
Definition significand (x : Z) : Z := magnitude x - Z.shiftl (binade x) 52.

(** The integer nearest to [n / 2 ^ shift]. *)
Definition nearest (n shift : Z) : Z :=
  if shift <=? 0 then Z.shiftl n (- shift)
  else
    let below := Z.shiftr n shift in
    match n - Z.shiftl below shift ?= Z.shiftl 1 (shift - 1) with
    | Lt => below
    | Eq => if Z.even below then below else below + 1
    | Gt => below + 1
    end.

(** The float nearest to [n * 2 ^ e], for [0 <= n]. A significand that is rounded up to 2^53
    carries into the exponent. *)
Definition round (n e : Z) : Z :=
  if n =? 0 then 0
  else
    let e' := Z.max least_exponent (e + Z.log2 n - 52) in
    Z.min infinity (Z.shiftl (e' - least_exponent) 52 + nearest n (e' - e)).

Definition add (x y : Z) : Z :=
  if (is_nan x || is_nan y)%bool then not_a_number
  else if is_infinite x then (if (is_infinite y && negb (x =? y))%bool then not_a_number else x)
  else if is_infinite y then y
  else
    let e := Z.min (exponent x) (exponent y) in
    let scaled z := (if is_negative z then -1 else 1) * Z.shiftl (significand z) (exponent z - e) in
    let exact := scaled x + scaled y in
    with_sign (if exact =? 0 then (is_negative x && is_negative y)%bool else exact <? 0)
      (round (Z.abs exact) e).

Definition mul (x y : Z) : Z :=
  let negative := xorb (is_negative x) (is_negative y) in
  if (is_nan x || is_nan y)%bool then not_a_number
  else if (is_infinite x || is_infinite y)%bool
  then if Z.min (magnitude x) (magnitude y) =? 0 then not_a_number else with_sign negative infinity
  else with_sign negative (round (significand x * significand y) (exponent x + exponent y)).

Definition binary64 : floats := {|
  float_add := fun x y => wrap64 (add x y);
  float_mul := fun x y => wrap64 (mul x y);
  float_add_is_word := fun x y => wrap64_is_word (add x y);
  float_mul_is_word := fun x y => wrap64_is_word (mul x y)
|}.

(** 0.1 + 0.2 is the float after 0.3. *)
Example sum_is_rounded : add 0x3FB999999999999A 0x3FC999999999999A = 0x3FD3333333333334.
Proof. vm_compute. reflexivity. Qed.

(** Half of 3 * 2^-1074 lies between two floats. *)
Example tie_goes_to_even : mul 3 0x3FE0000000000000 = 2.
Proof. vm_compute. reflexivity. Qed.

Example product_overflows : mul 0x7FE0000000000000 0xC000000000000000 = sign_bit + infinity.
Proof. vm_compute. reflexivity. Qed.
