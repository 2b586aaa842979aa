(** Types, as each dialect displays them.

    A displayed type is a flat list of words, and no dialect displays two types alike
    ([unambiguous]). That includes [Scripting], which writes the unit type as `None` and an
    option as `( T | None )`, with the same word. It would not survive shortening
    `( None | None )` to `None` ([shortening_rejected]). *)

Require Import List.
Require Import Meta.Surface.Dialects.
Require Meta.Obligations.
Import ListNotations.

Inductive type : Set :=
| Unit : type
| Integer : type
| Boolean : type
| Optional : type -> type
| Product : type -> type -> type.

Inductive word : Set :=
| word_unit | word_none | word_int | word_integer | word_bool | word_option | word_maybe
| open_round | close_round | open_angle | close_angle | comma | bar.

Definition unit_word (d : dialect) : word :=
  match d with Scripting => word_none | _ => word_unit end.

Definition integer_word (d : dialect) : word :=
  match d with Functional => word_integer | _ => word_int end.

(** The words of [T], followed by [rest]. *)
Fixpoint display_before (d : dialect) (T : type) (rest : list word) : list word :=
  match T with
  | Unit => unit_word d :: rest
  | Integer => integer_word d :: rest
  | Boolean => word_bool :: rest
  | Optional A =>
      match d with
      | Standard => word_option :: open_angle :: display_before d A (close_angle :: rest)
      | Scripting => open_round :: display_before d A (bar :: word_none :: close_round :: rest)
      | Functional => word_maybe :: display_before d A rest
      end
  | Product A B =>
      open_round :: display_before d A (comma :: display_before d B (close_round :: rest))
  end.

Definition display (d : dialect) (T : type) : list word := display_before d T [].

(** * No two types look alike *)

(** A reader can tell where a type ends, whatever follows it. In [Scripting] an option
    and a product start alike, and only the word after their first part tells them apart. *)
Lemma display_before_injective : forall d A B rest rest',
  display_before d A rest = display_before d B rest' -> A = B /\ rest = rest'.
Proof.
  intros d A. induction A as [| | | A IH | A IH A' IH']; intros B rest rest' same.
  - destruct B, d; inversion same; auto.
  - destruct B, d; inversion same; auto.
  - destruct B, d; inversion same; auto.
  - destruct B, d; try discriminate same; injection same as inner;
      destruct (IH _ _ _ inner) as [same_part same_rest]; split; congruence.
  - destruct B as [| | | B | B B']; [destruct d; discriminate same .. | |].
    + destruct d; try discriminate same. injection same as inner.
      destruct (IH _ _ _ inner) as [_ separators]. discriminate separators.
    + injection same as inner. destruct (IH _ _ _ inner) as [-> same_rest].
      injection same_rest as second. destruct (IH' _ _ _ second) as [-> same_end].
      split; congruence.
Qed.

Theorem unambiguous : Obligations.unambiguous_display display.
Proof. intros d A B same. exact (proj1 (display_before_injective d A B [] [] same)). Qed.

(** * Examples *)

Example shared_word_accepted :
  display Scripting Unit = [word_none] /\
  display Scripting (Optional Unit) = [open_round; word_none; bar; word_none; close_round].
Proof. split; reflexivity. Qed.

Definition shortened (d : dialect) (T : type) : list word :=
  match d, T with
  | Scripting, Optional Unit => [word_none]
  | _, _ => display d T
  end.

Example shortening_rejected : ~ Obligations.unambiguous_display shortened.
Proof. intros injective. discriminate (injective Scripting Unit (Optional Unit) eq_refl). Qed.
