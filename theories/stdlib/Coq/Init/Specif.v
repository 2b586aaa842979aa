(** Types that carry a proof beside a value: subsets, dependent pairs and
    decisions. *)

Require Import Coq.Init.Notations.
Require Import Coq.Init.Logic.
Require Import Coq.Init.Datatypes.
Import EqNotations.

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
Arguments sig2_rect [A P Q] P0 _ s.
Arguments sig2_ind [A P Q] P0 _ s.
Arguments sig2_rec [A P Q] P0 _ s.
Arguments sigT2_rect [A P Q] P0 _ s.
Arguments sigT2_ind [A P Q] P0 _ s.
Arguments sigT2_rec [A P Q] P0 _ s.

Notation "{ x | P }" := (sig (fun x => P)) : type_scope.
Notation "{ x | P & Q }" := (sig2 (fun x => P) (fun x => Q)) : type_scope.
Notation "{ x : A | P }" := (@sig A (fun x => P)) : type_scope.
Notation "{ x : A | P & Q }" := (@sig2 A (fun x => P) (fun x => Q)) : type_scope.
Notation "{ x & P }" := (sigT (fun x => P)) : type_scope.
Notation "{ x & P & Q }" := (sigT2 (fun x => P) (fun x => Q)) : type_scope.
Notation "{ x : A & P }" := (@sigT A (fun x => P)) : type_scope.
Notation "{ x : A & P & Q }" := (@sigT2 A (fun x => P) (fun x => Q)) : type_scope.

Notation "{ ' pat | P }" := (sig (fun pat => P))
  (at level 0, pat strict pattern, only parsing) : type_scope.
Notation "{ ' pat | P & Q }" := (sig2 (fun pat => P) (fun pat => Q))
  (at level 0, pat strict pattern, only parsing) : type_scope.
Notation "{ ' pat : A | P }" := (@sig A (fun pat => P))
  (at level 0, pat strict pattern, only parsing) : type_scope.
Notation "{ ' pat : A | P & Q }" := (@sig2 A (fun pat => P) (fun pat => Q))
  (at level 0, pat strict pattern, only parsing) : type_scope.
Notation "{ ' pat & P }" := (sigT (fun pat => P))
  (at level 0, pat strict pattern, only parsing) : type_scope.
Notation "{ ' pat & P & Q }" := (sigT2 (fun pat => P) (fun pat => Q))
  (at level 0, pat strict pattern, only parsing) : type_scope.
Notation "{ ' pat : A & P }" := (@sigT A (fun pat => P))
  (at level 0, pat strict pattern, only parsing) : type_scope.
Notation "{ ' pat : A & P & Q }" := (@sigT2 A (fun pat => P) (fun pat => Q))
  (at level 0, pat strict pattern, only parsing) : type_scope.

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

Module SigTNotations.
  Notation "( x ; y )" := (existT _ x y) (at level 0, format "( x ;  y )").
  Notation "x .1" := (projT1 x) (at level 1, left associativity, format "x .1").
  Notation "x .2" := (projT2 x) (at level 1, left associativity, format "x .2").
End SigTNotations.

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

Definition proj3_sig [A : Type] [P Q : A -> Prop] (e : sig2 P Q) : Q (proj1_sig (sig_of_sig2 e)) :=
  match e with exist2 _ _ _ _ c => c end.

Definition projT3 [A : Type] [P Q : A -> Type] (e : sigT2 P Q) : Q (projT1 (sigT_of_sigT2 e)) :=
  match e with existT2 _ _ _ _ c => c end.

Definition sig2_of_sigT2 [A : Type] [P Q : A -> Prop] (X : sigT2 P Q) : sig2 P Q :=
  exist2 P Q (projT1 (sigT_of_sigT2 X)) (projT2 (sigT_of_sigT2 X)) (projT3 X).

Definition sigT2_of_sig2 [A : Type] [P Q : A -> Prop] (X : sig2 P Q) : sigT2 P Q :=
  existT2 P Q (proj1_sig (sig_of_sig2 X)) (proj2_sig (sig_of_sig2 X)) (proj3_sig X).

Definition ex2_of_sig2 [A : Type] [P Q : A -> Prop] (X : sig2 P Q) : ex2 P Q :=
  ex_intro2 P Q (proj1_sig (sig_of_sig2 X)) (proj2_sig (sig_of_sig2 X)) (proj3_sig X).

Definition ex2_of_sigT2 [A : Type] [P Q : A -> Prop] (X : sigT2 P Q) : ex2 P Q := ex2_of_sig2 (sig2_of_sigT2 X).
Definition ex_of_sigT [A : Type] [P : A -> Prop] (X : sigT P) : ex P := ex_of_sig (sig_of_sigT X).

Definition sigT_of_prod [A B : Type] (p : A * B) : {_ : A & B} := existT _ (fst p) (snd p).
Definition prod_of_sigT [A B : Type] (s : {_ : A & B}) : A * B := (projT1 s, projT2 s).

Lemma sigT_prod_sigT [A B : Type] (p : {_ : A & B}) : sigT_of_prod (prod_of_sigT p) = p.
Proof. destruct p. reflexivity. Qed.

Lemma prod_sigT_prod [A B : Type] (s : A * B) : prod_of_sigT (sigT_of_prod s) = s.
Proof. destruct s. reflexivity. Qed.

Lemma exists_to_inhabited_sig {A : Type} {P : A -> Prop} :
  (exists x : A, P x) -> inhabited {x : A | P x}.
