(** Numbers, characters, strings and pairs as ordered types of the older signature. *)

Require Import Coq.Structures.OrderedType Coq.ZArith.ZArith_base Coq.Arith.PeanoNat.
Require Import Coq.Strings.Ascii Coq.Strings.String.
Require Coq.ZArith.ZArith Coq.NArith.NArith.

Module Type UsualOrderedType.
Parameter Inline t : Type.
Definition eq := @Logic.eq t.
Parameter Inline lt : t -> t -> Prop.
Definition eq_refl := @Logic.eq_refl t.
Definition eq_sym := @Logic.eq_sym t.
Definition eq_trans := @Logic.eq_trans t.
Axiom lt_trans : forall x y z : t, lt x y -> lt y z -> lt x z.
Axiom lt_not_eq : forall x y : t, lt x y -> ~ eq x y.
Parameter compare : forall x y : t, Compare lt eq x y.
Parameter eq_dec : forall x y : t, {eq x y} + {~ eq x y}.
End UsualOrderedType.

Module UOT_to_OT (U : UsualOrderedType) <: OrderedType := U.

(** Computes as [c] does, whatever the proof of [spec]. *)
Local Definition Private_compare {X : Type} {lt : X -> X -> Prop} {x y : X} {c : comparison}
    (spec : CompareSpec (x = y) (lt x y) (lt y x) c) : Compare lt Logic.eq x y :=
  match CompareSpec2Type spec with
  | CompEqT _ _ same => EQ same
  | CompLtT _ _ below => LT below
  | CompGtT _ _ above => GT above
  end.

Module Type Private_Order.
Parameter Inline t : Set.
Parameter Inline lt : t -> t -> Prop.
End Private_Order.

Module Type Private_Laws (Import O : Private_Order).
Parameter compare : t -> t -> comparison.
Parameter eq_dec : forall n m : t, {n = m} + {n <> m}.
Axiom compare_spec : forall x y : t, CompareSpec (x = y) (lt x y) (lt y x) (compare x y).
Axiom lt_trans : forall x y z : t, lt x y -> lt y z -> lt x z.
Axiom lt_irrefl : forall x : t, ~ lt x x.
End Private_Laws.

Module Private_Numbers (O : Private_Order) (Laws : Private_Laws O).
Definition t := O.t.
Definition eq := @Logic.eq O.t.
Definition eq_refl := @Logic.eq_refl t.
Definition eq_sym := @Logic.eq_sym t.
Definition eq_trans := @Logic.eq_trans t.
Definition lt := O.lt.
Definition eq_dec := Laws.eq_dec.

Lemma lt_trans : forall x y z : t, lt x y -> lt y z -> lt x z.
Proof. exact Laws.lt_trans. Qed.

Lemma lt_not_eq : forall x y : t, lt x y -> ~ eq x y.
Proof. intros x y below <-. exact (Laws.lt_irrefl x below). Qed.

Definition compare (x y : O.t) : Compare lt eq x y := Private_compare (lt := O.lt) (Laws.compare_spec x y).
End Private_Numbers.

Module Nat_as_OT <: UsualOrderedType := Private_Numbers Nat Nat.
Module Z_as_OT <: UsualOrderedType := Private_Numbers Z.Private_Order Z.
Module Positive_as_OT <: UsualOrderedType := Private_Numbers Pos.Private_Order Pos.
Module N_as_OT <: UsualOrderedType := Private_Numbers N.Private_Order N.

Module PairOrderedType (O1 O2 : OrderedType) <: OrderedType.
Module MO1 := OrderedTypeFacts O1.
Module MO2 := OrderedTypeFacts O2.

Definition t := prod O1.t O2.t.
Definition eq (x y : t) := O1.eq (fst x) (fst y) /\ O2.eq (snd x) (snd y).
Definition lt (x y : t) := O1.lt (fst x) (fst y) \/ O1.eq (fst x) (fst y) /\ O2.lt (snd x) (snd y).

Local Ltac by_parts := repeat split; solve [MO1.order | MO2.order].

Lemma eq_refl : forall x : t, eq x x.
Proof. intros x. by_parts. Qed.

Lemma eq_sym : forall x y : t, eq x y -> eq y x.
Proof. intros x y []. by_parts. Qed.

Lemma eq_trans : forall x y z : t, eq x y -> eq y z -> eq x z.
Proof. intros x y z [] []. by_parts. Qed.

Lemma lt_trans : forall x y z : t, lt x y -> lt y z -> lt x z.
Proof. intros x y z [| []] [| []]; [left .. | right]; by_parts. Qed.

Lemma lt_not_eq : forall x y : t, lt x y -> ~ eq x y.
Proof. intros x y [| []] []; by_parts. Qed.

