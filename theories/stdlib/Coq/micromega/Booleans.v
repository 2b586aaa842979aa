(** The equivalences by which [lia] restates an equation between booleans as arithmetic. *)

Require Import Coq.Numbers.BinNums Coq.ZArith.BinInt.
Require Coq.Bool.Bool.

Lemma forward (P Q : Prop) : (P <-> Q) -> P -> Q.
Proof. tauto. Qed.

Lemma backward (P Q : Prop) : (P <-> Q) -> Q -> P.
Proof. tauto. Qed.

Section Connectives.
Variables (P P' : Prop) (on_left : P <-> P') (Q Q' : Prop) (on_right : Q <-> Q').

Lemma on_and : P /\ Q <-> P' /\ Q'.
Proof. tauto. Qed.

Lemma on_or : P \/ Q <-> P' \/ Q'.
Proof. tauto. Qed.

Lemma on_implication : (P -> Q) <-> (P' -> Q').
Proof. tauto. Qed.

Lemma on_iff : (P <-> Q) <-> (P' <-> Q').
Proof. tauto. Qed.
End Connectives.

Local Ltac by_table := repeat intros []; simpl; intuition discriminate.

Lemma same_truth : forall a b : bool, a = b <-> (a = true <-> b = true).
Proof. intros [] []; intuition congruence. Qed.

Lemma true_true : true = true <-> True.
Proof. tauto. Qed.

Lemma false_true : false = true <-> False.
Proof. by_table. Qed.

Lemma andb_true : forall a b, andb a b = true <-> a = true /\ b = true.
Proof. by_table. Qed.

Lemma orb_true : forall a b, orb a b = true <-> a = true \/ b = true.
Proof. by_table. Qed.

Lemma implb_true : forall a b, implb a b = true <-> (a = true -> b = true).
Proof. by_table. Qed.

Lemma negb_true : forall a, negb a = true <-> ~ a = true.
Proof. by_table. Qed.

Lemma eqb_true a b : Bool.eqb a b = true <-> a = b.
Proof. apply Bool.eqb_true_iff. Qed.

Local Open Scope Z_scope.

Lemma Z_eqb_true x y : (x =? y) = true <-> x = y.
Proof. apply Z.eqb_eq. Qed.

Lemma Z_leb_true x y : (x <=? y) = true <-> x <= y.
Proof. apply Z.leb_le. Qed.

Lemma Z_ltb_true x y : (x <? y) = true <-> x < y.
Proof. apply Z.ltb_lt. Qed.

Lemma Z_geb_true x y : (x >=? y) = true <-> y <= x.
Proof. apply Z.geb_le. Qed.

Lemma Z_gtb_true x y : (x >? y) = true <-> y < x.
Proof. apply Z.gtb_lt. Qed.
