import { die, type Rolled } from "../../../engine/dice.ts";
import { meanOf } from "../../../engine/distribution.ts";
import { keysOf } from "../../../engine/json.ts";
import { advantage, bonus } from "../../../engine/modifiers.ts";
import type { Modifier } from "../../../engine/outcome.ts";
import { isHidden, privateIfHidden } from "../../../engine/snapshot.ts";
import { say } from "../../../engine/text.ts";
import { isAlly, type Anyone } from "../actors.ts";
import type { Cascade, GameWorld } from "../cascade.ts";
import { chanceOfReaching, d20, TO_DOWN, TO_HIT } from "../d20.ts";
import { noteBlow } from "../dossier/observations.ts";
import { resolveHits } from "../harm/damage.ts";
import { armorAdvantage, defencesOf, injuryBonus, type Defences, type Hit } from "../harm/defences.ts";
import { helmetBlocks, injure, putDown } from "../harm/injuries.ts";
import { attackModifiers } from "../modifiers/rolls.ts";
import type { Blow } from "../powers/blows.ts";
import { weighBlow } from "../powers/hurts.ts";
import { isInCover } from "../shooting/visibility.ts";
import { isWithin, lineTo, metresFrom, type Charge } from "../turns/fight-data.ts";

/** Each zone's bonus to hit, and what it adds to the d6 of Injuries; the tertiary zone rolls none. */
export const ZONES = {
  kill: { toHit: 8, injuries: 0 },
  shrapnel: { toHit: 4, injuries: -2 },
  tertiary: { toHit: 0, injuries: null },
};

export type Zone = keyof typeof ZONES;

/** The rules give an airstrike no zones, so these are only a start for the GM. */
export const AIRSTRIKE = { kill: 15, shrapnel: 40, tertiary: 80 };

/** The innermost zone that holds them. Shrapnel passes over anyone in cover. */
export function zoneOf(
  world: GameWorld,
  { payload, placement }: Pick<Charge, "payload" | "placement">,
  target: Anyone,
): Zone | "lethal" | undefined {
  const metres = metresFrom(world, placement, target);
  const zones = ["lethal" as const, ...keysOf(ZONES)].filter((zone) => isWithin(metres, payload.zones[zone]));
  return zones.find((zone) => zone !== "shrapnel" || !isInCover(world, target));
}

type Blast = Hit & { toHit?: Modifier[] };

function hitModifiers(zone: Zone, { toHit = [] }: Blast): Modifier[] {
  return [bonus(say(`ATS.zone.${zone}`), ZONES[zone].toHit), ...toHit];
}

function hitModifiersOn(world: GameWorld, charge: Charge, target: Anyone, zone: Zone): Modifier[] {
  return [...hitModifiers(zone, charge), ...Object.values(attackModifiers(world, "hit", charge.attack ?? {}, target))];
}

/** Armor worn when the blast arrives applies to its damage roll, even if its Injuries destroy that armor first. */
function withArmor({ modifiers, concealable }: Hit, { layers: [layer] }: Defences): Modifier[] {
  return layer ? [...modifiers, advantage(layer.name, armorAdvantage(layer, concealable))] : modifiers;
}

export function blastOdds(zone: Zone, hit: Blast, defences: Defences) {
  const chanceToHit = chanceOfReaching(TO_HIT, hitModifiers(zone, hit));
  const downAfter = (injuries: number) => {
    const held = defences.injuries + injuries - defences.helmetBlocks;
    if (defences.helmetBlocks > injuries) return 0;
    return chanceOfReaching(TO_DOWN, [...withArmor(hit, defences), injuryBonus(held)]);
  };
  const { injuries } = ZONES[zone];
  const down = injuries === null ? downAfter(0) : meanOf(die(6, injuries), (total) => downAfter(Math.max(0, total)));
  return { hit: chanceToHit, down: chanceToHit * down };
}

function blowOf({ world }: Cascade, { name, thrower }: Charge): Blow {
  return { kind: "wound", by: "blast", name, from: world.actor(thrower) };
}

