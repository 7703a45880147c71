import { SYSTEM_ID, templatePath } from "../foundry/system.ts";

/** Partials by name. Every module shares those names, so ours are `strangers.<file name>`. */
type Partials = Record<string, string>;

function partialsIn(folder: string, names: string[]): Partials {
  return Object.fromEntries(names.map((name) => [`${SYSTEM_ID}.${name}`, templatePath(`${folder}/${name}`)]));
}

const SHARED_PARTIALS = partialsIn("platform", [
  "action-buttons",
  "control",
  "dialog-fields",
  "fields",
  "group",
  "icon-button",
  "name",
  "parts",
  "pips",
  "portrait",
  "rehearse-button",
]);

/** Gives a function that makes a part from a template in `folder`, able to use these partials from there and our own. */
export function partsIn(folder: string, names: string[] = []) {
  const partials = { ...SHARED_PARTIALS, ...partialsIn(folder, names) };
  return (name: string) => ({ template: templatePath(`${folder}/${name}`), partials, scrollable: [""] });
}

const loads = new Map<string, Promise<unknown>>();

/** Foundry does not say that it caches a template loaded under a name, so each is asked for once, unless that fails. */
function loadPartial(name: string, path: string): Promise<unknown> {
  const load =
    loads.get(name) ??
    foundry.applications.handlebars.loadTemplates({ [name]: path }).catch((error: unknown) => {
      loads.delete(name);
      throw error;
    });
  loads.set(name, load);
  return load;
}

/** Core loads a part's `templates` only under their paths, so a window awaits this before it draws its parts. */
export async function loadPartials(parts: Record<string, { template: string; partials?: Partials }>): Promise<void> {
  const wanted = Object.values(parts).flatMap(({ partials = {} }) => Object.entries(partials));
  await Promise.all(wanted.map(([name, path]) => loadPartial(name, path)));
}

export const platformPart = partsIn("platform", ["tracker-notes"]);

export const TABS_PART = platformPart("tabs");
export const PROSE_PART = platformPart("prose");

/** A sheet's own tabs, and last the one that every sheet has. */
export function tabsOf(labelPrefix: string, ...ids: string[]) {
  const tabs = [
    ...ids.map((id) => ({ id, label: `${labelPrefix}.${id}` })),
    { id: "effects", label: "STRANGERS.effects.tab" },
  ];
  return { primary: { initial: ids[0], tabs } };
}
