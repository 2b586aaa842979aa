(** Variables of a notation that are binders, and hygiene. *)

Notation "'twice' t" := (fun x : nat => t + t + x) (at level 10).
Example own_binder_captures_nothing : (fun x => twice x) 5 1 = 11 := eq_refl.

Notation "'with_one' y , t" := (let x := 1 in fun y : nat => x + t) (at level 200, y name).
Example given_binder_captures_nothing : (with_one x, x) 5 = 6 := eq_refl.

Notation "'do' p <- a ; b" := (match a with Some p => b | None => None end)
  (at level 200, p pattern, a at level 100, right associativity).
Example bound_patterns : (do (a, b) <- Some (1, 2); do c <- Some (a + b); Some (c * b)) = Some 6 := eq_refl.

Section Hidden.
  Variable v : nat.
  Notation outer := v.
  Example section_variable_is_not_captured : (fun v : nat => outer) 0 = v := eq_refl.
End Hidden.
Fail Check outer.

Notation double n := (n + n).
Notation push := cons.
Notation push_at := @cons.
Example abbreviations : push (double 2) nil = push_at nat 4 (@nil nat) := eq_refl.
Example abbreviation_in_pattern : match push 1 nil with push a _ => a | nil => 0 end = 1 := eq_refl.
Fail Check double.

Reserved Notation "a ~> b" (at level 70).
Inductive steps : nat -> nat -> Prop :=
| down n : S n ~> n
| under a b : a ~> b -> S a ~> S b
where "a ~> b" := (steps a b).
Check under _ _ (down 0) : 2 ~> 1.

Implicit Types (b : bool) (n : nat).
Definition typed_by_name b1 n' := (b1, n').
Check typed_by_name : bool -> nat -> bool * nat.
