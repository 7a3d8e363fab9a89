/** Past this, printing or comparing a value could overflow the stack. */
export const MAX_NESTING = 256;

export function isTooDeep(value: unknown, levels: number = MAX_NESTING): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((part) => isTooDeep(part, levels - 1));
}
