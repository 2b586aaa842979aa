Definition same : @eq Type Prop Set := eq_refl. (* error *)
