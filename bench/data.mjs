// The benchmark's data sets, as { name, data, test, template? } with paths to files.
import { writeFileSync } from "node:fs";
import { join } from "node:path";

export function dataSets(scratch) {
  const shared = process.env.STRUCTLAB_SHARED;
  if (!shared) {
    console.log("STRUCTLAB_SHARED is not set, so the data is generated. The targets are for the public data.\n");
    return { chunks: generatedChunks(scratch), letters: generatedLetters(scratch) };
  }
  const path = (name) => join(shared, "data", name);
  return {
    chunks: {
      name: "conll2000",
      data: path("conll2000/train.txt"),
      test: path("conll2000/test.txt"),
      template: path("chunking.template"),
    },
    letters: { name: "ocr", data: path("ocr/fold1.crfsuite"), test: path("ocr/rest.crfsuite.gz") },
  };
}

/** A seeded source of whole numbers below n. */
function dice() {
  let state = 1;
  return (n) => {
    state = (state * 48271) % 2147483647;
    return state % n;
  };
}

function write(scratch, name, count, sequence) {
  const path = join(scratch, name);
  writeFileSync(path, Array.from({ length: count }, () => `${sequence().join("\n")}\n\n`).join(""));
  return path;
}

/** Sentences of about CoNLL-2000's size, whose words and classes hint at their chunks. */
function generatedChunks(scratch) {
  const roll = dice();
  const sentence = () => {
    const lines = [];
    while (lines.length < 23) {
      const type = roll(11);
      for (const place of ["B", "I", "I"].slice(0, 1 + roll(3))) {
        const wordClass = roll(8) === 0 ? roll(44) : type * 4 + roll(2) + (place === "B" ? 0 : 2);
        // As in real text, a few words make up most of it; otherwise pairs of words would swell the model.
        const word = roll(8) === 0 ? roll(1 + roll(300)) : roll(1 + roll(3));
        lines.push(`w${wordClass}x${word} c${wordClass} ${place}-T${type}`);
      }
    }
    return lines;
  };
  const window = [-2, -1, 0, 1, 2];
  const cells = [0, 1].flatMap((column) => window.map((row) => `%x[${row},${column}]`));
  const pairs = cells.slice(1).map((cell, i) => `${cells[i]}/${cell}`);
  return {
    name: "generated chunks",
    data: write(scratch, "chunks.txt", 9000, sentence),
    test: write(scratch, "chunks-test.txt", 2000, sentence),
    template: write(scratch, "chunks.template", 1, () => [...cells, ...pairs].map((cell, i) => `U${i}:${cell}`)),
  };
}

/** Words of 26 letters, each a noisy pattern of 128 pixels. */
function generatedLetters(scratch) {
  const roll = dice();
  const pixels = Array.from({ length: 128 }, (_, pixel) => pixel);
  const shapes = Array.from({ length: 26 }, () => pixels.map(() => roll(4) === 0));
  const letter = () => {
    const label = roll(26);
    const lit = pixels.filter((pixel) => roll(100) < (shapes[label][pixel] ? 45 : 14));
    return [String.fromCharCode(97 + label), "b", ...lit.map((pixel) => `p${pixel}`)].join("\t");
  };
  const word = () => Array.from({ length: 3 + roll(10) }, letter);
  return {
    name: "generated letters",
    data: write(scratch, "letters.crfsuite", 700, word),
    test: write(scratch, "letters-test.crfsuite", 2000, word),
  };
}
