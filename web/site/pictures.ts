import type { PageFigure } from "./settings.js";

/** Device pixels to a CSS pixel in a PNG: enough for a dense screen or a slide. */
const density = 2;

async function pngOf(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * density, image.height * density);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}

export async function savePicture(figure: PageFigure, format: string): Promise<void> {
  const svg = new Blob([await figure.toSVG()], { type: "image/svg+xml" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(format === "png" ? await pngOf(svg) : svg);
  link.download = `${figure.id}.${format}`;
  link.click();
  // The browser reads it some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
