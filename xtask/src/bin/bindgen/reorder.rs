//! Moves the functions of a module to where they take the fewest bytes to download.

use std::cmp::Reverse;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, FunctionSectionReader, Operator, Parser, Payload, Validator};

use crate::likeness;

/// The indices below this one take a single byte.
const SHORT_INDICES: usize = 128;

/// The same module, with the functions that are called most first, then the others by likeness.
pub fn reorder(module: &[u8]) -> Result<Vec<u8>> {
    let types = Validator::new().validate_all(module)?;
    let mut calls = vec![0_usize; types.as_ref().function_count() as usize];
    let mut bodies = Vec::new();
    for payload in Parser::new(0).parse_all(module) {
        if let Payload::CodeSectionEntry(body) = payload? {
            bodies.push(body.as_bytes());
            for operator in body.get_operators_reader()? {
                if let Operator::Call { function_index } = operator? {
                    calls[function_index as usize] += 1;
                }
            }
        }
    }
    // Imported functions have the first indices, and no body.
    let imported = calls.len() - bodies.len();
    let mut most_called = Vec::from_iter(0..bodies.len());
    most_called.sort_by_key(|&body| Reverse(calls[imported + body]));
    most_called.truncate(SHORT_INDICES.saturating_sub(imported));
    let mut order = likeness::order(&bodies);
    order.sort_by_key(|body| !most_called.contains(body));

    let mut indices = Vec::from_iter(0..calls.len() as u32);
    for (place, body) in order.iter().enumerate() {
        indices[imported + body] = (imported + place) as u32;
    }
    let mut reordered = Module::new();
    Move { order, indices }.parse_core_module(&mut reordered, Parser::new(0), module)?;
    Ok(reordered.finish())
}

struct Move {
    /// The bodies, in their new order.
    order: Vec<usize>,
    /// The new index of each function.
    indices: Vec<u32>,
}

impl Reencode for Move {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, Error> {
        Ok(self.indices[index as usize])
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        for &body in &self.order {
            functions.function(types[body]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        for body in self.order.clone() {
            self.parse_function_body(code, bodies[body].clone())?;
        }
        Ok(())
    }
}
