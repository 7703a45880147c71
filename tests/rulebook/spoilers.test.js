// Players can open every journal of a rulebook, the GM's too.
import { expect, test } from "vitest";
import { packs, recordsOf } from "../packs/support.js";
import { books } from "./support.js";

/** Our Strangers, and whomever a starter keeps from the players. ATS's ordinary humans go by ordinary words. */
function secretActorsOf(game) {
  const { cast } = recordsOf(game, "JournalEntry").find(({ flags }) => flags.strangers.layout).flags.strangers.layout;
  const isCast = ({ flags }) => cast.some(({ key }) => key === flags.strangers.key);
  return packs
    .filter((source) => source.game === game && source.pack.type === "Actor")
    .filter(({ pack }) => pack.ownership?.PLAYER === "NONE" && !pack.name.endsWith("-humans"))
    .flatMap(({ records }) => records)
    .filter((actor) => actor.type === "stranger" || (isCast(actor) && !["pawn", "operation"].includes(actor.type)));
}

function secretsOf({ name, system: { laws = {}, abilities = {} } }) {
  const powers = [...Object.values(laws), ...Object.values(abilities)];
  return [name.replace(/^The /, ""), ...powers.map(({ text }) => text)].filter(Boolean);
}

test.each(books)("the rulebook of $game gives away no Stranger and nobody from its starter", ({ game, volumes }) => {
  const secrets = secretActorsOf(game).flatMap(secretsOf);
  expect(secrets.length).toBeGreaterThan(1);
  const spoiled = volumes
    .flatMap(({ chapters }) => chapters)
    .flatMap(({ file, text }) => {
      const words = text.replaceAll(/\s+(> )?/g, " ");
      return secrets.filter((secret) => words.includes(secret)).map((secret) => `${file}: ${secret}`);
    });
  expect(spoiled).toEqual([]);
});
