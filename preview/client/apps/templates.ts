import Handlebars from "handlebars";
import { unsupported, whileBusy } from "../core/session.ts";
import { CORE_TEMPLATES } from "./core-templates.ts";
import { CORE_HELPERS } from "./helpers.ts";

Handlebars.registerHelper(CORE_HELPERS as Handlebars.HelperDeclareSpec);

const templates = new Map<string, Promise<Handlebars.TemplateDelegate>>();

async function compile(path: string): Promise<Handlebars.TemplateDelegate> {
  let source = CORE_TEMPLATES[path];
  if (source === undefined) {
    if (!/^systems\/.+\.(hbs|html|handlebars)$/.test(path)) unsupported(`the template "${path}"`);
    const response = await fetch(path);
    if (!response.ok) throw new Error(`Failed to load the template "${path}"`);
    source = await response.text();
  }
  const knownHelpers = Object.fromEntries(Object.keys(Handlebars.helpers).map((name) => [name, true]));
  return Handlebars.compile(source, { preventIndent: true, knownHelpers, knownHelpersOnly: true });
}

/** A loaded template is also a partial, under its path or the given name. */
async function getTemplate(path: string, name = path): Promise<Handlebars.TemplateDelegate> {
  const loading = templates.get(path) ?? whileBusy(() => compile(path));
  templates.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(name, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<unknown[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([name, path]) => getTemplate(path, name)));
}

export async function renderTemplate(path: string, context: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(context, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
