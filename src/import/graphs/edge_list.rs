//! CSV with the header `from,to,cost`, as a spreadsheet saves it.

use std::collections::{BTreeSet, HashMap};

use csv::{ReaderBuilder, StringRecord, Trim};

use super::builder::{Builder, Mistake};
use super::numbers::{DecimalMark, amount, is_number};
use super::surroundings::{FENCE, MOST_LINES_ABOVE};
use crate::document::{Fault, Line, excerpt, filled_lines, line_breaks, lines, spreadsheet};
use crate::graph::Edge;
use crate::import::reader::Opened;
use crate::maze::{Id, slices};

const SEPARATORS: [u8; 5] = *b",;\t| ";
/// In bytes.
const LONGEST_HEADER: usize = 4096;

/// The first word of each column's heading, with what other programs call it.
const FROM: [&str; 2] = ["from", "source"];
const TO: [&str; 3] = ["to", "target", "destination"];
const COST: [&str; 4] = ["cost", "weight", "distance", "length"];

pub(super) struct Header<'a> {
    line: Line<'a>,
    separator: u8,
    headings: Vec<String>,
    from: usize,
    to: usize,
}

struct Row {
    line: usize,
    fields: StringRecord,
}

impl<'a> Header<'a> {
    pub fn of(text: &'a str) -> Option<Self> {
        let lines = lines(text).take(MOST_LINES_ABOVE + 1);
        let lines = lines.filter(|line| line.text.len() <= LONGEST_HEADER);
        // Spaces come last, since a title may have "from" and "to" in it.
        let mut choices =
            SEPARATORS.into_iter().flat_map(|it| lines.clone().map(move |line| (line, it)));
        choices.find_map(|(line, separator)| Self::on(line, separator))
    }

    fn on(line: Line<'a>, separator: u8) -> Option<Self> {
        let Row { fields, .. } = rows(line.text, line.number, separator).next()?;
        let headings: Vec<String> = fields.iter().map(str::to_lowercase).collect();
        let (from, to) = (column(&headings, &FROM)?, column(&headings, &TO)?);
        let is_known = |it: &String| [&FROM[..], &TO, &COST].concat().contains(&&**it);
        let is_sentence = separator == b' ' && !headings.iter().all(is_known);
        (!is_sentence).then_some(Self { line, separator, headings, from, to })
    }

    fn rows(&self, text: &'a str) -> impl Iterator<Item = Row> + use<'a> {
        let rows = rows(self.line.onwards(text), self.line.number, self.separator).skip(1);
        rows.filter(|row| row.field(0) != FENCE)
    }

    /// The column with such a heading, or else the only other one, if that has numbers.
    fn cost_column(
        &self,
        text: &'a str,
        notes: &mut Vec<String>,
    ) -> Result<Option<usize>, Mistake> {
        if let Some(named) = column(&self.headings, &COST) {
            return Ok(Some(named));
        }
        let Some(first) = self.rows(text).next() else { return Ok(None) };
        let others = (0..self.headings.len()).filter(|&it| it != self.from && it != self.to);
        match others.filter(|&it| is_number(first.field(it))).collect::<Vec<_>>()[..] {
            [] => notes.push("no column is headed cost, so every edge costs 1".into()),
            [only] => {
                notes.push(format!(
                    "the column {} is used as the cost",
                    excerpt(&self.headings[only])
                ));
                return Ok(Some(only));
            }
            _ => {
                let cause = "several columns have numbers; head one of them cost";
                return Err(Mistake::on_line(self.line.number, cause));
            }
        }
        Ok(None)
    }

    /// Where no number shows it, semicolons do: spreadsheets use them if the comma is decimal.
    fn decimal_mark(&self, text: &'a str, column: usize) -> DecimalMark {
        let (mut proved, mut has_comma) = (BTreeSet::new(), false);
        for row in self.rows(text) {
            proved.extend(DecimalMark::proved_by(row.field(column)));
            has_comma |= row.field(column).contains(',');
        }
        match proved.first() {
            Some(&mark) if proved.len() == 1 => DecimalMark { mark, is_proved: true },
            _ if has_comma && self.separator == b';' => DecimalMark { mark: ',', is_proved: false },
            _ => DecimalMark::USUAL,
        }
    }
}

/// The first of `names` that a heading begins with, as "Cost (km)" does. `from_x` is a maze's.
fn column(headings: &[String], names: &[&str]) -> Option<usize> {
    let is_named = |heading: &str, name: &str| match heading.strip_prefix(name) {
        Some("" | "_node" | " node" | "_id" | " id") => true,
        rest => rest.is_some_and(|rest| rest.trim_start().starts_with(['(', '['])),
    };
    names.iter().find_map(|name| headings.iter().position(|heading| is_named(heading, name)))
}

/// Those that are not blank. `line` is the number of the text's first.
fn rows(text: &str, mut line: usize, separator: u8) -> impl Iterator<Item = Row> {
    let mut reader = ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true).trim(Trim::All);
    let mut counted = 0;
    // Text in memory with rows of any length gives no errors.
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    records.filter(|fields| fields.iter().any(|field| !field.is_empty())).map(move |mut fields| {
        // A record's own line number leaves out the blank lines above it.
        let at = fields.position().map_or(counted, |it| it.byte() as usize);
        let at = text.len()
            - text[text.floor_char_boundary(at)..].trim_start_matches(['\r', '\n']).len();
        line += line_breaks(&text[counted..at]);
        counted = at;
        if separator == b' ' {
            fields = fields.iter().filter(|field| !field.is_empty()).collect();
        }
        Row { line, fields }
    })
}

