//! The dialog that lists My mazes.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{ColorImage, Id, Layout, Rect, TextureHandle, TextureOptions, Vec2};

use crate::game::prelude::*;
use crate::game::storage::{
    ChangeKept, ExportBackup, LONGEST_NAME, ListedMaze, MyMazes, Open, Purpose, Standing, Thumbnail,
};
use crate::game::widgets::{
    AddDialog, Controls, Describe, button, describe_part, draft, note, paragraph, share_of_row,
    text_field,
};

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::MyMazes, "my-mazes", 460.0, my_mazes);
}

const PICTURE: Vec2 = vec2(Thumbnail::SIZE.x as f32, Thumbnail::SIZE.y as f32);

/// Those of the thumbnails in sight.
type Textures = HashMap<Thumbnail, Option<TextureHandle>>;

fn texture(ui: &Ui, thumbnail: &Thumbnail) -> Option<TextureHandle> {
    let picture = thumbnail.picture()?;
    let size = [picture.width(), picture.height()].map(|side| side as usize);
    let image = ColorImage::from_rgba_unmultiplied(size, &picture);
    Some(ui.ctx().load_texture("thumbnail", image, TextureOptions::NEAREST))
}

fn my_mazes(InMut(ui): InMut<Ui>, mut controls: Controls, mazes: Res<MyMazes>) {
    let controls = &mut controls;
    let about = if cfg!(target_arch = "wasm32") { "my-mazes-about-web" } else { "my-mazes-about" };
    note(ui, t!(about));
    ui.horizontal(|ui| {
        let width = share_of_row(ui, 2);
        let export = button(ui, t!("export-backup"), "", None, width);
        controls.send_if(export.explained(t!("export-backup-about")), ExportBackup);
        let import = button(ui, t!("import-backup"), "", None, width);
        let import = import.explained(t!("import-backup-about"));
        controls.send_if(import, Open::ChooseFile(Purpose::Maze));
    });
    if mazes.is_empty() {
        ui.add_space(6.0);
        ui.label(t!("my-mazes-none"));
    }
    let mut earlier: Textures = ui.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default();
    let mut shown = Textures::new();
    for entry in mazes.iter() {
        ui.separator();
        ui.push_id(&entry.id, |ui| {
            ui.horizontal_top(|ui| {
                let (rect, picture) = ui.allocate_exact_size(PICTURE, Sense::CLICK);
                let thumbnail = &entry.kept.thumbnail;
                if ui.is_rect_visible(rect) {
                    let texture = shown.entry(thumbnail.clone()).or_insert_with(|| {
                        earlier.remove(thumbnail).unwrap_or_else(|| texture(ui, thumbnail))
                    });
                    paint_thumbnail(ui, &picture, texture.as_ref(), entry);
                }
                ui.vertical(|ui| match entry.standing {
                    Standing::Deleted => deleted(ui, controls, entry),
                    _ => kept(ui, controls, entry, picture),
                });
            });
        });
    }
    ui.data_mut(|data| data.insert_temp(Id::NULL, shown));
}

fn paint_thumbnail(
    ui: &Ui,
    picture: &Response,
    texture: Option<&TextureHandle>,
    entry: &ListedMaze,
) {
    let is_deleted = entry.standing == Standing::Deleted;
    if let Some(texture) = texture {
        let tint = Color32::WHITE.gamma_multiply(if is_deleted { 0.2 } else { 1.0 });
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        ui.painter().image(texture.id(), picture.rect, whole, tint);
    }
    if picture.hovered() && !is_deleted {
        let accent = ui.visuals().selection.bg_fill;
        ui.painter().rect_stroke(picture.rect, 2, (2.0, accent), StrokeKind::Inside);
    }
}

fn kept(ui: &mut Ui, controls: &mut Controls, entry: &ListedMaze, picture: Response) {
    let (ListedMaze { id, kept, standing }, field) = (entry, ui.id().with("name"));
    describe_part(ui, Role::Group, || kept.name.clone());
    let mut name = draft(ui, field).unwrap_or_else(|| kept.name.clone());
    let typed = text_field(ui, field, &mut name, |field| {
        field.char_limit(LONGEST_NAME).hint_text(t!("kept-name"))
    });
    if typed.response.response.named(t!("kept-name")).changed() {
        controls.queue.send(ChangeKept::Rename(id.clone(), name));
    }
    note(ui, format!("{} · {}", kept.size_name(), date_and_time(kept.saved)));
    if *standing == Standing::Unstored {
        let warning = RichText::new(t!("kept-unstored")).size(11.5);
        paragraph(ui, warning.color(controls.palette.problem));
    }
    ui.horizontal(|ui| {
        let open = button(ui, t!("open"), "", Some(controls.palette.accent), 0.0);
        controls.send_if(open | picture, Open::Kept(id.clone()));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            controls.button(ui, t!("delete"), "", ChangeKept::Delete(id.clone()));
        });
    });
}

fn deleted(ui: &mut Ui, controls: &mut Controls, ListedMaze { id, kept, .. }: &ListedMaze) {
    ui.add(Label::new(t!("kept-deleted", name = kept.name.as_str())).truncate());
    controls.button(ui, t!("undo"), "", ChangeKept::Restore(id.clone()));
}
