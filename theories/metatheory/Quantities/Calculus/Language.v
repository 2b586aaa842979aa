(** An affine calculus with functions, pairs, sums and unit, whose binders carry
    quantities. This file defines it; the others of its folder prove it sound.

    [typed G U t A] says that [t] has type [A] when its variables have the types [G],
    and that it uses them no more than [U] allows. Evaluation is by name, so an
    argument that is not used is not evaluated. *)

Require Import Meta.Quantities.Semiring Meta.Quantities.Contexts.

Local Open Scope quantity_scope.

(** * Syntax *)

Inductive type : Set :=
| Unit : type
| Arrow : quantity -> type -> type -> type
| Tensor : type -> type -> type
| Sum : type -> type -> type.

(** [App q f a] passes [a] at quantity [q]. [Split q p body] binds the components
    of [p] as the variables 1 and 0, and each branch of [Case q s _ _] binds the
    content of [s] as the variable 0; all of those have quantity [q]. *)
Inductive term : Set :=
| Var : nat -> term
| Lam : quantity -> type -> term -> term
| App : quantity -> term -> term -> term
| Tt : term
| Pair : term -> term -> term
| Split : quantity -> term -> term -> term
| Left : term -> term
| Right : term -> term
| Case : quantity -> term -> term -> term -> term.

(** Makes room for a new variable at index [k]. *)
Fixpoint lift (k : nat) (t : term) : term :=
  match t with
  | Var x => Var (skip k x)
  | Lam q A body => Lam q A (lift (S k) body)
  | App q f a => App q (lift k f) (lift k a)
  | Tt => Tt
  | Pair a b => Pair (lift k a) (lift k b)
  | Split q p body => Split q (lift k p) (lift (S (S k)) body)
  | Left a => Left (lift k a)
  | Right b => Right (lift k b)
  | Case q c l r => Case q (lift k c) (lift (S k) l) (lift (S k) r)
  end.

(** Replaces the variable [k] by [s], and closes the gap. [s] may be open: it is
    lifted past each binder. *)
Fixpoint substitute (k : nat) (s t : term) : term :=
  match t with
  | Var x => insert k s Var x
  | Lam q A body => Lam q A (substitute (S k) (lift 0 s) body)
  | App q f a => App q (substitute k s f) (substitute k s a)
  | Tt => Tt
  | Pair a b => Pair (substitute k s a) (substitute k s b)
  | Split q p body => Split q (substitute k s p) (substitute (S (S k)) (lift 0 (lift 0 s)) body)
  | Left a => Left (substitute k s a)
  | Right b => Right (substitute k s b)
  | Case q c l r =>
      Case q (substitute k s c) (substitute (S k) (lift 0 s) l) (substitute (S k) (lift 0 s) r)
  end.

(** * Evaluation *)

Inductive value : term -> Prop :=
| value_lam : forall q A body, value (Lam q A body)
| value_tt : value Tt
| value_pair : forall a b, value (Pair a b)
| value_left : forall a, value (Left a)
| value_right : forall b, value (Right b).

Inductive step : term -> term -> Prop :=
| step_beta : forall p q A body a, step (App q (Lam p A body) a) (substitute 0 a body)
| step_pair : forall q a b body,
    step (Split q (Pair a b) body) (substitute 0 a (substitute 0 (lift 0 b) body))
| step_left : forall q a l r, step (Case q (Left a) l r) (substitute 0 a l)
| step_right : forall q b l r, step (Case q (Right b) l r) (substitute 0 b r)
| step_function : forall q f f' a, step f f' -> step (App q f a) (App q f' a)
| step_split : forall q p p' body, step p p' -> step (Split q p body) (Split q p' body)
| step_case : forall q c c' l r, step c c' -> step (Case q c l r) (Case q c' l r).

(** * Typing

    The parts of a term share its usage, except that the branches of a [Case] each
    get all of theirs, since only one of them runs. What is taken apart must be there
    at run time, hence the premises [One <= q]. *)

Definition context : Set := nat -> option type.

Definition empty : context := fun _ => None.

Inductive typed : context -> usage -> term -> type -> Prop :=
| typed_var : forall G U x A, G x = Some A -> One <= U x -> typed G U (Var x) A
| typed_lam : forall G U q A B body,
    typed (push (Some A) G) (push q U) body B -> typed G U (Lam q A body) (Arrow q A B)
| typed_app : forall G U L R q f a A B,
    typed G L f (Arrow q A B) -> typed G R a A -> L ⊕ q ⊙ R ⊑ U -> typed G U (App q f a) B
| typed_tt : forall G U, typed G U Tt Unit
| typed_pair : forall G U L R a b A B,
    typed G L a A -> typed G R b B -> L ⊕ One ⊙ R ⊑ U -> typed G U (Pair a b) (Tensor A B)
| typed_split : forall G U L R q p body A B T,
    typed G R p (Tensor A B) ->
    typed (push (Some B) (push (Some A) G)) (push q (push q L)) body T ->
    One <= q -> L ⊕ q ⊙ R ⊑ U -> typed G U (Split q p body) T
| typed_left : forall G U a A B, typed G U a A -> typed G U (Left a) (Sum A B)
| typed_right : forall G U b A B, typed G U b B -> typed G U (Right b) (Sum A B)
| typed_case : forall G U L R q c l r A B T,
    typed G R c (Sum A B) ->
    typed (push (Some A) G) (push q L) l T -> typed (push (Some B) G) (push q L) r T ->
    One <= q -> L ⊕ q ⊙ R ⊑ U -> typed G U (Case q c l r) T.

Create HintDb calculus.
#[export] Hint Constructors value step typed : calculus.
