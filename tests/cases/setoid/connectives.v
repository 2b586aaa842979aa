(* Rewriting with equivalences and implications between propositions. *)
Require Import Setoid Morphisms Basics.

Goal forall P Q R : Prop, (P <-> Q) -> ~ (Q /\ R) \/ (R -> Q) -> ~ (P /\ R) \/ (R -> P).
Proof. intros P Q R same known. rewrite same. exact known. Qed.

Goal forall P Q R : Prop, (P <-> Q) -> (Q <-> R) -> (P <-> R).
Proof. intros P Q R same known. rewrite <- same in known. exact known. Qed.

Goal forall P Q R : Prop, (R -> P <-> Q) -> R -> P -> Q.
Proof. intros P Q R same side known. rewrite same in known; [exact known | exact side]. Qed.

Goal forall P Q : Prop, (P <-> Q) -> P /\ Q -> P /\ P.
Proof. intros P Q same known. rewrite same at 2. exact known. Qed.

Goal forall P Q R : Prop, impl P Q -> (Q -> R) -> P -> R.
Proof. intros P Q R weaker. rewrite weaker. exact (fun f => f). Qed.

Goal forall P Q : nat -> Prop, (forall n, P n <-> Q n) -> (forall n, exists m, Q (n + m)) -> forall n, exists m, P (n + m).
Proof. intros P Q same known. Fail rewrite same. setoid_rewrite same. exact known. Qed.

Goal (forall n, n + 0 = n) -> (exists n, n = 3) -> exists n, n + 0 = 3.
Proof. intros neutral known. setoid_rewrite neutral. exact known. Qed.

Goal forall (f : Prop -> Prop) (P Q : Prop), (P <-> Q) -> f Q -> f Q \/ f P.
Proof. intros f P Q same known. Fail rewrite same. left. exact known. Qed.

Goal forall P Q : Prop, (P <-> Q) -> Q -> P \/ False.
Proof. intros P Q same known. setoid_replace P with Q; [left; exact known | exact same]. Qed.

Goal forall P Q : Prop, (P <-> Q) -> Q -> P.
Proof. intros P Q ->. exact (fun known => known). Qed.

Definition always (P : nat -> Prop) := forall n, P n.
Goal forall P Q : nat -> Prop, (forall R : nat -> Prop, ~ (forall n, R n) <-> Q 0) -> ~ always P -> Q 0.
Proof. intros P Q same known. setoid_rewrite same in known. exact known. Qed.

Goal forall (P : nat -> Prop) (Q : Prop), (forall n, n = 0 -> (Q <-> P n)) -> P 0 -> Q.
Proof. intros P Q same known. rewrite same; [exact known | reflexivity]. Qed.
