// Shows what may be amiss in the files and the JSON that an element's author gave, each of which they can put right.

import { asSentence } from "../../kit/ui/format.ts";
import { kebab } from "../../session/options.ts";
import type { Session } from "../../session/session.ts";
import { readingStrings as strings } from "../../strings/reading.ts";

/** Parsing has dropped a repeated key by now, so the engine looks at the attribute's text. */
async function repeatedKeys(session: Session, element: Element, name: string): Promise<string[]> {
  const text = element.getAttribute(name);
  if (!text) return [];
  const warnings = await (await session.engine()).call("repeatedKeys", { text });
  return warnings.map((warning) => strings.about(name, warning));
}

/** The engine names options, which an author sets as attributes. */
export function inAttributeTerms(message: string): string {
  return message.replace(/\bthe option (\w+)/g, (_, name: string) => strings.attribute(kebab(name)));
}

export async function warnAuthor(session: Session, element: Element): Promise<void> {
  const { run, info } = session.state;
  const doubts = (info?.warnings ?? [])
    .filter((each) => info?.unsure || each.includes("the option encoding"))
    .map((each) => asSentence(inAttributeTerms(each)));
  // An engine that does not start is reported elsewhere.
  const repeated = await Promise.all(["costs", "init"].map((name) => repeatedKeys(session, element, name))).catch(
    () => [],
  );
  const notice = [...doubts, ...repeated.flat()].join("\n");
  if (notice && run === session.state.run) session.set({ notice });
}
