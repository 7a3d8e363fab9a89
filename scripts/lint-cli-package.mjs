// `publint --strict` for the CLI, less one rule. It takes the libraries' manifests in dist/packages for ignored, but a
// project forwards to those folders, and Node then reads them.
import { publint } from "publint";
import { formatMessage } from "publint/utils";

const { messages, pkg } = await publint({ strict: true });
const faults = messages.filter(({ type, code }) => type === "error" && code !== "NESTED_PACKAGE_JSON_FIELD_IGNORED");
for (const fault of faults) console.error(formatMessage(fault, pkg));
process.exitCode = faults.length > 0 ? 1 : 0;
