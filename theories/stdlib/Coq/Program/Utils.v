(** Notations for programs whose proofs are left as obligations. *)

Require Export Coq.Program.Tactics.
Require Coq.Bool.Sumbool.

Notation "{ ( x , y )  :  A  |  P }" := (sig (fun anonymous : A => let (x, y) := anonymous in P))
  (x name, y name, at level 10) : type_scope.

Declare Scope program_scope.
Delimit Scope program_scope with prg.

(** A case that cannot arise. *)
Notation " ! " := (False_rect _ _) : program_scope.

Notation " `  t " := (proj1_sig t) (at level 10, t at next level) : program_scope.

(** Tests a boolean, and remembers the outcome as an equation. *)
Notation dec := Sumbool.sumbool_of_bool.

Notation in_left := (@left _ _ _).
Notation in_right := (@right _ _ _).
