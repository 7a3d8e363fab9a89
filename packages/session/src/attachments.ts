import type { SDKUserMessage } from "@anthropic-ai/claude-agent-sdk";
import type { AttachmentPayload } from "./types.ts";

export type Content = SDKUserMessage["message"]["content"];
type Block = Exclude<Content, string>[number];

const IMAGE_TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp"] as const;
const TEXT_TYPE = /^text\/|^application\/(?:.*\+)?(?:json|xml|yaml|toml|javascript|typescript|sql)$/;
/** No request to the API can be larger. */
const MAX_BYTES = 32_000_000;

/** A message with its attachments, as the model is sent it. Throws on an attachment that the model could not read. */
export function contentOf(text: string, attachments: readonly AttachmentPayload[]): Content {
  if (typeof text !== "string") throw new TypeError("The message must be a string.");
  const blocks = attachments.map(blockOf);
  if (text.trim()) return blocks.length > 0 ? [...blocks, { type: "text", text }] : text;
  if (blocks.length === 0) throw new Error("The message is empty. Send some text or an attachment.");
  return blocks;
}

function blockOf({ name, mediaType, data }: AttachmentPayload, index: number): Block {
  const refuse = (problem: string): never => {
    throw new Error(`The attachment ${name ? JSON.stringify(name) : index + 1} ${problem}`);
  };
  if (typeof data === "string" && !/^[\w+/\r\n-]*={0,2}$/.test(data.trimEnd()))
    refuse("is not base64. Pass its bytes, such as Buffer.from(text).");
  const bytes = typeof data === "string" ? Buffer.from(data, "base64") : Buffer.from(data);
  if (bytes.length === 0) refuse("is empty.");
  if (bytes.length > MAX_BYTES) refuse("is over 32 MB. Put it in the working folder for the model to read.");

  const type = mediaType.replace(/;.*/s, "").trim().toLowerCase();
  const image = IMAGE_TYPES.find((one) => one === type);
  if (image) return { type: "image", source: { type: "base64", media_type: image, data: bytes.toString("base64") } };
  if (type === "application/pdf")
    return {
      type: "document",
      title: name,
      source: { type: "base64", media_type: type, data: bytes.toString("base64") },
    };
  if (!TEXT_TYPE.test(type)) refuse(`has the type "${mediaType}". Send PNG, JPEG, GIF, WebP, PDF or text.`);

  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return { type: "document", title: name, source: { type: "text", media_type: "text/plain", data: text } };
  } catch {
    return refuse("is not UTF-8 text. Save it as UTF-8; a string in data is read as base64.");
  }
}
