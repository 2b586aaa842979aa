(** A choice of value by a decision. *)

Definition ifdec (A B : Prop) (C : Type) (H : {A} + {B}) (x y : C) : C := if H then x else y.
Arguments ifdec [A B C] H x y.

Lemma ifdec_left [A B : Prop] [C : Set] (H : {A} + {B}) : ~ B -> forall x y : C, ifdec H x y = x.
Proof. destruct H; [| simpl]; tauto || (intros; reflexivity). Qed.

Lemma ifdec_right [A B : Prop] [C : Set] (H : {A} + {B}) : ~ A -> forall x y : C, ifdec H x y = y.
Proof. destruct H; [| simpl]; tauto || (intros; reflexivity). Qed.
