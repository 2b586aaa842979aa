Require Import Example.Double.

Lemma double_sum : forall n m, double (n + m) = double n + double m.
Proof.
  intros n m.
  induction n as [| k IH].
  - reflexivity.
  - simpl.
    rewrite IH.
    reflexivity.
Qed.

Lemma keep : forall α : Prop, α -> α.
Proof.
  (* 𝔸𝔸𝔸 *) intros α. intros proof. exact proof.
Qed.
