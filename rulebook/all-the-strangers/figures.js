// What the rulebook of All the Strangers prints, worked out from its rules and its packs.

const SHARES = { 2: "half", 3: "a third", 10: "a tenth", 15: "a fifteenth" };

/** One of so many equal parts, in words. */
const share = (parts) => SHARES[parts] ?? `one part in ${parts}`;
/** The part of a sum that a rule leaves, in words. */
const shareLeftBy = (rule) => share(60 / rule(60));
const multiple = (factor) => ({ 1: "once", 2: "twice" })[factor] ?? `${factor} times`;

const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;
const sentences = (...parts) => parts.flat().filter(Boolean).join(" ");
const advantageOf = (net) => (net === 0 ? "None" : `${Math.abs(net)} ${net > 0 ? "Advantage" : "Disadvantage"}`);

/** A description is a line of flavour, then a line of rules, and then any rulings. */
function linesOf({ description }) {
  const [flavour, rule = ""] = description.trim().split("\n");
  return { flavour, rule: rule.replace(/^<em>.*?<\/em> (.)/, (_, first) => first.toUpperCase()) };
}

function lookUps(rules) {
  const { entry, aimAdvantage, LONG_AIM, ROUNDS_OF_REST, roundsOf, OPENING_BUDGET } = rules;
  const stats = (key) => entry(key).system;
  const ammoText = ({ value, magazine }) => `${value ?? magazine}/${magazine}`;
  /** Just enough of a Pawn for the rules that read a role's grants. */
  const pawnWith = (...roles) => ({
    items: roles.map((key) => {
      const grants = Object.values(stats(key).grants).map((grant) => ({ amount: 1, ...grant }));
      return { type: "role", name: key, grants, invested: {} };
    }),
  });
  const effortWith = (key, isDoubled = false) => rules.effortOf(pawnWith(), stats(key), isDoubled);

  return {
    share,
    shareLeftBy,
    multiple,
    effortWith,
    obscuredShare: shareLeftBy((people) => rules.peopleCounted(people, true)),
    lostByCheck: OPENING_BUDGET - Math.min(...rules.budgetAfter(OPENING_BUDGET, 1, Infinity).keys()),
    stats,
    ammoText,
    pawnWith,
    ammoOf: (key) => ammoText(stats(key).ammo),
    gives: (key, what) => ({ ...stats(key).grants, ...stats(key).modifiers })[what].amount,
    buys: (key, what) => ({ ...stats(key).investments, ...stats(key).modifierInvestments })[what].amount,
    markedAim: (turns) => aimAdvantage(pawnWith("marksman"), turns),
    plainAim: aimAdvantage(pawnWith(), LONG_AIM),
    restMinutes: ROUNDS_OF_REST / roundsOf({ amount: 1, unit: "minutes" }),
  };
}

