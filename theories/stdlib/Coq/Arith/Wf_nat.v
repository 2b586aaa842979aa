(** [<] is well founded, and so is any relation along which a measure falls. *)

Require Import Coq.Arith.PeanoNat.

Definition ltof (A : Type) (f : A -> nat) (a b : A) : Prop := f a < f b.
Definition gtof (A : Type) (f : A -> nat) (a b : A) : Prop := f b > f a.

Lemma well_founded_lt_compat : forall (A : Type) (f : A -> nat) (R : A -> A -> Prop),
  (forall x y : A, R x y -> f x < f y) -> well_founded R.
Proof.
  intros A f R falls.
  assert (bounded : forall (n : nat) (a : A), f a < n -> Acc R a).
  { intros n. induction n as [|n IH]; intros a bound; [destruct (Nat.nlt_0_r _ bound) |].
    constructor. intros b smaller.
    exact (IH b (Nat.lt_le_trans _ _ _ (falls b a smaller) (le_S_n _ _ bound))). }
  intros a. exact (bounded (S (f a)) a (le_n _)).
Defined.

Lemma well_founded_ltof : forall (A : Type) (f : A -> nat), well_founded (ltof A f).
Proof.
  intros A f. exact (well_founded_lt_compat A f (ltof A f) (fun x y smaller => smaller)).
Defined.

Lemma well_founded_gtof : forall (A : Type) (f : A -> nat), well_founded (gtof A f).
Proof. exact well_founded_ltof. Defined.

Lemma lt_wf : well_founded lt.
Proof. exact (well_founded_ltof nat (fun n : nat => n)). Defined.

(** * Induction on a measure *)

Lemma induction_ltof1 : forall (A : Type) (f : A -> nat) (P : A -> Type),
  (forall x : A, (forall y : A, ltof A f y x -> P y) -> P x) -> forall a : A, P a.
Proof. intros A f. exact (well_founded_induction_type (well_founded_ltof A f)). Defined.

Lemma induction_gtof1 : forall (A : Type) (f : A -> nat) (P : A -> Type),
  (forall x : A, (forall y : A, gtof A f y x -> P y) -> P x) -> forall a : A, P a.
Proof. exact induction_ltof1. Defined.

Definition induction_ltof2 := induction_ltof1.
Definition induction_gtof2 := induction_gtof1.

(** * Strong induction *)

Lemma lt_wf_rect : forall (n : nat) (P : nat -> Type),
  (forall n0 : nat, (forall m : nat, m < n0 -> P m) -> P n0) -> P n.
Proof. intros n P step. exact (well_founded_induction_type lt_wf P step n). Defined.

Lemma lt_wf_rec : forall (n : nat) (P : nat -> Set),
  (forall n0 : nat, (forall m : nat, m < n0 -> P m) -> P n0) -> P n.
Proof. intros n P. exact (lt_wf_rect n P). Defined.

Lemma lt_wf_ind : forall (n : nat) (P : nat -> Prop),
  (forall n0 : nat, (forall m : nat, m < n0 -> P m) -> P n0) -> P n.
Proof. intros n P. exact (lt_wf_rect n P). Qed.

Lemma gt_wf_rec : forall (n : nat) (P : nat -> Set),
  (forall n0 : nat, (forall m : nat, n0 > m -> P m) -> P n0) -> P n.
Proof. exact lt_wf_rec. Defined.

Lemma gt_wf_ind : forall (n : nat) (P : nat -> Prop),
  (forall n0 : nat, (forall m : nat, n0 > m -> P m) -> P n0) -> P n.
Proof. exact lt_wf_ind. Qed.

#[global] Hint Resolve lt_wf well_founded_lt_compat : arith.