Proof. intros [x holds]. exact (inhabits (exist P x holds)). Qed.

Lemma inhabited_sig_to_exists {A : Type} {P : A -> Prop} : inhabited {x : A | P x} -> exists x : A, P x.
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
  (forall x : X, {y : X | R x y}) -> forall x0 : X, {f : nat -> X | f O = x0 /\ (forall n : nat, R (f n) (f (S n)))}.
Proof.
  intros next x0. exists (nat_rect (fun _ => X) x0 (fun _ x => proj1_sig (next x))).
  split; [reflexivity | intros n; exact (proj2_sig (next _))].
Defined.

(** * Equality of dependent pairs

    In each section, [witness], [first] and [second] are the parts of a pair, and [move p x] carries a part along
    an equality [p] between witnesses. *)

(** ** Subsets *)

Section EqualSubsetElements.
Context {A : Type} {P : A -> Prop}.

Local Notation pairs := ({a : A | P a}).
Local Notation witness u := (proj1_sig u).
Local Notation first u := (proj2_sig u).
Local Notation move p x := (rew [fun a : A => P a] p in x).

Lemma proj1_sig_eq {u v : pairs} : u = v -> witness u = witness v.
Proof. intros []. reflexivity. Defined.

Lemma sig_eta (p : pairs) : p = exist (fun a : A => P a) (witness p) (first p).
Proof. destruct p. reflexivity. Defined.

Lemma proj2_sig_eq {u v : pairs} (p : u = v) : move (proj1_sig_eq p) (first u) = first v.
Proof. destruct p. reflexivity. Defined.

Lemma eq_exist_curried {u1 v1 : A} {u2 : P u1} {v2 : P v1} (p : u1 = v1) :
  rew [P] p in u2 = v2 -> exist P u1 u2 = exist P v1 v2.
Proof. simpl in *. destruct p. simpl. intros []. reflexivity. Defined.

Lemma eq_exist_l {u1 : A} {u2 : P u1} {v : pairs} (p : u1 = witness v) :
  move p u2 = first v -> exist (fun a : A => P a) u1 u2 = v.
Proof. destruct v. simpl in *. destruct p. simpl. intros []. reflexivity. Defined.

Lemma eq_exist_r {u : pairs} {v1 : A} {v2 : P v1} (p : witness u = v1) :
  move p (first u) = v2 -> u = exist (fun a : A => P a) v1 v2.
Proof. destruct u. simpl in *. destruct p. simpl. intros []. reflexivity. Defined.

Lemma eq_exist_uncurried {u1 v1 : A} {u2 : P u1} {v2 : P v1} :
  {p : u1 = v1 | rew [P] p in u2 = v2} -> exist P u1 u2 = exist P v1 v2.
Proof. intros [index first]. simpl in *. destruct index, first. reflexivity. Defined.

Lemma eq_sig (u v : pairs) (p : witness u = witness v) : move p (first u) = first v -> u = v.
Proof. destruct u, v. simpl in *. destruct p. simpl. intros []. reflexivity. Defined.

Lemma eq_sig_hprop : (forall (x : A) (p q : P x), p = q) -> forall u v : pairs, witness u = witness v -> u = v.
Proof. intros unique [u1 u2] [v1 v2] same. simpl in same. destruct same, (unique u1 u2 v2). reflexivity. Defined.

Lemma eq_sig_uncurried (u v : pairs) : {p : witness u = witness v | move p (first u) = first v} -> u = v.
Proof. destruct u, v. intros [index first]. simpl in *. destruct index, first. reflexivity. Defined.

Lemma eq_sig_ind {u v : pairs} (Q : u = v -> Prop) :
  (forall (p : witness u = witness v) (q : move p (first u) = first v), Q (eq_sig u v p q)) -> forall p : u = v, Q p.
Proof. intros every p. destruct p, u. exact (every eq_refl eq_refl). Defined.

Lemma eq_sig_rec {u v : pairs} (Q : u = v -> Set) :
  (forall (p : witness u = witness v) (q : move p (first u) = first v), Q (eq_sig u v p q)) -> forall p : u = v, Q p.
Proof. intros every p. destruct p, u. exact (every eq_refl eq_refl). Defined.

Lemma eq_sig_rect {u v : pairs} (Q : u = v -> Type) :
  (forall (p : witness u = witness v) (q : move p (first u) = first v), Q (eq_sig u v p q)) -> forall p : u = v, Q p.
Proof. intros every p. destruct p, u. exact (every eq_refl eq_refl). Defined.

Lemma eq_sig_hprop_iff : (forall (x : A) (p q : P x), p = q) -> forall u v : pairs, u = v <-> witness u = witness v.
Proof. intros unique u v. split; [intros []; reflexivity | apply eq_sig_hprop, unique]. Defined.

Lemma eq_sig_ind_uncurried {u v : pairs} (Q : u = v -> Prop) :
  (forall pq : exists p : witness u = witness v, move p (first u) = first v,
  Q (eq_sig u v (ex_proj1 pq) (ex_proj2 pq))) -> forall p : u = v, Q p.
Proof. intros every. apply eq_sig_rect. intros p q. exact (every (ex_intro _ p q)). Defined.

Lemma eq_sig_rec_uncurried {u v : pairs} (Q : u = v -> Set) :
  (forall pq : exists p : witness u = witness v, move p (first u) = first v,
  Q (eq_sig u v (ex_proj1 pq) (ex_proj2 pq))) -> forall p : u = v, Q p.
