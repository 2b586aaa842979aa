(* The library's decidable equivalences. *)
Require Import EquivDec.
Definition differ {A} `{EqDec A eq} (x y : A) := if x == y then false else true.
Example numbers : differ 1 2 = true := eq_refl.
Goal forall n : nat, differ n n = false.
Proof. intros n. unfold differ. destruct (n == n) as [_ | absurd]; [reflexivity | now contradiction absurd]. Qed.
Goal forall p q : nat * bool, p === q -> q === p.
Proof. intros p q known. symmetry. exact known. Qed.
