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
