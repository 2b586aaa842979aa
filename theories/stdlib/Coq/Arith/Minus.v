(** The older names of the laws of subtraction. *)

Require Export Coq.Arith.Arith_prebase.

Lemma minus_n_n_stt (n : nat) : 0 = n - n.
Proof. lia. Defined.

Lemma not_le_minus_0_stt (n m : nat) : ~ m <= n -> n - m = 0.
Proof. lia. Defined.

Lemma pred_of_minus_stt (n : nat) : Nat.pred n = n - 1.
Proof. lia. Defined.

Notation minus_n_O := minus_n_O_stt (only parsing).
Notation minus_Sn_m := minus_Sn_m_stt (only parsing).
Notation pred_of_minus := pred_of_minus_stt (only parsing).
Notation minus_diag := Nat.sub_diag (only parsing).
Notation minus_diag_reverse := minus_diag_reverse_stt (only parsing).
Notation minus_n_n := minus_n_n_stt (only parsing).
Notation minus_plus_simpl_l_reverse := minus_plus_simpl_l_reverse_stt (only parsing).
Notation plus_minus := plus_minus_stt (only parsing).
Notation minus_plus := minus_plus_stt (only parsing).
Notation le_plus_minus_r := le_plus_minus_r_stt (only parsing).
Notation le_plus_minus := le_plus_minus_stt (only parsing).
Notation minus_le_compat_r := Nat.sub_le_mono_r (only parsing).
Notation minus_le_compat_l := Nat.sub_le_mono_l (only parsing).
Notation le_minus := Nat.le_sub_l (only parsing).
Notation lt_minus := Nat.sub_lt (only parsing).
Notation lt_O_minus_lt := lt_O_minus_lt_stt (only parsing).
Notation not_le_minus_0 := not_le_minus_0_stt (only parsing).
