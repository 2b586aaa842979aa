(** Case analysis and induction on a hypothesis whose indices are not all variables.

    [generalize_eqs] trades the indices for variables and equations. After the elimination, each
    case solves its equations from left to right. Only an equation between terms of a dependent
    type, or one whose proof the goal mentions, needs the axiom of [Eqdep]. *)

Require Export Coq.Logic.JMeq.
Require Import Coq.Logic.Eqdep.
Require Import Coq.Program.Tactics.

Notation " x ~= y " := (@JMeq _ x _ y) (at level 70, no associativity).

(** Marks how far into the goal a tactic may go. *)
Definition block {A : Type} (a : A) : A := a.

Ltac block_goal := lazymatch goal with |- ?statement => change (block statement) end.

Ltac unblock_goal := unfold block in *.

(** An equation between pairs whose first components have been equated already. *)
Definition conditional_eq {A : Type} (x y : A) : Prop := x = y.

(** * The steps that solve an equation *)

Definition solution_left (A : Type) (B : A -> Type) (t : A) : B t -> forall x : A, x = t -> B x.
Proof. intros holds x same. destruct same. exact holds. Defined.

Definition solution_right (A : Type) (B : A -> Type) (t : A) : B t -> forall x : A, t = x -> B x.
Proof. intros holds x same. destruct same. exact holds. Defined.

Definition deletion (A B : Type) (t : A) : B -> t = t -> B := fun holds _ => holds.

Definition simplification_heq (A B : Type) (x y : A) : (x = y -> B) -> x ~= y -> B :=
  fun rest same => rest (JMeq_eq same).

Definition simplification_existT2 (A : Type) (P : A -> Type) (B : Type) (p : A) (x y : P p) :
  (x = y -> B) -> conditional_eq (existT P p x) (existT P p y) -> B :=
  fun rest same => rest (inj_pair2 A P p x y same).

Definition simplification_existT1 (A : Type) (P : A -> Type) (B : Type) (p q : A) (x : P p) (y : P q) :
  (p = q -> conditional_eq (existT P p x) (existT P q y) -> B) -> existT P p x = existT P q y -> B :=
  fun rest same => rest (f_equal (@projT1 A P) same) same.

Definition simplification_K (A : Type) (x : A) (B : x = x -> Type) :
  B eq_refl -> forall p : x = x, B p.
Proof. intros holds p. rewrite (UIP_refl A x p). exact holds. Defined.

Lemma JMeq_eq_refl {A : Type} (x : A) : JMeq_eq (@JMeq_refl A x) = eq_refl.
Proof. apply UIP_refl. Qed.

Lemma UIP_refl_refl (A : Type) (x : A) : UIP_refl A x eq_refl = eq_refl.
Proof. apply UIP_refl. Qed.

Lemma inj_pairT2_refl (A : Type) (x : A) (P : A -> Type) (p : P x) :
  inj_pair2 A P x p p eq_refl = eq_refl.
Proof. apply UIP_refl. Qed.

(** * Solving the equations of a case *)

(** Introduces the next premise under its own name, which an older hypothesis gives up. A
    premise without a name is called [x]. *)
Local Ltac intro_by_own_name :=
  lazymatch goal with
  | |- forall x, _ => first [intro x | let older := fresh x in rename x into older; intro x]
  | |- let _ := _ in _ => intro
  end.

(** The first premise gives the value of [variable]. The hypotheses below the variable return
    to the goal, where they may turn out to be equations that can be solved. *)
Local Ltac eliminate variable :=
  is_var variable;
  let value := fresh "value" in
  intro value; assert_succeeds (clear value); move value before variable; revert_until value;
  subst variable; assert_fails (clear value).

(** An equation that cannot be solved is still matched on if the rest of the goal mentions its proof. *)
Local Ltac follow_proof :=
  let proof := fresh "proof" in
  intro proof; assert_fails (clear proof); case proof; clear proof.

Local Ltac solve_equation one other :=
  first [ constr_eq one other; first [intros _ | refine (simplification_K _ _ _ _)]
        | lazymatch constr:((one, other)) with
          | (existT _ _ _, existT _ _ _) =>
              first [ refine (simplification_existT2 _ _ _ _ _ _ _)
                    | refine (simplification_existT1 _ _ _ _ _ _ _ _) ]
          end
        | progress unfold one
        | progress unfold other
        | eliminate one
        | eliminate other
        | let equation := fresh "equation" in
          lazymatch constr:((one, other)) with
          | (_ _, _ _) => progress (intro equation; injection equation; clear equation)
          end
        | intro; exfalso; discriminate
        | follow_proof ].

Ltac simplify_one_dep_elim :=
  lazymatch goal with
  | |- block _ => fail
  | |- forall _ : ?premise, _ =>
      first [ lazymatch premise with
              | _ ~= _ => refine (simplification_heq _ _ _ _ _)
              | conditional_eq _ _ =>
                  first [refine (simplification_existT2 _ _ _ _ _ _ _) | unfold conditional_eq; intro]
              | ?one = ?other => solve_equation one other
              end
            | intro_by_own_name ]
  | |- _ => intro
  end.

Ltac simplify_dep_elim := repeat simplify_one_dep_elim.

Ltac simpl_dep_elim := simplify_dep_elim; unblock_goal.

(** * The tactics *)

(** A way to eliminate the values of [A], whatever its type. *)
Class DependentEliminationPackage (A : Type) := { elim_type : Type; elim : elim_type }.

Local Ltac intros_until_mark :=
  lazymatch goal with
  | |- block _ => idtac
  | |- _ => intro; intros_until_mark
  end.

(** [subject] leaves the context with an index that is quantified. It is then the first premise. *)
Local Ltac bring_back subject :=
  first [is_var subject | intros until subject | intros until 1].

