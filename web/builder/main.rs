//! Builds the web site: the emulator as WebAssembly, its bindings in `web/generated`, and then the page.

use std::ffi::OsStr;
use std::path::{Path, PathBuf, absolute};
use std::process::{Command, ExitCode};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use clap::Parser;

const TARGET: &str = "wasm32-unknown-unknown";
const OLDEST_NODE: u32 = 20;
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

/// Writes the Atom's web site, which is static and fetches nothing from elsewhere.
#[derive(Parser)]
struct Args {
    /// Where to write it: a new or empty folder, or one that has an earlier build
    dir: PathBuf,
    /// Then serve it, to this computer only
    #[arg(long)]
    serve: bool,
    /// The port to serve on, or 0 for any that is free
    #[arg(long, default_value_t = 8000, requires = "serve")]
    port: u16,
    /// Build sooner an emulator that is larger and slower, for work on the page
    #[arg(long)]
    quick: bool,
}

fn main() -> ExitCode {
    build(&Args::parse())
        .inspect_err(|error| eprintln!("build-web: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn build(args: &Args) -> Result<()> {
    let site = absolute(&args.dir)?;
    let target_folder = env::var_os("CARGO_TARGET_DIR").map_or(Ok("target".into()), absolute)?;
    env::set_current_dir(env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into()))?;

    check_folder(&site)?;
    check_tools()?;
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        run(Command::new(NPM).args(["ci", "--no-audit", "--no-fund"]))?;
    }
    build_emulator(if args.quick { "web-quick" } else { "web" }, &target_folder)?;
    run(Command::new("node").arg("web/builder/page.js").arg(&site))?;
    if args.serve {
        run(Command::new("node").arg("web/builder/serve.js").arg(&site).arg(args.port.to_string()))?;
    }
    Ok(())
}

/// Refuses a folder in which somebody's own page could be replaced.
fn check_folder(site: &Path) -> Result<()> {
    ensure!(!site.is_file(), "{} is a file, not a folder", site.display());
    let is_own = site.join("atom-offline.js").is_file();
    let taken = ["index.html", "assets"].into_iter().map(|name| site.join(name)).find(|path| !is_own && path.exists());
    taken.map_or(Ok(()), |path| anyhow::bail!("{} is not from an earlier build; choose another folder", path.display()))
}

/// Names all that is missing at once.
fn check_tools() -> Result<()> {
    let mut missing = Vec::new();
    let library = output_of("rustc", ["--print", "target-libdir", "--target", TARGET]);
    if !library.is_some_and(|folder| Path::new(&folder).is_dir()) {
        missing.push(format!("Rust's library for WebAssembly: run `rustup target add {TARGET}`"));
    }
    let node = output_of("node", ["--version"])
        .and_then(|version| version.trim_start_matches('v').split('.').next()?.parse().ok());
    if node < Some(OLDEST_NODE) || output_of(NPM, ["--version"]).is_none() {
        missing.push(format!("Node.js {OLDEST_NODE} or later, with npm: see https://nodejs.org"));
    }
    ensure!(missing.is_empty(), "please install\n  {}", missing.join("\n  "));
    Ok(())
}

fn build_emulator(profile: &str, target_folder: &Path) -> Result<()> {
    let cargo = |command: &str| {
        let mut cargo = Command::new("cargo");
        cargo.args([command, "--locked", "--target-dir"]).arg(target_folder);
        cargo
    };
    run(cargo("rustc")
        .args(["--lib", "--crate-type", "cdylib", "--no-default-features", "--features", "web"])
        .args(["--target", TARGET, "--profile", profile]))?;
    let wasm = target_folder.join(TARGET).join(profile).join("atom.wasm");
    if modified("web/generated/atom.wasm.xz") != modified(&wasm) {
        run(cargo("run").args(["--package", "atom-bindgen", "--"]).arg(&wasm).arg("web/generated"))?;
        // The date shows which build the bindings are for.
        let bound = fs::File::options().write(true).open("web/generated/atom.wasm.xz")?;
        bound.set_modified(fs::metadata(&wasm)?.modified()?)?;
    }
    Ok(())
}

fn modified(path: impl AsRef<Path>) -> Option<std::time::SystemTime> {
    fs::metadata(path).and_then(|metadata| metadata.modified()).ok()
}

fn output_of(program: &str, arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Option<String> {
    let output = Command::new(program).args(arguments).output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().into())
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().display().to_string();
    ensure!(command.status().with_context(|| format!("cannot run {program}"))?.success(), "{program} failed");
    Ok(())
}
