(** Which meaning a notation has: argument scopes, delimiters, the stack, and visibility. *)

Inductive tree := Leaf | Node (l r : tree).
Fixpoint size t := match t with Leaf => 1 | Node l r => size l + size r end.

Declare Scope tree_scope.
Delimit Scope tree_scope with tree.
Notation "l + r" := (Node l%tree r%tree) : tree_scope.
Notation "0" := Leaf : tree_scope.

Example delimited : (0 + 0)%tree = Node Leaf Leaf := eq_refl.
Fail Check size 0.
Bind Scope tree_scope with tree.
Example bound_later : size 0 + 0 = 1 := eq_refl.
Definition by_type : tree := 0.
Example types : (nat + bool * unit)%type = sum nat (prod bool unit) := eq_refl.

Notation "<< t >>" := (size t) (at level 0, t at level 99).
Example scope_of_a_variable : << 0 + 0 + 0 >> = 3 := eq_refl.

Section Opened.
  Open Scope tree_scope.
  Check 0 + 0 : tree.
  Close Scope tree_scope.
  Check 0 + 0 : nat.
  Open Scope tree_scope.
End Opened.
Check 0 + 0 : nat.

Module Hidden.
  Notation "a * b" := (Node b a) : tree_scope.
  Local Notation "a - b" := (Node a a) : tree_scope.
End Hidden.
Fail Check (0 * 0)%tree : tree.
Import Hidden.
Check (0 * 0)%tree : tree.
Fail Check (0 - 0)%tree : tree.

Undelimit Scope tree_scope.
Fail Check 0%tree.
Fail Open Scope unheard_of_scope.

Declare Custom Entry forest.
Notation "<{ t }>" := t (t custom forest at level 99).
Notation "( t )" := t (in custom forest, t at level 99).
Notation "t" := t (in custom forest at level 0, t constr at level 0).
Notation "l r" := (Node l r) (in custom forest at level 1, left associativity).
Example custom (a b : tree) : <{ a (b a) b }> = Node (Node a (Node b a)) b := eq_refl.
