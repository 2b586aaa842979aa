//! The table of methods.
//!
//! A method is prepared in the order of arrival, which finds the states that it names. Its work then runs at any
//! time, and a later `quod/free` cannot take them away.

use std::sync::Arc;

use quod_driver::interactive::Snapshot;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::budget::Budget;
use super::client::Client;
use super::failure::{Failure, Kind};
use super::{kernel, petanque};

pub(super) type Answer = Result<Value, Failure>;
pub(super) type Work = Box<dyn FnOnce(&Client, &Budget) -> Answer + Send>;

#[derive(Deserialize)]
struct Timed {
    timeout_ms: Option<u64>,
}

#[derive(Deserialize)]
struct OnState {
    st: u64,
}

pub(super) fn prepare(client: &Client, method: &str, params: Value) -> Result<Work, Failure> {
    let params = &if params.is_null() { Value::Object(Default::default()) } else { params };
    let work = match method {
        "petanque/setWorkspace" => answered(petanque::set_workspace(client, parse(params)?)?),
        "petanque/toc" => on_file(params, petanque::toc)?,
        "petanque/get_root_state" => on_file(params, petanque::root_state)?,
        "petanque/get_state_at_pos" => on_file(params, petanque::state_at_position)?,
        "petanque/start" => on_file(params, petanque::start)?,
        "petanque/run" => on_state(client, params, petanque::run)?,
        "petanque/goals" => on_state(client, params, petanque::goals)?,
        "petanque/premises" => on_state(client, params, petanque::premises)?,
        "petanque/state/eq" => petanque::equal(client, parse(params)?)?,
        "petanque/state/hash" => on_state(client, params, petanque::hash)?,
        "quod/finish" => on_state(client, params, kernel::finish)?,
        "quod/submit" => on_state(client, params, kernel::submit)?,
        "quod/infer" => on_state(client, params, kernel::infer)?,
        "quod/eval" => on_state(client, params, kernel::evaluate)?,
        "quod/convertible" => on_state(client, params, kernel::convertible)?,
        "quod/assumptions" => on_state(client, params, kernel::assumptions)?,
        "quod/free" => kernel::free(client, parse(params)?),
        "quod/status" => answered(kernel::status(client)),
        // Its `timeout_ms` is for each tactic.
        "quod/try" => return Ok(kernel::try_each(state(client, params)?, parse(params)?)),
        _ => return Err(Failure::new(Kind::UnknownMethod, format!("There is no method {method}."))),
    };
    let Timed { timeout_ms } = parse(params)?;
    Ok(Box::new(move |client, budget| budget.within(timeout_ms).spend(|| work(client, budget))))
}

pub(super) fn answered(result: Value) -> Work {
    Box::new(|_, _| Ok(result))
}

fn parse<P: DeserializeOwned>(params: &Value) -> Result<P, Failure> {
    P::deserialize(params).map_err(|cause| Failure::new(Kind::InvalidParams, format!("Invalid params: {cause}.")))
}

fn state(client: &Client, params: &Value) -> Result<Arc<Snapshot>, Failure> {
    client.state(parse::<OnState>(params)?.st)
}

fn on_file<P: DeserializeOwned + Send + 'static>(
    params: &Value,
    method: fn(&Client, P) -> Answer,
) -> Result<Work, Failure> {
    let params = parse(params)?;
    Ok(Box::new(move |client, _| method(client, params)))
}

fn on_state<P: DeserializeOwned + Send + 'static>(
    client: &Client,
    params: &Value,
    method: fn(&Client, &Snapshot, P) -> Answer,
) -> Result<Work, Failure> {
    let (snapshot, params) = (state(client, params)?, parse(params)?);
    Ok(Box::new(move |client, _| method(client, &snapshot, params)))
}
