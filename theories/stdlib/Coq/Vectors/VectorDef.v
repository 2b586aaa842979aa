(** Lists whose length is part of their type. *)

Require Import Coq.Arith.Arith_base.
Require Coq.Vectors.Fin.

Inductive t (A : Type) : nat -> Type :=
| nil : t A 0
| cons : forall (h : A) (n : nat), t A n -> t A (S n).

Local Notation "[ ]" := (nil _) (format "[ ]").
Local Notation "h :: v" := (cons _ h _ v) (at level 60, right associativity).

(** * Case analysis and induction at a known length *)

Definition case0 {A : Type} (P : t A 0 -> Type) (H : P (nil A)) (v : t A 0) : P v :=
  match v with [] => H | _ :: _ => idProp end.

Definition caseS {A : Type} (P : forall n : nat, t A (S n) -> Type)
    (H : forall (h : A) (n : nat) (t : t A n), P n (h :: t)) {n : nat} (v : t A (S n)) : P n v :=
  match v with [] => idProp | cons _ h k rest => H h k rest end.

Definition caseS' {A : Type} {n : nat} (v : t A (S n)) :
    forall (P : t A (S n) -> Type) (H : forall (h : A) (t : t A n), P (h :: t)), P v :=
  match v with [] => idProp | h :: rest => fun _ H => H h rest end.

Definition rectS {A : Type} (P : forall n : nat, t A (S n) -> Type)
    (bas : forall a : A, P 0 (a :: []))
    (rect : forall (a : A) (n : nat) (v : t A (S n)), P n v -> P (S n) (a :: v)) :=
  fix rectS_fix (n : nat) {struct n} : forall v : t A (S n), P n v :=
    match n with
    | O => fun v => caseS' v (P 0) (fun a => case0 (fun rest => P 0 (a :: rest)) (bas a))
    | S k => fun v => caseS' v (P (S k)) (fun a rest => rect a k rest (rectS_fix k rest))
    end.
Arguments rectS {A} P bas rect {n} v.

Definition rect2 {A B : Type} (P : forall n : nat, t A n -> t B n -> Type) (bas : P 0 [] [])
    (rect : forall (n : nat) (v1 : t A n) (v2 : t B n),
       P n v1 v2 -> forall (a : A) (b : B), P (S n) (a :: v1) (b :: v2)) :=
  fix rect2_fix (n : nat) (v1 : t A n) {struct v1} : forall v2 : t B n, P n v1 v2 :=
    match v1 as v in t _ k return forall v2 : t B k, P k v v2 with
    | [] => fun v2 => case0 (P 0 []) bas v2
    | cons _ h1 k t1 => fun v2 =>
        caseS' v2 (P (S k) (h1 :: t1)) (fun h2 t2 => rect k t1 t2 (rect2_fix k t1 t2) h1 h2)
    end.
Arguments rect2 {A B} P bas rect {n} v1 v2.

(** * Access *)

Definition hd {A : Type} := @caseS A (fun _ _ => A) (fun h _ _ => h).
Arguments hd {A} {n} v.
Definition tl {A : Type} := @caseS A (fun n _ => t A n) (fun _ _ rest => rest).
Arguments tl {A} {n} v.
Definition last {A : Type} := @rectS A (fun _ _ => A) (fun a => a) (fun _ _ _ found => found).
Arguments last {A} {n} v.

Definition uncons {A : Type} {n : nat} (v : t A (S n)) : A * t A n := (hd v, tl v).

