Class Default := { default : nat }.
Axiom unregistered : Default.
Fail Definition early := default.
Context {registered : Default}.
Definition late := default.
Goal late = @default registered. reflexivity. Qed.
