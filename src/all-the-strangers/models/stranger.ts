import { valueAt } from "../../engine/json.ts";
import { swapName } from "../../engine/names.ts";
import { say } from "../../engine/text.ts";
import { isMadeByHand } from "../../platform/documents/classes.ts";
import { localize } from "../../platform/documents/localize.ts";
import { otherNameOf } from "../../platform/documents/names.ts";
import { prepareRename } from "../../platform/integrations/renames.ts";
import { StrangerBodyModel } from "./actors.ts";

/** What core hands to `_preCreate` and `_preUpdate`, as the base model types it. */
type Operation = [data: never, options: never, user: never];

/** Its number is drawn at random, so that it does not count the GM's Strangers. */
export function newDesignation(): string {
  const taken = game.actors.contents.flatMap((actor) => [actor.name, otherNameOf(actor)]);
  for (let number = 100 + Math.floor(Math.random() * 900); ; number += 1) {
    const designation = localize(say("ATS.file.subject", { number }));
    if (!taken.some((name) => name.startsWith(designation))) return designation;
  }
}

export function secretNameOf({ system }: Actor.Implementation): string {
  return system instanceof StrangerModel && !system.isNamed ? system.trueName : "";
}

/** Its actor bears the name that players know, so that nothing which core or a module draws can give the other away. */
export class StrangerModel extends StrangerBodyModel {
  get otherName(): string {
    return this.isNamed ? this.designation : this.trueName;
  }

  /** A compendium lists it by its true name. It takes its designation as it enters the world. */
  protected override async _preCreate(...given: Operation): Promise<boolean | void> {
    if ((await super._preCreate(...given)) === false) return false;
    const { name: trueName, pack, prototypeToken } = this.parent;
    if (pack || this.isNamed || this.trueName) return;
    const name = this.designation || (isMadeByHand(given[1]) && newDesignation());
    if (!name) return;
    const token = { name: swapName(prototypeToken.name || trueName, [trueName], name) };
    this.parent.updateSource({ name, prototypeToken: token, system: { trueName, designation: "" } });
  }

  /** The names change places in the write that reveals one or undoes that. An import brings both of its own. */
  protected override async _preUpdate(...given: Operation): Promise<boolean | void> {
    if ((await super._preUpdate(...given)) === false) return false;
    const [changes, options]: [{ name?: string }, object, unknown] = given;
    if (valueAt(changes, "system.isNamed") === !this.isNamed && !changes.name && this.otherName) {
      const { name } = this.parent;
      const system = this.isNamed ? { trueName: name, designation: "" } : { trueName: "", designation: name };
      foundry.utils.mergeObject(changes, { name: this.otherName, system });
    }
    prepareRename(this.parent, changes, options);
  }
}
