//! Any text under any legend gives levels or an error with a place, and drafts that can be read back.
#![no_main]

use std::borrow::Cow;

use tumblewall::internal::Draft;
use tumblewall::internal::text::{Reader, Settings, decode, forms};

const LEGENDS: [&str; 6] = [
    "0=void 1=floor 2=start 9=goal 3=soft 4=gap",
    "#=floor .=void S=start G=goal space=void",
    "p=floor x=void x1=gap s=start e=goal ,=fragile",
    "o=floor -=void T=goal",
    "0=void 1=floor 9=goal 5=soft-toggle 7=split @3=start cells=row-column-0",
    "0=void 1=floor 2=start 9=goal 3=switch open=on @at=fragile cells=column-row-1",
];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&choice, bytes)) = input.split_last() else { return };
    let (legend, text) = (LEGENDS[usize::from(choice % 6)], decode(bytes, "").replace('\r', "\n"));
    let start = (choice & 4 != 0).then_some("1,2");
    let settings = Settings::parse(None, Some(legend), start).unwrap();
    for entry in Reader::new(Cow::Borrowed(text.as_bytes()), settings) {
        let lines = text.split('\n').count();
        assert!(entry.notes.iter().all(|note| (1..=lines).contains(&note.line)));
        match entry.level {
            Ok(level) => assert_eq!(level.to_string().parse(), Ok(level)),
            Err(error) => assert!(error.line().unwrap() <= lines && error.help().is_some()),
        }
    }
    let given = (choice & 8 == 0).then(|| legend.parse().unwrap());
    for draft in forms(&text, given.as_ref(), &[]).into_iter().filter_map(|form| form.draft) {
        assert!(Draft::parse(&draft).is_some(), "{draft}");
    }
});
