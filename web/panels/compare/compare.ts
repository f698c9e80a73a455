// The Compare rules tab. Each of its four modes has a file of its own.

import type { CSSResultGroup } from "lit";
import { define } from "../../kit/ui/elements.ts";
import { plotsStrings, raceStrings, sweepStrings, updateStrings } from "../../strings/compare.ts";
import { ModeView } from "../common/mode-view.ts";
import { answersStyles, drawAnswers } from "./answers.ts";
import { drawRace, raceStyles } from "./race.ts";
import { drawSweep, sweepStyles } from "./sweep.ts";
import { drawUpdate, updateStyles } from "./update.ts";

class CompareView extends ModeView {
  static override styles: CSSResultGroup = [ModeView.styles, answersStyles, updateStyles, raceStyles, sweepStyles];

  protected readonly tab = "compare";
  protected readonly modes = [
    { id: "answers", title: plotsStrings.title, draw: drawAnswers },
    { id: "update", title: updateStrings.title, draw: drawUpdate },
    { id: "race", title: raceStrings.title, draw: drawRace },
    { id: "sweep", title: sweepStrings.title, draw: drawSweep },
  ] as const;
}

define("structlab-compare", CompareView);
