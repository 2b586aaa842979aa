(** The code of an expression pushes what the expression means, never traps, and changes
    neither the memory nor the variables ([ensures_expression]). *)

Require Import ZArith List Lia.
Require Import Meta.Wasm.Words Meta.Wasm.Memory.
Require Import Meta.Wasm.Modules.Words64 Meta.Wasm.Modules.Syntax.
Require Import Meta.Wasm.Modules.Logic Meta.Wasm.Modules.Arithmetic.
Require Import Meta.Arrays.Language Meta.Arrays.Heap Meta.Arrays.Runtime Meta.Arrays.Compiler.
Import ListNotations.

Local Open Scope Z_scope.

(** * Variables and locals *)

(** The locals [known] hold the values that the environment gives to the context. *)
Inductive agree (m : memory) : context -> environment -> list Z -> Prop :=
| agree_nil : agree m [] (fun _ => Word 0) []
| agree_named : forall G env known x v n, agree m G env known -> represents m v n ->
    agree m (Some (x, type_of v) :: G) (bind x v env) (known ++ [n])
| agree_unnamed : forall G env known n,
    agree m G env known -> agree m (None :: G) env (known ++ [n]).

Lemma agree_length : forall m G env known, agree m G env known -> length known = length G.
Proof.
  intros m G env known agreement. induction agreement; rewrite ?last_length; cbn [length]; auto.
Qed.

Lemma agree_valid : forall m G env known, agree m G env known -> valid_environment env.
Proof.
  intros m G env known agreement. induction agreement as [| G env known x v n _ IH [validity _] |].
  - easy.
  - now apply bind_valid.
  - assumption.
Qed.

Lemma agree_extends : forall m m' G env known,
  extends m m' -> agree m G env known -> agree m' G env known.
Proof.
  intros m m' G env known larger agreement.
  induction agreement; constructor; eauto using represents_extends.
Qed.

Lemma agree_word : forall m G env known x n, agree m G env known -> is_word64 n ->
  agree m (with_word x G) (bind x (Word n) env) (known ++ [n]).
Proof.
  intros m G env known x n agreement word. now apply (agree_named m G env known x (Word n)).
Qed.

Lemma agree_index : forall m G env known i n index, agree m G env known -> is_word64 index ->
  agree m (with_index i G) (bind i (Word index) env) (known ++ [n; index]).
Proof.
  intros m G env known i n index agreement word. change [n; index] with ([n] ++ [index]).
  rewrite app_assoc. apply agree_word; [apply agree_unnamed, agreement | exact word].
Qed.

Lemma nth_error_kept : forall (known more : list Z) x n,
  nth_error known x = Some n -> nth_error (known ++ more) x = Some n.
Proof.
  intros known more x n found. rewrite nth_error_app1; [| apply nth_error_Some]; congruence.
Qed.

Lemma agree_lookup : forall m G env known x t place,
  agree m G env known -> lookup G x = Some (t, place) ->
  exists n, nth_error known place = Some n /\ type_of (env x) = t /\ represents m (env x) n.
Proof.
  intros m G env known x t place agreement.
  induction agreement as [| G env known y v n outer IH placed | G env known n _ IH];
    cbn [lookup]; [discriminate | unfold bind; destruct (String.eqb x y) |]; intros found.
  - injection found as <- <-. exists n. rewrite <- (agree_length _ _ _ _ outer).
    split; [exact (nth_error_past known [n] 0) | auto].
  - destruct (IH found) as (word & local & typed). eauto using nth_error_kept.
  - destruct (IH found) as (word & local & typed). eauto using nth_error_kept.
Qed.

Lemma agree_array : forall m G env known x k place,
  agree m G env known -> lookup G x = Some (ArrayType k, place) ->
  exists p rows, nth_error known place = Some p /\ env x = Array k rows /\
    represents m (Array k rows) p.
Proof.
  intros m G env known x k place agreement found.
  destruct (agree_lookup _ _ _ _ _ _ _ agreement found) as (p & local & typed & placed).
  destruct (env x) as [| width rows]; [discriminate | injection typed as ->]. eauto.
Qed.

(** * Expressions *)

