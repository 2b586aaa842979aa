(** Descending lists, compared from the left, are well founded if their elements are. *)

Require Import Coq.Lists.List Coq.Relations.Relation_Operators Coq.Wellfounded.Transitive_Closure.

Section Descending.
Variables (A : Set) (leA : A -> A -> Prop).

Local Notation Desc := (Desc A leA).
Local Notation Ltl := (Ltl A leA).

Lemma left_prefix (x y z : list A) : Ltl (x ++ y) z -> Ltl x z.
Proof. revert z. induction x as [| a x IH]; intros z below; inversion below; constructor; solve [auto]. Qed.

Lemma right_prefix (x y z : list A) : Ltl x (y ++ z) -> Ltl x y \/ exists y', x = y ++ y' /\ Ltl y' z.
Proof.
  revert x. induction y as [| b y IH]; intros x below; [right; exists x; auto |].
  inversion below as [| | ? m ? rest]; [left; constructor; assumption .. |].
  destruct (IH m rest) as [| (y' & -> & last)]; [left; apply Lt_tl; assumption | right; exists y'; auto].
Qed.

Local Lemma Private_last (x : list A) (a : A) :
  Desc (x ++ a :: nil) -> x = nil \/ exists l b, x = l ++ b :: nil /\ clos_refl A leA a b /\ Desc x.
Proof.
  intros down. remember (x ++ a :: nil) as whole eqn:parts. destruct down as [| c | c b l near rest].
  - destruct x; discriminate.
  - apply (app_inj_tail nil) in parts as [<- _]. auto.
  - apply app_inj_tail in parts as [<- <-]. eauto 6.
Qed.

Lemma desc_prefix (x : list A) (a : A) : Desc (x ++ a :: nil) -> Desc x.
Proof. intros down. destruct (Private_last x a down) as [-> | (l & b & _ & _ & rest)]; [constructor | exact rest]. Qed.

Lemma dist_Desc_concat (x y : list A) : Desc (x ++ y) -> Desc x /\ Desc y.
Proof.
  induction y as [| a y IH] using rev_ind; [rewrite app_nil_r; auto using d_nil |].
  rewrite app_assoc. intros down. destruct (IH (desc_prefix _ _ down)) as [front back]. split; [exact front |].
  destruct y as [| b y _] using rev_ind; [apply d_one |]. apply d_conc; [| exact back]. rewrite app_assoc in down.
  destruct (Private_last _ a down) as [empty | (l & c & parts & near & _)]; [destruct (x ++ y); discriminate |].
  apply app_inj_tail in parts as [_ <-]. exact near.
Qed.

Lemma dist_aux (z : list A) : Desc z -> forall x y, z = x ++ y -> Desc x /\ Desc y.
Proof. intros down x y ->. apply dist_Desc_concat, down. Qed.

Lemma desc_tail (x : list A) (a b : A) : Desc (b :: x ++ a :: nil) -> clos_refl_trans A leA a b.
Proof.
  revert a.
  induction x as [| c x IH] using rev_ind; intros a down; rewrite app_comm_cons in down;
    destruct (Private_last _ a down) as [[=] | (l & d & parts & near & rest)].
  - apply (app_inj_tail nil) in parts as [_ <-]. destruct near; auto using rt_step, rt_refl.
  - rewrite app_comm_cons in parts. apply app_inj_tail in parts as [_ <-].
    destruct near; eauto using rt_step, rt_trans.
Qed.

Lemma desc_end (a b : A) (x : list A) : Desc (x ++ a :: nil) /\ Ltl (x ++ a :: nil) (b :: nil) -> clos_trans A leA a b.
Proof.
  intros [down below].
  destruct x as [| c x]; inversion below as [| ? ? head | ? ? ? rest];
    [apply t_step, head | inversion rest | | inversion rest].
  apply (Operators_Properties.clos_rt_t _ _ _ c); [exact (desc_tail x a c down) | apply t_step, head].
Qed.

Lemma ltl_unit (x : list A) (a b : A) : Desc (x ++ a :: nil) -> Ltl (x ++ a :: nil) (b :: nil) -> Ltl x (b :: nil).
Proof. intros _. apply left_prefix. Qed.

Local Notation smaller := (fun x y : list A => Desc x /\ Ltl x y).

(** A list below [x ++ [a]] is below [x], or is [x] followed by elements below [a]. *)
Local Lemma Private_extend (a : A) : Acc (clos_trans A leA) a -> forall x, Acc smaller x -> Acc smaller (x ++ a :: nil).
Proof.
  induction 1 as [a _ IH]. intros x accessible. constructor. intros y [down below].
  destruct (right_prefix y x _ below) as [shorter | (rest & -> & small)];
    [exact (Acc_inv accessible (conj down shorter)) |].
  apply dist_Desc_concat in down as [_ down]. clear below.
  induction rest as [| b rest IH'] using rev_ind; [rewrite app_nil_r; exact accessible |].
  rewrite app_assoc. apply IH; [exact (desc_end b a rest (conj down small)) |].
  exact (IH' (desc_prefix _ _ down) (left_prefix _ _ _ small)).
Qed.

Lemma wf_lex_exp : well_founded leA -> well_founded (lex_exp A leA).
Proof.
  intros wf [x down].
  assert (accessible : Acc smaller x).
  { clear down. induction x as [| a x IH] using rev_ind; [constructor; intros y [_ below]; inversion below |].
    exact (Private_extend a (wf_clos_trans A leA wf a) x IH). }
  induction accessible as [x _ IH]. constructor. intros [y down'] below. exact (IH y (conj down' below) down').
Qed.
End Descending.
