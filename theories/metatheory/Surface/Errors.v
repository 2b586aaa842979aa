(** Errors, worded for each dialect.

    Dialects choose their own words and their own order, and one word may stand for
    different classes in two of them. Still, the reader of a dialect learns the class of
    the error and the name that it is about ([faithfulness]). A wording that merges two
    classes is faithful to no reader ([vague_rejected]). *)

Require Import List.
Require Import Meta.Names Meta.Surface.Dialects.
Require Meta.Obligations.
Import ListNotations.

Inductive class : Set := Unbound | UsedTwice | UsedAfterMove.

Record error : Set := { class_of : class; referent_of : name; line_of : nat }.

Inductive word : Set := Unknown | Undefined | Reused | Duplicated | Moved | Consumed.

Inductive piece : Set :=
| Word : word -> piece
| Quoted : name -> piece
| Line : nat -> piece.

Definition message : Set := list piece.

(** * Writing and reading *)

Definition word_for (d : dialect) (c : class) : word :=
  match d, c with
  | Scripting, Unbound => Undefined
  | _, Unbound => Unknown
  | Standard, UsedTwice => Reused
  | Scripting, UsedTwice => Consumed
  | Functional, UsedTwice => Duplicated
  | Functional, UsedAfterMove => Consumed
  | _, UsedAfterMove => Moved
  end.

Definition render (d : dialect) (e : error) : message :=
  let verdict := Word (word_for d (class_of e)) in
  match d with
  | Standard => [Line (line_of e); verdict; Quoted (referent_of e)]
  | Scripting => [Quoted (referent_of e); verdict; Line (line_of e)]
  | Functional => [verdict; Quoted (referent_of e)]
  end.

Definition class_meant (d : dialect) (w : word) : option class :=
  match w, d with
  | Unknown, _ | Undefined, _ => Some Unbound
  | Reused, _ | Duplicated, _ | Consumed, Scripting => Some UsedTwice
  | Moved, _ | Consumed, Functional => Some UsedAfterMove
  | Consumed, Standard => None
  end.

Fixpoint first_word (m : message) : option word :=
  match m with [] => None | Word w :: _ => Some w | _ :: rest => first_word rest end.

Fixpoint first_quoted (m : message) : option name :=
  match m with [] => None | Quoted x :: _ => Some x | _ :: rest => first_quoted rest end.

Definition read (d : dialect) (m : message) : option (class * name) :=
  match first_word m, first_quoted m with
  | Some w, Some x => option_map (fun c => (c, x)) (class_meant d w)
  | _, _ => None
  end.

(** * Faithfulness *)

Theorem faithfulness : Obligations.faithful_rendering render read class_of referent_of.
Proof. intros d [c x n]. destruct d, c; reflexivity. Qed.

Corollary same_message_same_error : forall d e e',
  render d e = render d e' -> class_of e = class_of e' /\ referent_of e = referent_of e'.
Proof.
  intros d e e' same. pose proof (faithfulness d e) as understood.
  rewrite same, faithfulness in understood. split; congruence.
Qed.

(** * Examples *)

Definition about_seven (c : class) : error := {| class_of := c; referent_of := 7; line_of := 3 |}.

Example own_dialect_accepted :
  read Functional (render Functional (about_seven UsedAfterMove)) = Some (UsedAfterMove, 7).
Proof. reflexivity. Qed.

Example other_dialect_misread :
  read Scripting (render Functional (about_seven UsedAfterMove)) = Some (UsedTwice, 7).
Proof. reflexivity. Qed.

Definition vague (d : dialect) (e : error) : message := [Word Consumed; Quoted (referent_of e)].

Example vague_rejected : forall reader,
  ~ Obligations.faithful_rendering vague reader class_of referent_of.
Proof.
  intros reader faithful. pose proof (faithful Standard (about_seven UsedTwice)) as twice.
  pose proof (faithful Standard (about_seven UsedAfterMove)) as moved.
  unfold vague in *. simpl in *. congruence.
Qed.