(** The hypotheses below [subject] wait between two marks, where no equation is solved. *)
Ltac do_intros subject := try intros until subject; block_goal; revert_until subject; block_goal.

Local Ltac dependently subject generalise split_cases :=
  do_intros subject;
  generalise subject; bring_back subject; split_cases subject;
  simplify_dep_elim;
  lazymatch goal with |- block ?waiting => change waiting end;
  intros_until_mark; unblock_goal.

Local Ltac with_equations subject split_cases :=
  dependently subject ltac:(fun name => generalize_eqs name) split_cases.

Local Ltac with_quantified_equations subject split_cases :=
  dependently subject ltac:(fun name => generalize_eqs_vars name) split_cases.

Ltac do_case subject := first [destruct subject | case subject; clear subject].

Ltac do_ind subject := induction subject.

Tactic Notation "dependent" "destruction" ident(subject) := with_equations subject do_case.

Tactic Notation "dependent" "destruction" ident(subject) "using" constr(principle) :=
  with_equations subject ltac:(fun name => destruct name using principle).

Tactic Notation "dependent" "destruction" ident(subject) "generalizing" ne_hyp_list(names) :=
  with_equations subject ltac:(fun name => revert names; do_case name).

Tactic Notation "dependent" "destruction" ident(subject) "generalizing" ne_hyp_list(names)
    "using" constr(principle) :=
  with_equations subject ltac:(fun name => revert names; destruct name using principle).

Tactic Notation "dependent" "induction" ident(subject) :=
  with_quantified_equations subject do_ind.

Tactic Notation "dependent" "induction" ident(subject) "using" constr(principle) :=
  with_quantified_equations subject ltac:(fun name => induction name using principle).

(** With [generalizing], no variable is quantified but those that are named. *)
Tactic Notation "dependent" "induction" ident(subject) "generalizing" ne_hyp_list(names) :=
  with_equations subject ltac:(fun name => revert names; do_ind name).

Tactic Notation "dependent" "induction" ident(subject) "generalizing" ne_hyp_list(names)
    "using" constr(principle) :=
  with_equations subject ltac:(fun name => revert names; induction name using principle).

Ltac do_depelim split_cases subject := with_equations subject split_cases.

Ltac do_depind split_cases subject := with_quantified_equations subject split_cases.

Ltac depelim subject := dependent destruction subject.

Ltac depind subject := dependent induction subject.

(** * Equations among the hypotheses *)

Ltac simpl_one_JMeq :=
  match goal with same : @JMeq ?A _ ?A _ |- _ => apply JMeq_eq in same end.

Ltac simpl_JMeq := repeat simpl_one_JMeq.

Ltac simpl_existT :=
  match goal with same : existT _ ?p _ = existT _ ?p _ |- _ =>
    let components := fresh "H" in assert (components := inj_pair2 _ _ _ _ _ same); clear same
  end.

Ltac simpl_existTs := repeat simpl_existT.

Ltac clear_refl_eq := match goal with trivial_one : ?same = ?same |- _ => clear trivial_one end.

Ltac clear_refl_eqs := repeat clear_refl_eq.

(** As [subst_no_fail], but the variable on the right goes first. *)
Ltac subst_right_no_fail := repeat match goal with _ : _ = ?other |- _ => subst other end.

Ltac inject_left equation := progress (inversion equation; subst_no_fail; clear_dups); clear equation.

Ltac inject_right equation := progress (inversion equation; subst_right_no_fail; clear_dups); clear equation.

Ltac autoinjections_left := repeat autoinjection ltac:(inject_left).

Ltac autoinjections_right := repeat autoinjection ltac:(inject_right).

(** Only a hypothesis that still has a mark is concerned. *)
Ltac simplify_IH_hyps := repeat match goal with marked : context [block _] |- _ => specialize_eqs marked end.

Local Ltac tidy_case substitute injections :=
  substitute; injections; try discriminates; simpl_JMeq; simpl_existTs; simplify_IH_hyps.

Ltac simpl_depind := tidy_case subst_no_fail autoinjections.

Ltac simpl_depind_l := tidy_case subst_no_fail autoinjections_left.

Ltac simpl_depind_r := tidy_case subst_right_no_fail autoinjections_right.

(** * Proofs of equations *)

(** Replaces a proof of [x = x] among the hypotheses by [eq_refl]. *)
Ltac simpl_uip :=
  match goal with trivial_one : ?same = ?same |- _ =>
    rewrite (UIP_refl _ same trivial_one) in *; clear trivial_one
  end.

(** Computes a transport of the goal along an equation between equal or substitutable terms. *)
Ltac elim_eq_rect :=
  match goal with |- context [@eq_rect _ _ _ _ _ ?proof] =>
    let same := fresh "P" in
    generalize proof; intro same; simpl in same;
    first [progress case same | rewrite (UIP_refl _ _ same)]; clear same
  end.

Local Ltac compute_transports tidy := repeat (elim_eq_rect; simpl; tidy).

Ltac simpl_eqs := compute_transports clear_refl_eqs.

Ltac simpl_eq := simpl; unfold eq_rec_r, eq_rec; compute_transports idtac; repeat (simpl_uip; simpl).

Ltac simplify_eqs := simpl; simpl_eqs; clear_refl_eqs; try subst; simpl; repeat simpl_uip.

(** The last resort of [auto with exfalso]: a goal without evars follows from a contradiction. *)
Ltac is_ground_goal := lazymatch goal with |- ?conclusion => is_ground conclusion end.

#[global] Hint Extern 10 => is_ground_goal; progress exfalso : exfalso.

Ltac destruct_last := on_last_hyp do_case.
