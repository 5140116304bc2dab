//! Turns a release build's panics into plain traps, which stable Rust has no flag for.
//!
//! In a browser a panic ends in a trap anyway, and its message is shown nowhere. The code and the
//! tables that word it, and the file and line of every place that can panic, are a tenth of the
//! wasm. The linker's relocations say what refers to what, so all that only panics need is found
//! exactly. It is overwritten with zeros, which the optimiser then drops.

use std::ops::Range;

use anyhow::{Result, ensure};
use wasmparser::{
    ExternalKind, FunctionBody, KnownCustom, Linking, Operator, Parser, Payload, RelocationType,
    SymbolInfo, TypeRef,
};

/// What the linker must be given.
pub const LINKER_FLAG: &str = "-Clink-arg=--emit-relocs";

/// A function's body or a piece of data.
#[derive(Default)]
struct Symbol {
    /// Where it is in the file. Imports and the like are nowhere.
    bytes: Range<usize>,
    is_code: bool,
    is_exported: bool,
    panics: bool,
}

#[derive(Default)]
struct Module {
    symbols: Vec<Symbol>,
    /// A place in the file, and the symbol that it refers to.
    references: Vec<(usize, usize)>,
    /// The header and all sections but the linker's own.
    kept: Vec<Range<usize>>,
}

pub fn trap_instead(wasm: &[u8]) -> Result<Vec<u8>> {
    let module = Module::read(wasm)?;
    ensure!(!module.symbols.is_empty(), "the wasm was linked without {LINKER_FLAG}");
    let mut trimmed = wasm.to_vec();
    for Symbol { bytes, is_code, .. } in &module.symbols {
        // As code, zeros mean no locals and then `unreachable`. The last byte stays as the `end`.
        trimmed[bytes.start..bytes.end - usize::from(*is_code)].fill(0);
    }
    // Restored rather than skipped, because symbols may overlap.
    for Symbol { bytes, .. } in module.needed(wasm) {
        trimmed[bytes.clone()].copy_from_slice(&wasm[bytes.clone()]);
    }
    Ok(module.kept.into_iter().flat_map(|bytes| &trimmed[bytes]).copied().collect())
}

impl Module {
    fn read(wasm: &[u8]) -> Result<Self> {
        let mut module = Self::default();
        let (mut sections, mut functions, mut segments) = (Vec::new(), Vec::new(), Vec::new());
        let mut exports = Vec::new();
        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload?;
            if let Some((_, contents)) = payload.as_section() {
                let start = sections.last().map_or(0, |before: &Range<usize>| before.end);
                if !is_the_linkers(&payload) {
                    module.kept.push(start..contents.end);
                }
                sections.push(contents);
            }
            match payload {
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        functions.extend(matches!(import?.ty, TypeRef::Func(_)).then_some(None));
                    }
                }
                Payload::ExportSection(list) => {
                    for export in list {
                        let export = export?;
                        exports.extend((export.kind == ExternalKind::Func).then_some(export.index));
                    }
                }
                Payload::CodeSectionEntry(body) => functions.push(Some(body)),
                Payload::DataSection(list) => {
                    for segment in list {
                        let segment = segment?;
                        segments.push(segment.range.end - segment.data.len());
                    }
                }
                Payload::CustomSection(section) => match section.as_known() {
                    KnownCustom::Linking(parts) => {
                        for part in parts {
                            let Linking::SymbolTable(table) = part? else { continue };
                            for info in table {
                                module
                                    .symbols
                                    .push(symbol(info?, &functions, &segments, &exports)?);
                            }
                        }
                    }
                    KnownCustom::Reloc(list) => {
                        let base = sections[list.section_index() as usize].start;
                        for entry in list.entries() {
                            let entry = entry?;
                            if entry.ty != RelocationType::TypeIndexLeb {
                                let place = base + entry.offset as usize;
                                module.references.push((place, entry.index as usize));
                            }
                        }
                    }
                    _ => {}
                },
                _ => {}
            }
        }
        module.references.sort_unstable();
        Ok(module)
    }

    /// The numbers of the symbols that one refers to.
    fn uses(&self, user: &Symbol) -> impl Iterator<Item = usize> {
        let from = |offset| self.references.partition_point(|&(place, _)| place < offset);
        self.references[from(user.bytes.start)..from(user.bytes.end)].iter().map(|&(_, used)| used)
    }

    /// What the exports can reach without panicking.
    fn needed(&self, wasm: &[u8]) -> Vec<&Symbol> {
        // A `panic::Location` is four words, of which the first points to a file's name.
        let is_location = |symbol: &Symbol| {
            let names_file =
                |used: usize| wasm[self.symbols[used].bytes.clone()].ends_with(b".rs\0");
            !symbol.is_code && symbol.bytes.len() == 16 && self.uses(symbol).any(names_file)
        };
        let mut seen = vec![false; self.symbols.len()];
        let mut open: Vec<_> = (0..seen.len()).filter(|&n| self.symbols[n].is_exported).collect();
        let mut needed = Vec::new();
        while let Some(number) = open.pop() {
            let symbol = &self.symbols[number];
            if !std::mem::replace(&mut seen[number], true) && !symbol.panics && !is_location(symbol)
            {
                open.extend(self.uses(symbol));
                needed.push(symbol);
            }
        }
        needed
    }
}

fn is_the_linkers(payload: &Payload) -> bool {
    matches!(payload, Payload::CustomSection(section)
        if matches!(section.as_known(), KnownCustom::Linking(_) | KnownCustom::Reloc(_)))
}

fn symbol(
    info: SymbolInfo,
    functions: &[Option<FunctionBody>],
    segments: &[usize],
    exports: &[u32],
) -> Result<Symbol> {
    Ok(match info {
        SymbolInfo::Func { index, name, .. } => {
            let Some(body) = &functions[index as usize] else { return Ok(Symbol::default()) };
            let is_exported = exports.contains(&index);
            // The bindings' throws are the only other functions that never return.
            let throws = name.is_some_and(|name| name.contains("wasm_bindgen"));
            let panics = !is_exported && !throws && never_returns(body)?;
            Symbol { bytes: body.range(), is_code: true, is_exported, panics }
        }
        // Data that starts as zeros has no segment.
        SymbolInfo::Data { symbol: Some(data), .. } if (data.index as usize) < segments.len() => {
            let start = segments[data.index as usize] + data.offset as usize;
            Symbol { bytes: start..start + data.size as usize, ..Symbol::default() }
        }
        _ => Symbol::default(),
    })
}

fn never_returns(body: &FunctionBody) -> Result<bool> {
    let code = body.get_operators_reader()?.into_iter().collect::<Result<Vec<_>, _>>()?;
    let returns = |operator: &Operator| {
        use Operator::{Return, ReturnCall, ReturnCallIndirect};
        matches!(operator, Return | ReturnCall { .. } | ReturnCallIndirect { .. })
    };
    Ok(matches!(code[..], [.., Operator::Unreachable, Operator::End]) && !code.iter().any(returns))
}
