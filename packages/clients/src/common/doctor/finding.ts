/** The kind of a {@link Finding}. */
export type FindingCode =
  | "file-dropped"
  | "entry-invalid"
  | "hooks-disabled"
  | "unknown-event"
  | "matcher"
  | "timeout"
  | "shell"
  | "variable"
  | "relative-path"
  | "program"
  | "config"
  | "does-not-load"
  | "out-of-step"
  | "kit-not-found"
  | "kit-crashes"
  | "kit-folder"
  | "kit-version"
  | "engine"
  | "plugin"
  | "unguarded-session"
  | "resident"
  | "trust"
  | "incompatible"
  | "client-version"
  | "rewrite-across-scopes";

/** Something that keeps a hook from running as its author meant. */
export interface Finding {
  /** A fault is certain to matter. A warning may be as intended. */
  severity: "fault" | "warning";
  code: FindingCode;
  file: string;
  /** Where in the file, such as `hooks.PreToolUse[0].matcher`. */
  place?: string;
  problem: string;
  cure: string;
}

/** A finding whose file is for the caller to add. */
export type Remark = Omit<Finding, "file">;

export function fault(code: FindingCode, problem: string, cure: string): Remark {
  return { severity: "fault", code, problem, cure };
}

export function warning(code: FindingCode, problem: string, cure: string): Remark {
  return { severity: "warning", code, problem, cure };
}

/** A fault in a matcher, or in a name in one. */
export function neverMatches(text: string, why: string, cure: string): Remark[] {
  return [fault("matcher", `"${text}" never matches: ${why}.`, cure)];
}

export function at(place: string, remarks: Remark | Remark[]): Remark[] {
  return [remarks].flat().map((remark) => ({ ...remark, place }));
}

export function inFile(file: string, remarks: Remark | Remark[]): Finding[] {
  return [remarks].flat().map((remark) => ({ ...remark, file }));
}

/** One remark for each problem. */
export function unique(remarks: readonly Remark[]): Remark[] {
  return [...new Map(remarks.map((remark) => [remark.problem, remark])).values()];
}
