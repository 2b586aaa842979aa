(** The goals of [lia] as data, and the theorem [certified] that each of its proofs applies.

    A formula means a proposition by computation alone, each term in its own type, so the tactic
    rewrites nothing in the goal. *)

Require Import Coq.PArith.BinPosDef Coq.NArith.BinNatDef Coq.ZArith.BinIntDef.
Require Import Coq.Numbers.IntegerRing Coq.Numbers.Embeddings.
Require Import Coq.micromega.Polynomials Coq.micromega.Refutations.
Local Open Scope Z_scope.

(** * Terms of [nat], [positive] and [N] *)

Inductive unsigned (A : Set) : Set :=
| Atom : nat -> unsigned A
| Literal : A -> unsigned A
| Successor : unsigned A -> unsigned A
| Plus : unsigned A -> unsigned A -> unsigned A
| Times : unsigned A -> unsigned A -> unsigned A.

Definition unsigned_meaning (A : Set) (first : atoms -> A) (succ : A -> A) (add mul : A -> A -> A)
    (xs : atoms) : unsigned A -> A :=
  fix run (t : unsigned A) : A :=
    match t with
    | Atom _ i => first (skip i xs)
    | Literal _ c => c
    | Successor _ a => succ (run a)
    | Plus _ a b => add (run a) (run b)
    | Times _ a b => mul (run a) (run b)
    end.

Definition unsigned_polynomial (A : Set) (first : atoms -> polynomial) (embed : A -> Z)
    (xs : atoms) : unsigned A -> polynomial :=
  fix run (t : unsigned A) : polynomial :=
    match t with
    | Atom _ i => at_position first i xs
    | Literal _ c => Constant (embed c)
    | Successor _ a => offset 1 (run a)
    | Plus _ a b => sum (run a) (run b)
    | Times _ a b => product (run a) (run b)
    end.

Lemma unsigned_value (A : Set) first succ add mul first_polynomial (embed : A -> Z) :
  (forall xs, value xs (first_polynomial xs) = embed (first xs)) ->
  (forall a, embed (succ a) = Z.succ (embed a)) ->
  (forall a b, embed (add a b) = embed a + embed b) ->
  (forall a b, embed (mul a b) = embed a * embed b) ->
  forall xs t, value xs (unsigned_polynomial A first_polynomial embed xs t)
               = embed (unsigned_meaning A first succ add mul xs t).
Proof.
  intros on_atom on_succ on_add on_mul xs t.
  induction t as [i | c | a IH | a IHa b IHb | a IHa b IHb]; simpl.
  - rewrite at_position_value. apply on_atom.
  - reflexivity.
  - rewrite offset_value, on_succ, IH. reflexivity.
  - rewrite sum_value, on_add, IHa, IHb. reflexivity.
  - rewrite product_value, on_mul, IHa, IHb. reflexivity.
Qed.

(** An atom that is read at the wrong type counts as a constant, on both sides alike. *)

Definition nat_meaning : atoms -> unsigned nat -> nat :=
  unsigned_meaning nat (fun xs => match xs with NatAtom n _ => n | _ => O end) S Nat.add Nat.mul.

Definition nat_polynomial : atoms -> unsigned nat -> polynomial :=
  unsigned_polynomial nat
    (fun xs => match xs with NatAtom _ _ => first_atom | _ => Constant 0 end) Z.of_nat.

Lemma nat_value : forall xs t, value xs (nat_polynomial xs t) = Z.of_nat (nat_meaning xs t).
Proof.
  refine (unsigned_value nat _ S Nat.add Nat.mul _ Z.of_nat _ of_nat_succ of_nat_add of_nat_mul).
  intro xs. destruct xs; try rewrite first_atom_value; reflexivity.
Qed.

Definition pos_meaning : atoms -> unsigned positive -> positive :=
  unsigned_meaning positive
    (fun xs => match xs with PosAtom p _ => p | _ => xH end) Pos.succ Pos.add Pos.mul.

Definition pos_polynomial : atoms -> unsigned positive -> polynomial :=
  unsigned_polynomial positive
    (fun xs => match xs with PosAtom _ _ => first_atom | _ => Constant 1 end) Zpos.

Lemma pos_value : forall xs t, value xs (pos_polynomial xs t) = Zpos (pos_meaning xs t).
Proof.
  refine (unsigned_value positive _ Pos.succ Pos.add Pos.mul _ Zpos _
            (fun p => eq_sym (succ_pos p)) (fun p q => eq_refl) (fun p q => eq_refl)).
  intro xs. destruct xs; try rewrite first_atom_value; reflexivity.
