(* inversion: which cases remain, the names of their equations, and what those rewrite. *)

Inductive term := Number (n : nat) | Plus (a b : term) | Negate (a : term).
Inductive step : term * nat -> term * nat -> Prop :=
| step_add : forall m n c, step (Plus (Number m) (Number n), c) (Number (m + n), S c)
| step_left : forall a a' b c c', step (a, c) (a', c') -> step (Plus a b, c) (Plus a' b, c')
| step_negate : forall a c, step (Negate (Negate a), c) (a, c).

Inductive small : term -> nat -> Prop :=
| small_number : forall n, small (Number n) 0
| small_negate : forall a k, small a k -> small (Negate a) (S k)
| small_weaken : forall a k, small a k -> small a (S k).

Tactic Notation "has" hyp(name) ":" constr(statement) := let actual := type of name in constr_eq actual statement.
Tactic Notation "newest" hyp(name) := lazymatch goal with H : _ |- _ => constr_eq H name end.
Tactic Notation "shows" constr(statement) := lazymatch goal with |- ?actual => constr_eq actual statement end.

Goal forall n c next, ~ step (Number n, c) next.
Proof. intros n c next H. inversion H. Qed.

(* Clashes at different depths. *)
Goal forall n c next, ~ step (Negate (Number n), c) next.
Proof. inversion 1. Qed.

(* A constructor with a variable where others clash stays. *)
Goal forall a b k, small (Plus a b) k -> k <> 0.
Proof.
  intros a b k H. inversion H.
  has H0 : (small (Plus a b) k0). has H1 : (a0 = Plus a b). has H2 : (S k0 = k). shows (S k0 <> 0). discriminate.
Qed.

Goal forall n m, S n <= S m -> n = m \/ S n <= m.
Proof.
  intros n m H. inversion H.
  - has H1 : (n = m). shows (m = m \/ S m <= m). left. reflexivity.
  - has H0 : (m0 = m). newest H0. right. exact H1.
Qed.

Goal forall a k, small (Negate a) (S k) -> small a k \/ small (Negate a) k.
Proof.
  intros a k H. Fail inversion H as [| |] in missing. Fail inversion H as [|].
  assert_succeeds (inversion_clear H; assert_fails (clear H); newest H0).
  inversion H as [| a' k' inner same_term same_size | ? ? outer].
  - has same_term : (a' = a). has same_size : (k' = k). left. exact inner.
  - right. exact outer.
Qed.

Goal forall a b c d : nat, (a, b) = (c, d) -> a + b = c + d.
Proof.
  intros a b c d H. assert_succeeds (inversion H as [[first second]]; has second : (b = d)).
  inversion H. has H1 : (a = c). has H2 : (b = d). shows (c + d = c + d). reflexivity.
Qed.

(* A trivial equation vanishes. *)
Goal Some 0 = Some 0 -> True.
Proof. intro H. inversion H. newest H. exact I. Qed.

Goal forall n, n <= 0 -> n + 1 = 2 -> False.
Proof. intros n H sum. inversion H in sum. has sum : (0 + 1 = 2). discriminate sum. Qed.

Goal forall k, small (Number 1) k -> True.
Proof.
  intros k H. simple inversion H; [has H0 : (Number n = Number 1) | shows (small a k0 -> True) |]; trivial.
Qed.

(* The first equation is rewritten in the second, which hides its clash. *)
Inductive doubled : nat -> nat -> Prop := double : forall n, doubled (n + n) (S n).
Goal doubled 0 0 -> True.
Proof. intro H. inversion H. has H2 : (S n = n + n). exact I. Qed.

(* An index whose type depends on another is packed with it. *)
Inductive vector : nat -> Set := empty : vector 0 | extend : forall n, bool -> vector n -> vector (S n).
Inductive all_set : forall n, vector n -> Prop :=
| all_empty : all_set 0 empty
| all_extend : forall n v, all_set n v -> all_set (S n) (extend n true v).

Goal forall n (v : vector (S n)), all_set (S n) v -> all_set (S n) v.
Proof. intros n v H. inversion H. shows (all_set (S n) (extend n true v0)). exact (all_extend n v0 H2). Qed.

(* Data can be inverted to build data, but a proof with several constructors cannot. *)
Definition head n (v : vector (S n)) : bool.
Proof. inversion v. exact H0. Defined.
Goal head 0 (extend 0 false empty) = false.
Proof. reflexivity. Qed.

Goal forall n, n <= 0 -> bool.
Proof. intros n H. Fail inversion H. exact true. Qed.
