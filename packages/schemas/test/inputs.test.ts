import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as schemas from "../src/index.ts";
import { payload, payloadNames } from "./payloads.ts";

const { hookEventNames, isHookEventName, isHookInputOfType, parseHookInput, validateHookInput, ValidationError } =
  schemas;

const fault = (input: unknown) => validateHookInput(input).error?.message;

// These three were not captured from the client, so they follow the SDK's declarations.
const uncaptured = [
  payload("PreToolUse.Bash", { hook_event_name: "PermissionDenied", reason: "Too risky." }),
  payload("Setup", { hook_event_name: "TeammateIdle", teammate_name: "ada", team_name: "team" }),
  payload("Setup", { hook_event_name: "DirectoryAdded", directory: "/home/dev/other", source: "slash_command" }),
];
const samples = [...payloadNames.map((name) => payload(name)), ...uncaptured];

describe("validateHookInput", () => {
  test.each(payloadNames)("accepts %s and changes nothing", (name) => {
    expect(validateHookInput(payload(name))).toEqual({ success: true, data: payload(name) });
  });

  test("keeps unknown fields at any depth", () => {
    const input = payload("PreToolUse.Bash", {
      later: 1,
      effort: { level: "low", later: 2 },
      tool_input: { command: "ls", later: 3 },
    });
    expect(validateHookInput(input).data).toEqual(input);
  });

  test.each(["mcp__db__query", "FutureTool", "bash", "constructor", "__proto__"])(
    "accepts the unknown tool %s",
    (tool_name) => {
      expect(
        fault(payload("PostToolUse.Bash", { tool_name, tool_input: { command: 1 }, tool_response: 2 })),
      ).toBeUndefined();
    },
  );

  test("accepts invalid arguments in a batch, which is where the client reports them", () => {
    const tool_calls = [{ tool_name: "Bash", tool_input: {}, tool_use_id: "toolu_1" }];
    expect(fault(payload("PostToolBatch", { tool_calls }))).toBeUndefined();
  });

  test.each<[unknown, string]>([
    [null, "Invalid hook input: expected object, got null"],
    [{}, "Invalid hook input: hook_event_name: missing, expected string"],
    [{ hook_event_name: "preToolUse" }, 'Invalid hook input: hook_event_name: "preToolUse" is not a known event'],
    [
      payload("Stop", { stop_hook_active: "no", cwd: undefined }),
      "Invalid Stop input: cwd: missing, expected string; stop_hook_active: expected boolean, got string",
    ],
    [
      payload("Setup", { trigger: "boot" }),
      'Invalid Setup input: trigger: expected "init" or "maintenance", got "boot"',
    ],
    [
      payload("PreToolUse.Bash", { tool_input: [] }),
      "Invalid PreToolUse input: tool_input: expected object, got array",
    ],
    [
      payload("PermissionRequest.Bash", { tool_input: { command: 1 } }),
      "Invalid PermissionRequest input: tool_input.command: expected string, got number",
    ],
    [
      payload("PreToolUse.TodoWrite", { tool_input: { todos: [{ content: "a", status: "pending" }] } }),
      "Invalid PreToolUse input: tool_input.todos[0].activeForm: missing, expected string",
    ],
    [
      payload("PostToolUse.Bash", { tool_response: "hello" }),
      "Invalid PostToolUse input: tool_response: expected object, got string",
    ],
    [
      payload("PostToolUse.Read", { tool_response: { type: "pdf", file: { filePath: "a", base64: "" } } }),
      "Invalid PostToolUse input: tool_response.file.originalSize: missing, expected number",
    ],
    [
      payload("PostToolUse.Bash", { tool_name: "Artifact", tool_response: { unwatch: { url: "a" } } }),
      "Invalid PostToolUse input: tool_response.unwatch.was_watching: missing, expected boolean",
    ],
  ])("names the field and the cause (%#)", (input, message) => {
    expect(fault(input)).toBe(message);
  });

  test("keeps the message short and printable, and every issue in the list", () => {
    const { error } = validateHookInput(
      payload("InstructionsLoaded", { memory_type: "\u001b\u009b".repeat(5000), globs: Array(1000).fill(1) }),
    );
    expect(error?.issues).toHaveLength(1001);
    expect(error?.message).toMatch(/^\P{Cc}{1,1000}and 991 more$/u);
  });

  test("whatever one field is changed to, the event is kept as it is or the fault is explained", async () => {
    const damaged = fc
      .constantFrom(...samples)
      .chain((sample) =>
        fc
          .tuple(fc.constantFrom(...Object.keys(sample)), fc.jsonValue({ maxDepth: 2 }))
          .map(([key, value]) => ({ key, input: { ...sample, [key]: value } })),
      );
    await fc.assert(
      fc.property(damaged, ({ key, input }) => {
        const result = validateHookInput(input);
        return result.success
          ? Object.keys(result.data).length === Object.keys(input).length
          : result.error.issues.every(({ path }) => path.startsWith(key));
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

describe("parseHookInput", () => {
  test("takes an object or its JSON text", () => {
    const stop = payload("Stop");
    expect(parseHookInput(stop, "Stop")).toEqual(stop);
    expect(parseHookInput(`\uFEFF${JSON.stringify(stop)}\r\n`, "Stop")).toEqual(stop);
  });

  test("throws for another event, a bad field or bad JSON", () => {
    expect(() => parseHookInput(payload("Setup"), "Stop")).toThrow(
      /^Invalid Stop input: hook_event_name: expected "Stop", got "Setup"$/,
    );
    expect(() => parseHookInput(payload("Stop", { cwd: 1 }), "Stop")).toThrow("cwd: expected string, got number");
    expect(() => parseHookInput("{", "Stop")).toThrow(ValidationError);
  });
});

describe("guards", () => {
  test.each(hookEventNames)("is%sInput accepts its own event and no other", (name) => {
    const guard = { ...schemas }[`is${name}Input` as const];
    const own = samples.filter((sample) => sample.hook_event_name === name);
    expect(own).not.toEqual([]);
    expect(samples.filter((sample) => guard(sample))).toEqual(own);
  });

  test("the right name is not enough", () => {
    expect(isHookInputOfType({ hook_event_name: "Stop" }, "Stop")).toBe(false);
  });

  test("only exact event names are event names", () => {
    expect(["Stop", "stop", "toString", "", undefined, ["Stop"]].filter(isHookEventName)).toEqual(["Stop"]);
  });
});
