(** Membership, duplicates and order in a list, up to an equivalence on its elements. *)

Require Export Coq.Lists.List Coq.Sorting.Sorted Coq.Setoids.Setoid Coq.Program.Basics Coq.Classes.Morphisms.
Set Implicit Arguments.
Unset Strict Implicit.

Section UpToEquivalence.
Variables (A : Type) (eqA : A -> A -> Prop).

Inductive InA (x : A) : list A -> Prop :=
| InA_cons_hd : forall y l, eqA x y -> InA x (y :: l)
| InA_cons_tl : forall y l, InA x l -> InA x (y :: l).

Inductive NoDupA : list A -> Prop :=
| NoDupA_nil : NoDupA nil
| NoDupA_cons : forall x l, ~ InA x l -> NoDupA l -> NoDupA (x :: l).

Inductive eqlistA : list A -> list A -> Prop :=
| eqlistA_nil : eqlistA nil nil
| eqlistA_cons : forall x x' l l', eqA x x' -> eqlistA l l' -> eqlistA (x :: l) (x' :: l').

Definition inclA l l' := forall x, InA x l -> InA x l'.
Definition equivlistA l l' := forall x, InA x l <-> InA x l'.

Local Hint Constructors InA NoDupA eqlistA : core.

(** * What holds of any relation *)

Lemma InA_nil : forall x, InA x nil <-> False.
Proof. split; [inversion 1 | tauto]. Qed.

Lemma InA_cons : forall x y l, InA x (y :: l) <-> eqA x y \/ InA x l.
Proof. split; [inversion 1 | intros []]; auto. Qed.

Lemma InA_app_iff : forall l1 l2 x, InA x (l1 ++ l2) <-> InA x l1 \/ InA x l2.
Proof. induction l1 as [| y l1 IH]; intros l2 x; simpl; rewrite ?InA_nil, ?InA_cons, ?IH; tauto. Qed.

Local Ltac spell_out := repeat first [rewrite InA_app_iff | rewrite InA_cons | rewrite InA_nil].
Local Ltac by_members := unfold equivlistA; intros *; spell_out; tauto.

Lemma InA_app : forall l1 l2 x, InA x (l1 ++ l2) -> InA x l1 \/ InA x l2.
Proof. by_members. Qed.

Lemma InA_singleton x y : InA x (y :: nil) <-> eqA x y.
Proof. by_members. Qed.

Lemma InA_double_head x y l : InA x (y :: y :: l) <-> InA x (y :: l).
Proof. by_members. Qed.

Lemma InA_permute_heads x y z l : InA x (y :: z :: l) <-> InA x (z :: y :: l).
Proof. by_members. Qed.

Lemma InA_app_idem x l : InA x (l ++ l) <-> InA x l.
Proof. by_members. Qed.

Lemma equivlistA_double_head x l : equivlistA (x :: x :: l) (x :: l).
Proof. by_members. Qed.

Lemma equivlistA_permute_heads x y l : equivlistA (x :: y :: l) (y :: x :: l).
Proof. by_members. Qed.

Lemma equivlistA_app_idem l : equivlistA (l ++ l) l.
Proof. by_members. Qed.

Lemma incl_nil l : inclA nil l.
Proof. intros x. by_members. Qed.

Lemma InA_altdef : forall x l, InA x l <-> Exists (eqA x) l.
Proof. split; induction 1; auto. Qed.

Lemma InA_alt : forall x l, InA x l <-> exists y, eqA x y /\ In y l.
Proof. intros x l. rewrite InA_altdef, Exists_exists. split; intros (y & first & second); eauto. Qed.

Lemma InA_rev : forall p m, InA p (rev m) <-> InA p m.
Proof. intros p m. induction m as [| y m IH]; simpl; spell_out; tauto. Qed.

Lemma InA_split : forall l x, InA x l -> exists l1 y l2, eqA x y /\ l = l1 ++ y :: l2.
Proof.
  intros l x member. apply InA_alt in member as (y & same & member). apply in_split in member as (l1 & l2 & parts).
  eauto.
Qed.

