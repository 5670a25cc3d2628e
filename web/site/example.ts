// An example's page: its Copy button, its links to save, and its way back.
import { copyOnClick, saveFromDisk } from "./saving.js";

addEventListener("DOMContentLoaded", () => {
  copyOnClick(
    document.querySelector("#copy") as Element,
    document.querySelector("#listing") as Element,
  );
  saveFromDisk();
});

// The lesson keeps the reader's settings in its own entry of the history, so go back to that.
// This runs before the page is shown, as the link can be clicked while the other scripts load.
addEventListener("click", (event) => {
  const { target, ctrlKey, metaKey, shiftKey } = event;
  if (!(target as Element).closest("#back")) return;
  const lesson = new URL("../index.html", location.href).href;
  // A page from disk is told no referrer.
  const isFromLesson =
    location.protocol === "file:" ||
    (document.referrer !== "" && lesson.startsWith(document.referrer.replace(/[?#].*/, "")));
  if (!isFromLesson || history.length < 2 || ctrlKey || metaKey || shiftKey) return;
  event.preventDefault();
  history.back();
});
