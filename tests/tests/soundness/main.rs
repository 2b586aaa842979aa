//! Whatever the kernel accepts, coqc must accept. Random declarations, and mutants of them and of the built-in
//! library, are put to the kernel, and those that pass go to coqc as an explicit script.
//!
//! `QUOD_SOUNDNESS_ROUNDS` runs more rounds than one, and `QUOD_SOUNDNESS_SEED` gives the seed of the first.

mod batch;
mod declarations;
mod mutate;
mod terms;

use fastrand::Rng;
use quod_audit::bundle::Content;
use quod_kernel::{Match, Path, Term, anonymous, normalize};

use batch::Batch;
use terms::Generator;

const GENERATED_PER_ROUND: usize = 500;
const MUTANTS_PER_GENERATED: usize = 4;
const LIBRARY_MUTANTS_PER_ROUND: usize = 2000;

fn seeds() -> std::ops::Range<u64> {
    let setting = |name, default| std::env::var(name).map_or(default, |value: String| value.parse().expect(name));
    let first = setting("QUOD_SOUNDNESS_SEED", 0);
    first..first + setting("QUOD_SOUNDNESS_ROUNDS", 1)
}

/// `value`, behind a computation that is long enough to go to the jets.
fn delayed(ty: &Term, value: &Term) -> Term {
    let [nat, boolean] = ["nat", "bool"].map(|name| Path::new("Coq.Init.Datatypes", name));
    let large = Term::numeral(nat, 3000u32.into());
    Term::case(Match {
        inductive: boolean,
        motive: Term::lambda(anonymous(), Term::ind(boolean), ty.clone()),
        scrutinee: Term::app(Term::constant(Path::new("Coq.Init.Nat", "eqb")), [large.clone(), large]),
        branches: [value.clone(), value.clone()].into(),
    })
}

/// Both evaluators must find one normal form, and coqc is asked to confirm it.
fn evaluate(batch: &mut Batch, ty: &Term, body: &Term) {
    let Ok(normal) = normalize(&batch.env().with_jets(false), body) else { return };
    assert_eq!(normalize(&batch.env(), &delayed(ty, body)).as_ref(), Ok(&normal), "the jets differ on {body:?}");
    let eq = Path::new("Coq.Init.Logic", "eq");
    let proof = Some(Term::app(Term::construct(eq, 0), [ty.clone(), body.clone()]));
    batch.offer(&Content::Theorem { ty: Term::app(Term::ind(eq), [ty.clone(), body.clone(), normal]), proof });
}

#[test]
fn coqc_accepts_the_generated_declarations_and_mutants_that_the_kernel_accepts() {
    for seed in seeds() {
        let (mut rng, mut batch) = (Rng::with_seed(seed), Batch::new(seed));
        let mut generator = Generator::new(rng.fork(), batch.env());
        let (mut generated, mut accepted, mut mutants) = (0, 0, 0);
        while generated < GENERATED_PER_ROUND {
            let Some(content) = generator.declaration() else { continue };
            generated += 1;
            for _ in 0..MUTANTS_PER_GENERATED {
                mutants += usize::from(batch.offer(&mutate::content(&mut rng, &content)).is_some());
            }
            let Some(paths) = batch.offer(&content) else { continue };
            accepted += 1;
            if let Content::Definition { ty, body } = &content {
                evaluate(&mut batch, ty, body);
            }
            generator.learn(batch.env(), &paths);
        }
        println!("seed {seed}: the kernel accepts {accepted} generated declarations and {mutants} of their mutants");
        assert!(accepted > GENERATED_PER_ROUND / 5 && mutants > GENERATED_PER_ROUND / 20, "too little is tested");
        batch.submit();
    }
}

#[test]
fn coqc_accepts_the_mutants_of_the_library_that_the_kernel_accepts() {
    let (definitions, theorems): (Vec<_>, Vec<_>) =
        batch::library_contents().into_iter().partition(|content| !matches!(content, Content::Theorem { .. }));
    for seed in seeds() {
        let (mut rng, mut batch, mut accepted) = (Rng::with_seed(seed), Batch::new(seed), 0);
        for _ in 0..LIBRARY_MUTANTS_PER_ROUND {
            let originals = if rng.bool() { &definitions } else { &theorems };
            let original = &originals[rng.usize(..originals.len())];
            accepted += usize::from(batch.offer(&mutate::content(&mut rng, original)).is_some());
        }
        println!("seed {seed}: the kernel accepts {accepted} mutants of the library");
        assert!((40..LIBRARY_MUTANTS_PER_ROUND / 2).contains(&accepted), "the mutants are too weak or too wild");
        batch.submit();
    }
}
