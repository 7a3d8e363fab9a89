import { useApi } from "../../api.ts";
import { Loaded } from "../../components/states.tsx";
import { href, useRoute } from "../../router.ts";
import { SessionList } from "./list.tsx";
import { Session } from "./session.tsx";
import type { SessionData } from "./types.ts";
import "./sessions.css";

export default function SessionsView() {
  const [, id] = useRoute().path;
  return id ? <OneSession id={id} /> : <SessionList />;
}

function OneSession({ id }: { id: string }) {
  const session = useApi<SessionData>(`sessions/${encodeURIComponent(id)}`);
  return (
    <>
      <a href={href(["sessions"])}>← Sessions</a>
      <Loaded resource={session} label="Reading the transcript…">
        {(data) => <Session data={data} />}
      </Loaded>
    </>
  );
}
