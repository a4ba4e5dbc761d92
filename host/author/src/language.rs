use std::fmt;

use clap::ValueEnum;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Language {
    /// JavaScript, which needs no compiler
    #[value(alias = "javascript")]
    Js,
    /// Python, which needs nothing installed either
    Python,
    Rust,
    /// C or C++
    #[value(alias = "cpp")]
    C,
    /// A decision tree in YAML, which needs no compiler
    Tree,
    /// Impulse brains in YAML, which need no compiler
    Impulse,
    /// A trained network, which needs no compiler
    Onnx,
    /// Short for `--game classic --lang c`: as teams were written for the original ASCII Soccer
    ClassicC,
    /// Short for `--game classic --lang rust`
    ClassicRust,
}

impl Language {
    /// Whether it is text, of which `build` makes a team with nothing but this binary.
    pub fn needs_no_toolchain(self) -> bool {
        matches!(self, Language::Js | Language::Python | Language::Tree | Language::Impulse)
    }

    /// Whether a file of a team in this language is part of its program, rather than data.
    pub fn is_code(self, path: &str) -> bool {
        let (extensions, names): (&[&str], &[&str]) = match self {
            Language::Js => (&["js", "mjs"], &[]),
            Language::Python => (&["py"], &[]),
            Language::Rust | Language::ClassicRust => (&["rs"], &["Cargo.toml", "Cargo.lock"]),
            Language::C | Language::ClassicC => {
                (&["c", "C", "cc", "cpp", "cxx", "h", "hh", "hpp", "inc"], &["compile_flags.txt"])
            }
            Language::Onnx => (&["onnx"], &[]),
            Language::Tree | Language::Impulse => (&["yaml", "yml"], &[]),
        };
        let name = path.rsplit('/').next().unwrap_or(path);
        names.contains(&name) || name.rsplit_once('.').is_some_and(|(_, extension)| extensions.contains(&extension))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_possible_value().map_or(Ok(()), |value| f.pad(value.get_name()))
    }
}
