(** The tactic [order], which decides what follows from comparisons in a total order. *)

Require Import Coq.Structures.Orders.

Module Type IsTotalOrder (O : EqLtLe) := IsEq O <+ IsStrOrder O <+ LeIsLtEq O <+ LtIsTotal O.

Module OrderFacts (Import O : EqLtLe) (P : IsTotalOrder O).
Include EqLtLeNotation O.

Local Existing Instance P.eq_equiv.
Local Existing Instance P.lt_strorder.
Local Existing Instance P.lt_compat.

Lemma eq_refl x : x == x. Proof. reflexivity. Qed.
Lemma eq_sym x y : x == y -> y == x. Proof. apply P.eq_equiv. Qed.
Lemma neq_sym x y : ~ x == y -> ~ y == x. Proof. auto using eq_sym. Qed.
Lemma le_refl x : x <= x. Proof. apply P.le_lteq. right. reflexivity. Qed.
Lemma lt_irrefl x : ~ x < x. Proof. exact (@irreflexivity _ lt _ x). Qed.

Lemma le_trans x y z : x <= y -> y <= z -> x <= z.
Proof. rewrite !P.le_lteq. apply (StrictOrder_PreOrder P.eq_equiv P.lt_strorder P.lt_compat). Qed.

(** Of two elements, just one is below, equal to or above the other. *)
Lemma Private_trichotomy x y :
  x < y /\ ~ x == y /\ ~ y < x /\ x <= y /\ ~ y <= x \/
  ~ x < y /\ x == y /\ ~ y < x /\ x <= y /\ y <= x \/
  ~ x < y /\ ~ x == y /\ y < x /\ ~ x <= y /\ y <= x.
Proof.
  assert (strict : forall a b, a < b -> ~ a == b).
  { intros a b below same. rewrite same in below. exact (lt_irrefl b below). }
  generalize (P.lt_total x y) (P.le_lteq x y) (P.le_lteq y x) (strict x y) (strict y x) (eq_sym x y) (eq_sym y x).
  generalize (@asymmetry _ lt _ x y). tauto.
Qed.

Local Ltac by_trichotomy x y := generalize (Private_trichotomy x y); tauto.

Lemma le_antisym x y : x <= y -> y <= x -> x == y. Proof. by_trichotomy x y. Qed.
Lemma le_neq x y : x <= y -> ~ x == y -> x < y. Proof. by_trichotomy x y. Qed.
Lemma not_neq_eq x y : ~ ~ x == y -> x == y. Proof. by_trichotomy x y. Qed.
Lemma not_ge_lt x y : ~ y <= x -> x < y. Proof. by_trichotomy x y. Qed.
Lemma not_gt_le x y : ~ y < x -> x <= y. Proof. by_trichotomy x y. Qed.

(** What [order] knows of two elements. It makes one of these from each hypothesis that has the type of a
    comparison, whatever name the relation has there. *)
Inductive Private_step (x y : t) : Prop := Private_step_intro : x <= y -> Private_step x y.
Inductive Private_no_path (x y : t) : Prop := Private_no_path_intro : ~ x <= y -> Private_no_path x y.
Inductive Private_no_cycle (x y : t) : Prop := Private_no_cycle_intro : ~ x == y -> Private_no_cycle x y.

Lemma Private_eq x y : x == y -> Private_step x y /\ Private_step y x.
Proof. do 2 constructor; by_trichotomy x y. Qed.

Lemma Private_lt x y : x < y -> Private_step x y /\ Private_no_path y x.
Proof. do 2 constructor; by_trichotomy x y. Qed.

Lemma Private_by_cycle x y : ~ Private_step y x -> x < y.
Proof. auto using not_ge_lt, Private_step_intro. Qed.

Lemma Private_follow x y z : Private_step x y -> y <= z -> x <= z.
Proof. intros [first]. exact (le_trans x y z first). Qed.
End OrderFacts.

Module MakeOrderTac (Import O : EqLtLe) (P : IsTotalOrder O).
Include OrderFacts O P.

(** Proves [x <= z] by a path of steps, each of which serves once. *)
Ltac order_path x z :=
  first [ constr_eq x z; exact (le_refl x)
        | match goal with
          | step : Private_step x ?y |- _ => refine (Private_follow x y z step _); clear step; order_path y z
          end ].

Ltac order_read :=
  match goal with
  | known : ?Q -> False |- _ => change (~ Q) in known
  | known : ~ _ ?x ?y |- _ =>
      first [ pose proof (Private_step_intro y x (not_gt_le y x known))
            | pose proof (Private_no_cycle_intro x y known)
            | destruct (Private_lt y x (not_ge_lt y x known)) ];
      clear known
  | known : _ ?x ?y |- _ =>
      first [ destruct (Private_lt x y known)
            | destruct (Private_eq x y known)
            | pose proof (Private_step_intro x y known) ];
      clear known
  end.

(** Assumes the contrary of the goal, and looks for a strict inequality or a difference that a path refutes. *)
Ltac order :=
  intros; trivial;
  lazymatch goal with
  | |- ~ _ => intro
  | |- _ ?x ?y =>
      tryif first [refine (Private_by_cycle x y _) | refine (not_neq_eq x y _) | refine (not_gt_le x y _)]
      then intro else exfalso
  | |- _ => exfalso
  end;
  repeat order_read;
  match goal with
  | known : Private_no_path ?x ?y |- _ => destruct known as [known]; apply known; order_path x y
  | known : Private_no_cycle ?x ?y |- _ =>
      destruct known as [known]; refine (known (le_antisym x y _ _)); [order_path x y | order_path y x]
  | _ => fail 1 "order cannot solve this goal"
  end.
End MakeOrderTac.

Module OTF_to_OrderTac (OTF : OrderedTypeFull).
Module TO := OTF_to_TotalOrder OTF.
Include !MakeOrderTac OTF TO.
End OTF_to_OrderTac.

Module OT_to_OrderTac (OT : OrderedType).
Module OTF := OT_to_Full OT.
Include !OTF_to_OrderTac OTF.
End OT_to_OrderTac.
