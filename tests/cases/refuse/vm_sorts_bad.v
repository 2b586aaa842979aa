Fixpoint spend (n : nat) : bool := match n with O => true | S k => andb (spend k) (spend k) end.
Definition Big := Type.
Definition itself : (if spend 16 return Type then Big else nat) := Big. (* error *)
