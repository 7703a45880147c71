// Holds a rulebook's worked examples to the rules. Each is played, and must give the words that it prints in bold.
import { describe, expect, test } from "vitest";
import { boxKind, plainText } from "../../tools/rulebook/sections.js";
import { read } from "../support/words.js";
import { sectionsIn } from "./support.js";

const READERS = {
  /** Every die that a card threw, in order. */
  faces: ({ tape }) => tape.map(({ value }) => value),
  totals: ({ steps }) => steps.filter(({ roll, role }) => roll && role !== "headline").map(({ roll }) => roll.total),
  /** The words themselves, provided that a line of the card says them. */
  told({ steps }, words) {
    expect(steps.map(({ text }) => read(text).toLowerCase()).join("\n")).toContain(words.toLowerCase());
    return words;
  },
};

function boldIn({ type, tokens = [], items = [], header = [], rows = [] }) {
  return type === "strong" ? [plainText(tokens)] : [...tokens, ...items, ...header, ...rows.flat()].flatMap(boldIn);
}

/** The numbers in an example that neither play nor the rules' constants vouch for. */
function looseNumbers({ text }) {
  return text.replaceAll(/\*\*.+?\*\*|<data .*?<\/data>|^ *\d+\. /gms, "").match(/\b\d+\b/g) ?? [];
}

/** `players` are keyed by the slug of the heading above each example. A second one there is "<slug> 2". */
export function playExamples(game, players) {
  const examples = sectionsIn(game).flatMap(({ slug, tokens }) =>
    tokens
      .filter((token) => boxKind(token) === "example")
      .map((box, index) => [index === 0 ? slug : `${slug} ${index + 1}`, box]),
  );
  const plain = (word) => String(word).replace("−", "-").toLowerCase();

  describe(`the worked examples of ${game}`, () => {
    test("each has a player, and each player an example", () => {
      expect(Object.keys(players).sort()).toEqual(examples.map(([key]) => key).toSorted((a, b) => (a < b ? -1 : 1)));
    });

    test.each(examples)("%s", async (key, box) => {
      expect(looseNumbers(box), "numbers that are neither bold nor from the rules").toEqual([]);
      const [_label, ...printed] = boldIn(box);
      expect(printed).not.toEqual([]);
      const played = await players[key](READERS);
      expect(printed.map(plain)).toEqual(played.flat(Infinity).map(plain));
    });
  });
}
