(** Lists: membership, access by position, the usual traversals, and the
    predicates that speak of all or some of the elements.

    A function that takes its first arguments outside its [fix] does so on
    purpose: that decides what [simpl] and [unfold] leave, and lets a nested
    recursion pass through it. *)

Require Import Coq.Arith.PeanoNat.
Require Coq.Bool.Bool.

Open Scope list_scope.

Module ListNotations.
Notation "[ ]" := nil (format "[ ]") : list_scope.
Notation "[ x ]" := (cons x nil) : list_scope.
Notation "[ x ; y ; .. ; z ]" := (cons x (cons y .. (cons z nil) ..)) : list_scope.
End ListNotations.

Import ListNotations.

(** * Head and tail *)

Definition hd [A : Type] (default : A) (l : list A) : A :=
  match l with nil => default | x :: _ => x end.

Definition hd_error [A : Type] (l : list A) : option A :=
  match l with nil => None | x :: _ => Some x end.

Definition tl [A : Type] (l : list A) : list A :=
  match l with nil => nil | _ :: m => m end.

Lemma nil_cons [A : Type] [x : A] [l : list A] : [] <> x :: l.
Proof. discriminate. Qed.

Lemma hd_error_nil (A : Type) : hd_error (@nil A) = None.
Proof. reflexivity. Qed.

Lemma hd_error_cons [A : Type] (l : list A) (x : A) : hd_error (x :: l) = Some x.
Proof. reflexivity. Qed.

Lemma length_zero_iff_nil [A : Type] (l : list A) : length l = 0 <-> l = [].
Proof. destruct l as [|x l]; split; intros empty; try discriminate empty; reflexivity. Qed.

