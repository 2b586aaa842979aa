(* Into and out of subsets, under pairs and functions, and along equations. *)
Require Import Coq.Program.Program.
Local Obligation Tactic := idtac.

Program Definition twice (x : {k : nat | k > 0}) : nat := x + x.
Goal forall x, twice x = proj1_sig x + proj1_sig x. Proof. reflexivity. Qed.

Program Definition call (f : {g : nat -> nat | g 0 = 0}) := f 1.

Program Definition weaken (x : {k : nat | k > 1}) : option {k : nat | k > 0} := Some x.
Next Obligation. match goal with |- forall x, _ (proj1_sig x) => intros [k large] end. apply le_S_n, le_S, large. Qed.

Program Definition widen (f : {k : nat | k = k} -> nat * nat) : nat -> nat * {k : nat | k <= k} := f.
Next Obligation. reflexivity. Qed.
Next Obligation. intros. apply le_n. Qed.

Inductive row : nat -> Type := none : row 0 | more n : bool -> row n -> row (S n).
Program Definition pad n (r : row n) : row (n + 0) := r.
Next Obligation. match goal with |- forall n, row n -> n = n + 0 => intros end. apply plus_n_O. Qed.

Fail Program Definition retype n (l : list (row n)) : list (row (n + 0)) := l.

Program Definition previous (x : {k : nat | k <> 0}) : nat := match x with 0 => ! | S k => k end.
Next Obligation. intros [k differs] value same. apply differs. symmetry. exact same. Qed.

Program Definition decide (b : bool) : {b = true} + {b = false} := if dec b then in_left else in_right.
Solve Obligations with intros; assumption.
Check (fun x : {k : nat | k = 0} => `x) : _ -> nat.
Check () : ().
