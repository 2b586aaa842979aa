(* Holes become obligations, which are solved one by one or by a tactic. *)
Require Import Coq.Program.Tactics.

Program Definition above (n : nat) : {m : nat | m > n} := S n.
Check above_obligation_1 : forall n, S n > n.
Goal proj1_sig (above 2) = 3. Proof. reflexivity. Qed.

Program Definition far_above (n : nat) (unused : bool) : {m : nat | n <= m} := n + n.
Fail Check far_above.
Next Obligation.
  match goal with n : nat, unused : bool |- n <= n + n => idtac end.
  assert (sum : forall a b, a <= a + b) by (induction a; simpl; auto using le_0_n, le_n_S). apply sum.
Qed.
(* It keeps only the hypotheses that its proof uses. *)
Check far_above_obligation_1 : forall n, n <= n + n.

Local Obligation Tactic := idtac.

(* The second obligation mentions the first. *)
Program Definition chosen : {m : nat | m = 4} := S _.
Fail Obligation 2.
Obligation 1. exact 3. Defined.
Fail Obligation 1.
Next Obligation. reflexivity. Qed.
Goal proj1_sig chosen = 4. Proof. reflexivity. Qed.
Fail Next Obligation.

Program Definition hidden : nat := _.
Next Obligation. exact 1. Qed.
Goal hidden = 1. Proof. Fail reflexivity. Abort.

(* Several programs wait at once. *)
Program Definition two : nat * bool := (_, _).
Program Definition one : unit := _.
Fail Obligation 1.
Obligation 2 of two. exact true. Defined.
Next Obligation. exact tt. Defined.
Solve Obligations of two with exact 7.
Goal two = (7, true). Proof. reflexivity. Qed.

Program Definition both : True /\ 0 = 0 := conj _ _.
Next Obligation with auto. idtac... Qed.
Solve All Obligations with reflexivity.
Check both.

Section Variables_and_scope.
  Variables (n : nat) (b : bool).
  Local Obligation Tactic := intros; simpl.
  Program Definition same : {m : nat | m = n} := n.
  Fail End Variables_and_scope.
  Next Obligation. match goal with |- n = n => reflexivity end. Qed.
End Variables_and_scope.
Check same : forall n, {m | m = n}.

Module Type Bound. Parameter limit : nat. End Bound.
Module Make (B : Bound).
  Program Definition top : {m : nat | m <= B.limit} := B.limit.
  Fail End Make.
  Next Obligation. apply le_n. Qed.
End Make.
Module Three. Definition limit := 3. End Three.
Module Made := Make Three.
Goal proj1_sig Made.top = 3. Proof. reflexivity. Qed.

(* Of two variables with one name, the older is renamed. *)
Program Definition shadow (x : nat) : bool -> nat := fun x => _.
Next Obligation. intros. exact (if x then x0 else 0). Defined.

Fail Program Definition untyped x := 0.

Local Obligation Tactic := program_simpl.
Program Lemma positive (x : {k : nat | k > 0}) : x >= 1.
Proof. exact (proj2_sig x). Qed.

Set Program Mode.
Definition by_option : {m : nat | m = 0} := 0.
Fail #[program=no] Definition switched_off : {m : nat | m = 0} := 0.
Unset Program Mode.

Unset Transparent Obligations.
Program Definition sealed : 0 = 0 := _.
Goal sealed = eq_refl. Proof. Fail reflexivity. Abort.
