//! A section is a system that draws into a `Ui`. A screen adds its own, and the panel gives them room.

use bevy::ecs::system::{RegisteredSystemError, SystemId};

use crate::game::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Slot {
    /// The top of the side panel.
    Side,
    /// The side panel, between the speed and the folds.
    BelowSpeed,
    /// The whole of the wide panel, on a screen that has one.
    Workbench,
    /// A card above the panes, if there is anything in it.
    Above,
    /// Just below the status line.
    Verdict,
    /// The room of the panes, on top of any that there are.
    Centre,
    /// The left of the row of buttons.
    Controls,
}

pub(crate) type Section = SystemId<InMut<'static, Ui>>;

#[derive(Resource, Default)]
pub(crate) struct Sections(Vec<(Screen, Slot, Section)>);

impl Sections {
    pub fn in_slot(&self, screen: Screen, slot: Slot) -> Vec<Section> {
        let wanted = self.0.iter().filter(|&&(on, at, _)| (on, at) == (screen, slot));
        wanted.map(|&(.., section)| section).collect()
    }
}

/// Any system that takes a `Ui`.
pub(crate) trait IntoSection<M>: IntoSystem<InMut<'static, Ui>, (), M> + 'static {}
impl<M, S: IntoSystem<InMut<'static, Ui>, (), M> + 'static> IntoSection<M> for S {}

pub(crate) trait AddSection {
    fn add_section<M>(&mut self, on: Screen, slot: Slot, section: impl IntoSection<M>) -> &mut App;
}

impl AddSection for App {
    fn add_section<M>(&mut self, on: Screen, slot: Slot, section: impl IntoSection<M>) -> &mut App {
        let section = self.register_system(section);
        self.world_mut().resource_mut::<Sections>().0.push((on, slot, section));
        self
    }
}

pub(crate) fn show_section<M>(ui: &mut Ui, world: &mut World, section: impl IntoSection<M>) {
    let section = world.register_system_cached(section);
    run_section(ui, world, section);
}

/// Like any system, a section is skipped while an entity that it needs is missing.
pub(crate) fn run_section(ui: &mut Ui, world: &mut World, section: Section) {
    match world.run_system_with(section, ui) {
        Ok(()) | Err(RegisteredSystemError::Skipped(_)) => {}
        Err(problem) => panic!("a section could not run: {problem}"),
    }
}
