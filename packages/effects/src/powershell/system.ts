// What Windows' own programs destroy, other than files.
import type { ShellCommand } from "../shell/types.ts";

export const ERASES_DISK = "would erase a disk or a volume";
const SYSTEM_FOLDER =
  /^(?:[a-z]:|\$env:systemdrive)?(?:[\\/](?:windows(?:[\\/]system32)?|program ?(?:files[^\\/]*|data)|users(?:[\\/][^\\/]+)?)?)?[\\/]?\*?$|^\$env:(?:windir|systemroot)$/i;

/** Deleting a hive, one of its top keys, or Windows' own. One program's key is that program's business. */
export function registryLoss(key: string): string | undefined {
  const [, ...path] = key
    .replace(/^registry::/i, "")
    .split(/[\\/]+/)
    .filter((name) => name && name !== "*");
  const isVital =
    path.length < 2 ||
    /^(?:system|sam|security)\/|^software\/(?:classes|policies|wow6432node|microsoft(?:\/windows[^/]*(?:\/currentversion)?)?)$/i.test(
      path.join("/"),
    );
  return isVital ? "would delete a part of the registry that Windows needs" : undefined;
}

export function systemLoss(program: string, command: ShellCommand): string | undefined {
  // Git Bash needs a switch's slash doubled, and away from Windows a drive has become WSL's folder.
  const args = command.args.map((arg) =>
    arg
      .toLowerCase()
      .replace(/^\/\/(?=\w+(?::|$))/, "/")
      .replace(/^\/mnt\/([a-z])(?=\/)/, "$1:"),
  );
  const has = (pattern: RegExp) => args.some((arg) => pattern.test(arg));
  if (args.includes("/?")) return undefined;
  switch (program) {
    case "format":
      return has(/^[a-z]:[\\/]?$/) ? ERASES_DISK : undefined;
    case "diskpart": {
      const script = command.stdin();
      return script?.known && !/\b(?:cle|del|for|con|cre)/i.test(script.text) ? undefined : ERASES_DISK;
    }
    case "cipher":
      return has(/^\/w/) ? "would wipe a volume's free space, and with it any way to recover deleted files" : undefined;
    case "vssadmin":
    case "wbadmin":
    case "wmic":
      return has(/^delete$/) && (program !== "wmic" || has(/^shadowcopy$/))
        ? "would delete the machine's backups"
        : undefined;
    case "bcdedit":
      return has(/^\/(?:delete|set|import)/) ? "would change how the machine starts" : undefined;
    case "reg":
      return args[0] === "delete" && !has(/^\/ve?$/) ? registryLoss(args[1] ?? "") : undefined;
    case "icacls":
    case "takeown": {
      const changes = program === "takeown" || has(/^\/(?:grant|deny|remove|reset|setowner|inheritance)/);
      return changes && args.some((arg) => arg && SYSTEM_FOLDER.test(arg))
        ? "would change who may use a drive or a system folder"
        : undefined;
    }
    case "wsl":
      return args[0] === "--unregister" ? "would delete a Linux distribution with all its files" : undefined;
    default:
      return undefined;
  }
}
