(** A decidable property of a countable type that has a witness has one that can be computed, by
    searching upwards. Nothing is assumed. *)

Require Coq.Arith.Arith.

(** [before_witness P n]: a witness lies at [n] or above. *)
Inductive before_witness (P : nat -> Prop) (n : nat) : Prop :=
| stop : P n -> before_witness P n
| next : before_witness P (S n) -> before_witness P n.

Lemma O_witness (P : nat -> Prop) (n : nat) : before_witness P n -> before_witness P 0.
Proof. induction n as [|n IH]; intros ahead; [exact ahead | exact (IH (next P n ahead))]. Defined.

Definition inv_before_witness (P : nat -> Prop) (n : nat) : before_witness P n -> ~ P n ->
    before_witness P (S n) :=
  fun ahead fails => match ahead with stop _ _ holds => match fails holds with end | next _ _ later
  => later end.

Definition prog_linear_search (P : nat -> Prop) (P_dec : forall n : nat, {P n} + {~ P n}) :=
  fix prog_linear_search (start : nat) (b : before_witness P start) {struct b} : nat :=
    match P_dec start with
    | left _ => start
    | right fails => prog_linear_search (S start) (inv_before_witness P start b fails)
    end.

(** [rel_ls P start found]: the search from [start] stops at [found]. *)
Inductive rel_ls (P : nat -> Prop) : nat -> nat -> Prop :=
| Rstop : forall found : nat, P found -> rel_ls P found found
| Rnext : forall start found : nat, ~ P start -> rel_ls P (S start) found -> rel_ls P start found.
Arguments Rstop P {found} _.
Arguments Rnext P {start found} _ _.

Lemma linear_search_rel (P : nat -> Prop) (P_dec : forall n : nat,
    {P n} + {~ P n}) (start : nat) (b : before_witness P start) :
  rel_ls P start (prog_linear_search P P_dec start b).
Proof.
  revert start b. refine (fix search start b {struct b} := _).
  destruct b as [holds | later]; simpl; destruct (P_dec start) as [here | fails];
    [apply Rstop, here | destruct (fails holds) | apply Rstop, here | apply Rnext;
    [exact fails | exact (search _ later)]].
Qed.

Lemma rel_ls_post (P : nat -> Prop) {start found : nat} : rel_ls P start found -> P found.
Proof. intros search. induction search; assumption. Qed.

Lemma rel_ls_lower_bound (P : nat -> Prop) {found start : nat} :
  rel_ls P start found -> forall k : nat, P k -> start <= k -> found <= k.
Proof.
  intros search k holds. induction search as [|start found fails _ IH]; [trivial |]. intros bound.
  apply IH. assert (start <> k) by congruence. lia.
Qed.

Lemma linear_search_conform (P : nat -> Prop) :
  (forall n : nat, {P n} + {~ P n}) -> forall start : nat, before_witness P start -> {n : nat |
  rel_ls P start n}.
Proof.
  intros decide start ahead. exists (prog_linear_search P decide start ahead).
  apply linear_search_rel.
Defined.

Lemma linear_search_conform_alt (P : nat -> Prop) :
  (forall n : nat, {P n} + {~ P n}) -> forall start : nat, before_witness P start -> {n : nat |
  rel_ls P start n}.
Proof.
  intros decide start ahead. exists (prog_linear_search P decide start ahead).
  apply linear_search_rel.
Defined.

Lemma linear_search (P : nat -> Prop) :
  (forall n : nat, {P n} + {~ P n}) -> forall start : nat, before_witness P start -> {n : nat | P n}.
Proof.
  intros decide start ahead. destruct (linear_search_conform P decide start ahead) as [n search].
  exists n. eapply rel_ls_post, search.
Defined.

Lemma linear_search_from_0_conform (P : nat -> Prop) :
  (forall n : nat, {P n} + {~ P n}) -> (exists n : nat, P n) -> {n : nat | rel_ls P 0 n}.
Proof.
  intros decide witnessed. apply (linear_search_conform P decide). destruct witnessed as [n holds].
  exact (O_witness P n (stop P n holds)).
Defined.

Lemma epsilon_smallest (P : nat -> Prop) :
  (forall n : nat, {P n} + {~ P n}) -> (exists n : nat, P n) -> {n : nat | P n /\ (forall k : nat, P k -> n <= k)}.
Proof.
  intros decide witnessed.
  destruct (linear_search_from_0_conform P decide witnessed) as [n search]. exists n.
  split; [eapply rel_ls_post, search |]. intros k holds.
  eapply rel_ls_lower_bound; [exact search | exact holds | apply le_0_n].
Defined.

Lemma epsilon_smallest_direct (P : nat -> Prop) :
  (forall n : nat, {P n} + {~ P n}) -> (exists n : nat, P n) -> {n : nat | P n /\ (forall k : nat, P k -> n <= k)}.
