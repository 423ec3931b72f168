//! The texts that the editor has open, their marks, and their places in the protocol's terms. No file is ever read.

use std::collections::HashMap;
use std::io;
use std::ops::Range;

use anyhow::{Context, Result, bail};
use atom::frontend::editing::{Change, CheckedText, Mark, Position};
use gen_lsp_types::json_rpc::RequestObject;
use gen_lsp_types::{self as lsp, DiagnosticSeverity, TextDocumentContentChangeEvent, Uri};

use crate::cli::framing;

#[derive(Default)]
pub struct Texts(HashMap<Uri, CheckedText>);

impl Texts {
    pub fn get(&self, uri: &Uri) -> Result<&CheckedText> {
        self.0.get(uri).with_context(|| format!("{} is not open", uri.0))
    }

    /// A text, and a place in it.
    pub fn at(&self, place: &lsp::TextDocumentPositionParams) -> Result<(&CheckedText, Position)> {
        let position = Position { row: place.position.line, column: place.position.character };
        Ok((self.get(&place.text_document.uri)?, position))
    }

    pub fn open(
        &mut self,
        lsp::DidOpenTextDocumentParams { text_document: item }: lsp::DidOpenTextDocumentParams,
    ) -> Result<()> {
        self.set(item.uri, item.version, item.text)
    }

    pub fn change(&mut self, mut params: lsp::DidChangeTextDocumentParams) -> Result<()> {
        let document = params.text_document;
        match params.content_changes.pop() {
            Some(TextDocumentContentChangeEvent::TextDocumentContentChangeWholeDocument(whole)) => {
                self.set(document.text_document_identifier.uri, document.version, whole.text)
            }
            Some(_) => bail!("the server takes the whole text, and not a range of it"),
            None => Ok(()),
        }
    }

    pub fn close(&mut self, params: lsp::DidCloseTextDocumentParams) -> Result<()> {
        self.0.remove(&params.text_document.uri);
        publish(params.text_document.uri, None, &[])
    }

    fn set(&mut self, uri: Uri, version: i32, text: String) -> Result<()> {
        let text = CheckedText::new(text);
        let marks = text.marks();
        self.0.insert(uri.clone(), text);
        publish(uri, Some(version), &marks)
    }
}

fn publish(uri: Uri, version: Option<i32>, marks: &[Mark]) -> Result<()> {
    let diagnostics = marks.iter().map(diagnostic).collect();
    Ok(notify::<lsp::PublishDiagnosticsNotification>(lsp::PublishDiagnosticsParams { uri, version, diagnostics })?)
}

pub fn notify<N: lsp::Notification>(params: N::Params) -> io::Result<()> {
    framing::write(&RequestObject::from_notification::<N>(params))
}

pub fn diagnostic(mark: &Mark) -> lsp::Diagnostic {
    lsp::Diagnostic {
        range: range(&mark.range),
        severity: Some(if mark.is_error { DiagnosticSeverity::Error } else { DiagnosticSeverity::Warning }),
        code: mark.number.map(|number| lsp::Code::Int(number.into())),
        source: Some("atom".into()),
        message: mark.message.clone().into(),
        ..lsp::Diagnostic::default()
    }
}

pub fn range(range: &Range<Position>) -> lsp::Range {
    let position = |Position { row, column }| lsp::Position { line: row, character: column };
    lsp::Range { start: position(range.start), end: position(range.end) }
}

pub fn edit(uri: &Uri, changes: &[Change]) -> lsp::WorkspaceEdit {
    let edits =
        changes.iter().map(|change| lsp::TextEdit { range: range(&change.range), new_text: change.text.clone() });
    lsp::WorkspaceEdit { changes: Some([(uri.clone(), edits.collect())].into()), ..lsp::WorkspaceEdit::default() }
}
