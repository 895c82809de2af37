//! Any sheet as rows of cells with their numbers. The calculator that asked says what the columns mean.

use super::amount::{self, Amount, ChanceForm};
use super::chars::{Chars, any, at, find, is_digit, is_space, split};
use super::columns::{self, Layout};
use super::ledger::{Doubt, Ledger, LeftOut, Note, Reason};
use super::number::{self, Mark};
use super::table::{self, Row, Rows, Separator};
use super::{ListFault, too_many, words};
use crate::frame::apply;
use crate::frame::error::Error;

const MOST_ROWS: usize = 5000;
const MOST_COLUMNS: usize = 200;
/// Enough of a sheet to tell how it is written.
const SAMPLE_CHARS: usize = 2000;

/// A colon comes before a comma, which in `Sword: 0,5%` is a decimal mark.
const SEPARATORS: [Separator; 10] = [
    Separator::Mark('\t'),
    Separator::Mark(';'),
    Separator::Mark('|'),
    Separator::Mark(':'),
    Separator::Mark('：'),
    Separator::TightComma,
    Separator::Mark(','),
    Separator::Mark('，'),
    Separator::Mark('；'),
    Separator::Spaces,
];

#[apply(output)]
pub(super) struct Sheet {
    columns: Vec<SheetColumn>,
    rows: Vec<SheetRow>,
    left_out: Vec<LeftOut>,
    notes: Vec<Note>,
    unlisted: u32,
}

#[apply(output)]
struct SheetColumn {
    header: Option<String>,
    /// How many of its cells are numbers, and how many hold something else.
    numbers: u32,
    texts: u32,
}

#[apply(output)]
struct SheetRow {
    line: u32,
    text: String,
    /// One for each column.
    cells: Vec<SheetCell>,
}

#[apply(output)]
struct SheetCell {
    text: String,
    /// The value meant: 0.3 for `30%`.
    number: Option<f64>,
    unit: Option<ChanceForm>,
}

pub(super) fn read(text: Chars) -> Result<Sheet, Error> {
    let layout = if columns::is_one_column(text, amount::read) {
        Layout::with(text, Separator::NONE, amount::read)
    } else if commas_are_in_numbers(text) {
        let others = SEPARATORS
            .iter()
            .filter(|separator| !matches!(separator, Separator::TightComma | Separator::Mark(',')));
        Layout::best(text, &others.copied().collect::<Vec<_>>(), amount::read)
    } else {
        Layout::best(text, &SEPARATORS, amount::read)
    };
    let all_rows: Vec<Row> = Rows::new(text, layout.separator).take(MOST_ROWS + 1).collect();
    if all_rows.len() > MOST_ROWS {
        return Err(too_many(MOST_ROWS));
    }
    if all_rows.iter().any(|row| row.cells.len() > MOST_COLUMNS) {
        return Err(too_many(MOST_COLUMNS));
    }
    let mut ledger = Ledger::default();
    let frame = Frame::of(&all_rows, &layout);
    let mut rows = Vec::new();
    for row in &all_rows {
        match frame.reason_to_leave_out(row) {
            Some(reason) => ledger.leave_out(row.line, row.text, reason, None),
            None => rows.push(row),
        }
    }
    if rows.is_empty() {
        return Err(Error::new("", ListFault::NoRows { left_out: ledger.left_out }));
    }
    // Markdown's rows open with a bar, and a selection of cells may start with an empty column.
    let is_used = |&index: &usize| rows.iter().any(|row| !row.cell(index).is_empty());
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let first = (0..width).find(is_used).unwrap_or(0);
    let decimals = decimal_marks(&rows, width, &frame, &mut ledger);
    let rows: Vec<SheetRow> = rows
        .iter()
        .map(|row| SheetRow {
            line: row.line,
            text: table::unquote(row.text),
            cells: (first..width).map(|index| frame.cell(row, index, decimals[index])).collect(),
        })
        .collect();
    let column = |index: usize| {
        let cells = || rows.iter().map(move |row| &row.cells[index - first]);
        SheetColumn {
            header: Some(table::unquote(frame.name_of(index))).filter(|name| !name.is_empty()),
            numbers: cells().filter(|cell| cell.number.is_some()).count() as u32,
            texts: cells().filter(|cell| cell.number.is_none() && !cell.text.is_empty()).count() as u32,
        }
    };
    let columns = (first..width).map(column).collect();
    let Ledger { left_out, notes, unlisted } = ledger;
    Ok(Sheet { columns, rows, left_out, notes, unlisted })
}

