// For the first file of the hook path, which must not pull in the engine.
export { shortHash } from "./files.ts";
export { readStdin, whenReady, writeAll } from "./host/stdio.ts";
export { isPrivateFolder, residentMarker, socketDir } from "./host/sockets.ts";
export { answerOnOldNode, isOldNode, oldNodeMessage } from "./host/old-node.ts";
