(** The basic data types: booleans, numbers, options, sums, pairs, lists and
    the results of a comparison. *)

Require Import Coq.Init.Notations.
Require Import Coq.Init.Logic.

Inductive Empty_set : Set := .

Inductive unit : Set := tt : unit.

(** * Booleans *)

Inductive bool : Set :=
| true : bool
| false : bool.

Declare Scope bool_scope.
Delimit Scope bool_scope with bool.
Bind Scope bool_scope with bool.

Definition andb (b1 b2 : bool) : bool := if b1 then b2 else false.
Definition orb (b1 b2 : bool) : bool := if b1 then true else b2.
Definition implb (b1 b2 : bool) : bool := if b1 then b2 else true.
Definition negb (b : bool) : bool := if b then false else true.
Definition xorb (b1 b2 : bool) : bool :=
  if b1 then (if b2 then false else true) else (if b2 then true else false).

Infix "||" := orb : bool_scope.
Infix "&&" := andb : bool_scope.

Lemma andb_prop : forall a b : bool, andb a b = true -> a = true /\ b = true.
Proof.
  intros a b. destruct a; simpl; intros both.
  - split; [reflexivity | exact both].
  - discriminate both.
Qed.

Lemma andb_true_intro : forall b1 b2 : bool, b1 = true /\ b2 = true -> andb b1 b2 = true.
Proof. intros b1 b2 [first second]. rewrite first. exact second. Qed.
Arguments andb_true_intro [b1 b2] _.

#[global] Hint Resolve andb_prop andb_true_intro : bool.

Definition is_true (b : bool) : Prop := b = true.

Inductive eq_true : bool -> Prop := is_eq_true : eq_true true.

#[global] Hint Constructors eq_true : eq_true.

(** [BoolSpec P Q b]: [P] holds if [b] is true, and [Q] if it is false. *)
Inductive BoolSpec (P Q : Prop) : bool -> Prop :=
| BoolSpecT : P -> BoolSpec P Q true
| BoolSpecF : Q -> BoolSpec P Q false.
Arguments BoolSpecT [P] Q _.
Arguments BoolSpecF P [Q] _.

#[global] Hint Constructors BoolSpec : core.

(** * Natural numbers *)

Inductive nat : Set :=
| O : nat
| S : nat -> nat.

Declare Scope nat_scope.
Delimit Scope nat_scope with nat.
Bind Scope nat_scope with nat.
Arguments S _%nat.

(** * Options *)

Inductive option (A : Type) : Type :=
| Some : A -> option A
| None : option A.
Arguments Some {A} a.
Arguments None {A}.
Arguments option_rect [A] P _ _ o.
Arguments option_ind [A] P _ _ o.
Arguments option_rec [A] P _ _ o.

Definition option_map (A B : Type) (f : A -> B) (o : option A) : option B :=
  match o with
  | Some a => Some (f a)
  | None => None
  end.
Arguments option_map [A B] f o.

(** * Sums and pairs *)

Inductive sum (A B : Type) : Type :=
| inl : A -> sum A B
| inr : B -> sum A B.
Notation "x + y" := (sum x y) : type_scope.
Arguments inl {A B} _, [A] B _.
Arguments inr {A B} _, A [B] _.
Arguments sum_rect [A B] P _ _ s.
Arguments sum_ind [A B] P _ _ s.
Arguments sum_rec [A B] P _ _ s.

Inductive prod (A B : Type) : Type := pair : A -> B -> prod A B.
Arguments pair {A B} _ _.
Notation "x * y" := (prod x y) : type_scope.
Notation "( x , y , .. , z )" := (pair .. (pair x y) .. z) : core_scope.
Arguments prod_rect [A B] P _ p.
Arguments prod_ind [A B] P _ p.
Arguments prod_rec [A B] P _ p.

#[global] Hint Resolve pair inl inr : core.

Definition fst {A B : Type} (p : A * B) : A := let (x, _) := p in x.
Definition snd {A B : Type} (p : A * B) : B := let (_, y) := p in y.

Definition curry {A B C : Type} (f : A * B -> C) (x : A) (y : B) : C := f (x, y).
Definition uncurry {A B C : Type} (f : A -> B -> C) (p : A * B) : C := let (x, y) := p in f x y.

Lemma surjective_pairing : forall (A B : Type) (p : A * B), p = (fst p, snd p).
Proof. intros A B [a b]. reflexivity. Qed.
Arguments surjective_pairing [A B] p.

Lemma injective_projections :
  forall (A B : Type) (p1 p2 : A * B), fst p1 = fst p2 -> snd p1 = snd p2 -> p1 = p2.