Proof. intros every. apply eq_sig_rect. intros p q. exact (every (ex_intro _ p q)). Defined.

Lemma eq_sig_rect_exist {u1 : A} {u2 : P u1} {v1 : A} {v2 : P v1} (Q : exist P u1 u2 = exist P v1 v2 -> Type) :
  (forall (p : u1 = v1) (q : rew [P] p in u2 = v2), Q (eq_exist_curried p q)) ->
  forall p : exist P u1 u2 = exist P v1 v2, Q p.
Proof. intros every. apply eq_sig_rect. exact every. Defined.

Lemma eq_sig_rect_exist_l {u1 : A} {u2 : P u1} {v : pairs} (Q : exist (fun a : A => P a) u1 u2 = v -> Type) :
  (forall (p : u1 = witness v) (q : move p u2 = first v), Q (eq_exist_l p q)) ->
  forall p : exist (fun a : A => P a) u1 u2 = v, Q p.
Proof. intros every p. destruct p. exact (every eq_refl eq_refl). Defined.

Lemma eq_sig_rect_exist_r {u : pairs} {v1 : A} {v2 : P v1} (Q : u = exist (fun a : A => P a) v1 v2 -> Type) :
  (forall (p : witness u = v1) (q : move p (first u) = v2), Q (eq_exist_r p q)) ->
  forall p : u = exist (fun a : A => P a) v1 v2, Q p.
Proof. destruct u. intros every. apply eq_sig_rect. exact every. Defined.

Lemma eq_sig_rect_uncurried {u v : pairs} (Q : u = v -> Type) :
  (forall pq : exists p : witness u = witness v, move p (first u) = first v,
  Q (eq_sig u v (ex_proj1 pq) (ex_proj2 pq))) -> forall p : u = v, Q p.
Proof. intros every. apply eq_sig_rect. intros p q. exact (every (ex_intro _ p q)). Defined.

Lemma eq_sig_uncurried_iff (u v : pairs) : u = v <-> {p : witness u = witness v | move p (first u) = first v}.
Proof. split; [intros []; exists eq_refl; reflexivity | apply eq_sig_uncurried]. Defined.

End EqualSubsetElements.

Lemma rew_sig {A : Type} {x : A} {P : A -> Type} (Q : forall a : A, P a ->
    Prop) (u : {p : P x | Q x p}) {y : A} (H : x = y) :
  rew [fun a : A => {p : P a | Q a p}] H in u =
  exist (Q y) (rew [P] H in proj1_sig u)
  (rew dependent [fun a x0 => Q a (rew [P] x0 in proj1_sig u)] H in proj2_sig u).
Proof. destruct H, u. reflexivity. Defined.

(** ** Subsets by two properties *)

Section EqualSubsetElementsOfTwo.
Context {A : Type} {P Q : A -> Prop}.

Local Notation pairs := ({a : A | P a & Q a}).
Local Notation witness u := (proj1_sig (sig_of_sig2 u)).
Local Notation first u := (proj2_sig (sig_of_sig2 u)).
Local Notation second u := (proj3_sig u).
Local Notation move p x := (rew [fun a : A => P a] p in x).
Local Notation move' p x := (rew [fun a : A => Q a] p in x).

Lemma proj1_sig_of_sig2_eq {u v : pairs} : u = v -> witness u = witness v.
Proof. intros []. reflexivity. Defined.

Lemma sig2_eta (p : pairs) : p = exist2 (fun a : A => P a) (fun a : A => Q a) (witness p) (first p) (second p).
Proof. destruct p. reflexivity. Defined.

Lemma sig_of_sig2_eq {u v : pairs} : u = v -> sig_of_sig2 u = sig_of_sig2 v.
Proof. intros []. reflexivity. Defined.

Lemma proj2_sig_of_sig2_eq {u v : pairs} (p : u = v) : move (proj1_sig_of_sig2_eq p) (first u) = first v.
Proof. destruct p. reflexivity. Defined.

Lemma proj3_sig_eq {u v : pairs} (p : u = v) : move' (proj1_sig_of_sig2_eq p) (second u) = second v.
Proof. destruct p. reflexivity. Defined.

Lemma eq_exist2_curried {u1 v1 : A} {u2 : P u1} {v2 : P v1} {u3 : Q u1} {v3 : Q v1} (p : u1 = v1) :
  rew [P] p in u2 = v2 -> rew [Q] p in u3 = v3 -> exist2 P Q u1 u2 u3 = exist2 P Q v1 v2 v3.
Proof. simpl in *. destruct p. simpl. intros [] []. reflexivity. Defined.

Lemma eq_exist2_l {u1 : A} {u2 : P u1} {u3 : Q u1} {v : pairs} (p : u1 = witness v) :
  move p u2 = first v -> move' p u3 = second v -> exist2 P Q u1 u2 u3 = v.
Proof. destruct v. simpl in *. destruct p. simpl. intros [] []. reflexivity. Defined.

Lemma eq_exist2_r {u : pairs} {v1 : A} {v2 : P v1} {v3 : Q v1} (p : witness u = v1) :
  move p (first u) = v2 -> move' p (second u) = v3 -> u = exist2 P Q v1 v2 v3.
Proof. destruct u. simpl in *. destruct p. simpl. intros [] []. reflexivity. Defined.

