// @ts-check
// Keeps what a student types on a sheet, and saves it as an answers file. It knows no answers, and does no sums.

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const { format, student, sheet, file = "", number = "" } = element("sheet").dataset;
const boxes = /** @type {HTMLInputElement[]} */ ([...element("sheet").querySelectorAll("input, select")]);
// Every local file shares one storage, so the key names the sheet. The record is an answers file.
const storageKey = `${format} ${sheet} ${student}`;
const plainNumber = new RegExp(number);
const largestFile = 2 * 2 ** 20;
const notKept = "This browser will not keep your typing. Press Save answers before you close the page.";
/** Whether closing the page would lose some typing. */
let atRisk = false;

function say(/** @type {string} */ text) {
  if (element("status").textContent !== text) element("status").textContent = text;
}

const filled = () => boxes.filter((box) => box.value.trim());

function answersFile() {
  const answers = Object.fromEntries(filled().map((box) => [box.name, box.value]));
  return `${JSON.stringify({ format, student, sheet, saved: new Date().toISOString(), answers }, null, 2)}\n`;
}

/** @returns {Record<string, unknown> | undefined} The answers, if the text is an answers file for this sheet. */
function answersIn(/** @type {string | null} */ text) {
  try {
    const read = JSON.parse(text ?? "");
    return read.format === format && read.student === student && read.sheet === sheet ? read.answers : undefined;
  } catch {
    return undefined;
  }
}

/** Each empty box for a weight shows the last value that was written for it. */
function showUnchanged() {
  const latest = new Map();
  for (const box of boxes) {
    const { weight } = box.dataset;
    if (!weight) continue;
    box.placeholder = latest.get(weight) ?? box.placeholder;
    latest.set(weight, box.value.trim() || box.placeholder);
  }
}

/** Marks the boxes that may not be read as a number, except one that is being typed in. @returns {string} A warning, or "". */
function flagDoubtful(/** @type {EventTarget | null} */ typing = null) {
  const doubtful = filled().filter(
    (box) =>
      box.type === "text" &&
      !plainNumber.test(box.value.trim()) &&
      (box !== typing || box.hasAttribute("aria-invalid")),
  );
  for (const box of boxes) {
    if (doubtful.includes(box)) box.setAttribute("aria-invalid", "true");
    else box.removeAttribute("aria-invalid");
  }
  if (!doubtful[0]) return "";
  const more = doubtful.length > 1 ? ` (and ${doubtful.length - 1} more)` : "";
  return `“${doubtful[0].value}” in ${doubtful[0].name}${more} may not be understood: write one number, such as −0.5 or 1/2. `;
}

function fill(/** @type {Record<string, unknown>} */ answers) {
  for (const box of boxes) box.value = String(answers[box.name] ?? "");
  showUnchanged();
  say(flagDoubtful());
}

function keep(/** @type {EventTarget | null} */ typing = null) {
  const warning = flagDoubtful(typing);
  try {
    localStorage.setItem(storageKey, answersFile());
    atRisk = false;
    say(warning || "Your typing is kept in this browser. To hand it in, press Save answers.");
  } catch {
    atRisk = true;
    say(warning + notKept);
  }
}

function recall() {
  try {
    const answers = answersIn(localStorage.getItem(storageKey));
    if (answers) fill(answers);
  } catch {
    say(notKept);
  }
}

function save() {
  if (filled().length === 0) {
    return say(
      "Nothing is filled in, so no file was saved. If you typed your answers in another browser, save them there.",
    );
  }
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([answersFile()], { type: "application/json" }));
  link.download = file;
  link.click();
  atRisk = false;
  const empty = boxes.filter((box) => !box.dataset.weight && !box.value.trim());
  const gaps = empty[0] ? ` Labels and numbers still empty: ${empty.length}, starting with ${empty[0].name}.` : "";
  say(`${flagDoubtful()}Hand in ${file}, which is with your downloads.${gaps}`);
}

async function load(/** @type {File} */ chosen) {
  const answers = chosen.size <= largestFile && answersIn(await chosen.text().catch(() => null));
  if (!answers) return say(`${chosen.name} is not an answers file for this sheet, so nothing has changed.`);
  if (filled().length > 0 && !confirm(`Replace what is on the sheet with the answers in ${chosen.name}?`)) return;
  fill(answers);
  keep();
}

const chooser = Object.assign(document.createElement("input"), { type: "file" });
chooser.addEventListener("change", async () => {
  if (chooser.files?.[0]) await load(chooser.files[0]);
  chooser.value = "";
});
element("open").addEventListener("click", () => chooser.click());
element("save").addEventListener("click", save);
element("sheet").addEventListener("input", ({ target }) => {
  showUnchanged();
  keep(target);
});
element("sheet").addEventListener("change", () => keep());
// The same sheet in another tab would otherwise write its older answers over these.
addEventListener("storage", ({ key }) => key === storageKey && recall());
addEventListener("beforeunload", (event) => atRisk && event.preventDefault());
recall();
