(* What apply unifies, what it leaves, and which of two convertible terms a variable takes. *)
Parameters (P Q : nat -> Prop) (R : nat -> nat -> Prop) (g : nat -> nat).
Definition two := 2.
Tactic Notation "goal_is" constr(expected) := match goal with |- ?actual => constr_eq actual expected end.

(* Arguments are paired from the right, and the functions that remain are converted. *)
Goal (forall n, P n -> Q (1 + n)) -> forall k, Q (S k).
Proof. intros rule k. simple apply rule. goal_is (P k). Abort.

(* A variable counts as known only to the right of its first occurrence. *)
Goal (forall n, R n (n + 0)) -> (forall n, R (n + 0) n) -> R 0 0.
Proof. intros early late. Fail apply late. Fail solve [auto]. apply early. Qed.

Goal (forall n, P n -> R n n) -> R two 2.
Proof. intro rule. apply rule. goal_is (P 2). Abort.

(* A predicate is abstracted over subterms that the goal shows. *)
Goal (forall X : nat -> Prop, X 0 -> X 2) -> R 2 (g 2) /\ Q two.
Proof. intro rule. split. apply rule. goal_is (R 0 (g 0)). admit. Fail apply rule. Abort.

(* The fields of a record may depend on each other. *)
Record bounded := { bound : nat; above : forall n, Q n -> R bound n }.
Goal forall b, R (bound b) 1.
Proof. intro b. apply b. goal_is (Q 1). Abort.

(* A recursive conjunction is opened once, and the parts of a computed one keep their names. *)
Inductive lasting (n : nat) : Prop := lasts : P n -> lasting (S n) -> lasting n.
Goal lasting 0 -> P 0 /\ P 1.
Proof. intro fact. split. apply fact. Fail apply fact. Abort.

Fixpoint holds (depth : nat) : Prop :=
  match depth with 0 => forall n, P n | 1 => forall n, Q n -> P n | S (S k) => holds k /\ True end.
Goal holds 3 -> holds 1.
Proof. intro fact. apply fact. Qed.

(* A witness is coerced to the type that the goal asks for. *)
Definition of_bool (b : bool) := if b then 1 else 0.
Coercion of_bool : bool >-> nat.
Goal exists n, P n.
Proof. exists true. goal_is (P (of_bool true)). Abort.

(* Opaque stops unfolding at the head, but not in what is matched on, nor in typing. *)
Record counter := { next : nat -> nat }.
Definition successor := {| next := S |}.
Opaque successor.
Goal (forall n, P (S n)) -> forall k, P (next successor k).
Proof. intros rule k. apply rule. Qed.
Goal (forall n, P (S n)) -> forall k, P (next successor k).
Proof. intros rule k. exact (rule _). Qed.

(* An evar that sees a variable as a constructor takes the variable. *)
Goal forall n : nat, exists m, m = n.
Proof. intro n. eexists. destruct n; reflexivity. Qed.

(* The tactic after by may fill the holes of a statement. *)
Goal R 1 2 -> True.
Proof. intro fact. Fail assert (copy : R 1 _). assert (copy : R 1 _) by eassumption. exact I. Qed.
