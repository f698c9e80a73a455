// Moves through a grid of text boxes as in a spreadsheet: by the arrows, and down by Enter.

/** The box that is nearest to a cell in one direction, past any cells that have none. */
function boxBeside(cell: HTMLTableCellElement, down: number, across: number): HTMLInputElement | undefined {
  const rows = cell.closest("table")?.rows;
  let [row, column] = [(cell.parentElement as HTMLTableRowElement).rowIndex, cell.cellIndex];
  for (;;) {
    [row, column] = [row + down, column + across];
    const next = rows?.[row]?.cells[column];
    const box = next?.querySelector("input");
    if (!next || box) return box ?? undefined;
  }
}

export function moveByKey(event: KeyboardEvent): void {
  const box = event.target;
  if (!(box instanceof HTMLInputElement) || event.altKey || event.ctrlKey || event.metaKey || event.isComposing) return;
  if (event.shiftKey && event.key !== "Enter") return;
  // Within a text, the left and right arrows move the caret.
  const moves: Record<string, [down: number, across: number] | false> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    Enter: [event.shiftKey ? -1 : 1, 0],
    ArrowLeft: box.selectionStart === 0 && [0, -1],
    ArrowRight: box.selectionEnd === box.value.length && [0, 1],
  };
  const [move, cell] = [moves[event.key], box.closest<HTMLTableCellElement>("td, th")];
  const next = move && cell && boxBeside(cell, ...move);
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.select();
}
