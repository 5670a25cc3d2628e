// Each entry in the browser's history keeps its own settings for the figures, so that a link,
// Back, Forward and a reload all show what the reader expects.
import type { Place } from "./place.js";
import { queryOf } from "./settings.js";

/** Safari refuses to change the history much more often than this. */
const saveMilliseconds = 350;

/** By a figure's id, all of its attributes, as in a link. */
type Changes = Record<string, string>;

export function followHistory(places: Place[]): void {
  let changes: Changes = {};
  let timer: ReturnType<typeof setTimeout> | undefined;
  const save = () => history.replaceState({ changes }, "");

  const arrive = () => {
    clearTimeout(timer);
    timer = undefined;
    const [, id, query] = /^#([^?]*)\?(.*)/.exec(location.hash) ?? [];
    const isNewEntry = !history.state?.changes;
    const linked = isNewEntry && places.find((each) => each.id === id);
    const before = changes;
    changes = isNewEntry
      ? { ...before, ...(linked && { [id]: linked.follow(query) }) }
      : history.state.changes;
    save();
    for (const place of places) {
      const wanted = changes[place.id];
      if (wanted === before[place.id] || place === linked) continue;
      if (wanted === undefined) place.reset();
      else place.show(wanted);
    }
  };
  arrive();
  addEventListener("popstate", arrive);
  // A link to the address already shown makes no new entry, but should act like any other.
  addEventListener("click", ({ target }) => {
    if ((target as Element).closest("a")?.href !== location.href) return;
    history.replaceState(null, "");
    arrive();
  });

  addEventListener("input", ({ target }) => {
    const { id, figure } = places.find((place) => place.figure === target) ?? {};
    if (!id || !figure) return;
    const { [id]: _, ...others } = changes;
    changes = figure.settings.isChanged() ? { ...others, [id]: queryOf(figure) } : others;
    if (timer) return;
    save();
    timer = setTimeout(() => {
      timer = undefined;
      save();
    }, saveMilliseconds);
  });
  addEventListener("beforeunload", save);
}