Proof. intros A B [a1 b1] [a2 b2]. exact (@f_equal2 A B (A * B) (@pair A B) a1 a2 b1 b2). Qed.
Arguments injective_projections [A B] p1 p2 _ _.

Lemma pair_equal_spec :
  forall (A B : Type) (a1 a2 : A) (b1 b2 : B), (a1, b1) = (a2, b2) <-> a1 = a2 /\ b1 = b2.
Proof.
  intros A B a1 a2 b1 b2. split.
  - intros same. exact (conj (f_equal (@fst A B) same) (f_equal (@snd A B) same)).
  - intros [first second]. rewrite first, second. reflexivity.
Qed.
Arguments pair_equal_spec [A B] a1 a2 b1 b2.

(** * Lists *)

Inductive list (A : Type) : Type :=
| nil : list A
| cons : A -> list A -> list A.

Declare Scope list_scope.
Delimit Scope list_scope with list.
Bind Scope list_scope with list.

Arguments nil {A}.
Arguments cons {A} a l.
Arguments list_rect [A] P _ _ l.
Arguments list_ind [A] P _ _ l.
Arguments list_rec [A] P _ _ l.

Infix "::" := cons (at level 60, right associativity) : list_scope.

Definition length (A : Type) : list A -> nat :=
  fix length (l : list A) : nat :=
    match l with
    | nil => O
    | cons _ l' => S (length l')
    end.
Arguments length [A] _.

Definition app (A : Type) : list A -> list A -> list A :=
  fix app (l m : list A) {struct l} : list A :=
    match l with
    | nil => m
    | cons a l1 => cons a (app l1 m)
    end.
Arguments app [A] _ _.

Infix "++" := app (at level 60, right associativity) : list_scope.

(** * Comparisons *)

Inductive comparison : Set :=
| Eq : comparison
| Lt : comparison
| Gt : comparison.

Definition CompOpp (r : comparison) : comparison :=
  match r with
  | Eq => Eq
  | Lt => Gt
  | Gt => Lt
  end.

Lemma CompOpp_involutive : forall c : comparison, CompOpp (CompOpp c) = c.
Proof. intros c. destruct c; reflexivity. Qed.

Lemma CompOpp_iff : forall c c' : comparison, CompOpp c = c' <-> c = CompOpp c'.
Proof.
  intros c c'. split; intros same.
  - rewrite <- same. symmetry. apply CompOpp_involutive.
  - rewrite same. apply CompOpp_involutive.
Qed.

Lemma CompOpp_inj : forall c c' : comparison, CompOpp c = CompOpp c' -> c = c'.
Proof.
  intros c c' same. rewrite <- (CompOpp_involutive c), same. apply CompOpp_involutive.
Qed.

(** [CompareSpec Peq Plt Pgt c]: the proposition that [c] selects holds. *)
Inductive CompareSpec (Peq Plt Pgt : Prop) : comparison -> Prop :=
| CompEq : Peq -> CompareSpec Peq Plt Pgt Eq
| CompLt : Plt -> CompareSpec Peq Plt Pgt Lt
| CompGt : Pgt -> CompareSpec Peq Plt Pgt Gt.
Arguments CompEq [Peq] Plt Pgt _.
Arguments CompLt Peq [Plt] Pgt _.
Arguments CompGt Peq Plt [Pgt] _.

(** The same, in a form that a program may inspect. *)
Inductive CompareSpecT (Peq Plt Pgt : Prop) : comparison -> Set :=
| CompEqT : Peq -> CompareSpecT Peq Plt Pgt Eq
| CompLtT : Plt -> CompareSpecT Peq Plt Pgt Lt
| CompGtT : Pgt -> CompareSpecT Peq Plt Pgt Gt.
Arguments CompEqT [Peq] Plt Pgt _.
Arguments CompLtT Peq [Plt] Pgt _.
Arguments CompGtT Peq Plt [Pgt] _.

#[global] Hint Constructors CompareSpec CompareSpecT : core.

Lemma CompareSpec2Type : forall (Peq Plt Pgt : Prop) (c : comparison),
  CompareSpec Peq Plt Pgt c -> CompareSpecT Peq Plt Pgt c.
Proof.
  intros Peq Plt Pgt c spec.
  assert (selected : match c return Prop with Eq => Peq | Lt => Plt | Gt => Pgt end).
  { destruct spec; assumption. }
  clear spec. destruct c; constructor; exact selected.
Defined.
Arguments CompareSpec2Type [Peq Plt Pgt c] _.

