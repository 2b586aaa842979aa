(** What the reduction tactics and [change] leave, occurrence by occurrence. *)

Ltac is goal_ := lazymatch goal with |- ?found => constr_eq found goal_ end.
Ltac has H statement := let found := type of H in constr_eq found statement.
Tactic Notation "after" tactic0(step) "is" constr(expected) := assert_succeeds (step; is expected).

Definition double n := n + n.

Goal forall x, double x = double 1 -> (1 + x) + (2 + x) = double (double x).
Proof.
  intros x H.
  after (simpl) is (S (x + S (S x)) = double (double x)).
  after (simpl (2 + _)) is ((1 + x) + S (S x) = double (double x)).
  after (simpl plus at 2) is (S x + (2 + x) = double (double x)).
  after (unfold double at 2) is ((1 + x) + (2 + x) = double (x + x)).
  after (unfold double; fold (double x)) is ((1 + x) + (2 + x) = double x + double x).
  after (cbv delta [double]) is ((1 + x) + (2 + x) = (fun n => n + n) ((fun n => n + n) x)).
  after (pattern x at 1 3) is ((fun n => (1 + n) + (2 + x) = double (double n)) x).
  after (change (1 + ?n) with (S n)) is (S x + (2 + x) = double (double x)).
  after (change x with (0 + x) at 2) is ((1 + x) + (2 + (0 + x)) = double (double x)).
  Fail unfold double at 3.
  Fail change x with 0.
  Fail change True.
  Fail unfold eq.
  assert_succeeds (unfold double in H; has H (x + x = 1 + 1)).
  assert_succeeds (unfold double in H at 2; has H (double x = 1 + 1)).
  assert_succeeds (unfold double in * |-; is ((1 + x) + (2 + x) = double (double x))).
  assert_succeeds (change (_ = 2) in H || change (double x = 2) in H; has H (double x = 2)).
Abort.

Goal forall n, 0 < n -> forall m, double m = m + m.
Proof.
  intros n H. red in H. has H (1 <= n). Fail red in H.
  change (double ?k) with (k + k). is (forall m, m + m = m + m).
  pose (two := double 1). compute in (value of two).
  lazymatch goal with _ := 2 |- _ => reflexivity end.
Qed.
