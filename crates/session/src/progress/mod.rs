//! What a player has learnt, and what to practise next.

mod journal;
