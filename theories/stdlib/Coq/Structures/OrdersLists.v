(** The laws of [SetoidList], for the lists of an ordered type. *)

Require Export Coq.Classes.RelationPairs Coq.Lists.SetoidList Coq.Structures.Orders.
Require Coq.Structures.EqualitiesFacts.
Set Implicit Arguments.
Unset Strict Implicit.

Module OrderedTypeLists (O : OrderedType).
Local Notation In := (InA O.eq).
Local Notation Inf := (HdRel O.lt).
Local Notation Sort := (Sorted O.lt).
Local Notation NoDup := (NoDupA O.eq).

Lemma In_eq : forall l x y, O.eq x y -> In x l -> In y l.
Proof. exact (InA_eqA O.eq_equiv). Qed.

Lemma ListIn_In : forall l x, List.In x l -> In x l.
Proof. exact (In_InA O.eq_equiv). Qed.

Lemma Inf_lt : forall l x y, O.lt x y -> Inf y l -> Inf x l.
Proof. exact (InfA_ltA O.lt_strorder). Qed.

Lemma Inf_eq : forall l x y, O.eq x y -> Inf y l -> Inf x l.
Proof. exact (InfA_eqA O.eq_equiv O.lt_compat). Qed.

Lemma Sort_Inf_In : forall l x a, Sort l -> Inf a l -> In x l -> O.lt a x.
Proof. exact (SortA_InfA_InA O.eq_equiv O.lt_strorder O.lt_compat). Qed.

Lemma ListIn_Inf : forall l x, (forall y, List.In y l -> O.lt x y) -> Inf x l.
Proof. exact (@In_InfA O.t O.lt). Qed.

Lemma In_Inf : forall l x, (forall y, In y l -> O.lt x y) -> Inf x l.
Proof. exact (InA_InfA O.eq_equiv (ltA := O.lt)). Qed.

Lemma Inf_alt : forall l x, Sort l -> (Inf x l <-> forall y, In y l -> O.lt x y).
Proof. exact (InfA_alt O.eq_equiv O.lt_strorder O.lt_compat). Qed.

Lemma Sort_NoDup : forall l, Sort l -> NoDup l.
Proof. exact (SortA_NoDupA O.eq_equiv O.lt_strorder O.lt_compat). Qed.

#[global] Hint Resolve ListIn_In Sort_NoDup Inf_lt : core.
#[global] Hint Immediate In_eq Inf_lt : core.
End OrderedTypeLists.
