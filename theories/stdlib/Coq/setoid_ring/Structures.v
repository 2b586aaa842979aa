(** The structures that [ring] works in: those whose own elements compute, and those of [Add Ring]. *)

Require Import Coq.Setoids.Setoid Coq.Classes.Morphisms.
Require Import Coq.setoid_ring.Ring_theory Coq.setoid_ring.Identities.

(** Each element is its own coefficient. *)
Definition computational {R : Set} {zero one add mul sub opp} (eqb : R -> R -> bool)
    (laws : almost_ring_theory zero one add mul sub opp (@eq R))
    (sound : forall x y, eqb x y = true -> x = y) : structure R zero one add mul sub opp eq :=
  Build_structure R zero one add mul sub opp eq (Eqsth R) (Eq_ext add mul opp) laws
    R zero one add mul opp eqb (fun x => x) eq_refl eq_refl
    (fun _ _ => eq_refl) (fun _ _ => eq_refl) (fun _ => eq_refl) sound.

Lemma nat_eqb_sound n : forall m, Nat.eqb n m = true -> n = m.
Proof.
  induction n as [| n IH]; intros [| m] same; try discriminate same.
  - reflexivity.
  - exact (f_equal S (IH m same)).
Qed.

Section Abstract.
Context {R : Type} {zero one : R} {add mul sub : R -> R -> R} {opp : R -> R} {req : R -> R -> Prop}.
Context (is_equivalence : Equivalence req) (extensional : ring_eq_ext add mul opp req).
Local Infix "+" := add.
Local Infix "*" := mul.
Local Notation "- x" := (opp x).
Local Infix "==" := req (at level 70).

Let add_proper : Proper (req ==> req ==> req) add := Radd_ext extensional.
Let mul_proper : Proper (req ==> req ==> req) mul := Rmul_ext extensional.
Let opp_proper : Proper (req ==> req) opp := Ropp_ext extensional.
#[local] Existing Instances add_proper mul_proper opp_proper.

Fixpoint ones (n : nat) : R := match n with O => zero | S m => one + ones m end.

Section Naturals.
Hypothesis laws : almost_ring_theory zero one add mul sub opp req.

Lemma ones_one : ones 1 == one.
Proof. simpl. rewrite (ARadd_comm laws). apply (ARadd_0_l laws). Qed.

Lemma ones_add n m : ones (Nat.add n m) == ones n + ones m.
Proof.
  induction n as [| n IH]; simpl.
  - symmetry. apply (ARadd_0_l laws).
  - rewrite IH. apply (ARadd_assoc laws).
Qed.

Lemma ones_mul n m : ones (Nat.mul n m) == ones n * ones m.
Proof.
  induction n as [| n IH]; simpl.
  - symmetry. apply (ARmul_0_l laws).
  - rewrite ones_add, IH, (ARdistr_l laws), (ARmul_1_l laws). reflexivity.
Qed.

Lemma ones_eqb n m : Nat.eqb n m = true -> ones n == ones m.
Proof. intro same. rewrite (nat_eqb_sound n m same). reflexivity. Qed.

(** The coefficients of a semiring are natural numbers. *)
Definition over_naturals (trivial_opposite : forall x, x == - x) :
    structure R zero one add mul sub opp req :=
  Build_structure R zero one add mul sub opp req is_equivalence extensional laws
    nat 0 1 Nat.add Nat.mul (fun n => n) Nat.eqb ones (reflexivity zero) ones_one
    ones_add ones_mul (fun n => trivial_opposite (ones n)) ones_eqb.
End Naturals.

(** The coefficients of a ring are differences of two natural numbers. *)
Section Differences.
Hypothesis theory : ring_theory zero one add mul sub opp req.
Let laws := Rth_ARth is_equivalence extensional theory.

Inductive difference : Set := Difference (gained lost : nat).

Definition difference_value (c : difference) : R := let (a, b) := c in ones a + - ones b.

