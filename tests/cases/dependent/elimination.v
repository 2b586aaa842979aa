(** [dependent destruction] and [dependent induction]. *)

Require Import Coq.Program.Equality Coq.Program.Tactics.

Inductive row (A : Type) : nat -> Type :=
| stop : row A 0
| more : forall n, A -> row A n -> row A (S n).

Lemma empty_row A (r : row A 0) : r = stop A.
Proof. dependent destruction r. reflexivity. Qed.

Lemma full_row A n (r : row A (S n)) : exists a rest, r = more A n a rest.
Proof. dependent destruction r. exists a, r. reflexivity. Qed.

Lemma same_rest n a b (r s : row nat n) : more _ n a r = more _ n b s -> r = s.
Proof. intros same. dependent destruction same. reflexivity. Qed.

Lemma one_loop (n : nat) (loop : n = n) : loop = eq_refl.
Proof. dependent destruction loop. reflexivity. Qed.

Inductive walk : nat * nat -> nat * nat -> Prop :=
| stay : forall p, walk p p
| climb : forall a b p, walk (a, S b) p -> walk (a, b) p.

Lemma same_column a b c d : walk (a, b) (c, d) -> a = c.
Proof.
  intros path. dependent induction path.
  - reflexivity.
  - exact (IHpath a (S b) c d eq_refl eq_refl).
Qed.

Inductive even : nat -> Prop := zero : even 0 | skip : forall n, even n -> even (S (S n)).

(** A case whose equation is absurd disappears, and later hypotheses keep their names. *)
Goal forall n, even (S (S n)) -> n = n -> even n.
Proof. intros n both later. dependent destruction both. pose (later : n = n). exact both. Qed.

(** An equation that cannot be solved stays, as [x]. *)
Goal forall n, even (n + n) -> n + n = 0 \/ exists m, n + n = S (S m).
Proof. intros n H. dependent destruction H; rewrite <- x; eauto. Qed.

Goal forall k n, even (S n) -> k <= k + 0 -> True.
Proof.
  intros k n H. dependent induction H generalizing k.
  pose (IHeven : forall k, n0 = S (S n0) -> k <= k + 0 -> True). trivial.
Qed.

Goal forall P Q : nat -> Prop, (exists n, P n /\ Q n) -> exists n, Q n.
Proof. intros P Q some. destruct_conjs. exists some. assumption. Qed.

(** A parameter that varies counts as an index. *)
Inductive grounded (n : nat) : Prop := ground : (forall m, m < n -> grounded m) -> grounded n.

Goal forall n, grounded (S n) -> grounded n.
Proof. intros n H. dependent destruction H. apply H. constructor. Qed.
