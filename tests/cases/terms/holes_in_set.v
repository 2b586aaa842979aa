(* A template type over holes is a Set when it has to be. *)
Definition first (X Y : Set) (x : X) (y : Y) := x.
Definition none : option nat := first _ _ None tt.
Definition pair_of_lists : list bool * list nat := first _ _ (nil, nil) tt.
Check @cons (nat * nat).
