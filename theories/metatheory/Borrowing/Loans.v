(** Borrowing, with many resources, loans and liveness.

    A loan lasts only while its reference is live, that is, while the rest of the
    program may use it. The checker refuses to move a resource that has a live loan,
    and so never has to ask whether a reference dangles. It accepts exactly the programs
    that do not fault ([soundness], [completeness]). Moving one resource leaves the
    loans of the others valid ([move_keeps_other_loans]). *)

Require Import Bool PeanoNat List.
Require Import Meta.Names.
Require Meta.Obligations.
Import ListNotations.

Definition resource : Set := name.
Definition reference : Set := name.

(** [Borrow r x] makes [r] point to [x], whatever it pointed to before. *)
Inductive instruction : Set :=
| Borrow : reference -> resource -> instruction
| Use : reference -> instruction
| Move : resource -> instruction.

Definition program : Set := list instruction.

(** * Running *)

Record state : Type := { moved : resource -> bool; loans : table resource }.

Definition initial : state := {| moved := fun _ => false; loans := empty |}.

Definition lend (s : state) (r : reference) (x : resource) : state :=
  {| moved := moved s; loans := extend (loans s) r x |}.

Definition move (s : state) (x : resource) : state :=
  {| moved := update (moved s) x true; loans := loans s |}.

Definition valid (s : state) (r : reference) : bool :=
  match loans s r with Some x => negb (moved s x) | None => false end.

(** Whether [p] runs from [s] to its end without a fault. *)
Fixpoint finishes (p : program) (s : state) : bool :=
  match p with
  | [] => true
  | Borrow r x :: rest => negb (moved s x) && finishes rest (lend s r x)
  | Use r :: rest => valid s r && finishes rest s
  | Move x :: rest => negb (moved s x) && finishes rest (move s x)
  end.

Definition faults (p : program) : Prop := finishes p initial = false.

(** * Checking *)

(** Whether [p] uses [r] before it gives [r] a new loan. *)
Fixpoint live (r : reference) (p : program) : bool :=
  match p with
  | [] => false
  | Borrow r' _ :: rest => if r' =? r then false else live r rest
  | Use r' :: rest => if r' =? r then true else live r rest
  | Move _ :: rest => live r rest
  end.

Fixpoint used_references (p : program) : list reference :=
  match p with
  | [] => []
  | Use r :: rest => r :: used_references rest
  | _ :: rest => used_references rest
  end.

Definition borrows (s : state) (r : reference) (x : resource) : bool :=
  match loans s r with Some y => x =? y | None => false end.

Definition has_live_loan (s : state) (x : resource) (p : program) : bool :=
  existsb (fun r => live r p && borrows s r x) (used_references p).

Fixpoint check (p : program) (s : state) : bool :=
  match p with
  | [] => true
  | Borrow r x :: rest => negb (moved s x) && check rest (lend s r x)
  | Use r :: rest => match loans s r with Some _ => check rest s | None => false end
  | Move x :: rest => negb (moved s x) && (negb (has_live_loan s x rest) && check rest (move s x))
  end.

Definition accepts (p : program) : bool := check p initial.

(** * Loans and moves *)

Theorem move_keeps_other_loans : forall s r x,
  borrows s r x = false -> valid (move s x) r = valid s r.
Proof.
  intros s r x. unfold borrows, valid, move, update. simpl.
  destruct (loans s r) as [y |]; [intros -> |]; reflexivity.
Qed.

