(* decide equality and ring. *)
Require Import Arith ZArith List.

Inductive shape := Dot | Line (length : nat) (solid : bool) (rest : shape) | Fork (l r : shape).

Definition shape_eq_dec (x y : shape) : {x = y} + {x <> y}.
Proof. decide equality; [apply Bool.bool_dec | apply Nat.eq_dec]. Defined.

Goal (if shape_eq_dec (Line 1 true Dot) (Line 1 false Dot) then 0 else 1) = 1.
Proof. reflexivity. Qed.

Goal forall x y : option (nat * bool), x <> y \/ x = y.
Proof. repeat decide equality. Qed.

Goal forall a b, (a + b) * (a + b) = a * a + 2 * a * b + b * b.
Proof. intros. ring. Qed.

Goal forall a b : Z, (a = b -> (a - b) * (a + b) = a * a - b * b /\ a - b = 0)%Z.
Proof. intros a b same. split; [ring |]. Fail ring. subst. ring. Qed.
