(** [auto with zarith] tries [lia] on the goals that look like arithmetic. *)

Require Import Coq.ZArith.BinInt Coq.micromega.Lia.

#[global] Hint Extern 10 (_ = _ :> nat) => lia : zarith.
#[global] Hint Extern 10 (_ <= _) => lia : zarith.
#[global] Hint Extern 10 (_ < _) => lia : zarith.
#[global] Hint Extern 10 (_ >= _) => lia : zarith.
#[global] Hint Extern 10 (_ > _) => lia : zarith.
#[global] Hint Extern 10 (_ <> _ :> nat) => lia : zarith.
#[global] Hint Extern 10 (~ _ <= _) => lia : zarith.
#[global] Hint Extern 10 (~ _ < _) => lia : zarith.
#[global] Hint Extern 10 (~ _ >= _) => lia : zarith.
#[global] Hint Extern 10 (~ _ > _) => lia : zarith.

#[global] Hint Extern 10 (_ = _ :> Z) => lia : zarith.
#[global] Hint Extern 10 (_ <= _)%Z => lia : zarith.
#[global] Hint Extern 10 (_ < _)%Z => lia : zarith.
#[global] Hint Extern 10 (_ >= _)%Z => lia : zarith.
#[global] Hint Extern 10 (_ > _)%Z => lia : zarith.
#[global] Hint Extern 10 (_ <> _ :> Z) => lia : zarith.
#[global] Hint Extern 10 (~ (_ <= _)%Z) => lia : zarith.
#[global] Hint Extern 10 (~ (_ < _)%Z) => lia : zarith.
#[global] Hint Extern 10 (~ (_ >= _)%Z) => lia : zarith.
#[global] Hint Extern 10 (~ (_ > _)%Z) => lia : zarith.
#[global] Hint Extern 10 False => lia : zarith.
