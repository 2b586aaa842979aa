(** Carries a law of [nat] over to [N]. The two statements must have the same shape, and [N.to_nat] must commute
    with the operations in them. *)

Require Import Coq.PArith.BinPosDef Coq.NArith.BinNatDef Coq.Arith.PeanoNat.

Lemma forall_to_nat (P : N -> Prop) (Q : nat -> Prop) :
  (forall a, P a <-> Q (N.to_nat a)) -> (forall a, P a) <-> (forall n, Q n).
Proof.
  intros same. split; [intros every n | intros every a; apply same, every].
  replace n with (N.to_nat (N.of_nat n)) by lia. apply same, every.
Qed.

Lemma exists_to_nat (P : N -> Prop) (Q : nat -> Prop) : (forall a, P a <-> Q (N.to_nat a)) -> ex P <-> ex Q.
Proof.
  intros same.
  split; [intros [a holds]; exists (N.to_nat a) | intros [n holds]; exists (N.of_nat n)]; apply same;
    [| replace (N.to_nat (N.of_nat n)) with n by lia]; exact holds.
Qed.

Lemma forall_bool (P Q : bool -> Prop) : (forall b, P b <-> Q b) -> (forall b, P b) <-> (forall b, Q b).
Proof. intros same. split; intros every b; apply same, every. Qed.

Lemma exists_bool (P Q : bool -> Prop) : (forall b, P b <-> Q b) -> ex P <-> ex Q.
Proof. intros same. split; intros [b holds]; exists b; apply same, holds. Qed.

Section Connectives.
  Context {P P' Q Q' : Prop} (first : P <-> P') (second : Q <-> Q').

  Lemma same_implication : (P -> Q) <-> (P' -> Q'). Proof. tauto. Qed.
  Lemma same_conjunction : P /\ Q <-> P' /\ Q'. Proof. tauto. Qed.
  Lemma same_disjunction : P \/ Q <-> P' \/ Q'. Proof. tauto. Qed.
  Lemma same_equivalence : (P <-> Q) <-> (P' <-> Q'). Proof. tauto. Qed.
End Connectives.

Lemma by_twin {P Q : Prop} : Q -> P <-> Q -> P.
Proof. tauto. Qed.

Lemma by_equality {P Q R : Prop} : P <-> Q -> Q = R -> P <-> R.
Proof. intros same []. exact same. Qed.

Lemma eq_to_nat (a b : N) : a = b <-> N.to_nat a = N.to_nat b. Proof. lia. Qed.
Lemma le_to_nat (a b : N) : (a <= b)%N <-> N.to_nat a <= N.to_nat b. Proof. lia. Qed.
Lemma lt_to_nat (a b : N) : (a < b)%N <-> N.to_nat a < N.to_nat b. Proof. lia. Qed.

(** Proves that a term of [N] or [bool] has a given image. [law f] says that [N.to_nat] commutes with [f]. *)
Ltac same_value law :=
  let unary f a g := (let commute := law f in refine (eq_trans (commute a) (f_equal g _)); same_value law) in
  let binary f a b g := (let commute := law f in refine (eq_trans (commute a b) (f_equal2 g _ _)); same_value law) in
  lazymatch goal with
  | |- N.to_nat (Npos _) = _ => reflexivity
  | |- N.to_nat (?f ?a ?b) = ?g _ _ => binary f a b g
  | |- N.to_nat (?f ?a) = ?g _ => unary f a g
  | |- N.to_nat _ = _ => reflexivity
  | |- ?f ?a ?b = ?g _ _ => binary f a b g
  | |- ?f ?a = ?g _ => unary f a g
  | |- _ => reflexivity
  end.

Local Ltac same_relation image relation law := refine (by_equality image (f_equal2 relation _ _)); same_value law.

(** Proves that a statement on [N] is equivalent to its twin on [nat]. *)
Ltac same_statement law :=
  lazymatch goal with
  | |- (forall _ : N, _) <-> _ => apply forall_to_nat; intro; same_statement law
  | |- (forall _ : bool, _) <-> _ => apply forall_bool; intro; same_statement law
  | |- (exists _ : N, _) <-> _ => apply exists_to_nat; intro; same_statement law
  | |- (exists _ : bool, _) <-> _ => apply exists_bool; intro; same_statement law
  | |- (_ -> _) <-> _ => refine (same_implication _ _); same_statement law
  | |- _ /\ _ <-> _ => refine (same_conjunction _ _); same_statement law
  | |- _ \/ _ <-> _ => refine (same_disjunction _ _); same_statement law
  | |- (_ <-> _) <-> _ => refine (same_equivalence _ _); same_statement law
  | |- ~ _ <-> _ => refine (not_iff_compat _); same_statement law
  | |- False <-> _ => exact (iff_refl _)
  | |- @eq bool _ _ <-> _ => refine (by_equality (iff_refl _) (f_equal2 (@eq bool) _ _)); same_value law
  | |- ?a = ?b <-> _ => same_relation (eq_to_nat a b) (@eq nat) law
  | |- (?a <= ?b)%N <-> _ => same_relation (le_to_nat a b) le law
  | |- (?a < ?b)%N <-> _ => same_relation (lt_to_nat a b) lt law
  | |- ?P <-> ?Q =>
      let P' := eval hnf in P in let Q' := eval hnf in Q in progress change (P' <-> Q'); same_statement law
  end.

Ltac carry_over twin law := refine (by_twin twin _); cbv zeta; same_statement law.
