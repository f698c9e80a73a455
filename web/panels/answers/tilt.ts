// Some rules have a parameter that is the slope of their line, as ε is for direct loss. Dragging it tilts the line over
// this step's dots, and letting go trains again with the new value.
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { answers, rules } from "../../engine/protocol.ts";
import type { PlotModel } from "../../kit/figures/answers/model.ts";
import { control } from "../../kit/ui/elements.ts";
import { exact } from "../../kit/ui/format.ts";
import { changeOptions } from "../../session/actions.ts";
import { beatOf } from "../../session/beats.ts";
import type { Frame } from "../../session/frame.ts";
import type { Session } from "../../session/session.ts";
import type { Beat } from "../../session/view-state.ts";
import { answerStrings as strings } from "../../strings/story.ts";
import { roleName } from "../common/cast.ts";

/** A slope can never be 0, so a line that is dragged to the level stops this far from it. */
const gentlest = 0.01;

function parameterOf({ rule }: Session): rules.Parameter | undefined {
  return rule?.parameters.find(({ id }) => id === rule.adjusted?.tilt);
}

async function drag(session: Session, { id }: rules.Parameter, slope: number, done: boolean): Promise<void> {
  const value = Number(Math.max(gentlest, Math.abs(slope)).toPrecision(2)) * (slope < 0 ? -1 : 1);
  session.player.pause();
  session.set({ tilt: value });
  if (!done) return;
  await changeOptions(session, { [id]: value });
  if (session.state.tilt === value) session.set({ tilt: undefined });
}

/** The same as the line's handle, for a keyboard. Its scale is logarithmic, and it keeps the parameter's sign. */
export function tiltSlider(session: Session): TemplateResult | undefined {
  const parameter = parameterOf(session);
  if (!parameter) return undefined;
  const { symbol, min, max } = parameter;
  const value = session.state.tilt ?? -(session.state.frame?.facts.slope ?? 0);
  const slide = (event: Event): void =>
    void drag(session, parameter, Math.sign(value) * 10 ** control(event).valueAsNumber, event.type === "change");
  return html`<label class="tilt"><span>${symbol} = ${exact(value)}</span>
    <input type="range" aria-label=${strings.tilt(symbol)} aria-valuetext=${exact(value)} min=${Math.log10(min)} max=${Math.log10(max)}
      step="0.05" .value=${live(String(Math.log10(Math.abs(value))))} @input=${slide} @change=${slide}></label>`;
}

/** While the line is held, only the plot follows it, and this says why. */
export function tiltNote(session: Session): TemplateResult | undefined {
  const [parameter, { tilt }] = [parameterOf(session), session.state];
  if (!parameter || tilt === undefined) return undefined;
  return html`<p class="card">${strings.letGo(parameter.symbol, exact(tilt))}</p>`;
}

/** The plot of the present beat, with a handle on the line. While that is dragged, the line rests on the dot that it meets. */
export function tilted(
  session: Session,
  { facts }: Frame,
  { hull }: answers.Plot,
  at: (beat: Beat) => PlotModel,
): PlotModel {
  const parameter = parameterOf(session);
  const { tilt: slope } = session.state;
  if (!parameter) return at(beatOf(session.state));
  const model = at(slope === undefined ? beatOf(session.state) : 2);
  const tilt = (to: number, done: boolean): void => void drag(session, parameter, to, done);
  const met = slope === undefined ? undefined : hull.findLast((corner, i) => i === 0 || corner.slope > slope);
  const moved = met && {
    dot: met.dot,
    slope,
    name: roleName("adjusted", { ...facts, toward: Number(slope) > 0 ? "adjusted" : "predicted" }),
  };
  return {
    ...model,
    marks: model.marks.map((mark) => (mark.role === "adjusted" ? { ...mark, ...moved } : mark)),
    guides: model.guides.map((guide) =>
      guide.role === "adjusted" ? { ...guide, ...moved, slope: slope ?? guide.slope, tilt } : guide,
    ),
  };
}
