(** Where equality is decidable it has only one proof, without any axiom. *)

Require Import Coq.Logic.EqdepFacts.

Lemma trans_sym_eq [A : Type] [x y : A] (u : x = y) :
  (fun (x0 y0 y' : A) (eq1 : x0 = y0) (eq2 : x0 = y') => eq_ind x0 (fun a : A => a = y') eq2 y0 eq1) x y y u u =
  eq_refl.
Proof. destruct u. reflexivity. Qed.

(** The decision picks one proof of each equation, and every proof is determined by that choice. *)
Lemma eq_proofs_unicity_on [A : Type] [x : A] :
  (forall y : A, x = y \/ x <> y) -> forall (y : A) (p1 p2 : x = y), p1 = p2.
Proof.
  intros decide.
  pose (pick := fun (z : A) (e : x = z) => match decide z with or_introl chosen => chosen |
    or_intror other => False_ind (x = z) (other e) end).
  assert (cancel : forall z (e : x = z), eq_refl = eq_trans (eq_sym e) e) by (intros z [];
    reflexivity).
  assert (determined : forall z (e : x = z), e = eq_trans (eq_sym (pick x eq_refl)) (pick z e))
    by (intros z []; apply cancel).
  intros y p1 p2. rewrite (determined y p1), (determined y p2). f_equal. unfold pick.
  destruct (decide y) as [chosen | other]; [reflexivity | destruct (other p1)].
Qed.

Lemma K_dec_on [A : Type] [x : A] :
  (forall y : A, x = y \/ x <> y) -> forall P : x = x -> Prop, P eq_refl -> forall p : x = x, P p.
Proof.
  intros decide P holds p. rewrite (@eq_proofs_unicity_on A x decide x p eq_refl). exact holds.
Qed.

Lemma inj_right_pair_on [A : Type] [x : A] :
  (forall y : A, x = y \/ x <> y) -> forall (P : A -> Prop) (y y' : P x), ex_intro P x y = ex_intro P x y' -> y = y'.
Proof.
  intros decide P y y' same.
  pose (second := fun (both : exists z, P z) => match both with ex_intro _ z holds => match decide z
    with or_introl e => eq_ind z P holds x (eq_sym e) | or_intror _ => y end end).
  generalize (f_equal second same). simpl.
  destruct (decide x) as [e | other]; [| destruct (other eq_refl)].
  rewrite (@eq_proofs_unicity_on A x decide x e eq_refl). trivial.
Qed.

Lemma eq_proofs_unicity [A : Type] :
  (forall x y : A, x = y \/ x <> y) -> forall (x y : A) (p1 p2 : x = y), p1 = p2.
Proof. intros decide x. exact (@eq_proofs_unicity_on A x (decide x)). Qed.

Lemma K_dec [A : Type] :
  (forall x y : A, x = y \/ x <> y) -> forall (x : A) (P : x = x -> Prop), P eq_refl -> forall p : x = x, P p.
Proof. intros decide x. exact (@K_dec_on A x (decide x)). Qed.

Lemma inj_right_pair [A : Type] :
  (forall x y : A, x = y \/ x <> y) -> forall (x : A) (P : A -> Prop) (y y' : P x), ex_intro P x y =
  ex_intro P x y' -> y = y'.
Proof. intros decide x. exact (@inj_right_pair_on A x (decide x)). Qed.

Lemma UIP_dec [A : Type] :
  (forall x y : A, {x = y} + {x <> y}) -> forall (x y : A) (p1 p2 : x = y), p1 = p2.
Proof. intros decide. apply eq_proofs_unicity. intros x y. destruct (decide x y); auto. Qed.

Lemma K_dec_type [A : Type] :
  (forall x y : A, {x = y} + {x <> y}) -> forall (x : A) (P : x = x -> Prop), P eq_refl -> forall p : x = x, P p.
Proof. intros decide x P holds p. rewrite (@UIP_dec A decide x x p eq_refl). exact holds. Qed.

Lemma K_dec_set [A : Set] :
  (forall x y : A, {x = y} + {x <> y}) -> forall (x : A) (P : x = x -> Prop), P eq_refl -> forall p : x = x, P p.
Proof. exact (@K_dec_type A). Qed.

Lemma eq_rect_eq_dec [A : Type] :
  (forall x y : A, {x = y} + {x <> y}) -> forall (p : A) (Q : A -> Type) (x : Q p) (h : p = p), x =
  eq_rect p Q x p h.
Proof. intros decide p Q x h. rewrite (@UIP_dec A decide p p h eq_refl). reflexivity. Qed.

Lemma eq_dep_eq_dec [A : Type] :
  (forall x y : A, {x = y} + {x <> y}) -> forall (P : A -> Type) (p : A) (x y : P p), eq_dep A P p x p y -> x = y.
Proof. intros decide. exact (eq_rect_eq__eq_dep_eq A (@eq_rect_eq_dec A decide)). Qed.

Lemma inj_pair2_eq_dec (A : Type) :
  (forall x y : A, {x = y} + {x <> y}) -> forall (P : A -> Type) (p : A) (x y : P p), existT P p x =
  existT P p y -> x = y.
Proof. intros decide. exact (eq_dep_eq__inj_pair2 A (@eq_dep_eq_dec A decide)). Qed.

Lemma UIP_refl_unit (x : tt = tt) : x = eq_refl.
Proof.
  exact (match x as e in _ = u return match u return tt = u -> Prop with tt => fun e => e = eq_refl
    end e with eq_refl => eq_refl end).
Defined.

Lemma UIP_refl_bool (b : bool) (x : b = b) : x = eq_refl.
Proof. apply UIP_dec. intros [] []; (left; reflexivity) || (right; discriminate). Defined.

Lemma UIP_refl_nat (n : nat) (x : n = n) : x = eq_refl.
Proof.
  apply UIP_dec. intros a.
  induction a as [|a IH]; intros [|b]; [left | right | right | destruct (IH b); [left | right]];
    congruence.
Defined.

(** * The same for a type given as a module *)

Module Type DecidableType.
Parameter U : Type.
Axiom eq_dec : forall x y : U, {x = y} + {x <> y}.
End DecidableType.

Module DecidableEqDep (M : DecidableType).

Import M.

Lemma eq_rect_eq (p : U) (Q : U -> Type) (x : Q p) (h : p = p) : x = eq_rect p Q x p h.
Proof. apply eq_rect_eq_dec, eq_dec. Qed.

Lemma eq_dep_eq (P : U -> Type) (p : U) (x y : P p) : eq_dep U P p x p y -> x = y.
Proof. apply eq_dep_eq_dec, eq_dec. Qed.

Lemma UIP (x y : U) (p1 p2 : x = y) : p1 = p2.
Proof. apply UIP_dec, eq_dec. Qed.

Lemma UIP_refl (x : U) (p : x = x) : p = eq_refl.
Proof. apply UIP. Qed.

Lemma Streicher_K (x : U) (P : x = x -> Prop) : P eq_refl -> forall p : x = x, P p.
Proof. exact (@K_dec_type U eq_dec x P). Qed.

Lemma inj_pairT2 (P : U -> Type) (p : U) (x y : P p) : existT P p x = existT P p y -> x = y.
Proof. apply inj_pair2_eq_dec, eq_dec. Qed.

Lemma inj_pairP2 (P : U -> Prop) (x : U) (p q : P x) : ex_intro P x p = ex_intro P x q -> p = q.
Proof. apply inj_right_pair. intros a b. destruct (eq_dec a b); auto. Qed.

End DecidableEqDep.

Module Type DecidableSet.
Parameter U : Set.
Axiom eq_dec : forall x y : U, {x = y} + {x <> y}.
End DecidableSet.

Module DecidableEqDepSet (M : DecidableSet).

Import M.

Lemma eq_rect_eq (p : U) (Q : U -> Type) (x : Q p) (h : p = p) : x = eq_rect p Q x p h.
Proof. apply eq_rect_eq_dec, eq_dec. Qed.

Lemma eq_dep_eq (P : U -> Type) (p : U) (x y : P p) : eq_dep U P p x p y -> x = y.
Proof. apply eq_dep_eq_dec, eq_dec. Qed.

Lemma UIP (x y : U) (p1 p2 : x = y) : p1 = p2.
Proof. apply UIP_dec, eq_dec. Qed.

Lemma UIP_refl (x : U) (p : x = x) : p = eq_refl.
Proof. apply UIP. Qed.

Lemma Streicher_K (x : U) (P : x = x -> Prop) : P eq_refl -> forall p : x = x, P p.
Proof. exact (@K_dec_type U eq_dec x P). Qed.

Lemma inj_pair2 (P : U -> Type) (p : U) (x y : P p) : existT P p x = existT P p y -> x = y.
Proof. apply inj_pair2_eq_dec, eq_dec. Qed.

Lemma inj_pairP2 (P : U -> Prop) (x : U) (p q : P x) : ex_intro P x p = ex_intro P x q -> p = q.
Proof. apply inj_right_pair. intros a b. destruct (eq_dec a b); auto. Qed.

Notation inj_pairT2 := inj_pair2.

End DecidableEqDepSet.

(** * Implicit arguments that follow a premise *)

Arguments K_dec [A] eq_dec [x] P _ p.
Arguments K_dec_set [A] _ [x] P _ p.
Arguments K_dec_type [A] eq_dec [x] P H p.
Arguments UIP_dec [A] _ [x y] p1 p2.
Arguments eq_dep_eq_dec [A] _ [P] [p x y] _.
Arguments eq_proofs_unicity [A] eq_dec [x y] p1 p2.
Arguments eq_proofs_unicity_on [A] [x] eq_dec [y] p1 p2.
Arguments eq_rect_eq_dec [A] _ [p] Q x h.
Arguments inj_right_pair [A] eq_dec [x] [P] [y y'] _.
Arguments inj_right_pair_on [A] [x] eq_dec [P] [y y'] _.
