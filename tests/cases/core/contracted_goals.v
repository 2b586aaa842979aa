(* These tactics contract the redexes of the goals that they make. *)

Goal forall a b, a = b -> (fun n => n + 1) a = b + 1.
Proof.
  intros a b equal.
  assert_succeeds (generalize (f_equal (fun n => n + 1) equal); lazymatch goal with |- a + 1 = b + 1 -> a + 1 = _ => idtac end).
  assert_succeeds (generalize dependent b; lazymatch goal with |- forall b, _ -> a + 1 = _ => idtac end).
  assert_succeeds (absurd ((fun n => n = a) b); [lazymatch goal with |- b <> a => idtac end |]).
  transitivity ((fun n => n + 1) b); [lazymatch goal with |- a + 1 = b + 1 => idtac end |]; now subst.
Qed.
