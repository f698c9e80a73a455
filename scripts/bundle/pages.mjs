import { mimeType } from "../static-server.mjs";
import { bundleOffline } from "./scripts.mjs";

/** Has the browser fetch the first screen's scripts at once, rather than one import after another. */
export function withPreloads(page, scripts) {
  const links = scripts.map((path) => `<link rel="modulepreload" href="${path}">`);
  return page.replace("</head>", () => `${links.join("\n")}\n</head>`);
}

/** Puts a recording inside the page's element. */
export function withRecording(page, recording) {
  return page.replace("</struct-lab>", () => `<data slot="recording" value="${recording}"></data>\n</struct-lab>`);
}

/** index.html with everything that it loads inside it. */
export async function offlinePage(page, assets, notices) {
  const library = await bundleOffline(assets);
  const asset = (address) => assets.get(address.replace(/^\.\//, ""));
  const dataUrl = (address) => `data:${mimeType(address).split(";")[0]};base64,${asset(address).toString("base64")}`;
  const inlineScript = (_tag, address) => {
    const code = address.endsWith("structlab.js") ? library : asset(address).toString();
    // Inside a script element, "<!--" changes where the parser thinks the element ends.
    return `<script type="module">${code.replaceAll("<!--", "\\x3c!--")}</script>`;
  };
  const inlined = page
    .replace(/<meta\s+http-equiv="Content-Security-Policy"[^>]*>/i, "")
    .replace(/<link\b[^>]*rel="(?:module)?preload"[^>]*>/g, "")
    .replace(/(<(?:link|img)\b[^>]*\b(?:href|src)=")([^"]+)/g, (all, head, address) =>
      asset(address) ? head + dataUrl(address) : all,
    )
    .replace(/<script\b[^>]*\bsrc="([^"]+)"[^>]*><\/script>/g, inlineScript);
  return `${inlined}<!--\n${notices.replace(/--!?>/g, "- ->")}\n-->\n`;
}
