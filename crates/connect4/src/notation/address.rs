//! Positions in web addresses.

use crate::{PositionError, Rules};

/// The value of `pos=`, if the text is a web address.
pub(super) fn moves_in_address(rules: Rules, text: &str) -> Result<Option<String>, PositionError> {
    let Some(moves) = field(text, "pos") else {
        return match text.contains("://") {
            true => Err(PositionError::AddressWithoutPosition),
            false => Ok(None),
        };
    };
    match rules_in_address(rules, text) {
        Some(named) if named == rules => Ok(Some(moves)),
        Some(named) => Err(PositionError::AddressForOtherRules { named }),
        None => Err(PositionError::AddressForNoRules),
    }
}

/// What the address leaves out is as in `usual`.
fn rules_in_address(usual: Rules, address: &str) -> Option<Rules> {
    let (width, height) = match field(address, "size") {
        Some(size) => Rules::parse_size(&size).ok()?,
        None => (usual.width(), usual.height()),
    };
    let connect = match field(address, "connect") {
        Some(connect) => connect.parse().ok()?,
        None => usual.connect(),
    };
    Rules::new(width, height, connect).ok()
}

/// One field of a web address, in lower case, with a space for each escaped separator.
fn field(address: &str, name: &str) -> Option<String> {
    let fields = address.split(['?', '&', '#']);
    let (_, value) = fields
        .filter_map(|field| field.split_once('='))
        .find(|(key, _)| key.eq_ignore_ascii_case(name))?;
    let unescape = |value: String, escape| value.replace(escape, " ");
    let escapes = ["+", "%20", "%2c", "%5b", "%5d"];
    Some(
        escapes
            .into_iter()
            .fold(value.to_ascii_lowercase(), unescape),
    )
}
