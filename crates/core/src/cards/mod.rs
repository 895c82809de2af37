//! Cards and combos, shared by `draw` and `deckbuilder`.

mod need;
mod pattern;

pub(crate) use need::{Face, MOST_COMBOS, Need, check_faces, check_needs};
pub(crate) use pattern::{Bound, Pattern};

#[test]
fn typescript() {
    crate::typescript::Module::new().with::<Need>().with::<need::CardFault>().write("cards");
}
