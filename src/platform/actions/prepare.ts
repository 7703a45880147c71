import { requireActor, requireGM, requireItem, type Action, type Revision, type Rule } from "../../engine/action.ts";
import type { Turn } from "../../engine/combat.ts";
import type { Draft } from "../../engine/draft.ts";
import { Form, type Answers } from "../../engine/form.ts";
import { pointFromText } from "../../engine/geometry.ts";
import { LIMITS } from "../../engine/limits.ts";
import { holderOf, isHidden } from "../../engine/snapshot.ts";
import { Refusal, say, type Text } from "../../engine/text.ts";
import type { Heading } from "../cards/model.ts";
import { actorAt } from "../documents/snapshots.ts";
import { placeOf, type Place } from "../map/place.ts";
import type { Whereabouts } from "../map/tokens.ts";
import { whyNotTheirTurn, whyNoTurnLeft } from "./turns.ts";
import { FoundryWorld, type Viewpoint } from "./world.ts";

/** Who takes an action, and with what, by UUID. */
export interface Request extends Viewpoint {
  action: Action;
  actor?: string;
  item?: string;
  targets: readonly string[];
  where?: Whereabouts;
  /** The card that it answers. */
  replyTo?: string;
  revisions?: Revision[];
  /** The turn in which it was taken, if its combat may have moved on since. */
  turn?: Turn;
  /** The GM takes this NPC's turn before its count. */
  isEarly?: boolean;
}

export interface Prepared {
  heading: Heading;
  /** The heading that everyone may read. */
  cardHeading: Heading;
  form: Form;
  draft: Draft;
  rule: Rule;
  place: Place;
  turn?: Turn;
  /** It is among the form's warnings, and is said even where no dialog shows those. */
  outOfTurn?: Text;
}

/** A point or an unlinked token among the answers tells which scene is meant. */
function sceneAmong(answers: Answers): Whereabouts {
  const words = Object.entries(answers).flatMap(([name, value]) => (value === true ? name : String(value)));
  const ids = words.map((word) => /Scene\.(\w+)\.Token\./.exec(word)?.[1] ?? pointFromText(word)?.scene ?? "");
  const scene = ids.find((id) => game.scenes.has(id));
  return scene ? { scene } : {};
}

/** Plans an action against the world as it is now. */
export function prepare(request: Request, answers: Answers): Prepared {
  const { action } = request;
  const title = say(`${action.labels}.title`);
  const document = actorAt(request.actor ?? "");
  const place = placeOf(document, { ...request.where, ...sceneAmong(answers) });
  const world = new FoundryWorld(place, request);
  if (request.turn && request.turn.combat === world.turn?.combat) world.turn = request.turn;
  const { draft } = world;
  world.revisions = request.revisions ?? [];
  const actor = world.actor(request.actor ?? "");
  // Not through `actor.items`, which would count the whole list as read.
  const item = request.item && holderOf(request.item) === actor?.uuid ? draft.find(request.item) : undefined;

  requireActor(action, actor);
  if (!actor || action.actors.length === 0) {
    requireGM(world, title.key);
  } else if (!document?.testUserPermission(request.user ?? game.user, action.isShared ? "OBSERVER" : "OWNER")) {
    throw new Refusal("STRANGERS.error.notYours", { name: actor.name });
  }
  requireItem(action, item);

  if (request.targets.length > LIMITS.targets)
    throw new Refusal("STRANGERS.error.tooManyTargets", { most: LIMITS.targets });

  const form = new Form(answers);
  const rule = action.plan({ actor, item, world, form, answers });
  const taker = request.isEarly ? undefined : world.actor(form.turn?.actor ?? "");
  const outOfTurn = taker && whyNotTheirTurn(place.combat, taker.uuid, taker.name);
  if (outOfTurn) form.warnings.unshift(outOfTurn);
  for (const uuid of form.joiners) {
    const warning = whyNoTurnLeft(place.combat, uuid, world.actor(uuid)?.name ?? "");
    if (warning) form.warn(warning);
  }
  // A portrait could give away someone whose name is masked.
  const img = actor && isHidden(actor) ? undefined : (item ?? actor)?.img;
  const heading = { title, subtitle: item?.name ?? actor?.name, img };
  return {
    heading,
    cardHeading: form.isUnexplained ? { title: say("STRANGERS.card.unexplained") } : heading,
    form,
    draft,
    rule,
    place,
    turn: world.turn,
    outOfTurn,
  };
}
