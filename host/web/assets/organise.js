// The organiser's page. Each of its parts has a script in `organise/`.

import { ask, sleep } from "./api.js";
import { offerGrades, setUpGrades } from "./organise/grades.js";
import { setUpPeople, showParticipants } from "./organise/people.js";
import { setUpPolicy } from "./organise/policy.js";
import { showTeams } from "./organise/teams.js";
import { setUpTournaments, showTournaments } from "./organise/tournaments.js";
import { showReceipts } from "./receipts.js";
import { signIn } from "./session.js";

const MILLISECONDS = 2000;

const me = await signIn(true);
setUpPeople(me);
setUpTournaments();
setUpGrades();
await setUpPolicy();

const refresh = () =>
  Promise.all([
    showParticipants(me),
    showTeams(),
    showTournaments().then(offerGrades),
    ask("GET", "receipts?limit=50").then((all) => showReceipts(all, true)),
  ]);
for (;;) {
  // A server that is restarting will be back.
  if (!document.hidden) await refresh().catch(() => {});
  await sleep(MILLISECONDS);
}
