(** Numbers in the binary format: LEB128, seven bits to a byte and the low bits first.

    Every number is read back ([reads_unsigned], [reads_signed]). The two kinds differ only in
    [lowest], the least value that their last byte stands for. *)

Require Import ZArith List Lia.
Require Import Meta.Wasm.Binary.Parsers.
Import ListNotations.

Local Open Scope Z_scope.

Fixpoint groups (fuel : nat) (lowest n : Z) : list Z :=
  if ((lowest <=? n) && (n <? lowest + 128))%bool then [n mod 128]
  else match fuel with
       | O => []
       | S less => 128 + n mod 128 :: groups less lowest (n / 128)
       end.

Definition bits (n : Z) : nat := Z.to_nat (Z.succ (Z.log2 (Z.abs n))).

(** As much fuel as the number has bits is enough. *)
Definition write_number (lowest n : Z) : list Z := groups (bits n) lowest n.

Definition write_unsigned : Z -> list Z := write_number 0.
Definition write_signed : Z -> list Z := write_number (-64).

Fixpoint number (lowest : Z) (input : list Z) : option (Z * list Z) :=
  match input with
  | [] => None
  | b :: rest =>
      if b <? 128 then Some (if b <? lowest + 128 then b else b - 128, rest)
      else match number lowest rest with
           | Some (high, rest') => Some (128 * high + (b - 128), rest')
           | None => None
           end
  end.

Definition unsigned : parser Z := number 0.
Definition signed : parser Z := number (-64).

Definition in_range (lowest n : Z) : Prop := lowest = -64 \/ lowest = 0 /\ 0 <= n.

Lemma split_low_bits : forall n, n = 128 * (n / 128) + n mod 128 /\ 0 <= n mod 128 < 128.
Proof. intros n. split; [now apply Z.div_mod | now apply Z.mod_pos_bound]. Qed.

Lemma reads_last_group : forall lowest n,
  in_range lowest n -> lowest <= n < lowest + 128 -> reads (number lowest) [n mod 128] n.
Proof.
  intros lowest n kind small rest. unfold in_range in kind.
  pose proof (split_low_bits n) as division.
  cbn [app number]. destruct (Z.ltb_spec (n mod 128) 128); [| lia].
  destruct (Z.ltb_spec (n mod 128) (lowest + 128)); do 2 f_equal; lia.
Qed.

Lemma reads_groups : forall fuel lowest n,
  in_range lowest n -> Z.abs n < 2 ^ Z.of_nat fuel ->
  reads (number lowest) (groups fuel lowest n) n.
Proof.
  intros fuel lowest. induction fuel as [| fuel IH]; intros n kind enough; cbn [groups];
    destruct ((lowest <=? n) && (n <? lowest + 128))%bool eqn:last.
  1, 3: rewrite Bool.andb_true_iff, Z.leb_le, Z.ltb_lt in last; now apply reads_last_group.
  all: rewrite Bool.andb_false_iff, Z.leb_gt, Z.ltb_ge in last; unfold in_range in *.
  - change (2 ^ Z.of_nat 0) with 1 in enough. lia.
  - rewrite Nat2Z.inj_succ, Z.pow_succ_r in enough by lia.
    pose proof (split_low_bits n) as division.
    intros rest. cbn [app number]. destruct (Z.ltb_spec (128 + n mod 128) 128); [lia |].
    rewrite IH by lia. do 2 f_equal. lia.
Qed.

Lemma bits_suffice : forall n, Z.abs n < 2 ^ Z.of_nat (bits n).
Proof.
  intros n. destruct (Z.eq_dec n 0) as [-> | nonzero]; [reflexivity |].
  pose proof (Z.log2_nonneg (Z.abs n)). unfold bits. rewrite Z2Nat.id by lia.
  apply Z.log2_spec. lia.
Qed.

Theorem reads_unsigned : forall n, 0 <= n -> reads unsigned (write_unsigned n) n.
Proof. intros n positive. apply reads_groups; [now right | apply bits_suffice]. Qed.

Theorem reads_signed : forall n, reads signed (write_signed n) n.
Proof. intros n. apply reads_groups; [now left | apply bits_suffice]. Qed.

Example three_hundred : write_unsigned 300 = [0xAC; 0x02].
Proof. reflexivity. Qed.

(** The bit 6 of the last byte is the sign, so 64 needs a second byte. *)
Example signs : write_signed (-1) = [0x7F] /\ write_signed 64 = [0xC0; 0x00].
Proof. split; reflexivity. Qed.
