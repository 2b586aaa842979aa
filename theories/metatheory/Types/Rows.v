(** Types whose rows may end in a variable, for RowVariables.v.

    A row variable stands for "whatever other fields there are", and a constraint says
    that it lacks a label. Replacing variables by rows that meet the constraints keeps
    what a row lacks ([lacks_instantiate]) and which rows are the same up to order
    ([same_instantiate]). *)

Require Import PeanoNat List.

Definition label : Set := nat.
Definition row_variable : Set := nat.

Inductive type : Set :=
| Number : type
| Arrow : type -> type -> type
| Fields : row -> type
with row : Set :=
| Closed : row
| Open : row_variable -> row
| Field : label -> type -> row -> row.

Scheme type_induction := Induction for type Sort Prop
with row_induction := Induction for row Sort Prop.

(** * Rows up to order *)

Fixpoint lookup (l : label) (R : row) : option type :=
  match R with
  | Field k A rest => if l =? k then Some A else lookup l rest
  | _ => None
  end.

(** What is left of a row without its fields: [Closed] or a variable. *)
Fixpoint ending (R : row) : row :=
  match R with
  | Field _ _ rest => ending rest
  | _ => R
  end.

Definition same (R S : row) : Prop := ending R = ending S /\ forall l, lookup l R = lookup l S.

Lemma same_swap : forall k l A B R,
  k <> l -> same (Field k A (Field l B R)) (Field l B (Field k A R)).
Proof.
  intros k l A B R distinct. split; [reflexivity |]. intros m. simpl.
  destruct (Nat.eqb_spec m k), (Nat.eqb_spec m l); congruence.
Qed.

(** * Lacking a label *)

(** The pair [(v, l)] says that the variable [v] lacks the label [l]. *)
Definition constraints : Set := list (row_variable * label).

Fixpoint lacks (C : constraints) (R : row) (l : label) : Prop :=
  match R with
  | Closed => True
  | Open v => In (v, l) C
  | Field k _ rest => l <> k /\ lacks C rest l
  end.

Lemma lacks_lookup : forall C R l, lacks C R l -> lookup l R = None.
Proof.
  intros C R l. induction R as [| v | k A R IH]; simpl; [reflexivity | reflexivity |].
  intros [distinct absent]. destruct (Nat.eqb_spec l k); [contradiction | exact (IH absent)].
Qed.

(** * Removing a label *)

Fixpoint without (l : label) (R : row) : row :=
  match R with
  | Field k A rest => if l =? k then without l rest else Field k A (without l rest)
  | _ => R
  end.

Lemma without_absent : forall C R l, lacks C R l -> without l R = R.
Proof.
  intros C R l. induction R as [| v | k A R IH]; simpl; [reflexivity | reflexivity |].
  intros [distinct absent]. rewrite (IH absent).
  destruct (Nat.eqb_spec l k); [contradiction | reflexivity].
Qed.

Lemma lacks_without : forall C R k l, lacks C R k -> lacks C (without l R) k.
Proof.
  intros C R k l. induction R as [| v | m A R IH]; simpl; [auto | auto |].
  intros [distinct absent]. destruct (l =? m); simpl; auto.
Qed.

Lemma ending_without : forall l R, ending (without l R) = ending R.
Proof.
  intros l R. induction R as [| v | k A R IH]; simpl; [reflexivity | reflexivity |].
  destruct (l =? k); exact IH.
Qed.

Lemma lookup_without : forall k l R, lookup k (without l R) = if k =? l then None else lookup k R.
Proof.
  intros k l R. induction R as [| v | m A R IH]; simpl.
  - destruct (k =? l); reflexivity.
  - destruct (k =? l); reflexivity.
  - destruct (Nat.eqb_spec l m); simpl; rewrite IH;
      destruct (Nat.eqb_spec k l), (Nat.eqb_spec k m); congruence.
Qed.

Lemma same_without : forall l R S, same R S -> same (without l R) (without l S).
Proof.
  intros l R S [endings fields]. split.
  - rewrite !ending_without. exact endings.
  - intros k. rewrite !lookup_without, fields. reflexivity.
Qed.

(** * Instantiating row variables *)

Fixpoint instantiate (rows : row_variable -> row) (T : type) : type :=
  match T with
  | Number => Number
  | Arrow A B => Arrow (instantiate rows A) (instantiate rows B)
  | Fields R => Fields (instantiate_row rows R)
  end
with instantiate_row (rows : row_variable -> row) (R : row) : row :=
  match R with
  | Closed => Closed
  | Open v => rows v
  | Field l A rest => Field l (instantiate rows A) (instantiate_row rows rest)
  end.

(** Given the constraints [D], the [rows] lack all that [C] asks of them. *)
Definition meets (D : constraints) (rows : row_variable -> row) (C : constraints) : Prop :=
  forall v l, In (v, l) C -> lacks D (rows v) l.

Lemma instantiate_twice : forall outer inner T,
  instantiate outer (instantiate inner T) =
  instantiate (fun v => instantiate_row outer (inner v)) T.
Proof.
  intros outer inner.
  apply type_induction with (P0 := fun R =>
    instantiate_row outer (instantiate_row inner R) =
    instantiate_row (fun v => instantiate_row outer (inner v)) R);
    simpl; congruence.
Qed.

Lemma lacks_instantiate : forall C D rows R l,
  meets D rows C -> lacks C R l -> lacks D (instantiate_row rows R) l.
Proof.
  intros C D rows R l met. induction R as [| v | k A R IH]; simpl.
  - trivial.
  - apply met.
  - tauto.
Qed.

Lemma ending_instantiate : forall rows R,
  ending (instantiate_row rows R) = ending (instantiate_row rows (ending R)).
Proof. intros rows R. induction R as [| v | k A R IH]; simpl; auto. Qed.

Lemma lookup_instantiate : forall rows l R,
  lookup l (instantiate_row rows R) =
  match lookup l R with
  | Some A => Some (instantiate rows A)
  | None => lookup l (instantiate_row rows (ending R))
  end.
Proof.
  intros rows l R. induction R as [| v | k A R IH]; simpl; [reflexivity | reflexivity |].
  destruct (l =? k); [reflexivity | exact IH].
Qed.

Lemma same_instantiate : forall rows R S,
  same R S -> same (instantiate_row rows R) (instantiate_row rows S).
Proof.
  intros rows R S [endings fields]. split.
  - rewrite (ending_instantiate rows R), (ending_instantiate rows S), endings. reflexivity.
  - intros l. rewrite (lookup_instantiate rows l R), (lookup_instantiate rows l S), endings, fields.
    reflexivity.
Qed.
