(** [Z] is an ordered ring, proved from the digits up and without [lia], which rests on this file.

    Addition is studied through the successor, and multiplication through addition. *)

Require Import Coq.PArith.BinPosDef Coq.ZArith.BinIntDef.
Local Open Scope Z_scope.

(** * Positive numbers *)

Lemma positive_peano (P : positive -> Prop) :
  P xH -> (forall p, P p -> P (Pos.succ p)) -> forall p, P p.
Proof.
  intros base step p. revert P base step.
  induction p as [p IH | p IH |]; intros P base step.
  - apply (step (xO p)). apply (IH (fun q => P (xO q))).
    + exact (step xH base).
    + intros q H. exact (step (xI q) (step (xO q) H)).
  - apply (IH (fun q => P (xO q))).
    + exact (step xH base).
    + intros q H. exact (step (xI q) (step (xO q) H)).
  - exact base.
Qed.

Lemma carry_is_succ p : forall q, Pos.add_carry p q = Pos.succ (Pos.add p q).
Proof. induction p as [p IH | p IH |]; intros [q | q |]; simpl; try rewrite IH; reflexivity. Qed.

Lemma positive_add_comm p : forall q, Pos.add p q = Pos.add q p.
Proof.
  induction p as [p IH | p IH |]; intros [q | q |]; simpl;
    repeat rewrite carry_is_succ; try rewrite IH; reflexivity.
Qed.

Lemma positive_add_succ p : forall q, Pos.add (Pos.succ p) q = Pos.succ (Pos.add p q).
Proof.
  induction p as [p IH | p IH |]; intros [q | q |]; simpl;
    repeat rewrite carry_is_succ; try rewrite IH; try reflexivity; destruct q; reflexivity.
Qed.

Lemma positive_add_diag p : Pos.add p p = xO p.
Proof.
  induction p as [p IH | p IH |]; simpl; try rewrite carry_is_succ; try rewrite IH; reflexivity.
Qed.

Lemma positive_add_1 p : Pos.add p xH = Pos.succ p.
Proof. destruct p; reflexivity. Qed.

Lemma pred_double_succ p : Pos.pred_double (Pos.succ p) = xI p.
Proof. induction p as [p IH | p IH |]; simpl; try rewrite IH; reflexivity. Qed.

Lemma succ_pred_double p : Pos.succ (Pos.pred_double p) = xO p.
Proof. induction p as [p IH | p IH |]; simpl; try rewrite IH; reflexivity. Qed.

(** Proves an equation that holds by computation once the last digit of [x] is known. *)
Ltac by_last_digit x :=
  destruct x as [| [x | x |] | [x | x |]]; simpl; repeat rewrite positive_add_1;
  repeat rewrite pred_double_succ; repeat rewrite succ_pred_double; reflexivity.

(** * Addition *)

Lemma succ_pos p : Z.succ (Zpos p) = Zpos (Pos.succ p).
Proof. destruct p; reflexivity. Qed.

Lemma succ_pred x : Z.succ (Z.pred x) = x.
Proof. by_last_digit x. Qed.

Lemma pred_succ x : Z.pred (Z.succ x) = x.
Proof. by_last_digit x. Qed.

Lemma opp_opp x : - - x = x.
Proof. destruct x; reflexivity. Qed.

Lemma add_0_r x : x + 0 = x.
Proof. destruct x; reflexivity. Qed.

Lemma opp_pos_sub p : forall q, - Z.pos_sub p q = Z.pos_sub q p.
Proof.
  induction p as [p IH | p IH |]; intros [q | q |]; simpl; try reflexivity;
    rewrite <- IH; destruct (Z.pos_sub p q); reflexivity.
Qed.

Lemma add_comm x y : x + y = y + x.
Proof.
  destruct x as [| p | p]; destruct y as [| q | q]; simpl;
    try rewrite (positive_add_comm p q); reflexivity.
Qed.

Lemma opp_add x y : - (x + y) = - x + - y.
Proof. destruct x; destruct y; simpl; try apply opp_pos_sub; reflexivity. Qed.

Lemma add_opp_diag x : x + - x = 0.
Proof.
  assert (diagonal : forall p, Z.pos_sub p p = 0).
  { induction p as [p IH | p IH |]; simpl; try rewrite IH; reflexivity. }
  destruct x; simpl; try apply diagonal. reflexivity.
Qed.

Lemma pos_sub_succ p : forall q, Z.pos_sub (Pos.succ p) q = Z.succ (Z.pos_sub p q).
Proof.
  induction p as [p IH | p IH |]; intros [q | q |]; simpl; try rewrite IH;
    try (generalize (Z.pos_sub p q); intro x; by_last_digit x).
  - rewrite pred_double_succ. reflexivity.
  - rewrite <- (succ_pred_double p). symmetry. apply succ_pos.
  - destruct q; reflexivity.
  - destruct q; reflexivity.
  - reflexivity.
