// Core needs a sheet's class at start-up. What it draws and does is loaded when a file is first opened.
import { valueAt } from "../../../engine/json.ts";
import { Refusal } from "../../../engine/text.ts";
import { perform } from "../../../platform/actions/perform.ts";
import { updateSystem } from "../../../platform/documents/snapshots.ts";
import { BaseItemSheet } from "../../../platform/sheets/document-sheet.ts";
import type { RichTexts } from "../../../platform/sheets/rich-text.ts";
import { dataAround, onClick } from "../../../platform/ui/clicks.ts";
import { explainingRefusals } from "../../../platform/ui/notifications.ts";
import { PROSE_PART, TABS_PART } from "../../../platform/ui/parts.ts";
import { currentOperation } from "../../current-operation.ts";
import { campaignPart } from "../campaign/parts.ts";

const links = () => import("./links.ts");

/** These change nothing in the file, so they work in a locked compendium too. */
const READING_ACTIONS = ["tab", "openLink", "bringIn", "place", "publish", "rehearse"];

export class MissionSheet extends BaseItemSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["all-the-strangers", "st-operation", "st-mission-file"],
    position: { width: 780, height: 640 },
    actions: {
      publish: onClick<MissionSheet>(({ document }) => {
        const operation = currentOperation();
        if (!operation) throw new Refusal("ATS.files.error.noOperation");
        return perform("publishMission", { actor: operation.uuid, answers: { file: document.uuid } });
      }),
      addObjective: onClick<MissionSheet>(({ document }, { dataset: { kind = "main" } }) =>
        updateSystem(document, { [`objectives.${foundry.utils.randomID()}`]: { text: "", kind, reward: 1 } }),
      ),
      clearField: onClick<MissionSheet>(({ document }, target) =>
        updateSystem(document, { [dataAround(target, "field")]: "" }),
      ),
      choosePicture: onClick<MissionSheet>(async ({ document }) =>
        (await import("./picture.ts")).choosePicture(document),
      ),
      addLink: onClick<MissionSheet>(async ({ document }) => (await links()).chooseLink(document)),
      openLink: onClick(async (_sheet, target) => (await links()).openLink(dataAround(target, "uuid"))),
      bringIn: onClick<MissionSheet>(async ({ document }) => (await links()).bringIn(document)),
      rehearse: onClick<MissionSheet>(async ({ document }) => (await import("./rehearse.ts")).rehearseFile(document)),
      place: onClick<MissionSheet>(async ({ document }, target) =>
        (await import("./insert.ts")).placeLinked(document, dataAround(target, "uuid")),
      ),
      markLanding: onClick<MissionSheet>(async ({ document }) => (await import("./insert.ts")).markLanding(document)),
    },
  };

  static override PARTS = {
    header: campaignPart("mission-file-header"),
    tabs: TABS_PART,
    orders: campaignPart("mission-file-orders"),
    prose: PROSE_PART,
    leads: campaignPart("mission-file-leads"),
  };

  static override TABS = {
    primary: {
      initial: "orders",
      tabs: ["orders", "prose", "leads"].map((id) => ({ id, label: `ATS.files.tab.${id}` })),
    },
  };

  override get sharedTexts(): RichTexts {
    return game.user.isGM ? { situation: "published" } : {};
  }

  override allows(action: string): boolean {
    return READING_ACTIONS.includes(action) || super.allows(action);
  }

  override async view(): Promise<object> {
    return game.user.isGM ? (await import("./file-view.ts")).fileView(this.document) : {};
  }

  /** It is the GM's alone, whatever its ownership. Nothing wears a file, so it has no effects. */
  protected override _configureRenderParts(options: never) {
    const { effects: _effects, ...parts } = super._configureRenderParts(options);
    return game.user.isGM ? parts : { sealed: campaignPart("mission-file-sealed") };
  }

  override bindFrame(frame: HTMLElement): void {
    frame.addEventListener("dragover", (event) => event.preventDefault());
    frame.addEventListener("drop", (event) => void explainingRefusals(() => this.#takeDrop(event)));
  }

  /** A drop into a text is the editor's, which writes a link there. */
  async #takeDrop(event: DragEvent): Promise<void> {
    const uuid = valueAt(foundry.applications.ux.TextEditor.implementation.getDragEventData(event), "uuid");
    const isInText = event.target instanceof Element && event.target.closest("prose-mirror");
    if (typeof uuid !== "string" || isInText || !this.isEditable || !game.user.isGM) return;
    await (await links()).addLink(this.document, await fromUuid(uuid));
  }
}
