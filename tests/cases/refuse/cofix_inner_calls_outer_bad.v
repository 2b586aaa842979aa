CoInductive stream := More : nat -> stream -> stream.
Definition ones := cofix outer : stream := (cofix inner (n : nat) : stream := outer) 1. (* error *)