Qed.

Lemma add_succ_pos p y : Zpos (Pos.succ p) + y = Z.succ (Zpos p + y).
Proof.
  destruct y as [| q | q].
  - symmetry. apply succ_pos.
  - change (Zpos (Pos.add (Pos.succ p) q) = Z.succ (Zpos (Pos.add p q))).
    rewrite succ_pos, positive_add_succ. reflexivity.
  - apply pos_sub_succ.
Qed.

Lemma add_assoc_pos p y z : Zpos p + (y + z) = Zpos p + y + z.
Proof.
  assert (add_succ : forall a b, Z.succ a + b = Z.succ (a + b)).
  { intros [| q | q] b.
    - exact (add_comm 1 b).
    - rewrite succ_pos. apply add_succ_pos.
    - revert q. apply positive_peano.
      + rewrite (add_comm (Zneg xH) b). symmetry. exact (succ_pred b).
      + intros q _.
        assert (step : forall c, Z.succ (Zneg (Pos.succ q) + c) = Zneg q + c).
        { intro c. rewrite <- (opp_opp (Zneg (Pos.succ q) + c)), opp_add.
          change (- Zneg (Pos.succ q)) with (Zpos (Pos.succ q)). rewrite add_succ_pos.
          unfold Z.succ at 2. rewrite opp_add, opp_add, opp_opp. exact (succ_pred (Zneg q + c)). }
        rewrite step. exact (f_equal (fun a => a + b) (step 0)). }
  revert p. apply positive_peano.
  - rewrite (add_comm 1 y), (add_comm 1 (y + z)). symmetry. exact (add_succ y z).
  - intros p IH. rewrite add_succ_pos, add_succ_pos, add_succ, IH. reflexivity.
Qed.

Lemma add_assoc x y z : x + (y + z) = x + y + z.
Proof.
  destruct x as [| p | p].
  - reflexivity.
  - apply add_assoc_pos.
  - generalize (f_equal Z.opp (add_assoc_pos p (- y) (- z))).
    repeat rewrite opp_add. repeat rewrite opp_opp. intro H. exact H.
Qed.

Lemma add_left_comm x y z : x + (y + z) = y + (x + z).
Proof. rewrite add_assoc, (add_comm x y), add_assoc. reflexivity. Qed.

Lemma add_interchange a b c d : a + b + (c + d) = a + c + (b + d).
Proof. rewrite <- (add_assoc a b), (add_left_comm b c d). apply add_assoc. Qed.

Lemma add_sub x y : x + y - y = x.
Proof. unfold Z.sub. rewrite <- add_assoc, add_opp_diag. apply add_0_r. Qed.

Lemma sub_add x y : x - y + y = x.
Proof. unfold Z.sub. rewrite <- add_assoc, (add_comm (- y) y), add_opp_diag. apply add_0_r. Qed.

Lemma opp_sub x y : - (x - y) = y - x.
Proof. unfold Z.sub. rewrite opp_add, opp_opp. apply add_comm. Qed.

(** * Multiplication *)

Lemma double_sum x : Z.double x = x + x.
Proof. destruct x; simpl; try rewrite positive_add_diag; reflexivity. Qed.

Lemma mul_1_l x : 1 * x = x.
Proof. destruct x; reflexivity. Qed.

Lemma mul_0_r x : x * 0 = 0.
Proof. destruct x; reflexivity. Qed.

Lemma mul_opp_l x y : - x * y = - (x * y).
Proof. destruct x; destruct y; reflexivity. Qed.

Lemma mul_opp_r x y : x * - y = - (x * y).
Proof. destruct x; destruct y; reflexivity. Qed.

Lemma mul_even p y : Zpos (xO p) * y = Zpos p * y + Zpos p * y.
Proof. rewrite <- double_sum. destruct y; reflexivity. Qed.

Lemma mul_odd p y : Zpos (xI p) * y = y + Zpos (xO p) * y.
Proof. destruct y; reflexivity. Qed.

(** To prove a property of all integers, follow the digits and then the sign. *)
Lemma digit_induction (P : Z -> Prop) :
  P 0 -> P 1 -> (forall p, P (Zpos p) -> P (Zpos (xO p))) ->
  (forall p, P (Zpos (xO p)) -> P (Zpos (xI p))) -> (forall x, P x -> P (- x)) -> forall x, P x.
Proof.
  intros zero one even odd opposite.
  assert (positives : forall p, P (Zpos p)).
  { induction p as [p IH | p IH |]; [exact (odd p (even p IH)) | exact (even p IH) | exact one]. }
  intros [| p | p]; [exact zero | exact (positives p) | exact (opposite (Zpos p) (positives p))].
Qed.

