//! `pions._native`: the engines' calls, in plain numbers, bytes and dictionaries.
//!
//! What users import is in `python/pions`, which adds numpy, the result classes and the docstrings.
//! Everything here counts from 0, as Python does.
#![cfg(feature = "extension")]

mod connect4;
mod mastermind;
mod waiting;

use std::fmt::Display;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

#[pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use crate::connect4::{Board, Engine, Referee};
    #[pymodule_export]
    use crate::mastermind::{Codes, deduce, next_guess, optimum, reason, review_guess};
}

fn refusal(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}
