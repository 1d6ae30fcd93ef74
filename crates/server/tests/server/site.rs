//! The page, beside the rooms.

use std::fs;

use tempfile::TempDir;

use crate::running::Running;

#[test]
fn the_site_is_served_with_its_mark_and_nothing_beside_it() {
    let data = TempDir::new().unwrap();
    let site = data.path().join("site");
    fs::create_dir_all(site.join("assets")).unwrap();
    fs::write(site.join("index.html"), "<head></head>").unwrap();
    fs::write(site.join("assets/a-1.wasm"), "module").unwrap();
    let server = Running::on(data, "", "--site site");
    for path in ["/", "/index.html", "/?pos=4453"] {
        let page = server.get(path);
        assert!(page.contains(r#"name="pions-server""#) && page.contains("no-cache"));
    }
    let asset = server.get("/assets/a-1.wasm");
    assert!(asset.contains("application/wasm") && asset.contains("immutable"));
    for path in ["/assets/b-2.js", "/rooms.sqlite", "/../rooms.sqlite"] {
        let answer = server.get(path);
        assert!(
            answer.contains(" 404 ") && !answer.contains("immutable"),
            "{answer}"
        );
    }
}

#[test]
fn without_a_site_a_browser_is_told_what_to_do() {
    let answer = Running::new("").get("/");
    assert!(answer.contains("pions join LINK") && answer.contains("pions join LIEN"));
}
