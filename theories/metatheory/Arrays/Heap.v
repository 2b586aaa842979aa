(** Arrays in linear memory, and the invariant of the allocator.

    The first word of memory counts the bytes handed out, which follow it. Nothing is freed.
    An array is one block: a word with the number of words that follow, then its rows. A new
    memory meets the invariant ([zeroed_invariant]), every array that fits can be placed in
    one that does ([placement]), and allocation keeps earlier arrays ([represents_extends]). *)

Require Import ZArith List Lia.
Require Import Meta.Wasm.Words Meta.Wasm.Memory Meta.Wasm.Modules.Words64.
Require Import Meta.Arrays.Language.
Import ListNotations.

Local Open Scope Z_scope.

Definition pages : nat := 256.

(** The size of memory in bytes: 16 MiB. *)
Definition cap : Z := 16777216.

Ltac bounds := unfold is_word64, modulus64, is_word, modulus, index_limit, cap in *; lia.

(** * The invariant *)

(** The first free address. *)
Definition top (m : memory) : Z := match load 8 m 0 with Some used => 8 + used | None => 0 end.

Definition invariant (m : memory) : Prop := size m = cap /\ 8 <= top m <= cap.

(** Every word that was handed out in [m] is the same in [m']. *)
Definition extends (m m' : memory) : Prop :=
  top m <= top m' /\ forall a, 8 <= a -> a + 8 <= top m -> load 8 m' a = load 8 m a.

Theorem zeroed_invariant : invariant (zeroed (Z.of_nat pages)).
Proof. now repeat split. Qed.

Lemma extends_refl : forall m, extends m m.
Proof. intros m. split; [lia | reflexivity]. Qed.

Lemma used_word : forall m, invariant m -> load 8 m 0 = Some (top m - 8).
Proof. intros m [_ inside]. unfold top in *. destruct (load 8 m 0); [f_equal |]; lia. Qed.

(** * Representation *)

Definition words_at (m : memory) (address : Z) (words : list Z) : Prop :=
  forall j, (j < length words)%nat -> load 8 m (address + 8 * Z.of_nat j) = Some (nth j words 0).

(** The bytes of the block of [n] records of [k] words. *)
Definition block_size (n : Z) (k : nat) : Z := 8 + 8 * (n * Z.of_nat k).

(** The machine word [n] stands for [v]: it is the word itself, or the address of the block. *)
Definition represents (m : memory) (v : value) (n : Z) : Prop :=
  valid v /\
  match v with
  | Word w => n = w
  | Array k rows =>
      8 <= n /\ n + block_size (count rows) k <= top m /\
      words_at m n (count rows * Z.of_nat k :: concat rows)
  end.

Lemma concat_count : forall k rows,
  Forall (is_row k) rows -> count (concat rows) = count rows * Z.of_nat k.
Proof.
  intros k rows all_rows. induction all_rows as [| row rows [width _] _ IH]; [reflexivity |].
  cbn [concat length]. rewrite app_length. lia.
Qed.

Lemma concat_nth : forall k rows i j,
  Forall (is_row k) rows -> (i < length rows)%nat -> (j < k)%nat ->
  (i * k + j < length (concat rows))%nat /\
  nth (i * k + j) (concat rows) 0 = nth j (nth i rows (repeat 0 k)) 0.
Proof.
  intros k rows i j all_rows. revert i.
  induction all_rows as [| row rows [width _] _ IH]; intros i inside narrow; [easy |].
  cbn [concat length] in *. rewrite app_length. destruct i as [| i]; cbn [nth].
  - split; [lia | apply app_nth1; lia].
  - destruct (IH i) as [below <-]; [lia .. |]. rewrite app_nth2 by lia. split; [| f_equal]; lia.
Qed.

(** The length word holds n·k. *)
Theorem length_word : forall m k rows p,
  represents m (Array k rows) p -> load 8 m p = Some (count rows * Z.of_nat k).
Proof.
  intros m k rows p (_ & _ & _ & words). rewrite <- (Z.add_0_r p). apply (words O), Nat.lt_0_succ.
Qed.

(** After it, the row [i] lies at the words i·k to i·k + k - 1. *)
Theorem component_word : forall m k rows p i j,
  represents m (Array k rows) p -> 0 <= i < count rows -> (j < k)%nat ->
  load 8 m (p + 8 + 8 * (i * Z.of_nat k + Z.of_nat j)) = Some (nth j (row_of (Array k rows) i) 0).
Proof.
  intros m k rows p i j ((_ & _ & all_rows) & _ & _ & words) inside narrow. cbn [row_of].
  destruct (concat_nth k rows (Z.to_nat i) j all_rows) as [below <-]; [lia .. |].
  etransitivity; [| apply (words (S (Z.to_nat i * k + j))); cbn [length]; lia].
  f_equal. rewrite Nat2Z.inj_succ, Nat2Z.inj_add, Nat2Z.inj_mul, Z2Nat.id; lia.
Qed.

Theorem represents_extends : forall m m' v n, extends m m' -> represents m v n -> represents m' v n.
Proof.
  intros m m' [w | k rows] n [higher same] [validity placed]; split; trivial.
  destruct placed as (start & finish & words), validity as (_ & _ & all_rows).
  split; [exact start | split; [lia |]]. intros j inside.
  rewrite same; [exact (words j inside) | lia |].
  apply concat_count in all_rows. unfold block_size in finish. cbn [length] in inside. lia.
Qed.

(** * Filling a new block *)

(** [m] is [before] with one more block of [bytes] bytes, which starts with [written]. *)
Record filling (before : memory) (bytes : Z) (written : list Z) (m : memory) : Prop := {
  filling_invariant : invariant m;
  filling_extends : extends before m;
  filling_start : 8 <= top before;
  filling_top : top m = top before + bytes;
  filling_words : words_at m (top before) written
}.

Lemma store_word : forall m a w, size m = cap -> 0 <= a -> a + 8 <= cap -> is_word64 w ->
  exists m', store 8 m a w = Some m' /\ size m' = cap /\ load 8 m' a = Some w /\
    forall b, b + 8 <= a \/ a + 8 <= b -> load 8 m' b = load 8 m b.
Proof.
  intros m a w sized start finish word.
  assert (stored : store 8 m a w = Some {| size := size m; bytes := write 8 (bytes m) a w |}).
  { unfold store, in_bounds. now rewrite 2 (proj2 (Z.leb_le _ _)) by lia. }
  eexists. split; [exact stored |]. split; [exact sized |]. split.
  - exact (load_stored _ _ _ _ _ stored word).
  - intros b. exact (load_elsewhere _ 8 _ _ _ b _ stored).
Qed.

Lemma reserve : forall m bytes, invariant m -> 0 <= bytes -> top m + bytes <= cap ->
  exists m', store 8 m 0 (top m - 8 + bytes) = Some m' /\ filling m bytes [] m'.
Proof.
  intros m bytes [sized inside] positive fits.
  destruct (store_word m 0 (top m - 8 + bytes) sized) as (m' & stored & sized' & used & others);
    [bounds .. |].
  assert (raised : top m' = top m + bytes) by (unfold top at 1; rewrite used; lia).
  exists m'. split; [exact stored |]. split; [split | split | ..]; try lia.
  - intros a start _. apply others. lia.
  - easy.
Qed.

Lemma fill : forall before bytes written m w,
  filling before bytes written m -> 8 * count written + 8 <= bytes -> is_word64 w ->
  exists m', store 8 m (top before + 8 * count written) w = Some m' /\
    filling before bytes (written ++ [w]) m'.
Proof.
  intros before bytes written m w [[sized inside] [higher same] start raised words] room word.
  destruct (store_word m (top before + 8 * count written) w sized)
    as (m' & stored & sized' & loaded & others); [lia | lia | exact word |].
  assert (kept : top m' = top m) by (unfold top; rewrite others; [reflexivity | lia]).
  exists m'. split; [exact stored |]. split; [split | split | ..]; try lia.
  - intros a low high. rewrite others by lia. auto.
  - intros j below. rewrite app_length in below. cbn [length] in below.
    destruct (Nat.eq_dec j (length written)) as [-> | earlier]; [now rewrite nth_middle |].
    rewrite others, app_nth1 by lia. apply words. lia.
Qed.

Lemma filled : forall before k rows m, 0 < Z.of_nat k < index_limit -> Forall (is_row k) rows ->
  filling before (block_size (count rows) k) (count rows * Z.of_nat k :: concat rows) m ->
  represents m (Array k rows) (top before).
Proof.
  intros before k rows m width all_rows [[_ inside] _ start raised words].
  unfold represents, valid, block_size in *. repeat split; trivial; bounds.
Qed.

(** The theorems about arrays in memory are not vacuous. *)
Theorem placement : forall m k rows,
  invariant m -> valid (Array k rows) -> top m + block_size (count rows) k <= cap ->
  exists m', invariant m' /\ extends m m' /\ represents m' (Array k rows) (top m).
Proof.
  intros m k rows holds (width & _ & all_rows) fits.
  pose proof (concat_count _ _ all_rows) as counted. pose proof holds as [_ inside].
  assert (prefixes : forall words,
    Forall is_word64 words -> 8 * count words <= block_size (count rows) k ->
    exists m', filling m (block_size (count rows) k) words m').
  { intros words. induction words as [| w words IH] using rev_ind; intros all_words room.
    - destruct (reserve m _ holds room fits) as (m' & _ & reserved). eauto.
    - apply Forall_app in all_words as [earlier last]. rewrite app_length in room.
      cbn [length] in room.
      destruct (IH earlier) as [between partly]; [lia |].
      destruct (fill _ _ _ _ w partly) as (m' & _ & longer);
        [lia | exact (Forall_inv last) | eauto]. }
  destruct (prefixes (count rows * Z.of_nat k :: concat rows)) as [m' whole].
  - constructor; [unfold block_size in fits; bounds |].
    apply Forall_concat. revert all_rows. apply Forall_impl. now intros row [_ words].
  - unfold block_size. cbn [length]. lia.
  - exists m'. split; [apply whole | split; [apply whole | now apply filled]].
Qed.
