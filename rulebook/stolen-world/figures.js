// The tables of the stolen world's rulebook.
export default (rules) => {
  const { HOUNDS_DIE, PACK_SIZES, SCENTED, USUAL_DIE, FINE_DIE, chanceOfSuccesses, formulaOf, pack, percent, ranges } =
    rules;
  const chance = (count, faces, needed) => percent(chanceOfSuccesses(Array(count).fill(faces), needed));
  const dice = (check) => (check ? formulaOf([check]) : "None");
  const packs = [...PACK_SIZES, { upTo: HOUNDS_DIE }];
  const rounds = Array.from({ length: HOUNDS_DIE }, (_, index) => index + 1);
  // The game reads the die in pairs of faces.
  const distanceRow = (face) => {
    const low = face % 2 === 1 ? face : face - 1;
    const distance = face <= SCENTED ? "They have the scent already." : `They are ${low} or ${low + 1} turns away.`;
    return [face, distance, `<mark>${face === 1 ? "Next round" : `In ${face} rounds`}</mark>`];
  };
  const pool = ({ name, size, die }) => `${name}, ${size}${die}`;
  return {
    oddsTable: [
      ["Dice spent", `A success with d${USUAL_DIE}`, `A Feat with d${USUAL_DIE}`, `A success with d${FINE_DIE}`],
      ...[1, 2, 3, 4, 6].map((count) => [
        count,
        chance(count, USUAL_DIE, 1),
        chance(count, USUAL_DIE, 2),
        chance(count, FINE_DIE, 1),
      ]),
    ],
    packTable: [
      [`1d${HOUNDS_DIE}`, "Unbodied Hounds", "Hosts"],
      ...packs.map(({ unbodied, hosts }, index) => [ranges(packs)[index], dice(unbodied), dice(hosts)]),
    ],
    distanceTable: [[`1d${HOUNDS_DIE}`, "How near", "When they arrive"], ...rounds.map(distanceRow)],
    hitDiceTable: [
      ["Hit Dice", "Wounds and attacks"],
      ...[1, 4, 6, 8, 10].map((hitDice) => [hitDice, rules.perTwoHitDice({ hitDice })]),
    ],
    characterTable: [
      ["Character", "One pool", "The other"],
      ...pack("characters").map(({ name, system: { pools } }) => [name, pool(pools.first), pool(pools.second)]),
    ],
  };
};
