(** Functions over extensible records, polymorphic in the fields they do not mention.

    A program is a table of definitions. The signature of each is quantified over its
    row variables, under constraints that they lack certain labels, and every use may
    choose other rows for them. So one function takes any record with a given field
    ([width_of_any_record]).

    A typing survives that choice ([instantiation]), which gives [progress] and
    [preservation]. The constraints see to it that extension never meets a field of
    the same label ([extension_never_overwrites]). *)

Require Import PeanoNat List.
Require Import Meta.Names Meta.Reduction Meta.Types.Rows.
Require Meta.Obligations.
Import ListNotations.

(** * Syntax *)

Inductive term : Set :=
| Var : name -> term
| Global : name -> term
| Lam : name -> term -> term
| App : term -> term -> term
| Num : nat -> term
| Empty : term
| Extend : label -> term -> term -> term
| Select : term -> label -> term
| Restrict : term -> label -> term.

Record definition : Set := { requires : constraints; signature : type; code : term }.

Inductive value : term -> Prop :=
| value_lam : forall x body, value (Lam x body)
| value_num : forall n, value (Num n)
| value_empty : value Empty
| value_extend : forall l a r, value a -> value r -> value (Extend l a r).

(** Replaces [x] by the closed term [v]. *)
Fixpoint substitute (x : name) (v t : term) : term :=
  match t with
  | Var y => if x =? y then v else t
  | Lam y body => Lam y (if x =? y then body else substitute x v body)
  | App f a => App (substitute x v f) (substitute x v a)
  | Extend l a r => Extend l (substitute x v a) (substitute x v r)
  | Select r l => Select (substitute x v r) l
  | Restrict r l => Restrict (substitute x v r) l
  | Global _ | Num _ | Empty => t
  end.

Fixpoint field (l : label) (v : term) : option term :=
  match v with
  | Extend k a r => if l =? k then Some a else field l r
  | _ => None
  end.

Fixpoint drop_field (l : label) (v : term) : term :=
  match v with
  | Extend k a r => if l =? k then drop_field l r else Extend k a (drop_field l r)
  | _ => v
  end.

