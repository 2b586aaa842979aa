(** The support of [ring] and [Add Ring], and the ring of booleans. *)

Require Export Coq.setoid_ring.Ring_theory Coq.setoid_ring.InitialRing.
Require Coq.Lists.List Coq.Bool.Sumbool.
Require Coq.ZArith.Zcompare Coq.ZArith.Zorder Coq.ZArith.Zeven Coq.ZArith.ZArith_dec Coq.ZArith.Zbool.
Require Coq.Bool.Bool Coq.setoid_ring.Identities Coq.setoid_ring.Structures.

Lemma BoolTheory : ring_theory false true xorb andb xorb (fun b : bool => b) eq.
Proof. split; repeat intros []; reflexivity. Qed.

#[global] Instance bool_ring_ring_lemma1 :
    Identities.structure bool false true xorb andb xorb (fun b => b) eq :=
  Structures.computational Bool.eqb (Rth_ARth (Eqsth bool) (Eq_ext _ _ _) BoolTheory) Bool.eqb_prop.
