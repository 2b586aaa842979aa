(** Types that carry a proof beside a value: subsets, dependent pairs and
    decisions. *)

Require Import Coq.Init.Notations.
Require Import Coq.Init.Logic.
Require Import Coq.Init.Datatypes.

(** * Subsets and dependent pairs *)

Inductive sig (A : Type) (P : A -> Prop) : Type := exist : forall x : A, P x -> sig A P.
Inductive sig2 (A : Type) (P Q : A -> Prop) : Type :=
  exist2 : forall x : A, P x -> Q x -> sig2 A P Q.
Inductive sigT (A : Type) (P : A -> Type) : Type := existT : forall x : A, P x -> sigT A P.
Inductive sigT2 (A : Type) (P Q : A -> Type) : Type :=
  existT2 : forall x : A, P x -> Q x -> sigT2 A P Q.

Arguments sig [A]%type P%type.
Arguments sig2 [A]%type P%type Q%type.
Arguments sigT [A]%type P%type.
Arguments sigT2 [A]%type P%type Q%type.
Arguments exist [A] P x _.
Arguments exist2 [A] P Q x _ _.
Arguments existT [A] P x _.
Arguments existT2 [A] P Q x _ _.
Arguments sig_rect [A P] P0 _ s.
Arguments sig_ind [A P] P0 _ s.
Arguments sig_rec [A P] P0 _ s.
Arguments sigT_rect [A P] P0 _ s.
Arguments sigT_ind [A P] P0 _ s.
Arguments sigT_rec [A P] P0 _ s.

Notation "{ x | P }" := (sig (fun x => P)) : type_scope.
Notation "{ x | P & Q }" := (sig2 (fun x => P) (fun x => Q)) : type_scope.
Notation "{ x : A | P }" := (@sig A (fun x => P)) : type_scope.
Notation "{ x : A | P & Q }" := (@sig2 A (fun x => P) (fun x => Q)) : type_scope.
Notation "{ x & P }" := (sigT (fun x => P)) : type_scope.
Notation "{ x & P & Q }" := (sigT2 (fun x => P) (fun x => Q)) : type_scope.
Notation "{ x : A & P }" := (@sigT A (fun x => P)) : type_scope.
Notation "{ x : A & P & Q }" := (@sigT2 A (fun x => P) (fun x => Q)) : type_scope.

Definition proj1_sig (A : Type) (P : A -> Prop) (e : sig P) : A := let (a, _) := e in a.
Arguments proj1_sig [A P] e.

Definition proj2_sig (A : Type) (P : A -> Prop) (e : sig P) : P (proj1_sig e) :=
  match e as s return P (proj1_sig s) with exist _ _ b => b end.
Arguments proj2_sig [A P] e.

Definition projT1 (A : Type) (P : A -> Type) (x : sigT P) : A := let (a, _) := x in a.
Arguments projT1 [A P] x.

Definition projT2 (A : Type) (P : A -> Type) (x : sigT P) : P (projT1 x) :=
  match x as s return P (projT1 s) with existT _ _ h => h end.
Arguments projT2 [A P] x.

Definition sig_of_sig2 (A : Type) (P Q : A -> Prop) (X : sig2 P Q) : sig P :=
  exist P (let (a, _, _) := X in a)
    (match X as s return P (let (a, _, _) := s in a) with exist2 _ _ _ p _ => p end).
Arguments sig_of_sig2 [A P Q] X.

Definition sig_of_sigT (A : Type) (P : A -> Prop) (X : sigT P) : sig P :=
  exist P (projT1 X) (projT2 X).
Arguments sig_of_sigT [A P] X.

Definition sigT_of_sig (A : Type) (P : A -> Prop) (X : sig P) : sigT P :=
  existT P (proj1_sig X) (proj2_sig X).
Arguments sigT_of_sig [A P] X.

Definition ex_of_sig (A : Type) (P : A -> Prop) (X : sig P) : ex P :=
  ex_intro P (proj1_sig X) (proj2_sig X).
Arguments ex_of_sig [A P] X.

(** * Decisions *)

Inductive sumbool (A B : Prop) : Set :=
| left : A -> sumbool A B
| right : B -> sumbool A B.
Notation "{ A } + { B }" := (sumbool A B) : type_scope.
Arguments left {A B} _, [A] B _.
Arguments right {A B} _, A [B] _.
Arguments sumbool_rect [A B] P _ _ s.
Arguments sumbool_ind [A B] P _ _ s.
Arguments sumbool_rec [A B] P _ _ s.

Inductive sumor (A : Type) (B : Prop) : Type :=
| inleft : A -> sumor A B
| inright : B -> sumor A B.
Notation "A + { B }" := (sumor A B) : type_scope.
Arguments inleft {A B} _, [A] B _.
Arguments inright {A B} _, A [B] _.
Arguments sumor_rect [A B] P _ _ s.
Arguments sumor_ind [A B] P _ _ s.
Arguments sumor_rec [A B] P _ _ s.

#[global] Hint Resolve left right inleft inright exist exist2 existT existT2 : core.

(** * Results that may be missing *)

Definition Exc (A : Type) : Type := option A.
Definition value (A : Type) : A -> option A := @Some A.
Definition error {A : Type} : option A := @None A.
Arguments value [A] _.

(** * Conversions *)

Definition sigT_of_sigT2 [A : Type] [P Q : A -> Type] (X : sigT2 P Q) : sigT P :=
  existT P (let (a, _, _) := X in a)
    (match X as s return P (let (a, _, _) := s in a) with existT2 _ _ _ p _ => p end).

Lemma proj3_sig [A : Type] [P Q : A -> Prop] (e : {x : A | P x & Q x}) :
  Q (proj1_sig (sig_of_sig2 e)).
Proof. destruct e as [a first second]. exact second. Defined.

Lemma projT3 [A : Type] [P Q : A -> Type] (e : {x : A & P x & Q x}) : Q (projT1 (sigT_of_sigT2 e)).
Proof. destruct e as [a first second]. exact second. Defined.

Lemma sig2_of_sigT2 [A : Type] [P Q : A -> Prop] : {x : A & P x & Q x} -> {x : A | P x & Q x}.
Proof. intros [a first second]. exists a; assumption. Defined.

Lemma sigT2_of_sig2 [A : Type] [P Q : A -> Prop] : {x : A | P x & Q x} -> {x : A & P x & Q x}.
Proof. intros [a first second]. exists a; assumption. Defined.

Lemma ex2_of_sig2 [A : Type] [P Q : A -> Prop] : {x : A | P x & Q x} -> exists2 x : A, P x & Q x.
Proof. intros [a first second]. exists a; assumption. Defined.

Lemma ex2_of_sigT2 [A : Type] [P Q : A -> Prop] : {x : A & P x & Q x} -> exists2 x : A, P x & Q x.
Proof. intros [a first second]. exists a; assumption. Defined.

Lemma ex_of_sigT [A : Type] [P : A -> Prop] : {x : A & P x} -> exists y, P y.
Proof. intros [a holds]. exists a. exact holds. Defined.

Definition sigT_of_prod [A B : Type] (p : A * B) : {_ : A & B} := existT _ (fst p) (snd p).
Definition prod_of_sigT [A B : Type] (s : {_ : A & B}) : A * B := (projT1 s, projT2 s).

Lemma sigT_prod_sigT [A B : Type] (p : {_ : A & B}) : sigT_of_prod (prod_of_sigT p) = p.
Proof. destruct p. reflexivity. Qed.

Lemma prod_sigT_prod [A B : Type] (s : A * B) : prod_of_sigT (sigT_of_prod s) = s.
Proof. destruct s. reflexivity. Qed.

Lemma exists_to_inhabited_sig {A : Type} {P : A -> Prop} :
  (exists x : A, P x) -> inhabited {x : A | P x}.
Proof. intros [x holds]. exact (inhabits (exist P x holds)). Qed.

Lemma inhabited_sig_to_exists {A : Type} {P : A -> Prop} :
  inhabited {x : A | P x} -> exists x : A, P x.
Proof. intros [[x holds]]. exists x. exact holds. Qed.

Lemma except [P : Set] : False -> P.
Proof. intros []. Defined.

Lemma absurd_set [A : Prop] (C : Set) : A -> ~ A -> C.
Proof. intros holds fails. destruct (fails holds). Defined.

(** * Choice, where the witnesses are computed *)

Lemma Choice [S S' : Set] [R : S -> S' -> Prop] :
  (forall x : S, {y : S' | R x y}) -> {f : S -> S' | forall z : S, R z (f z)}.
Proof.
  intros total. exists (fun z => proj1_sig (total z)). intros z. exact (proj2_sig (total z)).
Defined.

Lemma Choice2 [S S' : Set] [R' : S -> S' -> Set] :
  (forall x : S, {y : S' & R' x y}) -> {f : S -> S' & forall z : S, R' z (f z)}.
Proof.
  intros total. exists (fun z => projT1 (total z)). intros z. exact (projT2 (total z)).
Defined.

Lemma bool_choice [S : Set] [R1 R2 : S -> Prop] :
  (forall x : S, {R1 x} + {R2 x}) -> {f : S -> bool | forall x : S, f x = true /\ R1 x \/ f x =
  false /\ R2 x}.
Proof.
  intros decide. exists (fun x => if decide x then true else false). intros x.
  destruct (decide x); auto.
Defined.

Lemma dependent_choice [X : Set] [R : X -> X -> Prop] :
  (forall x : X, {y : X | R x y}) -> forall x0 : X, {f : nat -> X | f O = x0 /\ (forall n : nat, R
  (f n) (f (S n)))}.
Proof.
  intros next x0. exists (nat_rect (fun _ => X) x0 (fun _ x => proj1_sig (next x))).
  split; [reflexivity | intros n; exact (proj2_sig (next _))].
Defined.

(** * Equality of dependent pairs *)

Lemma proj1_sig_eq {A : Type} {P : A -> Prop} {u v : {a : A | P a}} :
  u = v -> @proj1_sig A (fun a : A => P a) u = @proj1_sig A (fun a : A => P a) v.
Proof. intros []. reflexivity. Defined.

Lemma proj1_sig_of_sig2_eq {A : Type} {P Q : A -> Prop} {u v : {a : A | P a & Q a}} :
  u = v -> @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u)
  = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v).
Proof. intros []. reflexivity. Defined.

Lemma projT1_eq {A : Type} {P : A -> Type} {u v : {a : A & P a}} :
  u = v -> @projT1 A (fun a : A => P a) u = @projT1 A (fun a : A => P a) v.
Proof. intros []. reflexivity. Defined.

Lemma projT1_of_sigT2_eq {A : Type} {P Q : A -> Type} {u v : {a : A & P a & Q a}} :
  u = v -> @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u) =
  @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v).
Proof. intros []. reflexivity. Defined.

Lemma rew_sig {A : Type} {x : A} {P : A -> Type} (Q : forall a : A, P a -> Prop) (u : {p : P x | Q x
    p}) {y : A} (H : x = y) :
  @eq_rect A x (fun a : A => {p : P a | Q a p}) u y H = @exist (P y) (Q y) (@eq_rect A x P
  (@proj1_sig (P x) (fun p : P x => Q x p) u) y H) match H as x0 in (_ = a) return (Q a (@eq_rect A
  x P (@proj1_sig (P x) (fun p : P x => Q x p) u) a x0)) with | eq_refl => @proj2_sig (P x) (fun p :
  P x => Q x p) u end.
Proof. destruct H, u. reflexivity. Defined.

Lemma rew_sig2 {A : Type} {x : A} {P : A -> Type} (Q R : forall a : A, P a -> Prop) (u : {p : P x |
    Q x p & R x p}) {y : A} (H : x = y) :
  @eq_rect A x (fun a : A => {p : P a | Q a p & R a p}) u y H = @exist2 (P y) (Q y) (R y) (@eq_rect
  A x P (@proj1_sig (P x) (fun p : P x => Q x p) (@sig_of_sig2 (P x) (fun p : P x => Q x p) (fun p :
  P x => R x p) u)) y H) match H as x0 in (_ = a) return (Q a (@eq_rect A x P (@proj1_sig (P x) (fun
  p : P x => Q x p) (@sig_of_sig2 (P x) (fun p : P x => Q x p) (fun p : P x => R x p) u)) a x0))
  with | eq_refl => @proj2_sig (P x) (fun p : P x => Q x p) (@sig_of_sig2 (P x) (fun p : P x => Q x
  p) (fun p : P x => R x p) u) end match H as x0 in (_ = a) return (R a (@eq_rect A x P (@proj1_sig
  (P x) (fun p : P x => Q x p) (@sig_of_sig2 (P x) (fun p : P x => Q x p) (fun p : P x => R x p) u))
  a x0)) with | eq_refl => @proj3_sig (P x) (fun p : P x => Q x p) (fun p : P x => R x p) u end.
