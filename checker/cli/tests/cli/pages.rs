//! `quod audit --report`, and the shipped theory that keeps one in its README.

use std::fs;
use std::io;
use std::process::Command;

use serde_json::{Value, json};

use crate::folder::{Folder, repository};

/// The notation and the id are markup in both formats.
const SCRIPT: &str = "Axiom size : nat.
Definition fine (n : nat) := n = n.
Notation \"n </pre><b>\" := (fine n) (at level 50).
Lemma tidy : fine 0. Proof. reflexivity. Qed.
Lemma sized : fine size. Proof. reflexivity. Qed.
Lemma gap : size = 0. Admitted.";
const ID: &str = "<script>document.title='taken'</script> | `x` & <img src=x>";

fn reported(name: &str) -> Folder {
    let manifest = format!(
        "[audit]\nallow = [\"A.size\"]\n[[obligation]]\nid = \"{ID}\"\nstatement = \"A.fine\"\ndischarged_by = [\"A.tidy\"]"
    );
    let folder = Folder::with(&[("A.v", SCRIPT), ("quod.toml", &manifest)]);
    assert_eq!(folder.quod(&["audit", "--report", name]).status, 1);
    folder
}

#[test]
fn the_markdown_report_has_a_row_for_everything() {
    let report = reported("report.md").read("report.md");
    for line in [
        "**The gate fails.** 3 results: 1 closed, 2 on assumptions, 0 failed. There is no lock.",
        "| `` <script>document.title='taken'</script> \\| `x` & <img src=x> `` | `A.fine` | discharged | `A.tidy` |",
        "| `A.size` | an axiom | allowed | 2 |",
        "| `A` | 1 | 2 | 0 |",
        "| `A.gap` | on assumptions | `A.gap`, `A.size` |",
    ] {
        assert!(report.lines().any(|it| it == line), "no {line} in {report}");
    }
}

#[test]
fn a_report_that_cannot_be_written_is_not_a_pass() {
    let folder = Folder::script(SCRIPT);
    assert_eq!(["report.pdf", "missing/report.md"].map(|it| folder.quod(&["audit", "--report", it]).status), [2, 2]);
}

/// Uses the page as a reader would, and leaves what it sees in place of the body.
const PROBE: &str = r##"<script>
const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const visible = () => all("#results tbody tr").filter((row) => row.offsetHeight).map((row) => row.querySelector("code").textContent);
const enter = (selector, value) => { one(selector).value = value; one(selector).dispatchEvent(new Event("input")); return visible(); };
const seen = { atFirst: visible(), byText: enter("#search", "<B> tid"), count: one("#shown").textContent };
enter("#search", "");
seen.byStatus = enter("#status", "on assumptions");
enter("#status", "");
one("[data-assumption].bad").dispatchEvent(new Event("click"));
seen.byPicture = visible();
seen.edges = all("path").filter((edge) => edge.getTotalLength() > 0).length;
seen.texts = [document.title, one("#obligations td").textContent, one("#results pre").textContent];
seen.foreign = all("b, img, [src], [href]").length + performance.getEntriesByType("resource").length;
document.body.textContent = "@@" + JSON.stringify(seen).replace(/[<>&]/g, (it) => "\\u00" + it.charCodeAt(0).toString(16)) + "@@";
</script>"##;

fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|output| output.stdout.trim_ascii() == b"0")
}

#[test]
fn the_html_report_works_in_a_browser_and_keeps_text_as_text() {
    let folder = reported("report.html");
    let page = folder.read("report.html");
    assert!(page.contains("&lt;script&gt;document.title") && page.contains("&lt;/pre&gt;&lt;b&gt;"));
    folder.write("probed.html", page.replace("</body>", &format!("{PROBE}</body>")));
    let mut chromium = Command::new("chromium");
    chromium.args(["--headless", "--disable-gpu", "--disable-background-networking", "--dump-dom"]);
    chromium.arg("--host-resolver-rules=MAP * ~NOTFOUND").arg(format!("--user-data-dir={}", folder.cache().display()));
    // Chromium refuses to start its sandbox as root.
    chromium.args(is_root().then_some("--no-sandbox")).arg(folder.root().join("probed.html"));
    let output = match chromium.output() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            return quod_tests::verdict::say_skipped("chromium is not installed: the HTML report was not opened");
        }
        output => output.unwrap(),
    };
    let dom = String::from_utf8_lossy(&output.stdout);
    let seen = dom.split("@@").nth(1).and_then(|seen| serde_json::from_str::<Value>(seen).ok());
    let expected = json!({
        "atFirst": ["A.tidy", "A.sized", "A.gap"],
        "byText": ["A.tidy"],
        "count": "1 of 3",
        "byStatus": ["A.sized", "A.gap"],
        "byPicture": ["A.gap"],
        "edges": 3,
        "texts": ["quod audit", ID, "0 </pre><b>"],
        "foreign": 0,
    });
    assert_eq!(seen, Some(expected), "{dom}\n{}", String::from_utf8_lossy(&output.stderr));
}

/// With `QUOD_UPDATE=1`, this rewrites the README's tables.
#[test]
fn the_metatheory_passes_the_gate_and_its_readme_has_the_report() {
    let (folder, theory) = (Folder::with(&[]), repository().join("theories/metatheory"));
    let document = folder.audit(&[theory.to_str().unwrap(), "--report", "report.md"]);
    assert_eq!(document.assert_clean().0["assumptions"], json!([]));
    let obligations = document.0["obligations"].as_array().unwrap();
    assert!(!obligations.is_empty() && obligations.iter().all(|it| it["status"] == "discharged"));

    let lock = fs::read_to_string(theory.join("quod.lock")).unwrap();
    let theorems = document.0["declarations"].as_array().unwrap().iter().filter(|it| it["kind"] == "theorem");
    for name in theorems.map(|theorem| theorem["name"].as_str().unwrap()) {
        assert!(lock.contains(&format!("\ntheorem {name}\n")), "{name} is not pinned: run `quod lock` there");
    }

    let (report, readme) = (folder.read("report.md"), fs::read_to_string(theory.join("README.md")).unwrap());
    let (tables, _every_result) = report.split_once("<details>").unwrap();
    let (start, end) = ("<!-- report -->\n\n", "<!-- end of report -->");
    let current = [readme.split_once(start).unwrap().0, start, tables, end, readme.split_once(end).unwrap().1].concat();
    if std::env::var_os("QUOD_UPDATE").is_some() {
        fs::write(theory.join("README.md"), current).unwrap();
    } else {
        assert!(readme == current, "the README is out of date: run this test with QUOD_UPDATE=1");
    }
}
