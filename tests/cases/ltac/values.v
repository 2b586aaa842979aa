(** Ltac functions and values, pattern matching, and tactic notations. *)

Ltac is goal_ := lazymatch goal with |- ?found => constr_eq found goal_ end.
Ltac same left_ right_ := constr_eq left_ right_.

Ltac size term :=
  lazymatch term with
  | ?a + ?b => let m := size a in let n := size b in eval compute in (m + n)
  | _ => constr:(1)
  end.
Ltac even_ n := lazymatch n with 0 => idtac | S ?m => odd_ m end
with odd_ n := lazymatch n with S ?m => even_ m end.
Ltac twice tactic := tactic; tactic.
Ltac hook := fail.
Ltac use_hook := hook.
Ltac hook ::= idtac.

Goal forall x y : nat, True.
Proof.
  twice intro.
  let n := size (x + (y + x)) in same n 3.
  even_ 4. Fail even_ 3.
  use_hook.
  let rec last n := lazymatch n with S ?m => last m | _ => n end in let n := last (S (S x)) in same n x.
  let add := fun a b => constr:(a + b) in let add_x := add x in let sum := add_x y in same sum (x + y).
  let ty := type of (x, true) in same ty (nat * bool)%type.
  let hole := uconstr:(@eq_refl _ x) in assert (x = x) by exact hole.
  let a := fresh "x" in let b := fresh "x" in pose (a := 1); pose (b := 2).
  assert (x0 + 1 = x1) by reflexivity.
  Fail let n := constr:(_ + 1) in idtac.
  exact I.
Qed.

(** The last pattern takes the newest hypothesis first; a repeated variable is compared up to conversion. *)
Goal forall P : nat -> Prop, P 1 -> P 2 -> P (0 + 1) -> True.
Proof.
  intros P A B C.
  lazymatch goal with X : P _, Y : P _ |- _ => same X B; same Y C end.
  lazymatch reverse goal with X : P _, Y : P _ |- _ => same X B; same Y A end.
  lazymatch goal with X : P ?n, Y : P ?n |- _ => same X A; same n 1 end.
  Fail lazymatch constr:((1, 0 + 1)) with (?n, ?n) => idtac end.
  match goal with H : P ?n |- _ => same n 2; clear H end.
  Fail exact B.
  pose (z := 5).
  lazymatch goal with v := S ?n : nat |- _ => same v z; same n 4 end.
  exact I.
Qed.

Goal forall f : nat -> nat -> nat, (forall n, f n 0 = n) -> (if true then f 1 2 else 3) = f 1 2.
Proof.
  intros f H.
  lazymatch goal with |- context C [f ?a] => let g := context C [plus a] in same g ((if true then 1 + 2 else 3) = f 1 2) end.
  lazymatch goal with |- context [if ?b then _ else ?e] => same b true; same e 3 end.
  lazymatch goal with |- context [match ?b with _ => _ end] => same b true end.
  lazymatch goal with |- _ = ?g _ => same g (f 1) end.
  lazymatch type of H with forall n, @?P n => same P (fun n => f n 0 = n) end.
  lazymatch type of H with forall n, ?l = _ => same (fun n : nat => l) (fun n => f n 0) end.
  Fail lazymatch type of H with _ -> ?B => idtac end.
  Fail lazymatch type of H with context [f ?a _] => idtac end.
  lazymatch type of H with context [f _ ?b] => same b 0 end.
  reflexivity.
Qed.

Tactic Notation "take" simple_intropattern_list(patterns) := intros patterns.
Tactic Notation "drop" ne_hyp_list(names) := clear names.
Tactic Notation "have" ident(name) ":" constr(statement) "by" tactic(proof) := assert (name : statement) by proof.
Tactic Notation "open" reference(name) "in" hyp(H) := unfold name in H.

Goal True /\ 0 < 1 -> nat -> nat -> 1 <= 1.
Proof.
  take [_ H] a b. drop a b. Fail drop a.
  have E : (2 = 2) by reflexivity.
  open lt in H.
  lazymatch type of H with 1 <= 1 => exact H end.
Qed.

Definition three : nat := ltac:(let n := eval compute in (1 + 2) in exact n).
Goal three = 3. Proof. unfold three. is (3 = 3). reflexivity. Qed.

Notation computed term := ltac:(let value := eval compute in term in exact value) (only parsing).
Goal computed (three + 1) = 4. Proof. is (4 = 4). reflexivity. Qed.

(* A definition can call itself from inside a term. *)
Ltac last_of_products proof :=
  lazymatch type of proof with
  | forall x : ?T, _ => constr:(fun x : T => ltac:(let inner := last_of_products (proof x) in exact inner))
  | _ => constr:(eq_sym proof)
  end.
Check ltac:(let flipped := last_of_products plus_n_O in exact flipped) : forall n, n + 0 = n.

(* In a definition without parameters, `fresh` avoids the names that the direct caller holds. *)
Ltac pose_spare := let name := fresh "spare" in pose (name := 0).
Ltac pose_like stem := let name := fresh stem in pose (name := 0).
Ltac pose_further := pose_spare.
Goal True.
Proof.
  let reserved := fresh "spare" in pose_spare. clear spare0.
  let reserved := fresh "spare" in pose_like reserved. clear spare.
  let reserved := fresh "spare" in pose_further. clear spare.
  exact I.
Qed.
