// For a page that has embed.html in an iframe: keeps each such frame as tall as its figure.
addEventListener("message", ({ source, data }) => {
  if (data?.type !== "structlab:height" || !Number.isFinite(data.height)) return;
  for (const frame of document.querySelectorAll("iframe[data-structlab]")) {
    if (frame.contentWindow === source) frame.style.height = `${data.height}px`;
  }
});

// A frame may have reported before this script ran.
for (const frame of document.querySelectorAll("iframe[data-structlab]")) {
  frame.contentWindow?.postMessage({ type: "structlab:measure" }, "*");
}
