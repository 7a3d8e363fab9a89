import { parseShell } from "@kit/effects";

export * from "@kit/effects";

/** Run once, before the code cache is saved. It holds only code that has run, and the first call may have had no shell line. */
export function warmUp(): void {
  const line = `cd src && x=$(pwd); for f in *.ts {a,b}; do sudo cat "$x/\${f}" ~ 2>&1 | xargs ls -l || echo 'no' >out; done
if [ -f a ]; then find . -name a | sh -c "git log"; fi; cat <<EOF\n$x\nEOF`;
  parseShell(line, { cwd: "/" });
}
