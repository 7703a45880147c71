import type { Answers } from "../../engine/form.ts";
import { isSame } from "../../engine/json.ts";
import { distinct } from "../../engine/lists.ts";
import { say } from "../../engine/text.ts";
import { perform } from "../actions/perform.ts";
import { activeGame, requireAction } from "../documents/games.ts";
import { goToStep, guideState } from "../documents/guided.ts";
import { isForeignTo, updateSystem } from "../documents/snapshots.ts";
import { chooseForHotbar, dragShortcut } from "../integrations/hotbar.ts";
import { lookOf, shortcutsOf, type Shortcut } from "../integrations/shortcuts.ts";
import { answersOn, dataAround, onClick } from "../ui/clicks.ts";
import { explainingRefusals } from "../ui/notifications.ts";
import { partsIn, platformPart } from "../ui/parts.ts";
import { confirm } from "../ui/prompts.ts";
import { ruleOf, ruleTooltip } from "../ui/rule-links.ts";
import { BaseActorSheet } from "./document-sheet.ts";
import { dropOf, requireEditable, type Drop } from "./drop.ts";
import type { GuidedCreation } from "./guide.ts";
import { moveItem } from "./item-list.ts";
import { bindItemMenu } from "./item-menu.ts";
import type { RichTexts } from "./rich-text.ts";
import type { Stock } from "./wares.ts";

const GUIDE_PART = { ...partsIn("platform", ["guide-question"])("guide"), scrollable: [".st-guide-page"] };

function shortcutAt(actor: Actor.Implementation, button: HTMLElement): Shortcut {
  const answers = answersOn(button);
  return {
    action: requireAction(button.dataset.act ?? "").id,
    actor: actor.uuid,
    item: actor.items.get(dataAround(button, "item-id"))?.uuid,
    ...(Object.keys(answers).length > 0 && { answers }),
  };
}

/** The game's own shortcut for a button that makes a choice, which has the name of what is chosen. */
function namedLike(actor: Actor.Implementation, { action, answers }: Shortcut): Shortcut | undefined {
  return answers && shortcutsOf(actor).find((other) => other.action === action && isSame(other.answers, answers));
}

/** Takes the action that a button names in `data-act`, with the item in whose row it stands. */
export function actFrom(actor: Actor.Implementation, button: HTMLElement, skipDialog: boolean, answers?: Answers) {
  const shortcut = shortcutAt(actor, button);
  return perform(shortcut.action, { ...shortcut, answers: { ...shortcut.answers, ...answers }, skipDialog });
}

