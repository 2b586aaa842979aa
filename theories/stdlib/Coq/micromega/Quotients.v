(** What [lia] knows of division in [Z], once [ZifyNat] or [ZifyN] has loaded this file. *)

Require Import Coq.Numbers.BinNums Coq.ZArith.BinInt.
Require Coq.micromega.Lia.
Local Open Scope Z_scope.

Lemma Z_div a b : a = b * (a / b) + a mod b /\ (b = 0 -> a / b = 0).
Proof.
  destruct (Z.eq_dec b 0) as [-> | nonzero].
  - destruct a; split; reflexivity.
  - split; [exact (Z.div_mod a b nonzero) | contradiction].
Qed.

Lemma Z_modulo a b :
  a = b * (a / b) + a mod b /\ (0 < b -> 0 <= a mod b < b) /\ (b < 0 -> b < a mod b <= 0).
Proof. exact (conj (proj1 (Z_div a b)) (conj (Z.mod_pos_bound a b) (Z.mod_neg_bound a b))). Qed.
