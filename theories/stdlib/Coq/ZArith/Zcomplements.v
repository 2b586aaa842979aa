(** Induction on absolute values, the power of two below a number, and the length of a list in [Z]. *)

Require Import Coq.ZArith.ZArith_base Coq.Numbers.NumberTactics Coq.Lists.List.
Local Open Scope Z_scope.

Notation two_or_two_plus_one := Z_modulo_2 (only parsing).

Fixpoint floor_pos (a : positive) : positive :=
  match a with xI rest | xO rest => xO (floor_pos rest) | xH => xH end.

Definition floor (a : positive) : Z := Zpos (floor_pos a).

Lemma floor_gt0 : forall p : positive, floor p > 0. Proof. reflexivity. Qed.
Lemma floor_ok : forall p : positive, floor p <= Z.pos p < 2 * floor p.
Proof. unfold floor. induction p; cbn [floor_pos]; lia. Qed.
Lemma Z_lt_abs_rec :
  forall P : Z -> Set, (forall n : Z, (forall m : Z, Z.abs m < Z.abs n -> P m) -> P n) -> forall n : Z, P n.
Proof.
  intros P step.
  apply (well_founded_induction_type (bounded_descent Z (fun m n => Z.abs m < Z.abs n) Z.abs_nat ltac:(cbv beta;
    lia))), step.
Qed.
Lemma Z_lt_abs_induction :
  forall P : Z -> Prop, (forall n : Z, (forall m : Z, Z.abs m < Z.abs n -> P m) -> P n) -> forall n : Z, P n.
Proof.
  intros P step.
  apply (well_founded_induction_type (bounded_descent Z (fun m n => Z.abs m < Z.abs n) Z.abs_nat ltac:(cbv beta;
    lia))), step.
Qed.
Lemma Zcase_sign : forall (n : Z) (P : Prop), (n = 0 -> P) -> (n > 0 -> P) -> (n < 0 -> P) -> P.
Proof. intros [| p | p] P zero above below; [apply zero | apply above | apply below]; reflexivity. Qed.
Lemma sqr_pos : forall n : Z, n * n >= 0. Proof. intros n. apply Z.le_ge, Z.square_nonneg. Qed.

Fixpoint Zlength_aux (acc : Z) (A : Type) (l : list A) {struct l} : Z :=
  match l with nil => acc | _ :: rest => Zlength_aux (Z.succ acc) A rest end.

Definition Zlength [A : Type] : list A -> Z := Zlength_aux 0 A.

Lemma Zlength_correct : forall [A : Type] (l : list A), Zlength l = Z.of_nat (length l).
Proof.
  intros A l. enough (counts : forall acc, Zlength_aux acc A l = acc + Z.of_nat (length l)) by apply counts.
  induction l as [| x l IH]; intros acc; cbn [Zlength_aux length]; rewrite ?IH; lia.
Qed.
Lemma Zlength_nil : forall A : Type, Zlength (@nil A) = 0. Proof. reflexivity. Qed.
Lemma Zlength_cons : forall [A : Type] (x : A) (l : list A), Zlength (x :: l) = Z.succ (Zlength l).
Proof. intros A x l. rewrite !Zlength_correct. apply Nat2Z.inj_succ. Qed.
Lemma Zlength_nil_inv : forall [A : Type] (l : list A), Zlength l = 0 -> l = nil.
Proof. intros A l. rewrite Zlength_correct. destruct l; easy. Qed.
