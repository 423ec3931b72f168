//! The answer to each of the editor's questions about a text.

use anyhow::Result;
use atom::frontend::editing::{Completion, Landmark, Paragraph, Position, Use};
use atom::frontend::listing::Ink;
use gen_lsp_types::{self as lsp, CodeActionKind, CompletionItemKind, DocumentHighlightKind};
use serde_json::json;

use super::renumber;
use super::texts::{Texts, diagnostic, edit, range};

/// The protocol's standard name for each ink, which every theme has a colour for.
const TOKEN_TYPES: [(&str, &[Ink]); 6] = [
    ("keyword", &[Ink::Keyword]),
    ("variable", &[Ink::Variable]),
    ("label", &[Ink::Label, Ink::LineNumber]),
    ("number", &[Ink::Number]),
    ("string", &[Ink::String]),
    ("comment", &[Ink::Remark]),
];

pub fn capabilities() -> lsp::InitializeResult {
    let result = json!({
        "serverInfo": { "name": "atom", "version": env!("CARGO_PKG_VERSION") },
        "capabilities": {
            "textDocumentSync": { "openClose": true, "change": lsp::TextDocumentSyncKind::Full },
            "hoverProvider": true,
            "completionProvider": { "triggerCharacters": ["*"] },
            "definitionProvider": true,
            "referencesProvider": true,
            "documentHighlightProvider": true,
            "documentSymbolProvider": true,
            "semanticTokensProvider": {
                "legend": { "tokenTypes": TOKEN_TYPES.map(|(name, _)| name), "tokenModifiers": [] },
                "full": true,
            },
            "codeActionProvider": { "codeActionKinds": [CodeActionKind::QuickFix, CodeActionKind::Source] },
            "executeCommandProvider": { "commands": [renumber::COMMAND] },
        },
    });
    serde_json::from_value(result).expect("these are capabilities that the protocol has")
}

pub fn hover(texts: &Texts, params: &lsp::HoverParams) -> Result<Option<lsp::Hover>> {
    let (text, position) = texts.at(&params.text_document_position_params)?;
    Ok(text.help(position).map(|help| {
        let value = help.paragraphs.iter().map(markdown).collect::<Vec<_>>().join("\n\n");
        let contents = lsp::MarkupContent { kind: lsp::MarkupKind::Markdown, value }.into();
        lsp::Hover { contents, range: Some(range(&help.range)) }
    }))
}

fn markdown(paragraph: &Paragraph) -> String {
    match paragraph {
        Paragraph::Heading(text) => format!("**{text}**"),
        Paragraph::Text(text) => text.clone(),
        Paragraph::Table(rows) => {
            let mut lines: Vec<_> = rows.iter().map(|cells| format!("| {} |", cells.join(" | "))).collect();
            lines.insert(1, "|---".repeat(rows[0].len()) + "|");
            lines.join("\n")
        }
        // A line of the user's program begins with its number, so it cannot close the fence.
        Paragraph::Listing(text) => format!("```text\n{text}\n```"),
    }
}

pub fn completion(texts: &Texts, params: &lsp::CompletionParams) -> Result<Option<lsp::CompletionResponse>> {
    let (text, position) = texts.at(&params.text_document_position_params)?;
    Ok(text.completions(position).map(|found| {
        let item = |(index, Completion { text, detail, is_keyword })| lsp::CompletionItem {
            kind: Some(if is_keyword { CompletionItemKind::Keyword } else { CompletionItemKind::Reference }),
            detail: Some(detail),
            sort_text: Some(format!("{index:06}")),
            text_edit: Some(lsp::TextEdit { range: range(&found.range), new_text: text.clone() }.into()),
            label: text,
            ..lsp::CompletionItem::default()
        };
        let items = found.options.into_iter().enumerate().map(item).collect();
        // The next letter may begin another word, with no space before it, so the editor must ask again.
        lsp::CompletionList { is_incomplete: true, items, ..lsp::CompletionList::default() }.into()
    }))
}

fn uses(texts: &Texts, place: &lsp::TextDocumentPositionParams) -> Result<Vec<Use>> {
    texts.at(place).map(|(text, position)| text.references(position))
}

