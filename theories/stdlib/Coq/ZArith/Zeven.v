(** Parity on [Z], under the older names. *)

Require Import Coq.Bool.Bool Coq.Arith.PeanoNat Coq.Numbers.NumberTactics Coq.Numbers.Division.
Require Import Coq.PArith.BinPos Coq.NArith.BinNat Coq.ZArith.BinInt.
Local Open Scope Z_scope.

Lemma Zdiv2_odd_eqn : forall n : Z, n = 2 * Z.div2 n + (if Z.odd n then 1 else 0).
Proof. intros n. by_parity. Qed.
Lemma Zeven_odd_bool : forall n : Z, Z.even n = negb (Z.odd n). Proof. intros n. by_parity. Qed.
Lemma Zodd_even_bool : forall n : Z, Z.odd n = negb (Z.even n). Proof. intros n. by_parity. Qed.

Definition Zeven (z : Z) : Prop :=
  match z with Z0 | Zpos (xO _) | Zneg (xO _) => True | _ => False end.

Definition Zodd (z : Z) : Prop :=
  match z with Z0 | Zpos (xO _) | Zneg (xO _) => False | _ => True end.

Lemma Zeven_bool_iff (n : Z) : Z.even n = true <-> Zeven n.
Proof. destruct n as [|[] |[]]; simpl; intuition congruence. Qed.

Lemma Zodd_bool_iff (n : Z) : Z.odd n = true <-> Zodd n.
Proof. destruct n as [|[] |[]]; simpl; intuition congruence. Qed.

Lemma Zeven_equiv (z : Z) : Zeven z <-> Z.Even z.
Proof.
  pose proof (Zeven_bool_iff z). pose proof (Zodd_bool_iff z). pose proof (Z.even_spec z).
  pose proof (Z.odd_spec z). tauto.
Qed.

Lemma Zodd_equiv (z : Z) : Zodd z <-> Z.Odd z.
Proof.
  pose proof (Zeven_bool_iff z). pose proof (Zodd_bool_iff z). pose proof (Z.even_spec z).
  pose proof (Z.odd_spec z). tauto.
Qed.

Lemma Zeven_ex_iff (n : Z) : Zeven n <-> (exists m : Z, n = 2 * m).
Proof. apply Zeven_equiv. Qed.

Lemma Zeven_ex (n : Z) : Zeven n -> exists m : Z, n = 2 * m.
Proof. apply Zeven_equiv. Qed.

Lemma Zodd_ex_iff (n : Z) : Zodd n <-> (exists m : Z, n = 2 * m + 1).
Proof. apply Zodd_equiv. Qed.

Lemma Zodd_ex (n : Z) : Zodd n -> exists m : Z, n = 2 * m + 1.
Proof. apply Zodd_equiv. Qed.

Lemma Zeven_odd_dec (n : Z) : {Zeven n} + {Zodd n}.
Proof. destruct n as [|[] |[]]; simpl; auto. Defined.

Lemma Zeven_dec (n : Z) : {Zeven n} + {~ Zeven n}.
Proof. destruct n as [|[] |[]]; simpl; auto. Defined.

Lemma Zodd_dec (n : Z) : {Zodd n} + {~ Zodd n}.
Proof. destruct n as [|[] |[]]; simpl; auto. Defined.

Lemma Zeven_not_Zodd (n : Z) : Zeven n -> ~ Zodd n.
Proof. destruct n as [|[] |[]]; simpl; auto. Qed.

Lemma Zodd_not_Zeven (n : Z) : Zodd n -> ~ Zeven n.
Proof. destruct n as [|[] |[]]; simpl; auto. Qed.

(** Turns each parity among the hypotheses into an equation. *)
Local Ltac with_halves :=
  intros; repeat match goal with
                 | even : Zeven _ |- _ => apply Zeven_ex in even; destruct even as [? even]
                 | odd : Zodd _ |- _ => apply Zodd_ex in odd; destruct odd as [? odd]
                 end.

Local Ltac halved k :=
  with_halves; first [apply Zeven_ex_iff | apply Zodd_ex_iff]; exists (Z.div2 k);
  generalize (Zdiv2_odd_eqn k); destruct (Z.odd k); subst; lia.

Lemma Zeven_2p (p : Z) : Zeven (2 * p).
Proof. apply Zeven_ex_iff. eauto. Qed.

