//! S-expressions for terms, and a small theory to start from.
//!
//! `(fun (x A) … t)`, `(forall (x A) … B)`, `(-> A … B)`, `(let x A v t)`, `(match I motive scrutinee branch …)`,
//! `(fix (f position type body) …)` for the first function, with the position `co` in a cofixpoint,
//! `Prop`, `Set`, `Type0`, `Type1` …, `3` for a numeral of `nat`, `I.1` for a constructor, and otherwise a bound name,
//! a global or a `Var`. A global is that of the current unit or of [`DATATYPES`], or else is written `Unit:name`.

use quod_kernel::*;

pub const UNIT: &str = "Test";

/// The unit in which the built-in library has `nat` and `bool`.
pub const DATATYPES: &str = "Coq.Init.Datatypes";

pub fn path(local: &str) -> Path {
    Path::new(UNIT, local)
}

fn own(env: &Env, local: &str) -> Path {
    Path::new(&env.unit(), local)
}

enum Tree<'s> {
    Atom(&'s str),
    List(Vec<Tree<'s>>),
}

use Tree::{Atom, List};

fn read(text: &str) -> Vec<Tree<'_>> {
    let mut open = vec![Vec::new()];
    for piece in text.split_inclusive(['(', ')', ' ', '\n']) {
        let word = piece.trim_end_matches(['(', ')', ' ', '\n']);
        open.last_mut().unwrap().extend((!word.is_empty()).then_some(Atom(word)));
        if piece.ends_with('(') {
            open.push(Vec::new());
        } else if piece.ends_with(')') {
            let list = List(open.pop().unwrap());
            open.last_mut().unwrap().push(list);
        }
    }
    assert_eq!(open.len(), 1, "unbalanced: {text}");
    open.remove(0)
}

struct Builder<'s> {
    env: &'s Env,
    /// The inductive types being declared.
    block: Vec<&'s str>,
    bound: Vec<&'s str>,
}

impl<'s> Builder<'s> {
    fn global(&self, word: &str) -> Path {
        if let Some((unit, local)) = word.split_once(':') {
            return Path::new(unit, local);
        }
        let is_declared = |path| self.env.constant(path).is_some() || self.env.inductive(path).is_some();
        let (own, library) = (own(self.env, word), Path::new(DATATYPES, word));
        if !self.block.contains(&word) && !is_declared(own) && is_declared(library) { library } else { own }
    }

    fn atom(&self, word: &str) -> Term {
        let global = self.global(word);
        if let Some(index) = self.bound.iter().rev().position(|name| *name == word) {
            Term::rel(index as u32)
        } else if let Some(Ok(ordinal)) = word.strip_prefix("Type").map(str::parse) {
            Term::sort(Sort::of_level(Level::Variable(own(self.env, "level"), ordinal)))
        } else if let Ok(value) = word.parse() {
            Term::numeral(self.global("nat"), value)
        } else if let Some((inductive, index)) = word.rsplit_once('.')
            && let Ok(index) = index.parse()
        {
            Term::construct(self.global(inductive), index)
        } else if self.block.contains(&word) || self.env.inductive(global).is_some() {
            Term::ind(global)
        } else {
            match word {
                "Prop" => Term::prop(),
                "Set" => Term::set(),
                "O" => self.atom("nat.0"),
                "S" => self.atom("nat.1"),
                _ if self.env.constant(global).is_some() => Term::constant(global),
                _ => Term::var(word.into()),
            }
        }
    }