Qed.

Definition N_meaning : atoms -> unsigned N -> N :=
  unsigned_meaning N (fun xs => match xs with NAtom n _ => n | _ => N0 end) N.succ N.add N.mul.

Definition N_polynomial : atoms -> unsigned N -> polynomial :=
  unsigned_polynomial N
    (fun xs => match xs with NAtom _ _ => first_atom | _ => Constant 0 end) Z.of_N.

Lemma N_value : forall xs t, value xs (N_polynomial xs t) = Z.of_N (N_meaning xs t).
Proof.
  refine (unsigned_value N _ N.succ N.add N.mul _ Z.of_N _ of_N_succ of_N_add of_N_mul).
  intro xs. destruct xs; try rewrite first_atom_value; reflexivity.
Qed.

(** * Terms of [Z] *)

Inductive signed : Set :=
| SignedAtom : nat -> signed
| SignedLiteral : Z -> signed
| SignedPlus : signed -> signed -> signed
| SignedTimes : signed -> signed -> signed
| Opposite : signed -> signed
| OfNat : unsigned nat -> signed
| OfPos : unsigned positive -> signed
| OfN : unsigned N -> signed.

Fixpoint Z_meaning (xs : atoms) (t : signed) {struct t} : Z :=
  match t with
  | SignedAtom i => first_value (skip i xs)
  | SignedLiteral c => c
  | SignedPlus a b => Z_meaning xs a + Z_meaning xs b
  | SignedTimes a b => Z_meaning xs a * Z_meaning xs b
  | Opposite a => - Z_meaning xs a
  | OfNat a => Z.of_nat (nat_meaning xs a)
  | OfPos a => Zpos (pos_meaning xs a)
  | OfN a => Z.of_N (N_meaning xs a)
  end.

Fixpoint Z_polynomial (xs : atoms) (t : signed) {struct t} : polynomial :=
  match t with
  | SignedAtom i => at_position (fun _ => first_atom) i xs
  | SignedLiteral c => Constant c
  | SignedPlus a b => sum (Z_polynomial xs a) (Z_polynomial xs b)
  | SignedTimes a b => product (Z_polynomial xs a) (Z_polynomial xs b)
  | Opposite a => negation (Z_polynomial xs a)
  | OfNat a => nat_polynomial xs a
  | OfPos a => pos_polynomial xs a
  | OfN a => N_polynomial xs a
  end.

Lemma Z_value xs t : value xs (Z_polynomial xs t) = Z_meaning xs t.
Proof.
  induction t as [i | c | a IHa b IHb | a IHa b IHb | a IH | a | a | a]; simpl.
  - rewrite at_position_value. apply first_atom_value.
  - reflexivity.
  - rewrite sum_value, IHa, IHb. reflexivity.
  - rewrite product_value, IHa, IHb. reflexivity.
  - rewrite negation_value, IH. reflexivity.
  - apply nat_value.
  - apply pos_value.
  - apply N_value.
Qed.

(** * Relations *)

Inductive relation : Set := Equal | AtMost | Below | AtLeast | Above.

Definition related (A : Set) (le lt ge gt : A -> A -> Prop) (r : relation) (a b : A) : Prop :=
  match r with
  | Equal => a = b | AtMost => le a b | Below => lt a b | AtLeast => ge a b | Above => gt a b
  end.

Definition Z_related : relation -> Z -> Z -> Prop := related Z Z.le Z.lt Z.ge Z.gt.

(** The constraint on [d], which is [a - b], for [r] to be [wanted] between [a] and [b]. *)
Definition relation_constraint (wanted : bool) (r : relation) (d : polynomial) : constraint :=
  let at_least := Nonnegative d in
  let above := Nonnegative (offset (Zneg xH) d) in
  let at_most := Nonnegative (negation d) in
  let below := Nonnegative (offset (Zneg xH) (negation d)) in
  match r with
  | Equal => if wanted then Both at_least at_most else Either above below
  | AtMost => if wanted then at_most else above
  | Below => if wanted then below else at_least
  | AtLeast => if wanted then at_least else below
  | Above => if wanted then above else at_most
  end.

(** [c] is satisfied unless [P] is provably not as [wanted]. *)
Definition covers (xs : atoms) (wanted : bool) (c : constraint) (P : Prop) : Prop :=
  satisfied xs c \/ if wanted then ~ P else P.

