import { forecastWidth, type DataShape } from "@lob-papers/lob-core";

/** What a learner gave for so many windows. Unchecked, a NaN or a missing number would be scored as a call of down. */
export function checkedForecasts(forecasts: Float32Array, shape: DataShape, windows: number): Float32Array {
  const width = shape.outputNames.length * forecastWidth(shape);
  if (forecasts.length !== windows * width)
    throw new Error(
      `The model gave ${forecasts.length} numbers for ${windows} windows, which need ${windows * width}.`,
    );
  const broken = forecasts.findIndex((value) => !Number.isFinite(value));
  if (broken < 0) return forecasts;
  throw new Error(
    `The model's forecast for window ${Math.floor(broken / width) + 1} of ${windows} is ${forecasts[broken]}.`,
  );
}

/** Whether training or scoring failed on a NaN or an infinity. By its words, since only those leave a job's process. */
export function isNotFinite(error: unknown): error is Error {
  return error instanceof Error && /diverged|forecast for .+ is (NaN|-?Infinity)/.test(error.message);
}
