Require Import Coq.Program.Equality.

Parameters (V : nat -> Type) (good : forall n, V n -> Prop).

(* [subst] uses a heterogeneous equality once its sides have one type. *)
Goal forall n m (v : V n) (w : V m), n = m -> v ~= w -> good n v -> good m w.
Proof. intros. subst. assumption. Qed.

Goal forall n m (v : V n) (w : V m), v ~= w -> True.
Proof. intros n m v w H. Fail subst v. Fail progress subst. trivial. Qed.

(* An equation whose proof the goal mentions is matched on, and its variable stays. *)
Goal forall n m (e : n = m) (v : V n), good m (eq_rect n V v m e).
Proof.
  intros n m. simplify_dep_elim.
  match goal with |- good n (eq_rect n V v n eq_refl) => clear m end.
Abort.

Goal forall n m, S n = S m -> n <= m.
Proof. intros n m H. simpl_depind_r. exact (le_n n). Qed.

Goal forall n m, S n = S m -> n <= m.
Proof. intros n m H. inject_left H. simplify_IH_hyps. exact (le_n m). Qed.

(* Only a local definition can be listed for unfolding, which is how scripts tell one from a variable. *)
Goal forall n, let k := S n in k = S n.
Proof. intros n k. Fail cbv [n]. cbv [k]. reflexivity. Qed.

(* A side that is a defined name is unfolded before the equation is solved. *)
Definition two := 2.
Inductive is_two : nat -> Prop := just_two : is_two two.

Goal forall n, is_two (S n) -> n = 1.
Proof. intros n H. dependent destruction H. reflexivity. Qed.

Goal forall n m (e : n = m) v, good n v -> good m (eq_rect n V v m e).
Proof. intros n m e v H. simpl_eqs. exact H. Qed.

Goal forall n m (v : V n) (w : V m), v ~= w -> w ~= v /\ w ~= v.
Proof. intros n m v w H. split; [symmetry | symmetry in H]; exact H. Qed.

(* An index that is a local definition is replaced like any other term. *)
Goal forall n, let k := S n in is_two k -> n = 1.
Proof. intros n k H. dependent destruction H. reflexivity. Qed.
