// Measures the text in a panel as it is drawn, and says what a reader could not make out.

/** Runs in the page. Lists each line of text with the box of its letters, its size, and the boxes that clip it. */
function measure(panel) {
  const [lines, scrolled] = [[], []];
  const visit = (node, clips) => {
    if (node.nodeType === Node.TEXT_NODE && node.data.trim()) {
      const parent = node.parentElement ?? node.getRootNode().host;
      const size = Number.parseFloat(getComputedStyle(parent).fontSize) * (parent.getScreenCTM?.().a ?? 1);
      const range = new Range();
      range.selectNode(node);
      const turned = parent.getAttribute("transform")?.includes("rotate");
      for (const { left, right, top, bottom } of range.getClientRects()) {
        const trim = turned ? 0 : (bottom - top - 0.75 * size) / 2;
        const box = { left, right, top: top + trim, bottom: bottom - trim };
        lines.push({ text: node.data.trim(), size: turned ? undefined : size, clips, ...box });
      }
    }
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches(".unseen, title, math, option, style")) return;
    const { display, overflowX, overflowY } = getComputedStyle(node);
    if (display === "none") return;
    if (overflowY === "auto" && node.scrollHeight > node.clientHeight + 1) scrolled.push(node.id || node.className);
    const inner = overflowX !== "visible" || node === panel ? [...clips, node.getBoundingClientRect().toJSON()] : clips;
    for (const child of node.assignedNodes?.() ?? (node.shadowRoot ?? node).childNodes) visit(child, inner);
  };
  visit(panel, []);
  return { lines, scrolled };
}

const isWithin = (a, b) =>
  a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;

const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
  Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

/** Whatever in a panel is under 14 px, cut off, under other text or scrolled away. */
export async function illegible(panel) {
  const { lines, scrolled } = await panel.evaluate(measure);
  return [
    ...scrolled.map((name) => `scrolls: ${name}`),
    ...lines.filter(({ size }) => size < 13.9).map(({ text }) => `small: ${text}`),
    ...lines.filter((line) => !line.clips.every((clip) => isWithin(line, clip))).map(({ text }) => `cut: ${text}`),
    ...lines.flatMap((a, i) =>
      lines.slice(0, i).flatMap((b) => (overlap(a, b) ? `overlap: ${a.text} / ${b.text}` : [])),
    ),
  ];
}
