(** The linear memory of WebAssembly: bytes, with numbers stored little end first.

    An access gives its width in bytes, needs no alignment, and fails unless all of it is
    in bounds. A load returns what was stored at its address ([load_stored]), and is not
    affected by a store elsewhere ([load_elsewhere]). *)

Require Import ZArith Lia.

Local Open Scope Z_scope.

Record memory : Set := { size : Z; bytes : Z -> Z }.

Definition page_size : Z := 65536.

Definition zeroed (pages : Z) : memory := {| size := pages * page_size; bytes := fun _ => 0 |}.

Fixpoint read (width : nat) (content : Z -> Z) (address : Z) : Z :=
  match width with
  | O => 0
  | S rest => content address + 256 * read rest content (address + 1)
  end.

Fixpoint write (width : nat) (content : Z -> Z) (address n : Z) : Z -> Z :=
  match width with
  | O => content
  | S rest =>
      fun a => if a =? address then n mod 256 else write rest content (address + 1) (n / 256) a
  end.

Definition in_bounds (width : nat) (m : memory) (address : Z) : bool :=
  ((0 <=? address) && (address + Z.of_nat width <=? size m))%bool.

Definition load (width : nat) (m : memory) (address : Z) : option Z :=
  if in_bounds width m address then Some (read width (bytes m) address) else None.

Definition store (width : nat) (m : memory) (address n : Z) : option memory :=
  if in_bounds width m address
  then Some {| size := size m; bytes := write width (bytes m) address n |}
  else None.

(** * Reading after writing *)

(** How many numbers fit in [width] bytes. *)
Fixpoint capacity (width : nat) : Z :=
  match width with O => 1 | S rest => 256 * capacity rest end.

Lemma read_agree : forall width content content' address,
  (forall a, address <= a < address + Z.of_nat width -> content a = content' a) ->
  read width content address = read width content' address.
Proof.
  intros width content content'. induction width as [| rest IH]; intros address same; cbn [read].
  - reflexivity.
  - rewrite (same address) by lia. rewrite (IH (address + 1)); [reflexivity |].
    intros a inside. apply same. lia.
Qed.

Lemma write_outside : forall width content address n a,
  a < address \/ address + Z.of_nat width <= a -> write width content address n a = content a.
Proof.
  intros width content. induction width as [| rest IH]; intros address n a outside; cbn [write].
  - reflexivity.
  - destruct (Z.eqb_spec a address); [lia | apply IH; lia].
Qed.

Lemma read_written : forall width content address n,
  0 <= n < capacity width -> read width (write width content address n) address = n.
Proof.
  intros width content. induction width as [| rest IH]; intros address n fits;
    cbn [read write capacity] in *; [lia |].
  assert (division : n = 256 * (n / 256) + n mod 256) by (apply Z.div_mod; discriminate).
  assert (low_byte : 0 <= n mod 256 < 256) by (apply Z.mod_pos_bound; reflexivity).
  rewrite Z.eqb_refl, (read_agree rest _ (write rest content (address + 1) (n / 256))).
  - rewrite IH; lia.
  - intros a inside. destruct (Z.eqb_spec a address); [lia | reflexivity].
Qed.

Theorem load_stored : forall width m m' address n,
  store width m address n = Some m' -> 0 <= n < capacity width -> load width m' address = Some n.
Proof.
  intros width m m' address n. unfold store.
  destruct (in_bounds width m address) eqn:inside; [| discriminate].
  intros stored fits. injection stored as <-. unfold load, in_bounds in *. cbn [size bytes].
  rewrite inside, read_written by exact fits. reflexivity.
Qed.

Theorem load_elsewhere : forall width width' m m' address address' n,
  store width m address n = Some m' ->
  address' + Z.of_nat width' <= address \/ address + Z.of_nat width <= address' ->
  load width' m' address' = load width' m address'.
Proof.
  intros width width' m m' address address' n. unfold store.
  destruct (in_bounds width m address); [| discriminate].
  intros stored apart. injection stored as <-. unfold load, in_bounds. cbn [size bytes].
  rewrite (read_agree width' _ (bytes m)); [reflexivity |].
  intros a inside. apply write_outside. lia.
Qed.

(** * Examples *)

(** 258 is 1 * 256 + 2. *)
Example little_end_first :
  let content := write 4 (fun _ => 0) 8 258 in content 8 = 2 /\ content 9 = 1.
Proof. split; reflexivity. Qed.

Example last_word_accepted : load 4 (zeroed 1) 65532 = Some 0.
Proof. reflexivity. Qed.

Example past_the_end_rejected : load 4 (zeroed 1) 65533 = None.
Proof. reflexivity. Qed.
