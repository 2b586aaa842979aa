(** The order on natural numbers, and the few facts of arithmetic that are
    available without any [Require]. *)

Require Import Coq.Init.Notations.
Require Import Coq.Init.Logic.
Require Import Coq.Init.Datatypes.
Require Coq.Init.Nat.

Open Scope nat_scope.

Notation pred := Nat.pred (only parsing).
Notation plus := Nat.add (only parsing).
Notation mult := Nat.mul (only parsing).
Notation minus := Nat.sub (only parsing).
Notation max := Nat.max (only parsing).
Notation min := Nat.min (only parsing).

Infix "+" := Nat.add : nat_scope.
Infix "*" := Nat.mul : nat_scope.
Infix "-" := Nat.sub : nat_scope.

(** * Congruences *)

Definition f_equal_nat : forall (B : Type) (f : nat -> B) (x y : nat), x = y -> f x = f y :=
  @f_equal nat.
Definition f_equal2_nat : forall (B : Type) (f : nat -> nat -> B) (x1 y1 x2 y2 : nat),
    x1 = y1 -> x2 = y2 -> f x1 x2 = f y1 y2 :=
  @f_equal2 nat nat.

Definition eq_S : forall x y : nat, x = y -> S x = S y := f_equal_nat nat S.
Definition f_equal_pred : forall x y : nat, x = y -> Nat.pred x = Nat.pred y :=
  f_equal_nat nat Nat.pred.
Definition f_equal2_plus : forall x1 y1 x2 y2 : nat, x1 = y1 -> x2 = y2 -> x1 + x2 = y1 + y2 :=
  f_equal2_nat nat Nat.add.
Definition f_equal2_mult : forall x1 y1 x2 y2 : nat, x1 = y1 -> x2 = y2 -> x1 * x2 = y1 * y2 :=
  f_equal2_nat nat Nat.mul.

(** * The successor *)

Lemma pred_Sn : forall n : nat, n = Nat.pred (S n).
Proof. intros n. reflexivity. Qed.

Definition eq_add_S (n m : nat) (H : S n = S m) : n = m := f_equal_pred (S n) (S m) H.

Lemma not_eq_S : forall n m : nat, n <> m -> S n <> S m.
Proof. intros n m differ same. exact (differ (eq_add_S n m same)). Qed.

Definition IsSucc (n : nat) : Prop :=
  match n with
  | O => False
  | S _ => True
  end.

Lemma O_S : forall n : nat, 0 <> S n.
Proof. intros n same. exact (eq_ind_r IsSucc (I : IsSucc (S n)) same). Qed.

Lemma n_Sn : forall n : nat, n <> S n.
Proof. intros n. induction n as [|n IH]; [apply O_S | exact (not_eq_S _ _ IH)]. Qed.

Lemma nat_case : forall (n : nat) (P : nat -> Prop), P 0 -> (forall m : nat, P (S m)) -> P n.
Proof. intros n P zero successor. destruct n as [|m]; [exact zero | apply successor]. Qed.

Lemma nat_double_ind : forall R : nat -> nat -> Prop,
  (forall n : nat, R 0 n) -> (forall n : nat, R (S n) 0) ->
  (forall n m : nat, R n m -> R (S n) (S m)) -> forall n m : nat, R n m.
Proof.
  intros R left_zero right_zero step n. induction n as [|n IH]; [exact left_zero |].
  intros [|m]; [apply right_zero | apply step, IH].
Qed.

(** * Sums and products *)

Lemma plus_O_n : forall n : nat, 0 + n = n.
Proof. intros n. reflexivity. Qed.

Lemma plus_Sn_m : forall n m : nat, S n + m = S (n + m).
Proof. intros n m. reflexivity. Qed.

Lemma plus_n_O : forall n : nat, n = n + 0.
Proof. intros n. induction n as [|n IH]; [reflexivity | exact (eq_S _ _ IH)]. Qed.

Lemma plus_n_Sm : forall n m : nat, S (n + m) = n + S m.
Proof. intros n m. induction n as [|n IH]; [reflexivity | exact (eq_S _ _ IH)]. Qed.

Lemma mult_n_O : forall n : nat, 0 = n * 0.
Proof. intros n. induction n as [|n IH]; [reflexivity | exact IH]. Qed.

Lemma mult_n_Sm : forall n m : nat, n * m + n = n * S m.
Proof.
  intros n m. induction n as [|n IH]; [reflexivity |].
  simpl. rewrite <- IH, <- plus_n_Sm. apply eq_S.
  generalize (n * m). intros product. clear IH.
  induction m as [|m IH]; [reflexivity | exact (eq_S _ _ IH)].
Qed.

(** * The order *)

Inductive le (n : nat) : nat -> Prop :=
| le_n : le n n
| le_S : forall m : nat, le n m -> le n (S m).
Notation "n <= m" := (le n m) : nat_scope.

