(** The axioms of commutative rings and semirings, up to an equivalence. *)

Require Import Coq.Setoids.Setoid Coq.Classes.Morphisms.

Set Implicit Arguments.

Section Axioms.
Variables (R : Type) (rO rI : R) (radd rmul rsub : R -> R -> R) (ropp : R -> R).
Variable req : R -> R -> Prop.
Local Infix "+" := radd.
Local Infix "*" := rmul.
Local Infix "-" := rsub.
Local Notation "- x" := (ropp x).
Local Infix "==" := req (at level 70).

Record semi_ring_theory : Prop := mk_srt {
  SRadd_0_l : forall n, rO + n == n;
  SRadd_comm : forall n m, n + m == m + n;
  SRadd_assoc : forall n m p, n + (m + p) == n + m + p;
  SRmul_1_l : forall n, rI * n == n;
  SRmul_0_l : forall n, rO * n == rO;
  SRmul_comm : forall n m, n * m == m * n;
  SRmul_assoc : forall n m p, n * (m * p) == n * m * p;
  SRdistr_l : forall n m p, (n + m) * p == n * p + m * p }.

(** What rings and semirings share: the opposite is linear, but need not cancel. *)
Record almost_ring_theory : Prop := mk_art {
  ARadd_0_l : forall x, rO + x == x;
  ARadd_comm : forall x y, x + y == y + x;
  ARadd_assoc : forall x y z, x + (y + z) == x + y + z;
  ARmul_1_l : forall x, rI * x == x;
  ARmul_0_l : forall x, rO * x == rO;
  ARmul_comm : forall x y, x * y == y * x;
  ARmul_assoc : forall x y z, x * (y * z) == x * y * z;
  ARdistr_l : forall x y z, (x + y) * z == x * z + y * z;
  ARopp_mul_l : forall x y, - (x * y) == - x * y;
  ARopp_add : forall x y, - (x + y) == - x + - y;
  ARsub_def : forall x y, x - y == x + - y }.

Record ring_theory : Prop := mk_rt {
  Radd_0_l : forall x, rO + x == x;
  Radd_comm : forall x y, x + y == y + x;
  Radd_assoc : forall x y z, x + (y + z) == x + y + z;
  Rmul_1_l : forall x, rI * x == x;
  Rmul_comm : forall x y, x * y == y * x;
  Rmul_assoc : forall x y z, x * (y * z) == x * y * z;
  Rdistr_l : forall x y z, (x + y) * z == x * z + y * z;
  Rsub_def : forall x y, x - y == x + - y;
  Ropp_def : forall x, x + - x == rO }.

Record sring_eq_ext : Prop := mk_seqe {
  SRadd_ext : Proper (req ==> req ==> req) radd;
  SRmul_ext : Proper (req ==> req ==> req) rmul }.

Record ring_eq_ext : Prop := mk_reqe {
  Radd_ext : Proper (req ==> req ==> req) radd;
  Rmul_ext : Proper (req ==> req ==> req) rmul;
  Ropp_ext : Proper (req ==> req) ropp }.
End Axioms.

Lemma Eqsth (R : Type) : Equivalence (@eq R).
Proof. exact eq_equivalence. Qed.

Lemma Eq_s_ext (R : Type) (radd rmul : R -> R -> R) : sring_eq_ext radd rmul eq.
Proof. split; intros a b [] c d []; reflexivity. Qed.

Lemma Eq_ext (R : Type) (radd rmul : R -> R -> R) (ropp : R -> R) : ring_eq_ext radd rmul ropp eq.
Proof. split; try apply (Eq_s_ext radd rmul). intros a b []. reflexivity. Qed.

(** * A semiring takes the identity for its opposite *)

Definition SRopp (R : Type) (x : R) : R := x.
Definition SRsub (R : Type) (radd : R -> R -> R) (x y : R) : R := radd x (SRopp y).

Lemma SReqe_Reqe (R : Type) (radd rmul : R -> R -> R) (req : R -> R -> Prop)
    (SReqe : sring_eq_ext radd rmul req) : ring_eq_ext radd rmul (@SRopp R) req.
Proof. destruct SReqe as [on_add on_mul]. exact (mk_reqe on_add on_mul (fun _ _ same => same)). Qed.

Lemma SRth_ARth (R : Type) (rO rI : R) (radd rmul : R -> R -> R) (req : R -> R -> Prop)
    (Rsth : Equivalence req) (SRth : semi_ring_theory rO rI radd rmul req) :
  almost_ring_theory rO rI radd rmul (SRsub radd) (@SRopp R) req.
Proof. destruct SRth. split; try assumption; intros; unfold SRsub, SRopp; reflexivity. Qed.

(** * In a ring, the laws of the opposite follow from its uniqueness *)

Section Ring.
Variables (R : Type) (rO rI : R) (radd rmul rsub : R -> R -> R) (ropp : R -> R).
Variable req : R -> R -> Prop.
Local Infix "+" := radd.
Local Infix "*" := rmul.
Local Notation "- x" := (ropp x).
Local Infix "==" := req (at level 70).
Hypothesis Rsth : Equivalence req.
Hypothesis Reqe : ring_eq_ext radd rmul ropp req.
Hypothesis Rth : ring_theory rO rI radd rmul rsub ropp req.

Let add_proper : Proper (req ==> req ==> req) radd := Radd_ext Reqe.
Let mul_proper : Proper (req ==> req ==> req) rmul := Rmul_ext Reqe.
#[local] Existing Instances Rsth add_proper mul_proper.

Local Lemma opposite_unique x y : x + y == rO -> - x == y.
Proof.
  intro cancels. transitivity (x + y + - x).
  - rewrite cancels. symmetry. apply (Radd_0_l Rth).
  - rewrite (Radd_comm Rth), (Radd_assoc Rth), (Radd_comm Rth (- x)), (Ropp_def Rth).
    apply (Radd_0_l Rth).
Qed.

Lemma Rmul_0_l x : rO * x == rO.
Proof.
  transitivity (rO * x + (x + - x)).
  - rewrite (Ropp_def Rth), (Radd_comm Rth). symmetry. apply (Radd_0_l Rth).
  - assert (absorbed : rO * x + rI * x == x).
    { rewrite <- (Rdistr_l Rth), (Radd_0_l Rth). apply (Rmul_1_l Rth). }
    rewrite (Rmul_1_l Rth) in absorbed. rewrite (Radd_assoc Rth), absorbed. apply (Ropp_def Rth).
Qed.

Lemma Ropp_mul_l x y : - (x * y) == - x * y.
Proof. apply opposite_unique. rewrite <- (Rdistr_l Rth), (Ropp_def Rth). apply Rmul_0_l. Qed.

Lemma Ropp_add x y : - (x + y) == - x + - y.
Proof.
  apply opposite_unique.
  rewrite (Radd_comm Rth x y), <- (Radd_assoc Rth), (Radd_assoc Rth x), (Ropp_def Rth), (Radd_0_l Rth).
  apply (Ropp_def Rth).
Qed.

Lemma Ropp_opp x : - - x == x.
Proof. apply opposite_unique. rewrite (Radd_comm Rth). apply (Ropp_def Rth). Qed.

Lemma Rth_ARth : almost_ring_theory rO rI radd rmul rsub ropp req.
Proof.
  generalize Rmul_0_l Ropp_mul_l Ropp_add. case Rth. intros. split; assumption.
Qed.
End Ring.
