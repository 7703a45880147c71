// What every pack record needs.
import { createHash } from "node:crypto";

/** @import { Manifest } from "../manifest.js" */

/**
 * Worlds link to these ids, so the recipe must never change.
 * @param {string} seed
 */
export function stableId(seed) {
  return createHash("sha256").update(seed).digest("hex").slice(0, 16);
}

/**
 * The server migrates a record without a core version, and refuses one from a newer version than its own.
 * @param {Manifest} manifest
 */
export function stats({ id, version, compatibility }) {
  return { coreVersion: compatibility.minimum, systemId: id, systemVersion: version };
}

const HTML_FORMAT = 1;

/**
 * @param {string} journal Its journal's id.
 * @param {{ id: string, name: string, html: string, sort: number }} page
 * @param {import("../manifest.js").Manifest} manifest
 */
export function textPage(journal, { id, name, html, sort }, manifest) {
  return {
    _id: id,
    _key: `!journal.pages!${journal}.${id}`,
    name,
    type: "text",
    title: { show: true, level: 1 },
    text: { format: HTML_FORMAT, content: html },
    sort,
    ownership: { default: -1 },
    _stats: stats(manifest),
  };
}

/**
 * The look is in each page's own text, so it comes along when a journal is imported, and needs no sheet of ours.
 * @param {string} look The game, and any further classes.
 * @param {import("./documents.js").PackRecord} journal
 */
export function inLookOf(look, journal) {
  for (const page of journal.pages ?? []) {
    const text = /** @type {{ content: string }} */ (page.text);
    text.content = `<div class="strangers strangers-journal ${look}">${text.content}</div>`;
  }
  return journal;
}
