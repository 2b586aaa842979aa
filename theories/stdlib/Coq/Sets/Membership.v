(** What it takes to be a member of each kind of set, and a tactic that proves laws of sets member by member. *)

Require Import Coq.Sets.Ensembles Coq.Setoids.Setoid.

Section Members.
Context {U : Type} (A B : Ensemble U) (a b c x : U).

Lemma in_empty : In U (Empty_set U) x <-> False.
Proof. split; intros []. Qed.

Lemma in_singleton : In U (Singleton U a) x <-> a = x.
Proof. split; intros []; constructor. Qed.

Lemma in_couple : In U (Couple U a b) x <-> a = x \/ b = x.
Proof. split; [intros []; auto | intros [[] | []]; constructor]. Qed.

Lemma in_triple : In U (Triple U a b c) x <-> a = x \/ b = x \/ c = x.
Proof. split; [intros []; auto | intros [[] | [[] | []]]; constructor]. Qed.

Lemma in_union : In U (Union U A B) x <-> In U A x \/ In U B x.
Proof. split; [intros []; auto | intros []; [left | right]; assumption]. Qed.

Lemma in_intersection : In U (Intersection U A B) x <-> In U A x /\ In U B x.
Proof. split; intros []; constructor; assumption. Qed.

Lemma in_difference : In U (Setminus U A B) x <-> In U A x /\ ~ In U B x.
Proof. reflexivity. Qed.

Lemma same_members : (forall y, In U A y <-> In U B y) -> A = B.
Proof. intros same. apply Extensionality_Ensembles. split; intros y; apply same. Qed.
End Members.

Lemma equal_sets {U : Type} {A B : Ensemble U} (x : U) : A = B -> In U A x <-> In U B x.
Proof. intros []. reflexivity. Qed.

Ltac spell_out :=
  unfold Add, Subtract;
  repeat first [ rewrite in_union | rewrite in_intersection | rewrite in_difference | rewrite in_singleton
               | rewrite in_couple | rewrite in_triple | rewrite in_empty ].

(** Moves to the goal what the hypotheses say of [x], or of the members that they name, and spells that out. *)
Ltac at_member x :=
  repeat match goal with
  | known : Included _ _ _ |- _ => generalize (known x); clear known
  | known : @eq (Ensemble _) _ _ |- _ =>
      generalize (equal_sets x known); clear known
  | known : context [In _ _ _] |- _ => revert known
  end;
  spell_out.

(** Introduces the premises, and a member if the goal compares two sets. *)
Ltac take_member x :=
  intros;
  lazymatch goal with
  | |- Included _ _ _ => intros x
  | |- @eq _ _ _ => apply same_members; intros x
  end;
  at_member x.

Ltac by_members := let x := fresh "member" in take_member x; intuition congruence.
