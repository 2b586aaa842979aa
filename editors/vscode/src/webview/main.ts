/** The goals page. Everything from the server enters it as text nodes. */

import type { Goal, Goals, GoalsAnswer, Hypothesis } from "../protocol";
import type { Update } from "./update";

/** The groups that the user has opened, which stay open as the cursor moves. */
const openGroups = new Set<string>();

function element(tag: keyof HTMLElementTagNameMap, className: string, ...children: (Node | string)[]): HTMLElement {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

function hypothesis({ names, def, ty }: Hypothesis): HTMLElement {
  const label = element("span", "", element("span", "names", names.join(", ")), def ? " :=" : " :");
  return element("div", "hypothesis", label, element("pre", "", def ? `${def} : ${ty}` : ty));
}

/** A goal whose context is folded away, so that only its conclusion shows. */
function foldedGoal({ hyps, ty }: Goal, title: string): HTMLElement {
  const context = element("details", "", element("summary", "", title), ...hyps.map(hypothesis));
  return element("section", "goal", context, element("pre", "conclusion", ty));
}

function currentGoal({ hyps, ty }: Goal): HTMLElement {
  return element("section", "goal current", ...hyps.map(hypothesis), element("pre", "conclusion", ty));
}

function group(title: string, goals: Goal[], isForcedOpen = false): HTMLElement[] {
  if (goals.length === 0) {
    return [];
  }
  const summary = element("summary", "", `${title} (${goals.length})`);
  const node = element(
    "details",
    "group",
    summary,
    ...goals.map((goal, index) => foldedGoal(goal, `Goal ${index + 1}`)),
  );
  node.toggleAttribute("open", isForcedOpen || openGroups.has(title));
  summary.addEventListener("click", () =>
    node.hasAttribute("open") ? openGroups.delete(title) : openGroups.add(title),
  );
  return [node];
}

function unfocused({ stack }: Goals): Goal[] {
  return stack.flat(2);
}

function heading(goals: Goals): string {
  const count = goals.goals.length;
  if (count > 0) {
    return count === 1 ? "1 goal" : `${count} goals`;
  }
  const remaining = unfocused(goals).length + goals.shelf.length + goals.given_up.length;
  return remaining > 0 ? "No focused goals" : "No more goals";
}

function goalSections(goals: Goals): HTMLElement[] {
  const nothingFocused = goals.goals.length === 0;
  return [
    ...goals.goals.map((goal, index) => (index === 0 ? currentGoal(goal) : foldedGoal(goal, `Goal ${index + 1}`))),
    ...group("Unfocused", unfocused(goals), nothingFocused),
    ...group("Shelved", goals.shelf, nothingFocused),
    ...group("Given up", goals.given_up, nothingFocused),
  ];
}

function answerSections(place: string, { goals, messages, error }: GoalsAnswer): HTMLElement[] {
  const title = element("h1", "", goals ? heading(goals) : "Not in a proof");
  return [
    element("header", "", title, element("span", "place", place)),
    ...(error ? [element("pre", "error", error)] : []),
    ...messages.map(({ text }) => element("pre", "message", text)),
    ...(goals ? goalSections(goals) : []),
  ];
}

window.addEventListener("message", ({ data: update }: MessageEvent<Update>) => {
  document.body.ariaBusy = String(update.kind === "waiting");
  if (update.kind === "notice") {
    document.body.replaceChildren(element("p", "notice", update.text));
  } else if (update.kind === "answer") {
    document.body.replaceChildren(...answerSections(update.place, update.answer));
    // A long context must not push the conclusion out of sight.
    document.querySelector(".current .conclusion")?.scrollIntoView({ block: "nearest" });
  }
});

acquireVsCodeApi().postMessage("loaded");
