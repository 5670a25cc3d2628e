// Each entry in the browser's history keeps its own settings for the figures, so that a link,
// Back, Forward and a reload all show what the reader expects.
import { applySettings, namesOf, type PageFigure, queryOf } from "./settings.js";

/** Safari refuses to change the history much more often than this. */
const saveMilliseconds = 350;

/** By a figure's id, all of its attributes, as in a link. */
type Changes = Record<string, string>;

function show(figure: PageFigure, query: string): void {
  for (const key of Object.keys(figure.settings.attributes)) figure.settings.remember(key);
  for (const name of namesOf(figure)) figure.removeAttribute(name);
  const settings = new URLSearchParams(query);
  applySettings(figure, settings);
  if (settings.has("time") || !settings.has("autoplay")) figure.pause?.();
}

export function followHistory(figures: PageFigure[]): void {
  let changes: Changes = {};
  let timer: ReturnType<typeof setTimeout> | undefined;
  const save = () => history.replaceState({ changes }, "");

  const arrive = () => {
    clearTimeout(timer);
    timer = undefined;
    const [id, query] = location.hash.slice(1).split("?");
    const isNewEntry = !history.state?.changes;
    const linked = isNewEntry && query !== undefined && figures.find((each) => each.id === id);
    const before = changes;
    changes = isNewEntry ? { ...before, ...(linked && { [id]: query }) } : history.state.changes;
    save();
    for (const figure of figures) {
      const wanted = changes[figure.id];
      if (wanted === before[figure.id] && figure !== linked) continue;
      if (wanted !== undefined) show(figure, wanted);
      else figure.settings.reset();
    }
    if (linked) requestAnimationFrame(() => linked.scrollIntoView({ block: "center" }));
  };
  arrive();
  addEventListener("popstate", arrive);
  // A link to the address already shown makes no new entry, but should act like any other.
  addEventListener("click", ({ target }) => {
    if ((target as Element).closest("a")?.href !== location.href) return;
    history.replaceState(null, "");
    arrive();
  });

  for (const figure of figures) {
    figure.addEventListener("input", () => {
      const { [figure.id]: _, ...others } = changes;
      changes = figure.settings.isChanged() ? { ...others, [figure.id]: queryOf(figure) } : others;
      if (timer) return;
      save();
      timer = setTimeout(() => {
        timer = undefined;
        save();
      }, saveMilliseconds);
    });
  }
  addEventListener("beforeunload", save);
}
