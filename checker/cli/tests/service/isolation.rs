//! One request, or one client, cannot harm another.

use serde_json::json;

use crate::client::{Client, LOOP, Service, column};

const GOAL: &[(&str, &str)] = &[("A.v", "Lemma goal : True /\\ True. Admitted.")];

#[test]
fn a_looping_tactic_delays_nothing_and_can_be_cancelled() {
    let mut service = Service::of(GOAL);
    let mut client = service.on_stdio(&[]);
    let start = client.start("A.v", "goal");
    let looping = [(); 3].map(|()| client.send("petanque/run", json!({"st": start["st"], "tac": LOOP})));
    assert_eq!(client.finish_after(&start, "auto.")["ok"], true);
    for id in looping {
        let cancel = json!({"jsonrpc": "2.0", "method": "$/cancelRequest", "params": {"id": id}});
        client.send_bytes(cancel.to_string().as_bytes());
        let response = client.receive();
        assert_eq!([&response["id"], &response["error"]["code"]], [&json!(id), &json!(-32800)]);
    }
    client.await_status([1, 2, 0]);
}

#[test]
fn a_request_stops_at_its_limit_of_time() {
    let slow = format!("Definition slow : True. {LOOP} Defined.");
    let mut service = Service::of(&[GOAL[0], ("Slow.v", &slow)]);
    let mut client = service.on_stdio(&["--timeout", "3"]);
    let start = client.start("A.v", "goal");
    let error =
        client.error("petanque/run", json!({"st": start["st"], "tac": format!("try {LOOP}"), "timeout_ms": 50}));
    assert_eq!(error, json!({"code": -32001, "message": "The request ran out of time.", "data": {"code": "limit"}}));
    let error = client.error("petanque/run", json!({"st": start["st"], "tac": format!("Timeout 1 {LOOP}")}));
    assert_eq!(error["data"]["code"], "limit");

    client.send("petanque/toc", json!({"uri": "Slow.v"}));
    client.start("A.v", "goal");
    assert_eq!(client.receive()["error"]["code"], -32001);
    service.write("Slow.v", "Definition slow := I.");
    assert_eq!(client.call("petanque/toc", json!({"uri": "Slow.v"}))[0][0], "slow");
}

#[test]
fn a_request_stops_at_its_limit_of_memory() {
    let mut service = Service::of(GOAL);
    let mut client = service.on_stdio(&["--memory", "16"]);
    let start = client.start("A.v", "goal");
    let state = client.run(&start, "Fixpoint upto n := match n with 0 => nil | S m => cons m (upto m) end.");
    let error = client.error("quod/eval", json!({"st": state["st"], "term": "upto (4000 * 4000 * 4000)"}));
    assert_eq!(error["message"], "The request ran out of memory.");
    let error = client.error(
        "petanque/run",
        json!({"st": state["st"], "tac": "let rec deep _ := (idtac; deep 0; idtac) in deep 0."}),
    );
    assert_eq!(error["message"], "The request ran out of memory.");
    assert_eq!(client.finish_after(&state, "auto.")["ok"], true);
}

#[test]
fn each_tactic_of_a_try_has_its_own_outcome() {
    let mut service = Service::of(GOAL);
    let mut client = service.on_stdio(&[]);
    let start = client.start("A.v", "goal");
    let tactics = [LOOP, "split.", "fail.", "auto.", "split"];
    let outcomes = client.call("quod/try", json!({"st": start["st"], "tacs": tactics, "timeout_ms": 1500}));
    assert_eq!(column(&outcomes, "proof_finished"), json!([null, false, null, true, null]));
    assert_eq!(column(&column(&outcomes, "error"), "code"), json!([-32001, null, -32003, null, -32002]));
    assert_eq!(client.conclusions(&outcomes[1]), json!(["True", "True"]));
    assert_eq!(client.call("quod/try", json!({"st": start["st"], "tacs": []})), json!([]));
}

#[test]
fn a_bad_message_gets_an_error_and_the_connection_goes_on() {
    let mut service = Service::of(GOAL);
    for mut client in [service.on_stdio(&[]), Client::connect(service.on_port())] {
        let start = client.start("A.v", "goal");
        let (too_deep, too_long) = (vec![b'['; 100_000], vec![b'x'; 17 << 20]);
        let messages: [(&[u8], i32); 8] = [
            (b"{\"id\": 1, ", -32700),
            (b"\"\xff\"", -32700),
            (&too_deep, -32700),
            (&too_long, -32600),
            (b"[]", -32600),
            (b"{\"id\": 1}", -32600),
            (b"{\"id\": \"one\", \"method\": \"quod/none\"}", -32601),
            (b"{\"id\": 1, \"method\": \"petanque/run\", \"params\": {\"st\": -1}}", -32602),
        ];
        for (message, code) in messages {
            client.send_bytes(message);
            assert_eq!(client.receive()["error"]["code"], code);
        }
        let nested = format!("exact {}(conj I I){}.", "(".repeat(5000), ")".repeat(5000));
        assert_eq!(client.finish_after(&start, &nested)["ok"], true);
    }
}

#[test]
fn a_client_that_vanishes_leaves_nothing_behind() {
    let mut service = Service::of(GOAL);
    let address = service.on_port();
    let (mut stays, mut leaves) = (Client::connect(address), Client::connect(address));
    let (own, foreign) = (stays.start("A.v", "goal"), leaves.start("A.v", "goal"));
    assert_eq!(stays.error("petanque/goals", json!({"st": foreign["st"]}))["code"], -32602);
    stays.call("quod/free", json!({"sts": [foreign["st"]]}));
    leaves.send("petanque/run", json!({"st": foreign["st"], "tac": LOOP}));
    stays.await_status([2, 2, 1]);
    drop(leaves);
    stays.await_status([1, 1, 0]);
    assert_eq!(stays.finish_after(&own, "auto.")["ok"], true);
}
