(** The connectives, the quantifiers and equality.

    Every proof here is a term, because the tactics build on this file. *)

Require Export Coq.Init.Notations.

Notation "A -> B" := (forall (_ : A), B) : type_scope.

(** * Truth, falsity and negation *)

Inductive True : Prop := I : True.
Inductive False : Prop := .

Arguments True_rect [P] _ _.
Arguments True_ind [P] _ _.
Arguments True_rec [P] _ _.

Definition not (A : Prop) : Prop := A -> False.
Notation "~ x" := (not x) : type_scope.

Definition notT (A : Type) : Prop := A -> False.

Definition absurd (A C : Prop) : A -> ~ A -> C := fun a refute => False_ind C (refute a).
Arguments absurd [A] C _ _.

(** * Conjunction and disjunction *)

Inductive and (A B : Prop) : Prop := conj : A -> B -> and A B.
Notation "A /\ B" := (and A B) : type_scope.

Arguments conj [A B] _ _.
Arguments and_rect [A B P] _ _.
Arguments and_ind [A B P] _ _.
Arguments and_rec [A B P] _ _.

Definition proj1 (A B : Prop) : A /\ B -> A := fun both => match both with conj a _ => a end.
Definition proj2 (A B : Prop) : A /\ B -> B := fun both => match both with conj _ b => b end.
Arguments proj1 [A B] _.
Arguments proj2 [A B] _.

Inductive or (A B : Prop) : Prop :=
| or_introl : A -> or A B
| or_intror : B -> or A B.
Notation "A \/ B" := (or A B) : type_scope.

Arguments or_introl [A B] _, [A] B _.
Arguments or_intror [A B] _, A [B] _.
Arguments or_ind [A B P] _ _ _.

(** * Equivalence *)

Definition iff (A B : Prop) : Prop := (A -> B) /\ (B -> A).
Notation "A <-> B" := (iff A B) : type_scope.

Definition iff_refl (A : Prop) : A <-> A := conj (fun a : A => a) (fun a : A => a).

Definition iff_sym (A B : Prop) : (A <-> B) -> (B <-> A) := fun e => conj (proj2 e) (proj1 e).
Arguments iff_sym [A B] _.

Definition iff_trans (A B C : Prop) : (A <-> B) -> (B <-> C) -> (A <-> C) :=
  fun ab bc => conj (fun a : A => proj1 bc (proj1 ab a)) (fun c : C => proj2 ab (proj2 bc c)).
Arguments iff_trans [A B C] _ _.

Definition iff_stepl (A B C : Prop) : (A <-> B) -> (A <-> C) -> (C <-> B) :=
  fun ab ac => iff_trans (iff_sym ac) ab.
Arguments iff_stepl [A B C] _ _.

Definition iff_and (A B : Prop) : (A <-> B) -> (A -> B) /\ (B -> A) := fun e => e.
Arguments iff_and [A B] _.

Definition iff_to_and (A B : Prop) : (A <-> B) <-> (A -> B) /\ (B -> A) := iff_refl (A <-> B).

Definition neg_false (A : Prop) : ~ A <-> (A <-> False) :=
  conj (fun refute : ~ A => conj refute (False_ind A)) (fun e : A <-> False => proj1 e).

Definition and_comm (A B : Prop) : A /\ B <-> B /\ A :=
  conj (fun p : A /\ B => conj (proj2 p) (proj1 p)) (fun p : B /\ A => conj (proj2 p) (proj1 p)).

Definition and_assoc (A B C : Prop) : (A /\ B) /\ C <-> A /\ B /\ C :=
  conj (fun p : (A /\ B) /\ C => conj (proj1 (proj1 p)) (conj (proj2 (proj1 p)) (proj2 p)))
       (fun p : A /\ B /\ C => conj (conj (proj1 p) (proj1 (proj2 p))) (proj2 (proj2 p))).

