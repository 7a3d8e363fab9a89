import { useApi } from "../../api.ts";
import { Loaded } from "../../components/states.tsx";
import { useRoute } from "../../router.ts";
import { POLL_MS } from "./labels.ts";
import { lastList, SessionList } from "./list.tsx";
import { Session } from "./session.tsx";
import type { SessionData } from "./types.ts";
import "./sessions.css";

export function SessionsView() {
  const [, id] = useRoute().path;
  return id ? <OneSession id={id} /> : <SessionList />;
}

function OneSession({ id }: { id: string }) {
  const session = useApi<SessionData>(`sessions/${encodeURIComponent(id)}`, {}, { pollMs: POLL_MS });
  return (
    <>
      <a href={lastList()}>← Sessions</a>
      <Loaded resource={session} label="Reading the transcript…">
        {(data) => <Session data={data} />}
      </Loaded>
    </>
  );
}
