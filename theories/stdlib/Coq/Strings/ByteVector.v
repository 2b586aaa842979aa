(** Vectors of characters, and their bits. *)

Require Import Coq.Strings.Ascii Coq.Strings.String Coq.Program.Basics Coq.Bool.Bvector.
Export Vector.VectorNotations.

Definition ByteVector := Vector.t ascii.
Definition ByteNil : ByteVector 0 := Vector.nil ascii.

Definition little_endian_to_string {n : nat} (v : ByteVector n) : string := Vector.fold_right String v EmptyString.
Definition to_string {n : nat} : ByteVector n -> string := compose little_endian_to_string Vector.rev.

Fixpoint little_endian_of_string (s : string) : ByteVector (length s) :=
  match s with EmptyString => ByteNil | String first rest => first :: little_endian_of_string rest end.
Definition of_string (s : string) : ByteVector (length s) := Vector.rev (little_endian_of_string s).

Fixpoint to_Bvector {n : nat} (v : ByteVector n) : Bvector (n * 8) :=
  match v with
  | [] => []
  | Ascii a b c d e f g h :: rest => a :: b :: c :: d :: e :: f :: g :: h :: to_Bvector rest
  end.

Fixpoint of_Bvector {n : nat} : Bvector (n * 8) -> ByteVector n :=
  match n with
  | O => fun _ => []
  | S _ => fun bits =>
      let (a, bits) := Vector.uncons bits in let (b, bits) := Vector.uncons bits in
      let (c, bits) := Vector.uncons bits in let (d, bits) := Vector.uncons bits in
      let (e, bits) := Vector.uncons bits in let (f, bits) := Vector.uncons bits in
      let (g, bits) := Vector.uncons bits in let (h, bits) := Vector.uncons bits in
      Ascii a b c d e f g h :: of_Bvector bits
  end.
