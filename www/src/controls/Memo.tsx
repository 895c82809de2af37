import { Component, type ComponentChildren } from "preact";

interface MemoProps {
  on: readonly unknown[];
  children: ComponentChildren;
}

/**
 * Draws its children again only when something in `on` is another object. Keeping an element in
 * `useMemo` would leak: it points to the tree it was first drawn in, which holds still older ones.
 */
export class Memo extends Component<MemoProps> {
  override shouldComponentUpdate({ on }: MemoProps): boolean {
    return on.some((value, at) => value !== this.props.on[at]);
  }

  override render(): ComponentChildren {
    return this.props.children;
  }
}
