import type { UserPromptSubmitHook } from "@kit/types";

// The folder's name tells kit which event this is for.
const noPrivateKeys: UserPromptSubmitHook = ({ prompt }) => {
  if (/-----BEGIN [A-Z ]*PRIVATE KEY/.test(prompt)) {
    return { decision: "block", reason: "This prompt holds a private key, so it was not sent." };
  }
};

export default noPrivateKeys;
