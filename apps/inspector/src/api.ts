import { useEffect, useState } from "react";
import { type Params, withParams } from "./router.ts";

const TOKEN_KEY = "kit-token";

/** Moves the token from the address to storage. Unlike a cookie, storage is not shared with other ports of this host. */
export function adoptToken(): void {
  const token = new URLSearchParams(location.search).get("token");
  if (!token) return;
  localStorage.setItem(TOKEN_KEY, token);
  history.replaceState(null, "", `/${location.hash}`);
}

export async function getJson<Data>(url: string, signal?: AbortSignal): Promise<Data> {
  const headers = { authorization: `Bearer ${localStorage.getItem(TOKEN_KEY) ?? ""}` };
  const response = await fetch(url, { headers, signal }).catch(() => {
    throw new Error("kit ui is not answering. Start it again, and open the link that it prints.");
  });
  if (!response.ok) throw new Error(((await response.json()) as { error: string }).error);
  return (await response.json()) as Data;
}

export interface Resource<Data> {
  /** While only the params change, the previous answer stays until the next has come. */
  data?: Data;
  error?: Error;
  loading: boolean;
  reload: () => void;
}

/** Reads `/api/<path>`. With `pollMs` it reads again that long after each answer, while the tab is in sight. */
export function useApi<Data>(path: string, params?: Params, { pollMs }: { pollMs?: number } = {}): Resource<Data> {
  const url = withParams(`/api/${path}`, params);
  const [attempt, setAttempt] = useState(0);
  const request = `${attempt} ${url}`;
  const [state, setState] = useState<{ path: string; request: string; data?: Data; error?: Error }>();

  useEffect(() => {
    const abort = new AbortController();
    let timer: number | undefined;
    const poll = () => {
      if (pollMs) timer = window.setTimeout(() => (document.hidden ? poll() : void load()), pollMs);
    };
    const load = async () => {
      const outcome = await getJson<Data>(url, abort.signal).then(
        (data) => ({ data }),
        (error: Error) => ({ error }),
      );
      if (abort.signal.aborted) return;
      setState({ path, request, ...outcome });
      poll();
    };
    void load();
    return () => {
      abort.abort();
      clearTimeout(timer);
    };
  }, [path, url, request, pollMs]);

  const { data, error } = state?.path === path ? state : {};
  return { data, error, loading: state?.request !== request, reload: () => setAttempt((count) => count + 1) };
}
