(* Rules of Rocq that scripts lean on without saying so. *)
Require Import Arith Setoid.

(* Dispatch counts goals even when there are none. *)
Goal True.
Proof. Fail (exact I; [idtac | idtac]). exact I; [idtac ..]. Qed.

(* A type that only happens to be a proposition names its fields as data does. *)
Inductive neither (P Q : Prop) := deny : ~ P -> ~ Q -> neither P Q.
Goal forall P Q, neither P Q -> ~ Q.
Proof. intros P Q H. destruct H. exact n0. Qed.

(* The function in a pattern may be another name for the one in the goal. *)
Definition same := Nat.eq_dec.
Goal forall a b, (if Nat.eq_dec a b then 1 else 1) = 1.
Proof. intros. destruct same; reflexivity. Qed.

(* Rewriting with an equivalence falls back on conversion. *)
Goal forall P : (nat -> nat) -> Prop, (P Nat.succ <-> True) -> P (fun n => S n).
Proof. intros P holds. rewrite holds. exact I. Qed.

(* A leading word of a closed notation is not reserved. *)
Declare Custom Entry little.
Notation "'bool' b" := (Some b) (in custom little at level 0, b constr at level 0).
Check bool.

Declare Scope keyless_scope.
Definition twice (f : nat -> nat) n := f (f n).
Arguments twice f%keyless_scope n.

(* A function whose type is not known yet can still prove a proposition. *)
Goal {0 = 1} + {0 <> 1}.
Proof. refine (right (fun same => _)). discriminate same. Qed.

Goal True.
Proof. debug auto. Qed.

Lemma by_term (n : nat) : n = n.
Proof eq_refl n.

(* A variable that would hide a global of this file goes by the name that intro gives it. *)
Goal forall twice : nat, twice = twice.
Proof. induction twice0; reflexivity. Qed.

Ltac introduce_as base := let name := fresh base in intro name.
Goal forall n : nat, n = n.
Proof. introduce_as k. exact (eq_refl k). Qed.

Goal forall (P Q : Prop) (s : {P} + {Q}), if s then P else Q.
Proof. intros P Q s. intuition. Qed.

(* A notation that fits every term must not be printed inside itself. *)
Notation checked n := (n : nat).
Check (twice S 1).
