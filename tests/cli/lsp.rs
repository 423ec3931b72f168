//! `atom lsp`, as an editor talks to it. What the answers say of BASIC is tested in `tests/frontend/editing.rs`.

use serde_json::{Value, json};

use crate::{atom, outcome};

const URI: &str = "untitled:a game.bas";
const GAME: &str = "1 P.\"😀\";GOSUB 3\r\n2 FOR 1=1 TO 9;NEXT I;END\r\n3 PLOT 13,I,I;RETURN\r\n";

fn framed(body: &str) -> String {
    format!("Content-Length: {}\r\n\r\n{body}", body.len())
}

/// A request has its method as its id.
fn request(method: &str, params: &Value) -> String {
    framed(&json!({ "jsonrpc": "2.0", "id": method, "method": method, "params": params }).to_string())
}

fn notification(method: &str, params: &Value) -> String {
    framed(&json!({ "jsonrpc": "2.0", "method": method, "params": params }).to_string())
}

/// The exit status, and all that the server has sent.
fn talk(messages: &[String]) -> (i32, Vec<Value>) {
    let folder = tempfile::tempdir().unwrap();
    let (status, output, errors) = outcome(atom(folder.path()).args(["lsp", "--stdio"]).write_stdin(messages.concat()));
    assert_eq!(errors, "");
    let message = |frame: &str| {
        let (length, body) = frame.split_once("\r\n\r\n").unwrap();
        assert_eq!(length.parse(), Ok(body.len()));
        serde_json::from_str(body).unwrap()
    };
    (status, output.split("Content-Length: ").skip(1).map(message).collect())
}

/// What the server sends for these messages, in a whole session in which the text is open.
fn replies(text: &str, messages: &[String]) -> Vec<Value> {
    let item = json!({ "uri": URI, "languageId": "atom-basic", "version": 1, "text": text });
    let start =
        [request("initialize", &json!({})), notification("textDocument/didOpen", &json!({ "textDocument": item }))];
    let end = [request("shutdown", &Value::Null), notification("exit", &Value::Null)];
    let (status, mut replies) = talk(&[&start, messages, &end].concat());
    assert_eq!((status, replies.pop()), (0, Some(json!({ "jsonrpc": "2.0", "id": "shutdown", "result": null }))));
    replies.split_off(2)
}

fn range(line: u32, start: u32, end: u32) -> Value {
    json!({ "start": { "line": line, "character": start }, "end": { "line": line, "character": end } })
}

fn ask(method: &str, line: u32, character: u32) -> Value {
    let params = json!({
        "textDocument": { "uri": URI },
        "position": { "line": line, "character": character },
        "range": range(line, character, character),
        "context": { "includeDeclaration": false, "diagnostics": [], "triggerKind": 1 },
    });
    replies(GAME, &[request(&format!("textDocument/{method}"), &params)])[0]["result"].take()
}

#[test]
fn marks_follow_each_change_and_go_with_the_text() {
    let change = |text| {
        let params = json!({ "textDocument": { "uri": URI, "version": 7 }, "contentChanges": [{ "text": text }] });
        notification("textDocument/didChange", &params)
    };
    let close = notification("textDocument/didClose", &json!({ "textDocument": { "uri": URI } }));
    let sent = replies("", &[change("10 END"), change("10 GOTO 20"), close]);
    assert_eq!(sent[0]["params"], json!({ "uri": URI, "version": 7, "diagnostics": [] }));
    let mark = &sent[1]["params"]["diagnostics"][0];
    assert_eq!((&mark["range"], &mark["severity"], &mark["code"]), (&range(0, 8, 10), &json!(1), &json!(127)));
    assert_eq!(sent[2]["params"], json!({ "uri": URI, "diagnostics": [] }));
}

#[test]
fn a_repair_is_a_quick_fix() {
    let actions = ask("codeAction", 1, 0);
    assert_eq!(actions[0]["kind"], "quickfix");
    assert_eq!(actions[0]["edit"]["changes"][URI], json!([{ "range": range(1, 6, 7), "newText": "I" }]));
    assert_eq!(
        actions[1]["command"],
        json!({ "title": "Renumber the program", "command": "atom.renumber", "arguments": [URI] })
    );
    assert_eq!(ask("codeAction", 0, 0).as_array().unwrap().len(), 1);
}

#[test]
fn hover_gives_the_manuals_entry() {
    let hover = ask("hover", 2, 3);
    let text = hover["contents"]["value"].as_str().unwrap();
    assert!(text.starts_with("**`PLOT k,f,f`**\n\nSets, "), "{text}");
    assert!(text.contains("| k for | Move | Set | Invert | Clear |\n|---|---|---|---|---|\n| a line"), "{text}");
    assert_eq!(hover["range"], range(2, 2, 6));
    assert_eq!(ask("hover", 99, 99), Value::Null);
}

