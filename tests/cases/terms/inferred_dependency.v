(* Matches whose types depend on what is matched, without saying so. *)
Inductive row : nat -> Type := none : row 0 | more n : row n -> row (S n).

Fixpoint full n := match n with 0 => none | S k => more _ (full k) end.
Check full : forall n, row n.

Definition copy n (r : row n) := match r with none => none | more k rest => more k rest end.
Check copy : forall n, row n -> row n.

Fail Definition mixed (b : bool) := match b with true => 0 | false => tt end.

(* A matched variable is generalised even under a wildcard. *)
Definition test (n : nat) : Type := match n with 0 => Prop | S _ => nat -> Prop end.
Definition run n (t : test n) := match n, t with 0, _ => t | S k, t => t k end.

(* A matched index follows the constructor. *)
Definition rebuild n (r : row n) : row n := match r, n return row n with none, _ => none | more k _, _ => full (S k) end.

(* An alias stands for the constructor where the variable would not do. *)
Definition filled (b : bool) (o : option nat) := match b, o with true, None => False | _, _ => True end.
Lemma some_filled b n : filled b (Some n). Proof. destruct b; exact I. Qed.
Definition pack (b : bool) (o : option nat) : option {p | filled b p} :=
  match o with Some n as p => Some (exist (filled b) p (some_filled _ _)) | None => None end.

Definition far n := match n with 0 => 1 | 200 => 2 | 201 => 3 | _ => 0 end.
Goal far 201 = 3. Proof. reflexivity. Qed.

Inductive vector (A : Type) : nat -> Type := empty : vector A 0 | push n : A -> vector A n -> vector A (S n).
Definition rest A n (v : vector A (S n)) := match v with push _ _ _ others => others end.
Check rest : forall A n, vector A (S n) -> vector A n.
Fixpoint apply_all A B n (f : A -> B) (v : vector A n) :=
  match v with empty _ => empty _ | push _ _ a others => push _ _ (f a) (apply_all _ _ _ f others) end.
Check apply_all : forall A B n, (A -> B) -> vector A n -> vector B n.

(* The holes of a return clause. *)
Definition under (f : nat -> nat) (a b : nat) (e : a = b) : f a = f b :=
  match e in _ = c return _ = f c with eq_refl => eq_refl end.
