(** [t n] has exactly [n] elements: the positions in a vector of that length. *)

Require Import Coq.Arith.Arith_base.

Inductive t : nat -> Set :=
| F1 {n : nat} : t (S n)
| FS {n : nat} : t n -> t (S n).

(** * Case analysis and induction at a known size *)

Definition case0 (P : t 0 -> Type) (p : t 0) : P p := match p with F1 | FS _ => idProp end.

Definition caseS' {n : nat} (p : t (S n)) :
    forall (P : t (S n) -> Type) (P1 : P F1) (PS : forall p : t n, P (FS p)), P p :=
  match p with
  | F1 => fun _ P1 _ => P1
  | FS q => fun _ _ PS => PS q
  end.

Definition caseS (P : forall n : nat, t (S n) -> Type) (P1 : forall n : nat, P n F1)
    (PS : forall (n : nat) (p : t n), P n (FS p)) {n : nat} (p : t (S n)) : P n p :=
  caseS' p (P n) (P1 n) (PS n).

Local Ltac position p := pattern p; apply (caseS' p); clear p.

Lemma rectS (P : forall n : nat, t (S n) -> Type) :
  (forall n : nat, P n F1) -> (forall (n : nat) (p : t (S n)), P n p -> P (S n) (FS p)) ->
  forall {n : nat} (p : t (S n)), P n p.
Proof.
  intros first next n. induction n as [|n IH]; intros p; position p; auto. intros p.
  apply (case0 (fun q => P 0 (FS q)) p).
Defined.

Lemma rect2 (P : forall n : nat, t n -> t n -> Type) :
  (forall n : nat, P (S n) F1 F1) -> (forall (n : nat) (f : t n), P (S n) F1 (FS f)) ->
  (forall (n : nat) (f : t n), P (S n) (FS f) F1) ->
  (forall (n : nat) (f g : t n), P n f g -> P (S n) (FS f) (FS g)) ->
  forall {n : nat} (a b : t n), P n a b.
Proof.
  intros both lower higher neither n a. induction a as [n |n a IH]; intros b; position b; auto.
Defined.

Lemma FS_inj {n : nat} (x y : t n) : FS x = FS y -> x = y.
Proof.
  intros same. exact (f_equal (fun p : t (S n) => caseS' p (fun _ => t n) x (fun q => q)) same).
Defined.

(** * Positions as numbers *)

Fixpoint to_nat {m : nat} (n : t m) : {i : nat | i < m} :=
  match n in t k return {i : nat | i < k} with
  | @F1 j => exist _ 0 (Nat.lt_0_succ j)
  | FS p => let (i, bound) := to_nat p in exist _ (S i) (le_n_S _ _ bound)
  end.

Fixpoint of_nat_lt {p n : nat} {struct n} : p < n -> t n :=
  match n return p < n -> t n with
  | O => fun H => False_rect _ (Nat.nlt_0_r p H)
  | S n' =>
      match p return p < S n' -> t (S n') with
      | O => fun _ => F1
      | S p' => fun H => FS (@of_nat_lt p' n' (le_S_n _ _ H))
      end
  end.

Lemma of_nat (p n : nat) : t n + {exists m : nat, p = n + m}.
Proof.
  destruct (le_lt_dec n p) as [high | low]; [right; exists (p - n); lia | left; exact (of_nat_lt low)].
Defined.

Lemma of_nat_ext {p n : nat} (h h' : p < n) : of_nat_lt h = of_nat_lt h'.
Proof. rewrite (le_unique _ _ h h'). reflexivity. Qed.

Lemma of_nat_to_nat_inv {m : nat} (p : t m) : of_nat_lt (proj2_sig (to_nat p)) = p.
Proof.
  induction p as [n |n p IH]; [reflexivity |]. simpl. destruct (to_nat p) as [i bound]. simpl in *.
  f_equal. rewrite <- IH. apply of_nat_ext.
Qed.

Lemma to_nat_of_nat {p n : nat} (h : p < n) :
  to_nat (of_nat_lt h) = exist (fun i : nat => i < n) p h.
Proof.
  revert p h.
  induction n as [|n IH]; intros [|p] h; try (exfalso; lia); simpl; rewrite ?IH; f_equal; apply le_unique.
Qed.

Lemma to_nat_inj {n : nat} (p q : t n) : proj1_sig (to_nat p) = proj1_sig (to_nat q) -> p = q.
Proof.
  intros same. rewrite <- (of_nat_to_nat_inv p), <- (of_nat_to_nat_inv q).
  destruct (to_nat p) as [i first], (to_nat q) as [j second]. simpl in *. subst. apply of_nat_ext.
Qed.

(** * Embeddings *)

Fixpoint L {m : nat} (n : nat) (p : t m) {struct p} : t (m + n) :=
  match p in t k return t (k + n) with
  | F1 => F1
  | FS p' => FS (L n p')
  end.

Fixpoint R {m : nat} (n : nat) (p : t m) {struct n} : t (n + m) :=
  match n return t (n + m) with
  | O => p
  | S n' => FS (R n' p)
  end.

Fixpoint depair {m n : nat} (o : t m) (p : t n) {struct o} : t (m * n) :=
  match o in t k return t (k * n) with
  | @F1 m' => L (m' * n) p
  | FS o' => R n (depair o' p)
  end.

