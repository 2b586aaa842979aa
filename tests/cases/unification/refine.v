(* The names of the hypotheses under the holes of refine. *)
Parameter R : nat -> nat -> Prop.

(* A binder keeps its name, and the hypothesis that it hides takes a new one. *)
Goal forall n m, R n m.
Proof. intro n. refine (fun n => _). change (R n0 n). Abort.

Goal forall n, R n n.
Proof. intro n. refine (match n with 0 => _ | S n => _ end). 2: change (R (S n) (S n)); clear n0. Abort.

(* Of two variables that stand for one term, an evar takes the newer. *)
Goal forall n, R n n.
Proof. refine (fun n => (_ : forall n, _) n). clear n. intro k. change (R k k). Abort.

(* A later equation may decide for the older. *)
Definition moved (a b : nat) (same : a = b) (start : R a a) : R a b :=
  match same in _ = c return R _ c with eq_refl => start end.

Definition moved_twice (g : nat -> nat -> nat) (a b c d : nat) (first : a = b) (second : c = d) : g a c = g b d :=
  match first in _ = x return _ = g x _ with
  | eq_refl => match second in _ = y return _ = g _ y with eq_refl => eq_refl end
  end.

(* specialize replaces the hypothesis at the head, beneath binders too. *)
Goal (forall n m, R n m) -> R 1 0.
Proof. intro all. specialize (fun n => all n 0). exact (all 1). Qed.

Class Default := { default : nat }.
#[local] Instance zero : Default := {| default := 0 |}.
Goal nat.
Proof. notypeclasses refine (@default _). exact zero. Qed.
