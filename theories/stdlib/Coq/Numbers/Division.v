(** The long divisions of [N] and [Z] give a quotient and a remainder in range. *)

Require Import Coq.PArith.BinPosDef Coq.NArith.BinNatDef Coq.ZArith.BinIntDef.
Require Import Coq.Numbers.NumberTactics.
Local Open Scope Z_scope.

Lemma Z_long_division b : 0 < b -> forall a,
  let (q, r) := Z.pos_div_eucl a b in Zpos a = b * q + r /\ 0 <= r < b.
Proof.
  intros divisor a.
  induction a as [a IH | a IH |]; cbn [Z.pos_div_eucl]; try destruct (Z.pos_div_eucl a b) as [q r]; split_tests; lia.
Qed.

Lemma N_long_division b : (0 < b)%N -> forall a,
  let (q, r) := N.pos_div_eucl a b in (Npos a = b * q + r /\ r < b)%N.
Proof.
  intros divisor a. induction a as [a IH | a IH |]; cbn [N.pos_div_eucl].
  - destruct (N.pos_div_eucl a b) as [q r]. cbv zeta. split_tests; lia.
  - destruct (N.pos_div_eucl a b) as [q r]. cbv zeta. split_tests; lia.
  - destruct b as [| [p | p |]]; lia.
Qed.

Lemma Z_division a b :
  a = b * (a / b) + a mod b /\
  (0 < b -> 0 <= a mod b < b) /\ (b < 0 -> b < a mod b <= 0) /\ (b = 0 -> a / b = 0).
Proof.
  unfold Z.div, Z.modulo, Z.div_eucl.
  destruct a as [| a | a]; destruct b as [| b | b]; try lia;
    generalize (Z_long_division (Zpos b) eq_refl a);
    destruct (Z.pos_div_eucl a (Zpos b)) as [q [| r | r]]; lia.
Qed.

Lemma N_division a b :
  (a = b * (a / b) + a mod b /\ (0 < b -> a mod b < b) /\ (b = 0 -> a / b = 0))%N.
Proof.
  unfold N.div, N.modulo, N.div_eucl.
  destruct a as [| a]; destruct b as [| b]; try (unfold fst, snd; lia).
  generalize (N_long_division (Npos b) eq_refl a).
  destruct (N.pos_div_eucl a (Npos b)) as [q r]. unfold fst, snd. lia.
Qed.

Lemma Z_truncated_division a b :
  a = b * Z.quot a b + Z.rem a b /\ (b <> 0 -> Z.abs (Z.rem a b) < Z.abs b) /\
  (0 <= a -> 0 <= Z.rem a b) /\ (a <= 0 -> Z.rem a b <= 0) /\ (b = 0 -> Z.quot a b = 0).
Proof.
  unfold Z.quot, Z.rem, Z.quotrem.
  destruct a as [| a | a]; destruct b as [| b | b]; try (unfold fst, snd; lia);
    generalize (N_long_division (Npos b) eq_refl a);
    destruct (N.pos_div_eucl a (Npos b)) as [q r]; unfold fst, snd; lia.
Qed.

Lemma Z_division_unique a b q r :
  0 <= r < b \/ b < r <= 0 -> a = b * q + r -> a / b = q /\ a mod b = r.
Proof.
  generalize (Z_division a b). generalize (a / b) (a mod b). intros q' r' computed range equation.
  assert (same : q' - q = 0) by (apply (small_multiple b); lia).
  assert (quotient : q' = q) by lia. rewrite quotient in computed. lia.
Qed.

Lemma of_N_division a b :
  Z.of_N (a / b)%N = Z.of_N a / Z.of_N b /\ Z.of_N (a mod b)%N = Z.of_N a mod Z.of_N b.
Proof.
  destruct b as [| b]; [destruct a; split; reflexivity |].
  generalize (N_division a (Npos b)). generalize (a / Npos b)%N (a mod Npos b)%N. intros q r.
  generalize (Z_division_unique (Z.of_N a) (Z.of_N (Npos b)) (Z.of_N q) (Z.of_N r)). lia.
Qed.

Lemma N_division_unique a b q r : (r < b -> a = b * q + r -> a / b = q /\ a mod b = r)%N.
Proof.
  generalize (of_N_division a b). generalize (a / b)%N (a mod b)%N.
  generalize (Z_division_unique (Z.of_N a) (Z.of_N b) (Z.of_N q) (Z.of_N r)). lia.
Qed.

Ltac name_results facts quotient remainder q r :=
  generalize facts; generalize quotient remainder; intros q r.

(** States what is known of a division in the goal, whose results become [q] and [r]. *)
Ltac name_division q r :=
  match goal with
  | |- context [Z.div ?a ?b] => name_results (Z_division a b) (a / b) (a mod b) q r
  | |- context [Z.modulo ?a ?b] => name_results (Z_division a b) (a / b) (a mod b) q r
  | |- context [N.div ?a ?b] => name_results (N_division a b) (N.div a b) (N.modulo a b) q r
  | |- context [N.modulo ?a ?b] => name_results (N_division a b) (N.div a b) (N.modulo a b) q r
  | |- context [Z.quot ?a ?b] => name_results (Z_truncated_division a b) (Z.quot a b) (Z.rem a b) q r
  | |- context [Z.rem ?a ?b] => name_results (Z_truncated_division a b) (Z.quot a b) (Z.rem a b) q r
  end.
