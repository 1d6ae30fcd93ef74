//! `--output` loses nothing that was there.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::run::{inside, shell};

const STRATEGY: &str = "mastermind strategy --pegs 1 --colors 2";

#[test]
fn an_open_descriptor_is_added_to() {
    let folder = tempfile::tempdir().unwrap();
    let tree = inside(&folder, &format!("{STRATEGY} --output -"), "").ok();
    for output in ["/dev/stdout >>", "/dev/stderr 2>>", "/dev/fd/3 3>>"] {
        shell(
            &folder,
            &format!("echo old > log; $PIONS {STRATEGY} --output {output} log"),
        )
        .ok();
        let log = fs::read_to_string(folder.path().join("log")).unwrap();
        assert_eq!(log, format!("old\n{tree}"), "{output}");
    }
}

#[test]
fn a_file_keeps_its_mode_and_is_replaced_only_if_it_may_be_written() {
    for mode in [0o600, 0o400] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("tree");
        fs::write(&path, "old").unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(mode)).unwrap();
        // The superuser may write anything.
        let may_write = fs::File::options().append(true).open(&path).is_ok();
        let run = inside(&folder, &format!("{STRATEGY} --output tree"), "");
        assert_eq!(run.code, if may_write { 0 } else { 2 });
        assert_eq!(fs::read(&path).unwrap() != b"old", may_write);
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, mode);
    }
}

#[test]
fn a_book_replaces_no_file_that_it_cannot_read() {
    let book = include_bytes!("released/5x4.book");
    let newer = [&book[..8], &[3], &book[9..]].concat();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    for (bytes, input, cause) in [
        (&book[..book.len() - 1], "", "damaged"),
        (&newer, "", "format 3"),
        (b"3 0\n", "file", "not an opening book"),
        (b"3 0\n", "< file", "not an opening book"),
    ] {
        fs::write(&path, bytes).unwrap();
        let line = format!("$PIONS connect4 book pack --size 5x4 --output file {input}");
        shell(&folder, &line).fails(2, &[cause, "left as it is"]);
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}
