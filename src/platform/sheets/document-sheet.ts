import { isDeleted } from "../documents/snapshots.ts";
import { rehearse } from "../rehearsal/open.ts";
import { platformPart, PROSE_PART } from "../ui/parts.ts";
import { WindowMixin } from "../ui/window.ts";
import { saveDrafts } from "./drafts.ts";
import { effectsView } from "./effects-view.ts";
import { bindEffectDrags, EFFECT_ACTIONS, effectsMark, lockChangedStats } from "./effects.ts";
import { MAP_ACTIONS } from "./map-entries.ts";
import { settleNumber } from "./number-box.ts";
import { LOOKING_ACTIONS, markBarredControls, stopBarredClicks } from "./read-only.ts";
import { RichTextPart, richTextsOf, type RichTexts } from "./rich-text.ts";

const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

/** The types cannot follow one mixin through another, so they are told what `WindowMixin` gives. */
declare class MixedActorSheet extends foundry.applications.api.HandlebarsApplicationMixin(ActorSheetV2) {
  view(): object | Promise<object>;
  bindFrame(frame: HTMLElement): void;
  // Spelled out because the types overflow the compiler when they have to infer it.
  protected _preRender(context: unknown, options: unknown): Promise<void>;
}

const GM_NOTES: RichTexts = { gmNotes: "gm" };

/** What every sheet of ours shares. It is typed as an actor's sheet, but uses nothing that an item's lacks. */
function sheetFrom(Base: unknown, ownProse: RichTexts) {
  return class extends (WindowMixin(Base as never) as unknown as typeof MixedActorSheet) {
    static override DEFAULT_OPTIONS: object = {
      classes: ["strangers-sheet"],
      window: { resizable: true },
      form: { submitOnChange: true },
      actions: { ...MAP_ACTIONS, ...EFFECT_ACTIONS, rehearse },
    };

    readonly #prose = new RichTextPart("prose");
    readonly #gmNotes = new RichTextPart("gmNotes");
    #effectsDrawn = 0;

    /** The rich-text fields that the `prose` part shows. */
    get sharedTexts(): RichTexts {
      return ownProse;
    }

    /** Whether this viewer may use the controls with this `data-action`. */
    allows(action: string): boolean {
      return this.isEditable || LOOKING_ACTIONS.includes(action);
    }

    /** Status icons only mirror what the sheet already shows. */
    protected override _canRender(options: never): false | void {
      const { renderContext = "" }: { renderContext?: string } = options;
      const isIconOnly = /effect/i.test(renderContext) && effectsMark(this.document) === this.#effectsDrawn;
      return isIconOnly ? false : super._canRender(options);
    }

    protected override _configureRenderOptions(options: never): void {
      super._configureRenderOptions(options);
      this.#prose.spare(options, this, this.sharedTexts);
      this.#gmNotes.spare(options, this, GM_NOTES);
    }

    /**
     * A player's form has no field for the GM's notes, so saving it leaves them alone. They are a part of their own, so
     * that a player's edit of the shared text does not cost the GM a draft.
     */
    protected override _configureRenderParts(options: never) {
      const parts = super._configureRenderParts(options);
      parts.effects = platformPart("effects");
      return game.user.isGM ? { ...parts, gmNotes: PROSE_PART } : parts;
    }

    protected override async _onFirstRender(context: never, options: never): Promise<void> {
      await super._onFirstRender(context, options);
      stopBarredClicks(this.element, (action) => this.allows(action));
      bindEffectDrags(this, this.element);
    }

    protected override async _onRender(context: never, options: never): Promise<void> {
      await super._onRender(context, options);
      markBarredControls(this.element, (action) => this.allows(action));
      lockChangedStats(this.document, this.element);
    }

    /** The last moment at which the form is in the page. A sheet also closes when its document is deleted. */
    protected override async _preClose(options: never): Promise<void> {
      if (this.element && this.isEditable && !isDeleted(this.document)) void saveDrafts(this.element, this.document);
      await super._preClose(options);
    }

    protected override async _prepareContext(options: never) {
      const { document } = this;
      const { name, img, system } = document;
      const prose = await richTextsOf(document, this.sharedTexts);
      const common = { document, name, img, system, prose, isGM: game.user.isGM, isActor: document instanceof Actor };
      this.#effectsDrawn = effectsMark(document);
      return { ...common, ...effectsView(document), ...(await super._prepareContext(options)) };
    }

    protected override async _preparePartContext(partId: string, context: never, options: never) {
      const common = await super._preparePartContext(partId, context, options);
      if (partId !== "gmNotes") return common;
      return { ...common, isGMNotes: true, prose: await richTextsOf(this.document, GM_NOTES) };
    }

    protected override _onChangeForm(formConfig: never, event: Event): void {
      const input = event.target as HTMLInputElement;
      // A box or an editor may raise a last change as the sheet closes, when its draft has been saved already.
      if (!input.isConnected || isDeleted(this.document)) return;
      if (!this.isEditable || (input.matches("[data-number]") && !settleNumber(input))) return;
      // The form takes a picture's path from the picture itself.
      if (input.dataset.picture) void this.document.update({ [input.dataset.picture]: input.value });
      else if (!this.saveOutsideForm(input)) super._onChangeForm(formConfig, event);
    }

    /** Lets a subclass store a control that is not a field of its document. True if it did. */
    saveOutsideForm(_input: HTMLInputElement): boolean {
      return false;
    }
  };
}

export const BaseActorSheet = sheetFrom(ActorSheetV2, { notes: "observers" });

declare class MixedItemSheet extends ItemSheetV2 {
  static PARTS: object;
  get sharedTexts(): RichTexts;
  allows(action: string): boolean;
  protected _configureRenderParts(options: unknown): Record<string, object>;
  view(): object | Promise<object>;
  bindFrame(frame: HTMLElement): void;
}

export const BaseItemSheet = sheetFrom(ItemSheetV2, {
  description: "viewers",
}) as unknown as typeof MixedItemSheet;
