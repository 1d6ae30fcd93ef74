//! `cargo xtask web`: builds the browser version into `web/dist`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use pions_connect4::{Book, BookBuilder};
use serde_json::Value;

const TARGET: &str = "wasm32-unknown-unknown";
const ENGINES: &[&str] = &["pions-connect4", "pions-mastermind"];
/// The page's own module, and the engine's, each with the crates that it wants small rather than
/// fast. The first leaves the searches to the second.
const MODULES: [(&str, &[&str]); 2] = [("pions-web", ENGINES), ("pions-web-engine", &[])];
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
/// The page can use its engine once it has the scores up to this many discs.
const OPENING_DISCS: usize = 8;
const OLDEST_NODE: u32 = 20;
const STANDARD_LIBRARY: &str = "The Rust standard library\n\n\
    Copyright The Rust Project Developers. Licensed under MIT OR Apache-2.0, as above.\n";

/// The options of `cargo xtask web`.
#[derive(clap::Args)]
pub struct Args {
    /// Then serve the site, and games with a friend, on 127.0.0.1, until interrupted
    #[arg(long)]
    serve: bool,
    /// The port to serve on
    #[arg(long, default_value_t = 8000, requires = "serve")]
    port: u16,
    /// Compile quickly, to a large and slow module that checks its assertions
    #[arg(long)]
    debug: bool,
}

/// Builds the site, and serves it if asked to.
pub fn run(args: &Args) -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .context("xtask is a folder of the workspace")?;
    let web = root.join("web");
    check_node()?;
    install_target()?;
    install_packages(&web)?;

    let generated = web.join("generated");
    // The binder shares a package with the benchmarks, but runs no engine.
    let unoptimised = |name| format!("--config=profile.dev.package.{name}.opt-level=0");
    for (package, small) in MODULES {
        let module = compile(root, package, small, args.debug)?;
        succeed(
            cargo(root)
                .args(["run", "--package", "xtask", "--bin", "bindgen"])
                .args(ENGINES.iter().map(unoptimised))
                .args(["--features", "bindgen", "--"])
                .args([&module, &generated])
                .args(args.debug.then_some("--debug")),
        )?;
    }
    let licences = serde_json::to_string(&licences(root)?)?;
    fs::write(generated.join("licences.json"), licences)?;
    fs::write(generated.join("opening.book"), opening_book()?.to_bytes())?;
    succeed(npm(&web).args(["run", "--silent", "build"]))?;
    println!("The site is in {}", web.join("dist").display());

    if args.serve {
        serve(root, args.port)?;
    }
    Ok(())
}

/// The start of the built-in book, which is small enough to wait for.
fn opening_book() -> Result<Book> {
    let whole = Book::built_in();
    let mut builder = BookBuilder::new(whole.rules());
    for position in Book::empty(whole.rules()).missing(OPENING_DISCS) {
        let score = whole.get(&position).context("the book lacks an opening")?;
        builder.add(&position, score)?;
    }
    Ok(builder.build()?)
}

/// Becomes `pions-server`, where the system allows it, so that whatever stops this stops that.
fn serve(root: &Path, port: u16) -> Result<()> {
    let mut server = cargo(root);
    server
        .args(["run", "--package", "pions-server", "--"])
        .args(["--site", "web/dist", "--data", "target/rooms", "--listen"])
        .arg(format!("127.0.0.1:{port}"));
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut server).into());
    #[cfg(not(unix))]
    succeed(&mut server)
}

fn check_node() -> Result<()> {
    let advice = format!("the site needs Node.js {OLDEST_NODE} or later: see https://nodejs.org");
    let version = output(Command::new("node").arg("--version")).context(advice.clone())?;
    let major = version.trim_start_matches('v').split('.').next();
    let major: u32 = major.and_then(|major| major.parse().ok()).unwrap_or(0);
    ensure!(major >= OLDEST_NODE, "found Node.js {version}; {advice}");
    output(Command::new(NPM).arg("--version"))
        .context("the site needs npm, which comes with Node.js")?;
    Ok(())
}