Lemma covers_iff xs wanted c (P Q : Prop) : (Q <-> P) -> covers xs wanted c P -> covers xs wanted c Q.
Proof.
  intros [forward backward] [H | H]; [left; exact H | right].
  destruct wanted; [exact (fun q => H (forward q)) | exact (backward H)].
Qed.

Lemma relation_covers xs wanted r p q :
  covers xs wanted (relation_constraint wanted r (sum p (negation q)))
    (Z_related r (value xs p) (value xs q)).
Proof.
  assert (difference : value xs (sum p (negation q)) = value xs p - value xs q).
  { rewrite sum_value, negation_value. reflexivity. }
  revert difference. generalize (sum p (negation q)) (value xs p) (value xs q). intros d a b difference.
  assert (equality : a = b <-> (a ?= b) = Eq).
  { split; [intro E; rewrite E; apply compare_refl | apply compare_eq]. }
  destruct r; [apply (covers_iff _ _ _ _ _ equality) | | | |]; clear equality;
    unfold Z_related, related, Z.le, Z.lt, Z.ge, Z.gt; rewrite compare_sign;
    destruct wanted; unfold covers, relation_constraint, satisfied;
    repeat rewrite offset_value; repeat rewrite negation_value; rewrite difference;
    destruct (a - b) as [| k | k];
    first [ left; exact I | left; exact (conj I I) | left; exact (nonnegative_pred_pos k)
          | left; left; exact (nonnegative_pred_pos k) | left; right; exact (nonnegative_pred_pos k)
          | right; reflexivity | right; intro E; discriminate E | right; intro E; exact (E eq_refl) ].
Qed.

Lemma nat_related r n m : related nat le lt ge gt r n m <-> Z_related r (Z.of_nat n) (Z.of_nat m).
Proof.
  assert (strict : forall a b, lt a b <-> Z.of_nat a < Z.of_nat b).
  { intros a b. unfold Z.lt. split.
    - intro H. generalize (proj1 (of_nat_le (S a) b) H). unfold Z.le.
      rewrite compare_sign, compare_sign, of_nat_succ. unfold Z.sub, Z.succ.
      rewrite <- add_assoc, (add_comm 1), add_assoc.
      destruct (Z.of_nat a + - Z.of_nat b); intro different;
        [destruct (different eq_refl) | destruct (different eq_refl) | reflexivity].
    - intro E. generalize (of_nat_compare a b). rewrite E. intro H. exact H. }
  destruct r; unfold Z_related, related.
  - split; [intro E; rewrite E; reflexivity | apply of_nat_injective].
  - apply of_nat_le.
  - apply strict.
  - apply (iff_trans (of_nat_le m n)). unfold Z.le, Z.ge. rewrite (compare_antisym (Z.of_nat n)).
    destruct (Z.of_nat n ?= Z.of_nat m); split; intros H E; try discriminate E; exact (H eq_refl).
  - apply (iff_trans (strict m n)). unfold Z.lt, Z.gt. rewrite (compare_antisym (Z.of_nat n)).
    destruct (Z.of_nat n ?= Z.of_nat m); split; intro E; try discriminate E; reflexivity.
Qed.

Lemma pos_related r p q :
  related positive Pos.le Pos.lt Pos.ge Pos.gt r p q <-> Z_related r (Zpos p) (Zpos q).
Proof.
  destruct r; try exact (iff_refl _).
  exact (conj (@f_equal positive Z Zpos p q) (pos_injective p q)).
Qed.

Lemma N_related r n m : related N N.le N.lt N.ge N.gt r n m <-> Z_related r (Z.of_N n) (Z.of_N m).
Proof.
  destruct r; try (destruct n; destruct m; exact (iff_refl _)).
  exact (conj (@f_equal N Z Z.of_N n m) (of_N_injective n m)).
Qed.

(** * Formulas *)

Inductive formula : Type :=
| Truth : formula
| Falsity : formula
| Unknown : Prop -> formula
| OnNat : relation -> unsigned nat -> unsigned nat -> formula
| OnPos : relation -> unsigned positive -> unsigned positive -> formula
| OnN : relation -> unsigned N -> unsigned N -> formula
| OnZ : relation -> signed -> signed -> formula
| And : formula -> formula -> formula
| Or : formula -> formula -> formula
| Implies : formula -> formula -> formula.

