(* Nested patterns compile to the trees that scripts see after unfolding. *)
Tactic Notation "unfolds" constr(f) "to" constr(expected) :=
  let body := eval cbv delta [f] in f in constr_eq body expected.

Definition alias_of_variable (n : nat) := match n with 0 => 1 | other => other end.
Definition alias_used_once (n : nat) := match n + 1 with 0 => 1 | other => other end.
Definition alias_used_twice (n : nat) := match n + 1 with 0 => 1 | other => other + other end.
Definition never_split (n : nat) := match n + 1 with other => other + other end.
Definition left_first (n m : nat) := match n, m with _, 0 => 0 | 0, _ => 1 | _, _ => 2 end.
Definition fields_first (p : option nat) (b : bool) :=
  match p, b with Some 0, true => 0 | _, _ => 1 end.
Definition rebuilt (n m : nat) := match (n, m) with (0, _) => 0 | both => fst both end.

Goal True.
Proof.
  unfolds alias_of_variable to (fun n : nat => match n with 0 => 1 | S _ => n end).
  unfolds alias_used_once to (fun n : nat => match n + 1 with 0 => 1 | S k => S k end).
  unfolds alias_used_twice to (fun n : nat => match n + 1 with 0 => 1 | S k => let x := S k in x + x end).
  unfolds never_split to (fun n : nat => (n + 1) + (n + 1)).
  unfolds left_first to
    (fun n m : nat => match n with 0 => match m with 0 => 0 | S _ => 1 end | S _ => match m with 0 => 0 | S _ => 2 end end).
  unfolds fields_first to
    (fun (p : option nat) (b : bool) =>
       match p with Some k => match k with 0 => if b then 0 else 1 | S _ => 1 end | None => 1 end).
  unfolds rebuilt to (fun n m : nat => let (a, b) := (n, m) in match a with 0 => 0 | S k => fst (S k, b) end).
  exact I.
Qed.

Fail Definition redundant (n : nat) := match n with 0 => 0 | S _ => 1 | _ => 2 end.
Fail Definition incomplete (n m : nat) := match n, m with 0, _ => 0 | _, 0 => 1 end.
Fail Definition informative (h : True \/ True) := match h with or_introl _ => 0 | or_intror _ => 1 end.

(* A row that cannot fail ends the splitting, so the second term is not looked at. *)
Definition first_positive (n m : nat) : nat :=
  match n, m with
  | O, _ => m
  | _, O => n
  | _, _ => 1
  end.

Goal forall m, first_positive 0 m = m.
Proof. reflexivity. Qed.

Definition left_unless_zero (p : nat * nat) (m : nat) : nat :=
  match p, m with
  | (O, _), _ => m
  | _, O => 0
  | (n, _), _ => n
  end.

Goal forall n m, left_unless_zero (0, n) m = m.
Proof. reflexivity. Qed.

(* Where a type is wanted, the first branch decides the sort. *)
Goal forall b : bool, True \/ True -> match b with true => True | false => 0 = 0 end.
Proof. intros b either. destruct either; destruct b; trivial. Qed.

Fail Check forall b : bool, if b then True else nat.
