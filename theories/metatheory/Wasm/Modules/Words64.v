(** The 64-bit integers and floats of WebAssembly.

    Both are integers from 0 to 2^64 - 1: a float is its bit pattern. Nothing is assumed of
    float arithmetic but that it gives such patterns, so it is a parameter ([floats]). *)

Require Import ZArith.
Require Import Meta.Wasm.Words.

Local Open Scope Z_scope.

Definition modulus64 : Z := 18446744073709551616.

Definition is_word64 (n : Z) : Prop := 0 <= n < modulus64.

Definition wrap64 (n : Z) : Z := n mod modulus64.

Record floats : Set := {
  float_add : Z -> Z -> Z;
  float_mul : Z -> Z -> Z;
  float_add_is_word : forall x y, is_word64 (float_add x y);
  float_mul_is_word : forall x y, is_word64 (float_mul x y)
}.

Lemma wrap64_is_word : forall n, is_word64 (wrap64 n).
Proof. intros n. apply Z.mod_pos_bound. reflexivity. Qed.

Lemma wrap64_word : forall n, is_word64 n -> wrap64 n = n.
Proof. intros n. apply Z.mod_small. Qed.

Lemma of_bool_is_word : forall b, is_word64 (of_bool b).
Proof. intros [|]; split; easy. Qed.
