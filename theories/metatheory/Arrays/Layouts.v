(** Gallina records as rows of words, and lists of them as arrays.

    A record of k components takes k words. The length word holds n·k, and the element i lies
    at the words i·k to i·k + k - 1 after it ([array_layout]). The row of zeros, which a read
    past the end gives, is the default ([past_the_end]). *)

Require Import ZArith List Lia.
Require Import Meta.Wasm.Memory Meta.Arrays.Language Meta.Arrays.Heap.
Require Meta.Obligations.
Import ListNotations.

Local Open Scope Z_scope.

Record layout (A : Set) : Set := {
  width : nat;
  flatten : A -> list Z;
  default : A;
  flatten_width : forall x, length (flatten x) = width;
  flatten_injective : forall x y, flatten x = flatten y -> x = y;
  flatten_default : flatten default = repeat 0 width
}.

Arguments width {A}.
Arguments flatten {A}.
Arguments default {A}.

(** The element [i], or [otherwise] past the end. The test spares evaluation a huge [nat]. *)
Definition element {A : Set} (otherwise : A) (xs : list A) (i : Z) : A :=
  if i <? count xs then nth (Z.to_nat i) xs otherwise else otherwise.

Lemma element_nth : forall (A : Set) (otherwise : A) xs i,
  element otherwise xs i = nth (Z.to_nat i) xs otherwise.
Proof.
  intros A otherwise xs i. unfold element.
  destruct (Z.ltb_spec i (count xs)); [reflexivity | rewrite nth_overflow; [reflexivity | lia]].
Qed.

Lemma all_elements : forall (A : Set) (otherwise : A) xs,
  map (element otherwise xs) (indices (length xs)) = xs.
Proof.
  intros A otherwise xs. unfold indices. rewrite map_map.
  rewrite (map_ext _ (fun i => nth i xs otherwise))
    by (intros i; now rewrite element_nth, Nat2Z.id).
  induction xs as [| x xs IH]; [reflexivity |].
  cbn [length seq map]. rewrite <- seq_shift, map_map. f_equal. exact IH.
Qed.

Section Layout.
  Context {A : Set} (L : layout A).

  Definition record (x : A) : list value := map Word (flatten L x).

  Definition array (xs : list A) : value := Array (width L) (map (flatten L) xs).

  Theorem zeros_are_default : Obligations.zero_default (flatten L) (repeat 0 (width L)) (default L).
  Proof.
    intros x. rewrite <- flatten_default. split; [apply flatten_injective | now intros ->].
  Qed.

  Lemma count_of_array : forall xs, count_of (array xs) = count xs.
  Proof. intros xs. cbn [array count_of]. now rewrite map_length. Qed.

  Theorem row_of_array : forall xs i, row_of (array xs) i = flatten L (element (default L) xs i).
  Proof. intros xs i. cbn [array row_of]. now rewrite element_nth, <- flatten_default, map_nth. Qed.

  Theorem past_the_end : forall xs i, count xs <= i ->
    element (default L) xs i = default L /\ row_of (array xs) i = repeat 0 (width L).
  Proof.
    intros xs i beyond. rewrite row_of_array, element_nth, nth_overflow by lia.
    split; [reflexivity | apply flatten_default].
  Qed.

  (** A place is a memory with an address. *)
  Theorem array_layout :
    Obligations.record_layout (width L) (fun x j => nth j (flatten L x) 0) Z.of_nat
      (fun place xs => represents (fst place) (array xs) (snd place))
      (fun place position => load 8 (fst place) (snd place + 8 * Z.of_nat position)).
  Proof.
    intros [m p] xs placed. cbn [fst snd] in *. split.
    - now rewrite Z.add_0_r, (length_word _ _ _ _ placed), map_length, Nat2Z.inj_mul.
    - intros before x after j -> narrow.
      assert (row : row_of (array (before ++ x :: after)) (count before) = flatten L x).
      { now rewrite row_of_array, element_nth, Nat2Z.id, nth_middle. }
      rewrite <- row. etransitivity; [| apply (component_word _ _ _ _ _ _ placed)].
      + f_equal. lia.
      + rewrite map_length, app_length. cbn [length]. lia.
      + exact narrow.
  Qed.

  (** A loop over the indices of an array is a loop over its elements. *)
  Lemma fold_elements : forall xs (by_index : Z -> Z -> Z) (by_element : Z -> A -> Z) initial,
    (forall so_far i, by_index so_far i = by_element so_far (element (default L) xs i)) ->
    fold_left by_index (indices (Z.to_nat (count_of (array xs)))) initial =
    fold_left by_element xs initial.
  Proof.
    intros xs by_index by_element initial same. rewrite count_of_array, Nat2Z.id.
    rewrite <- (all_elements _ (default L) xs) at 2. revert initial.
    induction (indices (length xs)) as [| i others IH]; intros initial; [reflexivity |].
    cbn [map fold_left]. now rewrite same.
  Qed.

  Lemma build_by_index : forall is (row : Z -> list Z) (f : Z -> A),
    (forall i, row i = flatten L (f i)) -> [Array (width L) (map row is)] = [array (map f is)].
  Proof. intros is row f same. unfold array. now rewrite map_map, (map_ext _ _ same). Qed.
End Layout.

Lemma build_by_element : forall (A B : Set) (from : layout A) (to : layout B) xs row (f : A -> B),
  (forall i, row i = flatten to (f (element (default from) xs i))) ->
  [Array (width to) (map row (indices (Z.to_nat (count_of (array from xs)))))] =
  [array to (map f xs)].
Proof.
  intros A B from to xs row f same. rewrite count_of_array, Nat2Z.id.
  rewrite <- (all_elements _ (default from) xs) at 2. rewrite map_map.
  exact (build_by_index to _ _ _ same).
Qed.
