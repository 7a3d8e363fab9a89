/** The core of every shim. `Settings.glue` describes `connect`, and serve-shim.ts in @kit/bridge the other end. */
export const CONNECT: string = String.raw`// Never the current folder's, which Windows would try first. Under Bun, process.execPath is the client itself.
function findNode() {
  const folders = (process.env.PATH ?? "").replaceAll('"', "").split(path.delimiter).filter(path.isAbsolute);
  const files = folders.map((dir) => path.join(dir, process.platform === "win32" ? "node.exe" : "node"));
  return files.find((file) => fs.existsSync(file)) ?? (process.versions.bun ? undefined : process.execPath);
}

function startKit({ project, notFound }, start) {
  const [node, kit] = [findNode(), findKit(SCOPE, project)];
  if (!node || !kit) throw new Error(node ? notFound : NO_NODE);
  const program = path.join(kit, "dist/shim-host.js");
  if (!fs.existsSync(program))
    throw new Error("The kit in " + kit + " is too old, so its hooks cannot run. Upgrade it.");
  const child = spawn(node, [program, SCOPE, CLIENT, project, start], { cwd: project || start, windowsHide: true });
  const waiting = new Map();
  let [lastId, rest, printed] = [0, "", ""];
  new Promise((resolve) => {
    child.on("error", (error) => resolve(error.message));
    child.on("exit", (code, signal) => setTimeout(() => resolve(printed.trim() || (signal ?? "code " + code)), 20));
  }).then((why) => {
    for (const settle of waiting.values())
      settle(new Error("kit stopped, so its hooks cannot run (" + why + "). Run: kit doctor"));
    kept.isGone = true;
  });
  child.stdin.on("error", () => {});
  child.stderr.setEncoding("utf8").on("data", (text) => (printed = (printed + text).slice(-1000)));
  child.stdout.setEncoding("utf8").on("data", (text) => {
    const lines = (rest + text).split("\n");
    rest = lines.pop();
    for (const line of lines) waiting.get(Number.parseInt(line))?.(line.slice(line.indexOf(" ") + 1));
  });
  // Only a call that waits keeps the client alive. kit ends when its stdin does.
  for (const handle of [child, child.stdin, child.stdout, child.stderr]) handle.unref?.();
  const kept = {
    close: () => void child.stdin.end(),
    send: (event, payload) =>
      new Promise((resolve, reject) => {
        const [id, timer] = [++lastId, setInterval(() => {}, 60_000)];
        waiting.set(id, (answer) => {
          waiting.delete(id);
          clearInterval(timer);
          (answer instanceof Error ? reject : resolve)(answer);
        });
        child.stdin.write(id + " " + event + " " + payload + "\n");
      }),
  };
  return kept;
}

// Whether an event must be held when kit gives no answer. A config that tells nothing may have a guard.
function isGuarded(event, configs) {
  try {
    const hooks = configs.flatMap((file) => JSON.parse(read(file).trim()).hooks ?? []);
    const installed = hooks.filter((hook) => hook.enabled !== false && (hook.file || hook.template));
    const specs = installed.flatMap(({ declares }) => (declares?.length ? declares : { on: ["PreToolUse"] }));
    const holds = (spec) => spec.onFailure === "block" || (event === "PreToolUse" && spec.onFailure !== "continue");
    if (specs.length > 0) return specs.some((spec) => spec.on.includes(event) && holds(spec));
  } catch {}
  return event === "PreToolUse";
}

// By a call's input: the shims that have judged it. The user's and a project's each have a kit of their own.
const judges = (globalThis[Symbol.for("kit.judges")] ??= new WeakMap());

function connect(start) {
  let place, kit, hasWarned;
  const configs = () =>
    place.configDirs
      .flatMap((dir) => ["kit.json", "kit.local.json"].map((name) => path.join(dir, name)))
      .filter((file) => fs.existsSync(file));

  async function send(event, fields) {
    try {
      place ??= locate(start);
      // kit has been uninstalled, or this branch does not use it.
      if (!fs.existsSync(SHIM) && configs().length === 0) return {};
      const payload = JSON.stringify({ hook_event_name: event, shim: CLIENT, cwd: start, ...fields });
      const attempt = async () => (kit = kit && !kit.isGone ? kit : startKit(place, start)).send(event, payload);
      return JSON.parse((await attempt().catch(attempt)) || "{}");
    } catch ({ message }) {
      const refusal = { PreToolUse: "deny", UserPromptSubmit: "block" }[event];
      if (refusal && (!place || isGuarded(event, configs()))) return { decision: refusal, reason: message };
      return hasWarned ? {} : ((hasWarned = true), { systemMessage: message });
    }
  }

  async function ask(event, fields) {
    const reply = await send(event, fields);
    const input = fields.tool_input;
    if (event !== "PreToolUse" || Object(input) !== input) return reply;
    const earlier = judges.get(input) ?? [];
    judges.set(input, [...earlier, send]);
    if (!reply.updatedInput) return reply;
    for (const judge of earlier) {
      const { decision, reason, stopReason } = await judge(event, { ...fields, tool_input: reply.updatedInput });
      if (decision === "deny") return { ...reply, decision, reason, stopReason };
      if (decision === "ask")
        Object.assign(reply, { decision, reason: [reply.reason, reason].filter(Boolean).join("\n\n") });
    }
    for (const key of Object.keys(input)) delete input[key];
    Object.assign(input, reply.updatedInput);
    return reply;
  }

  return { ask, close: () => (kit = kit?.close()) };
}`;