Definition CompSpec {A : Type} (eq lt : A -> A -> Prop) (x y : A) : comparison -> Prop :=
  CompareSpec (eq x y) (lt x y) (lt y x).
Definition CompSpecT {A : Type} (eq lt : A -> A -> Prop) (x y : A) : comparison -> Type :=
  CompareSpecT (eq x y) (lt x y) (lt y x).

#[global] Hint Unfold CompSpec CompSpecT : core.

(** * Identities *)

Definition ID : Type := forall A : Type, A -> A.
Definition id : ID := fun A x => x.
Arguments id {A} x.

Definition IDProp : Prop := forall A : Prop, A -> A.
Definition idProp : IDProp := fun (A : Prop) (x : A) => x.

Lemma comparison_eq_stable [c c' : comparison] : ~ c <> c' -> c = c'.
Proof. destruct c, c'; intros same; try reflexivity; destruct same; discriminate. Qed.

Lemma eq_true_rect_r (P : bool -> Type) [b : bool] : P b -> eq_true b -> P true.
Proof. intros holds known. destruct known. exact holds. Defined.

Lemma eq_true_ind_r (P : bool -> Prop) [b : bool] : P b -> eq_true b -> P true.
Proof. intros holds known. destruct known. exact holds. Defined.

Lemma eq_true_rec_r (P : bool -> Set) [b : bool] : P b -> eq_true b -> P true.
Proof. intros holds known. destruct known. exact holds. Defined.

Lemma CompSpec2Type [A : Type] [eq lt : A -> A -> Prop] [x y : A] [c : comparison] :
  CompSpec eq lt x y c -> CompSpecT eq lt x y c.
Proof. exact (@CompareSpec2Type _ _ _ c). Defined.

Lemma rew_pair [A : Type] (P Q : A -> Type) [x1 x2 : A] (y1 : P x1) (y2 : Q x1) (H : x1 = x2) :
  (eq_rect x1 P y1 x2 H, eq_rect x1 Q y2 x2 H) = eq_rect x1 (fun x : A => (P x * Q x)%type) (y1, y2) x2 H.
Proof. destruct H. reflexivity. Defined.

Arguments CompareSpec_ind [Peq Plt Pgt] P f f0 f1 [c] c0.
Arguments CompareSpecT_rect [Peq Plt Pgt] P f f0 f1 [c] c0.
Arguments CompareSpecT_ind [Peq Plt Pgt] P f f0 f1 [c] c0.
Arguments CompareSpecT_rec [Peq Plt Pgt] P f f0 f1 [c] c0.
Arguments eq_true_rect P f [b] e.
Arguments eq_true_ind P f [b] e.
Arguments eq_true_rec P f [b] e.
Arguments BoolSpec_ind [P Q] P0 f f0 [b] b0.
Arguments idProp [A] _.

Definition prod_uncurry_subdef (A B C : Type) (f : A * B -> C) (x : A) (y : B) : C := f (x, y).
Definition prod_curry_subdef (A B C : Type) (f : A -> B -> C) (p : A * B) : C := match p with (x, y) => f x y end.
Arguments prod_uncurry_subdef [A B C] f x y.
Arguments prod_curry_subdef [A B C] f p.

(** * Older names *)

Notation fstT := @fst (only parsing).
Notation identity := @eq (only parsing).
Notation identity_congr := f_equal (only parsing).
Notation identity_ind := eq_ind (only parsing).
Notation identity_ind_r := eq_ind_r (only parsing).
Notation identity_rec := eq_rec (only parsing).
Notation identity_rec_r := eq_rec_r (only parsing).
Notation identity_rect := eq_rect (only parsing).
Notation identity_rect_r := eq_rect_r (only parsing).
Notation identity_refl := @eq_refl (only parsing).
Notation identity_sym := eq_sym (only parsing).
Notation identity_trans := eq_trans (only parsing).
Notation not_identity_sym := not_eq_sym (only parsing).
Notation pairT := @pair (only parsing).
Notation prodT := prod (only parsing).
Notation prodT_ind := prod_ind (only parsing).
Notation prodT_rec := prod_rec (only parsing).
Notation prodT_rect := prod_rect (only parsing).
Notation refl_id := @eq_refl (only parsing).
Notation sndT := @snd (only parsing).
Notation sym_id := eq_sym (only parsing).
Notation sym_not_id := not_eq_sym (only parsing).
Notation trans_id := eq_trans (only parsing).
Notation prod_curry := prod_curry_subdef (only parsing).
Notation prod_uncurry := prod_uncurry_subdef (only parsing).
