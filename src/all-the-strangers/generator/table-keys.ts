// All that start-up needs of the generator: each of its tables has a setting.

export const TABLE_KEYS = [
  "fascinations",
  "aliases",
  "bodies",
  "laws",
  "abilities",
  "attacks",
  "weaknesses",
  "missions",
  "complications",
] as const;

export type TableKey = (typeof TABLE_KEYS)[number];

/** It holds the UUID of the GM's own table, or is blank for ours. */
export function tableSetting(key: TableKey) {
  return `${key}Table` as const;
}
