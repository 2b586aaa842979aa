//! The jets of the built-in library: each is there, and computes what its definition unfolds to.

use num_bigint::{BigInt, Sign};
use quod_kernel::{Checks, Env, Kind, Match, Path, Term, has_jet, normalize};

/// The unit and the module of some functions, and their names.
const JETS: [(&str, &str, &str); 4] = [
    ("Coq.Init.Nat", "", "add tail_add sub mul tail_mul pow div modulo div2 even min max compare eqb leb"),
    ("Coq.PArith.BinPosDef", "Pos.", "succ add sub mul pow gcd compare eqb to_nat of_nat of_succ_nat"),
    ("Coq.NArith.BinNatDef", "N.", "add sub mul pow div modulo compare eqb leb ltb land lor lxor shiftl shiftr"),
    (
        "Coq.ZArith.BinIntDef",
        "Z.",
        "add sub mul pow div modulo quot rem compare eqb leb ltb land lor lxor shiftl shiftr",
    ),
];

fn library() -> Env {
    let library = quod_stdlib::built_in().library("Coq.ZArith.BinIntDef".into()).unwrap();
    Env::new("Test".into()).import(library.unit().clone()).unwrap()
}

fn functions() -> impl Iterator<Item = Path> {
    JETS.into_iter()
        .flat_map(|(unit, module, names)| names.split(' ').map(move |name| Path::new(unit, &format!("{module}{name}"))))
}

fn nat() -> Path {
    Path::new("Coq.Init.Datatypes", "nat")
}

fn binary(name: &str) -> Path {
    Path::new("Coq.Numbers.BinNums", name)
}

/// The term of a number, if the type has it.
fn literal(ty: Path, number: &BigInt) -> Option<Term> {
    let construct = |index, field: Option<Term>| Some(Term::app(Term::construct(ty, index), field));
    let magnitude = || literal(binary("positive"), &number.magnitude().clone().into());
    match (ty.local.as_str(), number.sign()) {
        ("nat", _) => Some(Term::numeral(ty, number.to_biguint()?)),
        ("positive", Sign::Plus) if number.bits() == 1 => construct(2, None),
        ("positive", Sign::Plus) => construct(u32::from(!number.bit(0)), literal(ty, &(number >> 1))),
        ("N" | "Z", Sign::NoSign) => construct(0, None),
        ("N" | "Z", Sign::Plus) => construct(1, magnitude()),
        ("Z", Sign::Minus) => construct(2, magnitude()),
        _ => None,
    }
}

/// The number that a normal form spells, or the index of its constructor if its type has no numbers.
fn number(term: &Term) -> BigInt {
    let field = || number(&term.args()[0]);
    match term.head().kind() {
        Kind::Numeral(numeral) => numeral.value.clone().into(),
        Kind::Construct(ty, index) => match (ty.local.as_str(), index) {
            ("nat", 1) => quod_kernel::with_stack(field) + 1,
            ("positive", 0) => field() * 2 + 1,
            ("positive", 1) => field() * 2,
            ("positive", _) => 1.into(),
            ("N" | "Z", 1) => field(),
            ("Z", 2) => -field(),
            _ => (*index).into(),
        },
        _ => panic!("{term:?} is not a value"),
    }
}

/// The types of the arguments of a function, and that of its result.
fn signature(env: &Env, function: Path) -> (Vec<Path>, Term) {
    let (mut ty, mut arguments) = (env.constant(function).unwrap().ty(), Vec::new());
    while let Kind::Pi(_, domain, codomain) = ty.kind() {
        let Kind::Ind(path) = domain.kind() else { panic!("{function} takes no number") };
        arguments.push(*path);
        ty = codomain;
    }
    (arguments, ty.clone())
}

fn call(env: &Env, function: Path, operands: &[BigInt]) -> Option<Term> {
    let arguments = signature(env, function).0.into_iter().zip(operands).map(|(ty, operand)| literal(ty, operand));
    Some(Term::app(Term::constant(function), arguments.collect::<Option<Vec<_>>>()?))
}

fn by_unfolding(env: &Env, term: &Term) -> BigInt {
    number(&normalize(&env.with_jets(false), term).unwrap())
}

/// The results of some calls. They stand behind a test that unfolding would never finish, so the jets compute them.
fn by_jets(env: &Env, function: Path, calls: &[Term]) -> Vec<BigInt> {
    let [boolean, list] = ["bool", "list"].map(|name| Path::new("Coq.Init.Datatypes", name));
    let (huge, ty) = (Term::numeral(nat(), u64::MAX.into()), signature(env, function).1);
    let prepend = |rest, call: &Term| Term::app(Term::construct(list, 1), [ty.clone(), call.clone(), rest]);
    let all = calls.iter().rfold(Term::app(Term::construct(list, 0), [ty.clone()]), prepend);
    let guarded = Term::case(Match {
        inductive: boolean,
        motive: Term::lambda("_".into(), Term::ind(boolean), Term::app(Term::ind(list), [ty])),
        scrutinee: Term::app(Term::constant(Path::new("Coq.Init.Nat", "eqb")), [huge.clone(), huge]),
        branches: [all.clone(), all].into(),
    });
    let results = normalize(env, &guarded).unwrap();
    let cells = std::iter::successors(Some(&results), |cell| cell.args().get(2));
    cells.filter_map(|cell| cell.args().get(1).map(number)).collect()
}

