(** A small typed language over words and arrays of records, and what its programs mean.

    A record is a row of words. The meaning knows nothing of memory: an array is a list of
    rows, and a read past its end gives the row of zeros. Every expression means a word
    ([denote_is_word]). *)

Require String.
Require Import ZArith List Lia.
Require Import Meta.Wasm.Words Meta.Wasm.Modules.Words64.
Import ListNotations.

Local Open Scope Z_scope.

Notation identifier := String.string.
Notation count xs := (Z.of_nat (length xs)).

(** * Syntax *)

Inductive operator : Set := Plus | Equal | Less | FloatPlus | FloatTimes.

(** [Field a j i] is the component [j] of the element [i] of the array [a].
    [Fold x initial i n next] sets [x] to [initial], then to [next] for each [i] below [n]. *)
Inductive expression : Set :=
| Constant (n : Z)
| Var (x : identifier)
| Binary (op : operator) (a b : expression)
| Modulo (a : expression) (divisor : Z)
| Count (a : identifier)
| Field (a : identifier) (j : nat) (i : expression)
| Fold (x : identifier) (initial : expression) (i : identifier) (n next : expression).

(** A program returns the words of a record, or builds an array with a record for each [i]
    below [n]. *)
Inductive result : Set :=
| Return (record : list expression)
| Build (i : identifier) (n : expression) (record : list expression).

Inductive type : Set := WordType | ArrayType (width : nat).

Record program : Set := { inputs : list (identifier * type); output : result }.

(** * Types *)

(** No array has this many words, since they would fill the 32-bit address space. *)
Definition index_limit : Z := 2 ^ 29.

