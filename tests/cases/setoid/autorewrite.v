(* Bases of rewriting rules. *)
Require Import Setoid.
Section Rules.
  Variables (f g h : nat -> nat) (P : nat -> Prop).
  Hypotheses (to_g : forall n, f n = g n) (to_h : forall n, f n = h n) (positive : forall n, 0 < n -> n = h n).
  Hypothesis (unfolded : forall n, P n <-> n = 1).
  Hint Rewrite to_g to_h : first.
  Hint Rewrite <- positive using repeat constructor : second.
  Hint Rewrite unfolded : second.

  Goal f 0 = h 0.
  Proof. autorewrite with first. exact eq_refl. Qed.

  Goal P (f (f 1)) -> 1 = f 1.
  Proof. intros _. autorewrite with first second. exact eq_refl. Qed.

  Goal P (f 1) -> f 1 = 1.
  Proof. intros known. autorewrite with second first in *. exact known. Qed.
End Rules.
