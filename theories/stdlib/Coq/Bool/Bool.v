(** The laws of the boolean operations, and their link to propositions.

    Nearly every proof is a truth table: the intro patterns list the rows. *)

Open Scope bool_scope.

(** Closes one row of a truth table whose statement has connectives. *)
Local Ltac check_row :=
  simpl; unfold not; repeat (intro || split);
  repeat match goal with
         | both : _ /\ _ |- _ => destruct both
         | either : _ \/ _ |- _ => destruct either
         | absurd : False |- _ => destruct absurd
         end;
  try discriminate; auto.

(** * Equality *)

Lemma diff_true_false : true <> false.
Proof. discriminate. Qed.

Lemma diff_false_true : false <> true.
Proof. discriminate. Qed.

Lemma bool_dec : forall b1 b2 : bool, {b1 = b2} + {b1 <> b2}.
Proof.
  intros [|] [|].
  - left. reflexivity.
  - right. exact diff_true_false.
  - right. exact diff_false_true.
  - left. reflexivity.
Defined.

Lemma absurd_eq_true : forall b : bool, False -> b = true.
Proof. intros b []. Qed.

Lemma absurd_eq_bool : forall b b' : bool, False -> b = b'.
Proof. intros b b' []. Qed.

Lemma trans_eq_bool : forall x y z : bool, x = y -> y = z -> x = z.
Proof. exact (@eq_trans bool). Qed.

Lemma eq_true_false_abs : forall b : bool, b = true -> b = false -> False.
Proof. intros [|]; check_row. Qed.

Lemma not_true_is_false : forall b : bool, b <> true -> b = false.
Proof. intros [|] differ; [destruct (differ eq_refl) | reflexivity]. Qed.

Lemma not_false_is_true : forall b : bool, b <> false -> b = true.
Proof. intros [|] differ; [reflexivity | destruct (differ eq_refl)]. Qed.

Lemma not_true_iff_false : forall b : bool, b <> true <-> b = false.
Proof.
  intros b. split; [apply not_true_is_false | intros is_false; rewrite is_false; discriminate].
Qed.

Lemma not_false_iff_true : forall b : bool, b <> false <-> b = true.
Proof. intros b. split; [apply not_false_is_true | intros holds; rewrite holds; discriminate]. Qed.

Lemma eq_true_iff_eq : forall b1 b2 : bool, (b1 = true <-> b2 = true) -> b1 = b2.
Proof.
  intros [|] b2 [forward backward].
  - symmetry. exact (forward eq_refl).
  - destruct b2; [exact (backward eq_refl) | reflexivity].
Qed.

Lemma eq_iff_eq_true : forall b1 b2 : bool, b1 = b2 <-> (b1 = true <-> b2 = true).
Proof. intros b1 b2. split; [intros same; rewrite same; apply iff_refl | apply eq_true_iff_eq]. Qed.

Definition eqb (b1 b2 : bool) : bool :=
  if b1 then (if b2 then true else false) else (if b2 then false else true).

Lemma eqb_reflx : forall b : bool, eqb b b = true.
Proof. intros [|]; reflexivity. Qed.

Lemma eqb_prop : forall a b : bool, eqb a b = true -> a = b.
Proof. intros [|] [|]; check_row. Qed.

Lemma eqb_true_iff : forall a b : bool, eqb a b = true <-> a = b.
Proof. intros [|] [|]; check_row. Qed.

Lemma eqb_false_iff : forall a b : bool, eqb a b = false <-> a <> b.
Proof.
  intros a b. apply (iff_trans (iff_sym (not_true_iff_false (eqb a b)))).
  exact (not_iff_compat (eqb_true_iff a b)).
Qed.

Lemma eqb_negb1 : forall b : bool, eqb (negb b) b = false.
Proof. intros [|]; reflexivity. Qed.

Lemma eqb_negb2 : forall b : bool, eqb b (negb b) = false.
Proof. intros [|]; reflexivity. Qed.

(** * Negation *)

Lemma negb_involutive : forall b : bool, negb (negb b) = b.
Proof. intros [|]; reflexivity. Qed.

Lemma negb_involutive_reverse : forall b : bool, b = negb (negb b).
Proof. intros [|]; reflexivity. Qed.

