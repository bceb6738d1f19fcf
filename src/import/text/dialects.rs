//! What the symbols of a table mean: what its legend says, then what a known dialect does, and then
//! what they mean in tile text.

use super::table::Table;
use super::tidy::is_ring;
use crate::document::{Choices, Fault, Role, Symbol, SymbolUse};
use crate::import::options::ReadOptions;

pub(super) struct Meaning {
    pub is_matrix: bool,
    pub is_doubtful: bool,
    /// What was assumed.
    pub note: Option<String>,
}

/// More `F`s than this are a kind of ground, not finishes.
const MOST_FINISHES: usize = 4;

/// A symbol that occurs no more often than this is more likely a mark than a wall.
const MOST_MARKS: usize = 2;

const ONE: Symbol = Symbol::Number(1);

pub(super) fn give_roles(table: &mut Table, options: &ReadOptions) -> Result<Meaning, Fault> {
    table.tally.follow(&options.legend);
    let (named, is_matrix) = (table.tally.symbols.clone(), is_matrix(table));
    let has_ring = !is_matrix && has_ring_of_ones(table);
    give(table, |symbol| (has_ring && *symbol == ONE).then_some(Role::Wall));
    let (assumed, mut notes) = (assumptions(table), Vec::new());
    for (letter, role) in assumed {
        if give(table, |symbol| (symbol.letter() == Some(letter)).then_some(role)) {
            notes.push(format!("{letter} as {role}"));
        }
    }
    let mut notes = Vec::from_iter(
        (!notes.is_empty()).then(|| format!("these symbols were guessed: {}", notes.join(", "))),
    );
    notes.extend(has_ring.then(|| "1 was read as a wall, since it runs round the grid".into()));
    let mut is_doubtful = !notes.is_empty();
    if is_matrix {
        let wall = wall_digit(table, options);
        let role = |bit| if Some(bit) == wall { Role::Wall } else { Role::Floor };
        give(
            table,
            |symbol| if let Symbol::Number(bit) = *symbol { Some(role(bit)) } else { None },
        );
        is_doubtful = true;
        notes.extend(match wall {
            _ if options.wall_digit.is_some() => None,
            Some(1) => Some("1 was read as a wall and 0 as floor; --wall 0 flips that".into()),
            Some(_) => Some("0 was read as a wall, since 1 is not".into()),
            None => None,
        });
    }
    let clash = clash(table);
    // Beside a 0 or a longer number, digits are more likely the names of tiles than costs.
    let is_no_cost = |it: &SymbolUse| matches!(it.symbol, Symbol::Number(..=0 | 10..));
    let has_costs = !unassigned(table).any(is_no_cost);
    give(table, |symbol| match symbol {
        Symbol::Number(cost) => {
            if has_costs {
                Role::of_cost(*cost)
            } else {
                None
            }
        }
        _ => usual_role(symbol),
    });

    if let Some((line, column, symbol)) = table.find(|it| it.role.is_none()) {
        if !options.is_preview {
            let choices = Choices::of(without_guesses(table, &named, options));
            let odd =
                table.find(|it| it.role.is_none() && !matches!(it.symbol, Symbol::Number(0..=9)));
            let clash = if odd.is_none() { clash } else { None };
            let (line, column, cause) = clash.unwrap_or_else(|| {
                let (line, column, symbol) = odd.unwrap_or((line, column, symbol));
                (line, column, format!("{} has no known meaning", symbol.quoted()))
            });
            let cause = format!("{cause}; {}", choices.unknown_in_words());
            return Err(Fault::at(line, column, cause).with_choices(choices));
        }
        is_doubtful = true;
    }
    Ok(Meaning { is_matrix, is_doubtful, note: Some(notes.join("; ")).filter(|it| !it.is_empty()) })
}

/// Whether 1 closes a grid whose floor is dots or spaces, where it would be no use as a cost.
fn has_ring_of_ones(table: &Table) -> bool {
    let is_dot = |it: &SymbolUse| it.symbol.letter() == Some('.');
    let has_floor = table.tally.count(&Symbol::Blank) > 0 || table.symbols().iter().any(is_dot);
    has_floor
        && !table.has_zero()
        && unassigned(table).any(|it| it.symbol == ONE)
        && is_ring(table, &ONE)
}

/// The symbols, with a role only where the legend gave it (`named`) or where it means the same in
/// any dialect. Beside an unknown symbol, `B` may be a box and `-` a wall.
fn without_guesses(table: &Table, named: &[SymbolUse], options: &ReadOptions) -> Vec<SymbolUse> {
    let has_blanks = table.tally.count(&Symbol::Blank) > 0;
    let is_sure = |it: &SymbolUse| match (it.symbol.letter(), it.role) {
        (Some('#' | '█'), _) => it.count > MOST_MARKS,
        (Some('.'), Some(Role::Floor)) => !has_blanks,
        (Some('S'), _) | (Some('G'), Some(Role::Goal)) => it.count <= MOST_MARKS,
        _ => is_bit(it) && options.wall_digit.is_some(),
    };
    let both = table.tally.symbols.iter().zip(named);
    both.map(|(read, named)| if is_sure(read) { read } else { named }.clone()).collect()
}

