(** Decimal numerals as strings. In [NilEmpty] the numeral without digits is [""], and in [NilZero] it is ["0"]. *)

Require Import Coq.Init.Decimal Coq.Strings.Ascii Coq.Strings.String.

Definition uint_of_char (a : ascii) (d : option uint) : option uint :=
  match d with
  | None => None
  | Some d =>
      match a with
      | "0"%char => Some (D0 d)
      | "1"%char => Some (D1 d)
      | "2"%char => Some (D2 d)
      | "3"%char => Some (D3 d)
      | "4"%char => Some (D4 d)
      | "5"%char => Some (D5 d)
      | "6"%char => Some (D6 d)
      | "7"%char => Some (D7 d)
      | "8"%char => Some (D8 d)
      | "9"%char => Some (D9 d)
      | _ => None
      end
  end.

Lemma uint_of_char_spec (c : ascii) (d d' : uint) :
  uint_of_char c (Some d) = Some d' ->
  c = "0"%char /\ d' = D0 d \/ c = "1"%char /\ d' = D1 d \/
  c = "2"%char /\ d' = D2 d \/ c = "3"%char /\ d' = D3 d \/
  c = "4"%char /\ d' = D4 d \/ c = "5"%char /\ d' = D5 d \/
  c = "6"%char /\ d' = D6 d \/ c = "7"%char /\ d' = D7 d \/
  c = "8"%char /\ d' = D8 d \/ c = "9"%char /\ d' = D9 d.
Proof.
  destruct c as [b0 b1 b2 b3 b4 b5 b6 b7].
  destruct b0, b1, b2, b3; (destruct b4; [destruct b5; [destruct b6; [| destruct b7] |] |]); intros [= <-]; auto 12.
Qed.

Module NilEmpty.

Fixpoint string_of_uint (d : uint) : string :=
  match d with
  | Nil => EmptyString
  | D0 d => String "0" (string_of_uint d)
  | D1 d => String "1" (string_of_uint d)
  | D2 d => String "2" (string_of_uint d)
  | D3 d => String "3" (string_of_uint d)
  | D4 d => String "4" (string_of_uint d)
  | D5 d => String "5" (string_of_uint d)
  | D6 d => String "6" (string_of_uint d)
  | D7 d => String "7" (string_of_uint d)
  | D8 d => String "8" (string_of_uint d)
  | D9 d => String "9" (string_of_uint d)
  end.

Fixpoint uint_of_string (s : string) : option uint :=
  match s with EmptyString => Some Nil | String a s => uint_of_char a (uint_of_string s) end.

Definition string_of_int (d : int) : string :=
  match d with Pos d => string_of_uint d | Neg d => String "-" (string_of_uint d) end.

Definition int_of_string (s : string) : option int :=
  match s with
  | EmptyString => Some (Pos Nil)
  | String a s' => if Ascii.eqb a "-" then option_map Neg (uint_of_string s') else option_map Pos (uint_of_string s)
  end.

Lemma usu (d : uint) : uint_of_string (string_of_uint d) = Some d.
Proof. induction d; cbn [string_of_uint uint_of_string]; rewrite ?IHd; reflexivity. Qed.

Lemma sus (s : string) (d : uint) : uint_of_string s = Some d -> string_of_uint d = s.
Proof.
  revert d. induction s as [| a s IH]; intros d; cbn [uint_of_string]; [intros [= <-]; reflexivity |].
  destruct (uint_of_string s) as [rest |]; [| discriminate]. rewrite <- (IH rest eq_refl). intros digit.
  apply uint_of_char_spec in digit. intuition subst; reflexivity.
Qed.

Lemma isi (d : int) : int_of_string (string_of_int d) = Some d.
Proof.
  destruct d as [d | d]; [| exact (f_equal (option_map Neg) (usu d))].
  generalize (f_equal (option_map Pos) (usu d)). destruct d; trivial.
Qed.

Lemma sis (s : string) (d : int) : int_of_string s = Some d -> string_of_int d = s.
Proof.
  destruct s as [| a s]; [intros [= <-]; reflexivity |]. unfold int_of_string.
  destruct (Ascii.eqb_spec a "-") as [-> | _]; destruct (uint_of_string _) eqn:digits; intros [= <-];
    apply sus in digits; simpl; congruence.
Qed.

End NilEmpty.

Module NilZero.

Definition string_of_uint (d : uint) : string := match d with Nil => "0"%string | _ => NilEmpty.string_of_uint d end.
Definition uint_of_string (s : string) : option uint :=
  match s with EmptyString => None | _ => NilEmpty.uint_of_string s end.

Definition string_of_int (d : int) : string :=
  match d with Pos d => string_of_uint d | Neg d => String "-" (string_of_uint d) end.

Definition int_of_string (s : string) : option int :=
  match s with
  | EmptyString => None
  | String a s' => if Ascii.eqb a "-" then option_map Neg (uint_of_string s') else option_map Pos (uint_of_string s)
  end.

Lemma usu (d : uint) : d <> Nil -> uint_of_string (string_of_uint d) = Some d.
Proof. generalize (NilEmpty.usu d). destruct d; easy. Qed.

Lemma usu_nil : uint_of_string (string_of_uint Nil) = Some Decimal.zero.
Proof. reflexivity. Qed.

Lemma usu_gen (d : uint) :
  uint_of_string (string_of_uint d) = Some d \/ uint_of_string (string_of_uint d) = Some Decimal.zero.
Proof. destruct d; [right; reflexivity | left; apply usu; discriminate ..]. Qed.

Lemma uint_of_string_nonnil (s : string) : uint_of_string s <> Some Nil.
Proof. destruct s as [| a s]; [discriminate |]. intros read. discriminate (NilEmpty.sus (String a s) Nil read). Qed.

Lemma sus (s : string) (d : uint) : uint_of_string s = Some d -> string_of_uint d = s.
Proof.
  destruct s as [| a s]; [discriminate |]. intros read. apply (NilEmpty.sus (String a s)) in read. destruct d; easy.
Qed.

Lemma isi (d : int) : d <> Pos Nil -> d <> Neg Nil -> int_of_string (string_of_int d) = Some d.
Proof. generalize (NilEmpty.isi d). destruct d as [[] | []]; easy. Qed.

Lemma isi_posnil : int_of_string (string_of_int (Pos Nil)) = Some (Pos Decimal.zero).
Proof. reflexivity. Qed.

Lemma isi_negnil : int_of_string (string_of_int (Neg Nil)) = Some (Neg Decimal.zero).
Proof. reflexivity. Qed.

Lemma sis (s : string) (d : int) : int_of_string s = Some d -> string_of_int d = s.
Proof.
  destruct s as [| a s]; [discriminate |]. unfold int_of_string.
  destruct (Ascii.eqb_spec a "-") as [-> | _]; destruct (uint_of_string _) eqn:digits; intros [= <-];
    apply sus in digits; simpl; congruence.
Qed.

End NilZero.
