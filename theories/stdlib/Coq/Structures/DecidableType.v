(** The older signatures of types with an equality, and association lists whose keys have such a type. *)

Require Export Coq.Lists.SetoidList.
Require Coq.Structures.Equalities.
Set Implicit Arguments.
Unset Strict Implicit.

Module Type EqualityType := Equalities.EqualityTypeOrig.
Module Type DecidableType := Equalities.DecidableTypeOrig.

Module KeyDecidableType (D : DecidableType).
Section Bindings.
Variable elt : Type.
Local Notation key := D.t.

Definition eqk (p p' : key * elt) := D.eq (fst p) (fst p').
Definition eqke (p p' : key * elt) := D.eq (fst p) (fst p') /\ snd p = snd p'.

Local Ltac by_keys := unfold eqk, eqke; intuition (try congruence; eauto using D.eq_refl, D.eq_sym, D.eq_trans).

Lemma eqke_eqk x x' : eqke x x' -> eqk x x'. Proof. by_keys. Qed.
Lemma eqk_refl e : eqk e e. Proof. by_keys. Qed.
Lemma eqke_refl e : eqke e e. Proof. by_keys. Qed.
Lemma eqk_sym e e' : eqk e e' -> eqk e' e. Proof. by_keys. Qed.
Lemma eqke_sym e e' : eqke e e' -> eqke e' e. Proof. by_keys. Qed.
Lemma eqk_trans e e' e'' : eqk e e' -> eqk e' e'' -> eqk e e''. Proof. by_keys. Qed.
Lemma eqke_trans e e' e'' : eqke e e' -> eqke e' e'' -> eqke e e''. Proof. by_keys. Qed.

#[global] Instance eqk_equiv : Equivalence eqk := Build_Equivalence _ eqk_refl eqk_sym eqk_trans.
#[global] Instance eqke_equiv : Equivalence eqke := Build_Equivalence _ eqke_refl eqke_sym eqke_trans.

Lemma InA_eqke_eqk x m : InA eqke x m -> InA eqk x m.
Proof. induction 1; auto using eqke_eqk. Qed.

Lemma InA_eqk p q m : eqk p q -> InA eqk p m -> InA eqk q m.
Proof. apply (InA_eqA eqk_equiv). Qed.

Definition MapsTo (k : key) (e : elt) := InA eqke (k, e).
Definition In k m := exists e : elt, MapsTo k e m.

Lemma In_alt k l : In k l <-> exists e, InA eqk (k, e) l.
Proof.
  split; intros [e member]; [exists e; exact (InA_eqke_eqk member) |].
  induction member as [[k' e'] l same | p l _ [e' IH]]; exists e'; [left; split | right]; trivial.
Qed.

Lemma MapsTo_eq l x y e : D.eq x y -> MapsTo x e l -> MapsTo y e l.
Proof. intros same. apply (InA_eqA eqke_equiv). split; trivial. Qed.

Lemma In_eq l x y : D.eq x y -> In x l -> In y l.
Proof. intros same [e member]. exists e. exact (MapsTo_eq same member). Qed.

Lemma In_inv k k' e l : In k ((k', e) :: l) -> D.eq k k' \/ In k l.
Proof. intros [e' member]. apply InA_cons in member as [[same _] | member]; [left | right; exists e']; assumption. Qed.

Lemma In_inv_2 k k' e e' l : InA eqk (k, e) ((k', e') :: l) -> ~ D.eq k k' -> InA eqk (k, e) l.
Proof. intros member other. apply InA_cons in member as [same | member]; [destruct (other same) | exact member]. Qed.

Lemma In_inv_3 x x' l : InA eqke x (x' :: l) -> ~ eqk x x' -> InA eqke x l.
Proof. rewrite InA_cons. unfold eqke at 1, eqk. tauto. Qed.
End Bindings.

#[global] Hint Unfold eqk eqke MapsTo In : core.
#[global] Hint Extern 2 (eqke _ _) => split : core.
#[global] Hint Resolve eqk_trans eqke_trans eqk_refl eqke_refl InA_eqke_eqk In_inv_2 In_inv_3 : core.
#[global] Hint Immediate eqk_sym eqke_sym : core.
End KeyDecidableType.
