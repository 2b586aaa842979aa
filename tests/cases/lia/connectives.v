(** The propositional structure that [lia] sees, and the hypotheses that its proofs keep. *)

Require Import ZArith Lia.

Goal forall a b, a < b \/ a = b \/ b < a. Proof. lia. Qed.
Goal forall a b, ~ a < b <-> b <= a. Proof. lia. Qed.
Goal forall a b, (a = 0 -> b = 1) -> (a <> 0 -> b = 2) -> 0 < b <= 2. Proof. lia. Qed.
Goal forall a, (a < 1 <-> False) -> True /\ a > 0. Proof. lia. Qed.
Goal forall a b, a < b \/ b < a. Proof. Fail lia. Abort.

(** Other propositions may stand in a formula, but nothing is known of them. *)
Goal forall (P : Prop) a, P /\ a = 0 -> P \/ a < 1. Proof. lia. Qed.
Goal forall (P : Prop) a, P -> (P -> a = 0) -> a < 1. Proof. Fail lia. Abort.
Goal forall a, (nat -> a = 0) -> (forall b, a < b) -> a <= a. Proof. lia. Qed.
Goal forall a, a < S a /\ forall b, b < S b. Proof. Fail lia. Abort.

(** Contradictory hypotheses give any type. *)
Goal forall a, a < 0 -> true = false. Proof. lia. Qed.
Definition head_of_nothing (a : nat) : S a <= a -> bool. Proof. lia. Qed.

(** Disjunctions that play no part are not split. *)
Goal forall a b c d e f g h i j k l m n : nat,
  a <> b -> b <> c -> c <> d -> d <> e -> e <> f -> f <> g -> g <> h -> h <> i -> i <> j ->
  j <> k -> k <> l -> m <= n -> m <> n -> m < n.
Proof. lia. Qed.

(** In a section, a proof keeps every hypothesis about [nat], and only the needed ones about [Z]. *)
Section Captured.
  Variables (a b : nat) (x y : Z) (P : Prop).
  Hypotheses (unneeded : a < b) (on_integers : (x < y)%Z) (other : P).
  Lemma keeps : forall n, n <= n + 1. Proof. lia. Qed.
End Captured.
Definition discharged : forall a b, a < b -> forall n, n <= n + 1 := keeps.
