(* In a proof that ends with Defined, the equality tactics leave terms whose parts a later proof can name. *)
Require Import Coq.Program.Equality.

Parameter (Large : bool -> Type) (Small : bool -> Set) (Holds : bool -> Prop).

Definition by_inversion (a b : bool) (any : forall c, Large c) (H : Some a = Some b) : Large a.
Proof. inversion H. apply any. Defined.

Goal forall a b any H, by_inversion a b any H = by_inversion a b any H.
Proof.
  intros. unfold by_inversion at 1.
  match goal with |- context [eq_rect_r _ _ (f_equal _ _)] => reflexivity end.
Qed.

(* An equation that changes nothing is still a transport. *)
Definition constant (a b : bool) (H : Some a = Some b) : nat.
Proof. inversion H. exact 0. Defined.

Goal forall a H, constant a a H = 0.
Proof.
  intros. dependent destruction H. reflexivity.
Qed.

Goal forall a b H, constant a b H = constant a b H.
Proof.
  intros. unfold constant at 1.
  match goal with |- context [eq_rec_r (fun _ => nat) 0 _] => reflexivity end.
Qed.

Definition forward (a b : bool) (H : a = b) (p : Holds a) : Holds b.
Proof. rewrite H in p. exact p. Defined.

Definition backward (a b : bool) (H : a = b) (p : Holds b) : Holds a.
Proof. rewrite H. exact p. Defined.

Goal forall a b H p q, forward a b H p = q -> backward a b H q = p -> True.
Proof.
  unfold forward, backward. intros a b H p q.
  match goal with |- eq_ind a _ p b H = q -> eq_ind_r _ q H = p -> True => trivial end.
Qed.

Definition impossible (H : true = false) : Small true.
Proof. discriminate H. Defined.

Goal forall H s, impossible H = s -> True.
Proof.
  unfold impossible. intros H s.
  match goal with |- False_rec _ (eq_ind true _ I false H) = s -> True => trivial end.
Qed.

(* [elim_eq_rect] removes one transport, and simplifies nothing. *)
Goal forall (a : bool) (e : a = a) (s : Small a), eq_rect a Small s a e = s /\ 1 + 1 = 2.
Proof.
  intros. elim_eq_rect.
  match goal with |- eq_rect a Small s a eq_refl = s /\ 1 + 1 = 2 => split; reflexivity end.
Qed.

(* Rewriting with a lemma whose instance the statement mentions turns that into [eq_refl]. *)
Axiom involution : forall b, negb (negb b) = b.

Goal forall b (s : Small b) (P : forall c, Small c -> Prop),
  P b s -> P (negb (negb b)) (eq_rec_r Small s (involution b)).
Proof. intros b s P H. rewrite involution. exact H. Qed.

Goal forall b (s : Small b) (P : forall c, Small c -> Prop),
  P (negb (negb b)) (eq_rec_r Small s (involution b)) -> P b s.
Proof. intros b s P H. rewrite involution in H. exact H. Qed.

(* Dependent destruction matches on an equation that it cannot solve, if the goal mentions its proof. *)
Goal forall (f : bool -> bool) b (any : forall c, Small c) (P : forall c, Small c -> Prop) (e : f b = b),
  P (f b) (any (f b)) -> P b (match e in _ = c return Small c with eq_refl => any (f b) end).
Proof.
  intros f b any P e. dependent destruction e.
  match goal with |- _ -> P (f b) (any (f b)) => idtac end.
Abort.
