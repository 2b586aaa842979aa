(** Vectors under one name, meant to be used qualified: [Vector.t], [Vector.map]. *)

Require Coq.Vectors.Fin Coq.Vectors.VectorDef Coq.Vectors.VectorSpec Coq.Vectors.VectorEq.

Include VectorDef.
Include VectorSpec.
Include VectorEq.
