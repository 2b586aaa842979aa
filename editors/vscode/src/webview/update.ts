import type { GoalsAnswer } from "../protocol";

/** What the extension tells the goals page. */
export type Update =
  { kind: "waiting" } | { kind: "notice"; text: string } | { kind: "answer"; place: string; answer: GoalsAnswer };
