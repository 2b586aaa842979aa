(* What simpl, cbn, hnf and red leave. *)

Ltac leaves actual expected := constr_eq actual expected.
Tactic Notation "simpl_gives" constr(term) constr(result) := let r := eval simpl in term in leaves r result.
Tactic Notation "cbn_gives" constr(term) constr(result) := let r := eval cbn in term in leaves r result.

Definition two := 2.
Definition next x := x + 1.
Definition test x := if Nat.eqb x 0 then 1 else 2.
Definition sign x := match x with 0 => 0 | _ => 1 end.
Definition alias := plus.
Definition flipped a b := plus b a.
Fixpoint even n := match n with 0 => true | S p => odd p end
with odd n := match n with 0 => false | S p => even p end.
Definition eager (a b : nat) := a + b.
Arguments eager a b /.
Definition frozen := plus.
Arguments frozen : simpl never.
Fixpoint minus n m := match n, m with S a, S b => minus a b | _, _ => n end.
Arguments minus : simpl nomatch.

Goal forall n m : nat, True.
Proof.
  intros n m.
  simpl_gives (two, next 2, test 0) (two, next 2, test 0).
  cbn_gives (two, next 2, test 0, test n) (two, 3, 1, test n).
  simpl_gives (sign two, sign (next 0), sign n) (1, 1, sign n).
  simpl_gives (alias (S n) m, flipped m (S n)) (S (alias n m), S (flipped m n)).
  cbn_gives (alias (S n) m, flipped m (S n)) (S (alias n m), S (n + m)).
  simpl_gives (even (S n), even (S (S n))) (odd n, even n).
  cbn_gives (even (S n)) (odd n).
  simpl_gives (eager n m, frozen 1 m) (n + m, frozen 1 m).
  simpl_gives (minus (S n) m, minus (S n) (S m)) (minus (S n) m, minus n m).
  simpl_gives (let x := n in x + x) (n + n).
  let r := eval hnf in (next (S n)) in leaves r (S (n + 1)).
  let r := eval red in (next n) in leaves r (n + 1).
  let r := eval cbv beta delta [next] in (next two) in leaves r (two + 1).
  let r := eval compute in (next two) in leaves r 3.
  exact I.
Qed.

(* hnf, and intro where it has to unfold, contract the redexes below the head too. *)
Definition fixes_all (f : nat -> nat) : Prop := forall n, f n = n.

Goal fixes_all (fun n => n + 0).
Proof.
  hnf. lazymatch goal with |- forall n, n + 0 = n => idtac end.
  intros n. symmetry. apply plus_n_O.
Qed.

Goal fixes_all (fun n => n + 0).
Proof. intros n. rewrite <- plus_n_O. reflexivity. Qed.

(* A definition that a hypothesis comes to mention moves up, and the hypotheses keep their order. *)
Goal forall a b : nat, a = 0 -> b = 1 -> True.
Proof.
  intros a b first second. pose (zero := 0). fold zero in first.
  lazymatch goal with newest : _ |- _ => constr_eq newest second end. exact I.
Qed.
