// The Loss landscape tab. Each of its two modes has a file of its own.

import type { CSSResultGroup } from "lit";
import { define } from "../../kit/ui/elements.ts";
import { lineStrings, planeStrings } from "../../strings/landscape.ts";
import { ModeView } from "../common/mode-view.ts";
import { contourStyles } from "./contours.ts";
import { drawLine, lineStyles } from "./line.ts";
import { drawPlane, planeStyles } from "./plane.ts";

class LandscapeView extends ModeView {
  static override styles: CSSResultGroup = [ModeView.styles, lineStyles, planeStyles, contourStyles];

  protected readonly tab = "landscape";
  protected readonly modes = [
    { id: "line", title: lineStrings.title, draw: drawLine },
    { id: "plane", title: planeStrings.title, draw: drawPlane },
  ] as const;
}

define("structlab-landscape", LandscapeView);
