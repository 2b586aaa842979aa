(* A hole in a return clause depends on the matched variable, even if a branch first gives it a shape with holes. *)

Inductive Known (n : nat) : Set := known : n = n -> Known n.

Goal forall n, Known n.
Proof.
  intros n.
  refine (match n as m return n = m -> _ with 0 => fun _ => known _ _ | S k => fun _ => _ end eq_refl).
  - lazymatch goal with |- 0 = 0 => reflexivity end.
  - lazymatch goal with |- Known (S k) => now constructor end.
Qed.

(* The unknown type of a function is no return clause. *)
Class Signature := { symbol : Set }.
Section Terms.
  Context {signature : Signature}.
  Parameter term : Signature -> Set.
  Parameter pair_of : forall {s : Signature}, term s -> term s -> Prop.
  Definition starts_well f := pair_of (f 0) (f 1).
End Terms.
