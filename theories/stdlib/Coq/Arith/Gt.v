(** The older names of the laws of [>]. *)

Require Export Coq.Arith.Arith_prebase.

Lemma gt_0_eq_stt (n : nat) : n > 0 \/ 0 = n.
Proof. lia. Qed.

Lemma gt_S_stt (n m : nat) : S n > m -> n > m \/ m = n.
Proof. lia. Defined.

Lemma gt_trans_stt (n m p : nat) : n > m -> m > p -> n > p.
Proof. lia. Defined.

Lemma plus_gt_reg_l_stt (n m p : nat) : p + n > p + m -> n > m.
Proof. lia. Defined.

Notation gt_Sn_O := gt_Sn_O_stt (only parsing).
Notation gt_Sn_n := gt_Sn_n_stt (only parsing).
Notation gt_n_S := gt_n_S_stt (only parsing).
Notation gt_S_n := gt_S_n_stt (only parsing).
Notation gt_S := gt_S_stt (only parsing).
Notation gt_pred := gt_pred_stt (only parsing).
Notation gt_irrefl := gt_irrefl_stt (only parsing).
Notation gt_asym := gt_asym_stt (only parsing).
Notation le_not_gt := le_not_gt_stt (only parsing).
Notation gt_not_le := gt_not_le_stt (only parsing).
Notation le_S_gt := le_S_gt_stt (only parsing).
Notation gt_S_le := gt_S_le_stt (only parsing).
Notation gt_le_S := gt_le_S_stt (only parsing).
Notation le_gt_S := le_gt_S_stt (only parsing).
Notation le_gt_trans := le_gt_trans_stt (only parsing).
Notation gt_le_trans := gt_le_trans_stt (only parsing).
Notation gt_trans := gt_trans_stt (only parsing).
Notation gt_trans_S := gt_trans_S_stt (only parsing).
Notation gt_0_eq := gt_0_eq_stt (only parsing).
Notation gt_O_eq := gt_0_eq_stt (only parsing).
Notation plus_gt_reg_l := plus_gt_reg_l_stt (only parsing).
Notation plus_gt_compat_l := plus_gt_compat_l_stt (only parsing).
