/** Takes exact numbers of bytes from a stream of chunks. */
export class ByteReader {
  private readonly chunks: AsyncIterator<Buffer>;
  private held: Buffer = Buffer.alloc(0);

  constructor(chunks: AsyncIterable<Buffer>) {
    this.chunks = chunks[Symbol.asyncIterator]();
  }

  /** The bytes at hand, which are at least `count` unless the stream ends sooner. They stay to be read. */
  async peek(count: number): Promise<Buffer> {
    const parts = this.held.length > 0 ? [this.held] : [];
    for (let length = this.held.length; length < count;) {
      const next = await this.chunks.next();
      if (next.done) break;
      parts.push(next.value);
      length += next.value.length;
    }
    return (this.held = parts.length === 1 ? parts[0]! : Buffer.concat(parts));
  }

  /** Drops bytes that `peek` gave. */
  skip(count: number): void {
    this.held = this.held.subarray(count);
  }

  async read(count: number): Promise<Buffer> {
    const bytes = await this.peek(count);
    if (bytes.length < count) throw new Error("it is cut short.");
    this.skip(count);
    return bytes.subarray(0, count);
  }

  async *rest(): AsyncGenerator<Buffer> {
    for (let bytes = await this.peek(1); bytes.length > 0; bytes = await this.peek(1)) {
      this.skip(bytes.length);
      yield bytes;
    }
  }

  async close(): Promise<void> {
    await this.chunks.return?.();
  }
}
