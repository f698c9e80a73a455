import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const licenceName = /(^|[-_.])(licen[cs]e|copying|notice|patents|ofl)([-_.]|$)/i;
const rule = "=".repeat(78);

function section(title, folder) {
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (file) => file.isFile() && licenceName.test(file.name),
  );
  if (files.length === 0) throw new Error(`${title} is bundled, but ${folder} holds no licence file.`);
  const texts = files.map((file) => readFileSync(join(folder, file.name), "utf8").trim());
  return `${rule}\n${title}\n${rule}\n\n${texts.join("\n\n")}\n`;
}

function goSections() {
  const lines = readFileSync(".build/go-modules.txt", "utf8").split("\n").filter(Boolean);
  return lines.map((line) => line.split("|")).map(([name, version, folder]) => section(`${name} ${version}`, folder));
}

function npmSection(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return section(`${name} ${version}`, folder);
}

function dictionarySections() {
  return [
    section("CMU Pronouncing Dictionary, sampled in assets/stress.txt", "internal/datasets/assets"),
    npmSection("node_modules/cmu-pronouncing-dictionary"),
  ];
}

/** A font that is kept in the project must have its licence beside it. */
function fontSections(paths) {
  const fonts = paths.filter((path) => /\.(woff2?|otf|ttf)$/.test(path) && !path.includes("node_modules/"));
  return [...new Set(fonts.map(dirname))].map((folder) => section("Fonts", folder));
}

/** The licences of all that dist/ holds: the Go modules linked, the files that esbuild used, and the assets. */
export function notices(inputs, assets) {
  const packages = new Set(inputs.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  return [
    "StructLab includes the following work by others.\n",
    ...goSections(),
    ...[...packages].sort().map(npmSection),
    ...(assets.has("assets/stress.txt") ? dictionarySections() : []),
    ...fontSections([...inputs, ...[...assets.keys()].map((path) => `static/${path}`)]),
  ].join("\n");
}