Definition or_comm (A B : Prop) : A \/ B <-> B \/ A :=
  conj (or_ind (@or_intror B A) (@or_introl B A)) (or_ind (@or_intror A B) (@or_introl A B)).

Definition or_assoc (A B C : Prop) : (A \/ B) \/ C <-> A \/ B \/ C :=
  conj (or_ind (or_ind (@or_introl A (B \/ C)) (fun b : B => @or_intror A _ (@or_introl B C b)))
               (fun c : C => @or_intror A _ (@or_intror B C c)))
       (or_ind (fun a : A => @or_introl _ C (@or_introl A B a))
               (or_ind (fun b : B => @or_introl _ C (@or_intror A B b)) (@or_intror (A \/ B) C))).

(** ** Each connective respects equivalence *)

Definition and_iff_compat_l (A B C : Prop) : (B <-> C) -> (A /\ B <-> A /\ C) :=
  fun e => conj (fun p : A /\ B => conj (proj1 p) (proj1 e (proj2 p)))
                (fun p : A /\ C => conj (proj1 p) (proj2 e (proj2 p))).
Arguments and_iff_compat_l A [B C] _.

Definition and_iff_compat_r (A B C : Prop) : (B <-> C) -> (B /\ A <-> C /\ A) :=
  fun e => iff_trans (and_comm B A) (iff_trans (and_iff_compat_l A e) (and_comm A C)).
Arguments and_iff_compat_r A [B C] _.

Definition or_iff_compat_l (A B C : Prop) : (B <-> C) -> (A \/ B <-> A \/ C) :=
  fun e => conj (or_ind (@or_introl A C) (fun b : B => @or_intror A C (proj1 e b)))
                (or_ind (@or_introl A B) (fun c : C => @or_intror A B (proj2 e c))).
Arguments or_iff_compat_l A [B C] _.

Definition or_iff_compat_r (A B C : Prop) : (B <-> C) -> (B \/ A <-> C \/ A) :=
  fun e => iff_trans (or_comm B A) (iff_trans (or_iff_compat_l A e) (or_comm A C)).
Arguments or_iff_compat_r A [B C] _.

Definition imp_iff_compat_l (A B C : Prop) : (B <-> C) -> ((A -> B) <-> (A -> C)) :=
  fun e => conj (fun (f : A -> B) (a : A) => proj1 e (f a))
                (fun (f : A -> C) (a : A) => proj2 e (f a)).
Arguments imp_iff_compat_l A [B C] _.

Definition imp_iff_compat_r (A B C : Prop) : (B <-> C) -> ((B -> A) <-> (C -> A)) :=
  fun e => conj (fun (f : B -> A) (c : C) => f (proj2 e c))
                (fun (f : C -> A) (b : B) => f (proj1 e b)).
Arguments imp_iff_compat_r A [B C] _.

Definition not_iff_compat (A B : Prop) : (A <-> B) -> (~ A <-> ~ B) :=
  fun e => imp_iff_compat_r False e.
Arguments not_iff_compat [A B] _.

(** * Quantifiers *)

Inductive ex (A : Type) (P : A -> Prop) : Prop := ex_intro : forall x : A, P x -> ex A P.
Arguments ex [A] P.
Arguments ex_intro [A] P x _.
Arguments ex_ind [A P P0] _ _.

Inductive ex2 (A : Type) (P Q : A -> Prop) : Prop :=
  ex_intro2 : forall x : A, P x -> Q x -> ex2 A P Q.
Arguments ex2 [A] P Q.
Arguments ex_intro2 [A] P Q x _ _.
Arguments ex2_ind [A P Q P0] _ _.

Definition all (A : Type) (P : A -> Prop) : Prop := forall x : A, P x.
Arguments all [A] P.

Notation "'exists' x .. y , p" := (ex (fun x => .. (ex (fun y => p)) ..))
  (at level 200, x binder, right associativity,
   format "'[' 'exists'  '/  ' x  ..  y ,  '/  ' p ']'") : type_scope.

