// The two ways to keep what EM has found: open it as tables of their own, or download it.

import { html, type TemplateResult } from "lit";
import { download } from "../../kit/ui/download.ts";
import { isolate, whole } from "../../kit/ui/format.ts";
import type { Session } from "../../session/session.ts";
import { openTables } from "../../session/tables.ts";
import { announce } from "../../session/undo.ts";
import { emStrings as strings } from "../../strings/em.ts";

export function resultButtons(session: Session): TemplateResult {
  const { mode, even } = session.view.em;
  // Until its third beat, an iteration has not made its tables.
  const iteration = session.view.em.iteration - Number(mode === "marginals" || mode === "counts");
  const found = async (): Promise<Uint8Array | undefined> => {
    let file: Uint8Array | undefined;
    await session.act(async (control) => {
      file = await session.state.run?.callForFile("emTables", { iteration, even }, control);
    });
    return file;
  };
  const save = async (): Promise<void> => {
    const file = await found();
    if (file) download(strings.fileName(iteration), file);
  };
  const use = async (): Promise<void> => {
    const { source, info } = session.state;
    const name = strings.name(source?.name ?? info?.tables?.title ?? "", whole(iteration));
    const file = await found();
    if (file && (await openTables(session, name, new TextDecoder().decode(file))))
      await announce(session, strings.used(isolate(name)));
  };
  return html`<div class="row">
    <button title=${strings.useHint(whole(iteration))} @click=${use}>${strings.use}</button>
    <button title=${strings.downloadHint(whole(iteration))} @click=${save}>${strings.download}</button>
  </div>`;
}
