//! Calls of the fourteen functions, each both as a Gallina term and as words for the engine.
//!
//! The layout of records is written here a second time, so that the test does not take it from the theory.

use fastrand::Rng;

/// A type of record.
#[derive(Clone, Copy)]
pub enum Kind {
    Bool,
    Mass,
    Conserved,
    Cell,
}

impl Kind {
    pub fn width(self) -> u64 {
        match self {
            Kind::Bool | Kind::Mass => 1,
            Kind::Conserved => 4,
            Kind::Cell => 10,
        }
    }

    fn random(self, random: &mut Rng) -> Vec<u64> {
        match self {
            Kind::Bool => vec![random.u64(..2)],
            Kind::Mass | Kind::Conserved => (0..self.width()).map(|_| float(random)).collect(),
            Kind::Cell => {
                let floats: Vec<u64> = (0..6).map(|_| float(random)).collect();
                [floats, vec![random.u64(..), random.u64(..), random.u64(..2), random.u64(..3)]].concat()
            }
        }
    }

    fn gallina(self, words: &[u64]) -> String {
        let numbers = |names: &[&str], words: &[u64]| {
            names.iter().zip(words).map(|(name, word)| format!("{name} := {word}")).collect::<Vec<_>>().join("; ")
        };
        match self {
            Kind::Bool => (words[0] == 1).to_string(),
            Kind::Mass => format!("{{| {} |}}", numbers(&["mass"], words)),
            Kind::Conserved => {
                format!("{{| {} |}}", numbers(&["density", "momentum_x", "momentum_y", "energy"], words))
            }
            Kind::Cell => format!(
                "{{| conserved := {}; {}; active := {}; phase := {} |}}",
                Kind::Conserved.gallina(words),
                numbers(&["pressure", "temperature", "identity", "age"], &words[4..]),
                Kind::Bool.gallina(&words[8..]),
                ["Solid", "Liquid", "Gas"][words[9] as usize],
            ),
        }
    }
}

/// Mostly floats of like size, whose sums round and cancel, and otherwise any pattern or an edge of the format.
fn float(random: &mut Rng) -> u64 {
    let edges = [0.0, f64::from_bits(3), f64::MIN_POSITIVE, 0.5, 1.0, f64::MAX, f64::INFINITY, f64::NAN];
    let magnitude = match random.u8(..8) {
        0 => edges[random.usize(..edges.len())].to_bits(),
        1 => random.u64(..1 << 63),
        _ => (random.f64() * 1000.0).to_bits(),
    };
    magnitude | (random.u64(..2) << 63)
}

pub enum Argument {
    Word(u64),
    Array(Kind, Vec<Vec<u64>>),
}

#[derive(Clone, Copy)]
enum Parameter {
    Array(Kind),
    Index,
    Count,
    Word,
    Float,
}

impl Parameter {
    fn random(self, random: &mut Rng) -> Argument {
        // At the guard, and where i·k, or the address that it gives, wraps around to an element that exists.
        const FAR: [u64; 8] = [(1 << 29) - 1, 1 << 29, 1 << 32, 1 << 61, 1 << 62, 1 << 63, u64::MAX / 10 + 1, u64::MAX];
        match self {
            Parameter::Array(kind) => Argument::Array(kind, (0..random.u8(..7)).map(|_| kind.random(random)).collect()),
            Parameter::Index if random.u8(..4) == 0 => Argument::Word(FAR[random.usize(..FAR.len())]),
            Parameter::Index => Argument::Word(random.u64(..5)),
            Parameter::Count => Argument::Word(random.u64(..12)),
            Parameter::Word => Argument::Word(if random.bool() { random.u64(..) } else { !random.u64(..4) }),
            Parameter::Float => Argument::Word(float(random)),
        }
    }
}

/// What a function returns, with the Gallina function that gives the words of one record.
#[derive(Clone, Copy)]
pub enum Answer {
    Word,
    Record(&'static str),
    Array(&'static str),
}

pub struct Function {
    pub name: &'static str,
    /// Whether the Gallina function takes the float operations first.
    takes_floats: bool,
    parameters: &'static [Parameter],
    pub answer: Answer,
}

const fn function(name: &'static str, parameters: &'static [Parameter], answer: Answer) -> Function {
    Function { name, takes_floats: false, parameters, answer }
}

const fn with_floats(function: Function) -> Function {
    Function { takes_floats: true, ..function }
}

static FUNCTIONS: [Function; 14] = {
    use Parameter::{Array, Count, Float, Index, Word};
    let (cells, states) = (Answer::Array("cell_words"), Answer::Array("conserved_words"));
    [
        function("cell_at", &[Array(Kind::Cell), Index], Answer::Record("cell_words")),
        function("density_at", &[Array(Kind::Cell), Index], Answer::Word),
        function("phase_at", &[Array(Kind::Cell), Index], Answer::Record("phase_words")),
        function("state_at", &[Array(Kind::Conserved), Index], Answer::Record("conserved_words")),
        function("mass_at", &[Array(Kind::Mass), Index], Answer::Record("mass_words")),
        function("flag_at", &[Array(Kind::Bool), Index], Answer::Record("bool_words")),
        function("cell_count", &[Array(Kind::Cell)], Answer::Word),
        function("active_count", &[Array(Kind::Cell)], Answer::Word),
        function("flags", &[Count], Answer::Array("bool_words")),
        function("make_cells", &[Count, Count, Word, Float], cells),
        function("states_of", &[Array(Kind::Cell)], states),
        with_floats(function("masses_of", &[Array(Kind::Conserved), Float], Answer::Array("mass_words"))),
        with_floats(function("scale_pressure", &[Array(Kind::Cell), Float], cells)),
        with_floats(function("total_density", &[Array(Kind::Conserved)], Answer::Word)),
    ]
};

pub struct Call {
    pub function: &'static Function,
    pub arguments: Vec<Argument>,
}

impl Call {
    pub fn to(name: &str, arguments: Vec<Argument>) -> Call {
        Call { function: FUNCTIONS.iter().find(|function| function.name == name).unwrap(), arguments }
    }

    /// A term of type `list Z`: the words of the answer.
    pub fn gallina(&self) -> String {
        let mut parts = vec![self.function.name.to_owned()];
        parts.extend(self.function.takes_floats.then(|| "Binary64.binary64".to_owned()));
        parts.extend(self.arguments.iter().map(|argument| match argument {
            Argument::Word(word) => word.to_string(),
            Argument::Array(kind, records) => {
                format!("[{}]", records.iter().map(|words| kind.gallina(words)).collect::<Vec<_>>().join("; "))
            }
        }));
        let applied = parts.join(" ");
        match self.function.answer {
            Answer::Word => format!("[{applied}]"),
            Answer::Record(words) => format!("{words} ({applied})"),
            Answer::Array(words) => format!("flat_map {words} ({applied})"),
        }
    }

    pub fn reads_past_the_end(&self) -> bool {
        matches!(
            (self.function.parameters, &self.arguments[..]),
            ([_, Parameter::Index], [Argument::Array(_, records), Argument::Word(index)]) if *index >= records.len() as u64
        )
    }
}

/// Calls every function in each round. The seed is fixed.
pub fn generate(rounds: usize) -> Vec<Call> {
    let mut random = Rng::with_seed(1);
    let call = |function: &'static Function| Call {
        function,
        arguments: function.parameters.iter().map(|parameter| parameter.random(&mut random)).collect(),
    };
    (0..rounds).flat_map(|_| &FUNCTIONS).map(call).collect()
}
