(** A relation that a function maps into a well-founded one is well founded. *)
Lemma Acc_lemma (A B : Type) (R : B -> B -> Prop) (f : A -> B) (y : B) :
  Acc R y -> forall x : A, y = f x -> Acc (fun x0 y0 : A => R (f x0) (f y0)) x.
Proof.
  intros accessible. induction accessible as [y _ IH]. intros x ->. constructor. intros z below.
  exact (IH (f z) below z eq_refl).
Qed.

Lemma Acc_inverse_image (A B : Type) (R : B -> B -> Prop) (f : A -> B) (x : A) :
  Acc R (f x) -> Acc (fun x0 y : A => R (f x0) (f y)) x.
Proof. intros accessible. exact (@Acc_lemma A B R f (f x) accessible x eq_refl). Qed.

Lemma wf_inverse_image (A B : Type) (R : B -> B -> Prop) (f : A -> B) :
  well_founded R -> well_founded (fun x y : A => R (f x) (f y)).
Proof. intros founded x. apply Acc_inverse_image, founded. Qed.

Lemma Acc_inverse_rel (A B : Type) (R : B -> B -> Prop) (F : A -> B -> Prop) (b : B) :
  Acc R b -> forall x : A, F x b -> Acc (fun x0 y : A => exists2 b0 : B, F x0 b0 & forall c : B, F y c -> R b0 c) x.
Proof.
  intros accessible. induction accessible as [b _ IH]. intros x image. constructor.
  intros y [c related below]. exact (IH c (below b image) y related).
Qed.

Lemma wf_inverse_rel (A B : Type) (R : B -> B -> Prop) (F : A -> B -> Prop) :
  well_founded R -> well_founded (fun x y : A => exists2 b : B, F x b & forall c : B, F y c -> R b c).
Proof.
  intros founded x. constructor. intros y [b related _].
  exact (@Acc_inverse_rel A B R F b (founded b) y related).
Qed.
