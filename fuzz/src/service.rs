//! The kernel service. The plan of an input is a list of requests about its script, and about the states so far.

use std::io::BufReader;

use arbitrary::Arbitrary;
use quod_driver::Flags;
use quod_server::Framing;
use quod_server::service::{Limits, Service};
use serde_json::{Value, json};

use crate::connection::Connection;
use crate::material::{self, Damage, File, Place, Snippet};
use crate::{MEMORY_LIMIT, TIME_LIMIT, folder};

/// Mostly a recent state, else one that has never been made.
#[derive(Arbitrary, Clone, Copy)]
struct State(u8);

#[derive(Arbitrary)]
enum Request<'i> {
    SetWorkspace(File),
    Toc(File),
    RootState(File),
    StateAt(File, Place),
    Start(File, u8, Option<Snippet<'i>>),
    Run(State, Snippet<'i>),
    Goals(State),
    Premises(State),
    Equal(State, State, bool),
    Hash(State),
    Try(State, [Snippet<'i>; 3], Option<u8>),
    Finish(State),
    Submit(State, Snippet<'i>),
    Infer(State, Snippet<'i>),
    Evaluate(State, Snippet<'i>),
    Convertible(State, Snippet<'i>, Snippet<'i>),
    Assumptions(State, Snippet<'i>),
    Free(State),
    Status,
}

#[derive(Arbitrary)]
struct Step<'i> {
    request: Request<'i>,
    damage: Damage,
    /// Mostly the client waits for the answer.
    haste: u8,
}

struct Client<'c> {
    connection: &'c mut Connection,
    script: String,
    states: Vec<u64>,
}

impl Client<'_> {
    fn state(&self, State(choice): State) -> u64 {
        let recent = self.states.iter().rev().cycle().nth(usize::from(choice / 64)).filter(|_| choice < 250);
        recent.map_or(choice.into(), |&number| number)
    }

    /// The second word of a sentence, which is the name of most declarations.
    fn declared_name(&self, choice: u8) -> Option<&str> {
        let sentences = material::sentences(&self.script);
        let commands = sentences.iter().filter(|sentence| sentence.starts_with(char::is_uppercase));
        commands.filter_map(|sentence| sentence.split_whitespace().nth(1)).cycle().nth(choice.into())
    }

    fn message(&self, request: &Request) -> (&'static str, Value) {
        let (state, text) = (|state: &State| self.state(*state), |snippet: &Snippet| snippet.text(&self.script));
        match request {
            Request::SetWorkspace(file) => {
                ("petanque/setWorkspace", json!({"root": file.uri().trim_end_matches("Main.v")}))
            }
            Request::Toc(file) => ("petanque/toc", json!({"uri": file.uri()})),
            Request::RootState(file) => ("petanque/get_root_state", json!({"uri": file.uri()})),
            Request::StateAt(file, place) => {
                ("petanque/get_state_at_pos", json!({"uri": file.uri(), "position": place.position(&self.script)}))
            }
            Request::Start(file, name, commands) => {
                let (name, commands) = (self.declared_name(*name), commands.as_ref().map(text));
                ("petanque/start", json!({"uri": file.uri(), "thm": name, "pre_commands": commands}))
            }
            Request::Run(on, tactic) => ("petanque/run", json!({"st": state(on), "tac": text(tactic)})),
            Request::Goals(on) => ("petanque/goals", json!({"st": state(on)})),
            Request::Premises(on) => ("petanque/premises", json!({"st": state(on)})),
            Request::Equal(first, second, by_goals) => {
                let kind = if *by_goals { "Goals" } else { "Physical" };
                ("petanque/state/eq", json!({"st1": state(first), "st2": state(second), "kind": [kind]}))
            }
            Request::Hash(on) => ("petanque/state/hash", json!({"st": state(on)})),
            Request::Try(on, tactics, limit) => {
                ("quod/try", json!({"st": state(on), "tacs": tactics.each_ref().map(text), "timeout_ms": limit}))
            }
            Request::Finish(on) => ("quod/finish", json!({"st": state(on)})),
            Request::Submit(on, source) => ("quod/submit", json!({"st": state(on), "source": text(source)})),
            Request::Infer(on, term) => ("quod/infer", json!({"st": state(on), "term": text(term)})),
            Request::Evaluate(on, term) => ("quod/eval", json!({"st": state(on), "term": text(term)})),
            Request::Convertible(on, left, right) => {
                ("quod/convertible", json!({"st": state(on), "left": text(left), "right": text(right)}))
            }
            Request::Assumptions(on, name) => ("quod/assumptions", json!({"st": state(on), "name": text(name)})),
            Request::Free(on) => ("quod/free", json!({"sts": [state(on)]})),
            Request::Status => ("quod/status", Value::Null),
        }
    }

    /// Keeps the states of all the answers up to that to `id`.
    fn wait_for(&mut self, id: u32) {
        loop {
            let answer = self.connection.receive();
            let results = answer["result"].as_array().into_iter().flatten().chain([&answer["result"]]);
            self.states.extend(results.filter_map(|result| result["st"].as_u64()));
            if answer["id"] == id {
                return;
            }
        }
    }

    fn follow(&mut self, plan: &[Step]) {
        let id = self.connection.request("petanque/get_root_state", json!({"uri": File::MAIN.uri()}));
        self.wait_for(id);
        for Step { request, damage, haste } in plan {
            let (method, params) = self.message(request);
            let id = self.connection.request(method, damage.apply(params));
            match haste {
                0..224 => self.wait_for(id),
                224..240 => {}
                240.. => self.connection.cancel_last_request(),
            }
        }
        // A script is no message, unless the fuzzer has made it one.
        self.connection.send_raw(self.script.as_bytes());
    }
}

pub fn run(input: &[u8]) {
    let (script, plan) = material::unpack(input);
    let limits = Limits { time: TIME_LIMIT, memory: MEMORY_LIMIT };
    let service = Service::new(folder(), quod_stdlib::built_in(), Flags::default(), limits).expect("the folder exists");
    let framing = if plan.len().is_multiple_of(2) { Framing::Headers } else { Framing::Lines };
    Connection::with(
        framing,
        |input, mut output| service.serve(framing, &mut BufReader::new(input), &mut output),
        |connection| Client { connection, script, states: Vec::new() }.follow(&plan),
    );
}
