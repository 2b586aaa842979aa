(** Decisions from booleans, and their connectives. *)
Lemma sumbool_of_bool (b : bool) : {b = true} + {b = false}.
Proof. destruct b; [left | right]; reflexivity. Defined.

#[global] Hint Resolve sumbool_of_bool : bool.

Lemma bool_eq_rec (b : bool) (P : bool -> Set) :
  (b = true -> P true) -> (b = false -> P false) -> P b.
Proof. destruct b; auto. Defined.

Lemma bool_eq_ind (b : bool) (P : bool -> Prop) :
  (b = true -> P true) -> (b = false -> P false) -> P b.
Proof. destruct b; auto. Defined.

Lemma sumbool_and (A B C D : Prop) : {A} + {B} -> {C} + {D} -> {A /\ C} + {B \/ D}.
Proof. intros [first | first] [second | second]; auto. Defined.

Lemma sumbool_or (A B C D : Prop) : {A} + {B} -> {C} + {D} -> {A \/ C} + {B /\ D}.
Proof. intros [first | first] [second | second]; auto. Defined.

Lemma sumbool_not (A B : Prop) : {A} + {B} -> {B} + {A}.
Proof. intros [holds | holds]; [right | left]; exact holds. Defined.

#[global] Hint Resolve sumbool_and sumbool_or : core.
#[global] Hint Immediate sumbool_not : core.

Lemma bool_of_sumbool [A B : Prop] : {A} + {B} -> {b : bool | if b then A else B}.
Proof. intros [holds | holds]; [exists true | exists false]; exact holds. Defined.
