(* Return types that are inferred from the expected type, and branches that the indices rule out. *)
Inductive vec : nat -> Set := Nil : vec 0 | Cons : forall n, bool -> vec n -> vec (S n).

Definition tail n (v : vec (S n)) : vec n := match v with Cons _ _ rest => rest end.
Definition second_tail n (v w : vec (S n)) : vec n := match v, w with Cons _ _ _, Cons _ _ rest => rest end.
Definition written n (v : vec (S n)) := match v in vec (S k) return vec k with Cons _ _ rest => rest end.
Definition absurd (h : 0 = 1) : False := match h with end.
Definition flipped n (h : 0 = n) : n = 0 := match h with eq_refl => eq_refl end.
Definition on_a_sum n : n + 1 = n + 1 := match n + 1 with 0 => @eq_refl _ 0 | S k => @eq_refl _ (S k) end.
Definition independent n (v : vec n) : vec n := match n with 0 => v | S _ => v end.
Definition generalised n (v : vec n) : vec n := match n, v with 0, _ => Nil | S k, w => Cons k true (tail k w) end.
Definition packed (s : {n : nat & vec n}) : bool :=
  match s with existT _ 0 _ => false | existT _ (S _) v => match v with Cons _ b _ => b end end.
Definition witness : {n : nat | n = 2} := exist _ 2 eq_refl.

Example tail_computes : tail 0 (Cons 0 true Nil) = Nil := eq_refl.
Example packed_computes : packed (existT _ 1 (Cons 0 true Nil)) = true := eq_refl.
Fail Definition possible n (v : vec n) : bool := match v with Cons _ b _ => b end.
