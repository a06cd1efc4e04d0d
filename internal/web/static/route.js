// The address's fragment holds the view and all of its state, as in #/coach?rows=crane:BYBBG.

/** @typedef {Record<string, string>} State */
/** @typedef {{word_length: number, words: number, store: boolean}} About */
/**
 * A view shows whatever state it is given, and changes only by going to another.
 * @typedef {{title: string, content: Node[], show(state: State): void, leave(): void}} View
 */

export function current() {
  const [view, query] = location.hash.slice(2).split(/\?(.*)/s);
  return { view, state: Object.fromEntries(new URLSearchParams(query)) };
}

/**
 * @param {string} view
 * @param {State} [state] empty values are left out
 */
export function address(view, state = {}) {
  const query = new URLSearchParams(Object.entries(state).filter(([, value]) => value)).toString();
  return `#/${view}${query && "?"}${query.replaceAll("%3A", ":").replaceAll("%2C", ",")}`;
}

/**
 * Changes some of the state.
 * @param {State} changes
 * @param {{replace?: boolean}} [how] with replace, the back button passes over the change
 */
export function go(changes, how) {
  const { view, state } = current();
  const next = address(view, { ...state, ...changes });
  history[how?.replace || next === location.hash ? "replaceState" : "pushState"](null, "", next);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** @param {string | undefined} joined */
export function items(joined) {
  return (joined ?? "").split(/[\s,]+/).filter(Boolean);
}
