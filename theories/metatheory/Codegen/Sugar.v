(** Two surface syntaxes over the core language of Variables.v.

    The first is an expression language with sugar, the second a script: a list of
    definitions and then a result. Each has a meaning of its own, which its translation
    keeps ([desugar_keeps_meaning], [lower_keeps_meaning]), so the core compiler's theorem
    extends to both. Two programs with one core get the same code and have the same
    meaning ([one_core_one_code]). *)

Require Import List.
Require Import Meta.Names Meta.Codegen.StackMachine Meta.Codegen.Variables.
Require Meta.Obligations.
Import ListNotations.

(** * Expressions with sugar *)

(** [And] and [Or] evaluate their second operand only if the first does not decide. *)
Inductive sugared : Set :=
| Literal : result -> sugared
| Name : name -> sugared
| Sum : sugared -> sugared -> sugared
| Not : sugared -> sugared
| And : sugared -> sugared -> sugared
| Or : sugared -> sugared -> sugared
| Unless : sugared -> sugared -> sugared -> sugared
| Where : sugared -> name -> sugared -> sugared.

Definition truth_of (r : option result) : option bool :=
  match r with Some (Truth b) => Some b | _ => None end.

Fixpoint meaning (environment : table result) (s : sugared) : option result :=
  match s with
  | Literal r => Some r
  | Name x => environment x
  | Sum a b =>
      match meaning environment a, meaning environment b with
      | Some (Count n), Some (Count m) => Some (Count (n + m))
      | _, _ => None
      end
  | Not a => option_map (fun b => Truth (negb b)) (truth_of (meaning environment a))
  | And a b =>
      match truth_of (meaning environment a) with
      | Some true => meaning environment b
      | decided => option_map Truth decided
      end
  | Or a b =>
      match truth_of (meaning environment a) with
      | Some false => meaning environment b
      | decided => option_map Truth decided
      end
  | Unless c usual exception =>
      match truth_of (meaning environment c) with
      | Some false => meaning environment usual
      | Some true => meaning environment exception
      | None => None
      end
  | Where body x bound =>
      match meaning environment bound with
      | Some r => meaning (extend environment x r) body
      | None => None
      end
  end.

Fixpoint desugar (s : sugared) : expression :=
  match s with
  | Literal r => Constant r
  | Name x => Var x
  | Sum a b => Add (desugar a) (desugar b)
  | Not a => If (desugar a) (Constant (Truth false)) (Constant (Truth true))
  | And a b => If (desugar a) (desugar b) (Constant (Truth false))
  | Or a b => If (desugar a) (Constant (Truth true)) (desugar b)
  | Unless c usual exception => If (desugar c) (desugar exception) (desugar usual)
  | Where body x bound => Bind x (desugar bound) (desugar body)
  end.

Theorem desugar_keeps_meaning : forall s environment,
  evaluate environment (desugar s) = meaning environment s.
Proof.
  intros s. induction s as [r | x | a IHa b IHb | a IHa | a IHa b IHb | a IHa b IHb
                           | c IHc usual IHusual exception IHexception
                           | body IHbody x bound IHbound];
    intros environment; simpl.
  - reflexivity.
  - reflexivity.
  - rewrite IHa, IHb. reflexivity.
  - rewrite IHa. destruct (meaning environment a) as [[n | [|]] |]; reflexivity.
  - rewrite IHa, IHb. destruct (meaning environment a) as [[n | [|]] |]; reflexivity.
  - rewrite IHa, IHb. destruct (meaning environment a) as [[n | [|]] |]; reflexivity.
  - rewrite IHc, IHusual, IHexception.
    destruct (meaning environment c) as [[n | [|]] |]; reflexivity.
  - rewrite IHbound. destruct (meaning environment bound); [apply IHbody | reflexivity].
Qed.

Theorem sugared_correctness : Obligations.codegen_preservation
  (fun s => compile (desugar s)) (fun s r => meaning empty s = Some r) yields.
Proof. intros s r meant. apply correctness. rewrite desugar_keeps_meaning. exact meant. Qed.

(** * Scripts *)

Inductive script : Set :=
| Define : name -> sugared -> script -> script
| Answer : sugared -> script.

Fixpoint perform (environment : table result) (p : script) : option result :=
  match p with
  | Define x s rest =>
      match meaning environment s with
      | Some r => perform (extend environment x r) rest
      | None => None
      end
  | Answer s => meaning environment s
  end.

Fixpoint lower (p : script) : expression :=
  match p with
  | Define x s rest => Bind x (desugar s) (lower rest)
  | Answer s => desugar s
  end.

Theorem lower_keeps_meaning : forall p environment,
  evaluate environment (lower p) = perform environment p.
Proof.
  intros p. induction p as [x s rest IH | s]; intros environment; simpl;
    rewrite desugar_keeps_meaning.
  - destruct (meaning environment s); [apply IH | reflexivity].
  - reflexivity.
Qed.

Theorem script_correctness : Obligations.codegen_preservation
  (fun p => compile (lower p)) (fun p r => perform empty p = Some r) yields.
Proof. intros p r meant. apply correctness. rewrite lower_keeps_meaning. exact meant. Qed.

(** * Two surfaces, one core *)

Theorem one_core_one_code : forall s p, desugar s = lower p ->
  compile (desugar s) = compile (lower p) /\ meaning empty s = perform empty p.
Proof.
  intros s p same_core. rewrite <- desugar_keeps_meaning, <- lower_keeps_meaning, same_core.
  split; reflexivity.
Qed.

(** Every script shares its core with an expression. *)
Fixpoint as_expression (p : script) : sugared :=
  match p with
  | Define x s rest => Where (as_expression rest) x s
  | Answer s => s
  end.

Theorem as_expression_same_core : forall p, desugar (as_expression p) = lower p.
Proof. intros p. induction p as [x s rest IH | s]; simpl; congruence. Qed.

(** * Examples *)

Definition doubling : script :=
  Define 0 (Literal (Count 21))
    (Answer (Unless (Not (Literal (Truth true))) (Sum (Name 0) (Name 0)) (Name 0))).

Example doubling_accepted : perform empty doubling = Some (Count 42).
Proof. reflexivity. Qed.

Example doubling_runs : returns (compile (lower doubling)) 42.
Proof. exact (script_correctness doubling (Count 42) doubling_accepted). Qed.

Example negated_number_rejected : meaning empty (Not (Literal (Count 1))) = None.
Proof. reflexivity. Qed.
