import "dampkit/elements";
import { WebGLRenderer } from "three";

window.hostRenderer = new WebGLRenderer();
