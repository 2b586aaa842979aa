(** Certificates that polynomial constraints have no integer solution, and their checker. *)

Require Import Coq.PArith.BinPosDef Coq.ZArith.BinIntDef.
Require Import Coq.Numbers.IntegerRing Coq.Numbers.Embeddings Coq.micromega.Polynomials.
Local Open Scope Z_scope.

Inductive constraint : Set :=
| Nonnegative : polynomial -> constraint
| Both : constraint -> constraint -> constraint
| Either : constraint -> constraint -> constraint.

Fixpoint satisfied (xs : atoms) (c : constraint) {struct c} : Prop :=
  match c with
  | Nonnegative p => nonnegative (value xs p)
  | Both a b => satisfied xs a /\ satisfied xs b
  | Either a b => satisfied xs a \/ satisfied xs b
  end.

Definition always : constraint := Nonnegative (Constant 0).
Definition never : constraint := Nonnegative (Constant (Zneg xH)).

(** * What is known, latest first, with conjunctions taken apart *)

Inductive facts : Set :=
| NoFacts : facts
| Known : constraint -> facts -> facts.

Fixpoint all_satisfied (xs : atoms) (known : facts) {struct known} : Prop :=
  match known with NoFacts => True | Known c rest => satisfied xs c /\ all_satisfied xs rest end.

Fixpoint learn (c : constraint) (known : facts) {struct c} : facts :=
  match c with Both a b => learn b (learn a known) | _ => Known c known end.

Lemma learn_satisfied xs c : forall known,
  satisfied xs c -> all_satisfied xs known -> all_satisfied xs (learn c known).
Proof.
  induction c as [p | a IHa b IHb | a IHa b IHb]; intros known H rest.
  - exact (conj H rest).
  - destruct H as [Ha Hb]. exact (IHb _ Hb (IHa _ Ha rest)).
  - exact (conj H rest).
Qed.

Fixpoint recall (i : nat) (known : facts) {struct known} : constraint :=
  match known with
  | NoFacts => always
  | Known c rest => match i with O => c | S j => recall j rest end
  end.

Lemma recall_satisfied xs known : all_satisfied xs known -> forall i, satisfied xs (recall i known).
Proof.
  induction known as [| c rest IH]; intros H i.
  - exact I.
  - destruct H as [Hc Hrest]. destruct i as [| j]; [exact Hc | exact (IH Hrest j)].
Qed.

(** * Polynomials that cannot be negative *)

(** The distance from the first atom to the least element of its type, if there is one. *)
Definition above_least (xs : atoms) : polynomial :=
  match xs with
  | NatAtom _ _ => first_atom
  | NAtom _ _ => first_atom
  | PosAtom _ _ => Horner (Constant (Zneg xH)) (Constant 1)
  | _ => Constant 0
  end.

Lemma above_least_nonnegative xs : nonnegative (value xs (above_least xs)).
Proof.
  destruct xs as [| n rest | p rest | n rest | z rest]; unfold above_least; try exact I.
  - rewrite first_atom_value. exact (of_nat_nonnegative n).
  - change (nonnegative (Zneg xH + Zpos p * 1)). rewrite mul_1_r, add_comm.
    exact (nonnegative_pred_pos p).
  - rewrite first_atom_value. exact (of_N_nonnegative n).
Qed.

(** [ByEquation a b p] is any multiple [p] of [a], provided that [b] is its opposite. *)
Inductive witness : Set :=
| ByFact : nat -> witness
| ByType : nat -> witness
| BySquare : polynomial -> witness
| ByScaling : positive -> witness -> witness
| BySum : witness -> witness -> witness
| ByProduct : witness -> witness -> witness
| ByEquation : witness -> witness -> polynomial -> witness.

