// Remembers the parameters that a user has typed, so that they outlast a change of rule. A rule gets back its own, and
// otherwise the last value typed for a parameter of the same name.

import { sameJson } from "./choices.ts";
import { ruleEntry } from "./rules.ts";
import type { Session } from "./session.ts";
import type { Options, Source } from "./state.ts";

/** These belong to one rule too, but mean too little to another to be passed on. */
const warmOptions = ["warmStart", "warmRule"];

function those(options: Options | undefined, wanted: (name: string, value: unknown) => boolean): Options {
  const entries = Object.entries(options ?? {});
  return Object.fromEntries(entries.filter(([name, value]) => value !== undefined && wanted(name, value)));
}

function parametersOf(session: Session, rule: string | undefined): string[] {
  return ruleEntry(session, rule)?.parameters.map(({ id }) => id) ?? [];
}

/** The source with some options changed. An undefined value asks for the default. */
export function withOptions(session: Session, source: Source, changes: Options): Source {
  const rule = source.options.rule ?? session.state.info?.options.rule ?? "";
  const own = parametersOf(session, rule);
  const forRule = those({ ...source.typed?.[rule], ...changes }, (name) => [...own, ...warmOptions].includes(name));
  const latest = { ...source.typed?.latest, ...those(changes, (name) => own.includes(name)) };
  return {
    ...source,
    options: { ...source.options, ...changes },
    typed: { ...source.typed, [rule]: forRule, latest },
    borrowed: source.borrowed && "changed",
  };
}

/** The source with the present rule's own options back at their defaults. */
export function withDefaults(session: Session, source: Source): Source {
  const rule = source.options.rule ?? "";
  const own = [...parametersOf(session, rule), ...warmOptions];
  const others = (options: Options | undefined): Options => those(options, (name) => !own.includes(name));
  const typed = source.typed && { ...source.typed, [rule]: {}, latest: others(source.typed.latest) };
  return { ...source, options: others(source.options), typed, borrowed: source.borrowed && "changed" };
}

/** A rule that counts refuses these. They wait in `typed.aside` until a rule that takes them is chosen. */
function withAside(source: Source, counts: boolean): Source {
  const { aside, ...typed } = source.typed ?? {};
  if (!counts) return aside ? { ...source, options: { ...source.options, ...aside }, typed } : source;
  const refused = those(
    source.options,
    (name, value) => name === "init" || (name === "transitions" && value !== "all"),
  );
  if (Object.keys(refused).length === 0) return source;
  const options = those(source.options, (name) => !(name in refused));
  return { ...source, options, typed: { ...typed, aside: refused } };
}

/** The source under another rule. Unless it `inherits`, that rule gets only what was typed under it. */
export function withRule(session: Session, source: Source, rule: string, inherits = true): Source {
  const { rule: old = "", ...options } = source.options;
  const ofOld = [...parametersOf(session, old), ...warmOptions];
  const latest: Record<string, unknown> = source.typed?.latest ?? {};
  // A link's parameters were not typed, but they too are there on coming back.
  const left = those(options, (name, value) => ofOld.includes(name) && !sameJson(value, latest[name]));
  const typed =
    Object.keys(left).length > 0 ? { ...source.typed, [old]: { ...source.typed?.[old], ...left } } : source.typed;
  const own = parametersOf(session, rule);
  const inherited = those(typed?.latest, (name) => inherits && own.includes(name));
  const changed: Source = {
    ...source,
    options: { ...those(options, (name) => !ofOld.includes(name)), rule, ...inherited, ...typed?.[rule] },
    typed,
    borrowed: source.borrowed && "changed",
  };
  return withAside(changed, !!ruleEntry(session, rule)?.counts);
}
