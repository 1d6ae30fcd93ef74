//! Building an opening book with `book list`, `solve` and `book pack`.

use std::fs;

use serde_json::json;

use crate::run::{inside, refused};

#[test]
fn a_book_is_built_in_several_sittings_and_answers_without_searching() {
    let folder = tempfile::tempdir().unwrap();
    let run = |command: &str, input: &str| {
        inside(&folder, &format!("connect4 --size 5x4 {command}"), input)
    };
    let todo = run("book list --discs 3", "").ok();
    let scores = run("solve", &todo).ok();
    let half: String = scores.split_inclusive('\n').take(20).collect();

    run("book pack --output part.book", &half).ok();
    let rest = run("book list --discs 3 --book part.book", "").ok();
    assert!(rest.lines().eq(todo.lines().skip(20)));
    fs::write(folder.path().join("rest.txt"), run("solve", &rest).ok()).unwrap();
    run("book pack rest.txt --book part.book --output part.book", "").ok();
    assert_eq!(run("book list --discs 3 --book part.book", "").ok(), "");

    run("book pack --output whole.book", &scores).ok();
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    assert_eq!(read("part.book"), read("whole.book"));
    let looked_up = run("solve --columns --stats --book part.book", "-\n33\n");
    assert!(looked_up.stderr.contains(" nodes=0 "));
    assert_eq!(looked_up.stdout, run("solve --columns", "-\n33\n").ok());
}

#[test]
fn a_bad_score_leaves_the_old_file_and_an_unproven_one_is_left_out() {
    let folder = tempfile::tempdir().unwrap();
    let pack = |input| {
        inside(
            &folder,
            "connect4 book pack --size 5x4 --json --output a.book",
            input,
        )
    };
    let report = pack("3 0\n2 ?\n").json();
    assert_eq!(
        (&report["positions"], &report["unproven"]),
        (&json!(1), &json!(1))
    );

    let read = || fs::read(folder.path().join("a.book")).unwrap();
    let before = read();
    pack("3 0\n3 1\n1 99\nerror\n").fails(
        2,
        &[
            "line 2: Position 3 has two scores",
            "line 3: Position 1 cannot",
            "3 bad lines",
        ],
    );
    assert_eq!(read(), before);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_book_is_not_replaced_by_one_that_lacks_its_scores() {
    let folder = tempfile::tempdir().unwrap();
    let pack = |flags, input| {
        let command = format!("connect4 book pack --output a.book {flags}");
        inside(&folder, &command, input)
    };
    let read = || fs::read(folder.path().join("a.book")).unwrap();
    pack("--size 5x4", "3 0\n").ok();
    let before = read();
    pack("--size 5x4", "2 0\n33 0\n").fails(2, &["--book a.book"]);
    pack("--size 4x4 --lang fr", "2 0\n").fails(2, &["perdrait"]);
    assert_eq!(read(), before);
    pack("--size 5x4", "3 0\n2 0\n").ok();
    pack("--size 5x4 --book a.book", "33 0\n").ok();
}

#[test]
fn weak_scores_are_not_packed_as_exact_ones() {
    let folder = tempfile::tempdir().unwrap();
    let run = |command: &str, input: &str| {
        inside(&folder, &format!("connect4 --size 5x4 {command}"), input)
    };
    let scores = run("solve --weak", &run("book list --discs 4", "").ok()).ok();
    run("book pack --output a.book", &scores).fails(2, &["--weak"]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn quick_wins_are_left_out_unless_the_book_had_them() {
    let folder = tempfile::tempdir().unwrap();
    let run = |command: &str, input: &str| {
        let command = format!("connect4 --size 5x4 --connect 3 {command}");
        inside(&folder, &command, input)
    };
    let scores = |positions| run("solve", positions).ok();
    let holds = |position, book| {
        let command = format!("solve --json --stats --book {book}");
        run(&command, position).stdout.contains(r#""nodes":0"#)
    };
    // The winner needs 5 moves from the start, and 4 after these two discs.
    run(
        "book pack --min-moves 5 --output a.book",
        &scores("-\n32\n"),
    )
    .ok();
    assert!(holds("-", "a.book") && !holds("32", "a.book"));

    run("book pack --output b.book", &scores("32\n")).ok();
    let stricter = "book pack --min-moves 5 --output b.book";
    run(stricter, &scores("-\n32\n")).fails(2, &["--book b.book"]);
    run(&format!("{stricter} --book b.book"), &scores("-\n")).ok();
    assert!(holds("-", "b.book") && holds("32", "b.book"));
}

#[test]
fn a_damaged_or_foreign_book_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    inside(
        &folder,
        "connect4 book pack --size 5x4 --output a.book",
        "3 0",
    )
    .ok();
    let solve = |flags| {
        inside(
            &folder,
            &format!("connect4 solve --book a.book {flags}"),
            "3",
        )
    };
    solve("").fails(2, &["a.book", "--size 5x4"]);

    let path = folder.path().join("a.book");
    let bytes = fs::read(&path).unwrap();
    fs::write(&path, &bytes[..bytes.len() - 1]).unwrap();
    solve("--size 5x4").fails(2, &["damaged"]);
    fs::write(&path, "3 0\n").unwrap();
    solve("--size 5x4 --lang fr").fails(2, &["pas un livre"]);
}

#[test]
fn a_job_that_cannot_end_well_is_refused_before_it_starts() {
    refused("connect4 book list --discs 30", "", "--memory", "--memory");
    refused(
        "connect4 book list --discs 42",
        "",
        "at most 41",
        "au plus 41",
    );
    refused(
        "connect4 book pack --output missing/a.book",
        "",
        "Cannot write",
        "Impossible d’écrire",
    );
}

/// A stand-in for `sbatch` runs the tasks one after the other, and only if it is asked to wait.
#[cfg(target_os = "linux")]
#[test]
fn the_slurm_recipe_of_the_manual_makes_a_whole_book() {
    let mut blocks = include_str!("../../docs/books.md").split("```");
    let recipe = blocks.find(|block| block.contains("sbatch")).unwrap();
    let recipe = (recipe.trim_start_matches("sh").replace("6x5", "5x4"))
        .replace("--memory 8192", "--memory 8")
        .replace("pions ", "$PIONS ");
    let script = format!(
        r#"sbatch() {{
            [ "$1" = --wait ] || return 0
            for task; do :; done
            for id in $(seq 0 19); do SLURM_ARRAY_TASK_ID=$id sh -c "$task"; done
        }}
        $PIONS connect4 book list --size 5x4 --discs 4 > todo.txt {recipe}"#
    );
    let folder = tempfile::tempdir().unwrap();
    assert!(
        crate::run::shell(&folder, &script)
            .ok()
            .contains("243 positions")
    );
}
