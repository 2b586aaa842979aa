(** Permutations up to an equivalence on the elements. *)

Require Import Coq.Sorting.Permutation Coq.Lists.SetoidList.
Set Implicit Arguments.
Unset Strict Implicit.

Section UpToEquivalence.
Context {A : Type} (eqA : relation A) (e : Equivalence eqA).

Inductive PermutationA : list A -> list A -> Prop :=
| permA_nil : PermutationA nil nil
| permA_skip x₁ x₂ l₁ l₂ : eqA x₁ x₂ -> PermutationA l₁ l₂ -> PermutationA (x₁ :: l₁) (x₂ :: l₂)
| permA_swap x y l : PermutationA (y :: x :: l) (x :: y :: l)
| permA_trans l₁ l₂ l₃ : PermutationA l₁ l₂ -> PermutationA l₂ l₃ -> PermutationA l₁ l₃.

Local Hint Constructors PermutationA : core.
Local Hint Extern 0 (eqA ?x ?x) => reflexivity : core.

Lemma eqlistA_PermutationA l₁ l₂ : eqlistA eqA l₁ l₂ -> PermutationA l₁ l₂.
Proof. induction 1; auto. Qed.

Lemma Permutation_PermutationA l₁ l₂ : Permutation l₁ l₂ -> PermutationA l₁ l₂.
Proof. induction 1; eauto. Qed.

#[global] Instance Equivalence_instance_0 : Equivalence PermutationA.
Proof.
  split; [intros l; apply Permutation_PermutationA, Permutation_refl | | exact permA_trans].
  intros l l' shuffle. induction shuffle; eauto. constructor; [symmetry |]; assumption.
Qed.

#[global] Instance PermutationA_cons : Proper (eqA ==> PermutationA ==> PermutationA) (@cons A).
Proof. intros x y same l l'. exact (permA_skip same). Qed.

Lemma PermutationA_app_head l₁ l₂ l : PermutationA l₁ l₂ -> PermutationA (l ++ l₁) (l ++ l₂).
Proof. intros shuffle. induction l; simpl; auto. Qed.

Lemma PermutationA_app_tail l₁ l₂ l : PermutationA l₁ l₂ -> PermutationA (l₁ ++ l) (l₂ ++ l).
Proof. induction 1; simpl; eauto. reflexivity. Qed.

#[global] Instance PermutationA_app : Proper (PermutationA ==> PermutationA ==> PermutationA) (@app A).
Proof. intros l1 l1' first l2 l2' second. eauto using PermutationA_app_head, PermutationA_app_tail. Qed.

Lemma PermutationA_app_comm l₁ l₂ : PermutationA (l₁ ++ l₂) (l₂ ++ l₁).
Proof. apply Permutation_PermutationA, Permutation_app_comm. Qed.

Lemma PermutationA_cons_append l x : PermutationA (x :: l) (l ++ x :: nil).
Proof. apply Permutation_PermutationA, Permutation_cons_append. Qed.

Lemma PermutationA_middle l₁ l₂ x : PermutationA (x :: l₁ ++ l₂) (l₁ ++ x :: l₂).
Proof. apply Permutation_PermutationA, Permutation_middle. Qed.

Lemma PermutationA_cons_app l l₁ l₂ x : PermutationA l (l₁ ++ l₂) -> PermutationA (x :: l) (l₁ ++ x :: l₂).
Proof. intros shuffle. apply permA_trans with (x :: l₁ ++ l₂); auto using PermutationA_middle. Qed.

Lemma PermutationA_equivlistA l₁ l₂ : PermutationA l₁ l₂ -> equivlistA eqA l₁ l₂.
Proof.
  induction 1; [reflexivity | apply equivlistA_cons_proper | apply equivlistA_permute_heads | etransitivity];
    eassumption.
Qed.

Lemma NoDupA_equivlistA_PermutationA l₁ l₂ :
  NoDupA eqA l₁ -> NoDupA eqA l₂ -> equivlistA eqA l₁ l₂ -> PermutationA l₁ l₂.
Proof.
  revert l₂. induction l₁ as [| x l IH]; intros l' first second members.
  - symmetry in members. rewrite (equivlistA_nil_eq eqA l' members). constructor.
  - destruct (@InA_split A eqA l' x) as (l1 & y & l2 & same & ->); [apply members; auto |].
    apply permA_trans with (y :: l1 ++ l2); [constructor; [exact same |] | apply PermutationA_middle].
    apply IH; [inversion first; assumption | exact (NoDupA_split second) |].
    exact (equivlistA_NoDupA_split e same first second members).
Qed.

Lemma Permutation_eqlistA_commute l₁ l₂ l₃ :
  eqlistA eqA l₁ l₂ -> Permutation l₂ l₃ -> exists l₂', Permutation l₁ l₂' /\ eqlistA eqA l₂' l₃.
Proof.
  intros same shuffle. revert l₁ same.
  induction shuffle as [| y l l' _ IH | x y l | l l' l'' _ IH _ IH']; intros m same.
  - exists m. auto.
  - inversion_clear same as [| u ? rest ? head tail]. destruct (IH rest tail) as (m' & shuffle & same).
    exists (u :: m'). auto.
  - inversion_clear same as [| u ? rest ? head tail]. inversion_clear tail as [| v ? rest' ? head' tail'].
    exists (v :: u :: rest'). auto using perm_swap.
  - destruct (IH m same) as (m' & first & same'). destruct (IH' m' same') as (m'' & second & last).
    eauto using perm_trans.
Qed.

Lemma PermutationA_decompose l₁ l₂ : PermutationA l₁ l₂ -> exists l, Permutation l₁ l /\ eqlistA eqA l l₂.
Proof.
  induction 1 as [| x y l l' head _ (m & shuffle & same) | x y l |
    l l' l'' _ (m & first & same) _ (m' & second & same')].
  - exists nil. auto.
  - exists (x :: m). auto.
  - exists (x :: y :: l). split; [apply perm_swap | reflexivity].
  - destruct (Permutation_eqlistA_commute same second) as (n & third & last).
    exists n. split; [exact (perm_trans first third) | transitivity m'; assumption].
Qed.

Lemma NoDupA_equivlistA_decompose l1 l2 :
  NoDupA eqA l1 -> NoDupA eqA l2 -> equivlistA eqA l1 l2 -> exists l, Permutation l1 l /\ eqlistA eqA l l2.
Proof. auto using PermutationA_decompose, NoDupA_equivlistA_PermutationA. Qed.

Lemma PermutationA_preserves_NoDupA l₁ l₂ : PermutationA l₁ l₂ -> NoDupA eqA l₁ -> NoDupA eqA l₂.
Proof.
  induction 1 as [| x y l l' same shuffle IH | x y l |]; auto; intros distinct.
  - inversion_clear distinct. constructor; [rewrite <- (InA_compat e same (PermutationA_equivlistA shuffle)) |]; auto.
  - exact (@NoDupA_swap A eqA e (y :: nil) l x distinct).
Qed.
End UpToEquivalence.
