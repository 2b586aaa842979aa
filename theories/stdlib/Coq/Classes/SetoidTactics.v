(** The relation that [setoid_replace] takes when it is given none. *)

Require Import Coq.Classes.Morphisms Coq.Classes.Morphisms_Prop.
Require Export Coq.Classes.RelationClasses Coq.Relations.Relation_Definitions.
Require Coq.Classes.Equivalence.
Export ProperNotations.

Class DefaultRelation (A : Type) (R : relation A) : Prop := {}.
Arguments DefaultRelation [A] R.

Definition default_relation {A : Type} {R : relation A} {H : DefaultRelation R} := R.

#[global] Instance equivalence_default {A : Type} {R : relation A} (H : Equivalence R) : DefaultRelation R | 4 := {}.
