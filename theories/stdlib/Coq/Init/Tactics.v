(** Small tactics that are combinations of the built-in ones. *)

Require Import Coq.Init.Notations.
Require Import Coq.Init.Logic.
Require Import Coq.Init.Datatypes.
Require Import Coq.Init.Specif.

(** Case analysis on [x] that leaves, in each case, a premise saying what [x] is. *)
Ltac case_eq x := generalize (@eq_refl _ x); pattern x at -1; case x.

(** Trades the goal for two: the negation of what [H] says, and what it says. *)
Ltac absurd_hyp H := let statement := type of H in absurd statement.

(** Proves the goal by refuting [H]. A negated goal gives up its premise, which
    takes the name [H]; a negated [H] leaves its premise as the goal, and an empty one nothing. *)
Ltac contradict H :=
  let refute :=
    (exfalso;
     lazymatch type of H with
     | ~ _ => apply H; clear H
     | _ -> False => apply H; clear H
     | ?statement => revert H; change (~ statement)
     end) in
  tryif (lazymatch type of H with ~ _ => fail | _ -> False => fail | _ => solve [elim H] end)
  then idtac else lazymatch goal with
  | |- ~ _ => let premise := fresh in intro premise; refute; rename premise into H
  | |- _ -> False => let premise := fresh in intro premise; refute; rename premise into H
  | |- _ => refute
  end.

(** Like [apply], with the unification of [refine]: tries [lemma] with more and
    more holes for its arguments. *)
Ltac rapply lemma :=
  first [ refine lemma
        | refine (lemma _)
        | refine (lemma _ _)
        | refine (lemma _ _ _)
        | refine (lemma _ _ _ _)
        | refine (lemma _ _ _ _ _)
        | refine (lemma _ _ _ _ _ _)
        | refine (lemma _ _ _ _ _ _ _)
        | refine (lemma _ _ _ _ _ _ _ _)
        | refine (lemma _ _ _ _ _ _ _ _ _)
        | refine (lemma _ _ _ _ _ _ _ _ _ _) ].

(** Destructs every variable of type [T], including those that this uncovers. *)
Ltac destruct_all T := repeat match goal with x : T |- _ => destruct x end.

