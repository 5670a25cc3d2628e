// An example's page: its Copy button, its links to save, and its way back.
import { copyOnClick, saveFromDisk } from "./saving.js";

copyOnClick(
  document.querySelector("#copy") as Element,
  document.querySelector("#listing") as Element,
);
saveFromDisk();

// The lesson keeps the reader's settings in its own entry of the history, so go back to that.
document.querySelector("#back")?.addEventListener("click", (event) => {
  const { ctrlKey, metaKey, shiftKey } = event as MouseEvent;
  const lesson = new URL("../index.html", location.href).href;
  // A page from disk is told no referrer.
  const isFromLesson =
    location.protocol === "file:" ||
    (document.referrer !== "" && lesson.startsWith(document.referrer.replace(/[?#].*/, "")));
  if (!isFromLesson || history.length < 2 || ctrlKey || metaKey || shiftKey) return;
  event.preventDefault();
  history.back();
});
