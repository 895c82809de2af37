/** Putting work off during a drag, so that the drag makes short tasks and no long one. */

import { useLayoutEffect, useState } from "preact/hooks";

const CHECK_MS = 50;

let sliding = false;

export const isSliding = (): boolean => sliding;

function endSlide(): void {
  sliding = false;
}

/** The window hears the release even if the slider is gone by then. */
export function beginSlide(): void {
  sliding = true;
  for (const type of ["pointerup", "pointercancel", "blur"]) addEventListener(type, endSlide);
}

function useFollower<T extends object | undefined>(newest: T, waitsForRelease: boolean): T {
  const [value, setValue] = useState(newest);
  useLayoutEffect(() => {
    let timer = window.setTimeout(function follow(): void {
      if (waitsForRelease && sliding) timer = window.setTimeout(follow, CHECK_MS);
      else setValue(newest);
    });
    return () => clearTimeout(timer);
  }, [newest]);
  return value;
}

/** Follows `newest` in a task of its own. */
export const useLater = <T extends object | undefined>(newest: T): T => useFollower(newest, false);

/** Follows `newest` once no slider is held. */
export const useReleased = <T extends object | undefined>(newest: T): T => useFollower(newest, true);
