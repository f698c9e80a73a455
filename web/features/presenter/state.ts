// Turns presenter mode on and off, and remembers whether letter keys act as shortcuts.

import type { Session } from "../../session/session.ts";
import type { PresenterChoices } from "../../session/view-state.ts";

/** What can fill the screen alone: `main` is the chosen tab. */
const enlargeable = ["main", "answers", "formula", "weights", "changes", "curves"] as const;

/** Those that the run has. Tables have their grids in the place of the weights. */
export const enlargeableIn = ({ state }: Session): (typeof enlargeable)[number][] =>
  enlargeable.filter((id) => !state.info?.tables || id === "main" || id === "weights");

export function setRoom(session: Session, changes: PresenterChoices): void {
  session.show({ presenter: { ...session.view.presenter, ...changes } });
}

/** A link cannot go full screen, since the browser allows that only after a key or a click. */
let owesFullScreen = false;

export function presentForLink(session: Session, presenting: boolean): void {
  if (presenting === !!session.view.presenter?.presenting) return;
  if (presenting) setRoom(session, { presenting });
  else present(session, false);
  owesFullScreen = presenting;
}

export function fillScreenIfAsked(session: Session): void {
  if (owesFullScreen && session.view.presenter?.presenting) fillScreen();
}

/** A browser may refuse full screen, or lack it. The mode then fills the window. */
function fillScreen(): void {
  owesFullScreen = false;
  document.documentElement.requestFullscreen?.().catch(() => undefined);
}

export function present(session: Session, presenting: boolean): void {
  setRoom(session, { presenting, enlarged: undefined });
  if (presenting) fillScreen();
  else if (document.fullscreenElement) void document.exitFullscreen();
}

const storageKey = "structlab-keys";
let characters: boolean | undefined;

/** Whether keys that type a character are shortcuts. Speech input can press them by accident. */
export function charactersOn(): boolean {
  try {
    characters ??= JSON.parse(localStorage.getItem(storageKey) ?? "{}").characters !== false;
  } catch {
    characters = true;
  }
  return characters;
}

export function setCharactersOn(on: boolean): void {
  characters = on;
  try {
    localStorage.setItem(storageKey, JSON.stringify({ version: 1, characters }));
  } catch {
    // Without storage the choice lasts for this visit.
  }
}
