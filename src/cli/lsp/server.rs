//! The conversation with the editor: its start and end, and which code each message goes to.

use std::fmt::Display;
use std::io;
use std::ops::ControlFlow;

use anyhow::{Context, Result};
use gen_lsp_types::json_rpc::{Error, Id, RequestObject, ResponseObject};
use gen_lsp_types::{self as lsp, ErrorCodes, LspErrorCodes, LspNotificationMethod, LspRequestMethod, Request};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::texts::{Texts, notify};
use super::{answers, renumber};
use crate::cli::framing;

#[derive(Default, PartialEq)]
enum Stage {
    #[default]
    New,
    Running,
    ShutDown,
}

#[derive(Default)]
pub struct Server {
    stage: Stage,
    texts: Texts,
}

impl Server {
    pub fn is_shut_down(&self) -> bool {
        self.stage == Stage::ShutDown
    }

    /// Takes a message, or what was wrong with one. Breaks when the editor says `exit`.
    pub fn receive(&mut self, message: Result<Value, String>) -> io::Result<ControlFlow<()>> {
        let message = match message {
            Ok(message) => message,
            Err(cause) => return respond(&failure(Id::Null, ErrorCodes::ParseError, cause)),
        };
        // The editor's reply to an edit needs nothing more: it tells its user itself if that has failed.
        if message.get("method").is_none() && ["result", "error"].iter().any(|key| message.get(key).is_some()) {
            return Ok(ControlFlow::Continue(()));
        }
        let id = serde_json::from_value(message["id"].clone()).unwrap_or(Id::Null);
        match serde_json::from_value(message).map(RequestObject::into_parts) {
            Ok((method, ..)) if method.is_empty() => {
                respond(&failure(id, ErrorCodes::InvalidRequest, "no method is named"))
            }
            Ok((method, Some(id), params)) => respond(&self.request(id, &method, params.unwrap_or_default())),
            Ok((method, None, _)) if LspNotificationMethod::from(&*method) == LspNotificationMethod::Exit => {
                Ok(ControlFlow::Break(()))
            }
            Ok((method, None, params)) => {
                // A notification can have no response, so its error is shown.
                if let Err(error) = self.notification(&method, params.unwrap_or_default()) {
                    let (kind, message) = (lsp::MessageType::Error, format!("{method}: {error:#}"));
                    notify::<lsp::ShowMessageNotification>(lsp::ShowMessageParams { kind, message })?;
                }
                Ok(ControlFlow::Continue(()))
            }
            Err(cause) => respond(&failure(id, ErrorCodes::InvalidRequest, cause)),
        }
    }

    fn request(&mut self, id: Id, method: &str, params: Value) -> ResponseObject {
        use LspRequestMethod as Method;
        let call = Call { id, params, texts: &self.texts };
        match (&self.stage, Method::from(method)) {
            (Stage::New, Method::Initialize) => {
                self.stage = Stage::Running;
                // No answer depends on what the editor can do, so an odd description of that is no reason to fail.
                ResponseObject::from_success::<lsp::InitializeRequest>(call.id, answers::capabilities())
            }
            (Stage::New, _) => failure(call.id, ErrorCodes::ServerNotInitialized, "initialize must come first"),
            (Stage::ShutDown, _) => failure(call.id, ErrorCodes::InvalidRequest, "the server has been shut down"),
            (_, Method::Initialize) => failure(call.id, ErrorCodes::InvalidRequest, "initialize has come before"),
            (_, Method::Shutdown) => {
                self.stage = Stage::ShutDown;
                ResponseObject::from_success::<lsp::ShutdownRequest>(call.id, ())
            }
            (_, Method::TextDocumentHover) => call.answer::<lsp::HoverRequest>(answers::hover),
            (_, Method::TextDocumentCompletion) => call.answer::<lsp::CompletionRequest>(answers::completion),
            (_, Method::TextDocumentDefinition) => call.answer::<lsp::DefinitionRequest>(answers::definition),
            (_, Method::TextDocumentReferences) => call.answer::<lsp::ReferencesRequest>(answers::references),
            (_, Method::TextDocumentDocumentHighlight) => {
                call.answer::<lsp::DocumentHighlightRequest>(answers::highlights)
            }
            (_, Method::TextDocumentDocumentSymbol) => call.answer::<lsp::DocumentSymbolRequest>(answers::symbols),
            (_, Method::TextDocumentSemanticTokensFull) => call.answer::<lsp::SemanticTokensRequest>(answers::colours),
            (_, Method::TextDocumentCodeAction) => call.answer::<lsp::CodeActionRequest>(answers::actions),
            (_, Method::WorkspaceExecuteCommand) => call.answer::<lsp::ExecuteCommandRequest>(renumber::execute),
            _ => failure(call.id, ErrorCodes::MethodNotFound, format_args!("there is no method {method:?}")),
        }
    }

    fn notification(&mut self, method: &str, params: Value) -> Result<()> {
        match LspNotificationMethod::from(method) {
            _ if self.stage != Stage::Running => Ok(()),
            LspNotificationMethod::TextDocumentDidOpen => self.texts.open(read(params)?),
            LspNotificationMethod::TextDocumentDidChange => self.texts.change(read(params)?),
            LspNotificationMethod::TextDocumentDidClose => self.texts.close(read(params)?),
            _ => Ok(()),
        }
    }
}

/// A request, with what there is to answer it from.
struct Call<'a> {
    id: Id,
    params: Value,
    texts: &'a Texts,
}

impl Call<'_> {
    fn answer<R: Request>(self, answer: fn(&Texts, &R::Params) -> Result<R::Result>) -> ResponseObject {
        match read(self.params).map(|params| answer(self.texts, &params)) {
            Ok(Ok(result)) => ResponseObject::from_success::<R>(self.id, result),
            Ok(Err(cause)) => failure(self.id, ErrorCodes::Custom(LspErrorCodes::RequestFailed.into()), cause),
            Err(cause) => failure(self.id, ErrorCodes::InvalidParams, cause),
        }
    }
}

fn read<T: DeserializeOwned>(params: Value) -> Result<T> {
    serde_json::from_value(params).context("the parameters are wrong")
}

fn failure(id: Id, code: ErrorCodes, cause: impl Display) -> ResponseObject {
    ResponseObject::from_error(id, Error { code, message: format!("{cause:#}"), data: None })
}

fn respond(response: &ResponseObject) -> io::Result<ControlFlow<()>> {
    framing::write(response).map(ControlFlow::Continue)
}
