(** Strings of characters. A literal stands between double quotes, which it doubles inside. *)

Require Import Coq.Bool.Bool Coq.Arith.Arith_base Coq.Strings.Ascii.
Require Coq.Arith.Arith.
Require Import Coq.Classes.Morphisms.

Inductive string : Set :=
| EmptyString : string
| String : ascii -> string -> string.

Declare Scope string_scope.
Delimit Scope string_scope with string.
Bind Scope string_scope with string.

(** * Equality *)

Fixpoint eqb (s1 s2 : string) {struct s1} : bool :=
  match s1, s2 with
  | EmptyString, EmptyString => true
  | String c1 s1', String c2 s2' => if Ascii.eqb c1 c2 then eqb s1' s2' else false
  | _, _ => false
  end.

Infix "=?" := eqb (at level 70) : string_scope.

Lemma eqb_spec (s1 s2 : string) : reflect (s1 = s2) (s1 =? s2)%string.
Proof.
  revert s2. induction s1 as [|c1 s1 IH]; intros [|c2 s2]; simpl; try (constructor; congruence).
  destruct (Ascii.eqb_spec c1 c2); [destruct (IH s2) |]; constructor; congruence.
Qed.

Lemma eqb_refl (x : string) : (x =? x)%string = true.
Proof. destruct (eqb_spec x x); congruence. Qed.

Lemma eqb_sym (x y : string) : (x =? y)%string = (y =? x)%string.
Proof. destruct (eqb_spec x y), (eqb_spec y x); congruence. Qed.

Lemma eqb_eq (n m : string) : (n =? m)%string = true <-> n = m.
Proof. destruct (eqb_spec n m); split; congruence. Qed.

Lemma eqb_neq (x y : string) : (x =? y)%string = false <-> x <> y.
Proof. destruct (eqb_spec x y); split; congruence. Qed.

Lemma string_dec (s1 s2 : string) : {s1 = s2} + {s1 <> s2}.
Proof. decide equality. apply ascii_dec. Defined.

(** * The lexicographic order *)

Fixpoint compare (s1 s2 : string) {struct s1} : comparison :=
  match s1, s2 with
  | EmptyString, EmptyString => Eq
  | EmptyString, String _ _ => Lt
  | String _ _, EmptyString => Gt
  | String c1 s1', String c2 s2' =>
      match Ascii.compare c1 c2 with Eq => compare s1' s2' | Lt => Lt | Gt => Gt end
  end.

Definition ltb (s1 s2 : string) : bool := match compare s1 s2 with Lt => true | _ => false end.
Definition leb (s1 s2 : string) : bool := match compare s1 s2 with Gt => false | _ => true end.

Infix "?=" := compare (at level 70) : string_scope.
Infix "<?" := ltb (at level 70) : string_scope.
Infix "<=?" := leb (at level 70) : string_scope.

Lemma compare_antisym (s1 s2 : string) : (s1 ?= s2)%string = CompOpp (s2 ?= s1)%string.
Proof.
  revert s2. induction s1 as [|c1 s1 IH]; intros [|c2 s2]; simpl; trivial.
  rewrite (Ascii.compare_antisym c1 c2). destruct (Ascii.compare c2 c1); simpl; trivial.
Qed.

Lemma compare_eq_iff (s1 s2 : string) : (s1 ?= s2)%string = Eq -> s1 = s2.
Proof.
  revert s2. induction s1 as [|c1 s1 IH]; intros [|c2 s2]; simpl; try congruence.
  destruct (Ascii.compare c1 c2) eqn:order; try discriminate. intros rest.
  rewrite (Ascii.compare_eq_iff c1 c2 order), (IH s2 rest). reflexivity.
Qed.

Lemma leb_antisym (s1 s2 : string) :
  (s1 <=? s2)%string = true -> (s2 <=? s1)%string = true -> s1 = s2.
Proof.
  unfold leb. rewrite (compare_antisym s2 s1).
  destruct (compare s1 s2) eqn:order; try discriminate. intros _ _.
  exact (compare_eq_iff s1 s2 order).
Qed.

Lemma leb_total (s1 s2 : string) : (s1 <=? s2)%string = true \/ (s2 <=? s1)%string = true.
Proof. unfold leb. rewrite (compare_antisym s2 s1). destruct (compare s1 s2); auto. Qed.

(** * Concatenation and positions *)

Fixpoint append (s1 s2 : string) {struct s1} : string :=
  match s1 with
  | EmptyString => s2
  | String c s1' => String c (append s1' s2)
  end.

