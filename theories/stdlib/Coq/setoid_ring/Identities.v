(** The checker behind [ring]: two expressions with the same polynomial are equal in the ring. *)

Require Import Coq.Setoids.Setoid Coq.Classes.Morphisms Coq.setoid_ring.Ring_theory.

(** A ring with coefficients that compute. The tactic reads the operations from the type. *)
Class structure (R : Type) (zero one : R) (add mul sub : R -> R -> R) (opp : R -> R)
    (req : R -> R -> Prop) : Type := {
  equivalence : Equivalence req;
  extensional : ring_eq_ext add mul opp req;
  almost_ring : almost_ring_theory zero one add mul sub opp req;
  coefficient : Set;
  coefficient_zero : coefficient;
  coefficient_one : coefficient;
  coefficient_add : coefficient -> coefficient -> coefficient;
  coefficient_mul : coefficient -> coefficient -> coefficient;
  coefficient_opp : coefficient -> coefficient;
  coefficient_eqb : coefficient -> coefficient -> bool;
  embed : coefficient -> R;
  embed_zero : req (embed coefficient_zero) zero;
  embed_one : req (embed coefficient_one) one;
  embed_add : forall c d, req (embed (coefficient_add c d)) (add (embed c) (embed d));
  embed_mul : forall c d, req (embed (coefficient_mul c d)) (mul (embed c) (embed d));
  embed_opp : forall c, req (embed (coefficient_opp c)) (opp (embed c));
  embed_eqb : forall c d, coefficient_eqb c d = true -> req (embed c) (embed d) }.

Inductive atoms (R : Type) : Type := NoAtoms | Atoms (first : R) (later : atoms R).

Inductive expression (C : Set) : Set :=
| Atom (position : nat)
| Literal (c : C)
| Zero
| One
| Plus (a b : expression C)
| Times (a b : expression C)
| Minus (a b : expression C)
| Opposite (a : expression C).

(** [Horner a b] is [a + x * b], where [x] is the first atom and [a] ranges over the later ones. *)
Inductive polynomial (C : Set) : Set := Constant (c : C) | Horner (a b : polynomial C).
Arguments Constant {C}.
Arguments Horner {C}.

Section Checker.
Context (R : Type) (zero one : R) (add mul sub : R -> R -> R) (opp : R -> R) (req : R -> R -> Prop).
Context (ring : structure R zero one add mul sub opp req).
Let laws : almost_ring_theory zero one add mul sub opp req := almost_ring.
Local Infix "+" := add.
Local Infix "*" := mul.
Local Notation "- x" := (opp x).
Local Infix "==" := req (at level 70).
Local Notation poly := (polynomial coefficient).
Local Notation nothing := (Constant coefficient_zero).

Let is_equivalence : Equivalence req := equivalence.
Let add_proper : Proper (req ==> req ==> req) add := Radd_ext extensional.
Let mul_proper : Proper (req ==> req ==> req) mul := Rmul_ext extensional.
Let opp_proper : Proper (req ==> req) opp := Ropp_ext extensional.
#[local] Existing Instances is_equivalence add_proper mul_proper opp_proper.

Lemma add_zero x : x + zero == x.
Proof. rewrite (ARadd_comm laws). apply (ARadd_0_l laws). Qed.

Lemma add_nothing x y : x + y * embed coefficient_zero == x.
Proof. rewrite embed_zero, (ARmul_comm laws y), (ARmul_0_l laws). apply add_zero. Qed.

Lemma distribute x y z : x * (y + z) == x * y + x * z.
Proof. rewrite (ARmul_comm laws x (y + z)), (ARdistr_l laws). apply add_proper; apply (ARmul_comm laws). Qed.

Lemma add_right_comm x y z : x + y + z == x + z + y.
Proof. rewrite <- !(ARadd_assoc laws), (ARadd_comm laws y). reflexivity. Qed.

Lemma scale_horner k a x b : k * a + x * (k * b) == k * (a + x * b).
Proof. rewrite distribute, !(ARmul_assoc laws), (ARmul_comm laws x). reflexivity. Qed.

Definition first (xs : atoms R) : R := match xs with NoAtoms _ => zero | Atoms _ x _ => x end.
Definition later (xs : atoms R) : atoms R := match xs with NoAtoms _ => xs | Atoms _ _ ys => ys end.

Fixpoint value (xs : atoms R) (p : poly) {struct p} : R :=
  match p with
  | Constant c => embed c
  | Horner a b => value (later xs) a + first xs * value xs b
  end.

Fixpoint offset (c : coefficient) (p : poly) : poly :=
  match p with Constant d => Constant (coefficient_add d c) | Horner a b => Horner (offset c a) b end.

Lemma offset_value c p : forall xs, value xs (offset c p) == value xs p + embed c.
Proof.
  induction p as [d | a IHa b _]; intro xs; simpl.
  - apply embed_add.
  - rewrite IHa. apply add_right_comm.
