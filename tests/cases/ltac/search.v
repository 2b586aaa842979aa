(** What [auto], [eauto], [trivial], [tauto] and [easy] prove, what they do not, and which instances they find. *)

Parameters (P Q R : nat -> Prop) (T : nat -> nat -> Prop).
Definition same (n : nat) := n.
Axiom P_S : forall n, P (S n).
Axiom T_plus : forall n, T n (n + 0).
Axiom T_sym : forall n m, T n m -> T m n.
Axiom Q_R : forall n, Q n <-> R n.
Axioms (Q_1 : Q 1) (Q_2 : Q 2).

Create HintDb created.
#[local] Hint Resolve P_S T_plus : plain created.
#[local] Hint Resolve Q_1 Q_2 : facts.
#[local] Hint Immediate T_sym : symmetric.
#[local] Hint Resolve -> Q_R : forward.
#[local] Hint Extern 1 (R (same ?n)) => change (R n) : forward.

Tactic Notation "proves" uconstr(statement) "by" tactic3(search) := assert_succeeds (assert statement by search).
Tactic Notation "misses" uconstr(statement) "by" tactic3(search) := assert_fails (assert statement by search).

Goal True.
Proof.
  (* Constants unfold for [eauto] on hypotheses and in a created database, and otherwise only in closed terms. *)
  misses (P (same 1)) by (auto with created).
  misses (P (same 1)) by (eauto with plain).
  proves (P (same 1)) by (eauto with created).
  misses ((forall n, R (S n)) -> R (same 1)) by auto.
  proves ((forall n, R (S n)) -> R (same 1)) by eauto.
  proves (Q (1 + 1)) by (auto with facts).
  misses (T 0 0) by (eauto with created).
  (* The depth of [auto] bounds each branch, that of [eauto] the whole proof. *)
  proves ((True /\ True) /\ (True /\ True)) by (auto 3).
  misses ((True /\ True) /\ (True /\ True)) by (eauto 3).
  proves ((True /\ True) /\ (True /\ True)) by (eauto 4).
  misses (Q 0 -> (Q 0 -> R 0) -> R 0) by (auto 1).
  misses (T 0 1 -> T 1 0) by (trivial with symmetric).
  proves (T 0 1 -> T 1 0) by (auto 1 with symmetric).
  proves (Q 0 -> R (same 0)) by (auto with forward).
  misses (R 0 -> Q 0) by (auto with forward).
  proves (forall (f : nat -> nat) x y, x = y -> f x = f y) by auto.
  proves (forall x, x < S (S x)) by auto.
  proves (P 1) by (auto using (P_S _)).
  misses (exists n, Q n) by (auto with facts).
  misses (False -> Q 0) by auto.
  Fail auto with unknown.
  proves (Q 1) by (auto with *).
  exact I.
Qed.

Ltac finds expected search :=
  assert_succeeds (let found := open_constr:(_ : nat) in assert (Q found) by search; constr_eq found expected).

Goal True.
Proof.
  finds 2 ltac:(eauto with facts).
  finds 1 ltac:(eauto using Q_2, Q_1).
  assert_succeeds (pose proof Q_1; pose proof Q_2; finds 2 eauto).
  assert_succeeds (pose proof (fun _ : True => Q_1); pose proof (fun _ : True => Q_2); finds 1 eauto).
  (* A later goal sends the search back to an earlier one. *)
  proves (R 1 -> exists n, Q n /\ R n) by (eauto with facts).
  exact I.
Qed.

#[local] Remove Hints Q_2 : facts.
Goal True. Proof. misses (Q 2) by (auto with facts). finds 1 ltac:(eauto with facts). exact I. Qed.

Section Propositions.
  Variables A B C D : Prop.

  Goal ~ ~ (A \/ ~ A). Proof. tauto. Qed.
  Goal ~ ~ (((A -> B) -> A) -> A). Proof. tauto. Qed.
  Goal ((A -> B) -> A) -> A. Proof. Fail tauto. Abort.
  Goal (A <-> B) -> (B \/ C -> D) -> A /\ 0 = 0 -> D /\ True. Proof. tauto. Qed.
  Goal {A} + {B} -> (A -> False) -> {B} + {C}. Proof. tauto. Qed.
  Goal A \/ B -> {A} + {B}. Proof. Fail tauto. Abort.

  Goal A /\ B -> (B -> C) -> C /\ (forall n, ~ Q n).
  Proof.
    intuition idtac.
    pose (names := (H1, H2, H, H0) : A * B * C * Q n).
  Abort.

  Goal A /\ 0 = 1 -> B. Proof. easy. Qed.
  Goal forall n m : nat, n = m /\ A -> A /\ m = n. Proof. now intros. Qed.
  Goal A -> B. Proof. Fail easy. Abort.
End Propositions.

Section Cleared.
  Hypothesis R_0 : R 0.
  Hint Resolve R_0 : facts.
  Goal True. Proof. proves (R 0) by (auto with facts). clear R_0. misses (R 0) by (auto with facts). exact I. Qed.
End Cleared.

(* Taking an informative disjunction apart refines a conclusion that mentions it. *)
Goal forall (A B : Prop) (P : nat -> Prop) (s : {A} + {B}), P 0 -> P 1 -> P (if s then 0 else 1).
Proof. intros A B P s H0 H1. intuition. Qed.
Goal forall (P : nat -> Prop) (p : nat * bool), (forall n, P n) -> P (let (n, _) := p in n).
Proof. intros P p H. intuition idtac. exact (H a). Qed.

(** [auto] tries reflexivity before [n = n + 0]. *)
Goal forall n : nat, exists m, n = m /\ m = n.
Proof. intro n. eexists. split; [auto |]. match goal with |- n = n => reflexivity end. Qed.
