import { describe, expect, test } from "vitest";
import { arrange, button, openSheet, pressOnCard, sharedFight } from "./support/fight.js";

describe.each([13, 14])("on v%i, an unlinked token whose sidebar actor holds an entry", (generation) => {
  const fight = sharedFight({ generation, seats: ["gm"] });
  const GUARDS = ["Guard 1", "Guard 2", "Guard"];
  const keysOfEachGuard = (map) =>
    fight.gm.evaluate(
      ([names, map]) =>
        names.map((name) => {
          const actor = canvas.scene.tokens.getName(name)?.actor ?? game.actors.getName(name);
          return Object.keys(actor.system[map]).join();
        }),
      [GUARDS, map],
    );

  test("can be rid of it by hand, for good, and leaves it to the others", async () => {
    const { table, gm } = fight;
    await arrange(gm, "Guard", { "system.injuries.old": { location: "gut", cause: "wound" } });
    const sheet = await openSheet(gm, "Guard 1");
    await sheet.locator(".st-injuries [data-action=removeEntry]").click();
    await table.settle();
    expect(await sheet.locator(".st-injuries select").count()).toBe(0);

    await table.reload(gm);
    await table.settle();
    expect(await keysOfEachGuard("injuries")).toEqual(["", "old", "old"]);
  });

  test("loses it to a card, and has it again when that is undone", async () => {
    const { table, gm } = fight;
    await arrange(gm, "Guard", { "system.conditions.cover": 0 });
    await button(await openSheet(gm, "Guard 1"), "Move").click({ modifiers: ["Shift"] });
    await table.settle();
    expect(await keysOfEachGuard("conditions")).toEqual(["", "cover", "cover"]);

    await pressOnCard(gm, "Undo");
    await table.settle();
    expect(await keysOfEachGuard("conditions")).toEqual(["cover", "cover", "cover"]);
  });
});