impl Row {
    fn field(&self, column: usize) -> &str {
        self.fields.get(column).unwrap_or_default()
    }

    /// After a space, quotes are not the reader's to remove, but they are no part of the name.
    fn name(&self, column: usize) -> String {
        let field = self.field(column);
        let inner = field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        spreadsheet::from_text(inner.unwrap_or(field))
    }
}

pub(super) async fn read(text: &str, directed: bool) -> Result<Opened, Fault> {
    let header = Header::of(text).ok_or_else(|| Fault::new("the header is not from,to,cost"))?;
    let mut list = List::default();
    let title = filled_lines(text).next().filter(|first| first.number < header.line.number);
    list.builder.notes.extend(title.map(|title| title.skipped_as("a title")));
    let costs = header.cost_column(text, &mut list.builder.notes)?;
    let mark = costs.map_or(DecimalMark::USUAL, |column| header.decimal_mark(text, column));
    // Gephi has such a column too.
    let kinds = column(&header.headings, &["type"]);
    let (mut lone_node, mut is_assumed) = (None, false);
    for row in header.rows(text) {
        let mistake = |cause: &str| Mistake::on_line(row.line, cause);
        let (from, to) = (row.name(header.from), row.name(header.to));
        let cost = costs.map(|column| row.field(column));
        if row.fields.iter().skip(header.headings.len()).any(|field| !field.is_empty()) {
            let cause = "this row has more fields than the header; put quotes round a name or a \
                         number that has the separator in it";
            return Err(mistake(cause).into());
        } else if !from.is_empty() && to.is_empty() && cost.is_none_or(str::is_empty) {
            list.builder.node(&from, row.line)?;
            lone_node.get_or_insert_with(|| {
                format!("line {} has no edge, and only names the node {}", row.line, excerpt(&from))
            });
            continue;
        } else if from.is_empty() || to.is_empty() {
            return Err(mistake("an edge needs two names, under from and to").into());
        }
        let cost =
            cost.map_or(Ok(1.0), |it| amount("a cost", it, mark)).map_err(|it| mistake(&it))?;
        let is_two_way = match kinds.map(|column| row.field(column).to_ascii_lowercase()).as_deref()
        {
            Some("directed") => false,
            Some("undirected") => true,
            _ => {
                is_assumed = true;
                !directed
            }
        };
        let (from, to) = (list.builder.node(&from, row.line)?, list.builder.node(&to, row.line)?);
        list.add(Edge { from, to, cost, is_two_way }, row.line)?;
        slices::pause().await;
    }
    let List { mut builder, uneven, .. } = list;
    builder.notes.extend((is_assumed && !directed).then(|| "every edge goes both ways".into()));
    builder.notes.extend(uneven.into_iter().chain(lone_node));
    Ok(Opened { takes_directed: is_assumed, ..builder.finish(header.line.number)?.into() })
}

#[derive(Default)]
struct List {
    builder: Builder,
    /// The cost and line of each two-way edge whose way back has had no row yet.
    unanswered: HashMap<[Id; 2], (f64, usize)>,
    /// The note on the first way back that has another cost.
    uneven: Option<String>,
}

impl List {
    /// A two-way edge that is listed from both ends is one edge.
    fn add(&mut self, edge: Edge, line: usize) -> Result<(), Mistake> {
        if edge.is_two_way {
            match self.unanswered.remove(&[edge.to, edge.from]) {
                Some((cost, _)) if cost == edge.cost => return Ok(()),
                Some((_, first)) => {
                    let note = || {
                        format!(
                            "lines {first} and {line} join the same nodes, and the lower cost counts both ways"
                        )
                    };
                    self.uneven.get_or_insert_with(note);
                }
                None => drop(self.unanswered.insert([edge.from, edge.to], (edge.cost, line))),
            }
        }
        self.builder.edge(edge, line)
    }
}
