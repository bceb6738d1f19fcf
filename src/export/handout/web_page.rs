//! A handout as one page of HTML, with a field in each blank.

use super::block::{Block, Figure, Table};
use crate::export::html::{HtmlPage, TableCell};
use crate::export::writer::WriteOptions;
use crate::maze::slices;
use crate::teach::Language;

const PIXELS_IN_A_POINT: f32 = 4.0 / 3.0;
/// Empty rows come in such batches, so that their number does not give the answer away.
const ROWS_IN_A_BATCH: usize = 15;

pub(super) async fn to_html(blocks: Vec<Block>, title: &str, options: &WriteOptions) -> String {
    let language = options.language;
    let mut page = HtmlPage::new(title, language, Some(options.paper));
    if blocks.iter().any(|block| matches!(block, Block::EmptyTable(..))) {
        page.paragraph(&language.message("handout-typing", &[]));
    }
    let mut turns_page = false;
    // The first page has begun, with the title.
    for block in blocks.into_iter().skip_while(|block| matches!(block, Block::NewPage)) {
        match block {
            Block::NewPage => turns_page = true,
            Block::Heading(text) => match std::mem::take(&mut turns_page) {
                true => page.heading_on_new_page(&text),
                false => page.heading(&text),
            },
            Block::Paragraph(text) => page.paragraph(&text),
            Block::Question(text) => page.question(&text),
            Block::Figure(Figure { drawing, alternative, scale }) => {
                page.figure(&drawing, PIXELS_IN_A_POINT * scale, &alternative, None).await;
            }
            Block::InWords(about, words) => {
                page.paragraph(&about);
                words.write(&mut page);
            }
            Block::EmptyTable(table, rows) => empty_table(&mut page, &table, rows, language),
            Block::FilledTable(table, rows) => filled_table(&mut page, &table, rows),
        }
        slices::pause().await;
    }
    page.finish()
}

fn empty_table(page: &mut HtmlPage, table: &Table, rows: usize, language: Language) {
    let [_, short @ .., list] = &table.header[..] else { return };
    let row = |step: usize| {
        let step = step.to_string();
        let label =
            |column| language.message("handout-field", &[("step", &step), ("column", column)]);
        let mut cells = Vec::from_iter(short.iter().map(|it| TableCell::Field(label(it))));
        cells.push(TableCell::LongField(label(list)));
        (step, cells)
    };
    let steps = 1..=rows.next_multiple_of(ROWS_IN_A_BATCH);
    page.table(&table.caption, &table.header, steps.map(row));
}

fn filled_table(page: &mut HtmlPage, table: &Table, rows: Vec<Vec<String>>) {
    let rows = rows.into_iter().filter_map(|row| {
        let mut cells = row.into_iter();
        Some((cells.next()?, cells.map(TableCell::Text).collect()))
    });
    page.table(&table.caption, &table.header, rows);
}
