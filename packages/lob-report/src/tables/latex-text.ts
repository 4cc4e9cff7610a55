import { oneLine } from "../text.js";

const pairs = (characters: string, commands: string, wrap: (command: string) => string): [string, string][] =>
  commands.split(" ").map((command, at) => [characters[at]!, wrap(command)]);

const SYMBOLS = new Map([
  ...pairs("#$%&_{}", "# $ % & _ { }", (character) => `\\${character}`),
  // After a row's end, a bare bracket or star would be read as an option.
  ...pairs("[]*", "[ ] *", (character) => `{${character}}`),
  ...pairs(
    "\\^~<>|`†…°£€¥ßøØæÆłŁ",
    "textbackslash textasciicircum textasciitilde textless textgreater textbar textasciigrave dag dots textdegree pounds texteuro textyen ss o O ae AE l L",
    (command) => `\\${command}{}`,
  ),
  ...pairs(
    "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ×±≤≥≈≠→←·∞√µ",
    "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau upsilon varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega times pm leq geq approx neq rightarrow leftarrow cdot infty surd mu",
    (command) => `$\\${command}$`,
  ),
  ...pairs("−¹²³₀₁₂′", "- ^1 ^2 ^3 _0 _1 _2 '", (formula) => `$${formula}$`),
  ...pairs('"“”‘’–—\u00a0', "'' `` '' ` ' -- --- ~", (text) => `{${text}}`),
]);

const ACCENTS = new Map(
  pairs("\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327", "` ' ^ ~ = u . \" r H v c", String),
);

function spell(character: string): string {
  const symbol = SYMBOLS.get(character);
  if (symbol !== undefined) return symbol;
  if (character <= "~") return character;
  const [letter = "", mark = "", ...more] = character.normalize("NFD");
  const accent = ACCENTS.get(mark);
  if (accent && /[a-z]/i.test(letter) && more.length === 0) return `\\${accent}{${letter}}`;
  // pdfLaTeX stops at a character that it has no glyph for.
  return `{[}U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}{]}`;
}

/** ASCII that typesets as `text` in any engine, with no package. */
export function latexText(text: string): string {
  return oneLine(text)
    .normalize()
    .replace(/[^a-zA-Z\d ]/gu, (character, at: number, whole: string) =>
      character === "-" && whole[at + 1] === "-" ? "-{}" : spell(character),
    );
}
