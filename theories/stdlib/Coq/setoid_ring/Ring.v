(** The support of [ring], which quod has for [nat], [N] and [Z]. *)

Require Coq.Lists.List Coq.Bool.Sumbool.
Require Coq.ZArith.Zcompare Coq.ZArith.Zorder Coq.ZArith.Zeven Coq.ZArith.ZArith_dec Coq.ZArith.Zbool.
