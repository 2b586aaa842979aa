(* Injection sees through a dependent pair if Scheme Equality has made its first component decidable. *)
Inductive shape := Leaf | Node (left right : shape).
Scheme Equality for shape.
Parameter tree : shape -> Type.
Inductive packed := Pack (s : shape) (t : tree s).

Goal forall s a b, Pack s a = Pack s b -> a = b.
Proof. intros s a b H. Fail injection H. Abort.

Require Import Coq.Logic.Eqdep_dec.

Goal forall s a b, Pack s a = Pack s b -> a = b.
Proof. intros s a b H. injection H as same. exact same. Qed.

Goal forall s a b, existT tree s a = existT tree s b -> a = b.
Proof. intros s a b H. inversion H. reflexivity. Qed.

(* A decision that is only named like the scheme's does not count. *)
Definition bool_eq_dec (a b : bool) : {a = b} + {a <> b}.
Proof. decide equality. Defined.

Goal forall (P : bool -> Type) (a b : P true), existT P true a = existT P true b -> True.
Proof.
  intros P a b H. injection H.
  match goal with |- existT _ true a = existT _ true b -> True => trivial end.
Qed.
