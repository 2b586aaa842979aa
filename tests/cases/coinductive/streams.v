(* Coinductive types, cofixpoints, their reduction, and proofs by cofix. *)

CoInductive stream (A : Type) := More { now : A; later : stream A }.
Arguments More {A}.
Arguments now {A}.
Arguments later {A}.
Fail Check stream_ind.

CoFixpoint count n := More n (count (S n)).
CoFixpoint apply {A B} (f : A -> B) (s : stream A) : stream B :=
  match s with More a rest => More (f a) (apply f rest) end.
CoFixpoint tick := More true tock with tock := More false tick.
Definition still {A} (a : A) := cofix loop := More a loop.
Print tick.

Check eq_refl : now (later (apply S (count 3))) = 5.
Fail Check eq_refl : count 0 = More 0 (count 1).
Fail CoFixpoint stuck : stream nat := stuck.
Fail CoFixpoint ahead : stream nat := More 0 (apply S ahead).
Fail CoFixpoint huge : nat := S huge.
Fail Fixpoint last (s : stream nat) : nat := match s with More _ rest => last rest end.

Ltac left_side_is expected := match goal with |- ?found = _ => constr_eq found expected end.

Goal later (count 0) = count 1.
Proof. simpl. left_side_is (count 1). reflexivity. Qed.
Goal later tick = tock.
Proof. simpl. left_side_is tock. reflexivity. Qed.
Goal later (still 0) = still 0.
Proof. cbn. left_side_is (still 0). reflexivity. Qed.
Goal forall s, later (apply S s) = apply S (later s).
Proof.
  intro s. cbn. left_side_is (later (apply S s)).
  destruct s as [a rest]. cbn. left_side_is (apply S rest). reflexivity.
Qed.
Goal later (count 0) = count 1.
Proof. cbv beta delta match. Fail progress cbv beta match fix. cbv beta cofix match. reflexivity. Qed.

Definition peek {A} (s : stream A) := match s with More a rest => More a rest end.
Lemma peek_same {A} (s : stream A) : s = peek s.
Proof. destruct s. reflexivity. Qed.

CoInductive alike {A} : stream A -> stream A -> Prop :=
| alike_more a s t : alike s t -> alike (More a s) (More a t).

Lemma apply_count : forall n, alike (apply S (count n)) (count (S n)).
Proof.
  cofix again. intro n.
  rewrite (peek_same (apply S (count n))), (peek_same (count (S n))). simpl.
  constructor. Guarded. apply again.
Qed.

Lemma alike_sym {A} : forall s t : stream A, alike s t -> alike t s.
Proof. cofix again. intros s t H. inversion H; subst. constructor. auto. Qed.

Goal alike tick tock.
Proof. cofix again. exact again. Fail Guarded. Fail Qed. Abort.

Goal nat.
Proof. Fail cofix again. exact 0. Qed.

Goal stream nat.
Proof. cofix first with (second (n : nat) : stream nat). exact (More 0 (second 1)). intro n. exact (More n first). Qed.

(* Calls may pass through an inductive container. *)
CoInductive bush := Bush : list bush -> bush.
CoFixpoint full := Bush (cons full (cons full nil)).

CoInductive odd_path := Odd : even_path -> odd_path with even_path := Stop | Even : odd_path -> even_path.
CoFixpoint round := Odd (Even round).

Section Constant.
  Variable A : Type.
  Variable a : A.
  CoInductive delay := Done : A -> delay | Wait : delay -> delay.
  CoFixpoint never := Wait never.
  Let CoFixpoint same := More a same.
  Definition constant := same.
End Constant.
Check eq_refl : now (later (constant nat 7)) = 7.

Module Type Endless. CoInductive t := Next : t -> t. End Endless.
Module Forever (E : Endless). CoFixpoint spin := E.Next spin. End Forever.
Module Loop. CoInductive t := Next : t -> t. End Loop.
Module Finite. Inductive t := Next : t -> t. End Finite.
Module Spinning := Forever Loop.
Fail Module Wrong := Forever Finite.