Lemma negb_sym : forall b b' : bool, b' = negb b -> b = negb b'.
Proof. intros [|] [|]; check_row. Qed.

Lemma no_fixpoint_negb : forall b : bool, negb b <> b.
Proof. intros [|]; check_row. Qed.

Lemma negb_true_iff : forall b : bool, negb b = true <-> b = false.
Proof. intros [|]; check_row. Qed.

Lemma negb_false_iff : forall b : bool, negb b = false <-> b = true.
Proof. intros [|]; check_row. Qed.

Lemma eq_true_not_negb : forall b : bool, b <> true -> negb b = true.
Proof. intros b differ. rewrite (not_true_is_false b differ). reflexivity. Qed.

Lemma negb_orb : forall b1 b2 : bool, negb (b1 || b2) = negb b1 && negb b2.
Proof. intros [|] [|]; reflexivity. Qed.

Lemma negb_andb : forall b1 b2 : bool, negb (b1 && b2) = negb b1 || negb b2.
Proof. intros [|] [|]; reflexivity. Qed.

Lemma if_negb : forall (A : Type) (b : bool) (x y : A),
  (if negb b then x else y) = (if b then y else x).
Proof. intros A [|] x y; reflexivity. Qed.

Lemma negb_if : forall (A : Type) (a a' : A) (b : bool),
  (if negb b then a else a') = (if b then a' else a).
Proof. intros A a a' b. apply if_negb. Qed.

(** * Disjunction *)

Lemma orb_true_l : forall b : bool, true || b = true.
Proof. intros [|]; reflexivity. Qed.

Lemma orb_true_r : forall b : bool, b || true = true.
Proof. intros [|]; reflexivity. Qed.

Lemma orb_false_l : forall b : bool, false || b = b.
Proof. intros [|]; reflexivity. Qed.

Lemma orb_false_r : forall b : bool, b || false = b.
Proof. intros [|]; reflexivity. Qed.

Lemma orb_diag : forall b : bool, b || b = b.
Proof. intros [|]; reflexivity. Qed.

Lemma orb_negb_l : forall b : bool, negb b || b = true.
Proof. intros [|]; reflexivity. Qed.

Lemma orb_negb_r : forall b : bool, b || negb b = true.
Proof. intros [|]; reflexivity. Qed.

Lemma orb_comm : forall b1 b2 : bool, b1 || b2 = b2 || b1.
Proof. intros [|] [|]; reflexivity. Qed.

Lemma orb_assoc : forall b1 b2 b3 : bool, b1 || (b2 || b3) = b1 || b2 || b3.
Proof. intros [|] [|] [|]; reflexivity. Qed.

Lemma orb_true_iff : forall b1 b2 : bool, b1 || b2 = true <-> b1 = true \/ b2 = true.
Proof. intros [|] [|]; check_row. Qed.

Lemma orb_false_iff : forall b1 b2 : bool, b1 || b2 = false <-> b1 = false /\ b2 = false.
Proof. intros [|] [|]; check_row. Qed.

Lemma orb_prop : forall a b : bool, a || b = true -> a = true \/ b = true.
Proof. intros [|] [|]; check_row. Qed.

Lemma orb_true_intro : forall b1 b2 : bool, b1 = true \/ b2 = true -> b1 || b2 = true.
Proof. intros [|] [|]; check_row. Qed.

Lemma orb_false_intro : forall b1 b2 : bool, b1 = false -> b2 = false -> b1 || b2 = false.
Proof. intros [|] [|]; check_row. Qed.

Lemma orb_false_elim : forall b1 b2 : bool, b1 || b2 = false -> b1 = false /\ b2 = false.
Proof. intros [|] [|]; check_row. Qed.

Lemma orb_true_elim : forall b1 b2 : bool, b1 || b2 = true -> {b1 = true} + {b2 = true}.
Proof. intros [|] b2 holds; [left; reflexivity | right; exact holds]. Defined.

(** * Conjunction *)

Lemma andb_true_l : forall b : bool, true && b = b.
Proof. intros [|]; reflexivity. Qed.

Lemma andb_true_r : forall b : bool, b && true = b.
Proof. intros [|]; reflexivity. Qed.

Lemma andb_false_l : forall b : bool, false && b = false.
Proof. intros [|]; reflexivity. Qed.

Lemma andb_false_r : forall b : bool, b && false = false.
Proof. intros [|]; reflexivity. Qed.

Lemma andb_diag : forall b : bool, b && b = b.
Proof. intros [|]; reflexivity. Qed.

Lemma andb_negb_l : forall b : bool, negb b && b = false.
Proof. intros [|]; reflexivity. Qed.

Lemma andb_negb_r : forall b : bool, b && negb b = false.
Proof. intros [|]; reflexivity. Qed.

Lemma andb_comm : forall b1 b2 : bool, b1 && b2 = b2 && b1.
Proof. intros [|] [|]; reflexivity. Qed.

Lemma andb_assoc : forall b1 b2 b3 : bool, b1 && (b2 && b3) = b1 && b2 && b3.
Proof. intros [|] [|] [|]; reflexivity. Qed.

Lemma andb_true_iff : forall b1 b2 : bool, b1 && b2 = true <-> b1 = true /\ b2 = true.
Proof. intros [|] [|]; check_row. Qed.

Lemma andb_false_iff : forall b1 b2 : bool, b1 && b2 = false <-> b1 = false \/ b2 = false.
Proof. intros [|] [|]; check_row. Qed.

Lemma andb_true_eq : forall a b : bool, true = a && b -> true = a /\ true = b.
Proof. intros [|] [|]; check_row. Qed.

Lemma andb_false_intro1 : forall b1 b2 : bool, b1 = false -> b1 && b2 = false.
Proof. intros [|] [|]; check_row. Qed.

Lemma andb_false_intro2 : forall b1 b2 : bool, b2 = false -> b1 && b2 = false.
Proof. intros [|] [|]; check_row. Qed.

Lemma andb_false_elim : forall b1 b2 : bool, b1 && b2 = false -> {b1 = false} + {b2 = false}.
Proof. intros [|] b2 fails; [right; exact fails | left; reflexivity]. Defined.

(** * Conjunction and disjunction together *)

Lemma andb_orb_distrib_l : forall b1 b2 b3 : bool, (b1 || b2) && b3 = b1 && b3 || b2 && b3.
Proof. intros [|] [|] [|]; reflexivity. Qed.

Lemma andb_orb_distrib_r : forall b1 b2 b3 : bool, b1 && (b2 || b3) = b1 && b2 || b1 && b3.
Proof. intros [|] [|] [|]; reflexivity. Qed.

Lemma orb_andb_distrib_l : forall b1 b2 b3 : bool, b1 && b2 || b3 = (b1 || b3) && (b2 || b3).
Proof. intros [|] [|] [|]; reflexivity. Qed.

Lemma orb_andb_distrib_r : forall b1 b2 b3 : bool, b1 || b2 && b3 = (b1 || b2) && (b1 || b3).
Proof. intros [|] [|] [|]; reflexivity. Qed.

Lemma absorption_andb : forall b1 b2 : bool, b1 && (b1 || b2) = b1.
Proof. intros [|] [|]; reflexivity. Qed.

Lemma absorption_orb : forall b1 b2 : bool, b1 || b1 && b2 = b1.
Proof. intros [|] [|]; reflexivity. Qed.

(** * Implication *)

Lemma implb_true_l : forall b : bool, implb true b = b.
Proof. intros [|]; reflexivity. Qed.

Lemma implb_true_r : forall b : bool, implb b true = true.
Proof. intros [|]; reflexivity. Qed.

Lemma implb_false_l : forall b : bool, implb false b = true.
Proof. intros [|]; reflexivity. Qed.

Lemma implb_false_r : forall b : bool, implb b false = negb b.
Proof. intros [|]; reflexivity. Qed.

Lemma implb_same : forall b : bool, implb b b = true.
Proof. intros [|]; reflexivity. Qed.

Lemma implb_orb : forall b1 b2 : bool, implb b1 b2 = negb b1 || b2.
Proof. intros [|] [|]; reflexivity. Qed.

Lemma implb_true_iff : forall b1 b2 : bool, implb b1 b2 = true <-> (b1 = true -> b2 = true).
Proof. intros [|] [|]; check_row. Qed.

Lemma implb_false_iff : forall b1 b2 : bool, implb b1 b2 = false <-> b1 = true /\ b2 = false.
Proof. intros [|] [|]; check_row. Qed.

Definition ifb (b1 b2 b3 : bool) : bool := if b1 then b2 else b3.

(** * Exclusive or *)

Lemma xorb_false_l : forall b : bool, xorb false b = b.
Proof. intros [|]; reflexivity. Qed.

Lemma xorb_false_r : forall b : bool, xorb b false = b.
Proof. intros [|]; reflexivity. Qed.

Lemma xorb_true_l : forall b : bool, xorb true b = negb b.
Proof. intros [|]; reflexivity. Qed.

Lemma xorb_true_r : forall b : bool, xorb b true = negb b.
Proof. intros [|]; reflexivity. Qed.

Lemma xorb_nilpotent : forall b : bool, xorb b b = false.
Proof. intros [|]; reflexivity. Qed.

Lemma xorb_comm : forall b b' : bool, xorb b b' = xorb b' b.
Proof. intros [|] [|]; reflexivity. Qed.

Lemma xorb_assoc_reverse : forall b b' b'' : bool, xorb (xorb b b') b'' = xorb b (xorb b' b'').
Proof. intros [|] [|] [|]; reflexivity. Qed.

Lemma xorb_eq : forall b b' : bool, xorb b b' = false -> b = b'.
Proof. intros [|] [|]; check_row. Qed.

Lemma negb_xorb_l : forall b b' : bool, negb (xorb b b') = xorb (negb b) b'.
Proof. intros [|] [|]; reflexivity. Qed.

