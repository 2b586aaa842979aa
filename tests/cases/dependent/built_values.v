(** Values that tactics build compute and look as they do in Rocq. *)

Fixpoint tuple (n : nat) : Set := match n with 0 => unit | S m => (nat * tuple m)%type end.

(** [simpl] unfolds a recursion whose arguments depend on each other, and calls it by its name. *)
Definition total (n : nat) (start : nat) (t : tuple n) : nat.
Proof. induction n as [| n rest]; [exact start | exact (fst t + rest (snd t))]. Defined.

Goal forall n a (t : tuple n), total (S n) 0 (a, t) = 0.
Proof. intros. simpl. match goal with |- a + total n 0 t = 0 => idtac end. Abort.

(** Rewriting outside [Prop] uses the library's transports. *)
Definition forward n m (e : n = m) (t : tuple n) : tuple m.
Proof. rewrite e in t. exact t. Defined.

Definition backward n m (e : n = m) (t : tuple m) : tuple n.
Proof. rewrite e. exact t. Defined.

Goal forall n m e t, backward n m e (forward n m e t) = t.
Proof.
  intros. unfold backward, forward.
  match goal with |- eq_rec_r _ (eq_rect n _ t m e) e = t => destruct e end. reflexivity.
Qed.
