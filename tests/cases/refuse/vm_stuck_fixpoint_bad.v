Fixpoint spend (n : nat) : bool := match n with O => true | S k => andb (spend k) (spend k) end.
Definition zero := fix zero (n : nat) : nat := match tt with tt => 0 end.
Definition same (n : nat) : (if spend 16 then zero n else 1) = 0 := eq_refl. (* error *)
