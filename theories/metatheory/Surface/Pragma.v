(** Finding the pragma that says which dialect a file is in.

    The scanner looks at the lines before the first line of code, and at no more than
    [scan_limit] of them. Its answer depends on that leading region alone ([locality]), so
    nothing further down can change the dialect. A dialect has several names, but no name
    has two dialects ([aliases_functional]). *)

Require Import PeanoNat List.
Require Import Meta.Names Meta.Surface.Dialects.
Require Meta.Obligations.
Import ListNotations.

(** * Aliases *)

Definition standard : name := 0.
Definition default : name := 1.
Definition scripting : name := 2.
Definition script : name := 3.
Definition functional : name := 4.

Definition aliases : list (name * dialect) :=
  [(standard, Standard); (default, Standard); (scripting, Scripting); (script, Scripting);
   (functional, Functional)].

Definition resolve (x : name) : option dialect :=
  option_map snd (find (fun entry => fst entry =? x) aliases).

Theorem resolve_spec : forall x d, resolve x = Some d <-> In (x, d) aliases.
Proof.
  intros x d. split.
  - unfold resolve.
    destruct (find (fun entry => fst entry =? x) aliases) as [[y d'] |] eqn:found; [| discriminate].
    apply find_some in found. destruct found as [listed same]. apply Nat.eqb_eq in same.
    simpl in same. subst y. intros resolved. injection resolved as <-. exact listed.
  - assert (all_resolve : Forall (fun entry => resolve (fst entry) = Some (snd entry)) aliases)
      by repeat constructor.
    exact (proj1 (Forall_forall _ _) all_resolve (x, d)).
Qed.

Corollary aliases_functional : forall x d d', In (x, d) aliases -> In (x, d') aliases -> d = d'.
Proof.
  intros x d d' listed listed'. apply resolve_spec in listed. apply resolve_spec in listed'.
  congruence.
Qed.

(** * Scanning *)

Inductive line : Set :=
| Blank : line
| Comment : line
| Pragma : name -> line
| Code : line.

Inductive answer : Set :=
| Unmarked : answer
| Chosen : dialect -> answer
| Unknown : name -> answer.

Fixpoint scan (limit : nat) (file : list line) : answer :=
  match limit, file with
  | 0, _ | _, [] | _, Code :: _ => Unmarked
  | S _, Pragma x :: _ => match resolve x with Some d => Chosen d | None => Unknown x end
  | S fewer, _ :: rest => scan fewer rest
  end.

Fixpoint region (limit : nat) (file : list line) : list line :=
  match limit, file with
  | 0, _ | _, [] | _, Code :: _ => []
  | S fewer, l :: rest => l :: region fewer rest
  end.

Definition scan_limit : nat := 16.
Definition detect : list line -> answer := scan scan_limit.
Definition leading : list line -> list line := region scan_limit.

(** * Locality *)

Lemma scan_region : forall limit file, scan limit (region limit file) = scan limit file.
Proof.
  intros limit. induction limit as [| fewer IH]; intros file; [reflexivity |].
  destruct file as [| [| | x |] rest]; simpl; auto.
Qed.

Theorem locality : Obligations.pragma_locality detect leading.
Proof.
  intros a b. unfold detect, leading. intros same.
  rewrite <- (scan_region _ a), same. apply scan_region.
Qed.

Lemma region_stops_at_code : forall limit head rest,
  region limit (head ++ Code :: rest) = region limit head.
Proof.
  intros limit. induction limit as [| fewer IH]; intros head rest; [reflexivity |].
  destruct head as [| [| | x |] head]; simpl; rewrite ?IH; reflexivity.
Qed.

Lemma region_stops_at_limit : forall limit file,
  region limit (firstn limit file) = region limit file.
Proof.
  intros limit. induction limit as [| fewer IH]; intros file; [reflexivity |].
  destruct file as [| [| | x |] rest]; simpl; rewrite ?IH; reflexivity.
Qed.

Corollary code_ends_the_scan : forall head rest, detect (head ++ Code :: rest) = detect head.
Proof. intros head rest. apply locality, region_stops_at_code. Qed.

Corollary limit_ends_the_scan : forall file, detect (firstn scan_limit file) = detect file.
Proof. intros file. apply locality, region_stops_at_limit. Qed.

(** * Examples *)

Example alias_accepted : detect [Comment; Blank; Pragma script; Code] = Chosen Scripting.
Proof. reflexivity. Qed.

Example late_pragma_ignored : detect [Code; Pragma script] = Unmarked.
Proof. reflexivity. Qed.

Example unknown_name_rejected : detect [Pragma 99; Pragma script] = Unknown 99.
Proof. reflexivity. Qed.
