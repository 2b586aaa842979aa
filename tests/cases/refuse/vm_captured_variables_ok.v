Fixpoint spend (n : nat) : bool := match n with O => true | S k => andb (spend k) (spend k) end.
Definition pick (a b : nat) := if spend 16 then fun n : nat => (n, b, a) else fun n => (n, a, b).
Definition same a b : pick a b = fun n => (n, b, a) := eq_refl.
