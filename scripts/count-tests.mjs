// Prints the counts in a vitest JSON report as one line, and exits 1 if anything failed.
import { readFileSync } from "node:fs";

const text = readFileSync(process.argv[2], "utf8");
if (!text) {
  console.log("The tests did not run, which counts as one failure.\n0 passed, 1 failed");
  process.exit(1);
}

const report = JSON.parse(text);
// A file that cannot be loaded has no tests to fail.
const brokenFiles = report.testResults.filter(
  (file) => file.status === "failed" && !file.assertionResults.some((test) => test.status === "failed"),
);
const failed = report.numFailedTests + brokenFiles.length;
const skipped = report.numPendingTests + report.numTodoTests;

console.log(`${report.numPassedTests} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`);
process.exitCode = failed > 0 ? 1 : 0;
