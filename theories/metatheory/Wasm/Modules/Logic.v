(** A logic for the code of a module, with a rule for each construct.

    [ensures body stack known m Q] says that [body] ends when it starts with that stack, with
    locals that begin with [known], and with the memory [m]. It traps only if [may_trap]
    holds, and otherwise leaves a stack, first locals and a memory that meet [Q]. A rule
    moves past the first instruction, so a proof follows the code from top to bottom. *)

Require Import ZArith List Lia.
Require Import Meta.Wasm.Words Meta.Wasm.Memory Meta.Wasm.Machine.
Require Import Meta.Wasm.Modules.Words64 Meta.Wasm.Modules.Syntax Meta.Wasm.Modules.Semantics.
Import ListNotations.

Local Open Scope Z_scope.

Definition assertion : Type := list Z -> list Z -> memory -> Prop.

Definition while (test body : list instruction) : instruction :=
  Loop (test ++ [If (body ++ [Narrow (br 1)]) []]).

Lemma replace_nth_app : forall x n known known' spare, replace_nth x n known = Some known' ->
  replace_nth x n (known ++ spare) = Some (known' ++ spare) /\ length known' = length known.
Proof.
  intros x n. induction x as [| x IH]; intros [| first known] known' spare replaced;
    try discriminate replaced; cbn [replace_nth app] in *.
  - injection replaced as <-. auto.
  - destruct (replace_nth x n known) as [others |] eqn:deeper; [| discriminate replaced].
    injection replaced as <-. destruct (IH _ _ spare deeper) as [-> same]. cbn. auto.
Qed.

Lemma replace_nth_middle : forall n old before after,
  replace_nth (length before) n (before ++ old :: after) = Some (before ++ n :: after).
Proof.
  intros n old before after. induction before as [| first before IH]; cbn; [| rewrite IH]; trivial.
Qed.

Section Rules.
  (** [total] counts the locals of the function that runs. *)
  Variables (F : floats) (M : module) (may_trap : Prop) (total : nat).

  Definition meets (Q : assertion) (o : outcome) : Prop :=
    match o with
    | Next stack s => exists known spare,
        locals s = known ++ spare /\ length (known ++ spare) = total /\ Q stack known (heap s)
    | Trap => may_trap
    | Branch _ _ | Invalid => False
    end.

  Definition leads (before : outcome) (body : list instruction) (Q : assertion) : Prop :=
    exists after, executes F M before body after /\ meets Q after.

  Definition ensures (body : list instruction) (stack known : list Z) (m : memory)
      (Q : assertion) : Prop :=
    forall spare, length (known ++ spare) = total ->
    leads (Next stack {| locals := known ++ spare; heap := m |}) body Q.

  (** What a block must leave, for the code after it to go on with [stack]. *)
  Definition followed_by (rest : list instruction) (stack : list Z) (Q : assertion) : assertion :=
    fun inner known m => inner = [] /\ ensures rest stack known m Q.

  Lemma leads_step : forall before body between rest Q,
    (forall after, executes F M between rest after -> executes F M before body after) ->
    leads between rest Q -> leads before body Q.
  Proof. intros before body between rest Q step [after [execution met]]. exists after. auto. Qed.

  Lemma leads_trap : forall rest Q, may_trap -> leads Trap rest Q.
  Proof.
    intros rest Q allowed. exists Trap. split; [now apply executes_abrupt | exact allowed].
  Qed.

  Lemma leads_after_block : forall rest stack Q inner,
    meets (followed_by rest stack Q) inner -> leads (leave stack inner) rest Q.
  Proof.
    intros rest stack Q [left [values m] | | |] met; try contradiction; [| now apply leads_trap].
    destruct met as (known & spare & split & counted & -> & continues). cbn in split. subst values.
    exact (continues spare counted).
  Qed.

  (** * Structure *)

  Lemma ensures_nil : forall stack known m (Q : assertion),
    Q stack known m -> ensures [] stack known m Q.
  Proof.
    intros stack known m Q holds spare counted. eexists. split; [apply executes_nil |].
    exists known, spare. auto.
  Qed.

  Lemma ensures_app : forall a b stack known m (P Q : assertion), ensures a stack known m P ->
    (forall stack' known' m', P stack' known' m' -> ensures b stack' known' m' Q) ->
    ensures (a ++ b) stack known m Q.
  Proof.
    intros a b stack known m P Q first second spare counted.
    destruct (first spare counted) as (between & execution & met).
    apply (leads_step _ _ between b); [intros after; apply executes_sequence, execution |].
    destruct between as [left [values m'] | | |]; try contradiction; [| now apply leads_trap].
    destruct met as (known' & spare' & split & counted' & holds). cbn in split. subst values.
    exact (second _ _ _ holds spare' counted').
  Qed.

  Lemma ensures_weaken : forall body stack known m (P Q : assertion),
    ensures body stack known m P ->
    (forall stack' known' m', P stack' known' m' -> Q stack' known' m') ->
    ensures body stack known m Q.
  Proof.
    intros body stack known m P Q stronger implies. rewrite <- (app_nil_r body).
    apply (ensures_app _ _ _ _ _ _ _ stronger). auto using ensures_nil.
  Qed.

  Lemma ensures_if : forall yes no rest (b : bool) stack known m Q,
    ensures (if b then yes else no) [] known m (followed_by rest stack Q) ->
    ensures (If yes no :: rest) (of_bool b :: stack) known m Q.
  Proof.
    intros yes no rest b stack known m Q chosen spare counted.
    destruct (chosen spare counted) as (inner & execution & met).
    apply leads_after_block in met. revert met. apply leads_step. intros after.
    apply executes_if. destruct b; exact execution.
  Qed.

  Lemma ensures_end : forall rest stack known m Q,
    ensures rest stack known m Q -> ensures [] [] known m (followed_by rest stack Q).
  Proof. intros rest stack known m Q continues. now apply ensures_nil. Qed.

  (** One turn of a loop. *)
  Lemma ensures_while : forall test body rest (b : bool) stack known m Q,
    ensures test [] known m (fun stack' known' m' =>
      stack' = [of_bool b] /\ known' = known /\ m' = m) ->
    (if b then ensures body [] known m (followed_by (while test body :: rest) stack Q)
     else ensures rest stack known m Q) ->
    ensures (while test body :: rest) stack known m Q.
  Proof.
    intros test body rest b stack known m Q tests continues spare counted.
    destruct (tests spare counted) as (tested & test_runs & met).
    assert (turn : forall inner, executes F M tested [If (body ++ [Narrow (br 1)]) []] inner ->
      leads (leave stack inner)
        (again (test ++ [If (body ++ [Narrow (br 1)]) []]) inner ++ rest) Q ->
      leads (Next stack {| locals := known ++ spare; heap := m |}) (while test body :: rest) Q).
    { intros inner branches. apply leads_step. intros after.
      apply executes_loop, (executes_sequence _ _ _ _ _ _ _ test_runs branches). }
    destruct tested as [left [values m'] | | |]; try contradiction;
      [| apply (turn Trap); [now apply executes_abrupt | now apply leads_trap]].
    destruct met as (known' & spare' & split & counted' & -> & -> & same). cbn in split, same.
    subst values m'. destruct b.
    - destruct (continues spare' counted') as (inner & body_runs & met).
      destruct inner as [left s | | |]; try contradiction.
      + apply (turn (Branch 0 s)).
        * apply executes_if with (inner := Branch 1 s); [| now apply executes_abrupt].
          apply (executes_sequence _ _ _ _ _ _ _ body_runs).
          now apply executes_narrow, executes_abrupt.
        * pose proof (leads_after_block _ _ _ _ met) as goes_on.
          destruct met as (_ & _ & _ & _ & -> & _). exact goes_on.
      + apply (turn Trap); [| now apply leads_trap].
        apply executes_if with (inner := Trap); [| now apply executes_abrupt].
        apply (executes_sequence _ _ _ _ _ _ _ body_runs). now apply executes_abrupt.
    - eapply turn; [eapply executes_if; apply executes_nil | exact (continues spare' counted')].
  Qed.

  Lemma ensures_unreachable : forall rest stack known m Q,
    may_trap -> ensures (Narrow unreachable :: rest) stack known m Q.
  Proof.
    intros rest stack known m Q allowed spare _.
    apply (leads_step _ _ Trap rest); [intros after trapped | now apply leads_trap].
    apply executes_narrow, trapped.
  Qed.

  (** * Locals *)

  Lemma ensures_get : forall x n rest stack known m Q, nth_error known x = Some n ->
    ensures rest (n :: stack) known m Q -> ensures (get x :: rest) stack known m Q.
  Proof.
    intros x n rest stack known m Q found continues spare counted.
    generalize (continues spare counted). apply leads_step. intros after execution.
    apply executes_narrow. cbn [plain locals].
    rewrite nth_error_app1, found by (apply nth_error_Some; congruence). exact execution.
  Qed.

  Lemma ensures_put : forall x n rest stack known known' m Q, replace_nth x n known = Some known' ->
    ensures rest stack known' m Q -> ensures (put x :: rest) (n :: stack) known m Q.
  Proof.
    intros x n rest stack known known' m Q replaced continues spare counted.
    destruct (replace_nth_app _ _ _ _ spare replaced) as [everywhere same].
    rewrite app_length, <- same, <- app_length in counted.
    generalize (continues spare counted). apply leads_step. intros after execution.
    apply executes_narrow. unfold plain, set_local. cbn [locals]. rewrite everywhere.
    exact execution.
  Qed.

  (** Setting the first local that is not known. *)
  Lemma ensures_bind : forall x n rest stack known m Q, x = length known -> (x < total)%nat ->
    ensures rest stack (known ++ [n]) m Q -> ensures (put x :: rest) (n :: stack) known m Q.
  Proof.
    intros x n rest stack known m Q -> room continues [| old spare] counted.
    - rewrite app_nil_r in counted. lia.
    - change (old :: spare) with ([old] ++ spare) in *. rewrite app_assoc in *.
      exact (ensures_put _ _ _ _ _ _ _ _ (replace_nth_middle n old known [])
               continues spare counted).
  Qed.

  Lemma ensures_forget : forall body stack known more m Q,
    ensures body stack known m Q -> ensures body stack (known ++ more) m Q.
  Proof. intros body stack known more m Q holds spare. rewrite <- app_assoc. apply holds. Qed.

  (** * Instructions on 64-bit words *)

  Lemma ensures_wide : forall i rest stack stack' known m m' Q,
    (forall values, wide F i stack {| locals := values; heap := m |} =
                    Next stack' {| locals := values; heap := m' |}) ->
    ensures rest stack' known m' Q -> ensures (Wide i :: rest) stack known m Q.
  Proof.
    intros i rest stack stack' known m m' Q effect continues spare counted.
    generalize (continues spare counted). apply leads_step. intros after execution.
    apply executes_wide. rewrite effect. exact execution.
  Qed.
End Rules.

(** * Calls *)

Lemma ensures_call :
  forall F M may_trap total index outputs spare body arguments rest stack known m Q,
  function_at M index = Some (on_words (length arguments) outputs spare body) ->
  ensures F M may_trap (length arguments + spare) body [] arguments m (fun answers _ m' =>
    length answers = outputs /\ ensures F M may_trap total rest (answers ++ stack) known m' Q) ->
  ensures F M may_trap total (Call index :: rest) (rev arguments ++ stack) known m Q.
Proof.
  intros F M may_trap total index outputs spare body arguments rest stack known m Q found callee
    unknown counted.
  set (f := on_words (length arguments) outputs spare body) in found.
  assert (taken : arity f = length (rev arguments)).
  { rewrite rev_length. apply repeat_length. }
  destruct (callee (repeat 0 spare)) as (inner & execution & met).
  { now rewrite app_length, repeat_length. }
  eapply leads_step.
  - intros after. apply (executes_call F M index f rest _ _ inner after found).
    unfold enter. rewrite taken, firstn_app, firstn_all, Nat.sub_diag, app_nil_r, rev_involutive.
    rewrite (proj2 (Nat.leb_le _ _)) by (rewrite app_length; lia).
    cbn [f on_words definition_of scratch]. rewrite repeat_length. exact execution.
  - destruct inner as [returned s | | |]; try contradiction; [| now apply leads_trap].
    destruct met as (_ & _ & _ & _ & enough & continues).
    unfold resume. rewrite taken, skipn_app, skipn_all, Nat.sub_diag.
    cbn [f on_words signature_of results]. rewrite repeat_length, enough, Nat.eqb_refl.
    exact (continues unknown counted).
Qed.
