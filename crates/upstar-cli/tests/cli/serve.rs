//! `upstar serve`, spoken to over HTTP. The page itself is tested in a browser by `.ci/web`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

const HUGE: &str = "Domineering(12, 12)";

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(flags: &[&str]) -> Server {
        let mut command = Command::new(env!("CARGO_BIN_EXE_upstar"));
        let command = command.args(["serve", "--port", "0", "--json"]).args(flags).stdout(Stdio::piped());
        let mut process = command.spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let url = serde_json::from_str::<Value>(&line).unwrap()["url"].take();
        Server { process, address: url.as_str().unwrap().split('/').nth(2).unwrap().to_owned() }
    }

    fn send(&self, target: &str, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let head =
            format!("{target} HTTP/1.1\r\n{headers}\r\nConnection: close\r\nContent-Length: {}", body.len());
        stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).unwrap();
        stream
    }

    /// The status and the body of the response.
    fn request(&self, target: &str, headers: &str, body: &str) -> (u16, String) {
        let mut response = String::new();
        // A refusal may close the connection with some of the request unread, which resets it.
        _ = self.send(target, headers, body).read_to_string(&mut response);
        (response[9..12].parse().unwrap(), response.split_once("\r\n\r\n").unwrap().1.to_owned())
    }

    fn headers(&self) -> String {
        format!("Host: {}\r\nContent-Type: application/json", self.address)
    }

    fn ask(&self, question: Value) -> Value {
        let (status, body) = self.request("POST /api/v1", &self.headers(), &question.to_string());
        assert_eq!(status, 200, "{body}");
        serde_json::from_str(&body).unwrap()
    }

    fn value(&self, expression: &str) -> Value {
        self.ask(json!({"ask": "value", "expression": expression}))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

#[test]
fn it_gives_the_same_answers_as_the_commands() {
    let (server, game) = (Server::start(&[]), "Domineering(2, 3) + Nim(1, 2)");
    assert!(server.address.starts_with("127.0.0.1:"));
    assert_eq!(server.value(game)["text"], crate::json(&["eval", game])["text"]);
    let column = |list: &Value, field: &str| -> Vec<Value> {
        list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
    };
    let moves = server.ask(json!({"ask": "moves", "expression": game, "player": "right"}));
    let expected = crate::json(&["moves", game, "--player", "right", "--format", "unicode"]);
    for field in ["move", "position", "value", "wins"] {
        assert_eq!(column(&moves["moves"], field), column(&expected["moves"], field));
    }
    let steps = server.ask(json!({"ask": "explain", "expression": game}));
    let expected = crate::json(&["explain", game, "--depth", "0"]);
    assert_eq!(column(&steps["steps"], "rule"), column(&expected["steps"], "rule"));
}

fn misere(question: Value) -> Value {
    json!({"ask": "misere", "question": question})
}

#[test]
fn the_winner_is_found_in_every_convention() {
    let server = Server::start(&[]);
    let winner = |expression: &str| json!({"ask": "winner", "expression": expression});
    // Its value would take years.
    assert_eq!(server.ask(winner("Domineering(12, 12) + 100")), json!({"outcome": "L"}));
    assert_eq!(server.ask(winner("Nim(1, 1)")), json!({"outcome": "P"}));
    assert_eq!(server.ask(misere(winner("Nim(1, 1)"))), json!({"outcome": "N"}));
    assert_eq!(server.ask(winner("on + off")), json!({"outcome": "D"}));
    assert_eq!(server.ask(winner("1 - omega")), json!({"outcome": "R"}));
    let first = |expression: &str| json!({"ask": "winner", "expression": expression, "player": "left"});
    let won = |step: Value| json!({"wins": true, "move": step, "result": "win"});
    assert_eq!(server.ask(first("Nim(1, 2)")), won("heap 2: 2 -> 1".into()));
    assert_eq!(server.ask(misere(first("Nim(1, 2)"))), won("heap 2: 2 -> 0".into()));
    assert_eq!(server.ask(misere(first("Nim(0)"))), won(Value::Null));
    assert_eq!(server.ask(first("Nim(omega, 3)"))["move"], "heap 1: omega -> 3");
    assert_eq!(server.ask(first("dud"))["result"], "draw");
}

#[test]
fn a_question_has_one_answer_whichever_front_end_asks_it() {
    let (server, game) = (Server::start(&[]), "Domineering(2, 3) + Nim(1, 2)");
    let same = |arguments: &[&str], question: Value| {
        assert_eq!(
            server.ask(question),
            crate::json(&[arguments, &["--format", "unicode"]].concat()),
            "{arguments:?}"
        );
    };
    let moves = json!({"ask": "moves", "expression": game, "player": "left"});
    same(&["moves", game, "--player", "left"], moves.clone());
    same(&["moves", game, "--player", "left", "--misere"], misere(moves));
    same(
        &["solve", game, "--first", "right"],
        json!({"ask": "winner", "expression": game, "player": "right"}),
    );
    same(&["eval", "Thermograph({3|1})"], json!({"ask": "eval", "expression": "Thermograph({3|1})"}));
    same(&["eval", "2*3"], json!({"ask": "eval", "expression": "2*3"}));
    same(&["mark", "{1/4|1}", "1/2"], json!({"ask": "mark", "expression": "{1/4|1}", "answer": "1/2"}));
    same(&["heaps", "0.77", "--values"], json!({"ask": "heaps", "rule": "0.77", "values": true}));
    same(&["heaps", "1,3/2,3"], json!({"ask": "heaps", "rule": "PartizanSubtraction([1, 3], [2, 3])"}));
    same(
        &["heaps", "0.77", "--to", "9", "--misere"],
        misere(json!({"ask": "heaps", "rule": "0.77", "to": 9})),
    );
    same(&["quotient", "0.123"], json!({"ask": "quotient", "rule": "0.123"}));
    same(&["rules", "mex"], json!({"ask": "rules", "name": "mex"}));
    let found = server.ask(json!({"ask": "find", "ruleset": "Domineering", "value": "1/2"}));
    assert_eq!(found["found"], json!([crate::json(&["find", "Domineering", "--value", "1/2"])]));
    let table = server.ask(json!({"ask": "table", "expressions": ["Cutcake(2, n)"], "for": ["n=3..4"]}));
    assert_eq!(table["cells"][1], crate::json(&["table", "Cutcake(2, n)", "--for", "n=3..4"]));
    let certificate =
        server.ask(json!({"ask": "prove", "claim": "Domineering(2, 2) == +-1"}))["certificate"].take();
    assert_eq!(server.ask(json!({"ask": "verify", "certificate": certificate}))["valid"], true);
}

#[test]
fn a_limit_leaves_what_a_job_has_found() {
    let server = Server::start(&[]);
    let found =
        server.ask(json!({"ask": "find", "ruleset": "Nim", "where": "g == *2", "count": 9, "max_size": 3}));
    assert_eq!(
        (&found["found"][0]["position"], &found["stopped"]["kind"]),
        (&json!("Nim(2)"), &json!("limit"))
    );
}

#[test]
fn a_field_or_a_convention_that_would_have_no_effect_is_refused() {
    let server = Server::start(&[]);
    let unknown = [
        json!({"ask": "winner", "expression": "Nim(1)", "misere": true}),
        json!({"ask": "prove", "claim": "0 == 0", "output": "proof.txt"}),
        json!({"ask": "picture", "expression": "0", "format": {"file": "picture.svg"}}),
    ];
    for question in unknown {
        let (status, body) = server.request("POST /api/v1", &server.headers(), &question.to_string());
        assert!(status == 422 && body.contains("unknown"), "{body}");
    }
    let refused = server.ask(misere(json!({"ask": "mark", "expression": "*", "answer": "*"})));
    assert_eq!(refused["error"]["message"], "this question cannot be asked of misère play");
}

#[test]
fn the_interface_keeps_its_shape() {
    let server = Server::start(&[]);
    let corner = |value, temperature, x: f64, y: f64| json!({"value": value, "temperature": temperature, "x": x, "y": y});
    let mast = corner("1", "2", 0.0, 2.0);
    let [left, right] = [corner("3", "0", 2.0, 0.0), corner("−1", "0", -2.0, 0.0)];
    let thermograph = json!({"mast": mast, "left": [left, mast], "right": [right, mast]});
    assert_eq!(
        server.value("{3|-1}"),
        json!({"text": "{3|-1}", "unicode": "{3|−1}", "outcome": "N", "thermograph": thermograph})
    );
    assert_eq!(
        server.ask(json!({"ask": "read", "expression": "*2 - Nim(4)"})),
        json!({"terms": [
            {"expression": "*2", "ruleset": null, "diagram": null},
            {
                "expression": "-Nim(4)", "ruleset": "Nim", "diagram": {"kind": "heaps", "heaps": ["4"]},
                "frame": ["-Nim(", ")"], "impartial": false,
                "look": {"title": "Nim", "style": "stones", "brushes": [], "growsUp": false, "piles": "many"},
            },
        ]})
    );
    let step = json!({"move": "heap 2: 6 -> 1", "position": "Nim(1, 1)", "term": 0, "spots": [1]});
    let ask = |ask| {
        server.ask(json!({"ask": ask, "expression": "Nim(1, 6)", "player": "left", "name": step["move"]}))
    };
    assert_eq!(ask("reply"), json!({"move": step, "guessed": false}));
    assert_eq!(ask("named"), json!({"move": step}));
    assert!(ask("legal")["moves"].as_array().unwrap().contains(&step));
    assert_eq!(server.value("↑ + nope")["error"]["span"], json!({"start": 4, "end": 8}));
}

#[test]
fn every_move_is_reached_by_picking() {
    let server = Server::start(&[]);
    let empty = "..........";
    let board = format!("x........x|{}|x........x|...x..x..o", [empty; 7].join("|"));
    let game = format!(r#"Nim(5000) + Amazons("{board}")"#);
    let choices = |spots: Value| {
        server.ask(json!({"ask": "choices", "expression": game, "player": "left", "term": 1, "spots": spots}))
    };
    let all = choices(json!([]));
    let mut stones =
        Vec::from_iter(all["moves"].as_array().unwrap().iter().map(|it| it["spots"][0].as_u64().unwrap()));
    stones.sort_unstable();
    stones.dedup();
    assert_eq!((stones, &all["complete"]), (vec![0, 9, 80, 89, 93, 96], &json!(false)));
    let few = choices(json!([96, 97, 98]));
    assert_eq!(few["complete"], true);
    let step = &few["moves"][0];
    let named =
        server.ask(json!({"ask": "named", "expression": game, "player": "left", "name": step["move"]}));
    assert_eq!(&named["move"], step);
}

#[test]
fn statements_asked_one_by_one_give_the_worksheets_results() {
    let server = Server::start(&[]);
    let text =
        "g := *2; h := 5\nf(n) := g + n\n\ng := nope\nf(1)\ng := {1|\n-1}\n2h + f(1)\n[x := 3, x]\nx\n7";
    let whole = server.ask(json!({"ask": "worksheet", "text": text}))["results"].take();
    let statements = server.ask(json!({"ask": "statements", "text": text}))["statements"].take();
    assert_eq!(statements[5]["line"], 7);
    assert_eq!([&statements[4]["needs"], &statements[9]["needs"]], [&json!([0, 2, 3]), &json!([])]);
    for (index, statement) in statements.as_array().unwrap().iter().enumerate() {
        let needs = statement["needs"].as_array().unwrap().iter();
        let given =
            Value::from_iter(needs.map(|need| statements[need.as_u64().unwrap() as usize]["input"].clone()));
        let alone = server.ask(json!({"ask": "value", "expression": statement["input"], "given": given}));
        assert_eq!(
            (&alone["text"], &alone["error"]),
            (&whole[index]["value"]["text"], &whole[index]["error"])
        );
    }
}

#[test]
fn it_answers_only_its_own_page() {
    let server = Server::start(&[]);
    let (own, question) = (server.headers(), r#"{"ask": "rulesets"}"#);
    let status = |headers: &str, body: &str| server.request("POST /api/v1", headers, body).0;
    assert_eq!(status(&format!("{own}\r\nOrigin: http://{}", server.address), question), 200);
    for origin in ["http://example.org", "null", "http://127.0.0.1:1"] {
        assert_eq!(status(&format!("{own}\r\nOrigin: {origin}"), question), 403);
    }
    assert_eq!(status(&own.replace("127.0.0.1", "example.org"), question), 403);
    assert_eq!(server.request("GET /", "Host: example.org", "").0, 403);
    assert_eq!(status(&own.replace("application/json", "text/plain"), question), 415);
    assert_eq!(status(&own, "{"), 400);
    assert_eq!(status(&own, r#"{"ask": "nothing"}"#), 422);
    assert_eq!(status(&own, &(question.to_owned() + &" ".repeat(256 << 10))), 413);
}

#[test]
fn it_reads_no_file() {
    let server = Server::start(&[]);
    let get = |path: &str| server.request(&format!("GET {path}"), &server.headers(), "");
    assert!(get("/").1.contains("<title>upstar"));
    assert_eq!(["/main.js", "/Cargo.toml", "/../Cargo.toml"].map(|path| get(path).0), [200, 404, 404]);
    assert!(std::fs::exists("Cargo.toml").unwrap());
    assert_eq!(server.value(r#"Load("Cargo.toml")"#)["error"]["kind"], "invalid");
}

#[test]
fn it_carries_on_after_a_limit() {
    let server = Server::start(&["--timeout", "2"]);
    let sheet = server.ask(json!({"ask": "worksheet", "text": format!("1 + 1\n{HUGE}\n3")}));
    assert_eq!((&sheet["results"][0]["value"]["text"], &sheet["complete"]), (&json!("2"), &json!(false)));
    assert_eq!(sheet["results"][1]["error"]["kind"], "limit");
    assert_eq!(server.value("Nim(1, 2)")["text"], "*3");
}

#[test]
fn a_port_that_is_taken_is_an_error() {
    let server = Server::start(&[]);
    let run = crate::upstar(&["serve", "--port", server.address.rsplit(':').next().unwrap()], "");
    assert!(run.status == 1 && run.err.contains("cannot listen"), "{}", run.err);
}

/// These watch the workers through /proc.
#[cfg(target_os = "linux")]
mod workers {
    use std::time::Duration;
    use std::{fs, thread};

    use super::*;

    /// The parent of a process that has not ended.
    fn parent(id: u32) -> Option<u32> {
        let status = fs::read_to_string(format!("/proc/{id}/stat")).ok()?;
        let mut fields = status.rsplit_once(") ")?.1.split(' ');
        fields.next().filter(|&state| state != "Z").and(fields.next())?.parse().ok()
    }

    fn workers(server: &Server) -> Vec<u32> {
        let ids =
            fs::read_dir("/proc").unwrap().filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
        ids.filter(|&id| parent(id) == Some(server.process.id())).collect()
    }

    fn eventually(holds: impl Fn() -> bool) {
        assert!((0..3000).any(|_| {
            thread::sleep(Duration::from_millis(20));
            holds()
        }));
    }

    /// A server with a search that would not end, the connection that waits for it, and its worker.
    fn searching() -> (Server, TcpStream, u32) {
        let server = Server::start(&["--timeout", "1000", "--memory", "1T", "--threads", "1"]);
        let question = json!({"ask": "value", "expression": HUGE}).to_string();
        let waiting = server.send("POST /api/v1", &server.headers(), &question);
        eventually(|| workers(&server).len() == 1);
        let worker = workers(&server)[0];
        (server, waiting, worker)
    }

    #[test]
    fn a_search_blocks_nothing_and_ends_when_its_asker_leaves() {
        let (server, waiting, worker) = searching();
        assert_eq!(server.value("1 + 1")["text"], "2");
        assert!(parent(worker).is_some());
        drop(waiting);
        eventually(|| parent(worker).is_none());
    }

    #[test]
    fn an_easy_question_passes_the_hard_ones_that_wait() {
        let (server, _waiting, _) = searching();
        let send = |expression| {
            let question = json!({"ask": "value", "expression": expression}).to_string();
            server.send("POST /api/v1", &server.headers(), &question)
        };
        let _hard = [HUGE; 7].map(send);
        eventually(|| workers(&server).len() >= 4);
        // On a busy machine even an easy question may fail its trial, and is then asked again.
        assert!((0..20).any(|_| {
            let (mut easy, mut response) = (send("1 + 1"), String::new());
            easy.set_read_timeout(Some(Duration::from_secs(3))).unwrap();
            _ = easy.read_to_string(&mut response);
            response.contains(r#""text":"2""#)
        }));
    }

    #[test]
    fn a_search_ends_with_the_server() {
        let (server, _waiting, worker) = searching();
        drop(server);
        eventually(|| parent(worker).is_none());
    }

    #[test]
    fn memory_is_given_back() {
        let server = Server::start(&["--timeout", "1000", "--memory", "100M"]);
        let error = server.value("[{2^100000 + n | 0} for n from 1 to 10^6]")["error"].take();
        assert!(error["message"].as_str().unwrap().contains("memory limit"), "{error}");
        eventually(|| workers(&server).is_empty());
        assert_eq!(server.value("Domineering(2, 2)")["text"], "+-1");
    }
}

#[test]
fn a_list_of_moves_ends_when_its_positions_grow_too_long() {
    let server = Server::start(&["--timeout", "1000"]);
    for ask in ["moves", "legal"] {
        let expression = "Sum([Nim(1) for k from 1 to 1000])";
        let answer = server.ask(json!({"ask": ask, "expression": expression, "player": "left"}));
        assert_eq!(answer["complete"], false, "{ask}");
        assert!(answer["moves"][50].is_object() && answer.to_string().len() < 1_200_000, "{ask}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn it_listens_where_it_is_told_to() {
    let server = Server::start(&["--host", "127.0.0.2"]);
    let (host, port) = server.address.split_once(':').unwrap();
    assert_eq!(host, "127.0.0.2");
    let rival = crate::upstar(&["serve", "--host", host, "--port", port], "");
    assert!(rival.err.contains(&format!("cannot listen on {}", server.address)), "{}", rival.err);
}
