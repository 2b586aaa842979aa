(** The minimum on [Z], under the older names. *)

Require Import Coq.Bool.Bool Coq.Arith.PeanoNat Coq.Numbers.NumberTactics Coq.Numbers.Division.
Require Import Coq.PArith.BinPos Coq.NArith.BinNat Coq.ZArith.BinInt.
Require Coq.Arith.Min.
Local Open Scope Z_scope.

Lemma Zmin_irreducible : forall n m : Z, Z.min n m = n \/ Z.min n m = m. Proof. lia. Qed.
Lemma Zmin_spec : forall x y : Z, x <= y /\ Z.min x y = x \/ x > y /\ Z.min x y = y.
Proof. lia. Qed.
Lemma Zpos_min_1 : forall p : positive, Z.min 1 (Z.pos p) = 1. Proof. lia. Qed.

Notation Zle_min_compat_r := Z.min_le_compat_r (only parsing).
Notation Zle_min_compat_l := Z.min_le_compat_l (only parsing).
Notation Zmin_idempotent := Z.min_id (only parsing).
Notation Zmin_n_n := Z.min_id (only parsing).
Notation Zmin_irreducible_inf := Z.min_dec (only parsing).
Notation Zmin_SS := Z.succ_min_distr (only parsing).
Notation Zplus_min_distr_r := Z.add_min_distr_r (only parsing).
Notation Zmin_plus := Z.add_min_distr_r (only parsing).
Notation Zpos_min := Pos2Z.inj_min (only parsing).
Notation Zmin_or := Zmin_irreducible (only parsing).

(** * Names that Coq 8.16 no longer has *)

Notation Zmin_case := Z.min_case (only parsing).
Notation Zmin_case_strong := Z.min_case_strong (only parsing).
Notation Zle_min_l := Z.le_min_l (only parsing).
Notation Zle_min_r := Z.le_min_r (only parsing).
Notation Zmin_glb := Z.min_glb (only parsing).
Notation Zmin_glb_lt := Z.min_glb_lt (only parsing).
Notation Zmin_comm := Z.min_comm (only parsing).
Notation Zmin_assoc := Z.min_assoc (only parsing).

Lemma Zmin_le_prime_inf : forall n m p : Z, Z.min n m <= p -> {n <= p} + {m <= p}.
Proof. intros n m p. destruct (Z.min_dec n m) as [-> | ->]; auto. Qed.
