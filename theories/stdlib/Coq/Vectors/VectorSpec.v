(** Laws of the operations on vectors. *)

Require Coq.Lists.List Coq.Vectors.Fin.
Require Import Coq.Vectors.VectorDef.

(** Replaces a vector of positive length by its head and tail. *)
Local Ltac uncover v := pattern v; apply (caseS' v); clear v; intros ? v.

Lemma cons_inj {A : Type} {a1 a2 : A} {n : nat} {v1 v2 : t A n} :
  cons A a1 n v1 = cons A a2 n v2 -> a1 = a2 /\ v1 = v2.
Proof. intros same. exact (conj (f_equal hd same) (f_equal tl same)). Defined.

Lemma eta {A : Type} {n : nat} (v : t A (S n)) :
  v = cons A (hd v) n (tl v).
Proof. uncover v. reflexivity. Defined.

Lemma uncons_cons {A : Type} {n : nat} (a : A) (v : t A n) :
  uncons (cons A a n v) = (a, v).
Proof. reflexivity. Qed.

Lemma append_comm_cons {A : Type} {n m : nat} (v : t A n) (w : t A m) (a : A) :
  cons A a (n + m) (append v w) = append (cons A a n v) w.
Proof. reflexivity. Qed.

Lemma take_O {A : Type} {n : nat} (le : 0 <= n) (v : t A n) :
  take 0 le v = nil A.
Proof. reflexivity. Qed.

Lemma to_list_nil (A : Type) : to_list (nil A) = Datatypes.nil.
Proof. reflexivity. Qed.

Lemma to_list_cons (A : Type) (h : A) (n : nat) (v : t A n) :
  to_list (cons A h n v) = (h :: to_list v)%list.
Proof. reflexivity. Qed.

Lemma eq_nth_iff (A : Type) (n : nat) (v1 v2 : t A n) :
  (forall p1 p2 : Fin.t n, p1 = p2 -> nth v1 p1 = nth v2 p2) <-> v1 = v2.
Proof.
  split; [| intros -> p1 p2 ->; reflexivity].
  induction v1 as [|h n v1 IH]; [intros _; apply (case0 (eq (nil A))); reflexivity |]. uncover v2.
  intros same. f_equal; [exact (same Fin.F1 _ eq_refl) |]. apply IH. intros p1 p2 <-.
  exact (same (Fin.FS p1) _ eq_refl).
Qed.

Lemma const_nth (A : Type) (a : A) (n : nat) (p : Fin.t n) :
  nth (const a n) p = a.
Proof. induction p; trivial. Qed.

Lemma nth_order_ext (A : Type) (n k : nat) (v : t A n) (H1 H2 : k < n) :
  nth_order v H1 = nth_order v H2.
Proof. unfold nth_order. rewrite (Fin.of_nat_ext H1 H2). reflexivity. Qed.

Lemma nth_order_hd (A : Type) (n : nat) (v : t A (S n)) (H : 0 < S n) :
  nth_order v H = hd v.
Proof. reflexivity. Qed.

Lemma nth_order_tl (A : Type) (n k : nat) (v : t A (S n)) (H : k < n) (HS : S k < S n) :
  nth_order (tl v) H = nth_order v HS.
Proof. exact (@nth_order_ext A n k (tl v) H _). Qed.

Lemma nth_map {A B : Type} (f : A -> B) {n : nat} (v : t A n) (p1 p2 : Fin.t n) :
  p1 = p2 -> nth (map f v) p1 = f (nth v p2).
Proof. intros <-. induction p1 as [k |k p IH]; uncover v; [reflexivity | apply IH]. Qed.

Lemma nth_map2 {A B C : Type} (f : A -> B -> C) {n : nat} (v : t A n) (w : t B n) (p1 p2 p3 : Fin.t n) :
  p1 = p2 -> p2 = p3 -> nth (map2 f v w) p1 = f (nth v p2) (nth w p3).
Proof.
  intros <- <-. induction p1 as [k |k p IH]; uncover v; uncover w; [reflexivity | apply IH].
Qed.

Lemma replace_id (A : Type) (n : nat) (p : Fin.t n) (v : t A n) :
  replace v p (nth v p) = v.
Proof.
  induction p as [k |k p IH]; uncover v; [reflexivity | exact (f_equal (cons A _ k) (IH v))].
Qed.

Lemma replace_replace_eq (A : Type) (n : nat) (p : Fin.t n) (v : t A n) (a b : A) :
  replace (replace v p a) p b = replace v p b.
Proof.
  induction p as [k |k p IH]; uncover v; [reflexivity | exact (f_equal (cons A _ k) (IH v))].
Qed.

Lemma shiftin_last (A : Type) (a : A) (n : nat) (v : t A n) :
  last (shiftin a v) = a.
Proof. induction v; trivial. Qed.

Lemma map_id (A : Type) (n : nat) (v : t A n) : map (fun x : A => x) v = v.
Proof. induction v; simpl; congruence. Qed.

Lemma map_map (A B C : Type) (f : A -> B) (g : B -> C) (n : nat) (v : t A n) :
  map g (map f v) = map (fun x : A => g (f x)) v.
Proof. induction v; simpl; congruence. Qed.

Lemma map_ext_in (A B : Type) (f g : A -> B) (n : nat) (v : t A n) :
  (forall a : A, In a v -> f a = g a) -> map f v = map g v.
Proof. induction v; simpl; intros same; f_equal; auto. Qed.

Lemma map_ext (A B : Type) (f g : A -> B) :
  (forall a : A, f a = g a) -> forall (n : nat) (v : t A n), map f v =
  map g v.
Proof. intros same n v. apply map_ext_in. auto. Qed.

Lemma splitat_append {A : Type} {n m : nat} (v : t A n) (w : t A m) :
  splitat n (append v w) = (v, w).
Proof. induction v as [|h n v IH]; [reflexivity |]. simpl. rewrite IH. reflexivity. Qed.

Lemma Forall_impl (A : Type) (P Q : A -> Prop) :
  (forall a : A, P a -> Q a) -> forall (n : nat) (v : t A n), Forall P v ->
  Forall Q v.
Proof. intros weaker n v all. induction all; auto. Qed.

Lemma length_to_list (A : Type) (n : nat) (v : t A n) : length (to_list v) = n.
Proof. unfold to_list. induction v; simpl; congruence. Qed.

Lemma to_list_map (A B : Type) (f : A -> B) (n : nat) (v : t A n) :
  to_list (map f v) = List.map f (to_list v).
Proof. unfold to_list. induction v; simpl; congruence. Qed.

Lemma to_list_fold_right (A B : Type) (f : A -> B -> B) (b : B) (n : nat) (v : t A n) :
  fold_right f v b = List.fold_right f b (to_list v).
Proof. unfold to_list. induction v; simpl; congruence. Qed.

Lemma to_list_fold_left (A B : Type) (f : B -> A -> B) (b : B) (n : nat) (v : t A n) :
  fold_left f b v = List.fold_left f (to_list v) b.
Proof. revert b. unfold to_list. induction v; simpl; auto. Qed.

Lemma to_list_append (A : Type) (n m : nat) (v1 : t A n) (v2 : t A m) :
  to_list (append v1 v2) = (to_list v1 ++ to_list v2)%list.
Proof. unfold to_list. induction v1; simpl; congruence. Qed.

Lemma to_list_const (A : Type) (a : A) (n : nat) :
  to_list (const a n) = List.repeat a n.
Proof. unfold to_list, const. induction n; simpl; congruence. Qed.

Lemma to_list_of_list_opp {A : Type} (l : list A) : to_list (of_list l) = l.
Proof. unfold to_list. induction l; simpl; congruence. Qed.

Lemma to_list_hd (A : Type) (n : nat) (v : t A (S n)) (d : A) :
  hd v = List.hd d (to_list v).
Proof. uncover v; reflexivity. Qed.

Lemma to_list_tl (A : Type) (n : nat) (v : t A (S n)) :
  to_list (tl v) = List.tl (to_list v).
Proof. uncover v; reflexivity. Qed.

Lemma to_list_In (A : Type) (a : A) (n : nat) (v : t A n) :
  In a v <-> List.In a (to_list v).
Proof.
  split; [intros member; induction member; simpl; auto |].
  induction v as [|h n v IH]; [intros [] | intros [<- | member]; auto].
Qed.

Lemma to_list_Forall (A : Type) (P : A -> Prop) (n : nat) (v : t A n) :
  Forall P v <-> List.Forall P (to_list v).
Proof.
  split; [intros all; induction all; constructor; assumption |].
  induction v; intros all; inversion all; auto.
Qed.

Lemma to_list_Exists (A : Type) (P : A -> Prop) (n : nat) (v : t A n) :
  Exists P v <-> List.Exists P (to_list v).
Proof.
  split; [intros some; induction some; [left | right]; assumption |].
  induction v; intros some; inversion some; auto.
Qed.

Lemma Forall_forall (A : Type) (P : A -> Prop) (n : nat) (v : t A n) : Forall P v <-> (forall a : A, In a v -> P a).
Proof.
  pose proof (@to_list_Forall A P n v). pose proof (List.Forall_forall P (to_list v)).
  assert ((forall a, In a v -> P a) <-> forall a, List.In a (to_list v) -> P a); [| tauto].
  split; intros all a member; apply all, to_list_In, member.
Qed.

Lemma append_splitat {A : Type} {n m : nat} (v : t A n) (w : t A m) (vw : t A (n + m)) :
  splitat n vw = (v, w) -> vw = append v w.
Proof.
  induction v as [| a n v IH]; simpl; [congruence |]. generalize (IH (tl vw)).
  destruct (splitat n (tl vw)) as [front back].
  intros rest same. destruct (cons_inj (f_equal fst same)) as [<- <-]. rewrite <- rest; [apply eta |].
  exact (f_equal (fun p => (front, snd p)) same).
Qed.

Lemma take_prf_irr {A : Type} (p : nat) {n : nat} (v : t A n) (le0 le' : p <= n) : take p le0 v = take p le' v.
Proof. rewrite (Peano_dec.le_unique _ _ le0 le'). reflexivity. Qed.

Lemma take_app {A : Type} {n : nat} (v : t A n) {m : nat} (w : t A m) (le : n <= n + m) : take n le (append v w) = v.
Proof. induction v; simpl; f_equal; auto. Qed.

Lemma to_list_rev (A : Type) (n : nat) (v : t A n) : to_list (rev v) = List.rev (to_list v).
Proof.
  assert (last : forall (a : A) k (w : t A k), to_list (shiftin a w) = (to_list w ++ a :: Datatypes.nil)%list).
  { intros a k w. induction w as [| b k w IH]; [reflexivity | exact (f_equal (Datatypes.cons b) IH)]. }
  induction v as [| a n v IH]; [reflexivity |]. rewrite to_list_cons. cbn [List.rev]. rewrite <- IH. apply last.
Qed.

Lemma to_list_rev_append (A : Type) (n m : nat) (v1 : t A n) (v2 : t A m) :
  to_list (rev_append v1 v2) = List.rev_append (to_list v1) (to_list v2).
Proof. unfold rev_append. rewrite to_list_append, to_list_rev, List.rev_append_rev. reflexivity. Qed.

Lemma to_list_Forall2 (A B : Type) (P : A -> B -> Prop) (n : nat) (v1 : t A n) (v2 : t B n) :
  Forall2 P v1 v2 <-> List.Forall2 P (to_list v1) (to_list v2).
Proof.
  split; [induction 1; constructor; assumption |]. revert n v1 v2. refine (@rect2 A B _ _ _); [constructor |].
  intros n v1 v2 IH a b. rewrite !to_list_cons. inversion 1. constructor; auto.
Qed.

Lemma to_list_nth_order (A : Type) (n : nat) (v : t A n) (p : nat) (H : p < n) (d : A) :
  nth_order v H = List.nth p (to_list v) d.
Proof. revert p H. induction v as [| a n v IH]; intros [| p] H; [inversion H .. | reflexivity | apply IH]. Qed.

Lemma to_list_last (A : Type) (n : nat) (v : t A (S n)) (d : A) : last v = List.last (to_list v) d.
Proof. revert n v. refine (@rectS A _ _ _); [reflexivity |]. intros a n v. uncover v. trivial. Qed.

Lemma Forall_nth_order (A : Type) (P : A -> Prop) (n : nat) (v : t A n) :
  Forall P v <-> forall (i : nat) (Hi : i < n), P (nth_order v Hi).
Proof.
  rewrite to_list_Forall, List.Forall_nth, length_to_list. split.
  - intros all i Hi. rewrite (to_list_nth_order _ _ _ _ _ (nth_order v Hi)). auto.
  - intros all i d Hi. rewrite <- (to_list_nth_order _ _ _ _ Hi). apply all.
Qed.

Lemma to_list_inj (A : Type) (n : nat) (v1 v2 : t A n) : to_list v1 = to_list v2 -> v1 = v2.
Proof.
  revert n v1 v2. refine (@rect2 A A _ _ _); [reflexivity |]. intros n v1 v2 IH a b. rewrite !to_list_cons.
  intros [= <- same]. f_equal. exact (IH same).
Qed.

Lemma of_list_to_list_opp (A : Type) (n : nat) (v : t A n) :
  eq_rect (length (to_list v)) (t A) (of_list (to_list v)) n (length_to_list A n v) = v.
Proof.
  assert (moved : forall m (w : t A m) k (same : m = k), to_list (eq_rect m (t A) w k same) = to_list w).
  { intros m w k []. reflexivity. }
  apply to_list_inj. rewrite moved. apply to_list_of_list_opp.
Qed.

Lemma Forall2_nth_order (A : Type) (P : A -> A -> Prop) (n : nat) (v1 v2 : t A n) :
  Forall2 P v1 v2 <-> forall (i : nat) (Hi1 Hi2 : i < n), P (nth_order v1 Hi1) (nth_order v2 Hi2).
Proof.
  split.
  - induction 1 as [| m a b v1 v2 first _ IH]; intros [| i] Hi1 Hi2; [inversion Hi1 .. | exact first | apply IH].
  - revert n v1 v2. refine (@rect2 A A _ _ _); [constructor |]. intros n v1 v2 IH a b all. constructor.
    + exact (all 0 (le_n_S _ _ (le_0_n n)) (le_n_S _ _ (le_0_n n))).
    + apply IH. intros i Hi1 Hi2. generalize (all (S i) (le_n_S _ _ Hi1) (le_n_S _ _ Hi2)).
      rewrite <- !(nth_order_tl A n i _ Hi1), (nth_order_ext A n i v2 Hi2 Hi1). trivial.
Qed.

Lemma fold_left_right_assoc_eq {A B : Type} {f : A -> B -> A} (assoc : forall a b c, f (f a b) c = f (f a c) b)
  {n : nat} (v : t B n) (a : A) : fold_left f a v = fold_right (fun x y => f y x) v a.
Proof.
  revert a. induction v as [| b n v IH]; intros a; [reflexivity |]. simpl. rewrite IH. clear IH.
  induction v as [| c n v IH]; [reflexivity |]. simpl. rewrite IH. apply assoc.
Qed.

Lemma nth_order_last (A : Type) (n : nat) (v : t A (S n)) (H : n < S n) : nth_order v H = last v.
Proof. revert n v H. refine (@rectS A _ _ _); [reflexivity |]. intros a n v IH H. apply IH. Qed.

Lemma nth_replace_eq (A : Type) (n : nat) (p : Fin.t n) (v : t A n) (a : A) : nth (replace v p a) p = a.
Proof. induction p as [k | k p IH]; uncover v; [reflexivity | apply IH]. Qed.

Lemma nth_replace_neq (A : Type) (n : nat) (p1 p2 : Fin.t n) :
  p1 <> p2 -> forall (v : t A n) (a : A), nth (replace v p2 a) p1 = nth v p1.
Proof.
  revert n p1 p2. refine (@Fin.rect2 _ _ _ _ _); [congruence | intros n p _ v a; uncover v; reflexivity .. |].
  intros n p1 p2 IH other v a. uncover v. apply IH. congruence.
Qed.

Lemma nth_order_replace_eq (A : Type) (n k : nat) (v : t A n) (a : A) (H1 H2 : k < n) :
  nth_order (replace v (Fin.of_nat_lt H2) a) H1 = a.
Proof. rewrite (Fin.of_nat_ext H2 H1). apply nth_replace_eq. Qed.

Lemma nth_order_replace_neq (A : Type) (n k1 k2 : nat) :
  k1 <> k2 -> forall (v : t A n) (a : A) (H1 : k1 < n) (H2 : k2 < n),
  nth_order (replace v (Fin.of_nat_lt H2) a) H1 = nth_order v H1.
Proof.
  intros other v a H1 H2. apply nth_replace_neq. intros same.
  apply (f_equal (fun p => proj1_sig (Fin.to_nat p))) in same.
  rewrite !Fin.to_nat_of_nat in same. exact (other same).
Qed.

Lemma replace_replace_neq (A : Type) (n : nat) (p1 p2 : Fin.t n) (v : t A n) (a b : A) :
  p1 <> p2 -> replace (replace v p1 a) p2 b = replace (replace v p2 b) p1 a.
Proof.
  revert n p1 p2 v. refine (@Fin.rect2 _ _ _ _ _); [congruence | intros n p v _; uncover v; reflexivity .. |].
  intros n p1 p2 IH v other. uncover v. apply (f_equal (cons A _ n)), IH. congruence.
Qed.

Lemma shiftin_nth (A : Type) (a : A) (n : nat) (v : t A n) (k1 k2 : Fin.t n) :
  k1 = k2 -> nth (shiftin a v) (Fin.L_R 1 k1) = nth v k2.
Proof.
  intros <-. rewrite <- (Fin.of_nat_to_nat_inv k1) at 2. rewrite <- (Fin.of_nat_to_nat_inv (Fin.L_R 1 k1)).
  generalize (proj2_sig (Fin.to_nat k1)) (proj2_sig (Fin.to_nat (Fin.L_R 1 k1))). cbv beta. rewrite Fin.L_R_sanity.
  generalize (proj1_sig (Fin.to_nat k1)). clear k1.
  induction v as [| h n v IH]; intros [| k] inside outside; [inversion inside .. | reflexivity | apply IH].
Qed.

Local Lemma Private_shiftrepeat (A : Type) (n : nat) (v : t A (S n)) : shiftrepeat v = shiftin (last v) v.
Proof. revert n v. refine (@rectS A _ _ _); [reflexivity |]. intros a n v IH. exact (f_equal (cons A a _) IH). Qed.

Lemma shiftrepeat_nth (A : Type) (n : nat) (k : Fin.t (S n)) (v : t A (S n)) :
  nth (shiftrepeat v) (Fin.L_R 1 k) = nth v k.
Proof. rewrite Private_shiftrepeat. apply shiftin_nth. reflexivity. Qed.

Lemma shiftrepeat_last (A : Type) (n : nat) (v : t A (S n)) : last (shiftrepeat v) = last v.
Proof. rewrite Private_shiftrepeat. apply shiftin_last. Qed.

Lemma take_idem {A : Type} (p n : nat) (v : t A n) (le0 : p <= n) (le' : p <= p) :
  take p le' (take p le0 v) = take p le0 v.
Proof. generalize (take p le0 v). clear. intros w. induction w; simpl; f_equal; auto. Qed.
