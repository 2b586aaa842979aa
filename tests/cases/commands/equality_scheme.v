(* Scheme Equality gives a test and a decision procedure, both of which compute. *)
Inductive sign := Plus | Minus.
Scheme Equality for sign.
Inductive term := Leaf | Node (s : sign) (l : term) (n : nat) (r : term).
Scheme Equality for term.
Check internal_term_dec_bl : forall x y, term_beq x y = true -> x = y.
Check internal_term_dec_lb : forall x y, x = y -> term_beq x y = true.
Goal forall n m, term_beq (Node Plus Leaf n Leaf) (Node Plus Leaf m Leaf) = (internal_nat_beq n m && true)%bool.
Proof. reflexivity. Qed.
Goal (if term_eq_dec (Node Plus Leaf 1 Leaf) (Node Plus Leaf 2 Leaf) then 0 else 1) = 1.
Proof. reflexivity. Qed.

Inductive pairs (A B : Type) := Stop | More (a : A) (b : option B) (rest : pairs A B).
Scheme Equality for pairs.
Check pairs_beq : forall A B, (A -> A -> bool) -> (B -> B -> bool) -> pairs A B -> pairs A B -> bool.

Inductive higher := Wrap (f : nat -> nat).
Fail Scheme Equality for higher.

Set Decidable Equality Schemes.
Inductive automatic := One | Two.
Check automatic_eq_dec : forall x y : automatic, {x = y} + {x <> y}.
