(** Equality between members of a family at different indices, and the equivalence of the usual
    ways of saying that equality has only one proof. *)

Inductive eq_dep (U : Type) (P : U -> Type) (p : U) (x : P p) : forall q : U, P q -> Prop :=
  eq_dep_intro : eq_dep U P p x p x.

Inductive eq_dep1 (U : Type) (P : U -> Type) (p : U) (x : P p) (q : U) (y : P q) : Prop :=
  eq_dep1_intro : forall h : q = p, x = eq_rect q P y p h -> eq_dep1 U P p x q y.

Lemma eq_dep_refl (U : Type) (P : U -> Type) (p : U) (x : P p) : eq_dep U P p x p x.
Proof. constructor. Qed.

Lemma eq_dep_sym (U : Type) (P : U -> Type) (p q : U) (x : P p) (y : P q) :
  eq_dep U P p x q y -> eq_dep U P q y p x.
Proof. intros []. constructor. Qed.

Lemma eq_dep_trans (U : Type) (P : U -> Type) (p q r : U) (x : P p) (y : P q) (z : P r) :
  eq_dep U P p x q y -> eq_dep U P q y r z -> eq_dep U P p x r z.
Proof. intros [] same. exact same. Qed.

Definition eq_indd (A : Type) (x : A) (P : forall a : A, x = a -> Prop) (f : P x eq_refl)
    (a : A) (e : x = a) : P a e :=
  match e with eq_refl => f end.

Lemma eq_dep1_dep (U : Type) (P : U -> Type) (p : U) (x : P p) (q : U) (y : P q) :
  eq_dep1 U P p x q y -> eq_dep U P p x q y.
Proof. intros [index value]. destruct index. simpl in value. destruct value. constructor. Qed.

Lemma eq_dep_dep1 (U : Type) (P : U -> Type) (p q : U) (x : P p) (y : P q) :
  eq_dep U P p x q y -> eq_dep1 U P p x q y.
Proof. intros []. exists eq_refl. reflexivity. Qed.

Lemma f_eq_dep (U : Type) (P R : U -> Type) (p q : U) (x : P p) (y : P q) (f : forall p0 : U, P p0 -> R p0) :
  eq_dep U P p x q y -> eq_dep U R p (f p x) q (f q y).
Proof. intros []. constructor. Qed.

Lemma eq_dep_non_dep (U P : Type) (p q : U) (x y : P) : eq_dep U (fun _ : U => P) p x q y -> x = y.
Proof. intros []. reflexivity. Qed.

Lemma f_eq_dep_non_dep (U : Type) (P : U -> Type) (R : Type) (p q : U) (x : P p) (y : P q) (f : forall p0 : U, P p0 ->
    R) :
  eq_dep U P p x q y -> f p x = f q y.
Proof. intros []. reflexivity. Qed.

#[global] Hint Resolve eq_dep_intro : core.
#[global] Hint Immediate eq_dep_sym : core.

(** * Dependent pairs *)

Lemma eq_sigT_eq_dep (U : Type) (P : U -> Type) (p q : U) (x : P p) (y : P q) :
  existT P p x = existT P q y -> eq_dep U P p x q y.
Proof.
  intros same.
  exact (eq_ind (existT P p x) (fun both => eq_dep U P p x (projT1 both) (projT2 both)) (eq_dep_intro U P p x) _ same).
Qed.

Lemma eq_sig_eq_dep (U : Type) (P : U -> Prop) (p q : U) (x : P p) (y : P q) :
  exist P p x = exist P q y -> eq_dep U P p x q y.
Proof.
  intros same.
  exact (eq_ind (exist P p x) (fun both => eq_dep U P p x (proj1_sig both) (proj2_sig both)) (eq_dep_intro U P p x) _ same).
Qed.

Lemma eq_dep_eq_sigT (U : Type) (P : U -> Type) (p q : U) (x : P p) (y : P q) :
  eq_dep U P p x q y -> existT P p x = existT P q y.
Proof. intros []. reflexivity. Qed.

Lemma eq_dep_eq_sig (U : Type) (P : U -> Prop) (p q : U) (x : P p) (y : P q) :
  eq_dep U P p x q y -> exist P p x = exist P q y.
Proof. intros []. reflexivity. Qed.

Lemma eq_sigT_iff_eq_dep (U : Type) (P : U -> Type) (p q : U) (x : P p) (y : P q) :
  existT P p x = existT P q y <-> eq_dep U P p x q y.
Proof. split; [apply eq_sigT_eq_dep | apply eq_dep_eq_sigT]. Qed.

Lemma eq_sig_iff_eq_dep (U : Type) (P : U -> Prop) (p q : U) (x : P p) (y : P q) :
  exist P p x = exist P q y <-> eq_dep U P p x q y.
Proof. split; [apply eq_sig_eq_dep | apply eq_dep_eq_sig]. Qed.

Notation equiv_eqex_eqdep := eq_sigT_iff_eq_dep (only parsing).

Lemma eq_sigT_fst [X : Type] [P : X -> Type] [x1 x2 : X] [H1 : P x1] [H2 : P x2] :
  existT P x1 H1 = existT P x2 H2 -> x1 = x2.
