import type { Settings, Trace, WeightName } from "../../engine/public.ts";

// The types of <struct-lab>. What follows this line is the end of structlab.d.ts.

/** Something done by hand once `after` steps have been taken: a weight set, or the rule's parameters changed. */
export interface Edit {
  after: number;
  weight?: WeightName;
  value?: number;
  parameters?: Settings;
}

/** Each property has an attribute of the same name in kebab case. Changing either updates the figure. */
export interface StructLabProperties extends Settings {
  /** Each is the address of a file, or, if it has a line break, the file's text. */
  data?: string;
  test?: string;
  template?: string;
  /** The step to show; by default an early mistake. The reader's own steps do not change it. */
  step?: number;
  /** The beat of the step to show: Predict, Compare, Update (the default) or Predict again. */
  beat?: 1 | 2 | 3 | 4;
  edits?: Edit[];
  /** The views to show, such as "trellis,weights"; by default all. */
  views?: string;
  /** The controls to show, such as "rule,step", or "all" or "none". */
  controls?: string;
  /** The tab to open on. */
  tab?: string;
  /** The panel that is open beside the step. */
  side?: "weights" | "changes" | "samples" | "none";
  /** The mode of the open tab, such as "paths" in Decode. Without `tab`, it also opens its tab. */
  mode?: string;
  /** The sentence in Decode or Try it. */
  sentence?: string;
  /** Shows the averaged weights. */
  averaged?: boolean;
  /** The open tab's other choices, as Share writes them. */
  choices?: object;
  theme?: "auto" | "light" | "dark";
}

/** Both events bubble. */
export interface StructLabEvents {
  /** A run has been made and drawn. */
  ready: Event;
  /** The run has moved to another step. */
  step: Event & { detail: Omit<Trace, "delta"> };
}

/** HTMLElement is named indirectly, so that these types also compile for Node. */
export type StructLabElement = StructLabProperties & {
  addEventListener<Type extends keyof StructLabEvents>(
    type: Type,
    listener: (event: StructLabEvents[Type]) => void,
  ): void;
} & (typeof globalThis extends { HTMLElement: { prototype: infer Element } } ? Element : unknown);

declare global {
  interface HTMLElementTagNameMap {
    "struct-lab": StructLabElement;
  }
}