Definition difference_add (c d : difference) : difference :=
  let (a, b) := c in let (u, v) := d in Difference (Nat.add a u) (Nat.add b v).

Definition difference_mul (c d : difference) : difference :=
  let (a, b) := c in let (u, v) := d in
  difference_add (Difference (Nat.mul a u) (Nat.mul a v)) (Difference (Nat.mul b v) (Nat.mul b u)).

Definition difference_opp (c : difference) : difference := let (a, b) := c in Difference b a.

Definition difference_eqb (c d : difference) : bool :=
  let (a, b) := c in let (u, v) := d in Nat.eqb (Nat.add a v) (Nat.add b u).

Lemma difference_zero : difference_value (Difference 0 0) == zero.
Proof. apply (Ropp_def theory). Qed.

Lemma difference_one : difference_value (Difference 1 0) == one.
Proof. simpl. rewrite <- (ARadd_assoc laws), (Ropp_def theory). exact (ones_one laws). Qed.

Lemma difference_add_value c d :
  difference_value (difference_add c d) == difference_value c + difference_value d.
Proof.
  destruct c as [a b], d as [u v]. simpl.
  rewrite !(ones_add laws), (ARopp_add laws), <- !(ARadd_assoc laws). apply add_proper; [reflexivity |].
  rewrite !(ARadd_assoc laws), (ARadd_comm laws (ones u)). reflexivity.
Qed.

Lemma difference_opp_value c : difference_value (difference_opp c) == - difference_value c.
Proof.
  destruct c as [a b]. simpl.
  rewrite (ARopp_add laws), (Ropp_opp is_equivalence extensional theory). apply (ARadd_comm laws).
Qed.

Lemma difference_scale_value k u v :
  difference_value (Difference (Nat.mul k u) (Nat.mul k v)) == ones k * difference_value (Difference u v).
Proof.
  simpl. rewrite !(ones_mul laws), !(ARmul_comm laws (ones k)), (ARdistr_l laws), (ARopp_mul_l laws).
  reflexivity.
Qed.

Lemma difference_mul_value c d :
  difference_value (difference_mul c d) == difference_value c * difference_value d.
Proof.
  destruct c as [a b], d as [u v]. unfold difference_mul. rewrite difference_add_value.
  rewrite (difference_opp_value (Difference (Nat.mul b u) (Nat.mul b v))), !difference_scale_value.
  rewrite (ARopp_mul_l laws), <- (ARdistr_l laws). reflexivity.
Qed.

Lemma difference_eqb_value c d : difference_eqb c d = true -> difference_value c == difference_value d.
Proof.
  intro same.
  assert (cancels : difference_value c + - difference_value d == zero).
  { rewrite <- difference_opp_value, <- difference_add_value. destruct c as [a b], d as [u v]. simpl.
    rewrite (ones_eqb _ _ same). apply (Ropp_def theory). }
  rewrite <- (ARadd_0_l laws (difference_value d)), <- cancels, <- (ARadd_assoc laws).
  rewrite (ARadd_comm laws (- difference_value d)), (Ropp_def theory), (ARadd_comm laws).
  symmetry. apply (ARadd_0_l laws).
Qed.

Definition over_differences : structure R zero one add mul sub opp req :=
  Build_structure R zero one add mul sub opp req is_equivalence extensional laws
    difference (Difference 0 0) (Difference 1 0) difference_add difference_mul difference_opp
    difference_eqb difference_value difference_zero difference_one
    difference_add_value difference_mul_value difference_opp_value difference_eqb_value.
End Differences.
End Abstract.

Definition of_semiring {R zero one add mul req} (is_equivalence : @Equivalence R req)
    (extensional : sring_eq_ext add mul req) (theory : semi_ring_theory zero one add mul req) :
    structure R zero one add mul (SRsub add) (@SRopp R) req :=
  over_naturals is_equivalence (SReqe_Reqe extensional) (SRth_ARth is_equivalence theory)
    (fun x => reflexivity x).
