const FIELDS = "command file_path notebook_path url pattern query skill description task_name".split(" ");

/** The field of a tool's input that best says what the call is about. Its text may hold a secret. */
export function subjectOf(input: Record<string, unknown>): { field: string; text: string } | undefined {
  for (const field of FIELDS) {
    const text = input[field];
    if (text && typeof text === "string") return { field, text };
  }
  return undefined;
}
