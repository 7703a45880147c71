import type { ItemOrder } from "../../../engine/draft.ts";
import { plainName } from "../../../engine/names.ts";
import { tellFaults } from "../../../engine/roll-table.ts";
import { isSameWord, say, titled, type Phrase } from "../../../engine/text.ts";
import type { Pawn } from "../../rules/actors.ts";
import { CHECK, enter, TRAIT_COST } from "../../rules/campaign/budget.ts";
import type { TABLE_KEYS } from "../../rules/campaign/operation.ts";
import { fireteamName } from "../../rules/campaign/readiness.ts";
import {
  draw,
  libraryOf,
  orderOf,
  recruitingTable,
  stanceFor,
  suggestKit,
  suggestRole,
  traitFrom,
  wordsOf,
} from "../../rules/campaign/recruiting.ts";
import {
  commanderIdOf,
  everyCommander,
  livingPawns,
  NO_PLAYER,
  pawnsOf,
  playerOf,
} from "../../rules/campaign/roster.ts";
import { FIRETEAM_NAMES } from "../../rules/token-state.ts";
import { defineAction } from "../define.ts";
import { purchase } from "./purchase.ts";
import { askOne, byUuid, type Planning } from "./questions.ts";

const MOST_TRAITS = 10;

/** A player recruits for themself. The GM starts on whoever runs the fireteam, or else has the fewest Pawns. */
function askPlayer({ form, world, answers }: Planning, living: readonly Pawn[]): string {
  if (!world.isGM) return world.user.id;
  const players = world.players();
  const member = living.find(({ fireteam }) => fireteam === answers.fireteam);
  const countOf = ({ id }: { id: string }) => living.filter((pawn) => commanderIdOf(world, pawn) === id).length;
  const likeliest = member ? playerOf(world, member) : players.toSorted((a, b) => countOf(a) - countOf(b))[0];
  const options = everyCommander(world);
  const initial = options.find(({ id }) => id === (likeliest?.id ?? NO_PLAYER));
  return askOne(form, "player", options, ({ id, name }) => [id, name], { initial }).id;
}

function askFireteam({ form, world }: Planning, player: string, pawns: readonly Pawn[]): string {
  const own = pawns.find((pawn) => commanderIdOf(world, pawn) === player);
  const unused = FIRETEAM_NAMES.find((name) => !pawns.some(({ fireteam }) => isSameWord(fireteam, name)));
  return form.text("fireteam", { label: say("ATS.Actor.FIELDS.fireteam.label"), initial: own?.fireteam ?? unused });
}

export const recruitAction = defineAction({
  id: "recruit",
  rule: "all-the-strangers#replacing-a-pawn",
  actors: ["operation"],
  offered: { purchases: { order: 10 } },
  isShared: true,
  creates: ["pawn"],
  usesLibrary: true,
  isRefundable: true,
  plan(planning) {
    const { actor: operation, world, form } = planning;
    const library = libraryOf(world);
    const living = livingPawns(world, operation);
    const everyone = [...living, ...pawnsOf(world, operation)];
    const player = askPlayer(planning, living);
    const fireteam = askFireteam(planning, player, everyone);
    const roles = library.filter((item) => item.type === "role");
    const teammates = living.filter((pawn) => isSameWord(pawn.fireteam, fireteam));
    const role = askOne(form, "role", roles, byUuid, { initial: suggestRole(roles, teammates, living) });
    const chosenName = form.text("name", { label: say("STRANGERS.sheet.name"), hint: say("ATS.recruit.blankToRoll") });
    const traitCount = form.number("traits", {
      label: say("ATS.recruit.traits"),
      hint: say("ATS.recruit.traitsHint"),
      min: 0,
      max: MOST_TRAITS,
    });

    const missionClass = operation.briefing.class;
    const kit = suggestKit(library, role, missionClass);
    const kitText = say("ATS.recruit.kit", { class: say(`ATS.missionClass.${missionClass}`) });
    form.section(kitText);
    for (const item of kit) form.note(item.name, say("ATS.sheet.slotCount", { count: item.slots }));

    const faults: Phrase[] = [];
    const tableOf = (key: (typeof TABLE_KEYS)[number], isNeeded = true) => {
      const table = recruitingTable(world, operation.tables[key], key);
      if (isNeeded) faults.push(...table.faults);
      if (isNeeded && table.rows.length === 0)
        form.refuse("ATS.recruit.emptyTable", { table: say(`ATS.Operation.FIELDS.tables.${key}.label`) });
      return table;
    };
    const [names, aesthetics, traits] = [
      tableOf("names", !chosenName),
      tableOf("aesthetics"),
      tableOf("traits", traitCount > 0),
    ];
    if (world.isGM) for (const fault of faults) form.warn(fault);
    const isFirstRoster = operation.missions === 0;
    const traitsCost = traitCount * TRAIT_COST;
    const prices = [...(traitCount > 0 ? [traitsCost] : []), ...(isFirstRoster ? [] : [CHECK])];

    return purchase(planning, prices, async (story, till) => {
      tellFaults(story, { faults });
      const namesTaken = everyone.map((pawn) => plainName(pawn.name));
      const name = chosenName || wordsOf(await draw(story, "STRANGERS.sheet.name", names, namesTaken));
      const looksTaken = living.map((pawn) => pawn.aesthetic);
      const aesthetic = wordsOf(await draw(story, "ATS.Actor.FIELDS.aesthetic.label", aesthetics, looksTaken));
      const drawn: string[] = [];
      const items: ItemOrder[] = [orderOf(role)];
      while (drawn.length < traitCount) {
        const rows = await draw(story, "TYPES.Item.operativeTrait", traits, drawn);
        drawn.push(wordsOf(rows));
        items.push(...rows.map((row) => traitFrom(library, row)));
      }
      for (const [index, item] of kit.entries()) {
        const stance = stanceFor(item, missionClass, index === 0);
        items.push(orderOf(item, stance && { stance }));
      }
      const owner = player === NO_PLAYER ? "" : player;
      const values = { operation: operation.uuid, fireteam, aesthetic };
      story.draft.create({ type: "pawn", name, owner }, values, items);
      story.headline(say("ATS.recruit.joins", { name, role: role.name, fireteam: fireteamName(fireteam) }));
      story.tell(
        titled(
          kitText,
          kit.map((item) => item.name),
        ),
      );

      if (traitCount > 0) await till(traitsCost, say("ATS.ledger.traits", { name, traits: drawn }));
      const reason = say("ATS.ledger.recruit", { name });
      if (isFirstRoster) enter({ story, world, operation }, 0, say("ATS.ledger.firstRoster", { reason }));
      else await till(CHECK, reason);
    });
  },
});
