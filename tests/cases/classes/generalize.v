(* Backquotes, and instances across the end of a section. *)
Class Op (A : Type) := op : A -> A -> A.
Class Commutes (A : Type) {O : Op A} := commutes : forall x y : A, op x y = op y x.

Fail Definition early `{Op A} (x : A) := op x x.
Generalizable Variables A x y.
Definition square `{Op A} (x : A) := op x x.

Lemma swap `{Commutes A1} (x y : A1) : op x y = op y x.
Proof. pose (known := (O, H)). rewrite commutes. reflexivity. Qed.

Lemma closed : `(x + 0 = y -> y = x + 0).
Proof. intros x y same. symmetry. exact same. Qed.

Section Options.
  Context `{inner : Op A}.
  #[global] Instance option_op : Op (option A) :=
    fun a b => match a, b with Some a, Some b => Some (op a b) | _, _ => None end.
  Instance list_op : Op (list A) := @app A.
  Definition inside (l : list A) := square l.
End Options.

#[global] Instance nat_op : Op nat := Nat.add.
Example survives : square (Some 2) = Some 4 := eq_refl.
Fail Definition ended := square (cons 1 nil).

Class Monad (M : Type -> Type) := {
  ret : forall {A}, A -> M A;
  bind : forall {A B}, M A -> (A -> M B) -> M B
}.
#[global] Instance option_monad : Monad option := {
  ret := @Some;
  bind _ _ m f := match m with Some a => f a | None => None end
}.
#[global] Instance list_monad : Monad list := { ret _ a := cons a nil; bind _ _ _ _ := nil }.
Example monadic : bind (Some 1) (fun n => ret (S n)) = Some 2 := eq_refl.

Fixpoint fold `{Op A} (start : A) (l : list A) : A :=
  match l with nil => start | cons a rest => op a (fold start rest) end.
Example recursive : fold 1 (cons 2 nil) = 3 := eq_refl.

Notation "'every' x .. y , P" := (forall x, .. (forall y, P) ..) (at level 200, x binder, y binder).
Lemma in_notation : every `{Commutes A} (a b : A), op a b = op b a.
Proof. intros A O H a b. exact (commutes a b). Qed.

Lemma as_hint {O : Op bool} {H : Commutes bool} : op true false = op false true.
Proof. auto using (commutes (A := bool)). Qed.
