// Gives the built-in lessons with the clicker alone, on both shapes of projector.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { illegible } from "./support/legibility.js";
import { openLab } from "./support/page.js";
import { atScreen, hiddenFromRoom } from "./support/stops.js";
import { slowTest, test } from "./support/suite.js";
import { settle } from "./support/tour.js";

const lessonFile = (id) => JSON.parse(readFileSync(new URL(`../../static/lessons/${id}.json`, import.meta.url)));
const { lessons } = lessonFile("index");

const projectors = [
  { width: 1280, height: 720 },
  { width: 1024, height: 768 },
];

async function give(t, id, viewport) {
  const page = await openLab(t, `#v=1&lesson=${id}&present=true`, { viewport, reducedMotion: "reduce" });
  const faults = [];
  for (const [i, { then }] of lessonFile(id).stops.entries()) {
    for (let screen = 0; screen <= (then?.length ?? 1); screen++) {
      await atScreen(page, id, i + 1, screen);
      faults.push(...(await hiddenFromRoom(page)).map((fault) => `stop ${i + 1}, screen ${screen}: ${fault}`));
      await page.keyboard.press("PageDown");
    }
  }
  assert.deepEqual(faults, []);
  const next = lessons[lessons.indexOf(id) + 1];
  if (next) await atScreen(page, next, 1, 0);
}

for (const id of lessons) {
  for (const viewport of projectors) {
    const name = `the room sees all that each stop of ${id} needs, at ${viewport.width} × ${viewport.height}`;
    (id === "viterbi" ? test : slowTest)(name, (t) => give(t, id, viewport));
  }
}

/** What a link of the lecture plans, or a view that they lead to, must show whole on the smaller projector. */
const besideLessons = [
  ["task=vowel&rule=pa&step=3&beat=3", "structlab-moves header"],
  ["task=pos&rule=perceptron&step=400&tab=try", "structlab-weights header"],
  ["task=pos&rule=svm&step=6&tab=compare", "structlab-rule-plots .key"],
  ["task=pos&rule=svm&step=5&tab=practice", "structlab-quiz"],
  ["task=letters&rule=svm&step=1", "structlab-weights .emission", "eeee"],
];

for (const [link, part, keys = ""] of besideLessons) {
  slowTest(`the room can read ${part} on ${link}`, async (t) => {
    const page = await openLab(t, `#v=1&${link}&present=true`, { viewport: projectors[1], reducedMotion: "reduce" });
    await page.keyboard.type(keys);
    await page.locator(part).first().waitFor();
    await settle(page);
    assert.deepEqual(await illegible(page.locator(part).first()), []);
  });
}
