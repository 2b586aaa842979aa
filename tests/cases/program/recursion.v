(* Structural and well-founded recursion with obligations. *)
Require Import Coq.Program.Program Coq.Arith.Arith Coq.micromega.Lia.

Program Fixpoint half (n : nat) : {h : nat | n = 2 * h \/ n = 2 * h + 1} :=
  match n with S (S k) => S (half k) | 0 => 0 | 1 => 0 end.
Next Obligation. match goal with o : k = _ \/ _ |- _ => lia end. Defined.
Goal proj1_sig (half 7) = 3. Proof. reflexivity. Qed.

Program Fixpoint is_even (n : nat) : bool := match n with 0 => true | S k => is_odd k end
with is_odd (n : nat) : bool := match n with 0 => _ | S k => is_even k end.
Next Obligation. exact false. Defined.
Goal is_even 4 = true. Proof. reflexivity. Qed.

Fail Program Fixpoint spin (n : nat) : nat := match n with 0 => 0 | S k => spin n end.

Program Fixpoint steps (n : nat) {measure n} : nat := match n with 0 => 0 | S k => S (steps (k - 1)) end.
Next Obligation. match goal with |- k - 1 < S k => lia end. Qed.
Goal steps 5 = 3. Proof. reflexivity. Qed.

Lemma steps_step k : steps (S k) = S (steps (k - 1)).
Proof. WfExtensionality.unfold_sub steps (steps (S k)). reflexivity. Qed.

Program Fixpoint alternate {A : Type} (l r : list A) {measure (length l + length r)} : list A :=
  match l with nil => r | cons x rest => cons x (alternate r rest) end.
Next Obligation. simpl. lia. Qed.
Check alternate_func_obligation_1.
Goal alternate (cons 1 (cons 3 nil)) (cons 2 nil) = cons 1 (cons 2 (cons 3 nil)). Proof. reflexivity. Qed.

Program Fixpoint down (n : nat) (positive : n > 0) {wf lt n} : {r : nat | r = 1} :=
  if le_lt_dec n 1 then n else down (n - 1) _.
Solve Obligations with program_simpl; lia.
Check down : forall n, n > 0 -> {r | r = 1}.

CoInductive stream := next : {k : nat | k > 0} -> stream -> stream.
Program CoFixpoint from (n : nat) : stream := next (S n) (from (S n)).
Next Obligation. lia. Qed.