Section Program.
  Variable program : table definition.

  (** * Evaluation and typing *)

  Inductive step : term -> term -> Prop :=
  | step_global : forall g d, program g = Some d -> step (Global g) (code d)
  | step_beta : forall x body v, value v -> step (App (Lam x body) v) (substitute x v body)
  | step_selected : forall l v a, value v -> field l v = Some a -> step (Select v l) a
  | step_restricted : forall l v a,
      value v -> field l v = Some a -> step (Restrict v l) (drop_field l v)
  | step_function : forall f f' a, step f f' -> step (App f a) (App f' a)
  | step_argument : forall f a a', value f -> step a a' -> step (App f a) (App f a')
  | step_field : forall l a a' r, step a a' -> step (Extend l a r) (Extend l a' r)
  | step_rest : forall l a r r', value a -> step r r' -> step (Extend l a r) (Extend l a r')
  | step_select : forall l r r', step r r' -> step (Select r l) (Select r' l)
  | step_restrict : forall l r r', step r r' -> step (Restrict r l) (Restrict r' l).

  Inductive typed (C : constraints) : table type -> term -> type -> Prop :=
  | typed_var : forall G x A, G x = Some A -> typed C G (Var x) A
  | typed_global : forall G g d rows,
      program g = Some d -> meets C rows (requires d) ->
      typed C G (Global g) (instantiate rows (signature d))
  | typed_lam : forall G x body A B,
      typed C (extend G x A) body B -> typed C G (Lam x body) (Arrow A B)
  | typed_app : forall G f a A B, typed C G f (Arrow A B) -> typed C G a A -> typed C G (App f a) B
  | typed_num : forall G n, typed C G (Num n) Number
  | typed_empty : forall G, typed C G Empty (Fields Closed)
  | typed_extend : forall G l a r A R,
      typed C G a A -> typed C G r (Fields R) -> lacks C R l ->
      typed C G (Extend l a r) (Fields (Field l A R))
  | typed_select : forall G l r A R,
      typed C G r (Fields (Field l A R)) -> lacks C R l -> typed C G (Select r l) A
  | typed_restrict : forall G l r A R,
      typed C G r (Fields (Field l A R)) -> lacks C R l -> typed C G (Restrict r l) (Fields R)
  | typed_reorder : forall G r R S, typed C G r (Fields R) -> same R S -> typed C G r (Fields S).

  Definition well_typed : Prop :=
    forall g d, program g = Some d -> typed (requires d) empty (code d) (signature d).

  Local Hint Constructors value step typed : rows.

  (** * Weakening, substitution and instantiation *)

  Lemma weakening : forall C G t A, typed C G t A -> forall D, included G D -> typed C D t A.
  Proof.
    intros C G t A typing.
    induction typing; intros D inside; eauto using included_extend with rows.
  Qed.

  Lemma substitution : forall C x v A G t B, typed C empty v A -> typed C G t B ->
    forall D, included G (extend D x A) -> typed C D (substitute x v t) B.
  Proof.
    intros C x v A G t B v_typed typing.
    induction typing as [G y B bound | | G y body B T body_typed IH | | | | | | |];
      intros D inside; simpl; [| eauto with rows | | eauto with rows ..].
    - apply inside in bound. unfold extend, update in bound. destruct (x =? y).
      + injection bound as <-. apply (weakening _ _ _ _ v_typed), included_empty.
      + apply typed_var, bound.
    - apply typed_lam. apply (included_extend _ _ y B) in inside.
      destruct (Nat.eqb_spec x y) as [<- | distinct].
      + apply (weakening _ _ _ _ body_typed), (included_trans _ _ _ inside), extend_shadow.
      + apply IH, (included_trans _ _ _ inside), extend_exchange, distinct.
  Qed.

  Theorem instantiation : forall C D rows G t T, meets D rows C -> typed C G t T ->
    forall G', (forall x A, G x = Some A -> G' x = Some (instantiate rows A)) ->
    typed D G' t (instantiate rows T).
  Proof.
    intros C D rows G t T met typing.
    induction typing as [G x A bound | G g d inner defined inner_met | G x body A B _ IH
                        | G f a A B _ IHf _ IHa | G n | G | G l a r A R _ IHa _ IHr absent
                        | G l r A R _ IH absent | G l r A R _ IH absent | G r R S _ IH reordered];
      intros G' related; simpl in *.
    - apply typed_var, related, bound.
    - rewrite instantiate_twice. apply typed_global; [exact defined |].
      intros v l required. apply (lacks_instantiate C); auto.
    - apply typed_lam, IH. intros y T. unfold extend, update.
      destruct (x =? y); [congruence | auto].
    - eapply typed_app; eauto.
    - apply typed_num.
    - apply typed_empty.
    - apply typed_extend; eauto using lacks_instantiate.
    - eapply typed_select; eauto using lacks_instantiate.
    - eapply typed_restrict; eauto using lacks_instantiate.
    - eapply typed_reorder; eauto using same_instantiate.
  Qed.

  (** * Canonical forms *)

  Lemma canonical_arrow : forall C G v A B,
    value v -> typed C G v (Arrow A B) -> exists x body, v = Lam x body.
  Proof. intros C G v A B is_value typing. destruct is_value; inversion typing. eauto. Qed.

  (** A record value has the fields of its row, and no others. *)
  Lemma canonical_fields : forall C G v T, typed C G v T -> value v ->
    forall R l, T = Fields R ->
    match lookup l R with
    | Some A => exists a, field l v = Some a /\ typed C G a A
    | None => field l v = None
    end.
  Proof.
    intros C G v T typing.
    induction typing as [| | | | | G | G k a r A R a_typed _ _ IH _ | | | G r R S _ IH [_ fields]];
      intros is_value whole m is_record; try solve [inversion is_value | discriminate is_record];
      injection is_record as <-.
    - reflexivity.
    - inversion is_value; subst. simpl. destruct (m =? k); [eauto | apply IH; auto].
    - rewrite <- fields. apply IH; auto.
  Qed.

  Lemma field_present : forall C G v l A R, typed C G v (Fields (Field l A R)) -> value v ->
    exists a, field l v = Some a /\ typed C G a A.
  Proof.
    intros C G v l A R typing is_value.
    pose proof (canonical_fields _ _ _ _ typing is_value _ l eq_refl) as found.
    simpl in found. rewrite Nat.eqb_refl in found. exact found.
  Qed.

  Lemma drop_field_typed : forall C G v T, typed C G v T -> value v ->
    forall R l, T = Fields R -> typed C G (drop_field l v) (Fields (without l R)).
  Proof.
    intros C G v T typing.
    induction typing as [| | | | | G | G k a r A R a_typed _ _ IH absent | |
                        | G r R S _ IH reordered];
      intros is_value whole m is_record; try solve [inversion is_value | discriminate is_record];
      injection is_record as <-.
    - apply typed_empty.
    - inversion is_value; subst. simpl. destruct (m =? k); auto using typed_extend, lacks_without.
    - apply typed_reorder with (R := without m R); auto using same_without.
  Qed.

  Theorem extension_never_overwrites : forall C G l a r T,
    typed C G (Extend l a r) T -> value r -> field l r = None.
  Proof.
    intros C G l a r T typing is_value. remember (Extend l a r) as t eqn:shape.
    induction typing as [| | | | | | G k b s A R _ _ rest_typed _ absent | | | G s R S _ IH _];
      try discriminate shape.
    - injection shape as -> -> ->.
      pose proof (canonical_fields _ _ _ _ rest_typed is_value R l eq_refl) as found.
      rewrite (lacks_lookup C R l absent) in found. exact found.
    - exact (IH shape).
  Qed.

  (** * Soundness *)

  Theorem progress : forall C, Obligations.progress (typed C empty) value step.
  Proof.
    intros C t T typing. remember empty as G eqn:closed.
    induction typing as [G x A bound | G g d rows defined _ | | G f a A B f_typed IHf _ IHa | |
                        | G l a r A R _ IHa _ IHr _ | G l r A R r_typed IH _
                        | G l r A R r_typed IH _ | G r R S _ IH _].
    - subst G. discriminate bound.
    - right. exists (code d). apply step_global, defined.
    - left. apply value_lam.
    - right. destruct (IHf closed) as [f_value | [f' f_steps]]; [| eauto with rows].
      destruct (IHa closed) as [a_value | [a' a_steps]]; [| eauto with rows].
      destruct (canonical_arrow _ _ _ _ _ f_value f_typed) as (x & body & ->). eauto with rows.
    - left. apply value_num.
    - left. apply value_empty.
    - destruct (IHa closed) as [a_value | [a' a_steps]]; [| eauto with rows].
      destruct (IHr closed) as [r_value | [r' r_steps]]; eauto with rows.
    - right. destruct (IH closed) as [r_value | [r' r_steps]]; [| eauto with rows].
      destruct (field_present _ _ _ _ _ _ r_typed r_value) as (a & found & _). eauto with rows.
    - right. destruct (IH closed) as [r_value | [r' r_steps]]; [| eauto with rows].
      destruct (field_present _ _ _ _ _ _ r_typed r_value) as (a & found & _). eauto with rows.
    - exact (IH closed).
  Qed.

  Lemma beta_typed : forall C x body v A B,
    typed C empty (Lam x body) (Arrow A B) -> typed C empty v A ->
    typed C empty (substitute x v body) B.
  Proof.
    intros C x body v A B lam_typed v_typed. inversion lam_typed; subst.
    eapply substitution; eauto using included_refl.
  Qed.

  Lemma selected_typed : forall C G v l a A R,
    typed C G v (Fields (Field l A R)) -> value v -> field l v = Some a -> typed C G a A.
  Proof.
    intros C G v l a A R typing is_value selected.
    destruct (field_present _ _ _ _ _ _ typing is_value) as (b & found & b_typed). congruence.
  Qed.

  Lemma restricted_typed : forall C G v l A R,
    typed C G v (Fields (Field l A R)) -> value v -> lacks C R l ->
    typed C G (drop_field l v) (Fields R).
  Proof.
    intros C G v l A R typing is_value absent.
    pose proof (drop_field_typed _ _ _ _ typing is_value _ l eq_refl) as dropped.
    simpl in dropped. rewrite Nat.eqb_refl, (without_absent C R l absent) in dropped. exact dropped.
  Qed.

  Lemma step_typed : well_typed ->
    forall C t t' T, typed C empty t T -> step t t' -> typed C empty t' T.
  Proof.
    intros definitions_typed C t t' T typing. revert t'. remember empty as G eqn:closed.
    induction typing as [| G g d rows defined met | | | | | | | | G r R S _ IH reordered];
      intros t' reduction; subst G.
    - inversion reduction.
    - inversion reduction as [? d' defined' | | | | | | | | |]; subst.
      replace d' with d by congruence.
      apply (instantiation _ _ _ _ _ _ met (definitions_typed g d defined)). discriminate.
    - inversion reduction.
    - inversion reduction; subst; eauto using beta_typed, typed_app.
    - inversion reduction.
    - inversion reduction.
    - inversion reduction; subst; auto using typed_extend.
    - inversion reduction; subst; eauto using selected_typed, typed_select.
    - inversion reduction; subst; eauto using restricted_typed, typed_restrict.
    - apply typed_reorder with (R := R); auto.
  Qed.
End Program.

(** A program together with the proof that its definitions have their signatures. *)
Record checked_program : Type :=
  { definitions : table definition; checked : well_typed definitions }.

Theorem preservation : forall P C,
  Obligations.preservation (typed (definitions P) C empty) (step (definitions P)).
Proof. intros P C. exact (step_typed (definitions P) (checked P) C). Qed.

Corollary type_safety : forall P C t A,
  typed (definitions P) C empty t A -> never_stuck (step (definitions P)) value t.
Proof. intros P C. exact (safety _ type _ value (progress _ C) (preservation P C)). Qed.

(** * Examples *)

Definition width : label := 0.
Definition height : label := 1.
Definition others : row_variable := 0.
Definition width_of : name := 0.

Definition library : table definition :=
  extend empty width_of
    {| requires := [(others, width)];
       signature := Arrow (Fields (Field width Number (Open others))) Number;
       code := Lam 0 (Select (Var 0) width) |}.

Example library_accepted : well_typed library.
Proof.
  intros [| g] d defined; [injection defined as <- | discriminate defined].
  apply typed_lam, typed_select with (R := Open others).
  - apply typed_var. reflexivity.
  - left. reflexivity.
Qed.

Theorem width_of_any_record : forall C G r R,
  typed library C G r (Fields (Field width Number R)) -> lacks C R width ->
  typed library C G (App (Global width_of) r) Number.
Proof.
  intros C G r R r_typed absent. eapply typed_app; [| exact r_typed].
  apply (typed_global library C G width_of _ (fun _ => R) eq_refl).
  intros v l [required | []]. injection required as _ <-. exact absent.
Qed.

Definition line : term := Extend width (Num 4) Empty.
Definition box : term := Extend height (Num 3) line.

Example line_accepted : typed library [] empty (App (Global width_of) line) Number.
Proof. apply width_of_any_record with (R := Closed); repeat constructor. Qed.

(** Here [width] is not the first field. *)
Example box_accepted : typed library [] empty (App (Global width_of) box) Number.
Proof.
  assert (distinct : height <> width) by discriminate.
  apply width_of_any_record with (R := Field height Number Closed); [| simpl; auto].
  eapply typed_reorder; [| apply same_swap, distinct].
  repeat constructor. exact distinct.
Qed.

Example box_runs : steps (step library) (App (Global width_of) box) (Num 4).
Proof.
  assert (box_value : value box) by repeat constructor.
  eapply steps_more; [apply step_function, step_global; reflexivity |].
  eapply steps_more; [apply step_beta, box_value |].
  eapply steps_more; [apply step_selected; [exact box_value | reflexivity] |].
  apply steps_none.
Qed.

Example second_width_rejected : forall T, ~ typed library [] empty (Extend width (Num 5) box) T.
Proof.
  intros T typing. assert (box_value : value box) by repeat constructor.
  discriminate (extension_never_overwrites _ _ _ _ _ _ _ typing box_value).
Qed.

Example missing_width_rejected :
  forall R, ~ typed library [] empty Empty (Fields (Field width Number R)).
Proof.
  intros R typing. destruct (field_present _ _ _ _ _ _ _ typing value_empty) as (a & found & _).
  discriminate found.
Qed.
