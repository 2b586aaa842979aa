(** Sets, as functions to [bool]. *)

Require Import Coq.Bool.Bool.

Inductive uniset (A : Set) : Set := Charac : (A -> bool) -> uniset A.
Arguments Charac [A] _.
Arguments uniset_rect [A] P f u.
Arguments uniset_ind [A] P f u.
Arguments uniset_rec [A] P f u.

Definition charac [A : Set] (s : uniset A) (a : A) : bool := let (f) := s in f a.
Definition Emptyset (A : Set) : uniset A := Charac (fun _ : A => false).
Definition Fullset (A : Set) : uniset A := Charac (fun _ : A => true).

Definition Singleton [A : Set] (eqA : A -> A -> Prop) (eqA_dec : forall x y : A, {eqA x y} + {~ eqA x y}) (a : A) :=
  Charac (fun a' : A => if eqA_dec a a' then true else false).

Definition In [A : Set] (s : uniset A) (a : A) : Prop := charac s a = true.
Definition incl [A : Set] (s1 s2 : uniset A) : Prop := forall a : A, Bool.le (charac s1 a) (charac s2 a).
Definition seq [A : Set] (s1 s2 : uniset A) : Prop := forall a : A, charac s1 a = charac s2 a.
Definition union [A : Set] (m1 m2 : uniset A) := Charac (fun a : A => charac m1 a || charac m2 a).

Local Ltac by_truth_table :=
  intros; let a := fresh "a" in intros a;
  repeat match goal with same : seq _ _ |- _ => generalize (same a); clear same end; simpl;
  repeat match goal with |- context [charac ?s a] => destruct (charac s a) end; simpl; trivial; discriminate.

Lemma le_refl : forall b : bool, Bool.le b b.
Proof. intros []; reflexivity. Qed.

Lemma incl_left : forall [A : Set] [s1 s2 : uniset A], seq s1 s2 -> incl s1 s2.
Proof. by_truth_table. Qed.

Lemma incl_right : forall [A : Set] [s1 s2 : uniset A], seq s1 s2 -> incl s2 s1.
Proof. by_truth_table. Qed.

Lemma seq_refl : forall [A : Set] (x : uniset A), seq x x.
Proof. by_truth_table. Qed.

Lemma seq_sym : forall [A : Set] [x y : uniset A], seq x y -> seq y x.
Proof. by_truth_table. Qed.

Lemma seq_trans : forall [A : Set] [x y z : uniset A], seq x y -> seq y z -> seq x z.
Proof. by_truth_table. Qed.

Lemma seq_left : forall [A : Set] [x y : uniset A] (z : uniset A), seq x y -> seq (union x z) (union y z).
Proof. by_truth_table. Qed.

Lemma seq_right : forall [A : Set] [x y : uniset A] (z : uniset A), seq x y -> seq (union z x) (union z y).
Proof. by_truth_table. Qed.

Lemma seq_congr : forall [A : Set] [x y z t : uniset A], seq x y -> seq z t -> seq (union x z) (union y t).
Proof. by_truth_table. Qed.

Lemma union_empty_left : forall [A : Set] (x : uniset A), seq x (union (Emptyset A) x).
Proof. by_truth_table. Qed.

Lemma union_empty_right : forall [A : Set] (x : uniset A), seq x (union x (Emptyset A)).
Proof. by_truth_table. Qed.

Lemma union_comm : forall [A : Set] (x y : uniset A), seq (union x y) (union y x).
Proof. by_truth_table. Qed.

Lemma union_ass : forall [A : Set] (x y z : uniset A), seq (union (union x y) z) (union x (union y z)).
Proof. by_truth_table. Qed.

Lemma union_rotate : forall [A : Set] (x y z : uniset A), seq (union x (union y z)) (union z (union x y)).
Proof. by_truth_table. Qed.

Lemma union_perm_left : forall [A : Set] (x y z : uniset A), seq (union x (union y z)) (union y (union x z)).
Proof. by_truth_table. Qed.

Lemma uniset_twist1 :
  forall [A : Set] (x y z t : uniset A), seq (union x (union (union y z) t)) (union (union y (union x t)) z).
Proof. by_truth_table. Qed.

Lemma uniset_twist2 :
  forall [A : Set] (x y z t : uniset A), seq (union x (union (union y z) t)) (union (union y (union x z)) t).
Proof. by_truth_table. Qed.

Lemma treesort_twist1 :
  forall [A : Set] (x : uniset A) [y z : uniset A] (t : uniset A) [u : uniset A], seq u (union y z) ->
  seq (union x (union u t)) (union (union y (union x t)) z).
Proof. by_truth_table. Qed.

Lemma treesort_twist2 :
  forall [A : Set] (x : uniset A) [y z : uniset A] (t : uniset A) [u : uniset A], seq u (union y z) ->
  seq (union x (union u t)) (union (union y (union x z)) t).
Proof. by_truth_table. Qed.
