// The tables as each beat shows them: as they were, then their expected counts, then before and after.

import { html, nothing, type TemplateResult } from "lit";
import type { tables } from "../../engine/protocol.ts";
import { bare, isolate, whole } from "../../kit/ui/format.ts";
import { pager } from "../../kit/ui/pager.ts";
import { emFigures as strings } from "../../strings/em.ts";
import { lessonStrings } from "../../strings/lessons.ts";
import { inView, type Scene } from "./scene.ts";
import { columnWidth, type Shaded, shaded } from "./shaded.ts";

type Grids = Scene["answer"]["before"];

interface Column {
  name: string;
  read: (grids: Grids, label: number) => number | undefined;
  /** Where a label's cell is in the tables. */
  place: (label: number) => tables.Place;
  /** The label whose cell the sentence speaks of. */
  marked?: number | undefined;
}

const samePlace = (a: tables.Place, b: tables.Place): boolean =>
  a.grid === b.grid && a.row === b.row && a.column === b.column;

/** The same at every beat, so that the columns hold still. */
function widthFor({ answer }: Scene, columns: Column[]): number {
  const values = (grids: Grids): number[] =>
    columns.flatMap(({ read }) => grids.start.map((_, label) => read(grids, label) ?? 0));
  const numbers = [answer.before, answer.counts, answer.after].flatMap(values).map(bare);
  return columnWidth([...new Set([...columns.map(({ name }) => name), ...numbers])]);
}

function table(scene: Scene, title: string, corner: string, columns: Column[]): TemplateResult {
  const { answer, labels, marks } = scene;
  const { mode } = scene.choices;
  const shown = mode === "marginals" ? answer.before : mode === "counts" ? answer.counts : answer.after;
  const values = labels.map((_, label) => columns.map(({ read }) => read(shown, label) ?? 0));
  const cell: Shaded["cell"] = (label, column) => {
    const value = values[label]?.[column] ?? 0;
    const spokenOf = (mode === "counts" || mode === "tables") && columns[column]?.marked === label;
    const place = columns[column]?.place(label);
    // A lesson's marks take the place of the sentence's own.
    const marked = marks.cells.length > 0 ? marks.cells.some((each) => place && samePlace(each, place)) : spokenOf;
    if (mode === "marginals" || mode === "counts") return { value, text: bare(value), marked };
    const before = bare(columns[column]?.read(answer.before, label) ?? 0);
    return {
      value,
      marked,
      text: html`<span class="before">${before}<span class="unseen"> → </span></span><b>${bare(value)}</b>`,
    };
  };
  const largest = Math.max(...values.map((row) => Math.max(...row)));
  return shaded({
    title,
    corner,
    labels,
    columns: columns.map(({ name }) => name),
    width: widthFor(scene, columns),
    largest,
    cell,
  });
}

function linkColumns({ answer, labels }: Scene): Column[] {
  const transitions = labels.map(
    (name, to): Column => ({
      name: strings.to(isolate(name)),
      read: (grids, from) => grids.transition[from]?.[to],
      place: (row) => ({ grid: "transition", row, column: to }),
    }),
  );
  const end: Column = {
    name: strings.to(strings.end),
    read: (grids, label) => grids.end?.[label],
    place: (column) => ({ grid: "end", row: 0, column }),
  };
  return [
    {
      name: strings.start,
      read: (grids, label) => grids.start[label],
      place: (column) => ({ grid: "start", row: 0, column }),
    },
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
  const words = answer.words.map(
    (name, position): Column => ({
      name: name || strings.unseen,
      read: (grids, label) => grids.emission[position]?.[label],
      place: (column) => ({ grid: "emission", row: answer.wordFrom + position, column }),
      marked: name === answer.worked.word && !answer.alike && !answer.still ? answer.worked.label : undefined,
    }),
  );
  const { skip, count } = inView(choices.wordFrom, width / widthFor(scene, words), answer.wordFrom, words.length);
  const [from, total] = [answer.wordFrom + skip, answer.wordTotal];
  const text = strings.words(whole(from + 1), whole(from + count), whole(total));
  const [earlier, later] = [strings.earlierWords, strings.laterWords];
  const go = (wordFrom: number): void => choose({ wordFrom });
  return html`<header>
      ${title}${count < total ? html`<span class="row">${pager({ from, count, total, text, earlier, later, go })}</span>` : nothing}
    </header>
    <div class="scroll grids" tabindex="0" role="group" aria-label=${strings.tables[choices.mode]}>
      ${table(scene, strings.emission, strings.corners.word, words.slice(skip, skip + count))}${table(scene, strings.links, strings.corners.link, linkColumns(scene))}
    </div>`;
}