Proof. exact (fun same => f_equal (@projT1 X P) same). Defined.

Lemma eq_sigT_snd [X : Type] [P : X ->
    Type] [x1 x2 : X] [H1 : P x1] [H2 : P x2] (H : existT P x1 H1 = existT P x2 H2) :
  eq_rect x1 P H1 x2 (eq_sigT_fst H) = H2.
Proof.
  exact (match H as e in _ = both return eq_rect x1 P H1 (projT1 both) (f_equal (@projT1 X P) e) =
    projT2 both with eq_refl => eq_refl end).
Defined.

Lemma eq_sig_fst [X : Type] [P : X -> Prop] [x1 x2 : X] [H1 : P x1] [H2 : P x2] :
  exist P x1 H1 = exist P x2 H2 -> x1 = x2.
Proof. exact (fun same => f_equal (@proj1_sig X P) same). Defined.

Lemma eq_sig_snd [X : Type] [P : X -> Prop] [x1 x2 : X] [H1 : P x1] [H2 : P x2] (H : exist P x1 H1 = exist P x2 H2) :
  eq_rect x1 P H1 x2 (eq_sig_fst H) = H2.
Proof.
  exact (match H as e in _ = both return eq_rect x1 P H1 (proj1_sig both) (f_equal (@proj1_sig X P)
    e) = proj2_sig both with eq_refl => eq_refl end).
Defined.

(** * The principles, at one point and on a whole type *)

Definition Eq_rect_eq_on (U : Type) (p : U) (Q : U -> Type) (x : Q p) : Prop :=
  forall h : p = p, x = eq_rect p Q x p h.
Definition Eq_rect_eq (U : Type) : Prop :=
  forall (p : U) (Q : U -> Type) (x : Q p), Eq_rect_eq_on U p Q x.

Definition Eq_dep_eq_on (U : Type) (P : U -> Type) (p : U) (x : P p) : Prop :=
  forall y : P p, eq_dep U P p x p y -> x = y.
Definition Eq_dep_eq (U : Type) : Prop :=
  forall (P : U -> Type) (p : U) (x : P p), Eq_dep_eq_on U P p x.

Definition UIP_on_ (U : Type) (x y : U) (p1 : x = y) : Prop := forall p2 : x = y, p1 = p2.
Definition UIP_ (U : Type) : Prop := forall (x y : U) (p1 : x = y), UIP_on_ U x y p1.

Definition UIP_refl_on_ (U : Type) (x : U) : Prop := forall p : x = x, p = eq_refl.
Definition UIP_refl_ (U : Type) : Prop := forall x : U, UIP_refl_on_ U x.

Definition Streicher_K_on_ (U : Type) (x : U) (P : x = x -> Prop) : Prop :=
  P eq_refl -> forall p : x = x, P p.
Definition Streicher_K_ (U : Type) : Prop :=
  forall (x : U) (P : x = x -> Prop), Streicher_K_on_ U x P.

Definition Inj_dep_pair_on (U : Type) (P : U -> Type) (p : U) (x : P p) : Prop :=
  forall y : P p, existT P p x = existT P p y -> x = y.
Definition Inj_dep_pair (U : Type) : Prop :=
  forall (P : U -> Type) (p : U) (x : P p), Inj_dep_pair_on U P p x.

Notation Inj_dep_pairS := Inj_dep_pair.
Notation Inj_dep_pairT := Inj_dep_pair.

(** * Each gives the next *)

Lemma eq_rect_eq_on__eq_dep1_eq_on (U : Type) (p : U) (P : U -> Type) (y : P p) :
  Eq_rect_eq_on U p P y -> forall x : P p, eq_dep1 U P p x p y -> x = y.
Proof. intros invariant x [index value]. rewrite value. symmetry. apply invariant. Qed.

Lemma eq_rect_eq__eq_dep1_eq (U : Type) :
  Eq_rect_eq U -> forall (P : U -> Type) (p : U) (x y : P p), eq_dep1 U P p x p y -> x = y.
Proof. intros invariant P p x y. apply eq_rect_eq_on__eq_dep1_eq_on, invariant. Qed.

Lemma eq_rect_eq_on__eq_dep_eq_on (U : Type) (p : U) (P : U -> Type) (x : P p) :
  Eq_rect_eq_on U p P x -> Eq_dep_eq_on U P p x.
Proof.
  intros invariant y same. symmetry.
  apply (eq_rect_eq_on__eq_dep1_eq_on U p P x invariant), eq_dep_dep1, eq_dep_sym, same.
Qed.

Lemma eq_rect_eq__eq_dep_eq (U : Type) : Eq_rect_eq U -> Eq_dep_eq U.
Proof. intros invariant P p x. apply eq_rect_eq_on__eq_dep_eq_on, invariant. Qed.

Lemma eq_dep_eq_on__UIP_on (U : Type) (x y : U) (p1 : x = y) :
  Eq_dep_eq_on U (fun y0 : U => x = y0) x eq_refl -> UIP_on_ U x y p1.
