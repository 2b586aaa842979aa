(** Integer polynomials over the atoms of an arithmetic goal.

    The form is dense, so that no operation compares variables: the kernel runs these functions
    for every call of [lia], on a handful of atoms. *)

Require Import Coq.PArith.BinPosDef Coq.ZArith.BinIntDef Coq.Numbers.IntegerRing.
Local Open Scope Z_scope.

(** The subterms that arithmetic does not look into, each in its own type. *)
Inductive atoms : Set :=
| NoAtoms : atoms
| NatAtom : nat -> atoms -> atoms
| PosAtom : positive -> atoms -> atoms
| NAtom : N -> atoms -> atoms
| ZAtom : Z -> atoms -> atoms.

Definition later (xs : atoms) : atoms :=
  match xs with
  | NoAtoms => NoAtoms
  | NatAtom _ rest => rest
  | PosAtom _ rest => rest
  | NAtom _ rest => rest
  | ZAtom _ rest => rest
  end.

Definition first_value (xs : atoms) : Z :=
  match xs with
  | NoAtoms => 0
  | NatAtom n _ => Z.of_nat n
  | PosAtom p _ => Zpos p
  | NAtom n _ => Z.of_N n
  | ZAtom z _ => z
  end.

Fixpoint skip (i : nat) (xs : atoms) : atoms :=
  match i with O => xs | S j => skip j (later xs) end.

(** [Horner a b] is [a + x * b], where [x] is the first atom and [a] ranges over the later ones. *)
Inductive polynomial : Set :=
| Constant : Z -> polynomial
| Horner : polynomial -> polynomial -> polynomial.

Fixpoint value (xs : atoms) (p : polynomial) {struct p} : Z :=
  match p with
  | Constant c => c
  | Horner a b => value (later xs) a + first_value xs * value xs b
  end.

Definition first_atom : polynomial := Horner (Constant 0) (Constant 1).

Lemma first_atom_value xs : value xs first_atom = first_value xs.
Proof. exact (mul_1_r (first_value xs)). Qed.

(** The polynomial that [choose] gives for the atoms from position [i] on. *)
Fixpoint at_position (choose : atoms -> polynomial) (i : nat) (xs : atoms) {struct i} : polynomial :=
  match i with
  | O => choose xs
  | S j => Horner (at_position choose j (later xs)) (Constant 0)
  end.

Lemma at_position_value choose i : forall xs,
  value xs (at_position choose i xs) = value (skip i xs) (choose (skip i xs)).
Proof.
  induction i as [| i IH]; intro xs; simpl.
  - reflexivity.
  - rewrite IH, mul_0_r. apply add_0_r.
Qed.

Fixpoint offset (c : Z) (p : polynomial) {struct p} : polynomial :=
  match p with Constant d => Constant (d + c) | Horner a b => Horner (offset c a) b end.

Lemma offset_value c p : forall xs, value xs (offset c p) = value xs p + c.
Proof.
  induction p as [d | a IHa b IHb]; intro xs; simpl.
  - reflexivity.
  - rewrite IHa, <- add_assoc, (add_comm c). apply add_assoc.
Qed.

Fixpoint sum (p q : polynomial) {struct p} : polynomial :=
  match p with
  | Constant c => match c with Z0 => q | _ => offset c q end
  | Horner a b =>
      match q with
      | Constant c => Horner (offset c a) b
      | Horner c d => Horner (sum a c) (sum b d)
      end
  end.

Lemma sum_value p : forall q xs, value xs (sum p q) = value xs p + value xs q.
Proof.
  induction p as [c | a IHa b IHb]; intros q xs.
  - rewrite add_comm. destruct c as [| c | c].
    + symmetry. apply add_0_r.
    + exact (offset_value (Zpos c) q xs).
    + exact (offset_value (Zneg c) q xs).
  - destruct q as [c | c d].
    + exact (offset_value c (Horner a b) xs).
    + simpl. rewrite IHa, IHb, mul_add_r. apply add_interchange.
Qed.

