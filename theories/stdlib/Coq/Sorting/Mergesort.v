(** A stable merge sort, for any total test. It keeps a stack of sorted runs, whose lengths are powers of two. *)

Require Import Coq.Lists.List Coq.Setoids.Setoid Coq.Sorting.Permutation Coq.Sorting.Sorted Coq.Structures.Orders.

Local Coercion is_true : bool >-> Sortclass.

Module Sort (Import X : TotalLeBool').

Fixpoint merge l1 l2 :=
  let fix merge_aux l2 :=
    match l1, l2 with
    | nil, _ => l2
    | _, nil => l1
    | a1 :: l1', a2 :: l2' => if a1 <=? a2 then a1 :: merge l1' l2 else a2 :: merge_aux l2'
    end in
  merge_aux l2.

Fixpoint merge_list_to_stack stack l :=
  match stack with
  | nil => Some l :: nil
  | None :: rest => Some l :: rest
  | Some run :: rest => None :: merge_list_to_stack rest (merge run l)
  end.

Fixpoint merge_stack stack :=
  match stack with
  | nil => nil
  | None :: rest => merge_stack rest
  | Some run :: rest => merge run (merge_stack rest)
  end.

Fixpoint iter_merge stack l :=
  match l with
  | nil => merge_stack stack
  | a :: rest => iter_merge (merge_list_to_stack stack (a :: nil)) rest
  end.

Definition sort := iter_merge nil.

(** * The result is in order *)

Local Notation below := (fun x y => is_true (x <=? y)).
Local Notation in_order := (LocallySorted below).

Fixpoint SortedStack stack :=
  match stack with
  | nil => True
  | None :: rest => SortedStack rest
  | Some run :: rest => in_order run /\ SortedStack rest
  end.

Local Lemma Private_merge_step a l b m :
  merge (a :: l) (b :: m) = if a <=? b then a :: merge l (b :: m) else b :: merge (a :: l) m.
Proof. reflexivity. Qed.

Local Lemma Private_merge_head x l m : HdRel below x l -> HdRel below x m -> HdRel below x (merge l m).
Proof. intros [| a l' first] [| b m' second]; simpl; auto. destruct (a <=? b); auto. Qed.

Lemma Sorted_merge l1 l2 : in_order l1 -> in_order l2 -> in_order (merge l1 l2).
Proof.
  rewrite <- !Sorted_LocallySorted_iff. intros first. revert l2.
  induction first as [| a l first IH head]; intros l2 second; [destruct l2; exact second |].
  induction second as [| b m second IH' head']; [constructor; assumption |].
  rewrite Private_merge_step. generalize (leb_total a b).
  destruct (a <=? b) eqn:test; intros total; constructor; auto; apply Private_merge_head; trivial; constructor.
  - exact test.
  - destruct total; easy.
Qed.

Lemma Sorted_merge_list_to_stack stack l : SortedStack stack -> in_order l -> SortedStack (merge_list_to_stack stack l).
Proof. revert l. induction stack as [| [run |] rest IH]; simpl; intuition auto using Sorted_merge. Qed.

Lemma Sorted_merge_stack stack : SortedStack stack -> in_order (merge_stack stack).
Proof. induction stack as [| [run |] rest IH]; simpl; intuition auto using Sorted_merge, LSorted_nil. Qed.

Lemma Sorted_iter_merge stack l : SortedStack stack -> in_order (iter_merge stack l).
Proof. revert stack. induction l; simpl; auto using Sorted_merge_stack, Sorted_merge_list_to_stack, LSorted_cons1. Qed.

Lemma LocallySorted_sort l : in_order (sort l).
Proof. exact (Sorted_iter_merge nil l I). Qed.

Lemma Sorted_sort l : Sorted below (sort l).
Proof. apply Sorted_LocallySorted_iff, LocallySorted_sort. Qed.

Lemma StronglySorted_sort l : Transitive below -> StronglySorted below (sort l).
Proof. intros trans. apply (Sorted_StronglySorted trans), Sorted_sort. Qed.

(** * The result has the same elements *)

Fixpoint flatten_stack (stack : list (option (list t))) :=
  match stack with
  | nil => nil
  | None :: rest => flatten_stack rest
  | Some run :: rest => run ++ flatten_stack rest
  end.

Lemma Permuted_merge l1 l2 : Permutation (l1 ++ l2) (merge l1 l2).
Proof.
  revert l2. induction l1 as [| a l IH]; intros l2; [destruct l2; reflexivity |].
  induction l2 as [| b m IH']; [rewrite app_nil_r; reflexivity |]. rewrite Private_merge_step.
  destruct (a <=? b); [apply perm_skip, IH | symmetry; apply Permutation_cons_app; symmetry; exact IH'].
Qed.

Lemma Permuted_merge_list_to_stack stack l :
  Permutation (l ++ flatten_stack stack) (flatten_stack (merge_list_to_stack stack l)).
Proof.
  revert l. induction stack as [| [run |] rest IH]; intros l; simpl; [reflexivity | | reflexivity].
  rewrite <- IH, app_assoc. apply Permutation_app_tail. rewrite <- Permuted_merge. apply Permutation_app_comm.
Qed.

Lemma Permuted_merge_stack stack : Permutation (flatten_stack stack) (merge_stack stack).
Proof.
  induction stack as [| [run |] rest IH]; simpl; trivial. rewrite <- Permuted_merge. apply Permutation_app_head, IH.
Qed.

Lemma Permuted_iter_merge l stack : Permutation (flatten_stack stack ++ l) (iter_merge stack l).
Proof.
  revert stack. induction l as [| a l IH]; intros stack; simpl; [rewrite app_nil_r; apply Permuted_merge_stack |].
  rewrite <- IH, <- Permuted_merge_list_to_stack. symmetry. apply Permutation_middle.
Qed.

Lemma Permuted_sort l : Permutation l (sort l).
Proof. exact (Permuted_iter_merge l nil). Qed.

End Sort.

Module NatOrder <: TotalLeBool.
Definition t := nat.

Fixpoint leb (x y : nat) : bool :=
  match x, y with 0, _ => true | _, 0 => false | S x', S y' => leb x' y' end.

Infix "<=?" := leb (at level 70, no associativity).

Lemma leb_total : forall a1 a2, a1 <=? a2 \/ a2 <=? a1.
Proof. induction a1; intros []; simpl; auto. Qed.
End NatOrder.

Module NatSort := Sort NatOrder.
