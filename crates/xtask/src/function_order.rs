//! An order of a wasm's functions in which like ones are near, since gzip looks back only 32 KB.

use anyhow::Result;
use wasm_encoder::{NameMap, NameSection, Section};
use wasmparser::{Parser, Payload, TypeRef};

const WINDOW: usize = 32 << 10;
/// Functions are compared by their runs of this many bytes.
const RUN: usize = 6;
const HASH_BITS: u32 = 20;
/// Added to each function's count of runs, so that tiny ones do not all come first.
const DAMPING: usize = 30;

/// Names each function by its place in that order, for wasm-opt to sort them by.
pub fn name_by_place(mut wasm: Vec<u8>) -> Result<Vec<u8>> {
    let (mut imported, mut bodies) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(&wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            _ => {}
        }
    }
    let (mut names, mut section) = (NameMap::new(), NameSection::new());
    for (index, place) in (imported..).zip(places(&bodies)) {
        names.append(index, &format!("f{place:06}"));
    }
    section.functions(&names);
    section.append_to(&mut wasm);
    Ok(wasm)
}

/// Each next function is the one that most repeats what was lately written.
fn places(bodies: &[&[u8]]) -> Vec<usize> {
    let mut left: Vec<_> = bodies.iter().map(|body| runs(body)).enumerate().collect();
    let mut forgotten_at = vec![0_usize; 1 << HASH_BITS];
    let (mut places, mut written) = (vec![0; bodies.len()], 0);
    for place in 0..bodies.len() {
        let likeness = |&candidate: &usize| {
            let runs = &left[candidate].1;
            let fresh = runs.iter().map(|&run| forgotten_at[run].saturating_sub(written));
            fresh.sum::<usize>() / (runs.len() + DAMPING)
        };
        let best = (0..left.len()).max_by_key(likeness).unwrap_or_default();
        let (index, runs) = left.swap_remove(best);
        places[index] = place;
        written += bodies[index].len();
        for run in runs {
            forgotten_at[run] = written + WINDOW;
        }
    }
    places
}

/// The distinct hashes of a function's runs.
fn runs(body: &[u8]) -> Vec<usize> {
    let mix = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x9e37_79b1);
    let hash = |run: &[u8]| (run.iter().fold(0, mix) >> (32 - HASH_BITS)) as usize;
    let mut runs: Vec<_> = body.windows(RUN).map(hash).collect();
    runs.sort_unstable();
    runs.dedup();
    runs
}