    fn under(&mut self, names: &[&'s str], body: impl FnOnce(&mut Self) -> Term) -> Term {
        self.bound.extend(names);
        let body = body(self);
        self.bound.truncate(self.bound.len() - names.len());
        body
    }

    fn binders(&mut self, build: fn(Name, Term, Term) -> Term, items: &[Tree<'s>]) -> Term {
        let (name, domain) = match items {
            [body] => return self.term(body),
            [List(binder), ..] if let [Atom(name), domain] = &binder[..] => (*name, domain),
            _ => panic!("a binder is (name type)"),
        };
        build(name.into(), self.term(domain), self.under(&[name], |this| this.binders(build, &items[1..])))
    }

    fn arrows(&mut self, items: &[Tree<'s>]) -> Term {
        let first = self.term(&items[0]);
        if items.len() == 1 { first } else { Term::pi(anonymous(), first, self.arrows(&items[1..]).lift(1)) }
    }

    fn fix(&mut self, functions: &[Tree<'s>]) -> Term {
        let parts = functions.iter().map(|function| match function {
            List(parts) if let [Atom(name), Atom(position), ty, body] = &parts[..] => (*name, *position, ty, body),
            _ => panic!("a function is (name position type body)"),
        });
        let names: Vec<&str> = parts.clone().map(|parts| parts.0).collect();
        let functions = parts.map(|(name, position, ty, body)| FixFunction {
            name: name.into(),
            ty: self.term(ty),
            body: self.under(&names, |this| this.term(body)),
            decreasing: if position == "co" { FixFunction::CORECURSIVE } else { position.parse().unwrap() },
        });
        Term::fix(FixBlock { functions: functions.collect() }, 0)
    }

    fn term(&mut self, tree: &Tree<'s>) -> Term {
        let items = match tree {
            Atom(word) => return self.atom(word),
            List(items) => &items[..],
        };
        match items {
            [Atom("fun"), rest @ ..] => self.binders(Term::lambda, rest),
            [Atom("forall"), rest @ ..] => self.binders(Term::pi, rest),
            [Atom("->"), rest @ ..] => self.arrows(rest),
            [Atom("fix"), rest @ ..] => self.fix(rest),
            [Atom("let"), Atom(name), ty, value, body] => Term::let_in(
                (*name).into(),
                self.term(ty),
                self.term(value),
                self.under(&[name], |this| this.term(body)),
            ),
            [Atom("match"), Atom(inductive), motive, scrutinee, branches @ ..] => Term::case(Match {
                inductive: self.global(inductive),
                motive: self.term(motive),
                scrutinee: self.term(scrutinee),
                branches: branches.iter().map(|branch| self.term(branch)).collect(),
            }),
            _ => Term::app(self.term(&items[0]), items[1..].iter().map(|arg| self.term(arg))),
        }
    }
}

/// The doors of an environment, taking text.
pub trait Script {
    fn term(&self, text: &str) -> Term;

    /// Reads `(name arity (constructor type) …) …`.
    fn entry(&self, parameter_count: u32, text: &str) -> InductiveEntry;

    fn data(&self, parameter_count: u32, text: &str) -> Result<Env, Error>;

    fn define(&self, name: &str, ty: &str, body: &str) -> Result<Env, Error>;

    fn axiom(&self, name: &str, ty: &str) -> Result<Env, Error>;

    fn check(&self, body: &str, ty: &str) -> Result<Env, Error> {
        self.define("checked", ty, body)
    }
}

impl Script for Env {
    fn term(&self, text: &str) -> Term {
        Builder { env: self, block: Vec::new(), bound: Vec::new() }.term(&read(text)[0])
    }

    fn entry(&self, parameter_count: u32, text: &str) -> InductiveEntry {
        fn named<'t, 's>(tree: &'t Tree<'s>) -> (&'s str, &'t [Tree<'s>]) {
            match tree {
                List(parts) if let [Atom(name), rest @ ..] = &parts[..] => (name, rest),
                _ => panic!("expected (name …)"),
            }
        }
        let trees = read(text);
        let mut builder = Builder { env: self, block: trees.iter().map(|ty| named(ty).0).collect(), bound: Vec::new() };
        let types = trees.iter().map(named).map(|(name, rest)| InductiveTypeEntry {
            path: own(self, name),
            arity: builder.term(&rest[0]),
            constructors: rest[1..].iter().map(named).map(|(name, ty)| (name.into(), builder.term(&ty[0]))).collect(),
        });
        InductiveEntry { parameter_count, types: types.collect(), template: true, is_coinductive: false }
    }

    fn data(&self, parameter_count: u32, text: &str) -> Result<Env, Error> {
        self.add_inductive(self.entry(parameter_count, text), Checks::ALL)
    }

    fn define(&self, name: &str, ty: &str, body: &str) -> Result<Env, Error> {
        self.add_definition(own(self, name), self.term(ty), self.term(body), Checks::ALL)
    }

    fn axiom(&self, name: &str, ty: &str) -> Result<Env, Error> {
        self.add_axiom(own(self, name), self.term(ty), Checks::ALL)
    }
}

/// `match scrutinee with O => zero | S p => successor end`, of type `nat`.
pub fn on_nat(scrutinee: &str, zero: &str, successor: &str) -> String {
    format!("(match nat (fun (_ nat) nat) {scrutinee} {zero} (fun (p nat) {successor}))")
}

/// The usual types, with levels from `Type90` up, and `pred`, `add`, `mul` and `sub`.
pub fn prelude() -> Env {
    prelude_in(UNIT)
}

pub fn prelude_in(unit: &str) -> Env {
    let types = [
        (0, "(True Prop (I True))"),
        (0, "(False Prop)"),
        (0, "(bool Set (true bool) (false bool))"),
        (0, "(nat Set (O nat) (S (-> nat nat)))"),
        (2, "(eq (forall (A Type90) (-> A A Prop)) (refl (forall (A Type90) (x A) (eq A x x))))"),
        (
            2,
            "(or (-> Prop Prop Prop) (l (forall (A Prop) (B Prop) (-> A (or A B)))) (r (forall (A Prop) (B Prop) (-> B (or A B)))))",
        ),
        (
            1,
            "(list (-> Type91 Type92) (nil (forall (A Type91) (list A))) (cons (forall (A Type91) (-> A (list A) (list A)))))",
        ),
        (2, "(prod (-> Type93 Type94 Type95) (pair (forall (A Type93) (B Type94) (-> A B (prod A B)))))"),
        (0, "(tree Set (leaf tree) (node (-> tree tree tree)))"),
    ];
    let env = types.iter().fold(Env::new(unit.into()), |env, (count, text)| env.data(*count, text).unwrap());
    let env = env.define("pred", "(-> nat nat)", &format!("(fun (n nat) {})", on_nat("n", "n", "p"))).unwrap();
    let operations = [
        ("add", on_nat("n", "m", "(S (f p m))")),
        ("mul", on_nat("n", "O", "(add m (f p m))")),
        ("sub", on_nat("n", "n", "(match nat (fun (_ nat) nat) m n (f p))")),
    ];
    operations.iter().fold(env, |env, (name, body)| {
        let fix = format!("(fix (f 0 (-> nat nat nat) (fun (n nat) (m nat) {body})))");
        env.define(name, "(-> nat nat nat)", &fix).unwrap()
    })
}
