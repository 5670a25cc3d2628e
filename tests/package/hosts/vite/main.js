// Vite does not look into workers beforehand, and would reload the page on finding this in one.
import "dampkit";
import "dampkit/elements";
import { WebGLRenderer } from "three";

window.hostRenderer = new WebGLRenderer();
new Worker(new URL("worker.js", import.meta.url), { type: "module" }).onmessage = ({ data }) => {
  document.title = data;
};
