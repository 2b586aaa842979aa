(** What the quantities of the affine calculus mean at run time.

    [erase] throws away every argument that is passed at quantity 0. In what remains,
    a variable occurs no more often than its quantity says ([usage_soundness]). So

    - a variable of quantity 1 is used at most once ([used_at_most_once]), also after
      any number of steps ([used_at_most_once_always]);
    - a variable of quantity 0 can be erased without changing the result
      ([erased_variable_irrelevant]). *)

Require Import PeanoNat Lia.
Require Import Meta.Reduction Meta.Quantities.Semiring Meta.Quantities.Contexts.
Require Import Meta.Quantities.Calculus.Language Meta.Quantities.Calculus.Substitution.
Require Import Meta.Quantities.Calculus.Soundness.
Require Meta.Obligations.

Fixpoint erase (t : term) : term :=
  match t with
  | Var _ | Tt => t
  | Lam q A body => Lam q A (erase body)
  | App q f a => App q (erase f) (match q with Zero => Tt | _ => erase a end)
  | Pair a b => Pair (erase a) (erase b)
  | Split q p body => Split q (erase p) (erase body)
  | Left a => Left (erase a)
  | Right b => Right (erase b)
  | Case q c l r => Case q (erase c) (erase l) (erase r)
  end.

(** How often [x] occurs in [t], on the worst choice of branches. *)
Fixpoint occurrences (x : nat) (t : term) : nat :=
  match t with
  | Var y => if x =? y then 1 else 0
  | Lam _ _ body => occurrences (S x) body
  | App _ a b | Pair a b => occurrences x a + occurrences x b
  | Tt => 0
  | Split _ p body => occurrences (S (S x)) body + occurrences x p
  | Left a | Right a => occurrences x a
  | Case _ c l r => Nat.max (occurrences (S x) l) (occurrences (S x) r) + occurrences x c
  end.

Definition used (x : nat) (t : term) : quantity := of_count (occurrences x (erase t)).

Local Open Scope quantity_scope.

(** * Quantities bound occurrences *)

Lemma count_parts : forall n m l q r u,
  of_count n <= l -> of_count m <= q * r -> l + q * r <= u -> of_count (n + m)%nat <= u.
Proof.
  intros n m l q r u left_bounded right_bounded enough. rewrite of_count_add.
  exact (below_trans _ _ _ (add_monotone _ _ _ _ left_bounded right_bounded) enough).
Qed.

Lemma count_scaled : forall n q r, One <= q -> of_count n <= r -> of_count n <= q * r.
Proof. intros n q r present bounded. exact (below_trans _ _ _ bounded (below_mul q r present)). Qed.

Lemma typed_used : forall G U t A, typed G U t A -> forall x, used x t <= U x.
Proof.
  intros G U t A typing. unfold used.
  induction typing as [G U y A _ available | G U q A B body _ IH
                      | G U L R q f a A B _ IHf _ IHa parts | G U
                      | G U L R a b A B _ IHa _ IHb parts
                      | G U L R q p body A B T _ IHp _ IHbody present parts
                      | G U a A B _ IH | G U b A B _ IH
                      | G U L R q c l r A B T _ IHc _ IHl _ IHr present parts];
    intros x; cbn [erase occurrences].
  - destruct (Nat.eqb_spec x y) as [-> | _]; [exact available | apply zero_least].
  - exact (IH (S x)).
  - apply (count_parts _ _ (L x) q (R x)); [apply IHf | | apply parts].
    destruct q; [apply zero_least | apply IHa | exact (count_scaled _ Many _ I (IHa x))].
  - apply zero_least.
  - exact (count_parts _ _ (L x) One (R x) _ (IHa x) (IHb x) (parts x)).
  - apply (count_parts _ _ (L x) q (R x)); [| auto using count_scaled | apply parts].
    exact (IHbody (S (S x))).
  - apply IH.
  - apply IH.
  - apply (count_parts _ _ (L x) q (R x)); [| auto using count_scaled | apply parts].
    apply Nat.max_case; [exact (IHl (S x)) | exact (IHr (S x))].
Qed.

Theorem usage_soundness : forall G A,
  Obligations.usage_soundness (fun U t => typed G U t A) used below.
Proof. intros G A U t x typing. exact (typed_used G U t A typing x). Qed.

Local Close Scope quantity_scope.

Corollary used_at_most_once : forall G U t A x,
  typed G U t A -> U x = One -> occurrences x (erase t) <= 1.
Proof.
  intros G U t A x typing affine. apply of_count_one. rewrite <- affine.
  exact (typed_used G U t A typing x).
Qed.

Corollary used_at_most_once_always : forall G U t t' A x,
  typed G U t A -> U x = One -> steps step t t' -> occurrences x (erase t') <= 1.
Proof.
  intros G U t t' A x typing affine run. induction run as [t | t next last first_step _ IH].
  - exact (used_at_most_once G U t A x typing affine).
  - exact (IH (preservation G U t next A typing first_step)).
Qed.

(** * Erasure commutes with substitution *)

Lemma erase_lift : forall t k, erase (lift k t) = lift k (erase t).
Proof.
  intros t. induction t as [| | [] f IHf a IHa | | | | | |]; intros k; simpl; congruence.
Qed.

Lemma erase_substitute : forall t k s, erase (substitute k s t) = substitute k (erase s) (erase t).
Proof.
  intros t. induction t as [x | | [] f IHf a IHa | | | | | |]; intros k s; simpl;
    rewrite <- ?erase_lift; try congruence.
  destruct (skip_cases k x) as [-> | [y ->]].
  - rewrite !insert_here. reflexivity.
  - rewrite !insert_skip. reflexivity.
Qed.

