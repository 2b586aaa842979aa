(** Rules for arithmetic that does not overflow, for memory, and for counting loops.

    The tactic [step] applies the rule of the first instruction, so that a proof about
    straight code is only its conditions on bounds. *)

Require Import ZArith List Lia.
Require Import Meta.Wasm.Words Meta.Wasm.Memory Meta.Wasm.Machine.
Require Import Meta.Wasm.Modules.Words64 Meta.Wasm.Modules.Syntax Meta.Wasm.Modules.Semantics.
Require Import Meta.Wasm.Modules.Logic.
Import ListNotations.

Local Open Scope Z_scope.

(** Runs [body] as many times as the top of the stack says. That number goes to the local
    [x], and the next local counts the turns from 0. *)
Definition times (x : nat) (body : list instruction) : list instruction :=
  [put x; constant 0; put (S x);
   while [get (S x); get x; Wide i64_lt_u]
     (body ++ [get (S x); constant 1; Wide i64_add; put (S x)])].

Lemma nth_error_past : forall (known more : list Z) x,
  nth_error (known ++ more) (x + length known) = nth_error more x.
Proof. intros known more x. rewrite nth_error_app2 by lia. f_equal. lia. Qed.

Section Rules.
  Variables (F : floats) (M : module) (may_trap : Prop) (total : nat).
  Notation ensures := (ensures F M may_trap total).

  Section Instructions.
    Variables (rest : list instruction) (stack known : list Z) (m : memory) (Q : assertion).

    Lemma ensures_constant : forall n, is_word64 n ->
      ensures rest (n :: stack) known m Q -> ensures (constant n :: rest) stack known m Q.
    Proof.
      intros n fits. apply ensures_wide. intros values. cbn [wide]. now rewrite wrap64_word.
    Qed.

    Lemma ensures_add : forall a b, is_word64 (a + b) -> ensures rest (a + b :: stack) known m Q ->
      ensures (Wide i64_add :: rest) (b :: a :: stack) known m Q.
    Proof.
      intros a b fits. apply ensures_wide. intros values. cbn [wide binary].
      now rewrite wrap64_word.
    Qed.

    Lemma ensures_mul : forall a b, is_word64 (a * b) -> ensures rest (a * b :: stack) known m Q ->
      ensures (Wide i64_mul :: rest) (b :: a :: stack) known m Q.
    Proof.
      intros a b fits. apply ensures_wide. intros values. cbn [wide binary].
      now rewrite wrap64_word.
    Qed.

    Lemma ensures_div : forall a b, b <> 0 -> ensures rest (a / b :: stack) known m Q ->
      ensures (Wide i64_div_u :: rest) (b :: a :: stack) known m Q.
    Proof. intros a b nonzero. apply ensures_wide. now destruct b. Qed.

    Lemma ensures_rem : forall a b, b <> 0 -> ensures rest (a mod b :: stack) known m Q ->
      ensures (Wide i64_rem_u :: rest) (b :: a :: stack) known m Q.
    Proof. intros a b nonzero. apply ensures_wide. now destruct b. Qed.

    Lemma ensures_less : forall a b, ensures rest (of_bool (a <? b) :: stack) known m Q ->
      ensures (Wide i64_lt_u :: rest) (b :: a :: stack) known m Q.
    Proof. intros a b. now apply ensures_wide. Qed.

    Lemma ensures_address : forall a, is_word a -> ensures rest (a :: stack) known m Q ->
      ensures (Wide i32_wrap_i64 :: rest) (a :: stack) known m Q.
    Proof. intros a fits. apply ensures_wide. intros values. cbn [wide]. now rewrite wrap_word. Qed.

    Lemma ensures_load : forall address n a offset, load 8 m address = Some n ->
      address = a + offset -> ensures rest (n :: stack) known m Q ->
      ensures (Wide (i64_load offset) :: rest) (a :: stack) known m Q.
    Proof.
      intros address n a offset loaded ->. apply ensures_wide. intros values. cbn [wide heap].
      now rewrite loaded.
    Qed.

    Lemma ensures_store : forall address n m' a offset, store 8 m address n = Some m' ->
      address = a + offset -> ensures rest stack known m' Q ->
      ensures (Wide (i64_store offset) :: rest) (n :: a :: stack) known m Q.
    Proof.
      intros address n m' a offset stored ->. apply ensures_wide. intros values. cbn [wide heap].
      now rewrite stored.
    Qed.
  End Instructions.

  (** Before the turn [i], the locals below [x] are [known i] and the memory meets [holds i]. *)
  Lemma ensures_times : forall (known : nat -> list Z) (holds : nat -> memory -> Prop)
      x body n rest stack m Q,
    is_word64 n -> (forall i, length (known i) = x) -> (S x < total)%nat -> holds O m ->
    (forall i m, Z.of_nat i < n -> holds i m ->
       ensures body [] (known i ++ [n; Z.of_nat i]) m (fun stack' known' m' =>
         stack' = [] /\ known' = known (S i) ++ [n; Z.of_nat i] /\ holds (S i) m')) ->
    (forall m, holds (Z.to_nat n) m -> ensures rest stack (known (Z.to_nat n)) m Q) ->
    ensures (times x body ++ rest) (n :: stack) (known O) m Q.
  Proof.
    intros known holds x body n rest stack m Q bounded counted room initially turn finally.
    unfold is_word64 in bounded.
    assert (local : forall i y more, nth_error (known i ++ more) (y + x) = nth_error more y).
    { intros i y more. rewrite <- (counted i). apply nth_error_past. }
    apply ensures_bind; [now rewrite counted | lia |]. apply ensures_constant; [easy |].
    apply ensures_bind; [rewrite app_length, counted; cbn; lia | lia |].
    rewrite <- app_assoc. change ([n] ++ [0]) with [n; Z.of_nat 0].
    assert (remaining : (0 + Z.to_nat n = Z.to_nat n)%nat) by reflexivity.
    revert remaining m initially. generalize (Z.to_nat n) at 1 as turns. generalize O as i.
    intros i turns. revert i.
    induction turns as [| turns IH]; intros i remaining m invariant;
      apply ensures_while with (b := Z.of_nat i <? n).
    1, 3: eapply ensures_get; [exact (local i 1%nat _) |];
      eapply ensures_get; [exact (local i O _) |];
      now apply ensures_less, ensures_nil.
    - destruct (Z.ltb_spec (Z.of_nat i) n); [lia |].
      replace i with (Z.to_nat n) in * by lia. apply ensures_forget, finally, invariant.
    - destruct (Z.ltb_spec (Z.of_nat i) n) as [inside |]; [| lia].
      eapply ensures_app;
        [exact (turn i m inside invariant) | intros stack' known' m' (-> & -> & kept)].
      eapply ensures_get; [exact (local (S i) 1%nat _) |]. apply ensures_constant; [easy |].
      apply ensures_add; [unfold is_word64; lia |].
      apply ensures_put with (known' := known (S i) ++ [n; Z.of_nat (S i)]).
      + replace (S x) with (length (known (S i) ++ [n])) by (rewrite app_length, counted; cbn; lia).
        rewrite Nat2Z.inj_succ. change [n; ?index] with ([n] ++ [index]). rewrite !app_assoc.
        apply replace_nth_middle.
      + apply ensures_end, IH; [lia | exact kept].
  Qed.
End Rules.

(** Moves past an instruction whose rule needs no choice. [bounds] proves its condition. *)
Ltac step bounds :=
  lazymatch goal with
  | |- ensures _ _ _ _ (?i :: _) _ _ _ _ =>
      lazymatch i with
      | get _ => eapply ensures_get; [reflexivity |]
      | put _ => first [ eapply ensures_put; [reflexivity |]
                       | apply ensures_bind; [reflexivity | now apply Nat.ltb_lt |] ]
      | constant _ => apply ensures_constant; [bounds |]
      | Wide i64_add => apply ensures_add; [bounds |]
      | Wide i64_mul => apply ensures_mul; [bounds |]
      | Wide i64_lt_u => apply ensures_less
      | Wide i32_wrap_i64 => apply ensures_address; [bounds |]
      | If _ _ => apply ensures_if
      end
  | |- ensures _ _ _ _ [] _ _ _ (followed_by _ _ _ _ _ _ _) => apply ensures_end
  end.