Proof. destruct H, u. reflexivity. Defined.

Lemma rew_sigT {A : Type} {x : A} {P : A -> Type} (Q : forall a : A, P a -> Prop) (u : {p : P x & Q
    x p}) {y : A} (H : x = y) :
  @eq_rect A x (fun a : A => {p : P a & Q a p}) u y H = @existT (P y) (Q y) (@eq_rect A x P (@projT1
  (P x) (fun p : P x => Q x p) u) y H) match H as x0 in (_ = a) return (Q a (@eq_rect A x P (@projT1
  (P x) (fun p : P x => Q x p) u) a x0)) with | eq_refl => @projT2 (P x) (fun p : P x => Q x p) u
  end.
Proof. destruct H, u. reflexivity. Defined.

Lemma rew_sigT2 {A : Type} {x : A} {P : A -> Type} (Q R : forall a : A, P a -> Prop) (u : {p : P x &
    Q x p & R x p}) {y : A} (H : x = y) :
  @eq_rect A x (fun a : A => {p : P a & Q a p & R a p}) u y H = @existT2 (P y) (Q y) (R y) (@eq_rect
  A x P (@projT1 (P x) (fun p : P x => Q x p) (@sigT_of_sigT2 (P x) (fun p : P x => Q x p) (fun p :
  P x => R x p) u)) y H) match H as x0 in (_ = a) return (Q a (@eq_rect A x P (@projT1 (P x) (fun p
  : P x => Q x p) (@sigT_of_sigT2 (P x) (fun p : P x => Q x p) (fun p : P x => R x p) u)) a x0))
  with | eq_refl => @projT2 (P x) (fun p : P x => Q x p) (@sigT_of_sigT2 (P x) (fun p : P x => Q x
  p) (fun p : P x => R x p) u) end match H as x0 in (_ = a) return (R a (@eq_rect A x P (@projT1 (P
  x) (fun p : P x => Q x p) (@sigT_of_sigT2 (P x) (fun p : P x => Q x p) (fun p : P x => R x p) u))
  a x0)) with | eq_refl => @projT3 (P x) (fun p : P x => Q x p) (fun p : P x => R x p) u end.
Proof. destruct H, u. reflexivity. Defined.

Lemma sig2_eta {A : Type} {P Q : A -> Prop} (p : {a : A | P a & Q a}) :
  p = @exist2 A (fun a : A => P a) (fun a : A => Q a) (@proj1_sig A (fun a : A => P a) (@sig_of_sig2
  A (fun a : A => P a) (fun a : A => Q a) p)) (@proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun
  a : A => P a) (fun a : A => Q a) p)) (@proj3_sig A (fun a : A => P a) (fun a : A => Q a) p).
Proof. destruct p. reflexivity. Defined.

Lemma sigT2_eta {A : Type} {P Q : A -> Type} (p : {a : A & P a & Q a}) :
  p = @existT2 A (fun a : A => P a) (fun a : A => Q a) (@projT1 A (fun a : A => P a) (@sigT_of_sigT2
  A (fun a : A => P a) (fun a : A => Q a) p)) (@projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a
  : A => P a) (fun a : A => Q a) p)) (@projT3 A (fun a : A => P a) (fun a : A => Q a) p).
Proof. destruct p. reflexivity. Defined.

Lemma sigT_eta {A : Type} {P : A -> Type} (p : {a : A & P a}) :
  p = @existT A (fun a : A => P a) (@projT1 A (fun a : A => P a) p) (@projT2 A (fun a : A => P a)
  p).
Proof. destruct p. reflexivity. Defined.

Lemma sigT_of_sigT2_eq {A : Type} {P Q : A -> Type} {u v : {a : A & P a & Q a}} :
  u = v -> @sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u = @sigT_of_sigT2 A (fun a : A =>
  P a) (fun a : A => Q a) v.
Proof. intros []. reflexivity. Defined.

Lemma sig_eta {A : Type} {P : A -> Prop} (p : {a : A | P a}) :
  p = @exist A (fun a : A => P a) (@proj1_sig A (fun a : A => P a) p) (@proj2_sig A (fun a : A => P
  a) p).
Proof. destruct p. reflexivity. Defined.

Lemma sig_of_sig2_eq {A : Type} {P Q : A -> Prop} {u v : {a : A | P a & Q a}} :
  u = v -> @sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u = @sig_of_sig2 A (fun a : A => P
  a) (fun a : A => Q a) v.
Proof. intros []. reflexivity. Defined.

Lemma proj2_sig_eq {A : Type} {P : A -> Prop} {u v : {a : A | P a}} (p : u = v) :
  @eq_rect A (@proj1_sig A (fun a : A => P a) u) (fun a : A => P a) (@proj2_sig A (fun a : A => P a)
  u) (@proj1_sig A (fun a : A => P a) v) (@proj1_sig_eq A P u v p) = @proj2_sig A (fun a : A => P a)
  v.
Proof. destruct p. reflexivity. Defined.

Lemma proj2_sig_of_sig2_eq {A : Type} {P Q : A -> Prop} {u v : {a : A | P a & Q a}} (p : u = v) :
  @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a
  : A => Q a) u)) (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A =>
  Q a) v)) (@proj1_sig_of_sig2_eq A P Q u v p) = @proj2_sig A (fun a : A => P a) (@sig_of_sig2 A
  (fun a : A => P a) (fun a : A => Q a) v).
Proof. destruct p. reflexivity. Defined.

Lemma proj3_sig_eq {A : Type} {P Q : A -> Prop} {u v : {a : A | P a & Q a}} (p : u = v) :
  @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => Q a) (@proj3_sig A (fun a : A => P a) (fun a : A => Q a) u) (@proj1_sig A (fun a
  : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) (@proj1_sig_of_sig2_eq A P Q
  u v p) = @proj3_sig A (fun a : A => P a) (fun a : A => Q a) v.
Proof. destruct p. reflexivity. Defined.

Lemma projT2_eq {A : Type} {P : A -> Type} {u v : {a : A & P a}} (p : u = v) :
  @eq_rect A (@projT1 A (fun a : A => P a) u) (fun a : A => P a) (@projT2 A (fun a : A => P a) u)
  (@projT1 A (fun a : A => P a) v) (@projT1_eq A P u v p) = @projT2 A (fun a : A => P a) v.
Proof. destruct p. reflexivity. Defined.

Lemma projT2_of_sigT2_eq {A : Type} {P Q : A -> Type} {u v : {a : A & P a & Q a}} (p : u = v) :
  @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => P a) (@projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a :
  A => Q a) u)) (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q
  a) v)) (@projT1_of_sigT2_eq A P Q u v p) = @projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a :
  A => P a) (fun a : A => Q a) v).
Proof. destruct p. reflexivity. Defined.

Lemma projT3_eq {A : Type} {P Q : A -> Type} {u v : {a : A & P a & Q a}} (p : u = v) :
  @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => Q a) (@projT3 A (fun a : A => P a) (fun a : A => Q a) u) (@projT1 A (fun a : A
  => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) (@projT1_of_sigT2_eq A P Q u v
  p) = @projT3 A (fun a : A => P a) (fun a : A => Q a) v.
Proof. destruct p. reflexivity. Defined.

Lemma eq_exist2_curried {A : Type} {P Q : A -> Prop} {u1 v1 : A} {u2 : P u1} {v2 : P v1} {u3 : Q u1}
    {v3 : Q v1} (p : u1 = v1) :
  eq_rect u1 P u2 v1 p = v2 -> eq_rect u1 Q u3 v1 p = v3 -> exist2 P Q u1 u2 u3 = exist2 P Q v1 v2
  v3.
Proof. simpl in *. destruct p. simpl. intros [] []. reflexivity. Defined.

Lemma eq_exist2_l {A : Type} {P Q : A -> Prop} {u1 : A} {u2 : P u1} {u3 : Q u1} {v : {a : A | P a &
    Q a}} (p : u1 = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A =>
    Q a) v)) :
  @eq_rect A u1 (fun a : A => P a) u2 (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A =>
  P a) (fun a : A => Q a) v)) p = @proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a)
  (fun a : A => Q a) v) -> @eq_rect A u1 (fun a : A => Q a) u3 (@proj1_sig A (fun a : A => P a)
  (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @proj3_sig A (fun a : A => P a) (fun
  a : A => Q a) v -> @exist2 A P Q u1 u2 u3 = v.
Proof. destruct v. simpl in *. destruct p. simpl. intros [] []. reflexivity. Defined.

Lemma eq_exist2_r {A : Type} {P Q : A -> Prop} {u : {a : A | P a & Q a}} {v1 : A} {v2 : P v1} {v3 :
    Q v1} (p : @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a)
    u) = v1) :
  @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a
  : A => Q a) u)) v1 p = v2 -> @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a :
  A => P a) (fun a : A => Q a) u)) (fun a : A => Q a) (@proj3_sig A (fun a : A => P a) (fun a : A =>
  Q a) u) v1 p = v3 -> u = @exist2 A P Q v1 v2 v3.
Proof. destruct u. simpl in *. destruct p. simpl. intros [] []. reflexivity. Defined.

Lemma eq_exist2_uncurried {A : Type} {P Q : A -> Prop} {u1 v1 : A} {u2 : P u1} {v2 : P v1} {u3 : Q
    u1} {v3 : Q v1} :
  {p : u1 = v1 | eq_rect u1 P u2 v1 p = v2 & eq_rect u1 Q u3 v1 p = v3} -> exist2 P Q u1 u2 u3 =
  exist2 P Q v1 v2 v3.
Proof. intros [index first second]. simpl in *. destruct index, first, second. reflexivity. Defined.

Lemma eq_existT2_curried {A : Type} {P Q : A -> Type} {u1 v1 : A} {u2 : P u1} {v2 : P v1} {u3 : Q
    u1} {v3 : Q v1} (p : u1 = v1) :
  eq_rect u1 P u2 v1 p = v2 -> eq_rect u1 Q u3 v1 p = v3 -> existT2 P Q u1 u2 u3 = existT2 P Q v1 v2
  v3.
Proof. simpl in *. destruct p. simpl. intros [] []. reflexivity. Defined.

Lemma eq_existT2_l {A : Type} {P Q : A -> Type} {u1 : A} {u2 : P u1} {u3 : Q u1} {v : {a : A & P a &
    Q a}} (p : u1 = @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A =>
    Q a) v)) :
  @eq_rect A u1 (fun a : A => P a) u2 (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A =>
  P a) (fun a : A => Q a) v)) p = @projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a)
  (fun a : A => Q a) v) -> @eq_rect A u1 (fun a : A => Q a) u3 (@projT1 A (fun a : A => P a)
  (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @projT3 A (fun a : A => P a) (fun
  a : A => Q a) v -> @existT2 A P Q u1 u2 u3 = v.
Proof. destruct v. simpl in *. destruct p. simpl. intros [] []. reflexivity. Defined.

Lemma eq_existT2_r {A : Type} {P Q : A -> Type} {u : {a : A & P a & Q a}} {v1 : A} {v2 : P v1} {v3 :
    Q v1} (p : @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
    u) = v1) :
  @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => P a) (@projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a :
  A => Q a) u)) v1 p = v2 -> @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A
  => P a) (fun a : A => Q a) u)) (fun a : A => Q a) (@projT3 A (fun a : A => P a) (fun a : A => Q a)
  u) v1 p = v3 -> u = @existT2 A P Q v1 v2 v3.
Proof. destruct u. simpl in *. destruct p. simpl. intros [] []. reflexivity. Defined.

