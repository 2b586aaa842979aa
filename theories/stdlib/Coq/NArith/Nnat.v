(** Conversions between [N] and [nat]. *)

Require Import Coq.Bool.Bool Coq.Arith.PeanoNat Coq.Numbers.NumberTactics Coq.Numbers.Division.
Require Import Coq.PArith.BinPos Coq.PArith.Pnat Coq.NArith.BinNat.
Local Open Scope nat_scope.

Module N2Nat.

Lemma id : forall a : N, N.of_nat (N.to_nat a) = a. Proof. lia. Qed.
Lemma inj : forall a a' : N, N.to_nat a = N.to_nat a' -> a = a'. Proof. lia. Qed.
Lemma inj_0 : N.to_nat 0 = 0. Proof. lia. Qed.
Lemma inj_add : forall a a' : N, N.to_nat (a + a') = N.to_nat a + N.to_nat a'. Proof. lia. Qed.
Lemma inj_compare : forall a a' : N, (a ?= a')%N = (N.to_nat a ?= N.to_nat a').
Proof. intros a a'. by_tests. Qed.
Lemma inj_double : forall a : N, N.to_nat (N.double a) = 2 * N.to_nat a. Proof. lia. Qed.
Lemma inj_iff : forall a a' : N, N.to_nat a = N.to_nat a' <-> a = a'. Proof. lia. Qed.
Lemma inj_max : forall a a' : N, N.to_nat (N.max a a') = Nat.max (N.to_nat a) (N.to_nat a').
Proof. lia. Qed.
Lemma inj_min : forall a a' : N, N.to_nat (N.min a a') = Nat.min (N.to_nat a) (N.to_nat a').
Proof. lia. Qed.
Lemma inj_mul : forall a a' : N, N.to_nat (a * a') = N.to_nat a * N.to_nat a'. Proof. lia. Qed.
Lemma inj_pred : forall a : N, N.to_nat (N.pred a) = Nat.pred (N.to_nat a). Proof. lia. Qed.
Lemma inj_sub : forall a a' : N, N.to_nat (a - a') = N.to_nat a - N.to_nat a'. Proof. lia. Qed.
Lemma inj_succ : forall a : N, N.to_nat (N.succ a) = S (N.to_nat a). Proof. lia. Qed.
Lemma inj_succ_double : forall a : N, N.to_nat (N.succ_double a) = S (2 * N.to_nat a).
Proof. lia. Qed.

Lemma inj_div : forall n m : N, N.to_nat (n / m) = N.to_nat n / N.to_nat m. Proof. exact N.Private_div. Qed.
Lemma inj_mod : forall a a' : N, N.to_nat (a mod a') = N.to_nat a mod N.to_nat a'.
Proof. exact N.Private_modulo. Qed.
Lemma inj_pow : forall a a' : N, N.to_nat (a ^ a') = N.to_nat a ^ N.to_nat a'. Proof. exact N.Private_pow. Qed.
Lemma inj_div2 : forall a : N, N.to_nat (N.div2 a) = Nat.div2 (N.to_nat a). Proof. exact N.Private_div2. Qed.
Lemma inj_iter : forall (a : N) {A : Type} (f : A -> A) (x : A), N.iter a f x = Nat.iter (N.to_nat a) f x.
Proof. intros [| p] A f x; [reflexivity | apply Pos2Nat.inj_iter]. Qed.

End N2Nat.

Module Nat2N.