Notation "s1 ++ s2" := (append s1 s2) (at level 60, right associativity) : string_scope.

Fixpoint length (s : string) : nat :=
  match s with
  | EmptyString => 0
  | String _ s' => S (length s')
  end.

Fixpoint get (n : nat) (s : string) {struct s} : option ascii :=
  match s with
  | EmptyString => None
  | String c s' => match n with O => Some c | S n' => get n' s' end
  end.

(** The [m] characters from position [n] on, or as many as there are. *)
Fixpoint substring (n m : nat) (s : string) {struct s} : string :=
  match n, m, s with
  | O, O, _ => EmptyString
  | O, S _, EmptyString => s
  | O, S m', String c s' => String c (substring 0 m' s')
  | S _, _, EmptyString => s
  | S n', _, String _ s' => substring n' m s'
  end.

Fixpoint concat (sep : string) (ls : list string) {struct ls} : string :=
  match ls with
  | nil => EmptyString
  | cons x nil => x
  | cons x xs => x ++ sep ++ concat sep xs
  end.

Lemma get_correct (s1 s2 : string) : (forall n : nat, get n s1 = get n s2) <-> s1 = s2.
Proof.
  split; [| intros <- n; reflexivity]. revert s2.
  induction s1 as [|c1 s1 IH]; intros [|c2 s2] same; trivial; try discriminate (same 0).
  rewrite (IH s2 (fun n => same (S n))). specialize (same 0). simpl in same. congruence.
Qed.

Lemma append_correct1 (s1 s2 : string) (n : nat) : n < length s1 -> get n s1 = get n (s1 ++ s2).
Proof.
  revert n. induction s1 as [|c s1 IH]; simpl; intros [|n] bound; trivial; try lia. apply IH. lia.
Qed.

Lemma append_correct2 (s1 s2 : string) (n : nat) : get n s2 = get (n + length s1) (s1 ++ s2).
Proof. rewrite Nat.add_comm. induction s1 as [|c s1 IH]; [reflexivity | exact IH]. Qed.

Lemma substring_correct1 (s : string) (n m p : nat) :
  p < m -> get p (substring n m s) = get (p + n) s.
Proof.
  rewrite Nat.add_comm. revert n m p. induction s as [|c s IH]; intros [|n] m p bound; simpl.
  - destruct m; reflexivity.
  - reflexivity.
  - destruct m as [|m]; [lia |]. destruct p as [|p]; [reflexivity |]. apply (IH 0). lia.
  - apply IH, bound.
Qed.

Lemma substring_correct2 (s : string) (n m p : nat) : m <= p -> get p (substring n m s) = None.
Proof.
  revert n m p. induction s as [|c s IH]; intros [|n] [|m] p bound; simpl; auto.
  destruct p as [|p]; [lia |]. apply IH. lia.
Qed.

(** * Searching *)

Fixpoint prefix (s1 s2 : string) {struct s2} : bool :=
  match s1, s2 with
  | EmptyString, _ => true
  | String _ _, EmptyString => false
  | String a s1', String b s2' => if ascii_dec a b then prefix s1' s2' else false
  end.

(** The first position from [n] on at which [s1] occurs in [s2]. *)
Fixpoint index (n : nat) (s1 s2 : string) {struct s2} : option nat :=
  match s2, n with
  | EmptyString, O => match s1 with EmptyString => Some 0 | String _ _ => None end
  | EmptyString, S _ => None
  | String _ s2', O =>
      if prefix s1 s2 then Some 0
      else match index 0 s1 s2' with Some n0 => Some (S n0) | None => None end
  | String _ s2', S n' => match index n' s1 s2' with Some n0 => Some (S n0) | None => None end
  end.

Definition findex (n : nat) (s1 s2 : string) : nat :=
  match index n s1 s2 with Some n0 => n0 | None => 0 end.

Lemma prefix_correct (s1 s2 : string) : prefix s1 s2 = true <-> substring 0 (length s1) s2 = s1.
Proof.
  revert s2. induction s1 as [|a s1 IH]; intros [|b s2]; simpl; try (split; congruence).
  destruct (IH s2) as [sound complete].
  destruct (ascii_dec a b) as [<- | other]; split; intros found; try congruence.
  - rewrite (sound found). reflexivity.
  - apply complete. congruence.
Qed.

Lemma index_correct1 (n m : nat) (s1 s2 : string) :
  index n s1 s2 = Some m -> substring m (length s1) s2 = s1.