Lemma eq_existT2_uncurried {A : Type} {P Q : A -> Type} {u1 v1 : A} {u2 : P u1} {v2 : P v1} {u3 : Q
    u1} {v3 : Q v1} :
  {p : u1 = v1 & eq_rect u1 P u2 v1 p = v2 & eq_rect u1 Q u3 v1 p = v3} -> existT2 P Q u1 u2 u3 =
  existT2 P Q v1 v2 v3.
Proof. intros [index first second]. simpl in *. destruct index, first, second. reflexivity. Defined.

Lemma eq_existT_curried {A : Type} {P : A -> Type} {u1 v1 : A} {u2 : P u1} {v2 : P v1} (p : u1 = v1)
    :
  eq_rect u1 P u2 v1 p = v2 -> existT P u1 u2 = existT P v1 v2.
Proof. simpl in *. destruct p. simpl. intros []. reflexivity. Defined.

Lemma eq_existT_l {A : Type} {P : A -> Type} {u1 : A} {u2 : P u1} {v : {a : A & P a}} (p : u1 =
    @projT1 A (fun a : A => P a) v) :
  @eq_rect A u1 (fun a : A => P a) u2 (@projT1 A (fun a : A => P a) v) p = @projT2 A (fun a : A => P
  a) v -> @existT A (fun a : A => P a) u1 u2 = v.
Proof. destruct v. simpl in *. destruct p. simpl. intros []. reflexivity. Defined.

Lemma eq_existT_r {A : Type} {P : A -> Type} {u : {a : A & P a}} {v1 : A} {v2 : P v1} (p : @projT1 A
    (fun a : A => P a) u = v1) :
  @eq_rect A (@projT1 A (fun a : A => P a) u) (fun a : A => P a) (@projT2 A (fun a : A => P a) u) v1
  p = v2 -> u = @existT A (fun a : A => P a) v1 v2.
Proof. destruct u. simpl in *. destruct p. simpl. intros []. reflexivity. Defined.

Lemma eq_existT_uncurried {A : Type} {P : A -> Type} {u1 v1 : A} {u2 : P u1} {v2 : P v1} :
  {p : u1 = v1 & eq_rect u1 P u2 v1 p = v2} -> existT P u1 u2 = existT P v1 v2.
Proof. intros [index first]. simpl in *. destruct index, first. reflexivity. Defined.

Lemma eq_exist_curried {A : Type} {P : A -> Prop} {u1 v1 : A} {u2 : P u1} {v2 : P v1} (p : u1 = v1)
    :
  eq_rect u1 P u2 v1 p = v2 -> exist P u1 u2 = exist P v1 v2.
Proof. simpl in *. destruct p. simpl. intros []. reflexivity. Defined.

Lemma eq_exist_l {A : Type} {P : A -> Prop} {u1 : A} {u2 : P u1} {v : {a : A | P a}} (p : u1 =
    @proj1_sig A (fun a : A => P a) v) :
  @eq_rect A u1 (fun a : A => P a) u2 (@proj1_sig A (fun a : A => P a) v) p = @proj2_sig A (fun a :
  A => P a) v -> @exist A (fun a : A => P a) u1 u2 = v.
Proof. destruct v. simpl in *. destruct p. simpl. intros []. reflexivity. Defined.

Lemma eq_exist_r {A : Type} {P : A -> Prop} {u : {a : A | P a}} {v1 : A} {v2 : P v1} (p : @proj1_sig
    A (fun a : A => P a) u = v1) :
  @eq_rect A (@proj1_sig A (fun a : A => P a) u) (fun a : A => P a) (@proj2_sig A (fun a : A => P a)
  u) v1 p = v2 -> u = @exist A (fun a : A => P a) v1 v2.
Proof. destruct u. simpl in *. destruct p. simpl. intros []. reflexivity. Defined.

Lemma eq_exist_uncurried {A : Type} {P : A -> Prop} {u1 v1 : A} {u2 : P u1} {v2 : P v1} :
  {p : u1 = v1 | eq_rect u1 P u2 v1 p = v2} -> exist P u1 u2 = exist P v1 v2.
Proof. intros [index first]. simpl in *. destruct index, first. reflexivity. Defined.

Lemma eq_sig {A : Type} {P : A -> Prop} (u v : {a : A | P a}) (p : @proj1_sig A (fun a : A => P a) u
    = @proj1_sig A (fun a : A => P a) v) :
  @eq_rect A (@proj1_sig A (fun a : A => P a) u) (fun a : A => P a) (@proj2_sig A (fun a : A => P a)
  u) (@proj1_sig A (fun a : A => P a) v) p = @proj2_sig A (fun a : A => P a) v -> u = v.
Proof. destruct u, v. simpl in *. destruct p. simpl. intros []. reflexivity. Defined.

Lemma eq_sig2 {A : Type} {P Q : A -> Prop} (u v : {a : A | P a & Q a}) (p : @proj1_sig A (fun a : A
    => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u) = @proj1_sig A (fun a : A => P
    a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) :
  @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a
  : A => Q a) u)) (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A =>
  Q a) v)) p = @proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a)
  v) -> @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A =>
  Q a) u)) (fun a : A => Q a) (@proj3_sig A (fun a : A => P a) (fun a : A => Q a) u) (@proj1_sig A
  (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @proj3_sig A (fun
  a : A => P a) (fun a : A => Q a) v -> u = v.
Proof. destruct u, v. simpl in *. destruct p. simpl. intros [] []. reflexivity. Defined.

Lemma eq_sig2_nondep {A : Type} {B C : Prop} (u v : {_ : A | B & C}) :
  @proj1_sig A (fun _ : A => B) (@sig_of_sig2 A (fun _ : A => B) (fun _ : A => C) u) = @proj1_sig A
  (fun _ : A => B) (@sig_of_sig2 A (fun _ : A => B) (fun _ : A => C) v) -> @proj2_sig A (fun _ : A
  => B) (@sig_of_sig2 A (fun _ : A => B) (fun _ : A => C) u) = @proj2_sig A (fun _ : A => B)
  (@sig_of_sig2 A (fun _ : A => B) (fun _ : A => C) v) -> @proj3_sig A (fun _ : A => B) (fun _ : A
  => C) u = @proj3_sig A (fun _ : A => B) (fun _ : A => C) v -> u = v.
Proof. destruct u, v. simpl. intros [] [] []. reflexivity. Defined.

Lemma eq_sig2_uncurried {A : Type} {P Q : A -> Prop} (u v : {a : A | P a & Q a}) :
  {p : @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u) =
  @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v) |
  @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a
  : A => Q a) u)) (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A =>
  Q a) v)) p = @proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a)
  v) & @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A =>
  Q a) u)) (fun a : A => Q a) (@proj3_sig A (fun a : A => P a) (fun a : A => Q a) u) (@proj1_sig A
  (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @proj3_sig A (fun
  a : A => P a) (fun a : A => Q a) v} -> u = v.
Proof.
  destruct u, v. intros [index first second]. simpl in *. destruct index, first, second.
  reflexivity.
Defined.

Lemma eq_sigT {A : Type} {P : A -> Type} (u v : {a : A & P a}) (p : @projT1 A (fun a : A => P a) u =
    @projT1 A (fun a : A => P a) v) :
  @eq_rect A (@projT1 A (fun a : A => P a) u) (fun a : A => P a) (@projT2 A (fun a : A => P a) u)
  (@projT1 A (fun a : A => P a) v) p = @projT2 A (fun a : A => P a) v -> u = v.
Proof. destruct u, v. simpl in *. destruct p. simpl. intros []. reflexivity. Defined.

Lemma eq_sigT2 {A : Type} {P Q : A -> Type} (u v : {a : A & P a & Q a}) (p : @projT1 A (fun a : A =>
    P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u) = @projT1 A (fun a : A => P a)
    (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) :
  @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => P a) (@projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a :
  A => Q a) u)) (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q
  a) v)) p = @projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)
  -> @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q
  a) u)) (fun a : A => Q a) (@projT3 A (fun a : A => P a) (fun a : A => Q a) u) (@projT1 A (fun a :
  A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @projT3 A (fun a : A =>
  P a) (fun a : A => Q a) v -> u = v.
Proof. destruct u, v. simpl in *. destruct p. simpl. intros [] []. reflexivity. Defined.

Lemma eq_sigT2_nondep {A B C : Type} (u v : {_ : A & B & C}) :
  @projT1 A (fun _ : A => B) (@sigT_of_sigT2 A (fun _ : A => B) (fun _ : A => C) u) = @projT1 A (fun
  _ : A => B) (@sigT_of_sigT2 A (fun _ : A => B) (fun _ : A => C) v) -> @projT2 A (fun _ : A => B)
  (@sigT_of_sigT2 A (fun _ : A => B) (fun _ : A => C) u) = @projT2 A (fun _ : A => B)
  (@sigT_of_sigT2 A (fun _ : A => B) (fun _ : A => C) v) -> @projT3 A (fun _ : A => B) (fun _ : A =>
  C) u = @projT3 A (fun _ : A => B) (fun _ : A => C) v -> u = v.
Proof. destruct u, v. simpl. intros [] [] []. reflexivity. Defined.

Lemma eq_sigT2_uncurried {A : Type} {P Q : A -> Type} (u v : {a : A & P a & Q a}) :
  {p : @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u) =
  @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v) & @eq_rect
  A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u)) (fun a
  : A => P a) (@projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) p =
  @projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v) & @eq_rect
  A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u)) (fun a
  : A => Q a) (@projT3 A (fun a : A => P a) (fun a : A => Q a) u) (@projT1 A (fun a : A => P a)
  (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @projT3 A (fun a : A => P a) (fun
  a : A => Q a) v} -> u = v.
Proof.
  destruct u, v. intros [index first second]. simpl in *. destruct index, first, second.
  reflexivity.
Defined.

Lemma eq_sigT_hprop {A : Type} {P : A -> Type} :
  (forall (x : A) (p q : P x), p = q) -> forall u v : {a : A & P a}, @projT1 A (fun a : A => P a) u
  = @projT1 A (fun a : A => P a) v -> u = v.
Proof.
  intros unique [u1 u2] [v1 v2] same. simpl in same. destruct same, (unique u1 u2 v2). reflexivity.
Defined.

Lemma eq_sigT_nondep {A B : Type} (u v : {_ : A & B}) :
  @projT1 A (fun _ : A => B) u = @projT1 A (fun _ : A => B) v -> @projT2 A (fun _ : A => B) u =
  @projT2 A (fun _ : A => B) v -> u = v.
Proof. destruct u, v. simpl. intros [] []. reflexivity. Defined.

Lemma eq_sigT_uncurried {A : Type} {P : A -> Type} (u v : {a : A & P a}) :
  {p : @projT1 A (fun a : A => P a) u = @projT1 A (fun a : A => P a) v & @eq_rect A (@projT1 A (fun
  a : A => P a) u) (fun a : A => P a) (@projT2 A (fun a : A => P a) u) (@projT1 A (fun a : A => P a)
  v) p = @projT2 A (fun a : A => P a) v} -> u = v.
Proof. destruct u, v. intros [index first]. simpl in *. destruct index, first. reflexivity. Defined.

Lemma eq_sig_hprop {A : Type} {P : A -> Prop} :
  (forall (x : A) (p q : P x), p = q) -> forall u v : {a : A | P a}, @proj1_sig A (fun a : A => P a)
  u = @proj1_sig A (fun a : A => P a) v -> u = v.
Proof.
  intros unique [u1 u2] [v1 v2] same. simpl in same. destruct same, (unique u1 u2 v2). reflexivity.
Defined.

Lemma eq_sig_uncurried {A : Type} {P : A -> Prop} (u v : {a : A | P a}) :
  {p : @proj1_sig A (fun a : A => P a) u = @proj1_sig A (fun a : A => P a) v | @eq_rect A
  (@proj1_sig A (fun a : A => P a) u) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) u)
  (@proj1_sig A (fun a : A => P a) v) p = @proj2_sig A (fun a : A => P a) v} -> u = v.
Proof. destruct u, v. intros [index first]. simpl in *. destruct index, first. reflexivity. Defined.

Lemma eq_sig2_hprop {A : Type} {P Q : A -> Prop} :
  (forall (x : A) (p q : Q x), p = q) -> forall u v : {a : A | P a & Q a}, @sig_of_sig2 A (fun a : A
  => P a) (fun a : A => Q a) u = @sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v -> u = v.
