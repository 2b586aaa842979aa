Fixpoint spend (n : nat) : bool := match n with O => true | S k => andb (spend k) (spend k) end.
Definition same (A B : Prop) : (if spend 16 then A -> B else A) = (A -> B) := eq_refl.