Definition witnessed (xs : atoms) (known : facts) : witness -> polynomial :=
  fix run (w : witness) : polynomial :=
    match w with
    | ByFact i => match recall i known with Nonnegative p => p | _ => Constant 0 end
    | ByType i => at_position above_least i xs
    | BySquare p => product p p
    | ByScaling k a => scale (Zpos k) (run a)
    | BySum a b => sum (run a) (run b)
    | ByProduct a b => product (run a) (run b)
    | ByEquation a b p => if vanishes (sum (run a) (run b)) then product (run a) p else Constant 0
    end.

Lemma witnessed_nonnegative xs known w :
  all_satisfied xs known -> nonnegative (value xs (witnessed xs known w)).
Proof.
  intro H.
  induction w as [i | i | p | k a IH | a IHa b IHb | a IHa b IHb | a IHa b IHb p]; simpl.
  - generalize (recall_satisfied xs known H i).
    destruct (recall i known); intro fact; [exact fact | exact I | exact I].
  - rewrite at_position_value. apply above_least_nonnegative.
  - rewrite product_value. apply nonnegative_square.
  - rewrite scale_value. exact (nonnegative_mul (Zpos k) _ I IH).
  - rewrite sum_value. exact (nonnegative_add _ _ IHa IHb).
  - rewrite product_value. exact (nonnegative_mul _ _ IHa IHb).
  - revert IHa IHb. generalize (witnessed xs known a) (witnessed xs known b). intros u v.
    generalize (vanishes_value (sum u v)). destruct (vanishes (sum u v)); intro zero.
    + generalize (zero eq_refl xs). rewrite sum_value, product_value.
      destruct (value xs u); destruct (value xs v); intros E Hu Hv;
        first [exact I | discriminate E | exact (False_ind _ Hu) | exact (False_ind _ Hv)].
    + intros Hu Hv. exact I.
Qed.

(** * Refutations *)

(** [Absurd] exhibits a negative constant that cannot be negative. [Cases] splits a known
    disjunction. [Branch p] splits into [0 <= p] and [p <= -1]: it is the only rule that tells
    integers from rationals, and a cutting plane is a branch with one immediate side. *)
Inductive refutation : Set :=
| Absurd : witness -> refutation
| Cases : nat -> refutation -> refutation -> refutation
| Branch : polynomial -> refutation -> refutation -> refutation.

Fixpoint refutes (xs : atoms) (known : facts) (r : refutation) {struct r} : bool :=
  match r with
  | Absurd w => negative_constant (witnessed xs known w)
  | Cases i one other =>
      match recall i known with
      | Either a b => if refutes xs (learn a known) one then refutes xs (learn b known) other else false
      | _ => false
      end
  | Branch p one other =>
      if refutes xs (Known (Nonnegative p) known) one
      then refutes xs (Known (Nonnegative (offset (Zneg xH) (negation p))) known) other
      else false
  end.

Lemma both_true (a b : bool) : (if a then b else false) = true -> a = true /\ b = true.
Proof. destruct a; intro H; [exact (conj eq_refl H) | discriminate H]. Qed.

Theorem refutes_sound xs r : forall known,
  refutes xs known r = true -> all_satisfied xs known -> False.
Proof.
  induction r as [w | i one IHone other IHother | p one IHone other IHother];
    simpl; intros known checked H.
  - exact (negative_constant_value _ checked xs (witnessed_nonnegative xs known w H)).
  - generalize (recall_satisfied xs known H i).
    destruct (recall i known) as [p | a b | a b]; try discriminate checked.
    destruct (both_true _ _ checked) as [first second]. intros [Ha | Hb].
    + exact (IHone _ first (learn_satisfied xs a known Ha H)).
    + exact (IHother _ second (learn_satisfied xs b known Hb H)).
  - destruct (both_true _ _ checked) as [first second].
    destruct (nonnegative_cases (value xs p)) as [above | below].
    + exact (IHone _ first (conj above H)).
    + apply (IHother _ second). split; [| exact H].
      unfold satisfied. rewrite offset_value, negation_value. exact below.
Qed.
