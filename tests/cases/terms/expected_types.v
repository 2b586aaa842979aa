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
