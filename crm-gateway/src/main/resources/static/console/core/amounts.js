// Amounts stay decimal strings or BigInts from end to end, and never pass through floating point.

/**
 * "43210.98" becomes "43,210.98".
 * @param {string | number} decimal a number only for a count
 */
export function grouped(decimal) {
  return String(decimal).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

/**
 * Takes the commas out of "43,210.98". Any others stay for the server to refuse: "1,50" may have meant one and a half.
 * @param {string} typed
 */
export function ungrouped(typed) {
  return /^\d{1,3}(,\d{3})+(\.\d+)?$/.test(typed) ? typed.replaceAll(",", "") : typed;
}

/** @param {string[]} amounts of one currency, and so with the same number of decimals */
export function sum(amounts) {
  const decimals = amounts[0]?.split(".")[1]?.length ?? 0;
  const total = amounts.reduce((so, amount) => so + BigInt(amount.replace(".", "")), 0n);
  const digits = (total < 0n ? -total : total).toString().padStart(decimals + 1, "0");
  const plain = decimals === 0 ? digits : `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
  return total < 0n ? `-${plain}` : plain;
}

/** @param {string} amount */
export function isZero(amount) {
  return !/[1-9]/.test(amount);
}

/**
 * Rounded down, so that 100% means all.
 * @param {number} part
 * @param {number} whole
 */
export function percent(part, whole) {
  return whole === 0 ? "—" : `${Math.floor((1000 * part) / whole) / 10}%`;
}
