export { attach } from "./forwarding/attach.ts";
export type { AttachableServer, Attachment, AttachOptions } from "./forwarding/attach.ts";
export { defineForwarding } from "./forwarding/define-forwarding.ts";
export type { Forwarding, ForwardingDefinition } from "./forwarding/define-forwarding.ts";
export { forward } from "./forwarding/forward.ts";
export type { ForwardOptions } from "./forwarding/forward.ts";
export type { ForwardingSettings } from "./forwarding/settings.ts";