Qed.

Fixpoint sum (p q : poly) {struct p} : poly :=
  match p, q with
  | Constant c, _ => if coefficient_eqb c coefficient_zero then q else offset c q
  | Horner a b, Constant c => Horner (offset c a) b
  | Horner a b, Horner c d => Horner (sum a c) (sum b d)
  end.

Lemma sum_value p : forall q xs, value xs (sum p q) == value xs p + value xs q.
Proof.
  induction p as [c | a IHa b IHb]; intros q xs.
  - simpl. rewrite (ARadd_comm laws). destruct (coefficient_eqb c coefficient_zero) eqn:is_zero.
    + rewrite (embed_eqb _ _ is_zero), embed_zero. symmetry. apply add_zero.
    + apply offset_value.
  - destruct q as [c | c d]; [exact (offset_value c (Horner a b) xs) | simpl].
    rewrite IHa, IHb, distribute, !(ARadd_assoc laws), (add_right_comm (value (later xs) a)).
    reflexivity.
Qed.

Fixpoint map (change : coefficient -> coefficient) (p : poly) : poly :=
  match p with Constant c => Constant (change c) | Horner a b => Horner (map change a) (map change b) end.

Lemma map_value change k : (forall c, embed (change c) == k * embed c) ->
  forall p xs, value xs (map change p) == k * value xs p.
Proof.
  intros scales p. induction p as [c | a IHa b IHb]; intro xs; simpl.
  - apply scales.
  - rewrite IHa, IHb. apply scale_horner.
Qed.

Lemma negation_value p xs : value xs (map coefficient_opp p) == - value xs p.
Proof.
  assert (by_factor : forall x, - x == - one * x).
  { intro x. rewrite <- (ARopp_mul_l laws), (ARmul_1_l laws). reflexivity. }
  rewrite (by_factor (value xs p)). apply map_value. intro c. rewrite embed_opp. apply by_factor.
Qed.

Definition scale (k : coefficient) (p : poly) : poly :=
  if coefficient_eqb k coefficient_zero then nothing
  else if coefficient_eqb k coefficient_one then p
  else map (coefficient_mul k) p.

Lemma scale_value k p xs : value xs (scale k p) == embed k * value xs p.
Proof.
  unfold scale. destruct (coefficient_eqb k coefficient_zero) eqn:is_zero.
  - simpl. rewrite (embed_eqb _ _ is_zero), embed_zero. symmetry. apply (ARmul_0_l laws).
  - destruct (coefficient_eqb k coefficient_one) eqn:is_one.
    + rewrite (embed_eqb _ _ is_one), embed_one. symmetry. apply (ARmul_1_l laws).
    + apply map_value. apply embed_mul.
Qed.

(** Multiplies by a factor over the later atoms, given as the function [times]. *)
Fixpoint times_later (times : poly -> poly) (q : poly) {struct q} : poly :=
  match q with
  | Constant c => if coefficient_eqb c coefficient_zero then q else Horner (times q) nothing
  | Horner c d => Horner (times c) (times_later times d)
  end.

Lemma times_later_value times k xs :
  (forall q, value (later xs) (times q) == k * value (later xs) q) ->
  forall q, value xs (times_later times q) == k * value xs q.
Proof.
  intros multiplies q. induction q as [c | c _ d IHd]; simpl.
  - destruct (coefficient_eqb c coefficient_zero) eqn:is_zero; simpl.
    + rewrite (embed_eqb _ _ is_zero), embed_zero, (ARmul_comm laws). symmetry. apply (ARmul_0_l laws).
    + rewrite add_nothing. apply (multiplies (Constant c)).
  - rewrite multiplies, IHd. apply scale_horner.
Qed.

Fixpoint product (p q : poly) {struct p} : poly :=
  match p, q with
  | Constant k, _ => scale k q
  | Horner _ _, Constant k => scale k p
  | Horner a b, Horner _ _ => sum (Horner nothing (product b q)) (times_later (product a) q)
  end.

Lemma product_value p : forall q xs, value xs (product p q) == value xs p * value xs q.
Proof.
  induction p as [k | a IHa b IHb]; intros q xs; [apply scale_value |].
  destruct q as [k | c d].
  - rewrite (ARmul_comm laws). exact (scale_value k (Horner a b) xs).
  - etransitivity; [exact (sum_value (Horner nothing (product b (Horner c d))) _ xs) |].
    rewrite (times_later_value (product a) _ xs (fun r => IHa r (later xs))).
    generalize (Horner c d). intro q. simpl.
    rewrite embed_zero, (ARadd_0_l laws), IHb, (ARdistr_l laws), (ARmul_assoc laws).
    apply (ARadd_comm laws).
Qed.

