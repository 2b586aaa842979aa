(* Coercions between named classes, to sorts and to functions. *)
Inductive expr := Num (n : nat) | Flag (b : bool) | Plus (a b : expr).
Coercion Num : nat >-> expr.
Example direct : Plus 1 2 = Plus (Num 1) (Num 2) := eq_refl.

Coercion bit (b : bool) : nat := if b then 1 else 0.
Example composed : Plus true 0 = Plus (Num (bit true)) (Num 0) := eq_refl.

(* The path that was complete first stays. *)
Coercion Flag : bool >-> expr.
Example oldest : Plus true 0 = Plus (Num (bit true)) (Num 0) := eq_refl.

Coercion is_true : bool >-> Sortclass.
Example holds : Nat.eqb 2 2 := eq_refl.

Record pointed := { carrier :> Type; point : carrier }.
Definition twice (P : pointed) (x : P) : P * P := (x, point P).

Record map (A B : pointed) := { run :> A -> B; keeps : run (point A) = point B }.
Definition through (A B : pointed) (f : map A B) (x : A) : B := f x.

Definition lifted (f : nat -> bool) : nat -> nat := f.
Example under_function : lifted (fun _ => true) 5 = 1 := eq_refl.

Definition is_zero (e : expr) := match e with 0 => true | Plus 0 0 => true | _ => false end.
Example in_patterns : is_zero (Plus 0 0) = true := eq_refl.

Fail Definition backwards (e : expr) : nat := e.
