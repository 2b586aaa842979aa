(** Lists without end. *)

Set Implicit Arguments.

CoInductive Stream (A : Type) : Type := Cons : A -> Stream A -> Stream A.

Section Observations.
Variable A : Type.

Definition hd (x : Stream A) : A := match x with Cons a _ => a end.
Definition tl (x : Stream A) : Stream A := match x with Cons _ s => s end.

Fixpoint Str_nth_tl (n : nat) (s : Stream A) : Stream A := match n with O => s | S m => Str_nth_tl m (tl s) end.
Definition Str_nth (n : nat) (s : Stream A) : A := hd (Str_nth_tl n s).

Lemma unfold_Stream (x : Stream A) : x = match x with Cons a s => Cons a s end.
Proof. destruct x. reflexivity. Qed.

Lemma tl_nth_tl (n : nat) (s : Stream A) : tl (Str_nth_tl n s) = Str_nth_tl n (tl s).
Proof. revert s. induction n; simpl; auto. Qed.

Lemma Str_nth_tl_plus (n m : nat) (s : Stream A) : Str_nth_tl n (Str_nth_tl m s) = Str_nth_tl (n + m) s.
Proof. revert s. induction n as [| n IH]; intros s; simpl; [| rewrite tl_nth_tl]; auto. Qed.

Lemma Str_nth_plus (n m : nat) (s : Stream A) : Str_nth n (Str_nth_tl m s) = Str_nth (n + m) s.
Proof. exact (f_equal hd (Str_nth_tl_plus n m s)). Qed.

(** * Streams with the same elements *)

CoInductive EqSt (s1 s2 : Stream A) : Prop := eqst : hd s1 = hd s2 -> EqSt (tl s1) (tl s2) -> EqSt s1 s2.

Lemma eqst_ntheq (n : nat) (s1 s2 : Stream A) : EqSt s1 s2 -> Str_nth n s1 = Str_nth n s2.
Proof. revert s1 s2. induction n as [| n IH]; intros s1 s2 [heads tails]; [exact heads | exact (IH _ _ tails)]. Qed.

Lemma ntheq_eqst : forall s1 s2 : Stream A, (forall n, Str_nth n s1 = Str_nth n s2) -> EqSt s1 s2.
Proof. cofix again. intros s1 s2 same. exact (eqst s1 s2 (same 0) (again _ _ (fun n => same (S n)))). Qed.

Lemma EqSt_reflex (s : Stream A) : EqSt s s.
Proof. apply ntheq_eqst. reflexivity. Qed.

Lemma sym_EqSt (s1 s2 : Stream A) : EqSt s1 s2 -> EqSt s2 s1.
Proof. intros same. apply ntheq_eqst. intros n. exact (eq_sym (eqst_ntheq n same)). Qed.

Lemma trans_EqSt (s1 s2 s3 : Stream A) : EqSt s1 s2 -> EqSt s2 s3 -> EqSt s1 s3.
Proof.
  intros first second. apply ntheq_eqst. intros n. exact (eq_trans (eqst_ntheq n first) (eqst_ntheq n second)).
Qed.

(** * Properties of some suffix, or of all *)

Variable P : Stream A -> Prop.

Inductive Exists (x : Stream A) : Prop :=
| Here : P x -> Exists x
| Further : Exists (tl x) -> Exists x.

CoInductive ForAll (x : Stream A) : Prop := HereAndFurther : P x -> ForAll (tl x) -> ForAll x.

Lemma ForAll_Str_nth_tl (m : nat) (x : Stream A) : ForAll x -> ForAll (Str_nth_tl m x).
Proof. revert x. induction m as [| m IH]; intros x always; [| apply IH; destruct always]; assumption. Qed.

Lemma ForAll_coind (Inv : Stream A -> Prop) :
  (forall x, Inv x -> P x) -> (forall x, Inv x -> Inv (tl x)) -> forall x, Inv x -> ForAll x.
Proof.
  intros now later. cofix again. intros x holds. exact (HereAndFurther (now x holds) (again _ (later x holds))).
Qed.
End Observations.

Arguments Here [A] P x _.
Arguments HereAndFurther [A] [P] x _ _.

(** * Making streams *)

Definition const (A : Type) (a : A) : Stream A := cofix const := Cons a const.

Section Map.
Variables (A B : Type) (f : A -> B).

CoFixpoint map (s : Stream A) : Stream B := Cons (f (hd s)) (map (tl s)).

Lemma Str_nth_tl_map (n : nat) (s : Stream A) : Str_nth_tl n (map s) = map (Str_nth_tl n s).
Proof. revert s. induction n as [| n IH]; intros s; [reflexivity | apply IH]. Qed.

Lemma Str_nth_map (n : nat) (s : Stream A) : Str_nth n (map s) = f (Str_nth n s).
Proof. exact (f_equal (@hd B) (Str_nth_tl_map n s)). Qed.

Lemma ForAll_map (P : Stream B -> Prop) (S : Stream A) : ForAll (fun s => P (map s)) S <-> ForAll P (map S).
Proof.
  split; revert S; cofix again; intros S [here later]; (constructor; [exact here | exact (again (tl S) later)]).
Qed.

Lemma Exists_map (P : Stream B -> Prop) (S : Stream A) : Exists (fun s => P (map s)) S -> Exists P (map S).
Proof. induction 1; [left | right]; assumption. Defined.
End Map.

Section Zip.
Variables (A B C : Type) (f : A -> B -> C).

CoFixpoint zipWith (a : Stream A) (b : Stream B) : Stream C := Cons (f (hd a) (hd b)) (zipWith (tl a) (tl b)).

Lemma Str_nth_tl_zipWith (n : nat) (a : Stream A) (b : Stream B) :
  Str_nth_tl n (zipWith a b) = zipWith (Str_nth_tl n a) (Str_nth_tl n b).
Proof. revert a b. induction n as [| n IH]; intros a b; [reflexivity | apply IH]. Qed.

Lemma Str_nth_zipWith (n : nat) (a : Stream A) (b : Stream B) : Str_nth n (zipWith a b) = f (Str_nth n a) (Str_nth n b).
Proof. exact (f_equal (@hd C) (Str_nth_tl_zipWith n a b)). Qed.
End Zip.
