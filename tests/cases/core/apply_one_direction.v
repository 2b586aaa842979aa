(* `apply ->` and `apply <-` leave open the variables that they cannot find, and list the premises from the last. *)
Section Directions.
  Variables (P : nat -> nat -> Prop) (Q : nat -> Prop).
  Hypothesis same : forall a b, a <= a -> b >= b -> (P a b <-> Q a).

  Goal Q 1 -> P 1 2.
  Proof. intro H. apply <- same in H; [exact H | exact (le_n 2) | exact (le_n 1)]. Qed.

  Goal P 1 2 -> Q 1.
  Proof. intro H. apply -> same; [exact H | exact (le_n 2) | exact (le_n 1)]. Qed.
End Directions.

(* The direction that `apply … in` picks by itself is a hypothesis of the premises, and nothing else is new there. *)
Goal forall A B C : Prop, (A -> (B <-> C)) -> A -> B -> C.
Proof.
  intros A B C both a b. apply both in b as c; [exact c |].
  pose proof (H : A -> B -> C). clear H H0 b. Fail match goal with _ : B |- _ => idtac end. exact a.
Qed.
