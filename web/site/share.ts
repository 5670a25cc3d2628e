// Under each figure: its embed snippets, a link that brings back the reader's settings, and its picture.
import { copyOnClick, savePicture } from "./saving.js";
import { linkedSettingsOf, type PageFigure } from "./settings.js";

const template = document.querySelector("#share") as HTMLTemplateElement;

/** What embed.html leaves round a figure, and the width of a frame on a small phone. */
const [framePadding, narrowestFrame] = [24, 320];

/** The template's document runs nothing, so a tag made there is only markup. */
function markupOf(tag: string, attributes: [string, string][]): string {
  const element = template.content.ownerDocument.createElement(tag);
  for (const [name, value] of attributes) element.setAttribute(name, value);
  return element.outerHTML.replaceAll('=""', "");
}

/** A frame cannot grow, so it gets the height that the figure needs where text wraps the most. */
async function frameHeight(figure: PageFigure): Promise<number> {
  const copy = document.body.appendChild(figure.cloneNode() as PageFigure);
  copy.removeAttribute("id");
  copy.style.cssText = `position: absolute; visibility: hidden; width: ${narrowestFrame - framePadding}px`;
  await copy.updateComplete;
  const height = copy.offsetHeight + framePadding;
  copy.remove();
  return height;
}

async function frameFor(figure: PageFigure): Promise<string> {
  const name = figure.localName.replace("damp-", "");
  return markupOf("iframe", [
    ["src", `embed.html?${new URLSearchParams([["figure", name], ...linkedSettingsOf(figure)])}`],
    ["title", figure.locale.text(name)],
    ["sandbox", "allow-scripts"],
    ["style", "display: block; width: 100%; border: 0"],
    ["height", String(await frameHeight(figure))],
  ]);
}

export function addSharing(figure: PageFigure): void {
  const panel = template.content.firstElementChild?.cloneNode(true) as HTMLDetailsElement;
  const [tag, frame] = panel.querySelectorAll("pre");
  const link = panel.querySelector("a") as HTMLAnchorElement;
  const refresh = async () => {
    if (!panel.open) return;
    tag.textContent = `<script src="dampkit.js"></script>\n${markupOf(figure.localName, linkedSettingsOf(figure))}`;
    link.textContent = link.href = new URL(
      `#${figure.id}?${new URLSearchParams(linkedSettingsOf(figure))}`,
      location.href,
    ).href;
    frame.textContent = await frameFor(figure);
  };
  new MutationObserver(refresh).observe(figure, { attributes: true });
  panel.addEventListener("toggle", refresh);

  for (const button of panel.querySelectorAll("div > :is(pre, a) + button")) {
    copyOnClick(button, button.previousElementSibling as Element);
  }
  for (const button of panel.querySelectorAll<HTMLButtonElement>("button[value]")) {
    button.addEventListener("click", () => savePicture(figure, button.value));
  }
  figure.after(panel);
}
