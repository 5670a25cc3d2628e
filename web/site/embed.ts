// embed.html?figure=chase&half-life=0.2 shows one figure, scaled down if the frame is too short.
import { bare } from "../stage/typing.js";
import { applySettings } from "./settings.js";

const main = document.querySelector("main") as HTMLElement;

// Some editors escape the ampersands of a pasted address a second time.
const query = [...new URLSearchParams(location.search.replaceAll("&amp;", "&"))];
const asked = query.find(([key]) => bare(key) === "figure")?.[1] ?? "chase";
const name = bare(asked).replace(/^damp/, "");

if (figureNames.includes(name)) {
  const figure = document.createElement(`damp-${name}`);
  applySettings(figure, query);
  main.append(figure);
} else {
  const message = main.appendChild(document.createElement("p"));
  message.role = "alert";
  message.part.add("error");
  message.textContent = `figure="${asked.slice(0, 60)}" is not allowed. Use one of ${figureNames.join(", ")}.`;
}

const fit = new ResizeObserver(() => {
  main.style.scale = String(Math.min(1, innerHeight / main.offsetHeight));
});
fit.observe(main);
fit.observe(document.body);
