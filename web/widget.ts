// The entry of dist/structlab-widget.js: <struct-lab> as a notebook widget, in anywidget's module format.

import { Binding, type NotebookLab } from "./app/notebook/binding.ts";
import type { Model } from "./app/notebook/traits.ts";
import { defineApology, isTooOld } from "./kit/browsers/too-old.ts";

/** Draws one output of a widget. The notebook calls the function that it returns when that output is removed. */
async function render({ model, el }: { model: Model; el: HTMLElement }): Promise<() => void> {
  if (isTooOld()) {
    defineApology();
    const apology = el.appendChild(document.createElement("struct-lab"));
    return () => apology.remove();
  }
  // Each kernel sends its own copy of this module. The first copy's element and engine serve the whole page.
  if (!customElements.get("struct-lab")) await import("./app/element/struct-lab.ts");
  const element = document.createElement("struct-lab") as NotebookLab;
  const binding = new Binding(model, element);
  el.append(element);
  return () => {
    binding.end();
    element.remove();
  };
}

// Another widget can borrow `render` from this one's exports, so that the module need only be sent once.
export default { initialize: () => ({ render }), render };
