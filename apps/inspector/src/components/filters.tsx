import { setParams, useRoute } from "../router.ts";

/** How long a search that the server answers waits for the next key. */
export const TYPING_MS = 150;

/** Edits the `q` of the address. */
export function SearchBox({
  label,
  placeholder = label,
  className,
}: {
  label: string;
  placeholder?: string;
  className?: string;
}) {
  const { q = "" } = useRoute().params;
  return (
    <input
      className={className}
      type="search"
      aria-label={label}
      placeholder={placeholder}
      value={q}
      onChange={(event) => setParams({ q: event.target.value })}
    />
  );
}

/** Edits the `all` of the address. */
export function ProjectsSelect() {
  const { all = "" } = useRoute().params;
  return (
    <select aria-label="Projects" value={all} onChange={(event) => setParams({ all: event.target.value })}>
      <option value="">This project</option>
      <option value="1">All projects</option>
    </select>
  );
}