Notation "'exists2' x , p & q" := (ex2 (fun x => p) (fun x => q))
  (at level 200, x name, p at level 200, right associativity) : type_scope.
Notation "'exists2' x : A , p & q" := (@ex2 A (fun x => p) (fun x => q))
  (at level 200, x name, A at level 200, p at level 200, right associativity) : type_scope.

Inductive inhabited (A : Type) : Prop := inhabits : A -> inhabited A.
Arguments inhabits [A] _.
Arguments inhabited_ind [A P] _ _.

Definition exists_inhabited (A : Type) (P : A -> Prop) : (exists x : A, P x) -> inhabited A :=
  fun found => match found with ex_intro _ x _ => inhabits x end.
Arguments exists_inhabited [A] P _.

Definition inhabited_covariant (A B : Type) : (A -> B) -> inhabited A -> inhabited B :=
  fun f some => match some with inhabits a => inhabits (f a) end.
Arguments inhabited_covariant [A B] _ _.

(** * Equality *)

Inductive eq (A : Type) (x : A) : A -> Prop := eq_refl : eq A x x.
Arguments eq {A} x _.
Arguments eq_refl {A x}, [A] x.
Arguments eq_rect [A] x P _ y _ : rename.
Arguments eq_ind [A] x P _ y _ : rename.
Arguments eq_rec [A] x P _ y _ : rename.

Notation "x = y :> A" := (@eq A x y) (only parsing) : type_scope.
Notation "x = y" := (eq x y) : type_scope.
Notation "x <> y :> T" := (not (@eq T x y)) (only parsing) : type_scope.
Notation "x <> y" := (not (eq x y)) : type_scope.

Definition eq_sym (A : Type) (x y : A) : x = y -> y = x :=
  fun e => match e in _ = a return a = x with eq_refl => @eq_refl A x end.
Arguments eq_sym [A x y] _.

Definition eq_trans (A : Type) (x y z : A) : x = y -> y = z -> x = z :=
  fun first second => match second in _ = a return x = a with eq_refl => first end.
Arguments eq_trans [A x y z] _ _.

Definition f_equal (A B : Type) (f : A -> B) (x y : A) : x = y -> f x = f y :=
  fun e => match e in _ = a return f x = f a with eq_refl => @eq_refl B (f x) end.
Arguments f_equal [A B] f [x y] _.

Definition not_eq_sym (A : Type) (x y : A) : x <> y -> y <> x :=
  fun differ e => differ (eq_sym e).
Arguments not_eq_sym [A x y] _ _.

Definition eq_stepl (A : Type) (x y z : A) : x = y -> x = z -> z = y :=
  fun xy xz => eq_trans (eq_sym xz) xy.
Arguments eq_stepl [A x y z] _ _.

(** ** Transport from right to left *)

Definition eq_ind_r (A : Type) (x : A) (P : A -> Prop) : P x -> forall y : A, y = x -> P y :=
  fun p y e => eq_ind x P p y (eq_sym e).
Arguments eq_ind_r [A x] P _ [y] _.

Definition eq_rec_r (A : Type) (x : A) (P : A -> Set) : P x -> forall y : A, y = x -> P y :=
  fun p y e => eq_rec x P p y (eq_sym e).
Arguments eq_rec_r [A x] P _ [y] _.

Definition eq_rect_r (A : Type) (x : A) (P : A -> Type) : P x -> forall y : A, y = x -> P y :=
  fun p y e => eq_rect x P p y (eq_sym e).
Arguments eq_rect_r [A x] P _ [y] _.

(** ** Congruence for several arguments *)

Definition f_equal2 (A1 A2 B : Type) (f : A1 -> A2 -> B) (x1 y1 : A1) (x2 y2 : A2) :
    x1 = y1 -> x2 = y2 -> f x1 x2 = f y1 y2 :=
  fun e1 e2 => eq_ind x1 (fun a : A1 => f x1 x2 = f a y2) (f_equal (f x1) e2) y1 e1.
Arguments f_equal2 [A1 A2 B] f [x1 y1 x2 y2] _ _.

