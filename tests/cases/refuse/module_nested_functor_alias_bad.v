Module Type Flag. Parameter flag : bool. End Flag.
Module Yes. Definition flag := true. End Yes.
Module No. Definition flag := false. End No.
Module Outer. Module Copy (F : Flag). Definition flag := F.flag. End Copy. End Outer.
Module Alias := Outer.
Module A := Alias.Copy Yes.
Module B := Alias.Copy No.
Definition same : A.flag = B.flag := eq_refl. (* error *)
