// What the element hands to the code that chooses its run.

import type { Session } from "../../session/session.ts";
import type { StructLabProperties } from "./public.ts";

export type Lab = HTMLElement & StructLabProperties;

/** What a page's controller gets from its element. */
export interface Stage {
  element: Lab;
  session: Session;
  /** Fires `ready`. */
  announce: () => void;
}
