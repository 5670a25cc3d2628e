import "dampkit/elements/chase";
import { WebGLRenderer } from "three";

window.hostRenderer = new WebGLRenderer();