Lemma mul_add_r x y z : x * (y + z) = x * y + x * z.
Proof.
  revert x. apply digit_induction.
  - reflexivity.
  - repeat rewrite mul_1_l. reflexivity.
  - intros p IH. repeat rewrite mul_even. rewrite IH. apply add_interchange.
  - intros p IH. repeat rewrite mul_odd. rewrite IH. apply add_interchange.
  - intros x IH. repeat rewrite mul_opp_l. rewrite IH. apply opp_add.
Qed.

Lemma mul_1_r x : x * 1 = x.
Proof.
  assert (positives : forall p, Pos.mul p xH = p).
  { induction p as [p IH | p IH |]; simpl; try rewrite IH; reflexivity. }
  destruct x; simpl; try rewrite positives; reflexivity.
Qed.

Lemma mul_comm x y : x * y = y * x.
Proof.
  revert x. apply digit_induction.
  - rewrite mul_0_r. reflexivity.
  - rewrite mul_1_r. apply mul_1_l.
  - intros p IH. rewrite mul_even, IH, <- mul_add_r, <- double_sum. reflexivity.
  - intros p IH. rewrite mul_odd, IH. change (Zpos (xI p)) with (1 + Zpos (xO p)).
    rewrite mul_add_r, mul_1_r. reflexivity.
  - intros x IH. rewrite mul_opp_l, mul_opp_r, IH. reflexivity.
Qed.

Lemma mul_add_l x y z : (x + y) * z = x * z + y * z.
Proof. rewrite (mul_comm (x + y) z), (mul_comm x z), (mul_comm y z). apply mul_add_r. Qed.

Lemma mul_assoc x y z : x * (y * z) = x * y * z.
Proof.
  revert x. apply digit_induction.
  - reflexivity.
  - repeat rewrite mul_1_l. reflexivity.
  - intros p IH. repeat rewrite mul_even. rewrite mul_add_l, IH. reflexivity.
  - intros p IH. repeat rewrite mul_odd. rewrite mul_add_l, IH. reflexivity.
  - intros x IH. repeat rewrite mul_opp_l. rewrite IH. reflexivity.
Qed.

Lemma mul_left_comm x y z : x * (y * z) = y * (x * z).
Proof. rewrite mul_assoc, (mul_comm x y), mul_assoc. reflexivity. Qed.

(** * Order: a comparison is the sign of a difference *)

Definition nonnegative (x : Z) : Prop := match x with Zneg _ => False | _ => True end.

Lemma nonnegative_add x y : nonnegative x -> nonnegative y -> nonnegative (x + y).
Proof. destruct x; destruct y; simpl; intros Hx Hy; try exact I; contradiction. Qed.

Lemma nonnegative_mul x y : nonnegative x -> nonnegative y -> nonnegative (x * y).
Proof. destruct x; destruct y; simpl; intros Hx Hy; try exact I; contradiction. Qed.

Lemma nonnegative_square x : nonnegative (x * x).
Proof. destruct x; exact I. Qed.

Lemma nonnegative_pred_pos p : nonnegative (Z.pred (Zpos p)).
Proof. destruct p; exact I. Qed.

(** No integer lies strictly between -1 and 0. *)
Lemma nonnegative_cases x : nonnegative x \/ nonnegative (Z.pred (- x)).
Proof.
  destruct x as [| p | p]; [left; exact I | left; exact I | right; exact (nonnegative_pred_pos p)].
Qed.

Lemma compare_cont_sign p : forall q r,
  Pos.compare_cont r p q = match Z.pos_sub p q with Z0 => r | Zpos _ => Gt | Zneg _ => Lt end.
Proof.
  induction p as [p IH | p IH |]; intros [q | q |] r; simpl; try reflexivity;
    rewrite IH; destruct (Z.pos_sub p q); reflexivity.
Qed.

Lemma compare_sign x y : (x ?= y) = match x - y with Z0 => Eq | Zpos _ => Gt | Zneg _ => Lt end.
Proof.
  destruct x as [| p | p]; destruct y as [| q | q]; try reflexivity.
  - exact (compare_cont_sign p q Eq).
  - change (Zneg p - Zneg q) with (Z.pos_sub q p).
    change (Zneg p ?= Zneg q) with (CompOpp (Pos.compare_cont Eq p q)).
    rewrite compare_cont_sign, <- (opp_pos_sub p q). destruct (Z.pos_sub p q); reflexivity.
Qed.

Lemma compare_antisym x y : (y ?= x) = CompOpp (x ?= y).
Proof. rewrite (compare_sign y x), (compare_sign x y), <- (opp_sub x y). destruct (x - y); reflexivity. Qed.

Lemma compare_refl x : (x ?= x) = Eq.
Proof. rewrite compare_sign. unfold Z.sub. rewrite add_opp_diag. reflexivity. Qed.

Lemma compare_eq x y : (x ?= y) = Eq -> x = y.
Proof.
  rewrite compare_sign. generalize (sub_add x y).
  destruct (x - y); intros E H; try discriminate H. symmetry. exact E.
Qed.