Proof.
  intros injective p2. destruct p1. apply injective.
  exact (eq_indd U x (fun z e => eq_dep U (fun w => x = w) x eq_refl z e) (eq_dep_intro _ _ _ _) x p2).
Qed.

Lemma eq_dep_eq__UIP (U : Type) : Eq_dep_eq U -> UIP_ U.
Proof. intros injective x y p1. apply eq_dep_eq_on__UIP_on, injective. Qed.

Lemma UIP_on__UIP_refl_on (U : Type) (x : U) : UIP_on_ U x x eq_refl -> UIP_refl_on_ U x.
Proof. intros unique p. symmetry. apply unique. Qed.

Lemma UIP__UIP_refl (U : Type) : UIP_ U -> UIP_refl_ U.
Proof. intros unique x. apply UIP_on__UIP_refl_on, unique. Qed.

Lemma UIP_refl_on__Streicher_K_on (U : Type) (x : U) (P : x = x -> Prop) :
  UIP_refl_on_ U x -> Streicher_K_on_ U x P.
Proof. intros unique holds p. rewrite (unique p). exact holds. Qed.

Lemma UIP_refl__Streicher_K (U : Type) : UIP_refl_ U -> Streicher_K_ U.
Proof. intros unique x P. apply UIP_refl_on__Streicher_K_on, unique. Qed.

Lemma Streicher_K_on__eq_rect_eq_on (U : Type) (p : U) (P : U -> Type) (x : P p) :
  Streicher_K_on_ U p (fun h : p = p => x = eq_rect p P x p h) -> Eq_rect_eq_on U p P x.
Proof. intros K. exact (K eq_refl). Qed.

Lemma Streicher_K__eq_rect_eq (U : Type) : Streicher_K_ U -> Eq_rect_eq U.
Proof. intros K p P x. apply Streicher_K_on__eq_rect_eq_on, K. Qed.

Lemma eq_dep_eq_on__inj_pair2_on (U : Type) (P : U -> Type) (p : U) (x : P p) :
  Eq_dep_eq_on U P p x -> Inj_dep_pair_on U P p x.
Proof. intros injective y same. apply injective, eq_sigT_eq_dep, same. Qed.

Lemma eq_dep_eq__inj_pair2 (U : Type) : Eq_dep_eq U -> Inj_dep_pairT U.
Proof. intros injective P p x. apply eq_dep_eq_on__inj_pair2_on, injective. Qed.

Notation eq_dep_eq__inj_pairT2 := eq_dep_eq__inj_pair2.

Lemma UIP_shift_on (X : Type) (x : X) :
  UIP_refl_on_ X x -> forall y : x = x, UIP_refl_on_ (x = x) y.
Proof.
  intros unique y z.
  assert (canonical : forall (u v : x = x) (e : u = v), e = eq_trans (unique u) (eq_sym (unique v))).
  { intros u v []. destruct (unique u). reflexivity.
  } exact (eq_trans (canonical y y z) (eq_sym (canonical y y eq_refl))).
Qed.

Lemma UIP_shift (U : Type) : UIP_refl_ U -> forall x : U, UIP_refl_ (x = x).
Proof. intros unique x. exact (UIP_shift_on U x (unique x)). Qed.

(** * What follows from one of these, as a functor *)

Module Type EqdepElimination.
Axiom eq_rect_eq : forall (U : Type) (p : U) (Q : U -> Type) (x : Q p) (h : p = p), x = eq_rect p Q x p h.
End EqdepElimination.

Module EqdepTheory (M : EqdepElimination).

Lemma eq_rect_eq (U : Type) (p : U) (Q : U -> Type) (x : Q p) (h : p = p) : x = eq_rect p Q x p h.
Proof. apply M.eq_rect_eq. Qed.

Lemma eq_rec_eq (U : Type) (p : U) (Q : U -> Set) (x : Q p) (h : p = p) : x = eq_rec p Q x p h.
Proof. exact (eq_rect_eq U p Q x h). Qed.

Lemma eq_dep_eq (U : Type) (P : U -> Type) (p : U) (x y : P p) : eq_dep U P p x p y -> x = y.
Proof. exact (eq_rect_eq__eq_dep_eq U (eq_rect_eq U) P p x y). Qed.

Lemma UIP (U : Type) (x y : U) (p1 p2 : x = y) : p1 = p2.
Proof. exact (eq_dep_eq__UIP U (eq_dep_eq U) x y p1 p2). Qed.

Lemma UIP_refl (U : Type) (x : U) (p : x = x) : p = eq_refl.
Proof. apply UIP. Qed.

Lemma Streicher_K (U : Type) (x : U) (P : x = x -> Prop) : P eq_refl -> forall p : x = x, P p.
Proof. exact (UIP_refl__Streicher_K U (UIP_refl U) x P). Qed.

Lemma inj_pair2 (U : Type) (P : U -> Type) (p : U) (x y : P p) :
  existT P p x = existT P p y -> x = y.
Proof. exact (eq_dep_eq__inj_pair2 U (eq_dep_eq U) P p x y). Qed.

Notation inj_pairT2 := inj_pair2.

End EqdepTheory.