Lemma cast {m : nat} : t m -> forall n : nat, m = n -> t n.
Proof.
  intros p.
  induction p as [k |k p IH];
    (intros [|n] same;
       [case (match same in _ = size return if size then False else True with eq_refl => I end) |]);
    [exact F1 | exact (FS (IH n (f_equal pred same)))].
Defined.

Lemma L_R {m : nat} (n : nat) : t m -> t (n + m).
Proof. intros p. exact (@cast _ (L n p) _ (Nat.add_comm m n)). Defined.

Lemma weak {m n : nat} (p : nat) : (t m -> t n) -> t (p + m) -> t (p + n).
Proof.
  intros f. induction p as [|p IH]; [exact f |]. intros x.
  exact (caseS' x (fun _ => t (S (p + n))) F1 (fun y => FS (IH y))).
Defined.

Lemma L_sanity {m : nat} (n : nat) (p : t m) : proj1_sig (to_nat (L n p)) = proj1_sig (to_nat p).
Proof.
  induction p as [k |k p IH]; [reflexivity |]. simpl. destruct (to_nat (L n p)), (to_nat p).
  simpl in *. congruence.
Qed.

Lemma L_R_sanity {m : nat} (n : nat) (p : t m) : proj1_sig (to_nat (L_R n p)) = proj1_sig (to_nat p).
Proof.
  unfold L_R. rewrite <- (L_sanity n p). generalize (L n p) (Nat.add_comm m n). intros q <-. f_equal. f_equal.
  induction q as [| k q IH]; [reflexivity | exact (f_equal FS IH)].
Qed.

Lemma R_sanity {m : nat} (n : nat) (p : t m) :
  proj1_sig (to_nat (R n p)) = n + proj1_sig (to_nat p).
Proof.
  induction n as [|n IH]; [reflexivity |]. simpl. destruct (to_nat (R n p)). simpl in *.
  congruence.
Qed.

Lemma depair_sanity {m n : nat} (o : t m) (p : t n) :
  proj1_sig (to_nat (depair o p)) = n * proj1_sig (to_nat o) + proj1_sig (to_nat p).
Proof.
  induction o as [k |k o IH]; [transitivity (proj1_sig (to_nat p)); [exact (L_sanity (k * n) p) |
    simpl; lia] |].
  transitivity (n + proj1_sig (to_nat (depair o p))); [exact (R_sanity n (depair o p)) |].
  rewrite IH. simpl. destruct (to_nat o). simpl. lia.
Qed.

(** * Equality *)

Fixpoint eqb {m n : nat} (p : t m) (q : t n) {struct p} : bool :=
  match p, q with
  | @F1 m', @F1 n' => Nat.eqb m' n'
  | FS p', FS q' => eqb p' q'
  | _, _ => false
  end.

Lemma eqb_nat_eq (m n : nat) (p : t m) (q : t n) : eqb p q = true -> m = n.
Proof.
  revert n q.
  induction p as [k |k p IH]; intros n [j |j q]; simpl; intros test; try discriminate; f_equal;
    [apply Nat.eqb_eq, test | exact (IH j q test)].
Qed.

Lemma eqb_eq (n : nat) (p q : t n) : eqb p q = true <-> p = q.
Proof.
  split; [| intros <-; induction p; simpl; auto using Nat.eqb_refl].
  induction p as [k |k p IH]; position q; simpl; intros; try discriminate; f_equal; auto.
Qed.

Lemma eq_dec {n : nat} (x y : t n) : {x = y} + {x <> y}.
Proof.
  destruct (eqb x y) eqn:test; [left; apply eqb_eq, test | right]. intros same.
  apply eqb_eq in same. congruence.
Defined.

(** * Implicit arguments that follow a premise *)

Arguments cast {m} v {n} _.
Arguments rect2 P H0 H1 H2 HS {n} a b.
Arguments rectS P P1 PS {n} p.
