// The geometry of the plots, in percent of their width and in pixels of height, so that text keeps its size.
import { sum, times } from "../../engine/numbers.ts";
import type { Estimate, Figure } from "../../engine/rehearsal/tally.ts";

const FRAME = { left: 0, right: 100, top: 11, bottom: 50 };

const MOST_BARS = 25;

/** So that a figure which is always the same does not fill its plot with one bar. */
const FEWEST_BARS = 5;

const rounded = (value: number) => Math.round(value * 10) / 10;

/** A bar from nothing to certainty, in percent of its width, with a whisker for its margin. */
export function chancePlot({ mean, low, high }: Estimate) {
  return { mean: rounded(mean * 100), low: rounded(low * 100), high: rounded(high * 100) };
}

/** Each bar gathers the whole numbers `from` one `to` another. The mean stands above them, with a whisker. */
export function histogram({ spread, mean, low, high }: Figure) {
  const values = spread.map(([value]) => Math.round(value));
  const least = Math.min(0, ...values);
  const span = Math.max(FEWEST_BARS, Math.max(0, ...values) - least + 1);
  const step = Math.ceil(span / MOST_BARS);
  const bins = times(Math.ceil(span / step), (index) => {
    const [from, to] = [least + index * step, least + (index + 1) * step - 1];
    const within = spread.filter(([value]) => Math.round(value) >= from && Math.round(value) <= to);
    return { from, to, fights: sum(within.map(([, fights]) => fights)) };
  });
  const width = (FRAME.right - FRAME.left) / bins.length;
  const xOf = (value: number) => {
    const x = FRAME.left + ((value - least + 0.5) / step) * width;
    return rounded(Math.max(FRAME.left, Math.min(FRAME.right, x)));
  };
  const tallest = Math.max(1, ...bins.map(({ fights }) => fights));
  const every = Math.ceil(bins.length / 6);
  return {
    ...FRAME,
    bars: bins.map((bin, index) => {
      // The rare fight is the one that a GM wants to know of, so it never rounds away.
      const height = bin.fights && Math.max(1, rounded(((FRAME.bottom - FRAME.top) * bin.fights) / tallest));
      const x = rounded(FRAME.left + (index + 0.08) * width);
      return { ...bin, x, y: rounded(FRAME.bottom - height), width: rounded(width * 0.84), height };
    }),
    ticks: bins.flatMap(({ from }, index) => (index % every === 0 ? { value: from, x: xOf(from) } : [])),
    mean: xOf(mean),
    low: xOf(low),
    high: xOf(high),
  };
}
