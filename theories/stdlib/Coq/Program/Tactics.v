(** Small tactics for tidying a context, and the one that [Program] tries on each obligation. *)

Ltac show_goal := lazymatch goal with |- ?statement => idtac statement end.

Ltac show_hyp name := let statement := type of name in idtac name ":" statement.

Ltac show_hyps := try match reverse goal with name : _ |- _ => show_hyp name; fail end.

Ltac on_last_hyp step := lazymatch goal with newest : _ |- _ => step newest end.

(** * Taking pairs apart *)

Ltac destruct_one_pair :=
  match goal with
  | both : _ /\ _ |- _ => destruct both
  | both : prod _ _ |- _ => destruct both
  end.

Ltac destruct_pairs := repeat destruct_one_pair.

(** The witness takes the name of the package. *)
Ltac destruct_one_ex :=
  match goal with
  | package : ex _ |- _ => let evidence := fresh "H" in destruct package as [package evidence]
  | package : sig _ |- _ => let evidence := fresh "H" in destruct package as [package evidence]
  | package : sigT _ |- _ => let evidence := fresh "X" in destruct package as [package evidence]
  | package : ex2 _ _ |- _ =>
      let one := fresh "H" in let other := fresh "H" in destruct package as [package one other]
  | package : sig2 _ _ |- _ =>
      let one := fresh "H" in let other := fresh "H" in destruct package as [package one other]
  | package : sigT2 _ _ |- _ =>
      let one := fresh "X" in let other := fresh "X" in destruct package as [package one other]
  end.

Ltac destruct_exists := repeat destruct_one_ex.

Ltac destruct_conjs := repeat first [destruct_one_pair | destruct_one_ex].

Tactic Notation "destruct" "exist" ident(package) ident(evidence) :=
  destruct package as [package evidence].

Tactic Notation "destruct" "or" ident(either) := destruct either as [either | either].

Ltac destruct_nondep name := let copy := fresh "H" in assert (copy := name); destruct copy.

(** * Reverting and clearing *)

Ltac revert_last := match goal with newest : _ |- _ => revert newest end.

Ltac revert_all := repeat revert_last.

Ltac reverse := revert_all.

(** Reverts every hypothesis below [boundary]. *)
Ltac revert_until boundary :=
  on_last_hyp ltac:(fun newest =>
    tryif constr_eq newest boundary then idtac else (revert newest; revert_until boundary)).

Ltac clear_dup :=
  match goal with
  | one : ?statement, other : ?statement |- _ => first [clear other | clear one]
  end.

Ltac clear_dups := repeat clear_dup.

Ltac clear_except kept :=
  repeat match goal with other : _ |- _ => assert_fails (constr_eq other kept); clear other end.

(** * Equations *)

Ltac subst_no_fail :=
  repeat match goal with _ : ?one = ?other |- _ => first [subst one | subst other] end.

Tactic Notation "subst" "*" := subst_no_fail.

Ltac discriminates :=
  match goal with
  | differs : ?same <> ?same |- _ => exfalso; exact (differs eq_refl)
  | _ => discriminate
  end.

Ltac inject equation := progress (inversion equation; subst_no_fail; clear_dups); clear equation.

Ltac autoinjection step := match goal with equation : _ _ = _ _ |- _ => step equation end.

Ltac autoinjections := repeat (clear_dups; autoinjection ltac:(inject)).

(** Adds what [proof] proves, unless that is a hypothesis already. *)
Ltac add_hypothesis name proof :=
  let statement := type of proof in
  lazymatch goal with
  | _ : statement |- _ => fail "The hypothesis is there already"
  | _ => set (name := proof); clearbody name
  end.

(** * Calls of a function *)

Local Ltac head_of term := lazymatch term with ?function _ => head_of function | _ => term end.

(** Runs [step] on the first application of [function] in [statement] at which it succeeds. *)
Ltac on_application function step statement :=
  match statement with
  | context [?partial ?argument] =>
      let head := head_of partial in constr_eq head function; step (partial argument)
  end.

Ltac on_call function step :=
  match goal with
  | |- ?statement => on_application function step statement
  | _ : ?statement |- _ => on_application function step statement
  end.

Tactic Notation "destruct_call" constr(function) := on_call function ltac:(fun call => destruct call).

Tactic Notation "destruct_call" constr(function) "as" simple_intropattern(names) :=
  on_call function ltac:(fun call => destruct call as names).

Ltac destruct_calls function := repeat destruct_call function.

Tactic Notation "destruct_call" constr(function) "as" simple_intropattern(names) "in" hyp(place) :=
  let statement := type of place in
  on_application function ltac:(fun call => destruct call as names) statement.

(** Marks the type of a [Program Fixpoint] among the hypotheses of its obligations. *)
Definition fix_proto {A : Type} (a : A) := a.

Ltac destruct_rec_calls :=
  match goal with recursive : fix_proto _ |- _ => destruct_calls recursive; clear recursive end.

Ltac destruct_all_rec_calls := repeat destruct_rec_calls; unfold fix_proto in *.

(** * Refining *)

(** Refines by [lemma] with as many holes as it takes, the more the better. *)
Ltac rapply lemma :=
  let rec with_holes applied :=
    first [assert_succeeds (idtac; let checked := open_constr:(applied _) in idtac);
           with_holes uconstr:(applied _)
          | refine applied] in
  with_holes lemma.

Ltac refine_hyp lemma := let fact := fresh "H" in pose proof lemma as fact; rapply fact.

(** Closes the goal by a proof of [False] that it mentions. *)
Ltac bang := match goal with |- context [False_rect _ ?absurd] => exfalso; exact absurd end.

Tactic Notation "contradiction" "by" constr(proof) :=
  let fact := fresh "H" in assert (fact : proof) by auto with *; contradiction.

(** * Obligations *)

Create HintDb program discriminated.

Local Ltac open_packages := repeat (destruct_conjs; simpl proj1_sig in * ).

Local Ltac refute_negation := red; intros; destruct_conjs; autoinjections; discriminates.

Ltac program_simplify :=
  simpl; intros; destruct_all_rec_calls; open_packages;
  subst_no_fail; autoinjections;
  try first [discriminates | solve [refute_negation]].

(** Searches only for proofs, so that it never makes up data. *)
Ltac program_solve_wf :=
  lazymatch goal with
  | |- well_founded _ => auto with *
  | |- ?statement => lazymatch type of statement with Prop => auto end
  end.

Ltac program_simpl := program_simplify; try typeclasses eauto 10 with program; try program_solve_wf.

#[global] Obligation Tactic := program_simpl.
