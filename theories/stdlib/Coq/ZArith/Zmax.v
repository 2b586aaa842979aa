(** The maximum on [Z], under the older names. *)

Require Import Coq.Bool.Bool Coq.Arith.PeanoNat Coq.Numbers.NumberTactics Coq.Numbers.Division.
Require Import Coq.PArith.BinPos Coq.NArith.BinNat Coq.ZArith.BinInt.
Require Coq.Arith.Max.
Local Open Scope Z_scope.

Lemma Zmax_left : forall n m : Z, n >= m -> Z.max n m = n. Proof. lia. Qed.
Lemma Zmax_spec : forall x y : Z, x >= y /\ Z.max x y = x \/ x < y /\ Z.max x y = y.
Proof. lia. Qed.
Lemma Zpos_max_1 : forall p : positive, Z.max 1 (Z.pos p) = Z.pos p. Proof. lia. Qed.

Notation Zmax_right := Z.max_r (only parsing).
Notation Zle_max_compat_r := Z.max_le_compat_r (only parsing).
Notation Zle_max_compat_l := Z.max_le_compat_l (only parsing).
Notation Zmax_idempotent := Z.max_id (only parsing).
Notation Zmax_n_n := Z.max_id (only parsing).
Notation Zmax_irreducible_dec := Z.max_dec (only parsing).
Notation Zmax_le_prime := Z.max_le (only parsing).
Notation Zmax_SS := Z.succ_max_distr (only parsing).
Notation Zplus_max_distr_l := Z.add_max_distr_l (only parsing).
Notation Zplus_max_distr_r := Z.add_max_distr_r (only parsing).
Notation Zmax_plus := Z.add_max_distr_r (only parsing).
Notation Zmax1 := Z.le_max_l (only parsing).
Notation Zmax2 := Z.le_max_r (only parsing).
Notation Zmax_irreducible_inf := Z.max_dec (only parsing).
Notation Zmax_le_prime_inf := Z.max_le (only parsing).
Notation Zpos_max := Pos2Z.inj_max (only parsing).
Notation Zpos_minus := Pos2Z.inj_sub_max (only parsing).

(** * Names that Coq 8.16 no longer has *)

Notation Zmax_case := Z.max_case (only parsing).
Notation Zmax_case_strong := Z.max_case_strong (only parsing).
Notation Zle_max_l := Z.le_max_l (only parsing).
Notation Zle_max_r := Z.le_max_r (only parsing).
Notation Zmax_lub := Z.max_lub (only parsing).
Notation Zmax_lub_lt := Z.max_lub_lt (only parsing).
Notation Zmax_comm := Z.max_comm (only parsing).
Notation Zmax_assoc := Z.max_assoc (only parsing).

(* What scripts get by importing this file. *)
Require Export Coq.ZArith.BinInt Coq.ZArith.Zorder.
