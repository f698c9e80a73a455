// Writes the data of the `stress` task: a seeded sample of the CMU Pronouncing
// Dictionary, under its notice. Every build gives the same bytes.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { dictionary } from "cmu-pronouncing-dictionary";

const seed = 1;
const wordCount = 2000;
const maxPhonemes = 9;
const folder = new URL("../internal/datasets/assets/", import.meta.url);

/** Words that nobody wants on a classroom's screen. */
const unwanted =
  /sex|erotic|incest|molest|^rape|prostit|sodom|mastur|nigg|retard|fuck|shit|bastard|damn|puss|orgy|gyps/;

/** The dictionary is full of surnames, which take none of these endings. */
function isEverydayWord(word) {
  const stem = word.replace(/e$/, "");
  const forms = [`${stem}ed`, `${stem}ing`, `${word}ly`, `${word}ness`, word.replace(/y$/, "ies")];
  return forms.some((form) => form !== word && Object.hasOwn(dictionary, form));
}

/** With one vowel, there is no stress to choose. */
function suitsTheTask(phonemes) {
  const vowels = phonemes.filter((phoneme) => /\d$/.test(phoneme));
  return vowels.length >= 2 && phonemes.length <= maxPhonemes;
}

/** Maps each word to its pronunciations: "record" and "record(2)" are one word. */
function candidates() {
  const words = new Map();
  for (const [entry, text] of Object.entries(dictionary)) {
    const word = entry.replace(/\(\d+\)$/, "");
    const phonemes = text.split("#")[0].trim().split(" ");
    if (/^[a-z]{4,}$/.test(word) && !unwanted.test(word) && isEverydayWord(word) && suitsTheTask(phonemes)) {
      words.set(word, [...(words.get(word) ?? []), phonemes.join(" ")]);
    }
  }
  return words;
}

const words = candidates();
const lines = [...words.keys()]
  .map((word) => ({ word, rank: createHash("sha256").update(`${seed} ${word}`).digest("hex") }))
  .sort((a, b) => (a.rank < b.rank ? -1 : 1))
  .slice(0, wordCount)
  .flatMap(({ word }) => words.get(word).map((phonemes) => `${word} ${phonemes}`));
const notice = readFileSync(new URL("cmudict-notice.txt", folder), "utf8")
  .trimEnd()
  .split(/\r?\n/)
  .map((line) => `# ${line}`.trimEnd());

writeFileSync(new URL("files/stress.txt", folder), `${[...notice, ...lines].join("\n")}\n`);
