import type { Request } from "@kit/clients/sessions";

/** US dollars for a million tokens. */
export interface Rates {
  input: number;
  output: number;
  /** Default: `input`. */
  cacheRead?: number;
  /** Default: `input`. */
  cacheWrite?: number;
  /** Default: `cacheWrite`. */
  cacheWrite1h?: number;
}

/** What a model costs. The shipped `rates.json` and the user's own prices both have this shape. */
export interface Price extends Rates {
  /** The rates of a whole request whose prompt has more tokens than `above`. */
  longPrompt?: Rates & { above: number };
  /** Dollars for one search. */
  webSearch?: number;
  /** What fast mode multiplies the rates by. */
  fast?: number;
  /** What inference that is kept in the United States multiplies them by. */
  usOnly?: number;
}

/** Nothing for a fast request if only the standard rates are known, which may be a sixth of the truth. */
export function costAt(price: Price, request: Request): number | undefined {
  const { inputTokens, outputTokens, cacheCreationTokens, cacheReadTokens, hourCacheTokens, webSearches } = request;
  const speed = request.fast ? price.fast : 1;
  if (speed === undefined) return undefined;
  // Unlogged tokens come from many requests, so their sum is no prompt's length.
  const prompt = request.unlogged ? 0 : inputTokens + cacheCreationTokens + cacheReadTokens;
  const rates = price.longPrompt && prompt > price.longPrompt.above ? price.longPrompt : price;
  const { input, output, cacheRead = input, cacheWrite = input, cacheWrite1h = cacheWrite } = rates;
  const millionths =
    inputTokens * input +
    outputTokens * output +
    cacheReadTokens * cacheRead +
    (cacheCreationTokens - hourCacheTokens) * cacheWrite +
    hourCacheTokens * cacheWrite1h;
  const place = request.usOnly ? (price.usOnly ?? 1) : 1;
  return (millionths / 1e6) * speed * place + webSearches * (price.webSearch ?? 0);
}

/** A model's name as its maker writes it, without what a gateway, a cloud or a release date adds. */
export function plainName(model: string): string {
  const name = model
    .toLowerCase()
    .replace(/^.*(?:\/|\b(?:anthropic|openai)\.)/, "")
    .replace(/\[\w+\]$/, "")
    .replace(/-v\d+(?::\d+)?(?=@|$)/, "")
    .replace(/[-@]\d{4}-?\d\d-?\d\d$/, "");
  return name.startsWith("claude-") ? name.replaceAll(".", "-") : name;
}
