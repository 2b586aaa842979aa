(** The lemmas and tactics with which the laws of [Pos], [N] and [Z] are reduced to [lia]. *)

Require Import Coq.PArith.BinPosDef Coq.NArith.BinNatDef Coq.ZArith.BinIntDef.
Require Import Coq.Numbers.IntegerRing Coq.Numbers.Embeddings Coq.micromega.Operations.

Lemma pos_compare_cases p q :
  match Pos.compare p q with Eq => p = q | Lt => Pos.lt p q | Gt => Pos.gt p q end.
Proof.
  change (Pos.compare p q) with (Z.compare (Zpos p) (Zpos q)).
  generalize (Z_compare_cases (Zpos p) (Zpos q)). destruct (Z.compare (Zpos p) (Zpos q)); lia.
Qed.

Lemma N_compare_cases n m :
  match N.compare n m with Eq => n = m | Lt => N.lt n m | Gt => N.gt n m end.
Proof.
  rewrite of_N_compare. generalize (Z_compare_cases (Z.of_N n) (Z.of_N m)).
  destruct (Z.compare (Z.of_N n) (Z.of_N m)); lia.
Qed.

Lemma nat_compare_cases n : forall m,
  match Nat.compare n m with Eq => n = m | Lt => n < m | Gt => n > m end.
Proof.
  induction n as [| n IH]; intros [| m]; simpl; try lia.
  generalize (IH m). destruct (Nat.compare n m); lia.
Qed.

Lemma pos_eqb_cases p : forall q, if Pos.eqb p q then p = q else p <> q.
Proof.
  induction p as [p IH | p IH |]; intros [q | q |]; simpl; try lia;
    generalize (IH q); destruct (Pos.eqb p q); lia.
Qed.

Lemma N_eqb_cases n m : if N.eqb n m then n = m else n <> m.
Proof.
  destruct n as [| p]; destruct m as [| q]; simpl; try lia.
  generalize (pos_eqb_cases p q). destruct (Pos.eqb p q); lia.
Qed.

Lemma Z_eqb_cases x y : if Z.eqb x y then x = y else x <> y.
Proof.
  destruct x as [| p | p]; destruct y as [| q | q]; simpl; try lia;
    generalize (pos_eqb_cases p q); destruct (Pos.eqb p q); lia.
Qed.

(** A decision that computes as [test] does, whatever the proof of [cases]. *)
Definition decision_between (P Q : Prop) (test : bool) : (if test then P else Q) -> {P} + {Q} :=
  match test as b return (if b then P else Q) -> {P} + {Q} with
  | true => fun cases => left cases
  | false => fun cases => right cases
  end.

Lemma bounded_descent (A : Type) (R : A -> A -> Prop) (size : A -> nat) :
  (forall a b, R a b -> size a < size b) -> well_founded R.
Proof.
  intro decreases.
  assert (below : forall n a, size a < n -> Acc R a).
  { induction n as [| n IH]; intros a H; [lia |].
    constructor. intros b smaller. apply IH. generalize (decreases b a smaller). lia. }
  intro a. exact (below (S (size a)) a (le_n _)).
Qed.

Ltac split_test test cases := generalize cases; destruct test; intro.

(** Replaces each comparison in the goal by its outcomes, with what each says as a hypothesis. *)
Ltac split_tests :=
  unfold Z.leb, Z.ltb, Z.geb, Z.gtb, N.leb, N.ltb, Pos.leb, Pos.ltb;
  repeat match goal with
  | |- context [Z.compare ?a ?b] => split_test (Z.compare a b) (Z_compare_cases a b)
  | |- context [N.compare ?a ?b] => split_test (N.compare a b) (N_compare_cases a b)
  | |- context [Pos.compare ?a ?b] => split_test (Pos.compare a b) (pos_compare_cases a b)
  | |- context [Nat.compare ?a ?b] => split_test (Nat.compare a b) (nat_compare_cases a b)
  | |- context [Z.eqb ?a ?b] => split_test (Z.eqb a b) (Z_eqb_cases a b)
  | |- context [N.eqb ?a ?b] => split_test (N.eqb a b) (N_eqb_cases a b)
  | |- context [Pos.eqb ?a ?b] => split_test (Pos.eqb a b) (pos_eqb_cases a b)
  end.

Ltac conclude := first [lia | reflexivity | discriminate | congruence | constructor; lia].

(** Proves a statement that is linear arithmetic once its comparisons have their outcomes. *)
Ltac by_tests :=
  split_tests; intros;
  match goal with |- _ <-> _ => split; intros; conclude | |- _ => conclude end.

Local Open Scope Z_scope.

Lemma nonnegative_induction (P : Z -> Prop) :
  P 0 -> (forall x, 0 <= x -> P x -> P (Z.succ x)) -> forall x, 0 <= x -> P x.
Proof.
  intros base step x H. replace x with (Z.of_nat (Z.to_nat x)) by lia.
  generalize (Z.to_nat x). intro n. induction n as [| n IH]; [exact base |].
  rewrite of_nat_succ. apply step; [lia | exact IH].
Qed.

(** The rule of signs. One instance of it makes most laws of products and order linear. *)
Lemma product_sign x y :
  (x = 0 \/ y = 0) /\ x * y = 0 \/
  (0 < x /\ 0 < y \/ x < 0 /\ y < 0) /\ 0 < x * y \/
  (0 < x /\ y < 0 \/ x < 0 /\ 0 < y) /\ x * y < 0.
Proof.
  destruct x as [| p | p]; destruct y as [| q | q]; unfold Z.mul;
    try generalize (Pos.mul p q); lia.
Qed.

(** A multiple of [b] is zero, or at least as far from zero as [b]. *)
Lemma small_multiple b k : Z.abs (b * k) < Z.abs b -> k = 0.
Proof. generalize (product_sign b (k - 1)) (product_sign b (k + 1)). lia. Qed.

Lemma Z_parity x :
  Z.odd x = negb (Z.even x) /\ x = 2 * Z.div2 x + (if Z.even x then 0 else 1).
Proof.
  destruct x as [| [p | p |] | [p | p |]]; split; try reflexivity.
  unfold Z.div2, Z.even, Pos.div2_up. lia.
Qed.

Lemma N_parity n :
  N.odd n = negb (N.even n) /\ n = (2 * N.div2 n + (if N.even n then 0 else 1))%N.
Proof. destruct n as [| [p | p |]]; split; reflexivity. Qed.

Ltac split_parity test parity :=
  generalize (proj2 parity); try rewrite (proj1 parity); destruct test; intro.

(** Proves a statement that is linear arithmetic once the parities in it are known. *)
Ltac by_parity :=
  repeat match goal with
  | |- context [Z.odd ?a] => split_parity (Z.even a) (Z_parity a)
  | |- context [Z.even ?a] => split_parity (Z.even a) (Z_parity a)
  | |- context [N.odd ?a] => split_parity (N.even a) (N_parity a)
  | |- context [N.even ?a] => split_parity (N.even a) (N_parity a)
  end;
  unfold Z.b2z, N.b2n, negb; intros; conclude.

(** Proves that a function respects equality. *)
Ltac by_substitution := repeat intro; subst; reflexivity.
