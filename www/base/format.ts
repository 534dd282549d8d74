// Numbers as the page writes them.

/** Below this, an eigenvalue cannot be told from zero. */
export const EIGENVALUE_FLOOR = 1e-12;

/** To a few significant digits, in a form that R, Python and a number field all read. */
export function formatNumber(value: number, digits = 4): string {
  const rounded = Number(value.toPrecision(digits));
  const size = Math.abs(rounded);
  return size !== 0 && (size < 1e-3 || size >= 1e7) ? rounded.toExponential() : String(rounded);
}

/** Not `toLocaleString`, whose first call loads locale data, and would hold up the first result. */
export const formatCount = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

export const plural = (count: number, thing: string): string =>
  `${formatCount(count)} ${thing}${count === 1 ? "" : "s"}`;

/** An agreement or a silhouette, to three decimals. */
export const formatScore = (score: number): string =>
  score.toFixed(3).replace("-0.000", "0.000").replace("-", "−");

export const formatEigenvalue = (value: number): string =>
  value < EIGENVALUE_FLOOR ? "0" : formatNumber(value, 3);

export function formatTime(milliseconds: number): string {
  return milliseconds < 995
    ? `${formatNumber(milliseconds, 2)} ms`
    : `${formatNumber(milliseconds / 1000, 2)} s`;
}

/** A power of ten, as 0.01 or 10⁻⁹. */
export function formatPower(power: number): string {
  const exponent = Math.round(Math.log10(power));
  if (Math.abs(exponent) < 3) return String(power);
  return `10${[...String(exponent)].map((sign) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(sign)] ?? "⁻").join("")}`;
}

export const subscript = (rank: number): string =>
  String(rank).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[+digit]);

export const percent = (share: number): string => `${Math.round(100 * share)}%`;
