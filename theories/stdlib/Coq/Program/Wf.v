(** Recursion along a well-founded relation, where a recursive call takes a member of the subset of smaller values.
    [Program Fixpoint] with a measure is defined by it. *)

Require Import Coq.Program.Utils.
Require Coq.Logic.FunctionalExtensionality.

Section Recursion.
  Variables (A : Type) (R : A -> A -> Prop) (Rwf : well_founded R) (P : A -> Type).
  Variable F_sub : forall x : A, (forall y : {y : A | R y x}, P (proj1_sig y)) -> P x.

  Fixpoint Fix_F_sub (x : A) (r : Acc R x) {struct r} : P x :=
    F_sub x (fun y : {y : A | R y x} => Fix_F_sub (proj1_sig y) (Acc_inv r (proj2_sig y))).

  Definition Fix_sub (x : A) := Fix_F_sub x (Rwf x).

  Lemma Fix_F_eq (x : A) (r : Acc R x) :
    F_sub x (fun y : {y : A | R y x} => Fix_F_sub (proj1_sig y) (Acc_inv r (proj2_sig y))) = Fix_F_sub x r.
  Proof. destruct r as [below]. reflexivity. Qed.

  Hypothesis F_ext : forall (x : A) (f g : forall y : {y : A | R y x}, P (proj1_sig y)),
    (forall y : {y : A | R y x}, f y = g y) -> F_sub x f = F_sub x g.

  Lemma Fix_F_inv : forall (x : A) (r s : Acc R x), Fix_F_sub x r = Fix_F_sub x s.
  Proof.
    apply (well_founded_ind Rwf (fun x => forall r s : Acc R x, Fix_F_sub x r = Fix_F_sub x s)).
    intros x IH [below_r] [below_s]. simpl. apply F_ext. intros [y smaller]. exact (IH y smaller _ _).
  Qed.

  Lemma Fix_eq (x : A) : Fix_sub x = F_sub x (fun y : {y : A | R y x} => Fix_sub (proj1_sig y)).
  Proof. exact (Fix_F_inv x (Rwf x) (Acc_intro x (fun y _ => Rwf y))). Qed.

  Lemma fix_sub_eq (x : A) :
    Fix_sub x = let f_sub := F_sub in f_sub x (fun y : {y : A | R y x} => Fix_sub (proj1_sig y)).
  Proof. exact (Fix_eq x). Qed.
End Recursion.

(** * Measures *)

Definition MR [T M : Type] (R : M -> M -> Prop) (m : T -> M) (x y : T) : Prop := R (m x) (m y).

Definition measure_wf [T M : Type] [R : M -> M -> Prop] (wf : well_founded R) (m : T -> M) : well_founded (MR R m) :=
  fun a : T =>
    (fix descend (x : T) (accessible : Acc R (m x)) {struct accessible} : Acc (MR R m) x :=
       Acc_intro x (fun y smaller => descend y (Acc_inv accessible smaller))) a (wf (m a)).

#[global] Hint Resolve measure_wf : core.

(** * Induction on the calls *)

Section Induction.
  Variables (A : Type) (P : A -> Type) (R : A -> A -> Prop) (Rwf : well_founded R).
  Variable f : forall x : A, (forall y : {y : A | R y x}, P (proj1_sig y)) -> P x.

  Lemma F_unfold (x : A) (r : Acc R x) :
    Fix_F_sub A R P f x r =
    f x (fun y : {y : A | R y x} => Fix_F_sub A R P f (proj1_sig y) (Acc_inv r (proj2_sig y))).
  Proof. symmetry. apply Fix_F_eq. Qed.

  Lemma Fix_F_sub_rect (Q : forall x : A, P x -> Type)
      (inv : forall x : A, (forall y : A, R y x -> forall a : Acc R y, Q y (Fix_F_sub A R P f y a)) ->
         forall a : Acc R x,
         Q x (f x (fun y : {y : A | R y x} => Fix_F_sub A R P f (proj1_sig y) (Acc_inv a (proj2_sig y))))) :
    forall (x : A) (a : Acc R x), Q x (Fix_F_sub A R P f x a).
  Proof.
    apply (well_founded_induction_type Rwf (fun x => forall a : Acc R x, Q x (Fix_F_sub A R P f x a))).
    intros x IH a. rewrite F_unfold. exact (inv x IH a).
  Qed.

  Hypothesis equiv_lowers : forall (x0 : A) (g h : forall x : {y : A | R y x0}, P (proj1_sig x)),
    (forall (x : A) (p p' : R x x0), g (exist (fun y : A => R y x0) x p) = h (exist (fun y : A => R y x0) x p')) ->
    f x0 g = f x0 h.

  Lemma eq_Fix_F_sub : forall (x : A) (a a' : Acc R x), Fix_F_sub A R P f x a = Fix_F_sub A R P f x a'.
  Proof.
    apply (well_founded_ind Rwf (fun x => forall a a' : Acc R x, Fix_F_sub A R P f x a = Fix_F_sub A R P f x a')).
    intros x IH [below] [below']. simpl. apply equiv_lowers. intros y smaller also_smaller. exact (IH y smaller _ _).
  Qed.

  Lemma Fix_sub_rect (Q : forall x : A, P x -> Type)
      (inv : forall x : A, (forall y : A, R y x -> Q y (Fix_sub A R Rwf P f y)) -> Acc R x ->
         Q x (f x (fun y : {y : A | R y x} => Fix_sub A R Rwf P f (proj1_sig y)))) :
    forall x : A, Q x (Fix_sub A R Rwf P f x).
  Proof.
    apply (well_founded_induction_type Rwf (fun x => Q x (Fix_sub A R Rwf P f x))). intros x IH.
    unfold Fix_sub. rewrite (eq_Fix_F_sub x (Rwf x) (Acc_intro x (fun y _ => Rwf y))). exact (inv x IH (Rwf x)).
  Qed.
End Induction.

Arguments F_unfold [A] P [R] f [x] r.
Arguments Fix_F_sub_rect [A] P [R] Rwf f Q inv [x] a.
Arguments eq_Fix_F_sub [A] P [R] Rwf f equiv_lowers [x] a a'.
Arguments Fix_sub_rect [A] P [R] Rwf f equiv_lowers Q inv x.

(** Writes [function] for the calls of [Fix_sub] that compute as it does. *)
Ltac fold_sub function :=
  match goal with |- context surroundings [Fix_sub _ _ _ _ _ ?argument] =>
    let folded := context surroundings [function argument] in change folded
  end.

(** With extensionality, a function can be unfolded without a side condition. *)
Module WfExtensionality.
  Lemma fix_sub_eq_ext [A : Type] [R : A -> A -> Prop] (Rwf : well_founded R) (P : A -> Type)
      (F_sub : forall x : A, (forall y : {y : A | R y x}, P (proj1_sig y)) -> P x) (x : A) :
    Fix_sub A R Rwf P F_sub x = F_sub x (fun y : {y : A | R y x} => Fix_sub A R Rwf P F_sub (proj1_sig y)).
  Proof.
    apply Fix_eq. intros argument one other agree.
    apply f_equal, FunctionalExtensionality.functional_extensionality_dep, agree.
  Qed.

  (** Unfolds [call], an application of [function], by one step. *)
  Ltac unfold_sub function call :=
    let result := fresh "call" in
    set (result := call); unfold function in result; unfold result; clear result;
    rewrite fix_sub_eq_ext; repeat fold_sub function; simpl proj1_sig.
End WfExtensionality.
