Fixpoint walk (n : nat) : nat := match n with O => O | S p => let a := n in let b := p in (fun c : nat => walk a) b end. (* error *)
