import type { ComponentChildren, JSX } from "preact";

interface TableProps {
  /** For screen readers. */
  label: string;
  head: ComponentChildren[];
  /** The first cell of a row is its heading. */
  rows: ComponentChildren[][];
  /** Picks out the cells that are the player's own case. */
  highlight?(row: number, column: number): boolean;
}

/** Scrolls inside its own frame, so the page never scrolls sideways. */
export function Table({ label, head, rows, highlight }: TableProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="table" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {head.map((cell, column) =>
              cell ? (
                <th key={column} scope="col">
                  {cell}
                </th>
              ) : (
                <td key={column} />
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => {
                const kind = highlight?.(row, column) ? "own" : undefined;
                return column === 0 ? (
                  <th key={column} scope="row" class={kind}>
                    {cell}
                  </th>
                ) : (
                  <td key={column} class={kind}>
                    {cell}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
