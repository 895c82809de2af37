//! Cards and combos, shared by `draw` and `deckbuilder`.
