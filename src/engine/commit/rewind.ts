import { withValues } from "../json.ts";
import type { Snapshot } from "../snapshot.ts";
import { reverseEdits, valuesAfter } from "../tracks.ts";
import type { Card } from "./card.ts";

/** Shows a document as it was before these cards, oldest first. A clock that is played again must not count them. */
export function rewinding(cards: readonly Pick<Card, "writes">[]): (snapshot: Snapshot) => Snapshot {
  const updates = cards.flatMap(({ writes }) => writes.filter(({ op }) => op === "update")).reverse();
  return (snapshot) => {
    let earlier = snapshot;
    for (const { edits } of updates.filter(({ uuid }) => uuid === snapshot.uuid))
      earlier = withValues(earlier, valuesAfter(earlier, reverseEdits(earlier, edits)));
    return earlier;
  };
}
