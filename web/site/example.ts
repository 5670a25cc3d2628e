// An example's page: its Copy button, and its links to save.
import { copyOnClick, saveFromDisk } from "./saving.js";

copyOnClick(
  document.querySelector("#copy") as Element,
  document.querySelector("#listing") as Element,
);
saveFromDisk();
