import type { StepAddress } from "@kit/transcripts";
import { useMemo } from "react";
import { type Resource, useApi } from "../../api.ts";
import { TYPING_MS } from "../../components/filters.tsx";
import { useRoute } from "../../router.ts";
import { idOf, laneId, POLL_MS, routeOf, stepName, wentWrong } from "./labels.ts";
import type { JudgedStep, SessionData } from "./types.ts";

export const FILTERS = [
  { id: "", name: "All steps", keeps: () => true },
  { id: "messages", name: "Prompts and replies", keeps: ({ kind }) => kind === "prompt" || kind === "message" },
  { id: "calls", name: "Tool calls", keeps: ({ kind }) => kind === "tool" },
  {
    id: "changes",
    name: "File changes",
    keeps: ({ files, uncertainFiles, unresolved }) => (files ?? uncertainFiles ?? unresolved) !== undefined,
  },
  { id: "verdicts", name: "With a hook verdict", keeps: ({ verdicts }) => verdicts !== undefined },
  { id: "trouble", name: "Failed or denied", keeps: wentWrong },
] satisfies { id: string; name: string; keeps: (step: JudgedStep) => boolean }[];

/** The steps that pass the filters in the address. The server does the search, since only it has the whole texts. */
export function useShown(data: SessionData): { shown: JudgedStep[]; search: Resource<StepAddress[]> } {
  const { q = "", show = "", agent, file } = useRoute().params;
  const route = q.trim() ? routeOf(data.summary, "search") : undefined;
  const search = useApi<StepAddress[]>(route, { q }, { pollMs: POLL_MS, delayMs: TYPING_MS });
  const shown = useMemo(() => {
    const keeps = FILTERS.find(({ id }) => id === show)?.keeps ?? (() => true);
    const found = search.data && new Set(search.data.map((one) => `${laneId(one)}.${one.toolUseId ?? one.line}`));
    const words = q.toLowerCase().split(/\s+/);
    // A row may say what its transcript does not, as one that comes from the log does.
    const rowMatches = (step: JudgedStep) =>
      words.every((word) => `${stepName(step)} ${step.summary}`.toLowerCase().includes(word));
    return data.steps.filter(
      (step) =>
        keeps(step) &&
        (!agent || laneId(data.lanes[step.lane]) === agent) &&
        (!file || touches(step, file)) &&
        (!found || found.has(idOf(step, data)) || rowMatches(step)),
    );
  }, [data, search.data, q, show, agent, file]);
  return { shown, search };
}

export function touches({ files, uncertainFiles, unresolved }: JudgedStep, path: string): boolean {
  return [files, uncertainFiles, unresolved].some((paths) => paths?.includes(path));
}
