(** The closures of a relation include one another, and their several forms agree. *)

Require Import Coq.Relations.Relation_Definitions Coq.Relations.Relation_Operators.

Lemma clos_rt_is_preorder (A : Type) (R : relation A) : preorder A (clos_refl_trans A R).
Proof. constructor; [exact (rt_refl A R) | exact (rt_trans A R)]. Qed.

Lemma clos_rst_is_equiv (A : Type) (R : relation A) : equivalence A (clos_refl_sym_trans A R).
Proof. constructor; [exact (rst_refl A R) | exact (rst_trans A R) | exact (rst_sym A R)]. Qed.

Lemma clos_rt_idempotent (A : Type) (R : relation A) :
  inclusion A (clos_refl_trans A (clos_refl_trans A R)) (clos_refl_trans A R).
Proof. intros x y steps. induction steps; eauto using rt_refl, rt_trans. Qed.

Lemma clos_rst_idempotent (A : Type) (R : relation A) :
  inclusion A (clos_refl_sym_trans A (clos_refl_sym_trans A R)) (clos_refl_sym_trans A R).
Proof. intros x y steps. induction steps; eauto using rst_refl, rst_sym, rst_trans. Qed.

Lemma clos_r_clos_rt (A : Type) (R : relation A) :
  inclusion A (clos_refl A R) (clos_refl_trans A R).
Proof. intros x y []; auto using rt_step, rt_refl. Qed.

Lemma clos_rt_clos_rst (A : Type) (R : relation A) :
  inclusion A (clos_refl_trans A R) (clos_refl_sym_trans A R).
Proof. intros x y steps. induction steps; eauto using rst_step, rst_refl, rst_trans. Qed.

Lemma clos_rt_t (A : Type) (R : relation A) (x y z : A) :
  clos_refl_trans A R x y -> clos_trans A R y z -> clos_trans A R x z.
Proof. intros steps. induction steps; eauto using t_step, t_trans. Qed.

Lemma clos_trans_transp_permute (A : Type) (R : relation A) (x y : A) :
  transp A (clos_trans A R) x y <-> clos_trans A (transp A R) x y.
Proof. unfold transp. split; intros steps; induction steps; eauto using clos_trans. Qed.

(** * The transitive closure *)

Lemma clos_t1n_trans (A : Type) (R : relation A) (x y : A) :
  clos_trans_1n A R x y -> clos_trans A R x y.
Proof. intros steps. induction steps; eauto using t_step, t_trans. Qed.

Lemma clos_tn1_trans (A : Type) (R : relation A) (x y : A) :
  clos_trans_n1 A R x y -> clos_trans A R x y.
Proof. intros steps. induction steps; eauto using t_step, t_trans. Qed.

Lemma clos_trans_t1n (A : Type) (R : relation A) (x y : A) :
  clos_trans A R x y -> clos_trans_1n A R x y.
Proof.
  intros steps. induction steps as [|x y z _ front _ back]; [apply t1n_step; assumption |].
  induction front; eauto using t1n_trans.
Qed.

Lemma clos_trans_tn1 (A : Type) (R : relation A) (x y : A) :
  clos_trans A R x y -> clos_trans_n1 A R x y.
Proof.
  intros steps. induction steps as [|x y z _ front _ back]; [apply tn1_step; assumption |].
  induction back; eauto using tn1_trans.
Qed.

Lemma clos_trans_t1n_iff (A : Type) (R : relation A) (x y : A) :
  clos_trans A R x y <-> clos_trans_1n A R x y.
Proof. split; [apply clos_trans_t1n | apply clos_t1n_trans]. Qed.

Lemma clos_trans_tn1_iff (A : Type) (R : relation A) (x y : A) :
  clos_trans A R x y <-> clos_trans_n1 A R x y.
Proof. split; [apply clos_trans_tn1 | apply clos_tn1_trans]. Qed.

(** * The reflexive and transitive closure *)

Lemma clos_rt1n_step (A : Type) (R : relation A) (x y : A) : R x y -> clos_refl_trans_1n A R x y.
Proof. intros step. econstructor; [exact step | constructor]. Qed.

Lemma clos_rtn1_step (A : Type) (R : relation A) (x y : A) : R x y -> clos_refl_trans_n1 A R x y.
Proof. intros step. econstructor; [exact step | constructor]. Qed.

