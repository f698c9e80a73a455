// Listens for the page's keyboard shortcuts, and leaves alone the keys that the focused control uses.

import { usesKey } from "../../kit/ui/keys.ts";
import { redo, undo } from "../../session/undo.ts";
import "./buttons.ts";
import { moveOf } from "./mover.ts";
import { ofTraining, type Shortcut, type Stage, shortcuts } from "./shortcuts.ts";
import { charactersOn, fillScreenIfAsked, present } from "./state.ts";

const clicker = ["PageDown", "PageUp"];

/** Some keyboards need AltGr, which also reports Control and Alt, to type a bracket. */
function isChord(event: KeyboardEvent): boolean {
  const held = event.metaKey || event.ctrlKey || event.altKey;
  return event.isComposing || (held && !event.getModifierState("AltGraph"));
}

function obey(stage: Stage, event: KeyboardEvent): void {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const [id = "", shortcut] = Object.entries<Shortcut>(shortcuts).find(([, { keys }]) => keys.includes(key)) ?? [];
  const { session } = stage;
  if (session.state.info?.tables && ofTraining.includes(id)) return;
  // With nothing to move, the key scrolls as it does on any page.
  if (shortcut?.moves && !moveOf(session, shortcut.moves)) return;
  if (!shortcut || isChord(event) || (key.length === 1 ? !charactersOn() : event.shiftKey)) return;
  event.preventDefault();
  event.stopPropagation();
  // Only stepping repeats under a held key, and no faster than the engine answers. A lesson would lose its questions.
  if (event.repeat && (key.length === 1 || session.pending > 0 || session.guide?.leads)) return;
  if (shortcut.moves) fillScreenIfAsked(session);
  shortcut.run(stage, shortcut.keys.indexOf(key));
}

/** In a box of text, these keys are the browser's own. */
function asksToUndo(event: KeyboardEvent): boolean {
  const chord = (event.ctrlKey || event.metaKey) && !event.altKey && /^[zy]$/i.test(event.key);
  return chord && !(event.key.toLowerCase() === "y" && event.metaKey) && !usesKey(event);
}

function travel({ session }: Stage, event: KeyboardEvent): void {
  event.preventDefault();
  if (!event.repeat) void (event.shiftKey || event.key.toLowerCase() === "y" ? redo : undo)(session);
}

/** Gives the full page its keys. An embedded element has none outside its own controls. */
export function listenForKeys(stage: Stage): void {
  const { session } = stage;
  const onClicker = (event: KeyboardEvent): void => {
    if (clicker.includes(event.key) && !(event.composedPath()[0] instanceof HTMLTextAreaElement)) obey(stage, event);
  };
  // A clicker must work wherever the focus was left, so it is heard before any control.
  addEventListener("keydown", onClicker, true);
  addEventListener("keydown", (event) => {
    if (asksToUndo(event)) return travel(stage, event);
    if (!event.key || clicker.includes(event.key) || usesKey(event)) return;
    if (event.key === "Escape" && session.view.presenter?.presenting) present(session, false);
    else obey(stage, event);
  });
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement && session.view.presenter?.presenting) present(session, false);
  });
}
