(* Names that a careless export would confuse. *)

Module Left.
  Inductive t := x | n.
  Definition value := x.
End Left.

Module Right.
  Inductive t := x | y.
  Definition value := y.
End Right.

(* What Left.value becomes once its dot is gone. *)
Definition Left_value := Right.value.

Lemma they_differ : Left.value = Left.x /\ Left_value = Right.y.
Proof. split; reflexivity. Qed.

(* Here x, y and n are variables, though elsewhere they are constructors. *)
Definition variables (p : nat * nat) : nat := match p with (y, n) => y + n end.

Definition shadowed (struct : nat) : nat -> nat := fun k => (fun struct => struct + k) struct.

Definition constant (a : nat) := fun b : nat => a.

(* After reduction, an inner b stands over a use of the outer one. *)
Definition captured (b : nat) := Eval cbv in constant b.

Lemma not_captured : captured 1 2 = 1.
Proof. reflexivity. Qed.
