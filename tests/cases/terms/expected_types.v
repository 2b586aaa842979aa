(* What is known of the expected type when a part of a term is read. *)
Coercion number (b : bool) := if b then 1 else 0.
Definition twice {A : Type} (a : A) := (a, a).
Fail Check twice true : nat * nat.
Arguments twice {A} & a.
Check twice true : nat * nat.
Arguments twice : clear bidirectionality hint.
Fail Check twice true : nat * nat.

(* A tactic runs before the later arguments are read. *)
Definition after {n : nat} (first : n <= 1) (second : n = 1) := n.
Definition early := after ltac:(match goal with |- ?n <= _ => is_evar n; apply le_n end) (eq_refl 1).

(* The type of a hypothesis that is applied before anything is known of it. *)
Lemma both_ways (R : nat -> nat -> Prop) (a b : nat) (all : forall x y, x = y -> R x y) (e : a = b) (f : b = a) :
  R a b /\ R b a.
Proof. refine ((fun H => conj (H a b e) (H b a f)) _). exact all. Qed.

(* A hole that can see a variable in two ways takes the inner one. *)
Lemma inner_first (n : nat) : n = n.
Proof. refine ((_ : forall m, _) n). clear n. reflexivity. Qed.
