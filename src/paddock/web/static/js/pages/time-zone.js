// Suggests this browser's time zone for a club that has none yet.

import { byId } from "../lib/dom.js";

const field = /** @type {HTMLSelectElement} */ (byId("time-zone"));
const own = Intl.DateTimeFormat().resolvedOptions().timeZone;

if (field.hasAttribute("data-guess") && [...field.options].some((option) => option.value === own)) field.value = own;
