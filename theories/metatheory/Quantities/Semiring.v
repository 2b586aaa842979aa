(** The quantities 0, 1 and ω, which say that something is used never, exactly
    once, or any number of times.

    They form a commutative semiring: uses side by side add, and nested uses
    multiply. Both operations respect the order "may stand for", and both agree
    with the arithmetic of actual counts ([of_count_add], [of_count_mul]).

    There are only three quantities, so most laws are checked case by case. *)

Inductive quantity : Set := Zero | One | Many.

Definition add (p q : quantity) : quantity :=
  match p, q with
  | Zero, _ => q
  | _, Zero => p
  | _, _ => Many
  end.

Definition mul (p q : quantity) : quantity :=
  match p, q with
  | Zero, _ => Zero
  | One, _ => q
  | Many, Zero => Zero
  | Many, _ => Many
  end.

(** [p <= q]: what is declared at [q] may be used at [p]. [Zero] is not below
    [One], because a linear resource may not be dropped. *)
Definition below (p q : quantity) : Prop := p = q \/ q = Many.

Declare Scope quantity_scope.
Delimit Scope quantity_scope with quantity.
Infix "+" := add : quantity_scope.
Infix "*" := mul : quantity_scope.
Infix "<=" := below : quantity_scope.
Local Open Scope quantity_scope.

(** * The semiring laws *)

Lemma add_zero_l : forall p, Zero + p = p.
Proof. intros p. reflexivity. Qed.

Lemma add_comm : forall p q, p + q = q + p.
Proof. intros p q. destruct p, q; reflexivity. Qed.

Lemma add_assoc : forall p q r, p + (q + r) = p + q + r.
Proof. intros p q r. destruct p, q, r; reflexivity. Qed.

Lemma mul_zero_l : forall p, Zero * p = Zero.
Proof. intros p. reflexivity. Qed.

Lemma mul_zero_r : forall p, p * Zero = Zero.
Proof. intros p. destruct p; reflexivity. Qed.

Lemma mul_one_l : forall p, One * p = p.
Proof. intros p. reflexivity. Qed.

Lemma mul_comm : forall p q, p * q = q * p.
Proof. intros p q. destruct p, q; reflexivity. Qed.

Lemma mul_assoc : forall p q r, p * (q * r) = p * q * r.
Proof. intros p q r. destruct p, q, r; reflexivity. Qed.

Lemma mul_add_distr : forall p q r, p * (q + r) = p * q + p * r.
Proof. intros p q r. destruct p, q, r; reflexivity. Qed.

(** Uses never cancel. *)
Lemma add_positive : forall p q, p + q = Zero -> p = Zero /\ q = Zero.
Proof.
  intros p q sum. destruct p, q; try discriminate sum. split; reflexivity.
Qed.

Lemma mul_no_zero_divisors : forall p q, p * q = Zero -> p = Zero \/ q = Zero.
Proof. intros p q product. destruct p, q; try discriminate product; auto. Qed.

(** * The order *)

Lemma below_refl : forall p, p <= p.
Proof. intros p. left. reflexivity. Qed.

Lemma below_many : forall p, p <= Many.
Proof. intros p. right. reflexivity. Qed.

(** Only [Many] leaves any freedom. *)
Lemma below_exact : forall p q, p <= q -> q <> Many -> p = q.
Proof.
  intros p q [same | unrestricted] restricted.
  - exact same.
  - destruct (restricted unrestricted).
Qed.

Lemma below_trans : forall p q r, p <= q -> q <= r -> p <= r.
Proof.
  intros p q r lower [same | unrestricted]; subst r.
  - exact lower.
  - apply below_many.
Qed.

Lemma below_antisym : forall p q, p <= q -> q <= p -> p = q.
Proof.
  intros p q [same | q_many] above.
  - exact same.
  - subst q. destruct above as [same | p_many]; auto.
Qed.

Lemma add_monotone : forall p q r, p <= q -> p + r <= q + r.
Proof.
  intros p q r [same | unrestricted]; subst q.
  - apply below_refl.
  - right. destruct r; reflexivity.
Qed.

Lemma mul_monotone : forall p q r, p <= q -> r * p <= r * q.
Proof.
  intros p q r [same | unrestricted]; subst q.
  - apply below_refl.
  - destruct r; [left | right | right]; reflexivity.
Qed.

(** * Quantities summarise counts *)

Definition of_count (n : nat) : quantity :=
  match n with
  | O => Zero
  | S O => One
  | S (S _) => Many
  end.

Lemma of_count_succ : forall n, of_count (S n) = One + of_count n.
Proof. intros [|[|n]]; reflexivity. Qed.

Theorem of_count_add : forall n m, of_count (n + m)%nat = of_count n + of_count m.
Proof.
  intros n m. induction n as [|n IH].
  - reflexivity.
  - rewrite plus_Sn_m, (of_count_succ n), of_count_succ, IH. apply add_assoc.
Qed.

Theorem of_count_mul : forall n m, of_count (n * m)%nat = of_count n * of_count m.
Proof.
  intros n m. induction n as [|n IH].
  - reflexivity.
  - change (S n * m)%nat with (m + n * m)%nat. rewrite of_count_add, of_count_succ, IH.
    destruct (of_count n), (of_count m); reflexivity.
Qed.

(** * Examples *)

Example two_uses_of_many_accepted : One + One <= Many.
Proof. apply below_refl. Qed.

Example two_uses_of_one_rejected : ~ One + One <= One.
Proof. intros [absurd | absurd]; discriminate absurd. Qed.
