import { termsOf, type Dice } from "./dice.ts";
import { hashOf } from "./json.ts";

/** A seeded `Math.random` (mulberry32). It uses nothing from outside, so that it can be sent to a page. */
export function seededUniform(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Each procedure has a stream of its own, so one more roll of one kind leaves the other kinds as they were. */
export function seededDice(seed: string): Dice {
  const streams = new Map<string, () => number>();
  return {
    roll({ procedure, checks }) {
      const uniform = streams.get(procedure) ?? seededUniform(hashOf(`${seed} ${procedure}`));
      streams.set(procedure, uniform);
      const thrown: number[] = [];
      for (const { count, faces } of termsOf(checks))
        for (let die = 0; die < count; die++) thrown.push(1 + Math.floor(uniform() * faces));
      return Promise.resolve(thrown);
    },
  };
}
