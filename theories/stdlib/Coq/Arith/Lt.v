(** The older names of the laws of [<]. *)

Require Export Coq.Arith.Arith_prebase.

Lemma S_pred_pos_stt (n : nat) : 0 < n -> n = S (Nat.pred n).
Proof. lia. Defined.

Lemma S_pred_stt (n m : nat) : m < n -> n = S (Nat.pred n).
Proof. lia. Defined.

Lemma le_lt_or_eq_stt (n m : nat) : n <= m -> n < m \/ n = m.
Proof. lia. Defined.

Lemma nat_total_order_stt (n m : nat) : n <> m -> n < m \/ m < n.
Proof. lia. Defined.

Notation lt_irrefl := Nat.lt_irrefl (only parsing).
Notation lt_le_S := lt_le_S_stt (only parsing).
Notation lt_n_Sm_le := lt_n_Sm_le_stt (only parsing).
Notation le_lt_n_Sm := le_lt_n_Sm_stt (only parsing).
Notation le_not_lt := le_not_lt_stt (only parsing).
Notation lt_not_le := lt_not_le_stt (only parsing).
Notation lt_asym := Nat.lt_asymm (only parsing).
Notation lt_0_Sn := Nat.lt_0_succ (only parsing).
Notation lt_O_Sn := Nat.lt_0_succ (only parsing).
Notation lt_n_0 := Nat.nlt_0_r (only parsing).
Notation lt_n_O := Nat.nlt_0_r (only parsing).
Notation neq_0_lt := neq_0_lt_stt (only parsing).
Notation neq_O_lt := neq_0_lt_stt (only parsing).
Notation lt_0_neq := lt_0_neq_stt (only parsing).
Notation lt_O_neq := lt_0_neq_stt (only parsing).
Notation lt_n_Sn := Nat.lt_succ_diag_r (only parsing).
Notation lt_S := Nat.lt_lt_succ_r (only parsing).
Notation lt_n_S := lt_n_S_stt (only parsing).
Notation lt_S_n := lt_S_n_stt (only parsing).
Notation S_pred := S_pred_stt (only parsing).
Notation S_pred_pos := S_pred_pos_stt (only parsing).
Notation lt_pred := lt_pred_stt (only parsing).
Notation lt_pred_n_n := lt_pred_n_n_stt (only parsing).
Notation lt_trans := Nat.lt_trans (only parsing).
Notation lt_le_trans := Nat.lt_le_trans (only parsing).
Notation le_lt_trans := Nat.le_lt_trans (only parsing).
Notation le_lt_or_eq_iff := Nat.lt_eq_cases (only parsing).
Notation le_lt_or_eq := le_lt_or_eq_stt (only parsing).
Notation lt_le_weak := Nat.lt_le_incl (only parsing).
Notation le_or_lt := Nat.le_gt_cases (only parsing).
Notation nat_total_order := nat_total_order_stt (only parsing).
