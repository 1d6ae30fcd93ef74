//! Line mode and saved games, through the real program.

mod assistant;
mod connect4;
mod home;
mod lessons;
mod live;
mod mastermind;
mod menu;
mod progress;
mod puzzles;
mod released;
mod reviews;
#[cfg(unix)]
mod script;
mod storage;
#[cfg(unix)]
mod terminal;
