import { Component, type ReactNode } from "react";
import type { Resource } from "../api.ts";
import { useTrouble } from "../connection.ts";

function Loading({ label = "Loading…" }: { label?: string }) {
  if (useTrouble()) return <Empty title="Waiting for kit ui">This will be shown when it answers.</Empty>;
  return (
    <div className="state" role="status">
      <span className="spinner" />
      <p>{label}</p>
    </div>
  );
}

/** `children` say what to do about it. */
export function Empty({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="state">
      <h2>{title}</h2>
      <p>{children}</p>
    </div>
  );
}

export function ErrorState({ error, retry }: { error: Error; retry?: () => void }) {
  return (
    <div className="state error" role="alert">
      <h2>This could not be shown</h2>
      <p>{error.message}</p>
      {retry && <button onClick={retry}>Try again</button>}
    </div>
  );
}

/** Shows a resource's data, or else that it is loading or why it failed. Data that is being replaced is dimmed. */
export function Loaded<Data>(props: { resource: Resource<Data>; label?: string; children: (data: Data) => ReactNode }) {
  const { data, error, loading, reload } = props.resource;
  if (error) return <ErrorState error={error} retry={reload} />;
  if (data === undefined) return <Loading label={props.label} />;
  return (
    <div className="loaded" aria-busy={loading}>
      {props.children(data)}
    </div>
  );
}

/** Keeps the navigation alive when a view throws. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  override render() {
    const { error } = this.state;
    return error ? <ErrorState error={error} retry={() => location.reload()} /> : this.props.children;
  }
}
