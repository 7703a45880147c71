export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

export function times<Value>(count: number, make: (index: number) => Value): Value[] {
  const values: Value[] = [];
  for (let index = 0; index < Math.floor(count); index++) values.push(make(index));
  return values;
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function percentOf(chance: number): string {
  if (chance > 0 && chance < 0.001) return "<0.1%";
  if (chance < 1 && chance > 0.999) return ">99.9%";
  return `${Number((chance * 100).toFixed(1))}%`;
}

/** Full-width digits, the dashes that stand in for a minus, and a space after the sign, as the plain ones. */
function plainly(typed: string): string {
  return typed
    .normalize("NFKC")
    .trim()
    .replace(/[−–]/, "-")
    .replace(/([=+-])\s+/g, "$1");
}

const WHOLE = /^[+-]?\d{1,9}$/;

/** A leading "=" is allowed, as in Foundry's own boxes. */
export function parseWhole(typed: string): number | null {
  const digits = WHOLE.test(typed) ? typed : plainly(typed).replace(/^=/, "");
  return WHOLE.test(digits) ? Number(digits) : null;
}

/** As a count is often written: "1,000" or "10 000". */
export function parseGrouped(typed: string): number | null {
  const digits = plainly(typed);
  return /^[1-9]\d{0,2}([, ]\d{3})+$/.test(digits) ? parseWhole(digits.replace(/[, ]/g, "")) : null;
}

/** What a number becomes when someone types over it. A sign makes a step, unless the number can go below zero. */
export function applyTyped(current: number, typed: string, lowest: number): number | null {
  const value = parseWhole(typed);
  return value !== null && lowest >= 0 && /^[+-]/.test(plainly(typed)) ? current + value : value;
}
