(* The notations of the prelude that a script has to import, and tactics that come with the library. *)
Require Import Bool FunctionalExtensionality Decidable.
Import EqNotations SigTNotations IfNotations.

Goal forall (P : nat -> Type) a b (same : a = b) (x : P a), rew <- same in rew same in x = x.
Proof. intros P a b same x. apply rew_opp_l. Qed.

Goal forall p : {n : nat & n = n}, (p.1; p.2) = p.
Proof. intros []. reflexivity. Qed.

Goal (if Some 2 is Some n then n else 0) = 2.
Proof. reflexivity. Qed.

Goal {'(a, b) : nat * nat | a = S b}.
Proof. exists (1, 0). reflexivity. Qed.

Goal forall a b, a && b = true -> b || a = true.
Proof. destr_bool. Qed.

Goal forall f g : nat -> bool -> nat, (forall n b, f n b = g n b) -> f = g.
Proof. intros f g same. extensionality in same. exact same. Qed.

Goal forall P Q : Prop, decidable P -> decidable Q -> decidable (P -> ~ Q).
Proof. intros. solve_decidable. Qed.