fn unassigned(table: &Table) -> impl Iterator<Item = &SymbolUse> + Clone {
    table.symbols().iter().filter(|it| it.role.is_none())
}

/// Gives roles to symbols that have none yet, and says whether any took one.
fn give(table: &mut Table, role: impl Fn(&Symbol) -> Option<Role>) -> bool {
    let mut has_given = false;
    for it in table.tally.symbols.iter_mut().filter(|it| it.role.is_none()) {
        it.role = role(&it.symbol);
        has_given |= it.role.is_some();
    }
    has_given
}

pub(super) fn usual_role(symbol: &Symbol) -> Option<Role> {
    match symbol.letter()? {
        '#' | 'X' | '█' => Some(Role::Wall),
        '.' => Some(Role::Floor),
        'S' | 'A' => Some(Role::Start),
        'G' | 'E' | 'B' => Some(Role::Goal),
        _ => None,
    }
}

fn is_bit(it: &SymbolUse) -> bool {
    matches!(it.symbol, Symbol::Number(0 | 1))
}

/// Whether a symbol shows that a grid is tile text and no matrix.
fn is_tile(it: &SymbolUse) -> bool {
    !is_bit(it) && matches!(it.symbol, Symbol::Number(_))
        || matches!(usual_role(&it.symbol), Some(Role::Wall | Role::Floor))
        || it.symbol.letter().is_some_and(|c| "%*+@-".contains(c))
}

pub(super) fn is_matrix(table: &Table) -> bool {
    unassigned(table).any(is_bit) && !unassigned(table).any(is_tile)
}

/// Which of the digits that the legend leaves open is the wall, if either is.
fn wall_digit(table: &Table, options: &ReadOptions) -> Option<i64> {
    let is_open = |bit| unassigned(table).any(|it| it.symbol == Symbol::Number(bit));
    let has_wall = table.symbols().iter().any(|it| it.role == Some(Role::Wall));
    match options.wall_digit {
        Some(0) => Some(0),
        _ if has_wall && !(is_open(0) && is_open(1)) => None,
        _ if !is_open(1) && table.tally.count(&Symbol::Number(1)) > 0 => Some(0),
        _ => Some(1),
    }
}

/// Where a 0 among other tiles is, or the other tile if that is rarer and so the likelier mistake.
fn clash(table: &Table) -> Option<(usize, usize, String)> {
    let is_zero = |it: &SymbolUse| it.role.is_none() && it.symbol == Symbol::Number(0);
    let is_other = |it: &SymbolUse| it.role.is_none() && is_tile(it);
    let (zero, other) = (table.find(is_zero)?, table.find(is_other)?);
    let others: usize = table.symbols().iter().filter(|it| is_other(it)).map(|it| it.count).sum();
    let (mistake, usual) =
        if table.tally.count(zero.2) <= others { (zero, other) } else { (other, zero) };
    let cause = format!(
        "a '{}' cannot share a grid with the '{}' on line {}: a matrix has only 0, 1, S and G, \
         and costs in tile text are 1 to 9",
        mistake.2, usual.2, usual.0
    );
    (mistake.2.to_string().len() < 4).then_some((mistake.0, mistake.1, cause))
}

/// The roles that the dialects of courses give, if the table is in one.
fn assumptions(table: &Table) -> Vec<(char, Role)> {
    let count = |letter| -> usize {
        unassigned(table).filter(|it| it.symbol.letter() == Some(letter)).map(|it| it.count).sum()
    };
    let has = |letter| count(letter) > 0;
    let has_usual = |role| unassigned(table).any(|it| usual_role(&it.symbol) == Some(role));
    let has_named = |role| table.symbols().iter().any(|it| it.role == Some(role));
    let has_role = |role| has_usual(role) || has_named(role);
    let mut assumed = Vec::new();

    let walls: Vec<char> = "%*+@".chars().filter(|&c| has(c) && (c != '@' || has('-'))).collect();
    if let ([wall], false) = (&walls[..], has_role(Role::Wall)) {
        assumed.push((*wall, Role::Wall));
    }
    if has('-') && !has('|') && (has_role(Role::Wall) || !assumed.is_empty()) {
        assumed.push(('-', Role::Floor));
    }
    let is_pacman = table.symbols().iter().any(|it| it.symbol.letter() == Some('%'));
    if is_pacman && count('P') == 1 && !has_role(Role::Start) {
        // `o` is a capsule and, where there is food, `G` is a ghost.
        assumed.extend([('P', Role::Start), ('O', Role::Floor)]);
        if has('.') && !has_named(Role::Goal) {
            assumed.extend([('.', Role::Goal), ('G', Role::Floor)]);
        }
    }
    if count('F') <= MOST_FINISHES && !has_role(Role::Goal) {
        assumed.push(('F', Role::Goal));
    }
    assumed
}