Definition f_equal3 (A1 A2 A3 B : Type) (f : A1 -> A2 -> A3 -> B)
    (x1 y1 : A1) (x2 y2 : A2) (x3 y3 : A3) :
    x1 = y1 -> x2 = y2 -> x3 = y3 -> f x1 x2 x3 = f y1 y2 y3 :=
  fun e1 e2 e3 => eq_ind x1 (fun a : A1 => f x1 x2 x3 = f a y2 y3) (f_equal2 (f x1) e2 e3) y1 e1.
Arguments f_equal3 [A1 A2 A3 B] f [x1 y1 x2 y2 x3 y3] _ _ _.

Definition f_equal4 (A1 A2 A3 A4 B : Type) (f : A1 -> A2 -> A3 -> A4 -> B)
    (x1 y1 : A1) (x2 y2 : A2) (x3 y3 : A3) (x4 y4 : A4) :
    x1 = y1 -> x2 = y2 -> x3 = y3 -> x4 = y4 -> f x1 x2 x3 x4 = f y1 y2 y3 y4 :=
  fun e1 e2 e3 e4 =>
    eq_ind x1 (fun a : A1 => f x1 x2 x3 x4 = f a y2 y3 y4) (f_equal3 (f x1) e2 e3 e4) y1 e1.
Arguments f_equal4 [A1 A2 A3 A4 B] f [x1 y1 x2 y2 x3 y3 x4 y4] _ _ _ _.

Definition f_equal5 (A1 A2 A3 A4 A5 B : Type) (f : A1 -> A2 -> A3 -> A4 -> A5 -> B)
    (x1 y1 : A1) (x2 y2 : A2) (x3 y3 : A3) (x4 y4 : A4) (x5 y5 : A5) :
    x1 = y1 -> x2 = y2 -> x3 = y3 -> x4 = y4 -> x5 = y5 ->
    f x1 x2 x3 x4 x5 = f y1 y2 y3 y4 y5 :=
  fun e1 e2 e3 e4 e5 =>
    eq_ind x1 (fun a : A1 => f x1 x2 x3 x4 x5 = f a y2 y3 y4 y5)
      (f_equal4 (f x1) e2 e3 e4 e5) y1 e1.
Arguments f_equal5 [A1 A2 A3 A4 A5 B] f [x1 y1 x2 y2 x3 y3 x4 y4 x5 y5] _ _ _ _ _.

(** ** Older names *)

Notation refl_equal := eq_refl (only parsing).
Notation sym_eq := eq_sym (only parsing).
Notation sym_equal := eq_sym (only parsing).
Notation trans_eq := eq_trans (only parsing).
Notation trans_equal := eq_trans (only parsing).
Notation sym_not_eq := not_eq_sym (only parsing).
Notation sym_not_equal := not_eq_sym (only parsing).

(** * Uniqueness *)

Definition subrelation (A B : Type) (R R' : A -> B -> Prop) : Prop :=
  forall (x : A) (y : B), R x y -> R' x y.
Arguments subrelation [A B] R R'.

Definition unique (A : Type) (P : A -> Prop) (x : A) : Prop :=
  P x /\ forall x' : A, P x' -> x = x'.
Arguments unique [A] P x.

Definition uniqueness (A : Type) (P : A -> Prop) : Prop := forall x y : A, P x -> P y -> x = y.
Arguments uniqueness [A] P.

Notation "'exists' ! x .. y , p" := (ex (unique (fun x => .. (ex (unique (fun y => p))) ..)))
  (at level 200, x binder, right associativity,
   format "'[' 'exists'  !  '/  ' x  ..  y ,  '/  ' p ']'") : type_scope.

(** * What [auto] knows from the start *)

#[global] Hint Unfold not : core.
#[global] Hint Resolve I conj or_introl or_intror eq_refl ex_intro ex_intro2 inhabits : core.
#[global] Hint Immediate eq_sym not_eq_sym : core.
