import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Hint, Problem } from "../../controls/Field";
import { drawPicture } from "../export/picture";
import type { Post } from "../export/post";
import { ShareSheet } from "./CopyBox";
import { download } from "./download";
import { t } from "./messages";

interface Picture {
  /** A data address, because WeChat cannot save a blob by a long press. */
  source: string;
  file: File;
}

async function pictureOf(post: Post): Promise<Picture> {
  const canvas = await drawPicture(post);
  const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done));
  if (!blob) throw new Error("The canvas gave no picture.");
  return { source: canvas.toDataURL(), file: new File([blob], "oddsmith.png", { type: blob.type }) };
}

function CopyPicture({ file }: { file: File }): JSX.Element | null {
  const [copied, setCopied] = useState<boolean>();
  if (typeof ClipboardItem === "undefined") return null;
  const copy = (): Promise<void> =>
    navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  return (
    <>
      <button type="button" onClick={copy}>
        {t.copyPicture}
      </button>
      <span class="hint" role="status">
        {copied !== undefined && (copied ? t.copied : t.pictureNotCopied)}
      </span>
    </>
  );
}

export function PicturePanel({ post }: { post: Post }): JSX.Element {
  const asked = JSON.stringify(post);
  const [drawn, setDrawn] = useState<{ asked: string; picture?: Picture }>();
  useEffect(() => {
    let wanted = true;
    pictureOf(post).then(
      (picture) => wanted && setDrawn({ asked, picture }),
      () => wanted && setDrawn({ asked }),
    );
    return () => {
      wanted = false;
    };
  }, [asked]);
  if (drawn?.asked !== asked) return <progress aria-label={t.picture} />;
  if (!drawn.picture) return <Problem>{t.noPicture}</Problem>;
  const { source, file } = drawn.picture;
  return (
    <>
      <div class="actions">
        <button type="button" class="primary" onClick={() => download(file.name, file, file.type)}>
          {t.downloadPicture}
        </button>
        <ShareSheet data={{ files: [file] }} />
        <CopyPicture file={file} />
      </div>
      <Hint>{t.longPress}</Hint>
      <img src={source} alt={post.heading} />
    </>
  );
}
