//! A feature adds its own dialog, and the panel gives it a frame.

use super::sections::{IntoSection, Section};
use crate::game::prelude::*;

#[derive(Clone, Copy)]
pub(crate) struct DialogParts {
    /// The name of a message.
    pub title: &'static str,
    /// In points.
    pub width: f32,
    pub contents: Section,
    /// In place of the Close button.
    pub buttons: Option<Section>,
}

#[derive(Resource, Default, Deref)]
pub(crate) struct Dialogs(HashMap<Dialog, DialogParts>);

pub(crate) trait AddDialog {
    fn add_dialog<M>(
        &mut self,
        dialog: Dialog,
        title: &'static str,
        width: f32,
        contents: impl IntoSection<M>,
    ) -> &mut App;

    fn add_dialog_buttons<M>(&mut self, dialog: Dialog, buttons: impl IntoSection<M>) -> &mut App;
}

impl AddDialog for App {
    fn add_dialog<M>(
        &mut self,
        dialog: Dialog,
        title: &'static str,
        width: f32,
        contents: impl IntoSection<M>,
    ) -> &mut App {
        let parts =
            DialogParts { title, width, contents: self.register_system(contents), buttons: None };
        self.world_mut().resource_mut::<Dialogs>().0.insert(dialog, parts);
        self
    }

    fn add_dialog_buttons<M>(&mut self, dialog: Dialog, buttons: impl IntoSection<M>) -> &mut App {
        let buttons = self.register_system(buttons);
        let mut dialogs = self.world_mut().resource_mut::<Dialogs>();
        dialogs.0.get_mut(&dialog).expect("the dialog was added first").buttons = Some(buttons);
        self
    }
}