fn install_target() -> Result<()> {
    let rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    let library =
        output(Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]))?;
    if Path::new(&library).is_dir() {
        return Ok(());
    }
    succeed(Command::new("rustup").args(["target", "add", TARGET])).with_context(|| {
        format!(
            "this Rust has no {TARGET} target, and rustup could not add it; \
             docs/web.md shows another way to get it"
        )
    })
}

/// Runs `npm ci`, unless it has run since the lock file changed.
fn install_packages(web: &Path) -> Result<()> {
    let modified = |file| fs::metadata(web.join(file)).and_then(|data| data.modified());
    let locked = modified("package-lock.json").context("cannot read web/package-lock.json")?;
    if modified("node_modules/.package-lock.json").is_ok_and(|installed| installed >= locked) {
        return Ok(());
    }
    succeed(npm(web).args(["ci", "--no-audit", "--no-fund"]))
}

/// Compiles `package`, and gives the path of its module.
fn compile(root: &Path, package: &str, small: &[&str], debug: bool) -> Result<PathBuf> {
    let (profile, folder) = if debug {
        ("dev", "debug")
    } else {
        ("wasm", "wasm")
    };
    let target_dir = env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into());
    let target_dir = root.join(target_dir);
    let for_size = |name| format!("--config=profile.wasm.package.{name}.opt-level='z'");
    succeed(
        cargo(root)
            .args(["build", "--package", package, "--target", TARGET])
            .args(small.iter().map(for_size))
            .args(["--profile", profile, "--target-dir"])
            .arg(&target_dir),
    )?;
    let module = format!("{}.wasm", package.replace('-', "_"));
    Ok(target_dir.join(TARGET).join(folder).join(module))
}

/// Each licence text of other people's crates in the modules, under the names of those crates.
fn licences(root: &Path) -> Result<Vec<String>> {
    let linked = output(
        cargo(root)
            .args(["tree", "--target", TARGET, "--prefix", "none"])
            .args(["--edges", "normal,no-proc-macro"])
            .args(MODULES.map(|(package, _)| format!("--package={package}"))),
    )?;
    let metadata = output(cargo(root).args([
        "metadata",
        "--format-version=1",
        "--filter-platform",
        TARGET,
    ]))?;
    let metadata: Value = serde_json::from_str(&metadata)?;

    let mut crates_by_text: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in metadata["packages"].as_array().into_iter().flatten() {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        let is_linked = linked
            .lines()
            .any(|line| line.trim_end_matches(" (*)") == name);
        if !is_linked {
            continue;
        }
        let mut texts = licence_files(&Path::new(field("manifest_path")).with_file_name(""))?;
        if texts.is_empty() {
            texts.push(format!("Licensed under {}.", field("license")));
        }
        for text in texts {
            crates_by_text.entry(text).or_default().push(name.clone());
        }
    }
    ensure!(!crates_by_text.is_empty(), "cargo tree lists no crate");
    let notices =
        (crates_by_text.iter()).map(|(text, crates)| format!("{}\n\n{text}", crates.join(", ")));
    Ok(notices.chain([STANDARD_LIBRARY.to_owned()]).collect())
}

fn licence_files(folder: &Path) -> Result<Vec<String>> {
    let mut texts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_uppercase();
        let is_notice = ["LICEN", "COPYRIGHT", "NOTICE"]
            .iter()
            .any(|start| name.starts_with(start));
        if is_notice && entry.path().is_file() {
            texts.push(fs::read_to_string(entry.path())?);
        }
    }
    Ok(texts)
}

fn cargo(folder: &Path) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(folder);
    command
}

fn npm(folder: &Path) -> Command {
    let mut command = Command::new(NPM);
    command.current_dir(folder);
    command
}

fn succeed(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    let status = command
        .status()
        .with_context(|| format!("cannot run {program}"))?;
    ensure!(status.success(), "{program} failed ({status})");
    Ok(())
}

fn output(command: &mut Command) -> Result<String> {
    let program = command.get_program().display().to_string();
    let output = command
        .output()
        .with_context(|| format!("cannot run {program}"))?;
    if !output.status.success() {
        bail!("{program}: {}", String::from_utf8_lossy(&output.stderr));
    }
    Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
