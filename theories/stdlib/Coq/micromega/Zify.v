(** The step that [lia] and [nia] take before they read the goal. A script redefines it with [::=]. *)

Ltac zify_post_hook := idtac.