Definition lt (n m : nat) : Prop := S n <= m.
Infix "<" := lt : nat_scope.

Definition ge (n m : nat) : Prop := m <= n.
Infix ">=" := ge : nat_scope.

Definition gt (n m : nat) : Prop := m < n.
Infix ">" := gt : nat_scope.

Notation "x <= y <= z" := (x <= y /\ y <= z) : nat_scope.
Notation "x <= y < z" := (x <= y /\ y < z) : nat_scope.
Notation "x < y < z" := (x < y /\ y < z) : nat_scope.
Notation "x < y <= z" := (x < y /\ y <= z) : nat_scope.

Lemma le_0_n : forall n : nat, 0 <= n.
Proof. intros n. induction n as [|n IH]; [apply le_n | exact (le_S _ _ IH)]. Qed.

Lemma le_n_S : forall n m : nat, n <= m -> S n <= S m.
Proof. intros n m below. induction below as [|m _ IH]; [apply le_n | exact (le_S _ _ IH)]. Qed.

Lemma le_pred : forall n m : nat, n <= m -> Nat.pred n <= Nat.pred m.
Proof.
  intros n m below. induction below as [|m _ IH]; [apply le_n |].
  destruct m as [|m]; [exact IH | exact (le_S _ _ IH)].
Qed.

Lemma le_S_n : forall n m : nat, S n <= S m -> n <= m.
Proof. intros n m. exact (le_pred (S n) (S m)). Qed.

(** Induction on [n <= m] that takes a successor from both sides at once, as
    the functions of [Coq.Init.Nat] do. *)
Lemma le_lockstep_ind : forall P : nat -> nat -> Prop,
  (forall m : nat, P 0 m) -> (forall n m : nat, n <= m -> P n m -> P (S n) (S m)) ->
  forall n m : nat, n <= m -> P n m.
Proof.
  intros P zero step n. induction n as [|n IH]; intros m below; [apply zero |].
  destruct m as [|m]; [inversion below |].
  exact (step n m (le_S_n n m below) (IH m (le_S_n n m below))).
Qed.

Lemma max_r : forall n m : nat, n <= m -> Nat.max n m = m.
Proof.
  apply (le_lockstep_ind (fun n m => Nat.max n m = m)).
  - intros m. reflexivity.
  - intros n m _ IH. exact (eq_S _ _ IH).
Qed.

Lemma max_l : forall n m : nat, m <= n -> Nat.max n m = n.
Proof.
  intros n m. apply (le_lockstep_ind (fun a b => Nat.max b a = b)).
  - intros [|b]; reflexivity.
  - intros a b _ IH. exact (eq_S _ _ IH).
Qed.

Lemma min_l : forall n m : nat, n <= m -> Nat.min n m = n.
Proof.
  apply (le_lockstep_ind (fun n m => Nat.min n m = n)).
  - intros m. reflexivity.
  - intros n m _ IH. exact (eq_S _ _ IH).
Qed.

Lemma min_r : forall n m : nat, m <= n -> Nat.min n m = m.
Proof.
  intros n m. apply (le_lockstep_ind (fun a b => Nat.min b a = a)).
  - intros [|b]; reflexivity.
  - intros a b _ IH. exact (eq_S _ _ IH).
Qed.

(** * Hints

    Among hints of equal cost [auto] tries the latest first, so this order
    decides which proof it finds. *)

#[global] Hint Resolve f_equal_nat : core.
#[global] Hint Immediate eq_add_S : core.
#[global] Remove Hints eq_refl : core.
#[global] Hint Resolve not_eq_S O_S n_Sn f_equal2_nat plus_n_O eq_refl plus_n_Sm : core.
#[global] Hint Resolve f_equal2_mult mult_n_O mult_n_Sm : core.
#[global] Hint Constructors le : core.
#[global] Hint Unfold lt ge gt : core.

Lemma nat_rect_succ_r {A : Type} (f : A -> A) (x : A) (n : nat) :
  nat_rect (fun _ : nat => A) x (fun _ : nat => f) (S n) = nat_rect (fun _ : nat => A) (f x) (fun _ : nat => f) n.
Proof. induction n as [|n IH]; [reflexivity | exact (f_equal f IH)]. Qed.

Lemma nat_rect_plus (n m : nat) {A : Type} (f : A -> A) (x : A) :
  nat_rect (fun _ : nat => A) x (fun _ : nat => f) (n + m) =
  nat_rect (fun _ : nat => A) (nat_rect (fun _ : nat => A) x (fun _ : nat => f) m) (fun _ : nat => f) n.
Proof. induction n as [|n IH]; [reflexivity | exact (f_equal f IH)]. Qed.

(** * Older names *)

Notation mult_0_r_reverse := mult_n_O (only parsing).
Notation mult_succ_r_reverse := mult_n_Sm (only parsing).
Notation plus_0_r_reverse := plus_n_O (only parsing).
Notation plus_succ_r_reverse := plus_n_Sm (only parsing).
