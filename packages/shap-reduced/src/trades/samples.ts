import { concatenated, type Dataset, type SampleIndex } from "@lob-papers/lob-core";

/** The paper's training half: the training samples, and the validation samples that end it. */
export function trainingHalf({ samples: { train, validation } }: Pick<SampleIndex, "samples">): Int32Array {
  return concatenated([train, validation]);
}

/** The two features as columns: of every row, or of the given ones. */
export function tradesOf({ features }: Dataset, rows?: Int32Array): Record<"returns" | "volume", Float32Array> {
  const column = (feature: number): Float32Array => {
    const values = new Float32Array(rows?.length ?? features.length / 2);
    for (let at = 0; at < values.length; at++) values[at] = features[2 * (rows ? rows[at]! : at) + feature]!;
    return values;
  };
  return { returns: column(0), volume: column(1) };
}