Definition compare : forall x y : t, Compare lt eq x y.
Proof.
  intros [x1 x2] [y1 y2]. destruct (O1.compare x1 y1) as [below | same | above].
  - exact (@LT t lt eq (x1, x2) (y1, y2) (or_introl below)).
  - destruct (O2.compare x2 y2) as [below | same' | above].
    + exact (@LT t lt eq (x1, x2) (y1, y2) (or_intror (conj same below))).
    + exact (@EQ t lt eq (x1, x2) (y1, y2) (conj same same')).
    + exact (@GT t lt eq (x1, x2) (y1, y2) (or_intror (conj (O1.eq_sym same) above))).
  - exact (@GT t lt eq (x1, x2) (y1, y2) (or_introl above)).
Defined.

Definition eq_dec : forall x y : t, {eq x y} + {~ eq x y}.
Proof.
  intros x y. unfold eq.
  destruct (O1.eq_dec (fst x) (fst y)); [destruct (O2.eq_dec (snd x) (snd y)); [left | right] | right]; tauto.
Defined.
End PairOrderedType.

Module Ascii_as_OT <: UsualOrderedType.
Definition t := ascii.
Definition eq := @Logic.eq ascii.
Definition eq_refl := @Logic.eq_refl t.
Definition eq_sym := @Logic.eq_sym t.
Definition eq_trans := @Logic.eq_trans t.
Definition cmp : ascii -> ascii -> comparison := Ascii.compare.
Definition lt (x y : ascii) := (N_of_ascii x < N_of_ascii y)%N.
Definition eq_dec := ascii_dec.

Lemma cmp_eq (a b : ascii) : cmp a b = Eq <-> a = b.
Proof. split; [apply Ascii.compare_eq_iff | intros []; apply N.compare_refl]. Qed.

Lemma cmp_lt_nat (a b : ascii) : cmp a b = Lt <-> (nat_of_ascii a < nat_of_ascii b)%nat.
Proof. change (lt a b <-> (nat_of_ascii a < nat_of_ascii b)%nat). unfold lt, nat_of_ascii. lia. Qed.

Lemma cmp_antisym (a b : ascii) : cmp a b = CompOpp (cmp b a).
Proof. apply N.compare_antisym. Qed.

Lemma lt_trans (x y z : ascii) : lt x y -> lt y z -> lt x z.
Proof. apply N.lt_trans. Qed.

Lemma lt_not_eq (x y : ascii) : lt x y -> x <> y.
Proof. intros below <-. exact (N.lt_irrefl _ below). Qed.

Lemma Private_spec (a b : ascii) : CompareSpec (a = b) (lt a b) (lt b a) (cmp a b).
Proof. destruct (cmp a b) eqn:outcome; constructor; [apply cmp_eq | | apply N.gt_lt]; exact outcome. Qed.

Definition compare (a b : ascii) : Compare lt eq a b := Private_compare (Private_spec a b).
End Ascii_as_OT.

Module String_as_OT <: UsualOrderedType.
Definition t := string.
Definition eq := @Logic.eq string.
Definition eq_refl := @Logic.eq_refl t.
Definition eq_sym := @Logic.eq_sym t.
Definition eq_trans := @Logic.eq_trans t.
Definition cmp : string -> string -> comparison := String.compare.
Definition eq_dec := string_dec.

Inductive lts : string -> string -> Prop :=
| lts_empty : forall a s, lts EmptyString (String a s)
| lts_tail : forall a s1 s2, lts s1 s2 -> lts (String a s1) (String a s2)
| lts_head : forall a b s1 s2, (nat_of_ascii a < nat_of_ascii b)%nat -> lts (String a s1) (String b s2).

Definition lt := lts.

Lemma nat_of_ascii_inverse (a b : ascii) : nat_of_ascii a = nat_of_ascii b -> a = b.
Proof. intros same. rewrite <- (ascii_nat_embedding a), same. apply ascii_nat_embedding. Qed.

Lemma lts_tail_unique a s1 s2 : lt (String a s1) (String a s2) -> lt s1 s2.
Proof. inversion 1; [assumption | lia]. Qed.

Lemma lt_trans : forall x y z : t, lt x y -> lt y z -> lt x z.
Proof.
  intros x y z first. revert z.
  induction first; intros z second; inversion_clear second;
    solve [apply lts_empty | apply lts_tail, IHfirst; assumption | apply lts_head; lia].
Qed.

Lemma lt_not_eq : forall x y : t, lt x y -> ~ eq x y.
Proof. unfold eq. induction 1; [discriminate | congruence | intros [= <- _]; lia]. Qed.

Lemma Private_spec (a b : string) : CompareSpec (a = b) (lt a b) (lt b a) (cmp a b).
Proof.
  revert b. induction a as [| x a IH]; intros [| y b]; try solve [repeat constructor]. unfold cmp. simpl.
  destruct (Ascii_as_OT.Private_spec x y : CompareSpec _ _ _ (Ascii.compare x y)) as [<- | below | above].
  - destruct (IH b : CompareSpec _ _ _ (String.compare a b)); constructor; [congruence | apply lts_tail; assumption ..].
  - apply CompLt, lts_head, Ascii_as_OT.cmp_lt_nat, below.
  - apply CompGt, lts_head, Ascii_as_OT.cmp_lt_nat, above.
Qed.

Lemma cmp_antisym (a b : string) : cmp a b = CompOpp (cmp b a).
Proof. apply String.compare_antisym. Qed.

Lemma cmp_eq (a b : string) : cmp a b = Eq <-> a = b.
Proof. generalize (lt_not_eq a b) (lt_not_eq b a). unfold eq. destruct (Private_spec a b); intuition congruence. Qed.

Lemma cmp_lt (a b : string) : cmp a b = Lt <-> lt a b.
Proof.
  generalize (lt_not_eq a b) (lt_not_eq a a) (lt_trans a b a). unfold eq.
  destruct (Private_spec a b); intuition congruence.
Qed.

Definition compare (a b : string) : Compare lt eq a b := Private_compare (Private_spec a b).
End String_as_OT.
