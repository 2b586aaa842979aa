(** Relations seen through a function, and relations on pairs. *)

Require Import Coq.Lists.SetoidList Coq.Relations.Relations Coq.Classes.Morphisms.

Definition RelCompFun {A B : Type} (R : relation B) (f : A -> B) : relation A := fun a a' => R (f a) (f a').

Infix "@@" := RelCompFun (at level 30, right associativity) : signature_scope.
Notation "R @@1" := (R @@ fst)%signature (at level 30) : signature_scope.
Notation "R @@2" := (R @@ snd)%signature (at level 30) : signature_scope.

(** Marks the functions through which resolution looks. *)
Class Measure {A B : Type} (f : A -> B) : Prop := {}.

#[global] Instance fst_measure {A B : Type} : Measure (@fst A B) := {}.
#[global] Instance snd_measure {A B : Type} : Measure (@snd A B) := {}.

Definition RelProd {A B : Type} (RA : relation A) (RB : relation B) : relation (A * B) :=
  relation_conjunction (@RelCompFun (A * B) A RA fst) (RB @@2)%signature.

Infix "*" := RelProd : signature_scope.

#[global] Typeclasses Opaque RelCompFun RelProd.

Section Through.
  Context {A B : Type} (R : relation B) {f : A -> B} (H : Measure f).

  #[global] Instance RelCompFun_Reflexive (H0 : Reflexive R) : Reflexive (R @@ f)%signature.
  Proof using H. intros x. apply H0. Qed.

  #[global] Instance RelCompFun_Symmetric (H0 : Symmetric R) : Symmetric (R @@ f)%signature.
  Proof using H. intros x y. apply H0. Qed.

  #[global] Instance RelCompFun_Transitive (H0 : Transitive R) : Transitive (R @@ f)%signature.
  Proof using H. intros x y z. apply H0. Qed.

  #[global] Instance RelCompFun_Irreflexive (H0 : Irreflexive R) : Irreflexive (R @@ f)%signature.
  Proof using H. intros x. apply H0. Qed.

  #[global] Instance RelCompFun_Equivalence (H0 : Equivalence R) : Equivalence (R @@ f)%signature := {}.
  #[global] Instance RelCompFun_StrictOrder (H0 : StrictOrder R) : StrictOrder (R @@ f)%signature := {}.
End Through.

Section Pairs.
  Context {A B : Type} (RA : relation A) (RB : relation B).
  Local Open Scope signature_scope.

  #[global] Instance RelProd_Reflexive (H : Reflexive RA) (H0 : Reflexive RB) : Reflexive (RA * RB).
  Proof. intros p. exact (conj (H _) (H0 _)). Qed.

  #[global] Instance RelProd_Symmetric (H : Symmetric RA) (H0 : Symmetric RB) : Symmetric (RA * RB).
  Proof. intros p q [first second]. exact (conj (H _ _ first) (H0 _ _ second)). Qed.

  #[global] Instance RelProd_Transitive (H : Transitive RA) (H0 : Transitive RB) : Transitive (RA * RB).
  Proof.
    intros p q r [first second] [first' second']. exact (conj (H _ _ _ first first') (H0 _ _ _ second second')).
  Qed.

  #[global] Instance RelProd_Equivalence (H : Equivalence RA) (H0 : Equivalence RB) : Equivalence (RA * RB) := {}.

  Lemma FstRel_ProdRel : relation_equivalence (RA @@1) (RA * (fun _ _ : B => True)).
  Proof. intros p q. cbv. tauto. Qed.

  Lemma SndRel_ProdRel : relation_equivalence (RB @@2) ((fun _ _ : A => True) * RB).
  Proof. intros p q. cbv. tauto. Qed.

  #[global] Instance FstRel_sub : subrelation (RA * RB) (RA @@1).
  Proof. intros p q. apply proj1. Qed.

  #[global] Instance SndRel_sub : subrelation (RA * RB) (RB @@2).
  Proof. intros p q. apply proj2. Qed.

  #[global] Instance pair_compat : Proper (RA ==> RB ==> RA * RB) (@pair A B).
  Proof. intros a a' first b b' second. exact (conj first second). Qed.

  #[global] Instance fst_compat : Proper (RA * RB ==> RA) fst.
  Proof. exact FstRel_sub. Qed.

  #[global] Instance snd_compat : Proper (RA * RB ==> RB) snd.
  Proof. exact SndRel_sub. Qed.

  #[global] Instance RelCompFun_compat (f : A -> B) {Ri : relation B} {Ro : relation Prop}
    (H : Proper (Ri ==> Ri ==> Ro) RB) : Proper (Ri @@ f ==> Ri @@ f ==> Ro) (RB @@ f).
  Proof. intros x x' first y y' second. exact (H _ _ first _ _ second). Qed.
End Pairs.

#[global] Hint Unfold RelProd RelCompFun : core.
#[global] Hint Extern 2 (RelProd _ _ _ _) => split : core.
