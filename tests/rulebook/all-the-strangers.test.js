import { CAMPAIGN } from "./all-the-strangers/campaign.js";
import { EXPLOSIVES } from "./all-the-strangers/explosives.js";
import { HARM } from "./all-the-strangers/harm.js";
import { NERVES } from "./all-the-strangers/nerves.js";
import { ROLES } from "./all-the-strangers/roles.js";
import { SHOOTING } from "./all-the-strangers/shooting.js";
import { TURNS } from "./all-the-strangers/turns.js";
import { WORK } from "./all-the-strangers/work.js";
import { playExamples } from "./examples.js";

playExamples("all-the-strangers", {
  ...TURNS,
  ...SHOOTING,
  ...EXPLOSIVES,
  ...HARM,
  ...NERVES,
  ...WORK,
  ...ROLES,
  ...CAMPAIGN,
});
