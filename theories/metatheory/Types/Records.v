(** Extensible records: the empty record, extension, selection and restriction.

    The type of a record is a row, which lists its labels with their types. A record
    may be extended only with a label that it does not have, so no row repeats a
    label ([typed_well_formed]). [progress] and [preservation] hold: selection and
    restriction always find their field. *)

Require Import PeanoNat List.
Require Import Meta.Reduction.
Require Meta.Obligations.
Import ListNotations.

(** * Syntax and evaluation *)

Definition label : Set := nat.

Inductive type : Set :=
| Number : type
| Fields : list (label * type) -> type.

Definition row : Set := list (label * type).

(** [Extend l a r] is the record [r] with one more field [l], holding [a]. *)
Inductive term : Set :=
| Num : nat -> term
| Empty : term
| Extend : label -> term -> term -> term
| Select : term -> label -> term
| Restrict : term -> label -> term.

Inductive value : term -> Prop :=
| value_num : forall n, value (Num n)
| value_empty : value Empty
| value_extend : forall l a r, value a -> value r -> value (Extend l a r).

Inductive step : term -> term -> Prop :=
| step_select_here : forall l a r, value (Extend l a r) -> step (Select (Extend l a r) l) a
| step_select_further : forall k l a r,
    value (Extend k a r) -> l <> k -> step (Select (Extend k a r) l) (Select r l)
| step_restrict_here : forall l a r, value (Extend l a r) -> step (Restrict (Extend l a r) l) r
| step_restrict_further : forall k l a r,
    value (Extend k a r) -> l <> k -> step (Restrict (Extend k a r) l) (Extend k a (Restrict r l))
