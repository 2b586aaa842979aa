(** Classical logic: the excluded middle, and the duality of the quantifiers. *)

Require Export Coq.Logic.Classical_Prop Coq.Logic.Classical_Pred_Type.
