(** The axiom that functions which agree at every argument are equal. *)

Axiom functional_extensionality_dep :
  forall {A : Type} {B : A -> Type} (f g : forall x : A, B x), (forall x : A, f x = g x) -> f = g.

Lemma functional_extensionality {A B : Type} (f g : A -> B) : (forall x : A, f x = g x) -> f = g.
Proof. exact (@functional_extensionality_dep A (fun _ : A => B) f g). Qed.

Lemma equal_f {A B : Type} {f g : A -> B} : f = g -> forall x : A, f x = g x.
Proof. intros same x. rewrite same. reflexivity. Qed.

(** Proves two functions equal by comparing them at a new variable [x]. *)
Tactic Notation "extensionality" ident(x) :=
  first [apply functional_extensionality | apply functional_extensionality_dep]; intro x.

Lemma equal_f_dep {A : Type} {B : A -> Type} {f g : forall x : A, B x} :
  f = g -> forall x : A, f x = g x.
Proof. intros same x. rewrite same. reflexivity. Qed.

Lemma eta_expansion_dep {A : Type} {B : A -> Type} (f : forall x : A, B x) : f = (fun x : A => f x).
Proof. reflexivity. Qed.

Lemma eta_expansion {A B : Type} (f : A -> B) : f = (fun x : A => f x).
Proof. reflexivity. Qed.

Lemma forall_extensionality {A : Type} {B C : A -> Type} :
  (forall x : A, B x = C x) -> (forall x : A, B x) = (forall x : A, C x).
Proof. intros same. destruct (functional_extensionality B C same). reflexivity. Defined.

Lemma forall_extensionalityP {A : Type} {B C : A -> Prop} :
  (forall x : A, B x = C x) -> (forall x : A, B x) = (forall x : A, C x).
Proof. intros same. destruct (functional_extensionality B C same). reflexivity. Defined.

Lemma forall_extensionalityS {A : Type} {B C : A -> Set} :
  (forall x : A, B x = C x) -> (forall x : A, B x) = (forall x : A, C x).
Proof. intros same. destruct (functional_extensionality B C same). reflexivity. Defined.

(** Turns [H : forall x, f x = g x] into [f = g], under up to four binders, the innermost first. *)
Tactic Notation "extensionality" "in" hyp(H) :=
  let old := fresh in
  progress repeat
    (rename H into old;
     first [ pose proof (functional_extensionality_dep _ _ old) as H
           | pose proof (fun x => functional_extensionality_dep _ _ (old x)) as H
           | pose proof (fun x y => functional_extensionality_dep _ _ (old x y)) as H
           | pose proof (fun x y z => functional_extensionality_dep _ _ (old x y z)) as H ];
     cbv beta in H; clear old).
