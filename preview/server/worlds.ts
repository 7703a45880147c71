// The worlds that a table starts from.
import { DEFAULT_GAME } from "../sample/games.ts";
import { randomID, type Data } from "../shared/objects.ts";
import { COLLECTIONS, PRIMARY, ROLES, type World } from "../shared/protocol.ts";

export const userRecord = (name: string, role: number, _id = randomID()): Data => ({ _id, name, role });

export function emptyWorld(): World {
  const world: World = Object.fromEntries(PRIMARY.map((type) => [COLLECTIONS[type], []]));
  world.users = [
    userRecord("GM", ROLES.GAMEMASTER, "gamemaster000001"),
    userRecord("Player 1", ROLES.PLAYER, "player0000000001"),
    userRecord("Player 2", ROLES.PLAYER, "player0000000002"),
  ];
  return world;
}

export function worldFor(game: string, systemId: string): World {
  const setting = (key: string) => ({
    _id: randomID(),
    key: `${systemId}.${key}`,
    value: JSON.stringify(game),
    user: null,
  });
  // Any value of `welcomed` says that the GM has been asked.
  return { ...emptyWorld(), settings: [setting("welcomed"), ...(game === DEFAULT_GAME ? [] : [setting("game")])] };
}