Lemma substitute_absent : forall t k s s',
  occurrences k t = 0 -> substitute k s t = substitute k s' t.
Proof.
  intros t.
  induction t as [x | q A body IH | q f IHf a IHa | | a IHa b IHb | q p IHp body IHbody
                 | a IH | b IH | q c IHc l IHl r IHr]; intros k s s' absent; simpl in *.
  - destruct (skip_cases k x) as [-> | [y ->]].
    + rewrite Nat.eqb_refl in absent. discriminate absent.
    + rewrite !insert_skip. reflexivity.
  - f_equal. apply IH, absent.
  - f_equal; [apply IHf | apply IHa]; lia.
  - reflexivity.
  - f_equal; [apply IHa | apply IHb]; lia.
  - f_equal; [apply IHp | apply IHbody]; lia.
  - f_equal. apply IH, absent.
  - f_equal. apply IH, absent.
  - f_equal; [apply IHc | apply IHl | apply IHr]; lia.
Qed.

(** After erasure nothing is left of what stood for a variable of quantity 0. *)
Lemma erase_unused : forall G U t A k s,
  typed G U t A -> U k = Zero -> erase (substitute k s t) = substitute k Tt (erase t).
Proof.
  intros G U t A k s typing erased. rewrite erase_substitute.
  apply substitute_absent, of_count_zero.
  rewrite <- erased. exact (typed_used G U t A typing k).
Qed.

(** * Erasure commutes with evaluation *)

Lemma erase_beta : forall G U p q T body a A B, typed G U (Lam p T body) (Arrow q A B) ->
  step (erase (App q (Lam p T body) a)) (erase (substitute 0 a body)).
Proof.
  intros G U p q T body a A B typing.
  inversion typing as [| ? ? ? ? ? ? body_typed | | | | | | |]; subst. destruct q.
  - rewrite (erase_unused _ _ _ _ 0 a body_typed eq_refl). apply step_beta.
  - rewrite erase_substitute. apply step_beta.
  - rewrite erase_substitute. apply step_beta.
Qed.

Lemma erase_step : forall t t', step t t' ->
  forall G U T, typed G U t T -> step (erase t) (erase t').
Proof.
  intros t t' reduction. induction reduction; intros G U T typing.
  - inversion typing; subst. eapply erase_beta. eassumption.
  - rewrite !erase_substitute, erase_lift. apply step_pair.
  - rewrite erase_substitute. apply step_left.
  - rewrite erase_substitute. apply step_right.
  - inversion typing; subst. apply step_function. eauto.
  - inversion typing; subst. apply step_split. eauto.
  - inversion typing; subst. apply step_case. eauto.
Qed.

Theorem erasure_keeps_result : forall G U t v A,
  typed G U t A -> evaluates t v -> evaluates (erase t) (erase v).
Proof.
  intros G U t v A typing [run is_value]. split; [| destruct is_value; constructor].
  clear is_value. induction run as [t | t next last first_step _ IH].
  - apply steps_none.
  - apply steps_more with (next := erase next).
    + exact (erase_step t next first_step G U A typing).
    + exact (IH (preservation G U t next A typing first_step)).
Qed.

(** Whichever [s] stands for a variable of quantity 0, one and the same program, which
    has [Tt] in its place, computes the result. *)
Corollary erased_variable_irrelevant : forall G U V k t s v A B,
  typed G U t B -> G k = Some A -> U k = Zero -> typed (drop k G) V s A ->
  evaluates (substitute k s t) v -> evaluates (substitute k Tt (erase t)) (erase v).
Proof.
  intros G U V k t s v A B t_typed declared erased s_typed.
  rewrite <- (erase_unused G U t B k s t_typed erased). eapply erasure_keeps_result.
  exact (substitution G U V k t s A B t_typed declared s_typed).
Qed.

(** * Examples *)

(** The variable 0 has quantity 0 here, though it occurs. *)
Definition ignoring : term := App Zero (Lam Zero Unit (Left Tt)) (Var 0).

Example ignoring_accepted : typed (push (Some Unit) empty) unused ignoring (Sum Unit Unit).
Proof.
  apply typed_app with (L := unused) (R := only 0) (A := Unit).
  - apply typed_lam, typed_left, typed_tt.
  - apply only_typed. reflexivity.
  - intros x. exact I.
Qed.

Example ignoring_runs : evaluates (erase ignoring) (Left Tt).
Proof. split; [eapply steps_more; [apply step_beta | apply steps_none] | apply value_left]. Qed.

Lemma bound_variable_used : forall G U q A body T,
  typed G U (Lam q A body) T -> (used 0 body <= q)%quantity.
Proof.
  intros G U q A body T typing. inversion typing as [| ? ? ? ? ? ? body_typed | | | | | | |]; subst.
  exact (typed_used _ _ _ _ body_typed 0).
Qed.

Definition duplicate (q : quantity) : term := Lam q Unit (Pair (Var 0) (Var 0)).

Example unrestricted_duplicate_accepted :
  typed empty unused (duplicate Many) (Arrow Many Unit (Tensor Unit Unit)).
Proof.
  apply typed_lam, typed_pair with (L := only 0) (R := only 0).
  - apply only_typed. reflexivity.
  - apply only_typed. reflexivity.
  - intros [| x]; exact I.
Qed.

Example affine_duplicate_rejected : forall G U T, ~ typed G U (duplicate One) T.
Proof. intros G U T typing. exact (bound_variable_used _ _ _ _ _ _ typing). Qed.

Example erased_identity_rejected : forall G U A T, ~ typed G U (Lam Zero A (Var 0)) T.
Proof. intros G U A T typing. exact (bound_variable_used _ _ _ _ _ _ typing). Qed.