Proof.
  intros unique u v same.
  apply eq_sig2 with (proj1_sig_eq same); [exact (proj2_sig_eq same) | apply unique].
Defined.

Lemma eq_sig2_ind {A : Type} {P Q : A -> Prop} {u v : {a : A | P a & Q a}} (R : u = v -> Prop) :
  (forall (p : @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a)
  u) = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) (q
  : @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q
  a) u)) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun
  a : A => Q a) u)) (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A
  => Q a) v)) p = @proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q
  a) v)) (r : @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a
  : A => Q a) u)) (fun a : A => Q a) (@proj3_sig A (fun a : A => P a) (fun a : A => Q a) u)
  (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) p =
  @proj3_sig A (fun a : A => P a) (fun a : A => Q a) v), R (@eq_sig2 A P Q u v p q r)) -> forall p :
  u = v, R p.
Proof. intros every p. destruct p, u. exact (every eq_refl eq_refl eq_refl). Defined.

Lemma eq_sig2_rec {A : Type} {P Q : A -> Prop} {u v : {a : A | P a & Q a}} (R : u = v -> Set) :
  (forall (p : @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a)
  u) = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) (q
  : @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q
  a) u)) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun
  a : A => Q a) u)) (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A
  => Q a) v)) p = @proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q
  a) v)) (r : @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a
  : A => Q a) u)) (fun a : A => Q a) (@proj3_sig A (fun a : A => P a) (fun a : A => Q a) u)
  (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) p =
  @proj3_sig A (fun a : A => P a) (fun a : A => Q a) v), R (@eq_sig2 A P Q u v p q r)) -> forall p :
  u = v, R p.
Proof. intros every p. destruct p, u. exact (every eq_refl eq_refl eq_refl). Defined.

Lemma eq_sig2_rect {A : Type} {P Q : A -> Prop} {u v : {a : A | P a & Q a}} (R : u = v -> Type) :
  (forall (p : @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a)
  u) = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) (q
  : @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q
  a) u)) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun
  a : A => Q a) u)) (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A
  => Q a) v)) p = @proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q
  a) v)) (r : @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a
  : A => Q a) u)) (fun a : A => Q a) (@proj3_sig A (fun a : A => P a) (fun a : A => Q a) u)
  (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) p =
  @proj3_sig A (fun a : A => P a) (fun a : A => Q a) v), R (@eq_sig2 A P Q u v p q r)) -> forall p :
  u = v, R p.
Proof. intros every p. destruct p, u. exact (every eq_refl eq_refl eq_refl). Defined.

Lemma eq_sigT2_hprop {A : Type} {P Q : A -> Type} :
  (forall (x : A) (p q : Q x), p = q) -> forall u v : {a : A & P a & Q a}, @sigT_of_sigT2 A (fun a :
  A => P a) (fun a : A => Q a) u = @sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v -> u =
  v.
Proof.
  intros unique u v same.
  apply eq_sigT2 with (projT1_eq same); [exact (projT2_eq same) | apply unique].
Defined.

Lemma eq_sigT2_ind {A : Type} {P Q : A -> Type} {u v : {a : A & P a & Q a}} (R : u = v -> Prop) :
  (forall (p : @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  u) = @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) (q :
  @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => P a) (@projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a :
  A => Q a) u)) (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q
  a) v)) p = @projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  v)) (r : @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A
  => Q a) u)) (fun a : A => Q a) (@projT3 A (fun a : A => P a) (fun a : A => Q a) u) (@projT1 A (fun
  a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @projT3 A (fun a : A
  => P a) (fun a : A => Q a) v), R (@eq_sigT2 A P Q u v p q r)) -> forall p : u = v, R p.
Proof. intros every p. destruct p, u. exact (every eq_refl eq_refl eq_refl). Defined.

Lemma eq_sigT2_rec {A : Type} {P Q : A -> Type} {u v : {a : A & P a & Q a}} (R : u = v -> Set) :
  (forall (p : @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  u) = @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) (q :
  @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => P a) (@projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a :
  A => Q a) u)) (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q
  a) v)) p = @projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  v)) (r : @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A
  => Q a) u)) (fun a : A => Q a) (@projT3 A (fun a : A => P a) (fun a : A => Q a) u) (@projT1 A (fun
  a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @projT3 A (fun a : A
  => P a) (fun a : A => Q a) v), R (@eq_sigT2 A P Q u v p q r)) -> forall p : u = v, R p.
Proof. intros every p. destruct p, u. exact (every eq_refl eq_refl eq_refl). Defined.

Lemma eq_sigT2_rect {A : Type} {P Q : A -> Type} {u v : {a : A & P a & Q a}} (R : u = v -> Type) :
  (forall (p : @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  u) = @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) (q :
  @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => P a) (@projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a :
  A => Q a) u)) (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q
  a) v)) p = @projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  v)) (r : @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A
  => Q a) u)) (fun a : A => Q a) (@projT3 A (fun a : A => P a) (fun a : A => Q a) u) (@projT1 A (fun
  a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @projT3 A (fun a : A
  => P a) (fun a : A => Q a) v), R (@eq_sigT2 A P Q u v p q r)) -> forall p : u = v, R p.
Proof. intros every p. destruct p, u. exact (every eq_refl eq_refl eq_refl). Defined.

Lemma eq_sigT_ind {A : Type} {P : A -> Type} {u v : {a : A & P a}} (Q : u = v -> Prop) :
  (forall (p : @projT1 A (fun a : A => P a) u = @projT1 A (fun a : A => P a) v) (q : @eq_rect A
  (@projT1 A (fun a : A => P a) u) (fun a : A => P a) (@projT2 A (fun a : A => P a) u) (@projT1 A
  (fun a : A => P a) v) p = @projT2 A (fun a : A => P a) v), Q (@eq_sigT A P u v p q)) -> forall p :
  u = v, Q p.
Proof. intros every p. destruct p, u. exact (every eq_refl eq_refl). Defined.

Lemma eq_sigT_rec {A : Type} {P : A -> Type} {u v : {a : A & P a}} (Q : u = v -> Set) :
  (forall (p : @projT1 A (fun a : A => P a) u = @projT1 A (fun a : A => P a) v) (q : @eq_rect A
  (@projT1 A (fun a : A => P a) u) (fun a : A => P a) (@projT2 A (fun a : A => P a) u) (@projT1 A
  (fun a : A => P a) v) p = @projT2 A (fun a : A => P a) v), Q (@eq_sigT A P u v p q)) -> forall p :
  u = v, Q p.
Proof. intros every p. destruct p, u. exact (every eq_refl eq_refl). Defined.

Lemma eq_sigT_rect {A : Type} {P : A -> Type} {u v : {a : A & P a}} (Q : u = v -> Type) :
  (forall (p : @projT1 A (fun a : A => P a) u = @projT1 A (fun a : A => P a) v) (q : @eq_rect A
  (@projT1 A (fun a : A => P a) u) (fun a : A => P a) (@projT2 A (fun a : A => P a) u) (@projT1 A
  (fun a : A => P a) v) p = @projT2 A (fun a : A => P a) v), Q (@eq_sigT A P u v p q)) -> forall p :
  u = v, Q p.
Proof. intros every p. destruct p, u. exact (every eq_refl eq_refl). Defined.

Lemma eq_sig_ind {A : Type} {P : A -> Prop} {u v : {a : A | P a}} (Q : u = v -> Prop) :
  (forall (p : @proj1_sig A (fun a : A => P a) u = @proj1_sig A (fun a : A => P a) v) (q : @eq_rect
  A (@proj1_sig A (fun a : A => P a) u) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) u)
  (@proj1_sig A (fun a : A => P a) v) p = @proj2_sig A (fun a : A => P a) v), Q (@eq_sig A P u v p
  q)) -> forall p : u = v, Q p.
Proof. intros every p. destruct p, u. exact (every eq_refl eq_refl). Defined.

Lemma eq_sig_rec {A : Type} {P : A -> Prop} {u v : {a : A | P a}} (Q : u = v -> Set) :
  (forall (p : @proj1_sig A (fun a : A => P a) u = @proj1_sig A (fun a : A => P a) v) (q : @eq_rect
  A (@proj1_sig A (fun a : A => P a) u) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) u)
  (@proj1_sig A (fun a : A => P a) v) p = @proj2_sig A (fun a : A => P a) v), Q (@eq_sig A P u v p
  q)) -> forall p : u = v, Q p.
Proof. intros every p. destruct p, u. exact (every eq_refl eq_refl). Defined.

Lemma eq_sig_rect {A : Type} {P : A -> Prop} {u v : {a : A | P a}} (Q : u = v -> Type) :
  (forall (p : @proj1_sig A (fun a : A => P a) u = @proj1_sig A (fun a : A => P a) v) (q : @eq_rect
  A (@proj1_sig A (fun a : A => P a) u) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) u)
  (@proj1_sig A (fun a : A => P a) v) p = @proj2_sig A (fun a : A => P a) v), Q (@eq_sig A P u v p
  q)) -> forall p : u = v, Q p.
Proof. intros every p. destruct p, u. exact (every eq_refl eq_refl). Defined.

Lemma eq_sig2_hprop_iff {A : Type} {P Q : A -> Prop} :
  (forall (x : A) (p q : Q x), p = q) -> forall u v : {a : A | P a & Q a}, u = v <-> @sig_of_sig2 A
  (fun a : A => P a) (fun a : A => Q a) u = @sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v.
Proof. intros unique u v. split; [intros []; reflexivity | apply eq_sig2_hprop, unique]. Defined.

Lemma eq_sig2_ind_uncurried {A : Type} {P Q : A -> Prop} {u v : {a : A | P a & Q a}} (R : u = v ->
    Prop) :
  (forall pqr : exists2 p : @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun
  a : A => Q a) u) = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A
  => Q a) v), @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a
  : A => Q a) u)) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A =>
  P a) (fun a : A => Q a) u)) (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a)
  (fun a : A => Q a) v)) p = @proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun
  a : A => Q a) v) & @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a)
  (fun a : A => Q a) u)) (fun a : A => Q a) (@proj3_sig A (fun a : A => P a) (fun a : A => Q a) u)
  (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) p =
  @proj3_sig A (fun a : A => P a) (fun a : A => Q a) v, R (@eq_sig2 A P Q u v (@ex_proj1 (@proj1_sig
  A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u) = @proj1_sig A (fun
  a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) (fun p : @proj1_sig A (fun
  a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u) = @proj1_sig A (fun a : A
  => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v) => @eq_rect A (@proj1_sig A (fun
  a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u)) (fun a : A => P a)
  (@proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u))
  (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) p =
  @proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v))
  (@ex_of_ex2 (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a)
  u) = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v))
  (fun p : @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u)
  = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v) =>
  @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a
  : A => Q a) u)) (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A =>
  Q a) v)) p = @proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a)
  v)) (fun p : @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a)
  u) = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v) =>
  @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => Q a) (@proj3_sig A (fun a : A => P a) (fun a : A => Q a) u) (@proj1_sig A (fun a
  : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @proj3_sig A (fun a : A
  => P a) (fun a : A => Q a) v) pqr)) (@ex_proj2 (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A
  (fun a : A => P a) (fun a : A => Q a) u) = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a
  : A => P a) (fun a : A => Q a) v)) (fun p : @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a
  : A => P a) (fun a : A => Q a) u) = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A =>
  P a) (fun a : A => Q a) v) => @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a :
  A => P a) (fun a : A => Q a) u)) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) (@sig_of_sig2
  A (fun a : A => P a) (fun a : A => Q a) u)) (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun
  a : A => P a) (fun a : A => Q a) v)) p = @proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a :
  A => P a) (fun a : A => Q a) v)) (@ex_of_ex2 (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun
  a : A => P a) (fun a : A => Q a) u) = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A
  => P a) (fun a : A => Q a) v)) (fun p : @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A
  => P a) (fun a : A => Q a) u) = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a)
  (fun a : A => Q a) v) => @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A =>
  P a) (fun a : A => Q a) u)) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) (@sig_of_sig2 A
  (fun a : A => P a) (fun a : A => Q a) u)) (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a
  : A => P a) (fun a : A => Q a) v)) p = @proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A
  => P a) (fun a : A => Q a) v)) (fun p : @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A
  => P a) (fun a : A => Q a) u) = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a)
  (fun a : A => Q a) v) => @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A =>
  P a) (fun a : A => Q a) u)) (fun a : A => Q a) (@proj3_sig A (fun a : A => P a) (fun a : A => Q a)
  u) (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) p =
  @proj3_sig A (fun a : A => P a) (fun a : A => Q a) v) pqr)) (@ex_proj3 (@proj1_sig A (fun a : A =>
  P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u) = @proj1_sig A (fun a : A => P a)
  (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) (fun p : @proj1_sig A (fun a : A => P a)
  (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u) = @proj1_sig A (fun a : A => P a)
  (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v) => @eq_rect A (@proj1_sig A (fun a : A =>
  P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u)) (fun a : A => P a) (@proj2_sig A
  (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u)) (@proj1_sig A (fun a
  : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @proj2_sig A (fun a : A
  => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) (fun p : @proj1_sig A (fun a : A
  => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u) = @proj1_sig A (fun a : A => P a)
  (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v) => @eq_rect A (@proj1_sig A (fun a : A =>
  P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u)) (fun a : A => Q a) (@proj3_sig A
  (fun a : A => P a) (fun a : A => Q a) u) (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a :
  A => P a) (fun a : A => Q a) v)) p = @proj3_sig A (fun a : A => P a) (fun a : A => Q a) v) pqr)))
  -> forall p : u = v, R p.
