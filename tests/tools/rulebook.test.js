import { describe, expect, test } from "vitest";
import { finishedPacks } from "../../tools/packs/compile.js";
import { stableId } from "../../tools/packs/records.js";
import { readBooks } from "../../tools/rulebook/books.js";
import { bareNumbers, staleChapters } from "../../tools/rulebook/refresh.js";
import { COIN, MANIFEST, pack, tempFolder } from "./support.js";

const PLAYERS = { key: "guide", name: "The Guide", chapters: ["README", "harm"], was: { rest: "harm", gm: "foes" } };
const GM = { key: "guide-gm", name: "For the GM", chapters: ["foes"] };

const project = (changes) =>
  tempFolder({
    "system.json": { ...MANIFEST, packs: [pack("game-rules", "JournalEntry"), pack("game-tables", "RollTable")] },
    "packs/game/rules.yml": [PLAYERS, GM],
    "packs/game/tables.yml": [COIN],
    "lang/en/game.json": { shoot: "Shoot", spend: "Spend {count} Luck", name: "{name}" },
    "src/game/rules/hit.ts":
      "export const HIT: number = 16, TWICE = 1, CUTS = [{ upTo: 1 }, { upTo: 4 }, { upTo: 6 }];",
    "src/game/rules/more/twice.ts": "export const TWICE = 2;",
    "rulebook/game/figures.js": `export default ({ CUTS, ranges }) =>
      ({ cuts: [["1d6 + Panic", "Cut"], ...ranges(CUTS, 1, true).map((range) => [range, "a | b"])] });`,
    "rulebook/game/README.md": "# About\n",
    "rulebook/game/harm.md": "# Harm\n\n## The Pawn’s cuts\n\nOw.\n",
    "rulebook/game/foes.md": "# Foes\n",
    ...changes,
  });

const about = (markdown) => ({ "rulebook/game/README.md": `# About\n\n${markdown}\n` });
const journals = async (changes) => (await finishedPacks(project(changes)))[0].records;
const html = async (markdown) => (await journals(about(markdown)))[0].pages[0].text.content;

test("chapters become pages, and old ids lead to a chapter or to a signpost", async () => {
  const [guide, gm] = await journals();
  expect(guide).toMatchObject({ _id: "0f9fcd30e8d79423", flags: { strangers: { key: "guide", book: "game" } } });
  expect(guide.pages.map(({ _id, name }) => [_id, name])).toEqual([
    [stableId(`${guide._id}/`), "About"],
    ["f761637449a1f3f0", "Harm"],
    [stableId(`${guide._id}/gm`), "See: Foes"],
  ]);
  expect(guide.pages[1].flags.strangers).toEqual({ key: "harm", headings: ["the-pawns-cuts"] });
  expect(guide.pages[2].text.content).toContain(`${gm._id}.JournalEntryPage.${gm.pages[0]._id}]{Foes}`);
});

test("a page takes its numbers and tables from the rules, whatever the text says", async () => {
  const page = await html(
    [
      'Hit on <data value="HIT">99</data>, or {{ signed(HIT - 18) }}.',
      "<!-- table: cuts -->\n\n| Old |\n|-|\n| stale |\n\n<!-- /table -->",
      "<!-- table: rollTable('coin') -->",
      "> **Our ruling.** See [**cuts**](harm.md#the-pawns-cuts), <mark>always</mark>.",
      "> **On screen.** Press <kbd>Shoot</kbd> or <kbd>Spend 2 Luck</kbd>.",
    ].join("\n\n"),
  );
  expect(page).toContain("<p>Hit on 16, or −2.</p>");
  expect(page).not.toMatch(/stale|<!--|<data/);
  expect(page).toContain("<td>2–4</td>\n<td>a | b</td>");
  expect(page).toContain("@TableAbove[1d6|1,4,Infinity|Panic]");
  expect(page).toContain("@TableAbove[1d6|5,6]");
  expect(page).toMatch(/"strangers-box ruling">.*f761637449a1f3f0#the-pawns-cuts]{cuts}.*always <small>\(ours\)/);
});

test("refreshing finds a stale copy, and leaves a fresh one alone", async () => {
  const stale = async (changes) => {
    const root = project(changes);
    return staleChapters(root, await readBooks(root));
  };
  const [{ file, fresh }] = await stale(about("{{HIT}}\n\n<!-- table: cuts -->\n\nBetween.\n\n<!-- contents -->"));
  expect(fresh).toMatch(/<data value="HIT">16<\/data>.*5\+.*Between.*\[Foes]\(foes.md\)/s);
  expect(await stale({ [file]: fresh })).toEqual([]);
  expect(await stale({ [file]: fresh.replace(">16<", ">15<").replace("5+", "6+") })).toEqual([{ file, fresh }]);
});

test("bare numbers are listed", async () => {
  const books = await readBooks(project(about("Hit on {{HIT}} with a d20.\n\nMiss on 3.")));
  expect(bareNumbers(books)).toEqual(["rulebook/game/README.md: Miss on 3."]);
});

describe("the build refuses", () => {
  test.each([
    ["a name that nothing has", about("{{MISS}}"), "README.md: cannot use MISS: MISS is not defined"],
    ["a value that is not there", about("{{CUTS[0].to}}"), "it gives undefined"],
    ["a name that two files export", about("{{TWICE}}"), "two files export TWICE"],
    ["code", about("Type `1`."), "README.md: a rulebook holds no code"],
    ["a block of code", about("> **Example.** So:\n>\n> ```js\n> 1\n> ```"), "holds no code"],
    ["a script", about("<script>1</script>"), "holds no HTML"],
    ["a button that is not there", about("<kbd>Fire</kbd>"), 'nothing on screen is labelled "Fire"'],
    ["an unknown box", about("> **Ruling.** No."), "no box is labelled Ruling."],
    ["a link to nothing", about("[Nap](harm.md#nap)"), "the link to harm.md#nap leads nowhere"],
    ["a heading used twice", about("## Foes"), "is also in rulebook/game/README.md"],
    ["a heading that Foundry would anchor otherwise", about("## Hurt & harm"), "may hold only"],
    ["dice over what is no range", about("| 1d6 | A |\n|-|-|\n| low | a |"), '"low" is no range'],
    ["a chapter in no journal", { "rulebook/game/lost.md": "# Lost" }, "lost.md is in no journal"],
    ["a chapter without a title", { "rulebook/game/foes.md": "## Foes" }, "must start with its one # title"],
  ])("%s", async (_, changes, message) => {
    await expect(journals(changes)).rejects.toThrow(message);
  });
});
