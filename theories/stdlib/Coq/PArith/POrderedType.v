(** [positive] as a decidable and ordered type. *)

Require Import Coq.PArith.BinPos Coq.Structures.Orders.

Module Positive_as_DT <: UsualDecidableTypeFull := Pos.
Module Positive_as_OT <: OrderedTypeFull := Pos.

Ltac p_order := Pos.order.
