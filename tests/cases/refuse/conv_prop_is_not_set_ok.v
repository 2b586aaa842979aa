Definition same : @eq Type Prop Prop := eq_refl.
