//! Made-up files: office documents, and small uploads that cost much to read. The benchmark uses them too.

use std::io::{Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

pub(crate) fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub(crate) fn ods(tables: &str) -> Vec<u8> {
    zipped(&[("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"), ("content.xml", tables.as_bytes())])
}

/// A workbook whose `tabs` all show `worksheet`, and whose one shared string is `string`.
pub(crate) fn xlsx(tabs: usize, worksheet: &str, string: &str) -> Vec<u8> {
    let tabs: String = (0..tabs).map(|tab| format!(r#"<sheet name="Tab {tab}" r:id="sheet"/>"#)).collect();
    let relations = r#"<Relationships><Relationship Id="sheet" Type="/worksheet" Target="sheet.xml"/>
        <Relationship Id="strings" Type="/sharedStrings" Target="strings.xml"/></Relationships>"#;
    zipped(&[
        ("xl/workbook.xml", format!("<workbook><sheets>{tabs}</sheets></workbook>").as_bytes()),
        ("xl/_rels/workbook.xml.rels", relations.as_bytes()),
        ("xl/strings.xml", format!("<sst><si><t>{string}</t></si></sst>").as_bytes()),
        ("xl/sheet.xml", format!("<worksheet>{worksheet}</worksheet>").as_bytes()),
    ])
}

/// An upload within the limit of 8 MB, and what its refusal says.
pub(crate) struct Costly {
    pub(crate) name: &'static str,
    pub(crate) bytes: Vec<u8>,
    pub(crate) refusal: &'static str,
}

pub(crate) fn costly_uploads() -> [Costly; 5] {
    let emoji = "🦊".repeat(100);
    let repeated = format!(
        r#"<table:table><table:table-row table:number-rows-repeated="31000">
        <table:table-cell table:number-columns-repeated="64"><text:p>{emoji}</text:p></table:table-cell>
        </table:table-row></table:table>"#
    );
    let row = format!("<row>{}</row>", r#"<c t="s"><v>0</v></c>"#.repeat(64));
    let nested = format!("{}{},", "[".repeat(25), "]".repeat(25));
    let long_key = format!(r#"[{{"{}":"a"}}{}]"#, "k".repeat(3 << 20), r#",{"a":1,"b":1}"#.repeat(200_000));
    let costly = |name, bytes, refusal| Costly { name, bytes, refusal };
    [
        costly("an ods of one repeated cell", ods(&repeated), "MB of memory"),
        costly("an xlsx of one shared string", xlsx(1, &row.repeat(31_000), &emoji), "MB of memory"),
        costly("JSON of nested arrays", format!("[{}0]", nested.repeat(160_000)).into(), "MB of memory"),
        costly("JSON with a 3 MB key", long_key.into(), "needs 25"),
        costly("an xlsx whose tabs share one part", xlsx(16, &"<row/>".repeat(8 << 20), ""), "limit of 50 MB"),
    ]
}
