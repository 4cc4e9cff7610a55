// How a job reads any number of others: a table names them with `numbered`, and the task finds them with `inputsNamed`.

/** Jobs' keys as the inputs `prefix0`, `prefix1`, … */
export function numbered(
  prefix: string,
  jobs: readonly ({ key: string } | { job: { key: string } })[],
): Record<string, string> {
  return Object.fromEntries(jobs.map((each, at) => [`${prefix}${at}`, "key" in each ? each.key : each.job.key]));
}

/** The folders of the inputs `prefix0`, `prefix1`, … in order. */
export function inputsNamed(inputs: Record<string, string>, prefix: string): string[] {
  const folders: string[] = [];
  while (`${prefix}${folders.length}` in inputs) folders.push(inputs[`${prefix}${folders.length}`]!);
  return folders;
}
