// The tables as each beat shows them: as they were, then their expected counts, then before and after.

import { html, nothing, type TemplateResult } from "lit";
import { isolate, precise, short, whole } from "../../kit/ui/format.ts";
import { pager } from "../../kit/ui/pager.ts";
import { emFigures as strings } from "../../strings/em.ts";
import { lessonStrings } from "../../strings/lessons.ts";
import { inView, type Scene } from "./scene.ts";
import { type Shaded, shaded } from "./shaded.ts";

type Grids = Scene["answer"]["before"];

interface Column {
  name: string;
  read: (grids: Grids, label: number) => number | undefined;
  /** The label whose cell the sentence speaks of. */
  marked?: number | undefined;
}

/** The least width of a cell, in design pixels. */
const cellWidth = 42;

function table(
  { answer, labels, choices: { mode } }: Scene,
  title: string,
  corner: string,
  columns: Column[],
): TemplateResult {
  const shown = mode === "marginals" ? answer.before : mode === "counts" ? answer.counts : answer.after;
  const values = labels.map((_, label) => columns.map(({ read }) => read(shown, label) ?? 0));
  const cell: Shaded["cell"] = (label, column) => {
    const value = values[label]?.[column] ?? 0;
    const marked = (mode === "counts" || mode === "tables") && columns[column]?.marked === label;
    if (mode === "marginals") return { value, text: precise(value) };
    if (mode === "counts") return { value, text: short(value, 2), marked };
    const before = precise(columns[column]?.read(answer.before, label) ?? 0);
    return {
      value,
      marked,
      text: html`<span class="before">${before}<span class="unseen"> → </span></span><b>${precise(value)}</b>`,
    };
  };
  const largest = Math.max(...values.map((row) => Math.max(...row)));
  return shaded({ title, corner, labels, columns: columns.map(({ name }) => name), largest, cell });
}

function linkColumns({ answer, labels }: Scene): Column[] {
  const transitions = labels.map(
    (name, to): Column => ({ name: strings.to(isolate(name)), read: (grids, from) => grids.transition[from]?.[to] }),
  );
  const end: Column = { name: strings.to(strings.end), read: (grids, label) => grids.end?.[label] };
  return [
    { name: strings.start, read: (grids, label) => grids.start[label] },
    ...transitions,
    ...(answer.before.end ? [end] : []),
  ];
}

/** `width` is the room for the cells, in design pixels. */
export function gridsFigure(scene: Scene, width: number): TemplateResult {
  const { answer, choices, covered, choose } = scene;
  const title = html`<h2>${strings.tables[choices.mode]}</h2>`;
  if (covered.changes && choices.mode !== "marginals")
    return html`<header>${title}</header><p class="covered muted">${lessonStrings.covered}</p>`;
  const { skip, count } = inView(choices.wordFrom, width / cellWidth, answer.wordFrom, answer.words.length);
  const words = answer.words.slice(skip, skip + count).map(
    (name, position): Column => ({
      name: name || strings.unseen,
      read: (grids, label) => grids.emission[skip + position]?.[label],
      marked: name === answer.moved.word && !answer.alike && !answer.still ? answer.moved.label : undefined,
    }),
  );
  const [from, total] = [answer.wordFrom + skip, answer.wordTotal];
  const text = strings.words(whole(from + 1), whole(from + count), whole(total));
  const [earlier, later] = [strings.earlierWords, strings.laterWords];
  const go = (wordFrom: number): void => choose({ wordFrom });
  return html`<header>
      ${title}${count < total ? html`<span class="row">${pager({ from, count, total, text, earlier, later, go })}</span>` : nothing}
    </header>
    <div class="scroll grids" tabindex="0" role="group" aria-label=${strings.tables[choices.mode]}>
      ${table(scene, strings.emission, strings.corners.word, words)}${table(scene, strings.links, strings.corners.link, linkColumns(scene))}
    </div>`;
}
