// Under each figure: its embed snippet, and a link that brings back the reader's settings.
import { copyText } from "../stage/clipboard.js";
import { applySettings, settingsOf } from "./settings.js";

const template = document.querySelector("#share") as HTMLTemplateElement;

function snippetFor(figure: Element): string {
  const copy = template.content.ownerDocument.createElement(figure.localName);
  for (const [name, value] of settingsOf(figure)) copy.setAttribute(name, value);
  const tag = copy.outerHTML.replaceAll('=""', "");
  return `<script src="dampkit.js"></script>\n${tag}`;
}

/** The fragment is the figure's id, then all of its attributes: `#chase?time=0.1`. */
function linkFor(figure: Element): string {
  const link = new URL(location.href);
  link.hash = `${figure.id}?${new URLSearchParams(settingsOf(figure))}`;
  return link.href;
}

export function addSharing(figure: Element): void {
  const panel = (template.content.firstElementChild as Element).cloneNode(
    true,
  ) as HTMLDetailsElement;
  const [snippet, link] = [panel.querySelector("pre"), panel.querySelector("a")] as [
    HTMLElement,
    HTMLAnchorElement,
  ];
  const refresh = () => {
    snippet.textContent = snippetFor(figure);
    link.textContent = link.href = linkFor(figure);
  };
  // Playing changes `time` on every frame, so a closed panel waits until it is opened.
  new MutationObserver(() => panel.open && refresh()).observe(figure, { attributes: true });
  panel.addEventListener("toggle", refresh);
  figure.addEventListener("input", refresh);
  refresh();

  for (const button of panel.querySelectorAll("button")) {
    const label = button.textContent;
    button.addEventListener("click", async () => {
      button.textContent = (await copyText(button.previousElementSibling as Element))
        ? "Copied"
        : "Selected";
      setTimeout(() => button.replaceChildren(label ?? ""), 1500);
    });
  }
  figure.after(panel);
}

export function restoreFromLink(figures: Element[]): void {
  const [id, query] = location.hash.slice(1).split("?");
  const figure = figures.find((each) => each.id === id);
  if (!figure || query === undefined) return;
  for (const [name] of settingsOf(figure)) figure.removeAttribute(name);
  applySettings(figure, new URLSearchParams(query));
  requestAnimationFrame(() => figure.scrollIntoView({ block: "center" }));
}