| step_field : forall l a a' r, step a a' -> step (Extend l a r) (Extend l a' r)
| step_rest : forall l a r r', value a -> step r r' -> step (Extend l a r) (Extend l a r')
| step_select : forall l r r', step r r' -> step (Select r l) (Select r' l)
| step_restrict : forall l r r', step r r' -> step (Restrict r l) (Restrict r' l).

(** * Typing *)

Fixpoint lookup (l : label) (R : row) : option type :=
  match R with
  | [] => None
  | (k, A) :: rest => if l =? k then Some A else lookup l rest
  end.

Fixpoint without (l : label) (R : row) : row :=
  match R with
  | [] => []
  | (k, A) :: rest => if l =? k then rest else (k, A) :: without l rest
  end.

Inductive typed : term -> type -> Prop :=
| typed_num : forall n, typed (Num n) Number
| typed_empty : typed Empty (Fields [])
| typed_extend : forall l a r A R,
    typed a A -> typed r (Fields R) -> lookup l R = None ->
    typed (Extend l a r) (Fields ((l, A) :: R))
| typed_select : forall l r A R, typed r (Fields R) -> lookup l R = Some A -> typed (Select r l) A
| typed_restrict : forall l r A R,
    typed r (Fields R) -> lookup l R = Some A -> typed (Restrict r l) (Fields (without l R)).

Lemma still_absent : forall k l R, lookup k R = None -> lookup k (without l R) = None.
Proof.
  intros k l R. induction R as [| [m A] R IH]; simpl; intros absent.
  - reflexivity.
  - destruct (k =? m) eqn:comparison; [discriminate absent |].
    destruct (l =? m); simpl.
    + exact absent.
    + rewrite comparison. exact (IH absent).
Qed.

(** * No row repeats a label *)

Inductive well_formed : type -> Prop :=
| well_formed_number : well_formed Number
| well_formed_empty : well_formed (Fields [])
| well_formed_field : forall l A R,
    well_formed A -> well_formed (Fields R) -> lookup l R = None ->
    well_formed (Fields ((l, A) :: R)).

Lemma well_formed_parts : forall l A R,
  well_formed (Fields R) -> lookup l R = Some A ->
  well_formed A /\ well_formed (Fields (without l R)).
Proof.
  intros l A R. induction R as [| [k B] R IH]; simpl; intros whole present.
  - discriminate present.
  - inversion whole as [| | ? ? ? field_formed rest_formed absent]; subst. destruct (l =? k).
    + injection present as <-. split; assumption.
    + destruct (IH rest_formed present) as [selected restricted].
      auto using well_formed_field, still_absent.
Qed.

Theorem typed_well_formed : forall t A, typed t A -> well_formed A.
Proof.
  intros t A typing.
  induction typing as [n | | l a r A R _ IHa _ IHr absent | l r A R _ IH present
                      | l r A R _ IH present].
  - apply well_formed_number.
  - apply well_formed_empty.
  - apply well_formed_field; assumption.
  - exact (proj1 (well_formed_parts l A R IH present)).
  - exact (proj2 (well_formed_parts l A R IH present)).
Qed.

(** * Soundness *)

Lemma canonical_record : forall v l A R,
  value v -> typed v (Fields R) -> lookup l R = Some A -> exists k a r, v = Extend k a r.
Proof.
  intros v l A R [n | | k a r _ _] typing present.
  - inversion typing.
  - inversion typing; subst. discriminate present.
  - exists k, a, r. reflexivity.
Qed.

Theorem progress : Obligations.progress typed value step.
Proof.
  intros t A typing.
  induction typing as [n | | l a r A R _ IHa _ IHr _ | l r A R r_typed IH present
                      | l r A R r_typed IH present].
  - left. apply value_num.
  - left. apply value_empty.
  - destruct IHa as [a_value | [a' a_steps]]; [| eauto using step_field].
    destruct IHr as [r_value | [r' r_steps]]; [| eauto using step_rest].
    left. apply value_extend; assumption.
  - right. destruct IH as [r_value | [r' r_steps]]; [| eauto using step_select].
    destruct (canonical_record r l A R r_value r_typed present) as (k & a & rest & ->).
    destruct (Nat.eq_dec l k) as [-> | distinct].
    + eauto using step_select_here.
    + eauto using step_select_further.
  - right. destruct IH as [r_value | [r' r_steps]]; [| eauto using step_restrict].
    destruct (canonical_record r l A R r_value r_typed present) as (k & a & rest & ->).
    destruct (Nat.eq_dec l k) as [-> | distinct].
    + eauto using step_restrict_here.
    + eauto using step_restrict_further.
Qed.

(** What taking a field from an extended record gives, at its own label and at another. *)
Lemma taken_here : forall l a r A R,
  typed (Extend l a r) (Fields R) -> lookup l R = Some A ->
  typed a A /\ typed r (Fields (without l R)).
Proof.
  intros l a r A R typing. inversion typing; subst. simpl. rewrite Nat.eqb_refl.
  intros present. injection present as <-. split; assumption.
Qed.

Lemma taken_further : forall k l a r A R,
  typed (Extend k a r) (Fields R) -> lookup l R = Some A -> l <> k ->
  typed (Select r l) A /\ typed (Extend k a (Restrict r l)) (Fields (without l R)).
Proof.
  intros k l a r A R typing. inversion typing; subst. simpl.
  destruct (Nat.eqb_spec l k) as [same | _]; intros present distinct; [contradiction |].
  split.
  - eapply typed_select; eassumption.
  - apply typed_extend; eauto using typed_restrict, still_absent.
Qed.

Theorem preservation : Obligations.preservation typed step.
Proof.
  intros t t' A typing. revert t'.
  induction typing as [n | | l a r A R a_typed IHa r_typed IHr absent
                      | l r A R r_typed IH present | l r A R r_typed IH present];
    intros t' reduction.
  - inversion reduction.
  - inversion reduction.
  - inversion reduction; subst; auto using typed_extend.
  - inversion reduction; subst.
    + apply (taken_here _ _ _ _ _ r_typed present).
    + apply (taken_further _ _ _ _ _ _ r_typed present). assumption.
    + eauto using typed_select.
  - inversion reduction; subst.
    + apply (taken_here _ _ _ _ _ r_typed present).
    + apply (taken_further _ _ _ _ _ _ r_typed present). assumption.
    + eauto using typed_restrict.
Qed.

Corollary type_safety : forall t A, typed t A -> never_stuck step value t.
Proof. exact (safety step type typed value progress preservation). Qed.

(** * Examples *)

Definition width : label := 0.
Definition height : label := 1.
Definition box : term := Extend width (Num 4) (Extend height (Num 3) Empty).

Example box_accepted : typed box (Fields [(width, Number); (height, Number)]).
Proof. repeat constructor. Qed.

Example selection_accepted : typed (Select box height) Number.
Proof. exact (typed_select height box Number _ box_accepted eq_refl). Qed.

Example selection_runs : steps step (Select box height) (Num 3).
Proof.
  eapply steps_more; [apply step_select_further; [repeat constructor | discriminate] |].
  eapply steps_more; [apply step_select_here; repeat constructor |].
  apply steps_none.
Qed.

Example duplicate_label_rejected : forall l a b r A, ~ typed (Extend l a (Extend l b r)) A.
Proof.
  intros l a b r A typing. inversion typing as [| | ? ? ? ? R _ inner_typed absent | |]; subst.
  inversion inner_typed; subst.
  simpl in absent. rewrite Nat.eqb_refl in absent. discriminate absent.
Qed.

Example missing_field_rejected : forall l A, ~ typed (Select Empty l) A.
Proof.
  intros l A typing. inversion typing as [| | | ? ? ? R empty_typed present |]; subst.
  inversion empty_typed; subst. discriminate present.
Qed.
