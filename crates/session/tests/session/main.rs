//! The session as a front end uses it.

mod assistant;
mod catalogs;
mod connect4;
mod connect4_review;
mod deductions;
mod distant;
mod driver;
mod lessons;
mod links;
mod mastermind;
mod options;
mod progress;
mod records;
mod released;
mod remote;
mod saving;
mod script;
mod themes;
mod transfer;
mod writers;
