(** Shared and mutable borrows, in programs with branches.

    At run time, borrowing or moving a resource revokes the loans that conflict with
    it, and using a revoked reference faults. So a mutable loan is always the only one
    of its resource, and no loan outlives a move ([loans_stay_exclusive]).

    The checker does not know which branch runs. It keeps, for each reference, the
    loans that it may hold, and merges what it knows where branches meet. A program
    that it accepts faults on no path ([soundness]). *)

Require Import Bool PeanoNat List.
Require Import Meta.Names.
Require Meta.Obligations.
Import ListNotations.

Definition resource : Set := name.
Definition reference : Set := name.

Inductive access : Set := Shared | Mutable.

Record loan : Set := Loan { mode : access; target : resource }.

Inductive action : Set :=
| Borrow : reference -> loan -> action
| Read : reference -> action
| Write : reference -> action
| Move : resource -> action.

(** [Either] is a conditional whose condition is unknown. *)
Inductive program : Set :=
| Skip : program
| Do : action -> program
| Then : program -> program -> program
| Either : program -> program -> program.

Definition writable (l : loan) : bool := match mode l with Mutable => true | Shared => false end.

Definition conflict (k l : loan) : bool := (target k =? target l) && (writable k || writable l).

(** * Running *)

Record state : Type := { moved : resource -> bool; held : table loan }.

Definition initial : state := {| moved := fun _ => false; held := empty |}.

Definition revoke (new : loan) (loans : table loan) : table loan :=
  fun r => match loans r with
           | Some l => if conflict new l then None else Some l
           | None => None
           end.

(** [None] is a fault. A move conflicts with what a mutable borrow does. *)
Definition perform (a : action) (s : state) : option state :=
  match a with
  | Borrow r l =>
      if moved s (target l) then None
      else Some {| moved := moved s; held := extend (revoke l (held s)) r l |}
  | Read r => match held s r with Some _ => Some s | None => None end
  | Write r => match held s r with Some l => if writable l then Some s else None | None => None end
  | Move x =>
      if moved s x then None
      else Some {| moved := update (moved s) x true; held := revoke (Loan Mutable x) (held s) |}
  end.

