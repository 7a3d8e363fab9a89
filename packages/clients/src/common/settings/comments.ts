export interface JsonOptions {
  readonly allowsComments?: true;
}

const STRING_OR_COMMENT = /("[^"\\]*(?:\\.[^"\\]*)*")|\/\/.*|\/\*[^]*?\*\//g;

/** JSON text with spaces for its comments, so that every place in it stays where it was. */
export function withoutComments(text: string): string {
  return text.replaceAll(STRING_OR_COMMENT, (found, string?: string) => string ?? found.replaceAll(/[^\r\n]/g, " "));
}

const STRING_OR_LAST_COMMA = /("[^"\\]*(?:\\.[^"\\]*)*")|,(?=\s*[\]}])/g;

/** The same for the comma after a last item, in text that has no comments. */
export function withoutTrailingCommas(text: string): string {
  return text.replaceAll(STRING_OR_LAST_COMMA, (_, string?: string) => string ?? " ");
}
