/** Text from a hook, a model, a server or a file, with anything that a terminal would act on made visible instead. */
export function printable(text: string): string {
  return text.replaceAll(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, (control) => `\\u{${control.charCodeAt(0).toString(16)}}`);
}
