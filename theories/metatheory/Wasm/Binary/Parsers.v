(** Parsers of bytes, and how to prove that one reads what was written.

    [reads p written x] says that [p] takes exactly [written] from the front of any input and
    gives [x]. Each way to build a parser has a lemma. *)

Require Import ZArith List.
Import ListNotations.

Local Open Scope Z_scope.

Definition parser (A : Type) : Type := list Z -> option (A * list Z).

Definition succeed {A} (x : A) : parser A := fun input => Some (x, input).

Definition refuse {A} : parser A := fun _ => None.

Definition and_then {A B} (p : parser A) (next : A -> parser B) : parser B :=
  fun input => match p input with Some (x, rest) => next x rest | None => None end.

Notation "x <- p ;; q" := (and_then p (fun x => q))
  (at level 61, p at next level, right associativity).

Definition mapped {A B} (f : A -> B) (p : parser A) : parser B := x <- p ;; succeed (f x).

Definition byte : parser Z :=
  fun input => match input with b :: rest => Some (b, rest) | [] => None end.

(** The bytes [expected], then [p]. *)
Fixpoint after {A} (expected : list Z) (p : parser A) : parser A :=
  match expected with
  | [] => p
  | first :: others => b <- byte ;; if b =? first then after others p else refuse
  end.

(** The parser that the table gives for [tag]. *)
Fixpoint choose {A} (table : list (Z * parser A)) (tag : Z) : parser A :=
  match table with
  | [] => refuse
  | (entry, p) :: others => if tag =? entry then p else choose others tag
  end.

Definition tagged {A} (table : list (Z * parser A)) : parser A := and_then byte (choose table).

Fixpoint repeated {A} (p : parser A) (n : nat) : parser (list A) :=
  match n with
  | O => succeed []
  | S less => x <- p ;; mapped (cons x) (repeated p less)
  end.

(** What [p] gives if it takes all of the input. *)
Definition entirely {A} (p : parser A) (input : list Z) : option A :=
  match p input with Some (x, []) => Some x | _ => None end.

(** [p] on exactly [n] bytes. It is told their number. *)
Definition exactly {A} (p : nat -> parser A) (n : nat) : parser A :=
  part <- repeated byte n ;;
  match entirely (p n) part with Some x => succeed x | None => refuse end.

(** * Reading what was written *)

Definition reads {A} (p : parser A) (written : list Z) (x : A) : Prop :=
  forall rest, p (written ++ rest) = Some (x, rest).

Lemma reads_nothing : forall A (x : A), reads (succeed x) [] x.
Proof. now intros A x rest. Qed.

Lemma reads_then : forall (A B : Type) (p : parser A) (next : A -> parser B) a b x y,
  reads p a x -> reads (next x) b y -> reads (and_then p next) (a ++ b) y.
Proof.
  intros A B p next a b x y first second rest. unfold and_then.
  rewrite <- app_assoc, first. apply second.
Qed.

Lemma reads_byte_then : forall A (next : Z -> parser A) b written x,
  reads (next b) written x -> reads (and_then byte next) (b :: written) x.
Proof. intros A next b written x continues. exact continues. Qed.

Lemma reads_mapped : forall (A B : Type) (f : A -> B) p written x,
  reads p written x -> reads (mapped f p) written (f x).
Proof. intros A B f p written x inner rest. unfold mapped, and_then. now rewrite inner. Qed.

Lemma reads_after : forall A expected (p : parser A) written x,
  reads p written x -> reads (after expected p) (expected ++ written) x.
Proof.
  intros A expected p written x inner. induction expected as [| first others IH]; [exact inner |].
  apply reads_byte_then. now rewrite Z.eqb_refl.
Qed.

Lemma reads_repeated : forall A (p : parser A) write xs,
  Forall (fun x => reads p (write x) x) xs -> reads (repeated p (length xs)) (flat_map write xs) xs.
Proof.
  intros A p write xs all. induction all as [| x xs first _ IH]; [apply reads_nothing |].
  apply (reads_then _ _ _ _ _ _ _ _ first), reads_mapped, IH.
Qed.

Lemma reads_bytes : forall written, reads (repeated byte (length written)) written written.
Proof.
  intros written. induction written as [| b others IH]; [apply reads_nothing |].
  apply reads_byte_then, reads_mapped, IH.
Qed.

Lemma reads_entirely : forall A (p : parser A) written x,
  reads p written x -> entirely p written = Some x.
Proof. intros A p written x inner. unfold entirely. now rewrite <- (app_nil_r written), inner. Qed.

Lemma reads_exactly : forall A (p : nat -> parser A) written x,
  reads (p (length written)) written x -> reads (exactly p (length written)) written x.
Proof.
  intros A p written x inner rest. unfold exactly, and_then.
  now rewrite reads_bytes, (reads_entirely _ _ _ _ inner).
Qed.
