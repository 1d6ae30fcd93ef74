//! The scenarios that every front end plays too, with what each must show and store.
//!
//! `UPDATE_SCRIPT=1 cargo test -p pions-session --test session script` writes what they give now.

use std::collections::BTreeSet;
use std::path::Path;

use pions_session::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::driver::*;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Scenario {
    name: String,
    settings: Option<Value>,
    address: String,
    steps: Vec<Step>,
    #[serde(default)]
    records: Vec<Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Step {
    action: Option<Action>,
    status: String,
    notes: Vec<String>,
    board: String,
    buttons: Vec<Button>,
}

/// The scenario with what it gives, and each activity that it meets, reviewed or not.
fn play(scenario: &Scenario, seed: u64, met: &mut BTreeSet<(Activity, bool)>) -> Scenario {
    let storage = Memory::default();
    let settings = scenario
        .settings
        .iter()
        .map(|it| ("settings".into(), it.to_string()));
    storage.texts().extend(settings);
    let mut table = Driver::at(&device_on(storage).with_seed(seed), &scenario.address);
    let mut take = |step: &Step| {
        if let Some(action) = &step.action {
            table.act(action.clone());
        }
        let view = table.view();
        met.insert((view.activity, view.course.is_some()));
        Step {
            action: step.action.clone(),
            board: table.board(),
            buttons: view
                .buttons
                .iter()
                .filter(|it| it.enabled)
                .map(|it| it.button)
                .collect(),
            status: view.status,
            notes: view.notes,
        }
    };
    let steps = scenario.steps.iter().map(&mut take).collect();
    let mut export: Value = table.device.export_all().parse().unwrap();
    let records = export["games"].as_array_mut().unwrap();
    for record in records.iter_mut().filter_map(Value::as_object_mut) {
        record.retain(|name, _| name != "id" && name != "saved_at");
    }
    Scenario {
        steps,
        records: records.clone(),
        ..scenario.clone()
    }
}

#[test]
fn the_script_covers_every_activity_and_gives_what_it_says_with_any_seed() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/session/script.json");
    let mut script: Vec<Scenario> = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    let mut met = BTreeSet::new();
    if std::env::var_os("UPDATE_SCRIPT").is_some() {
        script = script
            .iter()
            .map(|scenario| play(scenario, 0, &mut met))
            .collect();
        std::fs::write(&path, serde_json::to_string_pretty(&script).unwrap() + "\n").unwrap();
    }
    for (scenario, seed) in script.iter().flat_map(|it| [(it, 1), (it, 2), (it, 3)]) {
        assert_eq!(play(scenario, seed, &mut met), *scenario);
    }
    // Each game has a review, which counts as one more, and a room, whose table is on a server.
    assert_eq!(met.len(), Activity::ALL.len());
}