Lemma negb_xorb_r : forall b b' : bool, negb (xorb b b') = xorb b (negb b').
Proof. intros [|] [|]; reflexivity. Qed.

Notation xorb_assoc := xorb_assoc_reverse (only parsing).

(** * Booleans as propositions *)

Definition Is_true (b : bool) : Prop := if b then True else False.

Lemma Is_true_eq_true : forall x : bool, Is_true x -> x = true.
Proof. intros [|]; check_row. Qed.

Lemma Is_true_eq_left : forall x : bool, x = true -> Is_true x.
Proof. intros [|]; check_row. Qed.

Lemma Is_true_eq_right : forall x : bool, true = x -> Is_true x.
Proof. intros [|]; check_row. Qed.

Lemma eqb_refl : forall x : bool, Is_true (eqb x x).
Proof. intros [|]; check_row. Qed.

Lemma eqb_eq : forall x y : bool, Is_true (eqb x y) -> x = y.
Proof. intros [|] [|]; check_row. Qed.

Lemma andb_prop_intro : forall b1 b2 : bool, Is_true b1 /\ Is_true b2 -> Is_true (b1 && b2).
Proof. intros [|] [|]; check_row. Qed.

Lemma andb_prop_elim : forall a b : bool, Is_true (a && b) -> Is_true a /\ Is_true b.
Proof. intros [|] [|]; check_row. Qed.

Lemma orb_prop_intro : forall a b : bool, Is_true a \/ Is_true b -> Is_true (a || b).
Proof. intros [|] [|]; check_row. Qed.

Lemma orb_prop_elim : forall a b : bool, Is_true (a || b) -> Is_true a \/ Is_true b.
Proof. intros [|] [|]; check_row. Qed.

(** [reflect P b]: the boolean [b] decides [P]. *)
Inductive reflect (P : Prop) : bool -> Set :=
| ReflectT : P -> reflect P true
| ReflectF : ~ P -> reflect P false.

Lemma reflect_iff : forall (P : Prop) (b : bool), reflect P b -> (P <-> b = true).
Proof.
  intros P b decides. destruct decides as [holds | fails]; split; intros premise.
  - reflexivity.
  - exact holds.
  - destruct (fails premise).
  - discriminate premise.
Qed.

Lemma iff_reflect : forall (P : Prop) (b : bool), (P <-> b = true) -> reflect P b.
Proof.
  intros P [|] same.
  - apply ReflectT. exact (proj2 same eq_refl).
  - apply ReflectF. intros holds. exact (diff_false_true (proj1 same holds)).
Defined.

Lemma reflect_dec : forall (P : Prop) (b : bool), reflect P b -> {P} + {~ P}.
Proof. intros P b decides. destruct decides as [holds | fails]; [left | right]; assumption. Defined.

Lemma eqb_spec : forall b b' : bool, reflect (b = b') (eqb b b').
Proof. intros b b'. apply iff_reflect. exact (iff_sym (eqb_true_iff b b')). Defined.