Proof. intros every. apply eq_sig2_rect. intros p q r. exact (every (ex_intro2 _ _ p q r)). Defined.

Lemma eq_sig2_rec_uncurried {A : Type} {P Q : A -> Prop} {u v : {a : A | P a & Q a}} (R : u = v ->
    Set) :
  (forall pqr : exists2 p : @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun
  a : A => Q a) u) = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A
  => Q a) v), @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a
  : A => Q a) u)) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A =>
  P a) (fun a : A => Q a) u)) (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a)
  (fun a : A => Q a) v)) p = @proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun
  a : A => Q a) v) & @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a)
  (fun a : A => Q a) u)) (fun a : A => Q a) (@proj3_sig A (fun a : A => P a) (fun a : A => Q a) u)
  (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) p =
  @proj3_sig A (fun a : A => P a) (fun a : A => Q a) v, R (@eq_sig2 A P Q u v (@ex_proj1 (@proj1_sig
  A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u) = @proj1_sig A (fun
  a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) (fun p : @proj1_sig A (fun
  a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u) = @proj1_sig A (fun a : A
  => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v) => @eq_rect A (@proj1_sig A (fun
  a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u)) (fun a : A => P a)
  (@proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u))
  (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) p =
  @proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v))
  (@ex_of_ex2 (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a)
  u) = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v))
  (fun p : @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u)
  = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v) =>
  @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a
  : A => Q a) u)) (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A =>
  Q a) v)) p = @proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a)
  v)) (fun p : @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a)
  u) = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v) =>
  @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => Q a) (@proj3_sig A (fun a : A => P a) (fun a : A => Q a) u) (@proj1_sig A (fun a
  : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @proj3_sig A (fun a : A
  => P a) (fun a : A => Q a) v) pqr)) (@ex_proj2 (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A
  (fun a : A => P a) (fun a : A => Q a) u) = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a
  : A => P a) (fun a : A => Q a) v)) (fun p : @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a
  : A => P a) (fun a : A => Q a) u) = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A =>
  P a) (fun a : A => Q a) v) => @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a :
  A => P a) (fun a : A => Q a) u)) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) (@sig_of_sig2
  A (fun a : A => P a) (fun a : A => Q a) u)) (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun
  a : A => P a) (fun a : A => Q a) v)) p = @proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a :
  A => P a) (fun a : A => Q a) v)) (@ex_of_ex2 (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun
  a : A => P a) (fun a : A => Q a) u) = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A
  => P a) (fun a : A => Q a) v)) (fun p : @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A
  => P a) (fun a : A => Q a) u) = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a)
  (fun a : A => Q a) v) => @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A =>
  P a) (fun a : A => Q a) u)) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) (@sig_of_sig2 A
  (fun a : A => P a) (fun a : A => Q a) u)) (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a
  : A => P a) (fun a : A => Q a) v)) p = @proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A
  => P a) (fun a : A => Q a) v)) (fun p : @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A
  => P a) (fun a : A => Q a) u) = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a)
  (fun a : A => Q a) v) => @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A =>
  P a) (fun a : A => Q a) u)) (fun a : A => Q a) (@proj3_sig A (fun a : A => P a) (fun a : A => Q a)
  u) (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) p =
  @proj3_sig A (fun a : A => P a) (fun a : A => Q a) v) pqr)) (@ex_proj3 (@proj1_sig A (fun a : A =>
  P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u) = @proj1_sig A (fun a : A => P a)
  (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) (fun p : @proj1_sig A (fun a : A => P a)
  (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u) = @proj1_sig A (fun a : A => P a)
  (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v) => @eq_rect A (@proj1_sig A (fun a : A =>
  P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u)) (fun a : A => P a) (@proj2_sig A
  (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u)) (@proj1_sig A (fun a
  : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @proj2_sig A (fun a : A
  => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) (fun p : @proj1_sig A (fun a : A
  => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u) = @proj1_sig A (fun a : A => P a)
  (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v) => @eq_rect A (@proj1_sig A (fun a : A =>
  P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u)) (fun a : A => Q a) (@proj3_sig A
  (fun a : A => P a) (fun a : A => Q a) u) (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a :
  A => P a) (fun a : A => Q a) v)) p = @proj3_sig A (fun a : A => P a) (fun a : A => Q a) v) pqr)))
  -> forall p : u = v, R p.
Proof. intros every. apply eq_sig2_rect. intros p q r. exact (every (ex_intro2 _ _ p q r)). Defined.

Lemma eq_sig2_rect_exist2 {A : Type} {P Q : A -> Prop} {u1 : A} {u2 : P u1} {u3 : Q u1} {v1 : A} {v2
    : P v1} {v3 : Q v1} (R : exist2 P Q u1 u2 u3 = exist2 P Q v1 v2 v3 -> Type) :
  (forall (p : u1 = v1) (q : eq_rect u1 P u2 v1 p = v2) (r : eq_rect u1 Q u3 v1 p = v3), R
  (eq_exist2_curried p q r)) -> forall p : exist2 P Q u1 u2 u3 = exist2 P Q v1 v2 v3, R p.
Proof. intros every. apply eq_sig2_rect. exact every. Defined.

Lemma eq_sig2_rect_exist2_l {A : Type} {P Q : A -> Prop} {u1 : A} {u2 : P u1} {u3 : Q u1} {v : {a :
    A | P a & Q a}} (R : @exist2 A P Q u1 u2 u3 = v -> Type) :
  (forall (p : u1 = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A =>
  Q a) v)) (q : @eq_rect A u1 (fun a : A => P a) u2 (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A
  (fun a : A => P a) (fun a : A => Q a) v)) p = @proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun
  a : A => P a) (fun a : A => Q a) v)) (r : @eq_rect A u1 (fun a : A => Q a) u3 (@proj1_sig A (fun a
  : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @proj3_sig A (fun a : A
  => P a) (fun a : A => Q a) v), R (@eq_exist2_l A P Q u1 u2 u3 v p q r)) -> forall p : @exist2 A P
  Q u1 u2 u3 = v, R p.
Proof. intros every p. destruct p. exact (every eq_refl eq_refl eq_refl). Defined.

Lemma eq_sig2_rect_exist2_r {A : Type} {P Q : A -> Prop} {u : {a : A | P a & Q a}} {v1 : A} {v2 : P
    v1} {v3 : Q v1} (R : u = @exist2 A P Q v1 v2 v3 -> Type) :
  (forall (p : @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a)
  u) = v1) (q : @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun
  a : A => Q a) u)) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A
  => P a) (fun a : A => Q a) u)) v1 p = v2) (r : @eq_rect A (@proj1_sig A (fun a : A => P a)
  (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u)) (fun a : A => Q a) (@proj3_sig A (fun a
  : A => P a) (fun a : A => Q a) u) v1 p = v3), R (@eq_exist2_r A P Q u v1 v2 v3 p q r)) -> forall p
  : u = @exist2 A P Q v1 v2 v3, R p.
Proof. destruct u. intros every. apply eq_sig2_rect. exact every. Defined.

Lemma eq_sig2_rect_uncurried {A : Type} {P Q : A -> Prop} {u v : {a : A | P a & Q a}} (R : u = v ->
    Type) :
  (forall pqr : exists2 p : @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun
  a : A => Q a) u) = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A
  => Q a) v), @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a
  : A => Q a) u)) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A =>
  P a) (fun a : A => Q a) u)) (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a)
  (fun a : A => Q a) v)) p = @proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun
  a : A => Q a) v) & @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a)
  (fun a : A => Q a) u)) (fun a : A => Q a) (@proj3_sig A (fun a : A => P a) (fun a : A => Q a) u)
  (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) p =
  @proj3_sig A (fun a : A => P a) (fun a : A => Q a) v, R (@eq_sig2 A P Q u v (@ex_proj1 (@proj1_sig
  A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u) = @proj1_sig A (fun
  a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) (fun p : @proj1_sig A (fun
  a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u) = @proj1_sig A (fun a : A
  => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v) => @eq_rect A (@proj1_sig A (fun
  a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u)) (fun a : A => P a)
  (@proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u))
  (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) p =
  @proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v))
  (@ex_of_ex2 (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a)
  u) = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v))
  (fun p : @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u)
  = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v) =>
  @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a
  : A => Q a) u)) (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A =>
  Q a) v)) p = @proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a)
  v)) (fun p : @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a)
  u) = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v) =>
  @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => Q a) (@proj3_sig A (fun a : A => P a) (fun a : A => Q a) u) (@proj1_sig A (fun a
  : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @proj3_sig A (fun a : A
  => P a) (fun a : A => Q a) v) pqr)) (@ex_proj2 (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A
  (fun a : A => P a) (fun a : A => Q a) u) = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a
  : A => P a) (fun a : A => Q a) v)) (fun p : @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a
  : A => P a) (fun a : A => Q a) u) = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A =>
  P a) (fun a : A => Q a) v) => @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a :
  A => P a) (fun a : A => Q a) u)) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) (@sig_of_sig2
  A (fun a : A => P a) (fun a : A => Q a) u)) (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun
  a : A => P a) (fun a : A => Q a) v)) p = @proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a :
  A => P a) (fun a : A => Q a) v)) (@ex_of_ex2 (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun
  a : A => P a) (fun a : A => Q a) u) = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A
  => P a) (fun a : A => Q a) v)) (fun p : @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A
  => P a) (fun a : A => Q a) u) = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a)
  (fun a : A => Q a) v) => @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A =>
  P a) (fun a : A => Q a) u)) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) (@sig_of_sig2 A
  (fun a : A => P a) (fun a : A => Q a) u)) (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a
  : A => P a) (fun a : A => Q a) v)) p = @proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A
  => P a) (fun a : A => Q a) v)) (fun p : @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A
  => P a) (fun a : A => Q a) u) = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a)
  (fun a : A => Q a) v) => @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A =>
  P a) (fun a : A => Q a) u)) (fun a : A => Q a) (@proj3_sig A (fun a : A => P a) (fun a : A => Q a)
  u) (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) p =
  @proj3_sig A (fun a : A => P a) (fun a : A => Q a) v) pqr)) (@ex_proj3 (@proj1_sig A (fun a : A =>
  P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u) = @proj1_sig A (fun a : A => P a)
  (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) (fun p : @proj1_sig A (fun a : A => P a)
  (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u) = @proj1_sig A (fun a : A => P a)
  (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v) => @eq_rect A (@proj1_sig A (fun a : A =>
  P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u)) (fun a : A => P a) (@proj2_sig A
  (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u)) (@proj1_sig A (fun a
  : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @proj2_sig A (fun a : A
  => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) (fun p : @proj1_sig A (fun a : A
  => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u) = @proj1_sig A (fun a : A => P a)
  (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v) => @eq_rect A (@proj1_sig A (fun a : A =>
  P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) u)) (fun a : A => Q a) (@proj3_sig A
  (fun a : A => P a) (fun a : A => Q a) u) (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a :
  A => P a) (fun a : A => Q a) v)) p = @proj3_sig A (fun a : A => P a) (fun a : A => Q a) v) pqr)))
  -> forall p : u = v, R p.
