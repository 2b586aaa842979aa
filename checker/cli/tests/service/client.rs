//! A service on a temporary folder, and a client for either framing.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;

/// It takes no memory, and never ends.
pub const LOOP: &str = "do 100000 do 100000 do 100000 idtac.";

pub struct Service {
    scratch: TempDir,
    processes: Vec<Child>,
}

impl Service {
    /// The names are relative to the folder that is served.
    pub fn of(files: &[(&str, &str)]) -> Service {
        let service = Service { scratch: TempDir::new().unwrap(), processes: Vec::new() };
        files.iter().for_each(|(name, text)| service.write(name, text));
        service
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join("served").join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path("")).unwrap();
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_quod"));
        command.args(arguments).current_dir(self.path("")).env("QUOD_CACHE_DIR", self.scratch.path().join("cache"));
        command
    }

    pub fn on_stdio(&mut self, flags: &[&str]) -> Client {
        let mut command = self.command(&[&["serve"], flags].concat());
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (input, output) = (BufReader::new(process.stdout.take().unwrap()), process.stdin.take().unwrap());
        self.processes.push(process);
        Client { input: Box::new(input), output: Box::new(output), has_headers: true, last_id: 0 }
    }

    pub fn on_port(&mut self) -> SocketAddr {
        let mut process = self.command(&["serve", "--port", "0"]).stderr(Stdio::piped()).spawn().unwrap();
        let announcement = BufReader::new(process.stderr.take().unwrap()).lines().next().unwrap().unwrap();
        self.processes.push(process);
        announcement.strip_prefix("listening on ").unwrap().parse().unwrap()
    }

    pub fn exits_cleanly(&mut self) -> bool {
        self.processes[0].wait().unwrap().success()
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        for process in &mut self.processes {
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }
}

pub struct Client {
    input: Box<dyn BufRead>,
    output: Box<dyn Write>,
    has_headers: bool,
    last_id: u64,
}

impl Client {
    pub fn connect(address: SocketAddr) -> Client {
        let stream = TcpStream::connect(address).unwrap();
        let input = Box::new(BufReader::new(stream.try_clone().unwrap()));
        Client { input, output: Box::new(stream), has_headers: false, last_id: 0 }
    }

    pub fn send_bytes(&mut self, body: &[u8]) {
        let header =
            if self.has_headers { format!("Content-Length: {}\r\n\r\n", body.len() + 1) } else { String::new() };
        self.output.write_all(&[header.as_bytes(), body, b"\n"].concat()).unwrap();
    }

    /// Gives the id, and does not wait.
    pub fn send(&mut self, method: &str, params: Value) -> u64 {
        self.last_id += 1;
        let request = json!({"jsonrpc": "2.0", "id": self.last_id, "method": method, "params": params});
        self.send_bytes(request.to_string().as_bytes());
        self.last_id
    }

    pub fn receive(&mut self) -> Value {
        let mut line = String::new();
        self.input.read_line(&mut line).unwrap();
        if !self.has_headers {
            return serde_json::from_str(&line).unwrap();
        }
        let mut body = vec![0; line.strip_prefix("Content-Length: ").unwrap().trim().parse().unwrap()];
        self.input.skip_until(b'\n').unwrap();
        self.input.read_exact(&mut body).unwrap();
        serde_json::from_slice(&body).unwrap()
    }

    #[track_caller]
    fn exchange(&mut self, method: &str, params: Value, field: &str) -> Value {
        let id = self.send(method, params);
        let response = self.receive();
        assert!(response["id"] == id && response.get(field).is_some(), "no {field} for {method}: {response}");
        response[field].clone()
    }

    #[track_caller]
    pub fn call(&mut self, method: &str, params: Value) -> Value {
        self.exchange(method, params, "result")
    }

    #[track_caller]
    pub fn error(&mut self, method: &str, params: Value) -> Value {
        self.exchange(method, params, "error")
    }

    #[track_caller]
    pub fn start(&mut self, file: &str, theorem: &str) -> Value {
        self.call("petanque/start", json!({"uri": file, "thm": theorem}))
    }

    #[track_caller]
    pub fn root(&mut self, file: &str) -> Value {
        self.call("petanque/get_root_state", json!({"uri": file}))
    }

    #[track_caller]
    pub fn run(&mut self, state: &Value, tactic: &str) -> Value {
        self.call("petanque/run", json!({"st": state["st"], "tac": tactic}))
    }

    #[track_caller]
    pub fn finish_after(&mut self, state: &Value, tactic: &str) -> Value {
        let state = self.run(state, tactic);
        self.call("quod/finish", json!({"st": state["st"]}))
    }

    /// The conclusions of the goals under focus.
    #[track_caller]
    pub fn conclusions(&mut self, state: &Value) -> Value {
        column(&self.call("petanque/goals", json!({"st": state["st"]}))["goals"], "ty")
    }

    /// Waits until the service has this many clients, states and running requests.
    #[track_caller]
    pub fn await_status(&mut self, [clients, states, requests]: [u64; 3]) {
        let (start, expected) = (Instant::now(), json!({"clients": clients, "states": states, "requests": requests}));
        loop {
            let status = self.call("quod/status", Value::Null);
            if status == expected {
                return;
            }
            assert!(start.elapsed() < Duration::from_secs(40), "{status} is not {expected}");
            std::thread::sleep(Duration::from_millis(50));
        }
    }
}

/// One field of each element.
pub fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|element| element[field].clone()).collect()
}
