// The icons, as outlines on a 16 × 16 grid.

import { html, type TemplateResult } from "lit";

const outlines = {
  reset: "M2.5 2.5v4h4M2.9 6.3A5.5 5.5 0 1 1 2.9 10",
  undo: "M5.5 2.5 2.5 5.5l3 3M2.5 5.5h7a4 4 0 0 1 0 8H6",
  redo: "M10.5 2.5l3 3-3 3M13.5 5.5h-7a4 4 0 0 0 0 8H10",
  back: "M12.5 3.5v9L6 8zM3.5 3.5v9",
  step: "M3.5 3.5v9L10 8zM12.5 3.5v9",
  play: "M4.5 2.8v10.4L13 8z",
  pause: "M5.5 3v10M10.5 3v10",
  left: "M10 3.5 5.5 8l4.5 4.5",
  right: "M6 3.5 10.5 8 6 12.5",
  up: "M4 9.7l4-4 4 4",
  down: "M4 6.3l4 4 4-4",
  sliders: "M2 4.5h12M2 11.5h12M5.5 2.5v4M10.5 9.5v4",
  present: "M1.5 2.5h13M2.5 2.5v8h11v-8M8 10.5v1.5l-2.5 2M8 12l2.5 2",
  help: "M5.3 5.5a2.7 2.7 0 1 1 4 2.4C8.5 8.4 8 8.8 8 10M8 13v.1",
  close: "M4 4l8 8M12 4l-8 8",
  enlarge: "M9.5 2.5h4v4M6.5 13.5h-4v-4M13.5 2.5l-4 4M2.5 13.5l4-4",
} as const;

export type IconName = keyof typeof outlines;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${outlines[name]}></path></svg>`;
}
