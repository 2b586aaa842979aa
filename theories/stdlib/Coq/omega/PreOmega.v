(** Tactics that replace each quotient and remainder in [Z] by variables, with the facts that define
    them, so that [lia] and [nia] can go on. *)

Require Import Coq.Numbers.BinNums Coq.ZArith.BinInt.
Require Coq.micromega.Booleans.
Require Export Coq.micromega.Zify.
Local Open Scope Z_scope.

Module Z.

Lemma div_0_r_ext x y : y = 0 -> x / y = 0.
Proof. intros ->. destruct x; reflexivity. Qed.

Lemma mod_0_r_ext x y : y = 0 -> x mod y = x.
Proof. intros ->. destruct x; reflexivity. Qed.

Lemma quot_0_r_ext x y : y = 0 -> Z.quot x y = 0.
Proof. intros ->. destruct x; reflexivity. Qed.

Lemma rem_0_r_ext x y : y = 0 -> Z.rem x y = x.
Proof. intros ->. destruct x; reflexivity. Qed.

Local Lemma rem_sign x y : y <> 0 ->
  Z.abs (Z.rem x y) < Z.abs y /\ (0 <= x -> 0 <= Z.rem x y) /\ (x <= 0 -> Z.rem x y <= 0).
Proof.
  intro nonzero. split; [exact (Z.rem_bound_abs x y nonzero) |]. unfold Z.rem, Z.quotrem.
  destruct x as [| p | p], y as [| d | d]; try destruct (BinNatDef.N.pos_div_eucl p (Npos d)); simpl; lia.
Qed.

Lemma rem_bound_pos_pos x y : 0 < y -> 0 <= x -> 0 <= Z.rem x y < y.
Proof. generalize (rem_sign x y). lia. Qed.

Lemma rem_bound_pos_neg x y : 0 < y -> x <= 0 -> - y < Z.rem x y <= 0.
Proof. generalize (rem_sign x y). lia. Qed.

Lemma rem_bound_neg_pos x y : y < 0 -> 0 <= x -> 0 <= Z.rem x y < - y.
Proof. generalize (rem_sign x y). lia. Qed.

Lemma rem_bound_neg_neg x y : y < 0 -> x <= 0 -> y < Z.rem x y <= 0.
Proof. generalize (rem_sign x y). lia. Qed.

(** For as long as the goal applies [quotient] or [remainder], runs [describe] on the operands and
    puts variables for both results. *)
Local Ltac name_all quotient remainder describe :=
  let name x y :=
    (let q := fresh "q" in let r := fresh "r" in
     describe x y; set (q := quotient x y) in *; set (r := remainder x y) in *; clearbody q r) in
  repeat match goal with
         | |- context [quotient ?x ?y] => name x y
         | |- context [remainder ?x ?y] => name x y
         | _ : context [quotient ?x ?y] |- _ => name x y
         | _ : context [remainder ?x ?y] |- _ => name x y
         end.

Ltac div_mod_to_equations :=
  name_all Z.div Z.modulo ltac:(fun x y =>
    pose proof (Z.div_mod x y); pose proof (Z.mod_pos_bound x y); pose proof (Z.mod_neg_bound x y);
    pose proof (div_0_r_ext x y); pose proof (mod_0_r_ext x y)).

Ltac quot_rem_to_equations :=
  name_all Z.quot Z.rem ltac:(fun x y =>
    pose proof (Z.quot_rem' x y);
    pose proof (rem_bound_pos_pos x y); pose proof (rem_bound_pos_neg x y);
    pose proof (rem_bound_neg_pos x y); pose proof (rem_bound_neg_neg x y);
    pose proof (quot_0_r_ext x y); pose proof (rem_0_r_ext x y)).

Ltac to_euclidean_division_equations := div_mod_to_equations; quot_rem_to_equations.

End Z.
