import "dampkit/elements";
import { WebGLRenderer } from "three";

window.hostRenderer = new WebGLRenderer();
new Worker(new URL("worker.js", import.meta.url), { type: "module" }).onmessage = ({ data }) => {
  document.title = data;
};