Proof. intros every. apply eq_sig2_rect. intros p q r. exact (every (ex_intro2 _ _ p q r)). Defined.

Lemma eq_sig2_uncurried_iff {A : Type} {P Q : A -> Prop} (u v : {a : A | P a & Q a}) :
  u = v <-> {p : @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q
  a) u) = @proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v) |
  @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a
  : A => Q a) u)) (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A =>
  Q a) v)) p = @proj2_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a)
  v) & @eq_rect A (@proj1_sig A (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A =>
  Q a) u)) (fun a : A => Q a) (@proj3_sig A (fun a : A => P a) (fun a : A => Q a) u) (@proj1_sig A
  (fun a : A => P a) (@sig_of_sig2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @proj3_sig A (fun
  a : A => P a) (fun a : A => Q a) v}.
Proof. split; [intros []; exists eq_refl; reflexivity | apply eq_sig2_uncurried]. Defined.

Lemma eq_sigT2_hprop_iff {A : Type} {P Q : A -> Type} :
  (forall (x : A) (p q : Q x), p = q) -> forall u v : {a : A & P a & Q a}, u = v <-> @sigT_of_sigT2
  A (fun a : A => P a) (fun a : A => Q a) u = @sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  v.
Proof. intros unique u v. split; [intros []; reflexivity | apply eq_sigT2_hprop, unique]. Defined.

Lemma eq_sigT2_ind_uncurried {A : Type} {P Q : A -> Type} {u v : {a : A & P a & Q a}} (R : u = v ->
    Prop) :
  (forall pqr : exists2 p : @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a
  : A => Q a) u) = @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q
  a) v), @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A =>
  Q a) u)) (fun a : A => P a) (@projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a)
  (fun a : A => Q a) u)) (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a :
  A => Q a) v)) p = @projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A =>
  Q a) v) & @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A
  => Q a) u)) (fun a : A => Q a) (@projT3 A (fun a : A => P a) (fun a : A => Q a) u) (@projT1 A (fun
  a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @projT3 A (fun a : A
  => P a) (fun a : A => Q a) v, R (@eq_sigT2 A P Q u v (@ex_proj1 (@projT1 A (fun a : A => P a)
  (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u) = @projT1 A (fun a : A => P a)
  (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) (fun p : @projT1 A (fun a : A => P a)
  (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u) = @projT1 A (fun a : A => P a)
  (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v) => @eq_rect A (@projT1 A (fun a : A =>
  P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u)) (fun a : A => P a) (@projT2 A
  (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u)) (@projT1 A (fun a :
  A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @projT2 A (fun a : A =>
  P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) (@ex_of_ex2 (@projT1 A (fun a : A
  => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u) = @projT1 A (fun a : A => P a)
  (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) (fun p : @projT1 A (fun a : A => P a)
  (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u) = @projT1 A (fun a : A => P a)
  (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v) => @eq_rect A (@projT1 A (fun a : A =>
  P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u)) (fun a : A => P a) (@projT2 A
  (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u)) (@projT1 A (fun a :
  A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @projT2 A (fun a : A =>
  P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) (fun p : @projT1 A (fun a : A =>
  P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u) = @projT1 A (fun a : A => P a)
  (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v) => @eq_rect A (@projT1 A (fun a : A =>
  P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u)) (fun a : A => Q a) (@projT3 A
  (fun a : A => P a) (fun a : A => Q a) u) (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a :
  A => P a) (fun a : A => Q a) v)) p = @projT3 A (fun a : A => P a) (fun a : A => Q a) v) pqr))
  (@ex_proj2 (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  u) = @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) (fun
  p : @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u) =
  @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v) =>
  @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => P a) (@projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a :
  A => Q a) u)) (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q
  a) v)) p = @projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  v)) (@ex_of_ex2 (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q
  a) u) = @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v))
  (fun p : @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u) =
  @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v) =>
  @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => P a) (@projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a :
  A => Q a) u)) (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q
  a) v)) p = @projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  v)) (fun p : @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  u) = @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v) =>
  @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => Q a) (@projT3 A (fun a : A => P a) (fun a : A => Q a) u) (@projT1 A (fun a : A
  => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @projT3 A (fun a : A => P
  a) (fun a : A => Q a) v) pqr)) (@ex_proj3 (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a :
  A => P a) (fun a : A => Q a) u) = @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P
  a) (fun a : A => Q a) v)) (fun p : @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P
  a) (fun a : A => Q a) u) = @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun
  a : A => Q a) v) => @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a)
  (fun a : A => Q a) u)) (fun a : A => P a) (@projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a :
  A => P a) (fun a : A => Q a) u)) (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P
  a) (fun a : A => Q a) v)) p = @projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a)
  (fun a : A => Q a) v)) (fun p : @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a)
  (fun a : A => Q a) u) = @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a :
  A => Q a) v) => @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun
  a : A => Q a) u)) (fun a : A => Q a) (@projT3 A (fun a : A => P a) (fun a : A => Q a) u) (@projT1
  A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @projT3 A
  (fun a : A => P a) (fun a : A => Q a) v) pqr))) -> forall p : u = v, R p.
Proof.
  intros every. apply eq_sigT2_rect. intros p q r. exact (every (ex_intro2 _ _ p q r)).
Defined.

Lemma eq_sigT2_rec_uncurried {A : Type} {P Q : A -> Type} {u v : {a : A & P a & Q a}} (R : u = v ->
    Set) :
  (forall pqr : exists2 p : @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a
  : A => Q a) u) = @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q
  a) v), @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A =>
  Q a) u)) (fun a : A => P a) (@projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a)
  (fun a : A => Q a) u)) (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a :
  A => Q a) v)) p = @projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A =>
  Q a) v) & @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A
  => Q a) u)) (fun a : A => Q a) (@projT3 A (fun a : A => P a) (fun a : A => Q a) u) (@projT1 A (fun
  a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @projT3 A (fun a : A
  => P a) (fun a : A => Q a) v, R (@eq_sigT2 A P Q u v (@ex_proj1 (@projT1 A (fun a : A => P a)
  (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u) = @projT1 A (fun a : A => P a)
  (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) (fun p : @projT1 A (fun a : A => P a)
  (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u) = @projT1 A (fun a : A => P a)
  (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v) => @eq_rect A (@projT1 A (fun a : A =>
  P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u)) (fun a : A => P a) (@projT2 A
  (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u)) (@projT1 A (fun a :
  A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @projT2 A (fun a : A =>
  P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) (@ex_of_ex2 (@projT1 A (fun a : A
  => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u) = @projT1 A (fun a : A => P a)
  (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) (fun p : @projT1 A (fun a : A => P a)
  (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u) = @projT1 A (fun a : A => P a)
  (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v) => @eq_rect A (@projT1 A (fun a : A =>
  P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u)) (fun a : A => P a) (@projT2 A
  (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u)) (@projT1 A (fun a :
  A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @projT2 A (fun a : A =>
  P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) (fun p : @projT1 A (fun a : A =>
  P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u) = @projT1 A (fun a : A => P a)
  (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v) => @eq_rect A (@projT1 A (fun a : A =>
  P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u)) (fun a : A => Q a) (@projT3 A
  (fun a : A => P a) (fun a : A => Q a) u) (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a :
  A => P a) (fun a : A => Q a) v)) p = @projT3 A (fun a : A => P a) (fun a : A => Q a) v) pqr))
  (@ex_proj2 (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  u) = @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) (fun
  p : @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u) =
  @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v) =>
  @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => P a) (@projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a :
  A => Q a) u)) (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q
  a) v)) p = @projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  v)) (@ex_of_ex2 (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q
  a) u) = @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v))
  (fun p : @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u) =
  @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v) =>
  @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => P a) (@projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a :
  A => Q a) u)) (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q
  a) v)) p = @projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  v)) (fun p : @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  u) = @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v) =>
  @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => Q a) (@projT3 A (fun a : A => P a) (fun a : A => Q a) u) (@projT1 A (fun a : A
  => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @projT3 A (fun a : A => P
  a) (fun a : A => Q a) v) pqr)) (@ex_proj3 (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a :
  A => P a) (fun a : A => Q a) u) = @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P
  a) (fun a : A => Q a) v)) (fun p : @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P
  a) (fun a : A => Q a) u) = @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun
  a : A => Q a) v) => @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a)
  (fun a : A => Q a) u)) (fun a : A => P a) (@projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a :
  A => P a) (fun a : A => Q a) u)) (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P
  a) (fun a : A => Q a) v)) p = @projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a)
  (fun a : A => Q a) v)) (fun p : @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a)
  (fun a : A => Q a) u) = @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a :
  A => Q a) v) => @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun
  a : A => Q a) u)) (fun a : A => Q a) (@projT3 A (fun a : A => P a) (fun a : A => Q a) u) (@projT1
  A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @projT3 A
  (fun a : A => P a) (fun a : A => Q a) v) pqr))) -> forall p : u = v, R p.
Proof.
  intros every. apply eq_sigT2_rect. intros p q r. exact (every (ex_intro2 _ _ p q r)).
Defined.

Lemma eq_sigT2_rect_existT2 {A : Type} {P Q : A -> Type} {u1 : A} {u2 : P u1} {u3 : Q u1} {v1 : A}
    {v2 : P v1} {v3 : Q v1} (R : existT2 P Q u1 u2 u3 = existT2 P Q v1 v2 v3 -> Type) :
  (forall (p : u1 = v1) (q : eq_rect u1 P u2 v1 p = v2) (r : eq_rect u1 Q u3 v1 p = v3), R
  (eq_existT2_curried p q r)) -> forall p : existT2 P Q u1 u2 u3 = existT2 P Q v1 v2 v3, R p.
Proof. intros every. apply eq_sigT2_rect. exact every. Defined.

Lemma eq_sigT2_rect_existT2_l {A : Type} {P Q : A -> Type} {u1 : A} {u2 : P u1} {u3 : Q u1} {v : {a
    : A & P a & Q a}} (R : @existT2 A P Q u1 u2 u3 = v -> Type) :
  (forall (p : u1 = @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A =>
  Q a) v)) (q : @eq_rect A u1 (fun a : A => P a) u2 (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A
  (fun a : A => P a) (fun a : A => Q a) v)) p = @projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun
  a : A => P a) (fun a : A => Q a) v)) (r : @eq_rect A u1 (fun a : A => Q a) u3 (@projT1 A (fun a :
  A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @projT3 A (fun a : A =>
  P a) (fun a : A => Q a) v), R (@eq_existT2_l A P Q u1 u2 u3 v p q r)) -> forall p : @existT2 A P Q
  u1 u2 u3 = v, R p.
Proof. intros every p. destruct p. exact (every eq_refl eq_refl eq_refl). Defined.

Lemma eq_sigT2_rect_existT2_r {A : Type} {P Q : A -> Type} {u : {a : A & P a & Q a}} {v1 : A} {v2 :
    P v1} {v3 : Q v1} (R : u = @existT2 A P Q v1 v2 v3 -> Type) :
  (forall (p : @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  u) = v1) (q : @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a
  : A => Q a) u)) (fun a : A => P a) (@projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P
  a) (fun a : A => Q a) u)) v1 p = v2) (r : @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2
  A (fun a : A => P a) (fun a : A => Q a) u)) (fun a : A => Q a) (@projT3 A (fun a : A => P a) (fun
  a : A => Q a) u) v1 p = v3), R (@eq_existT2_r A P Q u v1 v2 v3 p q r)) -> forall p : u = @existT2
  A P Q v1 v2 v3, R p.
Proof. destruct u. intros every. apply eq_sigT2_rect. exact every. Defined.

