(** The older names of the laws of [<=]. *)

Require Export Coq.Arith.Arith_prebase.

Lemma le_Sn_le_stt (n m : nat) : S n <= m -> n <= m.
Proof. lia. Defined.

Lemma le_elim_rel_stt (P : nat -> nat -> Prop) :
  (forall p : nat, P 0 p) -> (forall p q : nat, p <= q -> P p q -> P (S p) (S q)) -> forall n m : nat, n <= m ->
  P n m.
Proof.
  intros zero step n. induction n as [|n IH]; intros [|m] below; auto; [lia |].
  apply step; [| apply IH]; lia.
Qed.

Notation le_refl := Nat.le_refl (only parsing).
Notation le_trans := Nat.le_trans (only parsing).
Notation le_antisym := Nat.le_antisymm (only parsing).
Notation le_0_n := Nat.le_0_l (only parsing).
Notation le_O_n := Nat.le_0_l (only parsing).
Notation le_Sn_0 := Nat.nle_succ_0 (only parsing).
Notation le_Sn_O := Nat.nle_succ_0 (only parsing).
Notation le_n_0_eq := le_n_0_eq_stt (only parsing).
Notation le_n_O_eq := le_n_0_eq_stt (only parsing).
Notation le_n_Sn := Nat.le_succ_diag_r (only parsing).
Notation le_Sn_n := Nat.nle_succ_diag_l (only parsing).
Notation le_Sn_le := le_Sn_le_stt (only parsing).
Notation le_pred_n := Nat.le_pred_l (only parsing).
Notation le_pred := Nat.pred_le_mono (only parsing).
Notation le_elim_rel := le_elim_rel_stt (only parsing).
Notation le_S_n := le_S_n (only parsing).
Notation le_n_S := le_n_S (only parsing).
