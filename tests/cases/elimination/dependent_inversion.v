(** [dependent inversion], [dependent rewrite] and [cutrewrite]. *)

Inductive even : nat -> Prop := base : even 0 | step : forall n, even n -> even (S (S n)).

Section Predicate.
Variable P : forall n, even n -> Prop.
Hypothesis on_steps : forall n proof, P _ (step n proof).

Goal forall n (H : even (S n)), P _ H.
Proof. intros. dependent inversion H. match type of H1 with S n0 = n => exact (on_steps n0 e) end. Qed.

Goal forall n (H : even (S n)), P _ H.
Proof. intros. dependent inversion_clear H as [| m proof]. Fail clear H. exact (on_steps m proof). Qed.

Goal forall n (H : even (S n)), P _ H.
Proof. intros. dependent simple inversion H; [discriminate | apply on_steps]. Qed.

Goal forall n (H : even (S n)), P _ H /\ S n <> 1.
Proof. intros. dependent inversion H with (fun m proof => P m proof /\ m <> 1). split; [apply on_steps | discriminate]. Qed.

Goal forall n, even n -> True.
Proof. intros n H. Fail dependent inversion H. exact I. Qed.
End Predicate.

Goal forall (F : nat -> Set) (Q : forall n, F n -> Prop) n m a b, existT F n a = existT F m b -> Q n a -> Q m b.
Proof.
  intros F Q n m a b same known. assert (Q m b) by (dependent rewrite <- same; exact known).
  dependent rewrite -> same in known. exact known.
Qed.

Goal forall a, a = 0 -> a + a = 0.
Proof. intros a H. cutrewrite -> (a = 0); [reflexivity | exact H]. Qed.

(** A hypothesis from [match goal] may be cleared after [subst] has taken it. *)
Goal forall a b, S a = b -> b <> 0.
Proof.
  intros. Fail inversion H; subst; clear H.
  match goal with same : _ = _ |- _ => inversion same; subst; clear same end. discriminate.
Qed.

(** [congruence] ignores a quantified equation with a variable under a [match]. *)
Goal forall f : bool -> nat, (forall b, f b = if b then 1 else 0) -> forall c, f c = if c then 1 else 0.
Proof. intros f spec c. Fail congruence. apply spec. Qed.

(** [contradiction] unfolds nothing to find that a denied statement is trivial. *)
Definition obvious := True.
Goal ~ obvious -> False.
Proof. intro H. Fail contradiction. unfold obvious in H. contradiction. Qed.

(** A field whose old self is still mentioned comes back as a copy, below the equation. *)
Inductive vector : nat -> Set := empty : vector 0 | extend n : vector n -> vector (S n).
Inductive longer : forall n, vector n -> Prop := by_one n v : longer (S n) (extend n v).

Goal forall n v w, extend n v = extend n w -> longer (S n) (extend n v) -> True.
Proof.
  intros n v w same H. injection same as pairs. inversion_sigma.
  match type of pairs2 with eq_rect n _ v n pairs1 = w => idtac end.
  inversion_clear H. exact I.
Qed.

(** A local definition among the fields is rewritten too. *)
Inductive next : nat -> nat -> Prop := is_next n : let m := S n in forall k, k = m -> next m k.

Goal forall a b, next (S a) b -> b = S a.
Proof. intros a b H. inversion_clear H. subst m0. exact H0. Qed.

(** A corecursive call stays guarded under an inversion. *)
CoInductive endless : nat -> Prop := onward n : endless (S n) -> endless n.

Lemma from_even : forall n m, even (S m) -> endless n.
Proof. cofix again. intros n m H. inversion H. exact (onward n (again _ m H)). Qed.

(** The premises of a function that a nested pattern takes apart get none of the later patterns. *)
Goal forall A B C : Prop, (A -> B /\ C) /\ A -> A -> C.
Proof. intros A B C H a. destruct H as [[_ c] other]; [exact a | exact c]. Qed.

(** [case] on a constructor leaves one goal. *)
Goal forall n, S n <> 0.
Proof. intro n. case (S n); [discriminate]. Qed.

Goal forall a b : nat, (a <> b -> False) -> a = b.
Proof. intros a b H. compare a b; [trivial | contradiction]. Qed.

Goal (if true then False else True) -> 0 = 1.
Proof. intro H. contradict H. Qed.
