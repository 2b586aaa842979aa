(** Recursive notations over terms and binders, in terms and in patterns. *)

Notation "<< x ; .. ; y >>" := (cons x .. (cons y nil) ..).
Notation "'backwards' ( x , .. , y )" := (cons y .. (cons x nil) ..) (at level 0).
Notation "'total' x + .. + y 'end'" := (Nat.add .. (Nat.add 0 x) .. y) (at level 0, x at level 9, y at level 9).
Notation "'all' x .. y , P" := (forall x, .. (forall y, P) ..) (at level 200, x binder, right associativity).
Notation "'lam' x .. y , t" := (fun x => .. (fun y => t) ..) (at level 200, x binder, right associativity).

Example forwards : << 1; 2; 3 >> = (1 :: 2 :: 3 :: nil)%list := eq_refl.
Example reversed : backwards (1, 2, 3) = << 3; 2; 1 >> := eq_refl.
Example folded : total 1 + 2 + 4 end = 7 := eq_refl.
Example tuples : (1, 2, 3) = pair (pair 1 2) 3 := eq_refl.
Example products : (all (a b : nat) (c : bool), a = b) = (forall a b : nat, bool -> a = b) := eq_refl.
Example functions : (lam a (b := S a) '(c, d), b + c * d) 1 (2, 3) = 8 := eq_refl.
Example witnesses : (exists a b, a = S b) = ex (fun a => ex (fun b => a = S b)) := eq_refl.

Definition second (l : list nat) := match l with << _; b >> | << _; b; _ >> => b | _ => 0 end.
Example in_patterns : (second << 1; 2 >>, second << 3; 4; 5 >>, second << 6 >>) = (2, 4, 0) := eq_refl.

Fail Notation "'loose' x ; .. ; y 'end'" := (x, y).

(* A list leaves its last element to a variable after the same separator. *)
Notation "<<< x , .. , y , z >>>" := (pair x .. (pair y z) ..).
Check eq_refl : <<< 1, 2, 3 >>> = (1, (2, 3)).
Check eq_refl : <<< 1, 2 >>> = (1, 2).

(* A pattern goes on above its level when nothing else fits. *)
Notation "'when' x 'fits' p 'then' a" := (match x with p => a | _ => 0 end) (at level 200, p pattern).
Check eq_refl : (when 5 fits S (S n) then n) = 3.

Notation "[[[ x ; .. ; y ]]]" := (cons x .. (cons y ltac:(exact (@nil nat))) ..) (only parsing).
Check eq_refl : [[[1; 2]]] = cons 1 (cons 2 nil).