(** States the goal again, as [statement], for the reader's sake. *)
Ltac now_show statement := change statement.

(** [easy] closes goals that need no thought, and fails on any other. It takes
    conjunctions apart on both sides, and looks for a hypothesis that no
    constructor can have built. *)
Local Ltac evident :=
  solve [trivial with eq_true | reflexivity | symmetry; trivial | contradiction].

Local Ltac take_premise :=
  let premise := fresh in
  intro premise;
  lazymatch type of premise with
  | _ /\ _ => first [exact premise | case premise; clear premise; do 2 take_premise]
  | _ => try solve [inversion premise]
  end.

Local Ltac evident_in_parts :=
  first [ evident
        | take_premise; evident_in_parts
        | solve [split; evident_in_parts] ].

Ltac easy :=
  first [ evident
        | repeat match goal with
                 | both : _ /\ _ |- _ =>
                     first [exact both | case both; clear both; do 2 take_premise]
                 end;
          first [ evident_in_parts
                | match goal with absurd : _ |- _ => solve [inversion absurd] end ]
        | fail 1 "Cannot solve this goal" ].

(** [now t] runs [t] and closes all that it leaves by [easy]. *)
Tactic Notation "now" tactic(steps) := steps; easy.

(** [decide equality] decides whether two values of an inductive type are equal,
    and leaves that question for each field that is not recursive. [ask u v] is
    the question about [u] and [v], in the form that the goal has. *)
Local Ltac compare_fields ask one other then_ :=
  lazymatch one with
  | ?f ?u =>
      lazymatch other with
      | ?g ?v =>
          compare_fields ask f g ltac:(idtac;
            tryif constr_eq u v then then_ else
              let question := ask u v in
              let answer := fresh "answer" in
              enough (answer : question);
              [ elim answer; clear answer; intro;
                lazymatch goal with
                | outcome : _ |- _ =>
                    lazymatch type of outcome with
                    | _ = _ => then_
                    | _ => constructor; congruence
                    end
                end
              | auto ])
      end
  | _ => then_
  end.

Local Ltac compare_values ask one other :=
  first [ solve [constructor; reflexivity]
        | solve [constructor; let same := fresh in intro same; discriminate same]
        | compare_fields ask one other ltac:(constructor; congruence) ].

(** Runs [then_ ask one other] on a goal that asks whether [one] is [other]. *)
Local Ltac with_question then_ :=
  lazymatch goal with
  | |- {?one = ?other} + {_} => then_ ltac:(fun u v => constr:({u = v} + {u <> v})) one other
  | |- {_} + {?one = ?other} => then_ ltac:(fun u v => constr:({u <> v} + {u = v})) one other
  | |- ?one = ?other \/ _ => then_ ltac:(fun u v => constr:(u = v \/ u <> v)) one other
  | |- _ \/ ?one = ?other => then_ ltac:(fun u v => constr:(u <> v \/ u = v)) one other
  | |- _ => fail "The goal does not ask whether two values are equal"
  end.

Tactic Notation "decide" "equality" :=
  intros;
  with_question ltac:(fun _ one other => generalize other as x; elim one);
  intros;
  lazymatch goal with second : _ |- _ => case second; clear second end;
  intros;
  with_question compare_values.

(** A decision whose outcome is known may be taken to be that outcome. *)
Lemma decide_left [C : Prop] (decide : {C} + {~ C}) :
  C -> forall P : {C} + {~ C} -> Prop, (forall H : C, P (left H)) -> P decide.
Proof. intros known P both. destruct decide; first [apply both | contradiction]. Qed.

Lemma decide_right [C : Prop] (decide : {C} + {~ C}) :
  ~ C -> forall P : {C} + {~ C} -> Prop, (forall H : ~ C, P (right H)) -> P decide.
Proof. intros known P both. destruct decide; first [apply both | contradiction]. Qed.

(** [stepl t] puts [t] for the left side of an equality or an equivalence, and leaves to show
    that [t] is that side. [stepr t] does so on the right. *)
Local Ltac step_left new :=
  lazymatch goal with
  | |- _ = _ => refine (@eq_stepl _ new _ _ _ _)
  | |- _ <-> _ => refine (@iff_stepl new _ _ _ _)
  | |- _ => fail "The goal is neither an equality nor an equivalence"
  end.

Local Ltac step_right new :=
  lazymatch goal with
  | |- _ = _ => refine (@eq_trans _ _ new _ _ _)
  | |- _ <-> _ => refine (@iff_trans _ new _ _ _)
  | |- _ => fail "The goal is neither an equality nor an equivalence"
  end.

Tactic Notation "stepl" constr(new) := step_left new.
Tactic Notation "stepl" constr(new) "by" tactic(proof) := step_left new; [| proof].
Tactic Notation "stepr" constr(new) := step_right new.
Tactic Notation "stepr" constr(new) "by" tactic(proof) := step_right new; [| proof].

(** [inversion_sigma] splits an equation between dependent pairs into one between their first
    components, and one between the second, of which the left is moved along the former. *)
Local Ltac with_pair_principle H use :=
  lazymatch type of H with
  | existT _ _ _ = existT _ _ _ => use (@eq_sigT_rect_existT)
  | existT _ _ _ = _ => use (@eq_sigT_rect_existT_l)
  | _ = existT _ _ _ => use (@eq_sigT_rect_existT_r)
  | @eq (sigT _) _ _ => use (@eq_sigT_rect)
  | exist _ _ _ = exist _ _ _ => use (@eq_sig_rect_exist)
  | exist _ _ _ = _ => use (@eq_sig_rect_exist_l)
  | _ = exist _ _ _ => use (@eq_sig_rect_exist_r)
  | @eq (sig _) _ _ => use (@eq_sig_rect)
  | @eq (sigT2 _ _) _ _ => use (@eq_sigT2_rect)
  | @eq (sig2 _ _) _ _ => use (@eq_sig2_rect)
  | @eq (ex _) _ _ => use (@eq_ex_rect)
  | @eq (ex2 _ _) _ _ => use (@eq_ex2_rect)
  | _ => fail "The hypothesis is not an equation between dependent pairs"
  end.

Ltac inversion_sigma_on H := with_pair_principle H ltac:(fun principle => induction H using principle).

Ltac inversion_sigma_step :=
  match goal with
  | H : _ = exist _ _ _ |- _ => inversion_sigma_on H
  | H : _ = existT _ _ _ |- _ => inversion_sigma_on H
  | H : exist _ _ _ = _ |- _ => inversion_sigma_on H
  | H : existT _ _ _ = _ |- _ => inversion_sigma_on H
  end.

Tactic Notation "inversion_sigma" := repeat inversion_sigma_step.
Tactic Notation "inversion_sigma" hyp(H) := inversion_sigma_on H.
Tactic Notation "inversion_sigma" hyp(H) "as" simple_intropattern(names) :=
  with_pair_principle H ltac:(fun principle => induction H as names using principle).

(** [compare a b] splits on whether two values of an inductive type are equal. What
    [decide equality] leaves of that question comes last. *)
Tactic Notation "compare" constr(one) constr(other) :=
  cut ({one = other} + {one <> other});
  [let answer := fresh in intro answer; elim answer; clear answer | decide equality].

(** Older spellings of what other tactics do. *)
Tactic Notation "destruct_with_eqn" constr(subject) := destruct subject eqn:?.
Tactic Notation "destruct_with_eqn" ident(subject) := try intros until subject; destruct subject eqn:?.
Tactic Notation "rewrite_all" constr(equation) := repeat rewrite equation in *.
Tactic Notation "rewrite_all" "<-" constr(equation) := repeat rewrite <- equation in *.
Tactic Notation "setoid_reflexivity" := reflexivity.
Tactic Notation "setoid_symmetry" := symmetry.
Tactic Notation "setoid_symmetry" "in" hyp(premise) := symmetry in premise.
Tactic Notation "setoid_transitivity" constr(middle) := transitivity middle.

(** Closes the goal by [H], which contradicts the negation [G]. *)
Ltac false_hyp H G := let statement := type of H in absurd statement; [apply G | assumption].

(** Uses an equation between constructors: refutes it, or equates their fields. *)
Ltac destr_eq H := discriminate H || (try (injection H; clear H; intro H)).

Ltac easy' := repeat split; simpl; easy || now destruct 1.
