(** The two functions that compiled code calls: the guarded read and the allocator.

    A read never traps, whatever its index ([ensures_read]). The allocator traps only if the
    block does not fit under the cap ([ensures_allocate]). *)

Require Import ZArith List Lia.
Require Import Meta.Wasm.Words Meta.Wasm.Memory Meta.Wasm.Machine.
Require Import Meta.Wasm.Modules.Words64 Meta.Wasm.Modules.Syntax.
Require Import Meta.Wasm.Modules.Logic Meta.Wasm.Modules.Arithmetic.
Require Import Meta.Arrays.Language Meta.Arrays.Heap.
Import ListNotations.

Local Open Scope Z_scope.

(** The component [j] of the element [i], or 0 past the end. The first guard keeps i·k + j
    from wrapping around to a small number, which the second would let through. *)
Definition read_function : function :=
  let '(array, i, k, j, answer, position) := (0, 1, 2, 3, 4, 5)%nat in
  on_words 4 1 2
    [constant 0; put answer;
     get i; constant index_limit; Wide i64_lt_u;
     If [get i; get k; Wide i64_mul; get j; Wide i64_add; put position;
         get position; get array; Wide i32_wrap_i64; Wide (i64_load 0); Wide i64_lt_u;
         If [get array; constant 8; get position; Wide i64_mul; Wide i64_add;
             Wide i32_wrap_i64; Wide (i64_load 8); put answer] []] [];
     get answer].

(** The address of a new block for [n] records of [k] words, with its length word set. *)
Definition allocate_function : function :=
  let '(n, k, words, used, used') := (0, 1, 2, 3, 4)%nat in
  on_words 2 1 3
    [get n; constant index_limit; Wide i64_lt_u; If [] [Narrow unreachable];
     get n; get k; Wide i64_mul; put words;
     constant 0; Wide i32_wrap_i64; Wide (i64_load 0); put used;
     get used; constant 8; constant 8; get words; Wide i64_mul; Wide i64_add; Wide i64_add;
     put used';
     constant (cap - 8); get used'; Wide i64_lt_u; If [Narrow unreachable] [];
     constant 0; Wide i32_wrap_i64; get used'; Wide (i64_store 0);
     get used; Wide i32_wrap_i64; get words; Wide (i64_store 8);
     get used; constant 8; Wide i64_add].

(** They are the first two functions of a module. *)
Definition call_read : instruction := Call 0.
Definition call_allocate : instruction := Call 1.

Definition has_runtime (M : module) : Prop :=
  function_at M 0 = Some read_function /\ function_at M 1 = Some allocate_function.

(** Past the guard, a product with a width is far from overflowing. *)
Lemma guard_spec : forall i k, is_word64 i -> 0 < k < index_limit ->
  BoolSpec (0 <= i * k < index_limit * index_limit) (index_limit <= i) (i <? index_limit).
Proof.
  intros i k [natural _] width. destruct (Z.ltb_spec i index_limit); constructor.
  - split; [apply Z.mul_nonneg_nonneg | apply Z.mul_lt_mono_nonneg]; lia.
  - assumption.
Qed.

Section Runtime.
  Variables (F : floats) (M : module) (may_trap : Prop) (total : nat).
  Hypothesis linked : has_runtime M.
  Notation ensures := (ensures F M may_trap total).

  Lemma ensures_read : forall k rows p i j rest stack known m Q,
    invariant m -> represents m (Array k rows) p -> is_word64 i -> (j < k)%nat ->
    ensures rest (nth j (row_of (Array k rows) i) 0 :: stack) known m Q ->
    ensures (call_read :: rest) (Z.of_nat j :: Z.of_nat k :: i :: p :: stack) known m Q.
  Proof.
    intros k rows p i j rest stack known m Q [_ inside] placed word narrow continues.
    pose proof placed as ((width & short & _) & start & finish & _). unfold block_size in finish.
    assert (past : count rows <= i -> ensures rest (0 :: stack) known m Q).
    { intros beyond. cbn [row_of] in continues.
      now rewrite (nth_overflow rows), nth_repeat in continues by lia. }
    eapply ensures_call with (arguments := [p; i; Z.of_nat k; Z.of_nat j]);
      [exact (proj1 linked) |].
    repeat step bounds. destruct (guard_spec i _ word width) as [product | large].
    - repeat step bounds. eapply ensures_load; [exact (length_word _ _ _ _ placed) | lia |].
      repeat step bounds.
      destruct (Z.ltb_spec (i * Z.of_nat k + Z.of_nat j) (count rows * Z.of_nat k))
        as [within | beyond].
      + assert (element : i < count rows) by (apply (Z.mul_lt_mono_pos_r (Z.of_nat k)); lia).
        repeat step bounds.
        eapply ensures_load; [apply (component_word _ _ _ _ i j placed); bounds | lia |].
        repeat step bounds. now apply ensures_nil.
      + assert (count rows < i + 1) by (apply (Z.mul_lt_mono_pos_r (Z.of_nat k)); lia).
        repeat step bounds. apply ensures_nil. split; [reflexivity | apply past; lia].
    - repeat step bounds. apply ensures_nil. split; [reflexivity | apply past; lia].
  Qed.

  Lemma ensures_allocate : forall n k rest stack known m Q,
    invariant m -> is_word64 n -> 0 < Z.of_nat k < index_limit ->
    (cap < top m + block_size n k -> may_trap) ->
    (forall m', filling m (block_size n k) [n * Z.of_nat k] m' ->
       ensures rest (top m :: stack) known m' Q) ->
    ensures (call_allocate :: rest) (Z.of_nat k :: n :: stack) known m Q.
  Proof.
    intros n k rest stack known m Q holds word width full continues.
    pose proof holds as [_ inside]. unfold block_size in *.
    eapply ensures_call with (arguments := [n; Z.of_nat k]); [exact (proj2 linked) |].
    repeat step bounds. destruct (guard_spec n _ word width) as [product | large].
    - repeat step bounds. eapply ensures_load; [exact (used_word _ holds) | reflexivity |].
      repeat step bounds.
      destruct (Z.ltb_spec (cap - 8) (top m - 8 + (8 + 8 * (n * Z.of_nat k)))) as [over | fits];
        [apply ensures_unreachable, full; lia |].
      destruct (reserve m (8 + 8 * (n * Z.of_nat k)) holds) as (reserved & raises & empty);
        [lia .. |].
      destruct (fill _ _ _ _ (n * Z.of_nat k) empty) as (m' & writes & started);
        [cbn [length]; lia | bounds |].
      repeat step bounds. eapply ensures_store; [exact raises | reflexivity |].
      repeat step bounds. eapply ensures_store; [exact writes | cbn [length]; lia |].
      repeat step bounds. apply ensures_nil. split; [reflexivity |].
      rewrite Z.sub_add. exact (continues m' started).
    - apply ensures_unreachable, full. bounds.
  Qed.
End Runtime.
