import { call } from "./api.js";
import { coach } from "./coach.js";
import { find } from "./dom.js";
import { leaderboard } from "./leaderboard.js";
import { review } from "./review.js";
import { current } from "./route.js";
import { strategy } from "./strategy.js";
import { studio } from "./studio.js";

/** @import { About, View } from "./route.js" */

/** @type {Map<string, (about: About) => View>} */
const views = new Map(Object.entries({ coach, review, strategy, leaderboard, grid: studio }));

/**
 * Ties a control to an attribute of the page, which is remembered where the browser allows.
 * @param {"theme" | "palette"} name
 */
function preference(name) {
  const control = /** @type {HTMLInputElement} */ (find(`#${name}`));
  const isBox = control.type === "checkbox";
  const apply = () => {
    const value = isBox && !control.checked ? "" : control.value;
    if (value) document.documentElement.dataset[name] = value;
    else delete document.documentElement.dataset[name];
    return value;
  };
  control.addEventListener("change", apply);
  try {
    const saved = localStorage.getItem(name) ?? "";
    if (isBox) control.checked = saved !== "";
    else control.value = saved;
    control.addEventListener("change", () => localStorage.setItem(name, apply()));
  } catch {
    // Storage is turned off.
  }
  apply();
}

preference("theme");
preference("palette");
const main = find("main");
find("#skip").addEventListener("click", () => main.focus());

/** @type {About} */
const about = await call("about");
find('nav a[href="#/leaderboard"]').hidden = !about.store;

/** @type {{name: string, view: View} | undefined} */
let open;

function show() {
  const { view: name, state } = current();
  const make = views.get(name);
  if (!make) {
    location.replace("#/coach");
    return;
  }
  if (open?.name !== name) {
    open?.view.leave();
    const view = make(about);
    main.replaceChildren(...view.content);
    document.title = `${view.title} · deduce`;
    for (const link of document.querySelectorAll("header nav a")) {
      link.ariaCurrent = link.getAttribute("href")?.startsWith(`#/${name}`) ? "page" : null;
    }
    if (open) main.focus({ preventScroll: true });
    open = { name, view };
  }
  // Coming back to a view finds it as it was left.
  find("header nav a[aria-current]").setAttribute("href", location.hash);
  open.view.show(state);
}

addEventListener("hashchange", show);
show();
