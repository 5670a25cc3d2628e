// embed.html?figure=chase&half-life=0.2 shows one figure.
import { bare, tidy } from "../stage/attributes/typing.js";
import { applySettings, type PageFigure } from "./settings.js";

const page = document.documentElement;
const main = document.querySelector("main") as HTMLElement;

// Some editors escape the ampersands of a pasted address a second time.
const query = [...new URLSearchParams(location.search.replaceAll("&amp;", "&"))];
const asked = (name: string) => query.find(([key]) => bare(key) === name)?.[1];

page.lang = tidy(asked("lang") ?? page.lang);
page.dir = tidy(asked("dir") ?? "ltr");

const wanted = asked("figure") ?? "chase";
const name = bare(wanted).replace(/^damp/, "");
if (figureNames.includes(name)) {
  const figure = document.createElement(`damp-${name}`) as PageFigure & { theme: string };
  applySettings(figure, query);
  if (figure.theme !== "auto") page.style.colorScheme = figure.theme;
  document.title = figure.voice.say(name);
  main.append(figure);
} else {
  const message = main.appendChild(document.createElement("p"));
  message.role = "alert";
  message.part.add("error");
  message.textContent = `figure="${wanted.slice(0, 60)}" is not allowed. Use one of ${figureNames.join(", ")}.`;
}