Proof.
  revert n m. induction s2 as [|b s2 IH]; intros [|n] m; cbn [index].
  - destruct s1; [intros [= <-]; reflexivity | discriminate].
  - discriminate.
  - destruct (prefix s1 (String b s2)) eqn:here; [intros [= <-]; apply prefix_correct, here |].
    destruct (index 0 s1 s2) eqn:later; [intros [= <-]; exact (IH _ _ later) | discriminate].
  - destruct (index n s1 s2) eqn:later; [intros [= <-]; exact (IH _ _ later) | discriminate].
Qed.

Lemma index_correct2 (n m : nat) (s1 s2 : string) :
  index n s1 s2 = Some m -> forall p : nat, n <= p -> p < m -> substring p (length s1) s2 <> s1.
Proof.
  revert n m. induction s2 as [|b s2 IH]; intros [|n] m; cbn [index].
  - destruct s1; [intros [= <-]; lia | discriminate].
  - discriminate.
  - destruct (prefix s1 (String b s2)) eqn:here; [intros [= <-]; lia |].
    destruct (index 0 s1 s2) eqn:later; [intros [= <-] [|p] low high | discriminate]; [| apply (IH _ _ later); lia].
    intros found. apply prefix_correct in found. congruence.
  - destruct (index n s1 s2) eqn:later; [intros [= <-] [|p] low high | discriminate]; [| apply (IH _ _ later)]; lia.
Qed.

Lemma index_correct3 (n m : nat) (s1 s2 : string) :
  index n s1 s2 = None -> s1 <> EmptyString -> n <= m -> substring m (length s1) s2 <> s1.
Proof.
  intros absent nonempty. revert n m absent.
  induction s2 as [|b s2 IH]; intros n m; [destruct m, s1; simpl; congruence |].
  destruct n as [|n]; cbn [index].
  - destruct (prefix s1 (String b s2)) eqn:here; [discriminate |].
    destruct (index 0 s1 s2) eqn:later; [discriminate |]. intros _ _.
    destruct m as [|m]; [| apply (IH _ _ later); lia]. intros found. apply prefix_correct in found.
    congruence.
  - destruct (index n s1 s2) eqn:later; [discriminate |]. intros _ bound.
    destruct m as [|m]; [| apply (IH _ _ later)]; lia.
Qed.

Lemma index_correct4 (n : nat) (s : string) : index n EmptyString s = None -> length s < n.
Proof.
  revert n. induction s as [|b s IH]; intros [|n]; simpl; try discriminate; [lia |].
  specialize (IH n). destruct (index n EmptyString s); [discriminate |]. intros _.
  apply le_n_S, IH. reflexivity.
Qed.

(** * Lists *)

Fixpoint string_of_list_ascii (s : list ascii) : string :=
  match s with
  | nil => EmptyString
  | cons ch s0 => String ch (string_of_list_ascii s0)
  end.

Fixpoint list_ascii_of_string (s : string) : list ascii :=
  match s with
  | EmptyString => nil
  | String ch s0 => cons ch (list_ascii_of_string s0)
  end.

Definition string_of_list_byte (s : list Byte.byte) : string :=
  string_of_list_ascii (List.map ascii_of_byte s).

Definition list_byte_of_string (s : string) : list Byte.byte :=
  List.map byte_of_ascii (list_ascii_of_string s).

Lemma string_of_list_ascii_of_string (s : string) :
  string_of_list_ascii (list_ascii_of_string s) = s.
Proof. induction s as [|c s IH]; simpl; [| rewrite IH]; reflexivity. Defined.

Lemma list_ascii_of_string_of_list_ascii (s : list ascii) :
  list_ascii_of_string (string_of_list_ascii s) = s.
Proof. induction s as [|c s IH]; simpl; [| rewrite IH]; reflexivity. Defined.

Lemma string_of_list_byte_of_string (s : string) : string_of_list_byte (list_byte_of_string s) = s.
Proof.
  unfold string_of_list_byte, list_byte_of_string.
  induction s as [|c s IH]; simpl; [| rewrite IH, ascii_of_byte_of_ascii]; reflexivity.
Qed.

Lemma list_byte_of_string_of_list_byte (s : list Byte.byte) :
  list_byte_of_string (string_of_list_byte s) = s.
Proof.
  unfold string_of_list_byte, list_byte_of_string.
  induction s as [|c s IH]; simpl; [| rewrite IH, byte_of_ascii_of_byte]; reflexivity.
Qed.

(** The literals are built in; this module exists for the scripts that import it. *)
Module Export StringSyntax.
End StringSyntax.

Lemma eqb_compat : Proper (eq ==> eq ==> eq) eqb.
Proof. intros a a' <- b b' <-. reflexivity. Qed.

