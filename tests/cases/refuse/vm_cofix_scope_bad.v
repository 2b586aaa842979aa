Fixpoint spend (n : nat) : bool := match n with O => true | S k => andb (spend k) (spend k) end.
CoInductive stream := More : nat -> stream -> stream.
Definition constant (a b : nat) := cofix again : stream := More b again.
Definition head (s : stream) := match s with More n _ => n end.
Definition same : head (if spend 16 then constant 1 2 else constant 3 4) = 1 := eq_refl. (* error *)
