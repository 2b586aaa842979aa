(* Each arm knows its equations, and that no earlier arm applies. *)
Require Import Coq.Program.Program.
Local Obligation Tactic := idtac.

Program Definition classify (n : nat) (l : list nat) : nat :=
  match n, l with
  | 0, _ => _
  | S (S rest), cons _ nil => _
  | p, q => _
  end.
Next Obligation.
  intros. exact (match Heq_n : 0 = n, Heq_l : wildcard' = l with _, _ => 0 end).
Defined.
Next Obligation. intros. exact (S rest). Defined.
Next Obligation.
  intros. match goal with excluded : _ /\ _ |- _ => destruct excluded as [not_second not_first] end.
  pose (not_first : forall other, ~ (0 = p /\ other = q)). exact 9.
Defined.
Solve Obligations with (simpl; intros; split; intros; intros [one other]; discriminate).
Goal (classify 0 nil, classify 3 (cons 0 nil), classify 3 nil) = (0, 2, 9). Proof. reflexivity. Qed.

Program Definition named (n : nat) : nat := match n with 0 => 0 | S _ as whole => _ end.
Next Obligation. intros. pose (Heq_whole : whole = S wildcard'). exact whole. Defined.

Program Definition computed (f : nat -> bool) : {b : bool | f 0 = b} :=
  match f 0 with true => true | false => false end.
Next Obligation. intros. pose (Heq_anonymous : true = filtered_var). reflexivity. Qed.
Next Obligation. reflexivity. Qed.

(* A return clause, `if` and `let (_, _)` bring no equations. *)
Program Definition plain (n : nat) (p : bool * nat) : nat :=
  match n return nat with 0 => 0 | S k => let (b, m) := p in if b then m else _ end.
Next Obligation. match goal with |- nat -> bool * nat -> nat -> bool -> nat -> nat => intros end. exact k. Defined.

Inductive row : nat -> Type := none : row 0 | more n : bool -> row n -> row (S n).

Local Obligation Tactic := program_simpl.
Program Definition first n (r : row (S n)) : bool := match r with none => ! | more _ b _ => b end.
Goal first 0 (more 0 true none) = true. Proof. reflexivity. Qed.

Program Fixpoint append n m (r : row n) (s : row m) : row (n + m) :=
  match r with none => s | more k b rest => more _ b (append k m rest s) end.

Program Definition small (n : nat) : bool := match n with 0 | 1 => true | _ => false end.
Goal small 1 = true /\ small 5 = false. Proof. split; reflexivity. Qed.
