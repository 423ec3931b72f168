//! The command `atom.renumber`, for which the protocol has no request of its own.

use std::sync::atomic::{AtomicI64, Ordering};

use anyhow::{Context, Result, ensure};
use atom::basic::check::USUAL_STEP;
use gen_lsp_types::json_rpc::RequestObject;
use gen_lsp_types::{self as lsp, Uri};
use serde::Deserialize;
use serde_json::Value;

use super::texts::{Texts, edit, notify};
use crate::cli::framing;

pub const COMMAND: &str = "atom.renumber";
const TITLE: &str = "Renumber the program";

/// The text, the first line's number, and the gap between numbers.
#[derive(Deserialize)]
struct Arguments(Uri, #[serde(default)] Option<u16>, #[serde(default)] Option<u16>);

/// The command as an editor offers it, among its actions.
pub fn action(uri: &Uri) -> lsp::CodeAction {
    let arguments = Some(vec![uri.0.clone().into()]);
    lsp::CodeAction {
        title: TITLE.into(),
        kind: Some(lsp::CodeActionKind::Source),
        command: Some(lsp::Command { title: TITLE.into(), tooltip: None, command: COMMAND.into(), arguments }),
        ..lsp::CodeAction::default()
    }
}

pub fn execute(texts: &Texts, params: &lsp::ExecuteCommandParams) -> Result<Option<Value>> {
    static REQUESTS: AtomicI64 = AtomicI64::new(0);
    ensure!(params.command == COMMAND, "there is no command {:?}", params.command);
    let Arguments(uri, start, step) = serde_json::from_value(params.arguments.clone().into())
        .with_context(|| format!("{COMMAND} takes a document's URI, and then may take a first number and a step"))?;
    let renumbering = texts.get(&uri)?.renumber(start.unwrap_or(USUAL_STEP), step.unwrap_or(USUAL_STEP))?;

    let (label, edit) = (Some(TITLE.into()), edit(&uri, &renumbering.changes));
    let id = REQUESTS.fetch_add(1, Ordering::Relaxed).into();
    let params = lsp::ApplyWorkspaceEditParams { label, edit, metadata: None };
    framing::write(&RequestObject::from_request::<lsp::ApplyWorkspaceEditRequest>(id, params))?;
    if !renumbering.warnings.is_empty() {
        let (kind, message) = (lsp::MessageType::Warning, renumbering.warnings.join("\n"));
        notify::<lsp::ShowMessageNotification>(lsp::ShowMessageParams { kind, message })?;
    }
    Ok(None)
}
