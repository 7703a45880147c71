import MagicString from "magic-string";
import { parseAst, Visitor } from "vite";

/**
 * Whether a function could tell that it had become an arrow. One that merely holds such a method counts too.
 * @param {import("vite").ESTree.Function} declaration
 */
function needsOwnScope(declaration) {
  let isNeeded = false;
  const need = () => void (isNeeded = true);
  new Visitor({
    ThisExpression: need,
    MetaProperty: need,
    Identifier: ({ name }) => name === "arguments" && need(),
  }).visit(/** @type {import("vite").ESTree.Program} */ ({ type: "Program", body: [declaration] }));
  return isNeeded || declaration.generator;
}

/**
 * Turns top-level functions into arrows, which move to the top as a declaration does. A class gets its name from
 * itself and not from its variable, which can then be shortened.
 * @param {string} code
 */
export function shortenDeclarations(code) {
  const text = new MagicString(code);
  for (const node of parseAst(code).body) {
    if (node.type === "FunctionDeclaration" && node.id && node.body && !needsOwnScope(node)) {
      const [parameters, body] = [code.slice(node.id.end, node.body.start), code.slice(node.body.start, node.end)];
      text.remove(node.start, node.end);
      text.prepend(`const ${node.id.name} = ${node.async ? "async" : ""}${parameters.trim()} => ${body};\n`);
    }
    for (const { id, init } of node.type === "VariableDeclaration" ? node.declarations : []) {
      if (id.type !== "Identifier" || init?.type !== "ClassExpression") continue;
      // The bundler numbers the second of two, and Foundry would then not find it by the name that it has stored.
      if (/\$\d+$/.test(id.name))
        throw new Error(`Two classes are called ${id.name.replace(/\$\d+$/, "")}. Rename one.`);
      if (!init.id) text.appendLeft(init.start + "class".length, ` ${id.name}`);
    }
  }
  return text.toString();
}
