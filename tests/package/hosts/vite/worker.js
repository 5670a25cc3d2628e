import { damp } from "dampkit";

postMessage(damp(0, 100, 50, 1 / 30).toFixed(5));
