// Control characters and direction overrides act on a terminal or reorder a page, and XML forbids most of them.
const UNPRINTABLE = /(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029\ufffe\uffff]/gu;

/** Spells out what would act instead of being read. Line breaks and tabs stay. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function oneLine(text: string): string {
  return printable(text.replace(/[\r\n\t]+/g, " "));
}

export function shortened(text: string, length: number): string {
  const characters = Array.from(text);
  return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : text;
}

/** `trainSeconds` becomes "train seconds", and `macroF1` "macro F1". */
export function spacedOut(name: string): string {
  return name
    .replace(/(?<=[a-z\d])(?=[A-Z])/g, " ")
    .replace(/(?<= )[A-Z](?=[a-z])/g, (capital) => capital.toLowerCase());
}

export function distinct<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

/** Makes names that are safe for files and anchors, and that differ even where a file system ignores case. */
export function nameMaker(): (text: string) => string {
  const taken = new Set<string>();
  return (text) => {
    const words = text.match(/\w+/g) ?? ["unnamed"];
    const stem = words.join("-").slice(0, 100);
    let name = stem;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem}-${copy}`;
    taken.add(name.toLowerCase());
    return name;
  };
}