function attackTables(rules) {
  const { say, signed, percent, chanceOfReaching, TO_HIT, BANDS, RANGE, ZONES, STAYS_UP, UNHURT, stats } = rules;
  const chanceWith = (value) => percent(chanceOfReaching(TO_HIT, [{ source: "", kind: "advantage", value }]));
  const occasions = {
    cover: "The target is behind something solid.",
    called: "You are trying for one part of the body.",
    movement: "You or the target are moving fast.",
    light: "The target is in the dark.",
    smoke: "Either of you is in a cloud.",
    weather: "There is heavy rain, snow or wind.",
    elevation: "You are firing from above.",
    assistance: "Someone is spotting for you.",
  };
  const zoneInjuries = (plus) =>
    plus === null ? "Only a damage roll" : `1d6${plus ? signed(plus) : ""} Injuries, and a damage roll`;
  const [rifleman, anyone] = [rules.pawnWith("automatic-rifleman"), rules.pawnWith()];
  return {
    advantageTable: [
      ["What remains", "Chance to hit"],
      ...[3, 2, 1, 0, -1, -2, -3].map((net) => [net ? advantageOf(net) : "Nothing", chanceWith(net)]),
    ],
    circumstanceTable: [
      ["Circumstance", "When it applies", "It is worth"],
      ...Object.entries(rules.CIRCUMSTANCES).map(([key, net]) => [
        say(`ATS.circumstance.${key}`),
        occasions[key],
        advantageOf(net),
      ]),
    ],
    rangeTable: [
      ["Range", "Distance", "Effect on a shot"],
      ...BANDS.map((band, index) => [
        say(`ATS.band.${band}`),
        `${index ? RANGE[BANDS[index - 1]].feet + 1 : 0} to ${RANGE[band].feet.toLocaleString("en")} feet`,
        advantageOf(RANGE[band].advantage),
      ]),
    ],
    suppressionTable: [
      ["Weapon", "Bullets or charges spent", "By an Automatic Rifleman"],
      ...rules
        .pack("weapons")
        .filter(({ system }) => system.suppression)
        .map(({ name, system }) => [
          name,
          ...[anyone, rifleman].map((who) => rules.effortOf(who, system, false).rounds),
        ]),
    ],
    meleeTable: [
      ["The gap", "The higher roller", "The lower roller"],
      [`${STAYS_UP - 1} or less`, "Is Injured and goes Down", "Is Injured and goes Down"],
      [`${STAYS_UP} to ${UNHURT - 1}`, "Is Injured", "Is Injured and goes Down"],
      [`${UNHURT} or more`, "Is unhurt", "Is Injured and goes Down"],
    ],
    zoneTable: [
      ["Zone of a blast", "Bonus to hit", "A hit does"],
      ...Object.entries(ZONES).map(([zone, { toHit, injuries }]) => [
        say(`ATS.zone.${zone}`),
        signed(toHit),
        zoneInjuries(injuries),
      ]),
    ],
    armorTable: [
      ["Armor", "Slots", "Against Concealable weapons", "Against other weapons", "Destroyed by"],
      ...["soft-armor", "heavy-armor"].map((key) => {
        const { slots, protection, uses } = stats(key);
        const against = [protection.concealable, protection.other].map((amount) => advantageOf(-amount));
        return [rules.entry(key).name, slots, ...against, counted(uses.max, "Injury", "Injuries")];
      }),
    ],
    hazardTable: [
      ["Damage bonus of", "First roll", "Second", "Third", "Fourth"],
      ...rules.DAMAGE_KINDS.filter((kind) => kind !== "wound").map((kind) => [
        say(`ATS.damageKind.${kind}`),
        ...[0, 1, 2, 3].map((earlier) => signed(rules.kindBonus(kind, earlier).value)),
      ]),
    ],
  };
}

