(** What the theories of this folder must prove, stated before any of them.

    Each obligation is a proposition with parameters. A theory discharges one with
    a theorem whose type is that proposition, applied to the theory's own
    definitions; quod.toml lists those theorems. *)

(** * Type soundness *)

(** A well-typed term is finished or can go on. *)
Definition progress {term type : Type}
    (typed : term -> type -> Prop) (value : term -> Prop) (step : term -> term -> Prop) : Prop :=
  forall t A, typed t A -> value t \/ exists t', step t t'.

(** A step keeps the type. *)
Definition preservation {term type : Type}
    (typed : term -> type -> Prop) (step : term -> term -> Prop) : Prop :=
  forall t t' A, typed t A -> step t t' -> typed t' A.

(** * Quantities *)

(** Summarising a combination of counts is combining their summaries. *)
Definition homomorphism {count quantity : Type} (summary : count -> quantity)
    (on_counts : count -> count -> count)
    (on_quantities : quantity -> quantity -> quantity) : Prop :=
  forall n m, summary (on_counts n m) = on_quantities (summary n) (summary m).

(** An accepted term uses each variable within what was declared for it. *)
Definition usage_soundness {variable term quantity : Type}
    (accepted : (variable -> quantity) -> term -> Prop)
    (used : variable -> term -> quantity) (within : quantity -> quantity -> Prop) : Prop :=
  forall declared t x, accepted declared t -> within (used x t) (declared x).

(** * Borrowing *)

(** A program that the checker accepts cannot fault. *)
Definition borrow_soundness {program : Type}
    (accepts : program -> bool) (faults : program -> Prop) : Prop :=
  forall p, accepts p = true -> ~ faults p.

(** The checker accepts every program that cannot fault. *)
Definition borrow_completeness {program : Type}
    (accepts : program -> bool) (faults : program -> Prop) : Prop :=
  forall p, ~ faults p -> accepts p = true.

(** * Code generation *)

(** Compiled code yields whatever its source means. *)
Definition codegen_preservation {source code behaviour : Type} (compile : source -> code)
    (means : source -> behaviour -> Prop) (yields : code -> behaviour -> Prop) : Prop :=
  forall s b, means s b -> yields (compile s) b.

(** From every start that is ready, a call ends, and however it ends is right. *)
Definition implementation {start ending : Type}
    (ready : start -> Prop) (ends right : start -> ending -> Prop) : Prop :=
  forall s, ready s -> (exists e, ends s e) /\ (forall e, ends s e -> right s e).

(** From no start that is ready does a call end in a trap. *)
Definition trap_freedom {start ending : Type}
    (ready : start -> Prop) (ends : start -> ending -> Prop) (trap : ending) : Prop :=
  forall s, ready s -> ~ ends s trap.

(** The first word of a stored array holds n·k, for n records of k components. After it, the
    component j of the element i is at the word i·k + j. *)
Definition record_layout {place record word : Type} (k : nat) (component : record -> nat -> word)
    (number : nat -> word) (stored : place -> list record -> Prop)
    (word_at : place -> nat -> option word) : Prop :=
  forall p xs, stored p xs ->
  word_at p 0 = Some (number (length xs * k)) /\
  forall before x after j, xs = (before ++ x :: after)%list -> j < k ->
  word_at p (1 + (length before * k + j)) = Some (component x j).

(** The default of a type, and nothing else, is laid out as zeros. *)
Definition zero_default {type words : Type}
    (flatten : type -> words) (zeros : words) (default : type) : Prop :=
  forall x, flatten x = zeros <-> x = default.

(** Decoding gives back what was encoded. *)
Definition round_trip {value bytes : Type}
    (encodable : value -> Prop) (encode : value -> bytes) (decode : bytes -> option value) : Prop :=
  forall x, encodable x -> decode (encode x) = Some x.

(** * Surface syntaxes *)

(** Two texts with the same leading region are in the same dialect. *)
Definition pragma_locality {text answer : Type}
    (detect : text -> answer) (leading : text -> text) : Prop :=
  forall a b, leading a = leading b -> detect a = detect b.

(** Whoever reads a message, in any dialect, learns the class of the error and
    what it is about. *)
Definition faithful_rendering {dialect error message class referent : Type}
    (render : dialect -> error -> message) (read : dialect -> message -> option (class * referent))
    (class_of : error -> class) (referent_of : error -> referent) : Prop :=
  forall d e, read d (render d e) = Some (class_of e, referent_of e).

(** No dialect shows two types alike. *)
Definition unambiguous_display {dialect type text : Type}
    (display : dialect -> type -> text) : Prop :=
  forall d A B, display d A = display d B -> A = B.
