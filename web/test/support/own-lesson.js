// Serves a built-in lesson's runs with one stop of a test's own, as lessons/own.json.
import { readFileSync } from "node:fs";

/** The options for `openLab`. The stop is of version 1, so it keeps the page's usual panels. */
export function ownStop(id, show) {
  const { runs } = JSON.parse(readFileSync(new URL(`../../../static/lessons/${id}.json`, import.meta.url)));
  const stops = [{ title: "A stop", show, ask: "How many?", answer: "1", reveal: "One." }];
  const body = JSON.stringify({ version: 1, title: "A lesson", runs, stops });
  return { before: (page) => page.route("**/lessons/own.json", (route) => route.fulfill({ body })) };
}
