// The controls and notes that both modes of Loss landscape use.

import { html, type TemplateResult } from "lit";
import { exact, whole } from "../../kit/ui/format.ts";
import { landscapeStrings as strings } from "../../strings/landscape.ts";
import type { Context } from "../common/mode-view.ts";
import "./weight-picker.ts";
import type { lab, landscape, sandbox } from "../../engine/protocol.ts";

/** The engine's limit, in internal/panels/landscape. */
const maxZoom = 10;

export function zoomButtons({ session }: Context): TemplateResult {
  const { zoom } = session.view.landscape;
  const button = (label: string, sign: string, to: number): TemplateResult =>
    html`<button aria-label=${label} title=${label} ?disabled=${Math.abs(to) > maxZoom}
      @click=${() => session.show({ landscape: { zoom: to } })}>${sign}</button>`;
  return html`<div class="row">${button(strings.zoomOut, "−", zoom - 1)}${button(strings.zoomIn, "+", zoom + 1)}</div>`;
}

export function sampleNotes({ used, total }: sandbox.Share, { samples, std }: landscape.Noise): (string | false)[] {
  return [
    used < total && strings.sampled(whole(used), whole(total)),
    samples > 0 && strings.noise(whole(samples), exact(std)),
  ];
}

export function weightPicker(
  { session }: Context,
  axis: number,
  label: string,
  shown?: lab.WeightName,
): TemplateResult {
  return html`<structlab-weight-picker .session=${session} .axis=${axis} .label=${label} .shown=${shown}></structlab-weight-picker>`;
}