Lemma eq_exist2_uncurried {u1 v1 : A} {u2 : P u1} {v2 : P v1} {u3 : Q u1} {v3 : Q v1} :
  {p : u1 = v1 | rew [P] p in u2 = v2 & rew [Q] p in u3 = v3} -> exist2 P Q u1 u2 u3 = exist2 P Q v1 v2 v3.
Proof. intros [index first second]. simpl in *. destruct index, first, second. reflexivity. Defined.

Lemma eq_sig2 (u v : pairs) (p : witness u = witness v) :
  move p (first u) = first v -> move' p (second u) = second v -> u = v.
Proof. destruct u, v. simpl in *. destruct p. simpl. intros [] []. reflexivity. Defined.

Lemma eq_sig2_uncurried (u v : pairs) :
  {p : witness u = witness v | move p (first u) = first v & move' p (second u) = second v} -> u = v.
Proof. destruct u, v. intros [index first second]. simpl in *. destruct index, first, second. reflexivity. Defined.

Lemma eq_sig2_hprop :
  (forall (x : A) (p q : Q x), p = q) -> forall u v : pairs, sig_of_sig2 u = sig_of_sig2 v -> u = v.
Proof.
  intros unique u v same. apply eq_sig2 with (proj1_sig_eq same); [exact (proj2_sig_eq same) | apply unique].
Defined.

Lemma eq_sig2_ind {u v : pairs} (R : u = v -> Prop) :
  (forall (p : witness u = witness v) (q : move p (first u) = first v) (r : move' p (second u) = second v),
  R (eq_sig2 u v p q r)) -> forall p : u = v, R p.
Proof. intros every p. destruct p, u. exact (every eq_refl eq_refl eq_refl). Defined.

Lemma eq_sig2_rec {u v : pairs} (R : u = v -> Set) :
  (forall (p : witness u = witness v) (q : move p (first u) = first v) (r : move' p (second u) = second v),
  R (eq_sig2 u v p q r)) -> forall p : u = v, R p.
Proof. intros every p. destruct p, u. exact (every eq_refl eq_refl eq_refl). Defined.

Lemma eq_sig2_rect {u v : pairs} (R : u = v -> Type) :
  (forall (p : witness u = witness v) (q : move p (first u) = first v) (r : move' p (second u) = second v),
  R (eq_sig2 u v p q r)) -> forall p : u = v, R p.
Proof. intros every p. destruct p, u. exact (every eq_refl eq_refl eq_refl). Defined.

Lemma eq_sig2_hprop_iff :
  (forall (x : A) (p q : Q x), p = q) -> forall u v : pairs, u = v <-> sig_of_sig2 u = sig_of_sig2 v.
Proof. intros unique u v. split; [intros []; reflexivity | apply eq_sig2_hprop, unique]. Defined.

Lemma eq_sig2_ind_uncurried {u v : pairs} (R : u = v -> Prop) :
  (forall pqr : exists2 p : witness u = witness v, move p (first u) = first v & move' p (second u) = second v,
  R (eq_sig2 u v (ex_proj1 (ex_of_ex2 pqr)) (ex_proj2 (ex_of_ex2 pqr)) (ex_proj3 pqr))) -> forall p : u = v, R p.
Proof. intros every. apply eq_sig2_rect. intros p q r. exact (every (ex_intro2 _ _ p q r)). Defined.

Lemma eq_sig2_rec_uncurried {u v : pairs} (R : u = v -> Set) :
  (forall pqr : exists2 p : witness u = witness v, move p (first u) = first v & move' p (second u) = second v,
  R (eq_sig2 u v (ex_proj1 (ex_of_ex2 pqr)) (ex_proj2 (ex_of_ex2 pqr)) (ex_proj3 pqr))) -> forall p : u = v, R p.
Proof. intros every. apply eq_sig2_rect. intros p q r. exact (every (ex_intro2 _ _ p q r)). Defined.

Lemma eq_sig2_rect_exist2 {u1 : A} {u2 : P u1} {u3 : Q u1} {v1 : A} {v2 : P v1} {v3 : Q v1}
    (R : exist2 P Q u1 u2 u3 = exist2 P Q v1 v2 v3 -> Type) :
  (forall (p : u1 = v1) (q : rew [P] p in u2 = v2) (r : rew [Q] p in u3 = v3), R (eq_exist2_curried p q r)) ->
  forall p : exist2 P Q u1 u2 u3 = exist2 P Q v1 v2 v3, R p.
Proof. intros every. apply eq_sig2_rect. exact every. Defined.

Lemma eq_sig2_rect_exist2_l {u1 : A} {u2 : P u1} {u3 : Q u1} {v : pairs} (R : exist2 P Q u1 u2 u3 = v -> Type) :
  (forall (p : u1 = witness v) (q : move p u2 = first v) (r : move' p u3 = second v), R (eq_exist2_l p q r)) ->
  forall p : exist2 P Q u1 u2 u3 = v, R p.
Proof. intros every p. destruct p. exact (every eq_refl eq_refl eq_refl). Defined.

Lemma eq_sig2_rect_exist2_r {u : pairs} {v1 : A} {v2 : P v1} {v3 : Q v1} (R : u = exist2 P Q v1 v2 v3 -> Type) :
  (forall (p : witness u = v1) (q : move p (first u) = v2) (r : move' p (second u) = v3), R (eq_exist2_r p q r)) ->
  forall p : u = exist2 P Q v1 v2 v3, R p.
Proof. destruct u. intros every. apply eq_sig2_rect. exact every. Defined.

Lemma eq_sig2_rect_uncurried {u v : pairs} (R : u = v -> Type) :
  (forall pqr : exists2 p : witness u = witness v, move p (first u) = first v & move' p (second u) = second v,
  R (eq_sig2 u v (ex_proj1 (ex_of_ex2 pqr)) (ex_proj2 (ex_of_ex2 pqr)) (ex_proj3 pqr))) -> forall p : u = v, R p.
Proof. intros every. apply eq_sig2_rect. intros p q r. exact (every (ex_intro2 _ _ p q r)). Defined.

Lemma eq_sig2_uncurried_iff (u v : pairs) :
  u = v <-> {p : witness u = witness v | move p (first u) = first v & move' p (second u) = second v}.
Proof. split; [intros []; exists eq_refl; reflexivity | apply eq_sig2_uncurried]. Defined.

End EqualSubsetElementsOfTwo.

Lemma rew_sig2 {A : Type} {x : A} {P : A -> Type} (Q R : forall a : A, P a ->
    Prop) (u : {p : P x | Q x p & R x p}) {y : A} (H : x = y) :
  rew [fun a : A => {p : P a | Q a p & R a p}] H in u =
  exist2 (Q y) (R y) (rew [P] H in proj1_sig (sig_of_sig2 u))
  (rew dependent [fun a x0 => Q a (rew [P] x0 in proj1_sig (sig_of_sig2 u))] H in proj2_sig (sig_of_sig2 u))
  (rew dependent [fun a x0 => R a (rew [P] x0 in proj1_sig (sig_of_sig2 u))] H in proj3_sig u).
Proof. destruct H, u. reflexivity. Defined.

Lemma eq_sig2_nondep {A : Type} {B C : Prop} (u v : {_ : A | B & C}) :
  proj1_sig (sig_of_sig2 u) = proj1_sig (sig_of_sig2 v) -> proj2_sig (sig_of_sig2 u) = proj2_sig (sig_of_sig2 v) ->
  proj3_sig u = proj3_sig v -> u = v.
Proof. destruct u, v. simpl. intros [] [] []. reflexivity. Defined.

(** ** Pairs *)

Section EqualPairs.
Context {A : Type} {P : A -> Type}.

Local Notation pairs := ({a : A & P a}).
Local Notation witness u := (projT1 u).
Local Notation first u := (projT2 u).
Local Notation move p x := (rew [fun a : A => P a] p in x).

Lemma projT1_eq {u v : pairs} : u = v -> witness u = witness v.
Proof. intros []. reflexivity. Defined.

Lemma sigT_eta (p : pairs) : p = existT (fun a : A => P a) (witness p) (first p).
Proof. destruct p. reflexivity. Defined.

Lemma projT2_eq {u v : pairs} (p : u = v) : move (projT1_eq p) (first u) = first v.
Proof. destruct p. reflexivity. Defined.

Lemma eq_existT_curried {u1 v1 : A} {u2 : P u1} {v2 : P v1} (p : u1 = v1) :
  rew [P] p in u2 = v2 -> existT P u1 u2 = existT P v1 v2.
Proof. simpl in *. destruct p. simpl. intros []. reflexivity. Defined.

Lemma eq_existT_l {u1 : A} {u2 : P u1} {v : pairs} (p : u1 = witness v) :
  move p u2 = first v -> existT (fun a : A => P a) u1 u2 = v.
Proof. destruct v. simpl in *. destruct p. simpl. intros []. reflexivity. Defined.

Lemma eq_existT_r {u : pairs} {v1 : A} {v2 : P v1} (p : witness u = v1) :
  move p (first u) = v2 -> u = existT (fun a : A => P a) v1 v2.
Proof. destruct u. simpl in *. destruct p. simpl. intros []. reflexivity. Defined.

Lemma eq_existT_uncurried {u1 v1 : A} {u2 : P u1} {v2 : P v1} :
  {p : u1 = v1 & rew [P] p in u2 = v2} -> existT P u1 u2 = existT P v1 v2.
Proof. intros [index first]. simpl in *. destruct index, first. reflexivity. Defined.

Lemma eq_sigT (u v : pairs) (p : witness u = witness v) : move p (first u) = first v -> u = v.
Proof. destruct u, v. simpl in *. destruct p. simpl. intros []. reflexivity. Defined.

Lemma eq_sigT_hprop : (forall (x : A) (p q : P x), p = q) -> forall u v : pairs, witness u = witness v -> u = v.
Proof. intros unique [u1 u2] [v1 v2] same. simpl in same. destruct same, (unique u1 u2 v2). reflexivity. Defined.

Lemma eq_sigT_uncurried (u v : pairs) : {p : witness u = witness v & move p (first u) = first v} -> u = v.
Proof. destruct u, v. intros [index first]. simpl in *. destruct index, first. reflexivity. Defined.

Lemma eq_sigT_ind {u v : pairs} (Q : u = v -> Prop) :
  (forall (p : witness u = witness v) (q : move p (first u) = first v), Q (eq_sigT u v p q)) -> forall p : u = v, Q p.
Proof. intros every p. destruct p, u. exact (every eq_refl eq_refl). Defined.

Lemma eq_sigT_rec {u v : pairs} (Q : u = v -> Set) :
  (forall (p : witness u = witness v) (q : move p (first u) = first v), Q (eq_sigT u v p q)) -> forall p : u = v, Q p.
Proof. intros every p. destruct p, u. exact (every eq_refl eq_refl). Defined.

Lemma eq_sigT_rect {u v : pairs} (Q : u = v -> Type) :
  (forall (p : witness u = witness v) (q : move p (first u) = first v), Q (eq_sigT u v p q)) -> forall p : u = v, Q p.
Proof. intros every p. destruct p, u. exact (every eq_refl eq_refl). Defined.

Lemma eq_sigT_hprop_iff : (forall (x : A) (p q : P x), p = q) -> forall u v : pairs, u = v <-> witness u = witness v.
Proof. intros unique u v. split; [intros []; reflexivity | apply eq_sigT_hprop, unique]. Defined.

Lemma eq_sigT_ind_uncurried {u v : pairs} (Q : u = v -> Prop) :
  (forall pq : exists p : witness u = witness v, move p (first u) = first v,
  Q (eq_sigT u v (ex_proj1 pq) (ex_proj2 pq))) -> forall p : u = v, Q p.
Proof. intros every. apply eq_sigT_rect. intros p q. exact (every (ex_intro _ p q)). Defined.

Lemma eq_sigT_rec_uncurried {u v : pairs} (Q : u = v -> Set) :
  (forall pq : exists p : witness u = witness v, move p (first u) = first v,
  Q (eq_sigT u v (ex_proj1 pq) (ex_proj2 pq))) -> forall p : u = v, Q p.
Proof. intros every. apply eq_sigT_rect. intros p q. exact (every (ex_intro _ p q)). Defined.

Lemma eq_sigT_rect_existT {u1 : A} {u2 : P u1} {v1 : A} {v2 : P v1} (Q : existT P u1 u2 = existT P v1 v2 -> Type) :
  (forall (p : u1 = v1) (q : rew [P] p in u2 = v2), Q (eq_existT_curried p q)) ->
  forall p : existT P u1 u2 = existT P v1 v2, Q p.
Proof. intros every. apply eq_sigT_rect. exact every. Defined.

Lemma eq_sigT_rect_existT_l {u1 : A} {u2 : P u1} {v : pairs} (Q : existT (fun a : A => P a) u1 u2 = v -> Type) :
  (forall (p : u1 = witness v) (q : move p u2 = first v), Q (eq_existT_l p q)) ->
  forall p : existT (fun a : A => P a) u1 u2 = v, Q p.
Proof. intros every p. destruct p. exact (every eq_refl eq_refl). Defined.

Lemma eq_sigT_rect_existT_r {u : pairs} {v1 : A} {v2 : P v1} (Q : u = existT (fun a : A => P a) v1 v2 -> Type) :
  (forall (p : witness u = v1) (q : move p (first u) = v2), Q (eq_existT_r p q)) ->
  forall p : u = existT (fun a : A => P a) v1 v2, Q p.
Proof. destruct u. intros every. apply eq_sigT_rect. exact every. Defined.

Lemma eq_sigT_rect_uncurried {u v : pairs} (Q : u = v -> Type) :
  (forall pq : exists p : witness u = witness v, move p (first u) = first v,
  Q (eq_sigT u v (ex_proj1 pq) (ex_proj2 pq))) -> forall p : u = v, Q p.
Proof. intros every. apply eq_sigT_rect. intros p q. exact (every (ex_intro _ p q)). Defined.

Lemma eq_sigT_uncurried_iff (u v : pairs) : u = v <-> {p : witness u = witness v & move p (first u) = first v}.
Proof. split; [intros []; exists eq_refl; reflexivity | apply eq_sigT_uncurried]. Defined.

End EqualPairs.

Lemma rew_sigT {A : Type} {x : A} {P : A -> Type} (Q : forall a : A, P a ->
    Prop) (u : {p : P x & Q x p}) {y : A} (H : x = y) :
  rew [fun a : A => {p : P a & Q a p}] H in u =
  existT (Q y) (rew [P] H in projT1 u) (rew dependent [fun a x0 => Q a (rew [P] x0 in projT1 u)] H in projT2 u).
Proof. destruct H, u. reflexivity. Defined.

Lemma eq_sigT_nondep {A B : Type} (u v : {_ : A & B}) : projT1 u = projT1 v -> projT2 u = projT2 v -> u = v.
Proof. destruct u, v. simpl. intros [] []. reflexivity. Defined.

(** ** Triples *)

Section EqualTriples.
Context {A : Type} {P Q : A -> Type}.

Local Notation pairs := ({a : A & P a & Q a}).
Local Notation witness u := (projT1 (sigT_of_sigT2 u)).
Local Notation first u := (projT2 (sigT_of_sigT2 u)).
Local Notation second u := (projT3 u).
Local Notation move p x := (rew [fun a : A => P a] p in x).
Local Notation move' p x := (rew [fun a : A => Q a] p in x).

Lemma projT1_of_sigT2_eq {u v : pairs} : u = v -> witness u = witness v.
Proof. intros []. reflexivity. Defined.

Lemma sigT2_eta (p : pairs) : p = existT2 (fun a : A => P a) (fun a : A => Q a) (witness p) (first p) (second p).
Proof. destruct p. reflexivity. Defined.

Lemma sigT_of_sigT2_eq {u v : pairs} : u = v -> sigT_of_sigT2 u = sigT_of_sigT2 v.
Proof. intros []. reflexivity. Defined.

Lemma projT2_of_sigT2_eq {u v : pairs} (p : u = v) : move (projT1_of_sigT2_eq p) (first u) = first v.
Proof. destruct p. reflexivity. Defined.

Lemma projT3_eq {u v : pairs} (p : u = v) : move' (projT1_of_sigT2_eq p) (second u) = second v.
Proof. destruct p. reflexivity. Defined.

Lemma eq_existT2_curried {u1 v1 : A} {u2 : P u1} {v2 : P v1} {u3 : Q u1} {v3 : Q v1} (p : u1 = v1) :
  rew [P] p in u2 = v2 -> rew [Q] p in u3 = v3 -> existT2 P Q u1 u2 u3 = existT2 P Q v1 v2 v3.
Proof. simpl in *. destruct p. simpl. intros [] []. reflexivity. Defined.

Lemma eq_existT2_l {u1 : A} {u2 : P u1} {u3 : Q u1} {v : pairs} (p : u1 = witness v) :
  move p u2 = first v -> move' p u3 = second v -> existT2 P Q u1 u2 u3 = v.
Proof. destruct v. simpl in *. destruct p. simpl. intros [] []. reflexivity. Defined.

Lemma eq_existT2_r {u : pairs} {v1 : A} {v2 : P v1} {v3 : Q v1} (p : witness u = v1) :
  move p (first u) = v2 -> move' p (second u) = v3 -> u = existT2 P Q v1 v2 v3.
Proof. destruct u. simpl in *. destruct p. simpl. intros [] []. reflexivity. Defined.

Lemma eq_existT2_uncurried {u1 v1 : A} {u2 : P u1} {v2 : P v1} {u3 : Q u1} {v3 : Q v1} :
  {p : u1 = v1 & rew [P] p in u2 = v2 & rew [Q] p in u3 = v3} -> existT2 P Q u1 u2 u3 = existT2 P Q v1 v2 v3.
Proof. intros [index first second]. simpl in *. destruct index, first, second. reflexivity. Defined.

Lemma eq_sigT2 (u v : pairs) (p : witness u = witness v) :
  move p (first u) = first v -> move' p (second u) = second v -> u = v.
Proof. destruct u, v. simpl in *. destruct p. simpl. intros [] []. reflexivity. Defined.

Lemma eq_sigT2_uncurried (u v : pairs) :
  {p : witness u = witness v & move p (first u) = first v & move' p (second u) = second v} -> u = v.
Proof. destruct u, v. intros [index first second]. simpl in *. destruct index, first, second. reflexivity. Defined.

Lemma eq_sigT2_hprop :
  (forall (x : A) (p q : Q x), p = q) -> forall u v : pairs, sigT_of_sigT2 u = sigT_of_sigT2 v -> u = v.
Proof.
  intros unique u v same. apply eq_sigT2 with (projT1_eq same); [exact (projT2_eq same) | apply unique].
Defined.

Lemma eq_sigT2_ind {u v : pairs} (R : u = v -> Prop) :
  (forall (p : witness u = witness v) (q : move p (first u) = first v) (r : move' p (second u) = second v),
  R (eq_sigT2 u v p q r)) -> forall p : u = v, R p.
Proof. intros every p. destruct p, u. exact (every eq_refl eq_refl eq_refl). Defined.

Lemma eq_sigT2_rec {u v : pairs} (R : u = v -> Set) :
  (forall (p : witness u = witness v) (q : move p (first u) = first v) (r : move' p (second u) = second v),
  R (eq_sigT2 u v p q r)) -> forall p : u = v, R p.
Proof. intros every p. destruct p, u. exact (every eq_refl eq_refl eq_refl). Defined.

Lemma eq_sigT2_rect {u v : pairs} (R : u = v -> Type) :
  (forall (p : witness u = witness v) (q : move p (first u) = first v) (r : move' p (second u) = second v),
  R (eq_sigT2 u v p q r)) -> forall p : u = v, R p.
Proof. intros every p. destruct p, u. exact (every eq_refl eq_refl eq_refl). Defined.

Lemma eq_sigT2_hprop_iff :
  (forall (x : A) (p q : Q x), p = q) -> forall u v : pairs, u = v <-> sigT_of_sigT2 u = sigT_of_sigT2 v.
Proof. intros unique u v. split; [intros []; reflexivity | apply eq_sigT2_hprop, unique]. Defined.

Lemma eq_sigT2_ind_uncurried {u v : pairs} (R : u = v -> Prop) :
  (forall pqr : exists2 p : witness u = witness v, move p (first u) = first v & move' p (second u) = second v,
  R (eq_sigT2 u v (ex_proj1 (ex_of_ex2 pqr)) (ex_proj2 (ex_of_ex2 pqr)) (ex_proj3 pqr))) -> forall p : u = v, R p.
Proof. intros every. apply eq_sigT2_rect. intros p q r. exact (every (ex_intro2 _ _ p q r)). Defined.

Lemma eq_sigT2_rec_uncurried {u v : pairs} (R : u = v -> Set) :
  (forall pqr : exists2 p : witness u = witness v, move p (first u) = first v & move' p (second u) = second v,
  R (eq_sigT2 u v (ex_proj1 (ex_of_ex2 pqr)) (ex_proj2 (ex_of_ex2 pqr)) (ex_proj3 pqr))) -> forall p : u = v, R p.
Proof. intros every. apply eq_sigT2_rect. intros p q r. exact (every (ex_intro2 _ _ p q r)). Defined.

Lemma eq_sigT2_rect_existT2 {u1 : A} {u2 : P u1} {u3 : Q u1} {v1 : A} {v2 : P v1} {v3 : Q v1}
    (R : existT2 P Q u1 u2 u3 = existT2 P Q v1 v2 v3 -> Type) :
  (forall (p : u1 = v1) (q : rew [P] p in u2 = v2) (r : rew [Q] p in u3 = v3), R (eq_existT2_curried p q r)) ->
  forall p : existT2 P Q u1 u2 u3 = existT2 P Q v1 v2 v3, R p.
Proof. intros every. apply eq_sigT2_rect. exact every. Defined.

Lemma eq_sigT2_rect_existT2_l {u1 : A} {u2 : P u1} {u3 : Q u1} {v : pairs} (R : existT2 P Q u1 u2 u3 = v -> Type) :
  (forall (p : u1 = witness v) (q : move p u2 = first v) (r : move' p u3 = second v), R (eq_existT2_l p q r)) ->
  forall p : existT2 P Q u1 u2 u3 = v, R p.
Proof. intros every p. destruct p. exact (every eq_refl eq_refl eq_refl). Defined.

Lemma eq_sigT2_rect_existT2_r {u : pairs} {v1 : A} {v2 : P v1} {v3 : Q v1} (R : u = existT2 P Q v1 v2 v3 -> Type) :
  (forall (p : witness u = v1) (q : move p (first u) = v2) (r : move' p (second u) = v3), R (eq_existT2_r p q r)) ->
  forall p : u = existT2 P Q v1 v2 v3, R p.
Proof. destruct u. intros every. apply eq_sigT2_rect. exact every. Defined.

Lemma eq_sigT2_rect_uncurried {u v : pairs} (R : u = v -> Type) :
  (forall pqr : exists2 p : witness u = witness v, move p (first u) = first v & move' p (second u) = second v,
  R (eq_sigT2 u v (ex_proj1 (ex_of_ex2 pqr)) (ex_proj2 (ex_of_ex2 pqr)) (ex_proj3 pqr))) -> forall p : u = v, R p.
Proof. intros every. apply eq_sigT2_rect. intros p q r. exact (every (ex_intro2 _ _ p q r)). Defined.

Lemma eq_sigT2_uncurried_iff (u v : pairs) :
  u = v <-> {p : witness u = witness v & move p (first u) = first v & move' p (second u) = second v}.
Proof. split; [intros []; exists eq_refl; reflexivity | apply eq_sigT2_uncurried]. Defined.

End EqualTriples.

Lemma rew_sigT2 {A : Type} {x : A} {P : A -> Type} (Q R : forall a : A, P a ->
    Prop) (u : {p : P x & Q x p & R x p}) {y : A} (H : x = y) :
  rew [fun a : A => {p : P a & Q a p & R a p}] H in u =
  existT2 (Q y) (R y) (rew [P] H in projT1 (sigT_of_sigT2 u))
  (rew dependent [fun a x0 => Q a (rew [P] x0 in projT1 (sigT_of_sigT2 u))] H in projT2 (sigT_of_sigT2 u))
  (rew dependent [fun a x0 => R a (rew [P] x0 in projT1 (sigT_of_sigT2 u))] H in projT3 u).
Proof. destruct H, u. reflexivity. Defined.

Lemma eq_sigT2_nondep {A B C : Type} (u v : {_ : A & B & C}) :
  projT1 (sigT_of_sigT2 u) = projT1 (sigT_of_sigT2 v) -> projT2 (sigT_of_sigT2 u) = projT2 (sigT_of_sigT2 v) ->
  projT3 u = projT3 v -> u = v.
Proof. destruct u, v. simpl. intros [] [] []. reflexivity. Defined.

(** ** The algebra of these equalities *)

Lemma eq_existT_curried_map {A A' : Type} {P : A -> Type} {P' : A' -> Type} (f : A -> A') (g : forall u : A, P u ->
    P' (f u)) {u1 v1 : A} {u2 : P u1} {v2 : P v1} (p : u1 = v1) (q : rew [P] p in u2 = v2) :
  f_equal (fun x : sigT P => existT P' (f (projT1 x)) (g (projT1 x) (projT2 x))) (eq_existT_curried p q) =
  eq_existT_curried (f_equal f p) (f_equal_dep2 f g p q).
Proof. destruct p, q. reflexivity. Defined.

Lemma eq_existT_curried_trans {A : Type} {P : A ->
    Type} {u1 v1 w1 : A} {u2 : P u1} {v2 : P v1} {w2 : P w1} (p : u1 = v1) (q : rew [P] p in u2 = v2) (p' : v1 = w1)
    (q' : rew [P] p' in v2 = w2) :
  eq_trans (eq_existT_curried p q) (eq_existT_curried p' q') =
  eq_existT_curried (eq_trans p p') (eq_trans_map p p' q q').
Proof. destruct p', q', p, q. reflexivity. Defined.

Lemma eq_existT_curried_congr {A : Type} {P : A ->
    Type} {u1 v1 : A} {u2 : P u1} {v2 : P v1} {p p' : u1 = v1} {q : rew [P] p in u2 = v2} {q' : rew [P] p' in u2 =
    v2} (r : p = p') :
  rew [fun H : u1 = v1 => rew [P] H in u2 = v2] r in q = q' -> eq_existT_curried p q = eq_existT_curried p' q'.
Proof. destruct r. intros []. reflexivity. Defined.

(** * Names that Coq 8.16 no longer has *)

Notation sigS := sigT (only parsing).
Notation existS := existT (only parsing).
Notation projS1 := projT1 (only parsing).
Notation projS2 := projT2 (only parsing).
