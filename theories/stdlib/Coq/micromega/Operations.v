(** What [lia] knows about each operation that is not a sum or a product.

    Such an application is an atom, and the tactic adds the lemma of this file for its head as a
    hypothesis. The proofs here call [lia] only on operations that are described above them.

    Where two cases meet, the boundary belongs to the one that Rocq gives it to: that decides which
    equation holds under a product. *)

Require Import Coq.PArith.BinPosDef Coq.NArith.BinNatDef Coq.ZArith.BinIntDef.
Require Import Coq.Numbers.IntegerRing Coq.Numbers.Embeddings.
Require Coq.micromega.Formulas.

(** * [nat] *)

Lemma nat_pred n : n <= 1 /\ Nat.pred n = 0 \/ 1 < n /\ S (Nat.pred n) = n.
Proof. destruct n; simpl; lia. Qed.

Lemma nat_sub n : forall m, n <= m /\ n - m = 0 \/ m < n /\ n - m + m = n.
Proof.
  induction n as [| n IH]; intros [| m]; simpl; try (generalize (IH m); generalize (n - m));
    try clear IH; lia.
Qed.

Lemma nat_min n : forall m, n < m /\ Nat.min n m = n \/ m <= n /\ Nat.min n m = m.
Proof.
  induction n as [| n IH]; intros [| m]; simpl; try (generalize (IH m); generalize (Nat.min n m));
    try clear IH; lia.
Qed.

Lemma nat_max n : forall m, n < m /\ Nat.max n m = m \/ m <= n /\ Nat.max n m = n.
Proof.
  induction n as [| n IH]; intros [| m]; simpl; try (generalize (IH m); generalize (Nat.max n m));
    try clear IH; lia.
Qed.

(** * [Z] *)

Local Open Scope Z_scope.

Lemma Z_compare_cases x y : match x ?= y with Eq => x = y | Lt => x < y | Gt => x > y end.
Proof.
  unfold Z.lt, Z.gt. generalize (compare_eq x y).
  destruct (x ?= y); intro H; [exact (H eq_refl) | reflexivity | reflexivity].
Qed.

Lemma Z_min x y : x < y /\ Z.min x y = x \/ y <= x /\ Z.min x y = y.
Proof. unfold Z.min. generalize (Z_compare_cases x y). destruct (x ?= y); lia. Qed.

Lemma Z_max x y : x < y /\ Z.max x y = y \/ y <= x /\ Z.max x y = x.
Proof. unfold Z.max. generalize (Z_compare_cases x y). destruct (x ?= y); lia. Qed.

Lemma Z_abs x : 0 <= x /\ Z.abs x = x \/ x < 0 /\ Z.abs x = - x.
Proof. destruct x; unfold Z.abs; lia. Qed.

Lemma Z_sgn x : 0 < x /\ Z.sgn x = 1 \/ x = 0 /\ Z.sgn x = 0 \/ x < 0 /\ Z.sgn x = - (1).
Proof. destruct x; unfold Z.sgn; lia. Qed.

Lemma pos_pred_double p : Zpos (Pos.pred_double p) = 2 * Zpos p - 1.
Proof. generalize (succ_pred_double p). generalize (Pos.pred_double p). lia. Qed.

Lemma Z_double x : Z.double x = 2 * x.
Proof. destruct x; reflexivity. Qed.

Lemma Z_succ_double x : Z.succ_double x = 2 * x + 1.
Proof. destruct x; reflexivity. Qed.

Lemma Z_pred_double x : Z.pred_double x = 2 * x - 1.
Proof. destruct x; reflexivity. Qed.

Lemma Z_pos_sub p q : Z.pos_sub p q = Zpos p - Zpos q.
Proof. reflexivity. Qed.