(** * Further laws, each by cases *)

Local Ltac by_cases :=
  repeat match goal with b : bool |- _ => destruct b end; simpl; intuition congruence.

Lemma implb_orb_distrib_l (b1 b2 b3 : bool) : implb (b1 || b2) b3 = implb b1 b3 && implb b2 b3.
Proof. by_cases. Qed.

Lemma implb_orb_distrib_r (b1 b2 b3 : bool) : implb b1 (b2 || b3) = implb b1 b2 || implb b1 b3.
Proof. by_cases. Qed.

Lemma implb_andb_distrib_r (b1 b2 b3 : bool) : implb b1 (b2 && b3) = implb b1 b2 && implb b1 b3.
Proof. by_cases. Qed.

Lemma implb_curry (b1 b2 b3 : bool) : implb (b1 && b2) b3 = implb b1 (implb b2 b3).
Proof. by_cases. Qed.

Lemma implb_negb (b1 b2 : bool) : implb (negb b1) b2 = implb (negb b2) b1.
Proof. by_cases. Qed.

Lemma implb_negb_orb (b1 b2 : bool) : implb (negb b1) b2 = b1 || b2.
Proof. by_cases. Qed.

Lemma implb_contrapositive (b1 b2 : bool) : implb (negb b1) (negb b2) = implb b2 b1.
Proof. by_cases. Qed.