Inductive runs : program -> state -> option state -> Prop :=
| runs_skip : forall s, runs Skip s (Some s)
| runs_action : forall a s result, perform a s = result -> runs (Do a) s result
| runs_then : forall p q s s' result,
    runs p s (Some s') -> runs q s' result -> runs (Then p q) s result
| runs_fault : forall p q s, runs p s None -> runs (Then p q) s None
| runs_left : forall p q s result, runs p s result -> runs (Either p q) s result
| runs_right : forall p q s result, runs q s result -> runs (Either p q) s result.

Definition faults (p : program) : Prop := runs p initial None.

(** * What revoking achieves *)

Definition exclusive (s : state) : Prop :=
  (forall r l, held s r = Some l -> moved s (target l) = false) /\
  (forall r r' l l', r <> r' -> held s r = Some l -> held s r' = Some l' -> conflict l l' = false).

Lemma conflict_symmetric : forall k l, conflict k l = conflict l k.
Proof. intros k l. unfold conflict. rewrite Nat.eqb_sym, orb_comm. reflexivity. Qed.

Lemma survivor : forall new loans r l,
  revoke new loans r = Some l -> loans r = Some l /\ conflict new l = false.
Proof.
  intros new loans r l. unfold revoke. destruct (loans r) as [k |]; [| discriminate].
  destruct (conflict new k) eqn:clash; [discriminate |]. intros same. split; congruence.
Qed.

Lemma borrow_exclusive : forall s new l, exclusive s -> moved s (target l) = false ->
  exclusive {| moved := moved s; held := extend (revoke l (held s)) new l |}.
Proof.
  intros s new l [there apart] available. split; simpl; unfold extend, update.
  - intros r k. destruct (new =? r); intros holds; [congruence |].
    apply (there r), (survivor _ _ _ _ holds).
  - intros r r' k k' distinct.
    destruct (Nat.eqb_spec new r), (Nat.eqb_spec new r'); intros holds holds'.
    + congruence.
    + injection holds as <-. apply (survivor _ _ _ _ holds').
    + injection holds' as <-. rewrite conflict_symmetric. apply (survivor _ _ _ _ holds).
    + apply (apart r r' k k' distinct); eapply survivor; eassumption.
Qed.

Lemma move_exclusive : forall s x, exclusive s ->
  exclusive {| moved := update (moved s) x true; held := revoke (Loan Mutable x) (held s) |}.
Proof.
  intros s x [there apart]. split; simpl.
  - intros r l holds. destruct (survivor _ _ _ _ holds) as [held_before no_clash].
    unfold conflict in no_clash. simpl in no_clash. rewrite andb_true_r in no_clash.
    unfold update. rewrite no_clash. exact (there r l held_before).
  - intros r r' l l' distinct holds holds'.
    apply (apart r r' l l' distinct); eapply survivor; eassumption.
Qed.

Lemma perform_exclusive : forall a s s', exclusive s -> perform a s = Some s' -> exclusive s'.
Proof.
  intros [r l | r | r | x] s s' before; simpl.
  - destruct (moved s (target l)) eqn:gone; intros done; inversion done.
    apply borrow_exclusive; assumption.
  - destruct (held s r); congruence.
  - destruct (held s r) as [l |]; [destruct (writable l) |]; congruence.
  - destruct (moved s x); intros done; inversion done. apply move_exclusive, before.
Qed.

Lemma runs_exclusive : forall p s result, runs p s result ->
  forall s', result = Some s' -> exclusive s -> exclusive s'.
Proof.
  intros p s result run. induction run; intros last finished before; subst;
    solve [congruence | eauto using perform_exclusive].
Qed.

Theorem loans_stay_exclusive : forall p s, runs p initial (Some s) -> exclusive s.
Proof. intros p s run. apply (runs_exclusive _ _ _ run s eq_refl). split; discriminate. Qed.

(** * Checking *)

(** [may_hold r = Some loans] says that on every path [r] holds one of [loans]. *)
Record knowledge : Type := { may_be_moved : resource -> bool; may_hold : table (list loan) }.

Definition forget (new : loan) (known : table (list loan)) : table (list loan) :=
  fun r => match known r with
           | Some loans => if existsb (conflict new) loans then None else Some loans
           | None => None
           end.

Definition merge (k k' : knowledge) : knowledge :=
  {| may_be_moved := fun x => may_be_moved k x || may_be_moved k' x;
     may_hold := fun r => match may_hold k r, may_hold k' r with
                          | Some loans, Some loans' => Some (loans ++ loans')
                          | _, _ => None
                          end |}.

Definition check_action (a : action) (k : knowledge) : option knowledge :=
  match a with
  | Borrow r l =>
      if may_be_moved k (target l) then None
      else Some {| may_be_moved := may_be_moved k;
                   may_hold := extend (forget l (may_hold k)) r [l] |}
  | Read r => match may_hold k r with Some _ => Some k | None => None end
  | Write r =>
      match may_hold k r with
      | Some loans => if forallb writable loans then Some k else None
      | None => None
      end
  | Move x =>
      if may_be_moved k x then None
      else Some {| may_be_moved := update (may_be_moved k) x true;
                   may_hold := forget (Loan Mutable x) (may_hold k) |}
  end.

Fixpoint check (p : program) (k : knowledge) : option knowledge :=
  match p with
  | Skip => Some k
  | Do a => check_action a k
  | Then p q => match check p k with Some k' => check q k' | None => None end
  | Either p q =>
      match check p k, check q k with
      | Some after_p, Some after_q => Some (merge after_p after_q)
      | _, _ => None
      end
  end.

Definition accepts (p : program) : bool :=
  match check p {| may_be_moved := fun _ => false; may_hold := empty |} with
  | Some _ => true
  | None => false
  end.

(** * Soundness *)

Definition covers (known : table (list loan)) (actual : table loan) : Prop :=
  forall r loans, known r = Some loans -> exists l, actual r = Some l /\ In l loans.

Definition describes (k : knowledge) (s : state) : Prop :=
  (forall x, may_be_moved k x = false -> moved s x = false) /\ covers (may_hold k) (held s).

Lemma covers_forget : forall new known actual,
  covers known actual -> covers (forget new known) (revoke new actual).
Proof.
  intros new known actual covered r loans. unfold forget, revoke.
  destruct (known r) as [before |] eqn:was_known; [| discriminate].
  destruct (existsb (conflict new) before) eqn:any_clash; intros kept; inversion kept; subst loans.
  destruct (covered r before was_known) as (l & -> & among). exists l.
  destruct (conflict new l) eqn:clash; [| auto].
  assert (found : existsb (conflict new) before = true) by (apply existsb_exists; eauto).
  congruence.
Qed.

Lemma covers_extend : forall known actual r l,
  covers known actual -> covers (extend known r [l]) (extend actual r l).
Proof.
  intros known actual r l covered r' loans. unfold extend, update. destruct (r =? r').
  - intros single. injection single as <-. exists l. simpl. auto.
  - apply covered.
Qed.

Lemma describes_merge : forall k k' s, describes k s \/ describes k' s -> describes (merge k k') s.
Proof.
  intros k k' s one_side. split; simpl.
  - intros x neither. apply orb_false_elim in neither. destruct neither as [not_left not_right].
    destruct one_side as [[there _] | [there _]]; auto.
  - intros r loans. destruct (may_hold k r) as [from_left |] eqn:left_known; [| discriminate].
    destruct (may_hold k' r) as [from_right |] eqn:right_known; [| discriminate].
    intros merged. injection merged as <-. destruct one_side as [[_ covered] | [_ covered]].
    + destruct (covered r _ left_known) as (l & holds & among). eauto using in_or_app.
    + destruct (covered r _ right_known) as (l & holds & among). eauto using in_or_app.
Qed.

Lemma check_action_sound : forall a k k' s,
  check_action a k = Some k' -> describes k s ->
  exists s', perform a s = Some s' /\ describes k' s'.
Proof.
  intros a k k' s checked described. pose proof described as [there covered].
  destruct a as [r l | r | r | x]; simpl in *.
  - destruct (may_be_moved k (target l)) eqn:risk; inversion checked. rewrite (there _ risk).
    eexists. split; [reflexivity |].
    split; [exact there | apply covers_extend, covers_forget, covered].
  - destruct (may_hold k r) as [loans |] eqn:known; inversion checked; subst k'.
    destruct (covered r loans known) as (l & -> & _). eauto.
  - destruct (may_hold k r) as [loans |] eqn:known; [| discriminate checked].
    destruct (forallb writable loans) eqn:all_writable; inversion checked; subst k'.
    destruct (covered r loans known) as (l & -> & among).
    rewrite (proj1 (forallb_forall writable loans) all_writable l among). eauto.
  - destruct (may_be_moved k x) eqn:risk; inversion checked. rewrite (there _ risk).
    eexists. split; [reflexivity |]. split; [| apply covers_forget, covered].
    intros y. simpl. unfold update. destruct (x =? y); auto.
Qed.

Lemma check_sound : forall p s result, runs p s result ->
  forall k k', check p k = Some k' -> describes k s ->
  exists s', result = Some s' /\ describes k' s'.
Proof.
  intros p s result run.
  induction run as [s | a s result performed | p q s s' result _ IHp _ IHq | p q s _ IH
                   | p q s result _ IH | p q s result _ IH];
    intros k k' checked described; simpl in checked.
  - injection checked as <-. eauto.
  - subst result. exact (check_action_sound a k k' s checked described).
  - destruct (check p k) as [middle |] eqn:p_checked; [| discriminate checked].
    destruct (IHp k middle p_checked described) as (? & same & after). injection same as <-.
    exact (IHq middle k' checked after).
  - destruct (check p k) as [middle |] eqn:p_checked; [| discriminate checked].
    destruct (IH k middle p_checked described) as (? & finished & _). discriminate finished.
  - destruct (check p k) eqn:p_checked, (check q k); inversion checked.
    destruct (IH _ _ p_checked described) as (s' & finished & after). eauto using describes_merge.
  - destruct (check p k), (check q k) eqn:q_checked; inversion checked.
    destruct (IH _ _ q_checked described) as (s' & finished & after). eauto using describes_merge.
Qed.

Theorem soundness : Obligations.borrow_soundness accepts faults.
Proof.
  intros p accepted fault. unfold accepts in accepted.
  destruct (check p _) as [k |] eqn:checked; [| discriminate accepted].
  destruct (check_sound p initial None fault _ k checked) as (s & finished & _).
  - split; [reflexivity | discriminate].
  - discriminate finished.
Qed.

(** * Examples *)

Definition buffer : resource := 0.
Definition spare : resource := 1.
Definition reader : reference := 0.
Definition writer : reference := 1.

Definition in_order (actions : list action) : program :=
  fold_right (fun a => Then (Do a)) Skip actions.

(** The writer borrows one resource or the other. *)
Definition write_either : program :=
  Then (Either (Do (Borrow writer (Loan Mutable buffer))) (Do (Borrow writer (Loan Mutable spare))))
       (Do (Write writer)).

Example write_either_accepted : accepts write_either = true.
Proof. reflexivity. Qed.

Example write_either_runs : exists s, runs write_either initial (Some s).
Proof.
  eexists. eapply runs_then.
  - apply runs_right, runs_action. reflexivity.
  - apply runs_action. reflexivity.
Qed.

Example two_readers_accepted :
  accepts (in_order [Borrow reader (Loan Shared buffer); Borrow writer (Loan Shared buffer);
                     Read reader; Read writer]) = true.
Proof. reflexivity. Qed.

Example reader_across_writer_rejected :
  accepts (in_order [Borrow reader (Loan Shared buffer); Borrow writer (Loan Mutable buffer);
                     Read reader]) = false.
Proof. reflexivity. Qed.

Example shared_write_rejected :
  accepts (in_order [Borrow reader (Loan Shared buffer); Write reader]) = false.
Proof. reflexivity. Qed.

(** One branch moves what the reader borrows. *)
Definition move_in_branch : program :=
  Then (Do (Borrow reader (Loan Shared buffer)))
       (Then (Either (Do (Move buffer)) Skip) (Do (Read reader))).

Example move_in_branch_rejected : accepts move_in_branch = false.
Proof. reflexivity. Qed.

Example move_in_branch_faults : faults move_in_branch.
Proof.
  eapply runs_then; [apply runs_action; reflexivity |].
  eapply runs_then; [apply runs_left, runs_action; reflexivity |].
  apply runs_action. reflexivity.
Qed.
