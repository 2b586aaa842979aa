(** The duality of the quantifiers, from the excluded middle. *)

Require Import Coq.Logic.Classical_Prop.

Lemma not_ex_all_not : forall (U : Type) (P : U -> Prop),
  ~ (exists n : U, P n) -> forall n : U, ~ P n.
Proof. intros U P none n holds. apply none. exists n. exact holds. Qed.

Lemma not_all_not_ex : forall (U : Type) (P : U -> Prop),
  ~ (forall n : U, ~ P n) -> exists n : U, P n.
Proof.
  intros U P not_none. apply NNPP. intros none. exact (not_none (not_ex_all_not U P none)).
Qed.

Lemma not_all_ex_not : forall (U : Type) (P : U -> Prop),
  ~ (forall n : U, P n) -> exists n : U, ~ P n.
Proof.
  intros U P not_every. apply (not_all_not_ex U (fun n : U => ~ P n)). intros irrefutable.
  exact (not_every (fun n : U => NNPP (P n) (irrefutable n))).
Qed.

Lemma not_ex_not_all (U : Type) (P : U -> Prop) : ~ (exists n : U, ~ P n) -> forall n : U, P n.
Proof. intros none n. apply NNPP. exact (not_ex_all_not U (fun n : U => ~ P n) none n). Qed.

Lemma ex_not_not_all (U : Type) (P : U -> Prop) : (exists n : U, ~ P n) -> ~ (forall n : U, P n).
Proof. intros [n fails] every. exact (fails (every n)). Qed.

Lemma all_not_not_ex (U : Type) (P : U -> Prop) : (forall n : U, ~ P n) -> ~ (exists n : U, P n).
Proof. intros none [n holds]. exact (none n holds). Qed.
