(** [btauto] decides equations between boolean expressions, by their truth tables. *)

Require Coq.Bool.Bool.

(** Runs [split_on] on the first part of [test] that is neither a constant nor a connective. *)
Local Ltac on_first_atom test split_on :=
  let either a b := first [on_first_atom a split_on | on_first_atom b split_on] in
  lazymatch test with
  | true => fail
  | false => fail
  | negb ?a => on_first_atom a split_on
  | andb ?a ?b => either a b
  | orb ?a ?b => either a b
  | xorb ?a ?b => either a b
  | if ?a then ?b else ?c => first [either a b | on_first_atom c split_on]
  | _ => split_on test
  end.

Ltac btauto :=
  lazymatch goal with
  | |- @eq bool ?a ?b =>
      tryif on_first_atom (xorb a b) ltac:(fun atom => case atom)
      then cbn [negb andb orb xorb]; btauto
      else first [reflexivity | fail 1 "Not a tautology"]
  | |- _ => fail "The goal is not an equation between booleans"
  end.
