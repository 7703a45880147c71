import MagicString from "magic-string";
import { parseAst, Visitor } from "vite";

/** @typedef {import("vite").ESTree.Node} Node */
/** @typedef {(value: string, place: { start: number, end: number }, spell?: (name: string) => string) => void} Found */

/** About what a constant's declaration costs once minified, besides its value. */
const DECLARATION = 4;

/** Their members do not care what they are called on. */
const NAMESPACES = ["Object", "Math"];

/** The start of a translation key. */
const PREFIX = /^[\w.]+\.(?=.)/;

/**
 * Gives a constant to each value that is found often enough for that to be shorter.
 * @param {string} code
 * @param {string} kind Keeps its constants apart from those of another run.
 * @param {number} cost What each use of a constant takes once minified.
 * @param {(found: Found) => import("vite").VisitorObject} search
 */
function share(code, kind, cost, search) {
  /** @type {Map<string, Parameters<Found>[]>} */
  const uses = new Map();
  new Visitor(search((...use) => void uses.set(use[0], [...(uses.get(use[0]) ?? []), use]))).visit(parseAst(code));
  const text = new MagicString(code);
  const constants = [];
  for (const [index, [value, places]] of [...uses].entries()) {
    if ((value.length - cost) * places.length <= value.length + DECLARATION) continue;
    const name = `shared$${kind}$${index}`;
    constants.push(`${name} = ${value}`);
    for (const [, { start, end }, spell] of places) text.overwrite(start, end, spell?.(name) ?? `(${name})`);
  }
  return (constants.length > 0 ? text.prepend(`const ${constants.join()};\n`) : text).toString();
}

/**
 * Visits each string that stands where any expression could.
 * @param {(text: string, node: Node) => void} visit
 * @returns {import("vite").VisitorObject}
 */
function strings(visit) {
  // A parent is visited before its children.
  const fixed = new Set();
  const fixKey = (/** @type {{ key: Node }} */ { key }) => void fixed.add(key.start);
  const fixSource = (/** @type {{ source: Node | null }} */ { source }) => void fixed.add(source?.start);
  return {
    Property: fixKey,
    PropertyDefinition: fixKey,
    MethodDefinition: fixKey,
    ImportDeclaration: fixSource,
    ImportExpression: fixSource,
    ExportNamedDeclaration: fixSource,
    ExportAllDeclaration: fixSource,
    Literal: (node) => typeof node.value === "string" && !fixed.has(node.start) && visit(node.value, node),
  };
}

/**
 * Spells out once each string, built-in function and `undefined` that is repeated.
 * @param {string} code
 */
export function shareValues(code) {
  return share(code, "value", 2, (found) => ({
    ...strings((text, node) => found(JSON.stringify(text), node)),
    UnaryExpression: (node) => code.slice(node.start, node.end) === "void 0" && found("void 0", node),
    MemberExpression(node) {
      const { object, computed, start, end } = node;
      if (!computed && object.type === "Identifier" && NAMESPACES.includes(object.name))
        found(code.slice(start, end), node);
    },
  }));
}

/**
 * The same for the starts of translation keys.
 * @param {string} code
 */
export function sharePrefixes(code) {
  return share(code, "prefix", 4, (found) =>
    strings((text, node) => {
      const [prefix] = PREFIX.exec(text) ?? [];
      if (prefix)
        found(JSON.stringify(prefix), node, (name) => `(${name} + ${JSON.stringify(text.slice(prefix.length))})`);
    }),
  );
}
