(** Principles that say as much as functional extensionality. *)

Set Implicit Arguments.

Definition is_inverse A B (f : A -> B) (g : B -> A) := (forall a, g (f a) = a) /\ (forall b, f (g b) = b).
Definition action A B C (f : A -> B) := fun (h : B -> C) (a : A) => h (f a).

(** The diagonal of [A * A]. *)
Record Delta (A : Type) := { pi1 : A; pi2 : A; eq : pi1 = pi2 }.
Arguments pi1 {A} _.
Arguments pi2 {A} _.

Definition delta {A : Type} (a : A) := {| pi1 := a; pi2 := a; eq := eq_refl a |}.

Lemma diagonal_projs_same_behavior A (x : Delta A) : pi1 x = pi2 x.
Proof. apply eq. Qed.

Lemma diagonal_inverse1 A : is_inverse (A := A) delta pi1.
Proof. split; [| intros [a b []]]; reflexivity. Qed.

Lemma diagonal_inverse2 A : is_inverse (A := A) delta pi2.
Proof. split; [| intros [a b []]]; reflexivity. Qed.

Local Notation Extensionality := (forall A B (f g : A -> B), (forall x, f x = g x) -> f = g).
Local Notation SameProjections := (forall A, @pi1 A = pi2).
Local Notation UniqueInverse := (forall A B (f : A -> B) g1 g2, is_inverse f g1 -> is_inverse f g2 -> g1 = g2).
Local Notation InverseActions :=
  (forall A B C (f : A -> B) g, is_inverse f g -> is_inverse (action (C := C) f) (action g)).

Lemma FunctExt_iff_EqDeltaProjs : Extensionality <-> SameProjections.
Proof.
  split; [intros equate A; apply equate, eq |]. intros same A B f g pointwise.
  exact (f_equal (fun projection x => projection (Build_Delta (pointwise x))) (same B)).
Qed.

Lemma FunctExt_UniqInverse : Extensionality -> UniqueInverse.
Proof. intros equate A B f g1 g2 [_ right] [left _]. apply equate. intros b. rewrite <- (right b) at 2. auto. Qed.

Lemma UniqInverse_EqDeltaProjs : UniqueInverse -> SameProjections.
Proof. intros unique A. exact (unique _ _ _ _ _ (diagonal_inverse1 A) (diagonal_inverse2 A)). Qed.

Lemma FunctExt_iff_UniqInverse : Extensionality <-> UniqueInverse.
Proof.
  split; [exact FunctExt_UniqInverse | intros unique;
    apply FunctExt_iff_EqDeltaProjs, UniqInverse_EqDeltaProjs, unique].
Qed.

Lemma FunctExt_BijComp : Extensionality -> InverseActions.
Proof. intros equate A B C f g [left right]. split; intros h; apply equate; intros x; unfold action; congruence. Qed.

Lemma BijComp_FunctExt : InverseActions -> Extensionality.
Proof.
  intros inverse. apply FunctExt_iff_EqDeltaProjs. intros A.
  exact (proj1 (inverse _ _ A _ _ (diagonal_inverse1 A)) pi2).
Qed.
