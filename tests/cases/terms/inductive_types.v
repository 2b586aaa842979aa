(* Inferred sorts, induction principles and projections. *)
Inductive single := Single.
Inductive two := One | Two.
Inductive rose := Node : list rose -> rose.
Inductive box (A : Type) := Box : A -> box A.
Definition sorts := (single : Prop, two : Set, rose : Set, box nat : Set).
Fail Definition too_low : Prop := rose.

Inductive wide := Leaf | Fan : (nat -> wide) -> wide.
Definition under_binders :
  forall P : wide -> Prop, P Leaf -> (forall w, (forall n, P (w n)) -> P (Fan w)) -> forall w, P w := wide_ind.

Inductive climbs (n : nat) : Prop := Top : n = 9 -> climbs n | Step : climbs (S n) -> climbs n.
Definition varying_parameter :
  forall P : nat -> Prop,
    (forall n, n = 9 -> P n) -> (forall n, climbs (S n) -> P (S n) -> P n) -> forall n, climbs n -> P n := climbs_ind.
Fail Definition no_large_elimination := climbs_rect.

Inductive even : nat -> Prop := Zero : even 0 | AfterOdd n : odd n -> even (S n)
with odd : nat -> Prop := AfterEven n : even n -> odd (S n).
Scheme even_mutual := Minimality for even Sort Prop with odd_mutual := Minimality for odd Sort Prop.
Combined Scheme parity_mutual from even_mutual, odd_mutual.
Definition combined :
  forall P Q : nat -> Prop,
    P 0 -> (forall n, odd n -> Q n -> P (S n)) -> (forall n, even n -> P n -> Q (S n)) ->
    (forall n, even n -> P n) /\ (forall n, odd n -> Q n) := parity_mutual.

Record bounded (limit : nat) := { value : nat; next := S value; fits : next <= limit }.
Definition projection_type : forall limit (b : bounded limit), next limit b <= limit := fits.
Example projects : next 1 (Build_bounded 1 0 (le_n 1)) = 1 := eq_refl.
Fail Variant looping := Again : looping -> looping.
