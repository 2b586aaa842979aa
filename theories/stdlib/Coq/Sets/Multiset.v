(** Multisets, as functions that count. *)

Require Import Coq.Setoids.Setoid.
Require Import Coq.Arith.PeanoNat.
Require Coq.Arith.Plus.

Inductive multiset (A : Type) : Type := Bag : (A -> nat) -> multiset A.
Arguments Bag [A] _.
Arguments multiset_rect [A] P f m.
Arguments multiset_ind [A] P f m.
Arguments multiset_rec [A] P f m.

Definition EmptyBag (A : Type) : multiset A := Bag (fun _ : A => 0).

Definition SingletonBag [A : Type] (eqA : A -> A -> Prop) (Aeq_dec : forall x y : A, {eqA x y} + {~ eqA x y}) (a : A) :=
  Bag (fun a' : A => if Aeq_dec a a' then 1 else 0).

Definition multiplicity [A : Type] (m : multiset A) (a : A) : nat := let (f) := m in f a.
Definition meq [A : Type] (m1 m2 : multiset A) : Prop := forall a : A, multiplicity m1 a = multiplicity m2 a.
Definition munion [A : Type] (m1 m2 : multiset A) := Bag (fun a : A => multiplicity m1 a + multiplicity m2 a).

Local Ltac by_counting :=
  intros; let a := fresh "a" in intros a;
  repeat match goal with same : meq _ _ |- _ => generalize (same a); clear same end; simpl; lia.

Lemma meq_refl : forall [A : Type] (x : multiset A), meq x x.
Proof. by_counting. Qed.

Lemma meq_sym : forall [A : Type] [x y : multiset A], meq x y -> meq y x.
Proof. by_counting. Qed.

Lemma meq_trans : forall [A : Type] [x y z : multiset A], meq x y -> meq y z -> meq x z.
Proof. by_counting. Qed.

Lemma meq_left : forall [A : Type] [x y : multiset A] (z : multiset A), meq x y -> meq (munion x z) (munion y z).
Proof. by_counting. Qed.

Lemma meq_right : forall [A : Type] [x y : multiset A] (z : multiset A), meq x y -> meq (munion z x) (munion z y).
Proof. by_counting. Qed.

Lemma meq_congr : forall [A : Type] [x y z t : multiset A], meq x y -> meq z t -> meq (munion x z) (munion y t).
Proof. by_counting. Qed.

Lemma munion_empty_left : forall [A : Type] (x : multiset A), meq x (munion (EmptyBag A) x).
Proof. by_counting. Qed.

Lemma munion_empty_right : forall [A : Type] (x : multiset A), meq x (munion x (EmptyBag A)).
Proof. by_counting. Qed.

Lemma munion_comm : forall [A : Type] (x y : multiset A), meq (munion x y) (munion y x).
Proof. by_counting. Qed.

Lemma munion_ass : forall [A : Type] (x y z : multiset A), meq (munion (munion x y) z) (munion x (munion y z)).
Proof. by_counting. Qed.

Lemma munion_rotate : forall [A : Type] (x y z : multiset A), meq (munion x (munion y z)) (munion z (munion x y)).
Proof. by_counting. Qed.

Lemma munion_perm_left : forall [A : Type] (x y z : multiset A), meq (munion x (munion y z)) (munion y (munion x z)).
Proof. by_counting. Qed.

Lemma multiset_twist1 :
  forall [A : Type] (x y z t : multiset A), meq (munion x (munion (munion y z) t)) (munion (munion y (munion x t)) z).
Proof. by_counting. Qed.

Lemma multiset_twist2 :
  forall [A : Type] (x y z t : multiset A), meq (munion x (munion (munion y z) t)) (munion (munion y (munion x z)) t).
Proof. by_counting. Qed.

Lemma treesort_twist1 :
  forall [A : Type] (x : multiset A) [y z : multiset A] (t : multiset A) [u : multiset A], meq u (munion y z) ->
  meq (munion x (munion u t)) (munion (munion y (munion x t)) z).
Proof. by_counting. Qed.

Lemma treesort_twist2 :
  forall [A : Type] (x : multiset A) [y z : multiset A] (t : multiset A) [u : multiset A], meq u (munion y z) ->
  meq (munion x (munion u t)) (munion (munion y (munion x z)) t).
Proof. by_counting. Qed.

Lemma meq_singleton :
  forall [A : Type] [eqA : A -> A -> Prop], Equivalence eqA ->
  forall (Aeq_dec : forall x y : A, {eqA x y} + {~ eqA x y}) (a a' : A), eqA a a' ->
  meq (SingletonBag eqA Aeq_dec a) (SingletonBag eqA Aeq_dec a').
Proof.
  intros A eqA [_ sym trans] Aeq_dec a a' same b. simpl.
  destruct (Aeq_dec a b) as [| other], (Aeq_dec a' b) as [| other']; trivial; [destruct other' | destruct other];
    eauto.
Qed.

#[global] Hint Unfold meq multiplicity : datatypes.
#[global] Hint Resolve munion_empty_right munion_comm munion_ass meq_left meq_right munion_empty_left : datatypes.
#[global] Hint Immediate meq_sym : datatypes.
