(** The compiler is correct: the function of a well-typed program returns what the program
    means, and traps only if the array that it builds does not fit ([correctness]). *)

Require Import ZArith List Lia.
Require Import Meta.Wasm.Words Meta.Wasm.Memory Meta.Wasm.Machine.
Require Import Meta.Wasm.Modules.Words64 Meta.Wasm.Modules.Syntax Meta.Wasm.Modules.Semantics.
Require Import Meta.Wasm.Modules.Logic Meta.Wasm.Modules.Arithmetic.
Require Import Meta.Arrays.Language Meta.Arrays.Heap Meta.Arrays.Runtime Meta.Arrays.Compiler.
Require Import Meta.Arrays.Expressions Meta.Arrays.Specification.
Require Meta.Obligations.
Import ListNotations.

Local Open Scope Z_scope.

Section Results.
  Variables (F : floats) (M : module) (may_trap : Prop) (total : nat).
  Hypothesis linked : has_runtime M.
  Notation ensures := (ensures F M may_trap total).

  Definition compilable (G : context) (record : list expression) : Prop :=
    Forall (fun e => well_typed G e = true /\ (length G + depth e <= total)%nat) record.

  Lemma checked_compilable : forall G record, forallb (well_typed G) record = true ->
    (length G + list_max (map depth record) <= total)%nat -> compilable G record.
  Proof.
    intros G record. induction record as [| e record IH]; intros typed room; constructor;
      apply Bool.andb_true_iff in typed as [first others];
      change (list_max _) with (Nat.max (depth e) (list_max (map depth record))) in room.
    - split; [exact first | lia].
    - apply IH; [exact others | lia].
  Qed.

  Lemma record_is_words : forall G env record, compilable G record -> valid_environment env ->
    Forall is_word64 (map (denote F env) record).
  Proof.
    intros G env record all validity. induction all as [| e record [typed _] _ IH]; constructor.
    - exact (denote_is_word F e G env typed validity).
    - exact IH.
  Qed.

  Lemma ensures_record : forall G env known m record stack (Q : assertion),
    invariant m -> agree m G env known -> compilable G record ->
    Q (rev (map (denote F env) record) ++ stack) known m ->
    ensures (flat_map (compile_expression G) record) stack known m Q.
  Proof.
    intros G env known m record stack Q holds agreement all. revert stack.
    induction all as [| e record [typed room] _ IH]; intros stack finally;
      cbn [flat_map map rev] in *.
    - apply ensures_nil, finally.
    - apply (ensures_expression F M may_trap total linked e G env); trivial.
      apply IH. rewrite <- app_assoc in finally. exact finally.
  Qed.

  (** The components of the element [index] go on where the block was written so far. *)
  Lemma ensures_components : forall G env known before bytes array k index components j written m,
    agree before G env known -> compilable G components ->
    nth_error known array = Some (top before) -> nth_error known (2 + array) = Some index ->
    0 < Z.of_nat k < index_limit -> 0 <= index -> filling before bytes written m ->
    count written = 1 + index * Z.of_nat k + Z.of_nat j ->
    8 * (count written + count components) <= bytes ->
    ensures (compile_components G array k j components) [] known m (fun stack known' m' =>
      stack = [] /\ known' = known /\
      filling before bytes (written ++ map (denote F env) components) m').
  Proof.
    intros G env known before bytes array k index components j written m
      agreement all array_local index_local width positive.
    revert j written m. induction all as [| e others [typed room] _ IH];
      intros j written m partly position space; cbn [compile_components map length app] in *.
    - apply ensures_nil. now rewrite app_nil_r.
    - pose proof partly as [holds larger start raised _]. pose proof holds as [_ inside].
      destruct (fill _ _ _ _ (denote F env e) partly) as (m' & stored & longer);
        [lia | eauto using denote_is_word, agree_valid |].
      eapply ensures_get; [exact array_local |]. step bounds.
      eapply ensures_get; [exact index_local |]. unfold natural. repeat step bounds.
      apply (ensures_expression F M may_trap total linked e G env); eauto using agree_extends.
      eapply ensures_store; [exact stored | lia |].
      specialize (IH (S j) _ _ longer). rewrite last_length, <- app_assoc in IH. apply IH; lia.
  Qed.

  Lemma rows_built_are_rows : forall G env i record n,
    compilable G record -> valid_environment env -> Z.of_nat n < modulus64 ->
    Forall (is_row (length record)) (rows_built F env i record n).
  Proof.
    intros G env i record n all validity bounded. apply Forall_map, Forall_map, Forall_forall.
    intros index inside%in_seq. split; [apply map_length |].
    apply (record_is_words G), bind_valid; trivial. split; lia.
  Qed.

  Lemma rows_built_count : forall env i record n, length (rows_built F env i record n) = n.
  Proof. intros env i record n. unfold rows_built. now rewrite map_length, indices_length. Qed.

  Lemma ensures_build : forall G env known m i n record,
    invariant m -> agree m G env known ->
    well_typed G n = true -> (length G + Nat.max (depth n) 3 <= total)%nat ->
    0 < count record < index_limit -> compilable (with_index i (None :: G)) record ->
    (cap < top m + block_size (denote F env n) (length record) -> may_trap) ->
    ensures (compile_result G (Build i n record)) [] known m (fun stack _ =>
      returned m (denote_result F env (Build i n record)) (rev stack)).
  Proof.
    intros G env known m i n record holds agreement typed room width all full.
    pose proof (agree_valid _ _ _ _ agreement) as validity.
    pose proof (denote_is_word F n G env typed validity) as bounded.
    cbn [compile_result denote_result app]. rewrite <- (agree_length _ _ _ _ agreement) in *.
    set (elements := denote F env n) in *. set (k := length record) in *.
    assert (rows : forall turns, Z.of_nat turns <= elements ->
                   Forall (is_row k) (rows_built F env i record turns)).
    { intros turns inside. apply (rows_built_are_rows _ _ _ _ _ all validity). bounds. }
    apply (ensures_expression F M may_trap total linked n G env); trivial;
      [rewrite <- (agree_length _ _ _ _ agreement); lia |].
    apply ensures_bind; [reflexivity | lia |].
    do 2 (eapply ensures_get; [exact (nth_error_past known _ 0) |]).
    apply ensures_constant; [bounds |]. apply ensures_allocate; trivial. intros reserved started.
    eapply ensures_put; [apply replace_nth_middle |].
    apply ensures_times with (known := fun _ => known ++ [top m]) (holds := fun turns =>
      filling m (block_size elements k)
        (elements * Z.of_nat k :: concat (rows_built F env i record turns))).
    - exact bounded.
    - intros _. apply last_length.
    - lia.
    - exact started.
    - intros turns between inside partly.
      pose proof (concat_count _ _ (rows turns ltac:(lia))) as written.
      rewrite rows_built_count in written.
      assert ((Z.of_nat turns + 1) * Z.of_nat k <= elements * Z.of_nat k)
        by (apply Z.mul_le_mono_nonneg_r; lia).
      unfold rows_built. rewrite indices_S, map_app, concat_app, app_comm_cons. cbn [map concat].
      rewrite app_nil_r. fold (rows_built F env i record turns).
      apply ensures_components with (index := Z.of_nat turns); trivial.
      + apply agree_index; [apply agree_unnamed, agreement | bounds].
      + rewrite <- app_assoc. exact (nth_error_past known _ 0).
      + rewrite <- app_assoc. exact (nth_error_past known _ 2).
      + lia.
      + cbn [length]. lia.
      + unfold block_size. cbn [length]. fold k. lia.
    - intros m' whole. eapply ensures_get; [exact (nth_error_past known _ 0) |]. apply ensures_nil.
      assert (counted : count (rows_built F env i record (Z.to_nat elements)) = elements).
      { rewrite rows_built_count. bounds. }
      split; [apply whole | apply whole | |].
      + cbn [bytes_needed]. rewrite counted, Z.add_0_r. apply whole.
      + constructor; [| constructor]. apply filled; [exact width | apply rows; bounds |].
        now rewrite counted.
  Qed.
End Results.

Lemma agree_all : forall m arguments words, Forall2 (represents m) arguments words ->
  forall xs G env known, map type_of arguments = map snd xs -> agree m G env known ->
  agree m (rev (map Some xs) ++ G) (bind_all xs arguments env) (known ++ words).
Proof.
  intros m arguments words passed. induction passed as [| v n arguments words placed _ IH];
    intros [| [x t] xs] G env known typed agreement; try discriminate typed.
  - now rewrite app_nil_r.
  - injection typed as <- typed. cbn [map rev bind_all]. change (n :: words) with ([n] ++ words).
    rewrite <- app_assoc, (app_assoc known). apply (IH _ _ _ _ typed). now apply agree_named.
Qed.

Lemma words_returned : forall m words,
  invariant m -> Forall is_word64 words -> returned m (map Word words) words m.
Proof.
  intros m words holds all. split; [exact holds | apply extends_refl | |].
  - induction all; [symmetry; apply Z.add_0_r | assumption].
  - induction all; constructor; easy.
Qed.

Lemma ensures_program : forall F M p arguments words m,
  has_runtime M -> well_typed_program p = true -> invariant m ->
  agree m (context_of p) (bind_all (inputs p) arguments (fun _ => Word 0)) words ->
  ensures F M (~ fits m (denote_program F p arguments)) (length words + result_depth (output p))
    (compile_result (context_of p) (output p)) [] words m
    (fun stack _ => returned m (denote_program F p arguments) (rev stack)).
Proof.
  intros F M p arguments words m linked typed holds agreement.
  pose proof (agree_valid _ _ _ _ agreement) as validity. rewrite (agree_length _ _ _ _ agreement).
  unfold well_typed_program, denote_program in *. destruct (output p) as [record | i n record].
  - pose proof (checked_compilable _ _ _ typed (le_n _)) as all.
    apply (ensures_record F M _ _ linked _ _ _ _ _ _ _ holds agreement all).
    rewrite app_nil_r, rev_involutive. apply (words_returned _ _ holds).
    exact (record_is_words F _ _ _ _ all validity).
  - rewrite !Bool.andb_true_iff, !Z.ltb_lt in typed.
    destruct typed as [[n_typed width] record_typed].
    cbn [result_depth]. apply ensures_build; trivial.
    + lia.
    + apply (checked_compilable _ _ _ record_typed). cbn [length with_index with_word]. lia.
    + destruct (denote_is_word F n _ _ n_typed validity). unfold fits.
      cbn [denote_result bytes_needed].
      rewrite rows_built_count, Z2Nat.id; lia.
Qed.

Definition exports_function (M : module) (name : identifier) (f : function) : Prop :=
  exists index, exported M name = Some (ExportedFunction index) /\ function_at M index = Some f.

(** A behaviour is arguments with an answer. *)
Definition means (F : floats) (p : program) (behaviour : list value * list value) : Prop :=
  well_typed_program p = true /\ map type_of (fst behaviour) = map snd (inputs p) /\
  snd behaviour = denote_program F p (fst behaviour).

Definition yields (F : floats) (f : function) (behaviour : list value * list value) : Prop :=
  forall M name, has_runtime M -> exports_function M name f ->
  implements F M name (fst behaviour) (snd behaviour).

Theorem correctness : forall F, Obligations.codegen_preservation compile (means F) (yields F).
Proof.
  intros F p [arguments answer] (typed & fitting & meant) M name linked (index & named & found).
  cbn [fst snd] in *. subst answer.
  apply implements_by_one_outcome. intros m words holds passed.
  set (answer := denote_program F p arguments).
  pose proof (agree_all _ _ _ passed _ _ _ _ fitting (agree_nil m)) as agreement.
  rewrite app_nil_r in agreement. cbn [app] in agreement.
  assert (call : ensures F M (~ fits m answer) 0 [Call index] (rev words ++ []) [] m
                   (fun stack _ => returned m answer (rev stack))).
  { unfold compile in found. rewrite <- (map_length Some), <- rev_length in found.
    rewrite <- (agree_length _ _ _ _ agreement) in found. eapply ensures_call; [exact found |].
    eapply ensures_weaken;
      [exact (ensures_program F M p _ _ _ linked typed holds agreement)
      | intros stack known m' right; cbv beta in right].
    split; [| apply ensures_nil; now rewrite app_nil_r].
    rewrite <- rev_length, (returned_count _ _ _ _ right). unfold denote_program.
    destruct (output p); [cbn; now rewrite 2 map_length | reflexivity]. }
  rewrite app_nil_r in call. destruct (call [] eq_refl) as (o & execution & met).
  exists o. split; [exists index; now split |]. destruct o; trivial.
  destruct met as (_ & _ & _ & _ & right). exact right.
Qed.
