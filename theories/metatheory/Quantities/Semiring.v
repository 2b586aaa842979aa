(** The quantities 0, 1 and ω, which say that something is used never, at most
    once, or any number of times.

    They form a commutative semiring: uses side by side add, and nested uses
    multiply. Both operations respect the order "may stand for", and both agree
    with the arithmetic of actual counts ([of_count_add], [of_count_mul]).

    There are only three quantities, so most laws are checked case by case. *)

Require Meta.Obligations.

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

(** [p <= q]: what is declared at [q] may be used at [p]. [Zero] is below [One],
    because an affine resource may be dropped. *)
Definition below (p q : quantity) : Prop :=
  match p, q with
  | One, Zero | Many, Zero | Many, One => False
  | _, _ => True
  end.

Declare Scope quantity_scope.
Delimit Scope quantity_scope with quantity.
Infix "+" := add : quantity_scope.
Infix "*" := mul : quantity_scope.
Infix "<=" := below : quantity_scope.
Local Open Scope quantity_scope.

(** * The semiring laws *)

Lemma add_zero_l : forall p, Zero + p = p.
Proof. intros p. reflexivity. Qed.

Lemma add_zero_r : forall p, p + Zero = p.
Proof. intros p. destruct p; reflexivity. Qed.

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

Lemma mul_add_distr_l : forall p q r, p * (q + r) = p * q + p * r.
Proof. intros p q r. destruct p, q, r; reflexivity. Qed.

Lemma mul_add_distr_r : forall p q r, (p + q) * r = p * r + q * r.
Proof. intros p q r. destruct p, q, r; reflexivity. Qed.

Lemma add_interchange : forall p q r s, p + q + (r + s) = p + r + (q + s).
Proof. intros p q r s. destruct p, q, r, s; reflexivity. Qed.

(** Substituting, at [v] a use, in two parts and then combining them is
    combining them and then substituting. *)
Lemma combine_substituted : forall a b c d q v,
  a + b * v + q * (c + d * v) = a + q * c + (b + q * d) * v.
Proof.
  intros a b c d q v. rewrite mul_add_distr_l, mul_add_distr_r, mul_assoc. apply add_interchange.
Qed.

(** Uses never cancel. *)
Lemma add_positive : forall p q, p + q = Zero -> p = Zero /\ q = Zero.
Proof.
  intros p q sum. destruct p, q; try discriminate sum. split; reflexivity.
Qed.

Lemma mul_no_zero_divisors : forall p q, p * q = Zero -> p = Zero \/ q = Zero.
Proof. intros p q product. destruct p, q; try discriminate product; auto. Qed.

(** * The order *)

Lemma below_refl : forall p, p <= p.
Proof. intros p. destruct p; exact I. Qed.

Lemma below_trans : forall p q r, p <= q -> q <= r -> p <= r.
Proof. intros p q r. destruct p, q, r; simpl; tauto. Qed.

Lemma below_antisym : forall p q, p <= q -> q <= p -> p = q.
Proof. intros p q. destruct p, q; simpl; tauto. Qed.

Lemma zero_least : forall p, Zero <= p.
Proof. intros p. exact I. Qed.

Lemma many_greatest : forall p, p <= Many.
Proof. intros p. destruct p; exact I. Qed.

Lemma below_add_l : forall p q, p <= p + q.
Proof. intros p q. destruct p, q; exact I. Qed.

Lemma below_add_r : forall p q, q <= p + q.
Proof. intros p q. destruct p, q; exact I. Qed.

Lemma below_mul : forall p q, One <= p -> q <= p * q.
Proof. intros p q. destruct p, q; simpl; tauto. Qed.

Lemma add_monotone : forall p p' q q', p <= p' -> q <= q' -> p + q <= p' + q'.
Proof. intros p p' q q'. destruct p, p', q, q'; simpl; tauto. Qed.

Lemma mul_monotone : forall p p' q q', p <= p' -> q <= q' -> p * q <= p' * q'.
Proof. intros p p' q q'. destruct p, p', q, q'; simpl; tauto. Qed.

(** * Quantities summarise counts *)

Definition of_count (n : nat) : quantity :=
  match n with
  | O => Zero
  | S O => One
  | S (S _) => Many
  end.

Lemma of_count_succ : forall n, of_count (S n) = One + of_count n.
Proof. intros [|[|n]]; reflexivity. Qed.

Theorem of_count_add : Obligations.homomorphism of_count Nat.add add.
Proof.
  intros n m. induction n as [|n IH].
  - reflexivity.
  - rewrite plus_Sn_m, (of_count_succ n), of_count_succ, IH. apply add_assoc.
Qed.

Theorem of_count_mul : Obligations.homomorphism of_count Nat.mul mul.
Proof.
  intros n m. induction n as [|n IH].
  - reflexivity.
  - change (S n * m)%nat with (m + n * m)%nat. rewrite of_count_add, of_count_succ, IH.
    destruct (of_count n), (of_count m); reflexivity.
Qed.

Lemma of_count_zero : forall n, of_count n <= Zero -> n = 0.
Proof. intros [|[|n]]; simpl; tauto. Qed.

Lemma of_count_one : forall n, of_count n <= One -> (n <= 1)%nat.
Proof. intros [|[|n]] bounded; [auto | auto | destruct bounded]. Qed.

(** * Examples *)

Example two_uses_of_many_accepted : One + One <= Many.
Proof. apply below_refl. Qed.

Example two_uses_of_one_rejected : ~ One + One <= One.
Proof. intros impossible. exact impossible. Qed.
