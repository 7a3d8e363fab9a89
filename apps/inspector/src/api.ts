import { useEffect, useState } from "react";
import { ask } from "./connection.ts";
import { type Params, withParams } from "./router.ts";

const RETRY_MS = 2000;
/** A poll waits this many times as long as the last one took, so that a huge session leaves the machine mostly idle. */
const REST = 4;
const MAX_REST_MS = 15_000;

export interface Resource<Data> {
  /** While only the params change, the previous answer stays until the next has come. */
  data?: Data;
  error?: Error;
  loading: boolean;
  reload: () => void;
}

interface Options {
  /** Read again this long after each answer, while the tab is in sight. An unchanged answer keeps its identity. */
  pollMs?: number;
  /** Read again, without `loading`, when this changes. */
  version?: string;
  /** Wait this long first, in case the params are still being typed. */
  delayMs?: number;
}

/** Reads `/api/<path>`, or nothing if there is no path. While the page is cut off it keeps what it has, and retries. */
export function useApi<Data>(path: string | undefined, params?: Params, options: Options = {}): Resource<Data> {
  const { pollMs, version, delayMs = 0 } = options;
  const url = path && withParams(`/api/${path}`, params);
  const [attempt, setAttempt] = useState(0);
  const request = `${attempt} ${url}`;
  const [state, setState] = useState<{ path?: string; request: string; data?: Data; error?: Error }>();

  useEffect(() => {
    if (!url) return undefined;
    const abort = new AbortController();
    let tag: string | null | undefined;
    let timer: number;
    const poll = (ms: number) => {
      timer = window.setTimeout(() => (document.hidden ? poll(RETRY_MS) : void load()), ms);
    };
    const load = async () => {
      const began = performance.now();
      const answer = await ask(url, abort.signal, tag);
      if (abort.signal.aborted) return;
      if (!answer) return poll(RETRY_MS);
      if (answer.text) {
        const body: unknown = JSON.parse(answer.text);
        const outcome = answer.ok ? { data: body as Data } : { error: new Error((body as { error: string }).error) };
        setState({ path, request, ...outcome });
      }
      // A first answer is slow for reasons that do not come back.
      const rest = tag ? Math.min(REST * (performance.now() - began), MAX_REST_MS) : 0;
      tag = answer.ok ? answer.tag : undefined;
      if (pollMs) poll(Math.max(pollMs, rest));
    };
    timer = window.setTimeout(() => void load(), delayMs);
    return () => {
      abort.abort();
      clearTimeout(timer);
    };
  }, [path, url, request, pollMs, version, delayMs]);

  const { data, error } = state && state.path === path ? state : {};
  const loading = url !== undefined && state?.request !== request;
  return { data, error, loading, reload: () => setAttempt((count) => count + 1) };
}