Definition nth {A : Type} :=
  fix nth_fix (m : nat) (v' : t A m) (p : Fin.t m) {struct p} : A :=
    match p in Fin.t k return t A k -> A with
    | Fin.F1 => fun v => hd v
    | Fin.FS p' => fun v => nth_fix _ (tl v) p'
    end v'.
Arguments nth {A} {m} v' p.

Definition nth_order {A : Type} {n : nat} (v : t A n) {p : nat} (H : p < n) : A :=
  nth v (Fin.of_nat_lt H).

(** * Building *)

Definition const {A : Type} (a : A) : forall n : nat, t A n :=
  nat_rect (t A) [] (fun n rest => cons A a n rest).

Fixpoint replace {A : Type} {n : nat} (v : t A n) (p : Fin.t n) (a : A) {struct p} : t A n :=
  match p in Fin.t k return t A k -> t A k with
  | @Fin.F1 k => fun v' => caseS' v' (fun _ => t A (S k)) (fun _ rest => a :: rest)
  | @Fin.FS k p' => fun v' => caseS' v' (fun _ => t A (S k)) (fun h rest => h :: replace rest p' a)
  end v.

Definition replace_order {A : Type} {n : nat} (v : t A n) {p : nat} (H : p < n) : A -> t A n :=
  replace v (Fin.of_nat_lt H).

Fixpoint shiftin {A : Type} {n : nat} (a : A) (v : t A n) {struct v} : t A (S n) :=
  match v in t _ k return t A (S k) with
  | [] => a :: []
  | h :: rest => h :: shiftin a rest
  end.

Definition shiftout {A : Type} :=
  @rectS A (fun n _ => t A n) (fun _ => []) (fun h _ _ rest => h :: rest).
Arguments shiftout {A} {n} v.

Definition shiftrepeat {A : Type} :=
  @rectS A (fun n _ => t A (S (S n))) (fun h => h :: h :: []) (fun h _ _ rest => h :: rest).
Arguments shiftrepeat {A} {n} v.

Fixpoint take {A : Type} {n : nat} (p : nat) (le : p <= n) (v : t A n) {struct p} : t A p :=
  match p return p <= n -> t A p with
  | O => fun _ => []
  | S p' =>
      match v in t _ k return S p' <= k -> t A (S p') with
      | [] => fun le => False_rect _ (Nat.nle_succ_0 p' le)
      | h :: rest => fun le => h :: take p' (le_S_n _ _ le) rest
      end
  end le.

Lemma trunc {A : Type} {n : nat} (p : nat) : n > p -> t A n -> t A (n - p).
Proof. intros _ v. exact (take (n - p) (Nat.le_sub_l n p) v). Defined.

Fixpoint append {A : Type} {n p : nat} (v : t A n) (w : t A p) {struct v} : t A (n + p) :=
  match v in t _ k return t A (k + p) with
  | [] => w
  | a :: v' => a :: append v' w
  end.

Fixpoint splitat {A : Type} (l : nat) {r : nat} {struct l} : t A (l + r) -> t A l * t A r :=
  match l return t A (l + r) -> t A l * t A r with
  | O => fun v => ([], v)
  | S l' => fun v => let (front, back) := splitat l' (tl v) in (hd v :: front, back)
  end.

Definition rev {A : Type} {n : nat} (v : t A n) : t A n :=
  t_rect A (fun k _ => t A k) [] (fun h _ _ reversed => shiftin h reversed) n v.

Definition rev_append {A : Type} {n p : nat} (v : t A n) (w : t A p) : t A (n + p) :=
  append (rev v) w.

(** * Traversals *)

Definition map {A B : Type} (f : A -> B) :=
  fix map_fix (n : nat) (v : t A n) {struct v} : t B n :=
    match v in t _ k return t B k with
    | [] => []
    | a :: v' => f a :: map_fix _ v'
    end.
Arguments map {A B} f {n} v.

Definition map2 {A B C : Type} (g : A -> B -> C) {n : nat} (v1 : t A n) (v2 : t B n) : t C n :=
  rect2 (fun k _ _ => t C k) [] (fun _ _ _ rest a b => g a b :: rest) v1 v2.

Definition fold_left {A B : Type} (f : B -> A -> B) :=
  fix fold_left_fix (b : B) (n : nat) (v : t A n) {struct v} : B :=
    match v with
    | [] => b
    | a :: w => fold_left_fix (f b a) _ w
    end.
Arguments fold_left {A B} f b {n} v.

Definition fold_right {A B : Type} (f : A -> B -> B) :=
  fix fold_right_fix (n : nat) (v : t A n) (b : B) {struct v} : B :=
    match v with
    | [] => b
    | a :: w => f a (fold_right_fix _ w b)
    end.
Arguments fold_right {A B} f {n} v b.

Definition fold_left2 {A B C : Type} (f : A -> B -> C -> A) (a : A) {n : nat} (v : t B n)
    (w : t C n) : A :=
  rect2 (fun _ _ _ => A -> A) (fun x => x) (fun _ _ _ rest b c x => rest (f x b c)) v w a.

Definition fold_right2 {A B C : Type} (g : A -> B -> C -> C) (c : C) :=
  @rect2 A B (fun _ _ _ => C) c (fun _ _ _ rest a b => g a b rest).

(** * Predicates *)

Inductive In {A : Type} (a : A) : forall {n : nat}, t A n -> Prop :=
| In_cons_hd {m : nat} (v : t A m) : In a (a :: v)
| In_cons_tl {m : nat} (x : A) (v : t A m) : In a v -> In a (x :: v).

Inductive Forall {A : Type} (P : A -> Prop) : forall {n : nat}, t A n -> Prop :=
| Forall_nil : Forall P []
| Forall_cons {n : nat} (x : A) (v : t A n) : P x -> Forall P v -> Forall P (x :: v).

Inductive Exists {A : Type} (P : A -> Prop) : forall {n : nat}, t A n -> Prop :=
| Exists_cons_hd {m : nat} (x : A) (v : t A m) : P x -> Exists P (x :: v)
| Exists_cons_tl {m : nat} (x : A) (v : t A m) : Exists P v -> Exists P (x :: v).

Inductive Forall2 {A B : Type} (P : A -> B -> Prop) : forall {n : nat}, t A n -> t B n -> Prop :=
| Forall2_nil : Forall2 P [] []
| Forall2_cons {m : nat} (x1 : A) (x2 : B) (v1 : t A m) (v2 : t B m) :
    P x1 x2 -> Forall2 P v1 v2 -> Forall2 P (x1 :: v1) (x2 :: v2).

Inductive Exists2 {A B : Type} (P : A -> B -> Prop) : forall {n : nat}, t A n -> t B n -> Prop :=
| Exists2_cons_hd {m : nat} (x1 : A) (x2 : B) (v1 : t A m) (v2 : t B m) :
    P x1 x2 -> Exists2 P (x1 :: v1) (x2 :: v2)
| Exists2_cons_tl {m : nat} (x1 : A) (x2 : B) (v1 : t A m) (v2 : t B m) :
    Exists2 P v1 v2 -> Exists2 P (x1 :: v1) (x2 :: v2).

#[global] Hint Constructors In Forall Exists Forall2 Exists2 : core.

(** * Lists *)

Fixpoint of_list {A : Type} (l : list A) : t A (length l) :=
  match l return t A (length l) with
  | Datatypes.nil => []
  | Datatypes.cons h rest => h :: of_list rest
  end.

Definition to_list {A : Type} {n : nat} (v : t A n) : list A :=
  Eval cbv delta beta in fold_right (@Datatypes.cons A) v Datatypes.nil.

Declare Scope vector_scope.
Delimit Scope vector_scope with vector.

Module VectorNotations.
Notation "[ ]" := (nil _) (format "[ ]") : vector_scope.
Notation "h :: t" := (cons _ h _ t) (at level 60, right associativity) : vector_scope.
Notation "[ x ]" := (cons _ x _ (nil _)) : vector_scope.
Notation "[ x ; y ; .. ; z ]" := (cons _ x _ (cons _ y _ .. (cons _ z _ (nil _)) ..)) : vector_scope.
Notation "v [@ p ]" := (nth v p) (at level 1, format "v [@ p ]") : vector_scope.
Infix "++" := append : vector_scope.
Open Scope vector_scope.
End VectorNotations.
