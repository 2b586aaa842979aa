(** [zify] restates what a goal says of [nat], [N] and [positive] as facts about [Z]. [lia] reads those types itself,
    and needs only the hook. *)

Require Import Coq.Numbers.BinNums Coq.NArith.BinNat Coq.ZArith.BinInt.
Require Coq.Classes.Morphisms_Prop.
Local Open Scope Z_scope.

(** The step that [lia] and [nia] take before they read the goal. A script redefines it with [::=]. *)
Ltac zify_post_hook := idtac.

(** The integer that [embed] makes of [t], with [embed] moved down to the variables. *)
Local Ltac integer embed t :=
  let binary operation a b :=
    (let a := integer embed a in let b := integer embed b in constr:(operation a b)) in
  let least := lazymatch embed with Zpos => constr:(1) | _ => constr:(0) end in
  let successor a := (let a := integer embed a in constr:(a + 1)) in
  let difference a b := (let signed := binary Z.sub a b in constr:(Z.max least signed)) in
  let predecessor a := (let a := integer embed a in constr:(Z.max least (a - 1))) in
  let rec is_literal n :=
    lazymatch n with
    | O => idtac | xH => idtac | N0 => idtac
    | S ?n => is_literal n | xO ?n => is_literal n | xI ?n => is_literal n | Npos ?n => is_literal n
    end in
  match t with
  | _ => let _ := match goal with _ => is_literal t end in eval compute in (embed t)
  | S ?a => successor a | N.succ ?a => successor a | Pos.succ ?a => successor a
  | Nat.pred ?a => predecessor a | N.pred ?a => predecessor a | Pos.pred ?a => predecessor a
  | Nat.add ?a ?b => binary Z.add a b | N.add ?a ?b => binary Z.add a b | Pos.add ?a ?b => binary Z.add a b
  | Nat.mul ?a ?b => binary Z.mul a b | N.mul ?a ?b => binary Z.mul a b | Pos.mul ?a ?b => binary Z.mul a b
  | Nat.sub ?a ?b => difference a b | N.sub ?a ?b => difference a b | Pos.sub ?a ?b => difference a b
  | Nat.min ?a ?b => binary Z.min a b | N.min ?a ?b => binary Z.min a b | Pos.min ?a ?b => binary Z.min a b
  | Nat.max ?a ?b => binary Z.max a b | N.max ?a ?b => binary Z.max a b | Pos.max ?a ?b => binary Z.max a b
  | xO ?a => let a := integer embed a in constr:(2 * a)
  | xI ?a => let a := integer embed a in constr:(2 * a + 1)
  | Npos ?a => integer Zpos a | N.to_nat ?a => integer Z.of_N a
  | N.of_nat ?a => integer Z.of_nat a | Pos.to_nat ?a => integer Zpos a
  | Z.to_nat ?x => constr:(Z.max 0 x) | Z.to_N ?x => constr:(Z.max 0 x) | Z.to_pos ?x => constr:(Z.max 1 x)
  | Z.abs_nat ?x => constr:(Z.abs x) | Z.abs_N ?x => constr:(Z.abs x)
  | _ => constr:(embed t)
  end.

(** [P] with each comparison beneath its connectives made between integers. *)
Local Ltac restated P :=
  let relate relation embed a b :=
    (let a := integer embed a in let b := integer embed b in constr:(relation a b)) in
  let connect connective A B := (let A := restated A in let B := restated B in constr:(connective A B)) in
  match P with
  | @eq nat ?a ?b => relate (@eq Z) Z.of_nat a b
  | @eq N ?a ?b => relate (@eq Z) Z.of_N a b
  | @eq positive ?a ?b => relate (@eq Z) Zpos a b
  | le ?a ?b => relate Z.le Z.of_nat a b | N.le ?a ?b => relate Z.le Z.of_N a b | Pos.le ?a ?b => relate Z.le Zpos a b
  | lt ?a ?b => relate Z.lt Z.of_nat a b | N.lt ?a ?b => relate Z.lt Z.of_N a b | Pos.lt ?a ?b => relate Z.lt Zpos a b
  | ge ?a ?b => relate Z.ge Z.of_nat a b | N.ge ?a ?b => relate Z.ge Z.of_N a b | Pos.ge ?a ?b => relate Z.ge Zpos a b
  | gt ?a ?b => relate Z.gt Z.of_nat a b | N.gt ?a ?b => relate Z.gt Z.of_N a b | Pos.gt ?a ?b => relate Z.gt Zpos a b
  | ?A /\ ?B => connect and A B | ?A \/ ?B => connect or A B | ?A <-> ?B => connect iff A B
  | ~ ?A => let A := restated A in constr:(~ A)
  | ?A -> ?B =>
      lazymatch type of A with Prop => let A := restated A in let B := restated B in constr:(A -> B) end
  | _ => P
  end.

