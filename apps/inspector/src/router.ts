import { useMemo, useSyncExternalStore } from "react";

/** An empty or undefined value is left out of the address. */
export type Params = Record<string, string | number | undefined>;

/** What follows the `#`: `#/sessions/abc?q=x` has the path `["sessions", "abc"]` and the params `{ q: "x" }`. */
export interface Route {
  path: string[];
  params: Record<string, string | undefined>;
}

// One listener tells them all. With one each, React would render a view that is being left with the next one's params.
const subscribers = new Set<() => void>();
addEventListener("hashchange", () => {
  for (const notify of subscribers) notify();
});

export function withParams(path: string, params: Params = {}): string {
  const given = Object.entries(params).filter(([, value]) => value !== undefined && value !== "");
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return query ? `${path}?${query}` : path;
}

/** The address of a view, for a link. */
export function href(path: readonly string[], params?: Params): string {
  return withParams(`#/${path.map(encodeURIComponent).join("/")}`, params);
}

/** Changes some params of the current address, without adding a step to the history. */
export function setParams(changes: Params): void {
  const { path, params } = parse(location.hash);
  history.replaceState(null, "", href(path, { ...params, ...changes }));
  // The browser's own event would come too late for a text field, whose caret would jump.
  dispatchEvent(new Event("hashchange"));
}

export function useRoute(): Route {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  return useMemo(() => parse(hash), [hash]);
}

function subscribe(notify: () => void): () => void {
  subscribers.add(notify);
  return () => subscribers.delete(notify);
}

function parse(hash: string): Route {
  const [path = "", ...query] = hash.slice(1).split("?");
  return {
    path: path.split("/").filter(Boolean).map(decoded),
    params: Object.fromEntries(new URLSearchParams(query.join("?"))),
  };
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