Fixpoint holds (xs : atoms) (f : formula) {struct f} : Prop :=
  match f with
  | Truth => True
  | Falsity => False
  | Unknown P => P
  | OnNat r a b => related nat le lt ge gt r (nat_meaning xs a) (nat_meaning xs b)
  | OnPos r a b =>
      related positive Pos.le Pos.lt Pos.ge Pos.gt r (pos_meaning xs a) (pos_meaning xs b)
  | OnN r a b => related N N.le N.lt N.ge N.gt r (N_meaning xs a) (N_meaning xs b)
  | OnZ r a b => Z_related r (Z_meaning xs a) (Z_meaning xs b)
  | And a b => holds xs a /\ holds xs b
  | Or a b => holds xs a \/ holds xs b
  | Implies a b => holds xs a -> holds xs b
  end.

(** What follows from [f] if [wanted] is true, and from its failure otherwise. *)
Fixpoint constraint_of (xs : atoms) (wanted : bool) (f : formula) {struct f} : constraint :=
  match f with
  | Truth => if wanted then always else never
  | Falsity => if wanted then never else always
  | Unknown _ => always
  | OnNat r a b =>
      relation_constraint wanted r (sum (nat_polynomial xs a) (negation (nat_polynomial xs b)))
  | OnPos r a b =>
      relation_constraint wanted r (sum (pos_polynomial xs a) (negation (pos_polynomial xs b)))
  | OnN r a b =>
      relation_constraint wanted r (sum (N_polynomial xs a) (negation (N_polynomial xs b)))
  | OnZ r a b =>
      relation_constraint wanted r (sum (Z_polynomial xs a) (negation (Z_polynomial xs b)))
  | And a b =>
      if wanted then Both (constraint_of xs true a) (constraint_of xs true b)
      else Either (constraint_of xs false a) (constraint_of xs false b)
  | Or a b =>
      if wanted then Either (constraint_of xs true a) (constraint_of xs true b)
      else Both (constraint_of xs false a) (constraint_of xs false b)
  | Implies a b =>
      if wanted then Either (constraint_of xs false a) (constraint_of xs true b)
      else Both (constraint_of xs true a) (constraint_of xs false b)
  end.

Lemma constraint_of_covers xs f : forall wanted,
  covers xs wanted (constraint_of xs wanted f) (holds xs f).
Proof.
  induction f as [| | P | r a b | r a b | r a b | r a b | a IHa b IHb | a IHa b IHb | a IHa b IHb];
    intro wanted.
  - destruct wanted; [left | right]; exact I.
  - destruct wanted; [right; exact (fun absurd => absurd) | left; exact I].
  - left. exact I.
  - apply (covers_iff _ _ _ _ _ (nat_related r (nat_meaning xs a) (nat_meaning xs b))).
    rewrite <- nat_value, <- nat_value. exact (relation_covers xs wanted r _ _).
  - apply (covers_iff _ _ _ _ _ (pos_related r (pos_meaning xs a) (pos_meaning xs b))).
    rewrite <- pos_value, <- pos_value. exact (relation_covers xs wanted r _ _).
  - apply (covers_iff _ _ _ _ _ (N_related r (N_meaning xs a) (N_meaning xs b))).
    rewrite <- N_value, <- N_value. exact (relation_covers xs wanted r _ _).
  - unfold holds. rewrite <- Z_value, <- Z_value. exact (relation_covers xs wanted r _ _).
  - generalize (IHa wanted) (IHb wanted). clear IHa IHb. destruct wanted; unfold covers; simpl; tauto.
  - generalize (IHa wanted) (IHb wanted). clear IHa IHb. destruct wanted; unfold covers; simpl; tauto.
  - generalize (IHa (negb wanted)) (IHb wanted). clear IHa IHb.
    destruct wanted; unfold covers; simpl; tauto.
Qed.

(** [holds] with its helpers inlined. The kernel runs a [fix] or a [match] before it unfolds a
    constant, so it reaches each atom of the goal without evaluating it, even one like [fact 100]. *)
Definition meaning : atoms -> formula -> Prop :=
  Eval cbv beta delta [holds related Z_related Z_meaning nat_meaning pos_meaning N_meaning
                       unsigned_meaning first_value] in holds.

Theorem certified (xs : atoms) (f : formula) (r : refutation) :
  refutes xs (learn (constraint_of xs false f) NoFacts) r = true -> meaning xs f.
Proof.
  intro checked. destruct (constraint_of_covers xs f false) as [counterexample | H].
  - destruct (refutes_sound xs r _ checked (learn_satisfied xs _ NoFacts counterexample I)).
  - exact H.
Qed.
