/** PowerShell's syntax, reduced to what decides which commands run. Lines of `cmd.exe` are put in the same terms. */
export type Node =
  | { type: "text"; text: string; bare?: boolean }
  | { type: "joined"; parts: Node[]; bare?: boolean }
  | { type: "variable"; name: string; splat?: boolean }
  | { type: "list"; items: Node[] }
  | { type: "group"; body: Node[]; isList?: boolean }
  | { type: "table"; entries: [key: Node, value: Node][] }
  | { type: "type"; name: string }
  | { type: "member"; target: Node; name: Node; args?: Node[]; source: string }
  | { type: "unary"; operator: string; operand: Node }
  | { type: "binary"; first: Node; rest: [operator: string, operand: Node][] }
  | { type: "parameter"; name: string; value?: Node }
  | Block
  | Statement;

export type Statement =
  | Command
  | { type: "redirected"; body: Node; redirects: Redirect[]; source: string }
  | { type: "pipeline"; stages: Node[] }
  | { type: "chain"; first: Node; rest: [operator: string, next: Node][] }
  | { type: "assignment"; target: Node; operator: string; value: Node }
  | { type: "if"; branches: [test: Node, body: Node[]][]; otherwise: Node[] }
  | { type: "loop"; variable?: string; over?: Node; body: Node[] }
  | { type: "try"; body: Node[]; handlers: Node[][]; last: Node[] }
  | { type: "function"; name: string; block: Block };

export interface Block {
  type: "block";
  parameters: { name: string; isSwitch: boolean; fallback: Node | undefined }[];
  body: Node[];
  source: string;
}

export interface Command {
  type: "command";
  name: Node;
  args: Node[];
  /** It is called with `.`, and so shares its caller's variables. */
  dotted?: boolean;
  source: string;
}

export interface Redirect {
  /** Undefined for `*`. */
  stream: number | undefined;
  operator: ">" | ">>" | ">&" | "<";
  target: Node;
}

/** What could be read, and why the rest could not. */
export interface Script {
  body: Node[];
  error?: string;
}

export const text = (value: string): Node => ({ type: "text", text: value });
