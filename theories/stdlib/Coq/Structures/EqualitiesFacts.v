(** Pairs of decidable types, and association lists whose keys have such a type. *)

Require Import Coq.Structures.Equalities Coq.Bool.Bool Coq.Lists.SetoidList Coq.Classes.RelationPairs.

Module PairDecidableType (D1 D2 : DecidableType) <: DecidableType.
Definition t := (D1.t * D2.t)%type.
Definition eq := (D1.eq * D2.eq)%signature.
#[global] Instance eq_equiv : Equivalence eq := RelProd_Equivalence _ _ D1.eq_equiv D2.eq_equiv.

Definition eq_dec : forall x y, {eq x y} + {~ eq x y}.
Proof.
  intros [x1 x2] [y1 y2]. change (eq (x1, x2) (y1, y2)) with (D1.eq x1 y1 /\ D2.eq x2 y2).
  destruct (D1.eq_dec x1 y1); [destruct (D2.eq_dec x2 y2); [left | right] | right]; tauto.
Defined.
End PairDecidableType.

Module PairUsualDecidableType (D1 D2 : UsualDecidableType) <: UsualDecidableType.
Definition t := (D1.t * D2.t)%type.
Definition eq := @eq t.
#[global] Instance eq_equiv : Equivalence eq := eq_equivalence.

Definition eq_dec : forall x y, {eq x y} + {~ eq x y}.
Proof. unfold eq. decide equality; [apply D2.eq_dec | apply D1.eq_dec]. Defined.
End PairUsualDecidableType.

Module PairUsualDecidableTypeFull (D1 D2 : UsualDecidableTypeFull) <: UsualDecidableTypeFull.
Include PairUsualDecidableType D1 D2 <+ UsualIsEqOrig.
Definition eqb (p q : t) : bool := D1.eqb (fst p) (fst q) && D2.eqb (snd p) (snd q).

Lemma eqb_eq (p q : t) : eqb p q = true <-> p = q.
Proof. destruct p, q. unfold eqb. rewrite andb_true_iff, D1.eqb_eq, D2.eqb_eq. symmetry. apply pair_equal_spec. Qed.
End PairUsualDecidableTypeFull.

Module KeyDecidableType (D : DecidableType).
Local Open Scope signature_scope.
Local Notation key := D.t.

Definition eqk {elt : Type} : relation (key * elt) := D.eq @@1.
Definition eqke {elt : Type} : relation (key * elt) := D.eq * Logic.eq.
Definition MapsTo {elt : Type} (k : key) (e : elt) := InA eqke (k, e).
Definition In {elt : Type} (k : key) (m : list (key * elt)) := exists e : elt, MapsTo k e m.

Section Bindings.
Context {elt : Type}.
Implicit Types (k : key) (e : elt) (p q : key * elt) (l m : list (key * elt)).

#[global] Instance eqk_equiv : Equivalence (@eqk elt) := _.
#[global] Instance eqke_equiv : Equivalence (@eqke elt) := _.
#[global] Instance eqke_eqk : subrelation (@eqke elt) (@eqk elt).
Proof. intros p q same. exact (proj1 same). Qed.

Definition eqke_def k k' e e' : eqke (k, e) (k', e') = (D.eq k k' /\ e = e') := eq_refl.
Definition eqke_def' p q : eqke p q = (D.eq (fst p) (fst q) /\ snd p = snd q) := eq_refl.
Definition eqk_def k k' e e' : eqk (k, e) (k', e') = D.eq k k' := eq_refl.
Lemma eqk_def' p q : eqk p q = D.eq (fst p) (fst q). Proof. reflexivity. Qed.

Lemma eqke_1 [k k' e e'] : eqke (k, e) (k', e') -> D.eq k k'. Proof. intros []; assumption. Qed.
Lemma eqke_2 [k k' e e'] : eqke (k, e) (k', e') -> e = e'. Proof. intros []; assumption. Qed.
Lemma eqk_1 [k k' e e'] : eqk (k, e) (k', e') -> D.eq k k'. Proof. trivial. Qed.

