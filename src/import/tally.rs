//! Numbers the symbols of a file and counts them, so that a grid can hold small numbers.

use std::collections::HashMap;

use super::ends::MarkedEnds;
use crate::document::{Fault, Legend, Role, Symbol, SymbolUse};
use crate::maze::{Grid, Id, Maze, slices};

/// A symbol's place in a tally.
pub(crate) type SymbolId = u16;

pub(crate) const BLANK: SymbolId = 0;

pub(crate) struct Tally {
    pub symbols: Vec<SymbolUse>,
    ids: HashMap<Symbol, SymbolId>,
    /// Nearly every cell of text is found here, without hashing.
    ascii: [Option<SymbolId>; 128],
}

impl Tally {
    pub fn new() -> Self {
        let blank = SymbolUse { symbol: Symbol::Blank, count: 0, role: Some(Role::Floor) };
        Self { symbols: vec![blank], ids: [(Symbol::Blank, BLANK)].into(), ascii: [None; 128] }
    }

    pub fn add(&mut self, symbol: Symbol, count: usize) -> Result<SymbolId, Fault> {
        let id = match self.ids.get(&symbol) {
            Some(&id) => id,
            None => {
                let id = SymbolId::try_from(self.symbols.len()).map_err(|_| {
                    Fault::new(format!("the map is over the limit of {} symbols", SymbolId::MAX))
                })?;
                self.symbols.push(SymbolUse { symbol: symbol.clone(), count: 0, role: None });
                self.ids.insert(symbol, id);
                id
            }
        };
        self.symbols[usize::from(id)].count += count;
        Ok(id)
    }

    pub fn add_word(&mut self, word: &str) -> Result<SymbolId, Fault> {
        let &[byte] = word.as_bytes() else { return self.add(Symbol::in_cell(word), 1) };
        let id = match self.ascii[usize::from(byte)] {
            Some(id) => id,
            None => self.add(Symbol::in_cell(word), 0)?,
        };
        self.ascii[usize::from(byte)] = Some(id);
        self.symbols[usize::from(id)].count += 1;
        Ok(id)
    }

    pub fn get(&self, id: SymbolId) -> &SymbolUse {
        &self.symbols[usize::from(id)]
    }

    pub fn count(&self, symbol: &Symbol) -> usize {
        self.ids.get(symbol).map_or(0, |&id| self.get(id).count)
    }

    /// Gives their roles to the symbols that the legend names.
    pub fn follow(&mut self, legend: &Legend) {
        let Self { symbols, ids, .. } = self;
        for it in symbols {
            it.role = legend.role(&it.symbol, &|symbol| ids.contains_key(symbol)).or(it.role);
        }
    }

    /// The tile map whose cells have these symbols, with floor for one that has no role. The error
    /// is two cells that are both the start.
    pub async fn maze(
        &self,
        grid: Grid,
        cells: &[SymbolId],
    ) -> Result<(Maze, MarkedEnds), [Id; 2]> {
        let (mut maze, mut start, mut goals) = (Maze::open(grid), None, Vec::new());
        for y in 0..grid.height() {
            for id in grid.row(y) {
                match self.get(cells[id as usize]).role {
                    None | Some(Role::Floor) => {}
                    Some(Role::Start) => start.replace(id).map_or(Ok(()), |it| Err([it, id]))?,
                    Some(Role::Goal) => goals.push(id),
                    Some(role) => maze.set_terrain(id, role.terrain()),
                }
            }
            slices::pause().await;
        }
        Ok((maze, MarkedEnds::at(start, goals)))
    }
}
