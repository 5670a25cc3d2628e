// An example's page: its Copy button, and its links to save.
import { copyText } from "../stage/controls/clipboard.js";
import { saveFromDisk } from "./saving.js";

const button = document.querySelector("#copy") as HTMLButtonElement;
button.addEventListener("click", async () => {
  const isCopied = await copyText(document.querySelector("#listing") as Element);
  button.textContent = isCopied ? "Copied" : "Selected";
  setTimeout(() => button.replaceChildren("Copy"), 1500);
});
saveFromDisk();
