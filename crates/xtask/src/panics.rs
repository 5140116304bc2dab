//! Takes out of a wasm what only describes a panic. Nothing there could print it: a panic is a trap.

use anyhow::Result;
use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, FunctionKind, Module};

/// In the names of the standard library's functions that panic. One that is missed only costs bytes.
const PANICS: &[&str] = &[
    "::panicking::",
    "::cell::panic_",
    "::slice_error_fail",
    "::slice_index_fail",
    "::unwrap_failed",
    "::expect_failed",
    "::raw_vec::handle_error",
    "::raw_vec::capacity_overflow",
];

/// The checks all stay, and trap at once. The optimiser then drops the arguments and the formatting.
pub fn silence(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::from_buffer(wasm)?;
    for function in module.funcs.iter_mut() {
        if function.name.as_deref().is_some_and(is_panic)
            && let FunctionKind::Local(local) = &mut function.kind
        {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    let segments: Vec<_> = module.data.iter().map(walrus::Data::id).collect();
    for id in segments {
        let segment = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = segment.kind {
            clear_locations(&mut segment.value, base as usize);
        }
    }
    Ok(module.emit_wasm())
}

fn is_panic(name: &str) -> bool {
    // A generic function may only mention one of them.
    let path = name.split('<').next().unwrap_or_default();
    let is_standard = ["core", "alloc"].iter().any(|library| path.starts_with(library));
    is_standard && PANICS.iter().any(|part| path.contains(part))
}

/// Zeroes each `Location`, and its file's name, in data that starts at the address `base`. One is
/// four words: the name's address and length, a line and a column.
fn clear_locations(data: &mut [u8], base: usize) {
    let word = |at: usize| Some(u32::from_le_bytes(*data.get(at..)?.first_chunk()?) as usize);
    let location = |at: usize| {
        let start = word(at)?.checked_sub(base)?;
        let name = start..start + word(at + 4)?;
        let text = str::from_utf8(data.get(name.clone())?.strip_suffix(b".rs")?).ok()?;
        (text.contains("src/") && word(at + 12).is_some()).then_some([at..at + 16, name])
    };
    let unread: Vec<_> = (0..data.len()).step_by(4).filter_map(location).flatten().collect();
    for range in unread {
        data[range].fill(0);
    }
}
