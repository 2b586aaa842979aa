(* `elim` reads the index of an open equation off a conclusion that `pattern` has prepared. *)

Axiom exchange : forall m n, m + n = n + m.

Goal forall a b, a + b = b + a.
Proof.
  intros a b.
  pattern (b + a).
  elim exchange.
  lazymatch goal with |- a + b = a + b => reflexivity end.
Qed.
