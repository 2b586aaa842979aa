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

Lemma nth_error_nil [A : Type] (n : nat) : nth_error (@nil A) n = None.
Proof. destruct n; reflexivity. Qed.

Lemma nth_default_eq [A : Type] (n : nat) (l : list A) (d : A) : nth_default d l n = nth n l d.
Proof. revert l. induction n as [|n IH]; intros [|x l]; try reflexivity. exact (IH l). Qed.

Lemma nth_error_nth [A : Type] (l : list A) (n : nat) [x : A] (d : A) :
  nth_error l n = Some x -> nth n l d = x.
Proof. intros found. rewrite <- nth_default_eq. unfold nth_default. rewrite found. reflexivity. Qed.

Lemma nth_error_None [A : Type] (l : list A) (n : nat) : nth_error l n = None <-> length l <= n.
Proof.
  revert n. induction l as [|x l IH]; intros n.
  - split; intros _; [exact (le_0_n n) | apply nth_error_nil].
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

Lemma Exists_exists [A : Type] (P : A -> Prop) (l : list A) :
  Exists P l <-> (exists x : A, In x l /\ P x).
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

Lemma Forall_forall [A : Type] (P : A -> Prop) (l : list A) :
  Forall P l <-> (forall x : A, In x l -> P x).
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

Lemma Forall2_length [A B : Type] [R : A -> B -> Prop] [l : list A] [l' : list B] :
  Forall2 R l l' -> length l = length l'.
Proof.
  intros related. induction related as [|x y l l' _ _ IH]; [reflexivity | exact (eq_S _ _ IH)].
Qed.

Lemma Forall2_impl [A B : Type] [R1 : A -> B -> Prop] (R2 : A -> B -> Prop) :
  (forall (a : A) (b : B), R1 a b -> R2 a b) ->
  forall (l1 : list A) (l2 : list B), Forall2 R1 l1 l2 -> Forall2 R2 l1 l2.
Proof. intros implies l1 l2 related. induction related; constructor; auto. Qed.
Arguments Forall2_impl [A B R1] R2 _ [l1 l2] _.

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

(** * Hints *)

#[global] Hint Constructors Exists Forall Forall2 : core.

#[global] Hint Resolve app_assoc app_assoc_reverse app_comm_cons app_nil_end : datatypes.
#[global] Hint Resolve app_cons_not_nil app_eq_unit app_inj_tail nil_cons : datatypes.
#[global] Hint Immediate app_eq_nil : datatypes.
#[global] Hint Resolve in_eq in_cons in_inv in_nil in_app_or in_or_app : datatypes.
#[global] Hint Resolve incl_refl incl_tl incl_tran incl_appl incl_appr : datatypes.
#[global] Hint Resolve incl_cons incl_app incl_map : datatypes.

(** * The names of Rocq 9 *)

Notation length_app := app_length (only parsing).
Notation length_rev := rev_length (only parsing).
Notation length_map := map_length (only parsing).
Notation length_combine := combine_length (only parsing).
Notation length_firstn := firstn_length (only parsing).
Notation length_skipn := skipn_length (only parsing).
Notation length_seq := seq_length (only parsing).
Notation firstn_0 := firstn_O (only parsing).
Notation skipn_0 := skipn_O (only parsing).

(** * Older names *)

Notation head := hd_error (only parsing).
Notation tail := tl (only parsing).
Notation app_ass := app_assoc_reverse (only parsing).
Notation ass_app := app_assoc (only parsing).
Notation In_dec := in_dec (only parsing).
Notation In_rev := in_rev (only parsing).

(** * The prelude's names, so that [List.length] and the like resolve *)

Notation list := Coq.Init.Datatypes.list (only parsing).
Notation nil := Coq.Init.Datatypes.nil (only parsing).
Notation cons := Coq.Init.Datatypes.cons (only parsing).
Notation length := Coq.Init.Datatypes.length (only parsing).
Notation app := Coq.Init.Datatypes.app (only parsing).
