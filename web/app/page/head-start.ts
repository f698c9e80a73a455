// A lesson opens over the first screen. Its recording can be on its way while that is drawn.

import { pageEngine } from "../../engine/engine.ts";

export function fetchLinkedLesson(): void {
  const lesson = new URLSearchParams(location.hash.slice(1)).get("lesson");
  if (lesson) void pageEngine().recordings.addLesson(lesson);
}
