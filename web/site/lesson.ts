import { showFrameTime } from "./frame-time.js";
import { followHistory } from "./history.js";
import { saveFromDisk } from "./saving.js";
import type { PageFigure } from "./settings.js";
import { addSharing } from "./share.js";

const figures = [...document.querySelectorAll<PageFigure>("figure > :first-child")];
followHistory(figures);
figures.forEach(addSharing);
showFrameTime(document.querySelector("#your-frames") as Element);
saveFromDisk();
