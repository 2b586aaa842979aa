/** What `quod lsp` adds to standard LSP. The names and shapes are rocq-lsp's. */

import {
  NotificationType,
  RequestType,
  type Position,
  type Range,
  type VersionedTextDocumentIdentifier,
} from "vscode-languageclient/node";

export const LANGUAGE = "rocq";

/** Neighbours in a context that have the same type and value. */
export interface Hypothesis {
  names: string[];
  def?: string | null;
  ty: string;
}

export interface Goal {
  hyps: Hypothesis[];
  ty: string;
}

export interface Goals {
  goals: Goal[];
  /** For each bullet and brace, innermost first, the goals before and after it. */
  stack: [Goal[], Goal[]][];
  shelf: Goal[];
  given_up: Goal[];
}

export interface GoalsAnswer {
  /** Absent outside proofs. After an error, the last good ones. */
  goals?: Goals | null;
  messages: { text: string }[];
  error?: string | null;
}

interface GoalsParameters {
  textDocument: VersionedTextDocumentIdentifier;
  position: Position;
  pp_format: "Str";
  /** Stop before the sentence that the position is inside. */
  mode: "Prev";
}

export interface FileProgress {
  textDocument: VersionedTextDocumentIdentifier;
  processing: { range: Range }[];
}

export const goalsRequest = new RequestType<GoalsParameters, GoalsAnswer, void>("proof/goals");
export const progressNotification = new NotificationType<FileProgress>("$/coq/fileProgress");
