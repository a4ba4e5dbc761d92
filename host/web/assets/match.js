// The page of a match in any game that has no view of its own.

import { byId } from "./dom.js";
import { watch } from "./viewer.js";
import { viewMaker } from "./views.js";

watch(await viewMaker(byId("viewer").dataset.painter));
