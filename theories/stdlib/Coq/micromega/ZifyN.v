(** Once this file is loaded, [lia] knows quotients and remainders in [N]. *)

Require Import Coq.Numbers.BinNums Coq.NArith.BinNat.
Require Coq.micromega.Quotients.
Local Open Scope N_scope.

Lemma N_div a b : a = b * (a / b) + a mod b /\ (b = 0 -> a / b = 0).
Proof. split; [apply N.div_mod' | intros ->; destruct a; reflexivity]. Qed.

Lemma N_modulo a b : a = b * (a / b) + a mod b /\ (b <> 0 -> a mod b < b).
Proof. exact (conj (N.div_mod' a b) (N.mod_lt a b)). Qed.
