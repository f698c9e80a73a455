// The public JavaScript API. It checks what a caller passes, so that a slip gives a clear message, and then calls the
// engine.

import { Engine, EngineError, type EngineRun } from "./engine.ts";
import type { Content } from "./messages.ts";
import type { rpc } from "./protocol.ts";
import type {
  Columns,
  Control,
  Data,
  Lab,
  LoadOptions,
  Reestimated,
  Run,
  RunInfo,
  RunOptions,
  Sentences,
  Tables,
  Trace,
} from "./public.ts";
import { marked, refuseLossyValue } from "./request.ts";

/** How tests and benchmarks reach a lab's Engine. It is not part of the public API. */
const engineKey = Symbol.for("structlab.engine");

/** Starts an engine. */
export async function load(options: LoadOptions = {}): Promise<Lab> {
  const engine = await new Engine().start(only(options, "load", ["onDownload"]).onDownload);
  const lab: Lab = {
    createRun: async (runOptions, control = {}) => {
      const { data, test, template, ...settings } = object<RunOptions>(runOptions, "createRun");
      const files = readFiles({ data, test, template });
      const call = { ...only(control, "createRun", controlKeys), files };
      const options = { ...settings, ...columns(settings), noiseAll: asSwitch(settings.noiseAll) };
      return publicRun(await engine.openRun("create", { options }, call));
    },
    openRun: async (saved, control = {}) => {
      if (typeof saved === "string")
        throw new EngineError("input", "openRun takes the bytes of a saved run, not text.");
      const files = { run: readData(saved, "A saved run") };
      return publicRun(await engine.openRun("open", {}, { ...only(control, "openRun", controlKeys), files }));
    },
    decode: async (tables, sentences, options = {}) => {
      const { beam, encoding, ...control } = only(options, "decode", ["beam", "encoding", ...controlKeys]);
      return engine.call("decodeLines", { beam, encoding }, { ...control, files: tablesFiles(tables, sentences) });
    },
    em: async (tables, sentences, options = {}) => {
      const { iterations, encoding, ...control } = only(options, "em", ["iterations", "encoding", ...controlKeys]);
      const files = tablesFiles(tables, sentences);
      return engine.call("emLines", { iterations, encoding }, { ...control, files }) as Promise<Reestimated>;
    },
    close: () => engine.close(),
  };
  return Object.defineProperty(lab, engineKey, { value: engine });
}

const controlKeys: (keyof Control)[] = ["onProgress", "signal"];
const readingKeys = ["format", "tokenColumn", "labelColumn", "encoding", "skipBad"] as const;

function publicRun(run: EngineRun): Run {
  // published.ts checks what these casts take on trust.
  const describe = async (answer: Promise<rpc.RunInfo>): Promise<RunInfo> => {
    const { run: _number, ...info } = await answer;
    // Only the page needs to tell typed tables from any other chain.
    return (info.tables ? { ...info, structure: "chain" } : info) as RunInfo;
  };
  return {
    info: () => describe(run.call("info")),
    step: () => run.call("step") as Promise<Trace>,
    train: async (options = {}) => {
      const { epochs, ...control } = only(options, "train", ["epochs", ...controlKeys]);
      return run.call("train", { epochs }, control);
    },
    seek: async (step, control = {}) =>
      describe(run.call("seek", { step: number(step, "seek's step") }, only(control, "seek", controlKeys))),
    predict: async (tokens) => {
      if (!Array.isArray(tokens) || !Array.from(tokens).every((token) => typeof token === "string")) {
        throw new EngineError("input", 'predict takes an array of strings, such as ["they", "can", "fish"].');
      }
      return run.call("predict", { tokens });
    },
    evaluate: async (data, options = {}) => {
      const known = only(options, "evaluate", [...readingKeys, ...controlKeys]);
      const { signal, onProgress, ...reading } = known;
      return run.call(
        "evaluate",
        { ...reading, ...columns(known) },
        { signal, onProgress, files: readFiles({ data }) },
      );
    },
    weights: async (options = {}) => run.call("weights", only(options, "weights", ["averaged"])),
    edit: async (weight, value) =>
      describe(run.call("edit", { weight: object(weight, "edit"), value: number(value, "edit's value") })),
    save: async (options = {}) => run.callForFile("save", only(options, "save", ["weightsOnly"])),
    close: () => run.close(),
  };
}

