// Starts JupyterLab on a folder, and works a notebook in it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { openPage } from "../support/browser.js";
import { temporaryFolder } from "../support/folders.js";
import { condaEnvironment } from "./tools.js";

/** Opens a notebook in a JupyterLab of its own, on loopback, which has these files and none of the user's settings. */
export async function openNotebook(t, files, notebook, options) {
  let page;
  let server;
  // The page must go before its server, and the server before its folders.
  t.after(async () => {
    await page?.close();
    if (server?.kill()) await once(server, "exit");
  });
  const cwd = temporaryFolder(t, files);
  const home = temporaryFolder(t, {
    "lab/user-settings/@jupyterlab/apputils-extension/notification.jupyterlab-settings": '{ "fetchNews": "false" }',
    // The debugger asks the kernel things unbidden, and throws if a restart cuts one short.
    "labconfig/page_config.json": '{ "disabledExtensions": { "@jupyterlab/debugger-extension": true } }',
  });
  const folders = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"];
  const env = { ...(await condaEnvironment()), ...Object.fromEntries(folders.map((name) => [name, home])) };
  const flags = [
    ...["--no-browser", "--ip=127.0.0.1", "--port=0", "--expose-app-in-browser"],
    // Left to itself it asks the internet for extensions and for a newer version.
    ...["--LabApp.extension_manager=readonly", "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"],
    ...(process.getuid?.() === 0 ? ["--allow-root"] : []),
  ];
  server = spawn("jupyter-lab", flags, { cwd, env, stdio: ["ignore", "ignore", "pipe"] });
  page = await openPage(t, await addressOf(server, notebook), options);
  await untilKernelIsIdle(page);
  return page;
}

async function addressOf(server, notebook) {
  const printed = [];
  for await (const line of createInterface(server.stderr)) {
    const [, root, query] = line.match(/(http:\/\/127\.0\.0\.1:[1-9]\d*\/lab)(\?token=\w+)/) ?? [];
    printed.push(line);
    if (!root) continue;
    setImmediate(() => server.stderr.resume());
    return `${root}/tree/${notebook}${query}`;
  }
  throw new Error(`JupyterLab printed no address:\n${printed.join("\n")}`);
}

/** Runs one of JupyterLab's commands, as its menus do. */
export function command(page, id, args) {
  return page.evaluate(([id, args]) => jupyterapp.commands.execute(id, args).then(() => {}), [id, args]);
}

export async function untilKernelIsIdle(page) {
  await page.waitForFunction(
    () => window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === "idle",
    null,
    { timeout: 120_000 },
  );
}

/** Waits for the splash screen to leave, since JupyterLab throws if a second change overlaps it. */
export async function chooseTheme(page, theme) {
  await command(page, "apputils:change-theme", { theme });
  await page.locator(`body[data-jp-theme-name="${theme}"]`).waitFor({ state: "attached" });
  await page.locator("#jupyterlab-splash").waitFor({ state: "detached" });
}

export const cell = (page, index) => page.locator(".jp-Notebook .jp-Cell").nth(index);

export function selectCell(page, index) {
  return page.evaluate((index) => {
    const notebook = jupyterapp.shell.currentWidget.content;
    notebook.activeCellIndex = index;
    notebook.deselectAll();
  }, index);
}

/** Runs a cell, and answers it. */
export async function runCell(page, index) {
  await selectCell(page, index);
  await command(page, "notebook:run-cell");
  return cell(page, index);
}

/** Adds a cell at the end, runs it, and answers it. */
export async function addCell(page, source) {
  const index = await page.evaluate((source) => {
    const { sharedModel } = jupyterapp.shell.currentWidget.model;
    sharedModel.addCell({ cell_type: "code", source, metadata: { trusted: true } });
    return sharedModel.cells.length - 1;
  }, source);
  return runCell(page, index);
}

/** Runs statements in the notebook's kernel, outside any cell, and answers the value of an expression. */
export async function python(page, statements, expression = "None") {
  const { content } = await page.evaluate(
    ([code, value]) =>
      jupyterapp.shell.currentWidget.sessionContext.session.kernel.requestExecute({ code, user_expressions: { value } })
        .done,
    [statements, `__import__("json").dumps(${expression}).encode().hex()`],
  );
  const result = content.user_expressions?.value ?? content;
  if (result.status !== "ok") throw new Error(`${result.ename}: ${result.evalue}`);
  return JSON.parse(Buffer.from(result.data["text/plain"].slice(1, -1), "hex"));
}
