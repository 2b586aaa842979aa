(** Characters of eight bits. A literal is one character, or a code of three digits: ["a"], ["010"]. *)

Require Import Coq.Bool.Bool Coq.Arith.PeanoNat Coq.PArith.BinPos Coq.NArith.BinNat Coq.NArith.Nnat.
Require Coq.Strings.Byte.
Require Import Coq.Classes.Morphisms.

(** The least significant bit comes first. *)
Inductive ascii : Set := Ascii (_ _ _ _ _ _ _ _ : bool).

Declare Scope char_scope.
Delimit Scope char_scope with char.
Bind Scope char_scope with ascii.

Definition zero : ascii := Ascii false false false false false false false false.
Definition one : ascii := Ascii true false false false false false false false.

Definition shift (c : bool) (a : ascii) : ascii :=
  match a with Ascii a1 a2 a3 a4 a5 a6 a7 _ => Ascii c a1 a2 a3 a4 a5 a6 a7 end.

(** * Equality *)

Definition eqb (a b : ascii) : bool :=
  match a, b with
  | Ascii a0 a1 a2 a3 a4 a5 a6 a7, Ascii b0 b1 b2 b3 b4 b5 b6 b7 =>
      if if if if if if if Bool.eqb a0 b0 then Bool.eqb a1 b1 else false
      then Bool.eqb a2 b2 else false then Bool.eqb a3 b3 else false
      then Bool.eqb a4 b4 else false then Bool.eqb a5 b5 else false
      then Bool.eqb a6 b6 else false then Bool.eqb a7 b7 else false
  end.

Infix "=?" := eqb (at level 70) : char_scope.

Lemma eqb_refl (x : ascii) : (x =? x)%char = true.
Proof. destruct x. simpl. rewrite !eqb_reflx. reflexivity. Qed.

Lemma eqb_eq (n m : ascii) : (n =? m)%char = true <-> n = m.
Proof.
  split; [| intros <-; apply eqb_refl]. destruct n, m. simpl. intros test.
  repeat (apply andb_prop in test; destruct test as [test last]; apply eqb_prop in last; destruct last).
  apply eqb_prop in test. destruct test. reflexivity.
Qed.

Lemma eqb_spec (a b : ascii) : reflect (a = b) (a =? b)%char.
Proof. apply iff_reflect, iff_sym, eqb_eq. Qed.

Lemma eqb_neq (x y : ascii) : (x =? y)%char = false <-> x <> y.
Proof. destruct (eqb_spec x y); split; congruence. Qed.

Lemma eqb_sym (x y : ascii) : (x =? y)%char = (y =? x)%char.
Proof. destruct (eqb_spec x y), (eqb_spec y x); congruence. Qed.

Lemma ascii_dec (a b : ascii) : {a = b} + {a <> b}.
Proof. decide equality; apply bool_dec. Defined.

(** * Codes *)

Definition ascii_of_pos : positive -> ascii :=
  let fix loop (n : nat) (p : positive) {struct n} : ascii :=
    match n with
    | O => zero
    | S n' =>
        match p with
        | xI p' => shift true (loop n' p')
        | xO p' => shift false (loop n' p')
        | xH => one
        end
    end in
  loop 8.

Definition ascii_of_N (n : N) : ascii := match n with N0 => zero | Npos p => ascii_of_pos p end.
Definition ascii_of_nat (a : nat) : ascii := ascii_of_N (N.of_nat a).

Fixpoint N_of_digits (l : list bool) : N :=
  match l with
  | nil => 0%N
  | (b :: l')%list => ((if b then 1 else 0) + 2 * N_of_digits l')%N
  end.

Definition N_of_ascii (a : ascii) : N :=
  let (a0, a1, a2, a3, a4, a5, a6, a7) := a in
  N_of_digits (a0 :: a1 :: a2 :: a3 :: a4 :: a5 :: a6 :: a7 :: nil)%list.

Definition nat_of_ascii (a : ascii) : nat := N.to_nat (N_of_ascii a).

Lemma ascii_N_embedding (a : ascii) : ascii_of_N (N_of_ascii a) = a.
Proof. destruct a as [[] [] [] [] [] [] [] []]; exact eq_refl. Qed.

Lemma N_ascii_bounded (a : ascii) : (N_of_ascii a < 256)%N.
Proof. destruct a as [[] [] [] [] [] [] [] []]; exact eq_refl. Qed.

(** Checks the codes below [n] by computation. *)
Local Fixpoint Private_round_trips (n : nat) : bool :=
  match n with
  | O => true
  | S m => N.eqb (N_of_ascii (ascii_of_nat m)) (N.of_nat m) && Private_round_trips m
  end.

Lemma N_ascii_embedding (n : N) : (n < 256)%N -> N_of_ascii (ascii_of_N n) = n.
Proof.
  assert (below : forall k, Private_round_trips k = true -> N.to_nat n < k -> N_of_ascii (ascii_of_N n) = n).
  { intros k. induction k as [|k IH]; intros checked bound; [lia |]. apply andb_prop in checked.
  destruct checked as [here lower].
  destruct (Nat.eq_dec (N.to_nat n) k) as [<- | other]; [| apply (IH lower); lia].
  unfold ascii_of_nat in here. rewrite N2Nat.id in here. apply N.eqb_eq, here. } intros bound.
  apply (below 256); [exact eq_refl | lia].
