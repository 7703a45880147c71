import type { Medal } from "../gear/items.ts";

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', nbsp: " " };

/** A medal's description opens with what it is given for. Sections are left out, as a GM's secret is one. */
export function purposeOf({ description }: Pick<Medal, "description">): string {
  const lines = description
    .replace(/<section\b[^]*<\/section>/i, "\n")
    .split(/<\/(?:p|li|div|h\d)>|<br\b[^>]*>|\n/i)
    .map((line) => line.replace(/<[^>]*>/g, "").replace(/&(\w+);/g, (whole, name: string) => ENTITIES[name] ?? whole));
  return lines.find((line) => line.trim())?.trim() ?? "";
}