Proof.
  intros decide witnessed.
  destruct (linear_search_from_0_conform P decide witnessed) as [n search]. exists n.
  split; [eapply rel_ls_post, search |]. intros k holds.
  eapply rel_ls_lower_bound; [exact search | exact holds | apply le_0_n].
Defined.

Lemma constructive_indefinite_ground_description_nat (P : nat -> Prop) :
  (forall n : nat, {P n} + {~ P n}) -> (exists n : nat, P n) -> {n : nat | P n}.
Proof.
  intros decide witnessed. destruct (epsilon_smallest P decide witnessed) as [n least]. exists n.
  apply least.
Defined.

Lemma constructive_indefinite_ground_description_nat_direct (P : nat -> Prop) :
  (forall n : nat, {P n} + {~ P n}) -> (exists n : nat, P n) -> {n : nat | P n}.
Proof.
  intros decide witnessed. destruct (epsilon_smallest P decide witnessed) as [n least]. exists n.
  apply least.
Defined.

Lemma constructive_indefinite_ground_description_nat_Acc (P : nat -> Prop) :
  (forall n : nat, {P n} + {~ P n}) -> (exists n : nat, P n) -> {n : nat | P n}.
Proof.
  intros decide witnessed. destruct (epsilon_smallest P decide witnessed) as [n least]. exists n.
  apply least.
Defined.

Definition constructive_ground_epsilon_nat (P : nat -> Prop)
    (P_decidable : forall x : nat, {P x} + {~ P x}) (E : exists n : nat, P n) : nat :=
  proj1_sig (constructive_indefinite_ground_description_nat P P_decidable E).

Lemma constructive_ground_epsilon_spec_nat (P : nat -> Prop) (P_decidable : forall x : nat,
    {P x} + {~ P x}) (E : exists n : nat, P n) :
  P (constructive_ground_epsilon_nat P P_decidable E).
Proof. apply (@proj2_sig nat P). Defined.

(** * Any countable type *)

Lemma constructive_indefinite_ground_description (A : Type) (f : A -> nat) (g : nat -> A) :
  (forall x : A, g (f x) = x) -> forall P : A -> Prop, (forall x : A, {P x} + {~ P x}) -> (exists x : A, P x) ->
  {x : A | P x}.
Proof.
  intros inverse P decide witnessed.
  destruct (constructive_indefinite_ground_description_nat (fun n => P (g n))) as [n holds].
  - intros n. apply decide.
  - destruct witnessed as [x holds]. exists (f x). rewrite inverse. exact holds.
  - exists (g n). exact holds.
Defined.

Lemma constructive_definite_ground_description (A : Type) (f : A -> nat) (g : nat -> A) :
  (forall x : A, g (f x) = x) -> forall P : A -> Prop, (forall x : A, {P x} + {~ P x}) -> (exists ! x : A, P x) ->
  {x : A | P x}.
Proof.
  intros inverse P decide unique.
  apply (constructive_indefinite_ground_description A f g inverse P decide).
  destruct unique as (x & holds & _). exists x. exact holds.
Defined.

Definition constructive_ground_epsilon (A : Type) (f : A -> nat) (g : nat -> A)
    (gof_eq_id : forall x : A, g (f x) = x) (P : A -> Prop)
    (P_decidable : forall x : A, {P x} + {~ P x}) (E : exists x : A, P x) : A :=
  proj1_sig (constructive_indefinite_ground_description A f g gof_eq_id P P_decidable E).

Lemma constructive_ground_epsilon_spec (A : Type) (f : A -> nat) (g : nat -> A) (gof_eq_id : forall x : A,
    g (f x) = x) (P : A -> Prop) (P_decidable : forall x : A, {P x} + {~ P x}) (E : exists x : A, P x) :
  P (constructive_ground_epsilon A f g gof_eq_id P P_decidable E).
Proof. apply (@proj2_sig A P). Defined.

(** * Implicit arguments that follow a premise *)

Arguments rel_ls_lower_bound P {found start} _ {k} _ _.

(** * Older names *)

Notation constructive_definite_description := constructive_definite_ground_description (only parsing).
Notation constructive_epsilon := constructive_ground_epsilon (only parsing).
Notation constructive_epsilon_nat := constructive_ground_epsilon_nat (only parsing).
Notation constructive_epsilon_spec := constructive_ground_epsilon_spec (only parsing).
Notation constructive_epsilon_spec_nat := constructive_ground_epsilon_spec_nat (only parsing).
Notation constructive_indefinite_description := constructive_indefinite_ground_description (only parsing).
Notation constructive_indefinite_description_nat := constructive_indefinite_ground_description_nat (only parsing).
