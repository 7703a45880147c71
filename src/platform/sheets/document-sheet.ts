import { MAP_ACTIONS } from "./map-entries.ts";
import { settleNumber } from "./number-box.ts";
import { richTextOf, RichTextPart } from "./rich-text.ts";
import { withHabits } from "./window.ts";

const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

/** The types cannot follow one mixin through another, so they are told what `withHabits` gives. */
declare class SheetWithHabits extends foundry.applications.api.HandlebarsApplicationMixin(ActorSheetV2) {
  view(): object | Promise<object>;
  bindFrame(frame: HTMLElement): void;
  // Spelled out because the types overflow the compiler when they have to infer it.
  protected _preRender(context: unknown, options: unknown): Promise<void>;
}

/** What every sheet of ours shares. It is typed as an actor's sheet, but uses nothing that an item's lacks. */
function sheetFrom(Base: unknown, ownProse: string) {
  return class extends (withHabits(Base as never) as unknown as typeof SheetWithHabits) {
    static override DEFAULT_OPTIONS: object = {
      classes: ["strangers-sheet"],
      window: { resizable: true },
      form: { submitOnChange: true },
      actions: MAP_ACTIONS,
    };

    readonly #prose = new RichTextPart();

    /** The rich-text fields that the `prose` part shows. */
    get prosePaths(): readonly string[] {
      return [ownProse];
    }

    /** Status icons only mirror what the sheet already shows. */
    protected override _canRender(options: never): false | void {
      const { renderContext = "" }: { renderContext?: string } = options;
      return /effect/i.test(renderContext) ? false : super._canRender(options);
    }

    protected override _configureRenderOptions(options: never): void {
      super._configureRenderOptions(options);
      this.#prose.spare(options, this.document, this.prosePaths);
    }

    protected override async _prepareContext(options: never) {
      const { document } = this;
      const { name, img, system } = document;
      const prose = await Promise.all(this.prosePaths.map((path) => richTextOf(document, path)));
      const common = { document, name, img, system, prose, isGM: game.user.isGM, isActor: document instanceof Actor };
      return { ...common, ...(await super._prepareContext(options)) };
    }

    protected override _onChangeForm(formConfig: never, event: Event): void {
      const input = event.target as HTMLInputElement;
      if (input.matches("[data-number]") && !settleNumber(input)) return;
      if (!this.saveOutsideForm(input)) super._onChangeForm(formConfig, event);
    }

    /** Lets a subclass store a control that is not a field of its document. True if it did. */
    saveOutsideForm(_input: HTMLInputElement): boolean {
      return false;
    }
  };
}

export const BaseActorSheet = sheetFrom(ActorSheetV2, "notes");

declare class ItemSheetWithHabits extends ItemSheetV2 {
  static PARTS: object;
  view(): object | Promise<object>;
  bindFrame(frame: HTMLElement): void;
}

export const BaseItemSheet = sheetFrom(ItemSheetV2, "description") as unknown as typeof ItemSheetWithHabits;
