Require Import ZArith.
Fixpoint spend (n : nat) : bool := match n with O => true | S k => andb (spend k) (spend k) end.
Definition same : (if spend 16 then 2 ^ 53 * 2 ^ 11 + 1 else 0)%Z = 1%Z := eq_refl. (* error *)
