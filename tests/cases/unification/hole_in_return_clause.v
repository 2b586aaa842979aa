(* A hole in a return clause depends on the matched variable, even if a branch first gives it a shape with holes. *)

Inductive Known (n : nat) : Set := known : n = n -> Known n.

Goal forall n, Known n.
Proof.
  intros n.
  refine (match n as m return n = m -> _ with 0 => fun _ => known _ _ | S k => fun _ => _ end eq_refl).
  - lazymatch goal with |- 0 = 0 => reflexivity end.
  - lazymatch goal with |- Known (S k) => now constructor end.
Qed.
