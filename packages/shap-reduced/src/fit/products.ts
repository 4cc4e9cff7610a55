import { Matrix } from "ml-matrix";

const CHUNK_ROWS = 128;

/** XᵀX of a matrix that is given row by row and never held: all that least squares needs of its data. */
export class Products {
  /** A row is written here, from the index that `nextRow` returns. */
  readonly cells: Float64Array;
  private readonly columns: number;
  /** Even, because the products are taken two by two. */
  private readonly width: number;
  private readonly sums: Float64Array;
  private used = 0;

  constructor(columns: number) {
    this.columns = columns;
    this.width = columns + (columns % 2);
    this.cells = new Float64Array(CHUNK_ROWS * this.width);
    this.sums = new Float64Array(this.width ** 2);
  }

  nextRow(): number {
    if (this.used === this.cells.length) this.flush();
    this.used += this.width;
    return this.used - this.width;
  }

  /** The products of the rows so far, which are then forgotten. */
  take(): Matrix {
    this.flush();
    const { columns, width, sums } = this;
    const products = new Matrix(columns, columns);
    for (let i = 0; i < columns; i++)
      for (let j = 0; j < columns; j++) products.set(i, j, sums[Math.min(i, j) * width + Math.max(i, j)]!);
    sums.fill(0);
    return products;
  }

  private flush(): void {
    const { cells, width, sums, used } = this;
    for (let i = 0; i < width; i += 2) {
      for (let j = i; j < width; j += 2) {
        let ac = 0;
        let ad = 0;
        let bc = 0;
        let bd = 0;
        // Bit operations spare the checks for overflow. Both indices are even, so "| 1" is the next column.
        for (let left = i, right = j; left < used; left = (left + width) | 0, right = (right + width) | 0) {
          const a = cells[left]!;
          const b = cells[left | 1]!;
          const c = cells[right]!;
          const d = cells[right | 1]!;
          ac += a * c;
          ad += a * d;
          bc += b * c;
          bd += b * d;
        }
        sums[i * width + j]! += ac;
        sums[i * width + j + 1]! += ad;
        sums[(i + 1) * width + j]! += bc;
        sums[(i + 1) * width + j + 1]! += bd;
      }
    }
    this.used = 0;
  }
}
