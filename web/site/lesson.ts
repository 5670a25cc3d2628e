import { showFrameTime } from "./frame-time.js";
import { followHistory } from "./history.js";
import { Place } from "./place.js";
import { saveFromDisk } from "./saving.js";
import type { PageFigure } from "./settings.js";

const figures = [...document.querySelectorAll<PageFigure>("figure > :first-child")];
followHistory(figures.map((figure) => new Place(figure)));
showFrameTime(document.querySelector("#your-frames") as Element);
saveFromDisk();
