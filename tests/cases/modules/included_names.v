(* A hypothesis may hide what another file has at its top level, even by `Include`. It avoids what a module has. *)
Require Import Vector.
Goal forall t : nat, t = t.
Proof. intro. exact (eq_refl t). Qed.

Module Box. Definition u := 0. End Box.
Import Box.
Goal forall u : nat, u = u.
Proof. intro. exact (eq_refl u0). Qed.
