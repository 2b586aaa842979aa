(** Lists with the same elements, each the same number of times. *)

Require Import Coq.Lists.List Coq.Logic.FinFun Coq.Program.Basics Coq.Classes.Morphisms.
Require Import Coq.Arith.PeanoNat.
Import ListNotations.

Inductive Permutation (A : Type) : list A -> list A -> Prop :=
| perm_nil : Permutation A [] []
| perm_skip (x : A) (l l' : list A) : Permutation A l l' -> Permutation A (x :: l) (x :: l')
| perm_swap (x y : A) (l : list A) : Permutation A (y :: x :: l) (x :: y :: l)
| perm_trans (l l' l'' : list A) :
    Permutation A l l' -> Permutation A l' l'' -> Permutation A l l''.
Arguments Permutation [A] _ _.
Arguments perm_trans [A] [l l' l''] _ _.
Arguments perm_swap [A] x y l.
Arguments perm_skip [A] x [l l'] _.
Arguments Permutation_ind [A] P f f0 f1 f2 [l l0] p.

Local Ltac through middle := apply (@perm_trans _ _ middle).

Lemma Permutation_refl [A : Type] (l : list A) : Permutation l l.
Proof. induction l; constructor; assumption. Qed.

#[global] Hint Resolve perm_nil perm_skip Permutation_refl : core.

Lemma Permutation_sym [A : Type] [l l' : list A] : Permutation l l' -> Permutation l' l.
Proof. intros shuffle. induction shuffle; eauto using perm_swap, perm_trans. Qed.

Lemma Permutation_trans [A : Type] [l l' l'' : list A] :
  Permutation l l' -> Permutation l' l'' -> Permutation l l''.
Proof. apply perm_trans. Qed.

(** * What a permutation keeps *)

Lemma Permutation_length [A : Type] [l l' : list A] : Permutation l l' -> length l = length l'.
Proof. intros shuffle. induction shuffle; simpl; congruence. Qed.

Lemma Permutation_in [A : Type] [l l' : list A] (x : A) : Permutation l l' -> In x l -> In x l'.
Proof. intros shuffle. induction shuffle; simpl; tauto. Qed.

Lemma Permutation_nil [A : Type] [l : list A] : Permutation [] l -> l = [].
Proof.
  intros shuffle. apply Permutation_length in shuffle. destruct l; [reflexivity | discriminate].
Qed.

Lemma Permutation_nil_cons [A : Type] [l : list A] [x : A] : ~ Permutation [] (x :: l).
Proof. intros shuffle. apply Permutation_nil in shuffle. discriminate. Qed.

Lemma Permutation_nil_app_cons [A : Type] (l l' : list A) (x : A) : ~ Permutation [] (l ++ x :: l').
Proof. intros shuffle. apply Permutation_nil in shuffle. destruct l; discriminate. Qed.

Lemma Permutation_map [A B : Type] (f : A -> B) [l l' : list A] :
  Permutation l l' -> Permutation (map f l) (map f l').
Proof. intros shuffle. induction shuffle; simpl; eauto using perm_swap, perm_trans. Qed.

Lemma Permutation_NoDup [A : Type] [l l' : list A] : Permutation l l' -> NoDup l -> NoDup l'.
Proof.
  intros shuffle. induction shuffle as [|x l l' shuffle IH |x y l |]; auto; intros distinct.
  - inversion distinct. constructor; eauto using Permutation_in, Permutation_sym.
  - inversion distinct as [|? ? fresh rest]. inversion rest. simpl in fresh.
    repeat constructor; simpl; intuition congruence.
Qed.

(** * Concatenation *)

Lemma Permutation_app_tail [A : Type] [l l' : list A] (tl : list A) :
  Permutation l l' -> Permutation (l ++ tl) (l' ++ tl).
Proof. intros shuffle. induction shuffle; simpl; eauto using perm_swap, perm_trans. Qed.

Lemma Permutation_app_head [A : Type] (l : list A) [tl tl' : list A] :
  Permutation tl tl' -> Permutation (l ++ tl) (l ++ tl').
Proof. intros shuffle. induction l; simpl; auto. Qed.

Lemma Permutation_app [A : Type] [l m l' m' : list A] :
  Permutation l l' -> Permutation m m' -> Permutation (l ++ m) (l' ++ m').
Proof.
  intros front back.
  through (l' ++ m); [apply Permutation_app_tail | apply Permutation_app_head]; assumption.
Qed.

Lemma Permutation_add_inside [A : Type] (a : A) [l l' tl tl' : list A] :
  Permutation l l' -> Permutation tl tl' -> Permutation (l ++ a :: tl) (l' ++ a :: tl').
Proof. auto using Permutation_app. Qed.

Lemma Permutation_middle [A : Type] (l1 l2 : list A) (a : A) :
  Permutation (a :: l1 ++ l2) (l1 ++ a :: l2).
Proof.
  induction l1 as [|b l1 IH]; simpl; [auto |]. eapply perm_trans; [apply perm_swap | auto].
Qed.

Lemma Permutation_cons_app [A : Type] [l : list A] (l1 l2 : list A) (a : A) :
  Permutation l (l1 ++ l2) -> Permutation (a :: l) (l1 ++ a :: l2).
Proof. intros shuffle. through (a :: l1 ++ l2); auto using Permutation_middle. Qed.

Lemma Permutation_cons_append [A : Type] (l : list A) (x : A) : Permutation (x :: l) (l ++ [x]).
Proof. apply Permutation_cons_app. rewrite app_nil_r. auto. Qed.

Lemma Permutation_app_comm [A : Type] (l l' : list A) : Permutation (l ++ l') (l' ++ l).
Proof.
  induction l as [|a l IH]; simpl; [rewrite app_nil_r; auto | apply Permutation_cons_app, IH].
Qed.

Lemma Permutation_app_rot [A : Type] (l1 l2 l3 : list A) :
  Permutation (l1 ++ l2 ++ l3) (l2 ++ l3 ++ l1).
Proof. rewrite (app_assoc l2). apply Permutation_app_comm. Qed.

Lemma Permutation_app_swap_app [A : Type] (l1 l2 l3 : list A) :
  Permutation (l1 ++ l2 ++ l3) (l2 ++ l1 ++ l3).
Proof. rewrite !app_assoc. apply Permutation_app_tail, Permutation_app_comm. Qed.

Lemma Permutation_app_middle [A : Type] (l l1 l2 l3 l4 : list A) :
  Permutation (l1 ++ l2) (l3 ++ l4) -> Permutation (l1 ++ l ++ l2) (l3 ++ l ++ l4).
Proof.
  intros shuffle. eapply perm_trans; [apply Permutation_app_swap_app |].
  eapply perm_trans; [| apply Permutation_app_swap_app]. apply Permutation_app_head, shuffle.
Qed.

Lemma Permutation_elt [A : Type] (l1 l2 l1' l2' : list A) (a : A) :
  Permutation (l1 ++ l2) (l1' ++ l2') -> Permutation (l1 ++ a :: l2) (l1' ++ a :: l2').
Proof. exact (@Permutation_app_middle A [a] l1 l2 l1' l2'). Qed.

Lemma Permutation_middle2 [A : Type] (l1 l2 l3 : list A) (a b : A) :
  Permutation (a :: b :: l1 ++ l2 ++ l3) (l1 ++ a :: l2 ++ b :: l3).
Proof. apply Permutation_cons_app. rewrite !app_assoc. apply Permutation_middle. Qed.

Lemma Permutation_Add [A : Type] [a : A] [l l' : list A] : Add a l l' -> Permutation (a :: l) l'.
Proof. intros added. induction added; [auto |]. eapply perm_trans; [apply perm_swap | auto]. Qed.

Lemma Permutation_rev [A : Type] (l : list A) : Permutation l (rev l).
Proof.
  induction l as [|a l IH]; simpl; [auto |].
  through (a :: rev l); auto using Permutation_cons_append.
Qed.

Notation Permutation_app_swap := Permutation_app_comm (only parsing).

(** * Cancellation *)

(** An element taken out on one side can be taken out on the other. *)
Local Lemma Private_follow (A : Type) (a : A) (l1 l2 : list A) : Permutation l1 l2 ->
  forall rest1, Add a rest1 l1 -> exists rest2, Add a rest2 l2 /\ Permutation rest1 rest2.
Proof.
  intros shuffle.
  induction shuffle as [|x l l' shuffle IH |x y l |l l' l'' _ front _ back]; intros rest1 added.
  - inversion added.
  - inversion added as [|? rest ? deeper]; subst; [exists l'; auto using Add_head |].
    destruct (IH rest deeper) as (rest2 & there & same). exists (x :: rest2). auto using Add_cons.
  - inversion added as [|? rest ? deeper]; subst; [exists (x :: l); auto using Add |].
    inversion deeper as [|? tail ? deepest]; subst; [exists (y :: l); auto using Add |].
    exists (x :: y :: tail). auto using Add_cons, perm_swap.
  - destruct (front rest1 added) as (middle & between & first).
    destruct (back middle between) as (rest2 & there & second). eauto using perm_trans.
Qed.

(** Which occurrence is taken out makes no difference. *)
Local Lemma Private_any_occurrence (A : Type) (a : A) (rest1 l : list A) : Add a rest1 l ->
  forall rest2, Add a rest2 l -> Permutation rest1 rest2.
Proof.
  intros added.
  induction added as [l |x rest l added IH]; intros rest2 other; inversion other; subst;
    auto using Permutation_Add, Permutation_sym.
Qed.

Lemma Permutation_Add_inv [A : Type] [a : A] [l1 l2 : list A] :
  Permutation l1 l2 -> forall l1' l2' : list A, Add a l1' l1 -> Add a l2' l2 -> Permutation l1' l2'.
Proof.
  intros shuffle l1' l2' first second.
  destruct (Private_follow A a l1 l2 shuffle l1' first) as (rest & there & same).
  exact (perm_trans same (Private_any_occurrence A a rest l2 there l2' second)).
Qed.

Lemma Permutation_app_inv [A : Type] (l1 l2 l3 l4 : list A) (a : A) :
  Permutation (l1 ++ a :: l2) (l3 ++ a :: l4) -> Permutation (l1 ++ l2) (l3 ++ l4).
Proof.
  intros shuffle. eapply Permutation_Add_inv; [exact shuffle | apply Add_app | apply Add_app].
Qed.

Lemma Permutation_cons_inv [A : Type] [l l' : list A] [a : A] :
  Permutation (a :: l) (a :: l') -> Permutation l l'.
Proof. exact (@Permutation_app_inv A [] l [] l' a). Qed.

Lemma Permutation_cons_app_inv [A : Type] [l : list A] (l1 l2 : list A) [a : A] :
  Permutation (a :: l) (l1 ++ a :: l2) -> Permutation l (l1 ++ l2).
Proof. exact (@Permutation_app_inv A [] l l1 l2 a). Qed.

Lemma Permutation_app_inv_m [A : Type] (l l1 l2 l3 l4 : list A) :
  Permutation (l1 ++ l ++ l2) (l3 ++ l ++ l4) -> Permutation (l1 ++ l2) (l3 ++ l4).
Proof.
  induction l as [|a l IH]; [trivial |]. intros shuffle. apply IH.
  eapply Permutation_app_inv, shuffle.
Qed.

Lemma Permutation_app_inv_l [A : Type] (l l1 l2 : list A) :
  Permutation (l ++ l1) (l ++ l2) -> Permutation l1 l2.
Proof. exact (@Permutation_app_inv_m A l [] l1 [] l2). Qed.

Lemma Permutation_app_inv_r [A : Type] (l l1 l2 : list A) :
  Permutation (l1 ++ l) (l2 ++ l) -> Permutation l1 l2.
Proof. generalize (@Permutation_app_inv_m A l l1 [] l2 []). rewrite !app_nil_r. trivial. Qed.

Lemma Permutation_vs_elt_inv [A : Type] [l : list A] (l1 l2 : list A) (a : A) :
  Permutation l (l1 ++ a :: l2) -> exists l' l'' : list A, l = l' ++ a :: l''.
Proof.
  intros shuffle. apply in_split.
  eapply Permutation_in; [apply Permutation_sym, shuffle | apply in_or_app; simpl; auto].
Qed.

Lemma Permutation_vs_cons_inv [A : Type] [l l1 : list A] [a : A] :
  Permutation l (a :: l1) -> exists l' l'' : list A, l = l' ++ a :: l''.
Proof. exact (@Permutation_vs_elt_inv A l [] l1 a). Qed.

Lemma Permutation_repeat [A : Type] (x : A) (n : nat) [l : list A] :
  Permutation l (repeat x n) -> l = repeat x n.
Proof.
  revert l.
  induction n as [|n IH]; simpl; intros l shuffle; [apply Permutation_nil, Permutation_sym, shuffle
    |].
  destruct l as [|b l]; [destruct (Permutation_nil_cons shuffle) |].
  assert (b = x) as -> by (apply (repeat_spec (S n)); eapply Permutation_in; [exact shuffle | left;
    reflexivity]).
  f_equal. apply IH. eapply Permutation_cons_inv, shuffle.
Qed.

Lemma Permutation_length_1_inv [A : Type] [a : A] [l : list A] : Permutation [a] l -> l = [a].
Proof. intros shuffle. apply (@Permutation_repeat A a 1), Permutation_sym, shuffle. Qed.

Lemma Permutation_length_1 [A : Type] [a b : A] : Permutation [a] [b] -> a = b.
Proof. intros shuffle. apply Permutation_length_1_inv in shuffle. congruence. Qed.

Lemma Permutation_length_2_inv [A : Type] [a1 a2 : A] [l : list A] :
  Permutation [a1; a2] l -> l = [a1; a2] \/ l = [a2; a1].
Proof.
  intros shuffle.
  destruct (@Permutation_vs_cons_inv A l [a2] a1 (Permutation_sym shuffle)) as (front & back & ->).
  apply Permutation_cons_app_inv, Permutation_length_1_inv in shuffle.
  destruct front as [|b [|c front]]; simpl in *; [left | right | discriminate]; congruence.
Qed.

Lemma Permutation_length_2 [A : Type] [a1 a2 b1 b2 : A] :
  Permutation [a1; a2] [b1; b2] -> a1 = b1 /\ a2 = b2 \/ a1 = b2 /\ a2 = b1.
Proof.
  intros shuffle. destruct (Permutation_length_2_inv shuffle); [left | right]; split; congruence.
Qed.

(** * Lists without repetition *)

Lemma NoDup_Permutation_bis [A : Type] [l l' : list A] :
  NoDup l -> length l' <= length l -> incl l l' -> Permutation l l'.
Proof.
  intros distinct. revert l'.
  induction distinct as [|a l fresh _ IH]; intros l' short included; [destruct l'; [auto | inversion short] |].
  destruct (in_split a l' (included a (or_introl eq_refl))) as (front & back & ->).
  apply Permutation_cons_app, IH; [rewrite app_length in *; simpl in short; lia |].
  intros b member. apply in_or_app.
  destruct (in_app_or _ _ _ (included b (or_intror member))) as [| [<- |]]; tauto.
Qed.

Lemma NoDup_Permutation [A : Type] [l l' : list A] :
  NoDup l -> NoDup l' -> (forall x : A, In x l <-> In x l') -> Permutation l l'.
Proof.
  intros distinct distinct' same.
  apply NoDup_Permutation_bis; [| apply NoDup_incl_length |]; trivial; intros x; apply same.
Qed.

(** * Images and counts *)

Lemma Permutation_image [A B : Type] (f : A -> B) [a : B] [l : list B] (l' : list A) :
  Permutation (a :: l) (map f l') -> exists a' : A, a = f a'.
Proof.
  intros shuffle.
  destruct (proj1 (in_map_iff f l' a)) as (a' & image & _); [eapply Permutation_in; [exact shuffle |
    left; reflexivity] | eauto].
Qed.

Lemma Permutation_Forall2 [A B : Type] [P : A -> B -> Prop] [l1 l1' : list A] [l2 : list B] :
  Permutation l1 l1' -> Forall2 P l1 l2 -> exists l2' : list B, Permutation l2 l2' /\ Forall2 P l1' l2'.
Proof.
  intros shuffle. revert l2.
  induction shuffle as [|x l l' _ IH |x y l |l l' l'' _ front _ back]; intros l2 related.
  - eauto.
  - inversion related as [|? b ? tail head rest].
    destruct (IH tail rest) as (tail' & same & others). exists (b :: tail').
    auto using Forall2_cons.
  - inversion related as [|? b ? tail head rest]. inversion rest as [|? c ? tail' second others].
    exists (c :: b :: tail'). auto using perm_swap, Forall2_cons.
  - destruct (front l2 related) as (middle & first & between).
    destruct (back middle between) as (last & second & there). eauto using perm_trans.
Qed.

Lemma Permutation_map_inv [A B : Type] (f : A -> B) [l1 : list B] (l2 : list A) :
  Permutation l1 (map f l2) -> exists l3 : list A, l1 = map f l3 /\ Permutation l2 l3.
Proof.
  intros shuffle.
  destruct (@Permutation_Forall2 B A (fun b a => b = f a) (map f l2) l1 l2) as (l3 & same & images);
    [apply Permutation_sym, shuffle | clear shuffle; induction l2; constructor; auto |].
  exists l3. split; [| exact same]. clear shuffle same. induction images; simpl; congruence.
Qed.

Lemma Permutation_count_occ [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) (l1 l2 : list A) :
  Permutation l1 l2 <-> (forall x : A, count_occ eq_dec l1 x = count_occ eq_dec l2 x).
Proof.
  split.
  - intros shuffle x. induction shuffle; simpl; repeat destruct (eq_dec _ x); congruence.
  - revert l2. induction l1 as [|a l1 IH]; intros l2 counts.
    + destruct l2 as [|b l2]; [auto |]. specialize (counts b). simpl in counts.
      destruct (eq_dec b b); congruence.
    + destruct (in_split a l2) as (front & back & ->);
        [apply (count_occ_In eq_dec); rewrite <- counts; simpl; destruct (eq_dec a a); [lia | congruence] |].
      apply Permutation_cons_app, IH. intros x. specialize (counts x). rewrite count_occ_app in *.
      simpl in counts. destruct (eq_dec a x); lia.
Qed.

Lemma Permutation_ind_bis [A : Type] (P : list A -> list A -> Prop) :
  P [] [] -> (forall (x : A) (l l' : list A), Permutation l l' -> P l l' -> P (x :: l) (x :: l')) ->
  (forall (x y : A) (l l' : list A), Permutation l l' -> P l l' -> P (y :: x :: l) (x :: y :: l')) ->
  (forall l l' l'' : list A, Permutation l l' -> P l l' -> Permutation l' l'' -> P l' l'' -> P l l'') ->
  forall l l' : list A, Permutation l l' -> P l l'.
Proof.
  intros empty skip swap trans. assert (refl : forall l, P l l) by (intros l; induction l; auto).
  intros l l' shuffle. induction shuffle; eauto.
Qed.

(** * Permutations as a relation to rewrite with *)

Lemma Permutation_Equivalence (A : Type) : Equivalence (@Permutation A).
Proof.
  exact (Build_Equivalence _ (@Permutation_refl A) (@Permutation_sym A) (@Permutation_trans A)).
Defined.

Lemma Permutation_refl' [A : Type] : Proper (eq ==> @Permutation A) id.
Proof. intros l l' <-. apply Permutation_refl. Qed.

Lemma Permutation_cons [A : Type] : Proper (eq ==> @Permutation A ==> @Permutation A) cons.
Proof. intros a a' <- l l'. apply perm_skip. Qed.

Lemma Permutation_app' [A : Type] : Proper (@Permutation A ==> @Permutation A ==> @Permutation A) (@app A).
Proof. intros l l' front m m' back. apply Permutation_app; assumption. Qed.

Lemma Permutation_rev' [A : Type] : Proper (@Permutation A ==> @Permutation A) (@rev A).
Proof.
  intros l l' shuffle. through l; [apply Permutation_sym, Permutation_rev |].
  through l'; [exact shuffle | apply Permutation_rev].
Qed.

Lemma Permutation_length' [A : Type] : Proper (@Permutation A ==> eq) (@length A).
Proof. intros l l'. apply Permutation_length. Qed.

Lemma Permutation_map' [A B : Type] (f : A -> B) : Proper (@Permutation A ==> @Permutation B) (map f).
Proof. intros l l'. apply Permutation_map. Qed.

Lemma Permutation_in' [A : Type] : Proper (eq ==> @Permutation A ==> iff) (@In A).
Proof. intros a a' <- l l' shuffle. split; apply Permutation_in; auto using Permutation_sym. Qed.

Lemma Permutation_NoDup' [A : Type] : Proper (@Permutation A ==> iff) (@NoDup A).
Proof. intros l l' shuffle. split; apply Permutation_NoDup; auto using Permutation_sym. Qed.

Lemma Permutation_Forall [A : Type] [P : A -> Prop] : Proper (@Permutation A ==> impl) (Forall P).
Proof.
  intros l l' shuffle. red. apply incl_Forall. intros a.
  apply Permutation_in, Permutation_sym, shuffle.
Qed.

Lemma Permutation_Exists [A : Type] [P : A -> Prop] : Proper (@Permutation A ==> impl) (Exists P).
Proof. intros l l' shuffle. red. apply incl_Exists. intros a. apply Permutation_in, shuffle. Qed.

Lemma Permutation_flat_map [A B : Type] (g : A -> list B) : Proper (@Permutation A ==> @Permutation B) (flat_map g).
Proof.
  intros l l' shuffle.
  induction shuffle; simpl; eauto using Permutation_app_head, Permutation_app_swap_app, perm_trans.
Qed.

Lemma Permutation_list_sum : Proper (@Permutation nat ==> eq) list_sum.
Proof. intros l l' shuffle. unfold list_sum, list_max. induction shuffle; simpl; lia. Qed.

Lemma Permutation_list_max : Proper (@Permutation nat ==> eq) list_max.
Proof. intros l l' shuffle. unfold list_sum, list_max. induction shuffle; simpl; lia. Qed.

#[global] Existing Instances Permutation_Equivalence Permutation_refl' Permutation_cons.
#[global] Existing Instances Permutation_app' Permutation_rev' Permutation_length' Permutation_map'.
#[global] Existing Instances Permutation_in' Permutation_NoDup' Permutation_Forall.
#[global] Existing Instances Permutation_Exists Permutation_flat_map.
#[global] Existing Instances Permutation_list_sum Permutation_list_max.

(** * Permutations as exchanges of neighbours *)

Inductive Permutation_transp (A : Type) : list A -> list A -> Prop :=
| perm_t_refl l : Permutation_transp A l l
| perm_t_swap x y l1 l2 : Permutation_transp A (l1 ++ y :: x :: l2) (l1 ++ x :: y :: l2)
| perm_t_trans l l' l'' : Permutation_transp A l l' -> Permutation_transp A l' l'' -> Permutation_transp A l l''.
Arguments Permutation_transp [A] _ _.
Arguments perm_t_refl [A] l.
Arguments perm_t_swap [A] x y l1 l2.
Arguments perm_t_trans [A] [l l' l''] _ _.
Arguments Permutation_transp_ind [A] P f f0 f1 [l l0] p.

Lemma Permutation_transp_sym [A : Type] : Symmetric (@Permutation_transp A).
Proof. induction 1; eauto using perm_t_refl, perm_t_swap, perm_t_trans. Qed.

#[global] Instance Permutation_transp_equiv (A : Type) : Equivalence (@Permutation_transp A) | 100 :=
  Build_Equivalence _ (@perm_t_refl A) (@Permutation_transp_sym A) (@perm_t_trans A).

Lemma Permutation_transp_cons :
  forall [A : Type] (x : A) [l1 l2 : list A], Permutation_transp l1 l2 -> Permutation_transp (x :: l1) (x :: l2).
Proof.
  intros A x l1 l2 shuffle.
  induction shuffle; [apply perm_t_refl | apply (perm_t_swap _ _ (x :: _)) | eapply perm_t_trans; eassumption].
Qed.

Lemma Permutation_Permutation_transp :
  forall [A : Type] (l1 l2 : list A), Permutation l1 l2 <-> Permutation_transp l1 l2.
Proof.
  split; induction 1; eauto using perm_t_refl, perm_t_trans, Permutation_transp_cons, perm_trans,
    Permutation_app_head, perm_swap.
  apply (perm_t_swap _ _ nil).
Qed.

Lemma Permutation_ind_transp :
  forall [A : Type] (P : list A -> list A -> Prop), (forall l : list A, P l l) ->
  (forall (x y : A) (l1 l2 : list A), P (l1 ++ y :: x :: l2) (l1 ++ x :: y :: l2)) ->
  (forall l l' l'' : list A, Permutation l l' -> P l l' -> Permutation l' l'' -> P l' l'' -> P l l'') ->
  forall l1 l2 : list A, Permutation l1 l2 -> P l1 l2.
Proof.
  intros A P refl swap trans l1 l2 shuffle. apply Permutation_Permutation_transp in shuffle.
  induction shuffle as [| | l l' l'' first IH second IH']; trivial.
  apply Permutation_Permutation_transp in first, second. eauto.
Qed.

Lemma Permutation_morph_transp [A : Type] (P : list A -> Prop) :
  (forall a b l1 l2, P (l1 ++ a :: b :: l2) -> P (l1 ++ b :: a :: l2)) -> Proper (@Permutation A ==> impl) P.
Proof. intros swap. refine (@Permutation_ind_transp A _ _ _ _); unfold impl; auto. Qed.

Lemma Permutation_vs_cons_cons_inv :
  forall [A : Type] [l l' : list A] [a b : A], Permutation l (a :: b :: l') -> exists l1 l2 l3 : list A,
  l = l1 ++ a :: l2 ++ b :: l3 \/ l = l1 ++ b :: l2 ++ a :: l3.
Proof.
  intros A l l' a b shuffle. destruct (Permutation_vs_cons_inv shuffle) as (l1 & l2 & ->).
  assert (member : In b (l1 ++ l2)).
  { symmetry in shuffle. apply Permutation_cons_app_inv in shuffle. exact (Permutation_in b shuffle (in_eq b l')). }
  apply in_app_or in member as [member | member]; apply in_split in member as (m1 & m2 & ->).
  - exists m1, m2, l2. right. symmetry. apply (app_assoc m1 (b :: m2)).
  - exists l1, m1, m2. left. reflexivity.
Qed.

Lemma Permutation_elt_map_inv :
  forall [A B : Type] (f : A -> B) (l1 l2 l3 : list B) (l4 : list A) [a : B],
  Permutation (l1 ++ a :: l2) (l3 ++ map f l4) -> (forall b : A, a <> f b) -> exists l1' l2' : list B,
  l3 = l1' ++ a :: l2'.
Proof.
  intros A B f l1 l2 l3 l4 a shuffle other. apply in_split.
  destruct (in_app_or _ _ _ (Permutation_in a shuffle (in_elt a l1 l2))) as [member | member]; [exact member |].
  apply in_map_iff in member as (b & image & _). destruct (other b). auto.
Qed.

Lemma nat_bijection_Permutation :
  forall [n : nat] [f : nat -> nat], bFun n f -> Injective f -> let l := seq 0 n in Permutation (map f l) l.
Proof.
  intros n f bounded injective.
  apply NoDup_Permutation_bis; [apply Injective_map_NoDup, seq_NoDup; exact injective | rewrite map_length;
    trivial |].
  intros y member. apply in_map_iff in member as (x & <- & member). rewrite in_seq in *. generalize (bounded x). lia.
Qed.

(** * Permutations as functions on positions *)

Local Lemma Private_by_positions [A : Type] (l l' : list A) (f : nat -> nat) :
  length l = length l' -> Injective f -> (forall n, nth_error l' n = nth_error l (f n)) -> Permutation l l'.
Proof.
  intros size injective same. destruct l as [| d rest] eqn:shape; [destruct l'; easy |]. rewrite <- shape in *.
  clear shape.
  assert (listed : forall m : list A, m = map (fun n => nth n m d) (seq 0 (length m))).
  { induction m as [| a m IH]; simpl; [| rewrite <- seq_shift, map_map, <- IH]; reflexivity. }
  rewrite (listed l), (listed l'), <- size. symmetry. rewrite (map_ext _ (fun n => nth (f n) l d)).
  - rewrite <- (map_map f (fun n => nth n l d)). apply Permutation_map, nat_bijection_Permutation; [| exact injective].
    intros n inside. apply nth_error_Some. rewrite <- same. apply nth_error_Some. lia.
  - intros n. rewrite <- !nth_default_eq. unfold nth_default. rewrite same. reflexivity.
Qed.

Lemma Permutation_nth_error_bis :
  forall [A : Type] (l l' : list A), Permutation l l' <->
  (exists f : nat -> nat, Injective f /\ bFun (length l) f /\ (forall n : nat, nth_error l' n = nth_error l (f n))).
Proof.
  intros A l l'. split.
  - induction 1 as [| x l l' _ (f & injective & bounded & same) | x y l |
      l l' l'' shuffle (f & injective & bounded & same) _ (g & injective' & bounded' & same')].
  + exists (fun n => n). repeat split; intros n; trivial.
  + exists (fun n => match n with 0 => 0 | S k => S (f k) end). split; [intros [| a] [| b] [= ]; auto |].
  split; intros [| n]; simpl; auto using Nat.lt_0_succ. generalize (bounded n). lia.
  + exists (fun n => match n with 0 => 1 | 1 => 0 | _ => n end). split; [intros [| [| a]] [| [| b]]; easy |].
  split; intros [| [| n]]; simpl; trivial; lia.
  + exists (fun n => f (g n)). rewrite <- (Permutation_length shuffle) in bounded'. split; [intros a b ?; auto |].
  split; intros n; [auto | rewrite same'; apply same].
  - intros (f & injective & bounded & same). apply Private_by_positions with f; trivial.
  apply Nat.le_antisymm; [| apply nth_error_None; rewrite same; apply nth_error_None].
  + destruct (Nat.le_gt_cases (length l) (length l')) as [| shorter]; trivial.
    apply bounded, nth_error_Some in shorter. rewrite <- same in shorter. apply nth_error_Some in shorter. lia.
  + destruct (Nat.le_gt_cases (length l) (f (length l))) as [| inside]; trivial.
  destruct (proj1 (bInjective_bSurjective bounded) (fun a b _ _ => injective a b) _ inside) as (x & small & image).
  apply injective in image. lia.
Qed.

Lemma Permutation_nth_error :
  forall [A : Type] (l l' : list A), Permutation l l' <->
  length l = length l' /\ (exists f : nat -> nat,
  Injective f /\ (forall n : nat, nth_error l' n = nth_error l (f n))).
Proof.
  intros A l l'.
  split; [| intros (size & f & injective & same); exact (Private_by_positions l l' f size injective same)].
  intros shuffle. split; [apply Permutation_length, shuffle |].
  apply Permutation_nth_error_bis in shuffle as (f & injective & _ & same). eauto.
Qed.

Lemma Permutation_nth :
  forall [A : Type] (l l' : list A) (d : A), Permutation l l' <->
  (let n := length l in length l' = n /\
  (exists f : nat -> nat, bFun n f /\ bInjective n f /\ (forall x : nat, x < n -> nth x l' d = nth (f x) l d))).
Proof.
  intros A l l' d. cbv zeta. split.
  - intros shuffle. split; [symmetry; apply Permutation_length, shuffle |].
  apply Permutation_nth_error_bis in shuffle as (f & injective & bounded & same). exists f.
  split; [exact bounded | split; [intros a b _ _; apply injective |]]. intros x _. rewrite <- !nth_default_eq.
  unfold nth_default. rewrite same. reflexivity.
  - intros (size & f & bounded & injective & same).
  apply (Private_by_positions l l' (fun n => if n <? length l then f n else n)); [auto | |].
  + intros a b. generalize (bounded a) (bounded b) (injective a b).
    destruct (Nat.ltb_spec a (length l)), (Nat.ltb_spec b (length l)); lia.
  + intros n.
    destruct (Nat.ltb_spec n (length l)) as [inside | outside];
      [rewrite !(nth_error_nth' _ d), same; auto; lia | rewrite !(proj2 (nth_error_None _ _)); trivial; lia].
Qed.

(** * Implicit arguments that follow a premise *)

Arguments Permutation_Add_inv [A] [a] [l1 l2] _ [l1' l2'] _ _.
Arguments Permutation_Exists [A] [P] [x y] _ _ : rename.
Arguments Permutation_Forall [A] [P] [x y] _ _ : rename.
Arguments Permutation_NoDup' [A] [x y] _ : rename.
Arguments Permutation_app' [A] [x y] _ [x y] _ : rename.
Arguments Permutation_cons [A] [x y] _ [x y] _ : rename.
Arguments Permutation_flat_map [A B] g [x y] _ : rename.
Arguments Permutation_in' [A] [x y] _ [x y] _ : rename.
Arguments Permutation_ind_bis [A] P _ _ _ _ [l l'] _.
Arguments Permutation_length' [A] [x y] _ : rename.
Arguments Permutation_list_max [x y] _ : rename.
Arguments Permutation_list_sum [x y] _ : rename.
Arguments Permutation_map' [A B] f [x y] _ : rename.
Arguments Permutation_refl' [A] [x y] _ : rename.
Arguments Permutation_rev' [A] [x y] _ : rename.
Arguments Permutation_ind_transp [A] P _ _ _ [l1 l2] _.
Arguments Permutation_morph_transp [A] P _ [x y] _ _ : rename.
Arguments Permutation_transp_sym [A] [x y] _ : rename.