fn locations(
    texts: &Texts,
    place: &lsp::TextDocumentPositionParams,
    is_wanted: impl Fn(&Use) -> bool,
) -> Result<Vec<lsp::Location>> {
    let location = |each: Use| lsp::Location { uri: place.text_document.uri.clone(), range: range(&each.range) };
    Ok(uses(texts, place)?.into_iter().filter(is_wanted).map(location).collect())
}

pub fn definition(texts: &Texts, params: &lsp::DefinitionParams) -> Result<Option<lsp::DefinitionResponse>> {
    let found = locations(texts, &params.text_document_position_params, |each| each.is_definition)?;
    Ok(Some(lsp::Definition::LocationList(found).into()))
}

pub fn references(texts: &Texts, params: &lsp::ReferenceParams) -> Result<Option<Vec<lsp::Location>>> {
    let is_wanted = |each: &Use| params.context.include_declaration || !each.is_definition;
    locations(texts, &params.text_document_position_params, is_wanted).map(Some)
}

pub fn highlights(texts: &Texts, params: &lsp::DocumentHighlightParams) -> Result<Option<Vec<lsp::DocumentHighlight>>> {
    let highlight = |each: &Use| lsp::DocumentHighlight {
        range: range(&each.range),
        kind: Some(if each.is_definition { DocumentHighlightKind::Write } else { DocumentHighlightKind::Read }),
    };
    Ok(Some(uses(texts, &params.text_document_position_params)?.iter().map(highlight).collect()))
}

pub fn symbols(texts: &Texts, params: &lsp::DocumentSymbolParams) -> Result<Option<lsp::DocumentSymbolResponse>> {
    #[allow(deprecated, reason = "the field has no default, and must be given")]
    let symbol = |landmark: Landmark| lsp::DocumentSymbol {
        name: landmark.name,
        detail: Some(landmark.line),
        kind: lsp::SymbolKind::Function,
        range: range(&landmark.range),
        selection_range: range(&landmark.range),
        tags: None,
        deprecated: None,
        children: None,
    };
    let symbols = texts.get(&params.text_document.uri)?.landmarks().into_iter().map(symbol).collect();
    Ok(Some(lsp::DocumentSymbolResponse::DocumentSymbolList(symbols)))
}

/// Each token is placed from the start of the one before.
pub fn colours(texts: &Texts, params: &lsp::SemanticTokensParams) -> Result<Option<lsp::SemanticTokens>> {
    let (mut before, mut data) = (Position::default(), Vec::new());
    for (range, ink) in texts.get(&params.text_document.uri)?.colours() {
        let Some(token_type) = TOKEN_TYPES.iter().position(|(_, inks)| inks.contains(&ink)) else { continue };
        let start = range.start;
        data.push(lsp::SemanticToken {
            delta_line: start.row - before.row,
            delta_start: start.column - if start.row == before.row { before.column } else { 0 },
            length: range.end.column - start.column,
            token_type: token_type as u32,
            token_modifiers_bitset: 0,
        });
        before = start;
    }
    Ok(Some(lsp::SemanticTokens { result_id: None, data }))
}

/// The repairs of the marks in the rows that are asked about, and renumbering.
pub fn actions(texts: &Texts, params: &lsp::CodeActionParams) -> Result<Option<Vec<lsp::CodeActionResponse>>> {
    let (uri, asked) = (&params.text_document.uri, params.range);
    let marks = texts.get(uri)?.marks();
    let near =
        marks.iter().filter(|mark| mark.range.start.row <= asked.end.line && asked.start.line <= mark.range.end.row);
    let repairs = near.filter_map(|mark| {
        mark.repair.as_ref().map(|repair| lsp::CodeAction {
            title: repair.advice.clone(),
            kind: Some(CodeActionKind::QuickFix),
            diagnostics: Some(vec![diagnostic(mark)]),
            is_preferred: Some(repair.is_certain),
            edit: Some(edit(uri, &repair.changes)),
            ..lsp::CodeAction::default()
        })
    });
    let only = params.context.only.as_ref();
    let is_wanted =
        |action: &lsp::CodeAction| only.zip(action.kind.as_ref()).is_none_or(|(only, kind)| only.contains(kind));
    Ok(Some(repairs.chain([renumber::action(uri)]).filter(is_wanted).map(Into::into).collect()))
}
