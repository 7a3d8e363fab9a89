// The templates of bundle:safety run at most calls, so they are built ahead: one bundle loads faster than five cached files.
export const guards: Record<string, () => { default: unknown }> = {
  "safe-shell": () => require("../../templates/safe-shell.ts"),
  "safe-services": () => require("../../templates/safe-services.ts"),
  "protect-files": () => require("../../templates/protect-files.ts"),
  "protect-secrets": () => require("../../templates/protect-secrets.ts"),
  checkpoints: () => require("../../templates/checkpoints.ts"),
};
