(** Sequencing, backtracking, failure levels, selectors and focusing. *)

Tactic Notation "goals_are" int_or_var(n) := let found := numgoals in guard found = n.
Ltac is goal_ := lazymatch goal with |- ?found => constr_eq found goal_ end.

Goal (True /\ 0 = 0) /\ (1 = 1 /\ 2 = 2).
Proof.
  split; [split | ].
  Fail all: [> idtac | idtac].
  all: [> is True | .. | is (1 = 1 /\ 2 = 2)].
  all: cycle 1. is (0 = 0).
  all: swap 1 -1. is True.
  3: split; reflexivity.
  all: goals_are 2.
  Fail 3: idtac.
  - exact I.
  - split. { reflexivity. } reflexivity.
Qed.

(** A later failure asks an earlier tactic for its next success. *)
Goal False \/ True.
Proof.
  Fail once constructor; exact I.
  Fail (left || right); exact I.
  Fail first [left | right]; exact I.
  Fail exactly_once constructor.
  assert_succeeds ((left + right); exact I).
  assert_succeeds (try constructor; exact I).
  Fail match goal with _ => constructor end; exact I.
  assert_succeeds (lazymatch goal with _ => constructor end; exact I).
  assert_succeeds (multimatch goal with _ => left | _ => right end; exact I).
  solve [constructor; trivial].
Qed.

Goal True.
Proof.
  try fail.
  Fail try fail 1.
  try (try fail 1).
  Fail match goal with _ => fail 1 | _ => idtac end.
  match goal with _ => fail | _ => idtac end.
  Fail lazymatch goal with _ => fail | _ => idtac end.
  Fail progress idtac.
  Fail progress simpl.
  Fail try no_such_tactic.
  tryif fail then fail 1 else idtac.
  Fail exact I; gfail.
  exact I; fail.
Qed.

Goal True /\ (True /\ True) /\ True.
Proof. repeat split. Qed.

Goal nat -> nat -> nat -> True.
Proof with exact I. do 2 intro. is (nat -> True). intro... Qed.

(** Assigning an evar of the goal is progress, and solves the goal that it is. *)
Goal exists n, n = 1.
Proof.
  unshelve eexists. all: goals_are 2.
  2: match goal with |- ?witness = _ => is_evar witness; progress unify witness 1 end.
  all: goals_are 1.
  reflexivity.
Qed.

Goal exists n : nat, n = n.
Proof. eexists. reflexivity. Unshelve. exact 0. Qed.

Goal exists n, n = 2.
Proof. eexists. instantiate (1 := 1 + 1). is (1 + 1 = 2). reflexivity. Qed.

Goal nat -> True.
Proof. intro n. evar (k : nat). instantiate (k := n). assert (k = n) by reflexivity. exact I. Qed.
