(** Proof search in first-order logic, and its propositional part for any inductive type that
    behaves as a connective: one that has no indices and is not recursive. *)

Require Import Coq.Init.Notations.
Require Import Coq.Init.Logic.
Require Import Coq.Init.Datatypes.

Local Ltac take_apart_hypothesis :=
  match goal with
  | fact : ?statement |- _ =>
      is_connective statement; assert_succeeds (clear fact); destruct fact
  end.

Local Ltac detach :=
  match goal with
  | rule : ?premise -> _, fact : ?premise |- _ =>
      lazymatch type of premise with Prop => specialize (rule fact) end
  end.

Local Ltac on_connective step :=
  lazymatch goal with |- ?statement => is_connective statement; step end.

(** The steps that lose nothing. *)
Local Ltac saturate :=
  repeat first [ lazymatch goal with |- ?statement => assert_fails (has_evar statement) end; assumption
               | intro
               | take_apart_hypothesis
               | detach
               | on_connective ltac:(split) ].

(** Succeeds if [statement] concludes with a connective. *)
Local Ltac ends_in_connective statement :=
  lazymatch eval hnf in statement with
  | forall x : ?domain, @?rest x =>
      assert_succeeds (let any := fresh in
                       evar (any : domain); ends_in_connective (rest any))
  | ?conclusion => is_connective conclusion
  end.

(** Adds the conclusion of [fact], at arguments that unification finds, and runs [search] on
    its premises and then on the goal. *)
Local Ltac derive_from fact search :=
  let statement := type of fact in
  lazymatch eval hnf in statement with
  | forall _ : ?domain, _ =>
      lazymatch type of domain with
      | Prop =>
          let premise := fresh in
          assert (premise : domain); [search | derive_from (fact premise) search]
      | _ => let applied := open_constr:(fact _) in derive_from applied search
      end
  | _ => generalize fact; search
  end.

Local Ltac is_rule statement :=
  lazymatch eval hnf in statement with forall _, _ => idtac end.

(** Proves the goal. Each use of a hypothesis with premises or quantifiers takes from [fuel]: one
    if its conclusion is the goal, and two if it is taken apart. A goal without unknowns is
    proved in one way only, since no other could help its neighbours. *)
Local Ltac prove solver fuel :=
  saturate;
  lazymatch goal with
  | |- ?statement =>
      tryif has_evar statement then choose solver fuel else once (choose solver fuel)
  end
with choose solver fuel :=
  multimatch goal with
  | fact : _ |- _ => eexact fact
  | |- _ => solve [solver]
  | |- _ => on_connective ltac:(econstructor); prove solver fuel
  | rule : ?statement |- _ =>
      lazymatch fuel with S ?less => is_rule statement; eapply rule; prove solver less end
  | rule : ?statement |- _ =>
      lazymatch fuel with
      | S (S ?less) =>
          is_rule statement; ends_in_connective statement;
          derive_from rule ltac:(idtac; prove solver less)
      end
  end.

(** An unknown that the proof leaves open may be anything of its type. *)
Local Ltac prove_outright solver :=
  solve [ tauto
        | unshelve (first [ solve [prove solver (S (S O))]
                          | solve [prove solver (S (S (S (S (S O)))))] ]);
          solve [assumption | constructor] ].

(** [assume] puts further lemmas before the goal, for the search alone. *)
Local Ltac first_order solver assume :=
  first [ solve [solver]
        | saturate; first [assume; prove_outright solver | try solver] ].

Tactic Notation "firstorder" := first_order ltac:(auto) ltac:(idtac).
Tactic Notation "firstorder" tactic(solver) := first_order ltac:(solver) ltac:(idtac).
Tactic Notation "firstorder" "using" ne_constr_list_sep(lemmas, ",") :=
  first_order ltac:(auto) ltac:(generalize lemmas).
Tactic Notation "firstorder" tactic(solver) "using" ne_constr_list_sep(lemmas, ",") :=
  first_order ltac:(solver) ltac:(generalize lemmas).
Tactic Notation "firstorder" "with" ne_preident_list(databases) :=
  first_order ltac:(auto with databases) ltac:(idtac).
Tactic Notation "firstorder" tactic(solver) "with" ne_preident_list(databases) :=
  first_order ltac:(first [solve [auto with databases] | solver]) ltac:(idtac).
Tactic Notation "firstorder" "using" ne_constr_list_sep(lemmas, ",")
    "with" ne_preident_list(databases) :=
  first_order ltac:(auto with databases) ltac:(generalize lemmas).

(** [intuition] that also takes apart connectives other than the usual ones. *)
Local Ltac with_any_connective solver :=
  intuition (first [ take_apart_hypothesis; with_any_connective solver
                   | on_connective ltac:(split); with_any_connective solver
                   | solve [on_connective ltac:(constructor); with_any_connective ltac:(fail)]
                   | solver ]).

Ltac dtauto := with_any_connective ltac:(fail "dtauto failed").
Tactic Notation "dintuition" := with_any_connective ltac:(auto with * ).
Tactic Notation "dintuition" tactic(solver) := with_any_connective ltac:(solver).