Lemma eq_sigT2_rect_uncurried {A : Type} {P Q : A -> Type} {u v : {a : A & P a & Q a}} (R : u = v ->
    Type) :
  (forall pqr : exists2 p : @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a
  : A => Q a) u) = @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q
  a) v), @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A =>
  Q a) u)) (fun a : A => P a) (@projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a)
  (fun a : A => Q a) u)) (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a :
  A => Q a) v)) p = @projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A =>
  Q a) v) & @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A
  => Q a) u)) (fun a : A => Q a) (@projT3 A (fun a : A => P a) (fun a : A => Q a) u) (@projT1 A (fun
  a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @projT3 A (fun a : A
  => P a) (fun a : A => Q a) v, R (@eq_sigT2 A P Q u v (@ex_proj1 (@projT1 A (fun a : A => P a)
  (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u) = @projT1 A (fun a : A => P a)
  (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) (fun p : @projT1 A (fun a : A => P a)
  (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u) = @projT1 A (fun a : A => P a)
  (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v) => @eq_rect A (@projT1 A (fun a : A =>
  P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u)) (fun a : A => P a) (@projT2 A
  (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u)) (@projT1 A (fun a :
  A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @projT2 A (fun a : A =>
  P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) (@ex_of_ex2 (@projT1 A (fun a : A
  => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u) = @projT1 A (fun a : A => P a)
  (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) (fun p : @projT1 A (fun a : A => P a)
  (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u) = @projT1 A (fun a : A => P a)
  (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v) => @eq_rect A (@projT1 A (fun a : A =>
  P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u)) (fun a : A => P a) (@projT2 A
  (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u)) (@projT1 A (fun a :
  A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @projT2 A (fun a : A =>
  P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) (fun p : @projT1 A (fun a : A =>
  P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u) = @projT1 A (fun a : A => P a)
  (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v) => @eq_rect A (@projT1 A (fun a : A =>
  P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u)) (fun a : A => Q a) (@projT3 A
  (fun a : A => P a) (fun a : A => Q a) u) (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a :
  A => P a) (fun a : A => Q a) v)) p = @projT3 A (fun a : A => P a) (fun a : A => Q a) v) pqr))
  (@ex_proj2 (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  u) = @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) (fun
  p : @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u) =
  @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v) =>
  @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => P a) (@projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a :
  A => Q a) u)) (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q
  a) v)) p = @projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  v)) (@ex_of_ex2 (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q
  a) u) = @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v))
  (fun p : @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) u) =
  @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v) =>
  @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => P a) (@projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a :
  A => Q a) u)) (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q
  a) v)) p = @projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  v)) (fun p : @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  u) = @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v) =>
  @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => Q a) (@projT3 A (fun a : A => P a) (fun a : A => Q a) u) (@projT1 A (fun a : A
  => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @projT3 A (fun a : A => P
  a) (fun a : A => Q a) v) pqr)) (@ex_proj3 (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a :
  A => P a) (fun a : A => Q a) u) = @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P
  a) (fun a : A => Q a) v)) (fun p : @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P
  a) (fun a : A => Q a) u) = @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun
  a : A => Q a) v) => @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a)
  (fun a : A => Q a) u)) (fun a : A => P a) (@projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a :
  A => P a) (fun a : A => Q a) u)) (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P
  a) (fun a : A => Q a) v)) p = @projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a)
  (fun a : A => Q a) v)) (fun p : @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a)
  (fun a : A => Q a) u) = @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a :
  A => Q a) v) => @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun
  a : A => Q a) u)) (fun a : A => Q a) (@projT3 A (fun a : A => P a) (fun a : A => Q a) u) (@projT1
  A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @projT3 A
  (fun a : A => P a) (fun a : A => Q a) v) pqr))) -> forall p : u = v, R p.
Proof.
  intros every. apply eq_sigT2_rect. intros p q r. exact (every (ex_intro2 _ _ p q r)).
Defined.

Lemma eq_sigT2_uncurried_iff {A : Type} {P Q : A -> Type} (u v : {a : A & P a & Q a}) :
  u = v <-> {p : @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q
  a) u) = @projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v) &
  @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => P a) (@projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a :
  A => Q a) u)) (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q
  a) v)) p = @projT2 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)
  & @eq_rect A (@projT1 A (fun a : A => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a)
  u)) (fun a : A => Q a) (@projT3 A (fun a : A => P a) (fun a : A => Q a) u) (@projT1 A (fun a : A
  => P a) (@sigT_of_sigT2 A (fun a : A => P a) (fun a : A => Q a) v)) p = @projT3 A (fun a : A => P
  a) (fun a : A => Q a) v}.
Proof. split; [intros []; exists eq_refl; reflexivity | apply eq_sigT2_uncurried]. Defined.

Lemma eq_sigT_hprop_iff {A : Type} {P : A -> Type} :
  (forall (x : A) (p q : P x), p = q) -> forall u v : {a : A & P a}, u = v <-> @projT1 A (fun a : A
  => P a) u = @projT1 A (fun a : A => P a) v.
Proof. intros unique u v. split; [intros []; reflexivity | apply eq_sigT_hprop, unique]. Defined.

Lemma eq_sigT_ind_uncurried {A : Type} {P : A -> Type} {u v : {a : A & P a}} (Q : u = v -> Prop) :
  (forall pq : exists p : @projT1 A (fun a : A => P a) u = @projT1 A (fun a : A => P a) v, @eq_rect
  A (@projT1 A (fun a : A => P a) u) (fun a : A => P a) (@projT2 A (fun a : A => P a) u) (@projT1 A
  (fun a : A => P a) v) p = @projT2 A (fun a : A => P a) v, Q (@eq_sigT A P u v (@ex_proj1 (@projT1
  A (fun a : A => P a) u = @projT1 A (fun a : A => P a) v) (fun p : @projT1 A (fun a : A => P a) u =
  @projT1 A (fun a : A => P a) v => @eq_rect A (@projT1 A (fun a : A => P a) u) (fun a : A => P a)
  (@projT2 A (fun a : A => P a) u) (@projT1 A (fun a : A => P a) v) p = @projT2 A (fun a : A => P a)
  v) pq) (@ex_proj2 (@projT1 A (fun a : A => P a) u = @projT1 A (fun a : A => P a) v) (fun p :
  @projT1 A (fun a : A => P a) u = @projT1 A (fun a : A => P a) v => @eq_rect A (@projT1 A (fun a :
  A => P a) u) (fun a : A => P a) (@projT2 A (fun a : A => P a) u) (@projT1 A (fun a : A => P a) v)
  p = @projT2 A (fun a : A => P a) v) pq))) -> forall p : u = v, Q p.
Proof. intros every. apply eq_sigT_rect. intros p q. exact (every (ex_intro _ p q)). Defined.

Lemma eq_sigT_rec_uncurried {A : Type} {P : A -> Type} {u v : {a : A & P a}} (Q : u = v -> Set) :
  (forall pq : exists p : @projT1 A (fun a : A => P a) u = @projT1 A (fun a : A => P a) v, @eq_rect
  A (@projT1 A (fun a : A => P a) u) (fun a : A => P a) (@projT2 A (fun a : A => P a) u) (@projT1 A
  (fun a : A => P a) v) p = @projT2 A (fun a : A => P a) v, Q (@eq_sigT A P u v (@ex_proj1 (@projT1
  A (fun a : A => P a) u = @projT1 A (fun a : A => P a) v) (fun p : @projT1 A (fun a : A => P a) u =
  @projT1 A (fun a : A => P a) v => @eq_rect A (@projT1 A (fun a : A => P a) u) (fun a : A => P a)
  (@projT2 A (fun a : A => P a) u) (@projT1 A (fun a : A => P a) v) p = @projT2 A (fun a : A => P a)
  v) pq) (@ex_proj2 (@projT1 A (fun a : A => P a) u = @projT1 A (fun a : A => P a) v) (fun p :
  @projT1 A (fun a : A => P a) u = @projT1 A (fun a : A => P a) v => @eq_rect A (@projT1 A (fun a :
  A => P a) u) (fun a : A => P a) (@projT2 A (fun a : A => P a) u) (@projT1 A (fun a : A => P a) v)
  p = @projT2 A (fun a : A => P a) v) pq))) -> forall p : u = v, Q p.
Proof. intros every. apply eq_sigT_rect. intros p q. exact (every (ex_intro _ p q)). Defined.

Lemma eq_sigT_rect_existT {A : Type} {P : A -> Type} {u1 : A} {u2 : P u1} {v1 : A} {v2 : P v1} (Q :
    existT P u1 u2 = existT P v1 v2 -> Type) :
  (forall (p : u1 = v1) (q : eq_rect u1 P u2 v1 p = v2), Q (eq_existT_curried p q)) -> forall p :
  existT P u1 u2 = existT P v1 v2, Q p.
Proof. intros every. apply eq_sigT_rect. exact every. Defined.

Lemma eq_sigT_rect_existT_l {A : Type} {P : A -> Type} {u1 : A} {u2 : P u1} {v : {a : A & P a}} (Q :
    @existT A (fun a : A => P a) u1 u2 = v -> Type) :
  (forall (p : u1 = @projT1 A (fun a : A => P a) v) (q : @eq_rect A u1 (fun a : A => P a) u2
  (@projT1 A (fun a : A => P a) v) p = @projT2 A (fun a : A => P a) v), Q (@eq_existT_l A P u1 u2 v
  p q)) -> forall p : @existT A (fun a : A => P a) u1 u2 = v, Q p.
Proof. intros every p. destruct p. exact (every eq_refl eq_refl). Defined.

Lemma eq_sigT_rect_existT_r {A : Type} {P : A -> Type} {u : {a : A & P a}} {v1 : A} {v2 : P v1} (Q :
    u = @existT A (fun a : A => P a) v1 v2 -> Type) :
  (forall (p : @projT1 A (fun a : A => P a) u = v1) (q : @eq_rect A (@projT1 A (fun a : A => P a) u)
  (fun a : A => P a) (@projT2 A (fun a : A => P a) u) v1 p = v2), Q (@eq_existT_r A P u v1 v2 p q))
  -> forall p : u = @existT A (fun a : A => P a) v1 v2, Q p.
Proof. destruct u. intros every. apply eq_sigT_rect. exact every. Defined.

Lemma eq_sigT_rect_uncurried {A : Type} {P : A -> Type} {u v : {a : A & P a}} (Q : u = v -> Type) :
  (forall pq : exists p : @projT1 A (fun a : A => P a) u = @projT1 A (fun a : A => P a) v, @eq_rect
  A (@projT1 A (fun a : A => P a) u) (fun a : A => P a) (@projT2 A (fun a : A => P a) u) (@projT1 A
  (fun a : A => P a) v) p = @projT2 A (fun a : A => P a) v, Q (@eq_sigT A P u v (@ex_proj1 (@projT1
  A (fun a : A => P a) u = @projT1 A (fun a : A => P a) v) (fun p : @projT1 A (fun a : A => P a) u =
  @projT1 A (fun a : A => P a) v => @eq_rect A (@projT1 A (fun a : A => P a) u) (fun a : A => P a)
  (@projT2 A (fun a : A => P a) u) (@projT1 A (fun a : A => P a) v) p = @projT2 A (fun a : A => P a)
  v) pq) (@ex_proj2 (@projT1 A (fun a : A => P a) u = @projT1 A (fun a : A => P a) v) (fun p :
  @projT1 A (fun a : A => P a) u = @projT1 A (fun a : A => P a) v => @eq_rect A (@projT1 A (fun a :
  A => P a) u) (fun a : A => P a) (@projT2 A (fun a : A => P a) u) (@projT1 A (fun a : A => P a) v)
  p = @projT2 A (fun a : A => P a) v) pq))) -> forall p : u = v, Q p.
Proof. intros every. apply eq_sigT_rect. intros p q. exact (every (ex_intro _ p q)). Defined.

Lemma eq_sigT_uncurried_iff {A : Type} {P : A -> Type} (u v : {a : A & P a}) :
  u = v <-> {p : @projT1 A (fun a : A => P a) u = @projT1 A (fun a : A => P a) v & @eq_rect A
  (@projT1 A (fun a : A => P a) u) (fun a : A => P a) (@projT2 A (fun a : A => P a) u) (@projT1 A
  (fun a : A => P a) v) p = @projT2 A (fun a : A => P a) v}.
Proof. split; [intros []; exists eq_refl; reflexivity | apply eq_sigT_uncurried]. Defined.

Lemma eq_sig_hprop_iff {A : Type} {P : A -> Prop} :
  (forall (x : A) (p q : P x), p = q) -> forall u v : {a : A | P a}, u = v <-> @proj1_sig A (fun a :
  A => P a) u = @proj1_sig A (fun a : A => P a) v.