/// Compares the jet of `function` with the unfolding of `reference`, on the operands that their types have.
fn compare(env: &Env, function: Path, reference: Path, operands: Vec<[BigInt; 2]>) {
    let (operands, calls): (Vec<_>, Vec<_>) =
        operands.iter().filter_map(|operands| Some((operands, call(env, function, operands)?))).unzip();
    let results = by_jets(env, function, &calls);
    assert!(results.len() == calls.len() && calls.len() > 3);
    for (operands, result) in operands.into_iter().zip(results) {
        assert_eq!(result, by_unfolding(env, &call(env, reference, operands).unwrap()), "{function} on {operands:?}");
    }
}

fn with_negations(magnitudes: impl IntoIterator<Item = BigInt>) -> Vec<BigInt> {
    magnitudes.into_iter().flat_map(|magnitude| [-&magnitude, magnitude]).collect()
}

fn small() -> Vec<BigInt> {
    with_negations([0, 1, 2, 3, 5].map(BigInt::from))
}

/// Around the widths of a digit, of a small number and of the machine's integers.
fn boundaries() -> Vec<BigInt> {
    let around = |bits| [-1, 0].map(|offset| (BigInt::from(1) << bits) + offset);
    with_negations([32, 53, 64].into_iter().flat_map(around))
}

fn pairs(firsts: &[BigInt], seconds: &[BigInt]) -> Vec<[BigInt; 2]> {
    firsts.iter().flat_map(|first| seconds.iter().map(move |second| [first.clone(), second.clone()])).collect()
}

#[test]
fn the_library_has_its_jets() {
    let env = library();
    for function in functions() {
        let constant = env.constant(function).unwrap();
        let fingerprint = constant.fingerprint().map(|digest| digest.to_string());
        assert!(has_jet(constant), "{function} has lost its jet: its fingerprint is now {fingerprint:?}");
    }
}

#[test]
fn jets_agree_with_unfolding() {
    let (env, all) = (library(), [small(), boundaries()].concat());
    for function in functions() {
        let (arguments, result) = signature(&env, function);
        let operands = match function.base().as_str() {
            _ if arguments.contains(&nat()) || result == Term::ind(nat()) => pairs(&small(), &small()),
            _ if arguments.len() == 1 => pairs(&all, &all[..1]),
            "pow" => pairs(&all, &small()[..8]),
            "shiftl" | "shiftr" => pairs(&all, &with_negations([0, 1, 53, 64, 130].map(BigInt::from))),
            _ => pairs(&all, &all),
        };
        compare(&env, function, function, operands);
    }
}

/// Unfolding cannot count this far in unary, so the functions on `N` stand in.
#[test]
fn jets_on_large_unary_numbers_agree_with_binary_unfolding() {
    let (env, all) = (library(), [small(), boundaries()].concat());
    for function in functions().filter(|function| function.unit == "Coq.Init.Nat") {
        let twin = Path::new("Coq.NArith.BinNatDef", &format!("N.{}", function.local.trim_start_matches("tail_")));
        let seconds = if function.local == "pow" { small() } else { all.clone() };
        compare(&env, function, twin, pairs(&all, &seconds));
    }
}

#[test]
fn a_jet_follows_the_definition_and_not_the_name() {
    let (library, add, mul) = (library(), Path::new("Coq.Init.Nat", "add"), Path::new("Coq.Init.Nat", "mul"));
    let datatypes = quod_stdlib::built_in().library("Coq.Init.Datatypes".into()).unwrap();
    let empty = Env::new(add.unit).import(datatypes.unit().clone()).unwrap();
    let define = |env: &Env, path, original, edit: &dyn Fn(&Term) -> Option<Term>| {
        let original = library.constant(original).unwrap();
        let body = original.body().unwrap().replace(|term, _| edit(term));
        env.add_definition(path, original.ty().clone(), body, Checks::ALL).unwrap()
    };
    let is_jetted = |env: &Env, path| has_jet(env.constant(path).unwrap());

    let renamed = Path::new(&add.unit, "plus");
    assert!(is_jetted(&define(&empty, renamed, add, &|_| None), renamed));

    // This `add` has the library's path and type, but drops a successor. `mul` is the library's, word for word.
    let successor = Term::construct(nat(), 1);
    let forged = define(&empty, add, add, &|term| (*term.head() == successor).then(|| term.args()[0].clone()));
    let forged = define(&forged, mul, mul, &|_| None);
    assert!(!is_jetted(&forged, add) && !is_jetted(&forged, mul));
    let product = call(&forged, mul, &[20_000.into(), 3.into()]).unwrap();
    assert_eq!(number(&normalize(&forged, &product).unwrap()), BigInt::ZERO);
}