Lemma Zodd_2p_plus_1 (p : Z) : Zodd (2 * p + 1).
Proof. apply Zodd_ex_iff. eauto. Qed.

Lemma Zeven_Sn (n : Z) : Zodd n -> Zeven (Z.succ n).
Proof. halved (Z.succ n). Qed.

Lemma Zodd_Sn (n : Z) : Zeven n -> Zodd (Z.succ n).
Proof. halved (Z.succ n). Qed.

Lemma Zeven_pred (n : Z) : Zodd n -> Zeven (Z.pred n).
Proof. halved (Z.pred n). Qed.

Lemma Zodd_pred (n : Z) : Zeven n -> Zodd (Z.pred n).
Proof. halved (Z.pred n). Qed.

Lemma Zeven_plus_Zodd (a b : Z) : Zeven a -> Zodd b -> Zodd (a + b).
Proof. halved (a + b). Qed.

Lemma Zodd_plus_Zeven (a b : Z) : Zodd a -> Zeven b -> Zodd (a + b).
Proof. halved (a + b). Qed.

Lemma Zodd_plus_Zodd (a b : Z) : Zodd a -> Zodd b -> Zeven (a + b).
Proof. halved (a + b). Qed.

Lemma Zeven_plus_Zeven (a b : Z) : Zeven a -> Zeven b -> Zeven (a + b).
Proof. halved (a + b). Qed.

Lemma Zodd_mult_Zodd (a b : Z) : Zodd a -> Zodd b -> Zodd (a * b).
Proof. halved (a * b). Qed.

Lemma Zeven_mult_Zeven_l (a b : Z) : Zeven a -> Zeven (a * b).
Proof. halved (a * b). Qed.

Lemma Zeven_mult_Zeven_r (a b : Z) : Zeven b -> Zeven (a * b).
Proof. halved (a * b). Qed.

Lemma Zeven_div2 (n : Z) : Zeven n -> n = 2 * Z.div2 n.
Proof. with_halves. generalize (Zdiv2_odd_eqn n). destruct (Z.odd n); lia. Qed.

Lemma Zodd_div2 (n : Z) : Zodd n -> n = 2 * Z.div2 n + 1.
Proof. with_halves. generalize (Zdiv2_odd_eqn n). destruct (Z.odd n); lia. Qed.

Lemma Z_modulo_2 (n : Z) : {y : Z | n = 2 * y} + {y : Z | n = 2 * y + 1}.
Proof.
  destruct (Zeven_odd_dec n); [left | right]; exists (Z.div2 n); auto using Zeven_div2, Zodd_div2.
Qed.

Notation Zeven_bool := Z.even (only parsing).
Notation Zodd_bool := Z.odd (only parsing).
Notation Zeven_bool_succ := Z.even_succ (only parsing).
Notation Zeven_bool_pred := Z.even_pred (only parsing).
Notation Zodd_bool_succ := Z.odd_succ (only parsing).
Notation Zodd_bool_pred := Z.odd_pred (only parsing).

Lemma Zquot2_odd_eqn : forall n : Z, n = 2 * Z.quot2 n + (if Z.odd n then Z.sgn n else 0).
Proof. intros [| [] | []]; reflexivity. Qed.
Lemma Zquot2_opp : forall n : Z, Z.quot2 (- n) = - Z.quot2 n. Proof. intros [| [] | []]; reflexivity. Qed.
Lemma Zeven_quot2 : forall n : Z, Zeven n -> n = 2 * Z.quot2 n. Proof. intros [| [] | []]; easy. Qed.
Lemma Zodd_quot2 : forall n : Z, n >= 0 -> Zodd n -> n = 2 * Z.quot2 n + 1. Proof. intros [| [] | []]; easy. Qed.
Lemma Zodd_quot2_neg : forall n : Z, n <= 0 -> Zodd n -> n = 2 * Z.quot2 n - 1. Proof. intros [| [] | []]; easy. Qed.
Lemma Zquot2_quot : forall n : Z, Z.quot2 n = n ÷ 2.
Proof.
  intros n. generalize (Zquot2_odd_eqn n). generalize (Z.quot2 n). name_division q r. destruct (Z.odd n); lia.
Qed.

#[global] Hint Unfold Zeven Zodd : zarith.

(** * Names that Coq 8.16 no longer has *)

Notation Zdiv2 := Z.div2 (only parsing).
Notation Zquot2 := Z.quot2 (only parsing).
