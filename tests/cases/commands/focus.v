(* Focus ends by itself; Undo and Restart go back inside a proof. *)
Goal 1 = 1 /\ 2 = 2 /\ 3 = 3.
Proof.
  split; [| split]. Focus 2.
  match goal with |- 2 = 2 => idtac end. Fail Unfocused. Unfocus. Unfocused.
  Focus 3. reflexivity.
  match goal with |- 1 = 1 => reflexivity end. reflexivity.
Qed.

Goal True /\ (1 = 1 /\ 2 = 2).
Proof.
  split. Focus 2. split. - reflexivity.
  match goal with |- True => exact I end. reflexivity.
Qed.

Goal nat -> bool -> True.
Proof.
  intro n. intro b. Undo. Fail clear b. intro c. clear c. Undo 2. intro d.
  Restart. Fail clear n. intros. exact I.
Qed.

Goal 1 = 1 /\ True.
Proof. refine (conj ?[numbers] ?[truth]). [truth]: { exact I. } [numbers]: reflexivity. Qed.

Goal True.
Proof. try timeout 1 (do 2000000000 idtac; fail 1). timeout 5 exact I. Qed.

(* `Save` names a goal, whose universes are not those of the next. *)
Goal forall T : Type, T -> T. Proof. auto. Save first_identity.
Goal forall T : Type, T -> T. Proof. auto. Save second_identity.
Definition layered := first_identity _ second_identity.

Goal nat. Proof. exact 2. Defined named_late.
Check eq_refl : named_late = 2.
