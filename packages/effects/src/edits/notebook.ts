type Cell = Record<string, unknown>;

/** A notebook after a NotebookEdit, or `undefined` if the client would refuse it. A new cell lacks its random `id`. */
export function editNotebook(before: string | undefined, input: Record<string, unknown>): string | undefined {
  const notebook = parse(before);
  if (!notebook) return undefined;
  const { cells } = notebook;
  const { cell_id: id, cell_type: type, new_source: source, edit_mode: mode = "replace" } = input;
  const index = indexOf(cells, id);
  const cell = cells[index];

  if (mode === "insert" && (cell || !id))
    cells.splice(index + 1, 0, withoutResults({ cell_type: type, source, metadata: {} }));
  else if (mode === "delete" && cell) cells.splice(index, 1);
  else if (mode === "replace" && cell)
    cells[index] = withoutResults({ ...cell, cell_type: type ?? cell.cell_type, source });
  else return undefined;
  return JSON.stringify(notebook, undefined, 1);
}

function parse(text = ""): { cells: Cell[] } | undefined {
  try {
    const notebook = JSON.parse(text.replace(/^\uFEFF/, "")) as { cells: Cell[] };
    return notebook.cells.every((cell) => cell instanceof Object) ? notebook : undefined;
  } catch {
    return undefined;
  }
}

/** A cell is named by its id, or else by its place, as in `cell-0`. */
function indexOf(cells: readonly Cell[], id: unknown): number {
  if (typeof id !== "string") return -1;
  const index = cells.findIndex((cell) => cell.id === id);
  return index === -1 ? Number(/^cell-(\d+)$/.exec(id)?.[1] ?? -1) : index;
}

/** Clears the results of a cell, which no longer match its new source. */
function withoutResults(cell: Cell): Cell {
  const isCode = cell.cell_type === "code";
  return { ...cell, execution_count: isCode ? null : undefined, outputs: isCode ? [] : undefined };
}
