/**
 * Makes links to save a script work from disk. There a browser ignores `download` and will not let a
 * page read a file, so the build puts beside each one a `.text.js` that hands over its text.
 */
export function saveFromDisk(): void {
  if (location.protocol !== "file:") return;
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a[download]")) {
    link.addEventListener("click", (event) => {
      if (link.protocol === "blob:") return;
      event.preventDefault();
      const script = document.createElement("script");
      script.src = link.href.replace(/\.js$/, ".text.js");
      script.onload = () => {
        link.download = script.src.replace(/.*\/|\.text/g, "");
        const file = new Blob([script.dataset.text ?? ""], { type: "text/javascript" });
        link.href = URL.createObjectURL(file);
        link.click();
      };
      document.head.append(script);
    });
  }
}
