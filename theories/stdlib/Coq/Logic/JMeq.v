(** Equality between terms whose types may differ. That it implies [=] at one type rests on the
    axiom of [Eqdep]. *)

Require Import Coq.Logic.Eqdep.

Local Unset Elimination Schemes.
Inductive JMeq (A : Type) (x : A) : forall B : Type, B -> Prop := JMeq_refl : JMeq A x A x.
Local Set Elimination Schemes.
Arguments JMeq [A] x [B] _.
Arguments JMeq_refl {A x}, [A] x.

#[global] Hint Resolve JMeq_refl : core.

Definition JMeq_hom {A : Type} (x y : A) : Prop := JMeq x y.

Lemma JMeq_sym [A B : Type] [x : A] [y : B] : JMeq x y -> JMeq y x.
Proof. intros []. constructor. Qed.

#[global] Hint Immediate JMeq_sym : core.

Lemma JMeq_trans [A B C : Type] [x : A] [y : B] [z : C] : JMeq x y -> JMeq y z -> JMeq x z.
Proof. intros [] same. exact same. Qed.

Lemma JMeq_eq_dep_id [A B : Type] [x : A] [y : B] :
  JMeq x y -> EqdepFacts.eq_dep Type (fun X : Type => X) A x B y.
Proof. intros []. constructor. Qed.

Lemma eq_dep_id_JMeq [A B : Type] [x : A] [y : B] :
  EqdepFacts.eq_dep Type (fun X : Type => X) A x B y -> JMeq x y.
Proof. intros []. constructor. Qed.

Lemma eq_dep_JMeq [U : Type] [P : U -> Type] [p : U] [x : P p] [q : U] [y : P q] :
  EqdepFacts.eq_dep U P p x q y -> JMeq x y.
Proof. intros []. constructor. Qed.

Lemma JMeq_eq [A : Type] [x y : A] : JMeq x y -> x = y.
Proof. intros same. exact (eq_dep_eq Type (fun X => X) A x y (@JMeq_eq_dep_id A A x y same)). Qed.

Lemma JMeq_ind [A : Type] [x : A] (P : A -> Prop) : P x -> forall y : A, JMeq x y -> P y.
Proof. intros holds y same. destruct (@JMeq_eq A x y same). exact holds. Qed.

Lemma JMeq_rec [A : Type] [x : A] (P : A -> Set) : P x -> forall y : A, JMeq x y -> P y.
Proof. intros holds y same. destruct (@JMeq_eq A x y same). exact holds. Qed.

Lemma JMeq_rect [A : Type] [x : A] (P : A -> Type) : P x -> forall y : A, JMeq x y -> P y.
Proof. intros holds y same. destruct (@JMeq_eq A x y same). exact holds. Qed.

Lemma JMeq_ind_r [A : Type] [x : A] (P : A -> Prop) : P x -> forall y : A, JMeq y x -> P y.
Proof. intros holds y same. destruct (@JMeq_eq A y x same). exact holds. Qed.

Lemma JMeq_rec_r [A : Type] [x : A] (P : A -> Set) : P x -> forall y : A, JMeq y x -> P y.
Proof. intros holds y same. destruct (@JMeq_eq A y x same). exact holds. Qed.

Lemma JMeq_rect_r [A : Type] [x : A] (P : A -> Type) : P x -> forall y : A, JMeq y x -> P y.
Proof. intros holds y same. destruct (@JMeq_eq A y x same). exact holds. Qed.

Lemma JMeq_congr [A : Type] [x : A] [B : Type] (f : A -> B) [y : A] : JMeq x y -> f x = f y.
Proof. intros same. exact (f_equal f (@JMeq_eq A x y same)). Qed.

Lemma JMeq_eq_dep [U : Type] (P : U -> Type) [p q : U] [x : P p] [y : P q] :
  p = q -> JMeq x y -> EqdepFacts.eq_dep U P p x q y.
Proof. intros index same. destruct index. destruct (@JMeq_eq _ x y same). constructor. Qed.

(** * Implicit arguments that follow a premise *)

Arguments JMeq_ind [A] [x] P _ [y] _.
Arguments JMeq_ind_r [A] [x] P _ [y] _.
Arguments JMeq_rec [A] [x] P _ [y] _.
Arguments JMeq_rec_r [A] [x] P _ [y] _.
Arguments JMeq_rect [A] [x] P _ [y] _.
Arguments JMeq_rect_r [A] [x] P _ [y] _.

(** * Older names *)

Notation sym_JMeq := JMeq_sym (only parsing).
Notation trans_JMeq := JMeq_trans (only parsing).
