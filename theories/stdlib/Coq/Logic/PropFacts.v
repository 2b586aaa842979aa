(** An injection from [Prop] to itself is its own inverse. *)

Lemma injection_is_involution_in_Prop (f : Prop -> Prop) :
  (forall A B, f A <-> f B -> A <-> B) -> (forall A B, A <-> B -> f A <-> f B) -> forall A, f (f A) <-> A.
Proof.
  intros injective proper.
  assert (unique : forall A B, f A -> f B -> A <-> B) by (intros A B first second; apply injective; tauto).
  assert (twice : forall A, f A -> f (f A) <-> A).
  { intros A holds. split; [intros image; apply (unique _ _ image holds), holds |].
    intros proof. apply (proper A (f A)); tauto. }
  intros A. apply injective. split; [| intros holds; apply (proper _ _ (twice A holds)), holds].
  intros thrice. assert (image : f (f (f (f A))) <-> f (f A)) by exact (twice _ thrice).
  apply (injective _ _ image), thrice.
Defined.
