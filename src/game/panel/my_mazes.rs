//! The dialog that lists My mazes.

use std::collections::HashMap;

use bevy_egui::egui::{
    Align, Color32, ColorImage, Id, Label, Layout, Rect, Response, RichText, Sense, StrokeKind,
    TextureHandle, TextureOptions, Ui, Vec2, pos2, vec2,
};

use super::Panel;
use super::text_fields::{draft, text_field};
use super::widgets::{button, note, share_of_row};
use crate::game::action::Action;
use crate::game::files::Purpose;
use crate::game::storage::{Entry, LONGEST_NAME, Standing, Thumbnail};
use crate::game::words::{date_and_time, size_in_words, t};

const PICTURE: Vec2 = vec2(Thumbnail::SIZE.x as f32, Thumbnail::SIZE.y as f32);

/// Those of the thumbnails in sight.
type Textures = HashMap<Thumbnail, Option<TextureHandle>>;

fn texture(ui: &Ui, thumbnail: &Thumbnail) -> Option<TextureHandle> {
    let picture = thumbnail.picture()?;
    let size = [picture.width(), picture.height()].map(|side| side as usize);
    let image = ColorImage::from_rgba_unmultiplied(size, &picture);
    Some(ui.ctx().load_texture("thumbnail", image, TextureOptions::NEAREST))
}

impl Panel<'_> {
    pub(super) fn my_mazes(&mut self, ui: &mut Ui) {
        let about = if cfg!(target_arch = "wasm32") {
            t!("my-mazes-about-web")
        } else {
            t!("my-mazes-about")
        };
        note(ui, about);
        ui.horizontal(|ui| {
            let width = share_of_row(ui, 2);
            let export = button(ui, t!("export-backup"), "", None, width);
            self.send_if(export.on_hover_text(t!("export-backup-about")), Action::ExportBackup);
            let import = button(ui, t!("import-backup"), "", None, width);
            self.send_if(
                import.on_hover_text(t!("import-backup-about")),
                Action::ChooseFile(Purpose::Maze),
            );
        });
        if self.scene.my_mazes.is_empty() {
            ui.add_space(6.0);
            ui.label(t!("my-mazes-none"));
        }
        let mut earlier: Textures =
            ui.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default();
        let mut shown = Textures::new();
        for entry in self.scene.my_mazes.iter() {
            ui.separator();
            ui.push_id(&entry.id, |ui| {
                ui.horizontal_top(|ui| {
                    let (rect, picture) = ui.allocate_exact_size(PICTURE, Sense::CLICK);
                    let thumbnail = &entry.kept.thumbnail;
                    if ui.is_rect_visible(rect) {
                        let texture = shown.entry(thumbnail.clone()).or_insert_with(|| {
                            earlier.remove(thumbnail).unwrap_or_else(|| texture(ui, thumbnail))
                        });
                        self.paint_thumbnail(ui, &picture, texture.as_ref(), entry);
                    }
                    ui.vertical(|ui| match entry.standing {
                        Standing::Deleted => self.deleted(ui, entry),
                        _ => self.kept(ui, entry, picture),
                    });
                });
            });
        }
        ui.data_mut(|data| data.insert_temp(Id::NULL, shown));
    }

    fn paint_thumbnail(
        &self,
        ui: &Ui,
        picture: &Response,
        texture: Option<&TextureHandle>,
        entry: &Entry,
    ) {
        let is_deleted = entry.standing == Standing::Deleted;
        if let Some(texture) = texture {
            let tint = Color32::WHITE.gamma_multiply(if is_deleted { 0.2 } else { 1.0 });
            let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
            ui.painter().image(texture.id(), picture.rect, whole, tint);
        }
        if picture.hovered() && !is_deleted {
            ui.painter().rect_stroke(
                picture.rect,
                2,
                (2.0, self.palette.accent),
                StrokeKind::Inside,
            );
        }
    }

    fn kept(&mut self, ui: &mut Ui, Entry { id, kept, standing }: &Entry, picture: Response) {
        let field = ui.id().with("name");
        let mut name = draft(ui, field).unwrap_or_else(|| kept.name.clone());
        let typed = text_field(ui, field, &mut name, |field| {
            field.char_limit(LONGEST_NAME).hint_text(t!("kept-name"))
        });
        self.actions.extend(typed.response.changed().then(|| Action::RenameKept(id.clone(), name)));
        note(
            ui,
            format!("{} · {}", size_in_words(kept.shape, kept.size), date_and_time(kept.saved)),
        );
        if *standing == Standing::Unstored {
            ui.add(
                Label::new(
                    RichText::new(t!("kept-unstored")).size(11.5).color(self.palette.problem),
                )
                .wrap(),
            );
        }
        ui.horizontal(|ui| {
            let open = button(ui, t!("open"), "", Some(self.palette.accent), 0.0);
            self.send_if(open | picture, Action::OpenKept(id.clone()));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.send_if(
                    button(ui, t!("delete"), "", None, 0.0),
                    Action::DeleteKept(id.clone()),
                );
            });
        });
    }

    fn deleted(&mut self, ui: &mut Ui, Entry { id, kept, .. }: &Entry) {
        ui.add(Label::new(t!("kept-deleted", name = kept.name.as_str())).truncate());
        self.send_if(button(ui, t!("undo"), "", None, 0.0), Action::RestoreKept(id.clone()));
    }
}
