(* Instances, coercions and rewriting rules are copied with the declarations of a functor. *)
Class Default (A : Type) := default : A.
Module Type Pointed. Parameter t : Type. Parameter point : t. End Pointed.
Module Wrap (P : Pointed).
  Record box := { content :> P.t }.
  Class Marked (b : box) := mark : b = b.
  #[export] Instance boxed : Default box := {| content := P.point |}.
  #[export] Instance marked b : Marked b := eq_refl.
  Lemma opened : content default = P.point. Proof. reflexivity. Qed.
  #[export] Hint Rewrite opened : boxes.
End Wrap.
Module Three. Definition t := nat. Definition point := 3. End Three.
Module Import Boxes := Wrap Three.
Example found : ((default : box) : Three.t) = 3 := eq_refl.
Example is_marked : Marked default := _.
Goal content default = Three.point.
Proof. progress autorewrite with boxes. reflexivity. Qed.