async function crush(cascade: Cascade, charge: Charge, target: Anyone): Promise<void> {
  const { story } = cascade;
  const blow = blowOf(cascade, charge);
  noteBlow(cascade, target, blow, 0);
  if (target.type === "stranger" && target.concussionProof)
    return story.tell(say("ATS.step.withstands", { name: target.name }));
  if (target.type === "stranger" && (await weighBlow(cascade, target, blow)) === 0) return;
  await putDown(cascade, target, "unspecified", blow);
  target.fate = "dead";
  story.tell(say("ATS.step.crushed", { name: target.name }), { tone: "grave", secret: target.type === "stranger" });
}

async function strike(cascade: Cascade, charge: Charge, target: Anyone, zone: Zone, roll: Rolled): Promise<void> {
  const { story, world } = cascade;
  story.tell(say("ATS.step.hit", { needed: TO_HIT }), { roll, modifiers: hitModifiersOn(world, charge, target, zone) });
  const modifiers = withArmor(charge, defencesOf(target));
  const blow = blowOf(cascade, charge);
  const { injuries } = ZONES[zone];
  if (injuries !== null) {
    const fragments = await story.roll("fragments", die(6, injuries));
    const count = Math.max(0, fragments.total);
    story.tell(say("ATS.step.fragments", { count }), {
      roll: fragments,
      modifiers: [bonus(say(`ATS.zone.${zone}`), injuries)],
    });
    for (let taken = 0; taken < count; taken++)
      if (!helmetBlocks(cascade, target)) await injure(cascade, target, { blow });
  }
  await resolveHits(cascade, target, [{ modifiers, concealable: false }], {
    attack: charge.attack ?? {},
    ignoresArmor: true,
    blow,
  });
}

/** Someone within reach who is not even rolled for is owed a reason. The players may not know of an NPC behind a wall. */
function tellWhySpared({ story, world }: Cascade, { payload, placement }: Charge, target: Anyone): void {
  const line = lineTo(world, placement, target);
  if (!line || !isWithin(line.metres, Math.max(...Object.values(payload.zones)))) return;
  const { name, uuid } = target;
  if (!line.isWalled) story.tell(say("ATS.step.shrapnelPasses", { name }), privateIfHidden(target));
  else story.tell(say("ATS.step.wallShelters", { name }), isAlly(target) ? privateIfHidden(target) : { secret: uuid });
}

/** Attacks each target once. The hit rolls that the table may see are one handful. */
export async function blastAll(cascade: Cascade, charge: Charge, candidates: readonly Anyone[]): Promise<void> {
  const { story, world } = cascade;
  const caught = candidates.flatMap((target) => {
    const zone = zoneOf(world, charge, target);
    if (!zone) tellWhySpared(cascade, charge, target);
    const modifiers = zone && zone !== "lethal" ? hitModifiersOn(world, charge, target, zone) : [];
    return zone ? [{ target, zone, modifiers }] : [];
  });
  const open = caught.flatMap(({ target, zone, modifiers }) =>
    zone === "lethal" || isHidden(target) ? [] : [{ formulaOf: d20, modifiers }],
  );
  const rolls = await story.rollAllWith("hit", open, { own: true });

  const misses: { target: Anyone; roll: Rolled; modifiers: Modifier[] }[] = [];
  for (const { target, zone, modifiers } of caught) {
    const heading = say("ATS.step.inZone", { name: target.name, zone: say(`ATS.zone.${zone}`) });
    await story.about(target, async () => {
      if (zone === "lethal") return story.section(heading, () => crush(cascade, charge, target));
      const roll = isHidden(target) ? await story.rollWith("hit", d20, modifiers) : (rolls.shift() as Rolled);
      if (roll.total >= TO_HIT) await story.section(heading, () => strike(cascade, charge, target, zone, roll));
      else misses.push({ target, roll, modifiers });
    });
  }
  if (misses.length === 0) return;
  await story.section(say("ATS.step.missedHeading"), () => {
    for (const { target, ...details } of misses) {
      const text = say("ATS.step.blastMisses", { name: target.name, needed: TO_HIT });
      story.tell(text, { ...details, ...privateIfHidden(target) });
    }
  });
}
