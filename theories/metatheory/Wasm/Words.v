(** The 32-bit integers of WebAssembly.

    A word is an integer from 0 to 2^32 - 1, and arithmetic wraps around. Wrapping after
    each operation is the same as wrapping once at the end ([wrap_add], [wrap_mul]). *)

Require Import ZArith.

Local Open Scope Z_scope.

Definition modulus : Z := 4294967296.

Definition is_word (n : Z) : Prop := 0 <= n < modulus.

Definition wrap (n : Z) : Z := n mod modulus.

(** A word, read in two's complement. *)
Definition signed (n : Z) : Z := if n <? 2147483648 then n else n - modulus.

Definition of_bool (b : bool) : Z := if b then 1 else 0.

Lemma wrap_is_word : forall n, is_word (wrap n).
Proof. intros n. apply Z.mod_pos_bound. reflexivity. Qed.

Lemma wrap_word : forall n, is_word n -> wrap n = n.
Proof. intros n. apply Z.mod_small. Qed.

Lemma wrap_add : forall n m, wrap (wrap n + wrap m) = wrap (n + m).
Proof. intros n m. symmetry. apply Z.add_mod. discriminate. Qed.

Lemma wrap_mul : forall n m, wrap (wrap n * wrap m) = wrap (n * m).
Proof. intros n m. symmetry. apply Z.mul_mod. discriminate. Qed.

Example largest_word_wraps : wrap (4294967295 + 1) = 0.
Proof. reflexivity. Qed.

Example minus_one_is_largest : wrap (0 - 1) = 4294967295 /\ signed 4294967295 = -1.
Proof. split; reflexivity. Qed.