Section Expressions.
  Variables (F : floats) (M : module) (may_trap : Prop) (total : nat).
  Hypothesis linked : has_runtime M.
  Notation ensures := (ensures F M may_trap total).

  Lemma ensures_operand : forall op n rest stack known m Q,
    ensures rest (n :: stack) known m Q -> ensures (as_operand op ++ rest) (n :: stack) known m Q.
  Proof. intros [] n rest stack known m Q; trivial; now apply ensures_wide. Qed.

  Lemma ensures_operator : forall op a b rest stack known m Q,
    ensures rest (operate F op a b :: stack) known m Q ->
    ensures (compile_operator op ++ rest) (b :: a :: stack) known m Q.
  Proof.
    intros [] a b rest stack known m Q continues; cbn [compile_operator app];
      repeat (eapply ensures_wide; [intros values; reflexivity |]); exact continues.
  Qed.

  Definition compiled_correctly (e : expression) : Prop :=
    forall G env known m rest stack Q,
    invariant m -> agree m G env known -> well_typed G e = true ->
    (length G + depth e <= total)%nat ->
    ensures rest (denote F env e :: stack) known m Q ->
    ensures (compile_expression G e ++ rest) stack known m Q.

  Lemma count_correct : forall a, compiled_correctly (Count a).
  Proof.
    intros a G env known m rest stack Q [_ inside] agreement typed _.
    cbn [well_typed compile_expression denote] in *.
    destruct (lookup G a) as [[[| k] place] |] eqn:found; try discriminate typed.
    destruct (agree_array _ _ _ _ _ _ _ agreement found) as (p & rows & local & -> & placed).
    pose proof placed as ((width & _) & start & finish & _). unfold block_size in finish.
    intros continues. eapply ensures_get; [exact local |].
    apply ensures_address; [bounds |].
    eapply ensures_load; [exact (length_word _ _ _ _ placed) | lia |].
    apply ensures_constant; [bounds |]. apply ensures_div; [lia |].
    rewrite Z.div_mul by lia. exact continues.
  Qed.

  Lemma field_correct : forall a j i, compiled_correctly i -> compiled_correctly (Field a j i).
  Proof.
    intros a j i index_correct G env known m rest stack Q holds agreement typed room.
    cbn [well_typed compile_expression denote] in *.
    destruct (lookup G a) as [[[| k] place] |] eqn:found; try discriminate typed.
    rewrite Bool.andb_true_iff, Nat.ltb_lt in typed. destruct typed as [narrow typed].
    destruct (agree_array _ _ _ _ _ _ _ agreement found) as (p & rows & local & -> & placed).
    pose proof placed as ((width & _) & _). intros continues.
    cbn [app]. rewrite <- app_assoc. eapply ensures_get; [exact local |].
    apply (index_correct G env); trivial. do 2 (apply ensures_constant; [bounds |]).
    apply ensures_read with (rows := rows); eauto using denote_is_word, agree_valid.
  Qed.

  Lemma fold_correct : forall x initial i n next,
    compiled_correctly initial -> compiled_correctly n -> compiled_correctly next ->
    compiled_correctly (Fold x initial i n next).
  Proof.
    intros x initial i n next initial_correct n_correct next_correct
      G env known m rest stack Q holds agreement typed room continues.
    cbn [well_typed compile_expression denote depth] in *. rewrite !Bool.andb_true_iff in typed.
    destruct typed as [[initial_typed n_typed] next_typed].
    pose proof (agree_length _ _ _ _ agreement) as counted.
    pose proof (agree_valid _ _ _ _ agreement) as validity.
    pose proof (denote_is_word F n G env n_typed validity) as bounded.
    set (turn := fun so_far index =>
           denote F (bind i (Word index) (bind x (Word so_far) env)) next) in *.
    set (after := fun turns => fold_left turn (indices turns) (denote F env initial)).
    rewrite <- 2 app_assoc, <- app_comm_cons, <- app_assoc.
    apply (n_correct G env); trivial; [lia |]. apply (initial_correct G env); trivial; [lia |].
    apply ensures_bind; [now rewrite counted | lia |].
    apply ensures_times with (known := fun turns => known ++ [after turns])
                             (holds := fun turns m' => m' = m /\ is_word64 (after turns)).
    - exact bounded.
    - intros turns. now rewrite last_length, counted.
    - lia.
    - split; [reflexivity | exact (denote_is_word F _ _ _ initial_typed validity)].
    - intros turns m' inside [-> word].
      assert (index : is_word64 (Z.of_nat turns)) by bounds.
      pose proof (agree_index _ _ _ _ i (denote F env n) _
                    (agree_word _ _ _ _ x _ agreement word) index) as inner.
      assert (stepped : after (S turns) = turn (after turns) (Z.of_nat turns)).
      { unfold after. now rewrite indices_S, fold_left_app. }
      apply (next_correct _ _ _ _ _ _ _ holds inner next_typed);
        [cbn [length with_index with_word]; lia |].
      rewrite stepped, <- counted, <- 2 app_assoc. cbn [app].
      eapply ensures_put; [apply replace_nth_middle |].
      apply ensures_nil. do 3 (split; [reflexivity |]).
      exact (denote_is_word F _ _ _ next_typed (agree_valid _ _ _ _ inner)).
    - intros m' [-> _]. rewrite <- counted.
      eapply ensures_get; [exact (nth_error_past known _ 0) |]. apply ensures_forget, continues.
  Qed.

  Theorem ensures_expression : forall e, compiled_correctly e.
  Proof.
    intros e. induction e as [n | x | op a IHa b IHb | a IH divisor | | |];
      auto using count_correct, field_correct, fold_correct;
      intros G env known m rest stack Q holds agreement typed room;
      cbn [well_typed compile_expression denote depth] in *.
    - now apply ensures_wide.
    - destruct (lookup G x) as [[[| k] place] |] eqn:found; try discriminate typed.
      destruct (agree_lookup _ _ _ _ _ _ _ agreement found) as (n & local & word & _ & placed).
      destruct (env x); [subst n | discriminate word]. apply ensures_get, local.
    - apply Bool.andb_true_iff in typed as [a_typed b_typed]. intros continues.
      rewrite <- !app_assoc.
      apply (IHa G env); trivial; [lia |]. apply ensures_operand.
      apply (IHb G env); trivial; [lia |]. apply ensures_operand, ensures_operator, continues.
    - rewrite !Bool.andb_true_iff, !Z.ltb_lt in typed. destruct typed as [typed range].
      intros continues. rewrite <- app_assoc. apply (IH G env); trivial.
      apply ensures_constant; [bounds |]. apply ensures_rem; [lia | exact continues].
  Qed.
End Expressions.
