//! Links: the page’s state as text that survives a forum.
