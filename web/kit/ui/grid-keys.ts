// Lets the arrow keys move through a grid of cells, so that the grid is one stop for the Tab key.

const moves: Record<string, readonly [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const cellsOf = (row: Element | null | undefined): (HTMLElement | SVGElement)[] => [
  ...(row?.querySelectorAll<HTMLElement | SVGElement>("[tabindex]") ?? []),
];

/** In a shadow root, Tab loses its place on an element outside the tab order, so a cell joins it while it has the focus. */
function visit(cell: HTMLElement | SVGElement | undefined): void {
  if (cell?.tabIndex === -1) {
    cell.tabIndex = 0;
    cell.addEventListener("blur", () => cell.setAttribute("tabindex", "-1"), { once: true });
  }
  cell?.focus();
}

/** The keys of a grid whose cells have a tabindex: arrows move the focus, and Enter or Space clicks. */
export function gridKeys(event: KeyboardEvent): void {
  const cell = event.target as HTMLElement;
  const row = cell.parentElement;
  const move = moves[event.key];
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (move) {
    const next = [row?.previousElementSibling, row, row?.nextElementSibling][move[0] + 1];
    const cells = cellsOf(next);
    visit(cells[Math.min(cells.length - 1, cellsOf(row).indexOf(cell) + move[1])]);
  } else if (event.key === "Enter" || event.key === " ") {
    cell.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  } else return;
  event.preventDefault();
  event.stopPropagation();
}
