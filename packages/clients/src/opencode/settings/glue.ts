/** OpenCode takes every export for a plugin, and drops a file that exports anything but functions. */
export const GLUE: string = String.raw`export const Kit = async ({ client, directory }) => {
  const kit = connect(directory);
  const [sessions, calls, running] = [new Map(), new Map(), new Set()];
  const FEEDBACK = "<stop_hook_feedback>";
  const feedback = (reason) => [{ type: "text", text: FEEDBACK + "\n" + reason + "\n</stop_hook_feedback>" }];
  const joined = (...texts) => texts.flat().filter(Boolean).join("\n\n");
  // The terminal UI runs plugins in a worker thread. Anywhere else nobody may be there to see a toast.
  const hasScreen = !createRequire(SHIM)("node:worker_threads").isMainThread;
  // "opencode run" exits as soon as the agent is idle.
  const endsAtStop =
    !hasScreen &&
    process.argv.includes("run") &&
    !process.argv.some((word) => word === "-i" || word === "--interactive");
  let config = {};
  let shell = process.platform === "win32" ? "powershell" : "bash";

  function tell(message) {
    if (!message) return;
    if (!hasScreen) process.stderr.write(message + "\n");
    client.tui.showToast({ body: { title: "kit", message, variant: "warning", duration: 15_000 } }).catch(() => {});
  }

  // A subagent has a session of its own. To hooks it belongs to the session that started it.
  function sessionOf(id, created) {
    const learn = async (info) => {
      const parent = info?.parentID && (await sessionOf(info.parentID));
      return { id, root: parent?.root ?? id, parent, source: created ? "startup" : "resume", contexts: [] };
    };
    const info = () =>
      created ??
      client.session.get({ path: { id } }).then(
        ({ data }) => data,
        () => {},
      );
    if (!sessions.has(id)) sessions.set(id, Promise.resolve(info()).then(learn));
    return sessions.get(id);
  }

  async function ask(event, session, fields) {
    const agent = session.parent && { agent_id: session.id, agent_type: session.prompt?.agent };
    const reply = await kit.ask(event, { session_id: session.root, ...agent, ...fields });
    tell(joined(reply.systemMessage, reply.stopReason));
    if (reply.stopReason && event !== "Stop" && event !== "UserPromptSubmit")
      (await sessionOf(session.root)).halted = reply.stopReason;
    return reply;
  }

  const callOf = ({ tool, callID }, args) => ({
    tool_name: tool,
    tool_input: args,
    tool_use_id: callID,
    shell,
    mcp_servers: Object.keys(config.mcp ?? {}),
  });
  const stopOf = (session) => ({ stop_hook_active: session.wasBlocked, last_assistant_message: session.said });

  async function onIdle(session) {
    for (const [id, call] of calls) if (call.session === session) calls.delete(id);
    if (session.parent) return;
    // An error, a halt or an interruption is no stop, and OpenCode may say twice that it is idle.
    const isStop = session.isWorking && !session.halted;
    Object.assign(session, { isWorking: false, halted: undefined });
    if (!isStop) return;
    const { decision, reason } = await ask("Stop", session, stopOf(session));
    if (decision !== "block") return;
    if (!endsAtStop)
      return void (await client.session.promptAsync({
        path: { id: session.id },
        body: { ...session.prompt, parts: feedback(reason) },
      }));
    tell(
      joined(
        reason,
        "kit: opencode run ends at the first stop, so the agent was not told. Tell it with: opencode run --session " +
          session.id,
      ),
    );
    process.exitCode = 1;
  }

  async function onPermission({ id, sessionID, tool }) {
    const { session, fields, approved } = calls.get(tool?.callID) ?? {};
    if (!fields) return;
    // Another plugin may have changed the input since a hook approved it.
    const isApproved = approved === JSON.stringify(fields.tool_input);
    const { decision, reason } = isApproved ? { decision: "allow" } : await ask("PermissionRequest", session, fields);
    if (decision === "allow")
      await client.postSessionIdPermissionsPermissionId({
        path: { id: sessionID, permissionID: id },
        body: { response: "once" },
      });
    // Only this route takes a reason, without which the turn would end. The plugin's client has no method for it.
    if (decision === "deny")
      await client._client.post({ url: "/permission/" + id + "/reply", body: { reply: "reject", message: reason } });
  }

  async function onEvent({ type, properties }) {
    if (type === "session.created") await sessionOf(properties.info.id, properties.info);
    if (type === "permission.asked") await onPermission(properties);
    const session = await sessions.get(properties?.sessionID);
    if (session && type === "session.error" && properties.error?.name !== "ContextOverflowError")
      session.isWorking = false;
    if (session && type === "session.compacted") session.source = "compact";
    if (session && type === "session.idle") await onIdle(session);
  }

  return {
    config: async (loaded) => void (config = loaded),

    // Its choice of shell rests on its config, $SHELL and what is installed. Only the tool's description tells the result.
    async "tool.definition"({ toolID }, { description }) {
      if (toolID === "bash") shell = /, Shell: (\w+)/.exec(description)?.[1] ?? shell;
    },

    async event({ event }) {
      if (!/^(?:session|permission)\./.test(event.type)) return;
      const work = onEvent(event).catch((error) => tell("kit: " + event.type + " failed: " + error.message));
      running.add(work);
      await work;
      running.delete(work);
    },

    async "chat.message"({ sessionID }, { message, parts }) {
      const session = await sessionOf(sessionID);
      const prompt = joined(parts.map((part) => part.type === "text" && !part.synthetic && part.text));
      session.prompt = { agent: message.agent, model: message.model, variant: message.model?.variant };
      session.wasBlocked = prompt.startsWith(FEEDBACK);
      if (session.source && !session.parent)
        session.contexts.push((await ask("SessionStart", session, { source: session.source })).additionalContext);
      session.source = undefined;
      // What OpenCode or kit has written is not the user's prompt.
      const isOwn = session.wasBlocked || parts.every((part) => part.synthetic);
      const reply = isOwn ? {} : await ask(session.parent ? "SubagentStart" : "UserPromptSubmit", session, { prompt });
      if (reply.decision === "block" || reply.stopReason) {
        // OpenCode reports only "Unexpected server error", in a toast that takes the place of any before it.
        if (!reply.stopReason) tell(reply.reason);
        if (hasScreen) setTimeout(tell, 1000, reply.stopReason ?? reply.reason);
        throw new Error(reply.reason ?? reply.stopReason);
      }
      session.isWorking = true;
      const text = joined(session.contexts.splice(0), reply.additionalContext);
      // Parts are sorted by their ids, so this one comes last.
      const id = (parts.at(-1)?.id ?? "prt_" + message.id) + "k";
      if (text) parts.push({ id, sessionID, messageID: message.id, type: "text", text, synthetic: true });
    },

    // A halt ends the turn here, before the model is asked again. Any sooner, the calls' results would be lost.
    async "chat.params"({ sessionID }) {
      const { id, halted } = await sessionOf((await sessionOf(sessionID)).root);
      if (!halted) return;
      await client.session.abort({ path: { id } });
      throw new Error(halted);
    },

    async "experimental.text.complete"({ sessionID }, { text }) {
      (await sessionOf(sessionID)).said = text;
    },

    async "tool.execute.before"(input, { args }) {
      const [session, fields] = [await sessionOf(input.sessionID), callOf(input, args)];
      const { halted } = await sessionOf(session.root);
      if (halted) throw new Error(halted);
      const { decision, reason, additionalContext } = await ask("PreToolUse", session, fields);
      if (decision === "deny") throw new Error(joined(reason, additionalContext));
      session.contexts.push(additionalContext);
      calls.set(input.callID, { session, fields, approved: decision === "allow" && JSON.stringify(args) });
    },

    async "tool.execute.after"(input, output) {
      const session = await sessionOf(input.sessionID);
      calls.delete(input.callID);
      if (!output) return;
      // The subagent's stop is judged here, where its parent can still be kept waiting.
      const child =
        input.tool === "task" && !output.metadata?.background && (await sessions.get(output.metadata?.sessionId));
      while (child?.isWorking) {
        const { decision, reason } = await ask("SubagentStop", child, stopOf(child));
        if (decision !== "block") break;
        const { error } = await client.session.prompt({
          path: { id: child.id },
          body: { ...child.prompt, parts: feedback(reason) },
        });
        output.output = joined(output.output, error ? reason : child.said);
        if (error) break;
      }
      const reply = await ask("PostToolUse", session, { ...callOf(input, input.args), tool_result: output });
      const added = joined(session.contexts.splice(0), reply.reason, reply.additionalContext);
      if (!Array.isArray(output.content))
        return void (output.output = joined(reply.updatedOutput ?? output.output, added));
      if (reply.updatedOutput !== undefined)
        output.content.splice(0, Infinity, { type: "text", text: reply.updatedOutput });
      if (added) output.content.push({ type: "text", text: added });
    },

    async dispose() {
      while (running.size > 0) await Promise.all(running);
      for (const session of await Promise.all(sessions.values()))
        if (session.prompt && !session.parent) await ask("SessionEnd", session, { reason: "other" });
      kit.close();
    },
  };
};
`;
