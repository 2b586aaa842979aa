(** String and character literals: as terms, as patterns, and in the scope that a type is bound to. *)

Require Import String Ascii.

Fail Check "no scope is open".

Example characters_of_a_string : "ab"%string = String "a" (String "b" EmptyString).
Proof. reflexivity. Qed.

Example least_bit_first : "a"%char = Ascii true false false false false true true false.
Proof. reflexivity. Qed.

Example three_digits_are_a_code : nat_of_ascii "010" = 10.
Proof. reflexivity. Qed.

Fail Check "ab"%char.
Fail Check "256"%char.

Example a_quote_is_doubled : length "a""b" = 3.
Proof. reflexivity. Qed.

Example a_string_holds_bytes : length "λ" = 2.
Proof. reflexivity. Qed.

Open Scope string_scope.

Definition keyword (word : string) : nat :=
  match word with
  | "if" | "fi" => 1
  | String "#" _ => 2
  | "" => 3
  | _ => 0
  end.

Example patterns : (keyword "fi", keyword "#x", keyword "", keyword "iff") = (1, 2, 3, 0).
Proof. reflexivity. Qed.

Example printed_after_simpl (rest : string) : "a""" ++ "b" = String "010" rest -> False.
Proof. simpl. intros same. discriminate same. Qed.

Example decisions_compute : (if string_dec "x" "y" then 0 else 1) = 1.
Proof. simpl. reflexivity. Qed.
