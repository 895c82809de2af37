//! Deck lists and sheets, as people paste and save them.
