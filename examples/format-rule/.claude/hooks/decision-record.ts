import type { PreToolUseMdFormatHook } from "@kit/format";

const format: PreToolUseMdFormatHook = {
  files: ["/docs/decisions/*.md"],
  headings: [
    { matcher: "Context" },
    { matcher: "Options", required: false, subheadings: [{ matcher: "*" }] },
    { matcher: "Decision" },
    { matcher: "Consequences" },
  ],
};

export default format;
