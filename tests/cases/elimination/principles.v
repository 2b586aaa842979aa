(* Elimination by a given principle, and the eliminations that leave the context alone. *)

Tactic Notation "has" hyp(name) ":" constr(statement) := let actual := type of name in constr_eq actual statement.
Tactic Notation "shows" constr(statement) := lazymatch goal with |- ?actual => constr_eq actual statement end.

Lemma by_twos (P : nat -> Prop) : P 0 -> P 1 -> (forall n, P n -> P (S (S n))) -> forall n, P n.
Proof.
  intros zero one step n. enough (both : P n /\ P (S n)) by exact (proj1 both).
  induction n as [| n [here next]]; split; auto.
Qed.

Lemma in_step (R : nat -> nat -> Prop) :
  (forall m, R 0 m) -> (forall n, R (S n) 0) -> (forall n m, R n m -> R (S n) (S m)) -> forall n m, R n m.
Proof. intros left right both. induction n; destruct m; auto. Qed.

Goal forall k, k + 0 = k.
Proof.
  induction k using by_twos; [reflexivity | reflexivity |].
  has IHk : (k + 0 = k). exact (f_equal (fun n => S (S n)) IHk).
Qed.

(* Names come from the last subject. *)
Goal forall a b, a + b = a + b.
Proof.
  intros a b. Fail induction a using in_step.
  induction a, b using in_step; [| | has IHb1 : (b1 + b2 = b1 + b2)]; reflexivity.
Qed.

Inductive even : nat -> Prop := even_zero : even 0 | even_next : forall n, odd n -> even (S n)
with odd : nat -> Prop := odd_next : forall n, even n -> odd (S n).
Scheme even_mutual := Minimality for even Sort Prop with odd_mutual := Minimality for odd Sort Prop.

Goal forall n, even n -> 0 <= n.
Proof.
  intros n H. Fail induction H using even_mutual.
  induction H using even_mutual with (P0 := fun n => 0 <= n); [apply le_n | |]; apply le_S, IHeven.
Qed.

(* A parameter that is not uniform varies as an index does. *)
Goal forall (R : nat -> nat -> Prop) x, Acc R x -> ~ R x x.
Proof. induction 1 as [x _ IH]. intro loop. exact (IH x loop loop). Qed.

Goal forall n, n = 0 -> n + 0 = n.
Proof.
  intros n H.
  assert_succeeds (case n; [has H : (n = 0) | shows (forall k, S k + 0 = S k)]).
  assert_succeeds (pattern n at 2; case n; [shows (n + 0 = 0) |]).
  assert_succeeds (elimtype False; shows False).
  elim n; [reflexivity |]. intros k IH. exact (f_equal S IH).
Qed.

Goal forall b : bool, negb (negb b) = b.
Proof. simple destruct b; has b : bool; reflexivity. Qed.

Goal forall A B C : Prop, A /\ (B \/ C) /\ (exists n, n = 0) -> C \/ B.
Proof.
  intros A B C H. assert_succeeds (decompose [and] H; has H2 : (B \/ C)).
  decompose [and or ex] H; [right | left]; assumption.
Qed.
