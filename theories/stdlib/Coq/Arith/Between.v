(** Properties that hold at all, or at some, of the numbers from [k] up to but not including [l]. *)

Require Import Coq.Arith.PeanoNat.

Inductive between (P : nat -> Prop) (k : nat) : nat -> Prop :=
| bet_emp : between P k k
| bet_S (l : nat) : between P k l -> P l -> between P k (S l).

Inductive exists_between (Q : nat -> Prop) (k : nat) : nat -> Prop :=
| exists_S (l : nat) : exists_between Q k l -> exists_between Q k (S l)
| exists_le (l : nat) : k <= l -> Q l -> exists_between Q k (S l).

Inductive P_nth (P Q : nat -> Prop) (init : nat) : nat -> nat -> Prop :=
| nth_O : P_nth P Q init init 0
| nth_S (k l n : nat) : P_nth P Q init k n -> between P (S k) l -> Q l -> P_nth P Q init l (S n).

Definition in_int (p q r : nat) : Prop := p <= r < q.
Definition eventually (Q : nat -> Prop) (n : nat) : Prop := exists2 k : nat, k <= n & Q k.

Lemma in_int_intro (p q r : nat) : p <= r -> r < q -> in_int p q r.
Proof. unfold in_int. lia. Qed.

Lemma in_int_lt (p q r : nat) : in_int p q r -> p < q.
Proof. unfold in_int. lia. Qed.

Lemma in_int_p_Sq (p q r : nat) : in_int p (S q) r -> in_int p q r \/ r = q.
Proof. unfold in_int. lia. Qed.

Lemma in_int_S (p q r : nat) : in_int p q r -> in_int p (S q) r.
Proof. unfold in_int. lia. Qed.

Lemma in_int_Sp_q (p q r : nat) : in_int (S p) q r -> in_int p q r.
Proof. unfold in_int. lia. Qed.

Lemma bet_eq (P : nat -> Prop) (k l : nat) : l = k -> between P k l.
Proof. intros ->. constructor. Qed.

Lemma between_le (P : nat -> Prop) (k l : nat) : between P k l -> k <= l.
Proof. intros span. induction span; lia. Qed.

Lemma exists_le_S (Q : nat -> Prop) (k l : nat) : exists_between Q k l -> S k <= l.
Proof. intros span. induction span; lia. Qed.

Lemma exists_lt (Q : nat -> Prop) (k l : nat) : exists_between Q k l -> k < l.
Proof. intros span. induction span; lia. Qed.

Lemma exists_S_le (Q : nat -> Prop) (k l : nat) : exists_between Q k (S l) -> k <= l.
Proof. intros span. apply le_S_n, (exists_le_S Q), span. Qed.

Lemma between_in_int (P : nat -> Prop) (k l : nat) :
  between P k l -> forall r : nat, in_int k l r -> P r.
Proof.
  unfold in_int. intros span r. induction span as [|l _ IH holds]; intros inside; [lia |].
  destruct (Nat.eq_dec r l) as [-> | other]; [exact holds | apply IH; lia].
Qed.

Lemma in_int_between (P : nat -> Prop) (k l : nat) :
  k <= l -> (forall r : nat, in_int k l r -> P r) -> between P k l.
Proof.
  unfold in_int. intros below.
  induction below as [|l below IH]; intros all; constructor; [apply IH; intros r inside |]; apply all; lia.
Qed.

Lemma between_restr (P : nat -> Prop) (k l m : nat) :
  k <= l -> l <= m -> between P k m -> between P l m.
Proof.
  intros first second span. apply in_int_between; [exact second |]. intros r inside.
  apply (between_in_int P k m span). unfold in_int in *. lia.
Qed.

Lemma between_Sk_l (P : nat -> Prop) (k l : nat) : between P k l -> S k <= l -> between P (S k) l.
Proof. intros span below. apply (between_restr P k); auto. Qed.

Lemma exists_in_int (Q : nat -> Prop) (k l : nat) :
  exists_between Q k l -> exists2 m : nat, in_int k l m & Q m.
Proof.
  unfold in_int. intros span.
  induction span as [l _ [m inside holds] | l below holds]; [exists m | exists l]; trivial; lia.
Qed.

Lemma in_int_exists (Q : nat -> Prop) (k l r : nat) : in_int k l r -> Q r -> exists_between Q k l.
Proof. intros [low high] holds. induction high; [apply exists_le | apply exists_S]; assumption. Qed.

Lemma between_or_exists (P Q : nat -> Prop) (k l : nat) :
  k <= l -> (forall n : nat, in_int k l n -> P n \/ Q n) -> between P k l \/ exists_between Q k l.
Proof.
  unfold in_int. intros below.
  induction below as [|l below IH]; intros cases; [left; constructor |].
  destruct IH; [intros n inside; apply cases; lia | | auto using exists_S].
  destruct (cases l); [lia | auto using bet_S | auto using exists_le].
Qed.

Lemma between_not_exists (P Q : nat -> Prop) (k l : nat) :
  between P k l -> (forall n : nat, in_int k l n -> P n -> ~ Q n) -> ~ exists_between Q k l.
Proof.
  intros span excludes some. destruct (exists_in_int Q k l some) as [m inside holds].
  exact (excludes m inside (between_in_int P k l span m inside) holds).
Qed.

Lemma nth_le (P Q : nat -> Prop) (init l n : nat) : P_nth P Q init l n -> init <= l.
Proof.
  intros position. induction position as [|k l n _ IH span]; [| apply between_le in span]; lia.
Qed.

Lemma event_O (Q : nat -> Prop) : eventually Q 0 -> Q 0.
Proof. intros [k bound holds]. inversion bound. subst. exact holds. Qed.
