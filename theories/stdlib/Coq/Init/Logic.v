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

Notation "'exists2' ' x , p & q" := (ex2 (fun x => p) (fun x => q))
  (at level 200, x strict pattern, p at level 200, right associativity, only parsing) : type_scope.
Notation "'exists2' ' x : A , p & q" := (@ex2 A (fun x => p) (fun x => q))
  (at level 200, x strict pattern, A at level 200, p at level 200, right associativity, only parsing) : type_scope.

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

(** * More on the connectives *)

Lemma inst [A : Type] (P : A -> Prop) (x : A) : all (fun x0 : A => P x0) -> P x.
Proof. intros every. exact (every x). Qed.

Lemma gen [A : Type] (P : A -> Prop) [B : Prop] : (forall y : A, B -> P y) -> B -> all P.
Proof. intros every holds y. exact (every y holds). Qed.

Lemma and_cancel_l [A B C : Prop] : (B -> A) -> (C -> A) -> (A /\ B <-> A /\ C) <-> (B <-> C).
Proof. tauto. Qed.

Lemma and_cancel_r [A B C : Prop] : (B -> A) -> (C -> A) -> (B /\ A <-> C /\ A) <-> (B <-> C).
Proof. tauto. Qed.

Lemma or_cancel_l [A B C : Prop] : (B -> ~ A) -> (C -> ~ A) -> (A \/ B <-> A \/ C) <-> (B <-> C).
Proof. tauto. Qed.

Lemma or_cancel_r [A B C : Prop] : (B -> ~ A) -> (C -> ~ A) -> (B \/ A <-> C \/ A) <-> (B <-> C).
Proof. tauto. Qed.

Lemma unique_existence [A : Type] (P : A -> Prop) :
  (exists x : A, P x) /\ uniqueness P <-> (exists ! x : A, P x).
Proof.
  split.
  - intros [[x holds] only]. exists x.
    split; [exact holds | intros y other; exact (only x y holds other)].
  - intros [x [holds only]]. split; [exists x; exact holds |]. intros y z first second.
    destruct (only y first). exact (only z second).
Qed.

Lemma forall_exists_unique_domain_coincide [A : Type] (P : A -> Prop) :
  (exists ! x : A, P x) -> forall Q : A -> Prop, (forall x : A, P x -> Q x) <-> (exists x : A, P x /\ Q x).
Proof.
  intros [x [holds only]] Q. split; [intros every; exists x; auto |].
  intros [y [first has]] z second. destruct (only y first), (only z second). exact has.
Qed.

Lemma forall_exists_coincide_unique_domain [A : Type] (P : A -> Prop) :
  (forall Q : A -> Prop, (forall x : A, P x -> Q x) <-> (exists x : A, P x /\ Q x)) -> exists ! x : A, P x.
Proof.
  intros coincide. destruct (proj1 (coincide P) (fun _ holds => holds)) as [x [holds _]]. exists x.
  split; [exact holds |]. apply (proj2 (coincide (fun y => x = y))). exists x. auto.
Qed.

(** * Notations that a script imports *)

Module IfNotations.
  Notation "'if' c 'is' p 'then' u 'else' v" := (match c with p => u | _ => v end)
    (at level 200, p pattern at level 100).
End IfNotations.