export abstract class StrangersActorSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS: object = {
    actions: {
      act: onClick<StrangersActorSheet>((sheet, target, { shiftKey }) => actFrom(sheet.actor, target, shiftKey)),
      toggleStatus: onClick<StrangersActorSheet>(({ actor }, { dataset }) =>
        actor.toggleStatusEffect(dataset.status ?? ""),
      ),
      addItem: onClick<StrangersActorSheet>((sheet) => sheet.openArmory()),
      openGuide: onClick<StrangersActorSheet>(({ actor }) => goToStep(actor, 0)),
      toHotbar: onClick<StrangersActorSheet>((sheet) => chooseForHotbar(sheet.shortcutsOnShow())),
      openItem: onClick<StrangersActorSheet>((sheet, target) => sheet.itemAt(target)?.sheet?.render(true)),
      deleteItem: onClick<StrangersActorSheet>(async (sheet, target) => {
        const item = sheet.itemAt(target);
        const question = say("STRANGERS.sheet.deleteQuestion", { name: item?.name ?? "" });
        if (item && (await confirm(say("STRANGERS.sheet.delete"), question))) await item.delete();
      }),
      createItem: onClick<StrangersActorSheet>(async ({ actor }, { dataset }) => {
        const data = {
          type: dataset.type as Item.SubType,
          name: dataset.name ?? "",
          system: JSON.parse(dataset.system ?? "{}") as object,
        };
        const [item] = (await actor.createEmbeddedDocuments("Item", [data])) ?? [];
        await item?.sheet?.render(true);
      }),
    },
  };

  #guide: GuidedCreation | undefined;

  /** Which players see the whole sheet. */
  get readers(): "owners" | "observers" {
    return "observers";
  }

  /** Foundry opens a sheet at Limited with nothing hidden, so we swap its parts. */
  get showsLimited(): boolean {
    return this.readers === "owners" ? !this.actor.isOwner : this.actor.limited;
  }

  /** Whether the limited view or guided creation stands in place of the sheet's own parts. */
  get isCovered(): boolean {
    return this.showsLimited || guideState(activeGame().guide, this.actor) === "shown";
  }

  override get sharedTexts(): RichTexts {
    return this.isCovered ? {} : { notes: this.readers };
  }

  /** What its templates show to those who may see it all. */
  abstract fullView(): object | Promise<object>;

  /** Throws a Refusal for an item that it does not take. */
  abstract takeDrop(drop: Drop): Promise<unknown>;

  /** What the armory offers it. A sheet that takes no items has none. */
  stock?(): Promise<Stock>;

  async openArmory(): Promise<void> {
    const stock = this.stock?.bind(this);
    const take = (item: Item.Implementation) => this._onDropItem(new DragEvent("drop"), item);
    if (stock) await (await import("./armory.ts")).showArmory({ document: this.actor, stock, take });
  }

  override async view(): Promise<object> {
    if (this.showsLimited) return {};
    const { guide } = activeGame();
    if (guide && this.isCovered) {
      const { GuidedCreation } = await import("./guide.ts");
      return (this.#guide ??= new GuidedCreation(guide, this.actor)).view();
    }
    const foreignItems = this.actor.items
      .filter((item) => isForeignTo(this.actor, item))
      .map(({ id, name, type }) => ({ id, name, kind: game.i18n.localize(`TYPES.Item.${type}`) }));
    return { ...(await this.fullView()), foreignItems, hasArmory: this.stock !== undefined };
  }

  itemAt(element: EventTarget | null): Item.Implementation | undefined {
    return this.actor.items.get(dataAround(element, "item-id"));
  }

  /** For a menu, which may outlast the control that it was made from. */
  press(action: string, control: HTMLElement): void {
    const handler = this.options.actions[action];
    if (typeof handler === "function") void handler.call(this, new PointerEvent("click"), control);
  }

  override bindFrame(frame: HTMLElement): void {
    bindItemMenu(frame, this);
  }

  shortcutsOnShow(): Shortcut[] {
    return [...this.element.querySelectorAll<HTMLElement>("[data-act]")].flatMap((button) => {
      const shortcut = shortcutAt(this.actor, button);
      return shortcut.answers ? (namedLike(this.actor, shortcut) ?? []) : shortcut;
    });
  }

  protected override _attachPartListeners(partId: string, part: HTMLElement, options: never): void {
    super._attachPartListeners(partId, part, options);
    if (partId === "guide") this.#guide?.bind(part);
    // An item's name is left to drag the item itself, which the hotbar also takes.
    for (const button of part.querySelectorAll<HTMLElement>("[data-act]:is(.st-button, .st-icon)")) {
      button.draggable = true;
      button.addEventListener("dragstart", (event) => {
        const shortcut = shortcutAt(this.actor, button);
        dragShortcut(event, namedLike(this.actor, shortcut) ?? shortcut);
      });
    }
    for (const button of part.querySelectorAll<HTMLElement>("[data-act]")) {
      const shortcut = shortcutAt(this.actor, button);
      const rule = ruleOf(shortcut.action);
      if (!rule) continue;
      delete button.dataset.tooltip;
      button.dataset.tooltipHtml = ruleTooltip(lookOf(shortcut).title, rule);
    }
    part.addEventListener("keydown", (event) => this.#reorderByKey(event));
  }

  #reorderByKey(event: KeyboardEvent): void {
    const item = event.altKey && this.isEditable ? this.itemAt(event.target) : undefined;
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!item || !step) return;
    event.preventDefault();
    const rows = distinct(
      [...this.element.querySelectorAll(".draggable[data-item-id]")].map((row) => this.itemAt(row)),
    );
    const neighbour = rows[rows.indexOf(item) + step];
    if (neighbour) void moveItem({ actor: this.actor, item, onto: neighbour });
  }

  protected override _configureRenderOptions(options: never): void {
    super._configureRenderOptions(options);
    const render: { isFirstRender?: boolean; position?: object } = options;
    if (render.isFirstRender && this.showsLimited) render.position = { ...render.position, width: 520, height: "auto" };
  }

  protected override _configureRenderParts(options: never): Record<string, { template: string }> {
    if (this.showsLimited) return { limited: platformPart("limited") };
    const state = guideState(activeGame().guide, this.actor);
    if (state === "shown") return { guide: GUIDE_PART };
    return {
      ...(state === "offered" && { guideOffer: platformPart("guide-offer") }),
      ...super._configureRenderParts(options),
      heldConditions: platformPart("held-conditions"),
      foreignItems: platformPart("foreign-items"),
    };
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    // Parts from before a change of ownership would otherwise stay on show. Core needs their places, should it change back.
    const parts = Object.keys(this._configureRenderParts(options));
    for (const part of this.element.querySelectorAll<HTMLElement>("[data-application-part]")) {
      if (parts.includes(part.dataset.applicationPart ?? "")) continue;
      part.replaceChildren();
      part.style.display = "none";
    }
  }

  override saveOutsideForm(input: HTMLInputElement): boolean {
    const [item, path] = [this.itemAt(input), input.dataset.itemField];
    if (!item || !path) return false;
    void updateSystem(item, { [path]: "number" in input.dataset ? Number(input.value) : input.value });
    return true;
  }

  /** Anyone who can open the sheet of someone at the table may hand gear to it. */
  protected override _canDragDrop(): boolean {
    return this.isEditable || !this.actor.pack;
  }

  protected override async _onDropItem(event: DragEvent, item: Item.Implementation) {
    const drop = dropOf(this.actor, item, this.itemAt(event.target));
    await explainingRefusals(() => {
      if (!drop.giver) requireEditable(drop, this.isEditable);
      return this.takeDrop(drop);
    });
    return item;
  }

  protected override async _onDragStart(event: DragEvent): Promise<void> {
    const item = this.itemAt(event.currentTarget);
    if (item && this.isEditable) event.dataTransfer?.setData("text/plain", JSON.stringify(item.toDragData()));
  }
}
