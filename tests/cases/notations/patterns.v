(** Patterns, named arguments and records, with what is refused. *)

Definition classify n := match n with 0 | 1 => 0 | S (S (0 | 2) as k) => k | _ => 9 end.
Example alternatives : (classify 1, classify 2, classify 4, classify 3) = (0, 1, 3, 9) := eq_refl.

Fail Check fun p : nat * nat => match p with (a, a) => a end.
Fail Check fun n => match n with S a b => a | _ => 0 end.
Fail Check fun n => match n with S => 0 | _ => 0 end.
Fail Check fun n => match n with S a | O => 0 end.
Fail Check fun n => match n with plus a b => a end.
Fail Check fun n : nat => match n with 0, 0 => 0 end.
Fail Check fun l : list nat => match l with @cons A _ _ => 0 | _ => 1 end.
Check fun l : list nat => match l with @cons _ a _ => a | @nil _ => 1 end.

Example named : nil (A := nat) = @nil nat := eq_refl.
Fail Check nil (B := nat).
Example several_lists : inl bool 1 = inl 1 := eq_refl.
Example local_implicit : (let same {A} (a : A) := a in (same 1, same true)) = (1, true) := eq_refl.

Record point := { x : nat; y : nat }.
Example any_order : {| y := 2; x := 1 |}.(x) = 1 := eq_refl.
Example record_pattern : (fun '{| y := b |} => b) (Build_point 1 2) = 2 := eq_refl.
Fail Check {| x := 1; x := 2 |}.
Fail Check {| x := 1; S := 2 |}.
Fail Check -1.
