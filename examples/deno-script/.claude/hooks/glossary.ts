import { runHook } from "@kit/runtime";

await runHook({
  async userPromptSubmit({ prompt }) {
    const glossary: Record<string, string> = JSON.parse(await Deno.readTextFile("glossary.json"));
    const meanings = Object.entries(glossary)
      .filter(([term]) => new RegExp(`\\b${RegExp.escape(term)}s?\\b`, "i").test(prompt))
      .map(([term, meaning]) => `In this project, "${term}" means: ${meaning}`);
    if (meanings.length === 0) return;
    return { hookSpecificOutput: { hookEventName: "UserPromptSubmit", additionalContext: meanings.join("\n") } };
  },
});
