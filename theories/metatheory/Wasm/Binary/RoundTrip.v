(** Decoding the bytes of a module gives the module back ([round_trip]). *)

Require String.
Require Import Ascii ZArith List Lia.
Require Import Meta.Wasm.Machine Meta.Wasm.Modules.Syntax.
Require Import Meta.Wasm.Binary.Parsers Meta.Wasm.Binary.Numbers.
Require Import Meta.Wasm.Binary.Encoder Meta.Wasm.Binary.Decoder.
Require Meta.Obligations.
Import ListNotations.

Local Open Scope Z_scope.

Lemma reads_natural : forall n, reads natural (write_natural n) n.
Proof. intros n. rewrite <- (Nat2Z.id n) at 2. apply reads_mapped, reads_unsigned. lia. Qed.

Lemma reads_vector : forall A (p : parser A) write xs,
  (forall x, In x xs -> reads p (write x) x) -> reads (vector p) (write_vector write xs) xs.
Proof.
  intros A p write xs each. eapply reads_then; [apply reads_natural |].
  apply reads_repeated, Forall_forall, each.
Qed.

Lemma reads_sized : forall A (p : nat -> parser A) content x,
  reads (p (length content)) content x -> reads (sized p) (write_sized content) x.
Proof.
  intros A p content x inner. eapply reads_then; [apply reads_natural | now apply reads_exactly].
Qed.

(** * Instructions *)

Definition is_mark (b : Z) : Prop := b = else_mark \/ b = end_mark.

(** [nested] reads any code of fewer than [bytes] bytes. *)
Definition reads_code (nested : Z -> parser (list instruction)) (bytes : nat) : Prop :=
  forall body mark, is_mark mark -> forallb encodable_instruction body = true ->
  (length (flat_map write_instruction body) < bytes)%nat ->
  reads (nested mark) (flat_map write_instruction body ++ [mark]) body.

(** An instruction starts with an opcode, which is no mark and chooses a parser for the rest. *)
Definition reads_instruction (nested : Z -> parser (list instruction)) (i : instruction) : Prop :=
  match write_instruction i with
  | [] => False
  | opcode :: operands =>
      (forall mark, is_mark mark -> (opcode =? mark) = false) /\
      reads (choose (opcodes nested) opcode) operands i
  end.

Ltac opcode := split; [now intros mark [-> | ->] |].

Ltac operands :=
  first [ apply reads_nothing
        | apply reads_mapped; first [apply reads_natural | apply reads_signed]
        | apply reads_byte_then; now apply reads_mapped, reads_unsigned, Z.leb_le ].

Lemma reads_narrow : forall nested i,
  encodable_instruction (Narrow i) = true -> reads_instruction nested (Narrow i).
Proof.
  intros nested [] allowed; try discriminate allowed; opcode; apply reads_mapped; operands.
Qed.

Lemma reads_wide : forall nested i,
  encodable_instruction (Wide i) = true -> reads_instruction nested (Wide i).
Proof. intros nested [] allowed; opcode; apply reads_mapped; operands. Qed.

Lemma reads_any_instruction : forall nested bytes i, reads_code nested bytes ->
  encodable_instruction i = true -> (length (write_instruction i) <= bytes)%nat ->
  reads_instruction nested i.
Proof.
  intros nested bytes i inside allowed short. unfold reads_code, is_mark in inside.
  destruct i as [i | i | index | body | body | yes no];
    [now apply reads_narrow | now apply reads_wide | opcode ..];
    cbn [write_instruction length] in short; rewrite ?app_length in short.
  - operands.
  - apply reads_byte_then, reads_mapped, inside; [auto | exact allowed | lia].
  - apply reads_byte_then, reads_mapped, inside; [auto | exact allowed | lia].
  - cbn [encodable_instruction] in allowed.
    apply Bool.andb_true_iff in allowed as [yes_allowed no_allowed].
    apply reads_byte_then, reads_then with (x := yes); [| apply reads_mapped];
      apply inside; auto; lia.
Qed.