Lemma clos_rt1n_rt (A : Type) (R : relation A) (x y : A) :
  clos_refl_trans_1n A R x y -> clos_refl_trans A R x y.
Proof. intros steps. induction steps; eauto using rt_step, rt_refl, rt_trans. Qed.

Lemma clos_rtn1_rt (A : Type) (R : relation A) (x y : A) :
  clos_refl_trans_n1 A R x y -> clos_refl_trans A R x y.
Proof. intros steps. induction steps; eauto using rt_step, rt_refl, rt_trans. Qed.

Lemma clos_rt_rt1n (A : Type) (R : relation A) (x y : A) :
  clos_refl_trans A R x y -> clos_refl_trans_1n A R x y.
Proof.
  intros steps.
  induction steps as [| |x y z _ front _ back]; [apply clos_rt1n_step; assumption | constructor |].
  induction front; eauto using rt1n_trans.
Qed.

Lemma clos_rt_rtn1 (A : Type) (R : relation A) (x y : A) :
  clos_refl_trans A R x y -> clos_refl_trans_n1 A R x y.
Proof.
  intros steps.
  induction steps as [| |x y z _ front _ back]; [apply clos_rtn1_step; assumption | constructor |].
  induction back; eauto using rtn1_trans.
Qed.

Lemma clos_rt_rt1n_iff (A : Type) (R : relation A) (x y : A) :
  clos_refl_trans A R x y <-> clos_refl_trans_1n A R x y.
Proof. split; [apply clos_rt_rt1n | apply clos_rt1n_rt]. Qed.

Lemma clos_rt_rtn1_iff (A : Type) (R : relation A) (x y : A) :
  clos_refl_trans A R x y <-> clos_refl_trans_n1 A R x y.
Proof. split; [apply clos_rt_rtn1 | apply clos_rtn1_rt]. Qed.

Lemma clos_refl_trans_ind_left (A : Type) (R : relation A) (x : A) (P : A -> Prop) :
  P x -> (forall y z : A, clos_refl_trans A R x y -> P y -> R y z -> P z) -> forall z : A,
  clos_refl_trans A R x z -> P z.
Proof.
  intros start step z steps. apply clos_rt_rtn1 in steps.
  induction steps; eauto using clos_rtn1_rt.
Qed.

Lemma rt1n_ind_right (A : Type) (R : relation A) (P : A -> Prop) (z : A) :
  P z -> (forall x y : A, R x y -> clos_refl_trans_1n A R y z -> P y -> P x) -> forall x : A,
  clos_refl_trans_1n A R x z -> P x.
Proof. intros finish step x steps. induction steps; eauto. Qed.

Lemma clos_refl_trans_ind_right (A : Type) (R : relation A) (P : A -> Prop) (z : A) :
  P z -> (forall x y : A, R x y -> P y -> clos_refl_trans A R y z -> P x) -> forall x : A,
  clos_refl_trans A R x z -> P x.
Proof.
  intros finish step x steps. apply clos_rt_rt1n in steps. revert x steps.
  apply rt1n_ind_right; eauto using clos_rt1n_rt.
Qed.

(** * The equivalence closure *)

Lemma clos_rst1n_rst (A : Type) (R : relation A) (x y : A) :
  clos_refl_sym_trans_1n A R x y -> clos_refl_sym_trans A R x y.
Proof.
  intros steps.
  induction steps as [|x y z [step | step] _ IH]; eauto using rst_step, rst_refl, rst_sym, rst_trans.
Qed.

Lemma clos_rstn1_rst (A : Type) (R : relation A) (x y : A) :
  clos_refl_sym_trans_n1 A R x y -> clos_refl_sym_trans A R x y.
Proof.
  intros steps.
  induction steps as [|y z [step | step] _ IH]; eauto using rst_step, rst_refl, rst_sym, rst_trans.
Qed.

Lemma clos_rst1n_trans (A : Type) (R : relation A) (x y z : A) :
  clos_refl_sym_trans_1n A R x y -> clos_refl_sym_trans_1n A R y z -> clos_refl_sym_trans_1n A R x z.
Proof. intros front back. induction front; eauto using rst1n_trans. Qed.

