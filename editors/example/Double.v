(** The editor tests open this project, break it and repair it. They name its lines by number. *)

Fixpoint double (n : nat) : nat :=
  match n with
  | 0 => 0
  | S m => S (S (double m))
  end.