Fixpoint is_constant (c : coefficient) (p : poly) : bool :=
  match p with
  | Constant d => coefficient_eqb d c
  | Horner a b => if is_constant coefficient_zero b then is_constant c a else false
  end.

Lemma is_constant_value p : forall c xs, is_constant c p = true -> value xs p == embed c.
Proof.
  induction p as [d | a IHa b IHb]; simpl; intros c xs holds.
  - exact (embed_eqb _ _ holds).
  - destruct (is_constant coefficient_zero b) eqn:vanishes; [| discriminate holds].
    rewrite (IHb _ xs vanishes), add_nothing. exact (IHa _ _ holds).
Qed.

Fixpoint equal (p q : poly) {struct p} : bool :=
  match p, q with
  | Constant c, _ => is_constant c q
  | Horner _ _, Constant c => is_constant c p
  | Horner a b, Horner c d => if equal b d then equal a c else false
  end.

Lemma equal_value p : forall q xs, equal p q = true -> value xs p == value xs q.
Proof.
  induction p as [c | a IHa b IHb]; intros q xs holds.
  - symmetry. exact (is_constant_value q c xs holds).
  - destruct q as [c | c d]; [exact (is_constant_value (Horner a b) c xs holds) | simpl in *].
    destruct (equal b d) eqn:same; [| discriminate holds].
    rewrite (IHa _ _ holds), (IHb _ _ same). reflexivity.
Qed.

Fixpoint variable (position : nat) : poly :=
  match position with
  | O => Horner nothing (Constant coefficient_one)
  | S earlier => Horner (variable earlier) nothing
  end.

Fixpoint normal (e : expression coefficient) : poly :=
  match e with
  | Atom _ position => variable position
  | Literal _ c => Constant c
  | Zero _ => nothing
  | One _ => Constant coefficient_one
  | Plus _ a b => sum (normal a) (normal b)
  | Times _ a b => product (normal a) (normal b)
  | Minus _ a b => sum (normal a) (map coefficient_opp (normal b))
  | Opposite _ a => map coefficient_opp (normal a)
  end.

(** These two are notations, since the kernel runs a [fix] before it unfolds a constant: it then
    meets the operations and the atoms of the goal without evaluating them. *)
Local Notation lookup :=
  (fix find (ys : atoms R) (position : nat) {struct ys} : R :=
     match ys with
     | NoAtoms _ => zero
     | Atoms _ y rest => match position with O => y | S earlier => find rest earlier end
     end).

Local Notation meaning xs :=
  (fix run (e : expression coefficient) : R :=
     match e with
     | Atom _ position => lookup xs position
     | Literal _ c => embed c
     | Zero _ => zero
     | One _ => one
     | Plus _ a b => run a + run b
     | Times _ a b => run a * run b
     | Minus _ a b => sub (run a) (run b)
     | Opposite _ a => - run a
     end).

Lemma variable_value position : forall xs, value xs (variable position) == lookup xs position.
Proof.
  induction position as [| earlier IH]; intro xs; simpl.
  - rewrite embed_zero, embed_one, (ARadd_0_l laws), (ARmul_comm laws), (ARmul_1_l laws).
    destruct xs; reflexivity.
  - rewrite add_nothing, IH. destruct xs; reflexivity.
Qed.

Lemma normal_value xs e : value xs (normal e) == meaning xs e.
Proof.
  induction e as [position | c | | | a IHa b IHb | a IHa b IHb | a IHa b IHb | a IHa].
  - apply variable_value.
  - reflexivity.
  - exact embed_zero.
  - exact embed_one.
  - exact (transitivity (sum_value _ _ xs) (add_proper _ _ IHa _ _ IHb)).
  - exact (transitivity (product_value _ _ xs) (mul_proper _ _ IHa _ _ IHb)).
  - refine (transitivity (sum_value _ _ xs) (transitivity _ (symmetry (ARsub_def laws _ _)))).
    exact (add_proper _ _ IHa _ _ (transitivity (negation_value _ xs) (opp_proper _ _ IHb))).
  - exact (transitivity (negation_value _ xs) (opp_proper _ _ IHa)).
Qed.

Theorem identity xs a b : equal (normal a) (normal b) = true -> meaning xs a == meaning xs b.
Proof.
  intro checked. refine (transitivity (symmetry (normal_value xs a)) _).
  exact (transitivity (equal_value _ _ xs checked) (normal_value xs b)).
Qed.

(** One use of a hypothesis on the left side of an equation. *)
Theorem substitution (side rest factor old new other : R) :
  side == rest + factor * old -> old == new -> rest + factor * new == other -> side == other.
Proof. intros separated same continued. rewrite separated, same. exact continued. Qed.

Theorem reversal (x y : R) : y == x -> x == y.
Proof. intro same. symmetry. exact same. Qed.
End Checker.
