(** The absolute value on [Z], under the older names. *)

Require Import Coq.Bool.Bool Coq.Arith.PeanoNat Coq.Numbers.NumberTactics Coq.Numbers.Division.
Require Import Coq.PArith.BinPos Coq.NArith.BinNat Coq.ZArith.BinInt Coq.ZArith.Znat.
Local Open Scope Z_scope.

Lemma Zabs_nat_le : forall n m : Z, 0 <= n <= m -> (Z.abs_nat n <= Z.abs_nat m)%nat.
Proof. lia. Qed.
Lemma Zabs_nat_lt : forall n m : Z, 0 <= n < m -> (Z.abs_nat n < Z.abs_nat m)%nat. Proof. lia. Qed.
Lemma Zabs_spec : forall x : Z, 0 <= x /\ Z.abs x = x \/ 0 > x /\ Z.abs x = - x. Proof. lia. Qed.
Lemma Zsgn_spec :
  forall x : Z, 0 < x /\ Z.sgn x = 1 \/ 0 = x /\ Z.sgn x = 0 \/ 0 > x /\ Z.sgn x = -1.
Proof. lia. Qed.

Lemma Zabs_ind (P : Z -> Prop) (n : Z) : (n >= 0 -> P n) -> (n <= 0 -> P (- n)) -> P (Z.abs n).
Proof.
  intros first second.
  destruct (Z.abs_spec n) as [[sign ->] | [sign ->]]; first [apply first | apply second]; lia.
Qed.

Lemma Zabs_intro (P : Z -> Type) (n : Z) : P (- n) -> P n -> P (Z.abs n).
Proof. destruct n; trivial. Qed.

Lemma Zabs_dec (x : Z) : {x = Z.abs x} + {x = - Z.abs x}.
Proof. destruct x; auto. Defined.

Notation Zabs_non_eq := Z.abs_neq (only parsing).
Notation Zabs_Zopp := Z.abs_opp (only parsing).
Notation Zabs_pos := Z.abs_nonneg (only parsing).
Notation Zabs_eq_case := Z.abs_eq_cases (only parsing).
Notation Zsgn_Zabs := Z.sgn_abs (only parsing).
Notation Zabs_Zsgn := Z.abs_sgn (only parsing).
Notation Zabs_Zmult := Z.abs_mul (only parsing).
Notation Zsgn_Zmult := Z.sgn_mul (only parsing).
Notation Zsgn_Zopp := Z.sgn_opp (only parsing).
Notation Zsgn_pos := Z.sgn_pos_iff (only parsing).
Notation Zsgn_neg := Z.sgn_neg_iff (only parsing).
Notation Zsgn_null := Z.sgn_null_iff (only parsing).
Notation inj_Zabs_nat := Zabs2Nat.id_abs (only parsing).
Notation Zabs_nat_Z_of_nat := Zabs2Nat.id (only parsing).
Notation Zabs_nat_mult := Zabs2Nat.inj_mul (only parsing).
Notation Zabs_nat_Zsucc := Zabs2Nat.inj_succ (only parsing).
Notation Zabs_nat_Zplus := Zabs2Nat.inj_add (only parsing).
Notation Zabs_nat_Zminus := (fun n m => Zabs2Nat.inj_sub m n) (only parsing).
Notation Zabs_nat_compare := Zabs2Nat.inj_compare (only parsing).

(** * Names that Coq 8.16 no longer has *)

Notation Zabs_triangle := Z.abs_triangle (only parsing).
Notation Zabs_involutive := Z.abs_involutive (only parsing).
Notation Zabs_square := Z.abs_square (only parsing).
