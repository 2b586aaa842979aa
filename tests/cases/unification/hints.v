(* Hints are unified more weakly than the lemmas of apply. *)
Parameters (P : nat -> Prop) (R : nat -> nat -> Prop) (A B : Prop).

(* With nothing to unfold, an evar of type [stack] cannot become a list. *)
Definition stack := list nat.
Inductive filled : stack -> Prop := pushed : forall top rest, A -> filled (cons top rest).
#[local] Hint Constructors filled : core.
Goal A -> exists s, filled s.
Proof. intro a. eexists. Fail solve [eauto]. apply (pushed 0 nil a). Qed.

(* auto may leave a variable inside an evar of the goal. *)
Goal (forall n, A -> R (S n) 0) -> A -> exists m, R m 0.
Proof. intros rule a. eexists. solve [auto]. Unshelve. exact 0. Qed.

Goal (forall n, P n -> R (1 + n) 0) -> P 4 -> R 5 0.
Proof. solve [auto]. Qed.

(* An applied evar is not abstracted over a hypothesis. *)
Goal A -> exists X : nat -> Prop, forall n, X n.
Proof. intro a. eexists. intro n. Fail eassumption. exact a. Qed.

(* A hypothesis is a hint by its head normal form, in which recursive calls keep their name. *)
Fixpoint chain n := match n with 0 => A | S k => B -> chain k end.
Goal forall k, chain (S k) -> B -> chain k.
Proof. solve [auto]. Qed.

(* A match has no head symbol. *)
Goal forall b : bool, (B -> if b then A else B) -> B -> if b then A else B.
Proof. intros b rule fact. Fail solve [auto]. exact (rule fact). Qed.

(* auto comes back for the next success of an external hint. *)
Inductive either : Prop := by_a : A -> either | by_b : B -> either.
#[local] Hint Extern 1 either => constructor : core.
Goal B -> either.
Proof. solve [auto]. Qed.

(* The instances that a name after using inserts are found before the goal is looked at. *)
Class Known (n : nat) := { witness : n = n }.
Axiom by_instance : forall {n} {known : Known n}, P n.
Goal Known 1 -> Known 2 -> P 1 /\ P 2.
Proof. intros one two. split. Fail solve [auto using by_instance]. apply by_instance. solve [auto using by_instance]. Qed.

(* The subgoals of a hint from a functor are spelled as its argument spells them. *)
Module Type Signature.
  Parameter start : nat.
  Parameter rule : P start -> B.
End Signature.
Module Hinted (Given : Signature).
  #[export] Hint Resolve Given.rule : given.
End Hinted.
Module Argument.
  Definition start := 7.
  Axiom rule : P 7 -> B.
End Argument.
Module Import Applied := Hinted Argument.
#[local] Hint Extern 1 (P 7) => admit : given.
Goal B.
Proof. solve [auto with given]. Abort.

(* A guess for an applied variable must not end in a universe inconsistency. *)
Require Import Program.Equality.
Goal forall (T : Type) (x y : option T), (A -> False) -> A -> x = y.
Proof. intros T x y refuted fact. solve [auto with eqdep exfalso]. Qed.