Lemma InA_eqke_eqk [p m] : InA eqke p m -> InA eqk p m.
Proof. induction 1; [left; apply eqke_eqk | right]; assumption. Qed.

Lemma InA_eqk_eqke [p m] : InA eqk p m -> exists q, eqk p q /\ InA eqke q m.
Proof.
  induction 1 as [q l same | r l _ (q & same & member)]; exists q; (split; [exact same |]); [left; reflexivity | auto].
Qed.

Lemma InA_eqk [p q m] : eqk p q -> InA eqk p m -> InA eqk q m.
Proof. apply (InA_eqA eqk_equiv). Qed.

Lemma In_alt' l k e : In k l <-> InA eqk (k, e) l.
Proof.
  split.
  - intros [e' member]. apply (@InA_eqk (k, e')); [exact (reflexivity (R := D.eq) k) | exact (InA_eqke_eqk member)].
  - induction 1 as [[k' e'] l same | p l _ [e' IH]]; exists e'; [left; split;
      [exact same | reflexivity] | right; exact IH].
Qed.

Lemma In_alt k l : In k l <-> exists e, InA eqk (k, e) l.
Proof. split; intros [e member]; [exists e; exact (InA_eqke_eqk member) | exact (proj2 (In_alt' l k e) member)]. Qed.

Lemma In_nil k : In k (@nil (key * elt)) <-> False.
Proof. split; [intros [e member]; inversion member | intros []]. Qed.

Lemma In_cons k p l : In k (p :: l) <-> D.eq k (fst p) \/ In k l.
Proof. rewrite !(In_alt' _ k (snd p)). apply InA_cons. Qed.

Lemma In_alt2 k l : In k l <-> Exists (fun p => D.eq k (fst p)) l.
Proof. induction l as [| p l IH]; [rewrite In_nil, Exists_nil | rewrite In_cons, Exists_cons, IH]; reflexivity. Qed.

Lemma MapsTo_eq [l] [x y : key] [e] : D.eq x y -> MapsTo x e l -> MapsTo y e l.
Proof. intros same. apply (InA_eqA eqke_equiv). split; [exact same | reflexivity]. Qed.

Lemma In_eq [l] [x y : key] : D.eq x y -> In x l -> In y l.
Proof. intros same [e member]. exists e. exact (MapsTo_eq same member). Qed.

#[global] Instance MapsTo_compat : Proper (D.eq ==> Logic.eq ==> equivlistA eqke ==> iff) (@MapsTo elt).
Proof.
  intros x y same e _ <- l m members. transitivity (MapsTo y e l); [| apply members].
  split; apply MapsTo_eq; [| symmetry]; exact same.
Qed.

#[global] Instance In_compat : Proper (D.eq ==> equivlistA eqk ==> iff) (@In elt).
Proof.
  intros x y same l m members. transitivity (In y l); [split; apply In_eq; [| symmetry]; exact same |].
  rewrite !In_alt. split; intros [e member]; exists e; apply members, member.
Qed.

Lemma In_inv [k k' e l] : In k ((k', e) :: l) -> D.eq k k' \/ In k l.
Proof. apply In_cons. Qed.

Lemma In_inv_2 [k k' e e' l] : InA eqk (k, e) ((k', e') :: l) -> ~ D.eq k k' -> InA eqk (k, e) l.
Proof. intros member other. apply InA_cons in member as [same | member]; [destruct (other same) | exact member]. Qed.

Lemma In_inv_3 [x x' : key * elt] [l] : InA eqke x (x' :: l) -> ~ eqk x x' -> InA eqke x l.
Proof.
  intros member other. apply InA_cons in member as [[same _] | member]; [destruct (other same) | exact member].
Qed.
End Bindings.

#[global] Hint Unfold eqk eqke MapsTo In : core.
#[global] Hint Extern 2 (eqke _ _) => split : core.
#[global] Hint Resolve eqke_1 eqke_2 eqk_1 InA_eqke_eqk In_inv_2 In_inv_3 : core.
End KeyDecidableType.