/// The commas of `Sword 0,5%` and `Shield 1/5,000` separate no cells; that of `Level 1,30%` does.
fn commas_are_in_numbers(text: Chars) -> bool {
    let start = &text[..text.len().min(SAMPLE_CHARS)];
    let is_inside =
        |index: usize| is_digit(at(start, index.wrapping_sub(1))) && is_digit(at(start, index + 1));
    let lines = split(start, "\n");
    let (with_comma, others): (Vec<Chars>, Vec<Chars>) = lines.iter().partition(|line| line.contains(&','));
    let shows_it = [" 0,", ",00"].iter().any(|spelling| find(start, spelling).is_some())
        || others.iter().skip(1).any(|line| any(line, is_digit));
    shows_it
        && with_comma.iter().all(|line| any(line, is_space))
        && (0..start.len()).all(|index| start[index] != ',' || is_inside(index))
}

/// What stands around a sheet's data.
struct Frame<'a> {
    header: Option<&'a Row<'a>>,
    /// The line of the header, or else of the first row of data. Titles lie above it.
    top: u32,
}

impl<'a> Frame<'a> {
    /// Of the rows above the first numbers, the header has most known words, and then most cells.
    fn of(rows: &'a [Row<'a>], layout: &Layout) -> Self {
        let filled = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count();
        let known = |row: &Row| row.cells.iter().filter(|cell| words::names_a_column(cell)).count();
        let fewest_cells = if layout.fitting > 0 { 2 } else { 1 };
        let is_full = |row: &&Row| filled(row) >= fewest_cells && !row.is_remark();
        let is_data = |row: &Row| is_full(&row) && row.has(|cell| amount::read(cell).is_some());
        let named = rows.iter().position(|row| row.line == layout.header).filter(|&at| known(&rows[at]) > 1);
        let first_data = rows.iter().position(is_data).unwrap_or(0);
        let header = named.map(|index| &rows[index]).or(rows[..first_data]
            .iter()
            .rev()
            .filter(is_full)
            .max_by_key(|row| (known(row), filled(row))));
        Self { header, top: header.or(rows.get(first_data)).map_or(0, |row| row.line) }
    }

    fn name_of(&self, column: usize) -> Chars<'a> {
        self.header.map_or(&[], |header| header.cell(column))
    }

    fn reason_to_leave_out(&self, row: &Row) -> Option<Reason> {
        let label = row.cells.iter().find(|cell| !cell.is_empty()).copied().unwrap_or_default();
        let overflows =
            |header: &Row| row.cells.iter().skip(header.cells.len()).any(|cell| amount::read(cell).is_some());
        if row.line < self.top || self.header.is_some_and(|header| header.cells == row.cells) {
            Some(Reason::Title)
        } else if row.is_remark() {
            Some(Reason::Comment)
        } else if words::is_summary(label) {
            Some(Reason::Total)
        } else {
            // `Sword,1/5,000` under two names would read as 1 in 5.
            self.header.is_some_and(overflows).then_some(Reason::ExtraCells)
        }
    }

    fn amount<'b>(&self, row: &Row<'b>, column: usize) -> Option<Amount<'b>> {
        Some(Amount::parse(row.cell(column))?.in_unit(amount::unit_of_header(self.name_of(column))))
    }

    fn cell(&self, row: &Row, column: usize, decimal: char) -> SheetCell {
        let amount = self.amount(row, column);
        let number = amount.as_ref().and_then(|amount| amount.value(decimal));
        let unit = amount.and_then(|amount| amount.form).filter(|_| number.is_some());
        SheetCell { text: table::unquote(super::name::unwrap(row.cell(column))), number, unit }
    }
}

/// For each column, the decimal mark that its own numbers show, or else the one that the other columns agree on.
/// Failing that it is the point, and the guess is noted.
fn decimal_marks(rows: &[&Row], width: usize, frame: &Frame, ledger: &mut Ledger) -> Vec<char> {
    let mut shown = vec![None; width];
    let mut unclear = Vec::new();
    for row in rows {
        for (column, shown) in shown.iter_mut().enumerate() {
            let Some(amount) = frame.amount(row, column) else { continue };
            for spelling in amount.spellings() {
                match number::mark(spelling) {
                    Mark::Decimal(mark) => *shown = shown.or(Some(mark)),
                    Mark::Unclear(_) => unclear.push((column, row.line, spelling)),
                    Mark::Absent => {}
                }
            }
        }
    }
    let marks = || shown.iter().flatten().copied();
    let agreed = marks().next().filter(|&first| marks().all(|mark| mark == first));
    let guessed = unclear.iter().find(|&&(column, ..)| shown[column].or(agreed).is_none());
    if let Some(&(_, line, spelling)) = guessed {
        ledger.note(Doubt::AmbiguousNumber, line, spelling, number::read(spelling, '.'));
    }
    shown.iter().map(|mark| mark.or(agreed).unwrap_or('.')).collect()
}