(** [rew H in x] carries [x] along the equality [H]. With [dependent], its type may mention [H]. *)
Module EqNotations.
  Notation "'rew' H 'in' H'" := (eq_rect _ _ H' _ H) (at level 10, H' at level 10).
  Notation "'rew' [ P ] H 'in' H'" := (eq_rect _ P H' _ H)
    (at level 10, H' at level 10, format "'rew'  [ P ]  H  'in'  H'").
  Notation "'rew' <- H 'in' H'" := (eq_rect_r _ H' H) (at level 10, H' at level 10).
  Notation "'rew' <- [ P ] H 'in' H'" := (eq_rect_r P H' H)
    (at level 10, H' at level 10, format "'rew'  <-  [ P ]  H  'in'  H'").
  Notation "'rew' -> H 'in' H'" := (eq_rect _ _ H' _ H) (at level 10, H' at level 10, only parsing).
  Notation "'rew' -> [ P ] H 'in' H'" := (eq_rect _ P H' _ H) (at level 10, H' at level 10, only parsing).

  Notation "'rew' 'dependent' H 'in' H'" := (match H with eq_refl => H' end)
    (at level 10, H' at level 10, only parsing).
  Notation "'rew' 'dependent' [ 'fun' y p => P ] H 'in' H'" :=
    (match H as p in _ = y return P with eq_refl => H' end)
    (at level 10, H' at level 10, y name, p name, only parsing).
  Notation "'rew' 'dependent' [ P ] H 'in' H'" := (match H as p in _ = y return P y p with eq_refl => H' end)
    (at level 10, H' at level 10, only parsing).

  Notation "'rew' 'dependent' -> H 'in' H'" := (match H with eq_refl => H' end)
    (at level 10, H' at level 10, only parsing).
  Notation "'rew' 'dependent' -> [ 'fun' y p => P ] H 'in' H'" :=
    (match H as p in _ = y return P with eq_refl => H' end)
    (at level 10, H' at level 10, y name, p name, only parsing).
  Notation "'rew' 'dependent' -> [ P ] H 'in' H'" := (match H as p in _ = y return P y p with eq_refl => H' end)
    (at level 10, H' at level 10, only parsing).

  Notation "'rew' 'dependent' <- H 'in' H'" := (match eq_sym H with eq_refl => H' end)
    (at level 10, H' at level 10, only parsing).
  Notation "'rew' 'dependent' <- [ 'fun' y p => P ] H 'in' H'" :=
    (match eq_sym H as p in _ = y return P with eq_refl => H' end)
    (at level 10, H' at level 10, y name, p name, only parsing).
  Notation "'rew' 'dependent' <- [ P ] H 'in' H'" := (match eq_sym H as p in _ = y return P y p with eq_refl => H' end)
    (at level 10, H' at level 10, only parsing).
End EqNotations.
Import EqNotations.

(** * The algebra of proofs of equality *)

Lemma eq_trans_r [A : Type] [x y z : A] : x = y -> z = y -> x = z.
Proof. intros first second. exact (eq_trans first (eq_sym second)). Defined.

Lemma eq_refl_map_distr [A B : Type] (x : A) (f : A -> B) :
  f_equal f (eq_refl x) = eq_refl (f x).
Proof. reflexivity. Qed.

Lemma eq_trans_refl_l [A : Type] [x y : A] (e : x = y) : eq_trans eq_refl e = e.
Proof. destruct e. reflexivity. Defined.

Lemma eq_trans_refl_r [A : Type] [x y : A] (e : x = y) : eq_trans e eq_refl = e.
Proof. destruct e. reflexivity. Defined.

Lemma eq_sym_involutive [A : Type] [x y : A] (e : x = y) : eq_sym (eq_sym e) = e.
Proof. destruct e. reflexivity. Defined.

Lemma eq_trans_sym_inv_l [A : Type] [x y : A] (e : x = y) : eq_trans (eq_sym e) e = eq_refl.
Proof. destruct e. reflexivity. Defined.

Lemma eq_trans_sym_inv_r [A : Type] [x y : A] (e : x = y) : eq_trans e (eq_sym e) = eq_refl.
Proof. destruct e. reflexivity. Defined.

Lemma f_equal_compose [A B C : Type] [a b : A] (f : A -> B) (g : B -> C) (e : a = b) :
  f_equal g (f_equal f e) = f_equal (fun a0 : A => g (f a0)) e.
Proof. destruct e. reflexivity. Defined.

Lemma eq_sym_map_distr [A B : Type] [x y : A] (f : A -> B) (e : x = y) :
  eq_sym (f_equal f e) = f_equal f (eq_sym e).
Proof. destruct e. reflexivity. Defined.

Lemma rew_const [A P : Type] [x y : A] (e : x = y) (k : P) : rew [fun _ : A => P] e in k = k.
Proof. destruct e. reflexivity. Qed.

Lemma eq_trans_assoc [A : Type] [x y z t : A] (e : x = y) (e' : y = z) (e'' : z = t) :
  eq_trans e (eq_trans e' e'') = eq_trans (eq_trans e e') e''.
Proof. destruct e'', e', e. reflexivity. Defined.

Lemma eq_trans_map_distr [A B : Type] [x y z : A] (f : A -> B) (e : x = y) (e' : y = z) :
  f_equal f (eq_trans e e') = eq_trans (f_equal f e) (f_equal f e').
Proof. destruct e', e. reflexivity. Defined.

Lemma eq_trans_sym_distr [A : Type] [x y z : A] (e : x = y) (e' : y = z) :
  eq_sym (eq_trans e e') = eq_trans (eq_sym e') (eq_sym e).
Proof. destruct e', e. reflexivity. Defined.

Lemma eq_trans_rew_distr [A : Type] (P : A -> Type) [x y z : A] (e : x = y) (e' : y = z) (k : P x) :
  rew [P] eq_trans e e' in k = rew [P] e' in rew [P] e in k.
Proof. destruct e', e. reflexivity. Qed.

Lemma rew_opp_l [A : Type] (P : A -> Type) [x y : A] (H : x = y) (a : P x) : rew <- [P] H in rew [P] H in a = a.
Proof. destruct H. reflexivity. Defined.

Lemma rew_opp_r [A : Type] (P : A -> Type) [x y : A] (H : x = y) (a : P y) : rew [P] H in rew <- [P] H in a = a.
Proof. destruct H. reflexivity. Defined.

Lemma f_equal_dep [A : Type] (B : A -> Type) (f : forall x : A, B x) [x y : A] (H : x = y) : rew [B] H in f x = f y.
Proof. destruct H. reflexivity. Defined.

Lemma rew_map [A B : Type] (P : B -> Type) (f : A -> B) [x1 x2 : A] (H : x1 = x2) (y : P (f x1)) :
  rew [fun x : A => P (f x)] H in y = rew [P] f_equal f H in y.
Proof. destruct H. reflexivity. Defined.

Lemma map_subst {A : Type} {P Q : A -> Type} (f : forall x : A, P x -> Q x) {x y : A} (H : x = y) (z : P x) :
  rew [Q] H in f x z = f y (rew [P] H in z).
Proof. destruct H. reflexivity. Defined.

Lemma map_subst_map {A B : Type} {P : A -> Type} {Q : B -> Type} (f : A -> B) (g : forall x : A, P x ->
    Q (f x)) {x y : A} (H : x = y) (z : P x) :
  rew [Q] f_equal f H in g x z = g y (rew [P] H in z).
Proof. destruct H. reflexivity. Defined.

Lemma rew_compose [A : Type] (P : A -> Type) [x1 x2 x3 : A] (H1 : x1 = x2) (H2 : x2 = x3) (y : P x1) :
  rew [P] H2 in rew [P] H1 in y = rew [P] eq_trans H1 H2 in y.
Proof. destruct H2, H1. reflexivity. Defined.

Lemma rew_swap [A : Type] (P : A -> Type) [x1 x2 : A] (H : x1 = x2) (y1 : P x1) [y2 : P x2] :
  rew [P] H in y1 = y2 -> y1 = rew <- [P] H in y2.
Proof. destruct H. intros same. exact same. Defined.

Lemma f_equal_dep2 {A A' : Type} {B : A -> Type} {B' : A' -> Type} (f : A -> A') (g : forall a : A, B a ->
    B' (f a)) {x1 x2 : A} {y1 : B x1} {y2 : B x2} (H : x1 = x2) :
  rew [B] H in y1 = y2 -> rew [B'] f_equal f H in g x1 y1 = g x2 y2.
Proof. destruct H. intros []. reflexivity. Defined.

Lemma eq_trans_map {A : Type} {B : A ->
    Type} {x1 x2 x3 : A} {y1 : B x1} {y2 : B x2} {y3 : B x3} (H1 : x1 = x2) (H2 : x2 = x3) :
  rew [B] H1 in y1 = y2 -> rew [B] H2 in y2 = y3 -> rew [B] eq_trans H1 H2 in y1 = y3.
Proof. destruct H2, H1. intros first second. exact (eq_trans first second). Defined.

Lemma eq_id_comm_l [A : Type] (f : A -> A) (Hf : forall a : A, a = f a) (a : A) :
  f_equal f (Hf a) = Hf (f a).
Proof.
  assert (cancel : forall (u v : A) (e : u = v), eq_refl = eq_trans (eq_sym e) (eq_trans eq_refl e))
    by (intros u v []; reflexivity).
  assert (natural : forall b (e : a = b), f_equal f e = eq_trans (eq_sym (Hf a)) (eq_trans e (Hf b)))
    by (intros b []; apply cancel).
  rewrite (natural _ (Hf a)). generalize (Hf (f a)) (Hf a). generalize (f (f a)), (f a).
  intros c b [] []. reflexivity.
Defined.

Lemma eq_id_comm_r [A : Type] (f : A -> A) (Hf : forall a : A, f a = a) (a : A) : f_equal f (Hf a) = Hf (f a).
Proof.
  rewrite <- (eq_sym_involutive (Hf (f a))), <- (eq_id_comm_l f (fun b => eq_sym (Hf b)) a).
  rewrite eq_sym_map_distr, eq_sym_involutive. reflexivity.
Defined.

(** * Equality of witnesses

    In each section, [witness], [first] and [second] are the parts of a pair, and [move p x] carries a part along
    an equality [p] between witnesses. *)

Definition ex_proj1 {A : Prop} {P : A -> Prop} (x : ex P) : A :=
  match x with ex_intro _ a _ => a end.
Arguments ex_proj1 [A] [P] x.

Definition ex_proj2 {A : Prop} {P : A -> Prop} (x : ex P) : P (ex_proj1 x) :=
  match x with ex_intro _ _ b => b end.
Arguments ex_proj2 [A] [P] x.

Definition ex_of_ex2 [A : Prop] [P Q : A -> Prop] (X : ex2 P Q) : ex P :=
  ex_intro P (let (a, _, _) := X in a)
    (match X as s return P (let (a, _, _) := s in a) with ex_intro2 _ _ _ p _ => p end).

Lemma ex_proj3 [A : Prop] [P Q : A -> Prop] (x : ex2 P Q) : Q (ex_proj1 (ex_of_ex2 x)).
Proof. destruct x as [a first second]. exact second. Defined.

Lemma ex_rect [A : Prop] [P : A -> Prop] (P0 : ex P -> Type) :
  (forall (x : A) (p : P x), P0 (ex_intro P x p)) -> forall e : ex P, P0 e.
Proof.
  intros every e. refine (rew [P0] _ in every (ex_proj1 e) (ex_proj2 e)). destruct e. reflexivity.
Defined.

Lemma ex2_rect [A : Prop] [P Q : A -> Prop] (P0 : ex2 P Q -> Type) :
  (forall (x : A) (p : P x) (q : Q x), P0 (ex_intro2 P Q x p q)) -> forall e : ex2 P Q, P0 e.
Proof.
  intros every e. refine (rew [P0] _ in every _ (ex_proj2 (ex_of_ex2 e)) (ex_proj3 e)). destruct e. reflexivity.
Defined.

Definition ex_rec [A : Prop] [P : A -> Prop] (P0 : ex P -> Set) := ex_rect P0.
Definition ex2_rec [A : Prop] [P Q : A -> Prop] (P0 : ex2 P Q -> Set) := ex2_rect P0.

(** The witness may be of any type where no projection is needed. *)

Lemma eq_ex_intro {A : Type} {P : A -> Prop} {u1 v1 : A} {u2 : P u1} {v2 : P v1} (p : u1 = v1) :
  rew [P] p in u2 = v2 -> ex_intro P u1 u2 = ex_intro P v1 v2.
Proof. simpl in *. destruct p. simpl. intros []. reflexivity. Defined.

Lemma eq_ex_intro2 {A : Type} {P Q : A ->
    Prop} {u1 v1 : A} {u2 : P u1} {v2 : P v1} {u3 : Q u1} {v3 : Q v1} (p : u1 = v1) :
  rew [P] p in u2 = v2 -> rew [Q] p in u3 = v3 -> ex_intro2 P Q u1 u2 u3 = ex_intro2 P Q v1 v2 v3.
Proof. simpl in *. destruct p. simpl. intros [] []. reflexivity. Defined.

Lemma eq_ex_intro2_hprop {A : Type} {P Q : A -> Prop} :
  (forall (x : A) (p q : P x), p = q) -> (forall (x : A) (p q : Q x), p = q) ->
  forall (u1 v1 : A) (u2 : P u1) (v2 : P v1) (u3 : Q u1) (v3 : Q v1), u1 = v1 ->
  ex_intro2 P Q u1 u2 u3 = ex_intro2 P Q v1 v2 v3.
Proof.
  intros first second u1 v1 u2 v2 u3 v3 same. destruct same, (first u1 u2 v2), (second u1 u3 v3). reflexivity.
Defined.

Lemma eq_ex_intro2_uncurried {A : Type} {P Q : A ->
    Prop} {u1 v1 : A} {u2 : P u1} {v2 : P v1} {u3 : Q u1} {v3 : Q v1} :
  (exists2 p : u1 = v1, rew [P] p in u2 = v2 & rew [Q] p in u3 = v3) ->
  ex_intro2 P Q u1 u2 u3 = ex_intro2 P Q v1 v2 v3.
Proof. intros [index first second]. simpl in *. destruct index, first, second. reflexivity. Defined.

Lemma eq_ex_intro_hprop {A : Type} {P : A -> Prop} :
  (forall (x : A) (p q : P x), p = q) -> forall (u1 v1 : A) (u2 : P u1) (v2 : P v1), u1 = v1 ->
  ex_intro P u1 u2 = ex_intro P v1 v2.
Proof. intros unique u1 v1 u2 v2 same. destruct same, (unique u1 u2 v2). reflexivity. Defined.

Lemma eq_ex_intro_uncurried {A : Type} {P : A -> Prop} {u1 v1 : A} {u2 : P u1} {v2 : P v1} :
  (exists p : u1 = v1, rew [P] p in u2 = v2) -> ex_intro P u1 u2 = ex_intro P v1 v2.
Proof. intros [index first]. simpl in *. destruct index, first. reflexivity. Defined.

Lemma eq_ex_intro2_hprop_nondep {A : Type} {P : A -> Prop} {Q : Prop} :
  (forall p q : Q, p = q) -> forall (u1 v1 : A) (u2 : P u1) (v2 : P v1) (u3 v3 : Q),
  ex_intro P u1 u2 = ex_intro P v1 v2 ->
  ex_intro2 P (fun _ : A => Q) u1 u2 u3 = ex_intro2 P (fun _ : A => Q) v1 v2 v3.
Proof.
  intros unique u1 v1 u2 v2 u3 v3 same. destruct (unique u3 v3).
  exact (f_equal (fun found : ex P => let (a, holds) := found in ex_intro2 P (fun _ => Q) a holds u3) same).
Defined.

Arguments eq_ex_intro_hprop {A P} _ {u1 v1 u2 v2} _.
Arguments eq_ex_intro2_hprop {A P Q} _ _ {u1 v1 u2 v2 u3 v3} _.
Arguments eq_ex_intro2_hprop_nondep {A P Q} _ {u1 v1 u2 v2 u3 v3} _.

(** ** Witnesses of one property *)

Section EqualWitnesses.
Context {A : Prop} {P : A -> Prop}.

Local Notation pairs := (exists a : A, P a).
Local Notation witness u := (ex_proj1 u).
Local Notation first u := (ex_proj2 u).
Local Notation move p x := (rew [fun a : A => P a] p in x).

Lemma ex_eta (p : pairs) : p = ex_intro (fun a : A => P a) (witness p) (first p).
Proof. destruct p. reflexivity. Defined.

Lemma ex_proj1_eq {u v : pairs} : u = v -> witness u = witness v.
Proof. intros []. reflexivity. Defined.

Lemma ex_proj2_eq {u v : pairs} (p : u = v) : move (ex_proj1_eq p) (first u) = first v.
Proof. destruct p. reflexivity. Defined.

Lemma eq_ex (u v : pairs) (p : witness u = witness v) : move p (first u) = first v -> u = v.
Proof. destruct u, v. simpl in *. destruct p. simpl. intros []. reflexivity. Defined.

Lemma eq_ex_hprop : (forall (x : A) (p q : P x), p = q) -> forall u v : pairs, witness u = witness v -> u = v.
Proof. intros unique [u1 u2] [v1 v2] same. simpl in same. destruct same, (unique u1 u2 v2). reflexivity. Defined.

Lemma eq_ex_intro_l (u1 : A) (u2 : P u1) (v : pairs) (p : u1 = witness v) :
  move p u2 = first v -> ex_intro P u1 u2 = v.
Proof. destruct v. simpl in *. destruct p. simpl. intros []. reflexivity. Defined.

Lemma eq_ex_intro_r (u : pairs) (v1 : A) (v2 : P v1) (p : witness u = v1) :
  move p (first u) = v2 -> u = ex_intro P v1 v2.
Proof. destruct u. simpl in *. destruct p. simpl. intros []. reflexivity. Defined.

Lemma eq_ex_uncurried (u v : pairs) : (exists p : witness u = witness v, move p (first u) = first v) -> u = v.
Proof. destruct u, v. intros [index first]. simpl in *. destruct index, first. reflexivity. Defined.

Lemma eq_ex_eta {u v : pairs} (p : u = v) : p = eq_ex u v (ex_proj1_eq p) (ex_proj2_eq p).
Proof. destruct p, u. reflexivity. Defined.

Lemma eq_ex_ind {u v : pairs} (Q : u = v -> Prop) :
  (forall (p : witness u = witness v) (q : move p (first u) = first v), Q (eq_ex u v p q)) -> forall p : u = v, Q p.
Proof. intros every p. rewrite (eq_ex_eta p). apply every. Defined.

Lemma eq_ex_rec {u v : pairs} (Q : u = v -> Set) :
  (forall (p : witness u = witness v) (q : move p (first u) = first v), Q (eq_ex u v p q)) -> forall p : u = v, Q p.
Proof. intros every p. rewrite (eq_ex_eta p). apply every. Defined.

Lemma eq_ex_rect {u v : pairs} (Q : u = v -> Type) :
  (forall (p : witness u = witness v) (q : move p (first u) = first v), Q (eq_ex u v p q)) -> forall p : u = v, Q p.
Proof. intros every p. rewrite (eq_ex_eta p). apply every. Defined.

Lemma eq_ex_hprop_iff : (forall (x : A) (p q : P x), p = q) -> forall u v : pairs, u = v <-> witness u = witness v.
Proof. intros unique u v. split; [intros []; reflexivity | apply eq_ex_hprop, unique]. Defined.

Lemma eq_ex_ind_uncurried {u v : pairs} (Q : u = v -> Prop) :
  (forall pq : exists p : witness u = witness v, move p (first u) = first v,
  Q (eq_ex u v (ex_proj1 pq) (ex_proj2 pq))) -> forall p : u = v, Q p.
Proof. intros every. apply eq_ex_rect. intros p q. exact (every (ex_intro _ p q)). Defined.

Lemma eq_ex_rec_uncurried {u v : pairs} (Q : u = v -> Set) :
  (forall pq : exists p : witness u = witness v, move p (first u) = first v,
  Q (eq_ex u v (ex_proj1 pq) (ex_proj2 pq))) -> forall p : u = v, Q p.
Proof. intros every. apply eq_ex_rect. intros p q. exact (every (ex_intro _ p q)). Defined.

Lemma eq_ex_rect_ex_intro {u1 : A} {u2 : P u1} {v1 : A} {v2 : P v1} (Q : ex_intro P u1 u2 = ex_intro P v1 v2 ->
    Type) :
  (forall (p : u1 = v1) (q : rew [P] p in u2 = v2), Q (eq_ex_intro p q)) ->
  forall p : ex_intro P u1 u2 = ex_intro P v1 v2, Q p.
Proof. intros every. apply eq_ex_rect. exact every. Defined.

Lemma eq_ex_rect_ex_intro_l {u1 : A} {u2 : P u1} {v : pairs} (Q : ex_intro P u1 u2 = v -> Type) :
  (forall (p : u1 = witness v) (q : move p u2 = first v), Q (eq_ex_intro_l u1 u2 v p q)) ->
  forall p : ex_intro P u1 u2 = v, Q p.
Proof. intros every p. destruct p. exact (every eq_refl eq_refl). Defined.

Lemma eq_ex_rect_ex_intro_r {u : pairs} {v1 : A} {v2 : P v1} (Q : u = ex_intro P v1 v2 -> Type) :
  (forall (p : witness u = v1) (q : move p (first u) = v2), Q (eq_ex_intro_r u v1 v2 p q)) ->
  forall p : u = ex_intro P v1 v2, Q p.
Proof. intros every. apply eq_ex_rect. exact every. Defined.

Lemma eq_ex_rect_uncurried {u v : pairs} (Q : u = v -> Type) :
  (forall pq : exists p : witness u = witness v, move p (first u) = first v,
  Q (eq_ex u v (ex_proj1 pq) (ex_proj2 pq))) -> forall p : u = v, Q p.
Proof. intros every. apply eq_ex_rect. intros p q. exact (every (ex_intro _ p q)). Defined.

Lemma eq_ex_uncurried_iff (u v : pairs) : u = v <-> (exists p : witness u = witness v, move p (first u) = first v).
Proof. split; [intros []; exists eq_refl; reflexivity | apply eq_ex_uncurried]. Defined.

End EqualWitnesses.

Lemma rew_ex {A' : Type} {x : A'} {P : A' -> Prop} (Q : forall a : A', P a -> Prop) (u : exists p : P x,
    Q x p) {y : A'} (H : x = y) :
  rew [fun a : A' => exists p : P a, Q a p] H in u =
  ex_intro (Q y) (rew [P] H in ex_proj1 u)
  (rew dependent [fun a x0 => Q a (rew [P] x0 in ex_proj1 u)] H in ex_proj2 u).
Proof. destruct H, u. reflexivity. Defined.

(** ** Witnesses of two properties *)

Section EqualWitnessesOfTwo.
Context {A : Prop} {P Q : A -> Prop}.

Local Notation pairs := (exists2 a : A, P a & Q a).
Local Notation witness u := (ex_proj1 (ex_of_ex2 u)).
Local Notation first u := (ex_proj2 (ex_of_ex2 u)).
Local Notation second u := (ex_proj3 u).
Local Notation move p x := (rew [fun a : A => P a] p in x).
Local Notation move' p x := (rew [fun a : A => Q a] p in x).

Lemma ex2_eta (p : pairs) : p = ex_intro2 (fun a : A => P a) (fun a : A => Q a) (witness p) (first p) (second p).
Proof. destruct p. reflexivity. Defined.

Lemma ex_of_ex2_eq {u v : pairs} : u = v -> ex_of_ex2 u = ex_of_ex2 v.
Proof. intros []. reflexivity. Defined.

Lemma ex_proj1_of_ex2_eq {u v : pairs} : u = v -> witness u = witness v.
Proof. intros []. reflexivity. Defined.

Lemma ex_proj2_of_ex2_eq {u v : pairs} (p : u = v) : move (ex_proj1_of_ex2_eq p) (first u) = first v.
Proof. destruct p. reflexivity. Defined.

Lemma ex_proj3_eq {u v : pairs} (p : u = v) : move' (ex_proj1_of_ex2_eq p) (second u) = second v.
Proof. destruct p. reflexivity. Defined.

Lemma eq_ex2 (u v : pairs) (p : witness u = witness v) :
  move p (first u) = first v -> move' p (second u) = second v -> u = v.
Proof. destruct u, v. simpl in *. destruct p. simpl. intros [] []. reflexivity. Defined.

Lemma eq_ex2_uncurried (u v : pairs) :
  (exists2 p : witness u = witness v, move p (first u) = first v & move' p (second u) = second v) -> u = v.
Proof. destruct u, v. intros [index first second]. simpl in *. destruct index, first, second. reflexivity. Defined.

Lemma eq_ex_intro2_l (u1 : A) (u2 : P u1) (u3 : Q u1) (v : pairs) (p : u1 = witness v) :
  move p u2 = first v -> move' p u3 = second v -> ex_intro2 P Q u1 u2 u3 = v.
Proof. destruct v. simpl in *. destruct p. simpl. intros [] []. reflexivity. Defined.

Lemma eq_ex_intro2_r (u : pairs) (v1 : A) (v2 : P v1) (v3 : Q v1) (p : witness u = v1) :
  move p (first u) = v2 -> move' p (second u) = v3 -> u = ex_intro2 P Q v1 v2 v3.
Proof. destruct u. simpl in *. destruct p. simpl. intros [] []. reflexivity. Defined.

Lemma eq_ex2_eta {u v : pairs} (p : u = v) :
  p = eq_ex2 u v (ex_proj1_of_ex2_eq p) (ex_proj2_of_ex2_eq p) (ex_proj3_eq p).
Proof. destruct p, u. reflexivity. Defined.

Lemma eq_ex2_hprop : (forall (x : A) (p q : Q x), p = q) -> forall u v : pairs, ex_of_ex2 u = ex_of_ex2 v -> u = v.
Proof.
  intros unique u v same. apply eq_ex2 with (ex_proj1_eq same); [exact (ex_proj2_eq same) | apply unique].
Defined.

Lemma eq_ex2_ind {u v : pairs} (R : u = v -> Prop) :
  (forall (p : witness u = witness v) (q : move p (first u) = first v) (r : move' p (second u) = second v),
  R (eq_ex2 u v p q r)) -> forall p : u = v, R p.
Proof. intros every p. rewrite (eq_ex2_eta p). apply every. Defined.

Lemma eq_ex2_rec {u v : pairs} (R : u = v -> Set) :
  (forall (p : witness u = witness v) (q : move p (first u) = first v) (r : move' p (second u) = second v),
  R (eq_ex2 u v p q r)) -> forall p : u = v, R p.
Proof. intros every p. rewrite (eq_ex2_eta p). apply every. Defined.

Lemma eq_ex2_rect {u v : pairs} (R : u = v -> Type) :
  (forall (p : witness u = witness v) (q : move p (first u) = first v) (r : move' p (second u) = second v),
  R (eq_ex2 u v p q r)) -> forall p : u = v, R p.
Proof. intros every p. rewrite (eq_ex2_eta p). apply every. Defined.

Lemma eq_ex2_hprop_iff :
  (forall (x : A) (p q : Q x), p = q) -> forall u v : pairs, u = v <-> ex_of_ex2 u = ex_of_ex2 v.
Proof. intros unique u v. split; [intros []; reflexivity | apply eq_ex2_hprop, unique]. Defined.

Lemma eq_ex2_ind_uncurried {u v : pairs} (R : u = v -> Prop) :
  (forall pqr : exists2 p : witness u = witness v, move p (first u) = first v & move' p (second u) = second v,
  R (eq_ex2 u v (ex_proj1 (ex_of_ex2 pqr)) (ex_proj2 (ex_of_ex2 pqr)) (ex_proj3 pqr))) -> forall p : u = v, R p.
Proof. intros every. apply eq_ex2_rect. intros p q r. exact (every (ex_intro2 _ _ p q r)). Defined.

Lemma eq_ex2_rec_uncurried {u v : pairs} (R : u = v -> Set) :
  (forall pqr : exists2 p : witness u = witness v, move p (first u) = first v & move' p (second u) = second v,
  R (eq_ex2 u v (ex_proj1 (ex_of_ex2 pqr)) (ex_proj2 (ex_of_ex2 pqr)) (ex_proj3 pqr))) -> forall p : u = v, R p.
Proof. intros every. apply eq_ex2_rect. intros p q r. exact (every (ex_intro2 _ _ p q r)). Defined.

Lemma eq_ex2_rect_ex_intro2 {u1 : A} {u2 : P u1} {u3 : Q u1} {v1 : A} {v2 : P v1} {v3 : Q v1}
    (R : ex_intro2 P Q u1 u2 u3 = ex_intro2 P Q v1 v2 v3 -> Type) :
  (forall (p : u1 = v1) (q : rew [P] p in u2 = v2) (r : rew [Q] p in u3 = v3), R (eq_ex_intro2 p q r)) ->
  forall p : ex_intro2 P Q u1 u2 u3 = ex_intro2 P Q v1 v2 v3, R p.
Proof. intros every. apply eq_ex2_rect. exact every. Defined.

Lemma eq_ex2_rect_ex_intro2_l {u1 : A} {u2 : P u1} {u3 : Q u1} {v : pairs} (R : ex_intro2 P Q u1 u2 u3 = v -> Type) :
  (forall (p : u1 = witness v) (q : move p u2 = first v) (r : move' p u3 = second v),
  R (eq_ex_intro2_l u1 u2 u3 v p q r)) -> forall p : ex_intro2 P Q u1 u2 u3 = v, R p.
Proof. intros every p. destruct p. exact (every eq_refl eq_refl eq_refl). Defined.

Lemma eq_ex2_rect_ex_intro2_r {u : pairs} {v1 : A} {v2 : P v1} {v3 : Q v1} (R : u = ex_intro2 P Q v1 v2 v3 -> Type) :
  (forall (p : witness u = v1) (q : move p (first u) = v2) (r : move' p (second u) = v3),
  R (eq_ex_intro2_r u v1 v2 v3 p q r)) -> forall p : u = ex_intro2 P Q v1 v2 v3, R p.
Proof. intros every. apply eq_ex2_rect. exact every. Defined.

Lemma eq_ex2_rect_uncurried {u v : pairs} (R : u = v -> Type) :
  (forall pqr : exists2 p : witness u = witness v, move p (first u) = first v & move' p (second u) = second v,
  R (eq_ex2 u v (ex_proj1 (ex_of_ex2 pqr)) (ex_proj2 (ex_of_ex2 pqr)) (ex_proj3 pqr))) -> forall p : u = v, R p.
Proof. intros every. apply eq_ex2_rect. intros p q r. exact (every (ex_intro2 _ _ p q r)). Defined.

Lemma eq_ex2_uncurried_iff (u v : pairs) :
  u = v <-> (exists2 p : witness u = witness v, move p (first u) = first v & move' p (second u) = second v).
Proof. split; [intros []; exists eq_refl; reflexivity | apply eq_ex2_uncurried]. Defined.

End EqualWitnessesOfTwo.

Lemma rew_ex2 {A' : Type} {x : A'} {P : A' -> Prop} (Q R : forall a : A', P a -> Prop) (u : exists2 p : P x,
    Q x p & R x p) {y : A'} (H : x = y) :
  rew [fun a : A' => exists2 p : P a, Q a p & R a p] H in u =
  ex_intro2 (Q y) (R y) (rew [P] H in ex_proj1 (ex_of_ex2 u))
  (rew dependent [fun a x0 => Q a (rew [P] x0 in ex_proj1 (ex_of_ex2 u))] H in ex_proj2 (ex_of_ex2 u))
  (rew dependent [fun a x0 => R a (rew [P] x0 in ex_proj1 (ex_of_ex2 u))] H in ex_proj3 u).
Proof. destruct H, u. reflexivity. Defined.

Lemma eq_ex2_nondep {A B C : Prop} (u v : exists2 _ : A, B & C) :
  ex_proj1 (ex_of_ex2 u) = ex_proj1 (ex_of_ex2 v) -> ex_proj2 (ex_of_ex2 u) = ex_proj2 (ex_of_ex2 v) ->
  ex_proj3 u = ex_proj3 v -> u = v.
Proof. destruct u, v. simpl. intros [] [] []. reflexivity. Defined.

