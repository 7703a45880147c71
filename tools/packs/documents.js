// Turns the short entries of a pack's YAML into Foundry's records.
import { Problem } from "../command.js";
import { isRecord } from "../files.js";
import { stableId, stats } from "./records.js";

/**
 * @import { Manifest, Pack } from "../manifest.js"
 * @typedef {Record<string, unknown>} Entry
 * @typedef {Entry & { _id: string, _key: string, results?: PackRecord[], items?: PackRecord[], pages?: PackRecord[] }} PackRecord
 * @typedef {{ manifest: Manifest, packedItems: Entry[] }} Library What an entry may refer to.
 * @typedef {Library & { key: string, id: string, name: string, img: string }} Context
 */

const ICON = /^(icons|portraits|portraits\/people)\/[\w-]+\.svg$/;

/** As `actorModel` sets up a new token. 50 is core's number for a name that always shows. */
const NAMED_AND_UPRIGHT = { displayName: 50, lockRotation: true };

/**
 * @param {unknown} condition
 * @param {string} message
 * @returns {asserts condition}
 */
function check(condition, message) {
  if (!condition) throw new Problem(message);
}

/**
 * @param {unknown} key
 * @returns {key is string}
 */
function isKey(key) {
  return typeof key === "string" && /^[a-z0-9]+(-[a-z0-9]+)*$/.test(key);
}

/**
 * Foundry drops a field that it does not know, so a typo would pass in silence.
 * @param {Entry} rest
 */
function checkNoOthers(rest) {
  check(Object.keys(rest).length === 0, `unknown field ${Object.keys(rest).join(", ")}`);
}

/**
 * Makes each line a paragraph. Inline HTML passes through.
 * @param {unknown} text
 */
function paragraphs(text) {
  check(typeof text === "string" && text.trim(), "description is missing");
  const lines = text.trim().split(/\n+/);
  return lines.map((line) => `<p>${line}</p>`).join("");
}

/**
 * @param {unknown} type
 * @param {Record<string, unknown>} [declared]
 * @returns {asserts type is string}
 */
function checkType(type, declared = {}) {
  const types = Object.keys(declared);
  check(typeof type === "string" && types.includes(type), `type must be one of ${types.join(", ")}`);
}

/**
 * @param {Entry} entry
 * @param {Context} context
 */
function item({ type, description, system = {}, ...rest }, { manifest, key, id }) {
  checkNoOthers(rest);
  checkType(type, manifest.documentTypes.Item);
  check(isRecord(system), "system must be a map");
  return { _key: `!items!${id}`, type, system: { ...system, key, description: paragraphs(description) }, effects: [] };
}

/**
 * @param {unknown} entry An item in full, or the key of one in the same game's packs.
 * @param {Context} holder
 */
function embeddedItem(entry, holder) {
  const source = typeof entry === "string" ? holder.packedItems.find(({ key }) => key === entry) : entry;
  check(source, `no item of this game has the key ${JSON.stringify(entry)}`);
  const record = toRecord(source, { name: holder.id, type: "Item" }, holder);
  return { ...record, _key: `!actors.items!${holder.id}.${record._id}` };
}

/**
 * The description goes to the first of the type's `htmlFields`, which players may read. It may be left out if there are
 * `gmNotes`. `token` is laid over the prototype token, and `rehearsals` are for rehearsals.js.
 * @param {Entry} entry
 * @param {Context} context
 */
function actor(
  { type, description, gmNotes, system = {}, token = {}, items: entries = [], rehearsals: _played, ...rest },
  context,
) {
  const { manifest, key, id, name, img } = context;
  checkNoOthers(rest);
  checkType(type, manifest.documentTypes.Actor);
  check(isRecord(system) && isRecord(token), "system and token must be maps");
  check(Array.isArray(entries), "items must be a list");
  const [prose] = manifest.documentTypes.Actor?.[type]?.htmlFields ?? [];
  check(prose, `a ${type} has no rich text to hold its description`);
  const texts = {
    ...((description !== undefined || gmNotes === undefined) && { [prose]: paragraphs(description) }),
    ...(gmNotes !== undefined && { gmNotes: paragraphs(gmNotes) }),
  };
  const items = entries.map((entry, sort) => ({ ...embeddedItem(entry, context), sort }));
  check(new Set(items.map(({ _id }) => _id)).size === items.length, "two of its items share a key");
  return {
    _key: `!actors!${id}`,
    type,
    system: { ...system, ...texts },
    prototypeToken: { name, texture: { src: img }, ...NAMED_AND_UPRIGHT, ...token },
    items,
    effects: [],
    flags: { [manifest.id]: { key } },
  };
}

