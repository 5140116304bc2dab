//! From Rust to wasm and its glue in `www/generated`, and from there to the site in `www/dist`
//! and the npm package in `www/package`.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use crate::setup::{self, WASM_TARGET};
use crate::stamp::Stamp;
use crate::{function_order, panics};

const GENERATED: &str = "www/generated";

/// What the wasm is made from. Cargo cannot skip for us: both variants have one output file, so
/// each would make the other stale.
const SOURCES: &[&str] = &[
    "Cargo.toml",
    "Cargo.lock",
    "package-lock.json",
    "crates/core",
    "crates/xtask/src/build.rs",
    "crates/xtask/src/function_order.rs",
    "crates/xtask/src/panics.rs",
    "web",
];

/// Most of the code is not hot, and inlining it or unrolling its loops only adds bytes. What is hot
/// says `#[inline]`, which keeps its own higher threshold.
const LLVM_OPTIONS: &[&str] = &[
    "-inline-threshold=60",
    "-unroll-runtime=false",
    "-unroll-allow-partial=false",
    // Sinking can leave temporaries of every `Vec`'s drop in memory, which adds a tenth to the wasm.
    "-simplifycfg-sink-common=false",
];

/// For wasm-opt. The lowest kilobyte of memory is the far end of the stack.
const OPTIMISE: &str = "--low-memory-unused --one-caller-inline-max-function-size 10 \
    -Os --flatten --rereloop -Os --skip-pass merge-similar-functions --strip-debug";
const FINISH: &str =
    "--reorder-functions-by-name --strip-debug --strip-producers --strip-target-features";

#[derive(Clone, Copy, Hash)]
pub enum Mode {
    /// Two optimised variants: `lean` for embeds, and `studio` for the page.
    Full,
    /// One development build of `studio`, standing in for both.
    Quick,
}

pub fn site(sh: &Shell, mode: Mode) -> Result<()> {
    setup::rust_target(sh, WASM_TARGET)?;
    let settings = (mode, cmd!(sh, "rustc --version").read()?, sh.var_os("TUMBLEWALL_SITE"));
    Stamp::of(sh, settings, SOURCES)?.update(sh, GENERATED, || generate(sh, mode))?;
    cmd!(sh, "node www/build/main.mjs").run()?;
    Ok(cmd!(sh, "node www/build/package.mjs").run()?)
}

fn generate(sh: &Shell, mode: Mode) -> Result<()> {
    let [lean, studio] = ["lean", "studio"].map(|name| sh.current_dir().join(GENERATED).join(name));
    match mode {
        Mode::Full => {
            for (folder, features) in [(&lean, ""), (&studio, "studio")] {
                let wasm = compile(sh, mode, features)?;
                bind(sh, without_reference_types(wasm), folder)?;
                optimise(sh, &folder.join("core_bg.wasm"))?;
            }
        }
        Mode::Quick => {
            bind(sh, compile(sh, mode, "studio")?, &studio)?;
            sh.remove_path(&lean)?;
            sh.create_dir(&lean)?;
            sh.read_dir(&studio)?.iter().try_for_each(|file| sh.copy_file(file, &lean))?;
        }
    }
    Ok(())
}

fn compile(sh: &Shell, mode: Mode, features: &str) -> Result<Vec<u8>> {
    let (profile, folder) = match mode {
        Mode::Full => ("wasm", "wasm"),
        Mode::Quick => ("dev", "debug"),
    };
    let target_dir = sh.var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into());
    cmd!(sh, "cargo build --package tumblewall-web --features={features} --profile {profile}")
        .args(["--target", WASM_TARGET, "--target-dir"])
        .arg(&target_dir)
        .env("CARGO_ENCODED_RUSTFLAGS", rustc_flags(sh, mode)?.join("\x1f"))
        .run()?;
    let folder = Path::new(&target_dir).join(WASM_TARGET).join(folder);
    Ok(sh.read_binary_file(folder.join("tumblewall_web.wasm"))?)
}

/// The flags for the mode, and some that keep this machine's folders out of panic messages.
fn rustc_flags(sh: &Shell, mode: Mode) -> Result<Vec<String>> {
    let cargo_home = sh.var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = cargo_home.and_then(|home| sh.read_dir(home.join("registry/src")).ok());
    let sysroot = PathBuf::from(cmd!(sh, "rustc --print sysroot").read()?);
    let folders = registries.into_iter().flatten().chain([sysroot]);
    let remaps = folders.map(|folder| format!("--remap-path-prefix={}=", folder.display()));
    let (features, llvm) = match mode {
        Mode::Full => ("-Ctarget-feature=+simd128,-reference-types", LLVM_OPTIONS),
        Mode::Quick => ("-Ctarget-feature=+simd128", [].as_slice()),
    };
    let llvm = llvm.iter().map(|option| format!("-Cllvm-args={option}"));
    Ok(remaps.chain([features.to_owned()]).chain(llvm).collect())
}

/// Node 20 aborts when it deoptimises a hot call that returns an `externref`. The glue uses those
/// wherever the wasm lists the feature, and the prebuilt standard library always lists it.
fn without_reference_types(mut wasm: Vec<u8>) -> Vec<u8> {
    const LISTED: &[u8] = b"+\x0freference-types";
    if let Some(at) = wasm.windows(LISTED.len()).rposition(|bytes| bytes == LISTED) {
        wasm[at] = b'-';
    }
    wasm
}

fn bind(sh: &Shell, wasm: Vec<u8>, folder: &Path) -> Result<()> {
    sh.remove_path(folder)?;
    Bindgen::new()
        .input_bytes("core", wasm)
        .out_name("core")
        .web(true)?
        .typescript(true)
        // The wasm is inlined, and other people's bundlers trip on an unused `import.meta.url`.
        .omit_default_module_path(true)
        // Gives `__wbg_reset_state`, which replaces an instance that has trapped or grown large.
        .reset_state_function(true)
        .generate(folder)
}

/// Optimises the wasm in place, and leaves a gzipped copy for the bundler to inline.
fn optimise(sh: &Shell, wasm: &Path) -> Result<()> {
    let wasm_opt = |input: Vec<u8>, options: &str| -> Result<Vec<u8>> {
        sh.write_file(wasm, input)?;
        let options = options.split_whitespace();
        cmd!(sh, "node node_modules/binaryen/bin/wasm-opt {options...} {wasm} -o {wasm}").run()?;
        Ok(sh.read_binary_file(wasm)?)
    };
    let optimised = wasm_opt(panics::silence(&sh.read_binary_file(wasm)?)?, OPTIMISE)?;
    let plain = wasm_opt(function_order::name_by_place(optimised)?, FINISH)?;
    let mut packed = Vec::new();
    let options = zopfli::Options { maximum_block_splits: 50, ..zopfli::Options::default() };
    zopfli::compress(options, zopfli::Format::Gzip, &*plain, &mut packed)?;
    Ok(sh.write_file(wasm.with_extension("wasm.gz"), packed)?)
}
