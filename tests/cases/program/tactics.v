(* The tactics that come with the library. *)
Require Import Coq.Program.Program.

Goal forall (P : nat -> nat -> Prop), (forall a b, a = b -> P a b) -> P 1 1.
Proof. intros P all. rapply all. reflexivity. Qed.

Goal forall absurd : False, False_rect nat absurd = 3.
Proof. intro absurd. bang. Qed.

Goal forall (one other : 1 > 0), exist (fun n => n > 0) 1 one = exist _ 1 other.
Proof. intros. pi. Qed.

Goal forall (one other : 1 > 0), exist (fun n => n > 0) 1 one = exist _ 1 other.
Proof. intros. clear_subset_proofs. reflexivity. Qed.

Goal forall (P : nat -> Type) n (x : P n) (same : n = n), eq_rect n P x n same = x.
Proof. intros. simpl_uip. reflexivity. Qed.

Goal forall (P : nat -> Type) n (x : P n) (same : n = n), eq_rect n P x n same = x.
Proof. intros. elim_eq_rect. reflexivity. Qed.

Goal forall (P : nat -> Type) n (x y : P n), x ~= y -> y = x.
Proof. intros. simplify_eqs. reflexivity. Qed.

Goal forall (f : nat -> {k | k > 0}), proj1_sig (f 0) > 0.
Proof. intro f. destruct_call f as [k positive]. exact positive. Qed.

Goal forall n, n <> 0 + n -> False.
Proof. intros n differs. contradiction by (n = 0 + n). Qed.

Goal forall b, negb (negb b) = b.
Proof. intro b. destruct_last; reflexivity. Qed.