/**
 * In a plain list of words, each is one result, keyed by its own text.
 * @param {unknown} entry
 * @param {number} index
 */
function spelledOut(entry, index) {
  if (typeof entry !== "string") return entry;
  const words = entry
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return { key: words?.join("-"), range: index + 1, name: entry, description: "" };
}

/**
 * @param {unknown} entry
 * @param {Context} table
 */
function tableResult(entry, { manifest, id: tableId, img }) {
  check(isRecord(entry), "each result must be a map");
  const { key, range, name, description, img: icon, rules, ...rest } = entry;
  checkNoOthers(rest);
  check(typeof name === "string" && name, "each result needs a name");
  check(isKey(key), `the key of ${name} must be in kebab-case`);
  check(
    icon === undefined || (typeof icon === "string" && ICON.test(icon)),
    `the img of ${name} must be icons/<name>.svg`,
  );
  const bounds = Array.isArray(range) ? range : [range, range];
  check(bounds.length === 2 && bounds.every(Number.isInteger), `the range of ${name} must be a number or [low, high]`);
  const [low = 0, high = 0] = bounds.map(Number);
  check(low <= high, `the range of ${name} runs backwards`);
  const id = stableId(`${tableId}/${key}`);
  return {
    _id: id,
    _key: `!tables.results!${tableId}.${id}`,
    type: "text",
    name,
    img: icon ? `systems/${manifest.id}/${icon}` : img,
    description: description === "" ? "" : paragraphs(description),
    range: /** @type {const} */ ([low, high]),
    weight: high - low + 1,
    drawn: false,
    flags: { [manifest.id]: { key, ...(isRecord(rules) && { rules }) } },
    _stats: stats(manifest),
  };
}

/**
 * @param {Entry} entry
 * @param {Context} context
 */
function rollTable({ formula, description, results: entries, ...rest }, context) {
  checkNoOthers(rest);
  check(typeof formula === "string" && formula, "formula is missing");
  check(Array.isArray(entries) && entries.length > 0, "results are missing");
  const results = entries.map((entry, index) => tableResult(spelledOut(entry, index), context));
  check(new Set(results.map(({ _id }) => _id)).size === results.length, "two of its results share a key");
  results.reduce((previous, next) => {
    check(next.range[0] === previous.range[1] + 1, `the range of ${next.name} must follow on from ${previous.name}`);
    return next;
  });
  return {
    _key: `!tables!${context.id}`,
    description: paragraphs(description),
    formula,
    // A table in a pack cannot mark its results as drawn.
    replacement: true,
    displayRoll: true,
    results,
    flags: { [context.manifest.id]: { key: context.key } },
  };
}

/** @type {Record<string, (entry: Entry, context: Context) => Entry & { _key: string }>} */
const SHAPES = { Actor: actor, Item: item, RollTable: rollTable };

/**
 * @param {unknown} entry
 * @param {Pick<Pack, "name" | "type">} pack
 * @param {Library} library
 * @returns {PackRecord}
 */
export function toRecord(entry, pack, { manifest, packedItems }) {
  const shape = SHAPES[pack.type];
  check(shape, `the build makes packs of ${Object.keys(SHAPES).join(", ")}, not of ${pack.type}`);
  check(isRecord(entry), "it must be a map");
  const { key, name, img: icon, ...rest } = entry;
  check(isKey(key), "key must be in kebab-case");
  check(typeof name === "string" && name, "name is missing");
  check(typeof icon === "string" && ICON.test(icon), "img must be icons/<name>.svg or portraits/<name>.svg");
  const id = stableId(`${pack.name}/${key}`);
  const img = `systems/${manifest.id}/${icon}`;
  return { _id: id, name, img, ...shape(rest, { manifest, packedItems, key, id, name, img }), _stats: stats(manifest) };
}
