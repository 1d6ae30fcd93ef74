//! The real server, as its clients meet it.
#![cfg(unix)]

mod games;
mod limits;
mod nginx;
mod peer;
mod running;
mod site;
mod storage;
mod terminal;
