// The book's tables, worked out by the rules themselves.
export default (rules) => {
  const { HOUSE_DEFAULTS: house, chanceOf, compare, list, pack, percent, ranges, say, signed } = rules;
  const { LOWEST_MIXED, LOWEST_STANDARD, LOWEST_OVERCLOCK, COSTS, DEFENSES, HIGHEST_STAT } = rules;
  const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
  const diceOf = ({ terms: [{ count, faces }] }) => `${count}d${faces}`;
  const spanOf = ({ terms: [{ count, faces }] }) => [count, count * faces];
  const [general, fracture] = [rules.generalDice, rules.fractureDice].map((dice) => diceOf(dice(0)));

  const blank = { ...rules.initialData(rules.CHARACTER_FIELDS), items: [] };
  const baseToughness = rules.fullToughness(blank) - blank.stats.endurance;
  const clashWithin = upTo(9).findLast((margin) => compare("guard", margin, false) === "clash");

  /** A table that can be rolled. Its first and last rows are open, as modifiers can carry a total past the dice. */
  const rollable = (dice, rows) => {
    const spans = ranges(rows, 0, true).with(0, `${rows[0].upTo} or less`);
    return [[dice, "Result", "What happens"], ...rows.map(({ name, text }, index) => [spans[index], name, text])];
  };
  const costWords = {
    steep: "It works, and you may wish that it had not.",
    moderate: "It works, and leaves you a real problem.",
    slight: "It works, with a scrape or a snag.",
  };
  const outcome = (defense, margin) => {
    const result = compare(defense, margin, house.dodgeAbove);
    return result === "fracture" ? "Roll Fracture Dice" : say(`S4.result.${result}`);
  };
  const bandOdds = (bands, dice, bandOf) =>
    bands.map((band) => percent(chanceOf(dice, (total) => bandOf(total) === band)));
  const needs = ({ stats, stigma }) => [
    ...Object.entries(stats).map(([stat, score]) => `${say(`S4.stat.${stat}`)} ${score}`),
    ...(stigma ? [`a ${stigma} Stigma`] : []),
  ];
  const modifiers = ({ system }) =>
    list(
      Object.values(system.modifiers ?? {}).map(
        ({ on, amount }) => `${say(`S4.modifiers.on.${on}`)} ${signed(amount)}`,
      ),
    );
  const traits = (kind) => [
    [say(`S4.traitKind.${kind}`), "What it changes"],
    ...pack("traits")
      .filter(({ system }) => system.kind === kind)
      .map((trait) => [trait.name, modifiers(trait) || "The GM says when it counts."]),
  ];
  const houseValue = (value) => (typeof value === "boolean" ? (value ? "On" : "Off") : value);

  return {
    general,
    fracture,
    generalSpan: spanOf(rules.generalDice(0)),
    fractureSpan: spanOf(rules.fractureDice(0)),
    blank,
    baseToughness,
    baseGauge: rules.gaugeOf(blank, house),
    clashWithin,
    bonusAt: (score) => signed(rules.statBonus(score, house)),
    usualCost: (type) => rules.initialData(rules.ITEM_FIELDS[type]).cost,
    generalTable: rollable(`${general} + FRAG`, [
      { upTo: LOWEST_MIXED - 1, name: say("S4.band.failure"), text: "It does not work, and trouble comes fast." },
      ...COSTS.map(({ upTo, key }) => ({
        upTo,
        name: `${say("S4.band.mixed")}, at a ${say(`S4.cost.${key}`)} cost`,
        text: costWords[key],
      })),
      { upTo: Infinity, name: say("S4.band.complete"), text: "It works, and you owe nothing." },
    ]),
    fractureTable: rollable(`${fracture} + Charisma bonus`, [
      { upTo: LOWEST_STANDARD - 1, name: say("S4.band.burnout"), text: "No Effect, and all your FRAG is gone." },
      { upTo: LOWEST_OVERCLOCK - 1, name: say("S4.band.standard"), text: "The Effect fires at its plain strength." },
      { upTo: Infinity, name: say("S4.band.overclock"), text: "The Effect fires, multiplied by its stat." },
    ]),
    fragOdds: [
      ["FRAG held", ...rules.GENERAL_BANDS.map((band) => say(`S4.band.${band}`))],
      ...[0, ...upTo(rules.gaugeOf(blank, house))].map((frag) => [
        frag,
        ...bandOdds(rules.GENERAL_BANDS, rules.generalDice(frag), rules.generalBand),
      ]),
    ],
    defenseTable: [
      ["Your total is", ...DEFENSES.map((defense) => say(`S4.defense.${defense}`))],
      ...[
        [`${clashWithin + 1} or more below`, -clashWithin - 1],
        [`${clashWithin} below`, -clashWithin],
        ["Equal", 0],
        [`${clashWithin} above`, clashWithin],
        [`${clashWithin + 1} or more above`, clashWithin + 1],
      ].map(([label, margin]) => [label, ...DEFENSES.map((defense) => outcome(defense, margin))]),
    ],
    bonusTable: [
      ["Score", "Bonus"],
      ...ranges([house.bonusAt - 1, house.doubleBonusAt - 1, HIGHEST_STAT].map((top) => ({ upTo: top }))).map(
        (span) => [span, signed(rules.statBonus(Number.parseInt(span), house))],
      ),
    ],
    weaponTable: [
      ["Weapon", "Reach", "Damage", "Notes"],
      ...pack("weapons").map(({ name, system }) => {
        const weapon = { ...rules.initialData(rules.ITEM_FIELDS.armament), ...system };
        const notes = [
          weapon.hitBonus && say("S4.bonus.attack", { amount: signed(weapon.hitBonus) }),
          weapon.targets > 1 && say("S4.fact.targets", { count: weapon.targets }),
          weapon.usesStigma && say("S4.Item.FIELDS.usesStigma.label"),
          weapon.bypassesToughness && say("S4.fact.bypasses"),
        ];
        return [
          name,
          say(`S4.reach.${weapon.reach}`),
          weapon.formula || house.basicDamage,
          list(notes.filter(Boolean)),
        ];
      }),
    ],
    paradigmTable: [
      ["Paradigm", "Classification", "Role", "Needs", "While active"],
      ...pack("paradigms").map((paradigm) => {
        const { role, requires } = paradigm.system;
        const kind = say(`S4.classification.${requires.classification}`);
        return [paradigm.name, kind, say(`S4.role.${role}`), list(needs(requires)), modifiers(paradigm)];
      }),
    ],
    traitTable: traits("trait"),
    quirkTable: traits("quirk"),
    houseTable: [
      ["House rule", "Default", "Notes"],
      ...rules.HOUSE_RULES.map((rule) => {
        const hint = say(`S4.house.${rule}.hint`);
        return [say(`S4.house.${rule}.name`), houseValue(house[rule]), `${hint[0].toUpperCase()}${hint.slice(1)}.`];
      }),
    ],
  };
};
