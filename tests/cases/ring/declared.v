(** [Add Ring] on rings, semirings and setoids. *)

Require Import Ring Setoid Morphisms.

Section Ring.
Variables (R : Type) (zero one : R) (add mul sub : R -> R -> R) (opp : R -> R).
Infix "+" := add.
Infix "*" := mul.
Infix "-" := sub.
Notation "- x" := (opp x).

Section Leibniz.
Hypothesis theory : ring_theory zero one add mul sub opp eq.
Add Ring plain : theory.

Lemma squares x y : (x + y) * (x - y) = x * x + - (y * y * one).
Proof. ring. Qed.

Goal forall x, x + x = zero. Proof. intro. Fail ring. Abort.

Goal forall x y, x * y = one -> x * x * y * y - one = zero.
Proof. intros x y inverse. ring [inverse]. Qed.

Goal forall x y, (x + x) * (x + x + x) - y - one = - x - x.
Proof.
  intros. ring_simplify.
  match goal with |- (one + one) * (one + (one + one)) * x * x - y - one = - (one + one) * x => idtac end.
Abort.
End Leibniz.

(** The declaration ends with its section. *)
Goal forall x y, x + y = y + x. Proof. intros. Fail ring. Abort.

Variable same : R -> R -> Prop.
Hypothesis equivalence : Equivalence same.

Section Given.
Hypotheses (theory : ring_theory zero one add mul sub opp same) (extensional : ring_eq_ext add mul opp same).
Add Ring given : theory (setoid equivalence extensional).

Lemma cancels x y : same (x + y - x) y.
Proof. ring. Qed.

Goal forall x y, x + y = y + x. Proof. intros. Fail ring. Abort.
End Given.

Section Inferred.
Hypothesis theory : semi_ring_theory zero one add mul same.
Context (on_add : Proper (same ==> same ==> same) add) (on_mul : Proper (same ==> same ==> same) mul).
Add Ring inferred : theory.

Lemma expands x : same ((x + one) * (x + one)) (x * x + x + (x + one + zero * x)).
Proof. ring. Qed.
End Inferred.
End Ring.

Check squares nat 0 1 plus mult minus pred.

Lemma lattice : semi_ring_theory false true orb andb eq.
Proof. split; repeat intros []; reflexivity. Qed.
Add Ring lattice : lattice.

Goal forall a b c, andb a (orb b c) = orb (andb c a) (andb a b).
Proof. intros. ring. Qed.

Check squares _ _ _ _ _ _ _ InitialRing.Zth.