Lemma id : forall n : nat, N.to_nat (N.of_nat n) = n. Proof. lia. Qed.
Lemma inj : forall n n' : nat, N.of_nat n = N.of_nat n' -> n = n'. Proof. lia. Qed.
Lemma inj_add : forall n n' : nat, N.of_nat (n + n') = (N.of_nat n + N.of_nat n')%N.
Proof. lia. Qed.
Lemma inj_compare : forall n n' : nat, (n ?= n') = (N.of_nat n ?= N.of_nat n')%N.
Proof. intros n n'. by_tests. Qed.
Lemma inj_double : forall n : nat, N.of_nat (2 * n) = N.double (N.of_nat n). Proof. lia. Qed.
Lemma inj_iff : forall n n' : nat, N.of_nat n = N.of_nat n' <-> n = n'. Proof. lia. Qed.
Lemma inj_max : forall n n' : nat, N.of_nat (Nat.max n n') = N.max (N.of_nat n) (N.of_nat n').
Proof. lia. Qed.
Lemma inj_min : forall n n' : nat, N.of_nat (Nat.min n n') = N.min (N.of_nat n) (N.of_nat n').
Proof. lia. Qed.
Lemma inj_mul : forall n n' : nat, N.of_nat (n * n') = (N.of_nat n * N.of_nat n')%N.
Proof. lia. Qed.
Lemma inj_pred : forall n : nat, N.of_nat (Nat.pred n) = N.pred (N.of_nat n). Proof. lia. Qed.
Lemma inj_sub : forall n n' : nat, N.of_nat (n - n') = (N.of_nat n - N.of_nat n')%N.
Proof. lia. Qed.
Lemma inj_succ : forall n : nat, N.of_nat (S n) = N.succ (N.of_nat n). Proof. lia. Qed.
Lemma inj_succ_double : forall n : nat, N.of_nat (S (2 * n)) = N.succ_double (N.of_nat n).
Proof. lia. Qed.

Lemma inj_div : forall n n' : nat, N.of_nat (n / n') = (N.of_nat n / N.of_nat n')%N.
Proof.
  intros. apply N2Nat.inj. rewrite ?N2Nat.inj_div, ?N2Nat.inj_mod, ?N2Nat.inj_pow, ?N2Nat.inj_div2, !id. reflexivity.
Qed.
Lemma inj_mod : forall n n' : nat, N.of_nat (n mod n') = (N.of_nat n mod N.of_nat n')%N.
Proof.
  intros. apply N2Nat.inj. rewrite ?N2Nat.inj_div, ?N2Nat.inj_mod, ?N2Nat.inj_pow, ?N2Nat.inj_div2, !id. reflexivity.
Qed.
Lemma inj_pow : forall n n' : nat, N.of_nat (n ^ n') = (N.of_nat n ^ N.of_nat n')%N.
Proof.
  intros. apply N2Nat.inj. rewrite ?N2Nat.inj_div, ?N2Nat.inj_mod, ?N2Nat.inj_pow, ?N2Nat.inj_div2, !id. reflexivity.
Qed.
Lemma inj_div2 : forall n : nat, N.of_nat (Nat.div2 n) = N.div2 (N.of_nat n).
Proof.
  intros. apply N2Nat.inj. rewrite ?N2Nat.inj_div, ?N2Nat.inj_mod, ?N2Nat.inj_pow, ?N2Nat.inj_div2, !id. reflexivity.
Qed.
Lemma inj_iter : forall (n : nat) {A : Type} (f : A -> A) (x : A), Nat.iter n f x = N.iter (N.of_nat n) f x.
Proof. intros. rewrite N2Nat.inj_iter, id. reflexivity. Qed.

End Nat2N.

(** * Older names *)

Notation N_of_S := Nat2N.inj_succ (only parsing).
Notation N_of_div2 := Nat2N.inj_div2 (only parsing).
Notation N_of_double := Nat2N.inj_double (only parsing).
Notation N_of_double_plus_one := Nat2N.inj_succ_double (only parsing).
Notation N_of_max := Nat2N.inj_max (only parsing).
Notation N_of_min := Nat2N.inj_min (only parsing).
Notation N_of_minus := Nat2N.inj_sub (only parsing).
Notation N_of_mult := Nat2N.inj_mul (only parsing).
Notation N_of_nat_compare := Nat2N.inj_compare (only parsing).
Notation N_of_nat_inj := Nat2N.inj (only parsing).
Notation N_of_nat_of_N := N2Nat.id (only parsing).
Notation N_of_plus := Nat2N.inj_add (only parsing).
Notation N_of_pred := Nat2N.inj_pred (only parsing).
Notation nat_of_N_inj := N2Nat.inj (only parsing).
Notation nat_of_N_of_nat := Nat2N.id (only parsing).
Notation nat_of_Ncompare := N2Nat.inj_compare (only parsing).
Notation nat_of_Ndiv2 := N2Nat.inj_div2 (only parsing).
Notation nat_of_Ndouble := N2Nat.inj_double (only parsing).
Notation nat_of_Ndouble_plus_one := N2Nat.inj_succ_double (only parsing).
Notation nat_of_Nmax := N2Nat.inj_max (only parsing).
Notation nat_of_Nmin := N2Nat.inj_min (only parsing).
Notation nat_of_Nminus := N2Nat.inj_sub (only parsing).
Notation nat_of_Nmult := N2Nat.inj_mul (only parsing).
Notation nat_of_Nplus := N2Nat.inj_add (only parsing).
Notation nat_of_Npred := N2Nat.inj_pred (only parsing).
Notation nat_of_Nsucc := N2Nat.inj_succ (only parsing).
