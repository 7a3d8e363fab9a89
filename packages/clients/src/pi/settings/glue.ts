/** pi calls the default export, and again after a reload or a change of session. The user's own `!` commands are no tool calls. */
export const GLUE: string = String.raw`export default function (pi) {
  const SOURCES = { new: "clear", resume: "resume", fork: "resume" };
  const joined = (...texts) => texts.flat().filter(Boolean).join("\n\n");
  const printable = (text) => text.replace(/[\0-\x08\x0b-\x1f\x7f-\x9f]/g, "\ufffd");
  const message = (content, display = false) => ({ customType: "kit", content, display });
  const addContext = (text) => text && pi.sendMessage(message(text), { triggerTurn: false });
  const triggerOf = ({ reason }) => (reason === "manual" ? "manual" : "auto");
  // By id: the context that waits for a call's result, and whether the call makes a new file.
  const calls = new Map();
  let kit, halted, hasStopped, promptContext, compactWarning;

  function tell(ctx, text, isOnScreen = ctx.hasUI) {
    if (text && isOnScreen) ctx.ui.notify(printable(text), "warning");
    else if (text) process.stderr.write(printable(text) + "\n");
  }

  async function ask(name, ctx, fields, isOnScreen) {
    const session = { session_id: ctx.sessionManager.getSessionId(), transcript_path: ctx.sessionManager.getSessionFile() ?? "" };
    const reply = await (kit ??= connect(ctx.cwd)).ask(name, { ...session, has_ui: ctx.hasUI, ...fields });
    tell(ctx, joined(reply.systemMessage, reply.stopReason), isOnScreen);
    if (name !== "UserPromptSubmit") halted ??= reply.stopReason;
    return reply;
  }

  const callOf = ({ toolName, toolCallId, input }) => ({ tool_name: toolName, tool_input: input, tool_use_id: toolCallId });

  async function start(ctx, source) {
    const reply = await ask("SessionStart", ctx, { source, model: ctx.model?.id });
    addContext(reply.additionalContext);
    return reply;
  }

  // The question shows the call, since one from a script is nowhere on the screen.
  function approves(ctx, { toolName, input }, reason) {
    const subject = { bash: input.command, powershell: input.command, write: input.path, edit: input.path }[toolName] ?? JSON.stringify(input);
    const shown = subject.length > 2000 ? subject.slice(0, 2000) + " [and " + (subject.length - 2000) + " more characters]" : subject;
    return ctx.ui.confirm("Allow this call?", printable(joined(toolName + ": " + shown, reason)), { signal: ctx.signal });
  }

  pi.on("session_start", async ({ reason }, ctx) => {
    const isOld = ctx.sessionManager.getEntries().some(({ type }) => type === "message");
    if (reason !== "reload") await start(ctx, SOURCES[reason] ?? (isOld ? "resume" : "startup"));
  });

  pi.on("input", async ({ text, source, streamingBehavior }, ctx) => {
    promptContext = undefined;
    // What an extension has written is not the user's prompt.
    if (source === "extension") return;
    const { decision, reason, stopReason, additionalContext } = await ask("UserPromptSubmit", ctx, { prompt: text });
    if (decision === "block" && !stopReason) tell(ctx, reason);
    if (decision === "block" || stopReason) return { action: "handled" };
    hasStopped = false;
    // A prompt that is typed while the agent works starts no run of its own.
    if (streamingBehavior) addContext(additionalContext);
    else promptContext = additionalContext;
  });

  pi.on("before_agent_start", () => {
    const text = promptContext;
    promptContext = undefined;
    return text && { message: message(text) };
  });

  // A halt ends the turn here, before the model is asked again. Any sooner, the calls' results would be lost.
  pi.on("turn_start", (_, ctx) => void (halted && ctx.abort()));

  pi.on("tool_call", async (event, ctx) => {
    if (halted) return { block: true, reason: halted };
    const { decision, reason, stopReason, additionalContext } = await ask("PreToolUse", ctx, callOf(event));
    if (decision === "deny" || stopReason) return { block: true, reason: joined(reason ?? stopReason, additionalContext) };
    if (decision === "ask" && !(await approves(ctx, event, reason))) return { block: true, reason: joined("The user refused this call.", reason, additionalContext) };
    const file = event.toolName === "write" && String(event.input.path).replace(/^~(?=[\\/])/, () => createRequire(SHIM)("node:os").homedir());
    calls.set(event.toolCallId, { contexts: [additionalContext], created: file && !fs.existsSync(path.resolve(ctx.cwd, file)) });
  });

  pi.on("tool_result", async (event, ctx) => {
    const { contexts = [], created } = calls.get(event.toolCallId) ?? {};
    calls.delete(event.toolCallId);
    const fields = { ...callOf(event), tool_result: { content: event.content, created }, is_interrupt: event.isError ? ctx.signal?.aborted === true : undefined };
    const { reason, additionalContext, updatedOutput } = await ask(event.isError ? "PostToolUseFailure" : "PostToolUse", ctx, fields);
    // The result of a script's call goes to the script, so what is meant for the model waits for the script's own.
    const script = calls.get(event.parentToolCallId);
    script?.contexts.push(...contexts, reason, additionalContext);
    const added = script ? "" : joined(contexts, reason, additionalContext);
    // Otherwise the transcript would not tell a new file from one that was overwritten.
    const details = created && !event.isError ? { ...event.details, created } : undefined;
    if (updatedOutput !== undefined) return { details, content: [{ type: "text", text: joined(updatedOutput, added) }] };
    return added ? { details, content: [...event.content, { type: "text", text: "\n" + added }], structuredContent: event.structuredContent } : { details };
  });

  pi.on("agent_before_settle", async ({ outcome, entries, context }, ctx) => {
    if (outcome !== "completed" || halted) return;
    const said = context.contextMessages.findLast(({ role }) => role === "assistant")?.content ?? [];
    const { decision, reason } = await ask("Stop", ctx, { stop_hook_active: hasStopped === true, last_assistant_message: joined(said.map(({ text }) => text)) });
    // Whoever keeps the agent going, the next stop is a repeated one.
    hasStopped = true;
    if (decision === "block") return { entries: [...entries, { type: "custom_message", ...message(reason, true) }], continue: true };
  });

  pi.on("agent_settled", () => {
    halted = hasStopped = undefined;
    calls.clear();
  });

  pi.on("session_before_compact", async (event, ctx) => {
    const { decision, reason, systemMessage } = await ask("PreCompact", ctx, { trigger: triggerOf(event), custom_instructions: event.customInstructions ?? null });
    compactWarning = systemMessage;
    if (decision !== "block") return;
    tell(ctx, reason);
    return { cancel: true };
  });

  pi.on("session_compact", async (event, ctx) => {
    const { systemMessage } = await ask("PostCompact", ctx, { trigger: triggerOf(event), compact_summary: event.compactionEntry.summary });
    const warnings = joined(compactWarning, systemMessage, (await start(ctx, "compact")).systemMessage);
    // The terminal UI is about to draw the chat anew, without its warnings, and no event says when it has.
    if (warnings && ctx.hasUI && ctx.mode !== "rpc") setTimeout(tell, 1000, { hasUI: true, ui: ctx.ui }, warnings).unref();
  });

  pi.on("session_shutdown", async ({ reason }, ctx) => {
    // When pi quits, its screen has gone already.
    if (reason !== "reload") await ask("SessionEnd", ctx, { reason: SOURCES[reason] ?? "other" }, ctx.hasUI && reason !== "quit");
    kit = kit?.close();
  });
}
`;
