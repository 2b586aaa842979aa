(** [<] is well founded, and so is any relation along which a measure falls. *)

Require Import Coq.Arith.PeanoNat.
Require Coq.Arith.Compare_dec.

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

(** * Variants *)

Lemma lt_wf_rect1 (n : nat) (P : nat -> Type) :
  (forall n0 : nat, (forall m : nat, m < n0 -> P m) -> P n0) -> P n.
Proof. exact (lt_wf_rect n P). Defined.

Lemma gt_wf_rect (n : nat) (P : nat -> Type) :
  (forall n0 : nat, (forall m : nat, n0 > m -> P m) -> P n0) -> P n.
Proof. exact (lt_wf_rect n P). Defined.

Lemma lt_wf_rec1 (n : nat) (P : nat -> Set) :
  (forall n0 : nat, (forall m : nat, m < n0 -> P m) -> P n0) -> P n.
Proof. exact (lt_wf_rec n P). Defined.

Lemma lt_wf_double_rect (P : nat -> nat -> Type) :
  (forall n m : nat, (forall p q : nat, p < n -> P p q) -> (forall p : nat, p < m -> P n p) -> P n m) ->
  forall n m : nat, P n m.
Proof.
  intros step n. pattern n. apply lt_wf_rect. intros p outer m. pattern m. apply lt_wf_rect. auto.
Defined.

Lemma lt_wf_double_rec (P : nat -> nat -> Set) :
  (forall n m : nat, (forall p q : nat, p < n -> P p q) -> (forall p : nat, p < m -> P n p) -> P n m) ->
  forall n m : nat, P n m.
Proof. exact (lt_wf_double_rect P). Defined.

Lemma lt_wf_double_ind (P : nat -> nat -> Prop) :
  (forall n m : nat, (forall p q : nat, p < n -> P p q) -> (forall p : nat, p < m -> P n p) -> P n m) ->
  forall n m : nat, P n m.
Proof. exact (lt_wf_double_rect P). Qed.

(** * A measure given as a relation *)

Definition inv_lt_rel (A : Set) (F : A -> nat -> Prop) (x y : A) : Prop :=
  exists2 n : nat, F x n & forall m : nat, F y m -> n < m.

Lemma acc_lt_rel (A : Set) (R : A -> A -> Prop) (F : A -> nat -> Prop) :
  (forall x y : A, R x y -> inv_lt_rel A F x y) -> forall x : A, (exists n : nat, F x n) -> Acc R x.
Proof.
  intros falls x [n measure]. revert x measure. induction (lt_wf n) as [n _ IH]. intros x measure.
  constructor. intros y below. destruct (falls y x below) as [m measured smaller].
  exact (IH m (smaller n measure) y measured).
Qed.

Lemma well_founded_inv_lt_rel_compat (A : Set) (R : A -> A -> Prop) (F : A -> nat -> Prop) :
  (forall x y : A, R x y -> inv_lt_rel A F x y) -> well_founded R.
Proof.
  intros falls x. constructor. intros y below. apply (acc_lt_rel A R F falls).
  destruct (falls y x below) as [m measured _]. eauto.
Qed.

Lemma well_founded_inv_rel_inv_lt_rel (A : Set) (F : A -> nat -> Prop) :
  well_founded (inv_lt_rel A F).
Proof. apply (well_founded_inv_lt_rel_compat A _ F). trivial. Qed.

(** * Least elements *)

Definition has_unique_least_element (A : Type) (R : A -> A -> Prop) (P : A -> Prop) : Prop :=
  exists ! x : A, P x /\ (forall x' : A, P x' -> R x x').
Arguments has_unique_least_element [A] R P.

Lemma dec_inh_nat_subset_has_unique_least_element (P : nat -> Prop) :
  (forall n : nat, P n \/ ~ P n) -> (exists n : nat, P n) -> has_unique_least_element le P.
Proof.
  intros decide [n holds].
  assert (search : forall k, (exists x, P x /\ forall y, P y -> x <= y) \/ (forall y, P y -> k <= y)).
  { intros k. induction k as [|k [found | above]]; [right; intros; apply le_0_n | auto |].
  destruct (decide k); [left; eauto | right]. intros y member. specialize (above y member).
  assert (k <> y) by congruence. lia.
  } destruct (search (S n)) as [(x & member & least) | above]; [| specialize (above n holds); lia].
  exists x. split; [auto |]. intros y [other lower]. apply Nat.le_antisymm; auto.
Qed.

Notation iter_nat n A f x := (nat_rect (fun _ => A) x (fun _ => f) n) (only parsing).
