(** The older names of the laws of addition. *)

Require Export Coq.Arith.Arith_prebase.
Require Coq.Arith.Le Coq.Arith.Lt.

Lemma n_SSSSn_stt (n : nat) : n <> S (S (S (S n))).
Proof. lia. Defined.

Lemma n_SSSn_stt (n : nat) : n <> S (S (S n)).
Proof. lia. Defined.

Lemma n_SSn_stt (n : nat) : n <> S (S n).
Proof. lia. Defined.

Lemma plus_Snm_nSm_stt (n m : nat) : S n + m = n + S m.
Proof. lia. Defined.

Lemma plus_is_O_stt (n m : nat) : n + m = 0 -> n = 0 /\ m = 0.
Proof. lia. Defined.

Lemma plus_le_compat_l_stt (n m p : nat) : n <= m -> p + n <= p + m.
Proof. lia. Defined.

Lemma plus_le_compat_r_stt (n m p : nat) : n <= m -> n + p <= m + p.
Proof. lia. Defined.

Lemma plus_le_reg_l_stt (n m p : nat) : p + n <= p + m -> n <= m.
Proof. lia. Defined.

Lemma plus_lt_compat_l_stt (n m p : nat) : n < m -> p + n < p + m.
Proof. lia. Defined.

Lemma plus_lt_compat_r_stt (n m p : nat) : n < m -> n + p < m + p.
Proof. lia. Defined.

Lemma plus_lt_reg_l_stt (n m p : nat) : p + n < p + m -> n < m.
Proof. lia. Defined.

Lemma plus_reg_l_stt (n m p : nat) : p + n = p + m -> n = m.
Proof. lia. Defined.

Lemma plus_is_one_stt (m n : nat) : m + n = 1 -> {m = 0 /\ n = 1} + {m = 1 /\ n = 0}.
Proof. destruct m; [left | right]; lia. Defined.

Lemma plus_tail_plus_stt (n m : nat) : n + m = Nat.tail_add n m.
Proof. symmetry. apply Nat.tail_add_spec. Defined.

Notation plus_0_l := Nat.add_0_l (only parsing).
Notation plus_0_r := Nat.add_0_r (only parsing).
Notation plus_comm := Nat.add_comm (only parsing).
Notation plus_assoc := Nat.add_assoc (only parsing).
Notation plus_permute := Nat.add_shuffle3 (only parsing).
Notation plus_Snm_nSm := plus_Snm_nSm_stt (only parsing).
Notation plus_assoc_reverse := plus_assoc_reverse_stt (only parsing).
Notation plus_reg_l := plus_reg_l_stt (only parsing).
Notation plus_le_reg_l := plus_le_reg_l_stt (only parsing).
Notation plus_lt_reg_l := plus_lt_reg_l_stt (only parsing).
Notation plus_le_compat_l := plus_le_compat_l_stt (only parsing).
Notation plus_le_compat_r := plus_le_compat_r_stt (only parsing).
Notation plus_lt_compat_l := plus_lt_compat_l_stt (only parsing).
Notation plus_lt_compat_r := plus_lt_compat_r_stt (only parsing).
Notation plus_le_compat := Nat.add_le_mono (only parsing).
Notation plus_le_lt_compat := Nat.add_le_lt_mono (only parsing).
Notation plus_lt_le_compat := Nat.add_lt_le_mono (only parsing).
Notation plus_lt_compat := Nat.add_lt_mono (only parsing).
Notation le_plus_l := Nat.le_add_r (only parsing).
Notation le_plus_r := le_plus_r_stt (only parsing).
Notation le_plus_trans := le_plus_trans_stt (only parsing).
Notation lt_plus_trans := lt_plus_trans_stt (only parsing).
Notation plus_is_O := plus_is_O_stt (only parsing).
Notation plus_is_one := plus_is_one_stt (only parsing).
Notation plus_permute_2_in_4 := Nat.add_shuffle1 (only parsing).
Notation tail_plus := Nat.tail_add (only parsing).
Notation plus_tail_plus := plus_tail_plus_stt (only parsing).
Notation succ_plus_discr := Nat.succ_add_discr (only parsing).
Notation n_SSn := n_SSn_stt (only parsing).
Notation n_SSSn := n_SSSn_stt (only parsing).
Notation n_SSSSn := n_SSSSn_stt (only parsing).
