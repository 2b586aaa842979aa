(** Finite sets under union and inclusion, and how their sizes compare. *)

Require Export Coq.Sets.Finite_sets Coq.Sets.Powerset_Classical_facts Coq.Arith.Arith_prebase.
Require Import Coq.Sets.Membership.

Lemma finite_cardinal : forall (U : Type) (X : Ensemble U), Finite U X -> exists n : nat, cardinal U X n.
Proof. intros U X finite. induction finite as [| A _ [n size] x fresh]; eauto with sets. Qed.

Lemma cardinal_finite : forall (U : Type) (X : Ensemble U) (n : nat), cardinal U X n -> Finite U X.
Proof. intros U X n size. induction size; auto with sets. Qed.

Lemma Add_preserves_Finite : forall (U : Type) (X : Ensemble U) (x : U), Finite U X -> Finite U (Add U X x).
Proof.
  intros U X x finite. destruct (classic (In U X x)); [rewrite Non_disjoint_union | constructor]; assumption.
Qed.

Lemma Singleton_is_finite : forall (U : Type) (x : U), Finite U (Singleton U x).
Proof. intros U x. rewrite <- Empty_set_zero'. apply Add_preserves_Finite, Empty_is_finite. Qed.

Lemma Union_preserves_Finite :
  forall (U : Type) (X Y : Ensemble U), Finite U X -> Finite U Y -> Finite U (Union U X Y).
Proof.
  intros U X Y first second.
  induction second; [rewrite Empty_set_zero_right | rewrite <- Union_add; apply Add_preserves_Finite]; assumption.
Qed.

Lemma Finite_downward_closed :
  forall (U : Type) (A : Ensemble U), Finite U A -> forall X : Ensemble U, Included U X A -> Finite U X.
Proof.
  intros U A finite.
  induction finite as [| A _ IH x _]; intros X included; [rewrite (less_than_empty U X included); constructor |].
  destruct (Included_Add U X A x included) as [inside | (B & -> & inside)]; auto using Add_preserves_Finite.
Qed.

Lemma Intersection_preserves_finite :
  forall (U : Type) (A : Ensemble U), Finite U A -> forall X : Ensemble U, Finite U (Intersection U X A).
Proof. intros U A finite X. apply (Finite_downward_closed U A finite), Intersection_decreases_r. Qed.

Lemma cardinalO_empty : forall (U : Type) (X : Ensemble U), cardinal U X 0 -> X = Empty_set U.
Proof. intros U X. exact (cardinal_elim U X 0). Qed.

Lemma inh_card_gt_O : forall (U : Type) (X : Ensemble U), Inhabited U X -> forall n : nat, cardinal U X n -> n > 0.
Proof.
  intros U X [x member] [| n] size; [| lia]. rewrite (cardinalO_empty U X size) in member. destruct member.
Qed.

Lemma card_soustr_1 :
  forall (U : Type) (X : Ensemble U) (n : nat), cardinal U X n -> forall x : U, In U X x ->
  cardinal U (Subtract U X x) (Init.Nat.pred n).
Proof.
  intros U X n size. induction size as [| A n size IH y fresh]; intros x member; [destruct member |].
  destruct (classic (y = x)) as [<- | other]; [rewrite <- Sub_Add_new; assumption |].
  apply Add_inv in member as [member | same]; [| contradiction].
  rewrite add_soustr_xy by exact other. generalize (inh_card_gt_O U A (Inhabited_intro U A x member) n size).
  intros positive.
  replace (pred (S n)) with (S (pred n)) by lia. constructor; [auto | intros [inside _]; exact (fresh inside)].
Qed.

Lemma incl_card_le :
  forall (U : Type) (X Y : Ensemble U) (n m : nat), cardinal U X n -> cardinal U Y m -> Included U X Y -> n <= m.
Proof.
  intros U X Y n m size. revert Y m. induction size as [| A n _ IH x fresh]; intros Y m size included; [lia |].
  assert (member : In U Y x) by apply included, Add_intro2.
  generalize (inh_card_gt_O U Y (Inhabited_intro U Y x member) m size).
  enough (n <= pred m) by lia. apply (IH _ _ (card_soustr_1 U Y m size x member)). clear IH. by_members.
Qed.

Lemma cardinal_unicity :
  forall (U : Type) (X : Ensemble U) (n : nat), cardinal U X n -> forall m : nat, cardinal U X m -> n = m.
Proof. intros U X n first m second. apply Nat.le_antisymm; apply (incl_card_le U X X); auto with sets. Qed.

Lemma cardinal_is_functional :
  forall (U : Type) (X : Ensemble U) (c1 : nat), cardinal U X c1 -> forall (Y : Ensemble U) (c2 : nat),
  cardinal U Y c2 -> X = Y -> c1 = c2.
Proof. intros U X c1 first Y c2 second <-. exact (cardinal_unicity U X c1 first c2 second). Qed.

Lemma cardinal_Empty : forall (U : Type) (m : nat), cardinal U (Empty_set U) m -> 0 = m.
Proof. intros U. apply cardinal_unicity, card_empty. Qed.

Lemma card_Add_gen :
  forall (U : Type) (A : Ensemble U) (x : U) (n n' : nat), cardinal U A n -> cardinal U (Add U A x) n' -> n' <= S n.
Proof.
  intros U A x n n' first second. destruct (classic (In U A x)) as [member | fresh].
  - rewrite Non_disjoint_union in second by exact member. rewrite (cardinal_unicity U A n first n' second). lia.
  - rewrite (cardinal_unicity U _ _ (card_add U A n first x fresh) n' second). lia.
Qed.

Lemma incl_st_card_lt :
  forall (U : Type) (X : Ensemble U) (c1 : nat), cardinal U X c1 -> forall (Y : Ensemble U) (c2 : nat),
  cardinal U Y c2 -> Strict_Included U X Y -> c2 > c1.
Proof.
  intros U X c1 first Y c2 second strict. apply Strict_Included_inv in strict as [included [x [member fresh]]].
  apply (incl_card_le U _ Y _ c2 (card_add U X c1 first x fresh) second). by_members.
Qed.

Lemma Generalized_induction_on_finite_sets :
  forall (U : Type) (P : Ensemble U -> Prop),
  (forall X : Ensemble U, Finite U X -> (forall Y : Ensemble U, Strict_Included U Y X -> P Y) -> P X) ->
  forall X : Ensemble U, Finite U X -> P X.
Proof.
  intros U P step X finite. destruct (finite_cardinal U X finite) as [n size]. revert X finite size.
  induction (Nat.lt_wf_0 n) as [n _ IH]. intros X finite size. apply step; [exact finite |]. intros Y strict.
  assert (smaller : Finite U Y) by apply (Finite_downward_closed U X finite), strict.
  destruct (finite_cardinal U Y smaller) as [m size'].
  exact (IH m (incl_st_card_lt U Y m size' X n size strict) Y smaller size').
Qed.

Lemma G_aux :
  forall (U : Type) (P : Ensemble U -> Prop),
  (forall X : Ensemble U, Finite U X -> (forall Y : Ensemble U, Strict_Included U Y X -> P Y) -> P X) ->
  P (Empty_set U).
Proof. intros U P step. apply (Generalized_induction_on_finite_sets U P step), Empty_is_finite. Qed.