Lemma pos_square p : Pos.square p = Pos.mul p p.
Proof.
  induction p as [p IH | p IH |].
  - change (Pos.square (xI p)) with (xI (xO (Pos.add (Pos.square p) p))). rewrite IH. clear IH. lia.
  - change (Pos.square (xO p)) with (xO (xO (Pos.square p))). rewrite IH. clear IH. lia.
  - reflexivity.
Qed.

Lemma Z_square x : Z.square x = x * x.
Proof. destruct x; unfold Z.square; try rewrite pos_square; reflexivity. Qed.

Lemma iter_transport (A B : Type) (h : A -> B) (f : A -> A) (g : B -> B) :
  (forall a, h (f a) = g (h a)) -> forall p a, h (Pos.iter f a p) = Pos.iter g (h a) p.
Proof.
  intros commute p. induction p as [p IH | p IH |]; intro a; simpl.
  - rewrite commute, IH, IH. reflexivity.
  - rewrite IH, IH. reflexivity.
  - apply commute.
Qed.

Lemma pos_pow p q : Zpos (Pos.pow p q) = Zpos p ^ Zpos q.
Proof. exact (iter_transport _ _ Zpos (Pos.mul p) (Z.mul (Zpos p)) (fun a => eq_refl) q xH). Qed.

Lemma same_power x y x' y' : x = x' -> y = y' -> x ^ y = x' ^ y'.
Proof. intros -> ->. reflexivity. Qed.

Lemma zero_pow p : 0 ^ Zpos p = 0.
Proof.
  assert (absorbs : forall a, Pos.iter (Z.mul 0) a p = 0).
  { induction p as [p IH | p IH |]; intro a; [reflexivity | exact (IH _) | reflexivity]. }
  exact (absorbs 1).
Qed.

Lemma Z_pow x y : (0 <= x -> 0 <= x ^ y) /\ (0 < x -> 0 <= y -> 0 < x ^ y).
Proof.
  destruct y as [| q | q]; [unfold Z.pow; lia | | unfold Z.pow; lia].
  destruct x as [| p | p].
  - rewrite zero_pow. lia.
  - rewrite <- pos_pow. generalize (Pos.pow p q). lia.
  - generalize (Zneg p ^ Zpos q). lia.
Qed.

(** * Conversions *)

Lemma N_pos p : Z.of_N (Npos p) = Zpos p.
Proof. reflexivity. Qed.

Lemma pos_to_nat p : Z.of_nat (Pos.to_nat p) = Zpos p.
Proof. apply of_nat_to_nat. Qed.

Lemma pos_of_succ_nat n : Zpos (Pos.of_succ_nat n) = Z.of_nat (S n).
Proof. reflexivity. Qed.

Lemma pos_of_nat n : Zpos (Pos.of_nat n) = Z.max 1 (Z.of_nat n).
Proof.
  induction n as [| n IH]; [reflexivity |]. destruct n as [| n]; [reflexivity |].
  change (Pos.of_nat (S (S n))) with (Pos.succ (Pos.of_nat (S n))).
  revert IH. generalize (Pos.of_nat (S n)). lia.
Qed.

Lemma N_to_nat n : Z.of_nat (N.to_nat n) = Z.of_N n.
Proof. destruct n as [| p]; [reflexivity | exact (pos_to_nat p)]. Qed.

Lemma N_of_nat n : Z.of_N (N.of_nat n) = Z.of_nat n.
Proof. destruct n; reflexivity. Qed.

Lemma Z_to_nat x : Z.of_nat (Z.to_nat x) = Z.max 0 x.
Proof. destruct x as [| p | p]; [reflexivity | exact (pos_to_nat p) | reflexivity]. Qed.

Lemma Z_to_N x : Z.of_N (Z.to_N x) = Z.max 0 x.
Proof. destruct x; reflexivity. Qed.

Lemma Z_to_pos x : Zpos (Z.to_pos x) = Z.max 1 x.
Proof. destruct x; unfold Z.to_pos; lia. Qed.

