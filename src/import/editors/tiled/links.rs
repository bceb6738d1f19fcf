//! The tilesets and templates that a map keeps in other files.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::file::{File, TilesetEntry};
use super::tileset::Tileset;
use super::{tmj, tmx};
use crate::document::{Fault, decode, excerpt_of_path};
use crate::import::editors::chunk::NUMBER_BITS;
use crate::import::editors::limits::{Budget, Part};
use crate::import::editors::objects::Object;
use crate::import::options::ReadOptions;

/// Reads a map and its linked files, which may each be in either format, within one budget.
pub(super) struct Links<'a> {
    options: &'a ReadOptions,
    pub budget: Budget,
    /// Every path that was asked for, from the map's folder.
    pub paths: Vec<String>,
    /// In both, `None` is a file that was not found.
    tilesets: BTreeMap<String, Option<Arc<Tileset>>>,
    templates: BTreeMap<String, Option<Arc<Template>>>,
}

pub(super) struct Template {
    pub object: Object,
    /// Its own, in which its object's tile has a number of its own.
    pub tileset: Option<NumberedTileset>,
}

/// A tileset as one file uses it.
#[derive(Clone)]
pub(super) struct NumberedTileset {
    pub first: u32,
    /// The error is the path of a file that was not found.
    pub tileset: Result<Arc<Tileset>, String>,
}

impl NumberedTileset {
    /// The place in it of the tile with this number, if it can be one of its own.
    pub fn id(&self, number: u32) -> Option<u32> {
        (number & NUMBER_BITS).checked_sub(self.first)
    }
}

impl<'a> Links<'a> {
    pub fn new(options: &'a ReadOptions) -> Self {
        let (budget, paths, tilesets, templates) = Default::default();
        Self { options, budget, paths, tilesets, templates }
    }

    pub fn parse(&mut self, text: &str) -> Result<File, Fault> {
        let parse = if text.trim_start().starts_with('{') { tmj::parse } else { tmx::parse };
        parse(text, self.options.max_side, &mut self.budget)
    }

    /// Reads the part of a file that `pick` takes. `None` if the file was not found.
    fn load<T>(
        &mut self,
        path: &str,
        what: &str,
        pick: fn(File) -> Option<T>,
    ) -> Result<Option<T>, Fault> {
        self.budget.spend(Part::LinkedFile, 1)?;
        self.paths.push(path.into());
        let Some(bytes) = self.options.linked_file(path) else { return Ok(None) };
        self.budget.spend(Part::LinkedByte, bytes.len() as u64)?;
        let part = self.parse(&decode(&bytes)).and_then(|file| {
            let part = Some(file).filter(|file| file.header.is_none()).and_then(pick);
            part.ok_or_else(|| Fault::new(format!("this is not a {what}")))
        });
        part.map(Some).map_err(|fault| Fault::new(fault.of(&excerpt_of_path(path))))
    }

    /// `named_in` is the path of the template that has the entry, or is empty for the map.
    pub fn tileset(
        &mut self,
        entry: TilesetEntry,
        named_in: &str,
    ) -> Result<NumberedTileset, Fault> {
        let TilesetEntry { first, source, tileset } = entry;
        let Some(path) = source.map(|source| beside(named_in, &source)) else {
            return Ok(NumberedTileset { first, tileset: Ok(Arc::new(tileset)) });
        };
        // A map that names one twice gets its tiles twice, so each time is counted.
        if named_in.is_empty() || !self.tilesets.contains_key(&path) {
            let pick = |mut file: File| file.tilesets.pop().filter(|it| it.source.is_none());
            let loaded = self.load(&path, "tileset", pick)?;
            self.tilesets.insert(path.clone(), loaded.map(|it| Arc::new(it.tileset)));
        }
        Ok(NumberedTileset { first, tileset: self.tilesets[&path].clone().ok_or(path) })
    }

    /// `None` if it was not found.
    pub fn template(&mut self, path: &str) -> Result<Option<Arc<Template>>, Fault> {
        if !self.templates.contains_key(path) {
            let pick = |mut file: File| Some((file.object?, file.tilesets.pop()));
            let mut template = None;
            if let Some((object, entry)) = self.load(path, "template", pick)? {
                let tileset = entry.map(|entry| self.tileset(entry, path)).transpose()?;
                template = Some(Arc::new(Template { object, tileset }));
            }
            self.templates.insert(path.into(), template);
        }
        Ok(self.templates[path].clone())
    }
}

/// A path that `file` gives from its own folder, as one from the map's folder.
fn beside(file: &str, path: &str) -> String {
    const SEPARATORS: [char; 2] = ['/', '\\'];
    let is_absolute = path.starts_with(SEPARATORS) || path.contains(':');
    let Some((mut folder, _)) = file.rsplit_once(SEPARATORS).filter(|_| !is_absolute) else {
        return path.into();
    };
    let mut path = path;
    while let Some(rest) = path.strip_prefix("../") {
        match folder.rsplit_once(SEPARATORS).unwrap_or(("", folder)) {
            (_, "" | "." | "..") => break,
            ("", _) if !folder.starts_with(SEPARATORS) => return rest.into(),
            (parent, _) => (folder, path) = (parent, rest),
        }
    }
    format!("{folder}/{path}")
}
