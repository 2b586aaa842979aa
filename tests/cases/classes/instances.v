(* The forms of Class and Instance, and the order in which instances are tried. *)
Class Size (A : Type) := { size : A -> nat; unit_size : nat }.
Class Default (A : Type) := default : A.

#[global] Instance nat_size : Size nat := { size n := n; unit_size := 1 }.
#[global] Instance pair_size A B `(Size A) `(Size B) : Size (A * B) :=
  {| size p := size (fst p) + size (snd p); unit_size := 2 |}.
Example nested : size (1, (2, 3)) = 6 := eq_refl.

#[global] Instance : Default nat := 1.
#[global] Instance newer : Default nat := { default := 2 }.
#[global] Instance costly : Default nat | 5 := 3.
Example chosen : default = 2 :> nat := eq_refl.
Example anonymous : Default_instance_0 = 1 := eq_refl.
Fail Definition absent : bool := default.

#[global] Instance proved (A : Type) : Default (list A).
Proof. exact nil. Defined.
Example by_proof : default = @nil bool := eq_refl.

Class Positive (n : nat) := { previous : nat; is_next : n = S previous }.
#[global, refine] Instance successor n : Positive (S n) := { previous := n }.
Proof. reflexivity. Defined.
Example refined : @previous 4 _ = 3 := eq_refl.

Class Rich (A : Type) := { rich_default :> Default A; rich_size :> Size A }.
Definition weight A `{Rich A} := size (default : A).

Inductive Even : nat -> Prop := zero : Even 0 | step n : Even n -> Even (S (S n)).
Existing Class Even.
#[global] Existing Instances zero step.
Example six : Even 6 := _.
Goal Even 4. apply _. Qed.
Goal Even 4. Fail typeclasses eauto 2. typeclasses eauto. Qed.

Lemma uses n {e : Even n} : n = n. Proof. reflexivity. Qed.
Goal 2 = 2. apply (@uses _ _). Qed.
Goal 3 = 3. Fail apply (@uses _ _). reflexivity. Qed.

Definition two := 2.
Example unfolded : Even two := _.
#[global] Typeclasses Opaque two.
Fail Example folded : Even two := _.

Class Small (n : nat) := small : n <= 5.
#[global] Hint Extern 1 (Small _) => unfold Small; repeat constructor : typeclass_instances.
Example external : Small 3 := _.

Class Pick (A : Type) := pick : A.
#[global] Instance pick_nat : Pick nat := 0.
Definition guessed := pick.
#[global] Hint Mode Pick + : typeclass_instances.
Fail Definition refused := pick.

Class Known (A : Type) := {}.
#[global] Instance known_bool : Known bool := {}.
Definition items {A} `{Known A} := list A.
Fixpoint all_true (l : items) := match l with nil => true | cons b rest => if b then all_true rest else false end.

(* A binder of a lemma serves as an instance even if it has no name. *)
Class Near (A : Type) := near : A -> A -> Prop.
Lemma near_itself {A} {_ : Near A} (always : forall a : A, near a a) (a : A) : near a a.
Proof. apply always. Qed.

(* A variable of a section comes after the instances that are declared later, and a hypothesis before them. *)
Section Ranks.
  Context {A : Type} {given : Near A}.
  Instance near_pairs : Near (A * A) := fun _ _ => True.
  Definition near_self := fun p => near p p.
  Check near_self : A * A -> Prop.
  Check (fun (own : Near nat) p => near p p) : Near nat -> nat -> Prop.
End Ranks.