function harmTables(rules) {
  const { say, ranges, percent, INJURY_TABLE, DOWNED_TABLE, PANIC_TABLE, NERVE } = rules;
  const rolled = (table, heading, words) => [
    [`1d${table.at(-1).upTo}`, heading],
    ...ranges(table).map((range, index) => [range, words[table[index].key] ?? say(`ATS.location.${table[index].key}`)]),
  ];
  const results = {
    barely: () => "Nobody else has noticed yet.",
    twitching: () => "The Pawn cannot aim.",
    fumbling: () => `Getting anything out of a bundle takes ${multiple(rules.FUMBLING_FACTOR)} as long.`,
    dropping: () => "The Pawn lets go of something that they are holding.",
    freeze: () => "The Pawn cannot move on their next turn.",
    scramble: (dice) => `The Pawn's next turn is spent reaching the closest cover, where they stay for ${dice} turns.`,
    freakOut: (dice) => `For ${dice} turns, the Pawn can only scream and rave.`,
    deathWish: () =>
      "The Pawn goes straight for the enemy who caused this, or else the closest one, and does it all the harm possible. " +
      "They take no care of themself, and do not stop until one of the two is dead.",
    berserk: () => "Anything that is in Thrown range, or comes into it, the Pawn attacks until it is dead.",
    collapse: (dice) =>
      `Shock stops the Pawn from doing anything for ${dice} rounds. Until the mission ends, they act in a fight only ` +
      "when a Commanding Officer gives them initiative. Otherwise they can only move, with someone holding them up.",
  };
  const audiences = {
    self: "The Pawn",
    fireteam: "The whole fireteam",
    sees: "Anyone who sees",
    hears: "Anyone who hears",
  };
  const spreadText = ({ to, panic, checksMorale }) =>
    `${audiences[to]} gains ${panic} Panic${checksMorale ? " and checks Morale" : ""}.`;
  const injuries = (count) => counted(count, "Injury", "Injuries");
  return {
    injuryTable: rolled(INJURY_TABLE, "Where the Injury is", {
      chest: "Chest, missing everything vital",
      head: "Head, a glancing blow",
    }),
    downedTable: rolled(DOWNED_TABLE, "What put them Down", {
      legArtery: "An artery in the leg",
      armArtery: "An artery in the arm",
    }),
    panicTable: [
      ["1d6 + Panic", "Result", "What happens"],
      ...ranges(PANIC_TABLE, 1, true).map((range, index) => {
        const { key, lasts, spread } = PANIC_TABLE[index];
        const name = `**${say(`ATS.condition.${key}.name`)}**`;
        return [range, name, sentences(results[key](`${lasts?.d6}d6`), spread && spreadText(spread))];
      }),
    ],
    deathTable: [
      ["Injuries", "Chance of being dead"],
      ...[0, 1, 2, 3, 4, 5].map((count) => [count, percent(rules.chanceOfDeath([rules.injuryBonus(count)]))]),
    ],
    nerveTable: [
      ["Combat training", "When Injured, they break", "When suppressed, they break"],
      ...Object.entries(NERVE).map(([training, { shaken, broken, rounds }]) => [
        say(`ATS.training.${training}`),
        shaken < broken
          ? `${rules.WHEN_SHAKEN} time in 6 at ${injuries(shaken)}, and always at ${broken}`
          : `Always, at ${injuries(broken)}`,
        rounds > 0 ? `${rules.WHEN_SUPPRESSED} times in 6, after ${rounds} rounds` : "At once",
      ]),
    ],
  };
}

function fieldTables({ say, REACTIONS, roundsFor, HOUSE_DEFAULTS }) {
  const loads = {
    hostile: "Any Pawn is carrying a Bulky weapon.",
    highStrung: "Any Pawn shows a Large weapon or wears Heavy Armor, and there is no cover story.",
    suspicious: "Any Pawn shows a Large weapon or wears Heavy Armor, but there is a cover story.",
    wary: "Any Pawn has a concealed Large weapon.",
    uncomfortable: "None of these is true. This is as good as it gets.",
  };
  const means = {
    "One is excellent, and neither is lacking": ["excellent", "enough"],
    "Both are enough": ["enough", "enough"],
    "One is lacking, but the other is excellent": ["lacking", "excellent"],
    "One is lacking": ["lacking", "enough"],
    "Both are lacking": ["lacking", "lacking"],
  };
  const houseValue = (value) => (typeof value === "number" ? advantageOf(-value) : value ? "Yes" : "No");
  return {
    reactionTable: [
      ["Reaction Level", "NPCs start here when", "Rounds until Hostile"],
      ...REACTIONS.map((level, rounds) => [say(`ATS.reaction.${level}`), loads[level], rounds || "None"]),
    ],
    taskTable: [
      ["Tools and Training", "The task takes"],
      ...Object.entries(means).map(([words, qualities]) => {
        const rounds = roundsFor(qualities);
        return [words, rounds ? counted(rounds, "round") : "It cannot be done"];
      }),
    ],
    houseTable: [
      ["House rule", "At first"],
      ...Object.entries(HOUSE_DEFAULTS)
        .filter(([, value]) => typeof value !== "string")
        .map(([key, value]) => [say(`ATS.setting.${key}.name`), houseValue(value)]),
    ],
  };
}

