(** Well-founded trees, into which every well-founded relation maps. *)

Section Trees.
Variables (A : Type) (B : A -> Type).

Inductive WO : Type := sup : forall (a : A) (f : B a -> WO), WO.

Inductive le_WO : WO -> WO -> Prop := le_sup : forall (a : A) (f : B a -> WO) (v : B a), le_WO (f v) (sup a f).

Lemma le_WO_inv (x y : WO) : le_WO x y -> exists (a : A) (f : B a -> WO) (v : B a), f v = x /\ sup a f = y.
Proof. intros [a f v]. exists a, f, v. auto. Qed.

Lemma wf_WO : well_founded le_WO.
Proof.
  assert (child : forall x y, le_WO x y -> match y with sup _ f => exists v, f v = x end).
  { intros x y [a f v]. exists v. reflexivity. }
  intros tree. induction tree as [a f IH]. constructor. intros x below. destruct (child _ _ below) as [v <-]. apply IH.
Qed.
End Trees.

Definition B (A : Type) (leA : A -> A -> Prop) (a : A) := {x : A | leA x a}.

Definition wof (A : Type) (leA : A -> A -> Prop) (wf : well_founded leA) : A -> WO A (B A leA) :=
  Fix wf _ (fun a below => sup A (B A leA) a (fun x => below (proj1_sig x) (proj2_sig x))).