Lemma xorb_move_l_r_1 (b b' b'' : bool) : xorb b b' = b'' -> b' = xorb b b''.
Proof. by_cases. Qed.

Lemma xorb_move_l_r_2 (b b' b'' : bool) : xorb b b' = b'' -> b = xorb b'' b'.
Proof. by_cases. Qed.

Lemma xorb_move_r_l_1 (b b' b'' : bool) : b = xorb b' b'' -> xorb b' b = b''.
Proof. by_cases. Qed.

Lemma xorb_move_r_l_2 (b b' b'' : bool) : b = xorb b' b'' -> xorb b b'' = b'.
Proof. by_cases. Qed.

Lemma xorb_negb_negb (b b' : bool) : xorb (negb b) (negb b') = xorb b b'.
Proof. by_cases. Qed.

Lemma eq_true_negb_classical (b : bool) : negb b <> true -> b = true.
Proof. by_cases. Qed.

Lemma andb_if (A : Type) (a a' : A) (b b' : bool) :
  (if b && b' then a else a') = (if b then if b' then a else a' else a').
Proof. by_cases. Qed.

Declare Scope lazy_bool_scope.
Notation "a &&& b" := (if a then b else false) (at level 40, left associativity) : lazy_bool_scope.
Notation "a ||| b" := (if a then true else b) (at level 50, left associativity) : lazy_bool_scope.

Lemma andb_lazy_alt (a b : bool) : a && b = (if a then b else false).
Proof. by_cases. Qed.

Lemma orb_lazy_alt (a b : bool) : a || b = (if a then true else b).
Proof. by_cases. Qed.

Lemma eq_bool_prop_intro (b1 b2 : bool) : Is_true b1 <-> Is_true b2 -> b1 = b2.
Proof. by_cases. Qed.

Lemma eq_bool_prop_elim (b1 b2 : bool) : b1 = b2 -> Is_true b1 <-> Is_true b2.
Proof. by_cases. Qed.

Lemma negb_prop_involutive (b : bool) : Is_true b -> ~ Is_true (negb b).
Proof. by_cases. Qed.

Lemma negb_prop_classical (b : bool) : ~ Is_true (negb b) -> Is_true b.
Proof. by_cases. Qed.

Lemma negb_prop_elim (b : bool) : Is_true (negb b) -> ~ Is_true b.
Proof. by_cases. Qed.

Lemma negb_prop_intro (b : bool) : ~ Is_true b -> Is_true (negb b).
Proof. by_cases. Qed.

Lemma eqb_subst (P : bool -> Prop) (b1 b2 : bool) : eqb b1 b2 = true -> P b1 -> P b2.
Proof. intros same. rewrite (eqb_prop _ _ same). trivial. Qed.

(** * Hints *)

#[global] Hint Resolve absurd_eq_true trans_eq_bool : core.
#[global] Hint Extern 1 (false <> true) => exact diff_false_true : core.

#[global] Hint Resolve diff_true_false diff_false_true eq_true_not_negb : bool.
#[global] Hint Resolve orb_true_intro orb_false_intro orb_true_r orb_false_r orb_false_l : bool.
#[global] Hint Resolve orb_negb_r orb_comm orb_assoc : bool.
#[global] Hint Resolve andb_false_elim andb_negb_r andb_comm andb_assoc : bool.
#[global] Hint Resolve andb_prop_intro andb_prop_elim : bool.
#[global] Hint Immediate Is_true_eq_right Is_true_eq_left : bool.
#[global] Hint Unfold Is_true : bool.
#[global] Hint Constructors reflect : bool.

(** * The order, with [false] below [true]

    These names would hide those of the prelude, so they are reached as [Bool.le] and the like. *)

Local Definition le (b1 b2 : bool) : Prop := if b1 then b2 = true else True.
Local Definition lt (b1 b2 : bool) : Prop := if b1 then False else b2 = true.
#[global] Hint Unfold le lt : bool.

Local Definition compare (b1 b2 : bool) : comparison :=
  if b1 then if b2 then Eq else Gt else if b2 then Lt else Eq.

Lemma le_implb (b1 b2 : bool) : Bool.le b1 b2 <-> implb b1 b2 = true.
Proof. by_cases. Qed.

Lemma compare_spec (b1 b2 : bool) : CompareSpec (b1 = b2) (Bool.lt b1 b2) (Bool.lt b2 b1) (Bool.compare b1 b2).
Proof. destruct b1, b2; constructor; reflexivity. Qed.

(** * Older names *)

Notation Is_true_eq_true2 := Is_true_eq_right (only parsing).
Notation absoption_andb := absorption_andb (only parsing).
Notation absoption_orb := absorption_orb (only parsing).
Notation andb_b_false := andb_false_r (only parsing).
Notation andb_b_true := andb_true_r (only parsing).
Notation andb_false_b := andb_false_l (only parsing).
Notation andb_neg_b := andb_negb_r (only parsing).
Notation andb_prop2 := andb_prop_elim (only parsing).
Notation andb_true_b := andb_true_l (only parsing).
Notation andb_true_intro2 := (fun b1 b2 H1 H2 => andb_prop_intro b1 b2 (conj H1 H2)) (only parsing).
Notation bool_1 := eq_true_iff_eq (only parsing).
Notation bool_3 := eq_true_negb_classical (only parsing).
Notation bool_6 := eq_true_not_negb (only parsing).
Notation demorgan1 := andb_orb_distrib_r (only parsing).
Notation demorgan2 := andb_orb_distrib_l (only parsing).
Notation demorgan3 := orb_andb_distrib_r (only parsing).
Notation demorgan4 := orb_andb_distrib_l (only parsing).
Notation false_xorb := xorb_false_l (only parsing).
Notation leb := Bool.le (only parsing).
Notation leb_implb := le_implb (only parsing).
Notation negb_elim := negb_involutive (only parsing).
Notation negb_intro := negb_involutive_reverse (only parsing).
Notation orb_b_false := orb_false_r (only parsing).
Notation orb_b_true := orb_true_r (only parsing).
Notation orb_false_b := orb_false_l (only parsing).
Notation orb_neg_b := orb_negb_r (only parsing).
Notation orb_prop2 := orb_prop_elim (only parsing).
Notation orb_true_b := orb_true_l (only parsing).
Notation true_xorb := xorb_true_l (only parsing).
Notation xorb_false := xorb_false_r (only parsing).
Notation xorb_true := xorb_true_r (only parsing).

(** Tries every value of each boolean variable. *)
Ltac destr_bool := intros; destruct_all bool; simpl in *; trivial; try discriminate.