function catalogue(rules) {
  const { say, signed, pack, entry, stats, ammoText, BANDS } = rules;
  const priceOf = ({ cost }) => (cost ? `Cost ${cost}` : "A check");
  const accessOf = ({ access }) => ({ grenadier: "Grenadiers only.", requisition: "By requisition." })[access];
  const bandName = (band) => say(`ATS.band.${band}`);
  const damageOf = ({ kind, damageBonus, damageKind, ranges }) => {
    if (kind === "launcher") return "Grenade";
    if (damageKind) return say(`ATS.damageKind.${damageKind}`);
    if (!ranges?.close?.damageBonus) return signed(damageBonus ?? 0);
    return `${signed(ranges.close.damageBonus)}, or ${signed(ranges.medium.damageBonus)} at Medium`;
  };
  const featuresOf = (system) => {
    const { ranges = {} } = system;
    const beyond = BANDS.findIndex((band) => ranges[band]?.allowed === false);
    return sentences(
      ["quickdraw", "burst", "automatic"].map((key) => system[key] && `${say(`ATS.Item.FIELDS.${key}.label`)}.`),
      system.kind === "suppressor" && "It can only suppress.",
      system.aimable === false && "It cannot be aimed.",
      system.hitAdvantage && `It has ${advantageOf(system.hitAdvantage)} to hit.`,
      ranges.close?.hitAdvantage && `It has ${advantageOf(ranges.close.hitAdvantage)} at Close range or nearer.`,
      ranges.medium?.hitAdvantage && `It has a further ${advantageOf(ranges.medium.hitAdvantage)} at Medium range.`,
      system.ignoresRange && "Range gives it no Disadvantage.",
      beyond > 0 && `It reaches no farther than ${bandName(BANDS[beyond - 1])} range.`,
      accessOf(system),
    );
  };
  const clouds = {
    smoke: "Its smoke fills",
    light: "Its fierce light fills",
    tear: "Its blinding gas fills",
    poison: "Its poison gas fills",
    sleeping: "Its sleeping gas fills",
    nerve: "Its nerve gas fills",
    fumes: "Its choking smoke fills",
  };
  const hour = rules.roundsOf({ amount: 1, unit: "hours" });
  const spanOf = (rounds) => (rounds === hour ? "an hour" : `${rounds} rounds`);
  const payloadOf = ({ zones = {}, flash, fire, cloud }) => [
    zones.kill && `Its kill zone is ${zones.kill} m, and its shrapnel reaches ${zones.shrapnel} m.`,
    zones.lethal && `It kills everyone within ${zones.lethal} m.`,
    flash?.wholeFloor && `It blinds the whole floor for ${spanOf(flash.rounds)}.`,
    flash && !flash.wholeFloor && `It blinds for ${spanOf(flash.rounds)}, within ${flash.radius} m or a closed room.`,
    fire && `It burns everything within ${fire.radius} m for ${spanOf(fire.rounds)}.`,
    cloud && `${clouds[cloud.kind]} a radius of ${cloud.radius} m for ${spanOf(cloud.rounds)}.`,
  ];
  const isGrenade = ({ system }) => system.delivery === "grenade";
  const isMelee = ({ system }) => system.kind === "melee";
  const equipment = [...pack("gear"), entry("ballistic-shield"), ...pack("explosives").filter((it) => !isGrenade(it))];
  const trap = "It is a bear trap. See [Traps](gear.md#traps).";
  return {
    firearmTable: [
      ["Weapon", "Size", "Slots", "Ammo", "Damage", "Notes"],
      ...pack("weapons")
        .filter((weapon) => !isMelee(weapon))
        .map(({ name, system }) => [
          name,
          say(`ATS.size.${system.size}`),
          system.slots,
          ammoText(system.ammo),
          damageOf(system),
          featuresOf(system) || "Its grenades go off on impact.",
        ]),
    ],
    handWeaponTable: [
      ["Weapon", "Size", "Slots", "Bonus", "Notes"],
      ...pack("weapons")
        .filter(isMelee)
        .map(({ name, system }) => [
          name,
          say(`ATS.size.${system.size}`),
          system.slots,
          signed(system.meleeBonus),
          sentences(
            system.quickdraw && "Quickdraw in melee.",
            system.ranges.thrown?.allowed === false ? "It cannot be thrown." : "It can be thrown.",
          ),
        ]),
    ],
    grenadeTable: [
      ["Grenade", "Issued to", "What it does"],
      ...pack("explosives")
        .filter(isGrenade)
        .map(({ name, system }) => [
          name,
          say(`ATS.access.${system.access ?? "standard"}`),
          sentences(payloadOf(system)),
        ]),
    ],
    equipmentTable: [
      ["Item", "Slots", "What it does"],
      ...equipment
        .filter(({ system }) => system.slots > 0)
        .toSorted((a, b) => a.name.localeCompare(b.name))
        .map((item) => [item.name, item.system.slots, item.system.use === "trap" ? trap : linesOf(item).rule]),
    ],
    supportTable: [
      ["Requisition", "Price", "Remarks"],
      ...[entry("van"), ...pack("support")].map((item) => [item.name, priceOf(stats(item.key)), linesOf(item).flavour]),
    ],
  };
}