Qed.

Lemma ascii_nat_embedding (a : ascii) : ascii_of_nat (nat_of_ascii a) = a.
Proof. unfold ascii_of_nat, nat_of_ascii. rewrite N2Nat.id. apply ascii_N_embedding. Qed.

Lemma nat_ascii_embedding (n : nat) : n < 256 -> nat_of_ascii (ascii_of_nat n) = n.
Proof. intros bound. unfold ascii_of_nat, nat_of_ascii. rewrite N_ascii_embedding; lia. Qed.

Lemma nat_ascii_bounded (a : ascii) : nat_of_ascii a < 256.
Proof. unfold nat_of_ascii. pose proof (N_ascii_bounded a). lia. Qed.

(** * The order of codes *)

Definition compare (a b : ascii) : comparison := N.compare (N_of_ascii a) (N_of_ascii b).
Definition ltb (a b : ascii) : bool := match compare a b with Lt => true | _ => false end.
Definition leb (a b : ascii) : bool := match compare a b with Gt => false | _ => true end.

Infix "?=" := compare (at level 70) : char_scope.
Infix "<?" := ltb (at level 70) : char_scope.
Infix "<=?" := leb (at level 70) : char_scope.

Lemma compare_antisym (a b : ascii) : (a ?= b)%char = CompOpp (b ?= a)%char.
Proof. apply N.compare_antisym. Qed.

Lemma compare_eq_iff (a b : ascii) : (a ?= b)%char = Eq -> a = b.
Proof.
  intros same. apply N.compare_eq in same. rewrite <- (ascii_N_embedding a), same.
  apply ascii_N_embedding.
Qed.

Lemma leb_antisym (a b : ascii) : (a <=? b)%char = true -> (b <=? a)%char = true -> a = b.
Proof.
  unfold leb. rewrite (compare_antisym b a). destruct (compare a b) eqn:order; try discriminate.
  intros _ _. exact (compare_eq_iff a b order).
Qed.

Lemma leb_total (a b : ascii) : (a <=? b)%char = true \/ (b <=? a)%char = true.
Proof. unfold leb. rewrite (compare_antisym b a). destruct (compare a b); auto. Qed.

(** * Bytes *)

Definition ascii_of_byte (b : Byte.byte) : ascii :=
  let '(b0, (b1, (b2, (b3, (b4, (b5, (b6, b7))))))) := Byte.to_bits b in
  Ascii b0 b1 b2 b3 b4 b5 b6 b7.

Definition byte_of_ascii (a : ascii) : Byte.byte :=
  let (b0, b1, b2, b3, b4, b5, b6, b7) := a in
  Byte.of_bits (b0, (b1, (b2, (b3, (b4, (b5, (b6, b7))))))).

Lemma ascii_of_byte_of_ascii (x : ascii) : ascii_of_byte (byte_of_ascii x) = x.
Proof.
  destruct x. unfold ascii_of_byte, byte_of_ascii. rewrite Byte.to_bits_of_bits. reflexivity.
Qed.

Lemma byte_of_ascii_of_byte (x : Byte.byte) : byte_of_ascii (ascii_of_byte x) = x.
Proof.
  rewrite <- (Byte.of_bits_to_bits x) at 2. unfold ascii_of_byte.
  destruct (Byte.to_bits x) as (b0 & b1 & b2 & b3 & b4 & b5 & b6 & b7). reflexivity.
Qed.

(** The literals are built in; this module exists for the scripts that import it. *)
Module Export AsciiSyntax.
End AsciiSyntax.

Definition Space : ascii := Ascii false false false false false true false false.
Definition DoubleQuote : ascii := Ascii false true false false false true false false.
Definition Beep : ascii := Ascii true true true false false false false false.

Lemma eqb_compat : Proper (eq ==> eq ==> eq) eqb.
Proof. intros a a' <- b b' <-. reflexivity. Qed.

Lemma ascii_of_byte_via_N (x : Byte.byte) : ascii_of_byte x = ascii_of_N (Byte.to_N x).
Proof. rewrite <- (ascii_N_embedding (ascii_of_byte x)). f_equal. destruct x; exact eq_refl. Qed.

Lemma ascii_of_byte_via_nat (x : Byte.byte) : ascii_of_byte x = ascii_of_nat (Byte.to_nat x).
Proof. unfold ascii_of_nat. rewrite <- Byte.to_N_via_nat. apply ascii_of_byte_via_N. Qed.

Lemma byte_of_ascii_via_N (x : ascii) : Some (byte_of_ascii x) = Byte.of_N (N_of_ascii x).
Proof. destruct x as [[] [] [] [] [] [] [] []]; exact eq_refl. Qed.

Lemma byte_of_ascii_via_nat (x : ascii) : Some (byte_of_ascii x) = Byte.of_nat (nat_of_ascii x).
Proof. unfold nat_of_ascii. rewrite <- Byte.of_N_via_nat. apply byte_of_ascii_via_N. Qed.