Lemma reads_instructions : forall fuel, reads_code (instructions_until fuel) fuel.
Proof.
  intros fuel. induction fuel as [| fuel IH]; intros body mark marked allowed short; [lia |].
  destruct body as [| i others]; cbn [flat_map forallb instructions_until] in *.
  - apply reads_byte_then. rewrite Z.eqb_refl. apply reads_nothing.
  - cbn [encodable_instruction] in allowed.
    apply Bool.andb_true_iff in allowed as [first_allowed others_allowed].
    rewrite app_length in short.
    assert (first : reads_instruction (instructions_until fuel) i).
    { apply (reads_any_instruction _ _ _ IH first_allowed). lia. }
    unfold reads_instruction in first. rewrite <- app_assoc.
    destruct (write_instruction i) as [| opcode operands]; [contradiction |].
    destruct first as [no_mark chosen]. apply reads_byte_then. rewrite (no_mark _ marked).
    apply (reads_then _ _ _ _ _ _ _ _ chosen), reads_mapped, (IH _ _ marked others_allowed).
    cbn [length] in short. lia.
Qed.

(** * Modules *)

Lemma reads_type : forall t, reads read_type (write_type t) t.
Proof. now intros [] rest. Qed.

Lemma reads_signature : forall s, reads read_signature (write_signature s) s.
Proof.
  intros [inputs outputs]. apply reads_after, reads_then with (x := inputs); [| apply reads_mapped];
    auto using reads_vector, reads_type.
Qed.

Lemma reads_name : forall name, reads read_name (write_name name) name.
Proof.
  intros name. rewrite <- (String.string_of_list_ascii_of_string name) at 2.
  apply reads_mapped, reads_vector.
  intros c _ rest. unfold mapped, and_then, succeed. cbn [app byte].
  now rewrite N2Z.id, ascii_N_embedding.
Qed.

Lemma reads_export : forall entry, reads read_export (write_export entry) entry.
Proof.
  intros [name target]. eapply reads_then; [apply reads_name |]. apply reads_mapped.
  destruct target; apply reads_byte_then, reads_mapped, reads_natural.
Qed.

Lemma reads_memories : forall initial maximum,
  reads read_memories (write_memories initial maximum) (initial, maximum).
Proof.
  intros initial maximum. apply reads_after.
  eapply reads_then; [| apply reads_mapped]; apply reads_natural.
Qed.

Lemma reads_definition : forall d,
  forallb encodable_instruction (code d) = true -> reads read_definition (write_definition d) d.
Proof.
  intros [spare body] allowed. unfold write_definition. cbn [scratch code] in *.
  apply reads_sized, reads_then with (x := spare).
  - apply reads_vector. intros t _. apply reads_after, reads_type.
  - apply reads_mapped, reads_instructions; [now right | exact allowed |].
    rewrite 2 app_length. cbn [length]. lia.
Qed.

Lemma reads_section : forall A id (p : parser A) content x,
  reads p content x -> reads (section id p) (write_section id content) x.
Proof. intros A id p content x inner. apply reads_after, reads_sized, inner. Qed.

Theorem round_trip : Obligations.round_trip encodable encode decode.
Proof.
  intros [signatures functions initial maximum entries bodies] allowed.
  apply reads_entirely, reads_after.
  eapply reads_then; [apply reads_section, reads_vector; auto using reads_signature |].
  eapply reads_then; [apply reads_section, reads_vector; auto using reads_natural |].
  eapply reads_then; [apply reads_section, reads_memories |].
  eapply reads_then; [apply reads_section, reads_vector; auto using reads_export |].
  apply reads_mapped, reads_section, (reads_vector _ _ _ bodies). intros d inside.
  apply reads_definition. exact (proj1 (forallb_forall _ _) allowed d inside).
Qed.

(** * Examples *)

Example wrong_version_rejected : decode [0x00; 0x61; 0x73; 0x6D; 2; 0; 0; 0] = None.
Proof. reflexivity. Qed.

Example trailing_byte_rejected : decode (encode (assemble 1 []) ++ [0]) = None.
Proof. vm_compute. reflexivity. Qed.
