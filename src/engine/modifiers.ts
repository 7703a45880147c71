import { sum } from "./numbers.ts";
import type { Modifier } from "./outcome.ts";
import type { Text } from "./text.ts";

export function bonus(source: Text, value: number): Modifier {
  return { source, kind: "bonus", value };
}

/** Negative for Disadvantage. */
export function advantage(source: Text, value: number): Modifier {
  return { source, kind: "advantage", value };
}

export function netOf(modifiers: readonly Modifier[], kind: Modifier["kind"] = "bonus"): number {
  return sum(modifiers.map((modifier) => (modifier.kind === kind ? modifier.value : 0)));
}
