Require Import ZArith Psatz.
Goal forall n, n <= n + n * n. intro n. Lia.lia. Qed.
Goal forall n, n <= n * n. intro n. Psatz.nia. Qed.
(* `ring` contracts the redexes of its goal. *)
Goal forall x : Z, ((fun y => y + (if false then 1 else 0)) x = x)%Z. intro x. ring. Qed.
