import { templatePath } from "../system.ts";

const SHARED_PARTIALS = ["control", "fields", "group", "icon-button", "name", "portrait"].map(
  (name) => `platform/${name}`,
);

/** Gives a function that makes a part from a template in `folder`, able to use these partials from there and our own. */
export function partsIn(folder: string, partials: string[] = []) {
  const inFolder = (name: string) => `${folder}/${name}`;
  const templates = [...SHARED_PARTIALS, ...partials.map(inFolder)].map(templatePath);
  return (name: string) => ({ template: templatePath(inFolder(name)), templates, scrollable: [""] });
}

export const platformPart = partsIn("platform", ["aside"]);

export const TABS_PART = platformPart("tabs");
export const PROSE_PART = platformPart("prose");

export function tabsOf(labelPrefix: string, ...ids: string[]) {
  return { primary: { labelPrefix, initial: ids[0], tabs: ids.map((id) => ({ id })) } };
}