Lemma NoDupA_altdef : forall l, NoDupA l <-> ForallOrdPairs (complement eqA) l.
Proof.
  assert (fresh : forall x l, ~ InA x l <-> Forall (complement eqA x) l).
  { intros x l. rewrite InA_altdef. symmetry. apply Forall_Exists_neg. }
  split; induction 1; constructor; trivial; apply fresh; assumption.
Qed.

Lemma NoDupA_singleton x : NoDupA (x :: nil).
Proof. constructor; [by_members | constructor]. Qed.

Lemma NoDupA_split : forall l l' x, NoDupA (l ++ x :: l') -> NoDupA (l ++ l').
Proof.
  induction l as [| y l IH]; intros l' x distinct; inversion_clear distinct as [| ? ? fresh rest]; [exact rest |].
  constructor; [revert fresh; by_members | exact (IH l' x rest)].
Qed.

Lemma eqlistA_altdef : forall l l', eqlistA l l' <-> Forall2 eqA l l'.
Proof. split; induction 1; auto. Qed.

Lemma eqlistA_length : forall l l', eqlistA l l' -> length l = length l'.
Proof. induction 1; simpl; congruence. Qed.

#[global] Instance app_eqlistA_compat : Proper (eqlistA ==> eqlistA ==> eqlistA) (@app A).
Proof. intros l1 l1' first l2 l2' second. induction first; simpl; auto. Qed.

Lemma eqlistA_rev : forall l1 l1', eqlistA l1 l1' -> eqlistA (rev l1) (rev l1').
Proof. induction 1; simpl; [| apply app_eqlistA_compat]; auto. Qed.

#[global] Instance rev_eqlistA_compat : Proper (eqlistA ==> eqlistA) (@rev A).
Proof. exact eqlistA_rev. Qed.

Lemma eqlistA_rev_app :
  forall l1 l1', eqlistA l1 l1' -> forall l2 l2', eqlistA l2 l2' -> eqlistA (rev l1 ++ l2) (rev l1' ++ l2').
Proof. intros l1 l1' first. apply app_eqlistA_compat, eqlistA_rev, first. Qed.

Lemma filter_InA :
  forall f, Proper (eqA ==> eq) f -> forall l x, InA x (filter f l) <-> InA x l /\ f x = true.
Proof.
  intros f proper l x. induction l as [| y l IH]; simpl; [by_members |].
  generalize (proper x y). destruct (f y); spell_out; intuition congruence.
Qed.

(** * What needs an equivalence *)

Hypothesis eqA_equiv : Equivalence eqA.

Definition eqarefl := @Equivalence_Reflexive _ _ eqA_equiv.
Definition eqasym := @Equivalence_Symmetric _ _ eqA_equiv.
Definition eqatrans := @Equivalence_Transitive _ _ eqA_equiv.

Local Hint Resolve eqarefl : core.
Local Hint Immediate eqasym : core.

#[global] Instance equivlist_equiv : Equivalence equivlistA.
Proof using eqA_equiv.
  split; [intros l x; tauto | intros l l' same x; generalize (same x); tauto |].
  intros l l' l'' first second x. exact (iff_trans (first x) (second x)).
Qed.

#[global] Instance eqlistA_equiv : Equivalence eqlistA.
Proof.
  split; [intros l; induction l; auto | intros l l' same; induction same; auto |].
  intros l l' l'' first. revert l''. induction first; intros l'' second; inversion_clear second; constructor; auto.
  etransitivity; eassumption.
Qed.

Lemma InA_eqA : forall l x y, eqA x y -> InA x l -> InA y l.
Proof. intros l x y same member. induction member; [left; transitivity x | right]; auto. Qed.

Lemma In_InA : forall l x, In x l -> InA x l.
Proof. intros l x member. apply InA_alt. eauto. Qed.

#[global] Instance InA_compat : Proper (eqA ==> equivlistA ==> iff) InA.
Proof. intros x y same l l' members. rewrite (members x). split; apply InA_eqA; auto. Qed.

#[global] Instance equivlistA_cons_proper : Proper (eqA ==> equivlistA ==> equivlistA) (@cons A).
Proof. intros x y same l l' members z. spell_out. rewrite same, (members z). reflexivity. Qed.

#[global] Instance equivlistA_app_proper : Proper (equivlistA ==> equivlistA ==> equivlistA) (@app A).
Proof using eqA_equiv. intros l1 l1' first l2 l2' second x. generalize (first x) (second x). by_members. Qed.

#[global] Instance eqlistA_equivlistA : subrelation eqlistA equivlistA.
Proof. intros l l' same. induction same; [reflexivity | apply equivlistA_cons_proper; assumption]. Qed.

Lemma equivlistA_cons_nil x l : ~ equivlistA (x :: l) nil.
Proof. intros members. apply (InA_nil x), members. auto. Qed.

Lemma equivlistA_nil_eq l : equivlistA l nil -> l = nil.
Proof. destruct l; [reflexivity |]. intros members. destruct (equivlistA_cons_nil members). Qed.

Lemma eqlistA_app : forall l1 l1' l2 l2', eqlistA l1 l1' -> eqlistA l2 l2' -> eqlistA (l1 ++ l2) (l1' ++ l2').
Proof using eqA_equiv. intros. apply app_eqlistA_compat; assumption. Qed.

Lemma NoDupA_app :
  forall l l', NoDupA l -> NoDupA l' -> (forall x, InA x l -> InA x l' -> False) -> NoDupA (l ++ l').
Proof.
  intros l l' first second. induction first as [| x l fresh _ IH]; intros apart; simpl; [exact second |].
  constructor; [spell_out; intros []; eauto | eauto].
Qed.

Lemma NoDupA_rev : forall l, NoDupA l -> NoDupA (rev l).
Proof.
  induction 1 as [| x l fresh _ IH]; simpl; [constructor |]. apply NoDupA_app; [exact IH | apply NoDupA_singleton |].
  intros y. rewrite InA_rev, InA_singleton. intros member same. exact (fresh (InA_eqA same member)).
Qed.

Lemma NoDupA_swap : forall l l' x, NoDupA (l ++ x :: l') -> NoDupA (x :: l ++ l').
Proof.
  intros l l' x distinct. constructor; [| exact (NoDupA_split distinct)].
  induction l as [| y l IH]; inversion_clear distinct as [| ? ? fresh rest]; [exact fresh |].
  simpl. rewrite InA_cons. intros [same | member]; [apply fresh; spell_out; auto | exact (IH rest member)].
Qed.

Lemma equivlistA_NoDupA_split : forall l l1 l2 x y,
  eqA x y -> NoDupA (x :: l) -> NoDupA (l1 ++ y :: l2) -> equivlistA (x :: l) (l1 ++ y :: l2) ->
  equivlistA l (l1 ++ l2).
Proof.
  intros l l1 l2 x y same first second members z. apply NoDupA_swap in second.
  inversion_clear first. inversion_clear second.
  assert (matches : eqA z x <-> eqA z y) by (rewrite same; reflexivity).
  generalize (members z) (@InA_eqA l z x) (@InA_eqA (l1 ++ l2) z y). rewrite !InA_app_iff in *. spell_out. tauto.
Qed.

(** * Folds that do not depend on the order *)

Lemma ForallOrdPairs_inclA (R : A -> A -> Prop) (R_sym : Symmetric R) (R_compat : Proper (eqA ==> eqA ==> iff) R) l l' :
  NoDupA l' -> inclA l' l -> ForallOrdPairs R l -> ForallOrdPairs R l'.
Proof.
  intros distinct included pairs. induction distinct as [| x m fresh _ IH]; constructor; [| apply IH; intros y ?; auto].
  apply Forall_forall. intros y member. apply In_InA in member.
  destruct (proj1 (InA_alt x l)) as (x' & first & left); [auto |].
  destruct (proj1 (InA_alt y l)) as (y' & second & right); [auto |]. apply (R_compat _ _ first _ _ second).
  destruct (ForallOrdPairs_In pairs x' y' left right) as [<- | []]; auto.
  destruct fresh. apply (InA_eqA (x := y)); [transitivity x' |]; auto.
Qed.

Section Folds.
Variables (B : Type) (eqB : B -> B -> Prop).
Hypothesis st : Equivalence eqB.

Definition transpose (f : A -> B -> B) := forall x y z, eqB (f x (f y z)) (f y (f x z)).
Definition transpose_restr (R : A -> A -> Prop) (f : A -> B -> B) :=
  forall x y z, R x y -> eqB (f x (f y z)) (f y (f x z)).

Variables (f : A -> B -> B) (i : B).
Hypothesis Comp : Proper (eqA ==> eqB ==> eqB) f.

Lemma fold_right_eqlistA : forall s s', eqlistA s s' -> eqB (fold_right f i s) (fold_right f i s').
Proof. induction 1; simpl; [reflexivity | apply Comp; assumption]. Qed.

Section Restricted.
Variable R : A -> A -> Prop.
Hypotheses (R_sym : Symmetric R) (R_compat : Proper (eqA ==> eqA ==> iff) R) (TraR : transpose_restr R f).

Lemma fold_right_commutes_restr : forall s1 s2 x,
  ForallOrdPairs R (s1 ++ x :: s2) -> eqB (fold_right f i (s1 ++ x :: s2)) (f x (fold_right f i (s1 ++ s2))).
Proof.
  intros s1 s2 x. induction s1 as [| y s1 IH]; simpl; intros pairs; [reflexivity |].
  inversion_clear pairs as [| ? ? head rest]. etransitivity; [apply Comp; [reflexivity | exact (IH rest)] |].
  exact (TraR _ (Forall_elt _ _ _ head)).
Qed.

Lemma fold_right_equivlistA_restr : forall s s',
  NoDupA s -> NoDupA s' -> ForallOrdPairs R s -> equivlistA s s' -> eqB (fold_right f i s) (fold_right f i s').
Proof.
  induction s as [| x s IH]; intros s' first second pairs members.
  - symmetry in members. rewrite (equivlistA_nil_eq members). reflexivity.
  - assert (pairs' := ForallOrdPairs_inclA R_sym R_compat second (fun z => proj2 (members z)) pairs).
    destruct (@InA_split s' x) as (s1 & y & s2 & same & ->); [apply members; auto |].
    etransitivity; [| symmetry; apply fold_right_commutes_restr, pairs']. apply Comp; [exact same |].
    apply IH; [inversion first; assumption | exact (NoDupA_split second) | inversion pairs; assumption |].
    exact (equivlistA_NoDupA_split same first second members).
Qed.

Lemma fold_right_add_restr : forall s' s x,
  NoDupA s -> NoDupA s' -> ForallOrdPairs R s' -> ~ InA x s -> equivlistA s' (x :: s) ->
  eqB (fold_right f i s') (f x (fold_right f i s)).
Proof. intros s' s x ? ? ? ?. apply (@fold_right_equivlistA_restr s' (x :: s)); auto. Qed.
End Restricted.

Hypothesis Tra : transpose f.

Local Ltac unrestricted :=
  first [ apply ForallPairs_ForallOrdPairs; intros ? ? ? ?; exact I | intros ? ? ? _; apply Tra | easy | auto ].

Lemma fold_right_commutes : forall s1 s2 x, eqB (fold_right f i (s1 ++ x :: s2)) (f x (fold_right f i (s1 ++ s2))).
Proof. intros s1 s2 x. apply (@fold_right_commutes_restr (fun _ _ => True)); unrestricted. Qed.

Lemma fold_right_equivlistA :
  forall s s', NoDupA s -> NoDupA s' -> equivlistA s s' -> eqB (fold_right f i s) (fold_right f i s').
Proof. intros s s' first second. apply (@fold_right_equivlistA_restr (fun _ _ => True)); unrestricted. Qed.

Lemma fold_right_add : forall s' s x,
  NoDupA s -> NoDupA s' -> ~ InA x s -> equivlistA s' (x :: s) -> eqB (fold_right f i s') (f x (fold_right f i s)).
Proof. intros s' s x ? ? ?. apply (@fold_right_equivlistA s' (x :: s)); auto. Qed.
End Folds.

(** The same, for folds that start from equivalent values. *)
Section FoldsFromEquivalents.
Variables (B : Type) (eqB : B -> B -> Prop).
Hypothesis st : Equivalence eqB.

Definition transpose2 (f : A -> B -> B) := forall x y z z', eqB z z' -> eqB (f x (f y z)) (f y (f x z')).
Definition transpose_restr2 (R : A -> A -> Prop) (f : A -> B -> B) :=
  forall x y z z', R x y -> eqB z z' -> eqB (f x (f y z)) (f y (f x z')).

Variable f : A -> B -> B.
Hypothesis Comp : Proper (eqA ==> eqB ==> eqB) f.

Lemma fold_right_eqlistA2 s s' (i j : B) (heqij : eqB i j) (heqss' : eqlistA s s') :
  eqB (fold_right f i s) (fold_right f j s').
Proof. induction heqss'; simpl; [| apply Comp]; assumption. Qed.

(** Proves the goal by [law], which has one starting value. *)
Local Ltac by_law law :=
  etransitivity; [apply law; assumption |];
  try (apply Comp; [reflexivity |]); apply fold_right_eqlistA2; [assumption | reflexivity].

Section Restricted.
Variable R : A -> A -> Prop.
Hypotheses (R_sym : Symmetric R) (R_compat : Proper (eqA ==> eqA ==> iff) R) (TraR : transpose_restr2 R f).

Let exchange : transpose_restr eqB R f := fun x y z related => TraR related (reflexivity z).

Lemma fold_right_commutes_restr2 s1 s2 x (i j : B) (heqij : eqB i j) :
  ForallOrdPairs R (s1 ++ x :: s2) -> eqB (fold_right f i (s1 ++ x :: s2)) (f x (fold_right f j (s1 ++ s2))).
Proof. intros pairs. by_law (fold_right_commutes_restr st i Comp exchange pairs). Qed.

Lemma fold_right_equivlistA_restr2 s s' (i j : B) :
  NoDupA s -> NoDupA s' -> ForallOrdPairs R s -> equivlistA s s' -> eqB i j ->
  eqB (fold_right f i s) (fold_right f j s').
Proof.
  intros first second pairs members same.
  by_law (fold_right_equivlistA_restr st i Comp R_sym R_compat exchange first second).
Qed.

Lemma fold_right_add_restr2 s' s (i j : B) x :
  NoDupA s -> NoDupA s' -> eqB i j -> ForallOrdPairs R s' -> ~ InA x s -> equivlistA s' (x :: s) ->
  eqB (fold_right f i s') (f x (fold_right f j s)).
Proof. intros. apply (@fold_right_equivlistA_restr2 s' (x :: s)); auto. Qed.
End Restricted.

Hypothesis Tra : transpose2 f.
Let exchange : transpose eqB f := fun x y z => Tra x y (reflexivity z).

Lemma fold_right_commutes2 s1 s2 (i : B) x x' :
  eqA x x' -> eqB (fold_right f i (s1 ++ x :: s2)) (f x' (fold_right f i (s1 ++ s2))).
Proof. intros same. rewrite (fold_right_commutes st i Comp exchange). apply Comp; [exact same | reflexivity]. Qed.

Lemma fold_right_equivlistA2 s s' (i j : B) :
  NoDupA s -> NoDupA s' -> eqB i j -> equivlistA s s' -> eqB (fold_right f i s) (fold_right f j s').
Proof. intros first second same members. by_law (fold_right_equivlistA st i Comp exchange first second). Qed.

Lemma fold_right_add2 s' s (i j : B) x :
  NoDupA s -> NoDupA s' -> eqB i j -> ~ InA x s -> equivlistA s' (x :: s) ->
  eqB (fold_right f i s') (f x (fold_right f j s)).
Proof. intros. apply (@fold_right_equivlistA2 s' (x :: s)); auto. Qed.
End FoldsFromEquivalents.

(** * With a decision *)

Section Decided.
Hypothesis eqA_dec : forall x y : A, {eqA x y} + {~ eqA x y}.

Lemma InA_dec : forall x l, {InA x l} + {~ InA x l}.
Proof.
  intros x l. induction l as [| y l IH]; [right; by_members |].
  destruct (eqA_dec x y); [left; auto |]. destruct IH; [left; auto | right; by_members].
Defined.

Fixpoint removeA (x : A) (l : list A) : list A :=
  match l with nil => nil | y :: tl => if eqA_dec x y then removeA x tl else y :: removeA x tl end.

Lemma removeA_filter : forall x l, removeA x l = filter (fun y => if eqA_dec x y then false else true) l.
Proof. intros x l. induction l as [| y l IH]; simpl; [| destruct (eqA_dec x y)]; congruence. Qed.

Lemma removeA_InA : forall l x y, InA y (removeA x l) <-> InA y l /\ ~ eqA x y.
Proof.
  intros l x y. induction l as [| z l IH]; simpl; [by_members |].
  assert (matches : eqA y z -> eqA x y <-> eqA x z) by (intros ->; reflexivity).
  destruct (eqA_dec x z); spell_out; tauto.
Qed.

Lemma removeA_NoDupA : forall s x, NoDupA s -> NoDupA (removeA x s).
Proof.
  intros s x distinct. induction distinct as [| y s fresh _ IH]; simpl; [constructor |].
  destruct (eqA_dec x y); [exact IH | constructor; [rewrite removeA_InA; tauto | exact IH]].
Qed.

Lemma removeA_equivlistA : forall l l' x, ~ InA x l -> equivlistA (x :: l) l' -> equivlistA l (removeA x l').
Proof.
  intros l l' x fresh members y. rewrite removeA_InA, <- (members y), InA_cons.
  generalize (@InA_eqA l y x) (@eqasym x y) (@eqasym y x). tauto.
Qed.
End Decided.

(** * With a strict order *)

Variable ltA : A -> A -> Prop.
Hypothesis ltA_strorder : StrictOrder ltA.
Hypothesis ltA_compat : Proper (eqA ==> eqA ==> iff) ltA.

Local Notation InfA := (HdRel ltA).
Local Notation SortA := (Sorted ltA).

Lemma InfA_ltA : forall l x y, ltA x y -> InfA y l -> InfA x l.
Proof. intros l x y below []; constructor. transitivity y; assumption. Qed.

#[global] Instance InfA_compat : Proper (eqA ==> eqlistA ==> iff) InfA.
Proof using eqA_equiv ltA_compat.
  intros x y same l l' [| u v m m' heads _]; split; intros bound; constructor; apply (ltA_compat same heads);
    exact (HdRel_inv bound).
Qed.

Lemma InfA_eqA : forall l x y, eqA x y -> InfA y l -> InfA x l.
Proof. intros l x y same. apply (InfA_compat same (reflexivity l)). Qed.

Lemma In_InfA : forall l x, (forall y, In y l -> ltA x y) -> InfA x l.
Proof. intros [| y l] x below; constructor. apply below, in_eq. Qed.

Lemma InA_InfA : forall l x, (forall y, InA y l -> ltA x y) -> InfA x l.
Proof. intros [| y l] x below; auto. Qed.

Lemma InfA_app : forall l1 l2 a, InfA a l1 -> InfA a l2 -> InfA a (l1 ++ l2).
Proof. intros l1 l2 a []; simpl; auto. Qed.

Lemma SortA_InfA_InA : forall l x a, SortA l -> InfA a l -> InA x l -> ltA a x.
Proof.
  intros l x a ordered. revert a. induction ordered as [| y l _ IH head]; intros a bound; [by_members |].
  apply HdRel_inv in bound. rewrite InA_cons. intros [same | member]; [rewrite same | transitivity y]; auto.
Qed.

Lemma InfA_alt : forall l x, SortA l -> (InfA x l <-> forall y, InA y l -> ltA x y).
Proof. intros l x ordered. split; [intros bound y; exact (SortA_InfA_InA ordered bound) | apply InA_InfA]. Qed.

Lemma SortA_app :
  forall l1 l2, SortA l1 -> SortA l2 -> (forall x y, InA x l1 -> InA y l2 -> ltA x y) -> SortA (l1 ++ l2).
Proof.
  intros l1 l2 first second. induction first as [| x l1 _ IH head]; intros below; simpl; [exact second |].
  constructor; [auto | apply InfA_app, InA_InfA; auto].
Qed.

Lemma SortA_NoDupA : forall l, SortA l -> NoDupA l.
Proof.
  induction 1 as [| x l ordered IH head]; constructor; trivial.
  intros member. exact (irreflexivity (SortA_InfA_InA ordered head member)).
Qed.

Lemma SortA_equivlistA_eqlistA : forall l l', SortA l -> SortA l' -> equivlistA l l' -> eqlistA l l'.
Proof.
  induction l as [| x l IH]; intros l' first second members.
  { symmetry in members. rewrite (equivlistA_nil_eq members). constructor. }
  destruct l' as [| y l']; [destruct (equivlistA_cons_nil members) |].
  destruct (Sorted_inv first) as [rest head], (Sorted_inv second) as [rest' head'].
  assert (same : eqA x y).
  { generalize (proj1 (members x)) (proj2 (members y)). spell_out. intros there back.
    destruct there as [| later]; auto. destruct back as [| later']; auto.
    destruct (asymmetry (SortA_InfA_InA rest head later') (SortA_InfA_InA rest' head' later)). }
  constructor; [exact same | apply IH; trivial].
  exact (@equivlistA_NoDupA_split l nil l' x y same (SortA_NoDupA first) (SortA_NoDupA second) members).
Qed.

Lemma filter_sort : forall f l, SortA l -> SortA (filter f l).
Proof.
  intros f. induction 1 as [| x l ordered IH head]; simpl; [constructor |]. destruct (f x); [constructor |]; trivial.
  apply In_InfA. intros y member. apply filter_In in member as [member _].
  exact (SortA_InfA_InA ordered head (In_InA member)).
Qed.

Lemma filter_split : forall f, (forall x y, f x = true -> f y = false -> ltA x y) ->
  forall l, SortA l -> l = filter f l ++ filter (fun x => negb (f x)) l.
Proof.
  intros f first. induction 1 as [| x l ordered IH head]; simpl; [reflexivity |].
  destruct (f x) eqn:test; simpl; [congruence |]. destruct (filter f l) as [| y m] eqn:kept; [simpl in *; congruence |].
  destruct (proj1 (filter_In f y l)) as [member test']; [rewrite kept; apply in_eq |].
  destruct (asymmetry (first y x test' test) (SortA_InfA_InA ordered head (In_InA member))).
Qed.

End UpToEquivalence.

#[global] Hint Constructors InA NoDupA eqlistA : core.

Arguments equivlistA_cons_nil {A} eqA {eqA_equiv} x l _.
Arguments equivlistA_nil_eq {A} eqA {eqA_equiv} l _.

(** * Association lists *)

Definition findA (A B : Type) :=
  fix findA (f : A -> bool) (l : list (A * B)) : option B :=
    match l with nil => None | (a, b) :: l => if f a then Some b else findA f l end.

Lemma findA_NoDupA (A B : Type) (eqA : A -> A -> Prop) (eqA_equiv : Equivalence eqA)
    (eqA_dec : forall x y, {eqA x y} + {~ eqA x y}) (l : list (A * B)) a b :
  NoDupA (fun p p' => eqA (fst p) (fst p')) l ->
  (InA (fun p p' => eqA (fst p) (fst p') /\ snd p = snd p') (a, b) l <->
   findA (fun a' => if eqA_dec a a' then true else false) l = Some b).
Proof.
  induction 1 as [| [k v] l fresh _ IH]; simpl; [rewrite InA_nil; easy |]. rewrite InA_cons. simpl.
  destruct (eqA_dec a k) as [same | other]; [| tauto]. split; [| intros [= <-]; auto].
  intros [[_ <-] | member]; [reflexivity |]. destruct fresh. apply InA_alt in member as (p & [near _] & member).
  apply InA_alt. exists p. split; [simpl in *; rewrite <- same |]; assumption.
Qed.

(** * Older names of [Proper] *)

Definition compat_bool {A : Type} (eqA : A -> A -> Prop) (f : A -> bool) := Proper (eqA ==> Logic.eq) f.
Definition compat_nat {A : Type} (eqA : A -> A -> Prop) (f : A -> nat) := Proper (eqA ==> Logic.eq) f.
Definition compat_P {A : Type} (eqA : A -> A -> Prop) (P : A -> Prop) := Proper (eqA ==> impl) P.
Definition compat_op {A B : Type} (eqA : A -> A -> Prop) (eqB : B -> B -> Prop) (f : A -> B -> B) :=
  Proper (eqA ==> eqB ==> eqB) f.
