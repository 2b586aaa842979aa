(* Terms that Rocq's syntax has no direct spelling for. *)

Definition endo := nat -> nat.

(* The type of the fixpoint is a product only after unfolding. *)
Definition predecessor : endo := fix f (n : nat) : nat := match n with O => O | S m => m end.

Inductive sized (A : Type) (B := A) : nat -> Type :=
| none : sized A 0
| more : forall (n : nat) (m := S n) (head : B), sized A n -> sized A m.

Definition count A n (s : sized A n) : nat := match s with none _ => 0 | _ => n end.

Fixpoint even (n : nat) : nat -> bool :=
  match n with O => fix inner (k : nat) := match k with O => true | S j => inner j end | S m => odd m end
with odd (n : nat) : nat -> bool := match n with O => fun _ => false | S m => even m end.

Lemma four_is_even : even 4 1 = true.
Proof. reflexivity. Qed.

Lemma large_numerals : 700 + 325 = 1025 /\ S 8190 = 8191.
Proof. split; reflexivity. Qed.

(* A template type drops to Set and to Prop. *)
Section Box.
  Variable A : Type.
  Inductive box := boxed : A -> box.
End Box.

Definition small : Set := list (nat * bool).
Definition tiny : Prop := (True * True)%type.
Definition large : Type := list Type.
Definition of_sets := box Set.
