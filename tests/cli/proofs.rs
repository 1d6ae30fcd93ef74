//! `mastermind strategy --method optimal`, stopped, resumed and shared out.

use std::fs;

use serde_json::Value;

use crate::run::{inside, refused};

const PROVE: &str = "mastermind strategy --pegs 4 --colors 5 --method optimal";

#[test]
fn a_share_gives_bounds_and_the_merged_shares_prove_the_optimum() {
    let folder = tempfile::tempdir().unwrap();
    let run = |flags: &str| inside(&folder, &format!("{PROVE} {flags}"), "");
    let figures = run("--work one --share 1/2 --json").json();
    assert!(figures["lower_bound"].as_u64().unwrap() < 2463);
    assert!(figures["total"].as_u64().unwrap() >= 2463);
    assert!(
        run("--work two --share 2/2")
            .ok()
            .contains("the lowest total is between")
    );
    assert!(
        run("--work two --share 2/2 --lang fr")
            .ok()
            .contains("est compris entre")
    );

    let proven = run("--work all --output tree --json --merge one two").json();
    assert_eq!(
        (&proven["total"], &proven["lower_bound"]),
        (&2463.into(), &Value::Null)
    );
    assert_eq!(
        inside(&folder, "mastermind verify tree --json", "").json(),
        proven
    );
    // A finished proof needs no time.
    assert_eq!(run("--work all --json --time 0.000001").json(), proven);
}

#[test]
fn a_proof_out_of_time_gives_what_its_file_holds_and_exits_1() {
    let folder = tempfile::tempdir().unwrap();
    let run = |flags: &str| inside(&folder, &format!("{PROVE} --work kept {flags}"), "");
    let share = run("--share 1/2 --json").json();
    run("--time 0.000001 --output tree").fails(1, &["kept in", "the same command"]);
    let saved = inside(&folder, "mastermind verify tree --json", "").json();
    assert_eq!(saved["total"], share["total"]);
}

#[cfg(unix)]
#[test]
fn a_proof_that_is_ended_or_killed_leaves_its_best_strategy() {
    let long = "$PIONS mastermind strategy --pegs 4 --colors 9 --method optimal --work kept --json";
    for (signal, status, lines) in [("TERM", 143, 1), ("KILL", 137, 0)] {
        let folder = tempfile::tempdir().unwrap();
        let script = format!(
            "{long} > out & while [ ! -e kept ] && kill -0 $!; do sleep 0.05; done
             kill -{signal} $!; wait $!
             echo $? > status; {long} --time 0.000001 > later; true"
        );
        crate::run::shell(&folder, &format!("({script}) 2> errors")).ok();
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!(read("status").trim(), status.to_string());
        assert_eq!(read("out").matches("lower_bound").count(), lines);
        assert!(read("later").contains("lower_bound"), "{}", read("errors"));
    }
}

#[test]
fn another_file_is_never_taken_for_the_work_file() {
    let folder = tempfile::tempdir().unwrap();
    let run = |flags: &str| inside(&folder, &format!("{PROVE} {flags}"), "");
    run("--work kept --output tree").ok();
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    let before = (read("kept"), read("tree"));
    run("--work tree").fails(2, &["not the work file"]);
    run("--work kept --first aabb").fails(2, &["another question"]);
    run("--work kept --output kept").fails(2, &["would replace"]);
    run("--work kept --merge missing").fails(2, &["missing"]);
    run("--work -").fails(2, &["ordinary file"]);
    assert_eq!((read("kept"), read("tree")), before);
}

#[test]
fn the_flags_of_a_proof_are_checked() {
    refused(
        "mastermind strategy --work kept",
        "",
        "Only a proof",
        "Seule une preuve",
    );
    for share in ["0/2", "3/2", "1/102", "2"] {
        let command = format!("{PROVE} --work kept --share {share}");
        refused(&command, "", "is not a share", "pas une part");
    }
}
