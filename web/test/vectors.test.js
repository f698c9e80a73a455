import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { labFor } from "./support/library.js";
import { projectRoot } from "./support/server.js";

/** Compares numbers at any depth to an absolute tolerance, a missing one being 0. */
function assertClose(found, wanted, tolerance, path) {
  if (Array.isArray(wanted)) return assert.deepEqual(found, wanted, path);
  if (typeof (wanted ?? found) === "number") {
    return assert.ok(Math.abs((found ?? 0) - (wanted ?? 0)) <= tolerance, `${path}: ${found}, not ${wanted}`);
  }
  for (const key of Object.keys({ ...found, ...wanted })) {
    assertClose(found?.[key], wanted?.[key], tolerance, `${path}.${key}`);
  }
}

async function checkCase(lab, { options, data, init, steps, weights, averaged, tolerance }) {
  const create = (average) => lab.createRun({ ...options, data, init, average, shuffle: false, format: "crfsuite" });
  const stepped = await create(false);
  for (const [index, wanted] of steps.entries()) {
    const trace = await stepped.step();
    assert.equal(trace.t, index + 1);
    for (const [field, value] of Object.entries(wanted)) {
      assert.notEqual(trace[field], undefined, `step ${trace.t} has no ${field}`);
      assertClose(trace[field], value, tolerance, `step ${trace.t} ${field}`);
    }
  }
  const { examples } = await stepped.info();
  await stepped.seek(options.epochs * examples);
  assertClose(await stepped.weights(), weights, tolerance, "weights");

  const trained = await create(true);
  await trained.train();
  assertClose(await trained.weights(), averaged, tolerance, "averaged");
  await Promise.all([stepped.close(), trained.close()]);
}

test("the reference vectors pass through the public API", async (t) => {
  const lab = await labFor(t);
  const cases = JSON.parse(readFileSync(`${projectRoot}testdata/rules.json`, "utf8"));
  assert.ok(cases.length > 0);
  for (const vector of cases) await t.test(vector.name, () => checkCase(lab, vector));
});
