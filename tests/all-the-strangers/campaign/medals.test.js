import { expect, test } from "vitest";
import { purposeOf } from "../../../src/all-the-strangers/rules/campaign/medals.ts";
import { recordsOf } from "../../packs/support.js";

test("each of our medals says what it is given for", () => {
  const medals = recordsOf("all-the-strangers", "Item").filter(({ type }) => type === "medal");
  expect(medals.map(({ system }) => purposeOf(system))).toEqual(Array(8).fill(expect.stringMatching(/^For [^<]+\.$/)));
});

test.each([
  ["", ""],
  ["For plain words\nand more", "For plain words"],
  ["<p></p><p>For <em>R&amp;D</em> &lt;3<br>Add 1.</p>", "For R&D <3"],
  ['<section class="secret"><p>A bribe</p><section>or</section>worse</section><p>For valour</p>', "For valour"],
])("the description %j gives %j", (description, purpose) => {
  expect(purposeOf({ description })).toBe(purpose);
});
