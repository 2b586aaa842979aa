(** The order on booleans, with [false] below [true]. *)

Require Export Coq.Bool.Bool.
Require Import Coq.Classes.Morphisms.

Local Ltac by_cases :=
  repeat match goal with b : bool |- _ => destruct b end; simpl; intuition congruence.

Lemma le_refl (b : bool) : Bool.le b b.
Proof. by_cases. Qed.

Lemma le_trans (b1 b2 b3 : bool) : Bool.le b1 b2 -> Bool.le b2 b3 -> Bool.le b1 b3.
Proof. by_cases. Qed.

Lemma le_true (b : bool) : Bool.le b true.
Proof. by_cases. Qed.

Lemma false_le (b : bool) : Bool.le false b.
Proof. by_cases. Qed.

Lemma lt_irrefl (b : bool) : ~ Bool.lt b b.
Proof. by_cases. Qed.

Lemma lt_trans (b1 b2 b3 : bool) : Bool.lt b1 b2 -> Bool.lt b2 b3 -> Bool.lt b1 b3.
Proof. by_cases. Qed.

Lemma lt_total (b1 b2 : bool) : Bool.lt b1 b2 \/ b1 = b2 \/ Bool.lt b2 b1.
Proof. by_cases. Qed.

Lemma lt_le_incl (b1 b2 : bool) : Bool.lt b1 b2 -> Bool.le b1 b2.
Proof. by_cases. Qed.

Lemma le_lteq (b1 b2 : bool) : Bool.le b1 b2 <-> Bool.lt b1 b2 \/ b1 = b2.
Proof. by_cases. Qed.

Lemma lt_trichotomy (b1 b2 : bool) : {Bool.lt b1 b2} + {b1 = b2} + {Bool.lt b2 b1}.
Proof. destruct b1, b2; simpl; auto. Qed.

Lemma le_lteq_dec (b1 b2 : bool) : Bool.le b1 b2 -> {Bool.lt b1 b2} + {b1 = b2}.
Proof. destruct b1, b2; simpl; auto. Qed.

Lemma le_compat : Proper (eq ==> eq ==> iff) Bool.le.
Proof. intros a a' <- b b' <-. tauto. Qed.

Lemma lt_compat : Proper (eq ==> eq ==> iff) Bool.lt.
Proof. intros a a' <- b b' <-. tauto. Qed.

Lemma le_preorder : PreOrder Bool.le.
Proof. split; [exact le_refl | exact le_trans]. Qed.

Lemma lt_strorder : StrictOrder Bool.lt.
Proof. split; [exact lt_irrefl | exact lt_trans]. Qed.

#[global] Existing Instance le_preorder.
#[global] Existing Instance lt_strorder.

Module BoolOrd.

Definition t : Set := bool.
Definition compare : bool -> bool -> comparison := Bool.compare.
Definition eqb : bool -> bool -> bool := Bool.eqb.
Definition compare_spec := Bool.compare_spec.
Definition eq_dec := bool_dec.
Definition eqb_eq := eqb_true_iff.
Definition eq_equiv := @eq_equivalence bool.
Definition eq_refl := @eq_Reflexive bool.
Definition eq_sym := @eq_Symmetric bool.
Definition eq_trans := @eq_Transitive bool.
Definition lt_strorder := lt_strorder.
Definition lt_compat := lt_compat.
Definition lt_total := lt_total.
Definition le_lteq := le_lteq.
Definition eq : bool -> bool -> Prop := @Logic.eq bool.
Definition lt : bool -> bool -> Prop := Bool.lt.
Definition le : bool -> bool -> Prop := Bool.le.

End BoolOrd.
