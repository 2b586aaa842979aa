//! A SARIF 2.1 log, for code scanning.

use std::collections::BTreeSet;
use std::io::{self, Write};

use serde_json::json;

use super::{File, code_name, diagnostics, severity_name};

fn uri(path: &str) -> String {
    let encode = |byte: u8| match byte.is_ascii_alphanumeric() || b"-._~/".contains(&byte) {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    path.bytes().map(encode).collect()
}

/// Even in the plain text of SARIF, `[words](target)` is a link.
fn without_links(message: &str) -> String {
    message.replace("](", "] (")
}

pub(super) fn write(output: &mut dyn Write, files: &[File]) -> io::Result<()> {
    let codes: BTreeSet<String> = diagnostics(files).map(|(_, diagnostic)| code_name(diagnostic.code)).collect();
    let rules: Vec<_> = codes.into_iter().map(|code| json!({ "id": code })).collect();
    let results = diagnostics(files).map(|(file, diagnostic)| {
        let (start, end) = file.range(diagnostic);
        let region =
            json!({ "startLine": start.line, "startColumn": start.column, "endLine": end.line, "endColumn": end.column });
        json!({
            "ruleId": code_name(diagnostic.code),
            "level": severity_name(diagnostic.severity),
            "message": { "text": without_links(&diagnostic.full_text()) },
            "locations": [{ "physicalLocation": { "artifactLocation": { "uri": uri(&file.name) }, "region": region } }],
        })
    });
    let log = json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": { "name": "quod", "version": env!("CARGO_PKG_VERSION"), "rules": rules } },
            "columnKind": "unicodeCodePoints",
            "results": results.collect::<Vec<_>>(),
        }],
    });
    serde_json::to_writer(&mut *output, &log)?;
    writeln!(output)
}
