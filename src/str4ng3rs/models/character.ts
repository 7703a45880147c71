import { recordOf, valueAt } from "../../engine/json.ts";
import { clamp } from "../../engine/numbers.ts";
import { snapshotOf } from "../../platform/documents.ts";
import { choice, flag, group, keyed, list, modifier, plainText, richText, whole } from "../../platform/fields.ts";
import { actorModel } from "../../platform/models.ts";
import { systemPath } from "../../platform/system.ts";
import { FULL_HEALTH, fullToughness, gaugeOf, SIDES, type Character, type Side } from "../rules/character.ts";
import { EFFECT_KINDS, REACHES } from "../rules/items.ts";
import { CLASSIFICATIONS, HIGHEST_STAT, STATS } from "../rules/stats.ts";
import { worldHouseRules } from "../settings.ts";

const AVERAGE_STAT = 5;
const HIGHEST_LEVEL = 20;
const PORTRAIT = systemPath("icons/hooded-figure.svg");

export const TOKEN_ATTRIBUTES = { bar: ["health", "toughness"], value: ["frag.value", "credits"] };

function primedField() {
  return group({ name: plainText(), kind: choice("S4.effectKind", ["none", ...EFFECT_KINDS]), power: whole() });
}

function incomingField() {
  return group({
    attacker: plainText(),
    name: plainText(),
    total: whole(),
    bonus: whole(0, -9999),
    clashes: whole(),
    reach: choice("S4.reach", REACHES),
    formula: plainText(),
    usesStigma: flag(),
    bypassesToughness: flag(),
    targets: list(plainText()),
    hasLanded: flag(),
    attackEffect: primedField(),
    defenseEffect: primedField(),
  });
}

function characterFields() {
  return {
    side: choice("S4.side", SIDES),
    classification: choice("S4.classification", CLASSIFICATIONS),
    stats: group(recordOf(STATS, () => whole(AVERAGE_STAT, 1, HIGHEST_STAT))),
    level: whole(1, 1, HIGHEST_LEVEL),
    stigma: plainText(),
    credits: whole(0, 0, 999_999_999),
    health: group({ value: whole(FULL_HEALTH, 0, FULL_HEALTH) }),
    toughness: group({ value: whole(10), bonus: whole(0, -99, 99) }),
    frag: group({ value: whole(), bonus: modifier() }),
    activeParadigm: plainText(),
    actedIn: plainText(),
    switchedIn: plainText(),
    incoming: keyed(incomingField()),
    notes: richText(),
    lastCard: plainText(),
  };
}

/** Each token of an enemy is a creature of its own, and only the GM sees its bars. */
function tokenFor(side: Side) {
  const { TOKEN_DISPOSITIONS, TOKEN_DISPLAY_MODES } = CONST;
  return side === "party"
    ? { actorLink: true, disposition: TOKEN_DISPOSITIONS.FRIENDLY, displayBars: TOKEN_DISPLAY_MODES.ALWAYS }
    : { actorLink: false, disposition: TOKEN_DISPOSITIONS.HOSTILE, displayBars: TOKEN_DISPLAY_MODES.OWNER };
}

/** A hand edit keeps Toughness and FRAG within their maximums, and full Toughness full. */
function boundedValues(before: Character, edit: object) {
  const { items, ...own } = before;
  const after = { ...(foundry.utils.mergeObject(structuredClone(own), edit) as typeof own), items };
  after.stats.endurance = clamp(after.stats.endurance, 1, HIGHEST_STAT);
  const staysFull = after.toughness.value === before.toughness.value && before.toughness.value >= fullToughness(before);
  const toughness = Math.min(staysFull ? Infinity : after.toughness.value, fullToughness(after));
  const frag = Math.min(after.frag.value, gaugeOf(after, worldHouseRules()));
  return {
    ...(toughness !== after.toughness.value && { toughness: { value: toughness } }),
    ...(frag !== after.frag.value && { frag: { value: frag } }),
  };
}

export class Str4ng3rModel extends actorModel("S4.Actor", characterFields, PORTRAIT) {
  override get newToken(): object {
    const bars = { bar1: { attribute: "health" }, bar2: { attribute: "toughness" } };
    return { ...tokenFor(this.side), ...bars, sight: { enabled: this.side === "party" } };
  }

  get fullToughness(): number {
    const { stats, toughness, activeParadigm } = this as unknown as Character;
    const items = this.parent.items.map(snapshotOf) as unknown as Character["items"];
    return fullToughness({ stats, toughness, activeParadigm, items });
  }

  /** A token's bar needs a `max` beside its `value`. */
  override prepareDerivedData(): void {
    Object.assign(this.health, { max: FULL_HEALTH });
    Object.assign(this.toughness, { max: this.fullToughness });
  }

  protected override async _preCreate(data: never, options: never, user: never): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (valueAt(data, "system.toughness.value") === undefined)
      this.parent.updateSource({ system: { toughness: { value: this.fullToughness } } });
  }

  protected override async _preUpdate(changes: never, options: never, user: never): Promise<boolean | void> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const { system }: { system?: { side?: Side; lastCard?: string } } = changes;
    // A card has worked out its own values.
    if (!system || system.lastCard !== undefined) return;
    const isTurncoat = system.side && system.side !== this.side && !this.parent.isToken;
    foundry.utils.mergeObject(changes, {
      system: boundedValues(snapshotOf(this.parent) as Character, system),
      ...(system.side && isTurncoat && { prototypeToken: tokenFor(system.side) }),
    } as never);
  }
}
