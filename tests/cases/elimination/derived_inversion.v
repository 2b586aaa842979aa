(* Derive Inversion records the cases of an inversion in a lemma, and [inversion … using] applies it. *)
Inductive even : nat -> Prop := zero : even 0 | next n : even n -> even (S (S n)).
Inductive row (A : Type) : nat -> Type := none : row A 0 | more n : A -> row A n -> row A (S n).

Derive Inversion plain with (forall n, even (S n)) Sort Prop.
Check plain : forall n (P : nat -> Prop),
  (even (S n) -> forall m, even m -> S m = n -> P (S m)) -> even (S n) -> P n.

Derive Inversion_clear cleared with (forall n, even (S n)).
Check cleared : forall n (P : nat -> Prop), (forall m, even m -> P (S m)) -> even (S n) -> P n.

Derive Inversion impossible with (even 1) Sort Prop.
Check impossible : forall P : Prop, even 1 -> P.

Derive Dependent Inversion on_proof with (forall n, even (S n)) Sort Prop.
Check on_proof : forall n (P : forall m, even m -> Prop),
  (even (S n) -> forall m (e : even m), S m = n -> P (S (S m)) (next m e)) -> forall e : even (S n), P (S n) e.

Derive Dependent Inversion_clear on_row with (forall A n, row A (S n)) Sort Set.
Check on_row : forall A n (P : forall m, row A m -> Set),
  (forall a r, P (S n) (more A n a r)) -> forall r : row A (S n), P (S n) r.

Fail Derive Inversion not_inductive with (forall P : Prop, P) Sort Prop.
Fail Derive Inversion too_large with (forall n, even (S n)) Sort Set.

Goal forall k, even (S k) -> k <> 0.
Proof.
  intros k H. inversion H using cleared.
  match goal with |- forall m, even m -> S m <> 0 => discriminate end.
Qed.

Goal even 1 -> False.
Proof. inversion 1 using impossible. Qed.

Goal forall k, even (S k) -> k <> 0.
Proof. intros k H. elim H using cleared. discriminate. Qed.

Goal forall n (r : row bool (S n)) (P : forall m, row bool m -> Set),
  (forall a s, P (S n) (more bool n a s)) -> P (S n) r.
Proof. intros n r P step. inversion r using on_row. exact step. Qed.
