import { validateMarkdownFormat } from "@kit/format";

const format = { files: ["*.md"], headings: [{ matcher: "Project" }, { matcher: "Overview" }] };
console.log((await validateMarkdownFormat("---\nname: a\n---\n# Project\n", format)).summary);