Lemma live_is_used : forall r p, live r p = true -> In r (used_references p).
Proof.
  intros r p. induction p as [| [r' x | r' | x] rest IH]; simpl.
  - discriminate.
  - destruct (r' =? r); [discriminate | exact IH].
  - destruct (Nat.eqb_spec r' r); auto.
  - exact IH.
Qed.

Lemma has_live_loan_spec : forall s x p,
  has_live_loan s x p = true <-> exists r, live r p = true /\ loans s r = Some x.
Proof.
  intros s x p. unfold has_live_loan, borrows. split.
  - intros found. apply existsb_exists in found. destruct found as (r & _ & both).
    apply andb_prop in both. destruct both as [is_live lent]. exists r. split; [exact is_live |].
    destruct (loans s r) as [y |]; [| discriminate lent]. apply Nat.eqb_eq in lent. congruence.
  - intros (r & is_live & lent). apply existsb_exists. exists r. split.
    + apply live_is_used, is_live.
    + rewrite is_live, lent. apply Nat.eqb_refl.
Qed.

(** * Soundness and completeness *)

(** No reference that [p] will use points to a moved resource. *)
Definition none_dangling (p : program) (s : state) : Prop :=
  forall r x, live r p = true -> loans s r = Some x -> moved s x = false.

Lemma check_sound : forall p s, none_dangling p s -> check p s = true -> finishes p s = true.
Proof.
  intros p. induction p as [| [r x | r | x] rest IH]; intros s safe; simpl.
  - reflexivity.
  - destruct (moved s x) eqn:gone; [discriminate |]. apply IH.
    intros r' y is_live. specialize (safe r' y). simpl in *. unfold extend, update.
    destruct (r =? r'); [congruence | auto].
  - unfold valid. destruct (loans s r) as [x |] eqn:lent; [| discriminate].
    rewrite (safe r x); [| simpl; rewrite Nat.eqb_refl; reflexivity | exact lent].
    apply IH. intros r' y is_live. apply safe. simpl. destruct (r =? r'); auto.
  - destruct (moved s x); [discriminate |].
    destruct (has_live_loan s x rest) eqn:conflict; [discriminate |]. apply IH.
    intros r y is_live lent. simpl. unfold update.
    destruct (Nat.eqb_spec x y) as [<- | _]; [| exact (safe r y is_live lent)].
    rewrite <- conflict. symmetry. apply has_live_loan_spec. eauto.
Qed.

(** A dangling reference that is live does get used. *)
Lemma finishes_none_dangling : forall p s, finishes p s = true -> none_dangling p s.
Proof.
  intros p. induction p as [| i rest IH]; intros s finished r x is_live lent; [discriminate |].
  destruct i as [r' y | r' | y]; simpl in finished, is_live;
    apply andb_prop in finished; destruct finished as [allowed rest_finishes];
    specialize (IH _ rest_finishes r x); simpl in IH.
  - unfold extend, update in IH. destruct (r' =? r); [discriminate | auto].
  - destruct (Nat.eqb_spec r' r) as [-> | _]; [| auto].
    unfold valid in allowed. rewrite lent in allowed. apply negb_true_iff, allowed.
  - specialize (IH is_live lent). unfold update in IH. destruct (y =? x); [discriminate | exact IH].
Qed.

Lemma check_complete : forall p s, finishes p s = true -> check p s = true.
Proof.
  intros p. induction p as [| [r x | r | x] rest IH]; intros s; simpl.
  - reflexivity.
  - destruct (moved s x); [discriminate | apply IH].
  - unfold valid. destruct (loans s r) as [x |]; [| discriminate].
    destruct (moved s x); [discriminate | apply IH].
  - destruct (moved s x); [discriminate |]. simpl. intros finished.
    destruct (has_live_loan s x rest) eqn:conflict; [| exact (IH _ finished)].
    apply has_live_loan_spec in conflict. destruct conflict as (r & is_live & lent).
    pose proof (finishes_none_dangling _ _ finished r x is_live lent) as still_there.
    simpl in still_there. unfold update in still_there. rewrite Nat.eqb_refl in still_there.
    discriminate still_there.
Qed.

Theorem soundness : Obligations.borrow_soundness accepts faults.
Proof.
  intros p accepted. unfold faults.
  rewrite (check_sound p initial); [discriminate | | exact accepted].
  intros r x _ _. reflexivity.
Qed.

Theorem completeness : Obligations.borrow_completeness accepts faults.
Proof. intros p harmless. apply check_complete, not_false_is_true, harmless. Qed.

(** * Examples *)

Definition file : resource := 0.
Definition socket : resource := 1.
Definition handle : reference := 0.

(** The socket moves while the file is lent, and the file after its last use. *)
Definition careful : program := [Borrow handle file; Move socket; Use handle; Move file].

Example careful_accepted : accepts careful = true.
Proof. reflexivity. Qed.

Example careful_runs : finishes careful initial = true.
Proof. reflexivity. Qed.

Example new_loan_accepted :
  accepts [Borrow handle file; Move file; Borrow handle socket; Use handle] = true.
Proof. reflexivity. Qed.

Example dangling_rejected : accepts [Borrow handle file; Move file; Use handle] = false.
Proof. reflexivity. Qed.

Example second_move_rejected : accepts [Move file; Move file] = false.
Proof. reflexivity. Qed.
