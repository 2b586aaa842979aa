Fixpoint spend (n : nat) : bool := match n with O => true | S k => andb (spend k) (spend k) end.
Section Known.
  Let flag := true.
  Lemma flagged : (if spend 16 then flag else true) = true.
  Proof.
    change_no_check true in (value of flag).
    vm_compute. reflexivity.
  Qed.
End Known.
