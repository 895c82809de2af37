import { words } from "../../text/language";

export const t = words({
  estimated: ["estimated", "估计值"],
  byAuthor: ["The words above are the author’s.", "以上文字由作者填写。"],
  scan: ["Scan to open this and try your own numbers", "扫码打开，填上你自己的数字"],
  scanCode: ["Scan this code and paste it into “Open” in Oddsmith", "扫码后，把代码粘贴到 Oddsmith 的“打开”里"],
  pasteCode: ["Paste this code into “Open” in Oddsmith:", "把这段代码粘贴到 Oddsmith 的“打开”里："],
  noCode: ["The link is too long for a QR code.", "链接太长，无法生成二维码。"],
  moreRows: [(count: number) => `The link has ${count} more rows.`, (count) => `另有 ${count} 行，见链接。`],
});
