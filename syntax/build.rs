//! Generates the command parser from `src/command/grammar.lalrpop`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=src/command/grammar.lalrpop");
    lalrpop::Configuration::new().use_cargo_dir_conventions().process()
}
