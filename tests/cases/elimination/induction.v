(* destruct and induction: the names that they generate, the places of hypotheses, and what they clear. *)

Inductive tree := Leaf | Node (left : tree) (label : nat) (right : tree).
Inductive sorted : tree -> Prop :=
| sorted_leaf : sorted Leaf
| sorted_node : forall l v r, sorted l -> sorted r -> sorted (Node l v r).

Tactic Notation "has" hyp(name) ":" constr(statement) := let actual := type of name in constr_eq actual statement.
Tactic Notation "newest" hyp(name) := lazymatch goal with H : _ |- _ => constr_eq H name end.
Tactic Notation "shows" constr(statement) := lazymatch goal with |- ?actual => constr_eq actual statement end.

Goal forall n, n + 0 = n.
Proof.
  induction n.
  - shows (0 + 0 = 0). Fail clear n. reflexivity.
  - has IHn : (n + 0 = n). exact (f_equal S IHn).
Qed.

(* Several recursive fields are numbered from one. *)
Goal forall t t1 : tree, t = t /\ t1 = t1.
Proof.
  intros t t1. split.
  - induction t; [reflexivity |]. shows (Node t2 label t3 = Node t2 label t3). has IHt1 : (t2 = t2). reflexivity.
  - induction t1; [reflexivity |]. has IHt1_2 : (t1_2 = t1_2). reflexivity.
Qed.

(* The hypotheses about a derivation are named after it, or after its type if it is an H. *)
Goal forall t, sorted t -> t = t.
Proof.
  assert_succeeds (induction 1; [| has H0 : (sorted r); has IHsorted2 : (r = r)]).
  intros t D2. induction D2; [reflexivity |]. has D2_1 : (sorted l). has IHD2_2 : (r = r). reflexivity.
Qed.

(* Dependent hypotheses return above the induction hypothesis, which quantifies over them. *)
Goal forall n m : nat, n = m -> m = n.
Proof.
  intros n m E. induction n as [| k].
  - has E : (0 = m). exact (eq_sym E).
  - has IHk : (k = m -> m = k). newest IHk. exact (eq_sym E).
Qed.

(* The fields take the place of the subject. *)
Goal forall A B C : Prop, A /\ B -> C -> B.
Proof. intros A B C both last. destruct both. newest last. exact H0. Qed.

(* A term is replaced everywhere, and its holes are filled from the goal. *)
Goal forall (f : nat -> bool) n, f n = true -> (if f n then 1 else 0) = 1.
Proof.
  intros f n H. destruct (f _) eqn:?.
  - has Heqb : (f n = true). has H : (true = true). reflexivity.
  - discriminate H.
Qed.

(* A variable stays if it is remembered or parenthesised. *)
Goal forall n : nat, n = n.
Proof.
  intro n. assert_succeeds (destruct (n); [| shows (S n0 = S n0)]).
  destruct n eqn:E; [reflexivity |]. has E : (n = S n0). reflexivity.
Qed.

(* Premises come before the cases of destruct, and after those of induction. *)
Goal forall A B C : Prop, (A -> B \/ C) -> A -> C \/ B.
Proof.
  intros A B C H a. assert_succeeds (induction H; [| | shows A]).
  destruct H as [b | c]; [exact a | right; exact b | left; exact c].
Qed.

Goal (forall n, exists m, n < m) -> exists m, 3 < m.
Proof.
  intro H. Fail destruct H.
  assert_succeeds (destruct H with 4 as [m L]; has L : (4 < m)).
  edestruct H as [m L]. exists m. exact L.
Qed.

(* An index that is no variable is generalised. *)
Goal forall l r, sorted (Node l 0 r) -> Node l 0 r = Node l 0 r.
Proof. intros l r H. destruct H; [shows (Leaf = Leaf) | shows (Node l0 v r0 = Node l0 v r0)]; reflexivity. Qed.

(* An in clause generalises the hypotheses that it lists and drops the others about the subject. *)
Goal forall n m : nat, n <= m -> n <= n.
Proof.
  intros n m H. induction n in m |- *; [apply le_n |].
  has IHn : (nat -> n <= n). Fail clear H. apply le_n.
Qed.

Goal forall (n : nat) (p : nat * nat), n = n.
Proof.
  intros n p. Fail destruct n as [a]. Fail destruct p as (a, b, c). Fail destruct n as [| p].
  destruct n as [| [| k]], p as [a _]; [shows (0 = 0) | shows (1 = 1) | shows (S (S k) = S (S k))]; reflexivity.
Qed.

(* Neither a proof of a disjunction nor a value that a type relies on can be analysed at will. *)
Goal forall A B : Prop, A \/ B -> bool.
Proof. intros A B H. Fail destruct H. Fail induction H. exact true. Qed.

Goal forall (n : nat) (E : n = n), E = E -> True \/ E = eq_refl.
Proof. intros n E. Fail destruct E. left. exact I. Qed.

Section Kept.
  Variable size : nat.
  Goal size = size.
  Proof. destruct size; [has size : nat | shows (S n = S n)]; reflexivity. Qed.
End Kept.
