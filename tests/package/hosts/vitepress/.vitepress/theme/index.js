import "dampkit/elements";

export { default } from "vitepress/theme";
