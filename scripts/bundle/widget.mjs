import { bundleOffline } from "./scripts.mjs";

/** The notebook widget: one module with everything that it loads inside it. It travels alone, so it has the licences. */
export async function widgetModule(assets, notices) {
  return `${await bundleOffline(assets, "web/widget.ts")}/*\n${notices.replaceAll("*/", "* /")}\n*/\n`;
}
