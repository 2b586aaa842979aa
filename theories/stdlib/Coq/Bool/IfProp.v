(** A boolean that says which of two propositions holds. *)

Inductive IfProp (A B : Prop) : bool -> Prop :=
| Iftrue : A -> IfProp A B true
| Iffalse : B -> IfProp A B false.

#[global] Hint Resolve Iftrue Iffalse : bool.

Lemma Iftrue_inv (A B : Prop) (b : bool) : IfProp A B b -> b = true -> A.
Proof. inversion 1; auto; discriminate. Qed.

Lemma Iffalse_inv (A B : Prop) (b : bool) : IfProp A B b -> b = false -> B.
Proof. inversion 1; auto; discriminate. Qed.

Lemma IfProp_true (A B : Prop) : IfProp A B true -> A.
Proof. inversion 1; auto; discriminate. Qed.

Lemma IfProp_false (A B : Prop) : IfProp A B false -> B.
Proof. inversion 1; auto; discriminate. Qed.

Lemma IfProp_or (A B : Prop) (b : bool) : IfProp A B b -> A \/ B.
Proof. inversion 1; auto; discriminate. Qed.

Lemma IfProp_sum (A B : Prop) (b : bool) : IfProp A B b -> {A} + {B}.
Proof. destruct b; intros which; [left | right]; inversion which; assumption. Qed.