Lemma list_eq_dec [A : Type] :
  (forall x y : A, {x = y} + {x <> y}) -> forall l l' : list A, {l = l'} + {l <> l'}.
Proof.
  intros eq_dec l. induction l as [|x l IH]; intros [|y l'].
  - left. reflexivity.
  - right. discriminate.
  - right. discriminate.
  - destruct (eq_dec x y) as [heads | differ]; [destruct (IH l') as [tails | differ] |].
    + left. exact (f_equal2 (@cons A) heads tails).
    + right. intros same. exact (differ (f_equal (@tl A) same)).
    + right. intros same. exact (differ (f_equal (hd x) same)).
Defined.

(** * Concatenation *)

Lemma app_nil_l [A : Type] (l : list A) : [] ++ l = l.
Proof. reflexivity. Qed.

Lemma app_nil_r [A : Type] (l : list A) : l ++ [] = l.
Proof. induction l as [|x l IH]; simpl; [| rewrite IH]; reflexivity. Qed.

Lemma app_nil_end [A : Type] (l : list A) : l = l ++ [].
Proof. symmetry. apply app_nil_r. Qed.

Lemma app_assoc [A : Type] (l m n : list A) : l ++ m ++ n = (l ++ m) ++ n.
Proof. induction l as [|x l IH]; simpl; [| rewrite IH]; reflexivity. Qed.

Lemma app_assoc_reverse [A : Type] (l m n : list A) : (l ++ m) ++ n = l ++ m ++ n.
Proof. symmetry. apply app_assoc. Qed.

Lemma app_comm_cons [A : Type] (x y : list A) (a : A) : a :: x ++ y = (a :: x) ++ y.
Proof. reflexivity. Qed.

Lemma app_length [A : Type] (l l' : list A) : length (l ++ l') = length l + length l'.
Proof. induction l as [|x l IH]; simpl; [| rewrite IH]; reflexivity. Qed.

Lemma last_length [A : Type] (l : list A) (a : A) : length (l ++ [a]) = S (length l).
Proof. rewrite app_length. exact (Nat.add_1_r (length l)). Qed.

Lemma app_cons_not_nil [A : Type] (x y : list A) (a : A) : [] <> x ++ a :: y.
Proof. destruct x; simpl; discriminate. Qed.

Lemma app_eq_nil [A : Type] (l l' : list A) : l ++ l' = [] -> l = [] /\ l' = [].
Proof. destruct l as [|x l]; intros empty; [exact (conj eq_refl empty) | discriminate empty]. Qed.

Lemma app_eq_unit [A : Type] (x y : list A) [a : A] :
  x ++ y = [a] -> x = [] /\ y = [a] \/ x = [a] /\ y = [].
Proof.
  destruct x as [|b x]; intros single; [left; exact (conj eq_refl single) |].
  destruct (app_eq_nil x y (f_equal (@tl A) single)) as [x_empty y_empty].
  subst x y. right. exact (conj single eq_refl).
Qed.

Lemma app_inv_head [A : Type] (l l1 l2 : list A) : l ++ l1 = l ++ l2 -> l1 = l2.
Proof. induction l as [|x l IH]; intros same; [exact same | exact (IH (f_equal (@tl A) same))]. Qed.

Lemma app_inv_head_iff [A : Type] (l l1 l2 : list A) : l ++ l1 = l ++ l2 <-> l1 = l2.
Proof. split; [apply app_inv_head | intros same; rewrite same; reflexivity]. Qed.

(** * Membership *)

Definition In [A : Type] :=
  fix In (a : A) (l : list A) {struct l} : Prop :=
    match l with
    | nil => False
    | b :: m => b = a \/ In a m
    end.

Lemma in_nil [A : Type] [a : A] : ~ In a [].
Proof. intros absurd. exact absurd. Qed.

Lemma in_eq [A : Type] (a : A) (l : list A) : In a (a :: l).
Proof. left. reflexivity. Qed.

Lemma in_cons [A : Type] (a b : A) (l : list A) : In b l -> In b (a :: l).
Proof. intros member. right. exact member. Qed.

Lemma in_inv [A : Type] [a b : A] [l : list A] : In b (a :: l) -> a = b \/ In b l.
Proof. intros member. exact member. Qed.

Lemma not_in_cons [A : Type] (x a : A) (l : list A) : ~ In x (a :: l) <-> x <> a /\ ~ In x l.
Proof.
  split.
  - intros absent. split; intros found; apply absent; [left; symmetry | right]; exact found.
  - intros [differ absent] [here | there]; [exact (differ (eq_sym here)) | exact (absent there)].
Qed.

Lemma in_app_iff [A : Type] (l l' : list A) (a : A) : In a (l ++ l') <-> In a l \/ In a l'.
Proof.
  induction l as [|x l IH]; simpl.
  - split; [intros member; right; exact member | intros [[] | member]; exact member].
  - exact (iff_trans (or_iff_compat_l (x = a) IH) (iff_sym (or_assoc _ _ _))).
Qed.

Lemma in_app_or [A : Type] (l m : list A) (a : A) : In a (l ++ m) -> In a l \/ In a m.
Proof. exact (proj1 (in_app_iff l m a)). Qed.

Lemma in_or_app [A : Type] (l m : list A) (a : A) : In a l \/ In a m -> In a (l ++ m).
Proof. exact (proj2 (in_app_iff l m a)). Qed.

Lemma in_elt [A : Type] (x : A) (l1 l2 : list A) : In x (l1 ++ x :: l2).
Proof. apply in_or_app. right. apply in_eq. Qed.

Lemma in_elt_inv [A : Type] (x y : A) (l1 l2 : list A) :
  In x (l1 ++ y :: l2) -> x = y \/ In x (l1 ++ l2).
Proof.
  intros member. destruct (in_app_or _ _ _ member) as [before | [here | after]].
  - right. apply in_or_app. left. exact before.
  - left. exact (eq_sym here).
  - right. apply in_or_app. right. exact after.
Qed.

Lemma in_split [A : Type] (x : A) (l : list A) : In x l -> exists l1 l2 : list A, l = l1 ++ x :: l2.
Proof.
  induction l as [|y l IH]; [intros [] | intros [here | there]].
  - exists nil, l. rewrite here. reflexivity.
  - destruct (IH there) as [l1 [l2 parts]]. exists (y :: l1), l2. rewrite parts. reflexivity.
Qed.

Lemma in_dec [A : Type] :
  (forall x y : A, {x = y} + {x <> y}) -> forall (a : A) (l : list A), {In a l} + {~ In a l}.
Proof.
  intros eq_dec a l. induction l as [|x l IH]; [right; apply in_nil |].
  destruct (eq_dec x a) as [here | differ]; [left; left; exact here |].
  destruct IH as [there | absent]; [left; right; exact there |].
  right. exact (or_ind differ absent).
Defined.

(** * Access by position *)

Definition nth [A : Type] :=
  fix nth (n : nat) (l : list A) (default : A) {struct l} : A :=
    match n with
    | O => match l with nil => default | x :: _ => x end
    | S m => match l with nil => default | _ :: t => nth m t default end
    end.

Definition nth_error [A : Type] :=
  fix nth_error (l : list A) (n : nat) {struct n} : option A :=
    match n with
    | O => match l with nil => None | x :: _ => Some x end
    | S n0 => match l with nil => None | _ :: l0 => nth_error l0 n0 end
    end.

Definition nth_default [A : Type] (default : A) (l : list A) (n : nat) : A :=
  match nth_error l n with Some x => x | None => default end.

Lemma nth_default_eq [A : Type] (n : nat) (l : list A) (d : A) : nth_default d l n = nth n l d.
Proof. revert l. induction n as [|n IH]; intros [|x l]; try reflexivity. exact (IH l). Qed.

Lemma nth_error_nth [A : Type] (l : list A) (n : nat) [x : A] (d : A) :
  nth_error l n = Some x -> nth n l d = x.
Proof. intros found. rewrite <- nth_default_eq. unfold nth_default. rewrite found. reflexivity. Qed.

Lemma nth_error_None [A : Type] (l : list A) (n : nat) : nth_error l n = None <-> length l <= n.
Proof.
  revert n. induction l as [|x l IH]; intros n.
  - split; intros _; [exact (le_0_n n) | destruct n; reflexivity].
  - destruct n as [|n]; [| exact (iff_trans (IH n) (Nat.succ_le_mono (length l) n))].
    split; intros absurd; [discriminate absurd | destruct (Nat.nle_succ_0 _ absurd)].
Qed.

Lemma nth_error_Some [A : Type] (l : list A) (n : nat) : nth_error l n <> None <-> n < length l.
Proof. exact (iff_trans (not_iff_compat (nth_error_None l n)) (Nat.nle_gt (length l) n)). Qed.

Lemma nth_error_nth' [A : Type] (l : list A) [n : nat] (d : A) :
  n < length l -> nth_error l n = Some (nth n l d).
Proof.
  intros inside. generalize (proj2 (nth_error_Some l n) inside).
  rewrite <- nth_default_eq. unfold nth_default.
  destruct (nth_error l n); intros found; [reflexivity | destruct (found eq_refl)].
Qed.

Lemma nth_overflow [A : Type] (l : list A) [n : nat] (d : A) : length l <= n -> nth n l d = d.
Proof.
  intros outside. rewrite <- nth_default_eq. unfold nth_default.
  rewrite (proj2 (nth_error_None l n) outside). reflexivity.
Qed.

Lemma nth_indep [A : Type] (l : list A) [n : nat] (d d' : A) :
  n < length l -> nth n l d = nth n l d'.
Proof. intros inside. exact (nth_error_nth l n d (nth_error_nth' l d' inside)). Qed.

Lemma nth_error_In [A : Type] (l : list A) (n : nat) [x : A] : nth_error l n = Some x -> In x l.
Proof.
  revert l. induction n as [|n IH]; intros [|y l] found; try discriminate found.
  - left. exact (nth_error_nth (y :: l) 0 y found).
  - right. exact (IH l found).
Qed.

Lemma nth_In [A : Type] [n : nat] (l : list A) (d : A) : n < length l -> In (nth n l d) l.
Proof. intros inside. exact (nth_error_In l n (nth_error_nth' l d inside)). Qed.

Lemma In_nth_error [A : Type] (l : list A) (x : A) :
  In x l -> exists n : nat, nth_error l n = Some x.
Proof.
  induction l as [|y l IH]; [intros [] | intros [here | there]].
  - exists 0. rewrite here. reflexivity.
  - destruct (IH there) as [n found]. exists (S n). exact found.
Qed.

Lemma In_nth [A : Type] (l : list A) (x d : A) :
  In x l -> exists n : nat, n < length l /\ nth n l d = x.
Proof.
  intros member. destruct (In_nth_error l x member) as [n found]. exists n. split.
  - apply (proj1 (nth_error_Some l n)). rewrite found. discriminate.
  - exact (nth_error_nth l n d found).
Qed.

Lemma nth_error_app1 [A : Type] (l l' : list A) [n : nat] :
  n < length l -> nth_error (l ++ l') n = nth_error l n.
Proof.
  revert n. induction l as [|x l IH]; intros n inside; [destruct (Nat.nlt_0_r n inside) |].
  destruct n as [|n]; [reflexivity | exact (IH n (le_S_n _ _ inside))].
Qed.

Lemma nth_error_app2 [A : Type] (l l' : list A) [n : nat] :
  length l <= n -> nth_error (l ++ l') n = nth_error l' (n - length l).
Proof.
  revert n. induction l as [|x l IH]; intros [|n] outside; try reflexivity.
  - destruct (Nat.nle_succ_0 _ outside).
  - exact (IH n (le_S_n _ _ outside)).
Qed.

Lemma app_nth1 [A : Type] (l l' : list A) (d : A) [n : nat] :
  n < length l -> nth n (l ++ l') d = nth n l d.
Proof.
  intros inside. rewrite <- nth_default_eq, <- nth_default_eq. unfold nth_default.
  rewrite (nth_error_app1 l l' inside). reflexivity.
Qed.

Lemma app_nth2 [A : Type] (l l' : list A) (d : A) [n : nat] :
  n >= length l -> nth n (l ++ l') d = nth (n - length l) l' d.
Proof.
  intros outside. rewrite <- nth_default_eq, <- nth_default_eq. unfold nth_default.
  rewrite (nth_error_app2 l l' outside). reflexivity.
Qed.

Lemma app_nth2_plus [A : Type] (l l' : list A) (d : A) (n : nat) :
  nth (length l + n) (l ++ l') d = nth n l' d.
Proof. induction l as [|x l IH]; [reflexivity | exact IH]. Qed.

Lemma nth_middle [A : Type] (l l' : list A) (a d : A) : nth (length l) (l ++ a :: l') d = a.
Proof. induction l as [|x l IH]; [reflexivity | exact IH]. Qed.

Lemma nth_error_split [A : Type] (l : list A) (n : nat) [a : A] :
  nth_error l n = Some a -> exists l1 l2 : list A, l = l1 ++ a :: l2 /\ length l1 = n.
Proof.
  revert l. induction n as [|n IH]; intros [|x l] found; try discriminate found.
  - exists nil, l. rewrite <- (nth_error_nth (x :: l) 0 x found). split; reflexivity.
  - destruct (IH l found) as [l1 [l2 [parts position]]]. exists (x :: l1), l2.
    exact (conj (f_equal (cons x) parts) (eq_S _ _ position)).
Qed.

Lemma nth_ext [A : Type] (l l' : list A) (d d' : A) :
  length l = length l' -> (forall n : nat, n < length l -> nth n l d = nth n l' d') -> l = l'.
Proof.
  revert l'.
  induction l as [|x l IH]; intros [|y l'] lengths agree; try discriminate lengths; [reflexivity |].
  apply (f_equal2 (@cons A)); [exact (agree 0 (Nat.lt_0_succ _)) |].
  apply (IH l' (eq_add_S _ _ lengths)). intros n inside. exact (agree (S n) (le_n_S _ _ inside)).
Qed.

(** * The last element *)

Definition last [A : Type] :=
  fix last (l : list A) (d : A) {struct l} : A :=
    match l with
    | nil => d
    | a :: l0 => match l0 with nil => a | _ :: _ => last l0 d end
    end.

Definition removelast [A : Type] :=
  fix removelast (l : list A) : list A :=
    match l with
    | nil => nil
    | a :: l0 => match l0 with nil => nil | _ :: _ => a :: removelast l0 end
    end.

Lemma last_last [A : Type] (l : list A) (a d : A) : last (l ++ [a]) d = a.
Proof. induction l as [|x l IH]; [reflexivity |]. destruct l; exact IH. Qed.

Lemma removelast_last [A : Type] (l : list A) (a : A) : removelast (l ++ [a]) = l.
Proof. induction l as [|x l IH]; [reflexivity |]. destruct l; exact (f_equal (cons x) IH). Qed.

Lemma app_removelast_last [A : Type] [l : list A] (d : A) :
  l <> [] -> l = removelast l ++ [last l d].
Proof.
  induction l as [|x l IH]; intros nonempty; [destruct (nonempty eq_refl) |].
  destruct l as [|y l]; [reflexivity |].
  exact (f_equal (cons x) (IH (not_eq_sym (@nil_cons A y l)))).
Qed.

Lemma exists_last [A : Type] [l : list A] : l <> [] -> {l' : list A & {a : A | l = l' ++ [a]}}.
Proof.
  destruct l as [|x l]; intros nonempty; [destruct (nonempty eq_refl) |].
  exists (removelast (x :: l)), (last (x :: l) x). exact (app_removelast_last x nonempty).
Defined.

Lemma app_inj_tail [A : Type] (x y : list A) (a b : A) : x ++ [a] = y ++ [b] -> x = y /\ a = b.
Proof.
  intros same. split.
  - rewrite <- (removelast_last x a), same. apply removelast_last.
  - rewrite <- (last_last x a b), same. apply last_last.
Qed.

(** * Reversal *)

Definition rev [A : Type] :=
  fix rev (l : list A) : list A :=
    match l with
    | nil => nil
    | x :: l' => rev l' ++ [x]
    end.

Definition rev_append [A : Type] :=
  fix rev_append (l l' : list A) {struct l} : list A :=
    match l with
    | nil => l'
    | a :: l0 => rev_append l0 (a :: l')
    end.

Definition rev' [A : Type] (l : list A) : list A := rev_append l nil.

Lemma rev_app_distr [A : Type] (x y : list A) : rev (x ++ y) = rev y ++ rev x.
Proof.
  induction x as [|a x IH]; simpl; [apply app_nil_end |]. rewrite IH. apply app_assoc_reverse.
Qed.

Lemma rev_unit [A : Type] (l : list A) (a : A) : rev (l ++ [a]) = a :: rev l.
Proof. exact (rev_app_distr l (a :: nil)). Qed.

Lemma rev_involutive [A : Type] (l : list A) : rev (rev l) = l.
Proof. induction l as [|x l IH]; [reflexivity |]. simpl. rewrite rev_unit, IH. reflexivity. Qed.

Lemma rev_length [A : Type] (l : list A) : length (rev l) = length l.
Proof. induction l as [|x l IH]; [reflexivity |]. simpl. rewrite last_length, IH. reflexivity. Qed.

Lemma in_rev [A : Type] (l : list A) (x : A) : In x l <-> In x (rev l).
Proof.
  assert (kept : forall m : list A, In x m -> In x (rev m)).
  { intros m member. destruct (in_split x m member) as [m1 [m2 parts]].
    rewrite parts, rev_app_distr. apply in_or_app. left. exact (in_elt x (rev m2) nil). }
  split; [apply kept |]. intros member. rewrite <- (rev_involutive l). exact (kept _ member).
Qed.

Lemma rev_append_rev [A : Type] (l l' : list A) : rev_append l l' = rev l ++ l'.
Proof.
  revert l'. induction l as [|x l IH]; intros l'; [reflexivity |].
  simpl. rewrite <- app_assoc. exact (IH (x :: l')).
Qed.

Lemma rev_alt [A : Type] (l : list A) : rev l = rev_append l [].
Proof. rewrite rev_append_rev. apply app_nil_end. Qed.

Lemma rev_ind [A : Type] (P : list A -> Prop) :
  P [] -> (forall (x : A) (l : list A), P l -> P (l ++ [x])) -> forall l : list A, P l.
Proof.
  intros base step l. rewrite <- (rev_involutive l). generalize (rev l). intros m.
  induction m as [|x m IH]; [exact base | exact (step x (rev m) IH)].
Qed.

Lemma app_inv_tail [A : Type] (l l1 l2 : list A) : l1 ++ l = l2 ++ l -> l1 = l2.
Proof.
  intros same. rewrite <- (rev_involutive l1), <- (rev_involutive l2). apply (f_equal (@rev A)).
  apply (app_inv_head (rev l)). rewrite <- rev_app_distr, <- rev_app_distr, same. reflexivity.
Qed.

(** * Mapping and flattening *)

Definition map [A B : Type] (f : A -> B) :=
  fix map (l : list A) : list B :=
    match l with
    | nil => nil
    | a :: t => f a :: map t
    end.

Lemma map_cons [A B : Type] (f : A -> B) (x : A) (l : list A) : map f (x :: l) = f x :: map f l.
Proof. reflexivity. Qed.

Lemma map_length [A B : Type] (f : A -> B) (l : list A) : length (map f l) = length l.
Proof. induction l as [|x l IH]; simpl; [| rewrite IH]; reflexivity. Qed.

Lemma map_app [A B : Type] (f : A -> B) (l l' : list A) : map f (l ++ l') = map f l ++ map f l'.
Proof. induction l as [|x l IH]; simpl; [| rewrite IH]; reflexivity. Qed.

Lemma map_last [A B : Type] (f : A -> B) (l : list A) (a : A) : map f (l ++ [a]) = map f l ++ [f a].
Proof. exact (map_app f l (a :: nil)). Qed.

Lemma map_rev [A B : Type] (f : A -> B) (l : list A) : map f (rev l) = rev (map f l).
Proof. induction l as [|x l IH]; [reflexivity |]. simpl. rewrite map_last, IH. reflexivity. Qed.

Lemma map_id [A : Type] (l : list A) : map (fun x : A => x) l = l.
Proof. induction l as [|x l IH]; simpl; [| rewrite IH]; reflexivity. Qed.

Lemma map_map [A B C : Type] (f : A -> B) (g : B -> C) (l : list A) :
  map g (map f l) = map (fun x : A => g (f x)) l.
Proof. induction l as [|x l IH]; simpl; [| rewrite IH]; reflexivity. Qed.

Lemma map_eq_nil [A B : Type] (f : A -> B) (l : list A) : map f l = [] -> l = [].
Proof. destruct l as [|x l]; intros empty; [reflexivity | discriminate empty]. Qed.

Lemma in_map [A B : Type] (f : A -> B) (l : list A) (x : A) : In x l -> In (f x) (map f l).
Proof.
  induction l as [|y l IH]; [intros [] | intros [here | there]].
  - left. exact (f_equal f here).
  - right. exact (IH there).
Qed.

Lemma in_map_iff [A B : Type] (f : A -> B) (l : list A) (y : B) :
  In y (map f l) <-> (exists x : A, f x = y /\ In x l).
Proof.
  split.
  - induction l as [|x l IH]; [intros [] | intros [here | there]].
    + exists x. exact (conj here (in_eq x l)).
    + destruct (IH there) as [z [image member]]. exists z.
      exact (conj image (in_cons x z l member)).
  - intros [x [image member]]. rewrite <- image. exact (in_map f l x member).
Qed.

Lemma map_ext_in [A B : Type] (f g : A -> B) (l : list A) :
  (forall a : A, In a l -> f a = g a) -> map f l = map g l.
Proof.
  induction l as [|x l IH]; intros agree; [reflexivity |].
  simpl. rewrite (agree x (in_eq x l)), (IH (fun a there => agree a (in_cons x a l there))).
  reflexivity.
Qed.

Lemma map_ext [A B : Type] (f g : A -> B) :
  (forall a : A, f a = g a) -> forall l : list A, map f l = map g l.
Proof. intros agree l. apply map_ext_in. intros a _. apply agree. Qed.

Lemma map_nth [A B : Type] (f : A -> B) (l : list A) (d : A) (n : nat) :
  nth n (map f l) (f d) = f (nth n l d).
Proof. revert n. induction l as [|x l IH]; intros [|n]; try reflexivity. exact (IH n). Qed.

Lemma nth_error_map [A B : Type] (f : A -> B) (n : nat) (l : list A) :
  nth_error (map f l) n = option_map f (nth_error l n).
Proof. revert l. induction n as [|n IH]; intros [|x l]; try reflexivity. exact (IH l). Qed.

Lemma map_nth_error [A B : Type] (f : A -> B) (n : nat) (l : list A) [d : A] :
  nth_error l n = Some d -> nth_error (map f l) n = Some (f d).
Proof. intros found. rewrite nth_error_map, found. reflexivity. Qed.

Definition concat [A : Type] :=
  fix concat (l : list (list A)) : list A :=
    match l with
    | nil => nil
    | x :: l0 => x ++ concat l0
    end.

Definition flat_map [A B : Type] (f : A -> list B) :=
  fix flat_map (l : list A) : list B :=
    match l with
    | nil => nil
    | x :: t => f x ++ flat_map t
    end.

Lemma concat_nil (A : Type) : concat (@nil (list A)) = [].
Proof. reflexivity. Qed.

Lemma concat_cons [A : Type] (x : list A) (l : list (list A)) : concat (x :: l) = x ++ concat l.
Proof. reflexivity. Qed.

Lemma concat_app [A : Type] (l1 l2 : list (list A)) : concat (l1 ++ l2) = concat l1 ++ concat l2.
Proof. induction l1 as [|x l1 IH]; [reflexivity |]. simpl. rewrite IH. apply app_assoc. Qed.

Lemma concat_map [A B : Type] (f : A -> B) (l : list (list A)) :
  map f (concat l) = concat (map (map f) l).
Proof. induction l as [|x l IH]; [reflexivity |]. simpl. rewrite map_app, IH. reflexivity. Qed.

Lemma flat_map_concat_map [A B : Type] (f : A -> list B) (l : list A) :
  flat_map f l = concat (map f l).
Proof. induction l as [|x l IH]; simpl; [| rewrite IH]; reflexivity. Qed.

Lemma flat_map_app [A B : Type] (f : A -> list B) (l1 l2 : list A) :
  flat_map f (l1 ++ l2) = flat_map f l1 ++ flat_map f l2.
Proof. induction l1 as [|x l1 IH]; [reflexivity |]. simpl. rewrite IH. apply app_assoc. Qed.

Lemma flat_map_ext [A B : Type] (f g : A -> list B) :
  (forall a : A, f a = g a) -> forall l : list A, flat_map f l = flat_map g l.
Proof.
  intros agree l. rewrite flat_map_concat_map, flat_map_concat_map, (map_ext f g agree).
  reflexivity.
Qed.

Lemma in_flat_map [A B : Type] (f : A -> list B) (l : list A) (y : B) :
  In y (flat_map f l) <-> (exists x : A, In x l /\ In y (f x)).
Proof.
  split.
  - induction l as [|x l IH]; intros member; [destruct member |].
    destruct (in_app_or (f x) (flat_map f l) y member) as [here | there].
    + exists x. exact (conj (in_eq x l) here).
    + destruct (IH there) as [z [source image]]. exists z.
      exact (conj (in_cons x z l source) image).
  - intros [x [source image]]. destruct (in_split x l source) as [l1 [l2 parts]].
    rewrite parts, flat_map_app. simpl. apply in_or_app. right. apply in_or_app. left. exact image.
Qed.

Lemma in_concat [A : Type] (l : list (list A)) (y : A) :
  In y (concat l) <-> (exists x : list A, In x l /\ In y x).
Proof. exact (in_flat_map (fun x : list A => x) l y). Qed.

(** * Folds *)

Definition fold_left [A B : Type] (f : A -> B -> A) :=
  fix fold_left (l : list B) (a0 : A) {struct l} : A :=
    match l with
    | nil => a0
    | b :: t => fold_left t (f a0 b)
    end.

Definition fold_right [A B : Type] (f : B -> A -> A) (a0 : A) :=
  fix fold_right (l : list B) : A :=
    match l with
    | nil => a0
    | b :: t => f b (fold_right t)
    end.

Lemma fold_left_app [A B : Type] (f : A -> B -> A) (l l' : list B) (i : A) :
  fold_left f (l ++ l') i = fold_left f l' (fold_left f l i).
Proof. revert i. induction l as [|x l IH]; intros i; [reflexivity | exact (IH (f i x))]. Qed.

Lemma fold_right_app [A B : Type] (f : A -> B -> B) (l l' : list A) (i : B) :
  fold_right f i (l ++ l') = fold_right f (fold_right f i l') l.
Proof. induction l as [|x l IH]; simpl; [| rewrite IH]; reflexivity. Qed.

Lemma fold_left_rev_right [A B : Type] (f : A -> B -> B) (l : list A) (i : B) :
  fold_right f i (rev l) = fold_left (fun (x : B) (y : A) => f y x) l i.
Proof.
  revert i. induction l as [|x l IH]; intros i; [reflexivity |].
  simpl. rewrite fold_right_app. exact (IH (f x i)).
Qed.

Definition list_sum (l : list nat) : nat := fold_right Nat.add 0 l.
Definition list_max (l : list nat) : nat := fold_right Nat.max 0 l.

Lemma list_sum_app (l1 l2 : list nat) : list_sum (l1 ++ l2) = list_sum l1 + list_sum l2.
Proof.
  induction l1 as [|x l1 IH]; [reflexivity |].
  exact (eq_trans (f_equal (Nat.add x) IH) (Nat.add_assoc _ _ _)).
Qed.

(** * Searching with a boolean test *)

Definition existsb [A : Type] (f : A -> bool) :=
  fix existsb (l : list A) : bool :=
    match l with
    | nil => false
    | a :: l0 => orb (f a) (existsb l0)
    end.

Definition forallb [A : Type] (f : A -> bool) :=
  fix forallb (l : list A) : bool :=
    match l with
    | nil => true
    | a :: l0 => andb (f a) (forallb l0)
    end.

Definition filter [A : Type] (f : A -> bool) :=
  fix filter (l : list A) : list A :=
    match l with
    | nil => nil
    | x :: l0 => if f x then x :: filter l0 else filter l0
    end.

Definition find [A : Type] (f : A -> bool) :=
  fix find (l : list A) : option A :=
    match l with
    | nil => None
    | x :: tl => if f x then Some x else find tl
    end.

Definition partition [A : Type] (f : A -> bool) :=
  fix partition (l : list A) : list A * list A :=
    match l with
    | nil => (nil, nil)
    | x :: tl => let (g, d) := partition tl in if f x then (x :: g, d) else (g, x :: d)
    end.

Lemma existsb_app [A : Type] (f : A -> bool) (l1 l2 : list A) :
  existsb f (l1 ++ l2) = (existsb f l1 || existsb f l2)%bool.
Proof. induction l1 as [|x l1 IH]; [reflexivity |]. simpl. rewrite IH. apply Bool.orb_assoc. Qed.

Lemma forallb_app [A : Type] (f : A -> bool) (l1 l2 : list A) :
  forallb f (l1 ++ l2) = (forallb f l1 && forallb f l2)%bool.
Proof. induction l1 as [|x l1 IH]; [reflexivity |]. simpl. rewrite IH. apply Bool.andb_assoc. Qed.

Lemma existsb_exists [A : Type] (f : A -> bool) (l : list A) :
  existsb f l = true <-> (exists x : A, In x l /\ f x = true).
Proof.
  split.
  - induction l as [|x l IH]; intros found; [discriminate found |].
    destruct (Bool.orb_prop (f x) (existsb f l) found) as [here | there].
    + exists x. exact (conj (in_eq x l) here).
    + destruct (IH there) as [z [member passes]]. exists z.
      exact (conj (in_cons x z l member) passes).
  - intros [x [member passes]]. destruct (in_split x l member) as [l1 [l2 parts]].
    rewrite parts, existsb_app. simpl. rewrite passes. exact (Bool.orb_true_r _).
Qed.

Lemma forallb_forall [A : Type] (f : A -> bool) (l : list A) :
  forallb f l = true <-> (forall x : A, In x l -> f x = true).
Proof.
  split.
  - intros all_pass x member. destruct (in_split x l member) as [l1 [l2 parts]].
    rewrite parts, forallb_app in all_pass.
    exact (proj1 (andb_prop (f x) (forallb f l2) (proj2 (andb_prop _ _ all_pass)))).
  - induction l as [|x l IH]; intros all_pass; [reflexivity |]. simpl.
    rewrite (all_pass x (in_eq x l)). exact (IH (fun a there => all_pass a (in_cons x a l there))).
Qed.

Lemma filter_app [A : Type] (f : A -> bool) (l l' : list A) :
  filter f (l ++ l') = filter f l ++ filter f l'.
Proof.
  induction l as [|x l IH]; [reflexivity |]. simpl. rewrite IH. destruct (f x); reflexivity.
Qed.

Lemma filter_In [A : Type] (f : A -> bool) (x : A) (l : list A) :
  In x (filter f l) <-> In x l /\ f x = true.
Proof.
  split.
  - induction l as [|y l IH]; [intros [] |]. simpl. destruct (f y) eqn:test.
    + intros [here | there]; [subst y; auto | destruct (IH there); auto].
    + intros there. destruct (IH there); auto.
  - intros [member passes]. destruct (in_split x l member) as [l1 [l2 parts]].
    rewrite parts, filter_app. simpl. rewrite passes. apply in_elt.
Qed.

Lemma filter_ext_in [A : Type] (f g : A -> bool) (l : list A) :
  (forall a : A, In a l -> f a = g a) -> filter f l = filter g l.
Proof.
  induction l as [|x l IH]; intros agree; [reflexivity |].
  simpl. rewrite (agree x (in_eq x l)), (IH (fun a there => agree a (in_cons x a l there))).
  reflexivity.
Qed.

Lemma filter_ext [A : Type] (f g : A -> bool) :
  (forall a : A, f a = g a) -> forall l : list A, filter f l = filter g l.
Proof. intros agree l. apply filter_ext_in. intros a _. apply agree. Qed.

Lemma find_some [A : Type] (f : A -> bool) (l : list A) [x : A] :
  find f l = Some x -> In x l /\ f x = true.
Proof.
  induction l as [|y l IH]; [intros found; discriminate found |].
  simpl. destruct (f y) eqn:test; intros found.
  - injection found as same. subst y. auto.
  - destruct (IH found). auto.
Qed.

Lemma find_none [A : Type] (f : A -> bool) (l : list A) :
  find f l = None -> forall x : A, In x l -> f x = false.
Proof.
  induction l as [|y l IH]; [intros _ x [] |].
  simpl. destruct (f y) eqn:test; intros missing; [discriminate missing |].
  intros x [here | there]; [rewrite <- here; exact test | exact (IH missing x there)].
Qed.

(** * Removing and counting, given a decidable equality *)

Definition remove [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) :=
  fix remove (x : A) (l : list A) {struct l} : list A :=
    match l with
    | nil => nil
    | y :: tl => if eq_dec x y then remove x tl else y :: remove x tl
    end.

Definition count_occ [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) :=
  fix count_occ (l : list A) (x : A) {struct l} : nat :=
    match l with
    | nil => 0
    | y :: tl => let n := count_occ tl x in if eq_dec y x then S n else n
    end.

Definition nodup [A : Type] (decA : forall x y : A, {x = y} + {x <> y}) :=
  fix nodup (l : list A) : list A :=
    match l with
    | nil => nil
    | x :: xs => if in_dec decA x xs then nodup xs else x :: nodup xs
    end.

Lemma in_remove [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) (l : list A) (x y : A) :
  In x (remove eq_dec y l) -> In x l /\ x <> y.
Proof.
  induction l as [|z l IH]; [intros [] |]. simpl. destruct (eq_dec y z) as [same | differ].
  - intros there. destruct (IH there). auto.
  - intros [here | there]; [subst z; auto | destruct (IH there); auto].
Qed.

Lemma in_in_remove [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) (l : list A) [x y : A] :
  x <> y -> In x l -> In x (remove eq_dec y l).
Proof.
  intros differ. induction l as [|z l IH]; [intros [] |].
  simpl. destruct (eq_dec y z) as [same | _]; intros [here | there]; simpl; auto.
  destruct (differ (eq_sym (eq_trans same here))).
Qed.

Lemma remove_In [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) (l : list A) (x : A) :
  ~ In x (remove eq_dec x l).
Proof. intros member. exact (proj2 (in_remove eq_dec l x x member) eq_refl). Qed.

Lemma count_occ_app [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) (l1 l2 : list A)
    (x : A) :
  count_occ eq_dec (l1 ++ l2) x = count_occ eq_dec l1 x + count_occ eq_dec l2 x.
Proof.
  induction l1 as [|y l1 IH]; [reflexivity |]. simpl. rewrite IH.
  destruct (eq_dec y x); reflexivity.
Qed.

Lemma count_occ_In [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) (l : list A) (x : A) :
  In x l <-> count_occ eq_dec l x > 0.
Proof.
  induction l as [|y l IH]; [split; [intros [] | exact (Nat.lt_irrefl 0)] |].
  simpl. destruct (eq_dec y x) as [here | differ]; split.
  - intros _. exact (Nat.lt_0_succ _).
  - intros _. left. exact here.
  - intros [here | there]; [destruct (differ here) | exact (proj1 IH there)].
  - intros counted. right. exact (proj2 IH counted).
Qed.

Lemma nodup_In [A : Type] (decA : forall x y : A, {x = y} + {x <> y}) (l : list A) (x : A) :
  In x (nodup decA l) <-> In x l.
Proof.
  induction l as [|y l IH]; [apply iff_refl |].
  simpl. destruct (in_dec decA y l) as [repeated | _]; [| exact (or_iff_compat_l (y = x) IH)].
  apply (iff_trans IH). split; [auto |]. intros [here | there]; [subst y |]; assumption.
Qed.

(** * Lists of pairs *)

Definition combine [A B : Type] :=
  fix combine (l : list A) (l' : list B) {struct l} : list (A * B) :=
    match l with
    | nil => nil
    | x :: tl => match l' with nil => nil | y :: tl' => (x, y) :: combine tl tl' end
    end.

Definition split [A B : Type] :=
  fix split (l : list (A * B)) : list A * list B :=
    match l with
    | nil => (nil, nil)
    | p :: tl => let (x, y) := p in let (xs, ys) := split tl in (x :: xs, y :: ys)
    end.

Definition list_prod [A B : Type] :=
  fix list_prod (l : list A) (l' : list B) {struct l} : list (A * B) :=
    match l with
    | nil => nil
    | x :: t => map (fun y : B => (x, y)) l' ++ list_prod t l'
    end.

Lemma combine_nil [A : Type] (B : Type) (l : list A) : combine l (@nil B) = [].
Proof. destruct l; reflexivity. Qed.

Lemma combine_length [A B : Type] (l : list A) (l' : list B) :
  length (combine l l') = Nat.min (length l) (length l').
Proof.
  revert l'. induction l as [|x l IH]; intros [|y l']; try reflexivity. exact (eq_S _ _ (IH l')).
Qed.

Lemma in_combine_l [A B : Type] (l : list A) (l' : list B) (x : A) (y : B) :
  In (x, y) (combine l l') -> In x l.
Proof.
  revert l'. induction l as [|a l IH]; [intros l' [] |].
  intros [|b l']; [intros [] | intros [here | there]].
  - left. exact (f_equal (@fst A B) here).
  - right. exact (IH l' there).
Qed.

Lemma in_combine_r [A B : Type] (l : list A) (l' : list B) (x : A) (y : B) :
  In (x, y) (combine l l') -> In y l'.
Proof.
  revert l'. induction l as [|a l IH]; [intros l' [] |].
  intros [|b l']; [intros [] | intros [here | there]].
  - left. exact (f_equal (@snd A B) here).
  - right. exact (IH l' there).
Qed.

Lemma combine_split [A B : Type] (l : list A) (l' : list B) :
  length l = length l' -> split (combine l l') = (l, l').
Proof.
  revert l'.
  induction l as [|x l IH]; intros [|y l'] lengths; try discriminate lengths; [reflexivity |].
  simpl. rewrite (IH l' (eq_add_S _ _ lengths)). reflexivity.
Qed.

(** * Prefixes and suffixes *)

Definition firstn [A : Type] :=
  fix firstn (n : nat) (l : list A) {struct n} : list A :=
    match n with
    | O => nil
    | S n0 => match l with nil => nil | a :: l0 => a :: firstn n0 l0 end
    end.

Definition skipn [A : Type] :=
  fix skipn (n : nat) (l : list A) {struct n} : list A :=
    match n with
    | O => l
    | S n0 => match l with nil => nil | _ :: l0 => skipn n0 l0 end
    end.

Lemma firstn_O [A : Type] (l : list A) : firstn 0 l = [].
Proof. reflexivity. Qed.

Lemma skipn_O [A : Type] (l : list A) : skipn 0 l = l.
Proof. reflexivity. Qed.

Lemma firstn_nil (A : Type) (n : nat) : firstn n (@nil A) = [].
Proof. destruct n; reflexivity. Qed.

Lemma skipn_nil (A : Type) (n : nat) : skipn n (@nil A) = [].
Proof. destruct n; reflexivity. Qed.

Lemma firstn_cons [A : Type] (n : nat) (a : A) (l : list A) :
  firstn (S n) (a :: l) = a :: firstn n l.
Proof. reflexivity. Qed.

Lemma skipn_cons [A : Type] (n : nat) (a : A) (l : list A) : skipn (S n) (a :: l) = skipn n l.
Proof. reflexivity. Qed.

Lemma firstn_skipn [A : Type] (n : nat) (l : list A) : firstn n l ++ skipn n l = l.
Proof.
  revert l. induction n as [|n IH]; intros [|x l]; try reflexivity. simpl. rewrite IH. reflexivity.
Qed.

Lemma firstn_length [A : Type] (n : nat) (l : list A) : length (firstn n l) = Nat.min n (length l).
Proof.
  revert l. induction n as [|n IH]; intros [|x l]; try reflexivity. exact (eq_S _ _ (IH l)).
Qed.

Lemma skipn_length [A : Type] (n : nat) (l : list A) : length (skipn n l) = length l - n.
Proof. revert l. induction n as [|n IH]; intros [|x l]; try reflexivity. exact (IH l). Qed.

Lemma firstn_le_length [A : Type] (n : nat) (l : list A) : length (firstn n l) <= n.
Proof. rewrite firstn_length. apply Nat.le_min_l. Qed.

Lemma firstn_length_le [A : Type] (l : list A) [n : nat] : n <= length l -> length (firstn n l) = n.
Proof. rewrite firstn_length. apply Nat.min_l. Qed.

Lemma skipn_all2 [A : Type] [n : nat] (l : list A) : length l <= n -> skipn n l = [].
Proof.
  intros short. apply (proj1 (length_zero_iff_nil (skipn n l))).
  rewrite skipn_length. exact (proj2 (Nat.sub_0_le _ _) short).
Qed.

Lemma firstn_all2 [A : Type] [n : nat] (l : list A) : length l <= n -> firstn n l = l.
Proof.
  intros short. rewrite (app_nil_end (firstn n l)), <- (skipn_all2 l short). apply firstn_skipn.
Qed.

Lemma firstn_all [A : Type] (l : list A) : firstn (length l) l = l.
Proof. apply firstn_all2, le_n. Qed.

Lemma skipn_all [A : Type] (l : list A) : skipn (length l) l = [].
Proof. apply skipn_all2, le_n. Qed.

Lemma firstn_app [A : Type] (n : nat) (l1 l2 : list A) :
  firstn n (l1 ++ l2) = firstn n l1 ++ firstn (n - length l1) l2.
Proof.
  revert l1. induction n as [|n IH]; intros [|x l1]; try reflexivity.
  exact (f_equal (cons x) (IH l1)).
Qed.

Lemma skipn_app [A : Type] (n : nat) (l1 l2 : list A) :
  skipn n (l1 ++ l2) = skipn n l1 ++ skipn (n - length l1) l2.
Proof. revert l1. induction n as [|n IH]; intros [|x l1]; try reflexivity. exact (IH l1). Qed.

Lemma firstn_app_2 [A : Type] (n : nat) (l1 l2 : list A) :
  firstn (length l1 + n) (l1 ++ l2) = l1 ++ firstn n l2.
Proof. induction l1 as [|x l1 IH]; [reflexivity | exact (f_equal (cons x) IH)]. Qed.

Lemma firstn_firstn [A : Type] (l : list A) (i j : nat) :
  firstn i (firstn j l) = firstn (Nat.min i j) l.
Proof.
  revert j l. induction i as [|i IH]; intros [|j] [|x l]; try reflexivity.
  exact (f_equal (cons x) (IH j l)).
Qed.

Lemma firstn_map [A B : Type] (f : A -> B) (n : nat) (l : list A) :
  firstn n (map f l) = map f (firstn n l).
Proof.
  revert l. induction n as [|n IH]; intros [|x l]; try reflexivity. simpl. rewrite IH. reflexivity.
Qed.

Lemma skipn_map [A B : Type] (f : A -> B) (n : nat) (l : list A) :
  skipn n (map f l) = map f (skipn n l).
Proof. revert l. induction n as [|n IH]; intros [|x l]; try reflexivity. exact (IH l). Qed.

(** * Ranges and repetitions *)

Fixpoint seq (start len : nat) {struct len} : list nat :=
  match len with
  | O => nil
  | S len0 => start :: seq (S start) len0
  end.

Definition repeat [A : Type] :=
  fix repeat (x : A) (n : nat) {struct n} : list A :=
    match n with
    | O => nil
    | S k => x :: repeat x k
    end.

Lemma seq_length (len start : nat) : length (seq start len) = len.
Proof.
  revert start. induction len as [|len IH]; intros start; simpl; [| rewrite IH]; reflexivity.
Qed.

Lemma seq_shift (len start : nat) : map S (seq start len) = seq (S start) len.
Proof.
  revert start. induction len as [|len IH]; intros start; simpl; [| rewrite IH]; reflexivity.
Qed.

Lemma cons_seq (len start : nat) : start :: seq (S start) len = seq start (S len).
Proof. reflexivity. Qed.

Lemma seq_app (len1 len2 start : nat) :
  seq start (len1 + len2) = seq start len1 ++ seq (start + len1) len2.
Proof.
  revert start. induction len1 as [|len1 IH]; intros start.
  - rewrite Nat.add_0_r. reflexivity.
  - rewrite Nat.add_succ_r. exact (f_equal (cons start) (IH (S start))).
Qed.

Lemma seq_S (len start : nat) : seq start (S len) = seq start len ++ [start + len].
Proof. rewrite <- (Nat.add_1_r len). exact (seq_app len 1 start). Qed.

Lemma seq_nth [len : nat] (start : nat) [n : nat] (d : nat) :
  n < len -> nth n (seq start len) d = start + n.
Proof.
  revert start n.
  induction len as [|len IH]; intros start n inside; [destruct (Nat.nlt_0_r n inside) |].
  destruct n as [|n]; [exact (plus_n_O start) |].
  rewrite Nat.add_succ_r. exact (IH (S start) n (le_S_n _ _ inside)).
Qed.

Lemma in_seq (len start n : nat) : In n (seq start len) <-> start <= n < start + len.
Proof.
  split.
  - intros member. destruct (In_nth _ n 0 member) as [i [inside found]].
    rewrite seq_length in inside. rewrite <- found, (seq_nth start 0 inside).
    exact (conj (Nat.le_add_r start i) (proj1 (Nat.add_lt_mono_l i len start) inside)).
  - intros [lower upper]. destruct (Nat.le_exists_sub start n lower) as [i [offset _]].
    rewrite offset, (Nat.add_comm i start) in upper. rewrite offset, (Nat.add_comm i start).
    assert (inside : i < len). { exact (proj2 (Nat.add_lt_mono_l i len start) upper).
    } rewrite <- (seq_nth start 0 inside). apply nth_In. rewrite seq_length. exact inside.
Qed.

Lemma repeat_length [A : Type] (x : A) (n : nat) : length (repeat x n) = n.
Proof. induction n as [|n IH]; [reflexivity | exact (eq_S _ _ IH)]. Qed.

Lemma repeat_spec [A : Type] (n : nat) (x y : A) : In y (repeat x n) -> y = x.
Proof. induction n as [|n IH]; [intros [] | exact (or_ind (@eq_sym A x y) IH)]. Qed.

Lemma repeat_app [A : Type] (x : A) (n m : nat) : repeat x (n + m) = repeat x n ++ repeat x m.
Proof. induction n as [|n IH]; [reflexivity | exact (f_equal (cons x) IH)]. Qed.

Lemma repeat_cons [A : Type] (n : nat) (a : A) : a :: repeat a n = repeat a n ++ [a].
Proof. induction n as [|n IH]; [reflexivity | exact (f_equal (cons a) IH)]. Qed.

Lemma nth_repeat [A : Type] (a : A) (m n : nat) : nth n (repeat a m) a = a.
Proof. revert n. induction m as [|m IH]; intros [|n]; try reflexivity. exact (IH n). Qed.

Lemma nth_error_repeat [A : Type] (a : A) [m n : nat] : n < m -> nth_error (repeat a m) n = Some a.
Proof.
  intros inside. rewrite <- (repeat_length a m) in inside.
  rewrite (nth_error_nth' _ a inside), nth_repeat. reflexivity.
Qed.

(** * Inclusion *)

Definition incl [A : Type] (l m : list A) : Prop := forall a : A, In a l -> In a m.

Lemma incl_refl [A : Type] (l : list A) : incl l l.
Proof. intros a member. exact member. Qed.

Lemma incl_nil_l [A : Type] (l : list A) : incl [] l.
Proof. intros a []. Qed.

Lemma incl_l_nil [A : Type] [l : list A] : incl l [] -> l = [].
Proof. destruct l as [|x l]; intros inside; [reflexivity | destruct (inside x (in_eq x l))]. Qed.

Lemma incl_tran [A : Type] [l m n : list A] : incl l m -> incl m n -> incl l n.
Proof. intros first second a member. exact (second a (first a member)). Qed.

Lemma incl_tl [A : Type] (a : A) [l m : list A] : incl l m -> incl l (a :: m).
Proof. intros inside b member. right. exact (inside b member). Qed.

Lemma incl_cons [A : Type] [a : A] [l m : list A] : In a m -> incl l m -> incl (a :: l) m.
Proof.
  intros first rest b [here | there]; [rewrite <- here; exact first | exact (rest b there)].
Qed.

Lemma incl_cons_inv [A : Type] [a : A] [l m : list A] : incl (a :: l) m -> In a m /\ incl l m.
Proof.
  intros inside. exact (conj (inside a (in_eq a l)) (incl_tran (incl_tl a (incl_refl l)) inside)).
Qed.

Lemma incl_appl [A : Type] [l : list A] (m : list A) [n : list A] : incl l n -> incl l (n ++ m).
Proof. intros inside a member. apply in_or_app. left. exact (inside a member). Qed.

Lemma incl_appr [A : Type] [l : list A] (m : list A) [n : list A] : incl l n -> incl l (m ++ n).
Proof. intros inside a member. apply in_or_app. right. exact (inside a member). Qed.

Lemma incl_app [A : Type] [l m n : list A] : incl l n -> incl m n -> incl (l ++ m) n.
Proof.
  intros first second a member. exact (or_ind (first a) (second a) (in_app_or l m a member)).
Qed.

Lemma incl_app_app [A : Type] [l1 l2 m1 m2 : list A] :
  incl l1 m1 -> incl l2 m2 -> incl (l1 ++ l2) (m1 ++ m2).
Proof. intros first second. exact (incl_app (incl_appl m2 first) (incl_appr m1 second)). Qed.

Lemma incl_app_inv [A : Type] (l1 l2 : list A) [m : list A] :
  incl (l1 ++ l2) m -> incl l1 m /\ incl l2 m.
Proof.
  intros inside. split; intros a member; apply inside, in_or_app; [left | right]; exact member.
Qed.

Lemma incl_map [A B : Type] (f : A -> B) [l1 l2 : list A] :
  incl l1 l2 -> incl (map f l1) (map f l2).
Proof.
  intros inside y member. destruct (proj1 (in_map_iff f l1 y) member) as [x [image source]].
  rewrite <- image. exact (in_map f l2 x (inside x source)).
Qed.

Lemma incl_filter [A : Type] (f : A -> bool) (l : list A) : incl (filter f l) l.
Proof. intros a member. exact (proj1 (proj1 (filter_In f a l) member)). Qed.

(** * Some element, and all elements *)

Inductive Exists (A : Type) (P : A -> Prop) : list A -> Prop :=
| Exists_cons_hd : forall (x : A) (l : list A), P x -> Exists A P (x :: l)
| Exists_cons_tl : forall (x : A) (l : list A), Exists A P l -> Exists A P (x :: l).
Arguments Exists [A] P _.
Arguments Exists_cons_hd [A] P x l _.
Arguments Exists_cons_tl [A P] x [l] _.
Arguments Exists_ind [A P] P0 _ _ [l] _.

Inductive Forall (A : Type) (P : A -> Prop) : list A -> Prop :=
| Forall_nil : Forall A P nil
| Forall_cons : forall (x : A) (l : list A), P x -> Forall A P l -> Forall A P (x :: l).
Arguments Forall [A] P _.
Arguments Forall_nil [A] P.
Arguments Forall_cons [A P] x [l] _ _.
Arguments Forall_ind [A P] P0 _ _ [l] _.

Lemma Exists_nil [A : Type] (P : A -> Prop) : Exists P [] <-> False.
Proof. split; [intros absurd; inversion absurd | intros []]. Qed.

Lemma Exists_exists [A : Type] (P : A -> Prop) (l : list A) : Exists P l <-> (exists x : A, In x l /\ P x).
Proof.
  split.
  - intros some. induction some as [x l holds | y l _ IH].
    + exists x. exact (conj (in_eq x l) holds).
    + destruct IH as [x [member holds]]. exists x. exact (conj (in_cons y x l member) holds).
  - intros [x [member holds]]. induction l as [|y l IH]; [destruct member |].
    destruct member as [here | there].
    + apply Exists_cons_hd. rewrite here. exact holds.
    + exact (Exists_cons_tl y (IH there)).
Qed.

Lemma Exists_cons [A : Type] (P : A -> Prop) (x : A) (l : list A) :
  Exists P (x :: l) <-> P x \/ Exists P l.
Proof.
  split.
  - intros some. inversion some; [left | right]; assumption.
  - exact (or_ind (Exists_cons_hd P x l) (@Exists_cons_tl A P x l)).
Qed.

Lemma Exists_app [A : Type] (P : A -> Prop) (l1 l2 : list A) :
  Exists P (l1 ++ l2) <-> Exists P l1 \/ Exists P l2.
Proof.
  induction l1 as [|x l1 IH]; simpl.
  - split; [auto |]. intros [absurd | some]; [inversion absurd | exact some].
  - apply (iff_trans (Exists_cons P x (l1 ++ l2))), (iff_trans (or_iff_compat_l (P x) IH)).
    exact (iff_sym (iff_trans (or_iff_compat_r _ (Exists_cons P x l1)) (or_assoc _ _ _))).
Qed.

Lemma Exists_impl [A : Type] [P : A -> Prop] (Q : A -> Prop) :
  (forall a : A, P a -> Q a) -> forall l : list A, Exists P l -> Exists Q l.
Proof.
  intros implies l some. induction some as [x l holds | x l _ IH].
  - exact (Exists_cons_hd Q x l (implies x holds)).
  - exact (Exists_cons_tl x IH).
Qed.
Arguments Exists_impl [A P] Q _ [l] _.

Lemma Forall_forall [A : Type] (P : A -> Prop) (l : list A) : Forall P l <-> (forall x : A, In x l -> P x).
Proof.
  split.
  - intros every x. induction every as [|y l holds _ IH]; [intros [] |].
    intros [here | there]; [rewrite <- here; exact holds | exact (IH there)].
  - induction l as [|y l IH]; intros every; constructor.
    + exact (every y (in_eq y l)).
    + exact (IH (fun x there => every x (in_cons y x l there))).
Qed.

Lemma Forall_nil_iff [A : Type] (P : A -> Prop) : Forall P [] <-> True.
Proof. split; intros _; constructor. Qed.

Lemma Forall_inv [A : Type] [P : A -> Prop] [a : A] [l : list A] : Forall P (a :: l) -> P a.
Proof. intros every. inversion every. assumption. Qed.

Lemma Forall_inv_tail [A : Type] [P : A -> Prop] [a : A] [l : list A] :
  Forall P (a :: l) -> Forall P l.
Proof. intros every. inversion every. assumption. Qed.

Lemma Forall_cons_iff [A : Type] (P : A -> Prop) (a : A) (l : list A) :
  Forall P (a :: l) <-> P a /\ Forall P l.
Proof.
  split; [| exact (and_ind (@Forall_cons A P a l))].
  intros every. exact (conj (Forall_inv every) (Forall_inv_tail every)).
Qed.

Lemma Forall_app [A : Type] (P : A -> Prop) (l1 l2 : list A) :
  Forall P (l1 ++ l2) <-> Forall P l1 /\ Forall P l2.
Proof.
  induction l1 as [|x l1 IH]; simpl.
  - split; [exact (@conj _ _ (Forall_nil P)) | exact (@proj2 _ _)].
  - apply (iff_trans (Forall_cons_iff P x (l1 ++ l2))), (iff_trans (and_iff_compat_l (P x) IH)).
    exact (iff_sym (iff_trans (and_iff_compat_r _ (Forall_cons_iff P x l1)) (and_assoc _ _ _))).
Qed.

Lemma Forall_impl [A : Type] [P : A -> Prop] (Q : A -> Prop) :
  (forall a : A, P a -> Q a) -> forall l : list A, Forall P l -> Forall Q l.
Proof. intros implies l every. induction every; constructor; auto. Qed.
Arguments Forall_impl [A P] Q _ [l] _.

Lemma Forall_and [A : Type] [P Q : A -> Prop] [l : list A] :
  Forall P l -> Forall Q l -> Forall (fun x : A => P x /\ Q x) l.
Proof.
  intros first. induction first as [|x l holds _ IH]; intros second; constructor.
  - exact (conj holds (Forall_inv second)).
  - exact (IH (Forall_inv_tail second)).
Qed.

Lemma Forall_map [A B : Type] (f : A -> B) (P : B -> Prop) (l : list A) :
  Forall P (map f l) <-> Forall (fun x : A => P (f x)) l.
Proof.
  induction l as [|x l IH]; [split; intros _; constructor |].
  apply (iff_trans (Forall_cons_iff P (f x) (map f l))), (iff_trans (and_iff_compat_l _ IH)).
  exact (iff_sym (Forall_cons_iff (fun a : A => P (f a)) x l)).
Qed.

Lemma incl_Forall [A : Type] [P : A -> Prop] [l1 l2 : list A] :
  incl l2 l1 -> Forall P l1 -> Forall P l2.
Proof.
  intros inside every. apply (proj2 (Forall_forall P l2)). intros x member.
  exact (proj1 (Forall_forall P l1) every x (inside x member)).
Qed.

Lemma Forall_rev [A : Type] [P : A -> Prop] [l : list A] : Forall P l -> Forall P (rev l).
Proof. apply incl_Forall. intros x. exact (proj2 (in_rev l x)). Qed.

Lemma Forall_nth [A : Type] (P : A -> Prop) (l : list A) :
  Forall P l <-> (forall (i : nat) (d : A), i < length l -> P (nth i l d)).
Proof.
  apply (iff_trans (Forall_forall P l)). split; intros every.
  - intros i d inside. exact (every _ (nth_In l d inside)).
  - intros x member. destruct (In_nth l x x member) as [i [inside found]]. rewrite <- found.
    exact (every i x inside).
Qed.

Lemma Forall_Exists_neg [A : Type] (P : A -> Prop) (l : list A) :
  Forall (fun x : A => ~ P x) l <-> ~ Exists P l.
Proof.
  apply (iff_trans (Forall_forall (fun x : A => ~ P x) l)). split.
  - intros none some. destruct (proj1 (Exists_exists P l) some) as [x [member holds]].
    exact (none x member holds).
  - intros none x member holds. apply none, (proj2 (Exists_exists P l)). exists x.
    exact (conj member holds).
Qed.

Lemma map_ext_Forall [A B : Type] (f g : A -> B) [l : list A] :
  Forall (fun x : A => f x = g x) l -> map f l = map g l.
Proof. intros agree. exact (map_ext_in f g l (proj1 (Forall_forall _ l) agree)). Qed.

(** * Two lists related element by element *)

Inductive Forall2 (A B : Type) (R : A -> B -> Prop) : list A -> list B -> Prop :=
| Forall2_nil : Forall2 A B R nil nil
| Forall2_cons : forall (x : A) (y : B) (l : list A) (l' : list B),
    R x y -> Forall2 A B R l l' -> Forall2 A B R (x :: l) (y :: l').
Arguments Forall2 [A B] R _ _.
Arguments Forall2_nil [A B] R.
Arguments Forall2_cons [A B R] x y [l l'] _ _.
Arguments Forall2_ind [A B R] P _ _ [l l0] _.

Lemma Forall2_app [A B : Type] [R : A -> B -> Prop] [l1 l2 : list A] [l1' l2' : list B] :
  Forall2 R l1 l1' -> Forall2 R l2 l2' -> Forall2 R (l1 ++ l2) (l1' ++ l2').
Proof. intros first second. induction first; simpl; [exact second | constructor; assumption]. Qed.

Lemma Forall2_app_inv_l [A B : Type] [R : A -> B -> Prop] (l1 l2 : list A) [l' : list B] :
  Forall2 R (l1 ++ l2) l' ->
  exists l1' l2' : list B, Forall2 R l1 l1' /\ Forall2 R l2 l2' /\ l' = l1' ++ l2'.
Proof.
  revert l'. induction l1 as [|x l1 IH]; simpl; intros l' related.
  - exists nil, l'. exact (conj (Forall2_nil R) (conj related eq_refl)).
  - inversion related as [|x0 y l0 m heads tails].
    destruct (IH m tails) as [m1 [m2 [first [second parts]]]]. exists (y :: m1), m2.
    exact (conj (Forall2_cons x y heads first) (conj second (f_equal (cons y) parts))).
Qed.

Lemma Forall2_app_inv_r [A B : Type] [R : A -> B -> Prop] (l1' l2' : list B) [l : list A] :
  Forall2 R l (l1' ++ l2') ->
  exists l1 l2 : list A, Forall2 R l1 l1' /\ Forall2 R l2 l2' /\ l = l1 ++ l2.
Proof.
  revert l. induction l1' as [|y l1' IH]; simpl; intros l related.
  - exists nil, l. exact (conj (Forall2_nil R) (conj related eq_refl)).
  - inversion related as [|x y0 m l0 heads tails].
    destruct (IH m tails) as [m1 [m2 [first [second parts]]]]. exists (x :: m1), m2.
    exact (conj (Forall2_cons x y heads first) (conj second (f_equal (cons x) parts))).
Qed.

(** * Lists without repetitions *)

Inductive NoDup (A : Type) : list A -> Prop :=
| NoDup_nil : NoDup A nil
| NoDup_cons : forall (x : A) (l : list A), ~ In x l -> NoDup A l -> NoDup A (x :: l).
Arguments NoDup [A] _.
Arguments NoDup_cons [A] x [l] _ _.
Arguments NoDup_ind [A] P _ _ [l] _.

Lemma NoDup_cons_iff [A : Type] (a : A) (l : list A) : NoDup (a :: l) <-> ~ In a l /\ NoDup l.
Proof.
  split; [| exact (and_ind (@NoDup_cons A a l))]. intros distinct. inversion distinct.
  split; assumption.
Qed.

Lemma NoDup_remove [A : Type] (l l' : list A) (a : A) :
  NoDup (l ++ a :: l') -> NoDup (l ++ l') /\ ~ In a (l ++ l').
Proof.
  induction l as [|x l IH]; simpl; intros distinct;
    destruct (proj1 (NoDup_cons_iff _ _) distinct) as [fresh_head rest];
    [exact (conj rest fresh_head) |].
  destruct (IH rest) as [shorter absent]. split.
  - refine (NoDup_cons x _ shorter). intros member. apply fresh_head.
    exact (incl_app_app (incl_refl l) (incl_tl a (incl_refl l')) x member).
  - intros [here | there]; [| exact (absent there)]. apply fresh_head. rewrite here. apply in_elt.
Qed.

Lemma NoDup_remove_1 [A : Type] (l l' : list A) (a : A) : NoDup (l ++ a :: l') -> NoDup (l ++ l').
Proof. intros distinct. exact (proj1 (NoDup_remove l l' a distinct)). Qed.

Lemma NoDup_remove_2 [A : Type] (l l' : list A) (a : A) : NoDup (l ++ a :: l') -> ~ In a (l ++ l').
Proof. intros distinct. exact (proj2 (NoDup_remove l l' a distinct)). Qed.

Lemma NoDup_filter [A : Type] (f : A -> bool) [l : list A] : NoDup l -> NoDup (filter f l).
Proof.
  intros distinct. induction distinct as [|x l absent _ IH]; [constructor |].
  simpl. destruct (f x); [| exact IH].
  exact (NoDup_cons x (fun member => absent (incl_filter f l x member)) IH).
Qed.

Lemma NoDup_map_inv [A B : Type] (f : A -> B) (l : list A) : NoDup (map f l) -> NoDup l.
Proof.
  induction l as [|x l IH]; intros distinct; [constructor |].
  destruct (proj1 (NoDup_cons_iff (f x) (map f l)) distinct) as [absent rest].
  exact (NoDup_cons x (fun member => absent (in_map f l x member)) (IH rest)).
Qed.

Lemma NoDup_nodup [A : Type] (decA : forall x y : A, {x = y} + {x <> y}) (l : list A) :
  NoDup (nodup decA l).
Proof.
  induction l as [|x l IH]; [constructor |].
  simpl. destruct (in_dec decA x l) as [_ | absent]; [exact IH |].
  exact (NoDup_cons x (fun member => absent (proj1 (nodup_In decA l x) member)) IH).
Qed.

Lemma seq_NoDup (len start : nat) : NoDup (seq start len).
Proof.
  revert start. induction len as [|len IH]; intros start; simpl; constructor; [| apply IH].
  intros member. exact (Nat.lt_irrefl start (proj1 (proj1 (in_seq _ _ _) member))).
Qed.

Lemma NoDup_incl_length [A : Type] [l l' : list A] : NoDup l -> incl l l' -> length l <= length l'.
Proof.
  intros distinct. revert l'.
  induction distinct as [|x l absent _ IH]; intros l' inside; [exact (le_0_n _) |].
  destruct (in_split x l' (inside x (in_eq x l))) as [l1 [l2 parts]]. subst l'.
  rewrite app_length. simpl. rewrite Nat.add_succ_r, <- app_length. apply le_n_S, IH.
  intros a member.
  destruct (in_elt_inv a x l1 l2 (inside a (in_cons x a l member))) as [same | elsewhere].
  - subst a. destruct (absent member).
  - exact elsewhere.
Qed.

(** * More on concatenation *)

Lemma destruct_list [A : Type] (l : list A) : {x : A & {tl : list A | l = x :: tl}} + {l = nil}.
Proof. destruct l as [|x tl]; [right | left; exists x, tl]; reflexivity. Qed.

Lemma hd_error_tl_repr [A : Type] (l : list A) (a : A) (r : list A) :
  hd_error l = Some a /\ tl l = r <-> l = a :: r.
Proof. destruct l; simpl; intuition congruence. Qed.

Lemma hd_error_some_nil [A : Type] [l : list A] [a : A] : hd_error l = Some a -> l <> nil.
Proof. destruct l; discriminate. Qed.

Lemma app_inj_tail_iff [A : Type] (x y : list A) (a b : A) :
  x ++ a :: nil = y ++ b :: nil <-> x = y /\ a = b.
Proof. split; [apply app_inj_tail | intros [-> ->]; reflexivity]. Qed.

Lemma app_inv_tail_iff [A : Type] (l l1 l2 : list A) : l1 ++ l = l2 ++ l <-> l1 = l2.
Proof. split; [apply app_inv_tail | intros ->; reflexivity]. Qed.

Lemma elt_eq_unit [A : Type] (l1 l2 : list A) (a : A) [b : A] :
  l1 ++ a :: l2 = b :: nil -> a = b /\ l1 = nil /\ l2 = nil.
Proof. destruct l1 as [|c [|d l1]]; simpl; intuition congruence. Qed.

Lemma app_eq_app [X : Type] (x1 x2 y1 y2 : list X) :
  x1 ++ x2 = y1 ++ y2 -> exists l : list X, x1 = y1 ++ l /\ y2 = l ++ x2 \/ y1 = x1 ++ l /\ x2 = l ++ y2.
Proof.
  revert y1. induction x1 as [|a x1 IH]; intros [|b y1]; simpl; intros same.
  - exists []. auto.
  - exists (b :: y1). auto.
  - exists (a :: x1). auto.
  - injection same as -> same. destruct (IH y1 same) as [l cases]. exists l.
    intuition (subst; auto).
Qed.

Lemma rev_eq_app [A : Type] (l l1 l2 : list A) : rev l = l1 ++ l2 -> l = rev l2 ++ rev l1.
Proof. intros same. rewrite <- rev_app_distr, <- same. symmetry. apply rev_involutive. Qed.

Lemma rev_list_ind [A : Type] (P : list A -> Prop) :
  P nil -> (forall (a : A) (l : list A), P (rev l) -> P (rev (a :: l))) -> forall l : list A, P (rev l).
Proof. intros empty step l. induction l; auto. Qed.

Lemma removelast_app [A : Type] (l : list A) [l' : list A] :
  l' <> nil -> removelast (l ++ l') = l ++ removelast l'.
Proof.
  intros nonempty. induction l as [|a l IH]; [reflexivity |]. simpl. rewrite IH.
  destruct (l ++ l') eqn:both; [destruct (app_eq_nil _ _ both); contradiction | reflexivity].
Qed.

Lemma map_eq_cons [A B : Type] (f : A -> B) (l : list A) [l' : list B] [b : B] :
  map f l = b :: l' -> exists (a : A) (tl : list A), l = a :: tl /\ f a = b /\ map f tl = l'.
Proof. destruct l as [|a tl]; [discriminate |]. intros [= head tail]. eauto. Qed.

Lemma map_eq_app [A B : Type] (f : A -> B) (l : list A) (l1 l2 : list B) :
  map f l = l1 ++ l2 -> exists l1' l2' : list A, l = l1' ++ l2' /\ map f l1' = l1 /\ map f l2' = l2.
Proof.
  intros same. exists (firstn (length l1) l), (skipn (length l1) l).
  rewrite firstn_skipn, <- firstn_map, <- skipn_map, same, firstn_app, skipn_app, Nat.sub_diag, firstn_all, skipn_all.
  simpl. rewrite app_nil_r. auto.
Qed.

Lemma ext_in_map [A B : Type] [f g : A -> B] [l : list A] :
  map f l = map g l -> forall a : A, In a l -> f a = g a.
Proof. induction l as [|b l IH]; simpl; [tauto |]. intros [= head tail] a [<- | member]; auto. Qed.

Lemma map_ext_in_iff {A B : Type} {f g : A -> B} {l : list A} :
  map f l = map g l <-> (forall a : A, In a l -> f a = g a).
Proof. split; [apply ext_in_map | apply map_ext_in]. Qed.

Lemma fold_left_length [A : Type] (l : list A) :
  fold_left (fun (x : nat) (_ : A) => S x) l 0 = length l.
Proof.
  change (length l) with (0 + length l). generalize 0.
  induction l as [|a l IH]; intros n; simpl; [| rewrite IH]; lia.
Qed.

Lemma fold_symmetric [A : Type] (f : A -> A -> A) :
  (forall x y z : A, f x (f y z) = f (f x y) z) -> forall a0 : A, (forall y : A, f a0 y = f y a0) ->
  forall l : list A, fold_left f l a0 = fold_right f a0 l.
Proof.
  intros assoc a0 central [|b l]; [reflexivity |]. simpl. revert b.
  induction l as [|c l IH]; intros b; simpl; [apply central |]. rewrite <- assoc, IH, assoc.
  reflexivity.
Qed.

(** * More on positions *)

Definition nth_ok [A : Type] :=
  fix nth_ok (n : nat) (l : list A) (default : A) {struct l} : bool :=
    match n, l with
    | _, nil => false
    | O, _ :: _ => true
    | S m, _ :: t => nth_ok m t default
    end.

Lemma nth_in_or_default [A : Type] (n : nat) (l : list A) (d : A) :
  {In (nth n l d) l} + {nth n l d = d}.
Proof.
  destruct (n <? length l) eqn:test; [left; apply nth_In, Nat.ltb_lt | right; apply nth_overflow, Nat.ltb_ge];
    exact test.
Qed.

Lemma nth_S_cons [A : Type] (n : nat) (l : list A) (d a : A) :
  In (nth n l d) l -> In (nth (S n) (a :: l) d) (a :: l).
Proof. simpl. auto. Qed.

Lemma nth_split [A : Type] [n : nat] (l : list A) (d : A) :
  n < length l -> exists l1 l2 : list A, l = l1 ++ nth n l d :: l2 /\ length l1 = n.
Proof. intros bound. apply nth_error_split, nth_error_nth', bound. Qed.

Lemma rev_nth [A : Type] (l : list A) (d : A) [n : nat] :
  n < length l -> nth n (rev l) d = nth (length l - S n) l d.
Proof.
  induction l as [|a l IH]; cbn [rev length]; intros bound; [lia |]. rewrite Nat.sub_succ.
  destruct (Nat.eq_dec n (length l)) as [-> | other].
  - rewrite Nat.sub_diag, <- rev_length. apply nth_middle.
  - rewrite app_nth1, IH by (rewrite ?rev_length; lia).
    replace (length l - n) with (S (length l - S n)) by lia. reflexivity.
Qed.

Lemma nth_nth_nth_map [A : Type] (l : list A) [n : nat] (d : A) (ln : list nat) [dn : nat] :
  n < length ln \/ length l <= dn -> nth (nth n ln dn) l d = nth n (map (fun x : nat => nth x l d) ln) d.
Proof.
  revert n.
  induction ln as [|k ln IH]; intros [|n] bound; simpl in *; trivial; try (apply nth_overflow; lia).
  apply IH. lia.
Qed.

Lemma existsb_nth [A : Type] (f : A -> bool) (l : list A) [n : nat] (d : A) :
  n < length l -> existsb f l = false -> f (nth n l d) = false.
Proof.
  revert n. induction l as [|a l IH]; simpl; intros n bound none; [lia |].
  destruct (f a) eqn:here; [discriminate |].
  destruct n; [exact here | apply IH; [lia | exact none]].
Qed.

Lemma firstn_skipn_comm [A : Type] (m n : nat) (l : list A) :
  firstn m (skipn n l) = skipn n (firstn (n + m) l).
Proof. revert l. induction n as [|n IH]; intros [|a l]; simpl; auto using firstn_nil. Qed.

Lemma skipn_firstn_comm [A : Type] (m n : nat) (l : list A) :
  skipn m (firstn n l) = firstn (n - m) (skipn m l).
Proof.
  revert n l. induction m as [|m IH]; intros [|n] [|a l]; simpl; auto. symmetry. apply firstn_nil.
Qed.

Lemma firstn_rev [A : Type] (x : nat) (l : list A) :
  firstn x (rev l) = rev (skipn (length l - x) l).
Proof.
  induction l as [|a l IH]; [apply firstn_nil |]. change (rev (a :: l)) with (rev l ++ [a]).
  rewrite firstn_app, rev_length, IH. destruct (Nat.le_gt_cases x (length l)); cbn [length].
  - replace (x - length l) with 0 by lia. rewrite Nat.sub_succ_l by assumption. apply app_nil_r.
  - replace (length l - x) with 0 by lia. replace (S (length l) - x) with 0 by lia.
    rewrite firstn_all2 by (simpl; lia). reflexivity.
Qed.

Lemma firstn_skipn_rev [A : Type] (x : nat) (l : list A) :
  firstn x l = rev (skipn (length l - x) (rev l)).
Proof. rewrite <- (rev_length l), <- firstn_rev, rev_involutive. reflexivity. Qed.

Lemma skipn_rev [A : Type] (x : nat) (l : list A) : skipn x (rev l) = rev (firstn (length l - x) l).
Proof.
  apply (app_inv_head (firstn x (rev l))).
  rewrite firstn_skipn, firstn_rev, <- rev_app_distr, firstn_skipn. reflexivity.
Qed.

Lemma removelast_firstn_len [A : Type] (l : list A) : removelast l = firstn (Nat.pred (length l)) l.
Proof. induction l as [|a l IH]; [| destruct l]; trivial. exact (f_equal (cons a) IH). Qed.

Lemma removelast_firstn [A : Type] [n : nat] (l : list A) :
  n < length l -> removelast (firstn (S n) l) = firstn n l.
Proof. intros bound. rewrite removelast_firstn_len, firstn_length, firstn_firstn. f_equal. lia. Qed.

Lemma firstn_removelast [A : Type] [n : nat] (l : list A) :
  n < length l -> firstn n (removelast l) = firstn n l.
Proof. intros bound. rewrite removelast_firstn_len, firstn_firstn. f_equal. lia. Qed.

(** * Filters and partitions *)

Lemma ext_in_filter [A : Type] (f g : A -> bool) (l : list A) :
  filter f l = filter g l -> forall a : A, In a l -> f a = g a.
Proof.
  intros same a member. apply Bool.eq_true_iff_eq. pose proof (filter_In f a l) as first.
  pose proof (filter_In g a l) as second. rewrite same in first. tauto.
Qed.

Lemma filter_ext_in_iff [A : Type] (f g : A -> bool) (l : list A) :
  filter f l = filter g l <-> (forall a : A, In a l -> f a = g a).
Proof. split; [apply ext_in_filter | apply filter_ext_in]. Qed.

Lemma filter_map [A : Type] (f g : A -> bool) (l : list A) :
  filter f l = filter g l <-> map f l = map g l.
Proof.
  split; intros same; [apply map_ext_in, ext_in_filter | apply filter_ext_in, ext_in_map]; exact same.
Qed.

Lemma concat_filter_map [A : Type] (f : A -> bool) (l : list (list A)) :
  concat (map (filter f) l) = filter f (concat l).
Proof. induction l as [|a l IH]; simpl; [| rewrite filter_app, IH]; reflexivity. Qed.

Lemma partition_cons1 [A : Type] (f : A -> bool) (a : A) (l : list A) [l1 l2 : list A] :
  partition f l = (l1, l2) -> f a = true -> partition f (a :: l) = (a :: l1, l2).
Proof. simpl. intros -> ->. reflexivity. Qed.

Lemma partition_cons2 [A : Type] (f : A -> bool) (a : A) (l : list A) [l1 l2 : list A] :
  partition f l = (l1, l2) -> f a = false -> partition f (a :: l) = (l1, a :: l2).
Proof. simpl. intros -> ->. reflexivity. Qed.

Lemma partition_length [A : Type] (f : A -> bool) (l : list A) [l1 l2 : list A] :
  partition f l = (l1, l2) -> length l = length l1 + length l2.
Proof.
  revert l1 l2. induction l as [|a l IH]; simpl; intros l1 l2; [intros [= <- <-]; reflexivity |].
  destruct (partition f l) as [yes no]. rewrite (IH yes no eq_refl).
  destruct (f a); intros [= <- <-]; simpl; lia.
Qed.

Lemma partition_inv_nil [A : Type] (f : A -> bool) (l : list A) :
  partition f l = (nil, nil) <-> l = nil.
Proof.
  split; [| intros ->; reflexivity]. intros parts. apply length_zero_iff_nil.
  exact (@partition_length A f l [] [] parts).
Qed.

Lemma elements_in_partition [A : Type] (f : A -> bool) (l : list A) [l1 l2 : list A] :
  partition f l = (l1, l2) -> forall x : A, In x l <-> In x l1 \/ In x l2.
Proof.
  intros parts x. revert l1 l2 parts.
  induction l as [|a l IH]; simpl; intros l1 l2; [intros [= <- <-]; simpl; tauto |].
  destruct (partition f l) as [yes no]. specialize (IH yes no eq_refl).
  destruct (f a); intros [= <- <-]; simpl; tauto.
Qed.

(** * Removing and counting *)

Definition remove' [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) (x : A) :
    list A -> list A :=
  filter (fun y : A => if eq_dec x y then false else true).

Definition count_occ' [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) (l : list A)
    (x : A) : nat :=
  length (filter (fun y : A => if eq_dec y x then true else false) l).

Local Ltac compare_with decide :=
  simpl; repeat match goal with |- context [decide ?x ?y] => destruct (decide x y); simpl end.

Lemma remove_alt [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) (x : A) (l : list A) :
  remove' eq_dec x l = remove eq_dec x l.
Proof. unfold remove'. induction l; compare_with eq_dec; congruence. Qed.

Lemma count_occ_alt [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) (l : list A) (x : A) :
  count_occ' eq_dec l x = count_occ eq_dec l x.
Proof. unfold count_occ'. induction l; compare_with eq_dec; congruence. Qed.

Lemma remove_cons [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) (x : A) (l : list A) :
  remove eq_dec x (x :: l) = remove eq_dec x l.
Proof. compare_with eq_dec; congruence. Qed.

Lemma count_occ_nil [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) (x : A) :
  count_occ eq_dec nil x = 0.
Proof. compare_with eq_dec; congruence. Qed.

Lemma count_occ_cons_eq [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) (l : list A) [x y :
    A] :
  x = y -> count_occ eq_dec (x :: l) y = S (count_occ eq_dec l y).
Proof. compare_with eq_dec; congruence. Qed.

Lemma count_occ_cons_neq [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) (l : list A) [x y : A] :
  x <> y -> count_occ eq_dec (x :: l) y = count_occ eq_dec l y.
Proof. compare_with eq_dec; congruence. Qed.

Lemma remove_app [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) (x : A) (l1 l2 : list A) :
  remove eq_dec x (l1 ++ l2) = remove eq_dec x l1 ++ remove eq_dec x l2.
Proof. induction l1; compare_with eq_dec; congruence. Qed.

Lemma remove_remove_comm [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) (l : list A) (x y : A) :
  remove eq_dec x (remove eq_dec y l) = remove eq_dec y (remove eq_dec x l).
Proof. induction l; compare_with eq_dec; congruence. Qed.

Lemma remove_remove_eq [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) (l : list A) (x : A) :
  remove eq_dec x (remove eq_dec x l) = remove eq_dec x l.
Proof. induction l; compare_with eq_dec; congruence. Qed.

Lemma notin_remove [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) (l : list A) (x : A) :
  ~ In x l -> remove eq_dec x l = l.
Proof. induction l; compare_with eq_dec; intuition congruence. Qed.

Lemma remove_length_le [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) (l : list A) (x : A) :
  length (remove eq_dec x l) <= length l.
Proof. induction l; compare_with eq_dec; lia. Qed.

Lemma count_occ_bound [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) (x : A) (l : list A) :
  count_occ eq_dec l x <= length l.
Proof. induction l; compare_with eq_dec; lia. Qed.

Lemma remove_length_lt [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) (l : list A) (x : A) :
  In x l -> length (remove eq_dec x l) < length l.
Proof.
  induction l as [|a l IH]; [intros [] |]. pose proof (remove_length_le eq_dec l x).
  compare_with eq_dec; [lia |]. intros [same | member]; [congruence | apply le_n_S, IH, member].
Qed.

Lemma remove_incl [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) [l1 l2 : list A] (x : A) :
  incl l1 l2 -> incl (remove eq_dec x l1) (remove eq_dec x l2).
Proof.
  intros included y member. apply in_remove in member.
  apply in_in_remove; [| apply included]; tauto.
Qed.

Lemma remove_concat [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) (l : list (list A)) (x : A) :
  remove eq_dec x (concat l) = flat_map (remove eq_dec x) l.
Proof. induction l as [|a l IH]; simpl; [| rewrite remove_app, IH]; reflexivity. Qed.

Lemma count_occ_not_In [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) (l : list A) (x : A) :
  ~ In x l <-> count_occ eq_dec l x = 0.
Proof.
  pose proof (count_occ_In eq_dec l x) as counted.
  destruct (count_occ eq_dec l x); intuition (auto; try lia). exfalso.
  auto using Nat.lt_0_succ, le_n_S, le_0_n.
Qed.

Lemma count_occ_inv_nil [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) (l : list A) :
  (forall x : A, count_occ eq_dec l x = 0) <-> l = nil.
Proof.
  split; [| intros ->; reflexivity]. destruct l as [|a l]; [reflexivity |]. intros none.
  generalize (none a). compare_with eq_dec; congruence.
Qed.

Lemma count_occ_elt_eq [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) (l1 l2 : list A) [x y : A] :
  x = y -> count_occ eq_dec (l1 ++ x :: l2) y = S (count_occ eq_dec (l1 ++ l2) y).
Proof. rewrite !count_occ_app. compare_with eq_dec; auto; congruence. Qed.

Lemma count_occ_elt_neq [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) (l1 l2 : list A) [x y : A] :
  x <> y -> count_occ eq_dec (l1 ++ x :: l2) y = count_occ eq_dec (l1 ++ l2) y.
Proof. rewrite !count_occ_app. compare_with eq_dec; auto; congruence. Qed.

Lemma count_occ_rev [A : Type] (eq_dec : forall x y : A, {x = y} + {x <> y}) (l : list A) (x : A) :
  count_occ eq_dec (rev l) x = count_occ eq_dec l x.
Proof.
  induction l as [|a l IH]; [reflexivity |]. simpl. rewrite count_occ_app, IH.
  compare_with eq_dec; lia.
Qed.

Lemma count_occ_map [A B : Type] (f : A -> B) (decA : forall x1 x2 : A, {x1 = x2} + {x1 <> x2})
    (decB : forall y1 y2 : B, {y1 = y2} + {y1 <> y2}) :
  (forall x1 x2 : A, f x1 = f x2 -> x1 = x2) -> forall (x : A) (l : list A), count_occ decA l x =
  count_occ decB (map f l) (f x).
Proof.
  intros injective x l. induction l; compare_with decA; compare_with decB; try congruence. exfalso.
  auto.
Qed.

Lemma count_occ_repeat_eq [A : Type] (decA : forall x y : A, {x = y} + {x <> y}) [x y : A] (n : nat) :
  x = y -> count_occ decA (repeat y n) x = n.
Proof. intros known. induction n; compare_with decA; congruence. Qed.

Lemma count_occ_repeat_neq [A : Type] (decA : forall x y : A, {x = y} + {x <> y}) [x y : A] (n : nat) :
  x <> y -> count_occ decA (repeat y n) x = 0.
Proof. intros known. induction n; compare_with decA; congruence. Qed.

Lemma count_occ_unique [A : Type] (decA : forall x y : A, {x = y} + {x <> y}) (x : A) (l : list A) :
  count_occ decA l x = length l -> l = repeat x (length l).
Proof.
  induction l as [|a l IH]; [reflexivity |]. pose proof (count_occ_bound decA x l).
  compare_with decA; [| lia]. intros all. f_equal; auto.
Qed.

Lemma count_occ_repeat_excl [A : Type] (decA : forall x y : A, {x = y} + {x <> y}) [x : A] (l : list A) :
  (forall y : A, y <> x -> count_occ decA l y = 0) -> l = repeat x (length l).
Proof.
  induction l as [|a l IH]; [reflexivity |]. intros only. simpl. f_equal.
  - destruct (decA a x) as [| other]; [assumption |]. generalize (only a other).
    compare_with decA; congruence.
  - apply IH. intros y other. generalize (only y other). compare_with decA; congruence.
Qed.

Lemma count_occ_sgt [A : Type] (decA : forall x y : A, {x = y} + {x <> y}) (l : list A) (x : A) :
  l = x :: nil <-> count_occ decA l x = 1 /\ (forall y : A, y <> x -> count_occ decA l y = 0).
Proof.
  split; [intros ->; split; [| intros y]; compare_with decA; congruence |]. intros [once only].
  pose proof (@count_occ_repeat_excl A decA x l only) as same.
  rewrite same, count_occ_repeat_eq in once by reflexivity. rewrite once in same. exact same.
Qed.

(** * More on repetition *)

Lemma repeat_eq_cons [A : Type] (x : A) [y : A] (n : nat) [l : list A] :
  repeat x n = y :: l -> x = y /\ repeat x (Nat.pred n) = l.
Proof. destruct n; simpl; intuition congruence. Qed.

Lemma repeat_eq_app [A : Type] (x : A) (n : nat) (l1 l2 : list A) :
  repeat x n = l1 ++ l2 -> repeat x (length l1) = l1 /\ repeat x (length l2) = l2.
Proof.
  revert n.
  induction l1 as [|a l1 IH]; simpl; intros n same; [rewrite <- same, repeat_length; auto |].
  apply repeat_eq_cons in same. destruct same as [<- same]. apply IH in same. intuition congruence.
Qed.

Lemma repeat_eq_elt [A : Type] (x y : A) (n : nat) (l1 l2 : list A) :
  repeat x n = l1 ++ y :: l2 -> x = y /\ repeat x (length l1) = l1 /\ repeat x (length l2) = l2.
Proof. intros same. apply repeat_eq_app in same. simpl in same. intuition congruence. Qed.

Lemma repeat_to_concat [A : Type] (n : nat) (a : A) : repeat a n = concat (repeat (a :: nil) n).
Proof. induction n; simpl; congruence. Qed.

(** * More on pairs *)

Fixpoint list_power [A B : Type] (l : list A) (l' : list B) {struct l} : list (list (A * B)) :=
  match l with
  | nil => nil :: nil
  | x :: t =>
      flat_map (fun f : list (A * B) => map (fun y : B => (x, y) :: f) l') (list_power t l')
  end.

Lemma split_length_l [A B : Type] (l : list (A * B)) : length (fst (split l)) = length l.
Proof. induction l as [|[a b] l IH]; simpl; [| destruct (split l); simpl in *]; auto. Qed.

Lemma split_length_r [A B : Type] (l : list (A * B)) : length (snd (split l)) = length l.
Proof. induction l as [|[a b] l IH]; simpl; [| destruct (split l); simpl in *]; auto. Qed.

Lemma in_split_l [A B : Type] (l : list (A * B)) (p : A * B) : In p l -> In (fst p) (fst (split l)).
Proof.
  induction l as [|[a b] l IH]; simpl; [trivial |]. destruct (split l). simpl in *.
  intros [<- | member]; auto.
Qed.

Lemma in_split_r [A B : Type] (l : list (A * B)) (p : A * B) : In p l -> In (snd p) (snd (split l)).
Proof.
  induction l as [|[a b] l IH]; simpl; [trivial |]. destruct (split l). simpl in *.
  intros [<- | member]; auto.
Qed.

Lemma split_nth [A B : Type] (l : list (A * B)) (n : nat) (d : A * B) :
  nth n l d = (nth n (fst (split l)) (fst d), nth n (snd (split l)) (snd d)).
Proof.
  revert n. induction l as [|[a b] l IH]; intros n; simpl; [destruct n, d; reflexivity |].
  destruct (split l), n; [reflexivity | apply IH].
Qed.

Lemma split_combine [A B : Type] (l : list (A * B)) [l1 : list A] [l2 : list B] :
  split l = (l1, l2) -> combine l1 l2 = l.
Proof.
  revert l1 l2.
  induction l as [|[a b] l IH]; simpl; intros l1 l2; [| destruct (split l)]; intros [= <- <-];
    simpl; [| rewrite IH]; reflexivity.
Qed.

Lemma combine_nth [A B : Type] (l : list A) (l' : list B) (n : nat) (x : A) (y : B) :
  length l = length l' -> nth n (combine l l') (x, y) = (nth n l x, nth n l' y).
Proof. revert l' n. induction l as [|a l IH]; intros [|b l'] [|n]; simpl; auto; discriminate. Qed.

Lemma combine_firstn [A B : Type] (l : list A) (l' : list B) (n : nat) :
  firstn n (combine l l') = combine (firstn n l) (firstn n l').
Proof. revert l l'. induction n as [|n IH]; intros [|a l] [|b l']; simpl; congruence. Qed.

Lemma combine_firstn_l [A B : Type] (l : list A) (l' : list B) :
  combine l l' = combine l (firstn (length l) l').
Proof. revert l'. induction l as [|a l IH]; intros [|b l']; simpl; trivial. f_equal. apply IH. Qed.

Lemma combine_firstn_r [A B : Type] (l : list A) (l' : list B) :
  combine l l' = combine (firstn (length l') l) l'.
Proof. revert l'. induction l as [|a l IH]; intros [|b l']; simpl; trivial. f_equal. apply IH. Qed.

Lemma in_prod_aux [A B : Type] (x : A) (y : B) (l : list B) :
  In y l -> In (x, y) (map (fun y0 : B => (x, y0)) l).
Proof. apply (in_map (fun y0 : B => (x, y0))). Qed.

Lemma in_prod_iff [A B : Type] (l : list A) (l' : list B) (x : A) (y : B) :
  In (x, y) (list_prod l l') <-> In x l /\ In y l'.
Proof.
  induction l as [|a l IH]; simpl; [tauto |]. split.
  - intros member. apply in_app_or in member. destruct member as [member | member]; [| tauto].
    apply in_map_iff in member. destruct member as (b & [= <- <-] & member). auto.
  - intros [[<- | first] second]; apply in_or_app; [left; apply in_prod_aux, second | tauto].
Qed.

Lemma in_prod [A B : Type] (l : list A) (l' : list B) (x : A) (y : B) :
  In x l -> In y l' -> In (x, y) (list_prod l l').
Proof. intros first second. apply in_prod_iff. auto. Qed.

Lemma prod_length [A B : Type] (l : list A) (l' : list B) :
  length (list_prod l l') = length l * length l'.
Proof. induction l as [|a l IH]; simpl; [| rewrite app_length, map_length, IH]; reflexivity. Qed.

(** * The order by length *)

Definition lel [A : Type] (l m : list A) : Prop := length l <= length m.

Lemma lel_refl [A : Type] (l : list A) : lel l l.
Proof. unfold lel. simpl. lia. Qed.

Lemma lel_trans [A : Type] [l m n : list A] : lel l m -> lel m n -> lel l n.
Proof. unfold lel. simpl. lia. Qed.

Lemma lel_cons [A : Type] (b : A) [l m : list A] : lel l m -> lel l (b :: m).
Proof. unfold lel. simpl. lia. Qed.

Lemma lel_cons_cons [A : Type] (a b : A) [l m : list A] : lel l m -> lel (a :: l) (b :: m).
Proof. unfold lel. simpl. lia. Qed.

Lemma lel_tail [A : Type] [a b : A] [l m : list A] : lel (a :: l) (b :: m) -> lel l m.
Proof. unfold lel. simpl. lia. Qed.

Lemma lel_nil [A : Type] [l' : list A] : lel l' nil -> nil = l'.
Proof. destruct l'; [reflexivity | intros longer; inversion longer]. Qed.

(** * Inserting an element anywhere *)

Inductive Add (A : Type) (a : A) : list A -> list A -> Prop :=
| Add_head (l : list A) : Add A a l (a :: l)
| Add_cons (x : A) (l l' : list A) : Add A a l l' -> Add A a (x :: l) (x :: l').
Arguments Add [A] a _ _.
Arguments Add_head [A] a l.
Arguments Add_cons [A] [a] x [l l'] _.
Arguments Add_ind [A] [a] P f f0 [l l0] a.

Lemma Add_app [A : Type] (a : A) (l1 l2 : list A) : Add a (l1 ++ l2) (l1 ++ a :: l2).
Proof. induction l1; constructor; assumption. Qed.

Lemma Add_split [A : Type] [a : A] [l l' : list A] :
  Add a l l' -> exists l1 l2 : list A, l = l1 ++ l2 /\ l' = l1 ++ a :: l2.
Proof.
  intros added.
  induction added as [l |x l l' _ (l1 & l2 & -> & ->)]; [exists [], l | exists (x :: l1), l2]; auto.
Qed.

Lemma Add_in [A : Type] [a : A] [l l' : list A] :
  Add a l l' -> forall x : A, In x l' <-> In x (a :: l).
Proof. intros added x. induction added; simpl in *; tauto. Qed.

Lemma Add_length [A : Type] [a : A] [l l' : list A] : Add a l l' -> length l' = S (length l).
Proof. intros added. induction added; simpl; congruence. Qed.

Lemma Add_inv [A : Type] (a : A) (l : list A) : In a l -> exists l' : list A, Add a l' l.
Proof.
  intros member. destruct (in_split _ _ member) as (l1 & l2 & ->). exists (l1 ++ l2).
  apply Add_app.
Qed.

Lemma incl_Add_inv [A : Type] [a : A] [l u v : list A] :
  ~ In a l -> incl (a :: l) v -> Add a u v -> incl l u.
Proof.
  intros fresh included added x member.
  destruct (proj1 (@Add_in A a u v added x) (included x (or_intror member))) as [<- |]; tauto.
Qed.

(** * More on lists without repetition *)

Lemma NoDup_Add [A : Type] [a : A] [l l' : list A] : Add a l l' -> NoDup l' <-> NoDup l /\ ~ In a l.
Proof.
  intros added.
  induction added as [l |x l l' added IH]; [pose proof (NoDup_cons_iff a l); tauto |].
  pose proof (NoDup_cons_iff x l). pose proof (NoDup_cons_iff x l').
  pose proof (@Add_in A a l l' added x). assert (a = x <-> x = a) by (split; auto). simpl in *.
  tauto.
Qed.

Lemma NoDup_rev [A : Type] [l : list A] : NoDup l -> NoDup (rev l).
Proof.
  intros distinct. induction distinct as [|a l fresh _ IH]; [constructor |].
  apply (@NoDup_Add A a _ _ (@Add_app A a (rev l) [])). rewrite app_nil_r. pose proof (in_rev l a).
  tauto.
Qed.

Lemma NoDup_count_occ [A : Type] (decA : forall x y : A, {x = y} + {x <> y}) (l : list A) :
  NoDup l <-> (forall x : A, count_occ decA l x <= 1).
Proof.
  split.
  - intros distinct x. induction distinct as [|a l fresh _ IH]; compare_with decA; auto. subst.
    apply (count_occ_not_In decA) in fresh. lia.
  - induction l as [|a l IH]; intros once; constructor;
      [apply (count_occ_not_In decA); generalize (once a) | apply IH; intros x; generalize (once x)];
      compare_with decA; congruence || lia.
Qed.

Lemma NoDup_count_occ' [A : Type] (decA : forall x y : A, {x = y} + {x <> y}) (l : list A) :
  NoDup l <-> (forall x : A, In x l -> count_occ decA l x = 1).
Proof.
  split.
  - intros distinct x member. apply (count_occ_In decA) in member.
    pose proof (proj1 (NoDup_count_occ decA l) distinct x). lia.
  - intros once. apply (NoDup_count_occ decA). intros x.
    destruct (in_dec decA x l) as [member | absent]; [apply once in member | apply (count_occ_not_In decA) in absent];
      lia.
Qed.

Lemma NoDup_nth_error [A : Type] (l : list A) :
  NoDup l <-> (forall i j : nat, i < length l -> nth_error l i = nth_error l j -> i = j).
Proof.
  split.
  - intros distinct.
    induction distinct as [|a l fresh _ IH]; intros [|i] [|j] bound same; simpl in *; try lia;
      [symmetry in same | | f_equal; apply IH; [lia | exact same]]; destruct (fresh (nth_error_In _ _ same)).
  - induction l as [|a l IH]; intros injective; constructor.
    + intros member. destruct (In_nth_error _ _ member) as [j there].
      discriminate (injective 0 (S j) (Nat.lt_0_succ _) (eq_sym there)).
    + apply IH. intros i j bound same.
      exact (eq_add_S _ _ (injective (S i) (S j) (le_n_S _ _ bound) same)).
Qed.

Lemma NoDup_nth [A : Type] (l : list A) (d : A) :
  NoDup l <-> (forall i j : nat, i < length l -> j < length l -> nth i l d = nth j l d -> i = j).
Proof.
  split.
  - intros distinct i j first second same. apply (proj1 (NoDup_nth_error l) distinct i j first).
    rewrite (nth_error_nth' l d first), (nth_error_nth' l d second), same. reflexivity.
  - intros injective. apply NoDup_nth_error. intros i j first same.
    rewrite (nth_error_nth' l d first) in same.
    apply injective; [exact first | apply nth_error_Some; congruence | symmetry; apply nth_error_nth; auto].
Qed.

Lemma NoDup_length_incl [A : Type] [l l' : list A] :
  NoDup l -> length l' <= length l -> incl l l' -> incl l' l.
Proof.
  intros distinct. revert l'.
  induction distinct as [|a l fresh _ IH]; intros l' short included; [destruct l'; [apply incl_refl
    | inversion short] |].
  destruct (@Add_inv A a l' (included a (in_eq a l))) as [rest added]. intros x member.
  apply (@Add_in A a rest l' added) in member.
  destruct member as [<- | member]; [left; reflexivity | right].
  apply (IH rest); [apply Add_length in added; simpl in short; lia | eapply incl_Add_inv;
    eassumption | exact member].
Qed.

Lemma NoDup_incl_NoDup [A : Type] [l l' : list A] :
  NoDup l -> length l' <= length l -> incl l l' -> NoDup l'.
Proof.
  intros distinct. revert l'.
  induction distinct as [|a l fresh distinct IH]; intros l' short included; [destruct l';
    [constructor | inversion short] |].
  destruct (@Add_inv A a l' (included a (in_eq a l))) as [rest added].
  assert (shorter : length rest <= length l) by (apply Add_length in added; simpl in short; lia).
  assert (inside : incl l rest) by (eapply incl_Add_inv; eassumption).
  apply (@NoDup_Add A a rest l' added). split; [auto |]. intros member.
  exact (fresh (@NoDup_length_incl A l rest distinct shorter inside a member)).
Qed.

Lemma nodup_fixed_point [A : Type] (decA : forall x y : A, {x = y} + {x <> y}) [l : list A] :
  NoDup l -> nodup decA l = l.
Proof.
  intros distinct.
  induction distinct as [|a l fresh _ IH]; simpl; [| destruct (in_dec decA a l)]; congruence || contradiction.
Qed.

Lemma nodup_inv [A : Type] (decA : forall x y : A, {x = y} + {x <> y}) (k : list A) [l : list A] [a : A] :
  nodup decA k = a :: l -> ~ In a l.
Proof.
  intros same. pose proof (NoDup_nodup decA k) as distinct. rewrite same in distinct.
  inversion distinct. assumption.
Qed.

Lemma nodup_incl [A : Type] (decA : forall x y : A, {x = y} + {x <> y}) (l1 l2 : list A) :
  incl l1 (nodup decA l2) <-> incl l1 l2.
Proof. split; intros included a member; apply (nodup_In decA), included, member. Qed.

(** * More on all and some of the elements *)

Lemma Forall_fold_right [A : Type] (P : A -> Prop) (l : list A) :
  Forall P l <-> fold_right (fun x : A => and (P x)) True l.
Proof.
  induction l as [|a l IH]; simpl; [split; constructor |]. pose proof (Forall_cons_iff P a l).
  tauto.
Qed.

Lemma Exists_fold_right [A : Type] (P : A -> Prop) (l : list A) :
  Exists P l <-> fold_right (fun x : A => or (P x)) False l.
Proof.
  induction l as [|a l IH]; simpl; [apply Exists_nil |]. pose proof (Exists_cons P a l). tauto.
Qed.

Lemma Forall_dec [A : Type] (P : A -> Prop) :
  (forall x : A, {P x} + {~ P x}) -> forall l : list A, {Forall P l} + {~ Forall P l}.
Proof.
  intros decide l.
  induction l as [|a l [rest | rest]]; [left; constructor | destruct (decide a); [left; constructor;
    assumption |] |]; right; intros all; inversion all; auto.
Defined.

Lemma Exists_dec [A : Type] (P : A -> Prop) (l : list A) :
  (forall x : A, {P x} + {~ P x}) -> {Exists P l} + {~ Exists P l}.
Proof.
  intros decide.
  induction l as [|a l [rest | rest]]; [| left; apply Exists_cons_tl, rest | destruct (decide a);
    [left; apply Exists_cons_hd; assumption |]]; right; intros some; inversion some; auto.
Defined.

Lemma Forall_Exists_dec [A : Type] (P : A -> Prop) :
  (forall x : A, {P x} + {~ P x}) -> forall l : list A, {Forall P l} + {Exists (fun x : A => ~ P x) l}.
Proof.
  intros decide l.
  induction l as [|a l [rest | rest]]; [| destruct (decide a) |]; auto using Forall, Exists.
Defined.

Lemma neg_Forall_Exists_neg [A : Type] [P : A -> Prop] [l : list A] :
  (forall x : A, {P x} + {~ P x}) -> ~ Forall P l -> Exists (fun x : A => ~ P x) l.
Proof. intros decide not_all. destruct (@Forall_Exists_dec A P decide l); tauto. Qed.

Lemma Exists_Forall_neg [A : Type] (P : A -> Prop) (l : list A) :
  (forall x : A, P x \/ ~ P x) -> Exists (fun x : A => ~ P x) l <-> ~ Forall P l.
Proof.
  intros decide.
  induction l as [|a l IH]; [split; [intros some; inversion some | intros []; constructor] |].
  pose proof (Forall_cons_iff P a l). pose proof (Exists_cons (fun x => ~ P x) a l).
  destruct (decide a); tauto.
Qed.

Lemma Forall_elt [A : Type] [P : A -> Prop] (a : A) (l1 l2 : list A) :
  Forall P (l1 ++ a :: l2) -> P a.
Proof. intros all. apply Forall_app in all. exact (Forall_inv (proj2 all)). Qed.

Lemma Forall_and_inv [A : Type] (P Q : A -> Prop) [l : list A] :
  Forall (fun x : A => P x /\ Q x) l -> Forall P l /\ Forall Q l.
Proof. intros all. induction all as [|a l [] _ []]; split; constructor; assumption. Qed.

Lemma Exists_or [A : Type] [P Q : A -> Prop] [l : list A] :
  Exists P l \/ Exists Q l -> Exists (fun x : A => P x \/ Q x) l.
Proof. intros [some | some]; induction some; auto using Exists. Qed.

Lemma Exists_or_inv [A : Type] (P Q : A -> Prop) [l : list A] :
  Exists (fun x : A => P x \/ Q x) l -> Exists P l \/ Exists Q l.
Proof. intros some. induction some as [a l [] |a l _ []]; auto using Exists. Qed.

Lemma Exists_map [A B : Type] (f : A -> B) (P : B -> Prop) (l : list A) :
  Exists P (map f l) <-> Exists (fun x : A => P (f x)) l.
Proof.
  induction l as [|a l IH]; simpl; split; intros some; inversion some; (apply Exists_cons_hd;
    assumption) || (apply Exists_cons_tl; tauto).
Qed.

Lemma incl_Exists [A : Type] [P : A -> Prop] [l1 l2 : list A] :
  incl l1 l2 -> Exists P l1 -> Exists P l2.
Proof.
  intros included some. apply Exists_exists in some. destruct some as (x & member & holds).
  apply Exists_exists. eauto.
Qed.

Lemma Exists_rev [A : Type] [P : A -> Prop] [l : list A] : Exists P l -> Exists P (rev l).
Proof. apply incl_Exists. intros x. apply in_rev. Qed.

Lemma Exists_nth [A : Type] (P : A -> Prop) (l : list A) :
  Exists P l <-> (exists (i : nat) (d : A), i < length l /\ P (nth i l d)).
Proof.
  split.
  - intros some. apply Exists_exists in some. destruct some as (x & member & holds).
    destruct (In_nth l x x member) as (i & bound & there). exists i, x. rewrite there. auto.
  - intros (i & d & bound & holds). apply Exists_exists. exists (nth i l d). auto using nth_In.
Qed.

Lemma Forall_concat [A : Type] (P : A -> Prop) (ls : list (list A)) :
  Forall P (concat ls) <-> Forall (Forall P) ls.
Proof.
  induction ls as [|l ls IH]; simpl; [split; constructor |].
  pose proof (Forall_app P l (concat ls)). pose proof (Forall_cons_iff (Forall P) l ls). tauto.
Qed.

Lemma Exists_concat [A : Type] (P : A -> Prop) (ls : list (list A)) :
  Exists P (concat ls) <-> Exists (Exists P) ls.
Proof.
  induction ls as [|l ls IH]; simpl; [split; intros some; inversion some |].
  pose proof (Exists_app P l (concat ls)). pose proof (Exists_cons (Exists P) l ls). tauto.
Qed.

Lemma Forall_flat_map [A B : Type] (P : B -> Prop) (ls : list A) (f : A -> list B) :
  Forall P (flat_map f ls) <-> Forall (fun d : A => Forall P (f d)) ls.
Proof. rewrite flat_map_concat_map. eapply iff_trans; [apply Forall_concat | apply Forall_map]. Qed.

Lemma Exists_flat_map [A B : Type] (P : B -> Prop) (ls : list A) (f : A -> list B) :
  Exists P (flat_map f ls) <-> Exists (fun d : A => Exists P (f d)) ls.
Proof. rewrite flat_map_concat_map. eapply iff_trans; [apply Exists_concat | apply Exists_map]. Qed.

Lemma in_flat_map_Exists [A B : Type] (f : A -> list B) (x : B) (l : list A) :
  In x (flat_map f l) <-> Exists (fun y : A => In x (f y)) l.
Proof.
  eapply iff_trans; [apply in_flat_map | apply iff_sym, (Exists_exists (fun y => In x (f y)))].
Qed.

Lemma notin_flat_map_Forall [A B : Type] (f : A -> list B) (x : B) (l : list A) :
  ~ In x (flat_map f l) <-> Forall (fun y : A => ~ In x (f y)) l.
Proof.
  pose proof (@in_flat_map_Exists A B f x l).
  pose proof (Forall_Exists_neg (fun y => In x (f y)) l). tauto.
Qed.

Lemma incl_Forall_in_iff [A : Type] (l l' : list A) : incl l l' <-> Forall (fun x : A => In x l') l.
Proof. apply iff_sym, (Forall_forall (fun x => In x l')). Qed.

Lemma exists_Forall [A B : Type] (P : A -> B -> Prop) [l : list B] :
  (exists k : A, Forall (P k) l) -> Forall (fun x : B => exists k : A, P k x) l.
Proof. intros [k all]. induction all; constructor; eauto. Qed.

Lemma Forall_image [A B : Type] (f : A -> B) (l : list B) :
  Forall (fun y : B => exists x : A, y = f x) l <-> (exists l' : list A, l = map f l').
Proof.
  split.
  - intros all.
    induction all as [|y l [x ->] _ [l' ->]]; [exists [] | exists (x :: l')]; reflexivity.
  - intros [l' ->]. induction l'; constructor; eauto.
Qed.

Lemma Forall_eq_repeat [A : Type] [x : A] [l : list A] : Forall (eq x) l -> l = repeat x (length l).
Proof. intros all. induction all; simpl; congruence. Qed.

Lemma concat_nil_Forall [A : Type] (l : list (list A)) :
  concat l = nil <-> Forall (fun x : list A => x = nil) l.
Proof.
  split.
  - induction l as [|a l IH]; intros empty; constructor; apply app_eq_nil in empty; tauto.
  - intros all. induction all as [|a l -> _ IH]; trivial.
Qed.

Lemma Forall2_refl [A B : Type] (R : A -> B -> Prop) : Forall2 R nil nil.
Proof. constructor. Qed.

Lemma list_max_app (l1 l2 : list nat) : list_max (l1 ++ l2) = Nat.max (list_max l1) (list_max l2).
Proof. unfold list_max. induction l1; simpl; lia. Qed.

Lemma list_max_le (l : list nat) (n : nat) : list_max l <= n <-> Forall (fun k : nat => k <= n) l.
Proof.
  unfold list_max. induction l as [|a l IH]; simpl; [split; [constructor | lia] |].
  pose proof (Forall_cons_iff (fun k => k <= n) a l).
  pose proof (Nat.max_lub_iff a (fold_right max 0 l) n). tauto.
Qed.

Lemma list_max_lt [l : list nat] (n : nat) :
  l <> nil -> list_max l < n <-> Forall (fun k : nat => k < n) l.
Proof.
  intros nonempty.
  destruct n as [|n]; [destruct l; [contradiction | split; intros bound; inversion bound; lia] |].
  split; intros bound.
  - apply le_S_n, list_max_le in bound. revert bound. apply Forall_impl. lia.
  - apply le_n_S, list_max_le. revert bound. apply Forall_impl. lia.
Qed.

Definition ForallPairs [A : Type] (R : A -> A -> Prop) (l : list A) : Prop :=
  forall a b : A, In a l -> In b l -> R a b.

Inductive ForallOrdPairs (A : Type) (R : A -> A -> Prop) : list A -> Prop :=
| FOP_nil : ForallOrdPairs A R nil
| FOP_cons (a : A) (l : list A) :
    Forall (R a) l -> ForallOrdPairs A R l -> ForallOrdPairs A R (a :: l).
Arguments ForallOrdPairs [A] R _.
Arguments FOP_nil [A] R.
Arguments FOP_cons [A] [R] a [l] _ _.
Arguments ForallOrdPairs_ind [A] [R] P f f0 [l] f.

Lemma ForallOrdPairs_In [A : Type] [R : A -> A -> Prop] [l : list A] :
  ForallOrdPairs R l -> forall x y : A, In x l -> In y l -> x = y \/ R x y \/ R y x.
Proof.
  intros pairs. induction pairs as [|a l head _ IH]; [intros x y [] |].
  pose proof (proj1 (Forall_forall (R a) l) head). intros x y [<- | first] [<- | second]; auto.
Qed.

Lemma ForallPairs_ForallOrdPairs [A : Type] [R : A -> A -> Prop] [l : list A] :
  ForallPairs R l -> ForallOrdPairs R l.
Proof.
  unfold ForallPairs.
  induction l as [|a l IH]; simpl; intros pairs; constructor; [apply Forall_forall |]; auto.
Qed.

Lemma ForallOrdPairs_ForallPairs [A : Type] [R : A -> A -> Prop] :
  (forall x : A, R x x) -> (forall x y : A, R x y -> R y x) -> forall l : list A, ForallOrdPairs R l ->
  ForallPairs R l.
Proof.
  intros refl sym l pairs x y first second.
  destruct (@ForallOrdPairs_In A R l pairs x y first second) as [<- | [|]]; auto.
Qed.

Lemma Forall_rect [A : Type] [P : A -> Prop] (Q : list A -> Type) :
  Q nil -> (forall (b : A) (l : list A), P b -> Q (b :: l)) -> forall l : list A, Forall P l -> Q l.
Proof. intros empty step [|b l] all; [exact empty | exact (step b l (Forall_inv all))]. Qed.

Arguments Forall_rect [A] [P] Q _ _ [l] _.

(** These take further implicit arguments once their conclusion is unfolded. *)
Arguments incl_cons [A] [a] [l m] _ _ [a] _ : rename.
Arguments incl_nil_l [A] l [a] _ : rename.
Arguments ForallOrdPairs_ForallPairs [A] [R] _ _ [l] _ a b _ _ : rename.

(** * Hints *)

#[global] Hint Constructors Exists Forall Forall2 : core.

#[global] Hint Resolve app_assoc app_assoc_reverse app_comm_cons app_nil_end : datatypes.
#[global] Hint Resolve app_cons_not_nil app_eq_unit app_inj_tail nil_cons : datatypes.
#[global] Hint Immediate app_eq_nil : datatypes.
#[global] Hint Resolve in_eq in_cons in_inv in_nil in_app_or in_or_app : datatypes.
#[global] Hint Resolve incl_refl incl_tl incl_tran incl_appl incl_appr : datatypes.
#[global] Hint Resolve incl_cons incl_app incl_map : datatypes.
#[global] Hint Resolve lel_refl lel_cons_cons lel_cons lel_nil : datatypes.

#[global] Hint Rewrite rev_involutive rev_unit map_nth map_length seq_length app_length rev_length app_nil_r : list.

(** * Tactics *)

Ltac simpl_list := autorewrite with list.
Ltac ssimpl_list := autorewrite with list using simpl.

Ltac is_list_constr l := lazymatch l with nil => idtac | _ :: _ => idtac end.

(** Inverts each hypothesis that applies [predicate] to a list whose constructor is known. *)
Ltac invlist predicate :=
  let invert name l := (is_list_constr l; inversion_clear name; invlist predicate) in
  match goal with
  | name : predicate ?l |- _ => invert name l
  | name : predicate _ ?l |- _ => invert name l
  | name : predicate _ _ ?l |- _ => invert name l
  | name : predicate _ _ _ ?l |- _ => invert name l
  | name : predicate _ _ _ _ ?l |- _ => invert name l
  | _ => idtac
  end.

(** * What came after Coq 8.16

    quod shows the members of [Rocq9] as those of [List], but never lets them hide another name. *)

Module Rocq9.

Notation length_app := app_length (only parsing).
Notation length_rev := rev_length (only parsing).
Notation length_map := map_length (only parsing).
Notation length_combine := combine_length (only parsing).
Notation length_firstn := firstn_length (only parsing).
Notation length_skipn := skipn_length (only parsing).
Notation length_seq := seq_length (only parsing).
Notation length_fst_split := split_length_l (only parsing).
Notation length_snd_split := split_length_r (only parsing).
Notation length_prod := prod_length (only parsing).
Notation firstn_0 := firstn_O (only parsing).
Notation skipn_0 := skipn_O (only parsing).

Lemma length_nil (A : Type) : length (@nil A) = 0.
Proof. reflexivity. Qed.

Lemma length_cons [A : Type] (l : list A) (a : A) : length (a :: l) = S (length l).
Proof. reflexivity. Qed.

Lemma length_tl [A : Type] (l : list A) : length (tl l) = length l - 1.
Proof. destruct l; simpl; lia. Qed.

Lemma length_concat [A : Type] (l : list (list A)) : length (concat l) = list_sum (map (@length A) l).
Proof. induction l as [| m l IH]; simpl; [| rewrite app_length, IH]; reflexivity. Qed.

Lemma length_flat_map [A B : Type] (f : A -> list B) (l : list A) :
  length (flat_map f l) = list_sum (map (fun x => length (f x)) l).
Proof. rewrite flat_map_concat_map, length_concat, map_map. reflexivity. Qed.

Lemma flat_map_constant_length [A B : Type] [c : nat] (f : A -> list B) (l : list A) :
  (forall x, In x l -> length (f x) = c) -> length (flat_map f l) = length l * c.
Proof. induction l as [| a l IH]; simpl; intros same; [| rewrite app_length, IH, same]; auto. Qed.

Lemma rev_inj [A : Type] (l1 l2 : list A) : rev l1 = rev l2 -> l1 = l2.
Proof. intros same. rewrite <- (rev_involutive l1), same. apply rev_involutive. Qed.

Lemma app_inj_pivot [A : Type] (x1 x2 y1 y2 : list A) (a : A) :
  x1 ++ a :: x2 = y1 ++ a :: y2 -> In a x1 /\ In a y2 \/ In a x2 /\ In a y1 \/ x1 = y1 /\ x2 = y2.
Proof.
  revert y1. induction x1 as [| b x1 IH]; intros [| c y1]; simpl; intros [= ]; subst; auto using in_elt.
  destruct (IH y1) as [[] | [[] | []]]; subst; auto.
Qed.

Lemma nth_error_nil (A : Type) (n : nat) : nth_error (@nil A) n = None.
Proof. destruct n; reflexivity. Qed.

Lemma nth_error_cons [A : Type] (x : A) (xs : list A) (n : nat) :
  nth_error (x :: xs) n = match n with O => Some x | S n => nth_error xs n end.
Proof. destruct n; reflexivity. Qed.

Lemma nth_error_cons_0 [A : Type] (x : A) (l : list A) : nth_error (x :: l) 0 = Some x.
Proof. reflexivity. Qed.

Lemma nth_error_cons_succ [A : Type] (x : A) (l : list A) (n : nat) : nth_error (x :: l) (S n) = nth_error l n.
Proof. reflexivity. Qed.

Lemma nth_error_O [A : Type] (l : list A) : nth_error l O = hd_error l.
Proof. destruct l; reflexivity. Qed.

Lemma nth_error_S [A : Type] (l : list A) (n : nat) : nth_error l (S n) = nth_error (tl l) n.
Proof. destruct l, n; reflexivity. Qed.

Lemma unfold_nth_error [A : Type] (l : list A) (n : nat) :
  nth_error l n = match n, l with O, x :: _ => Some x | S n, _ :: l => nth_error l n | _, _ => None end.
Proof. destruct n, l; reflexivity. Qed.

Lemma nth_error_ext [A : Type] (l l' : list A) : (forall n, nth_error l n = nth_error l' n) -> l = l'.
Proof.
  revert l'. induction l as [| a l IH]; intros [| b l'] same; generalize (same 0); simpl; try easy.
  intros [= <-]. f_equal. exact (IH l' (fun n => same (S n))).
Qed.

Lemma nth_error_app [A : Type] (l l' : list A) (n : nat) :
  nth_error (l ++ l') n = if n <? length l then nth_error l n else nth_error l' (n - length l).
Proof. destruct (Nat.ltb_spec n (length l)); [apply nth_error_app1 | apply nth_error_app2]; assumption. Qed.

Lemma nth_error_rev [A : Type] (n : nat) (l : list A) :
  nth_error (rev l) n = if n <? length l then nth_error l (length l - S n) else None.
Proof.
  destruct (Nat.ltb_spec n (length l)) as [inside | outside];
    [| apply nth_error_None; rewrite rev_length; exact outside].
  destruct l as [| d m]; [inversion inside |]. rewrite !(nth_error_nth' _ d), rev_nth; rewrite ?rev_length; trivial.
  lia.
Qed.

Lemma nth_error_firstn [A : Type] (n : nat) (l : list A) (i : nat) :
  nth_error (firstn n l) i = if i <? n then nth_error l i else None.
Proof.
  revert l i. induction n as [| n IH]; intros [| a l] [| i]; trivial; [destruct (S i <? S n); reflexivity | exact (IH l i)].
Qed.

Lemma nth_error_skipn [A : Type] (n : nat) (l : list A) (i : nat) : nth_error (skipn n l) i = nth_error l (n + i).
Proof. revert l. induction n as [| n IH]; intros [| a l]; simpl; auto using nth_error_nil. Qed.

Lemma nth_error_seq (start len n : nat) : nth_error (seq start len) n = if n <? len then Some (start + n) else None.
Proof.
  destruct (Nat.ltb_spec n len); [rewrite (nth_error_nth' _ 0), seq_nth | apply nth_error_None];
    rewrite ?seq_length; trivial.
Qed.

Lemma nth_firstn [A : Type] (n : nat) (l : list A) (i : nat) (d : A) :
  nth i (firstn n l) d = if i <? n then nth i l d else d.
Proof.
  rewrite <- !nth_default_eq. unfold nth_default. rewrite nth_error_firstn. destruct (i <? n); reflexivity.
Qed.

Lemma nth_skipn [A : Type] (n : nat) (l : list A) (i : nat) (d : A) : nth i (skipn n l) d = nth (n + i) l d.
Proof. rewrite <- !nth_default_eq. unfold nth_default. rewrite nth_error_skipn. reflexivity. Qed.

Lemma hd_error_skipn [A : Type] (n : nat) (l : list A) : hd_error (skipn n l) = nth_error l n.
Proof. rewrite <- nth_error_O, nth_error_skipn, Nat.add_0_r. reflexivity. Qed.

Lemma In_iff_nth_error [A : Type] (l : list A) (x : A) : In x l <-> exists n, nth_error l n = Some x.
Proof. split; [apply In_nth_error | intros [n found]; exact (nth_error_In l n found)]. Qed.

Lemma skipn_skipn [A : Type] (x y : nat) (l : list A) : skipn x (skipn y l) = skipn (x + y) l.
Proof. apply nth_error_ext. intros n. rewrite !nth_error_skipn. f_equal. lia. Qed.

Lemma firstn_skipn_middle [A : Type] (n : nat) (l : list A) [x : A] :
  nth_error l n = Some x -> firstn n l ++ x :: skipn (S n) l = l.
Proof.
  revert l.
  induction n as [| n IH]; intros [| a l]; intros [= found]; [subst | exact (f_equal (cons a) (IH l found))].
  reflexivity.
Qed.

Lemma skipn_all_iff [A : Type] (n : nat) (l : list A) : length l <= n <-> skipn n l = nil.
Proof. rewrite <- length_zero_iff_nil, skipn_length. lia. Qed.

Lemma skipn_seq (len start n : nat) : skipn n (seq start len) = seq (start + n) (len - n).
Proof.
  revert len start.
  induction n as [| n IH]; intros [| len] start; simpl; rewrite ?IH, <- ?plus_n_O, <- ?plus_n_Sm; trivial.
Qed.

Lemma map_repeat [A B : Type] (a : A) (n : nat) (f : A -> B) : map f (repeat a n) = repeat (f a) n.
Proof. induction n; simpl; congruence. Qed.

Lemma map_const [A B : Type] (b : B) (l : list A) : map (fun _ => b) l = repeat b (length l).
Proof. induction l; simpl; congruence. Qed.

Lemma rev_repeat [A : Type] (n : nat) (a : A) : rev (repeat a n) = repeat a n.
Proof. induction n as [| n IH]; simpl; [| rewrite IH, <- repeat_cons]; reflexivity. Qed.

Lemma nth_repeat_lt [A : Type] (a : A) [m n : nat] (d : A) : n < m -> nth n (repeat a m) d = a.
Proof. intros inside. apply nth_error_nth, nth_error_repeat, inside. Qed.

Lemma filter_rev [A : Type] (f : A -> bool) (l : list A) : filter f (rev l) = rev (filter f l).
Proof.
  induction l as [| a l IH]; simpl; trivial. rewrite filter_app, IH. simpl. destruct (f a); auto using app_nil_r.
Qed.

Lemma filter_true [A : Type] (l : list A) : filter (fun _ => true) l = l.
Proof. induction l; simpl; congruence. Qed.

Lemma filter_false [A : Type] (l : list A) : filter (fun _ => false) l = nil.
Proof. induction l; trivial. Qed.

Lemma filter_map_swap [A B : Type] (f : B -> bool) (g : A -> B) (l : list A) :
  filter f (map g l) = map g (filter (fun a => f (g a)) l).
Proof. induction l as [| a l IH]; simpl; [| destruct (f (g a)); simpl]; congruence. Qed.

Lemma filter_length [A : Type] (f : A -> bool) (l : list A) :
  length (filter f l) + length (filter (fun x => negb (f x)) l) = length l.
Proof. induction l as [| a l IH]; simpl; [| destruct (f a); simpl]; lia. Qed.

Lemma filter_length_le [A : Type] (f : A -> bool) (l : list A) : length (filter f l) <= length l.
Proof. generalize (filter_length f l). lia. Qed.

Lemma forallb_filter [A : Type] (f : A -> bool) (l : list A) : forallb f (filter f l) = true.
Proof. apply forallb_forall. intros x. apply filter_In. Qed.

Lemma forallb_filter_id [A : Type] (f : A -> bool) (l : list A) : forallb f l = true -> filter f l = l.
Proof. induction l as [| a l IH]; simpl; [| destruct (f a)]; intros all; f_equal; auto; discriminate. Qed.

Lemma partition_as_filter [A : Type] (f : A -> bool) (l : list A) :
  partition f l = (filter f l, filter (fun x => negb (f x)) l).
Proof. induction l as [| a l IH]; simpl; [| rewrite IH; destruct (f a)]; reflexivity. Qed.

Lemma NoDup_app [A : Type] [l1 l2 : list A] :
  NoDup l1 -> NoDup l2 -> (forall a, In a l1 -> ~ In a l2) -> NoDup (l1 ++ l2).
Proof.
  intros first second. induction first as [| a l fresh _ IH]; simpl; intros apart; [exact second |].
  constructor; [rewrite in_app_iff; generalize (apart a); tauto | auto].
Qed.

Lemma NoDup_app_remove_l [A : Type] (l l' : list A) : NoDup (l ++ l') -> NoDup l'.
Proof. induction l; [| inversion 1]; auto. Qed.

Lemma NoDup_app_remove_r [A : Type] (l l' : list A) : NoDup (l ++ l') -> NoDup l.
Proof. induction l; inversion 1; constructor; auto using in_or_app. Qed.

Lemma Forall2_length [A B : Type] [R : A -> B -> Prop] [l : list A] [l' : list B] :
  Forall2 R l l' -> length l = length l'.
Proof. induction 1; simpl; congruence. Qed.

Lemma Forall2_cons_iff [A B : Type] (R : A -> B -> Prop) (x : A) (y : B) (l : list A) (l' : list B) :
  Forall2 R (x :: l) (y :: l') <-> R x y /\ Forall2 R l l'.
Proof. split; [inversion 1 | intros []]; auto. Qed.

Lemma Forall2_impl [A B : Type] [R1 : A -> B -> Prop] (R2 : A -> B -> Prop) :
  (forall a b, R1 a b -> R2 a b) -> forall [l1 l2], Forall2 R1 l1 l2 -> Forall2 R2 l1 l2.
Proof. induction 2; auto. Qed.

Lemma Forall2_flip [A B : Type] [R : A -> B -> Prop] [l1 : list A] [l2 : list B] :
  Forall2 R l1 l2 -> Forall2 (fun b a => R a b) l2 l1.
Proof. induction 1; auto. Qed.

Lemma Forall_Exists_exists_Forall2 [A B : Type] [R : A -> B -> Prop] [l1 : list A] [l2 : list B] :
  Forall (fun a => Exists (R a) l2) l1 -> exists l2', Forall2 R l1 l2' /\ incl l2' l2.
Proof.
  induction 1 as [| a l found _ (m & related & included)]; [exists nil; auto using incl_nil_l |].
  apply Exists_exists in found as (b & member & near). exists (b :: m). auto using incl_cons.
Qed.

End Rocq9.

(** * Older names *)

Notation head := hd_error (only parsing).
Notation tail := tl (only parsing).
Notation app_ass := app_assoc_reverse (only parsing).
Notation ass_app := app_assoc (only parsing).
Notation In_dec := in_dec (only parsing).
Notation In_rev := in_rev (only parsing).
Notation AllS := Forall (only parsing).
Notation In_split := in_split (only parsing).
Notation distr_rev := rev_app_distr (only parsing).
Notation head_cons := hd_error_cons (only parsing).
Notation head_nil := hd_error_nil (only parsing).
Notation rev_acc := rev_append (only parsing).
Notation rev_acc_rev := rev_append_rev (only parsing).

(** * The prelude's names, so that [List.length] and the like resolve *)

Notation list := Coq.Init.Datatypes.list (only parsing).
Notation nil := Coq.Init.Datatypes.nil (only parsing).
Notation cons := Coq.Init.Datatypes.cons (only parsing).
Notation length := Coq.Init.Datatypes.length (only parsing).
Notation app := Coq.Init.Datatypes.app (only parsing).
Notation list_ind := list_ind (only parsing).
Notation list_rec := list_rec (only parsing).
Notation list_rect := list_rect (only parsing).
