// Writes a step as a LaTeX document: its labellings, formulas, four beats and changed weights.

import type { rules, step } from "../../engine/protocol.ts";
import { unisolated, whole } from "../../kit/ui/format.ts";
import { texNumber } from "../../kit/ui/math.ts";
import { texOf } from "../../kit/ui/terms.ts";
import { weightTitle } from "../../panels/common/controls.ts";
import { changeTexts, tallyColumns } from "../../panels/step/changes.ts";
import { spoken } from "../../panels/step/story.ts";
import { isCovered } from "../../session/beats.ts";
import { isAsking } from "../../session/cue.ts";
import type { Frame } from "../../session/frame.ts";
import type { Session } from "../../session/session.ts";
import { latexStrings as strings } from "../../strings/share.ts";
import { formulaStrings, storyStrings } from "../../strings/story.ts";
import { changeStrings } from "../../strings/weights.ts";

// Only what the smallest TeX installation has is used, and the output is ASCII.
const preamble = String.raw`\documentclass{article}
\usepackage{amsmath,longtable}
% pdfLaTeX shows a character that it lacks by its code. XeLaTeX and LuaLaTeX print it, if the font has it.
\newcommand{\uni}[1]{\ifdefined\Umathchar\symbol{"#1}\else\texttt{[U+#1]}\fi}
\setlength{\parindent}{0pt}`;

const symbols = { η: "eta", λ: "lambda", τ: "tau", ε: "varepsilon", φ: "phi", γ: "gamma", Δ: "Delta", ℓ: "ell" };
const signs = { "→": "rightarrow", "←": "leftarrow", "×": "times", "·": "cdot", "≤": "le", "≥": "ge" };

const replacements = new Map<string, string>([
  ...[..."#$%&_{}"].map((c): [string, string] => [c, `\\${c}`]),
  ...[...'\\^~"`'].map((c): [string, string] => [c, `\\texttt{\\char${c.charCodeAt(0)}}`]),
  ...Object.entries({ ...symbols, ...signs }).map(([c, name]): [string, string] => [c, `$\\${name}$`]),
  ...Object.entries({ "<": "$<$", ">": "$>$", "|": "$|$", "−": "$-$", "⁰": "$^0$", "¹": "$^1$", "-": "-{}" }),
  ...Object.entries({ ß: "\\ss{}", æ: "\\ae{}", ø: "\\o{}", ł: "\\l{}", "’": "'", "–": "--", "\u00a0": "~" }),
]);

const accents = new Map(
  Object.entries({ 768: "`", 769: "'", 770: "^", 771: "~", 776: '"', 778: "r", 780: "v", 807: "c" }),
);

function escapeCharacter(character: string): string {
  const known = replacements.get(character);
  if (known !== undefined) return known;
  if (/[ -~]/.test(character)) return character;
  const [letter = "", mark = "", ...rest] = character.normalize("NFD");
  const accent = accents.get(String(mark.codePointAt(0)));
  if (accent && rest.length === 0 && /[a-z]/i.test(letter)) return `\\${accent}{${letter}}`;
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  return `\\uni{${code}}`;
}

function escapeText(text: string): string {
  return [...unisolated(text).normalize()].map(escapeCharacter).join("");
}

const longestCell = 40;

/** The braces keep a leading [ or * from being read as part of the line break before it. */
function cell(text: string): string {
  const letters = [...unisolated(text)];
  return `{${escapeText(letters.length > longestCell ? `${letters.slice(0, longestCell).join("")}...` : text)}}`;
}

function table(alignment: string, head: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `${cells.join(" & ")} \\\\`;
  return [`\\begin{longtable}{${alignment}}`, `${line(head)} \\hline`, ...rows.map(line), "\\end{longtable}"].join(
    "\n",
  );
}

/** Where an answer names tokens by position, the tokens have theirs. */
function labellings({ trace }: Frame, positions: boolean | undefined): string {
  if (!trace) return "";
  const names = (["tokens", "gold", "predicted", "adjusted"] as const).filter((name) => trace[name]);
  const length = Math.max(...names.map((name) => trace[name]?.length ?? 0));
  const texts = { ...trace, tokens: trace.tokens.map((token, at) => (positions ? `${at + 1} ${token}` : token)) };
  const rows = Array.from({ length }, (_, at) => names.map((name) => cell(texts[name]?.[at] ?? "")));
  const head = names.map((name) => strings.columns[name]);
  return table("l".repeat(names.length), head, rows);
}

function formulas({ formula: { update, factors, loss, working }, trace }: Frame): string {
  const symbolic = `\\text{${escapeText(formulaStrings.loss)}} = ${texOf(loss)}`;
  const worked = [texOf(update), factors.map(texOf).join(",\\quad "), symbolic, `= ${texOf(working)}`];
  return `\\begin{gather*}\n${(trace ? worked : [texOf(update), symbolic]).filter(Boolean).join(" \\\\\n")}\n\\end{gather*}`;
}

function story({ story }: Frame): string {
  const paragraph = (beat: rules.Beat, place: number): string =>
    `\\paragraph{${storyStrings.names[place]}.} ${escapeText(spoken(beat))}`;
  return story.map(paragraph).join("\n\n");
}

function changes(session: Session, { changes: { rows, total }, facts }: Frame): string {
  if (rows.length === 0) return "";
  const moves = (["before", "shrinkage", "delta", "after"] as const).filter(
    (n) => n !== "shrinkage" || facts.shrink < 1,
  );
  const names = session.rule?.counts ? tallyColumns : moves;
  const row = (change: step.Change): string[] => [
    cell(weightTitle(session, change.weight)),
    ...names.map(
      (name) => `$${changeTexts(change)[name].split(" → ").map(texNumber).join(" \\to ").replace("≈", "\\approx ")}$`,
    ),
  ];
  const head = [strings.weight, ...names.map((name) => escapeText(changeStrings[name]))];
  const more = total > rows.length ? `\n${strings.more(whole(total - rows.length))}` : "";
  return table(`l${"r".repeat(names.length)}`, head, rows.map(row)) + more;
}

/** A step as a whole LaTeX document. */
export function latexOf(session: Session, frame: Frame): string {
  // Any of a step's numbers may be the answer that a lesson is waiting for.
  const asking = isAsking(session.state);
  const parts = [
    preamble,
    "\\begin{document}",
    `\\section*{${escapeText(strings.heading(session.rule?.title ?? "", whole(frame.step)))}}`,
    asking ? "" : labellings(frame, session.state.info?.kind.positions),
    formulas(asking ? { ...frame, trace: undefined } : frame),
    asking || isCovered(session.state) ? "" : story(frame),
    asking ? "" : changes(session, frame),
    "\\end{document}\n",
  ];
  return parts.filter(Boolean).join("\n\n");
}
