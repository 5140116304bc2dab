//! Reading levels from bytes, one at a time.

use js_sys::{Function, Uint8Array};
use tumblewall::internal::link::PackWriter;
use tumblewall::internal::text::{self, Settings};
use tumblewall::{Level, Move};
use wasm_bindgen::prelude::*;

use crate::data::{thrown, to_js};
use crate::search::Search;

#[wasm_bindgen]
pub struct Reader(pub(crate) text::Reader<'static>);

/// A level inside the wasm, with where it came from.
#[wasm_bindgen]
pub struct Entry(Level, text::Entry);

#[wasm_bindgen]
impl Reader {
    /// `next_piece` gives no bytes only at the end. There are at least `size` in all.
    #[wasm_bindgen(constructor)]
    pub fn new(
        next_piece: Function,
        size: usize,
        from: Option<String>,
        legend: Option<String>,
        start: Option<String>,
    ) -> Result<Self, JsValue> {
        let settings = Settings::parse(from.as_deref(), legend.as_deref(), start.as_deref());
        // Streamed, so that the wasm's memory does not grow by the size of the file.
        let (mut bytes, mut done) = (Uint8Array::new_with_length(0), 0);
        let source = move |buffer: &mut [u8]| {
            if done == bytes.length() {
                let Ok(piece) = next_piece.call0(&JsValue::NULL) else { return 0 };
                (bytes, done) = (piece.unchecked_into(), 0);
            }
            let count = (bytes.length() - done).min(buffer.len() as u32);
            bytes.subarray(done, done + count).copy_to(&mut buffer[..count as usize]);
            done += count;
            count as usize
        };
        let reader =
            text::Reader::streaming(Box::new(source), settings.map_err(thrown)?).of_size(size);
        // The tables of older encodings are too large for an embed.
        #[cfg(feature = "studio")]
        let reader = reader.decoding(|bytes| text::decode(bytes, "").into_owned());
        Ok(Self(reader))
    }

    pub fn read(&mut self) -> Result<Option<Entry>, JsValue> {
        let entry = |entry: text::Entry| Ok(Entry(entry.level.clone().map_err(thrown)?, entry));
        self.0.next().map(entry).transpose()
    }
}

#[wasm_bindgen]
impl Entry {
    #[wasm_bindgen(unchecked_return_type = "LevelData")]
    pub fn data(&self) -> JsValue {
        to_js(&self.1.data())
    }

    /// In English.
    pub fn notes(&self) -> Vec<String> {
        self.1.notes.iter().map(ToString::to_string).collect()
    }

    /// Options that are not given stay as they were in the link that was read, if it was one.
    pub fn link(
        &self,
        base: &str,
        mode: Option<String>,
        moves: Option<String>,
        search: Option<String>,
    ) -> Result<String, JsValue> {
        let mut kept = self.1.link.clone().unwrap_or_default();
        let moves = moves.map(|moves| Move::parse_all(&moves)).transpose().map_err(thrown)?;
        kept.search = kept.search.with(&search.unwrap_or_default()).map_err(thrown)?;
        Ok(kept.link(&self.0, base, mode.as_deref(), moves.as_deref()))
    }

    /// A search from the position after some moves.
    pub fn search(&self, after: &str, memory_limit: Option<f64>) -> Result<Search, JsValue> {
        Search::new(&self.0, after, memory_limit).map_err(thrown)
    }
}

/// The link of a pack, in the making.
#[wasm_bindgen]
#[derive(Default)]
pub struct PackLink {
    writer: PackWriter,
    /// The name and the mode that came with the first level.
    first: Option<(String, Option<&'static str>)>,
}

#[wasm_bindgen]
impl PackLink {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, entry: &Entry) -> Result<(), JsValue> {
        let Entry(level, entry) = entry;
        self.first.get_or_insert_with(|| {
            let mode = entry.pack.as_ref().and(entry.link.as_ref()).and_then(|link| link.mode);
            (entry.pack.clone().unwrap_or_default(), mode)
        });
        self.writer.add(level).map_err(thrown)
    }

    pub fn link(&self, base: &str, mode: Option<String>) -> Option<String> {
        let (name, kept) = self.first.as_ref()?;
        self.writer.link(name, base, mode.as_deref().or(*kept))
    }
}
