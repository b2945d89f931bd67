//! The bots, in drawn scenes and in whole games.