Fixpoint negation (p : polynomial) : polynomial :=
  match p with Constant c => Constant (- c) | Horner a b => Horner (negation a) (negation b) end.

Lemma negation_value p : forall xs, value xs (negation p) = - value xs p.
Proof.
  induction p as [c | a IHa b IHb]; intro xs; simpl.
  - reflexivity.
  - rewrite IHa, IHb, opp_add, mul_opp_r. reflexivity.
Qed.

Fixpoint scale (k : Z) (p : polynomial) {struct p} : polynomial :=
  match p with Constant c => Constant (k * c) | Horner a b => Horner (scale k a) (scale k b) end.

Lemma scale_value k p : forall xs, value xs (scale k p) = k * value xs p.
Proof.
  induction p as [c | a IHa b IHb]; intro xs; simpl.
  - reflexivity.
  - rewrite IHa, IHb, mul_add_r, (mul_left_comm k). reflexivity.
Qed.

(** Multiplies by a factor over the later atoms, given as the function [times]. *)
Fixpoint times_later (times : polynomial -> polynomial) (q : polynomial) {struct q} : polynomial :=
  match q with
  | Constant _ => Horner (times q) (Constant 0)
  | Horner c d => Horner (times c) (times_later times d)
  end.

Lemma times_later_value times k xs :
  (forall q, value (later xs) (times q) = k * value (later xs) q) ->
  forall q, value xs (times_later times q) = k * value xs q.
Proof.
  intros H q. induction q as [c | c IHc d IHd]; simpl.
  - rewrite H, mul_0_r. apply add_0_r.
  - rewrite H, IHd, mul_add_r, (mul_left_comm k). reflexivity.
Qed.

Fixpoint product (p q : polynomial) {struct p} : polynomial :=
  match p with
  | Constant k => match k with Z0 => p | _ => scale k q end
  | Horner a b =>
      match q with
      | Constant k => scale k p
      | Horner _ _ => sum (Horner (Constant 0) (product b q)) (times_later (product a) q)
      end
  end.

Lemma product_value p : forall q xs, value xs (product p q) = value xs p * value xs q.
Proof.
  induction p as [k | a IHa b IHb]; intros q xs.
  - destruct k as [| k | k].
    + reflexivity.
    + exact (scale_value (Zpos k) q xs).
    + exact (scale_value (Zneg k) q xs).
  - destruct q as [k | c d].
    + rewrite mul_comm. exact (scale_value k (Horner a b) xs).
    + pose (q := Horner c d).
      change (value xs (sum (Horner (Constant 0) (product b q)) (times_later (product a) q))
              = (value (later xs) a + first_value xs * value xs b) * value xs q).
      rewrite sum_value, (times_later_value (product a) _ xs (fun r => IHa r (later xs))).
      rewrite mul_add_l, <- mul_assoc, <- IHb. apply add_comm.
Qed.

Fixpoint vanishes (p : polynomial) : bool :=
  match p with
  | Constant c => match c with Z0 => true | _ => false end
  | Horner a b => if vanishes b then vanishes a else false
  end.

Lemma vanishes_value p : vanishes p = true -> forall xs, value xs p = 0.
Proof.
  induction p as [c | a IHa b IHb]; simpl; intros H xs.
  - destruct c; try discriminate H. reflexivity.
  - destruct (vanishes b); try discriminate H. rewrite (IHa H), (IHb eq_refl), mul_0_r. reflexivity.
Qed.

Fixpoint negative_constant (p : polynomial) : bool :=
  match p with
  | Constant c => match c with Zneg _ => true | _ => false end
  | Horner a b => if vanishes b then negative_constant a else false
  end.

Lemma negative_constant_value p :
  negative_constant p = true -> forall xs, nonnegative (value xs p) -> False.
Proof.
  induction p as [c | a IHa b IHb]; simpl; intros H xs.
  - destruct c; try discriminate H. intro absurd. exact absurd.
  - generalize (vanishes_value b). destruct (vanishes b); try discriminate H.
    intro zero. rewrite (zero eq_refl), mul_0_r, add_0_r. exact (IHa H (later xs)).
Qed.
