(** A lambda calculus whose contexts give each variable a quantity.

    The typing rules only ever split contexts; they never count. Yet the quantity
    that a context gives a variable is exactly the quantity of its occurrences in
    the term ([usage_soundness]). Hence a linear function uses its argument once,
    and a function of an erased argument does not use it at all.

    Variables are de Bruijn indices: 0 is the nearest binder. *)

Require Import List.
Require Import Meta.Quantities.Semiring.
Import ListNotations.

Local Open Scope quantity_scope.

(** * Syntax *)

(** A function of type [Arrow q A B] uses its argument at quantity [q]. *)
Inductive type : Set :=
| Base : type
| Arrow : quantity -> type -> type -> type
| Tensor : type -> type -> type.

(** An application records the quantity at which it passes its argument, so
    that occurrences can be weighed without knowing any type. *)
Inductive term : Set :=
| Var : nat -> term
| Lam : quantity -> type -> term -> term
| App : quantity -> term -> term -> term
| Pair : term -> term -> term.

(** The quantity of the occurrences of the variable [x] in [t]. *)
Fixpoint occurrences (x : nat) (t : term) : quantity :=
  match t with
  | Var y => if Nat.eqb x y then One else Zero
  | Lam _ _ body => occurrences (S x) body
  | App q f a => occurrences x f + q * occurrences x a
  | Pair a b => occurrences x a + occurrences x b
  end.

(** * Contexts *)

Definition context : Set := list (quantity * type).

Definition quantity_of (G : context) (x : nat) : quantity := nth x (map fst G) Zero.

(** Every variable has quantity [Zero]. *)
Inductive unused : context -> Prop :=
| unused_nil : unused []
| unused_cons : forall G A, unused G -> unused ((Zero, A) :: G).

(** [only G x A]: [x] has type [A] and quantity [One], and all else is unused. *)
Inductive only : context -> nat -> type -> Prop :=
| only_here : forall G A, unused G -> only ((One, A) :: G) 0 A
| only_there : forall G x A B, only G x A -> only ((Zero, B) :: G) (S x) A.

(** [splits q G L R]: the three have the same types, and [G] is [L + q * R]. *)
Inductive splits (q : quantity) : context -> context -> context -> Prop :=
| splits_nil : splits q [] [] []
| splits_cons : forall G L R l r A,
    splits q G L R -> splits q ((l + q * r, A) :: G) ((l, A) :: L) ((r, A) :: R).

(** * Typing *)

Inductive typed : context -> term -> type -> Prop :=
| typed_var : forall G x A, only G x A -> typed G (Var x) A
| typed_lam : forall G used q A B body,
    typed ((used, A) :: G) body B -> used <= q -> typed G (Lam q A body) (Arrow q A B)
| typed_app : forall G L R q f a A B,
    splits q G L R -> typed L f (Arrow q A B) -> typed R a A -> typed G (App q f a) B
| typed_pair : forall G L R a b A B,
    splits One G L R -> typed L a A -> typed R b B -> typed G (Pair a b) (Tensor A B).

(** * What each kind of context gives a variable *)

Lemma unused_quantity : forall G, unused G -> forall x, quantity_of G x = Zero.
Proof.
  intros G all_zero. induction all_zero as [| G A _ IH]; intros [|x].
  - reflexivity.
  - reflexivity.
  - reflexivity.
  - exact (IH x).
Qed.

Lemma only_quantity : forall G y A,
  only G y A -> forall x, quantity_of G x = occurrences x (Var y).
Proof.
  intros G y A single. induction single as [G A rest_unused | G y A B _ IH]; intros [|x].
  - reflexivity.
  - exact (unused_quantity G rest_unused x).
  - reflexivity.
  - exact (IH x).
Qed.

Lemma splits_quantity : forall q G L R,
  splits q G L R -> forall x, quantity_of G x = quantity_of L x + q * quantity_of R x.
Proof.
  intros q G L R parts. induction parts as [| G L R l r A _ IH]; intros x.
  - rewrite (unused_quantity _ unused_nil x), mul_zero_r. reflexivity.
  - destruct x as [|x]; [reflexivity | exact (IH x)].
Qed.

(** * Soundness *)

Theorem usage_soundness : forall G t A,
  typed G t A -> forall x, quantity_of G x = occurrences x t.
Proof.
  intros G t A typing.
  induction typing as [G y A single | G used q A B body _ IH _
                      | G L R q f a A B parts _ IHf _ IHa
                      | G L R a b A B parts _ IHa _ IHb]; intros x.
  - exact (only_quantity G y A single x).
  - exact (IH (S x)).
  - rewrite (splits_quantity q G L R parts), IHf, IHa. reflexivity.
  - rewrite (splits_quantity One G L R parts), IHa, IHb. reflexivity.
Qed.

Corollary function_keeps_its_promise : forall G q A body T,
  typed G (Lam q A body) T -> occurrences 0 body <= q.
Proof.
  intros G q A body T typing.
  inversion typing as [| ? used ? ? B ? body_typed allowed | |]; subst.
  rewrite <- (usage_soundness _ _ _ body_typed 0). exact allowed.
Qed.

Corollary linear_argument_used_once : forall G A body T,
  typed G (Lam One A body) T -> occurrences 0 body = One.
Proof.
  intros G A body T typing. apply below_exact.
  - exact (function_keeps_its_promise G One A body T typing).
  - discriminate.
Qed.

Corollary erased_argument_unused : forall G A body T,
  typed G (Lam Zero A body) T -> occurrences 0 body = Zero.
Proof.
  intros G A body T typing. apply below_exact.
  - exact (function_keeps_its_promise G Zero A body T typing).
  - discriminate.
Qed.

(** * Examples *)

Definition duplicate (q : quantity) : term := Lam q Base (Pair (Var 0) (Var 0)).

Example unrestricted_duplicate_accepted :
  typed [] (duplicate Many) (Arrow Many Base (Tensor Base Base)).
Proof.
  apply typed_lam with (used := Many).
  - apply typed_pair with (L := [(One, Base)]) (R := [(One, Base)]).
    + exact (splits_cons One [] [] [] One One Base (splits_nil One)).
    + apply typed_var, only_here, unused_nil.
    + apply typed_var, only_here, unused_nil.
  - apply below_refl.
Qed.

Example linear_duplicate_rejected : forall T, ~ typed [] (duplicate One) T.
Proof.
  intros T typing. apply two_uses_of_one_rejected.
  exact (function_keeps_its_promise [] One Base (Pair (Var 0) (Var 0)) T typing).
Qed.