function campaignTables(rules) {
  const { say, signed, percent, pack, entry, dieFor, allowanceAt, researchCost, LOST_AT, PAWN_LIMITS } = rules;
  /** The runs of `numbers` over which `valueOf` stays the same. */
  const runsOf = (numbers, valueOf) =>
    rules.distinct(numbers.map(valueOf)).map((value) => {
      const run = numbers.filter((number) => valueOf(number) === value);
      return { value, from: run[0], to: run.at(-1) };
    });
  const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
  const largestDie = dieFor(Infinity);
  const budgets = ({ value, from, to }) => {
    if (value === 0) return `${to} or less`;
    return value === largestDie ? `${from} or more` : from === to ? `${from}` : `${from} to ${to}`;
  };
  const allowed = {
    closedEye: ["Concealable ones, and Large ones that are concealed", "Soft Armor only", "No"],
    openEye: ["Any that are not Bulky", "Any", "Yes"],
    thirdEye: ["Any", "Any", "Yes"],
  };
  const traits = entry("traits").results.map((name) => pack("traits").find((trait) => trait.name === name));
  return {
    classTable: [
      ["Class", "Most Pawns", "Weapons", "Armor", "Explosives"],
      ...Object.entries(PAWN_LIMITS).map(([key, most]) => [say(`ATS.missionClass.${key}`), most, ...allowed[key]]),
    ],
    corpseTable: [
      ["The Stranger comes back", "Budget earned"],
      ...Object.entries(rules.CORPSE_VALUES).map(([key, value]) => [say(`ATS.corpse.${key}`), value]),
    ],
    budgetDieTable: [
      ["Budget", "A check rolls", "Chance of losing a point"],
      ...runsOf(upTo(largestDie + 1), (budget) => dieFor(budget)).map((run) => [
        budgets(run),
        run.value ? `d${run.value}` : "Nothing",
        percent(rules.chanceOfLoss(run.from)),
      ]),
    ],
    debtTable: [
      ["Debt", "Checks allowed between missions"],
      ...runsOf(upTo(-LOST_AT - 1), (depth) => allowanceAt(-depth)).map(({ value, from, to }) => [
        `${signed(-from)} to ${signed(-to)}`,
        value,
      ]),
    ],
    researchTable: [
      ["Stage", "Cost", "If specialized"],
      ...rules.TIERS.map((tier) => [say(`ATS.tier.${tier}`), researchCost(tier, false), researchCost(tier, true)]),
    ],
    medalTable: [
      ["Medal", "What it is given for", "What it does"],
      ...pack("medals").map((medal) => [`**${medal.name}**`, linesOf(medal).flavour, linesOf(medal).rule]),
    ],
    traitTable: [
      [entry("traits").formula, "Trait", "What it does"],
      ...traits.map((trait, index) => [index + 1, `**${trait.name}.** ${linesOf(trait).flavour}`, linesOf(trait).rule]),
    ],
    listTable: (key, heading) => [
      [entry(key).formula, heading],
      ...entry(key).results.map((words, index) => [index + 1, words]),
    ],
  };
}

export default function figures(exported) {
  const rules = Object.setPrototypeOf(lookUps(exported), exported);
  const tables = [attackTables, harmTables, fieldTables, catalogue, campaignTables].map((make) => make(rules));
  return Object.assign(lookUps(exported), ...tables);
}
