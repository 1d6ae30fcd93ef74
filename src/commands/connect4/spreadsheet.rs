//! A line as a spreadsheet saves it.

/// The cells of a line, trimmed, or none if nothing in it separates cells. A semicolon or a tab
/// comes before a comma, which is then a decimal one.
pub fn cells(line: &str) -> Vec<String> {
    let Some(delimiter) = (b";\t,".iter()).find(|sign| line.as_bytes().contains(sign)) else {
        return Vec::new();
    };
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(*delimiter)
        .has_headers(false)
        .trim(csv::Trim::All)
        .from_reader(line.as_bytes());
    let row = reader.records().flatten().next().unwrap_or_default();
    row.iter().map(str::to_owned).collect()
}

/// `-2`, `−2`, `-2.0` or `-2,00`.
pub fn whole_number(cell: &str) -> Option<i32> {
    let (whole, decimals) = cell.split_once(['.', ',']).unwrap_or((cell, ""));
    let number = whole.replace('−', "-").parse().ok();
    number.filter(|_| decimals.bytes().all(|digit| digit == b'0'))
}
