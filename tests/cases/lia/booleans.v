(** Equations between booleans, quotients, and the files that extend [lia]. *)

Require Import ZArith Lia Btauto.

Goal forall n, (true = true -> n = 0) -> n < 1. Proof. lia. Qed.
Goal forall n, false = true -> n = 0. Proof. lia. Qed.
Goal forall x y, (andb (x <? y) (negb (y >=? x + 2)) = true -> y = x + 1)%Z. Proof. lia. Qed.
Goal forall x y, ((x =? y) = Bool.eqb (x <=? y) (implb (x >? y) false && (y <=? x)) \/ y < x)%Z. Proof. lia. Qed.
Goal forall x (b : bool), (orb b (x <? x) = false -> false = (x <? x))%Z. Proof. lia. Qed.
Goal forall x y, ((x <=? y) = true -> x < y)%Z. Proof. Fail lia. Abort.

Goal forall a b c : bool, (if a then negb b else xorb b c) = orb (andb a (negb b)) (andb (negb a) (xorb c b)).
Proof. intros. btauto. Qed.
Goal forall a b, orb a b = andb a b. Proof. intros. Fail btauto. Abort.

Goal forall x, (2 * (x / 2) <= x /\ Z.rem x 3 < 3)%Z.
Proof. intro. Fail lia. Z.div_mod_to_equations. Fail lia. Z.quot_rem_to_equations. lia. Qed.

Goal forall n m, (n <? m) = true -> n < m. Proof. Fail lia. Abort.
Goal forall b : bool, b = true -> b = false -> False. Proof. Fail lia. Abort.
Goal forall n, n / 2 <= n. Proof. Fail lia. Abort.

Ltac Zify.zify_post_hook ::= Z.div_mod_to_equations.
Goal forall x, (x mod 4 = 3 -> x mod 2 = 1)%Z. Proof. lia. Qed.

Require Import ZifyBool ZifyNat ZifyN.
Goal forall n m, (n <? m) = negb (m <=? n). Proof. lia. Qed.
Goal forall a b : bool, xorb a b = true -> a = true -> b = false. Proof. lia. Qed.
Goal forall n, n / 2 + n / 2 + n mod 2 = n. Proof. lia. Qed.
Goal forall n, (n mod 8 < 8)%N. Proof. lia. Qed.