#[test]
fn a_keyword_is_completed() {
    let item = &ask("completion", 2, 4)["items"][0];
    assert_eq!(item["textEdit"], json!({ "range": range(2, 2, 4), "newText": "PLOT" }));
}

#[test]
fn a_jump_leads_to_its_line_and_back_in_utf_16() {
    assert_eq!(ask("definition", 0, 15), json!([{ "uri": URI, "range": range(2, 0, 1) }]));
    assert_eq!(ask("references", 2, 0), json!([{ "uri": URI, "range": range(0, 15, 16) }]));
    let highlights = json!([{ "range": range(0, 15, 16), "kind": 2 }, { "range": range(2, 0, 1), "kind": 3 }]);
    assert_eq!(ask("documentHighlight", 2, 0), highlights);
    let symbol = &ask("documentSymbol", 0, 0)[0];
    assert_eq!((&symbol["name"], &symbol["range"]), (&json!("3"), &range(2, 0, 1)));
}

#[test]
fn colours_are_semantic_tokens() {
    let legend =
        talk(&[request("initialize", &json!({}))]).1[0]["result"]["capabilities"]["semanticTokensProvider"]["legend"]
            .take();
    let data: Vec<usize> = serde_json::from_value(ask("semanticTokens/full", 0, 0)["data"].take()).unwrap();
    let tokens: Vec<_> =
        data.chunks(5).map(|token| (&token[..3], legend["tokenTypes"][token[3]].as_str().unwrap())).collect();
    let expected: [(&[usize], _); 6] = [
        (&[0, 0, 1], "label"),
        (&[0, 2, 2], "keyword"),
        (&[0, 2, 4], "string"),
        (&[0, 5, 5], "keyword"),
        (&[0, 6, 1], "number"),
        (&[1, 0, 1], "label"),
    ];
    assert_eq!(tokens[..6], expected);
}

#[test]
fn renumbering_asks_the_editor_for_an_edit() {
    let renumber =
        |arguments| request("workspace/executeCommand", &json!({ "command": "atom.renumber", "arguments": arguments }));
    let applied = framed(r#"{"jsonrpc":"2.0","id":0,"result":{"applied":true}}"#);
    let sent = replies("1 G.1\n2 G.A", &[renumber(json!([URI, 100])), applied, renumber(json!([URI, 32767, 1]))]);
    let edit = |range, text| json!({ "range": range, "newText": text });
    let edits = json!([edit(range(0, 0, 1), "100"), edit(range(0, 4, 5), "100"), edit(range(1, 0, 1), "110")]);
    assert_eq!(
        (&sent[0]["method"], &sent[0]["params"]["edit"]["changes"][URI]),
        (&json!("workspace/applyEdit"), &edits)
    );
    assert_eq!(sent[1]["params"]["message"], "line 110: this is a computed jump, so it is not renumbered");
    assert_eq!(sent[2].get("result"), Some(&Value::Null));
    assert!(sent[3]["error"]["message"].as_str().unwrap().starts_with("the last line would be 32768"));
}

#[test]
fn a_malformed_message_gets_an_error_and_the_server_goes_on() {
    let elsewhere = json!({ "textDocument": { "uri": "file:///other.bas" } });
    for (message, id, code) in [
        (framed("{not json"), Value::Null, -32700),
        ("Content-Length: many\r\n\r\n".into(), Value::Null, -32700),
        (framed("[1]"), Value::Null, -32600),
        (framed(r#"{"jsonrpc":"2.0","id":4}"#), json!(4), -32600),
        (framed(r#"{"jsonrpc":"2.0","id":5,"method":6}"#), json!(5), -32600),
        (request("initialize", &json!({})), json!("initialize"), -32600),
        (request("dance", &json!({})), json!("dance"), -32601),
        (request("textDocument/hover", &elsewhere), json!("textDocument/hover"), -32602),
        (request("textDocument/documentSymbol", &elsewhere), json!("textDocument/documentSymbol"), -32803),
    ] {
        let [reply] = &replies(GAME, std::slice::from_ref(&message))[..] else { panic!("{message}") };
        assert_eq!((&reply["id"], &reply["error"]["code"]), (&id, &json!(code)), "{message}");
    }
    let sent =
        replies(GAME, &[notification("textDocument/didChange", &json!({})), notification("$/unknown", &json!({}))]);
    assert!(matches!(&sent[..], [only] if only["method"] == "window/showMessage"));
}

#[test]
fn a_session_has_a_start_and_an_end() {
    let (status, sent) = talk(&[request("shutdown", &Value::Null), notification("exit", &Value::Null)]);
    assert_eq!((status, &sent[0]["error"]["code"]), (1, &json!(-32002)));
    assert_eq!(talk(&[request("initialize", &json!({}))]).0, 1);
}
