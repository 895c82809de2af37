/** A file's bytes as text, in whichever encoding a player's editor or spreadsheet saved it. */

/** Enough of a file to tell its encoding by. */
const SAMPLE_BYTES = 1 << 16;

const decodeAs = (encoding: string, bytes: Uint8Array): string => new TextDecoder(encoding).decode(bytes);
const occurrences = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** By its mark, or else by the zero beside each digit, separator and line end. */
function utf16(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const zeros = (parity: number): number => bytes.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const lead = zeros(1) - zeros(0);
  if (Math.abs(lead) <= Math.max(1, bytes.length / 16)) return undefined;
  return lead > 0 ? "utf-16le" : "utf-16be";
}

/** GB18030 reads nearly any bytes, so another encoding is taken only on a sign of its own. */
function legacy(bytes: Uint8Array): string {
  const isHigh = (byte = 0): boolean => byte > 0x7f;
  const high = bytes.filter(isHigh).length;
  // Chinese bytes read as Shift-JIS give half-width kana, which Japanese lists hardly use.
  const japanese = decodeAs("shift_jis", bytes).slice(0, -1);
  if (/[ぁ-ヺ]/.test(japanese) && !/[｡-ﾟ\ufffd]/.test(japanese)) return "shift_jis";
  // An accented letter is one byte among plain ones; Chinese characters are pairs.
  const lone = bytes.filter((byte, index) => isHigh(byte) && !isHigh(bytes[index - 1]) && !isHigh(bytes[index + 1]));
  if (2 * lone.length > high && occurrences(decodeAs("latin1", bytes), /[a-z]/g) > 2 * high) return "windows-1252";
  // Big5's commonest characters fall in GB18030's private-use area.
  const isBig5 = /[\ue000-\uf8ff]/.test(decodeAs("gb18030", bytes)) && !decodeAs("big5", bytes).includes("\ufffd");
  return isBig5 ? "big5" : "gb18030";
}

function encodingOf(bytes: Uint8Array): string {
  const wide = utf16(bytes.subarray(0, SAMPLE_BYTES));
  if (wide) return wide;
  const text = decodeAs("utf-8", bytes);
  const damaged = occurrences(text, /\ufffd/g);
  // A stray byte, or a cut at the end, leaves most characters whole.
  if (damaged === 0 || occurrences(text, /[\u0080-\uffff]/g) > 5 * damaged) return "utf-8";
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 100);
  return legacy(bytes.subarray(start, start + SAMPLE_BYTES));
}

export const decode = (bytes: Uint8Array): string => decodeAs(encodingOf(bytes), bytes);