Lemma Z_abs_nat x : Z.of_nat (Z.abs_nat x) = Z.abs x.
Proof. destruct x as [| p | p]; [reflexivity | exact (pos_to_nat p) | exact (pos_to_nat p)]. Qed.

Lemma Z_abs_N x : Z.of_N (Z.abs_N x) = Z.abs x.
Proof. destruct x; reflexivity. Qed.

(** * [positive] *)

Lemma pos_add_carry p q : Pos.add_carry p q = Pos.succ (Pos.add p q).
Proof. apply carry_is_succ. Qed.

Lemma pos_pred p : Zpos (Pos.pred p) = Z.max 1 (Zpos p - 1).
Proof. destruct p; unfold Pos.pred; lia. Qed.

Lemma pos_pred_N p : Z.of_N (Pos.pred_N p) = Zpos p - 1.
Proof. destruct p; reflexivity. Qed.

Lemma pos_sub p q : Zpos (Pos.sub p q) = Z.max 1 (Zpos p - Zpos q).
Proof.
  unfold Pos.sub. rewrite (proj1 (sub_mask_difference p q)), <- Z_pos_sub.
  destruct (Z.pos_sub p q); unfold mask_of; lia.
Qed.

Lemma pos_min p q : Zpos (Pos.min p q) = Z.min (Zpos p) (Zpos q).
Proof. unfold Pos.min, Z.min, Z.compare. destruct (Pos.compare p q); reflexivity. Qed.

Lemma pos_max p q : Zpos (Pos.max p q) = Z.max (Zpos p) (Zpos q).
Proof.
  unfold Pos.max. change (Pos.compare p q) with (Zpos p ?= Zpos q).
  generalize (Z_compare_cases (Zpos p) (Zpos q)). destruct (Zpos p ?= Zpos q); lia.
Qed.

(** * [N] *)

Lemma N_succ_pos n : Zpos (N.succ_pos n) = Z.of_N (N.succ n).
Proof. destruct n; reflexivity. Qed.

Lemma N_double n : N.double n = N.mul 2%N n.
Proof. destruct n; reflexivity. Qed.

Lemma N_succ_double n : N.succ_double n = N.succ (N.mul 2%N n).
Proof. destruct n; reflexivity. Qed.

Lemma N_square n : N.square n = N.mul n n.
Proof. destruct n; unfold N.square; try rewrite pos_square; reflexivity. Qed.

Lemma N_pred n : Z.of_N (N.pred n) = Z.max 0 (Z.of_N n - 1).
Proof. destruct n; unfold N.pred; lia. Qed.

Lemma N_sub n m : Z.of_N (N.sub n m) = Z.max 0 (Z.of_N n - Z.of_N m).
Proof.
  destruct n as [| p]; destruct m as [| q]; try reflexivity.
  unfold N.sub. rewrite (proj1 (sub_mask_difference p q)).
  change (Z.of_N (Npos p) - Z.of_N (Npos q)) with (Z.pos_sub p q).
  destruct (Z.pos_sub p q); reflexivity.
Qed.

Lemma N_min n m : Z.of_N (N.min n m) = Z.min (Z.of_N n) (Z.of_N m).
Proof. unfold N.min, Z.min. rewrite of_N_compare. destruct (Z.of_N n ?= Z.of_N m); reflexivity. Qed.

Lemma N_max n m : Z.of_N (N.max n m) = Z.max (Z.of_N n) (Z.of_N m).
Proof.
  unfold N.max. rewrite of_N_compare.
  generalize (Z_compare_cases (Z.of_N n) (Z.of_N m)). destruct (Z.of_N n ?= Z.of_N m); lia.
Qed.

Lemma N_pow n m : Z.of_N (N.pow n m) = Z.of_N n ^ Z.of_N m.
Proof.
  destruct m as [| q]; [reflexivity |].
  destruct n as [| p]; [exact (eq_sym (zero_pow q)) | exact (pos_pow p q)].
Qed.