(** The variables in scope, the innermost first. [None] is a place without a name, for the
    compiler's own use. *)
Definition context : Set := list (option (identifier * type)).

(** The type of a variable, and its place counted from the outermost. *)
Fixpoint lookup (G : context) (x : identifier) : option (type * nat) :=
  match G with
  | [] => None
  | Some (y, t) :: outer => if String.eqb x y then Some (t, length outer) else lookup outer x
  | None :: outer => lookup outer x
  end.

Definition with_word (x : identifier) (G : context) : context := Some (x, WordType) :: G.

(** Inside a loop, whose bound has a place below that of its index. *)
Definition with_index (i : identifier) (G : context) : context := with_word i (None :: G).

Fixpoint well_typed (G : context) (e : expression) : bool :=
  match e with
  | Constant _ => true
  | Var x => match lookup G x with Some (WordType, _) => true | _ => false end
  | Binary _ a b => well_typed G a && well_typed G b
  | Modulo a divisor => well_typed G a && ((0 <? divisor) && (divisor <? modulus64))
  | Count a => match lookup G a with Some (ArrayType _, _) => true | _ => false end
  | Field a j i =>
      match lookup G a with Some (ArrayType k, _) => (j <? k)%nat && well_typed G i | _ => false end
  | Fold x initial i n next =>
      well_typed G initial && well_typed G n && well_typed (with_index i (with_word x G)) next
  end%bool.

Definition context_of (p : program) : context := rev (map Some (inputs p)).

Definition well_typed_program (p : program) : bool :=
  match output p with
  | Return record => forallb (well_typed (context_of p)) record
  | Build i n record =>
      well_typed (context_of p) n && ((0 <? count record) && (count record <? index_limit))
      && forallb (well_typed (with_index i (None :: context_of p))) record
  end%bool.

(** * Values *)

Inductive value : Set := Word (n : Z) | Array (width : nat) (rows : list (list Z)).

Definition type_of (v : value) : type :=
  match v with Word _ => WordType | Array k _ => ArrayType k end.

Definition is_row (k : nat) (row : list Z) : Prop := length row = k /\ Forall is_word64 row.

Definition valid (v : value) : Prop :=
  match v with
  | Word n => is_word64 n
  | Array k rows =>
      0 < Z.of_nat k < index_limit /\ count rows < index_limit /\ Forall (is_row k) rows
  end.

Definition word_of (v : value) : Z := match v with Word n => n | Array _ _ => 0 end.

Definition count_of (v : value) : Z := match v with Word _ => 0 | Array _ rows => count rows end.

Definition row_of (v : value) (i : Z) : list Z :=
  match v with Word _ => [] | Array k rows => nth (Z.to_nat i) rows (repeat 0 k) end.

Definition environment : Set := identifier -> value.

Definition bind (x : identifier) (v : value) (env : environment) : environment :=
  fun y => if String.eqb y x then v else env y.

Fixpoint bind_all (xs : list (identifier * type)) (vs : list value) (env : environment)
    : environment :=
  match xs, vs with
  | (x, _) :: others, v :: rest => bind_all others rest (bind x v env)
  | _, _ => env
  end.

Definition indices (n : nat) : list Z := map Z.of_nat (seq 0 n).

Lemma indices_S : forall n, indices (S n) = indices n ++ [Z.of_nat n].
Proof. intros n. unfold indices. now rewrite seq_S, map_app. Qed.

Lemma indices_length : forall n, length (indices n) = n.
Proof. intros n. unfold indices. now rewrite map_length, seq_length. Qed.

(** * Meaning *)

Section Meaning.
  Variable F : floats.

  Definition operate (op : operator) (a b : Z) : Z :=
    match op with
    | Plus => wrap64 (a + b)
    | Equal => of_bool (a =? b)
    | Less => of_bool (a <? b)
    | FloatPlus => float_add F a b
    | FloatTimes => float_mul F a b
    end.

  Fixpoint denote (env : environment) (e : expression) : Z :=
    match e with
    | Constant n => wrap64 n
    | Var x => word_of (env x)
    | Binary op a b => operate op (denote env a) (denote env b)
    | Modulo a divisor => denote env a mod divisor
    | Count a => count_of (env a)
    | Field a j i => nth j (row_of (env a) (denote env i)) 0
    | Fold x initial i n next =>
        fold_left (fun so_far index => denote (bind i (Word index) (bind x (Word so_far) env)) next)
          (indices (Z.to_nat (denote env n))) (denote env initial)
    end.

  Definition rows_built (env : environment) (i : identifier) (record : list expression) (n : nat) :=
    map (fun index => map (denote (bind i (Word index) env)) record) (indices n).

  Definition denote_result (env : environment) (r : result) : list value :=
    match r with
    | Return record => map Word (map (denote env) record)
    | Build i n record =>
        [Array (length record) (rows_built env i record (Z.to_nat (denote env n)))]
    end.

  Definition denote_program (p : program) (arguments : list value) : list value :=
    denote_result (bind_all (inputs p) arguments (fun _ => Word 0)) (output p).

  Definition valid_environment (env : environment) : Prop := forall x, valid (env x).

  Lemma bind_valid : forall x v env,
    valid v -> valid_environment env -> valid_environment (bind x v env).
  Proof. intros x v env new old y. unfold bind. now destruct (String.eqb y x). Qed.

  Lemma component_is_word : forall v i j, valid v -> is_word64 (nth j (row_of v i) 0).
  Proof.
    intros v i j validity. destruct (nth_in_or_default j (row_of v i) 0) as [inside | ->]; [| easy].
    destruct v as [n | k rows]; [destruct inside |]. destruct validity as (_ & _ & all_rows).
    cbn [row_of] in *. destruct (nth_in_or_default (Z.to_nat i) rows (repeat 0 k)) as [row | past].
    - rewrite Forall_forall in all_rows. destruct (all_rows _ row) as [_ words].
      rewrite Forall_forall in words. exact (words _ inside).
    - rewrite past in *. now rewrite (repeat_spec _ _ _ inside).
  Qed.

  Theorem denote_is_word : forall e G env,
    well_typed G e = true -> valid_environment env -> is_word64 (denote env e).
  Proof.
    intros e. induction e as [n | x | op a _ b _ | a _ divisor | a | a j i _
                             | x initial IHinitial i n IHn next IHnext];
      intros G env typed validity; cbn [denote well_typed] in *.
    - apply wrap64_is_word.
    - specialize (validity x). now destruct (env x).
    - destruct op; cbn [operate];
        auto using wrap64_is_word, of_bool_is_word, float_add_is_word, float_mul_is_word.
    - rewrite !Bool.andb_true_iff, !Z.ltb_lt in typed.
      pose proof (Z.mod_pos_bound (denote env a) divisor). unfold is_word64. lia.
    - specialize (validity a). destruct (env a) as [| k rows]; [easy |].
      destruct validity as (_ & short & _). unfold is_word64, modulus64, index_limit, count_of in *.
      lia.
    - apply component_is_word, validity.
    - rewrite !Bool.andb_true_iff in typed. destruct typed as [[initial_typed n_typed] next_typed].
      assert (bounded : Z.of_nat (Z.to_nat (denote env n)) < modulus64).
      { destruct (IHn G env n_typed validity). lia. }
      induction (Z.to_nat (denote env n)) as [| turns IH];
        [exact (IHinitial G env initial_typed validity) |].
      rewrite indices_S, fold_left_app. apply (IHnext _ _ next_typed).
      repeat apply bind_valid; [split; lia | apply IH; lia | exact validity].
  Qed.
End Meaning.
