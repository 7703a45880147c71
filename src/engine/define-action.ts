// The one way to define an action. docs/contributing.md walks through it.
import { requireGM, type Action, type ActionId, type Setup, type Subject, type World } from "./action.ts";
import type { Form } from "./form.ts";
import type { Offered } from "./offered.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Story } from "./story.ts";
import { Refusal, say, type Phrase } from "./text.ts";

/** The types that one game's actions are written in. */
export interface GameTypes {
  id: ActionId;
  /** Whoever can take an action. */
  actor: Snapshot;
  item: Snapshot;
  /** Whoever an action can find at the table. */
  anyone: Snapshot;
  /** The sorts of action that its bars tell apart. */
  kind: string;
  /** What its plans get, besides what every game's do. */
  extras: object;
  /** What its rules work through. */
  context: unknown;
}

/** What holds for all of one game's actions. */
export interface Conventions<Game extends GameTypes> {
  labelsOf(id: Game["id"]): string;
  /** The kind of an action that names none. */
  usualKind: Game["kind"];
  /** The state of the actor that bars actions of this kind, if there is one. */
  whyBarred(
    subject: Subject<Game["actor"], Game["item"] | undefined, Game["anyone"]>,
    kind: Game["kind"],
  ): Phrase | undefined;
  extrasOf(world: World<Game["anyone"]>): Game["extras"];
  contextOf(story: Story, world: World<Game["anyone"]>): Game["context"];
}

export type GameSetup<Game extends GameTypes, Actor, Item> = Setup<Actor, Item, Game["anyone"]> &
  Game["extras"] & {
    kind: Game["kind"];
    /** For a bar that depends on an answer. A player must answer otherwise; the GM may overrule it. */
    bar(this: void, reason: Phrase): void;
  };

type Traits = Pick<
  Action,
  "rule" | "isShared" | "creates" | "usesLibrary" | "isRefundable" | "isPublic" | "isPass" | "replays"
>;

export interface Definition<Game extends GameTypes, Actor, Item> extends Traits {
  offered?: Offered<Actor, Item, Game["anyone"]>;
  kind?: Game["kind"];
  /** No state of the actor bars it, because it happens to them or must always be possible. */
  ignoresBars?: true | ((actor: Actor) => boolean);
  /** Bars of its own, besides the game's. */
  barredBy?: readonly ((subject: Subject<Actor, Item, Game["anyone"]>) => Phrase | undefined)[];
  /** Even the actor's owners cannot take it. */
  gmOnly?: boolean;
  /** Nobody else need notice it, so if the actor is hidden its card goes to their owners alone. */
  isQuiet?: boolean;
  /** Asks its questions and gives the rule to run. It changes nothing, and throws a Refusal if no answer would do. */
  plan(this: void, setup: GameSetup<Game, Actor, Item>): (context: Game["context"]) => Promise<void> | void;
}

type OfType<Document, Type> = [Type] extends [never] ? undefined : Extract<Document, { type: Type }>;

type AnyDefinition<Game extends GameTypes> = Pick<Action, "actors" | "items"> &
  Definition<Game, Game["actor"] | undefined, Game["item"] | undefined>;

/** A definition whose actor and item types have been checked, and can now be forgotten. */
type Defined<Game extends GameTypes, Id> = AnyDefinition<Game> & { id: Id };

/** Gives `defineAction` for one game. It types `actor` and `item` from the types that `actors` and `items` list. */
export function definerFor<Game extends GameTypes>() {
  return <
    Id extends Game["id"],
    ActorType extends Game["actor"]["type"],
    ItemType extends Game["item"]["type"] = never,
  >(
    definition: { id: Id; actors: readonly ActorType[]; items?: readonly ItemType[] } & NoInfer<
      Definition<Game, OfType<Game["actor"], ActorType>, OfType<Game["item"], ItemType>>
    >,
  ) => definition as unknown as Defined<Game, Id>;
}

function complete<Game extends GameTypes>(
  conventions: Conventions<Game>,
  definition: Defined<Game, Game["id"]>,
): Action<Game["actor"] | undefined, Game["item"] | undefined, Game["anyone"]> {
  const { kind = conventions.usualKind, ignoresBars, barredBy = [], gmOnly, isQuiet, plan, ...traits } = definition;
  const labels = conventions.labelsOf(definition.id);

  function bars({ actor, item, world }: Subject<Game["actor"] | undefined, Game["item"] | undefined, Game["anyone"]>) {
    const isExempt = !actor || ignoresBars === true || ignoresBars?.(actor);
    const byState = isExempt ? undefined : conventions.whyBarred({ actor, item, world }, kind);
    return [byState, ...barredBy.map((why) => why({ actor, item, world }))].filter((reason) => reason !== undefined);
  }

  return {
    ...traits,
    labels,
    bars,
    plan(setup) {
      const { actor, world, form } = setup;
      if (gmOnly) requireGM(world, `${labels}.title`);
      const reasons = bars(setup);
      if (reasons[0] && !world.isGM) throw new Refusal(reasons[0].key, reasons[0].data);
      // Not thrown, since the dialog must stay open for another answer.
      const bar = (reason: Phrase) => void (world.isGM ? reasons : form.problems).push(reason);

      const rule = plan({ kind, bar, ...setup, ...conventions.extrasOf(world) });
      if (reasons.length > 0 && !askToOverrule(form)) form.problems.push(...reasons);
      return (story) => {
        story.endsTurn = form.turn?.isUsedUp ?? false;
        const play = () => rule(conventions.contextOf(story, world));
        return isQuiet && actor ? story.about(actor, play) : play();
      };
    },
  };
}

/** Only for the GM's form. */
export function askToOverrule(form: Form): boolean {
  form.section(say("STRANGERS.bars.heading"));
  return form.tick("overrule", { label: say("STRANGERS.bars.overrule") });
}

/** Makes a game's definitions ready for the platform. It does not compile while one of the game's ids is left out. */
export function completeActions<Game extends GameTypes, Listed extends Game["id"]>(
  conventions: Conventions<Game>,
  definitions: readonly Defined<Game, Listed>[] &
    ([Game["id"]] extends [Listed] ? unknown : { missing: Exclude<Game["id"], Listed> }),
): Action[] {
  return definitions.map((definition) => complete(conventions, definition));
}
