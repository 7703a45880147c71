import { AxeBuilder } from "@axe-core/playwright";

export const WCAG_AA = ["wcag2a", "wcag2aa"];

/** What axe finds under the selector, one line an element. Without `tags`, all of its default rules run. */
export async function accessFaults(page, selector, tags) {
  // Preloading would fetch the stylesheets again, and resolve their imports without the route prefix.
  const axe = new AxeBuilder({ page }).options({ preload: false }).include(selector);
  const { violations } = await (tags ? axe.withTags(tags) : axe).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
