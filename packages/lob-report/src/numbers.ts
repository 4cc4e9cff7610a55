import type { MetricStyle } from "@lob-papers/lob-study";

export type NumberStyle = Omit<MetricStyle, "label">;

const whole = new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 });

function significant(value: number, figures: number): string {
  const size = Math.abs(value);
  if (size === 0) return "0";
  if (size < 1e-3 || size >= 1e9) return value.toExponential(figures - 1).replace("e+", "e");
  return size >= 10 ** figures - 0.5 ? whole.format(value) : value.toPrecision(figures);
}

function signed(value: number, { format = "decimal", digits }: NumberStyle): string {
  switch (format) {
    case "decimal":
      return value.toFixed(digits ?? 3);
    case "percent":
      return `${(100 * value).toFixed(digits ?? 1)}%`;
    case "count":
      return whole.format(value);
    case "significant":
      return significant(value, digits ?? 3);
    case "yes-no":
      // A mean over seeds may lie between the two.
      return value === 1 ? "yes" : value === 0 ? "no" : value.toFixed(2);
  }
}

export function formatNumber(value: number | null, style: NumberStyle = {}): string {
  if (value === null || !Number.isFinite(value)) return "n/a";
  return signed(value, style).replace(/^-(?=[0.]+%?$)/, "");
}

export function formatInterval({ low, high }: { low: number | null; high: number | null }, style: NumberStyle): string {
  return low === null && high === null ? "" : `[${formatNumber(low, style)}, ${formatNumber(high, style)}]`;
}

export function formatP(p: number | undefined): string {
  if (p === undefined) return "";
  return p < 0.001 ? "<0.001" : formatNumber(p);
}