Lemma clos_rstn1_trans (A : Type) (R : relation A) (x y z : A) :
  clos_refl_sym_trans_n1 A R x y -> clos_refl_sym_trans_n1 A R y z -> clos_refl_sym_trans_n1 A R x z.
Proof. intros front back. induction back; eauto using rstn1_trans. Qed.

Lemma clos_rst1n_sym (A : Type) (R : relation A) (x y : A) :
  clos_refl_sym_trans_1n A R x y -> clos_refl_sym_trans_1n A R y x.
Proof.
  intros steps. induction steps as [|x y z step _ IH]; [constructor |].
  eapply clos_rst1n_trans; [exact IH |]. apply rst1n_trans with x; [tauto | constructor].
Qed.

Lemma clos_rstn1_sym (A : Type) (R : relation A) (x y : A) :
  clos_refl_sym_trans_n1 A R x y -> clos_refl_sym_trans_n1 A R y x.
Proof.
  intros steps. induction steps as [|y z step _ IH]; [constructor |].
  eapply clos_rstn1_trans; [| exact IH]. apply rstn1_trans with z; [tauto | constructor].
Qed.

Lemma clos_rst_rst1n (A : Type) (R : relation A) (x y : A) :
  clos_refl_sym_trans A R x y -> clos_refl_sym_trans_1n A R x y.
Proof.
  intros steps.
  induction steps; [econstructor; [left; eassumption | constructor] | constructor | apply clos_rst1n_sym;
    assumption | eapply clos_rst1n_trans; eassumption].
Qed.

Lemma clos_rst_rstn1 (A : Type) (R : relation A) (x y : A) :
  clos_refl_sym_trans A R x y -> clos_refl_sym_trans_n1 A R x y.
Proof.
  intros steps.
  induction steps; [econstructor; [left; eassumption | constructor] | constructor | apply clos_rstn1_sym;
    assumption | eapply clos_rstn1_trans; eassumption].
Qed.

Lemma clos_rst_rst1n_iff (A : Type) (R : relation A) (x y : A) :
  clos_refl_sym_trans A R x y <-> clos_refl_sym_trans_1n A R x y.
Proof. split; [apply clos_rst_rst1n | apply clos_rst1n_rst]. Qed.

Lemma clos_rst_rstn1_iff (A : Type) (R : relation A) (x y : A) :
  clos_refl_sym_trans A R x y <-> clos_refl_sym_trans_n1 A R x y.
Proof. split; [apply clos_rst_rstn1 | apply clos_rstn1_rst]. Qed.

(** * Older names *)

Notation trans_tn1 := clos_trans_tn1 (only parsing).
Notation tn1_trans := clos_tn1_trans (only parsing).
Notation tn1_trans_equiv := clos_trans_tn1_iff (only parsing).
Notation trans_t1n := clos_trans_t1n (only parsing).
Notation t1n_trans := clos_t1n_trans (only parsing).
Notation t1n_trans_equiv := clos_trans_t1n_iff (only parsing).
Notation R_rtn1 := clos_rtn1_step (only parsing).
Notation trans_rt1n := clos_rt_rt1n (only parsing).
Notation rt1n_trans := clos_rt1n_rt (only parsing).
Notation rt1n_trans_equiv := clos_rt_rt1n_iff (only parsing).
Notation R_rt1n := clos_rt1n_step (only parsing).
Notation trans_rtn1 := clos_rt_rtn1 (only parsing).
Notation rtn1_trans := clos_rtn1_rt (only parsing).
Notation rtn1_trans_equiv := clos_rt_rtn1_iff (only parsing).
Notation rts1n_rts := clos_rst1n_rst (only parsing).
Notation rts1n_sym := clos_rst1n_sym (only parsing).
Notation rts_1n_trans := clos_rst1n_trans (only parsing).
Notation rts_rts1n := clos_rst_rst1n (only parsing).
Notation rts_rts1n_equiv := clos_rst_rst1n_iff (only parsing).
Notation rts_rtsn1 := clos_rst_rstn1 (only parsing).
Notation rts_rtsn1_equiv := clos_rst_rstn1_iff (only parsing).
Notation rtsn1_rts := clos_rstn1_rst (only parsing).
Notation rtsn1_sym := clos_rstn1_sym (only parsing).
Notation rtsn1_trans := clos_rstn1_trans (only parsing).