function object<T extends object>(value: T, method: string): T {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  throw new EngineError("input", `${method} takes an object, as in ${method}({ … }).`);
}

/** Refuses a misspelt option, which would otherwise be ignored. */
function only<T extends object>(options: T, method: string, known: (keyof T & string)[]): T {
  const unknown = Object.keys(object(options, method)).find((key) => !(known as string[]).includes(key));
  if (unknown === undefined) return checkControl(options);
  throw new EngineError("input", `${method} has no option "${unknown}". It takes ${known.join(", ")}.`);
}

function checkControl<T extends object>(options: T): T {
  const { signal, onProgress, onDownload } = options as Control & LoadOptions;
  if (signal && typeof signal.addEventListener !== "function") {
    throw new EngineError("input", "signal must be an AbortSignal, such as controller.signal.");
  }
  for (const [name, listener] of Object.entries({ onProgress, onDownload })) {
    if (listener && typeof listener !== "function") throw new EngineError("input", `${name} must be a function.`);
  }
  return options;
}

/** The engine takes a column's number as text, like its name. It refuses any other value itself. */
function columns({ tokenColumn, labelColumn }: Columns): Record<keyof Columns, string | undefined> {
  const asText = (column?: string | number) =>
    Number.isInteger(column) ? String(column) : (column as string | undefined);
  return { tokenColumn: asText(tokenColumn), labelColumn: asText(labelColumn) };
}

/** StructED writes this switch as 0 or 1. */
function asSwitch(value?: boolean | 0 | 1): boolean | undefined {
  return value === 0 || value === 1 ? value === 1 : value;
}

function number(value: number, name: string): number {
  if (typeof value === "number") return value;
  throw new EngineError("input", `${name} must be a number.`);
}

function readFiles(sources: Record<string, Data | undefined>): Record<string, Content> {
  const given = Object.entries(sources).filter((entry): entry is [string, Data] => entry[1] !== undefined);
  return Object.fromEntries(given.map(([name, data]) => [name, readData(data, `"${name}"`)]));
}

function tablesFiles(tables: Tables | Data, sentences: Sentences): Record<string, Content> {
  const isFile =
    typeof tables !== "object" || tables instanceof Blob || tables instanceof ArrayBuffer || ArrayBuffer.isView(tables);
  const spelt = (key: string, value: unknown): unknown => (value === -Infinity ? "-inf" : refuseLossyValue(key, value));
  const lines = Array.isArray(sentences) ? Array.from(sentences, lineOf).join("\n") : (sentences as Data);
  return {
    tables: marked(readData(isFile ? tables : JSON.stringify(tables, spelt), "tables that are not an object")),
    sentences: marked(readData(lines, "sentences that are not an array")),
  };
}

function lineOf(tokens: unknown): string {
  const isToken = (token: unknown): boolean => typeof token === "string" && /^[^\s\u0085]+$/.test(token);
  if (Array.isArray(tokens) && tokens.length > 0 && Array.from(tokens).every(isToken)) return tokens.join(" ");
  throw new EngineError("input", 'Each sentence must be an array of tokens without spaces, as in [["they", "fish"]].');
}

/** Bytes are copied, so that the caller may reuse its buffer. */
function readData(data: Data, name: string): Content {
  if (typeof data === "string" || data instanceof Blob) return data;
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength).slice();
  if (data instanceof ArrayBuffer) return new Uint8Array(data.slice(0));
  throw new EngineError("input", `${name} must be text, bytes (a Uint8Array or an ArrayBuffer) or a Blob.`);
}
