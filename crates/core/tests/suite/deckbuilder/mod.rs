mod advice;
mod brute_force;
mod decks;
mod effort;
mod on_paper;
mod properties;
mod refusals;
