import { showFrameTime } from "./frame-time.js";
import { addSharing, restoreFromLink } from "./share.js";

const figures = [...document.querySelectorAll("figure > :first-child")];
restoreFromLink(figures);
addEventListener("hashchange", () => restoreFromLink(figures));
figures.forEach(addSharing);
showFrameTime(document.querySelector("#your-frames") as Element);
