(* Proofs that call each other: Theorem ... with, Fixpoint and CoFixpoint by tactics, and fix ... with. *)

Inductive even : nat -> Prop := even_zero : even 0 | even_next n : odd n -> even (S n)
with odd : nat -> Prop := odd_next n : even n -> odd (S n).

Lemma even_more k n : even n -> even (S (S n)) /\ k = k + 0
with odd_more : forall n, odd n -> odd (S (S n)).
Proof.
  - intros [| m H]; (split; [| apply plus_n_O]).
    + repeat constructor.
    + constructor. apply odd_more. exact H.
  - intros n [m H]. constructor. apply (even_more 0). exact H. Guarded.
Qed.
Check odd_more : forall n, odd n -> odd (S (S n)).
Print Assumptions odd_more.

Lemma left_loop (n : nat) : False with right_loop (n : nat) : False.
Proof. exact (right_loop n). exact (left_loop n). Fail Guarded. Abort.

Fixpoint double (unused : bool) (n : nat) : nat.
Proof. destruct n as [| m]. exact 0. exact (S (S (double unused m))). Defined.
Check eq_refl : double true 2 = 4.
Goal forall n, double true (S n) = S (S (double true n)).
Proof. intro n. simpl. match goal with |- ?a = ?a => reflexivity end. Qed.

Fixpoint hidden (n m : nat) {struct m} : nat.
Proof. destruct m as [| p]. exact n. exact (hidden n p). Qed.
Fail Check eq_refl : hidden 0 0 = 0.

Section Parity.
  Variable start : bool.
  Fixpoint is_even (n : nat) : bool with is_odd (n : nat) : bool.
  Proof.
    - destruct n as [| m]. exact start. exact (is_odd m).
    - destruct n as [| m]. exact (negb start). exact (is_even m).
  Defined.
End Parity.
Check eq_refl : is_odd true 3 = true.

Goal forall n, even n -> n = n.
Proof.
  fix on_even 2 with (on_odd n (H : odd n) {struct H} : n = n).
  - intros n [| m H]. reflexivity. exact (f_equal S (on_odd m H)).
  - intros n [m H]. exact (f_equal S (on_even m H)).
Qed.

CoInductive ping := Ping : pong -> ping with pong := Pong : ping -> pong.
Theorem serve : ping with answer : pong.
Proof. exact (Ping answer). exact (Pong serve). Qed.

CoFixpoint rally (n : nat) : ping.
Proof. exact (Ping (Pong (rally (S n)))). Defined.
