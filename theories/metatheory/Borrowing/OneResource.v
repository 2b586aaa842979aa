(** Borrowing, with one resource and one reference to it.

    At run time nothing stops a move while the reference exists; it is reading through
    the dangling reference that faults. The checker forbids the move instead, until the
    reference is released. It is sound ([soundness]), and it rejects borrow, move, then
    use of the reference ([dangling_rejected]). *)

Require Import List.
Require Meta.Obligations.
Import ListNotations.

Inductive instruction : Set := Borrow | Release | Read | Move.

Definition program : Set := list instruction.

(** * Running *)

Record state : Set := { present : bool; referenced : bool }.

(** [None] is a fault. *)
Definition step (i : instruction) (s : state) : option state :=
  match i with
  | Borrow => if present s then Some {| present := true; referenced := true |} else None
  | Release => Some {| present := present s; referenced := false |}
  | Read => if (present s && referenced s)%bool then Some s else None
  | Move => if present s then Some {| present := false; referenced := referenced s |} else None
  end.

Fixpoint run (p : program) (s : state) : option state :=
  match p with
  | [] => Some s
  | i :: rest => match step i s with Some s' => run rest s' | None => None end
  end.

Definition initial : state := {| present := true; referenced := false |}.

Definition faults (p : program) : Prop := run p initial = None.

(** * Checking

    The checker has no status for a resource that is both moved and lent. *)

Inductive status : Set := Owned | Lent | Moved.

Definition check_step (i : instruction) (a : status) : option status :=
  match i, a with
  | Borrow, Owned | Borrow, Lent | Read, Lent => Some Lent
  | Release, Lent => Some Owned
  | Move, Owned => Some Moved
  | _, _ => None
  end.

Fixpoint check (p : program) (a : status) : bool :=
  match p with
  | [] => true
  | i :: rest => match check_step i a with Some a' => check rest a' | None => false end
  end.

Definition accepts (p : program) : bool := check p Owned.

(** * Soundness *)

Definition state_of (a : status) : state :=
  match a with
  | Owned => initial
  | Lent => {| present := true; referenced := true |}
  | Moved => {| present := false; referenced := false |}
  end.

Lemma check_step_sound : forall i a a',
  check_step i a = Some a' -> step i (state_of a) = Some (state_of a').
Proof. intros i a a' checked. destruct i, a; inversion checked; reflexivity. Qed.

Lemma check_sound : forall p a, check p a = true -> run p (state_of a) <> None.
Proof.
  intros p. induction p as [| i rest IH]; intros a accepted; simpl in *.
  - discriminate.
  - destruct (check_step i a) as [a' |] eqn:checked; [| discriminate accepted].
    rewrite (check_step_sound i a a' checked). exact (IH a' accepted).
Qed.

Theorem soundness : Obligations.borrow_soundness accepts faults.
Proof. intros p. exact (check_sound p Owned). Qed.

(** * Examples *)

Example released_accepted : accepts [Borrow; Read; Release; Move] = true.
Proof. reflexivity. Qed.

Example released_runs : run [Borrow; Read; Release; Move] initial = Some (state_of Moved).
Proof. reflexivity. Qed.

Example dangling_rejected : accepts [Borrow; Move; Read] = false.
Proof. reflexivity. Qed.

Example dangling_faults : faults [Borrow; Move; Read].
Proof. reflexivity. Qed.

(** The checker also rejects some harmless programs; that of Loans.v does not. *)
Example harmless_rejected : accepts [Borrow; Move] = false /\ ~ faults [Borrow; Move].
Proof. split; [reflexivity | discriminate]. Qed.