Proof. intros unique u v. split; [intros []; reflexivity | apply eq_sig_hprop, unique]. Defined.

Lemma eq_sig_ind_uncurried {A : Type} {P : A -> Prop} {u v : {a : A | P a}} (Q : u = v -> Prop) :
  (forall pq : exists p : @proj1_sig A (fun a : A => P a) u = @proj1_sig A (fun a : A => P a) v,
  @eq_rect A (@proj1_sig A (fun a : A => P a) u) (fun a : A => P a) (@proj2_sig A (fun a : A => P a)
  u) (@proj1_sig A (fun a : A => P a) v) p = @proj2_sig A (fun a : A => P a) v, Q (@eq_sig A P u v
  (@ex_proj1 (@proj1_sig A (fun a : A => P a) u = @proj1_sig A (fun a : A => P a) v) (fun p :
  @proj1_sig A (fun a : A => P a) u = @proj1_sig A (fun a : A => P a) v => @eq_rect A (@proj1_sig A
  (fun a : A => P a) u) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) u) (@proj1_sig A (fun a
  : A => P a) v) p = @proj2_sig A (fun a : A => P a) v) pq) (@ex_proj2 (@proj1_sig A (fun a : A => P
  a) u = @proj1_sig A (fun a : A => P a) v) (fun p : @proj1_sig A (fun a : A => P a) u = @proj1_sig
  A (fun a : A => P a) v => @eq_rect A (@proj1_sig A (fun a : A => P a) u) (fun a : A => P a)
  (@proj2_sig A (fun a : A => P a) u) (@proj1_sig A (fun a : A => P a) v) p = @proj2_sig A (fun a :
  A => P a) v) pq))) -> forall p : u = v, Q p.
Proof. intros every. apply eq_sig_rect. intros p q. exact (every (ex_intro _ p q)). Defined.

Lemma eq_sig_rec_uncurried {A : Type} {P : A -> Prop} {u v : {a : A | P a}} (Q : u = v -> Set) :
  (forall pq : exists p : @proj1_sig A (fun a : A => P a) u = @proj1_sig A (fun a : A => P a) v,
  @eq_rect A (@proj1_sig A (fun a : A => P a) u) (fun a : A => P a) (@proj2_sig A (fun a : A => P a)
  u) (@proj1_sig A (fun a : A => P a) v) p = @proj2_sig A (fun a : A => P a) v, Q (@eq_sig A P u v
  (@ex_proj1 (@proj1_sig A (fun a : A => P a) u = @proj1_sig A (fun a : A => P a) v) (fun p :
  @proj1_sig A (fun a : A => P a) u = @proj1_sig A (fun a : A => P a) v => @eq_rect A (@proj1_sig A
  (fun a : A => P a) u) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) u) (@proj1_sig A (fun a
  : A => P a) v) p = @proj2_sig A (fun a : A => P a) v) pq) (@ex_proj2 (@proj1_sig A (fun a : A => P
  a) u = @proj1_sig A (fun a : A => P a) v) (fun p : @proj1_sig A (fun a : A => P a) u = @proj1_sig
  A (fun a : A => P a) v => @eq_rect A (@proj1_sig A (fun a : A => P a) u) (fun a : A => P a)
  (@proj2_sig A (fun a : A => P a) u) (@proj1_sig A (fun a : A => P a) v) p = @proj2_sig A (fun a :
  A => P a) v) pq))) -> forall p : u = v, Q p.
Proof. intros every. apply eq_sig_rect. intros p q. exact (every (ex_intro _ p q)). Defined.

Lemma eq_sig_rect_exist {A : Type} {P : A -> Prop} {u1 : A} {u2 : P u1} {v1 : A} {v2 : P v1} (Q :
    exist P u1 u2 = exist P v1 v2 -> Type) :
  (forall (p : u1 = v1) (q : eq_rect u1 P u2 v1 p = v2), Q (eq_exist_curried p q)) -> forall p :
  exist P u1 u2 = exist P v1 v2, Q p.
Proof. intros every. apply eq_sig_rect. exact every. Defined.

Lemma eq_sig_rect_exist_l {A : Type} {P : A -> Prop} {u1 : A} {u2 : P u1} {v : {a : A | P a}} (Q :
    @exist A (fun a : A => P a) u1 u2 = v -> Type) :
  (forall (p : u1 = @proj1_sig A (fun a : A => P a) v) (q : @eq_rect A u1 (fun a : A => P a) u2
  (@proj1_sig A (fun a : A => P a) v) p = @proj2_sig A (fun a : A => P a) v), Q (@eq_exist_l A P u1
  u2 v p q)) -> forall p : @exist A (fun a : A => P a) u1 u2 = v, Q p.
Proof. intros every p. destruct p. exact (every eq_refl eq_refl). Defined.

Lemma eq_sig_rect_exist_r {A : Type} {P : A -> Prop} {u : {a : A | P a}} {v1 : A} {v2 : P v1} (Q : u
    = @exist A (fun a : A => P a) v1 v2 -> Type) :
  (forall (p : @proj1_sig A (fun a : A => P a) u = v1) (q : @eq_rect A (@proj1_sig A (fun a : A => P
  a) u) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) u) v1 p = v2), Q (@eq_exist_r A P u v1
  v2 p q)) -> forall p : u = @exist A (fun a : A => P a) v1 v2, Q p.
Proof. destruct u. intros every. apply eq_sig_rect. exact every. Defined.

Lemma eq_sig_rect_uncurried {A : Type} {P : A -> Prop} {u v : {a : A | P a}} (Q : u = v -> Type) :
  (forall pq : exists p : @proj1_sig A (fun a : A => P a) u = @proj1_sig A (fun a : A => P a) v,
  @eq_rect A (@proj1_sig A (fun a : A => P a) u) (fun a : A => P a) (@proj2_sig A (fun a : A => P a)
  u) (@proj1_sig A (fun a : A => P a) v) p = @proj2_sig A (fun a : A => P a) v, Q (@eq_sig A P u v
  (@ex_proj1 (@proj1_sig A (fun a : A => P a) u = @proj1_sig A (fun a : A => P a) v) (fun p :
  @proj1_sig A (fun a : A => P a) u = @proj1_sig A (fun a : A => P a) v => @eq_rect A (@proj1_sig A
  (fun a : A => P a) u) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) u) (@proj1_sig A (fun a
  : A => P a) v) p = @proj2_sig A (fun a : A => P a) v) pq) (@ex_proj2 (@proj1_sig A (fun a : A => P
  a) u = @proj1_sig A (fun a : A => P a) v) (fun p : @proj1_sig A (fun a : A => P a) u = @proj1_sig
  A (fun a : A => P a) v => @eq_rect A (@proj1_sig A (fun a : A => P a) u) (fun a : A => P a)
  (@proj2_sig A (fun a : A => P a) u) (@proj1_sig A (fun a : A => P a) v) p = @proj2_sig A (fun a :
  A => P a) v) pq))) -> forall p : u = v, Q p.
Proof. intros every. apply eq_sig_rect. intros p q. exact (every (ex_intro _ p q)). Defined.

Lemma eq_sig_uncurried_iff {A : Type} {P : A -> Prop} (u v : {a : A | P a}) :
  u = v <-> {p : @proj1_sig A (fun a : A => P a) u = @proj1_sig A (fun a : A => P a) v | @eq_rect A
  (@proj1_sig A (fun a : A => P a) u) (fun a : A => P a) (@proj2_sig A (fun a : A => P a) u)
  (@proj1_sig A (fun a : A => P a) v) p = @proj2_sig A (fun a : A => P a) v}.
Proof. split; [intros []; exists eq_refl; reflexivity | apply eq_sig_uncurried]. Defined.

Arguments sig2_rect [A] [P Q] P0 f s.
Arguments sig2_ind [A] [P Q] P0 f s.
Arguments sig2_rec [A] [P Q] P0 f s.
Arguments sigT2_rect [A] [P Q] P0 f s.
Arguments sigT2_ind [A] [P Q] P0 f s.
Arguments sigT2_rec [A] [P Q] P0 f s.

(** * Implicit arguments that follow a premise *)

Arguments eq_exist2_l {A} {P Q} {u1 u2 u3 v} p q r.
Arguments eq_exist2_r {A} {P Q} {u v1 v2 v3} p q r.
Arguments eq_existT2_l {A} {P Q} {u1 u2 u3 v} p q r.
Arguments eq_existT2_r {A} {P Q} {u v1 v2 v3} p q r.
Arguments eq_existT_l {A} {P} {u1 u2 v} p q.
Arguments eq_existT_r {A} {P} {u v1 v2} p q.
Arguments eq_exist_l {A} {P} {u1 u2 v} p q.
Arguments eq_exist_r {A} {P} {u v1 v2} p q.
Arguments eq_sig2_ind {A} {P Q} {u v} R f p.
Arguments eq_sig2_ind_uncurried {A} {P Q} {u v} R f p.
Arguments eq_sig2_rec {A} {P Q} {u v} R f p.
Arguments eq_sig2_rec_uncurried {A} {P Q} {u v} R f p.
Arguments eq_sig2_rect {A} {P Q} {u v} R f p.
Arguments eq_sig2_rect_exist2_l {A} {P Q} {u1 u2 u3 v} R f p.
Arguments eq_sig2_rect_exist2_r {A} {P Q} {u v1 v2 v3} R f p.
Arguments eq_sig2_rect_uncurried {A} {P Q} {u v} R f p.
Arguments eq_sigT2_ind {A} {P Q} {u v} R f p.
Arguments eq_sigT2_ind_uncurried {A} {P Q} {u v} R f p.
Arguments eq_sigT2_rec {A} {P Q} {u v} R f p.
Arguments eq_sigT2_rec_uncurried {A} {P Q} {u v} R f p.
Arguments eq_sigT2_rect {A} {P Q} {u v} R f p.
Arguments eq_sigT2_rect_existT2_l {A} {P Q} {u1 u2 u3 v} R f p.
Arguments eq_sigT2_rect_existT2_r {A} {P Q} {u v1 v2 v3} R f p.
Arguments eq_sigT2_rect_uncurried {A} {P Q} {u v} R f p.
Arguments eq_sigT_ind {A} {P} {u v} Q f p.
Arguments eq_sigT_ind_uncurried {A} {P} {u v} Q f p.
Arguments eq_sigT_rec {A} {P} {u v} Q f p.
Arguments eq_sigT_rec_uncurried {A} {P} {u v} Q f p.
Arguments eq_sigT_rect {A} {P} {u v} Q f p.
Arguments eq_sigT_rect_existT_l {A} {P} {u1 u2 v} Q f p.
Arguments eq_sigT_rect_existT_r {A} {P} {u v1 v2} Q f p.
Arguments eq_sigT_rect_uncurried {A} {P} {u v} Q f p.
Arguments eq_sig_ind {A} {P} {u v} Q f p.
Arguments eq_sig_ind_uncurried {A} {P} {u v} Q f p.
Arguments eq_sig_rec {A} {P} {u v} Q f p.
Arguments eq_sig_rec_uncurried {A} {P} {u v} Q f p.
Arguments eq_sig_rect {A} {P} {u v} Q f p.
Arguments eq_sig_rect_exist_l {A} {P} {u1 u2 v} Q f p.
Arguments eq_sig_rect_exist_r {A} {P} {u v1 v2} Q f p.
Arguments eq_sig_rect_uncurried {A} {P} {u v} Q f p.
Arguments proj1_sig_eq {A} {P} {u v} p.
Arguments proj1_sig_of_sig2_eq {A} {P Q} {u v} p.
Arguments proj2_sig_eq {A} {P} {u v} p.
Arguments proj2_sig_of_sig2_eq {A} {P Q} {u v} p.
Arguments proj3_sig_eq {A} {P Q} {u v} p.
Arguments projT1_eq {A} {P} {u v} p.
Arguments projT1_of_sigT2_eq {A} {P Q} {u v} p.
Arguments projT2_eq {A} {P} {u v} p.
Arguments projT2_of_sigT2_eq {A} {P Q} {u v} p.
Arguments projT3_eq {A} {P Q} {u v} p.
Arguments sigT_of_sigT2_eq {A} {P Q} {u v} p.
Arguments sig_of_sig2_eq {A} {P Q} {u v} p.