(** Proves that a proposition is equivalent to its restatement. *)
Local Ltac equivalent :=
  lazymatch goal with
  | |- ?P <-> ?P => apply iff_refl
  | |- _ /\ _ <-> _ => apply Morphisms_Prop.and_iff_morphism; equivalent
  | |- _ \/ _ <-> _ => apply Morphisms_Prop.or_iff_morphism; equivalent
  | |- ~ _ <-> _ => apply Morphisms_Prop.not_iff_morphism; equivalent
  | |- (_ <-> _) <-> _ => apply Morphisms_Prop.and_iff_morphism; equivalent
  | |- (_ -> _) <-> _ => apply Morphisms_Prop.iff_iff_iff_impl_morphism; equivalent
  | |- _ => clear; lia
  end.

(** Runs [use] on a proof that [P] is equivalent to its restatement. Fails if that is [P] again. *)
Local Ltac restate P use :=
  let Q := restated P in
  let same := fresh "same" in
  tryif constr_eq P Q then fail else (assert (same : P <-> Q) by equivalent; use same; clear same).

(** Runs [step] on the types of the hypotheses and on the conclusion, for as long as it succeeds on one. *)
Local Ltac everywhere step := repeat match goal with _ : ?P |- _ => step P | |- ?P => step P end.

Local Ltac push_embeddings P :=
  let push embed t :=
    (let pushed := integer embed t in
     tryif constr_eq pushed (embed t) then fail else progress replace (embed t) with pushed in * by (clear; lia)) in
  match P with
  | context [Z.of_nat ?t] => push Z.of_nat t | context [Z.of_N ?t] => push Z.of_N t | context [Zpos ?t] => push Zpos t
  end.

Local Ltac add_bounds P :=
  let add bound := (lazymatch goal with _ : bound |- _ => fail | _ => idtac end;
                    let name := fresh "cstr" in assert (name : bound) by (clear; lia)) in
  match P with
  | context [Z.of_nat ?t] => add (0 <= Z.of_nat t)
  | context [Z.of_N ?t] => add (0 <= Z.of_N t)
  | context [Zpos ?t] => lazymatch t with xH => fail | xO _ => fail | xI _ => fail | _ => add (0 < Zpos t) end
  end.

(** Puts a variable for an operation that is defined by cases, with a hypothesis that gives the cases. *)
Local Ltac name_cases P :=
  let name t cases := (let z := fresh "z" in assert cases by (clear; lia); set (z := t) in *; clearbody z) in
  match P with
  | context [Z.max ?x ?y] => name (Z.max x y) (x < y /\ Z.max x y = y \/ y <= x /\ Z.max x y = x)
  | context [Z.min ?x ?y] => name (Z.min x y) (x < y /\ Z.min x y = x \/ y <= x /\ Z.min x y = y)
  | context [Z.abs ?x] => name (Z.abs x) (0 <= x /\ Z.abs x = x \/ x < 0 /\ Z.abs x = - x)
  | context [Z.sgn ?x] => name (Z.sgn x) (0 < x /\ Z.sgn x = 1 \/ 0 = x /\ Z.sgn x = 0 \/ x < 0 /\ Z.sgn x = -1)
  end.

Ltac zify :=
  intros;
  repeat match goal with
         | H : ?P |- _ =>
             restate P ltac:(fun same =>
               let old := fresh "old" in rename H into old; pose proof (proj1 same old) as H; clear old)
         | |- ?P => restate P ltac:(fun same => apply (proj2 same))
         end;
  everywhere push_embeddings; everywhere add_bounds; everywhere name_cases;
  zify_post_hook.
