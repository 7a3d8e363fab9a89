// Requests to `kit ui`, and whether it still answers them.
import { useSyncExternalStore } from "react";

const TOKEN_KEY = "kit-token";
const HEARTBEAT_MS = 2000;
const PATIENCE_MS = 4000;
const NO_ANSWER =
  "kit ui is not answering. If it is suspended, resume it. If it has ended, start it again and open the link that it prints.";

const changes = new EventTarget();
let trouble: string | undefined;

/** Why the page is cut off from its server, if it is. */
export function useTrouble(): string | undefined {
  return useSyncExternalStore(subscribe, () => trouble);
}

/** The text of an answer. It has none if it is still the one with the tag that was given. */
interface Answer {
  ok: boolean;
  tag: string | null;
  text: string;
}

/** Gives nothing if the page is cut off, which {@link useTrouble} then tells. */
export async function ask(url: string, signal?: AbortSignal, knownTag?: string | null): Promise<Answer | undefined> {
  const linked = new URLSearchParams(location.search).get("token");
  const authorization = `Bearer ${linked ?? localStorage.getItem(TOKEN_KEY) ?? ""}`;
  try {
    const response = await fetch(url, {
      headers: { authorization, ...(knownTag && { "if-none-match": knownTag }) },
      signal,
    });
    const { status, headers } = response;
    const text = await response.text();
    if (status === 401) return report((JSON.parse(text) as { error: string }).error);
    if (linked) adopt(linked);
    report(undefined);
    return { ok: status < 400, tag: headers.get("etag"), text };
  } catch {
    return signal?.aborted ? undefined : report(NO_ANSWER);
  }
}

/** A suspended server fails no request: it only never answers. So one quick request at a time is timed. */
export async function watchConnection(): Promise<never> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, HEARTBEAT_MS));
    if (document.hidden) continue;
    const timer = setTimeout(() => report(NO_ANSWER), PATIENCE_MS);
    await ask("/api/clients");
    clearTimeout(timer);
  }
}

/**
 * Moves a token from the address to storage, which unlike a cookie is not shared with other ports of this host. Other
 * tabs read it there, so only one that the server has accepted may be stored.
 */
function adopt(token: string): void {
  localStorage.setItem(TOKEN_KEY, token);
  history.replaceState(null, "", `/${location.hash}`);
}

function report(next: string | undefined): undefined {
  trouble = next;
  changes.dispatchEvent(new Event("change"));
}

function subscribe(notify: () => void): () => void {
  changes.addEventListener("change", notify);
  return () => changes.removeEventListener("change", notify);
}
